/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The traits and actions of a 5e statblock. */

#include "io/import/base/muster-5e.h"
#include "io/import/text/muster-text-layout.h"
#include "io/import/text/muster-text-words.h"
#include "rules/muster-pattern.h"

#define LONGEST_HEADING 40

static const struct
{
  const char *heading;
  MusterAbilityKind kind;
} sections[] = {
  { "Traits", MUSTER_ABILITY_PASSIVE },
  { "Special Traits", MUSTER_ABILITY_PASSIVE },
  { "Special Abilities", MUSTER_ABILITY_PASSIVE },
  { "Abilities", MUSTER_ABILITY_PASSIVE },
  { "Features", MUSTER_ABILITY_PASSIVE },
  { "Spellcasting", MUSTER_ABILITY_PASSIVE },
  { "Utility Spells", MUSTER_ABILITY_PASSIVE },
  { "Actions", MUSTER_ABILITY_ACTION },
  { "Action", MUSTER_ABILITY_ACTION },
  { "Attacks", MUSTER_ABILITY_ACTION },
  { "Bonus Actions", MUSTER_ABILITY_BONUS_ACTION },
  { "Bonus Action", MUSTER_ABILITY_BONUS_ACTION },
  { "Reactions", MUSTER_ABILITY_REACTION },
  { "Reaction", MUSTER_ABILITY_REACTION },
  { "Legendary Actions", MUSTER_ABILITY_LEGENDARY },
  { "Mythic Actions", MUSTER_ABILITY_LEGENDARY },
  { "Villain Actions", MUSTER_ABILITY_LEGENDARY },
  { "Lair Actions", MUSTER_ABILITY_LAIR },
};

/* What may follow a name: "(Recharge 5–6)", and its stop. */
static MusterPattern name_end_pattern = { "^(?: ?\\([^()]{0,120}\\))*+ ?(?=[.!?:](?: |$))" };
static MusterPattern attack_label_pattern = {
  "^(?:(?:Melee|or|Ranged|Weapon|Spell|Attack|Roll) ?)+:"
};
static MusterPattern plain_name_pattern = {
  "^(?:Action \\d: )?\\p{Lu}[\\pL’'-]*(?:,? [\\pL\\d’'-]+){0,3}(?= ?[(.!:])",
};
static MusterPattern spell_line_pattern = {
  "(?i)^(?:• )?(?:cantrips?|at will|\\d+/(?:day|rest|week)|\\d+(?:st|nd|rd|th))[^:.]{0,40}:",
};
static MusterPattern second_head_pattern = {
  "^(?:Challenge|CR):? [\\d/]+ \\(|^Armou?r Class:? \\d"
};

typedef struct
{
  MusterTextBlock *block;
  int section;
  /* The feature being read, from its name on, and where it began. */
  GString *feature;
  gsize name_length;
  guint first_line;
  gboolean lists_spells;
  /* Under a heading that is no part of a statblock. */
  gboolean is_in_prose;
  gboolean is_in_aside;
} Body;

static int
find_section (const MusterTextLine *line)
{
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      gsize length = strlen (sections[i].heading);
      const char *rest = line->text + length;

      if (g_ascii_isupper (*line->text) &&
          g_ascii_strncasecmp (line->text, sections[i].heading, length) == 0 &&
          (*rest == '\0' || g_str_equal (rest, ":") ||
           (g_str_has_prefix (rest, " (") && g_str_has_suffix (rest, ")"))))
        return (int) i;
    }

  return -1;
}

/* Returns where the name ends, if the first @length bytes of @text begin one. */
static gsize
finish_name (const char *text, gsize length)
{
  g_autoptr (GMatchInfo) end =
      length > 0 ? muster_pattern_match (&name_end_pattern, text + length) : NULL;
  const char *stop = end != NULL ? muster_match_get_rest (end) : NULL;

  /* The colon of "Weapon Attack:" follows no name. */
  if (stop == NULL || (*stop == ':' && (!muster_5e_is_attack (stop + 1 + (stop[1] == ' ')) ||
                                        muster_pattern_test (&attack_label_pattern, text))))
    return 0;

  return stop - text;
}

static gsize
measure_bold_name (const MusterTextLine *line, const char *text)
{
  gsize length = line->lead - (strchr (".!:", text[line->lead - 1]) != NULL);
  gsize name = finish_name (text, length);

  if (name > 0 || muster_pattern_test (&spell_line_pattern, text))
    return name;

  /* "Failure:" and its like go on with what is above them. */
  return muster_words_measure_title (text) >= length && text[length] == ' ' ? length : 0;
}

/* Returns the length of the name that begins the line at @position, or 0. */
static gsize
measure_name (MusterTextBlock *block, guint position, gboolean may_break)
{
  const MusterTextLine *line = &block->lines[position];
  g_autoptr (GString) text = g_string_new (line->text);
  g_autoptr (GMatchInfo) plain = NULL;
  gboolean is_title;
  gsize name;

  /* A name, or the attack that proves it one, may run on. */
  if (position + 1 < block->n_lines && !line[1].follows_gap && find_section (&line[1]) < 0)
    muster_text_line_join (&line[1], text);

  name = line->lead > 0 ? measure_bold_name (line, text->str) : 0;
  if (name > 0)
    return name;

  name = finish_name (text->str, muster_words_measure_title (text->str));
  is_title = name > 0;
  if (!is_title && !muster_words_open_sentence (text->str) &&
      (plain = muster_pattern_match (&plain_name_pattern, text->str)) != NULL)
    name = finish_name (text->str, muster_match_get_rest (plain) - text->str);

  if (name == 0 || text->str[name + 1] == '\0')
    return 0;

  if (muster_5e_is_attack (text->str + name + 2))
    return may_break || name < strlen (line->text) ? name : 0;

  if (is_title)
    return may_break || g_str_has_suffix (line[-1].text, ":") ? name : 0;

  return may_break && name + 1 < strlen (line->text) && !g_str_has_suffix (line[-1].text, " ft.")
             ? name
             : 0;
}

static void
finish_feature (Body *self)
{
  MusterAbilityKind kind =
      self->section >= 0 ? sections[self->section].kind : MUSTER_ABILITY_PASSIVE;
  gsize length = MIN (self->name_length, self->feature->len);
  g_autofree char *name = g_utf8_make_valid (self->feature->str, (gssize) length);
  const char *text = self->feature->str + length;

  if (self->feature->len == 0)
    return;

  text += strspn (text, ".!?: \n");

  /* What a section says before its first name, such as how many legendary actions there are. */
  if (length == 0)
    {
      g_set_str (&name, sections[self->section].heading);
      kind = kind == MUSTER_ABILITY_LEGENDARY ? MUSTER_ABILITY_PASSIVE : kind;
    }
  else if (kind == MUSTER_ABILITY_PASSIVE && muster_5e_is_attack (text))
    kind = MUSTER_ABILITY_ACTION;

  if (!muster_5e_add_feature (self->block->statblock, kind, g_strchomp (name), "", text))
    self->block->lines[self->first_line].is_unread = TRUE;

  g_string_truncate (self->feature, 0);
  self->name_length = 0;
  self->lists_spells = FALSE;
}

/* A title on a line of its own, in text that has no marks for headings. */
static gboolean
is_plain_heading (Body *self, guint position)
{
  const MusterTextLine *line = &self->block->lines[position];
  gsize length = strlen (line->text);

  return length <= LONGEST_HEADING && muster_words_measure_title (line->text) == length &&
         !muster_words_open_sentence (line->text) && muster_words_end_sentence (line[-1].text) &&
         self->feature->len > self->name_length + 1 &&
         (position + 1 == self->block->n_lines || g_ascii_isupper (*line[1].text));
}

static void
continue_feature (Body *self, guint position)
{
  MusterTextLine *line = &self->block->lines[position];
  gboolean is_spells = muster_pattern_test (&spell_line_pattern, line->text);

  /* An attack whose name was not found would otherwise vanish into the one above it. */
  if (self->feature->len > self->name_length + LONGEST_HEADING &&
      muster_text_is_statblock_line (line->text))
    muster_text_line_reject (line, self->block->statblock);

  if (self->feature->len == 0)
    self->first_line = position;

  self->lists_spells |= is_spells;
  if (is_spells || (line->follows_gap && muster_words_end_sentence (line[-1].text)))
    muster_string_add (self->feature, "\n", line->text);
  else
    muster_text_line_join (line, self->feature);
}

static void
read_line (Body *self, guint position)
{
  MusterTextLine *line = &self->block->lines[position];
  gboolean may_break = self->feature->len == 0 || self->lists_spells ||
                       muster_words_end_sentence (line[-1].text) ||
                       (line->follows_gap && !muster_words_break_off (line[-1].text));
  gboolean is_within_name = self->feature->len <= self->name_length && self->feature->len > 0;
  gsize name =
      self->is_in_aside || is_within_name ? 0 : measure_name (self->block, position, may_break);

  if (name > 0)
    {
      finish_feature (self);
      g_string_assign (self->feature, line->text);
      self->name_length = name;
      self->first_line = position;
      self->is_in_prose = FALSE;
    }
  else if (line->heading > 0 || self->is_in_prose || is_plain_heading (self, position))
    {
      finish_feature (self);
      self->is_in_prose = TRUE;
      self->is_in_aside |= line->heading > 0;
      muster_text_block_add_note (self->block, position);
    }
  else if (self->feature->len > 0 || self->section >= 0)
    continue_feature (self, position);
  else
    {
      muster_text_line_reject (line, self->block->statblock);
      muster_text_block_add_note (self->block, position);
    }
}

static gboolean
read_block (MusterTextBlock *block, GError **error)
{
  g_autoptr (GString) feature = g_string_new (NULL);
  Body self = { block, -1, feature };
  guint position = muster_text_5e_read_head (block, error);

  if (position == 0)
    return FALSE;

  for (; position < block->n_lines; position++)
    {
      const MusterTextLine *line = &block->lines[position];
      int section = find_section (line);

      if (section >= 0 &&
          (!line->follows_frame || sections[section].kind != MUSTER_ABILITY_PASSIVE))
        {
          finish_feature (&self);
          self = (Body) { block, section, feature };
        }
      else if (muster_text_block_ends_at (block, position) ||
               muster_pattern_test (&second_head_pattern, line->text))
        break;
      else if (!muster_text_5e_is_rating (line))
        read_line (&self, position);
    }

  finish_feature (&self);
  block->n_lines = position;

  return TRUE;
}

gboolean
muster_text_5e_opens_body (MusterTextBlock *block, guint position)
{
  const MusterTextLine *line = &block->lines[position];
  gsize name = measure_name (block, position, TRUE);

  /* Up here, bold type alone may be a label, and a title with a stop the end of a list. */
  return find_section (line) >= 0 ||
         (name > 0 && (line->lead == 0 || line->text[MIN (name, strlen (line->text))] != ' ') &&
          (name < strlen (line->text) || strchr (line->text, '(') != NULL));
}

const MusterTextLayout muster_text_layout_5e = { muster_text_5e_find, read_block };
