/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/muster-import-walk.h"

#include <glib/gi18n.h>

#include "io/import/base/muster-zip.h"
#include "io/import/foundry/muster-database.h"
#include "io/import/muster-import-record.h"
#include "io/import/muster-import.h"
#include "io/import/sheet/muster-workbook.h"
#include "rules/muster-error.h"

#define ATTRIBUTES "standard::name,standard::type,standard::size,id::file"

/* The search of one thing that the GM chose. */
typedef struct
{
  MusterImportWalk *walk;
  GFile *origin;
  const char *const *pack_ids;
  GHashTable *folders_seen;
  guint n_packs;
  /* While within one. */
  GFile *archive;
  GFile *unpacked;
} Search;

static gboolean visit (Search *self, GFile *file, GFileInfo *info, GError **error);

static char *
describe (Search *self, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (self->archive != NULL ? self->archive : file);
  g_autofree char *inner =
      self->archive != NULL ? g_file_get_relative_path (self->unpacked, file) : NULL;

  return g_build_filename (name, inner, NULL);
}

static MusterImportSource *
add_source (Search *self, GFile *file)
{
  g_autofree char *name = describe (self, file);
  MusterImportSource *source = muster_import_source_new (name);

  source->is_found = !g_file_equal (file, self->origin);
  g_ptr_array_add (self->walk->sources, source);

  return source;
}

static void
add_fault (Search *self, GFile *file, const char *message)
{
  add_source (self, file)->fault =
      g_error_new_literal (MUSTER_ERROR, MUSTER_ERROR_INVALID, message);
}

static MusterImportSource *
add_file (Search *self, GFile *file, GFileInfo *info)
{
  MusterImportSource *source = add_source (self, file);

  source->file = g_object_ref (file);
  if (info != NULL && muster_import_check_size (g_file_info_get_size (info),
                                                MUSTER_IMPORT_MAX_FILE_SIZE, &source->fault))
    source->size = g_file_info_get_size (info);

  return source;
}

/* @pack: (transfer full) */
static void
add_pack (Search *self, MusterPack *pack)
{
  g_autoptr (MusterPack) owned = pack;
  g_autoptr (GFileInfo) info = NULL;
  MusterImportSource *source;

  if (self->pack_ids != NULL && !g_strv_contains (self->pack_ids, pack->id))
    return;

  self->n_packs++;
  if (self->pack_ids == NULL && self->walk->packs != NULL)
    {
      pack->origin = g_object_ref (self->origin);
      g_ptr_array_add (self->walk->packs, g_steal_pointer (&owned));
      return;
    }

  if (muster_pack_is_database (pack->file))
    {
      source = add_source (self, pack->file);
      source->database = g_object_ref (pack->file);
      source->size = muster_database_measure (pack->file);
    }
  else
    {
      info = g_file_query_info (pack->file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
      source = add_file (self, pack->file, info);
    }

  source->uuid_prefix = g_strdup (pack->uuid_prefix);
}

/* Returns whether @folder is a world, a module or a system that has packs. */
static gboolean
add_package (Search *self, GFile *folder)
{
  g_autoptr (GPtrArray) packs = muster_pack_list_package (folder);
  gboolean has_packs = packs->len > 0;

  while (packs->len > 0)
    add_pack (self, g_ptr_array_steal_index (packs, 0));

  return has_packs;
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

      if (*g_file_info_get_name (info) != '.')
        g_ptr_array_add (children, g_object_ref (info));
    }

  return NULL;
}

static gboolean
has_child (GFile *folder, const char *path)
{
  g_autoptr (GFile) child = g_file_resolve_relative_path (folder, path);

  return g_file_query_exists (child, NULL);
}

/* Foundry's data folder is mostly pictures and code, so only its packages' packs are taken. */
static gboolean
add_data_folder (Search *self, GFile *folder)
{
  static const char *const shelves[] = { "worlds", "modules", "systems" };
  g_autoptr (GFile) data =
      has_child (folder, "Data/worlds") ? g_file_get_child (folder, "Data") : g_object_ref (folder);

  if (!has_child (data, "worlds") || (!has_child (data, "modules") && !has_child (data, "systems")))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (shelves); i++)
    {
      g_autoptr (GFile) shelf = g_file_get_child (data, shelves[i]);
      g_autoptr (GPtrArray) children = list_folder (shelf, self->walk->cancellable, NULL);

      for (guint j = 0; children != NULL && j < children->len; j++)
        {
          g_autoptr (GFile) package =
              g_file_get_child (shelf, g_file_info_get_name (children->pdata[j]));

          add_package (self, package);
        }
    }

  if (self->n_packs == 0 && self->pack_ids == NULL)
    add_fault (self, folder, _ ("It is Foundry’s data folder, but nothing in it has actors"));

  return TRUE;
}

static gboolean
visit_folder (Search *self, GFile *folder, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GPtrArray) children = NULL;

  if (muster_pack_is_database (folder))
    {
      add_pack (self, muster_pack_new_for_database (folder));
      return TRUE;
    }

  if (add_package (self, folder) || add_data_folder (self, folder))
    return TRUE;

  children = list_folder (folder, self->walk->cancellable, &fault);
  if (children == NULL)
    add_fault (self, folder, fault->message);
  else if (children->len == 0 && (g_file_equal (folder, self->origin) || folder == self->unpacked))
    add_fault (self, folder, _ ("There is nothing in it to read"));

  for (guint i = 0; children != NULL && i < children->len; i++)
    {
      g_autoptr (GFile) child =
          g_file_get_child (folder, g_file_info_get_name (children->pdata[i]));

      if (!visit (self, child, children->pdata[i], error))
        return FALSE;
    }

  return TRUE;
}

static void
add_workbook (Search *self, GFile *file, GFile *unpacked)
{
  g_autofree char *name = describe (self, file);
  g_autoptr (GError) fault = NULL;
  g_autoptr (GPtrArray) sheets = muster_workbook_read (unpacked, name, &fault);

  if (sheets == NULL)
    add_fault (self, file, fault->message);

  for (guint i = 0; sheets != NULL && i < sheets->len; i++)
    {
      MusterImportSource *source = add_source (self, file);

      source->sheet = g_object_ref (sheets->pdata[i]);
      source->size = muster_sheet_measure (source->sheet);
      g_free (source->name);
      source->name = muster_sheet_describe (source->sheet);
    }
}

static gboolean
visit_archive (Search *self, GFile *file, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (MusterScratch) scratch = NULL;
  gboolean goes_on;

  /* An archive can be made to hold itself. */
  if (self->archive != NULL)
    {
      add_fault (self, file, _ ("It is an archive within an archive. Unpack it first."));
      return TRUE;
    }

  scratch = muster_zip_unpack (file, &self->walk->n_unpacked, self->walk->cancellable, &fault);
  if (scratch != NULL && (has_child (scratch->folder, "word/document.xml") ||
                          (has_child (scratch->folder, "content.xml") &&
                           !muster_workbook_recognize (scratch->folder))))
    muster_refuse_format (_ ("a word processor’s"), &fault);

  if (scratch == NULL || fault != NULL)
    add_fault (self, file, fault->message);
  else if (muster_workbook_recognize (scratch->folder))
    add_workbook (self, file, scratch->folder);
  else
    {
      self->archive = file;
      self->unpacked = scratch->folder;
      goes_on = visit_folder (self, scratch->folder, error);
      self->archive = self->unpacked = NULL;
      g_ptr_array_add (self->walk->scratches, g_steal_pointer (&scratch));
      return goes_on;
    }

  return TRUE;
}

static gboolean
visit (Search *self, GFile *file, GFileInfo *info, GError **error)
{
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);
  GFileType type = g_file_info_get_file_type (info);

  if (g_cancellable_set_error_if_cancelled (self->walk->cancellable, error))
    return FALSE;

  if (self->walk->sources->len >= MUSTER_IMPORT_MAX_FILES)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                        _ ("Muster imports at most %d files at once. Choose a smaller folder."),
                        MUSTER_IMPORT_MAX_FILES);

  /* A link may lead back to a folder above. */
  if (type == G_FILE_TYPE_DIRECTORY)
    return (id != NULL && !g_hash_table_add (self->folders_seen, g_strdup (id))) ||
           visit_folder (self, file, error);

  if (type == G_FILE_TYPE_REGULAR && g_file_info_get_size (info) > 0 &&
      muster_zip_recognize (file, self->walk->cancellable))
    return visit_archive (self, file, error);

  if (type == G_FILE_TYPE_REGULAR)
    add_file (self, file, info);
  else
    add_fault (self, file, _ ("It is not an ordinary file"));

  return TRUE;
}

/* What is no pack was dealt with when the packs were offered. */
static void
keep_only_packs (Search *self, guint first)
{
  GPtrArray *sources = self->walk->sources;

  for (guint i = sources->len; i-- > first;)
    if (((MusterImportSource *) sources->pdata[i])->uuid_prefix == NULL)
      g_ptr_array_remove_index (sources, i);

  if (self->n_packs < g_strv_length ((GStrv) self->pack_ids))
    add_fault (self, self->origin, _ ("Not all of the chosen packs are there any more"));
}

gboolean
muster_import_walk (MusterImportWalk *self,
                    GFile *file,
                    const char *const *pack_ids,
                    GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { self, file, pack_ids, seen };
  guint first = self->sources->len;
  g_autoptr (GError) fault = NULL;
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, self->cancellable, &fault);

  if (info == NULL)
    add_fault (&search, file, fault->message);
  else if (!visit (&search, file, info, error))
    return FALSE;
  else if (pack_ids != NULL)
    keep_only_packs (&search, first);

  return TRUE;
}
