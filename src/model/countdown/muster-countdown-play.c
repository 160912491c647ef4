/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes each order to the rules, and keeps what comes of it. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/countdown/muster-countdown-private.h"
#include "model/war/muster-war.h"
#include "rules/muster-error.h"

static MusterCountdownState
pack (MusterCountdown *self)
{
  MusterEventTable *table = muster_countdown_get_table (self);
  MusterCountdownState state = {
    .is_started = MUSTER_BATTLE (self)->started,
    .result = MUSTER_BATTLE (self)->result,
    .counters = muster_countdown_get_counters (self),
    .objectives_taken = self->objectives_taken,
    .events_rolled = self->events_rolled,
    .event_due = self->event_due,
    .last_face = self->last_face,
    .die = table->die,
  };

  /* A table in a battle has been checked, so it has no more rows than faces. */
  muster_list_foreach (MusterEventRow, row, table->rows)
    state.table[state.n_rows++] = muster_event_row_get_faces (row);

  return state;
}

static void
write_back (MusterCountdown *self, const MusterCountdownState *state)
{
  g_object_set (self, "objectives-taken", state->objectives_taken, "events-rolled",
                state->events_rolled, "event-due", state->event_due, "last-face", state->last_face,
                NULL);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    g_object_set (muster_countdown_get_host (self, side), "counter", state->counters.of[side],
                  NULL);
}

static void
log_event (MusterCountdown *self, const MusterCountdownEvent *event, MusterCountdownFacts facts)
{
  int allies = event->after.of[MUSTER_SIDE_ALLIES];
  int enemy = event->after.of[MUSTER_SIDE_ENEMY];

  muster_battle_log (MUSTER_BATTLE (self), MUSTER_SUBJECTS (facts.subject), facts.roll, "kind",
                     event->kind, "allies", allies, "allies-change",
                     allies - event->before.of[MUSTER_SIDE_ALLIES], "enemy", enemy, "enemy-change",
                     enemy - event->before.of[MUSTER_SIDE_ENEMY], "number", event->number, "result",
                     event->task.result, "side", event->side, "text", facts.text, "roller",
                     facts.roller, "allies-heads", facts.heads[MUSTER_SIDE_ALLIES], "enemy-heads",
                     facts.heads[MUSTER_SIDE_ENEMY], "was-unseen", facts.was_unseen, NULL);
}

/* Only a task that is played as a battle can be corrected, so only that keeps what it did. */
static void
write_task (MusterTask *task, const MusterTaskState *state)
{
  g_object_set (task, "result", state->result, NULL);

  if (task->battle != 0)
    g_object_set (task, "played", TRUE, "took-point", state->took_point, "had-event",
                  state->had_event, NULL);
}

static MusterEventRow *
play_event (MusterCountdown *self, const MusterRoll *typed, const char *player, GError **error)
{
  MusterCountdownState state = pack (self);
  MusterCountdownEvent event;
  MusterRollRequest request;
  MusterEventRow *row;
  MusterRoll roll;

  if (!muster_countdown_state_get_request (&state, &request, error))
    return NULL;

  roll = muster_game_roll (muster_game_of (self), &request, typed);
  if (!muster_countdown_state_answer (&state, &roll, &event, error))
    return NULL;

  row = muster_list_get (muster_countdown_get_table (self)->rows, event.row);
  write_back (self, &state);
  log_event (self, &event,
             (MusterCountdownFacts) { .text = row->name, .roller = player, .roll = &roll });
  muster_countdown_follow_counters (self, event.before);

  return row;
}

static void
play_unattended_objective (MusterCountdown *self)
{
  static const MusterRollRequest percentile = { .n_dice = 1, .sides = 100 };
  MusterRoll roll = muster_game_roll (muster_game_of (self), &percentile, NULL);
  gboolean succeeds = roll.kept <= MUSTER_UNATTENDED_SUCCESS * percentile.sides;
  MusterCountdownOrder order = { MUSTER_COUNTDOWN_ORDER_SETTLE,
                                 .result = succeeds ? MUSTER_RESULT_WIN : MUSTER_RESULT_LOSS };

  muster_countdown_give (self, &order, (MusterCountdownFacts) { .roll = &roll }, NULL);
}

MusterCountdownOrder
muster_task_get_order (MusterTask *self, MusterResult result)
{
  MusterCountdownOrder order = { MUSTER_COUNTDOWN_ORDER_SETTLE, .result = result };

  if (self != NULL)
    order.task = (MusterTaskState) { self->kind, self->result, self->took_point, self->had_event };

  return order;
}

gboolean
muster_countdown_give (MusterCountdown *self,
                       const MusterCountdownOrder *order,
                       MusterCountdownFacts facts,
                       GError **error)
{
  MusterCountdownState state = pack (self);
  MusterCountdownEvent event;

  /* The battle's base has marked the start by the time that the rules hear of it. */
  state.is_started &= order->kind != MUSTER_COUNTDOWN_ORDER_START;

  if (!muster_countdown_state_order (&state, order, &event, error))
    return FALSE;

  write_back (self, &state);
  if (MUSTER_IS_TASK (facts.subject))
    write_task (facts.subject, &event.task);

  if (event.kind == MUSTER_COUNTDOWN_EVENT_OBJECTIVE ||
      event.kind == MUSTER_COUNTDOWN_EVENT_MISSION)
    {
      muster_battle_announce (MUSTER_BATTLE (self));
      muster_countdown_turn_to_objectives (self);
    }

  log_event (self, &event, facts);
  if (!facts.is_one_of_several)
    muster_countdown_follow_counters (self, event.before);

  return TRUE;
}

void
muster_countdown_follow_counters (MusterCountdown *self, MusterCounters before)
{
  MusterBattle *battle = MUSTER_BATTLE (self);
  MusterResult result =
      muster_countdown_conclude (battle->result, before, muster_countdown_get_counters (self));

  if (result != battle->result && result == MUSTER_RESULT_NONE)
    muster_battle_reopen (battle);
  else if (result != battle->result)
    muster_battle_finish (battle, result, FALSE);
}

/* What was queued for the party stays unplayed, and an endless table is given up on (C7). */
gboolean
muster_countdown_play_out (MusterBattle *battle, GError **error)
{
  MusterCountdown *self = MUSTER_COUNTDOWN (battle);
  int n_objectives = 0;

  muster_battle_leave_unattended (battle);
  muster_countdown_catch_up (self);

  while (muster_battle_get_state (battle) == MUSTER_BATTLE_STATE_UNDER_WAY)
    if (self->event_due)
      {
        play_event (self, NULL, NULL, NULL);
        muster_countdown_catch_up (self);
      }
    else if (n_objectives++ < MUSTER_MAX_OBJECTIVES)
      play_unattended_objective (self);
    else
      return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                          ngettext ("Still undecided after %'d objective",
                                    "Still undecided after %'d objectives", MUSTER_MAX_OBJECTIVES),
                          MUSTER_MAX_OBJECTIVES);

  return TRUE;
}

gboolean
muster_countdown_set_counter (MusterCountdown *self, MusterSide side, int value, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Set a Counter"));
  MusterCountdownOrder order = { MUSTER_COUNTDOWN_ORDER_SET_COUNTER, side, value };

  g_return_val_if_fail (MUSTER_IS_COUNTDOWN (self) && side < MUSTER_N_SIDES, FALSE);

  if (muster_battle_get_state (MUSTER_BATTLE (self)) == MUSTER_BATTLE_STATE_PLANNED)
    g_object_set (muster_countdown_get_host (self, side), "first",
                  CLAMP (value, 0, MUSTER_MAX_COUNTER), NULL);
  else if (value != muster_countdown_get_counters (self).of[side])
    return muster_countdown_give (self, &order, (MusterCountdownFacts) { NULL }, error);

  return TRUE;
}

gboolean
muster_countdown_settle (MusterCountdown *self,
                         MusterTask *task,
                         MusterResult result,
                         GError **error)
{
  MusterCountdownOrder order = muster_task_get_order (task, result);
  MUSTER_TRANSACTION (self, "%s",
                      order.task.kind == MUSTER_TASK_KIND_OBJECTIVE ? _ ("Settle the Objective")
                                                                    : _ ("Settle the Mission"));
  MusterCountdownState state;
  MusterBattle *inner;

  g_return_val_if_fail (MUSTER_IS_COUNTDOWN (self), FALSE);
  g_return_val_if_fail (task == NULL || muster_countdown_of (task) == self, FALSE);

  state = pack (self);
  if (!muster_countdown_state_check_order (&state, &order, error))
    return FALSE;

  if (task == NULL)
    task = muster_countdown_add_task (self, MUSTER_TASK_KIND_OBJECTIVE, "");

  if (task->battle == 0)
    return muster_countdown_give (self, &order, (MusterCountdownFacts) { task }, error);

  inner = muster_object_lookup (task, task->battle);
  muster_battle_finish (inner, result, TRUE);

  if (muster_countdown_holds_back (self, inner))
    muster_battle_disclose (inner);

  return TRUE;
}

gboolean
muster_countdown_roll_event (MusterCountdown *self, const MusterRoll *typed, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Roll the Event"));
  MusterEventRow *row;

  g_return_val_if_fail (MUSTER_IS_COUNTDOWN (self), FALSE);

  row = play_event (self, typed,
                    muster_countdown_get_duty_name (self, muster_countdown_get_duties (self).roll),
                    error);
  if (row == NULL)
    return FALSE;

  if (*row->leads_to != '\0' && MUSTER_BATTLE (self)->result == MUSTER_RESULT_NONE)
    muster_countdown_bring_objective (self, row->leads_to);

  muster_countdown_catch_up (self);

  return TRUE;
}

gboolean
muster_countdown_record_elite (MusterCountdown *self, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Record the Elite Band’s Success"));

  g_return_val_if_fail (MUSTER_IS_COUNTDOWN (self), FALSE);

  return muster_countdown_give (self, &(MusterCountdownOrder) { MUSTER_COUNTDOWN_ORDER_ELITE },
                                (MusterCountdownFacts) { NULL }, error);
}

gboolean
muster_countdown_lose_unit (MusterCountdown *self,
                            MusterSide side,
                            const char *name,
                            GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Record a Lost Unit"));

  g_return_val_if_fail (MUSTER_IS_COUNTDOWN (self), FALSE);

  return muster_countdown_give (self,
                                &(MusterCountdownOrder) { MUSTER_COUNTDOWN_ORDER_LOSE_UNIT, side },
                                (MusterCountdownFacts) { .text = name }, error);
}
