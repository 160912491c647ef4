/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/text/muster-text.h"

#include <glib/gi18n.h>

#include "io/import/text/muster-obsidian.h"
#include "io/import/text/muster-text-layout.h"

/* Ten times the longest that is published. What follows is taken for the book around it. */
#define LONGEST_STATBLOCK (100 * 1000)

static const MusterTextLayout *const layouts[] = {
  &muster_text_layout_pf2e,
  &muster_text_layout_5e,
};

typedef struct
{
  MusterTextReading *reading;
  GStrv source;
  guint n_source;
  /* What a note says above its text. */
  JsonNode *front_matter;
  guint n_front_lines;
  gboolean is_front_creature;
} Reader;

static void
find_clear (MusterTextFind *find)
{
  g_clear_object (&find->statblock);
  g_free (find->name);
  g_free (find->fault);
}

/* @fault is NULL if @statblock was read. */
static void
add_find (Reader *self, MusterStatblock *statblock, const char *fault, guint first, guint last)
{
  MusterTextFind find = { NULL, NULL, g_strdup (fault), first, last };

  find.statblock = fault == NULL ? g_object_ref (statblock) : NULL;
  find.name = statblock != NULL && *statblock->name != '\0'
                  ? g_strdup (statblock->name)
                  : g_strdup_printf (_ ("Line %u"), first + 1);
  g_array_append_val (self->reading->finds, find);

  if (fault != NULL)
    g_array_append_val (self->reading->unread_lines, first);
}

/* The lines between two statblocks may be half of a third. */
static void
check_prose (Reader *self, const MusterTextLine *lines, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    if (muster_text_is_statblock_line (lines[i].text))
      {
        add_find (
            self, NULL,
            _ ("It is part of a statblock whose beginning was not found. A statblock begins with its name, then “Creature” and its level for Pathfinder, or its Armor Class for 5e."),
            lines[i].number, lines[i].number);
        return;
      }
}

static void
read_block (Reader *self, const MusterTextLayout *layout, MusterTextLine *lines, guint n_lines)
{
  g_autoptr (MusterStatblock) statblock = g_object_new (MUSTER_TYPE_STATBLOCK, NULL);
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  MusterTextBlock block = { lines, 0, statblock, notes };

  for (gsize size = 0; block.n_lines < n_lines && size < LONGEST_STATBLOCK;)
    size += strlen (lines[block.n_lines++].text);

  if (layout->read (&block, &error))
    g_object_set (statblock, "notes", notes->str, NULL);

  add_find (self, statblock, error != NULL ? error->message : NULL, lines[0].number,
            lines[block.n_lines - 1].number);

  for (guint i = 0; i < block.n_lines; i++)
    if (lines[i].is_unread)
      g_array_append_val (self->reading->unread_lines, lines[i].number);

  check_prose (self, lines, block.n_lines, n_lines);
}

/* Reads the source's lines from @first up to @end, which hold no YAML. */
static void
read_prose (Reader *self, guint first, guint end)
{
  g_autoptr (GArray) array = muster_text_lines_new ();
  const MusterTextLayout *open = NULL;
  guint open_start = 0, floor = 0;
  MusterTextLine *lines;

  muster_text_lines_add (array, self->source, first, end);
  lines = (MusterTextLine *) array->data;

  for (guint anchor = 0; anchor < array->len; anchor = MAX (anchor + 1, floor))
    for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
      {
        guint start;
        guint length = layouts[i]->find (lines, array->len, floor, anchor, &start);

        if (length == 0)
          continue;

        if (open != NULL)
          read_block (self, open, lines + open_start, start - open_start);
        else
          check_prose (self, lines, 0, start);

        open = layouts[i];
        open_start = start;
        floor = anchor + length;
        break;
      }

  if (open != NULL)
    read_block (self, open, lines + open_start, array->len - open_start);
  else
    check_prose (self, lines, 0, array->len);
}

/* @indent is that of the fence around the lines, which may be a quotation's marks. */
static JsonNode *
parse_lines (Reader *self, guint first, guint end, gsize indent, GError **error)
{
  g_autoptr (GString) yaml = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    {
      g_string_append (yaml, self->source[i] + MIN (strspn (self->source[i], "> \t"), indent));
      g_string_append_c (yaml, '\n');
    }

  return muster_obsidian_parse (yaml->str, error);
}

static void
read_note (Reader *self, JsonNode *record, guint first, guint last)
{
  const char *title = muster_node_get_text (record, "name|monster|creature");
  g_autofree char *name = muster_text_clean (
      *title != '\0' ? title : muster_node_get_text (self->front_matter, "name|title"));
  g_autoptr (MusterStatblock) statblock = g_object_new (MUSTER_TYPE_STATBLOCK, "name", name, NULL);
  g_autoptr (GError) error = NULL;

  if (*name == '\0')
    add_find (self, NULL, _ ("It has no name"), first, last);
  else if (muster_obsidian_read (record, statblock, &error))
    add_find (self, statblock, NULL, first, last);
  else
    add_find (self, statblock, error->message, first, last);
}

/* Returns the line after the fence that opens at @first. */
static guint
read_fence (Reader *self, guint first, gsize indent)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) record = NULL;
  guint n_finds = self->reading->finds->len;
  guint end = first + 1;

  while (end < self->n_source &&
         !g_str_has_prefix (self->source[end] + strspn (self->source[end], "> \t"), "```") &&
         !g_str_has_prefix (self->source[end] + strspn (self->source[end], "> \t"), "~~~"))
    end++;

  record = parse_lines (self, first + 1, end, indent, &error);
  end = MIN (end, self->n_source - 1);

  /* A fence may hold a statblock in words, or only show the one that the front matter describes. */
  if (record == NULL || !JSON_NODE_HOLDS_OBJECT (record))
    {
      read_prose (self, first, end + 1);
      if (self->reading->finds->len == n_finds)
        add_find (self, NULL, error != NULL ? error->message : _ ("It has no name"), first, end);
    }
  else if (!self->is_front_creature || muster_obsidian_recognize (record))
    read_note (self, record, first, end);

  return end + 1;
}

static void
read_front_matter (Reader *self)
{
  guint end = 1;

  if (!g_str_equal (self->source[0], "---"))
    return;

  while (end < self->n_source && !g_str_equal (self->source[end], "---"))
    end++;

  /* Those may be only rules, as they often are around a statblock in Markdown. */
  self->front_matter = end < self->n_source ? parse_lines (self, 1, end, 0, NULL) : NULL;
  if (muster_node_find (self->front_matter, "name|title|statblock|tags|aliases") == NULL)
    return;

  self->n_front_lines = end + 1;
  self->is_front_creature = muster_obsidian_recognize (self->front_matter) &&
                            !muster_node_is (self->front_matter, "statblock", "inline");
  if (self->is_front_creature)
    read_note (self, self->front_matter, 0, end);
}

/* A note may have its creature twice: briefly in the front matter, and in full in its text. */
static void
drop_front_creature (Reader *self)
{
  GArray *finds = self->reading->finds;

  for (guint i = 1; self->is_front_creature && i < finds->len; i++)
    if (g_array_index (finds, MusterTextFind, i).statblock != NULL &&
        g_str_equal (g_array_index (finds, MusterTextFind, i).name,
                     g_array_index (finds, MusterTextFind, 0).name))
      {
        g_array_remove_index (finds, 0);
        return;
      }
}

static gboolean
opens_fence (const char *line)
{
  gsize length = strspn (line, "`~");

  return length >= 3 && g_str_has_prefix (line + length + strspn (line + length, " "), "statblock");
}

MusterTextReading *
muster_text_read (const char *text)
{
  g_auto (GStrv) source = NULL;
  Reader self = { NULL };
  guint first;

  g_return_val_if_fail (text != NULL, NULL);

  source = muster_text_split (text);
  for (GStrv line = source; *line != NULL; line++)
    g_strchomp (*line);

  self = (Reader) { g_new (MusterTextReading, 1), source, g_strv_length (source) };
  self.reading->finds = g_array_new (FALSE, FALSE, sizeof (MusterTextFind));
  self.reading->unread_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_set_clear_func (self.reading->finds, (GDestroyNotify) find_clear);

  read_front_matter (&self);
  first = self.n_front_lines;

  for (guint i = first; i < self.n_source; i = MAX (i + 1, first))
    {
      gsize indent = strspn (source[i], "> \t");

      if (opens_fence (source[i] + indent))
        {
          read_prose (&self, first, i);
          first = read_fence (&self, i, indent);
        }
    }

  read_prose (&self, first, self.n_source);
  drop_front_creature (&self);
  g_clear_pointer (&self.front_matter, json_node_unref);

  return self.reading;
}

void
muster_text_reading_free (MusterTextReading *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->finds);
  g_array_unref (self->unread_lines);
  g_free (self);
}
