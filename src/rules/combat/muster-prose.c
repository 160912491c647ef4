/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/combat/muster-prose.h"

#include <glib/gi18n.h>

#include "rules/combat/muster-combat-words.h"
#include "rules/combat/muster-lexicon.h"

#define SQUARES_IN_SEGMENT 4

/* A GM may write in German, which says “SG” and “einfacher
 * Wurf”. Each alternative has one group, in the order of MusterMentionKind, around the figure. */
#define DC_PATTERN                                                                      \
  "(?<!flat check |flat check \\(|einfache[nr] Wurf gegen )\\b(?:DC|SG) ?(\\d{1,3})\\b" \
  "(?! flat| einfache[nr] Wurf)"
#define ATTACK_PATTERN "(?|\\battack(?: roll)?:? ([-+−]\\d{1,2})\\b|([-+−]\\d{1,2}) to hit)"
#define AC_PATTERN "\\b(\\d{1,2}) with [\\w ]{0,20}(?:shield|buckler) raised"
#define SEGMENTS_PATTERN "\\b(\\d{1,5}) \\(\\d{1,2} (?:segments|squares)\\)"
#define MODIFIER_PATTERN "(?<![\\w)])([-+−]\\d{1,3})\\b"
#define DICE "\\d{0,3}d\\d{1,4}(?: ?[-+−–] ?\\d{1,4}(?![\\dd]))*"
#define AMOUNT_PATTERN \
  "(?<![\\w/×])(\\d{1,4} ?\\( ?" DICE " ?\\)|\\(" DICE "\\)|" DICE "|\\d{1,4})(?![\\w/])"

#define AMOUNT_GROUP (MUSTER_MENTION_DAMAGE + 1)

static MusterDamagePart
read_dice (const char *text)
{
  MusterDamagePart part = { 0 };

  part.modifier = muster_read_count (&text, 1);
  if (g_ascii_tolower (*text) != 'd')
    return part;

  text++;
  part.n_dice = part.modifier;
  part.sides = muster_read_count (&text, 0);
  part.modifier = 0;

  for (;;)
    {
      const char *sign = text + strspn (text, " ");
      int number;

      text = sign;
      number = muster_skip_word (&sign, "+|-|−|–") ? muster_read_count (&text, G_MININT) : G_MININT;
      if (number == G_MININT || g_ascii_tolower (*text) == 'd')
        return part;
      part.modifier = CLAMP (part.modifier + number, -MUSTER_EXPRESSION_MAX_NUMBER,
                             MUSTER_EXPRESSION_MAX_NUMBER);
    }
}

/* Takes in the words after an amount. Returns whether one of them is “damage”. */
static gboolean
read_words (MusterMention *self, const char *text)
{
  const char *at = text + self->end + strspn (text + self->end, " ");
  gboolean says_damage = FALSE;

  for (gboolean is_first = TRUE; !says_damage; is_first = FALSE)
    {
      const char *word = at;
      gboolean is_choice = !is_first && muster_skip_word (&at, "or");
      MusterTerm term;

      if (muster_lexicon_read (&at, &term) &&
          (muster_term_get_type (term) != 0 ||
           (term.traits & (MUSTER_PART_TRAITS | MUSTER_TRAIT_NONLETHAL)) != 0))
        {
          self->value.type = self->value.type ?: muster_term_get_type (term);
          self->value.traits |= term.traits & MUSTER_PART_TRAITS;
        }
      else if (!is_choice && (at = word, muster_skip_word (&at, "additional|extra|more")))
        self->is_extra = TRUE;
      else if (!is_choice && muster_skip_word (&at, "damage"))
        says_damage = TRUE;
      else if (is_choice || !muster_skip_word (&at, "untyped|points of"))
        break;

      for (self->after = (int) (at - text); text[self->after - 1] == ' ';)
        self->after--;
    }

  return says_damage;
}

static gboolean
follows (const char *text, int offset, MusterPattern *ending)
{
  const char *start = text + MAX (offset - 60, 0);
  g_autofree char *before = NULL;

  while ((*start & 0xc0) == 0x80)
    start++;
  before = g_strndup (start, text + offset - start);

  return muster_pattern_test (ending, before);
}

/* Returns whether it is a figure at all, and not some distance or count. */
static gboolean
read_amount (MusterMention *self, const char *text, MusterProseKind kind)
{
  const char *bracket = memchr (text + self->start, '(', self->end - self->start);
  const char *rest = text + self->end + strspn (text + self->end, " ");
  gboolean has_dice, says_damage, is_typed;

  self->value = read_dice (bracket != NULL ? bracket + strspn (bracket, "( ") : text + self->start);
  self->has_average = bracket != NULL && bracket > text + self->start;
  has_dice = self->value.n_dice > 0;
  if (self->value.n_dice > MUSTER_EXPRESSION_MAX_DICE ||
      self->value.sides > MUSTER_EXPRESSION_MAX_SIDES || (has_dice && self->value.sides == 0))
    return FALSE;

  says_damage = read_words (self, text);
  is_typed = self->value.type != 0 || self->value.traits != 0;

  if ((has_dice && (says_damage || is_typed)) ||
      (is_typed && (says_damage || kind != MUSTER_PROSE_TEXT)) ||
      (kind == MUSTER_PROSE_DAMAGE && !muster_skip_word (&rest, "feet|foot|ft|-")))
    {
      self->kind = MUSTER_MENTION_DAMAGE;
      self->is_extra |= follows (text, self->start, MUSTER_PATTERN ("\\b(?:extra|additional) \\z"));
    }
  else if ((kind == MUSTER_PROSE_FIGURES || muster_skip_word (&rest, "hit points|hp|healing")) &&
           follows (text, self->start,
                    MUSTER_PATTERN ("\\b(?:regain|heal|restor|recover)\\w* \\z")))
    self->kind = MUSTER_MENTION_HEALING;
  else
    self->kind = MUSTER_MENTION_DICE;

  return has_dice || self->kind != MUSTER_MENTION_DICE;
}

static void
join_to_last (MusterMention *self, MusterMention *last, const char *text)
{
  const char *at = text + last->after + strspn (text + last->after, " ");
  gboolean is_sum = *at == '+' && last->after == last->end;

  if (self->kind != MUSTER_MENTION_DAMAGE || last->kind < MUSTER_MENTION_DAMAGE)
    return;

  muster_skip_word (&at, ",");
  if (!muster_skip_word (&at, "+|plus|and|as well as"))
    muster_skip_word (&at, C_ ("damage", "plus"));
  muster_skip_word (&at, "an additional|an extra");
  if (at != text + self->start)
    return;

  /* In “2d6+1d4 fire”, the type is that of both. */
  if (is_sum)
    {
      last->kind = MUSTER_MENTION_DAMAGE;
      last->value.type = self->value.type;
      last->value.traits = self->value.traits;
    }
  self->continues = last->kind == MUSTER_MENTION_DAMAGE;
}

static gboolean
read_mention (MusterMention *self, const GMatchInfo *match, MusterProseKind kind)
{
  const char *text = g_match_info_get_string (match);
  int group = g_match_info_get_match_count (match) - 1;

  *self = (MusterMention) { .kind = group - 1 };
  g_match_info_fetch_pos (match, group, &self->start, &self->end);
  self->after = self->end;

  if (group == AMOUNT_GROUP)
    return kind != MUSTER_PROSE_SKILLS && read_amount (self, text, kind);

  self->value.modifier = muster_match_get_int (match, group, 0);
  if (self->kind == MUSTER_MENTION_SEGMENTS)
    {
      const char *count = text + self->end + strlen (" (");

      self->segments = muster_read_count (&count, 0);
      self->segments /= g_ascii_tolower (count[2]) == 'q' ? SQUARES_IN_SEGMENT : 1;
    }

  return TRUE;
}

static void
append_figure (GString *text, const MusterMention *mention)
{
  g_autofree char *dice = muster_damage_part_format (&mention->value);

  if (mention->kind == MUSTER_MENTION_ATTACK || mention->kind == MUSTER_MENTION_MODIFIER)
    g_string_append_printf (text, "%+d", mention->value.modifier);
  else if (mention->has_average && mention->value.n_dice > 0)
    g_string_append_printf (text, "%d (%s)", (int) muster_damage_part_get_average (&mention->value),
                            dice);
  else
    g_string_append (text, dice);
}

GArray *
muster_prose_scan (const char *text, MusterProseKind kind)
{
  g_autoptr (GMatchInfo) match = NULL;
  GArray *mentions;
  MusterPattern *pattern;

  g_return_val_if_fail (text != NULL, NULL);

  if (kind == MUSTER_PROSE_SKILLS)
    pattern = MUSTER_PATTERN ("(?!)()()()()|" MODIFIER_PATTERN);
  else
    pattern = MUSTER_PATTERN (DC_PATTERN "|" ATTACK_PATTERN "|" AC_PATTERN "|" SEGMENTS_PATTERN
                                         "|(?!)()|" AMOUNT_PATTERN);

  mentions = g_array_new (FALSE, FALSE, sizeof (MusterMention));
  for (g_regex_match (muster_pattern_get_regex (pattern), text, G_REGEX_MATCH_DEFAULT, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      MusterMention mention;

      if (!read_mention (&mention, match, kind))
        continue;
      if (mentions->len > 0)
        join_to_last (&mention, &g_array_index (mentions, MusterMention, mentions->len - 1), text);
      g_array_append_val (mentions, mention);
    }

  return mentions;
}

char *
muster_prose_reword (const char *text,
                     MusterProseKind kind,
                     MusterMentionFunc func,
                     gpointer user_data)
{
  g_autoptr (GArray) mentions = NULL;
  GString *reworded;
  int done = 0;

  g_return_val_if_fail (text != NULL && func != NULL, NULL);

  mentions = muster_prose_scan (text, kind);
  reworded = g_string_new (NULL);
  for (guint i = 0; i < mentions->len; i++)
    {
      MusterMention *mention = &g_array_index (mentions, MusterMention, i);
      MusterDamagePart before = mention->value;

      func (mention, user_data);
      if (memcmp (&before, &mention->value, sizeof before) == 0)
        continue;

      g_string_append_len (reworded, text + done, mention->start - done);
      append_figure (reworded, mention);
      done = mention->end;
    }

  return g_string_free_and_steal (g_string_append (reworded, text + done));
}

int
muster_mentions_collect (const GArray *mentions, guint first, MusterDamage *damage)
{
  int after = 0;

  g_return_val_if_fail (mentions != NULL && first < mentions->len && damage != NULL, 0);

  for (guint i = first; i < mentions->len && damage->n_parts < MUSTER_MAX_DAMAGE_PARTS; i++)
    {
      const MusterMention *mention = &g_array_index (mentions, MusterMention, i);

      if (i > first && !mention->continues)
        break;

      damage->parts[damage->n_parts++] = mention->value;
      after = mention->after;
    }

  return after;
}
