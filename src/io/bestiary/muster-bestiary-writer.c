/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/bestiary/muster-bestiary-writer.h"

#include "io/disk/muster-write-ahead.h"

#define RETRY_DELAY_MS 1000

/* In the journal: a key; whether this is only a draft; and the statblock, or none to drop it. */
#define ENTRY_TYPE "(sbmay)"

struct _MusterBestiaryWriter
{
  GObject parent_instance;

  char *path;
  GQueue edits; /* the first is with the worker, or waits to be tried again */
  guint retry_timer;
  gboolean is_failing;
  GError *error; /* why the first has had to wait */

  MusterWriteAhead *journal;
  GHashTable *drafts; /* their entries, by key */
};

/* A change that the file may not have yet. A deletion has no row. */
typedef struct
{
  char *key;
  MusterBestiaryRow *row;
} Edit;

static guint failed_signal;

static void write_first_edit (gpointer user_data);

G_DEFINE_FINAL_TYPE (MusterBestiaryWriter, muster_bestiary_writer, G_TYPE_OBJECT)

static void
edit_free (gpointer data)
{
  Edit *edit = data;

  g_free (edit->key);
  g_clear_pointer (&edit->row, muster_bestiary_row_free);
  g_free (edit);
}

static GVariant *
new_entry (const char *key, gboolean is_draft, MusterBestiaryRow *row)
{
  GVariant *body =
      row != NULL ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, row->body, TRUE) : NULL;

  return g_variant_new ("(sbm@ay)", key, is_draft, body);
}

static void
write_ahead (MusterBestiaryWriter *self, GVariant *entry)
{
  muster_write_ahead_append (self->journal, entry);
  muster_write_ahead_wait (self->journal);
}

/* Once the file has every edit, the journal needs only the drafts. */
static void
trim_journal (MusterBestiaryWriter *self)
{
  g_autoptr (GPtrArray) drafts = g_hash_table_get_values_as_ptr_array (self->drafts);

  if (self->journal != NULL && self->edits.length == 0)
    muster_write_ahead_compact (self->journal, muster_write_ahead_get_end (self->journal), drafts);
}

static void
push_edit (MusterBestiaryWriter *self, const char *key, MusterBestiaryRow *row)
{
  Edit edit = { g_strdup (key), row };

  g_queue_push_tail (&self->edits, g_memdup2 (&edit, sizeof edit));

  if (self->edits.length == 1)
    write_first_edit (self);
}

static void
resume_edit (MusterBestiaryWriter *self, GVariant *entry)
{
  g_autoptr (GVariant) body = NULL;
  g_autoptr (GBytes) json = NULL;
  MusterBestiaryRow *row;
  const char *key;

  g_variant_get (entry, "(&sbm@ay)", &key, NULL, &body);
  json = body != NULL ? g_variant_get_data_as_bytes (body) : NULL;
  row = json != NULL ? muster_bestiary_row_new_from_body (json) : NULL;

  if (json == NULL || row != NULL)
    push_edit (self, key, row);
}

/* Returns whether a later entry than the one at @index is about the same key. */
static gboolean
is_superseded (GPtrArray *entries, guint index)
{
  g_autoptr (GVariant) key = g_variant_get_child_value (entries->pdata[index], 0);
  gboolean is_draft;

  g_variant_get_child (entries->pdata[index], 1, "b", &is_draft);

  for (guint i = index + 1; i < entries->len; i++)
    {
      g_autoptr (GVariant) other = g_variant_get_child_value (entries->pdata[i], 0);
      gboolean is_other_draft;

      g_variant_get_child (entries->pdata[i], 1, "b", &is_other_draft);
      if (g_variant_equal (key, other) && (is_draft || !is_other_draft))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_dropped_draft (GVariant *entry)
{
  g_autoptr (GVariant) body = NULL;
  gboolean is_draft;

  g_variant_get (entry, "(&sbm@ay)", NULL, &is_draft, &body);

  return is_draft && body == NULL;
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const MusterBestiaryWriter *self = source;
  const Edit *edit = data;
  GError *error = NULL;
  MusterBestiaryStore *store = muster_bestiary_store_open (self->path, &error);

  if (store != NULL && edit->row != NULL)
    muster_bestiary_store_write (store, edit->row, &error);
  else if (store != NULL)
    muster_bestiary_store_delete (store, edit->key, &error);

  g_clear_pointer (&store, muster_bestiary_store_close);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_edit_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MusterBestiaryWriter *self = MUSTER_BESTIARY_WRITER (source);

  g_clear_error (&self->error);

  if (g_task_propagate_boolean (G_TASK (result), &self->error))
    {
      self->is_failing = FALSE;
      edit_free (g_queue_pop_head (&self->edits));
      if (self->edits.length > 0)
        write_first_edit (self);
      trim_journal (self);
      return;
    }

  self->retry_timer = g_timeout_add_once (RETRY_DELAY_MS, write_first_edit, self);

  /* An import that holds the file will let go. */
  if (!self->is_failing && !g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_BUSY))
    {
      self->is_failing = TRUE;
      g_signal_emit (self, failed_signal, 0, self->error);
    }
}

static void
write_first_edit (gpointer user_data)
{
  MusterBestiaryWriter *self = user_data;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_edit_written, NULL);

  self->retry_timer = 0;
  g_task_set_task_data (task, g_queue_peek_head (&self->edits), NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static gboolean
has_key (gconstpointer entry, gconstpointer key)
{
  return g_str_equal (((const MusterBestiaryEntry *) entry)->key, key);
}

static void
apply_edit (gpointer data, gpointer entries)
{
  const Edit *edit = data;
  guint index;

  if (g_ptr_array_find_with_equal_func (entries, edit->key, has_key, &index))
    g_ptr_array_remove_index (entries, index);

  if (edit->row != NULL)
    {
      g_ptr_array_add (entries, g_object_ref (edit->row->entry));
      g_ptr_array_sort_values_with_data (entries, muster_bestiary_entry_compare, NULL);
    }
}

static void
muster_bestiary_writer_finalize (GObject *object)
{
  MusterBestiaryWriter *self = MUSTER_BESTIARY_WRITER (object);

  g_clear_handle_id (&self->retry_timer, g_source_remove);
  g_queue_clear_full (&self->edits, edit_free);
  g_clear_error (&self->error);
  g_clear_pointer (&self->journal, muster_write_ahead_free);
  g_hash_table_unref (self->drafts);
  g_free (self->path);

  G_OBJECT_CLASS (muster_bestiary_writer_parent_class)->finalize (object);
}

static void
muster_bestiary_writer_class_init (MusterBestiaryWriterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_bestiary_writer_finalize;

  failed_signal = g_signal_new ("failed", MUSTER_TYPE_BESTIARY_WRITER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
muster_bestiary_writer_init (MusterBestiaryWriter *self)
{
  self->drafts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
}

MusterBestiaryWriter *
muster_bestiary_writer_new (const char *path)
{
  MusterBestiaryWriter *self = g_object_new (MUSTER_TYPE_BESTIARY_WRITER, NULL);

  self->path = g_strdup (path);

  return self;
}

void
muster_bestiary_writer_open_journal (MusterBestiaryWriter *self)
{
  g_autofree char *path = g_strconcat (self->path, ".journal", NULL);
  g_autoptr (GPtrArray) entries = NULL;

  g_return_if_fail (MUSTER_IS_BESTIARY_WRITER (self) && self->journal == NULL);

  self->journal = muster_write_ahead_new (path);
  entries = muster_write_ahead_list (self->journal);

  for (guint i = entries->len; i-- > 0;)
    if (!g_variant_is_of_type (entries->pdata[i], G_VARIANT_TYPE (ENTRY_TYPE)))
      g_ptr_array_remove_index (entries, i);

  /* A draft counts as an edit, since closing its editor would have kept it too. */
  for (guint i = 0; i < entries->len; i++)
    if (!is_superseded (entries, i) && !is_dropped_draft (entries->pdata[i]))
      resume_edit (self, entries->pdata[i]);
}

void
muster_bestiary_writer_queue (MusterBestiaryWriter *self, const char *key, MusterBestiaryRow *row)
{
  g_return_if_fail (MUSTER_IS_BESTIARY_WRITER (self));

  if (self->journal != NULL)
    write_ahead (self, new_entry (key, FALSE, row));

  /* Each edit that cannot be saved is worth a word. */
  self->is_failing = FALSE;
  push_edit (self, key, row);
}

void
muster_bestiary_writer_draft (MusterBestiaryWriter *self, const char *key, MusterBestiaryRow *row)
{
  g_autoptr (GVariant) entry = g_variant_ref_sink (new_entry (key, TRUE, row));
  GVariant *last;

  g_return_if_fail (MUSTER_IS_BESTIARY_WRITER (self));

  last = g_hash_table_lookup (self->drafts, key);
  if (self->journal == NULL || (last != NULL ? g_variant_equal (last, entry) : row == NULL))
    return;

  write_ahead (self, entry);

  if (row != NULL)
    g_hash_table_insert (self->drafts, g_strdup (key), g_variant_ref (entry));
  else if (g_hash_table_remove (self->drafts, key))
    trim_journal (self);
}

MusterBestiaryRow *
muster_bestiary_writer_find (MusterBestiaryWriter *self, const char *key)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY_WRITER (self), NULL);

  for (GList *l = self->edits.tail; l != NULL; l = l->prev)
    {
      const Edit *edit = l->data;

      if (edit->row != NULL && g_str_equal (edit->key, key))
        return edit->row;
    }

  return NULL;
}

void
muster_bestiary_writer_amend (MusterBestiaryWriter *self, GPtrArray *entries)
{
  g_return_if_fail (MUSTER_IS_BESTIARY_WRITER (self));

  g_queue_foreach (&self->edits, apply_edit, entries);
}

gboolean
muster_bestiary_writer_flush (MusterBestiaryWriter *self)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY_WRITER (self), FALSE);

  g_clear_error (&self->error);
  while (self->edits.length > 0 && self->error == NULL)
    g_main_context_iteration (NULL, TRUE);

  return self->edits.length == 0;
}

const GError *
muster_bestiary_writer_get_error (MusterBestiaryWriter *self)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY_WRITER (self), NULL);

  if (self->edits.length == 0 || (self->journal != NULL && muster_write_ahead_wait (self->journal)))
    return NULL;

  return self->error;
}

void
muster_bestiary_writer_close_journal (MusterBestiaryWriter *self)
{
  g_return_if_fail (MUSTER_IS_BESTIARY_WRITER (self));

  g_clear_pointer (&self->journal, muster_write_ahead_free);
}
