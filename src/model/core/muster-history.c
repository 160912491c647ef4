/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/core/muster-history.h"

#include "model/core/muster-document-private.h"

#define CHANGE_TYPE "(yisumvmv)"

typedef struct
{
  char *name;
  GArray *changes;
  MusterId subject;
  MusterId coalesces_for;
  MusterId leads_up_to;
  MusterId concludes;
  GVariant *record;
  gsize size;
  gboolean is_restored;
} Step;

struct _MusterHistory
{
  GQueue done;
  GQueue undone;
  guint n_forgotten;

  Step *open;
  guint depth;
  gboolean is_aborted;
};

static void
clear_change (gpointer data)
{
  MusterChange *change = data;

  g_clear_pointer (&change->before, g_variant_unref);
  g_clear_pointer (&change->after, g_variant_unref);
}

static Step *
step_new (char *name)
{
  Step *step = g_new0 (Step, 1);

  step->name = name;
  step->changes = g_array_new (FALSE, FALSE, sizeof (MusterChange));
  g_array_set_clear_func (step->changes, clear_change);

  return step;
}

static void
step_free (gpointer data)
{
  Step *step = data;

  g_array_unref (step->changes);
  g_clear_pointer (&step->record, g_variant_unref);
  g_free (step->name);
  g_free (step);
}

/* Successive values of one key collapse, so that a typed page of notes is held once. */
static void
step_add (Step *step, MusterChange change)
{
  guint n_changes = step->changes->len;
  MusterChange *last =
      n_changes > 0 ? &g_array_index (step->changes, MusterChange, n_changes - 1) : NULL;

  if (last != NULL && last->kind == MUSTER_CHANGE_SET && change.kind == MUSTER_CHANGE_SET &&
      last->id == change.id && g_str_equal (last->key, change.key))
    {
      g_variant_unref (last->after);
      last->after = g_steal_pointer (&change.after);
      clear_change (&change);
    }
  else
    {
      g_array_append_val (step->changes, change);
    }
}

static void
step_absorb (Step *step, Step *next)
{
  gsize n_changes;
  g_autofree MusterChange *changes = g_array_steal (next->changes, &n_changes);

  for (gsize i = 0; i < n_changes; i++)
    step_add (step, changes[i]);

  g_clear_pointer (&step->record, g_variant_unref);
  step_free (next);
}

static MusterChange *
step_get_change (Step *step, guint index, gboolean forward)
{
  return &g_array_index (step->changes, MusterChange,
                         forward ? index : step->changes->len - 1 - index);
}

/* Replays all of @step or none of it. One from an earlier run is trusted no more than a file. */
static gboolean
step_replay (Step *step, MusterDocument *document, gboolean forward)
{
  guint n_replayed = 0;

  while (n_replayed < step->changes->len &&
         muster_document_replay (document, step_get_change (step, n_replayed, forward), forward))
    n_replayed++;

  if (n_replayed == step->changes->len &&
      (!step->is_restored || muster_document_is_sound (document)))
    return TRUE;

  while (n_replayed-- > 0)
    muster_document_replay (document, step_get_change (step, n_replayed, forward), !forward);

  return FALSE;
}

static GVariant *
box (GVariant *value)
{
  return g_variant_new_maybe (G_VARIANT_TYPE_VARIANT,
                              value != NULL ? g_variant_new_variant (value) : NULL);
}

/* A format string would take several times as long, and a step can have thousands of changes. */
static GVariant *
change_to_variant (const MusterChange *change)
{
  GVariant *fields[] = {
    g_variant_new_byte (change->kind),
    g_variant_new_int32 (change->id),
    g_variant_new_string (change->key),
    g_variant_new_uint32 (change->position),
    box (change->before),
    box (change->after),
  };

  return g_variant_new_tuple (fields, G_N_ELEMENTS (fields));
}

static void
step_set_record (Step *step, GVariant *record)
{
  step->record = g_variant_ref_sink (record);
  step->size = g_variant_get_size (record);
}

static void
step_ensure_record (Step *step)
{
  g_autofree GVariant **changes = NULL;

  if (step->record != NULL)
    return;

  changes = g_new (GVariant *, step->changes->len);
  for (guint i = 0; i < step->changes->len; i++)
    changes[i] = change_to_variant (step_get_change (step, i, TRUE));

  step_set_record (step, g_variant_new ("(s@*)", step->name,
                                        g_variant_new_array (G_VARIANT_TYPE (CHANGE_TYPE), changes,
                                                             step->changes->len)));
}

static GVariant *
step_get_record (Step *step)
{
  step_ensure_record (step);

  return step->record;
}

static gsize
step_get_size (Step *step)
{
  step_ensure_record (step);

  return step->size;
}

static Step *
step_new_from_record (GVariant *record)
{
  Step *step = step_new (NULL);

  step_set_record (step, record);
  step->is_restored = TRUE;
  g_variant_get_child (record, 0, "s", &step->name);

  return step;
}

/* Few steps of an earlier run are ever undone, so each is read only when its turn comes. */
static void
step_unpack (Step *step)
{
  g_autoptr (GVariantIter) changes = NULL;
  MusterChange change;
  const char *key;
  guchar kind;

  if (!step->is_restored || step->changes->len > 0)
    return;

  g_variant_get (step->record, MUSTER_STEP_TYPE, NULL, &changes);
  while (g_variant_iter_next (changes, "(yi&sumvmv)", &kind, &change.id, &key, &change.position,
                              &change.before, &change.after))
    {
      change.kind = kind;
      change.key = g_intern_string (key);
      g_array_append_val (step->changes, change);
    }
}

static Step *
gather_lead_up (MusterHistory *self, Step *step)
{
  Step *last;

  while (step->concludes != 0 && (last = g_queue_peek_head (&self->done)) != NULL &&
         last->leads_up_to == step->concludes)
    {
      Step *whole = step_new (g_strdup (step->name));

      whole->subject = step->subject;
      whole->concludes = step->concludes;
      step_absorb (whole, g_queue_pop_head (&self->done));
      step_absorb (whole, step);
      step = whole;
    }

  return step;
}

static gboolean
extends_last (MusterHistory *self, Step *step)
{
  Step *last = g_queue_peek_head (&self->done);

  return last != NULL && step->coalesces_for != 0 && step->coalesces_for == last->coalesces_for &&
         g_str_equal (step->name, last->name);
}

static void
forget_oldest (MusterHistory *self)
{
  step_free (g_queue_pop_tail (&self->done));
  self->n_forgotten++;
}

static void
commit (MusterHistory *self, Step *step)
{
  g_queue_clear_full (&self->undone, step_free);

  if (extends_last (self, step))
    step_absorb (g_queue_peek_head (&self->done), step);
  else
    g_queue_push_head (&self->done, gather_lead_up (self, step));

  if (self->done.length > MUSTER_MAX_UNDO_STEPS)
    forget_oldest (self);
}

static const char *
get_next_name (GQueue *steps)
{
  Step *step = g_queue_peek_head (steps);

  return step != NULL ? step->name : NULL;
}

static gboolean
travel (MusterDocument *document, GQueue *from, GQueue *to)
{
  MusterHistory *self = document->history;
  gboolean fits;
  Step *step;

  g_return_val_if_fail (self->open == NULL, FALSE);

  if (g_queue_is_empty (from))
    return FALSE;

  muster_document_seal_step (document);
  step = g_queue_pop_head (from);
  g_queue_push_head (to, step);
  step_unpack (step);
  fits = step_replay (step, document, to == &self->done);

  if (!fits)
    {
      g_warn_if_fail (step->is_restored);
      g_queue_push_head (from, g_queue_pop_head (to));
      muster_document_forget_history (document);
      muster_document_queue_announcement (document, MUSTER_OBJECT (document));
    }

  muster_document_seal_step (document);
  muster_document_announce (document);

  return fits;
}

MusterHistory *
muster_history_new (void)
{
  return g_new0 (MusterHistory, 1);
}

void
muster_history_free (MusterHistory *self)
{
  g_queue_clear_full (&self->done, step_free);
  g_queue_clear_full (&self->undone, step_free);
  g_free (self);
}

gboolean
muster_history_is_recording (MusterHistory *self)
{
  return self->open != NULL;
}

void
muster_history_record (MusterHistory *self, MusterChange change)
{
  step_add (self->open, change);
}

MusterTransaction *
muster_transaction_begin (gpointer object, const char *format, ...)
{
  MusterDocument *document = muster_object_get_document (object);
  va_list args;

  if (document == NULL)
    return NULL;

  if (document->history->depth++ == 0)
    {
      va_start (args, format);
      document->history->open = step_new (g_strdup_vprintf (format, args));
      document->history->open->subject = muster_object_get_id (object);
      document->history->is_aborted = FALSE;
      va_end (args);
    }

  return (MusterTransaction *) g_object_ref (document);
}

void
muster_transaction_end (MusterTransaction *self)
{
  g_autoptr (MusterDocument) document = MUSTER_DOCUMENT (self);
  MusterHistory *history = document->history;
  Step *step;

  if (--history->depth > 0)
    return;

  step = g_steal_pointer (&history->open);

  if (history->is_aborted)
    g_warn_if_fail (step_replay (step, document, FALSE));

  if (history->is_aborted || step->changes->len == 0)
    step_free (step);
  else
    commit (history, step);

  muster_document_announce (document);
}

void
muster_transaction_abort (gpointer object)
{
  MusterDocument *document = muster_object_get_document (object);

  g_return_if_fail (document != NULL && document->history->open != NULL);

  document->history->is_aborted = TRUE;
}

void
muster_transaction_coalesce (gpointer object)
{
  MusterDocument *document = muster_object_get_document (object);

  if (document == NULL)
    return;

  g_return_if_fail (document->history->open != NULL);

  document->history->open->coalesces_for = muster_object_get_id (object);
}

gboolean
muster_transaction_extends_step (gpointer object)
{
  MusterDocument *document = muster_object_get_document (object);

  g_return_val_if_fail (document != NULL && document->history->open != NULL, FALSE);

  return extends_last (document->history, document->history->open);
}

void
muster_transaction_lead_up (gpointer object)
{
  MusterDocument *document = muster_object_get_document (object);

  if (document != NULL && document->history->depth == 1)
    document->history->open->leads_up_to = muster_object_get_id (object);
}

void
muster_transaction_conclude (gpointer object)
{
  MusterDocument *document = muster_object_get_document (object);

  if (document != NULL && document->history->depth == 1)
    document->history->open->concludes = muster_object_get_id (object);
}

void
muster_document_seal_step (MusterDocument *self)
{
  Step *last = g_queue_peek_head (&self->history->done);

  if (last != NULL)
    last->coalesces_for = 0;
}

void
muster_document_forget_history (MusterDocument *self)
{
  self->history->n_forgotten += self->history->done.length;
  g_queue_clear_full (&self->history->done, step_free);
  g_queue_clear_full (&self->history->undone, step_free);
}

void
muster_document_limit_history (MusterDocument *self, gsize max_size)
{
  gsize size = 0;
  guint n_kept = 0;

  g_return_if_fail (MUSTER_IS_DOCUMENT (self));

  for (GList *l = self->history->done.head; l != NULL && size <= max_size; l = l->next, n_kept++)
    size += step_get_size (l->data);

  while (self->history->done.length > n_kept)
    forget_oldest (self->history);
}

guint
muster_document_count_forgotten_steps (MusterDocument *self)
{
  g_return_val_if_fail (MUSTER_IS_DOCUMENT (self), 0);

  return self->history->n_forgotten;
}

const char *
muster_document_get_undo_name (MusterDocument *self)
{
  return get_next_name (&self->history->done);
}

const char *
muster_document_get_redo_name (MusterDocument *self)
{
  return get_next_name (&self->history->undone);
}

MusterId
muster_document_get_step_subject (MusterDocument *self, gboolean undone)
{
  Step *step = g_queue_peek_head (undone ? &self->history->undone : &self->history->done);

  return step != NULL ? step->subject : 0;
}

gboolean
muster_document_undo (MusterDocument *self)
{
  return travel (self, &self->history->done, &self->history->undone);
}

gboolean
muster_document_redo (MusterDocument *self)
{
  return travel (self, &self->history->undone, &self->history->done);
}

GPtrArray *
muster_document_list_steps (MusterDocument *self, guint *n_done)
{
  GPtrArray *steps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (GList *l = self->history->done.tail; l != NULL; l = l->prev)
    g_ptr_array_add (steps, g_variant_ref (step_get_record (l->data)));
  for (GList *l = self->history->undone.head; l != NULL; l = l->next)
    g_ptr_array_add (steps, g_variant_ref (step_get_record (l->data)));

  *n_done = self->history->done.length;

  return steps;
}

void
muster_document_restore_steps (MusterDocument *self, GPtrArray *steps, guint n_done)
{
  muster_document_forget_history (self);

  for (guint i = 0; i < steps->len; i++)
    if (i < n_done)
      g_queue_push_head (&self->history->done, step_new_from_record (steps->pdata[i]));
    else
      g_queue_push_tail (&self->history->undone, step_new_from_record (steps->pdata[i]));
}
