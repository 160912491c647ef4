/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/view/muster-undo.h"

#include "io/bestiary/muster-bestiary.h"

#define UNDO_KEY "muster-undo"

/* Undoing it and redoing it both swap @other with what the bestiary has under @key. */
typedef struct
{
  char *name;
  char *key;
  MusterStatblock *other;
  guint n_campaign_steps;
} CreatureStep;

struct _MusterUndo
{
  GObject parent_instance;

  MusterDocument *document;
  GQueue done;
  GQueue undone;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterUndo, muster_undo, G_TYPE_OBJECT)

static void
creature_step_free (gpointer data)
{
  CreatureStep *step = data;

  g_free (step->name);
  g_free (step->key);
  g_clear_object (&step->other);
  g_free (step);
}

static guint
count_campaign_steps (MusterUndo *self)
{
  guint n_done;

  g_ptr_array_unref (muster_document_list_steps (self->document, &n_done));

  return muster_document_count_forgotten_steps (self->document) + n_done;
}

/* Returns NULL if it is the campaign's turn. */
static CreatureStep *
find_next (MusterUndo *self, gboolean is_undo)
{
  CreatureStep *step = g_queue_peek_head (is_undo ? &self->done : &self->undone);

  return step != NULL && step->n_campaign_steps == count_campaign_steps (self) ? step : NULL;
}

static gboolean
swap (CreatureStep *step, GError **error)
{
  MusterBestiary *bestiary = muster_bestiary_get_default ();
  MusterBestiaryEntry *entry = muster_bestiary_lookup (bestiary, step->key);
  g_autoptr (MusterStatblock) present = NULL;

  if (entry != NULL && (present = muster_bestiary_read (bestiary, entry, error)) == NULL)
    return FALSE;

  if (step->other != NULL ? muster_bestiary_replace (bestiary, step->other, error) == NULL
                          : !muster_bestiary_delete (bestiary, step->key, error))
    return FALSE;

  g_set_object (&step->other, present);

  return TRUE;
}

static void
muster_undo_finalize (GObject *object)
{
  g_queue_clear_full (&MUSTER_UNDO (object)->done, creature_step_free);
  g_queue_clear_full (&MUSTER_UNDO (object)->undone, creature_step_free);

  G_OBJECT_CLASS (muster_undo_parent_class)->finalize (object);
}

static void
muster_undo_class_init (MusterUndoClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_undo_finalize;
  changed_signal = g_signal_new ("changed", MUSTER_TYPE_UNDO, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, MUSTER_TYPE_STATBLOCK);
}

static void
muster_undo_init (MusterUndo *self)
{
}

MusterUndo *
muster_undo_of (gpointer object)
{
  GObject *document = muster_object_get_document (object);
  MusterUndo *self = g_object_get_data (document, UNDO_KEY);

  if (self == NULL)
    {
      self = g_object_new (MUSTER_TYPE_UNDO, NULL);
      self->document = MUSTER_DOCUMENT (document);
      g_object_set_data_full (document, UNDO_KEY, self, g_object_unref);
    }

  return self;
}

void
muster_undo_note_creature (MusterUndo *self,
                           const char *name,
                           const char *key,
                           MusterStatblock *before)
{
  CreatureStep *step;

  g_return_if_fail (MUSTER_IS_UNDO (self) && name != NULL && key != NULL);

  muster_document_seal_step (self->document);

  step = g_new (CreatureStep, 1);
  *step = (CreatureStep) { g_strdup (name), g_strdup (key), NULL, count_campaign_steps (self) };
  g_set_object (&step->other, before);

  g_queue_clear_full (&self->undone, creature_step_free);
  g_queue_push_head (&self->done, step);
  g_signal_emit (self, changed_signal, 0, NULL);
}

const char *
muster_undo_get_name (MusterUndo *self, gboolean is_undo)
{
  CreatureStep *step;

  g_return_val_if_fail (MUSTER_IS_UNDO (self), NULL);

  step = find_next (self, is_undo);
  if (step != NULL)
    return step->name;

  return is_undo ? muster_document_get_undo_name (self->document)
                 : muster_document_get_redo_name (self->document);
}

gboolean
muster_undo_step (MusterUndo *self, gboolean is_undo, MusterId *subject, GError **error)
{
  g_autoptr (MusterStatblock) restored = NULL;
  CreatureStep *step;

  g_return_val_if_fail (MUSTER_IS_UNDO (self) && subject != NULL, FALSE);

  *subject = 0;
  step = find_next (self, is_undo);

  if (step == NULL)
    {
      if (!(is_undo ? muster_document_undo : muster_document_redo) (self->document))
        return FALSE;

      *subject = muster_document_get_step_subject (self->document, is_undo);

      return TRUE;
    }

  g_set_object (&restored, step->other);
  if (!swap (step, error))
    return FALSE;

  muster_document_seal_step (self->document);
  g_queue_push_head (is_undo ? &self->undone : &self->done,
                     g_queue_pop_head (is_undo ? &self->done : &self->undone));
  g_signal_emit (self, changed_signal, 0, restored);

  return TRUE;
}
