/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/war/muster-battle.h"

#include <glib/gi18n.h>

#include "model/core/muster-history.h"
#include "model/muster-enums.h"
#include "model/war/muster-aftermath.h"
#include "model/war/muster-nesting.h"
#include "model/war/muster-schedule.h"
#include "rules/muster-error.h"

/* Far past any battle, and far from overflowing. */
#define MAX_ROUND 100000000

static const MusterProperty properties[] = {
  MUSTER_INT (MusterBattle, worth, 0, MUSTER_MAX_WORTH, MUSTER_DEFAULT_BATTLE_WORTH),
  MUSTER_REFERENCE (MusterBattle, place, muster_place),
  MUSTER_TEXT (MusterBattle, place_name),
  MUSTER_BOOLEAN (MusterBattle, started),
  MUSTER_INT (MusterBattle, round, 0, G_MAXINT, 0),
  MUSTER_ENUM (MusterBattle, result, muster_result),
  MUSTER_BOOLEAN (MusterBattle, unattended),
  MUSTER_ENUM (MusterBattle, disclosure, muster_disclosure),
  MUSTER_ENUM (MusterBattle, aftermath, muster_aftermath),
  MUSTER_BOOLEAN (MusterBattle, was_reopened),
  MUSTER_LIST (MusterBattle, contingents, muster_contingent),
  MUSTER_LIST (MusterBattle, casualties, muster_casualties),
  MUSTER_MIXED_LIST (MusterBattle, inner, muster_battle, muster_battle_kinds),
};

G_DEFINE_ABSTRACT_TYPE (MusterBattle, muster_battle, MUSTER_TYPE_WAR_ENTRY)

static void
set_result (MusterBattle *self, MusterResult result, gboolean by_hand)
{
  if (self->result == result)
    return;

  g_object_set (self, "result", result, "unattended", FALSE, NULL);
  muster_battle_log (self, NULL, NULL, "milestone", MUSTER_MILESTONE_RESULT, "result", result,
                     "by-hand", by_hand, NULL);
  muster_battle_announce (self);

  if (result != MUSTER_RESULT_NONE)
    muster_aftermath_note_ending (self);

  muster_list_foreach (MusterBattle, inner, self->inner)
    muster_battle_tell (inner, self);

  muster_battle_tell (muster_battle_get_outer (self), self);
}

static gboolean
muster_battle_validate (MusterObject *object, GError **error)
{
  MusterBattle *self = MUSTER_BATTLE (object);

  if (self->round > MAX_ROUND)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("it has too many rounds"));

  muster_list_foreach (MusterBattle, inner, self->inner)
    if (!muster_battle_can_hold (self, G_OBJECT_TYPE (inner)))
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("“%s” is not of a kind that can be fought inside it"),
                          muster_object_get_name (inner));

  return TRUE;
}

static void
muster_battle_class_init (MusterBattleClass *klass)
{
  MUSTER_OBJECT_CLASS (klass)->validate = muster_battle_validate;
  MUSTER_OBJECT_CLASS (klass)->encloses = TRUE;
  muster_object_class_install (klass, properties, G_N_ELEMENTS (properties));
}

static void
muster_battle_init (MusterBattle *self)
{
}

const char *
muster_battle_get_kind_label (MusterBattle *self)
{
  return _ (MUSTER_BATTLE_GET_CLASS (self)->kind_label);
}

const char *
muster_battle_get_icon_name (MusterBattle *self)
{
  return MUSTER_BATTLE_GET_CLASS (self)->icon_name;
}

MusterBattleState
muster_battle_get_state (gpointer self)
{
  if (MUSTER_BATTLE (self)->result != MUSTER_RESULT_NONE)
    return MUSTER_BATTLE_STATE_FINISHED;

  return MUSTER_BATTLE (self)->started ? MUSTER_BATTLE_STATE_UNDER_WAY
                                       : MUSTER_BATTLE_STATE_PLANNED;
}

gboolean
muster_battle_awaits_roll (MusterBattle *self)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (self), FALSE);

  return self->started && muster_battle_is_open (self) &&
         MUSTER_BATTLE_GET_CLASS (self)->awaits_roll (self);
}

char *
muster_battle_describe_standing (MusterBattle *self)
{
  MusterBattle *outer = muster_battle_get_outer (self);
  g_autofree char *date = muster_war_entry_describe_day (MUSTER_WAR_ENTRY (self));
  /* Translators: what the loser's war score falls by */
  g_autofree char *worth = g_strdup_printf (_ ("Worth %d"), self->worth);
  /* Translators: %s is a larger battle */
  g_autofree char *part = g_strdup_printf (_ ("Part of %s"), muster_object_get_name (outer));

  return g_strjoin (" · ", muster_battle_get_kind_label (self), outer != NULL ? part : worth,
                    *date != '\0' ? date : NULL, NULL);
}

char *
muster_battle_describe_progress (MusterBattle *self, gboolean brief)
{
  if (muster_battle_get_state (self) != MUSTER_BATTLE_STATE_UNDER_WAY)
    return g_strdup ("");
  if (muster_battle_is_suspended (self))
    return g_strdup (_ ("Suspended"));

  return MUSTER_BATTLE_GET_CLASS (self)->describe_progress (self, brief);
}

MusterBattle *
muster_battle_add (MusterList *list, GType type, const char *name)
{
  MusterBattle *self = muster_list_append (list, g_object_new (type, "name", name, NULL));

  if (MUSTER_BATTLE_GET_CLASS (self)->prepare != NULL)
    MUSTER_BATTLE_GET_CLASS (self)->prepare (self);

  return self;
}

void
muster_battle_start (MusterBattle *self)
{
  MUSTER_TRANSACTION (self, _ ("Start %s"), muster_object_get_name (self));

  g_return_if_fail (muster_battle_get_state (self) == MUSTER_BATTLE_STATE_PLANNED);

  muster_battle_fix_day_and_place (self);
  muster_battle_forget_roll (self);
  g_object_set (self, "started", TRUE, NULL);
  muster_battle_log (self, NULL, NULL, "milestone", MUSTER_MILESTONE_START, NULL);
  muster_battle_announce (self);

  if (MUSTER_BATTLE_GET_CLASS (self)->start != NULL)
    MUSTER_BATTLE_GET_CLASS (self)->start (self);

  muster_battle_call_roll (self);
  muster_battle_tell (muster_battle_get_outer (self), self);
}

void
muster_battle_finish (MusterBattle *self, MusterResult result, gboolean by_hand)
{
  MUSTER_TRANSACTION (self, _ ("Record the Result of %s"), muster_object_get_name (self));

  g_return_if_fail (result != MUSTER_RESULT_NONE);

  muster_transaction_lead_up (self);

  if (self->result == MUSTER_RESULT_NONE && !self->was_reopened)
    muster_object_move (self, muster_object_get_list (self), G_MAXUINT);

  muster_battle_fix_day_and_place (self);
  set_result (self, result, by_hand);
}

void
muster_battle_reopen (MusterBattle *self)
{
  MUSTER_TRANSACTION (self, _ ("Reopen %s"), muster_object_get_name (self));

  muster_aftermath_note_reopening (self);
  g_object_set (self, "was-reopened", TRUE, NULL);
  set_result (self, MUSTER_RESULT_NONE, TRUE);

  if (MUSTER_BATTLE_GET_CLASS (self)->reopen != NULL)
    MUSTER_BATTLE_GET_CLASS (self)->reopen (self);
}

gboolean
muster_battle_play_out (MusterBattle *self, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Play Out %s"), muster_object_get_name (self));

  g_return_val_if_fail (muster_battle_can_play_out (self), FALSE);

  if (!MUSTER_BATTLE_GET_CLASS (self)->play_out (self, error))
    return FALSE;

  g_object_set (self, "unattended", self->result != MUSTER_RESULT_NONE, NULL);

  return TRUE;
}

void
muster_battle_play_out_async (MusterBattle *self,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  GError *error = NULL;

  g_return_if_fail (muster_battle_can_play_out (self));

  task = g_task_new (self, cancellable, callback, user_data);

  if (MUSTER_BATTLE_GET_CLASS (self)->play_out_async != NULL)
    MUSTER_BATTLE_GET_CLASS (self)->play_out_async (self, task);
  else if (muster_battle_play_out (self, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

gboolean
muster_battle_play_out_finish (MusterBattle *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
muster_battle_can_play_out (MusterBattle *self)
{
  return MUSTER_BATTLE_GET_CLASS (self)->play_out != NULL && muster_battle_is_open (self);
}

MusterBattle *
muster_battle_duplicate (MusterBattle *self)
{
  MUSTER_TRANSACTION (self, _ ("Duplicate %s"), muster_object_get_name (self));
  MusterBattle *copy;

  g_return_val_if_fail (muster_battle_get_state (self) == MUSTER_BATTLE_STATE_PLANNED, NULL);

  copy = muster_object_duplicate (self);
  muster_list_clear (copy->log);
  muster_list_clear (copy->casualties);
  muster_battle_forget_roll (copy);
  g_object_set (copy, "was-reopened", FALSE, NULL);

  if (copy->disclosure == MUSTER_DISCLOSURE_REVEALED)
    g_object_set (copy, "disclosure", MUSTER_DISCLOSURE_PLAN, NULL);

  return copy;
}

void
muster_battle_announce (MusterBattle *self)
{
  g_return_if_fail (MUSTER_IS_BATTLE (self));

  for (; self != NULL && self->disclosure != MUSTER_DISCLOSURE_KEPT;
       self = muster_battle_get_outer (self))
    muster_battle_disclose (self);
}

void
muster_battle_disclose (MusterBattle *self)
{
  MusterBattle *outer;
  gboolean was_kept;

  g_return_if_fail (MUSTER_IS_BATTLE (self));

  outer = muster_battle_get_outer (self);
  was_kept = self->disclosure == MUSTER_DISCLOSURE_KEPT;
  g_object_set (self, "disclosure", MUSTER_DISCLOSURE_REVEALED, NULL);
  muster_battle_bring_to_light (self);

  /* One that went on meanwhile may have held back what this one does to it. */
  if (was_kept && outer != NULL && !MUSTER_BATTLE_GET_CLASS (outer)->waits_for_inner)
    muster_battle_tell (outer, self);
}

void
muster_battle_leave_unattended (MusterBattle *self)
{
  g_return_if_fail (MUSTER_IS_BATTLE (self));

  g_object_set (self, "disclosure", MUSTER_DISCLOSURE_KEPT, NULL);

  if (!self->started)
    muster_battle_start (self);

  muster_battle_log (self, NULL, NULL, "milestone", MUSTER_MILESTONE_PLAY_OUT, NULL);
}

MusterLogEntry *
muster_battle_log (MusterBattle *self,
                   const gpointer *subjects,
                   const MusterRoll *roll,
                   const char *first_key,
                   ...)
{
  MusterLogEntry *entry;
  va_list args;

  g_return_val_if_fail (MUSTER_IS_BATTLE (self), NULL);

  va_start (args, first_key);
  entry = MUSTER_LOG_ENTRY (
      g_object_new_valist (muster_list_get_item_type (self->log), first_key, args));
  va_end (args);

  if (entry->round == 0)
    g_object_set (entry, "round", self->round, NULL);
  muster_log_entry_fill (entry, subjects, roll);

  return muster_list_append (self->log, entry);
}
