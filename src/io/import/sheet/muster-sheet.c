/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/sheet/muster-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/import/base/muster-reader.h"
#include "io/import/sheet/muster-formation-table.h"
#include "io/import/sheet/muster-sheet-row.h"
#include "rules/muster-error.h"

/* How far down a header is looked for, and how much text that is tried on for each separator. */
#define HEADER_ROWS 50
#define SAMPLE_SIZE (64 * 1024)

/* No creature's six scores are all below this, and no modifier is above the next. */
#define LOWEST_TOP_SCORE 8
#define HIGHEST_MODIFIER 10

/* A header and what it makes of the rows under it, down to the next. */
typedef struct
{
  int row;
  guint8 meanings[MUSTER_SHEET_MAX_COLUMNS];
  gboolean has_modifiers;
} Header;

struct _MusterSheet
{
  GObject parent_instance;

  char *name;
  char *title;
  char *text;
  char separator;
  MusterTable *table;
  /* The first is the one that the GM can correct. */
  GArray *headers;
  guint formations_row;
};

G_DEFINE_FINAL_TYPE (MusterSheet, muster_sheet, G_TYPE_OBJECT)

static Header *
get_header (MusterSheet *self, guint position)
{
  return &g_array_index (self->headers, Header, position);
}

static Header *
find_header_above (MusterSheet *self, guint row)
{
  guint low = 0, high = self->headers->len;

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (get_header (self, middle)->row <= (int) row)
        low = middle;
      else
        high = middle;
    }

  return get_header (self, low);
}

static int
find_column (const Header *header, guint meaning)
{
  const guint8 *found = memchr (header->meanings, (int) meaning, sizeof header->meanings);

  return found != NULL ? (int) (found - header->meanings) : -1;
}

static int
find_level_column (const Header *header)
{
  return MAX (find_column (header, MUSTER_COLUMN_LEVEL), find_column (header, MUSTER_COLUMN_CR));
}

static gboolean
is_complete (const Header *header)
{
  return find_column (header, MUSTER_COLUMN_NAME) >= 0 && find_level_column (header) >= 0;
}

/* Takes @row for a header, and returns how many of its cells are known ones. */
static guint
read_header (MusterSheet *self, int row, Header *header)
{
  guint doubts[MUSTER_N_COLUMNS] = { 0 };
  guint n_known = 0;

  *header = (Header) { row };

  for (guint column = 0; row >= 0 && column < muster_table_measure_row (self->table, row); column++)
    {
      guint doubt;
      guint meaning = muster_column_match (muster_sheet_get_cell (self, row, column), &doubt);
      int rival = find_column (header, meaning);

      if (meaning == MUSTER_COLUMN_IGNORED || (rival >= 0 && doubts[meaning] <= doubt))
        continue;

      if (rival >= 0)
        header->meanings[rival] = MUSTER_COLUMN_IGNORED;
      n_known += rival < 0;
      doubts[meaning] = doubt;
      header->meanings[column] = meaning;
    }

  return n_known;
}

/* It is the first row that names both a name and a level, or else the one that comes nearest. */
static guint
find_header (MusterSheet *self)
{
  guint best_score = 0;
  int best = 0;

  for (guint row = 0; row < MIN (muster_sheet_count_rows (self), HEADER_ROWS); row++)
    {
      guint score = read_header (self, (int) row, get_header (self, 0));

      if (is_complete (get_header (self, 0)))
        return score + MUSTER_N_COLUMNS;

      if (score > best_score)
        {
          best_score = score;
          best = (int) row;
        }
    }

  return read_header (self, best, get_header (self, 0));
}

static gboolean
has_figure (MusterSheet *self, guint row)
{
  for (guint column = 0; column < muster_table_measure_row (self->table, row); column++)
    if (!isnan (muster_phrase_parse_figure (muster_sheet_get_cell (self, row, column))))
      return TRUE;

  return FALSE;
}

static gboolean
repeats (MusterSheet *self, guint row, int header_row)
{
  for (guint column = 0; column < muster_table_measure_row (self->table, row); column++)
    {
      const char *cell = muster_sheet_get_cell (self, row, column);

      if (cell[strspn (cell, " \t")] != '\0' &&
          !g_str_equal (cell, muster_sheet_get_cell (self, header_row, column)))
        return FALSE;
    }

  return TRUE;
}

/* A spreadsheet drops the plus from "+2", so only a whole column tells it from a score of 2. */
static gboolean
has_modifiers (MusterSheet *self, const Header *header, guint end)
{
  double lowest = NAN, highest = NAN;

  for (guint score = 0; score < MUSTER_N_SCORES; score++)
    {
      int column = find_column (header, MUSTER_COLUMN_SCORES + score);

      for (guint row = header->row + 1; column >= 0 && row < end; row++)
        {
          double figure = muster_phrase_parse_figure (muster_sheet_get_cell (self, row, column));

          lowest = fmin (lowest, figure);
          highest = fmax (highest, figure);
        }
    }

  return highest < LOWEST_TOP_SCORE || (lowest < 0 && highest <= HIGHEST_MODIFIER);
}

/* Follows any change to the first header. */
static void
survey (MusterSheet *self)
{
  guint n_rows = muster_sheet_count_rows (self);

  g_array_set_size (self->headers, 1);

  for (guint row = get_header (self, 0)->row + 1; row < n_rows; row++)
    {
      Header header;

      if (has_figure (self, row) ||
          repeats (self, row, get_header (self, self->headers->len - 1)->row) ||
          read_header (self, (int) row, &header) < 2 ||
          find_column (&header, MUSTER_COLUMN_NAME) < 0)
        continue;

      g_array_append_val (self->headers, header);
    }

  for (guint i = 0; i < self->headers->len; i++)
    get_header (self, i)->has_modifiers =
        has_modifiers (self, get_header (self, i),
                       i + 1 < self->headers->len ? (guint) get_header (self, i + 1)->row : n_rows);
}

static void
parse (MusterSheet *self, char separator, gsize limit)
{
  g_clear_pointer (&self->table, muster_table_free);
  self->table = muster_table_new (self->text, limit, separator);
  self->separator = separator;
  self->formations_row = 0;

  while (self->formations_row < muster_sheet_count_rows (self) &&
         !muster_formation_table_is_header (self, self->formations_row))
    self->formations_row++;
}

static char
find_separator (MusterSheet *self)
{
  char best = *MUSTER_SHEET_SEPARATORS;
  guint best_score = 0;

  for (const char *separator = MUSTER_SHEET_SEPARATORS; *separator != '\0'; separator++)
    {
      guint score;

      parse (self, *separator, SAMPLE_SIZE);
      score = find_header (self) * (MUSTER_SHEET_MAX_COLUMNS + 1) + self->table->n_columns;
      if (score > best_score)
        {
          best_score = score;
          best = *separator;
        }
    }

  return best;
}

/* Two stray quotation marks can make one cell of all the rows between them. */
static gboolean
holds_rows (MusterSheet *self, const Header *header, const char *cell)
{
  int level = find_level_column (header);
  guint width = muster_table_measure_row (self->table, header->row);

  for (const char *line = strchr (cell, '\n'); line != NULL && level >= 0;
       line = strchr (line + 1, '\n'))
    {
      g_autofree char *text = g_strndup (line + 1, strcspn (line + 1, "\n"));
      g_auto (GStrv) cells = g_strsplit (text, (char[]) { self->separator, '\0' }, (int) width + 1);

      if (g_strv_length (cells) > (guint) MAX (level, 1) && g_strv_length (cells) <= width &&
          muster_level_parse (cells[level], &(double) { 0 }, NULL) && *cells[level] != ' ')
        return TRUE;
    }

  return FALSE;
}

static void
warn_of_losses (MusterSheet *self, const Header *header, guint row, MusterStatblock *statblock)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint column = 0; column < muster_table_measure_row (self->table, row); column++)
    {
      const char *title = muster_sheet_get_cell (self, header->row, column);
      const char *cell = muster_sheet_get_cell (self, row, column);

      if (header->meanings[column] == MUSTER_COLUMN_IGNORED && !muster_phrase_is_blank (cell) &&
          !muster_column_is_trivia (title))
        muster_string_add (titles, ", ", title);

      if (self->title == NULL && holds_rows (self, header, cell))
        muster_reader_warn (
            statblock, _ ("A quotation mark in row %u seems to have swallowed the rows after it"),
            row + 1);
    }

  if (titles->len > 0)
    /* Translators: %s is a list of a spreadsheet’s headers */
    muster_reader_warn (statblock, _ ("These columns were not read: %s"), titles->str);
}

static void
muster_sheet_finalize (GObject *object)
{
  MusterSheet *self = MUSTER_SHEET (object);

  g_free (self->name);
  g_free (self->title);
  g_free (self->text);
  muster_table_free (self->table);
  g_array_unref (self->headers);

  G_OBJECT_CLASS (muster_sheet_parent_class)->finalize (object);
}

static void
muster_sheet_class_init (MusterSheetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_sheet_finalize;
}

static void
muster_sheet_init (MusterSheet *self)
{
  self->headers = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Header)), 1);
}

MusterSheet *
muster_sheet_new (const char *name, const char *text)
{
  return muster_sheet_new_for_workbook (name, NULL, text);
}

MusterSheet *
muster_sheet_new_for_workbook (const char *name, const char *title, const char *csv)
{
  MusterSheet *self;

  g_return_val_if_fail (name != NULL && csv != NULL, NULL);

  self = g_object_new (MUSTER_TYPE_SHEET, NULL);
  self->name = g_strdup (name);
  self->title = g_strdup (title);
  self->text = g_strdup (csv);
  muster_sheet_set_separator (self, title != NULL ? ',' : find_separator (self));

  return self;
}

const char *
muster_sheet_get_name (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), NULL);

  return self->name;
}

const char *
muster_sheet_get_title (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), NULL);

  return self->title;
}

char *
muster_sheet_describe (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), NULL);

  return self->title != NULL ? g_strdup_printf ("%s (%s)", self->name, self->title)
                             : g_strdup (self->name);
}

gssize
muster_sheet_measure (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), (gssize) { 0 });

  return (gssize) strlen (self->text);
}

char
muster_sheet_get_separator (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), (char) { 0 });

  return self->separator;
}

void
muster_sheet_set_separator (MusterSheet *self, char separator)
{
  g_return_if_fail (separator == '\t' || g_ascii_ispunct (separator));

  parse (self, separator, G_MAXSSIZE);
  find_header (self);
  survey (self);
}

int
muster_sheet_get_header_row (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), 0);

  return get_header (self, 0)->row;
}

void
muster_sheet_set_header_row (MusterSheet *self, int row)
{
  g_return_if_fail (MUSTER_IS_SHEET (self));

  read_header (self, MAX (row, -1), get_header (self, 0));
  survey (self);
}

guint
muster_sheet_count_rows (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), 0);

  return muster_table_count_rows (self->table);
}

guint
muster_sheet_count_columns (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), 0);

  return self->table->n_columns;
}

const char *
muster_sheet_get_cell (MusterSheet *self, guint row, guint column)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), NULL);

  return muster_table_get_cell (self->table, row, column);
}

GStrv
muster_sheet_list_meanings (void)
{
  GStrv names = g_new0 (char *, MUSTER_N_COLUMNS + 1);

  for (guint i = 0; i < MUSTER_N_COLUMNS; i++)
    names[i] = g_strdup (_ (muster_columns[i].title));

  return names;
}

guint
muster_sheet_get_meaning (MusterSheet *self, guint column)
{
  g_return_val_if_fail (column < self->table->n_columns, MUSTER_COLUMN_IGNORED);

  return get_header (self, 0)->meanings[column];
}

void
muster_sheet_set_meaning (MusterSheet *self, guint column, guint meaning)
{
  Header *header = get_header (self, 0);

  g_return_if_fail (column < self->table->n_columns && meaning < MUSTER_N_COLUMNS);

  if (find_column (header, meaning) >= 0)
    header->meanings[find_column (header, meaning)] = MUSTER_COLUMN_IGNORED;
  header->meanings[column] = meaning;
  survey (self);
}

gboolean
muster_sheet_has_header (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), FALSE);

  return is_complete (get_header (self, 0));
}

gboolean
muster_sheet_check (MusterSheet *self, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), FALSE);

  gboolean has_levels = find_level_column (get_header (self, 0)) >= 0;

  if (find_column (get_header (self, 0), MUSTER_COLUMN_NAME) < 0)
    return muster_fail (
        error, MUSTER_ERROR_INVALID, "%s",
        has_levels || self->title != NULL
            ? _ ("It has no Name column")
            : _ ("It is neither a statblock nor a table with a Name column and a Level or CR column"));

  if (!has_levels)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("It has no Level column (for Pathfinder) or CR column (for 5e)"));

  if (self->table->fault != NULL)
    g_propagate_error (error, g_error_copy (self->table->fault));

  return self->table->fault == NULL;
}

guint
muster_sheet_get_formations_row (MusterSheet *self)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), 0);

  return self->formations_row;
}

gboolean
muster_sheet_is_creature_row (MusterSheet *self, guint row)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), FALSE);

  const Header *header = find_header_above (self, row);
  const char *level = muster_sheet_get_cell (self, row, find_level_column (header));

  if (row >= self->formations_row)
    return FALSE;

  /* Sorting a sheet can leave its header among the creatures. */
  if ((int) row < header->row)
    return *muster_sheet_get_cell (self, row, find_column (header, MUSTER_COLUMN_NAME)) != '\0' &&
           muster_level_parse (level, &(double) { 0 }, NULL);

  return !repeats (self, row, header->row);
}

MusterStatblock *
muster_sheet_read_row (MusterSheet *self, guint row, MusterTroop **troop, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_SHEET (self), NULL);

  const Header *header = find_header_above (self, row);
  const char *cells[MUSTER_N_COLUMNS] = { NULL };
  guint width = muster_table_measure_row (self->table, header->row);
  MusterStatblock *statblock;

  if ((int) row < header->row)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("It is above the header"));
      return NULL;
    }

  /* A stray separator shifts the figures after it, and the last out from under the header. */
  if (header->row >= 0 && self->title == NULL &&
      muster_table_measure_row (self->table, row) > width &&
      header->meanings[width] == MUSTER_COLUMN_IGNORED &&
      !isnan (muster_phrase_parse_figure (muster_sheet_get_cell (self, row, width))))
    {
      g_set_error_literal (
          error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
          _ ("It has more cells than the header. Put quotation marks around any cell that has the separator in it."));
      return NULL;
    }

  for (guint column = 0; column < self->table->n_columns; column++)
    cells[header->meanings[column]] = muster_sheet_get_cell (self, row, column);

  statblock = muster_sheet_row_read (cells, header->has_modifiers, troop, error);
  if (statblock != NULL && cells[MUSTER_COLUMN_KEY] == NULL)
    warn_of_losses (self, header, row, statblock);

  return statblock;
}
