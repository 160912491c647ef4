/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turn order (S8, K10). Whoever is first in it and has not had a turn in this round is next, so
 * nobody is skipped and nobody acts twice, however the order is changed. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/squadron/muster-skirmish-private.h"

static int
find_position (const MusterSkirmish *self, int turn)
{
  int position = 0;

  while (self->order[position] != turn)
    position++;

  return position;
}

static void
move (MusterSkirmish *self, int turn, int to)
{
  int from = find_position (self, turn);

  for (; from < to; from++)
    self->order[from] = self->order[from + 1];
  for (; from > to; from--)
    self->order[from] = self->order[from - 1];

  self->order[to] = turn;
  self->first_waiting = 0;
}

static gboolean
acts_before (const MusterSkirmish *self, const MusterSkirmishTurn *a, const MusterSkirmishTurn *b)
{
  MusterInitiative own = { a->initiative, a->modifier, a->side };
  MusterInitiative others = { b->initiative, b->modifier, b->side };

  return !b->is_rolled || muster_initiative_compare (self->state.family, &own, &others) < 0;
}

static gboolean
has_anyone_but (const MusterSkirmish *self, int turn)
{
  for (int i = 0; i < self->n_turns; i++)
    if (i != turn && self->turns[i].n_fighting > 0)
      return TRUE;

  return FALSE;
}

/* One that has come back from a delay had all that its start and end bring when it delayed. */
static gboolean
has_had_turn (const MusterSkirmish *self, int turn)
{
  return self->turns[turn].ended_round >= self->state.round;
}

static void
begin_turn (MusterSkirmish *self, int turn)
{
  self->turns[turn].is_delaying = FALSE;
  self->turns[turn].is_newcomer = FALSE;

  if (has_had_turn (self, turn))
    return;

  muster_skirmish_count_down (self, turn, FALSE);

  muster_skirmish_foreach_in_turn (self, i, turn)
    {
      self->fighters[i].n_attacks = 0;
      self->fighters[i].has_acted = FALSE;
      if (self->fighters[i].regains_uses && muster_skirmish_is_fighting (self, i))
        muster_skirmish_refresh_pools (self, i);
      if (self->fighters[i].regenerates && muster_skirmish_is_fighting (self, i))
        muster_skirmish_regenerate (self, i);
    }
}

static void
end_turn (MusterSkirmish *self, int turn)
{
  if (!has_had_turn (self, turn))
    muster_skirmish_count_down (self, turn, TRUE);

  self->turns[turn].ended_round = self->state.round;
  self->turns[turn].ended_at = self->state.clock;
}

static int
find_waiting (MusterSkirmish *self)
{
  for (;;)
    {
      for (; self->first_waiting < self->n_turns; self->first_waiting++)
        if (!has_had_turn (self, self->order[self->first_waiting]))
          return self->order[self->first_waiting];

      self->state.round++;
      self->first_waiting = 0;
      muster_skirmish_log (self, ROUND);
    }
}

/* Returns the turn with anybody left that ended last, or MUSTER_NOBODY. */
static int
find_previous (const MusterSkirmish *self)
{
  const MusterSkirmishTurn *latest = NULL;

  for (int i = 0; i < self->n_turns; i++)
    {
      const MusterSkirmishTurn *turn = &self->turns[self->order[i]];

      if (turn->n_fighting > 0 && turn->ended_round > 0 &&
          (latest == NULL || turn->ended_round > latest->ended_round ||
           (turn->ended_round == latest->ended_round && turn->ended_at >= latest->ended_at)))
        latest = turn;
    }

  return latest != NULL ? (int) (latest - self->turns) : MUSTER_NOBODY;
}

static MusterSkirmishRefusal
refuse_while_due (const MusterSkirmish *self)
{
  MusterDue due;

  return muster_skirmish_get_due (self, 0, &due) ? N_ ("A roll is due first") : NULL;
}

/* Only this turn moves, so that the GM's reordering of the others stands. */
void
muster_skirmish_set_initiative (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  MusterSkirmishTurn *turn = &self->turns[order->turn];
  int total = order->roll != NULL
                  ? muster_initiative_resolve (order->roll, turn->modifier, turn->side).total
                  : order->amount;
  int position = 0;

  if (order->roll == NULL && turn->is_rolled && total == turn->initiative)
    return;

  turn->is_rolled = TRUE;
  turn->initiative = CLAMP (total, -MUSTER_MAX_INITIATIVE, MUSTER_MAX_INITIATIVE);

  for (int i = 0; i < self->n_turns; i++)
    if (self->order[i] != order->turn)
      {
        if (acts_before (self, turn, &self->turns[self->order[i]]))
          break;

        position++;
      }

  move (self, order->turn, position);

  /* A newcomer whose place has gone by waits for the next round. */
  if (turn->is_newcomer && self->state.acting != MUSTER_NOBODY &&
      position < find_position (self, self->state.acting))
    turn->ended_round = self->state.round;

  turn->is_newcomer = FALSE;
  muster_skirmish_log (self, INITIATIVE, order->turn, turn->initiative,
                       .by_hand = order->roll == NULL,
                       .roll = order->roll != NULL ? *order->roll : (MusterRoll) { .kept = 0 });
}

void
muster_skirmish_move_turn (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  int position = CLAMP (order->amount, 0, self->n_turns - 1);

  if (position == find_position (self, order->turn))
    return;

  move (self, order->turn, position);
  muster_skirmish_log (self, REORDERED, order->turn, position, .by_hand = TRUE);
}

MusterSkirmishRefusal
muster_skirmish_refuse_next_turn (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  if (!has_anyone_but (self, MUSTER_NOBODY))
    return N_ ("Nobody is left to act");

  return refuse_while_due (self);
}

void
muster_skirmish_next_turn (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  int next;

  self->state.clock++;

  if (self->state.acting != MUSTER_NOBODY)
    end_turn (self, self->state.acting);

  /* What is timed by the turn of the fallen still runs out. */
  for (next = find_waiting (self); self->turns[next].n_fighting == 0; next = find_waiting (self))
    {
      begin_turn (self, next);
      end_turn (self, next);
    }

  self->state.acting = next;
  begin_turn (self, next);
}

MusterSkirmishRefusal
muster_skirmish_refuse_previous_turn (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  if (self->state.acting == MUSTER_NOBODY || find_previous (self) == MUSTER_NOBODY)
    return N_ ("This is the first turn");

  return NULL;
}

void
muster_skirmish_previous_turn (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  int previous = find_previous (self);
  MusterSkirmishTurn ended = self->turns[previous];
  int clock = ended.ended_at > 0 ? ended.ended_at : MAX (self->state.clock, 1);
  int position = find_position (self, previous);

  if (has_had_turn (self, self->state.acting))
    self->turns[self->state.acting].is_delaying = TRUE;

  /* The fallen who were passed over since then wait again, as it does. */
  for (int i = 0; i < self->n_turns; i++)
    {
      MusterSkirmishTurn *turn = &self->turns[self->order[i]];
      gboolean is_fallen = turn->n_fighting == 0;

      if (i == position || (is_fallen && turn->ended_at >= clock))
        {
          turn->ended_round =
              MAX (MIN (turn->ended_round, ended.ended_round + (i < position)) - 1, 0);
          turn->ended_at = 0;
        }
    }

  self->turns[previous].is_delaying = FALSE;
  self->state.acting = previous;
  self->state.round = ended.ended_round;
  self->state.clock = clock - 1;
  self->first_waiting = 0;
  muster_skirmish_restore_lapsed (self, clock);
}

MusterSkirmishRefusal
muster_skirmish_refuse_delay (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  int acting = self->state.acting;

  if (acting == MUSTER_NOBODY || self->turns[acting].n_fighting == 0)
    return N_ ("Nobody is acting");
  if (!has_anyone_but (self, acting))
    return N_ ("There is nobody to wait for");

  return refuse_while_due (self);
}

/* As in Pathfinder, what the end of the turn brings cannot be put off. */
void
muster_skirmish_delay (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  self->turns[self->state.acting].is_delaying = TRUE;
  muster_skirmish_log (self, DELAYED, self->state.acting);
  muster_skirmish_next_turn (self, order);
}

MusterSkirmishRefusal
muster_skirmish_refuse_resume (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  if (!self->turns[order->turn].is_delaying || self->state.acting == order->turn)
    return N_ ("Only someone who has delayed can step in");
  if (self->turns[order->turn].n_fighting == 0 || self->state.acting == MUSTER_NOBODY)
    return N_ ("Nobody is left to act");

  return refuse_while_due (self);
}

void
muster_skirmish_resume (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  int acting = self->state.acting;
  int position = find_position (self, acting);

  self->state.clock++;
  end_turn (self, acting);

  move (self, order->turn, position + (find_position (self, order->turn) > position));
  self->turns[order->turn].initiative = self->turns[acting].initiative;
  self->state.acting = order->turn;
  muster_skirmish_log (self, RESUMED, order->turn);
  begin_turn (self, order->turn);
}

MusterSkirmishRefusal
muster_skirmish_refuse_dismissal (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  return self->turns[order->turn].first != MUSTER_NOBODY ? N_ ("Only a guest can be removed")
                                                         : NULL;
}

void
muster_skirmish_dismiss (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  self->turns[order->turn].n_fighting = 0;

  if (self->state.acting == order->turn && has_anyone_but (self, order->turn))
    muster_skirmish_next_turn (self, order);
}
