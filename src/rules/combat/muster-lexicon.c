/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/combat/muster-lexicon.h"

#include <glib/gi18n.h>

#include "rules/combat/muster-combat-words.h"
#include "rules/muster-string.h"

#define ENERGY_DAMAGE \
  (MUSTER_TYPE_BIT (MUSTER_DAMAGE_VOID + 1) - MUSTER_TYPE_BIT (MUSTER_DAMAGE_ACID))

/* clang-format off */
#define TYPE(name) { .types = MUSTER_TYPE_BIT (MUSTER_DAMAGE_##name) }
#define TRAIT(name) { .traits = MUSTER_TRAIT_##name }
/* clang-format on */

/* Wider terms come first, so that a list names them rather than their members. A term is named by
 * its first word, or in 5e by one that @is_5e. The commonest are early, for abbreviations. */
static const struct
{
  const char *word;
  MusterTerm term;
  gboolean is_5e;
} terms[] = {
  /* Translators: these are kinds of damage, and what it is dealt with. Muster also reads them. */
  { NC_ ("damage", "all damage"), { MUSTER_ALL_DAMAGE } },
  { NC_ ("damage", "physical"), { MUSTER_PHYSICAL_DAMAGE } },
  { NC_ ("damage", "energy"), { ENERGY_DAMAGE } },
  { NC_ ("damage", "bludgeoning"), TYPE (BLUDGEONING) },
  { NC_ ("damage", "piercing"), TYPE (PIERCING) },
  { NC_ ("damage", "slashing"), TYPE (SLASHING) },
  { NC_ ("damage", "bleed"), TYPE (BLEED) },
  { NC_ ("damage", "acid"), TYPE (ACID) },
  { NC_ ("damage", "cold"), TYPE (COLD) },
  { NC_ ("damage", "lightning"), TYPE (ELECTRICITY), TRUE },
  { NC_ ("damage", "electricity"), TYPE (ELECTRICITY) },
  { NC_ ("damage", "fire"), TYPE (FIRE) },
  { NC_ ("damage", "thunder"), TYPE (SONIC), TRUE },
  { NC_ ("damage", "sonic"), TYPE (SONIC) },
  { NC_ ("damage", "force"), TYPE (FORCE) },
  { NC_ ("damage", "vitality"), TYPE (VITALITY) },
  { NC_ ("damage", "void"), TYPE (VOID) },
  { NC_ ("damage", "psychic"), TYPE (MENTAL), TRUE },
  { NC_ ("damage", "mental"), TYPE (MENTAL) },
  { NC_ ("damage", "poison"), TYPE (POISON) },
  { NC_ ("damage", "spirit"), TYPE (SPIRIT) },
  { NC_ ("damage", "necrotic"), TYPE (NECROTIC) },
  { NC_ ("damage", "radiant"), TYPE (RADIANT) },
  { NC_ ("damage", "chaotic"), TYPE (CHAOTIC) },
  { NC_ ("damage", "evil"), TYPE (EVIL) },
  { NC_ ("damage", "good"), TYPE (GOOD) },
  { NC_ ("damage", "lawful"), TYPE (LAWFUL) },
  { NC_ ("damage", "persistent"), TRAIT (PERSISTENT) },
  { NC_ ("damage", "splash"), TRAIT (SPLASH) },
  { NC_ ("damage", "precision"), TRAIT (PRECISION) },
  { NC_ ("damage", "area"), TRAIT (AREA) },
  { NC_ ("damage", "magical"), TRAIT (MAGICAL) },
  { NC_ ("damage", "spells"), TRAIT (SPELL) },
  { NC_ ("damage", "silver"), TRAIT (SILVER) },
  { NC_ ("damage", "cold iron"), TRAIT (COLD_IRON) },
  { NC_ ("damage", "adamantine"), TRAIT (ADAMANTINE) },
  { NC_ ("damage", "orichalcum"), TRAIT (ORICHALCUM) },
  { NC_ ("damage", "ghost touch"), TRAIT (GHOST_TOUCH) },
  { NC_ ("damage", "holy"), TRAIT (HOLY) },
  { NC_ ("damage", "unholy"), TRAIT (UNHOLY) },
  { NC_ ("damage", "water"), TRAIT (WATER) },
  { NC_ ("damage", "nonlethal"), TRAIT (NONLETHAL) },
  { "all", { MUSTER_ALL_DAMAGE } },
  { "positive", TYPE (VITALITY) },
  { "negative", TYPE (VOID) },
  { "spell", TRAIT (SPELL) },
  { "silvered", TRAIT (SILVER) },
  { "dawnsilver", TRAIT (SILVER) },
  { "mithral", TRAIT (SILVER) },
  { "cold-iron", TRAIT (COLD_IRON) },
};

static const char *
translate (const char *word)
{
  return g_dpgettext2 (NULL, "damage", word);
}

static gboolean
is_letter (const char *text)
{
  return g_unichar_isalpha (g_utf8_get_char (text));
}

/* Returns how many bytes of @text spell @word, or only its start if @may_be_short; 0 if none do. */
static gsize
measure (const char *text, const char *word, gboolean may_be_short)
{
  const char *at = text;

  for (; *word != '\0' && *word != '|'; word = g_utf8_next_char (word), at = g_utf8_next_char (at))
    if (g_unichar_tolower (g_utf8_get_char (at)) != g_unichar_tolower (g_utf8_get_char (word)))
      return may_be_short && !is_letter (at) ? at - text : 0;

  return is_letter (at) && is_letter (g_utf8_find_prev_char (text, at) ?: at) ? 0 : at - text;
}

static void
advance (const char **text, gsize length)
{
  *text += length;
  *text += strspn (*text, " \t");
}

static gboolean
read_term (const char **text, MusterTerm *term, gboolean may_be_short)
{
  gsize longest = 0;

  if (!is_letter (*text))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    {
      gsize english = measure (*text, terms[i].word, may_be_short);
      gsize local = measure (*text, translate (terms[i].word), may_be_short);
      gboolean is_wide = terms[i].term.types != 0 && muster_term_get_type (terms[i].term) == 0;

      if (MAX (english, local) > longest && !(may_be_short && is_wide))
        {
          longest = MAX (english, local);
          *term = terms[i].term;
        }
    }

  if (longest > 0)
    advance (text, longest);

  return longest > 0;
}

gboolean
muster_lexicon_read (const char **text, MusterTerm *term)
{
  return read_term (text, term, FALSE);
}

gboolean
muster_lexicon_complete (const char **text, MusterTerm *term)
{
  return read_term (text, term, FALSE) || read_term (text, term, TRUE);
}

void
muster_lexicon_list (GString *list, MusterTerm term, MusterFamily family)
{
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    if ((terms[i].term.types & ~term.types) == 0 && (terms[i].term.traits & ~term.traits) == 0 &&
        (!terms[i].is_5e || family == MUSTER_FAMILY_5E))
      {
        muster_string_add (list, ", ", translate (terms[i].word));
        term.types &= ~terms[i].term.types;
        term.traits &= ~terms[i].term.traits;
      }
}

MusterDamageType
muster_term_get_type (MusterTerm term)
{
  gboolean is_single = term.types != 0 && (term.types & (term.types - 1)) == 0;

  return is_single ? g_bit_nth_lsf (term.types, -1) : MUSTER_DAMAGE_UNTYPED;
}

const char *
muster_damage_type_get_label (MusterDamageType type, MusterFamily family)
{
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    if (terms[i].term.types == MUSTER_TYPE_BIT (type) &&
        (!terms[i].is_5e || family == MUSTER_FAMILY_5E))
      return translate (terms[i].word);

  return "";
}

gboolean
muster_skip_word (const char **text, const char *words)
{
  for (const char *word = words; *word != '\0'; word += *word == '|')
    {
      gsize length = measure (*text, word, FALSE);

      if (length > 0)
        {
          advance (text, length);
          return TRUE;
        }
      word += strcspn (word, "|");
    }

  return FALSE;
}

const char *
muster_find_item_end (const char *text, const char *separators)
{
  for (int depth = 0; *text != '\0' && (depth > 0 || strchr (separators, *text) == NULL); text++)
    depth = *text == '\n' ? 0 : MAX (depth + (*text == '(') - (*text == ')'), 0);

  return text;
}

const char *
muster_match_get_text (const GMatchInfo *match, int group)
{
  int start = -1;

  if (match == NULL || !g_match_info_fetch_pos (match, group, &start, NULL) || start < 0)
    return NULL;

  return g_match_info_get_string (match) + start;
}

int
muster_match_get_int (const GMatchInfo *match, int group, int fallback)
{
  const char *text = muster_match_get_text (match, group);

  return text != NULL ? muster_read_count (&text, fallback) : fallback;
}

int
muster_read_count (const char **text, int fallback)
{
  static const char *const words[] = {
    "one|once", "two|twice", "three|thrice", "four", "five",   "six",
    "seven",    "eight",     "nine",         "ten",  "eleven", "twelve",
  };
  const char *at = *text;
  int sign = muster_skip_word (&at, "-|−|–") ? -1 : 1;
  int number = 0;

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (muster_skip_word (text, words[i]))
      return (int) i + 1;

  muster_skip_word (&at, "+");
  if (!g_ascii_isdigit (*at))
    return fallback;

  for (; g_ascii_isdigit (*at); at++)
    number = MIN (10 * number + (*at - '0'), MUSTER_EXPRESSION_MAX_NUMBER);
  *text = at;

  return sign * number;
}
