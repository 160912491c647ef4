/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/text/muster-text-layout.h"

#include "io/import/text/muster-text-words.h"
#include "rules/muster-pattern.h"

static MusterPattern statblock_line_pattern = {
  "(?:Melee|Ranged)(?: [A-Za-z]+){0,3} Attack(?: Roll)?: [-+]\\d|^Challenge:? [\\d/]+ \\(|"
  "^(?:Melee|Ranged) .{1,80}[-+]\\d+.{0,200} Damage \\d|^AC:? \\d+.{0,80}\\bFort",
};

gboolean
muster_text_block_ends_at (MusterTextBlock *self, guint position)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MusterTextLine *line = &self->lines[position];

  return line->follows_frame || (line->heading > 0 && (self->lines[0].heading == 0 ||
                                                       line->heading <= self->lines[0].heading));
}

void
muster_text_block_add_note (MusterTextBlock *self, guint position)
{
  g_return_if_fail (self != NULL);

  MusterTextLine *line = &self->lines[position];

  if (muster_text_is_statblock_line (line->text))
    muster_text_line_reject (line, self->statblock);

  if (line->follows_gap || line->heading > 0 || g_unichar_isupper (g_utf8_get_char (line->text)))
    muster_string_add (self->notes,
                       position > 0 && muster_words_break_off (line[-1].text) ? " " : "\n",
                       line->text);
  else
    muster_text_line_join (line, self->notes);
}

gboolean
muster_text_is_statblock_line (const char *text)
{
  return muster_pattern_test (&statblock_line_pattern, text);
}
