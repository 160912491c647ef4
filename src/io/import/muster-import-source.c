/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/muster-import-source.h"

#include <glib/gi18n.h>

#include "io/import/muster-import-json.h"
#include "io/import/muster-import.h"
#include "rules/muster-error.h"

#define ATTRIBUTES "standard::name,standard::type,standard::size,id::file"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  GPtrArray *sources;
  GHashTable *folders_seen;
  GCancellable *cancellable;
} Walk;

static gboolean visit (Walk *walk, GFile *file, GFileInfo *info, gboolean is_found, GError **error);

static MusterImportSource *
add_file (GPtrArray *sources, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  MusterImportSource *source = muster_import_source_add (sources, name);

  source->file = g_object_ref (file);

  return source;
}

static gboolean
check_size (goffset size, GError **error)
{
  g_autofree char *limit = NULL;

  if (size <= MUSTER_IMPORT_MAX_FILE_SIZE)
    return TRUE;

  limit = g_format_size (MUSTER_IMPORT_MAX_FILE_SIZE);

  /* Translators: %s is a size, such as “128.0 MB” */
  return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("It is larger than %s"), limit);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name ((GFileInfo *) a), g_file_info_get_name ((GFileInfo *) b));
}

static GPtrArray *
list_folder (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) enumerator =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, error);
  GFileInfo *info;

  while (enumerator != NULL &&
         g_file_enumerator_iterate (enumerator, &info, NULL, cancellable, error))
    {
      if (info == NULL || children->len > MUSTER_IMPORT_MAX_FILES)
        {
          g_ptr_array_sort_values (children, compare_names);
          return g_steal_pointer (&children);
        }

      if (g_str_has_prefix (g_file_info_get_name (info), "MANIFEST-"))
        {
          g_set_error_literal (
              error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
              _ ("It is a pack in the LevelDB format of Foundry 11 and later, which Muster cannot read. Run Muster’s export macro in Foundry, and import the file that it saves."));
          break;
        }

      if (*g_file_info_get_name (info) != '.')
        g_ptr_array_add (children, g_object_ref (info));
    }

  return NULL;
}

static gboolean
visit_folder (Walk *walk, GFile *folder, gboolean is_found, GError **error)
{
  GError *fault = NULL;
  g_autoptr (GPtrArray) children = list_folder (folder, walk->cancellable, &fault);

  if (children != NULL && children->len == 0 && !is_found)
    g_set_error_literal (&fault, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("The folder is empty"));

  if (fault != NULL)
    add_file (walk->sources, folder)->fault = fault;

  for (guint i = 0; children != NULL && i < children->len; i++)
    {
      g_autoptr (GFile) child =
          g_file_get_child (folder, g_file_info_get_name (children->pdata[i]));

      if (!visit (walk, child, children->pdata[i], TRUE, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
visit (Walk *walk, GFile *file, GFileInfo *info, gboolean is_found, GError **error)
{
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);
  MusterImportSource *source;

  if (g_cancellable_set_error_if_cancelled (walk->cancellable, error))
    return FALSE;

  if (walk->sources->len >= MUSTER_IMPORT_MAX_FILES)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                        _ ("Muster imports at most %d files at once. Choose a smaller folder."),
                        MUSTER_IMPORT_MAX_FILES);

  /* A link may lead back to a folder above. */
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    return (id != NULL && !g_hash_table_add (walk->folders_seen, g_strdup (id))) ||
           visit_folder (walk, file, is_found, error);

  source = add_file (walk->sources, file);
  source->is_found = is_found;

  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    g_set_error_literal (&source->fault, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("It is not an ordinary file"));
  else
    check_size (g_file_info_get_size (info), &source->fault);

  return TRUE;
}

static void
read_sheet (MusterImportReport *report, MusterSheet *sheet, GCancellable *cancellable)
{
  const char *file = muster_sheet_get_name (sheet);

  for (guint row = 0; row < muster_sheet_count_rows (sheet); row++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *place = NULL;
      MusterStatblock *statblock;
      MusterTroop *troop;

      if (!muster_sheet_is_creature_row (sheet, row) || g_cancellable_is_cancelled (cancellable))
        continue;

      statblock = muster_sheet_read_row (sheet, row, &troop, &error);
      if (statblock != NULL)
        {
          muster_import_report_add (report, file, statblock, troop);
          continue;
        }

      place = g_strdup_printf (_ ("Row %u"), row + 1);
      muster_import_report_skip (report, file, place, error->message);
    }

  if (report->creatures->len + report->skipped->len == 0)
    muster_import_report_skip (report, file, "", _ ("It has a header but no rows"));
}

/* A table may begin with a bracket too, as in "[Draft] Levies". */
static gboolean
is_json (const char *text)
{
  char second = text[1 + strspn (text + 1, " \t\r\n")];

  return *text == '{' || (*text == '[' && !g_ascii_isalpha (second));
}

static gboolean
load_text (MusterImportSource *self, GCancellable *cancellable, GError **error)
{
  gsize size;

  if (self->file == NULL)
    return check_size ((goffset) strlen (self->text), error);

  if (!g_file_load_contents (self->file, cancellable, &self->text, &size, NULL, error))
    return FALSE;

  return g_utf8_validate_len (self->text, size, NULL) ||
         muster_fail (error, MUSTER_ERROR_INVALID,
                      _ ("It is not UTF-8 text. If it is a spreadsheet, save it as “CSV UTF-8”."));
}

static gboolean
read_source (MusterImportSource *self,
             MusterImportReport *report,
             gboolean hold_sheets,
             GCancellable *cancellable,
             GError **error)
{
  if (self->sheet == NULL)
    {
      const char *text, *start;

      if (!load_text (self, cancellable, error))
        return FALSE;

      text = self->text + (g_str_has_prefix (self->text, BYTE_ORDER_MARK) ? 3 : 0);
      start = text + strspn (text, " \t\r\n");

      if (*start == '\0')
        return muster_fail (error, MUSTER_ERROR_INVALID, _ ("The file is empty"));

      if (is_json (start))
        return muster_import_json (report, self->name, text, cancellable, error);

      self->sheet = muster_sheet_new (self->name, text);

      /* A folder's stray notes are no reason to ask the GM anything. */
      if (hold_sheets && (!self->is_found || muster_sheet_check (self->sheet, NULL)))
        {
          g_ptr_array_add (report->sheets, g_object_ref (self->sheet));
          return TRUE;
        }
    }

  if (!muster_sheet_check (self->sheet, error))
    return FALSE;

  read_sheet (report, self->sheet, cancellable);

  return TRUE;
}

MusterImportSource *
muster_import_source_add (GPtrArray *sources, const char *name)
{
  MusterImportSource *self = g_new0 (MusterImportSource, 1);

  self->name = g_strdup (name);
  g_ptr_array_add (sources, self);

  return self;
}

void
muster_import_source_free (MusterImportSource *self)
{
  g_free (self->name);
  g_clear_object (&self->file);
  g_free (self->text);
  g_clear_object (&self->sheet);
  g_clear_error (&self->fault);
  g_free (self);
}

gboolean
muster_import_source_add_file (GPtrArray *sources,
                               GFile *file,
                               GCancellable *cancellable,
                               GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = { sources, seen, cancellable };
  GError *fault = NULL;
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, &fault);

  if (info == NULL)
    add_file (sources, file)->fault = fault;

  return info == NULL || visit (&walk, file, info, FALSE, error);
}

MusterImportReport *
muster_import_source_read (MusterImportSource *self,
                           gboolean hold_sheets,
                           GCancellable *cancellable)
{
  MusterImportReport *report = muster_import_report_new ();

  if (self->fault != NULL || !read_source (self, report, hold_sheets, cancellable, &self->fault))
    muster_import_report_skip (report, self->name, "", self->fault->message);

  g_clear_pointer (&self->text, g_free);
  g_clear_object (&self->sheet);

  return report;
}
