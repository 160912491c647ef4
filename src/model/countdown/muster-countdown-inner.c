/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the battles inside a countdown do to it (W5, C9). */

#include "config.h"

#include <glib/gi18n.h>

#include "model/countdown/muster-countdown-log.h"
#include "model/countdown/muster-countdown-private.h"
#include "model/field/muster-field-play.h"
#include "model/squadron/muster-squadron.h"
#include "model/war/muster-war.h"

static GPtrArray *
list_tasks_with_battles (MusterCountdown *self)
{
  MusterList *lists[] = { self->missions, self->objectives };
  GPtrArray *tasks = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    muster_list_foreach (MusterTask, task, lists[i])
      if (task->battle != 0)
        g_ptr_array_add (tasks, task);

  return tasks;
}

static void
follow_task (MusterCountdown *self, MusterTask *task)
{
  MusterBattle *inner = muster_object_lookup (task, task->battle);
  MusterResult result = inner->result;
  MusterCountdownOrder order = muster_task_get_order (task, result);

  if (task->played)
    order.kind = MUSTER_COUNTDOWN_ORDER_CORRECT;

  /* A result that is refused for now, as while an event is due, is tried again at the next step. */
  if (result != task->result && !muster_countdown_holds_back (self, inner))
    muster_countdown_give (self, &order, (MusterCountdownFacts) { task }, NULL);
}

static gboolean
is_piece_destroyed (MusterPiece *piece)
{
  return piece->starting_strength > 0 && piece->strength == 0;
}

static gboolean
is_piece_counted (MusterCountdown *self, MusterPiece *piece)
{
  return muster_ints_find (muster_countdown_get_host (self, piece->side)->fallen,
                           muster_object_get_id (piece)) >= 0;
}

static gboolean
would_end_with (MusterCountdown *self, MusterFieldBattle *field)
{
  MusterCounters counters = muster_countdown_get_counters (self);

  muster_list_foreach (MusterPiece, piece, field->pieces)
    counters.of[piece->side] -= is_piece_destroyed (piece) - is_piece_counted (self, piece);

  return MIN (counters.of[MUSTER_SIDE_ALLIES], counters.of[MUSTER_SIDE_ENEMY]) <= 0;
}

static void
follow_piece (MusterCountdown *self, MusterPiece *piece)
{
  MusterHost *host = muster_countdown_get_host (self, piece->side);
  gboolean is_destroyed = is_piece_destroyed (piece);
  MusterCountdownFacts facts = { piece, .is_one_of_several = TRUE };
  MusterCountdownOrder order = { MUSTER_COUNTDOWN_ORDER_LOSE_UNIT, piece->side };
  g_autoptr (GArray) fallen = NULL;
  int before = host->counter;

  if (is_destroyed == is_piece_counted (self, piece))
    return;

  /* Some of the fallen may have found the counter empty, or had their point returned already. */
  if (!is_destroyed)
    order = (MusterCountdownOrder) { MUSTER_COUNTDOWN_ORDER_RETURN_UNIT, piece->side,
                                     (guint) host->fallen_points >= host->fallen->len };

  facts.was_unseen = !muster_audience_sees_within (
      MUSTER_AUDIENCE_TABLE, piece, muster_object_get_ancestor (piece, MUSTER_TYPE_BATTLE));
  muster_countdown_give (self, &order, facts, NULL);

  fallen = muster_ints_toggle (host->fallen, muster_object_get_id (piece), is_destroyed);
  g_object_set (host, "fallen", fallen, "fallen-points",
                CLAMP (host->fallen_points + before - host->counter, 0, MUSTER_MAX_COUNTER), NULL);
}

/* All that one blow and its morale checks destroy counts together, so both sides can fall (C6). */
static void
follow_field (MusterCountdown *self, MusterFieldBattle *field)
{
  MusterCounters before = muster_countdown_get_counters (self);

  if (muster_battle_get_state (self) != MUSTER_BATTLE_STATE_UNDER_WAY ||
      (field->due->len > 0 && MUSTER_BATTLE (field)->result == MUSTER_RESULT_NONE))
    return;

  if (muster_countdown_holds_back (self, MUSTER_BATTLE (field)))
    {
      /* It stops at the same loss as it would in the open. */
      if (muster_battle_is_open (field) && would_end_with (self, field))
        muster_field_battle_set_paused (field, TRUE);

      return;
    }

  muster_list_foreach (MusterPiece, piece, field->pieces)
    follow_piece (self, piece);

  muster_countdown_follow_counters (self, before);
}

static MusterLogEntry *
find_last_move (MusterCountdown *self, MusterSide side)
{
  MusterList *log = MUSTER_BATTLE (self)->log;

  for (guint i = log->len; i-- > 0;)
    if (muster_countdown_entry_get_change (log->items[i], side) != 0)
      return log->items[i];

  return NULL;
}

/* An enemy mission may never be revealed, so the players see their counter fall, but not why. */
gboolean
muster_countdown_holds_back (MusterCountdown *self, MusterBattle *inner)
{
  MusterTask *task;

  if (inner->disclosure != MUSTER_DISCLOSURE_KEPT ||
      MUSTER_BATTLE (self)->disclosure == MUSTER_DISCLOSURE_KEPT)
    return FALSE;

  task = muster_countdown_find_task (self, inner);

  return task == NULL || task->kind != MUSTER_TASK_KIND_ENEMY_MISSION || task->revealed;
}

void
muster_countdown_catch_up (MusterCountdown *self)
{
  g_autoptr (GPtrArray) tasks = list_tasks_with_battles (self);

  for (guint i = 0; i < tasks->len; i++)
    follow_task (self, tasks->pdata[i]);

  muster_list_foreach (MusterBattle, inner, MUSTER_BATTLE (self)->inner)
    if (MUSTER_IS_FIELD_BATTLE (inner))
      follow_field (self, MUSTER_FIELD_BATTLE (inner));
}

void
muster_countdown_forget_last_point (MusterCountdown *self, MusterSide side)
{
  MusterLogEntry *move = find_last_move (self, side);
  gpointer subject = move != NULL ? muster_log_entry_get_subject (move, 0) : NULL;
  MusterHost *host = muster_countdown_get_host (self, side);

  /* Only the objective that ended the battle went without an event (C5). */
  muster_list_foreach (MusterTask, task, self->objectives)
    if (task->played && !task->had_event)
      g_object_set (task, "took-point", FALSE, NULL);

  if (MUSTER_IS_TASK (subject))
    g_object_set (subject, "took-point", FALSE, NULL);
  else if (muster_ints_find (host->fallen, muster_object_get_id (subject)) >= 0)
    g_object_set (host, "fallen-points", MAX (host->fallen_points - 1, 0), NULL);
}

void
muster_countdown_follow (MusterBattle *battle, MusterBattle *inner)
{
  MusterCountdown *self = MUSTER_COUNTDOWN (battle);

  /* One whose task was dropped from the plans counts as an objective made up on the spot. */
  if (MUSTER_IS_SQUADRON (inner) && inner->result != MUSTER_RESULT_NONE &&
      muster_countdown_find_task (self, inner) == NULL &&
      !muster_countdown_holds_back (self, inner))
    g_object_set (muster_countdown_add_task (self, MUSTER_TASK_KIND_OBJECTIVE,
                                             muster_object_get_name (inner)),
                  "battle", muster_object_get_id (inner), NULL);

  if (muster_battle_get_state (self) == MUSTER_BATTLE_STATE_PLANNED &&
      muster_battle_get_state (inner) != MUSTER_BATTLE_STATE_PLANNED)
    {
      /* Whether the players hear of it was settled when the inner battle began. */
      MusterDisclosure disclosure = battle->disclosure;

      if (disclosure == MUSTER_DISCLOSURE_PLAN)
        g_object_set (battle, "disclosure", MUSTER_DISCLOSURE_KEPT, NULL);

      muster_battle_start (battle);
      g_object_set (battle, "disclosure", disclosure, NULL);
    }

  muster_countdown_catch_up (self);
}

gboolean
muster_countdown_owns_its_battles (MusterCountdown *self)
{
  g_autoptr (GPtrArray) tasks = list_tasks_with_battles (self);

  for (guint i = 0; i < tasks->len; i++)
    if (muster_battle_get_outer (muster_object_lookup (
            self, MUSTER_TASK (tasks->pdata[i])->battle)) != MUSTER_BATTLE (self))
      return FALSE;

  return TRUE;
}

MusterTask *
muster_countdown_find_task (MusterCountdown *self, MusterBattle *inner)
{
  g_autoptr (GPtrArray) tasks = list_tasks_with_battles (self);

  for (guint i = 0; i < tasks->len; i++)
    if (MUSTER_TASK (tasks->pdata[i])->battle == muster_object_get_id (inner))
      return tasks->pdata[i];

  return NULL;
}

MusterBattle *
muster_countdown_ensure_squadron (MusterCountdown *self, MusterTask *task)
{
  MUSTER_TRANSACTION (self, _ ("Play as Squadron Battle"));
  g_autofree char *fallback = g_strdup_printf (_ ("Objective %d"), self->objectives_taken + 1);

  if (task == NULL)
    task = muster_countdown_add_task (self, MUSTER_TASK_KIND_OBJECTIVE, "");

  if (task->battle == 0)
    {
      MusterBattle *inner = muster_battle_add_inner (MUSTER_BATTLE (self), MUSTER_TYPE_SQUADRON,
                                                     *task->name != '\0' ? task->name : fallback);

      g_object_set (task, "battle", muster_object_get_id (inner), NULL);

      if (task->kind == MUSTER_TASK_KIND_ENEMY_MISSION && !task->revealed)
        g_object_set (inner, "disclosure", MUSTER_DISCLOSURE_KEPT, NULL);
    }

  return muster_object_lookup (task, task->battle);
}

const char *
muster_countdown_describe_inner (MusterBattle *battle, MusterBattle *inner)
{
  gboolean is_over = inner->result != MUSTER_RESULT_NONE;
  MusterTask *task;

  if (muster_countdown_holds_back (MUSTER_COUNTDOWN (battle), inner))
    return _ ("This secret battle will count when you reveal it");
  if (MUSTER_IS_FIELD_BATTLE (inner))
    return _ ("Each destroyed unit takes 1 from its side’s counter");

  task = muster_countdown_find_task (MUSTER_COUNTDOWN (battle), inner);

  if (task != NULL && task->result != inner->result)
    return _ ("Its result will count when the countdown goes on");
  if (task != NULL && task->kind != MUSTER_TASK_KIND_OBJECTIVE)
    return is_over ? _ ("Its result has settled the mission")
                   : _ ("Its result will settle the mission");

  return is_over ? _ ("Its result has settled the objective")
                 : _ ("Its result will settle the objective");
}
