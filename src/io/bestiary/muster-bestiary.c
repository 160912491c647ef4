/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/bestiary/muster-bestiary.h"

#include <glib/gi18n.h>

#include "io/bestiary/muster-bestiary-writer.h"

/* Under this, a statblock that is being edited has the key that its draft would be stored under. */
#define DRAFT_KEY "muster-draft-key"

struct _MusterBestiary
{
  GObject parent_instance;

  char *path;
  MusterBestiaryStore *store;
  GListStore *entries;
  GHashTable *by_key;
  GFileMonitor *monitor;
  guint n_loading;
  MusterBestiaryWriter *writer;
};

/* The entries at one moment, and the connection that can tell whether they have changed since. */
typedef struct
{
  MusterBestiaryStore *store;
  GPtrArray *entries;
} Snapshot;

enum
{
  PROP_LOADED = 1,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint write_failed_signal;

static void muster_bestiary_list_model_init (GListModelInterface *iface);
static void take_snapshot_async (GTask *load);

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterBestiary,
                               muster_bestiary,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      muster_bestiary_list_model_init))

static void
snapshot_free (Snapshot *snapshot)
{
  g_clear_pointer (&snapshot->store, muster_bestiary_store_close);
  g_clear_pointer (&snapshot->entries, g_ptr_array_unref);
  g_free (snapshot);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Snapshot, snapshot_free)

static Snapshot *
take_snapshot (const char *path, GError **error)
{
  g_autoptr (Snapshot) snapshot = g_new0 (Snapshot, 1);

  snapshot->store = muster_bestiary_store_open (path, error);
  if (snapshot->store != NULL)
    snapshot->entries = muster_bestiary_store_list (snapshot->store, error);

  return snapshot->entries != NULL ? g_steal_pointer (&snapshot) : NULL;
}

static gboolean
ensure_loaded (MusterBestiary *self, GError **error)
{
  return self->store != NULL || muster_bestiary_load (self, error);
}

static MusterStatblock *
read_key (MusterBestiary *self, const char *key, GError **error)
{
  MusterBestiaryRow *row = muster_bestiary_writer_find (self->writer, key);

  return row != NULL ? muster_bestiary_row_read (row, error)
                     : muster_bestiary_store_read (self->store, key, error);
}

static void
on_write_failed (MusterBestiary *self, const GError *error)
{
  g_signal_emit (self, write_failed_signal, 0, error);
}

static void
forget (MusterBestiary *self, const char *key)
{
  MusterBestiaryEntry *entry = muster_bestiary_lookup (self, key);
  guint position;

  if (entry != NULL && g_list_store_find (self->entries, entry, &position))
    {
      g_hash_table_remove (self->by_key, key);
      g_list_store_remove (self->entries, position);
    }
}

/* Takes the place of @old in one splice if the order allows, so that a selection stays on it. */
static gboolean
swap_in_place (MusterBestiary *self, MusterBestiaryEntry *old, MusterBestiaryEntry *entry)
{
  guint position;

  if (old == NULL || muster_bestiary_entry_compare (old, entry, NULL) != 0 ||
      !g_list_store_find (self->entries, old, &position))
    return FALSE;

  g_hash_table_replace (self->by_key, entry->key, entry);
  g_list_store_splice (self->entries, position, 1, (gpointer *) &entry, 1);

  return TRUE;
}

static MusterBestiaryEntry *
store_under (MusterBestiary *self, MusterStatblock *statblock, const char *key, GError **error)
{
  g_autoptr (MusterStatblock) copy = muster_object_copy_values (statblock);
  MusterBestiaryRow *row;

  g_object_set (copy, "key", key, NULL);
  if (!ensure_loaded (self, error))
    return NULL;

  row = muster_bestiary_row_new (copy);
  muster_bestiary_writer_queue (self->writer, copy->key, row);

  if (!swap_in_place (self, muster_bestiary_lookup (self, copy->key), row->entry))
    {
      forget (self, copy->key);
      g_hash_table_insert (self->by_key, row->entry->key, row->entry);
      g_list_store_insert_sorted (self->entries, row->entry, muster_bestiary_entry_compare, NULL);
    }

  return row->entry;
}

static int
collate (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (a, b);
}

static GStrv
list_values (GListModel *entries, gboolean of_traits)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) values = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterBestiaryEntry) entry = g_list_model_get_item (entries, i);
      char *sources[] = { entry->source, NULL };

      for (GStrv value = of_traits ? entry->traits : sources; *value != NULL; value++)
        g_hash_table_add (seen, *value);
    }

  g_hash_table_remove (seen, "");
  values = g_hash_table_get_keys_as_ptr_array (seen);
  g_ptr_array_sort_values (values, collate);
  g_ptr_array_add (values, NULL);

  return g_strdupv ((GStrv) values->pdata);
}

/* Returns @original as the campaign that holds @own would have it. */
static MusterStatblock *
follow (MusterStatblock *original, MusterStatblock *own)
{
  gboolean is_variant = own->adjustment != original->adjustment;
  MusterStatblock *fresh = muster_statblock_adjust (
      original, is_variant ? own->adjustment : MUSTER_ADJUSTMENT_NONE, NULL);

  if (is_variant)
    g_object_set (fresh, "name", own->name, NULL);
  if (own->unscaled->len > 0)
    muster_statblock_scale (fresh, own->level);

  return fresh;
}

static void
on_file_changed (MusterBestiary *self)
{
  if (self->n_loading == 0 && muster_bestiary_store_is_stale (self->store))
    muster_bestiary_load_async (self, NULL, NULL, NULL);
}

static void
watch (MusterBestiary *self)
{
  /* Every commit goes to the write-ahead log first. */
  g_autofree char *path = g_strconcat (self->path, "-wal", NULL);
  g_autoptr (GFile) log = g_file_new_for_path (path);

  self->monitor = g_file_monitor_file (log, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_changed), self,
                             G_CONNECT_SWAPPED);
}

static void
show_snapshot (MusterBestiary *self, Snapshot *snapshot)
{
  g_autoptr (GHashTable) known = g_steal_pointer (&self->by_key);
  gboolean is_first = self->store == NULL;

  g_clear_pointer (&self->store, muster_bestiary_store_close);
  self->store = g_steal_pointer (&snapshot->store);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  muster_bestiary_writer_amend (self->writer, snapshot->entries);

  for (guint i = 0; i < snapshot->entries->len; i++)
    {
      MusterBestiaryEntry **entry = (MusterBestiaryEntry **) &snapshot->entries->pdata[i];
      MusterBestiaryEntry *old = g_hash_table_lookup (known, (*entry)->key);

      if (old != NULL && g_str_equal (old->digest, (*entry)->digest))
        g_set_object (entry, old);
      g_hash_table_insert (self->by_key, (*entry)->key, *entry);
    }

  muster_list_store_assign (self->entries, snapshot->entries->pdata, snapshot->entries->len);

  if (is_first)
    {
      watch (self);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LOADED]);
    }
}

static void
take_snapshot_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  Snapshot *snapshot = take_snapshot (path, &error);

  if (snapshot != NULL)
    g_task_return_pointer (task, snapshot, (GDestroyNotify) snapshot_free);
  else
    g_task_return_error (task, error);
}

static void
on_snapshot_taken (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) load = user_data;
  MusterBestiary *self = g_task_get_source_object (load);
  GError *error = NULL;
  g_autoptr (Snapshot) snapshot = g_task_propagate_pointer (G_TASK (result), &error);

  self->n_loading--;

  if (snapshot == NULL)
    g_task_return_error (load, error);
  else if (muster_bestiary_store_is_stale (snapshot->store))
    take_snapshot_async (load);
  else
    {
      show_snapshot (self, snapshot);
      g_task_return_boolean (load, TRUE);
    }
}

static void
take_snapshot_async (GTask *load)
{
  MusterBestiary *self = g_task_get_source_object (load);
  g_autoptr (GTask) task =
      g_task_new (NULL, g_task_get_cancellable (load), on_snapshot_taken, g_object_ref (load));

  self->n_loading++;
  g_task_set_task_data (task, g_strdup (self->path), g_free);
  g_task_run_in_thread (task, take_snapshot_in_thread);
}

static GType
muster_bestiary_get_item_type (GListModel *model)
{
  return MUSTER_TYPE_BESTIARY_ENTRY;
}

static guint
muster_bestiary_get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (MUSTER_BESTIARY (model)->entries));
}

static gpointer
muster_bestiary_get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (MUSTER_BESTIARY (model)->entries), position);
}

static void
muster_bestiary_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = muster_bestiary_get_item_type;
  iface->get_n_items = muster_bestiary_get_n_items;
  iface->get_item = muster_bestiary_get_item;
}

static void
muster_bestiary_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, muster_bestiary_is_loaded (MUSTER_BESTIARY (object)));
}

static void
muster_bestiary_finalize (GObject *object)
{
  MusterBestiary *self = MUSTER_BESTIARY (object);

  /* A worker may hold the writer for a moment longer, and its journal must be settled by now. */
  muster_bestiary_writer_close_journal (self->writer);
  g_clear_object (&self->writer);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->store, muster_bestiary_store_close);
  g_hash_table_unref (self->by_key);
  g_object_unref (self->entries);
  g_free (self->path);

  G_OBJECT_CLASS (muster_bestiary_parent_class)->finalize (object);
}

static void
muster_bestiary_class_init (MusterBestiaryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = muster_bestiary_get_property;
  object_class->finalize = muster_bestiary_finalize;

  props[PROP_LOADED] =
      g_param_spec_boolean ("loaded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  write_failed_signal = g_signal_new ("write-failed", MUSTER_TYPE_BESTIARY, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
muster_bestiary_init (MusterBestiary *self)
{
  self->entries = g_list_store_new (MUSTER_TYPE_BESTIARY_ENTRY);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  g_signal_connect_swapped (self->entries, "items-changed", G_CALLBACK (g_list_model_items_changed),
                            self);
}

MusterBestiary *
muster_bestiary_new (const char *path)
{
  MusterBestiary *self = g_object_new (MUSTER_TYPE_BESTIARY, NULL);

  self->path = path != NULL
                   ? g_strdup (path)
                   : g_build_filename (g_get_user_data_dir (), "muster", "bestiary.sqlite", NULL);
  self->writer = muster_bestiary_writer_new (self->path);
  g_signal_connect_object (self->writer, "failed", G_CALLBACK (on_write_failed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

MusterBestiary *
muster_bestiary_get_default (void)
{
  static MusterBestiary *shared;

  if (shared == NULL)
    shared = muster_bestiary_new (NULL);

  return shared;
}

const char *
muster_bestiary_get_path (MusterBestiary *self)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), NULL);

  return self->path;
}

gboolean
muster_bestiary_is_loaded (MusterBestiary *self)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), FALSE);

  return self->store != NULL;
}

gboolean
muster_bestiary_load (MusterBestiary *self, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), FALSE);

  g_autoptr (Snapshot) snapshot = take_snapshot (self->path, error);

  if (snapshot != NULL)
    show_snapshot (self, snapshot);

  return snapshot != NULL;
}

void
muster_bestiary_load_async (MusterBestiary *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_return_if_fail (MUSTER_IS_BESTIARY (self));

  g_autoptr (GTask) load = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (load, muster_bestiary_load_async);
  take_snapshot_async (load);
}

gboolean
muster_bestiary_load_finish (MusterBestiary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

MusterBestiaryEntry *
muster_bestiary_lookup (MusterBestiary *self, const char *key)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), NULL);

  return g_hash_table_lookup (self->by_key, key);
}

MusterStatblock *
muster_bestiary_read (MusterBestiary *self, MusterBestiaryEntry *entry, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), NULL);

  if (entry->statblock != NULL)
    return g_object_ref (entry->statblock);

  return ensure_loaded (self, error) ? read_key (self, entry->key, error) : NULL;
}

MusterBestiaryEntry *
muster_bestiary_add (MusterBestiary *self, MusterStatblock *statblock, GError **error)
{
  g_autofree char *key = g_uuid_string_random ();

  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), NULL);

  return store_under (self, statblock, key, error);
}

MusterBestiaryEntry *
muster_bestiary_replace (MusterBestiary *self, MusterStatblock *statblock, GError **error)
{
  g_return_val_if_fail (*statblock->key != '\0', NULL);

  return store_under (self, statblock, statblock->key, error);
}

gboolean
muster_bestiary_keep (MusterBestiary *self,
                      MusterStatblock *own,
                      MusterStatblock **replaced,
                      GError **error)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), FALSE);

  MUSTER_TRANSACTION (own, _ ("Link %s to the Bestiary"), own->name);
  MusterBestiaryEntry *entry;

  *replaced = NULL;
  if (!ensure_loaded (self, error))
    return FALSE;

  entry = muster_bestiary_lookup (self, own->key);
  if (entry != NULL && g_str_equal (entry->name, own->name))
    {
      *replaced = muster_bestiary_read (self, entry, error);

      return *replaced != NULL && muster_bestiary_replace (self, own, error) != NULL;
    }

  entry = muster_bestiary_add (self, own, error);
  if (entry != NULL)
    g_object_set (own, "key", entry->key, NULL);

  return entry != NULL;
}

gboolean
muster_bestiary_delete (MusterBestiary *self, const char *key, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), FALSE);

  if (!ensure_loaded (self, error))
    return FALSE;

  muster_bestiary_writer_queue (self->writer, key, NULL);
  forget (self, key);

  return TRUE;
}

gboolean
muster_bestiary_flush (MusterBestiary *self)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), FALSE);

  return muster_bestiary_writer_flush (self->writer);
}

void
muster_bestiary_open_journal (MusterBestiary *self)
{
  g_return_if_fail (MUSTER_IS_BESTIARY (self) && !muster_bestiary_is_loaded (self));

  muster_bestiary_writer_open_journal (self->writer);
}

void
muster_bestiary_close_journal (MusterBestiary *self)
{
  g_return_if_fail (MUSTER_IS_BESTIARY (self));

  muster_bestiary_writer_close_journal (self->writer);
}

void
muster_bestiary_keep_draft (MusterBestiary *self, MusterStatblock *statblock, gboolean is_wanted)
{
  g_autoptr (MusterStatblock) copy = NULL;
  g_autoptr (MusterBestiaryRow) row = NULL;
  const char *key;

  g_return_if_fail (MUSTER_IS_BESTIARY (self) && MUSTER_IS_STATBLOCK (statblock));

  if (muster_object_get_document (statblock) != NULL)
    return;

  if (g_object_get_data (G_OBJECT (statblock), DRAFT_KEY) == NULL)
    g_object_set_data_full (
        G_OBJECT (statblock), DRAFT_KEY,
        *statblock->key != '\0' ? g_strdup (statblock->key) : g_uuid_string_random (), g_free);
  key = g_object_get_data (G_OBJECT (statblock), DRAFT_KEY);

  if (is_wanted)
    {
      copy = muster_object_copy_values (statblock);
      g_object_set (copy, "key", key, NULL);
      row = muster_bestiary_row_new (copy);
    }

  muster_bestiary_writer_draft (self->writer, key, row);
}

const GError *
muster_bestiary_get_error (MusterBestiary *self)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), NULL);

  return muster_bestiary_writer_get_error (self->writer);
}

GStrv
muster_bestiary_list_traits (gpointer entries)
{
  return list_values (entries, TRUE);
}

GStrv
muster_bestiary_list_sources (gpointer entries)
{
  return list_values (entries, FALSE);
}

gboolean
muster_bestiary_update_campaign (MusterBestiary *self,
                                 MusterCampaign *campaign,
                                 guint *n_updated,
                                 GError **error)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), FALSE);

  MUSTER_TRANSACTION (campaign, _ ("Update Statblocks from the Bestiary"));
  guint count = 0;

  if (!ensure_loaded (self, error))
    return FALSE;

  muster_list_foreach (MusterStatblock, own, campaign->statblocks)
    {
      g_autoptr (MusterStatblock) original = NULL;
      g_autoptr (MusterStatblock) fresh = NULL;
      g_autoptr (MusterStatblock) values = NULL;

      if (muster_bestiary_lookup (self, own->key) == NULL)
        continue;

      original = read_key (self, own->key, error);
      if (original == NULL)
        {
          muster_transaction_abort (campaign);
          return FALSE;
        }

      fresh = follow (original, own);
      values = muster_object_copy_values (own);
      if (!g_variant_equal (muster_object_get_record (fresh), muster_object_get_record (values)))
        {
          muster_object_assign (own, fresh);
          count++;
        }
    }

  if (n_updated != NULL)
    *n_updated = count;

  return TRUE;
}
