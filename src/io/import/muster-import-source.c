/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells by its content what kind of text a source is, and has it read. */

#include "config.h"

#include "io/import/muster-import-source.h"

#include <glib/gi18n.h>

#include "io/import/base/muster-reader.h"
#include "io/import/muster-import-json.h"
#include "io/import/muster-import-record.h"
#include "io/import/muster-import.h"
#include "io/import/sheet/muster-formation-table.h"
#include "io/import/text/muster-text.h"
#include "rules/muster-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define SPACES " \t\r\n"
#define SAMPLE_SIZE (64 * 1024)

typedef enum
{
  KIND_JSON,
  KIND_YAML,
  KIND_SHEET,
  /* Statblocks in words, or else a sheet whose header is not known. */
  KIND_OTHER,
} Kind;

static const char *const unread_formats[][2] = {
  { "%PDF", "PDF" },
  { "\xd0\xcf\x11\xe0", "Microsoft Office 97" },
  { "{\\rtf", "RTF" },
  { "<?xml", "XML" },
  { "<compendium", "Fight Club" },
};

static gboolean
has_line (const char *text, const char *start)
{
  for (const char *p = strstr (text, start); p != NULL; p = strstr (p + 1, start))
    if (p == text || p[-1] == '\n')
      return TRUE;

  return FALSE;
}

/* A table may begin with a bracket too, as in "[Draft] Levies", and Homebrewery with two braces. */
static gboolean
is_json (const char *text)
{
  const char *start = text + strspn (text, SPACES);
  const char *second = start + (*start != '\0');

  second += strspn (second, SPACES);
  if (*start == '{')
    return *second != '{';

  return *start == '[' && !g_ascii_isalpha (second[*second == '[']) && *second != '!';
}

/* Front matter is YAML too, but a note's text follows it. */
static gboolean
is_yaml (const char *text)
{
  static const char *const keys[] = { "system:", "data:", "_id:", "_key:", "stats:", "layout:" };

  for (guint i = 0; i < G_N_ELEMENTS (keys) && has_line (text, "name:"); i++)
    if (has_line (text, keys[i]))
      return !has_line (text, "```") && !has_line (text, "statblock:") &&
             (has_line (text, "_id:") || !has_line (text + 1, "---"));

  return FALSE;
}

static Kind
identify (const char *text)
{
  g_autofree char *sample = NULL;
  g_autoptr (MusterSheet) sheet = NULL;

  if (is_json (text))
    return KIND_JSON;
  if (is_yaml (text))
    return KIND_YAML;

  sample = g_utf8_make_valid (text, (gssize) strnlen (text, SAMPLE_SIZE));
  sheet = muster_sheet_new ("", sample);

  /* A chapter in Markdown may open with a table of the creatures in it. */
  return muster_sheet_has_header (sheet) && muster_sheet_get_separator (sheet) != '|' ? KIND_SHEET
                                                                                      : KIND_OTHER;
}

static const char *
skip_mark (const char *text)
{
  return text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0);
}

static void
skip_row (MusterImportReport *report, const char *file, guint row, const GError *error)
{
  g_autofree char *place = g_strdup_printf (_ ("Row %u"), row + 1);

  muster_import_report_skip (report, file, place, error->message);
}

static void
read_formations (MusterSheet *sheet, MusterImportReport *report, const char *file)
{
  g_autoptr (GHashTable) numbered = g_hash_table_new (g_str_hash, g_str_equal);
  guint header = muster_sheet_get_formations_row (sheet);

  for (guint row = header + 1; row < muster_sheet_count_rows (sheet); row++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MusterFormation) formation =
          muster_formation_table_read_row (sheet, header, row, numbered, &error);

      if (error != NULL)
        skip_row (report, file, row, error);
      else if (formation != NULL && muster_object_get_list (formation) == NULL)
        g_ptr_array_add (report->formations, g_steal_pointer (&formation));
    }
}

static void
read_rows (MusterImportSource *self, MusterImportReport *report, const char *file)
{
  guint n_rows = muster_sheet_count_rows (self->sheet);

  for (guint row = 0; row < n_rows && muster_import_source_advance (self, (double) row / n_rows);
       row++)
    {
      g_autoptr (GError) error = NULL;
      MusterStatblock *statblock;
      MusterTroop *troop;

      if (!muster_sheet_is_creature_row (self->sheet, row))
        continue;

      statblock = muster_sheet_read_row (self->sheet, row, &troop, &error);
      if (statblock != NULL)
        muster_import_report_add (report, file, statblock, troop);
      else
        skip_row (report, file, row, error);
    }

  read_formations (self->sheet, report, file);

  if (report->creatures->len + report->formations->len + report->skipped->len == 0)
    muster_import_report_skip (report, file, "", _ ("It has a header but no rows"));
}

static gboolean
read_sheet (MusterImportSource *self, MusterImportReport *report, GError **error)
{
  /* A folder's stray notes are no reason to ask the GM anything. */
  if (self->work->holds_sheets && (!self->is_found || muster_sheet_check (self->sheet, NULL)))
    g_ptr_array_add (report->sheets, g_object_ref (self->sheet));
  else if (muster_sheet_check (self->sheet, error))
    read_rows (self, report, self->name);
  else
    return FALSE;

  return TRUE;
}

/* A text has no IDs, and two books may each have a Goblin. A file's creature is known by the file's
 * name, and a pasted one by all that it says, so that it never takes the place of another. */
static void
set_key (MusterImportSource *self, MusterStatblock *statblock)
{
  g_autoptr (GBytes) record = g_variant_get_data_as_bytes (muster_object_get_record (statblock));
  g_autofree char *origin = self->file != NULL
                                ? g_file_get_basename (self->file)
                                : g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, record);
  g_autofree char *level = muster_level_format (statblock->level);
  g_autofree char *id = g_strconcat (origin, "\n", level, NULL);

  muster_reader_set_key (statblock, id);
}

/* Returns whether there was anything like a statblock in @text. */
static gboolean
read_words (MusterImportSource *self, MusterImportReport *report, const char *text)
{
  g_autoptr (MusterTextReading) reading =
      strlen (text) <= MUSTER_TEXT_MAX_SIZE ? muster_text_read (text) : NULL;

  for (guint i = 0; reading != NULL && i < reading->finds->len; i++)
    {
      MusterTextFind *find = &g_array_index (reading->finds, MusterTextFind, i);

      if (find->statblock == NULL)
        {
          muster_import_report_skip (report, self->name, find->name, find->fault);
          continue;
        }

      set_key (self, find->statblock);
      muster_import_report_add (report, self->name, g_object_ref (find->statblock), NULL);
    }

  return reading != NULL && reading->finds->len > 0;
}

static gboolean
load_text (MusterImportSource *self, GError **error)
{
  gsize size = self->text != NULL ? strlen (self->text) : 0;

  if (self->file != NULL &&
      !g_file_load_contents (self->file, self->work->cancellable, &self->text, &size, NULL, error))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (unread_formats); i++)
    if (g_str_has_prefix (skip_mark (self->text), unread_formats[i][0]))
      return muster_refuse_format (unread_formats[i][1], error);

  return g_utf8_validate_len (self->text, size, NULL) ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("It is not UTF-8 text. If it is a spreadsheet, save it as “CSV UTF-8”."));
}

static gboolean
read_source (MusterImportSource *self, MusterImportReport *report, GError **error)
{
  const char *text;
  Kind kind;

  if (self->records != NULL)
    return muster_import_read_database_records (self, report);
  if (self->sheet != NULL)
    return read_sheet (self, report, error);
  if (!load_text (self, error))
    return FALSE;

  text = skip_mark (self->text);
  if (text[strspn (text, SPACES)] == '\0')
    return self->uuid_prefix != NULL ||
           muster_fail (error, MUSTER_ERROR_INVALID, _ ("The file is empty"));

  kind = identify (text);
  if (kind == KIND_JSON)
    return muster_import_read_json (self, report, text, error);
  if (kind == KIND_YAML)
    return muster_import_read_yaml (self, report, text, error);
  if (kind == KIND_OTHER && read_words (self, report, text))
    return TRUE;

  self->sheet = muster_sheet_new (self->name, text);
  if (strlen (text) > MUSTER_TEXT_MAX_SIZE && !muster_sheet_has_header (self->sheet))
    return muster_import_check_size ((goffset) strlen (text), MUSTER_TEXT_MAX_SIZE, error);

  return read_sheet (self, report, error);
}

MusterImportSource *
muster_import_source_new (const char *name)
{
  MusterImportSource *self = g_new0 (MusterImportSource, 1);

  self->name = g_strdup (name);

  return self;
}

void
muster_import_source_free (MusterImportSource *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->name);
  g_clear_object (&self->file);
  g_free (self->text);
  g_clear_object (&self->sheet);
  g_clear_object (&self->database);
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_free (self->uuid_prefix);
  g_clear_error (&self->fault);
  g_free (self);
}

MusterImportReport *
muster_import_source_read (MusterImportSource *self, MusterImportWork *work)
{
  MusterImportReport *report = muster_import_report_new ();

  g_return_val_if_fail (self != NULL, NULL);

  self->work = work;
  if (self->fault != NULL || !read_source (self, report, &self->fault))
    muster_import_report_skip (report, self->name, "", self->fault->message);

  muster_import_source_advance (self, 1);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_clear_object (&self->sheet);

  return report;
}

gboolean
muster_import_source_advance (MusterImportSource *self, double fraction)
{
  g_return_val_if_fail (self != NULL, FALSE);

  gssize step = MAX ((gssize) (MIN (fraction, 1) * (double) self->size) - self->done, 0);

  self->done += step;
  g_atomic_pointer_add (&self->work->done, step);

  return !g_cancellable_is_cancelled (self->work->cancellable);
}

gboolean
muster_import_check_size (goffset size, goffset limit, GError **error)
{
  g_autofree char *words = size > limit ? g_format_size (limit) : NULL;

  /* Translators: %s is a size, such as “128.0 MB” */
  return words == NULL ||
         muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("It is larger than %s"), words);
}

/* Cells from a spreadsheet are a table whatever their header says. */
static gboolean
has_columns (const char *text)
{
  g_autoptr (MusterSheet) sheet = muster_sheet_new ("", text);
  guint last = muster_sheet_count_columns (sheet) - 1;

  return muster_sheet_count_columns (sheet) > 1 &&
         (muster_sheet_get_separator (sheet) == '\t' ||
          (*muster_sheet_get_cell (sheet, 0, last) != '\0' &&
           *muster_sheet_get_cell (sheet, 1, last) != '\0'));
}

gboolean
muster_import_is_in_words (const char *text)
{
  g_autoptr (MusterTextReading) reading = NULL;

  g_return_val_if_fail (text != NULL, FALSE);

  text = skip_mark (text);
  if (identify (text) != KIND_OTHER || strlen (text) > MUSTER_TEXT_MAX_SIZE)
    return FALSE;
  if (!has_columns (text))
    return TRUE;

  reading = muster_text_read (text);

  return reading->finds->len > 0;
}
