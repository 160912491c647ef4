/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/text/muster-text-lines.h"

#include <glib/gi18n.h>

#include "io/import/base/muster-html.h"
#include "rules/muster-pattern.h"

/* A longer line is taken in pieces, so that no pattern has far to look. */
#define LONGEST_LINE 8000
#define LONGEST_QUOTE 60
#define SOFT_HYPHEN 0xad

typedef struct
{
  GArray *lines;
  MusterTextLine next;
  gboolean is_quoted;
  /* How many of Homebrewery's blocks are open, and how many were when the creature's opened. */
  int depth;
  int frame_depth;
} Cleaner;

typedef struct
{
  /* The pattern is tried only on text that has one of these bytes. */
  const char *signs;
  MusterPattern pattern;
  const char *replacement;
} Rewrite;

#define ANY_LINK "(?:\\([^()]*(?:\"[^\"]*\")?\\))?"

static Rewrite links[] = {
  { "!", { "!\\[\\[?[^\\[\\]\\n]*\\]\\]?" ANY_LINK "(?:\\{[^{}\\n]*\\})?" }, "" },
  { "[", { "\\[\\[(?:[^\\[\\]|\\n]*\\|)?([^\\[\\]\"\\n]+)\\]\\]" }, "\\1" },
  { "[",
    { "\\[([^\\[\\]\\n]*)\\]\\((?:[^() \\n]|\\([^()]*\\))*[/#.][^() \\n]*(?: \\\\?\"[^\"\\n]*\")?\\)" },
    "\\1" },
};

static Rewrite action_marks[] = {
  { "[`◆",
    { "(?i)◆ ?◆ ?◆|❖❖❖|⬽|\\[(?:>>>|three[- ]actions?|3 ?a(?:ctions)?)\\]" ANY_LINK "|`pf2:3`" },
    " [three-actions] " },
  { "[`◆",
    { "(?i)◆ ?◆|❖❖|⬺|\\[(?:>>|two[- ]actions?|2 ?a(?:ctions)?)\\]" ANY_LINK "|`pf2:2`" },
    " [two-actions] " },
  { "[`◆",
    { "(?i)[◆❖⬻]|\\[(?:>|(?:one|single)[- ]action|1 ?a(?:ction)?)\\]" ANY_LINK "|`pf2:1`" },
    " [one-action] " },
  { "[`◆", { "[⬲↺↻⤾⟳]|\\[(?:R|[Rr]eaction)\\]" ANY_LINK "|`pf2:r`" }, " [reaction] " },
  { "[`◆", { "[⭓◇]|\\[(?:F|[Ff]ree[- ][Aa]ction)\\]" ANY_LINK "|`pf2:0`" }, " [free-action] " },
};

static Rewrite markup[] = {
  /* Obsidian's plugins: a roll with the words to show for it or after it, a title, a block's ID. */
  { ":",
    { "`?dice: ?[-+\\dd ]++(?:\\|\\w++(?!\\())*+(?:\\|text\\(([^()]*)\\)(?:\\|\\w+)*+`?|`? ?(?=\\())" },
    "\\1" },
  { ":^", { "^title: |^\\^[\\w-]+$" }, "" },
  { "{}", { "\\{\\{[^ {}]*|\\}\\}|^\\{[^ {}]*\\}?$" }, " " },
  { "[", { "^\\[![\\w-]+(?:\\|[\\w -]*)?\\][-+]?" }, "" },
  { "\\", { "\\\\(?:page|column)\\w*|\\\\(?=[^\\w\\s]|_|$)" }, "" },
  { ":", { "::+" }, " " },
  { "<", { "(?i)</?(?:b|strong)>" }, "**" },
};

static Rewrite dashes[] = {
  { "-", { "--(?=\\d)|(?<=\\w)--(?=\\w)" }, "-" },
  { "–", { "(?<![\\d\\pL])–(?=\\d)|(?:(?<=d\\d)|(?<=d\\d\\d)|(?<=d\\d )|(?<=d\\d\\d ))–" }, "-" },
};

/* Some pages are copied with no breaks between their entries. */
static Rewrite run_ons[] = {
  { "*",
    { "(?<=[^\\s*_>]) +(?=\\*\\*(?:Perception|Languages|Skills|Items|AC|Speed|Melee|Ranged)\\*\\*)" },
    "<br>" },
  { "+",
    { "(?<=[^\\s*_>]) +(?=[*_]*(?:(?:Melee|Ranged)[*_]* +(?:\\[one-action\\]|Single Action) [^.]{0,80}[-+]\\d|"
      "AC[*_]* \\d+[^.]{0,60}[;,] [*_]*Fort[*_]* [-+]|Str[*_]* [-+]\\d+, [*_]*Dex))" },
    "<br>" },
};

static MusterPattern lead_pattern = { "^[*_]{2,3}([^*_]{1,120})[*_]" };
static MusterPattern heading_pattern = { "(?i)^(?:(#{1,6}) *|<h([1-6]))" };

/* The first halves of words that keep their hyphen where a line ends. */
static MusterPattern compound_pattern = {
  "(?i)(?:\\d|\\d\\w\\w|\\b(?:non|half|off|low|self|flat|foot|two|one|area|cold))-$",
};

static void
rewrite (GString *text, Rewrite *table, gsize n)
{
  for (gsize i = 0; i < n; i++)
    if (strpbrk (text->str, table[i].signs) != NULL)
      muster_pattern_replace (&table[i].pattern, text, table[i].replacement);
}

static void
append_character (GString *text, gunichar c, gboolean is_last)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (c == '*' || c == '_' || c == '`' || (g_unichar_type (c) == G_UNICODE_FORMAT && !is_last))
    return;

  if (c == '|' || g_unichar_isspace (c) || g_unichar_iscntrl (c))
    {
      if (text->len > 0 && text->str[text->len - 1] != ' ')
        g_string_append_c (text, ' ');
    }
  else if (c == SOFT_HYPHEN || c == 0x2212 || (c >= 0x2010 && c <= 0x2012))
    g_string_append_c (text, '-');
  /* Ligatures and full-width forms. */
  else if ((c >= 0xfb00 && c <= 0xfb06) || (c >= 0xff01 && c <= 0xff5e))
    for (gsize i = 0, n = g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts)); i < n;
         i++)
      g_string_append_unichar (text, parts[i]);
  else if (g_unichar_type (c) != G_UNICODE_FORMAT)
    g_string_append_unichar (text, c);
}

static char *
make_plain (const char *words)
{
  GString *text = g_string_sized_new (strlen (words));

  for (const char *p = words; *p != '\0'; p = g_utf8_next_char (p))
    append_character (text, g_utf8_get_char (p), *g_utf8_next_char (p) == '\0');

  rewrite (text, dashes, G_N_ELEMENTS (dashes));

  return g_strchomp (g_string_free_and_steal (text));
}

static void
add_line (Cleaner *self, const char *words)
{
  const char *start = words + strspn (words, " \t");
  g_autoptr (GMatchInfo) lead =
      *start == '*' || *start == '_' ? muster_pattern_match (&lead_pattern, start) : NULL;
  g_autofree char *text = make_plain (start);

  /* A rule, or the row under a table's header. */
  if (text[strspn (text, "-:= ")] == '\0')
    return;

  if (lead != NULL)
    {
      g_autofree char *bold = muster_match_dup (lead, 1);
      g_autofree char *plain = make_plain (bold);

      self->next.lead = g_str_has_prefix (text, plain) ? strlen (plain) : 0;
    }

  self->next.text = g_steal_pointer (&text);
  g_array_append_val (self->lines, self->next);
  self->next = (MusterTextLine) { .number = self->next.number };
}

static void
add_piece (Cleaner *self, const char *piece, gsize length)
{
  g_autoptr (GString) text = g_string_new_len (piece, (gssize) length);
  g_auto (GStrv) parts = NULL;

  rewrite (text, action_marks, G_N_ELEMENTS (action_marks));
  muster_text_unlink (text);
  rewrite (text, markup, G_N_ELEMENTS (markup));
  rewrite (text, run_ons, G_N_ELEMENTS (run_ons));

  if (strpbrk (text->str, "<&") != NULL)
    {
      g_autofree char *words = muster_html_to_text (text->str);

      g_string_assign (text, words);
    }

  parts = g_strsplit (text->str, "\n", -1);
  for (GStrv part = parts; *part != NULL; part++)
    add_line (self, *part);
}

static void
follow_frames (Cleaner *self, const char *line, gboolean is_quoted)
{
  self->next.follows_frame |= self->is_quoted && !is_quoted && *line == '\0';
  self->is_quoted = is_quoted;

  for (const char *p = strpbrk (line, "{}"); p != NULL; p = strpbrk (p + 1, "{}"))
    {
      if (p[1] != *p)
        continue;

      self->depth = MAX (self->depth + (*p == '{' ? 1 : -1), 0);
      if (g_str_has_prefix (p, "{{monster"))
        self->frame_depth = self->depth;
      p++;
    }
}

/* Returns what follows a line's bullet or its marks of a heading. */
static const char *
read_prefix (Cleaner *self, const char *line)
{
  g_autoptr (GMatchInfo) heading =
      *line == '#' || *line == '<' ? muster_pattern_match (&heading_pattern, line) : NULL;

  self->next.heading = heading == NULL ? 0
                       : *line == '#'  ? strspn (line, "#")
                                       : (guint) line[2] - '0';

  if (heading != NULL && *line == '#')
    return muster_match_get_rest (heading);

  if ((*line == '-' || *line == '*') && line[1] == ' ' && !g_ascii_isdigit (line[2]))
    return line + 2;

  return line;
}

static void
add_source_line (Cleaner *self, const char *source)
{
  const char *line = source + strspn (source, "> \t");
  gsize left;

  follow_frames (self, line, memchr (source, '>', line - source) != NULL);
  self->next.follows_gap |= *line == '\0';
  self->next.follows_frame |= g_str_equal (line, "```");
  line = g_str_has_prefix (line, "```") ? "" : read_prefix (self, line);

  for (left = strlen (line); left > 0;)
    {
      gsize length = MIN (left, LONGEST_LINE);
      const char *space = length < left ? g_strrstr_len (line, (gssize) length, " ") : NULL;

      if (length < left)
        length = (space != NULL && space > line ? space : g_utf8_prev_char (line + length)) - line;

      add_piece (self, line, length);
      line += length;
      left -= length;
    }

  if (self->depth < self->frame_depth)
    {
      self->next.follows_frame = TRUE;
      self->frame_depth = 0;
    }
}

static void
line_clear (MusterTextLine *line)
{
  g_free (line->text);
}

GArray *
muster_text_lines_new (void)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MusterTextLine));

  g_array_set_clear_func (lines, (GDestroyNotify) line_clear);

  return lines;
}

GStrv
muster_text_split (const char *text)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  const char *start = text;

  g_return_val_if_fail (text != NULL, NULL);

  for (const char *p = text; *p != '\0'; p++)
    if (*p == '\n' || *p == '\r' || (*p == '\xe2' && g_str_has_prefix (p, "\u2029")))
      {
        g_strv_builder_take (lines, g_strndup (start, p - start));
        p += *p == '\xe2' ? strlen ("\u2029") - 1 : *p == '\r' && p[1] == '\n';
        start = p + 1;
      }

  g_strv_builder_add (lines, start);

  return g_strv_builder_end (lines);
}

void
muster_text_lines_add (GArray *lines, GStrv source, guint first, guint end)
{
  Cleaner self = { lines, { .follows_frame = TRUE } };

  g_return_if_fail (lines != NULL && source != NULL);

  for (self.next.number = first; self.next.number < end; self.next.number++)
    add_source_line (&self, source[self.next.number]);
}

void
muster_text_unlink (GString *text)
{
  rewrite (text, links, G_N_ELEMENTS (links));
}

char *
muster_text_clean (const char *markdown)
{
  g_auto (GStrv) source = muster_text_split (markdown);
  g_autoptr (GArray) lines = muster_text_lines_new ();
  GString *text = g_string_new (NULL);

  muster_text_lines_add (lines, source, 0, g_strv_length (source));
  for (guint i = 0; i < lines->len; i++)
    muster_string_add (text, "\n", g_array_index (lines, MusterTextLine, i).text);

  return g_string_free_and_steal (text);
}

void
muster_text_line_join (const MusterTextLine *line, GString *text)
{
  const char *end = text->str + text->len;
  const char *tail = end;

  if (text->len < 2 || end[-1] != '-' || !g_ascii_isalnum (end[-2]))
    {
      muster_string_add (text, " ", line->text);
      return;
    }

  while (tail > text->str && end - tail < LONGEST_QUOTE && g_ascii_isgraph (tail[-1]))
    tail--;

  if (g_ascii_islower (*line->text) && !muster_pattern_test (&compound_pattern, tail))
    g_string_truncate (text, text->len - 1);
  g_string_append (text, line->text);
}

void
muster_text_line_reject (MusterTextLine *line, MusterStatblock *statblock)
{
  g_autofree char *quote = g_utf8_truncate_middle (line->text, LONGEST_QUOTE);

  line->is_unread = TRUE;
  muster_reader_warn (statblock, _ ("“%s” was not understood"), quote);
}
