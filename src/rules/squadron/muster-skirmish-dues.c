/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Uses, and the rolls that a turn's start or end asks for (K6, K9). */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/squadron/muster-skirmish-private.h"

#define RECHARGE_DIE 6

static MusterDue
describe_condition (const MusterBorneCondition *condition)
{
  MusterDue due = { MUSTER_DUE_KIND_DAMAGE, condition->bearer, .dice = condition->terms.damage,
                    .is_doubled = condition->terms.is_doubled };

  if (condition->due == MUSTER_CONDITION_DUE_FLAT_CHECK)
    return (MusterDue) { MUSTER_DUE_KIND_FLAT_CHECK, condition->bearer,
                         .dice = { 1, MUSTER_D20, .type = due.dice.type },
                         .needed = MUSTER_FLAT_CHECK_DC };

  return due;
}

static MusterDue
describe_pool (const MusterSkirmish *self, int fighter, int index)
{
  const MusterPool *pool = &self->fighters[fighter].combatant->pools[index];

  if (pool->kind == MUSTER_POOL_RECHARGE)
    return (MusterDue) {
      MUSTER_DUE_KIND_RECHARGE, fighter, index, { 1, RECHARGE_DIE }, .needed = pool->recharge
    };

  return (MusterDue) {
    MUSTER_DUE_KIND_WAIT, fighter, index, { pool->wait_dice, pool->wait_sides, pool->wait_rounds }
  };
}

static int
find_condition (const MusterSkirmish *self, const MusterDue *due)
{
  for (int i = 0; i < self->n_conditions; i++)
    if (self->conditions[i].bearer == due->fighter &&
        self->conditions[i].due != MUSTER_CONDITION_DUE_NOTHING &&
        self->conditions[i].terms.damage.type == due->dice.type)
      return i;

  return MUSTER_NOBODY;
}

static void
use_up (MusterSkirmish *self, int fighter, int index, int spent)
{
  const MusterPool *pool = &self->fighters[fighter].combatant->pools[index];
  MusterUses *uses = muster_skirmish_get_uses (self, fighter, index);

  *uses = (MusterUses) { spent };

  if (spent > 0 && pool->kind == MUSTER_POOL_COOLDOWN)
    {
      uses->back_round = self->state.round + 1 + pool->wait_rounds;
      uses->is_due = pool->wait_dice > 0;
      self->may_owe_rolls |= uses->is_due;
    }
}

static void
deal (MusterSkirmish *self, const MusterDue *due, int total)
{
  const MusterFighter *bearer = &self->fighters[due->fighter];
  MusterDamageRoll roll = { { { MAX (total, 0) * (due->is_doubled ? 2 : 1), due->dice.type } }, 1 };
  int amount =
      muster_defences_apply (&bearer->combatant->defences, self->state.family, &roll, 0).total;
  int position = find_condition (self, due);
  int hp_before = bearer->hp;
  gboolean falls = muster_skirmish_wound (self, due->fighter, amount, &roll);

  muster_skirmish_log (self, ANSWERED, due->fighter, amount, total, bearer->hp, .due = *due);
  muster_skirmish_follow_wound (self, due->fighter, hp_before, falls);

  if (falls || self->conditions[position].has_ended)
    muster_skirmish_end_condition (self, position);
  else
    self->conditions[position].due = MUSTER_CONDITION_DUE_FLAT_CHECK;
}

static void
answer (MusterSkirmish *self, const MusterDue *due, int total)
{
  MusterUses *uses;

  if (due->kind == MUSTER_DUE_KIND_DAMAGE)
    {
      deal (self, due, total);
      return;
    }

  muster_skirmish_log (self, ANSWERED, due->fighter, .whole = total, .due = *due);

  if (due->kind == MUSTER_DUE_KIND_FLAT_CHECK)
    {
      int position = find_condition (self, due);

      self->conditions[position].due = MUSTER_CONDITION_DUE_NOTHING;
      if (total >= due->needed)
        muster_skirmish_end_condition (self, position);
      return;
    }

  uses = muster_skirmish_get_uses (self, due->fighter, due->pool);
  uses->is_due = FALSE;

  if (due->kind == MUSTER_DUE_KIND_WAIT)
    uses->back_round += total - due->dice.modifier;
  else if (total >= due->needed)
    *uses = (MusterUses) { 0 };
}

gboolean
muster_skirmish_get_due (const MusterSkirmish *self, int position, MusterDue *due)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (int i = 0; i < self->n_conditions; i++)
    if (self->conditions[i].due != MUSTER_CONDITION_DUE_NOTHING &&
        muster_skirmish_is_fighting (self, self->conditions[i].bearer) && position-- == 0)
      {
        *due = describe_condition (&self->conditions[i]);
        return TRUE;
      }

  for (int i = 0, fighter = 0; i < self->n_pools; i++)
    {
      if (!self->uses[i].is_due)
        continue;

      while (self->fighters[fighter].first_pool + self->fighters[fighter].combatant->n_pools <= i)
        fighter++;

      if (muster_skirmish_is_fighting (self, fighter) && position-- == 0)
        {
          *due = describe_pool (self, fighter, i - self->fighters[fighter].first_pool);
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
muster_skirmish_can_draw (const MusterSkirmish *self, int fighter, int index, int cost)
{
  const MusterPool *pool = &self->fighters[fighter].combatant->pools[index];

  return muster_skirmish_get_uses (self, fighter, index)->spent + cost <= pool->size &&
         (pool->shared_cost == 0 ||
          muster_skirmish_can_draw (self, fighter, pool->shared_pool, pool->shared_cost));
}

void
muster_skirmish_draw (MusterSkirmish *self, int fighter, int index, int cost)
{
  const MusterPool *pool = &self->fighters[fighter].combatant->pools[index];

  use_up (self, fighter, index, muster_skirmish_get_uses (self, fighter, index)->spent + cost);

  if (pool->shared_cost > 0)
    muster_skirmish_draw (self, fighter, pool->shared_pool, pool->shared_cost);
}

void
muster_skirmish_refresh_pools (MusterSkirmish *self, int fighter)
{
  const MusterCombatant *combatant = self->fighters[fighter].combatant;

  for (int i = 0; i < combatant->n_pools; i++)
    {
      MusterUses *uses = muster_skirmish_get_uses (self, fighter, i);
      MusterPoolKind kind = combatant->pools[i].kind;

      if (uses->spent == 0 || uses->is_due || uses->back_round > self->state.round)
        continue;

      if (kind == MUSTER_POOL_RECHARGE)
        {
          /* Once a round, however often the GM steps back and forth. */
          uses->back_round = self->state.round + 1;
          uses->is_due = TRUE;
          self->may_owe_rolls = TRUE;
        }
      else if (kind == MUSTER_POOL_COOLDOWN || kind == MUSTER_POOL_ROUND ||
               kind == MUSTER_POOL_LEGENDARY)
        *uses = (MusterUses) { 0 };
    }
}

void
muster_skirmish_answer_all (MusterSkirmish *self, MusterDice *dice)
{
  MusterDue due;

  while (self->may_owe_rolls && muster_skirmish_get_due (self, 0, &due))
    {
      int total = due.dice.modifier;

      for (int i = 0; i < due.dice.n_dice; i++)
        total += muster_dice_roll (dice, due.dice.sides);

      answer (self, &due, total);
    }

  self->may_owe_rolls = FALSE;
}

MusterSkirmishRefusal
muster_skirmish_refuse_uses (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  for (int i = 0; i < order->n_fighters; i++)
    {
      const MusterCombatant *combatant = self->fighters[order->fighters[i]].combatant;

      if (order->pool < 0 || order->pool >= combatant->n_pools || order->amount < 0 ||
          order->amount > combatant->pools[order->pool].size)
        return N_ ("It does not have that many uses");
    }

  return NULL;
}

void
muster_skirmish_set_uses (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  for (int i = 0; i < order->n_fighters; i++)
    if (muster_skirmish_get_uses (self, order->fighters[i], order->pool)->spent != order->amount)
      {
        use_up (self, order->fighters[i], order->pool, order->amount);
        muster_skirmish_log (self, USES, order->fighters[i], order->amount, .by_hand = TRUE,
                             .due.pool = order->pool);
      }
}

static gboolean
find_due (const MusterSkirmish *self, const MusterDue *sought, MusterDue *due)
{
  for (int i = 0; muster_skirmish_get_due (self, i, due); i++)
    if (due->kind == sought->kind && due->fighter == sought->fighter && due->pool == sought->pool &&
        due->dice.type == sought->dice.type)
      return TRUE;

  return FALSE;
}

MusterSkirmishRefusal
muster_skirmish_refuse_answer (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  MusterDue due;

  if (!find_due (self, order->due, &due))
    return N_ ("That roll is not due");
  if (order->amount < due.dice.n_dice + due.dice.modifier ||
      order->amount > due.dice.n_dice * due.dice.sides + due.dice.modifier)
    return N_ ("Those dice cannot show that");

  return NULL;
}

void
muster_skirmish_answer (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  MusterDue due;

  if (find_due (self, order->due, &due))
    answer (self, &due, order->amount);
}
