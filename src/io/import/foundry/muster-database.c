/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An actor is under the key "!actors!ID", and lists only the IDs of its items and effects. Each of
 * those has a key of its own, such as "!actors.items!ID.ID". */

#include "config.h"

#include "io/import/foundry/muster-database.h"

#include <glib/gi18n.h>
#include <leveldb/c.h>

#include "io/import/base/muster-node.h"
#include "io/import/base/muster-scratch.h"
#include "io/import/foundry/muster-database-table.h"
#include "rules/muster-error.h"

#define ACTORS "!actors!"
#define ADVENTURES "!adventures!"
#define ID_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-"
#define MAX_FILES 4096
#define N_TRIES 3

static const char *const collections[] = { "items", "effects", "items.effects" };

struct _MusterDatabase
{
  MusterScratch *scratch;
  leveldb_t *db;
  leveldb_iterator_t *records;
  leveldb_iterator_t *parts[G_N_ELEMENTS (collections)];
  guint n_records;
};

static gboolean
refuse_damaged (GError **error)
{
  return muster_fail (
      error, MUSTER_ERROR_INVALID,
      _ ("The pack is damaged, or some of its files are missing. Open it in Foundry, or download it again."));
}

static gboolean
refuse_size (goffset limit, GError **error)
{
  g_autofree char *size = g_format_size (limit);

  /* Translators: %s is a size, such as “32.0 MB” */
  return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                      _ ("The pack, or a part of it, is larger than %s"), size);
}

static gboolean
is_table (const char *name)
{
  return g_str_has_suffix (name, ".ldb") || g_str_has_suffix (name, ".sst");
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name ((GFileInfo *) a), g_file_info_get_name ((GFileInfo *) b));
}

static GPtrArray *
list_files (GFile *folder)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) enumerator = g_file_enumerate_children (
      folder, "standard::name,standard::type,standard::size", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info;

  while (enumerator != NULL && g_file_enumerator_iterate (enumerator, &info, NULL, NULL, NULL) &&
         info != NULL && files->len < MAX_FILES)
    {
      const char *name = g_file_info_get_name (info);

      if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
          (is_table (name) || g_str_has_suffix (name, ".log") || g_str_equal (name, "CURRENT") ||
           g_str_has_prefix (name, "MANIFEST-")))
        g_ptr_array_add (files, g_object_ref (info));
    }

  g_ptr_array_sort_values (files, compare_names);

  return files;
}

/* Foundry may add to its log during a copy, which is harmless. Any other change is not. */
static gboolean
are_same (GPtrArray *before, GPtrArray *after)
{
  for (guint i = 0; i < before->len && before->len == after->len; i++)
    if (compare_names (before->pdata[i], after->pdata[i]) != 0 ||
        (g_file_info_get_size (before->pdata[i]) != g_file_info_get_size (after->pdata[i]) &&
         !g_str_has_suffix (g_file_info_get_name (after->pdata[i]), ".log")))
      return FALSE;

  return before->len == after->len;
}

static gboolean
check_table (const char *bytes, gsize size, gint64 *n_unpacked, GError **error)
{
  gsize largest;
  gint64 total = muster_database_table_measure (bytes, size, &largest);

  if (total < 0)
    return refuse_damaged (error);
  if (largest > MUSTER_DATABASE_MAX_RECORD_SIZE)
    return refuse_size (MUSTER_DATABASE_MAX_RECORD_SIZE, error);

  *n_unpacked += total;

  return *n_unpacked <= MUSTER_DATABASE_MAX_UNPACKED ||
         refuse_size (MUSTER_DATABASE_MAX_UNPACKED, error);
}

static gboolean
copy_files (GFile *folder,
            GFile *scratch,
            GPtrArray *files,
            GCancellable *cancellable,
            GError **error)
{
  gint64 n_unpacked = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const char *name = g_file_info_get_name (files->pdata[i]);
      g_autoptr (GFile) original = g_file_get_child (folder, name);
      g_autoptr (GFile) copy = g_file_get_child (scratch, name);
      g_autofree char *bytes = NULL;
      gsize size;

      if (g_file_info_get_size (files->pdata[i]) > MUSTER_DATABASE_MAX_FILE_SIZE)
        return refuse_size (MUSTER_DATABASE_MAX_FILE_SIZE, error);

      if (!g_file_load_contents (original, cancellable, &bytes, &size, NULL, error) ||
          (is_table (name) && !check_table (bytes, size, &n_unpacked, error)) ||
          !g_file_set_contents_full (g_file_peek_path (copy), bytes, (gssize) size,
                                     G_FILE_SET_CONTENTS_NONE, 0600, error))
        return FALSE;
    }

  return TRUE;
}

static MusterScratch *
copy_folder (GFile *folder, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < N_TRIES; i++)
    {
      g_autoptr (MusterScratch) scratch = muster_scratch_new (error);
      g_autoptr (GPtrArray) before = list_files (folder);
      g_autoptr (GPtrArray) after = NULL;
      g_autoptr (GError) fault = NULL;

      if (scratch == NULL)
        return NULL;

      copy_files (folder, scratch->folder, before, cancellable, &fault);

      after = list_files (folder);
      if (!are_same (before, after))
        continue;

      if (fault == NULL)
        return g_steal_pointer (&scratch);

      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                       _ ("Foundry is busy changing the pack. Try again in a moment."));

  return NULL;
}

static gboolean
open_copy (MusterDatabase *self)
{
  leveldb_options_t *options = leveldb_options_create ();
  leveldb_readoptions_t *reading = leveldb_readoptions_create ();
  char *fault = NULL;

  /* Otherwise LevelDB passes over what is damaged, in silence. */
  leveldb_options_set_paranoid_checks (options, TRUE);
  leveldb_readoptions_set_verify_checksums (reading, TRUE);
  leveldb_options_set_compression (options, leveldb_no_compression);
  leveldb_options_set_write_buffer_size (options, MUSTER_DATABASE_MAX_FILE_SIZE);

  self->db = leveldb_open (options, g_file_peek_path (self->scratch->folder), &fault);
  if (self->db != NULL)
    {
      self->records = leveldb_create_iterator (self->db, reading);
      for (guint i = 0; i < G_N_ELEMENTS (collections); i++)
        self->parts[i] = leveldb_create_iterator (self->db, reading);
    }

  leveldb_free (fault);
  leveldb_readoptions_destroy (reading);
  leveldb_options_destroy (options);

  return self->db != NULL;
}

static gboolean
check_iterator (leveldb_iterator_t *iterator, GError **error)
{
  char *fault = NULL;
  gboolean is_sound;

  leveldb_iter_get_error (iterator, &fault);
  is_sound = fault == NULL;
  leveldb_free (fault);

  return is_sound || refuse_damaged (error);
}

/* Returns: (transfer full) (nullable): what follows @prefix in the key, if that is how it begins */
static char *
dup_id (leveldb_iterator_t *iterator, const char *prefix)
{
  gsize size = 0, length = strlen (prefix);
  const char *key = leveldb_iter_valid (iterator) ? leveldb_iter_key (iterator, &size) : "";

  if (size < length || memcmp (key, prefix, length) != 0)
    return NULL;

  return g_strcanon (g_strndup (key + length, size - length), ID_CHARACTERS, '_');
}

/* Moves on to the adventures after the last actor. Returns the prefix of the record's key. */
static const char *
settle (MusterDatabase *self)
{
  g_autofree char *actor = dup_id (self->records, ACTORS);
  g_autofree char *adventure = dup_id (self->records, ADVENTURES);
  const char *key;
  gsize size;

  if (actor != NULL || adventure != NULL)
    return actor != NULL ? ACTORS : ADVENTURES;

  if (!leveldb_iter_valid (self->records))
    return NULL;

  key = leveldb_iter_key (self->records, &size);
  if (memcmp (key, ADVENTURES, MIN (size, strlen (ADVENTURES))) > 0)
    return NULL;

  leveldb_iter_seek (self->records, ADVENTURES, strlen (ADVENTURES));
  adventure = dup_id (self->records, ADVENTURES);

  return adventure != NULL ? ADVENTURES : NULL;
}

static gboolean
append_value (GString *json, const char *key, leveldb_iterator_t *iterator, GError **error)
{
  gsize size;
  const char *value = leveldb_iter_value (iterator, &size);

  if (json->len + size > MUSTER_DATABASE_MAX_RECORD_SIZE)
    return refuse_size (MUSTER_DATABASE_MAX_RECORD_SIZE, error);

  g_string_append (json, json->len == 0 ? "{\"" : ",\"");
  g_string_append (json, key);
  g_string_append (json, "\":");
  g_string_append_len (json, value, (gssize) size);

  return TRUE;
}

static gboolean
append_parts (MusterDatabase *self,
              GString *json,
              const char *actor,
              guint collection,
              GError **error)
{
  g_autofree char *prefix =
      g_strconcat ("!actors.", collections[collection], "!", actor, ".", NULL);
  leveldb_iterator_t *iterator = self->parts[collection];

  for (leveldb_iter_seek (iterator, prefix, strlen (prefix));; leveldb_iter_next (iterator))
    {
      g_autofree char *id = dup_id (iterator, prefix);
      g_autofree char *key = g_strconcat (collections[collection], "!", id, NULL);

      if (id == NULL)
        return check_iterator (iterator, error);
      if (!append_value (json, key, iterator, error))
        return FALSE;
    }
}

/* Puts its parts in the place of the IDs under @list. An ID that leads nowhere stays as it is. */
static void
fill_in (JsonNode *owner, const char *list, const char *prefix, JsonObject *parts)
{
  muster_node_foreach (entry, owner, list)
    {
      const char *id = muster_node_get_text (entry.node, "");
      g_autofree char *key = g_strconcat (prefix, id, NULL);
      g_autofree char *inner = g_strconcat ("items.effects!", id, ".", NULL);
      JsonNode *part = json_object_get_member (parts, key);

      if (*id == '\0' || part == NULL || !JSON_NODE_HOLDS_OBJECT (part))
        continue;

      if (g_str_equal (list, "items"))
        fill_in (part, "effects", inner, parts);
      json_node_init_object (entry.node, json_node_get_object (part));
    }
}

goffset
muster_database_measure (GFile *folder)
{
  g_autoptr (GPtrArray) files = list_files (folder);
  goffset size = 0;

  for (guint i = 0; i < files->len; i++)
    size += MIN (g_file_info_get_size (files->pdata[i]), MUSTER_DATABASE_MAX_SIZE + 1);

  return size;
}

MusterDatabase *
muster_database_open (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (MusterDatabase) self = g_new0 (MusterDatabase, 1);

  g_return_val_if_fail (G_IS_FILE (folder), NULL);

  if (muster_database_measure (folder) > MUSTER_DATABASE_MAX_SIZE)
    {
      refuse_size (MUSTER_DATABASE_MAX_SIZE, error);
      return NULL;
    }

  self->scratch = copy_folder (folder, cancellable, error);
  if (self->scratch == NULL || (!open_copy (self) && !refuse_damaged (error)))
    return NULL;

  for (leveldb_iter_seek (self->records, ACTORS, strlen (ACTORS)); settle (self) != NULL;
       leveldb_iter_next (self->records))
    self->n_records++;

  if (!check_iterator (self->records, error))
    return NULL;

  leveldb_iter_seek (self->records, ACTORS, strlen (ACTORS));

  return g_steal_pointer (&self);
}

void
muster_database_free (MusterDatabase *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < G_N_ELEMENTS (collections); i++)
    g_clear_pointer (&self->parts[i], leveldb_iter_destroy);
  g_clear_pointer (&self->records, leveldb_iter_destroy);
  g_clear_pointer (&self->db, leveldb_close);
  g_clear_pointer (&self->scratch, muster_scratch_free);
  g_free (self);
}

guint
muster_database_count (MusterDatabase *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_records;
}

char *
muster_database_next (MusterDatabase *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  const char *prefix = settle (self);
  g_autofree char *actor = dup_id (self->records, ACTORS);
  g_autoptr (GString) json = g_string_new (NULL);

  if (!check_iterator (self->records, error) || prefix == NULL ||
      !append_value (json, actor != NULL ? "actor" : "adventure", self->records, error))
    return NULL;

  for (guint i = 0; actor != NULL && i < G_N_ELEMENTS (collections); i++)
    if (!append_parts (self, json, actor, i, error))
      return NULL;

  leveldb_iter_next (self->records);

  return g_string_free_and_steal (g_string_append_c (g_steal_pointer (&json), '}'));
}

JsonNode *
muster_database_assemble (JsonNode *parts)
{
  g_autoptr (JsonArray) actors = json_array_new ();
  JsonNode *actor = muster_node_find (parts, "actor");

  if (actor != NULL)
    {
      fill_in (actor, "items", "items!", json_node_get_object (parts));
      fill_in (actor, "effects", "effects!", json_node_get_object (parts));
      json_array_add_element (actors, json_node_copy (actor));
    }

  /* An adventure's actors have a UUID only in a world that it is imported into. */
  muster_node_foreach (each, parts, "adventure.actors")
    {
      g_autofree char *uuid = g_strconcat ("Actor.", muster_node_get_text (each.node, "_id"), NULL);

      if (JSON_NODE_HOLDS_OBJECT (each.node))
        json_object_set_string_member (json_node_get_object (each.node), "uuid", uuid);
      json_array_add_element (actors, json_node_copy (each.node));
    }

  return json_node_init_array (json_node_alloc (), actors);
}
