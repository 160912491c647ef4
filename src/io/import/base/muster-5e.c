/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/base/muster-5e.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/muster-pattern.h"

/* "Melee Weapon Attack: +4 to hit (a remark), ", and its wording since 2024. */
#define OPENING                                                                 \
  "(?:[a-z ,/]{0,40}Attack(?: Roll)?[:.,]? ?|(?:Melee|Ranged)[a-z ]{0,20}: ?)?" \
  "(?:1?d20 ?[-+] ?\\d+ )?\\(?"                                                 \
  "([-+−–] ?\\d{1,2})(?!\\d)\\)?(?: bonus)?(?: to hit\\)?)?[,. ]*(?:\\(([^()]{0,200})\\)[,. ]*)?"

#define DAMAGE_TYPES                                                                     \
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|" \
  "slashing|thunder"
#define AMOUNT                                                                           \
  "(?=[\\d(])(\\d{1,3}(?:d\\d+(?: ?[-+−–] ?\\d+)?)?)? ?(?:\\(([-+−–\\dd ]{1,30})\\) ?)?" \
  "(?:points? of )?(?:magical )?"                                                        \
  "(?|(?:([a-z]+(?: or [a-z]+){0,9}) )?damage|(" DAMAGE_TYPES                            \
  ")\\b(?! damage| or )|(?<=\\))(?=\\.|$))"

/* Only a colon or a figure tells that "Hit" from "to hit" and "Hit Points". */
static MusterPattern attack_pattern = {
  "(?i)^" OPENING "(.{0,200}?)[.\\s]*\\bHit(?::|(?=\\.? \\d)\\.?) ?",
};

/* Some lists leave the "Hit:" out. */
static MusterPattern terse_attack_pattern = {
  "(?i)^(?=.{0,50}(?:Attack|to hit))" OPENING
  "((?:(?:or )?(?:reach |ranged? )?\\d[\\d/ ]{0,9}(?:ft|feet)\\.?,? ?){0,3}"
  "(?:one [a-z ]{1,40}[.,] ?)?)",
};

/* "7 (1d8 + 3) slashing damage", and then each "plus" that does not hang on a condition. */
static MusterPattern damage_pattern = {
  "(?i)(?|^[:+ ]*(?:the (?:target|creature) takes )?" AMOUNT
  "|\\G,? (?:plus|and|\\+) (?:an additional )?" AMOUNT "(?! (?:if|when|while|to|at|against)\\b))",
};

static MusterPattern preamble_pattern = { "^\\(([^()]{1,80})\\)[.:]? " };

static MusterPattern attack_mention_pattern = {
  "(?:Melee|Ranged)(?: [A-Za-z]+){0,3} Attack(?: Roll)?:",
};

static MusterPattern size_pattern = {
  "(?i)^(" MUSTER_SIZE_WORDS ")\\b(?: (?:or|to) (?:" MUSTER_SIZE_WORDS "|smaller|larger))?,? ?",
};

static MusterPattern challenge_pattern = { "^ *(\\d+(?: ?[/⁄] ?\\d+|\\.\\d+)?|[½¼⅛])(?!\\w)" };

const char *const muster_5e_scores[MUSTER_N_SCORES] = {
  "Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma",
};

/* Returns what @hit goes on to say. */
static const char *
read_damage (const char *hit, GString *damage)
{
  g_autoptr (GMatchInfo) match = muster_pattern_match (&damage_pattern, hit);
  const char *rest = hit;

  for (; match != NULL && g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *average = muster_match_dup (match, 1);
      g_autofree char *dice = muster_match_dup (match, 2);
      g_autofree char *type = muster_match_dup (match, 3);
      g_autoptr (GString) amount = g_string_new (*dice != '\0' ? dice : average);

      g_string_replace (amount, " ", "", 0);
      g_string_replace (amount, "−", "-", 0);
      g_string_replace (amount, "–", "-", 0);
      muster_string_add (amount, " ", type);
      muster_string_add (damage, " plus ", g_string_ascii_down (amount)->str);
      rest = muster_match_get_rest (match);
    }

  return rest + strspn (rest, ".,> \n");
}

static GMatchInfo *
match_attack (const char *text)
{
  GMatchInfo *match = muster_pattern_match (&attack_pattern, text);

  return match != NULL ? match : muster_pattern_match (&terse_attack_pattern, text);
}

static gboolean
add_strike (MusterStatblock *statblock, const char *name, const char *usage, const char *text)
{
  g_autoptr (GString) damage = g_string_new (NULL);
  g_autoptr (GString) traits = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GMatchInfo) preamble = NULL;
  g_autofree char *condition = NULL;
  g_autofree char *bonus = NULL;
  g_autofree char *remark = NULL;
  const char *rest;
  gboolean ranged;

  if (g_str_has_prefix (text, name) && g_str_has_prefix (text + strlen (name), ". "))
    text += strlen (name) + strlen (". ");

  preamble = muster_pattern_match (&preamble_pattern, text);
  condition = preamble != NULL ? muster_match_dup (preamble, 1) : g_strdup ("");
  text = preamble != NULL ? muster_match_get_rest (preamble) : text;

  match = match_attack (text);
  if (match == NULL)
    return FALSE;

  rest = read_damage (muster_match_get_rest (match), damage);
  bonus = muster_match_dup (match, 1);
  remark = muster_match_dup (match, 2);
  traits = g_string_new_take (muster_match_dup (match, 3));
  while (traits->len > 0 && strchr (",. ", traits->str[traits->len - 1]) != NULL)
    g_string_truncate (traits, traits->len - 1);

  ranged = g_str_has_prefix (text, "Ranged") ||
           (!g_str_has_prefix (text, "Melee") && g_str_has_prefix (traits->str, "range"));
  if (g_ascii_isdigit (*traits->str))
    g_string_prepend (traits, ranged ? "range " : "reach ");
  g_string_replace (traits, ", one target", "", 0);
  if (g_str_has_suffix (traits->str, " ft"))
    g_string_append_c (traits, '.');
  muster_string_add (traits, "; ", remark);
  muster_string_add (traits, "; ", condition);
  muster_string_add (traits, "; ", usage);
  if (damage->len == 0 && g_ascii_isdigit (*rest))
    muster_reader_warn (statblock, _ ("The damage of “%s” was not understood, and is kept as text"),
                        name);

  muster_list_add (statblock->strikes, "name", name, "ranged", ranged, "bonus",
                   muster_reader_round (muster_phrase_parse_figure (bonus), 0), "traits",
                   traits->str, "damage", damage->str, "text", rest, NULL);

  return TRUE;
}

int
muster_5e_find_score (const char *name)
{
  for (int i = 0; i < MUSTER_N_SCORES; i++)
    if (g_ascii_strcasecmp (name, muster_5e_scores[i]) == 0 ||
        (strlen (name) == 3 && g_ascii_strncasecmp (name, muster_5e_scores[i], 3) == 0))
      return i;

  return -1;
}

double
muster_5e_find_save (const char *text, int score)
{
  g_autofree char *name = g_strndup (muster_5e_scores[score], 3);

  return muster_phrase_find_modifier (text, name);
}

gboolean
muster_5e_parse_challenge (const char *text, double *challenge, GError **error)
{
  /* What follows it is its XP, or what it is in its lair. */
  g_autoptr (GMatchInfo) match = muster_pattern_match (&challenge_pattern, text);
  g_autofree char *figure =
      match != NULL ? muster_match_dup (match, 1) : g_strndup (text, strcspn (text, "("));
  g_autoptr (GString) plain = g_string_new_take (g_utf8_normalize (figure, -1, G_NORMALIZE_NFKC));

  g_string_replace (plain, " ", "", 0);
  *challenge = NAN;

  return muster_phrase_is_blank (plain->str) || g_ascii_strcasecmp (plain->str, "none") == 0 ||
         muster_level_parse (plain->str, challenge, error);
}

gboolean
muster_5e_read_challenge (JsonNode *node, const char *path, double *challenge, GError **error)
{
  g_autofree char *text = muster_node_dup_text (node, path);

  return muster_5e_parse_challenge (text, challenge, error);
}

void
muster_5e_read_kind (MusterStatblock *statblock, const char *line)
{
  g_autoptr (GMatchInfo) match = muster_pattern_match (&size_pattern, line);
  g_autofree char *size = match != NULL ? muster_match_dup (match, 1) : g_strdup ("");
  g_autofree char *traits = g_strdup (match != NULL ? muster_match_get_rest (match) : line);
  char *tags_end = strrchr (traits, ')');
  char *alignment = strchr (traits, ',');

  if (alignment != NULL && tags_end != NULL && strchr (traits, '(') < alignment)
    alignment = strchr (strchr (traits, ')'), ',');
  if (alignment != NULL)
    *alignment = '\0';

  muster_reader_set_size (statblock, size);
  muster_reader_set_traits (statblock, traits);
}

gboolean
muster_5e_is_attack (const char *text)
{
  g_autoptr (GMatchInfo) match = match_attack (text);

  return match != NULL;
}

char *
muster_5e_describe_recharge (int lowest)
{
  return g_strdup_printf (lowest < 6 ? "Recharge %d–6" : "Recharge %d", lowest);
}

gboolean
muster_5e_add_feature (MusterStatblock *statblock,
                       MusterAbilityKind kind,
                       const char *name,
                       const char *usage,
                       const char *text)
{
  const char *traits = strchr (name, '(') == NULL ? usage : "";

  g_return_val_if_fail (MUSTER_IS_STATBLOCK (statblock) && text != NULL, FALSE);

  if (kind == MUSTER_ABILITY_ACTION && add_strike (statblock, name, traits, text))
    return TRUE;

  muster_list_add (statblock->abilities, "name", name, "kind", kind, "traits", traits, "text", text,
                   NULL);
  if (strstr (name, "pellcasting") != NULL)
    g_object_set (statblock, "casts-spells", TRUE, NULL);

  if (kind != MUSTER_ABILITY_ACTION || !muster_pattern_test (&attack_mention_pattern, text))
    return TRUE;

  muster_reader_warn_of_attack (statblock, name);

  return FALSE;
}

void
muster_5e_add_legendary_count (MusterStatblock *statblock, int count)
{
  g_autofree char *text = g_strdup_printf ("It can take %d legendary actions.", count);

  muster_list_foreach (MusterAbility, ability, statblock->abilities)
    if (g_str_has_prefix (ability->name, "Legendary Action"))
      return;

  muster_5e_add_feature (statblock, MUSTER_ABILITY_PASSIVE, "Legendary Actions", "", text);
}
