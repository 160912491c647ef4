/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/bestiary/muster-bestiary-writer.h"

#define RETRY_DELAY_MS 1000

struct _MusterBestiaryWriter
{
  GObject parent_instance;

  char *path;
  GQueue edits; /* the first is with the worker, or waits to be tried again */
  guint retry_timer;
  gboolean is_failing;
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
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      self->is_failing = FALSE;
      edit_free (g_queue_pop_head (&self->edits));
      if (self->edits.length > 0)
        write_first_edit (self);
      return;
    }

  self->retry_timer = g_timeout_add_once (RETRY_DELAY_MS, write_first_edit, self);

  /* An import that holds the file will let go. */
  if (!self->is_failing && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BUSY))
    {
      self->is_failing = TRUE;
      g_signal_emit (self, failed_signal, 0, error);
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
}

MusterBestiaryWriter *
muster_bestiary_writer_new (const char *path)
{
  MusterBestiaryWriter *self = g_object_new (MUSTER_TYPE_BESTIARY_WRITER, NULL);

  self->path = g_strdup (path);

  return self;
}

void
muster_bestiary_writer_queue (MusterBestiaryWriter *self, const char *key, MusterBestiaryRow *row)
{
  Edit edit = { g_strdup (key), row };

  /* Each edit that cannot be saved is worth a word. */
  self->is_failing = FALSE;
  g_queue_push_tail (&self->edits, g_memdup2 (&edit, sizeof edit));

  if (self->edits.length == 1)
    write_first_edit (self);
}

MusterBestiaryRow *
muster_bestiary_writer_find (MusterBestiaryWriter *self, const char *key)
{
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
  g_queue_foreach (&self->edits, apply_edit, entries);
}

gboolean
muster_bestiary_writer_flush (MusterBestiaryWriter *self)
{
  self->is_failing = FALSE;
  while (self->edits.length > 0 && !self->is_failing)
    g_main_context_iteration (NULL, TRUE);

  return self->edits.length == 0;
}
