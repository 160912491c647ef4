/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hit points and fates (S10, K8, K14). */

#include "rules/squadron/muster-skirmish-private.h"

static inline void
mark_hurt (MusterSkirmish *self, int fighter, gboolean is_hurt)
{
  MusterFighter *marked = &self->fighters[fighter];

  if (marked->is_hurt == is_hurt)
    return;

  if (marked->faction == MUSTER_NOBODY)
    {
      marked->is_hurt = is_hurt;
      return;
    }

  muster_skirmish_count_out (self, fighter);
  marked->is_hurt = is_hurt;
  muster_skirmish_count_in (self, fighter);
}

static void
meet_fate (MusterSkirmish *self, int fighter, MusterFate fate, gboolean by_hand)
{
  if (self->fighters[fighter].fate == fate)
    return;

  muster_skirmish_change_fate (self, fighter, fate);
  muster_skirmish_log (self, FATE, fighter, fate, .by_hand = by_hand);
}

static void
damage (MusterSkirmish *self, int fighter, const MusterSkirmishOrder *order)
{
  const MusterFighter *target = &self->fighters[fighter];
  const MusterDamageRoll *roll = order->damage;
  int hp_before = target->hp;
  gboolean is_all_persistent = TRUE;
  gboolean falls;
  int amount;

  if (!muster_skirmish_is_fighting (self, fighter))
    return;

  for (int i = 0; i < roll->n_parts; i++)
    is_all_persistent &= (roll->parts[i].traits & MUSTER_TRAIT_PERSISTENT) != 0;

  amount = muster_defences_apply (&target->combatant->defences, self->state.family, roll, 0).total;
  falls = muster_skirmish_wound (self, fighter, amount, roll);

  if (!is_all_persistent)
    muster_skirmish_log (self, DAMAGED, fighter, amount, muster_damage_roll_get_total (roll),
                         target->hp);

  muster_skirmish_follow_wound (self, fighter, hp_before, falls);

  if (order->typed != NULL && !falls)
    muster_skirmish_afflict_typed (self, fighter, order->typed, FALSE);
}

static void
heal (MusterSkirmish *self, int fighter, int amount)
{
  int regained = muster_skirmish_heal (self, fighter, amount);

  if (regained > 0)
    muster_skirmish_log (self, HEALED, fighter, regained, .hp = self->fighters[fighter].hp);

  muster_skirmish_follow_healing (self, fighter, regained);
}

static void
set_temporary (MusterSkirmish *self, int fighter, int amount)
{
  self->fighters[fighter].temporary_hp = amount;
  muster_skirmish_log (self, TEMPORARY, fighter, amount);
}

static void
set_hit_points (MusterSkirmish *self, int fighter, int hp)
{
  MusterFighter *target = &self->fighters[fighter];

  mark_hurt (self, fighter, target->is_hurt || hp < target->hp);
  target->hp = hp;
  muster_skirmish_log (self, HIT_POINTS, fighter, .hp = hp, .by_hand = TRUE);

  if (target->fate == MUSTER_FATE_FIGHTING || target->fate == MUSTER_FATE_DEAD)
    meet_fate (self, fighter, hp > 0 ? MUSTER_FATE_FIGHTING : MUSTER_FATE_DEAD, FALSE);
}

/* Returns the fighter of @fate who is to be counted next, or MUSTER_NOBODY. */
static int
pick (const MusterSkirmish *self,
      const MusterSkirmishOrder *order,
      MusterFate fate,
      gboolean is_hurt)
{
  int picked = MUSTER_NOBODY;

  for (int i = 0; i < order->n_fighters; i++)
    {
      const MusterFighter *fighter = &self->fighters[order->fighters[i]];

      if (fighter->fate == fate && fighter->is_hurt == is_hurt &&
          (picked == MUSTER_NOBODY || !fighter->is_named))
        picked = order->fighters[i];
    }

  return picked;
}

static void
tally_hurt (MusterSkirmish *self, const MusterSkirmishOrder *order, int change)
{
  for (int i = 0; i < ABS (change); i++)
    {
      int fighter = pick (self, order, MUSTER_FATE_FIGHTING, change < 0);

      if (fighter == MUSTER_NOBODY)
        return;

      mark_hurt (self, fighter, change > 0);
      muster_skirmish_log (self, HURT, fighter, change > 0, .by_hand = TRUE);
    }
}

/* The hurt meet a fate first, and those with names of their own last. */
static void
tally_fate (MusterSkirmish *self, const MusterSkirmishOrder *order, int change)
{
  MusterFate from = change > 0 ? MUSTER_FATE_FIGHTING : order->fate;

  for (int i = 0; i < ABS (change); i++)
    {
      int fighter = pick (self, order, from, TRUE);

      if (fighter == MUSTER_NOBODY && (fighter = pick (self, order, from, FALSE)) == MUSTER_NOBODY)
        return;

      meet_fate (self, fighter, change > 0 ? order->fate : MUSTER_FATE_FIGHTING, TRUE);
    }
}

static gboolean
stops_regeneration (const MusterRegeneration *regeneration, const MusterDamageRoll *roll)
{
  for (int i = 0; i < roll->n_parts; i++)
    {
      const MusterDamageAmount *part = &roll->parts[i];

      if (part->amount > 0 && !(part->traits & MUSTER_TRAIT_PERSISTENT) &&
          ((regeneration->stopping_types & MUSTER_TYPE_BIT (part->type)) ||
           (regeneration->stopping_traits & part->traits)))
        return TRUE;
    }

  return FALSE;
}

static int
get_round_of_next_turn (const MusterSkirmish *self, int turn)
{
  return self->state.round +
         (turn == self->state.acting || self->turns[turn].ended_round >= self->state.round);
}

gboolean
muster_skirmish_wound (MusterSkirmish *self, int fighter, int amount, const MusterDamageRoll *roll)
{
  MusterFighter *target = &self->fighters[fighter];
  MusterHitPoints had = { target->hp, target->temporary_hp };
  MusterHitPoints left;

  if (amount <= 0)
    return FALSE;

  left = muster_hit_points_damage (had, amount);
  target->hp = left.current;
  target->temporary_hp = left.temporary;
  self->bloody_round = self->state.round;
  mark_hurt (self, fighter, TRUE);

  if (target->regenerates && stops_regeneration (&target->combatant->regeneration, roll))
    target->regenerated_round =
        MAX (target->regenerated_round, get_round_of_next_turn (self, target->turn));

  return left.current == 0 && amount > had.temporary;
}

void
muster_skirmish_follow_wound (MusterSkirmish *self, int fighter, int hp_before, gboolean falls)
{
  const MusterFighter *target = &self->fighters[fighter];

  if (falls)
    meet_fate (self, fighter, MUSTER_FATE_DEAD, FALSE);
  else if (target->combatant->thresholds[0] > 0)
    {
      int n_lost = muster_troop_count_segments_lost (target->combatant, target->hp);

      if (n_lost > muster_troop_count_segments_lost (target->combatant, hp_before))
        muster_skirmish_log (self, SEGMENT_LOST, fighter, n_lost);
    }
}

int
muster_skirmish_heal (MusterSkirmish *self, int fighter, int amount)
{
  MusterFighter *target = &self->fighters[fighter];
  int before = target->fate == MUSTER_FATE_DEAD ? 0 : target->hp;
  int regained = MIN (amount, muster_fighter_get_healing_limit (target) - before);

  if (regained <= 0)
    return 0;

  target->hp = before + regained;

  return regained;
}

void
muster_skirmish_follow_healing (MusterSkirmish *self, int fighter, int regained)
{
  if (regained > 0 && self->fighters[fighter].fate == MUSTER_FATE_DEAD)
    meet_fate (self, fighter, MUSTER_FATE_FIGHTING, FALSE);
}

/* Once a round, however often the GM steps back and forth. */
void
muster_skirmish_regenerate (MusterSkirmish *self, int fighter)
{
  MusterFighter *own = &self->fighters[fighter];

  if (own->regenerated_round >= self->state.round)
    return;

  own->regenerated_round = self->state.round;
  heal (self, fighter, own->combatant->regeneration.amount);
}

int
muster_fighter_get_healing_limit (const MusterFighter *self)
{
  int n_lost = muster_troop_count_segments_lost (self->combatant, self->hp);
  int most = muster_modifiers_get_max_hp (&self->modifiers, self->combatant);

  return n_lost > 0 ? MIN (most, self->combatant->thresholds[n_lost - 1]) : most;
}

void
muster_skirmish_disengage (MusterSkirmish *self, int fighter)
{
  int *engaged = &self->fighters[fighter].engaged;

  if (*engaged != MUSTER_NOBODY)
    self->fighters[*engaged].n_engaging--;

  *engaged = MUSTER_NOBODY;
}

void
muster_skirmish_change_fate (MusterSkirmish *self, int fighter, MusterFate fate)
{
  muster_skirmish_disengage (self, fighter);
  muster_skirmish_count_out (self, fighter);
  self->fighters[fighter].fate = fate;
  muster_skirmish_count_in (self, fighter);
}

void
muster_skirmish_harm (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  int amount = CLAMP (muster_damage_roll_get_total (order->damage), 0, MUSTER_MAX_HIT_POINTS);

  for (int i = 0; i < order->n_fighters; i++)
    {
      int fighter = order->fighters[i];

      if (order->harm == MUSTER_HARM_DAMAGE)
        damage (self, fighter, order);
      else if (order->harm == MUSTER_HARM_HEALING)
        heal (self, fighter, amount);
      else if (order->harm == MUSTER_HARM_SET)
        set_hit_points (self, fighter, amount);
      else if (order->harm == MUSTER_HARM_TEMPORARY)
        set_temporary (self, fighter, MAX (amount, self->fighters[fighter].temporary_hp));
      else
        set_temporary (self, fighter, amount);
    }
}

void
muster_skirmish_set_fate (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  for (int i = 0; i < order->n_fighters; i++)
    meet_fate (self, order->fighters[i], order->fate, TRUE);
}

void
muster_skirmish_hide (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  gboolean is_hidden = order->amount != 0;

  for (int i = 0; i < order->n_fighters; i++)
    if (self->fighters[order->fighters[i]].is_hidden != is_hidden)
      {
        self->fighters[order->fighters[i]].is_hidden = is_hidden;
        muster_skirmish_log (self, HIDDEN, order->fighters[i], is_hidden);
      }
}

void
muster_skirmish_tally (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  gboolean counts_hurt = order->fate == MUSTER_FATE_FIGHTING;
  int change = CLAMP (order->amount, 0, order->n_fighters);

  for (int i = 0; i < order->n_fighters; i++)
    {
      const MusterFighter *fighter = &self->fighters[order->fighters[i]];

      change -= fighter->fate == order->fate && (!counts_hurt || fighter->is_hurt);
    }

  if (counts_hurt)
    tally_hurt (self, order, change);
  else
    tally_fate (self, order, change);
}

void
muster_skirmish_send_off (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  for (int i = 0; i < order->n_fighters; i++)
    if (muster_skirmish_is_fighting (self, order->fighters[i]))
      muster_skirmish_change_fate (self, order->fighters[i], MUSTER_FATE_FLED);

  muster_skirmish_log (self, SENT_OFF, order->fighters[0]);
}
