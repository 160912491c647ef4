/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The top of a 5e statblock, in the layout of 2014 or of 2024: its labelled lines and its scores.
 */

#include "config.h"

#include <glib/gi18n.h>

#include "io/import/base/muster-5e-print.h"
#include "io/import/text/muster-text-layout.h"
#include "io/import/text/muster-text-words.h"
#include "rules/muster-error.h"
#include "rules/muster-pattern.h"

#define LINES_ABOVE 8
#define LINES_BELOW 14
#define LONGEST_NAME 100
#define MAX_FIGURES (3 * MUSTER_N_SCORES)
#define NO_LINE MUSTER_5E_N_LINES

#define SCORE_NAMES \
  "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?"

/* A label comes before any that it begins with. */
static const struct
{
  const char *label;
  Muster5eLine line;
} labels[] = {
  { "Armor Class", MUSTER_5E_ARMOR_CLASS },
  { "Armour Class", MUSTER_5E_ARMOR_CLASS },
  { "AC", MUSTER_5E_ARMOR_CLASS },
  { "Hit Points", MUSTER_5E_HIT_POINTS },
  { "HP", MUSTER_5E_HIT_POINTS },
  { "Initiative", MUSTER_5E_INITIATIVE },
  { "Roll Initiative!", MUSTER_5E_INITIATIVE },
  { "Speed", MUSTER_5E_SPEED },
  { "Saving Throws", MUSTER_5E_SAVES },
  { "Saving Throw", MUSTER_5E_SAVES },
  { "Saves", MUSTER_5E_SAVES },
  { "Skills", MUSTER_5E_SKILLS },
  { "Skill", MUSTER_5E_SKILLS },
  { "Damage Vulnerabilities", MUSTER_5E_VULNERABILITIES },
  { "Damage Vulnerability", MUSTER_5E_VULNERABILITIES },
  { "Vulnerabilities", MUSTER_5E_VULNERABILITIES },
  { "Damage Resistances", MUSTER_5E_RESISTANCES },
  { "Damage Resistance", MUSTER_5E_RESISTANCES },
  { "Resistances", MUSTER_5E_RESISTANCES },
  { "Damage Immunities", MUSTER_5E_IMMUNITIES },
  { "Damage Immunity", MUSTER_5E_IMMUNITIES },
  { "Immunities", MUSTER_5E_IMMUNITIES },
  { "Condition Immunities", MUSTER_5E_CONDITION_IMMUNITIES },
  { "Condition Immunity", MUSTER_5E_CONDITION_IMMUNITIES },
  { "Gear", MUSTER_5E_GEAR },
  { "Senses", MUSTER_5E_SENSES },
  { "Languages", MUSTER_5E_LANGUAGES },
  { "Language", MUSTER_5E_LANGUAGES },
  { "Challenge Rating", MUSTER_5E_CHALLENGE },
  { "Challenge", MUSTER_5E_CHALLENGE },
  { "CR", MUSTER_5E_CHALLENGE },
  { "Proficiency Bonus", MUSTER_5E_PROFICIENCY },
  { "Proficiency", MUSTER_5E_PROFICIENCY },
  { "PB", MUSTER_5E_PROFICIENCY },
};

static MusterPattern kind_pattern = { "(?i)^(?:" MUSTER_SIZE_WORDS ")[ ,].{0,160}$" };
static MusterPattern creature_type_pattern = {
  "(?i),|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|"
  "monstrosit|ooze|plant|undead|swarm",
};
static MusterPattern scores_pattern = {
  "(?i)^(?:\\b(?:" SCORE_NAMES "|mod(?:ifier)?|save|score|ability)(?![a-z])|[-+\\d(),:;/. ])++$",
};
static MusterPattern score_token_pattern = { "(?i)\\b(?:" SCORE_NAMES
                                             ")|\\( ?[-+]? ?\\d+|[-+]?\\d+" };
static MusterPattern fifth_edition_pattern = {
  "^(?:(?:Armou?r Class|Hit Points|Challenge|CR):?(?: \\d|$)|(?i:str(?:ength)?:?(?: \\d| dex|$)))|^HP:? \\d+ \\(\\d+d|\\bInitiative:? [-+]\\d",
};
static MusterPattern alignment_pattern = { "^(?:Good|Neutral|Evil|Alignment)$" };
static MusterPattern rating_pattern = { "^(.*?)[ (]*\\bCR:? (\\d+(?:/\\d)?)\\b" };
static MusterPattern lone_rating_pattern = { "^CR \\d+(?:/\\d)?(?: \\p{Lu}\\pL+)?$|^[\\d,]+ XP$" };

/* What a web page puts between a name and its statblock. */
static MusterPattern page_word_pattern = {
  "(?i)^(?:legacy\\b.*|learn more|homebrew|source\\b.*|edit|share|print|\\d+|[\\d,]+ xp)$",
};

typedef struct
{
  MusterTextBlock *block;
  Muster5ePrint *print;
  gboolean seen[MUSTER_5E_N_LINES];
  /* The one that the next line may continue. */
  Muster5eLine open;
  GString *scores;
  guint first_score_line;
} Head;

/* Returns the length of the label at @text, with any colon after it. */
static gsize
match_label (const char *text, Muster5eLine *line)
{
  for (guint i = 0; g_ascii_isupper (*text) && i < G_N_ELEMENTS (labels); i++)
    {
      gsize length = strlen (labels[i].label);

      if (g_ascii_strncasecmp (text, labels[i].label, length) == 0 &&
          !g_ascii_isalpha (text[length]))
        {
          *line = labels[i].line;
          return length + strspn (text + length, ":. ");
        }
    }

  *line = NO_LINE;

  return 0;
}

static gboolean
takes_figure (Muster5eLine line)
{
  return line <= MUSTER_5E_SPEED || line >= MUSTER_5E_CHALLENGE;
}

/* Returns the length of a label that follows another on its line, as Initiative follows AC. */
static gsize
match_later_label (Head *self, const char *text, Muster5eLine *line)
{
  gsize length = text[-1] == ' ' ? match_label (text, line) : 0;

  if (length == 0 || self->seen[*line])
    return 0;

  return !takes_figure (*line) || strchr ("+-" G_CSET_DIGITS, text[length]) != NULL ? length : 0;
}

static void
read_labelled (Head *self, const char *text)
{
  int depth = 0;

  for (const char *p = text + match_label (text, &self->open); *p != '\0';)
    {
      GString *value = self->print->lines[self->open];
      Muster5eLine next;
      gsize length = depth == 0 ? match_later_label (self, p, &next) : 0;

      if (length > 0)
        {
          while (value->len > 0 && strchr (" ,;", value->str[value->len - 1]) != NULL)
            g_string_truncate (value, value->len - 1);
          self->seen[self->open] = TRUE;
          self->open = next;
          p += length;
          continue;
        }

      depth += (*p == '(') - (*p == ')');
      g_string_append_c (value, *p++);
    }

  self->seen[self->open] = TRUE;
}

static gboolean
continues (Head *self, const MusterTextLine *line, gboolean is_figures)
{
  const GString *value = self->open != NO_LINE ? self->print->lines[self->open] : NULL;

  if (value == NULL || muster_words_break_off (value->str))
    return value != NULL;

  if (is_figures)
    return self->open != MUSTER_5E_SPEED && !g_ascii_isalpha (*line->text);

  return !line->follows_gap && line->lead == 0 &&
         (!takes_figure (self->open) || !g_ascii_isupper (*line->text) ||
          (self->open == MUSTER_5E_KIND && muster_pattern_test (&alignment_pattern, line->text)) ||
          (self->open == MUSTER_5E_SPEED && strstr (line->text, " ft") != NULL));
}

/* Each score may be followed by its modifier, and since 2024 by its save; or each kind of figure
 * may have a row to itself. */
static gboolean
read_scores (Head *self)
{
  g_autoptr (GMatchInfo) match = muster_pattern_match (&score_token_pattern, self->scores->str);
  int order[MUSTER_N_SCORES], figures[MAX_FIGURES];
  guint n_names = 0, n_figures = 0, n_leading = 0, each;

  for (; match != NULL && g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *token = muster_match_dup (match, 0);

      if (g_ascii_isalpha (*token) && n_names < MUSTER_N_SCORES)
        order[n_names++] = muster_5e_find_score (token);
      else if (g_ascii_isalpha (*token) || n_figures == MAX_FIGURES)
        return FALSE;
      else if (*token != '(')
        {
          n_leading += n_leading == n_figures && g_ascii_isdigit (*token);
          figures[n_figures++] = muster_reader_round (muster_phrase_parse_figure (token), 0);
        }
    }

  if (n_names != MUSTER_N_SCORES || n_figures == 0 || n_figures % MUSTER_N_SCORES != 0 ||
      n_leading == 0)
    return FALSE;

  each = n_figures / MUSTER_N_SCORES;
  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    {
      gboolean by_row = n_leading == MUSTER_N_SCORES;

      self->print->scores[order[i]] = figures[by_row ? i : i * each];
      if (n_figures == MAX_FIGURES)
        muster_phrase_printf (self->print->lines[MUSTER_5E_SAVES], ", ", "%s %+d",
                              muster_5e_scores[order[i]],
                              figures[by_row ? 2 * MUSTER_N_SCORES + i : i * each + 2]);
    }

  return TRUE;
}

static gboolean
is_kind (const MusterTextLine *line)
{
  return line->heading == 0 && muster_pattern_test (&kind_pattern, line->text) &&
         muster_pattern_test (&creature_type_pattern, strchr (line->text, ' ') != NULL
                                                          ? strchr (line->text, ' ')
                                                          : line->text);
}

/* Returns whether the line at @position is still of the head. */
static gboolean
read_line (Head *self, guint position)
{
  MusterTextLine *line = &self->block->lines[position];
  gboolean is_complete = self->seen[MUSTER_5E_CHALLENGE] && self->seen[MUSTER_5E_HIT_POINTS];
  gboolean is_figures = muster_pattern_test (&scores_pattern, line->text);
  Muster5eLine label;

  if (match_label (line->text, &label) > 0 && !self->seen[label] &&
      !(self->seen[MUSTER_5E_CHALLENGE] && muster_text_5e_opens_body (self->block, position)))
    read_labelled (self, line->text);
  else if (!self->seen[MUSTER_5E_KIND] && self->open == NO_LINE && is_kind (line))
    {
      self->open = MUSTER_5E_KIND;
      self->seen[MUSTER_5E_KIND] = TRUE;
      g_string_assign (self->print->lines[MUSTER_5E_KIND], line->text);
    }
  else if (self->seen[MUSTER_5E_ARMOR_CLASS] + self->seen[MUSTER_5E_HIT_POINTS] > 0 &&
           !is_figures &&
           !(self->open != NO_LINE && muster_words_break_off (line[-1].text) &&
             !g_str_has_suffix (line[-1].text, " -")) &&
           muster_text_5e_opens_body (self->block, position))
    return FALSE;
  else if (continues (self, line, is_figures) && line->heading == 0)
    muster_text_line_join (line, self->print->lines[self->open]);
  else if (is_figures)
    {
      if (self->scores->len == 0)
        self->first_score_line = position;
      muster_string_add (self->scores, " ", line->text);
      self->open = NO_LINE;
    }
  else if (!is_complete && !muster_pattern_test (&page_word_pattern, line->text) &&
           line->heading == 0 && !g_str_equal (line->text, self->block->lines[0].text))
    muster_text_line_reject (line, self->block->statblock);
  else
    return !is_complete;

  return TRUE;
}

/* Some books put the challenge rating beside the name. */
static gboolean
read_name (Head *self, GError **error)
{
  const char *text = self->block->lines[0].text;
  g_autoptr (GMatchInfo) rating = muster_pattern_match (&rating_pattern, text);
  g_autofree char *words = rating != NULL ? muster_match_dup (rating, 1) : g_strdup (text);
  g_autofree char *name = muster_words_dup_name (words, strlen (words));
  Muster5eLine label;

  if (*name == '\0' || strlen (name) > LONGEST_NAME ||
      (is_kind (&self->block->lines[0]) && strchr (text, ',') != NULL) ||
      (match_label (text, &label) > 0 && label <= MUSTER_5E_HIT_POINTS))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("It has no name. Put one on a line above it."));

  g_object_set (self->block->statblock, "name", name, NULL);

  return TRUE;
}

/* Where it is in a corner of the frame, it may come anywhere in a PDF's text. */
static void
find_rating (Head *self)
{
  for (guint i = 0; i < self->block->n_lines && !self->seen[MUSTER_5E_CHALLENGE]; i++)
    {
      const MusterTextLine *line = &self->block->lines[i];
      g_autoptr (GMatchInfo) rating = i == 0 || muster_text_5e_is_rating (line)
                                          ? muster_pattern_match (&rating_pattern, line->text)
                                          : NULL;
      g_autofree char *figure = rating != NULL ? muster_match_dup (rating, 2) : g_strdup ("");

      g_string_assign (self->print->lines[MUSTER_5E_CHALLENGE], figure);
      self->seen[MUSTER_5E_CHALLENGE] = rating != NULL;
    }
}

gboolean
muster_text_5e_is_rating (const MusterTextLine *line)
{
  return muster_pattern_test (&lone_rating_pattern, line->text);
}

guint
muster_text_5e_read_head (MusterTextBlock *block, GError **error)
{
  g_autoptr (Muster5ePrint) print = muster_5e_print_new ();
  g_autoptr (GString) scores = g_string_new (NULL);
  Head self = { block, print, .open = NO_LINE, .scores = scores };
  guint position = 1;

  if (!read_name (&self, error))
    return 0;

  while (position < block->n_lines && read_line (&self, position))
    position++;

  find_rating (&self);
  if (scores->len > 0 && !read_scores (&self))
    {
      block->lines[self.first_score_line].is_unread = TRUE;
      muster_reader_warn (block->statblock, "%s", _ ("Its six scores were not understood"));
    }

  return muster_5e_print_read (print, block->statblock, error) ? position : 0;
}

/* Returns how many of the parts that every statblock has are near @anchor, and where they end.
 * Pathfinder has an AC, hit points and a speed too, so those alone count for nothing. */
static guint
count_parts (const MusterTextLine *lines, guint n_lines, guint anchor, guint *end)
{
  gboolean is_5e = FALSE;
  guint parts = 0;

  for (guint i = anchor;
       i < MIN (n_lines, anchor + LINES_BELOW) && (i == anchor || !is_kind (&lines[i])); i++)
    {
      const char *text = lines[i].text;
      Muster5eLine line;

      is_5e |= muster_pattern_test (&fifth_edition_pattern, text);
      match_label (text, &line);
      if ((line == MUSTER_5E_ARMOR_CLASS || line == MUSTER_5E_HIT_POINTS) &&
          (parts & (1U << line)) == 0)
        *end = i + 1;
      if (i == anchor &&
          (strstr (text + 1, "Hit Points") != NULL || strstr (text, " Speed") != NULL))
        parts |= 1U << MUSTER_5E_HIT_POINTS;

      if (line != NO_LINE || (g_ascii_strncasecmp (text, "str", 3) == 0 &&
                              muster_pattern_test (&scores_pattern, text)))
        parts |= 1U << line;
    }

  return is_5e ? __builtin_popcount (parts) : 0;
}

static gboolean
is_name (const MusterTextLine *line)
{
  Muster5eLine label;

  return !muster_pattern_test (&page_word_pattern, line->text) &&
         !(match_label (line->text, &label) > 0 && strpbrk (line->text, G_CSET_DIGITS) != NULL);
}

guint
muster_text_5e_find (const MusterTextLine *lines,
                     guint n_lines,
                     guint floor,
                     guint anchor,
                     guint *start)
{
  guint kind = anchor, end = anchor + 1;
  Muster5eLine label;
  gsize length = match_label (lines[anchor].text, &label);

  if ((label != MUSTER_5E_ARMOR_CLASS && label != MUSTER_5E_HIT_POINTS) ||
      g_ascii_isalpha (lines[anchor].text[length]))
    return 0;

  for (guint i = anchor; kind == anchor && i > floor + 1 && anchor - i < LINES_ABOVE; i--)
    if (is_kind (&lines[i - 1]))
      kind = i - 1;
    else if (lines[i - 1].heading > 0)
      break;

  if (count_parts (lines, n_lines, anchor, &end) + (kind != anchor) < 3)
    return 0;

  *start = kind - (kind > floor);
  while (*start > floor && !is_name (&lines[*start]))
    (*start)--;

  return end - anchor;
}
