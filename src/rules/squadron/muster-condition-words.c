/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Conditions as the GM types and reads them. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/combat/muster-combat-words.h"
#include "rules/muster-error.h"
#include "rules/squadron/muster-condition-terms.h"

#define LONGEST_TEXT 200

static const char *const expiry_labels[MUSTER_N_EXPIRIES] = {
  /* Translators: these four say when the rounds of a condition run out */
  [MUSTER_EXPIRY_ACTOR_START] = N_ ("Start of the acting turn"),
  [MUSTER_EXPIRY_ACTOR_END] = N_ ("End of the acting turn"),
  [MUSTER_EXPIRY_BEARER_START] = N_ ("Start of its own turn"),
  [MUSTER_EXPIRY_BEARER_END] = N_ ("End of its own turn"),
};

/* Takes the first match out of @text, and returns its groups. */
static GStrv
cut (GString *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GStrv groups;
  int start;
  int end;

  if (!g_regex_match (regex, text->str, G_REGEX_MATCH_DEFAULT, &match))
    return NULL;

  groups = g_match_info_fetch_all (match);
  g_match_info_fetch_pos (match, 0, &start, &end);
  g_string_erase (text, start, end - start);

  return groups;
}

static int
read_number (const char *digits)
{
  return (int) CLAMP (g_ascii_strtoll (digits, NULL, 10), -G_MAXINT, G_MAXINT);
}

/* Returns the number that @pattern's first group holds, or 0. */
static int
cut_number (GString *text, const char *pattern)
{
  g_auto (GStrv) groups = cut (text, pattern);

  return groups != NULL ? read_number (groups[1]) : 0;
}

static int
cut_modifier (GString *text, const char *word, gboolean *is_status)
{
  g_autofree char *own_word = g_regex_escape_string (g_dpgettext2 (NULL, "condition", word), -1);
  g_autofree char *pattern =
      g_strdup_printf ("[,\\s]*([-+][0-9]+)\\s*(status|circumstance|)\\s*(?:to\\s+)?(?:%s%s|%s)\\b",
                       word, g_str_has_suffix (word, "s") ? "?" : "", own_word);
  g_auto (GStrv) groups = cut (text, pattern);

  if (groups == NULL)
    return 0;

  *is_status |= g_ascii_tolower (*groups[2]) == 's';

  return read_number (groups[1]);
}

/* The dice may come first, as in a statblock, or last, as on the board. */
static gboolean
read_damage (GString *text, MusterConditionTerms *terms, GError **error)
{
  g_auto (GStrv) last = cut (text, "^(\\pL[\\pL\\s]*)\\s([0-9]*d?[0-9]+(?:[-+][0-9]+)?)$");
  MusterTypedDamage damage;

  if (last != NULL)
    g_string_printf (text, "%s %s", last[2], last[1]);

  if (!muster_typed_damage_parse (text->str, &damage, error))
    return FALSE;

  if (damage.has_attack || damage.n_parts != 1 || damage.parts[0].dice.n_terms > 1 ||
      !(damage.parts[0].traits & MUSTER_TRAIT_PERSISTENT))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Type one kind of damage, such as “1d6 persistent fire”"));

  *terms = muster_condition_terms_for_damage (&damage.parts[0]);

  return TRUE;
}

static gboolean
read_named (GString *text,
            MusterFamily family,
            gboolean is_timed,
            MusterConditionTerms *terms,
            GError **error)
{
  MusterConditionKind kind = MUSTER_CONDITION_KIND_OWN;
  gboolean is_status = FALSE;
  /* Translators: these three are typed after a number, as in “Cover +2 AC” */
  int ac = cut_modifier (text, NC_ ("condition", "AC"), &is_status);
  int attacks = cut_modifier (text, NC_ ("condition", "attacks"), &is_status);
  int saves = cut_modifier (text, NC_ ("condition", "saves"), &is_status);
  int value = cut_number (text, "\\s*(?<=[\\pL\\s])([0-9]+)\\s*$");
  const char *name = g_strstrip (text->str);

  if (*name == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Type the name of a condition"));

  muster_condition_kind_find (name, family, &kind);
  *terms = muster_condition_terms_for_kind (kind, family);
  terms->name = kind == MUSTER_CONDITION_KIND_OWN ? g_intern_string (name) : NULL;
  if (value > 0 || (kind == MUSTER_CONDITION_KIND_STUNNED && is_timed))
    terms->value = value;

  terms->ac = ac;
  terms->attacks = attacks;
  terms->saves = saves;
  terms->is_status = is_status;

  return TRUE;
}

static gboolean
is_persistent (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  MusterTypedDamage damage;

  return strstr (folded, "persistent") != NULL ||
         (muster_typed_damage_parse (text, &damage, NULL) && damage.n_parts > 0 &&
          damage.parts[0].traits & MUSTER_TRAIT_PERSISTENT);
}

static void
append_modifier (GString *text, int amount, const char *word)
{
  if (amount != 0)
    g_string_append_printf (text, ", %+d %s", amount, g_dpgettext2 (NULL, "condition", word));
}

const char *
muster_expiry_get_label (MusterExpiry expiry)
{
  g_return_val_if_fail (expiry < MUSTER_N_EXPIRIES, "");

  return _ (expiry_labels[expiry]);
}

gboolean
muster_condition_terms_check (const MusterConditionTerms *self, GError **error)
{
  const int figures[] = { self->value, self->rounds, ABS (self->ac), ABS (self->attacks),
                          ABS (self->saves) };

  g_return_val_if_fail (self->kind < MUSTER_N_CONDITION_KINDS, FALSE);
  g_return_val_if_fail (self->expiry < MUSTER_N_EXPIRIES, FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    if (figures[i] < 0 || figures[i] > MUSTER_MAX_CONDITION)
      return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("A condition’s numbers go up to %d"),
                          MUSTER_MAX_CONDITION);

  return TRUE;
}

gboolean
muster_condition_terms_parse (const char *text,
                              MusterFamily family,
                              MusterConditionTerms *terms,
                              GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_autoptr (GString) rest = g_string_new (stripped);
  /* Translators: a regular expression for the word after the number in “Slowed 1, 3 rounds” */
  g_autofree char *duration = g_strdup_printf (
      "[,\\s(]+(?:for\\s+)?([0-9]+)\\s*(?:r|rounds?|%s)\\)?$", C_ ("condition", "rounds?"));
  int rounds;

  if (rest->len > LONGEST_TEXT)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("That is too long for a condition"));

  g_string_replace (rest, "−", "-", 0);
  rounds = cut_number (rest, duration);

  if (is_persistent (rest->str) ? !read_damage (rest, terms, error)
                                : !read_named (rest, family, rounds > 0, terms, error))
    return FALSE;

  terms->rounds = rounds;

  return muster_condition_terms_check (terms, error);
}

char *
muster_condition_terms_dup_name (const MusterConditionTerms *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->damage.type != MUSTER_DAMAGE_UNTYPED)
    /* Translators: %s is a type of damage, such as fire */
    return g_strdup_printf (_ ("Persistent %s"),
                            muster_damage_type_get_label (self->damage.type, MUSTER_FAMILY_PF2E));

  return g_strdup (self->name != NULL ? self->name : muster_condition_kind_get_label (self->kind));
}

char *
muster_condition_terms_describe (const MusterConditionTerms *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GString) text = g_string_new_take (muster_condition_terms_dup_name (self));
  g_autofree char *dice = muster_damage_part_format (&self->damage);

  /* Everyone knows how long a shield stays up. */
  if (self->kind == MUSTER_CONDITION_KIND_SHIELD_RAISED)
    return g_strdup (text->str);

  if (self->kind == MUSTER_CONDITION_KIND_PERSISTENT_DAMAGE)
    g_string_append_printf (text, " %s%s", dice, self->is_doubled ? " × 2" : "");
  else if (self->value > 0)
    g_string_append_printf (text, " %d", self->value);

  append_modifier (text, self->ac, "AC");
  append_modifier (text, self->attacks, "attacks");
  append_modifier (text, self->saves, "saves");

  if (self->rounds == 0)
    return g_strdup (text->str);

  /* Translators: a condition, such as "Slowed 1", and how long it lasts */
  return g_strdup_printf (ngettext ("%s (%d round)", "%s (%d rounds)", self->rounds), text->str,
                          self->rounds);
}
