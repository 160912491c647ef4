/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fighting the rest of a battle without the party (W3), at once or in slices. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-battle-private.h"
#include "model/field/muster-field-play.h"
#include "model/war/muster-war.h"
#include "rules/muster-error.h"

/* It leaves most of a frame for writing the battle back and updating its views. */
#define SLICE_MICROSECONDS 1500

/* Afterwards both sides are on the map, so play can only end in a result. */
static gboolean
begin (MusterFieldBattle *self, GError **error)
{
  g_autoptr (MusterField) field = muster_field_battle_pack (self);

  if (muster_field_lacks_a_side (field))
    return muster_fail (error, MUSTER_ERROR_ILLEGAL, _ ("Each side needs a unit on the map"));

  if (!MUSTER_BATTLE (self)->started &&
      !muster_field_check_order (field, &(MusterOrder) { .kind = MUSTER_ORDER_KIND_START }, error))
    return FALSE;

  muster_battle_leave_unattended (MUSTER_BATTLE (self));
  muster_field_battle_set_paused (self, FALSE);

  return TRUE;
}

static MusterTransaction *
extend_step (MusterFieldBattle *self)
{
  MusterTransaction *transaction =
      muster_transaction_begin (self, _ ("Play Out %s"), muster_object_get_name (self));

  muster_transaction_coalesce (self);

  return transaction;
}

static gboolean
take_first_slice (MusterFieldBattle *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (MusterTransaction) transaction = extend_step (self);

  return begin (self, error);
}

static void
take_slice (MusterFieldBattle *self, gint64 deadline)
{
  G_GNUC_UNUSED g_autoptr (MusterTransaction) transaction = extend_step (self);

  muster_field_battle_play_until (self, deadline);
  g_object_set (self, "unattended", MUSTER_BATTLE (self)->result != MUSTER_RESULT_NONE, NULL);
}

static gboolean
is_interrupted (MusterFieldBattle *self)
{
  MusterDocument *document = muster_object_get_document (self);

  return document == NULL || muster_document_get_redo_name (document) != NULL ||
         !muster_battle_is_open (self) || self->paused;
}

static gboolean
on_idle (gpointer task)
{
  MusterFieldBattle *self = g_task_get_source_object (task);
  int length = MAX (GPOINTER_TO_INT (g_task_get_task_data (task)), SLICE_MICROSECONDS);
  gint64 deadline = g_get_monotonic_time () + length;

  if (g_task_return_error_if_cancelled (task))
    return G_SOURCE_REMOVE;

  if (is_interrupted (self))
    {
      g_task_return_new_error_literal (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Interrupted");
      return G_SOURCE_REMOVE;
    }

  take_slice (self, deadline);

  /* Each slice saves the whole step so far. The next plays for as long as that took, or a large
   * battle would spend nearly all its time on saving. */
  g_task_set_task_data (task, GINT_TO_POINTER (g_get_monotonic_time () - deadline), NULL);

  if (muster_battle_is_open (self) && !self->paused)
    return G_SOURCE_CONTINUE;

  g_task_return_boolean (task, TRUE);

  return G_SOURCE_REMOVE;
}

gboolean
muster_field_battle_play_out (MusterBattle *battle, GError **error)
{
  if (!begin (MUSTER_FIELD_BATTLE (battle), error))
    return FALSE;

  muster_field_battle_play_until (MUSTER_FIELD_BATTLE (battle), G_MAXINT64);

  return TRUE;
}

void
muster_field_battle_play_out_async (MusterBattle *battle, GTask *task)
{
  GError *error = NULL;

  if (take_first_slice (MUSTER_FIELD_BATTLE (battle), &error))
    g_idle_add_full (G_PRIORITY_LOW, on_idle, g_object_ref (task), g_object_unref);
  else
    g_task_return_error (task, error);
}
