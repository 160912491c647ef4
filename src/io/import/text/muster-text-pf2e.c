/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds where each entry of a Pathfinder statblock begins, however its lines are broken. */

#include "config.h"

#include <glib/gi18n.h>

#include "io/import/text/muster-pf2e-print.h"
#include "io/import/text/muster-text-layout.h"
#include "io/import/text/muster-text-words.h"
#include "rules/muster-error.h"
#include "rules/muster-pattern.h"

/* A web page may have each trait on a line, and a paragraph or two, before the Perception. */
#define LINES_BELOW 30

/* A column is as wide as the longest of the lines nearby, but its letters are not all as wide. */
#define NEAR_LINES 6
#define WIDEST_COLUMN 130
#define FULL_SHARE 0.8

/* After the MusterPf2eLine values. */
enum
{
  ENTRY_STRIKE = MUSTER_PF2E_N_LINES,
  ENTRY_SPELLS,
  ENTRY_ABILITY,
  ENTRY_PROSE,
  ENTRY_NONE,
};

/* Each matches the label that is left out of its entry, where there is one. */
static MusterPattern openings[] = {
  [MUSTER_PF2E_SOURCE] = { "^Source:? " },
  [MUSTER_PF2E_PERCEPTION] = { "^(?:Senses:? )?Perception:? ?(?=[-+]\\d|$)" },
  [MUSTER_PF2E_LANGUAGES] = { "^Languages?\\b:? ?" },
  [MUSTER_PF2E_SKILLS] = { "^Skills\\b:? ?" },
  [MUSTER_PF2E_SCORES] = { "^(?:Ability Modifiers )?(?=(?:Str|STR):? ?(?:[-+\\d—]|$))" },
  [MUSTER_PF2E_ITEMS] = { "^(?:Items|Gear)\\b:? ?" },
  [MUSTER_PF2E_DEFENSES] = { "^(?=AC:?(?: \\d|$))" },
  [MUSTER_PF2E_SPEED] = { "^Speed:?(?: (?=\\d|[—–-]|(?i:fly|swim|burrow|climb) )|$)" },
  [ENTRY_STRIKE] = { "^(?=(?:Melee|Ranged)(?! [Ss]trikes)(?:$|:| \\[| Single| .{0,80}?[-+]\\d| \\p{Ll}[^.]*$))" },
  [ENTRY_SPELLS] = { "^(?!Cantrips)(?:\\p{Lu}\\pL+ ){0,4}(?:Spells|Rituals?|Cantrips|Hexes)"
                     "(?=[:,]?$|[:,;]? \\(?(?:DC|\\d|attack|Cantrips|Constant))" },
};

static MusterPattern title_pattern = {
  "^(.{0,100}?)[ ,(—-]*(CREATURE|Creature|HAZARD|Hazard|\\bNPC|\\bLEVEL|\\bLevel):? ?(-?\\d{1,2})\\W*$",
};
static MusterPattern proof_pattern = {
  "^(?:(?:Senses:? )?Perception:? ?[-+]\\d|Stealth .*\\d|AC:? \\d.*Fort)"
};
static MusterPattern more_defenses_pattern = {
  "^(?:(?:HP|Hardness|Thresholds?):?(?: [\\d(]|$)|(?:Immunities|Weaknesses|Resistances)\\b|"
  "(?:Saving Throws:? )?(?:Fort|Ref|Will):? [-+]\\d)",
};
static MusterPattern trait_line_pattern = { "^[\\pL, -]{1,120}$" };
static MusterPattern trait_break_pattern = {
  " |(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})"
};
static MusterPattern inner_strike_pattern = {
  " (?:Melee|Ranged) [^.]{0,80}[-+]\\d[^.]{0,200} Damage \\d"
};
static MusterPattern sentence_pattern = {
  "^(?:Trigger|Requirements?|Frequency|Saving Throw|\\p{Lu}[\\pL’'-]*(?: [\\p{Ll}’'-]+){3}|\\d+ feet\\.)",
};
static MusterPattern score_pattern = { "(?i)^(?:Dex|Con|Int|Wis|Cha):?(?: [-+\\d—]|$)" };
static MusterPattern lore_pattern = {
  "^(?:Recall Knowledge|(?:Uns|S)pecific Lore)\\b[^.]*DC \\d+$"
};
static MusterPattern page_word_pattern = {
  "^(?:Legacy Content|Elite (?:Normal )?Weak|(?:Elite|Normal|Weak)$|Proficiency without|PFS |\\d+$)",
};

/* The words that a book sets in bold within an ability. */
static MusterPattern inner_label_pattern = {
  "^(?:Critical (?:Success|Failure)|Success|Failure|Trigger|Requirements?|Frequency|Effect|"
  "Saving Throw|Onset|Maximum Duration|Stage \\d|Special|Damage|DC \\d|Single Action|Two Actions|"
  "Three Actions|Free Action|Reaction(?= Trigger| \\(|$)|Cantrips|Constant(?! Spells))\\b(?! ?" MUSTER_PF2E_ACTION_MARK
  ")",
};
static MusterPattern marked_pattern = {
  "^[^.;:()\\[]{2,60}?(?= ?" MUSTER_PF2E_ACTION_MARK "(?! ?[,.)]| \\p{Ll}(?!o \\[|r \\[))|"
  " (?:Single Action|Two Actions|Three Actions|Free Action|Reaction(?= Trigger| \\())\\b)",
};
static MusterPattern bracketed_traits_pattern = {
  "^ ?\\((?!at will|self|constant|see )\\p{Ll}[\\p{Ll}, -]*(?:\\)(?![,.;]| \\p{Ll})|$)"
};

typedef struct
{
  MusterTextBlock *block;
  MusterPf2ePrint *print;
  gboolean seen[MUSTER_PF2E_N_LINES];
  gboolean has_marks;

  /* The entry being read. */
  guint entry;
  guint first_line;
  GString *text;
  char *name;
} Reader;

static GString *
get_text (Reader *self)
{
  return self->entry < MUSTER_PF2E_N_LINES ? self->print->lines[self->entry] : self->text;
}

static void
finish_entry (Reader *self)
{
  MusterStatblock *statblock = self->block->statblock;
  const char *text = self->text->str;

  if (self->entry == ENTRY_STRIKE && !muster_pf2e_add_strike (statblock, text))
    self->block->lines[self->first_line].is_unread = TRUE;
  else if (self->entry == ENTRY_SPELLS)
    muster_pf2e_add_spells (statblock, self->name, text);
  else if (self->entry == ENTRY_ABILITY)
    {
      /* Where the marks are lost, what has a DC after the Speed is most likely an action. */
      gboolean is_action = !self->has_marks && self->seen[MUSTER_PF2E_SPEED] &&
                           strstr (text, "DC ") != NULL && strstr (text, "Stage 1") == NULL;

      muster_pf2e_add_ability (statblock, self->name, text,
                               is_action ? MUSTER_ABILITY_ACTION : MUSTER_ABILITY_PASSIVE);
    }

  /* A Strike whose beginning was missed would vanish into what is above it. */
  if (self->entry < ENTRY_PROSE &&
      muster_pattern_test (&inner_strike_pattern, get_text (self)->str))
    {
      self->block->lines[self->first_line].is_unread = TRUE;
      muster_reader_warn_of_attack (statblock, self->name);
    }

  g_string_truncate (self->text, 0);
  g_clear_pointer (&self->name, g_free);
}

static void
begin_entry (Reader *self, guint entry, guint position, gsize label_length)
{
  const char *text = self->block->lines[position].text;

  finish_entry (self);
  self->entry = entry;
  self->first_line = position;
  self->name = muster_words_dup_name (text, label_length);
  muster_string_add (get_text (self), "; ", text + label_length);

  if (entry < MUSTER_PF2E_N_LINES)
    self->seen[entry] = TRUE;
}

/* Returns the length of the name in "Deep Breath A defender can…", or 0 if it has none. */
static gsize
measure_name (const char *text)
{
  gsize title = muster_words_measure_title (text);
  const char *rest = text + title + (text[title] == '!');
  gsize before_last = 0;

  if (muster_words_open_sentence (text))
    return 0;

  for (const char *p = text; (p = memchr (p, ' ', text + title - p)) != NULL; p++)
    if (muster_words_open_sentence (p + 1) || muster_pattern_test (&inner_label_pattern, p + 1))
      return p - text;
    else if (g_ascii_isupper (p[1]))
      before_last = p - text;

  if (*rest == '\0' || *rest == ':' || g_str_has_prefix (rest, " (") ||
      (*rest == ' ' && (g_ascii_isdigit (rest[1]) || rest[-1] == '!')))
    return rest - text;

  /* The last capital is that of the first sentence. */
  return *rest == ' ' && g_ascii_islower (rest[1]) ? before_last : 0;
}

/* Whether the line above @line was too full for its first word, so that the break says nothing. */
static gboolean
is_wrapped (Reader *self, const MusterTextLine *line)
{
  guint position = line - self->block->lines;
  gsize width = 0;

  for (guint i = position - MIN (position, NEAR_LINES);
       i < MIN (position + NEAR_LINES, self->block->n_lines); i++)
    width = MAX (width, strlen (self->block->lines[i].text));

  return !line->follows_gap && width < WIDEST_COLUMN &&
         (double) (strlen (line[-1].text) + 1 + strcspn (line->text, " ")) >
             FULL_SHARE * (double) width;
}

static gboolean
is_entry_whole (Reader *self, const MusterTextLine *line)
{
  const GString *text = get_text (self);
  const char *above = line[-1].text;

  if (self->entry == ENTRY_STRIKE && strstr (text->str, "Damage ") == NULL &&
      strstr (text->str, "Effect ") == NULL)
    return line->follows_gap;

  if (self->entry != ENTRY_ABILITY)
    return text->len > 0 && (!muster_words_break_off (above) || g_str_has_suffix (above, ";"));

  return text->len == 0 || muster_words_end_sentence (above) || g_str_has_suffix (above, "]") ||
         (!muster_words_break_off (above) &&
          (!is_wrapped (self, line) || g_str_has_suffix (above, ")") ||
           self->first_line + 1 == (guint) (line - self->block->lines)));
}

/* Whether what follows a name is a sentence, and not more of a list. */
static gboolean
goes_on_as_ability (const char *rest)
{
  return *rest == ' ' && (muster_words_open_sentence (rest + 1) ||
                          muster_pattern_test (&sentence_pattern, rest + 1));
}

/* A sentence may begin with the name of an ability or of the creature, as in "Drain Life can…". */
static gboolean
begins_with_known_name (Reader *self, const char *text)
{
  gsize title = muster_words_measure_title (text);
  g_autofree char *words = g_strndup (text, title);

  if (text[title] != ' ' || !g_ascii_islower (text[title + 1]))
    return FALSE;

  muster_list_foreach (MusterAbility, ability, self->block->statblock->abilities)
    if (g_str_equal (ability->name, words))
      return TRUE;

  return g_str_equal (self->name, words) || strstr (self->text->str, words) != NULL ||
         strstr (self->block->statblock->name, words) != NULL;
}

/* Returns the length of the name if @line begins an ability. */
static gsize
find_ability (Reader *self, const MusterTextLine *line)
{
  g_autoptr (GMatchInfo) marked = NULL;
  gsize name;

  if (!g_unichar_isupper (g_utf8_get_char (line->text)) ||
      muster_pattern_test (&inner_label_pattern, line->text) ||
      muster_pattern_test (&lore_pattern, line->text) ||
      (self->entry == MUSTER_PF2E_SCORES && muster_pattern_test (&score_pattern, line->text)))
    return 0;

  if (line->lead > 0)
    return line->lead - (strchr (".:", line->text[line->lead - 1]) != NULL);

  marked = muster_pattern_match (&marked_pattern, line->text);
  if (marked != NULL && muster_words_measure_title (line->text) + 1 >=
                            (gsize) (muster_match_get_rest (marked) - line->text))
    return muster_match_get_rest (marked) - line->text;

  name = self->entry != ENTRY_PROSE ? measure_name (line->text) : 0;
  if (name > 0 && muster_pattern_test (&bracketed_traits_pattern, line->text + name))
    return !muster_words_break_off (line[-1].text) || is_entry_whole (self, line) ? name : 0;

  if (name > 0 && self->entry == ENTRY_ABILITY && begins_with_known_name (self, line->text))
    return 0;

  /* Lists are full of names, as in "plus Improved" and then "Grab". */
  if (name > 0 && !muster_words_end_sentence (line[-1].text) &&
      (is_wrapped (self, line) || g_str_has_suffix (line[-1].text, " Improved")) &&
      !goes_on_as_ability (line->text + name))
    return 0;

  return is_entry_whole (self, line) ? name : 0;
}

static gboolean
read_labelled (Reader *self, guint position)
{
  const MusterTextLine *line = &self->block->lines[position];

  for (guint entry = MUSTER_PF2E_SOURCE; entry < G_N_ELEMENTS (openings); entry++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      /* The entries come in this order, and an ability's lines may begin with the same words. */
      if (entry < MUSTER_PF2E_N_LINES &&
          (self->seen[entry] ||
           (entry < MUSTER_PF2E_DEFENSES && self->seen[MUSTER_PF2E_SPEED] && line->lead == 0)))
        continue;

      match = muster_pattern_match (&openings[entry], line->text);
      if (match == NULL ||
          (self->entry == ENTRY_ABILITY && muster_words_break_off (line[-1].text) &&
           !g_str_has_suffix (line[-1].text, ";") && !muster_text_is_statblock_line (line->text)))
        continue;

      begin_entry (self, entry, position, muster_match_get_rest (match) - line->text);
      return TRUE;
    }

  if (!muster_pattern_test (&more_defenses_pattern, line->text) ||
      (self->entry != MUSTER_PF2E_DEFENSES &&
       (*line->text != 'H' ||
        strstr (self->print->lines[MUSTER_PF2E_DEFENSES]->str, "HP") != NULL ||
        (self->entry == MUSTER_PF2E_ITEMS && muster_words_break_off (line[-1].text)))))
    return FALSE;

  if (self->entry == MUSTER_PF2E_DEFENSES && muster_words_break_off (line[-1].text))
    muster_text_line_join (line, get_text (self));
  else
    begin_entry (self, MUSTER_PF2E_DEFENSES, position, 0);

  return TRUE;
}

/* What is between the name and the Perception. */
static void
read_top_line (Reader *self, guint position)
{
  const MusterTextLine *line = &self->block->lines[position];
  g_autoptr (GString) traits = g_string_new (line->text);

  if (muster_pattern_test (&title_pattern, line->text))
    return;

  if (!muster_pattern_test (&trait_line_pattern, line->text) ||
      g_str_has_prefix (line->text, "Recall Knowledge") ||
      (strstr (line->text, " the ") != NULL || strstr (line->text, " and ") != NULL))
    {
      muster_text_block_add_note (self->block, position);
      return;
    }

  muster_pattern_replace (&trait_break_pattern, traits, ",");
  muster_string_add (self->print->lines[MUSTER_PF2E_TRAITS], ",", traits->str);
}

static void
read_line (Reader *self, guint position)
{
  MusterTextLine *line = &self->block->lines[position];
  gsize name;

  if (read_labelled (self, position))
    return;

  if (self->entry == ENTRY_NONE || self->entry == MUSTER_PF2E_SOURCE)
    {
      if (!muster_pattern_test (&page_word_pattern, line->text))
        read_top_line (self, position);
    }
  else if (line->heading > 0 ||
           (self->seen[MUSTER_PF2E_SPEED] && is_entry_whole (self, line) &&
            muster_words_are_capitals (line->text) && strpbrk (line->text, G_CSET_DIGITS) == NULL))
    {
      begin_entry (self, ENTRY_PROSE, position, 0);
      muster_text_block_add_note (self->block, position);
    }
  else if ((name = find_ability (self, line)) > 0)
    begin_entry (self, ENTRY_ABILITY, position, name);
  else if (self->entry == ENTRY_PROSE || muster_pattern_test (&lore_pattern, line->text))
    muster_text_block_add_note (self->block, position);
  else if (self->entry == ENTRY_ABILITY && line->follows_gap &&
           muster_words_end_sentence (line[-1].text))
    muster_string_add (self->text, "\n", line->text);
  else if (self->entry != ENTRY_ABILITY && muster_words_open_sentence (line->text) &&
           is_entry_whole (self, line))
    {
      /* A sentence is no part of a list or a Strike. */
      muster_text_line_reject (line, self->block->statblock);
      begin_entry (self, ENTRY_ABILITY, position, 0);
      g_set_str (&self->name, "Ability");
    }
  else
    muster_text_line_join (line, get_text (self));
}

static gboolean
read_title (MusterTextBlock *block, double *level, GError **error)
{
  g_autoptr (GMatchInfo) own = muster_pattern_match (&title_pattern, block->lines[0].text);
  g_autoptr (GMatchInfo) match = own != NULL ? g_match_info_ref (own) : NULL;
  g_autofree char *words =
      own != NULL ? muster_match_dup (own, 1) : g_strdup (block->lines[0].text);
  g_autofree char *name = muster_words_dup_name (words, strlen (words));
  g_autofree char *kind = NULL;
  g_autofree char *figure = NULL;

  for (guint i = 1; match == NULL && i < block->n_lines; i++)
    match = muster_pattern_match (&title_pattern, block->lines[i].text);

  if (match == NULL || *name == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("It has no name. Put one on a line above it."));

  kind = muster_match_dup (match, 2);
  figure = muster_match_dup (match, 3);
  *level = muster_phrase_parse_figure (figure);
  g_object_set (block->statblock, "name", name, NULL);

  return *kind != 'H' || muster_fail (error, MUSTER_ERROR_INVALID,
                                      _ ("It is a hazard, which is not on the creature scale"));
}

static gboolean
begins_another (Reader *self, const MusterTextLine *line)
{
  return self->seen[MUSTER_PF2E_SPEED] && self->seen[MUSTER_PF2E_PERCEPTION] &&
         g_str_has_prefix (line->text, "Perception +") && muster_words_are_capitals (line[-1].text);
}

static gboolean
read_block (MusterTextBlock *block, GError **error)
{
  g_autoptr (MusterPf2ePrint) print = muster_pf2e_print_new (0);
  g_autoptr (GString) text = g_string_new (NULL);
  Reader self = { block, print, .entry = ENTRY_NONE, .text = text };
  guint position;

  if (!read_title (block, &print->level, error))
    return FALSE;

  for (position = 1; position < block->n_lines; position++)
    self.has_marks |= strstr (block->lines[position].text, "-action") != NULL;

  for (position = 1; position < block->n_lines; position++)
    {
      const MusterTextLine *line = &block->lines[position];

      if ((self.seen[MUSTER_PF2E_DEFENSES] && muster_text_block_ends_at (block, position)) ||
          begins_another (&self, line) ||
          (self.seen[MUSTER_PF2E_SPEED] && self.seen[MUSTER_PF2E_DEFENSES] && *line->text == 'A' &&
           self.entry != ENTRY_ABILITY && muster_text_is_statblock_line (line->text)))
        break;

      read_line (&self, position);
    }

  finish_entry (&self);
  block->n_lines = position;

  return muster_pf2e_print_read (print, block->statblock, error);
}

static guint
find_block (const MusterTextLine *lines, guint n_lines, guint floor, guint anchor, guint *start)
{
  const char *text = lines[anchor].text;
  g_autoptr (GMatchInfo) match =
      strpbrk (text, G_CSET_DIGITS) != NULL ? muster_pattern_match (&title_pattern, text) : NULL;
  g_autofree char *name = match != NULL ? muster_match_dup (match, 1) : NULL;

  for (guint i = anchor + 1; match != NULL && i < MIN (n_lines, anchor + LINES_BELOW); i++)
    {
      /* A list of creatures may come before the first of them. */
      if (muster_pattern_test (&title_pattern, lines[i].text))
        break;

      if (!muster_pattern_test (&proof_pattern, lines[i].text))
        continue;

      *start = anchor - (*name == '\0' && anchor > floor);
      while (*start > floor && *start < anchor &&
             muster_pattern_test (&page_word_pattern, lines[*start].text))
        (*start)--;

      return i - anchor + 1;
    }

  return 0;
}

const MusterTextLayout muster_text_layout_pf2e = { find_block, read_block };
