/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/sheet/muster-table.h"

#include <csv.h>
#include <glib/gi18n.h>

#include "rules/muster-error.h"

/* Titles and a header come on top of the rows of creatures. */
#define MAX_ROWS (MUSTER_SHEET_MAX_ROWS + 50)
#define CHUNK_SIZE 4096

static void
on_cell (void *text, size_t length, void *user_data)
{
  MusterTable *self = user_data;
  guint column = self->column++;

  if (length == 0 || self->fault != NULL)
    return;

  if (column >= MUSTER_SHEET_MAX_COLUMNS)
    {
      g_set_error (&self->fault, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                   _ ("It has more than %d columns"), MUSTER_SHEET_MAX_COLUMNS);
      return;
    }

  g_ptr_array_set_size (self->row, (int) column);
  g_ptr_array_add (self->row, g_string_chunk_insert_len (self->cells, text, (gssize) length));
  self->n_columns = MAX (self->n_columns, column + 1);
}

static void
on_row (int ending, void *user_data)
{
  MusterTable *self = user_data;
  gboolean is_same_ending = self->follows_return && ending == '\n' && self->column == 0;

  self->follows_return = ending == '\r';
  self->column = 0;

  if (is_same_ending)
    return;

  if (self->rows->len < MAX_ROWS)
    {
      g_ptr_array_add (self->rows, self->row);
      self->row = g_ptr_array_new ();
    }
  else if (self->row->len > 0 && self->fault == NULL)
    g_set_error (&self->fault, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE, _ ("It has more than %d rows"),
                 MUSTER_SHEET_MAX_ROWS);
}

static const char *
skip_spaces (const char *p, const char *end, char separator)
{
  while (p < end && (*p == ' ' || *p == '\t') && *p != separator)
    p++;

  return p;
}

static const char *
find_cell_end (const char *p, const char *end, char separator)
{
  while (p < end && *p != separator && *p != '\n' && *p != '\r')
    p++;

  return p;
}

/* Returns where the cell at @start ends. Spreadsheets put `"Big" Tom` on the clipboard just so, and
 * there the marks are part of the text: they wrap a cell only if the closing one ends it. */
static const char *
measure_cell (const char *start, const char *end, char separator, gboolean *is_wrapped)
{
  const char *p = skip_spaces (start, end, separator);

  *is_wrapped = p < end && *p == '"';
  if (!*is_wrapped)
    return find_cell_end (p, end, separator);

  /* Two marks together stand for one. */
  p = memchr (p + 1, '"', end - p - 1);
  while (p != NULL && p + 1 < end && p[1] == '"')
    p = memchr (p + 2, '"', end - p - 2);

  if (p == NULL)
    return end;

  p = skip_spaces (p + 1, end, separator);
  *is_wrapped = find_cell_end (p, MIN (p + 1, end), separator) == p;

  return *is_wrapped ? p : find_cell_end (start, end, separator);
}

MusterTable *
muster_table_new (const char *text, gsize limit, char separator)
{
  MusterTable *self = g_new0 (MusterTable, 1);
  const char *end = text + strnlen (text, limit);
  struct csv_parser parser;

  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->row = g_ptr_array_new ();
  self->cells = g_string_chunk_new (CHUNK_SIZE);

  /* A sample must end between two characters. */
  while ((*end & 0xc0) == 0x80)
    end--;

  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, CHUNK_SIZE);

  for (const char *cell = text, *next; cell < end && self->fault == NULL; cell = next)
    {
      gboolean is_wrapped;

      next = measure_cell (cell, end, separator, &is_wrapped);
      next += next < end;
      csv_set_quote (&parser, is_wrapped ? '"' : '\0');
      csv_parse (&parser, cell, next - cell, on_cell, on_row, self);
    }

  /* A mark that is never closed has swallowed the rows after it. */
  csv_set_opts (&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini (&parser, on_cell, on_row, self) != 0 && self->fault == NULL)
    g_set_error (&self->fault, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("A quotation mark in row %u is never closed"), self->rows->len + 1);
  csv_free (&parser);

  return self;
}

void
muster_table_free (MusterTable *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->row);
  g_string_chunk_free (self->cells);
  g_clear_error (&self->fault);
  g_free (self);
}

guint
muster_table_count_rows (MusterTable *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rows->len;
}

guint
muster_table_measure_row (MusterTable *self, guint row)
{
  g_return_val_if_fail (self != NULL, 0);

  return row < self->rows->len ? ((GPtrArray *) self->rows->pdata[row])->len : 0;
}

const char *
muster_table_get_cell (MusterTable *self, guint row, guint column)
{
  g_return_val_if_fail (self != NULL, NULL);

  const char *cell = column < muster_table_measure_row (self, row)
                         ? ((GPtrArray *) self->rows->pdata[row])->pdata[column]
                         : NULL;

  return cell != NULL ? cell : "";
}
