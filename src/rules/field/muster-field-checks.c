/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/field/muster-board-private.h"

#define SHAKING_DISTANCE 2

static gboolean
is_ambushed (const MusterField *field, const MusterFieldUnit *unit)
{
  return unit->on_map &&
         (unit->side == MUSTER_SIDE_ENEMY) == (field->state.ambush == MUSTER_AMBUSH_BY_ALLIES);
}

static void
surprise (MusterField *field, int unit)
{
  field->units[unit].surprised = TRUE;
  muster_board_log (field, MUSTER_FIELD_EVENT_KIND_SURPRISED, unit, MUSTER_NO_UNIT);
}

static void
compare_passive_perception (MusterField *field)
{
  for (int i = 0; i < field->n_units && !field->state.roll_perception; i++)
    if (is_ambushed (field, &field->units[i]) &&
        muster_unit_stats_get_passive_perception (&field->units[i].stats) < field->state.ambush_dc)
      surprise (field, i);
}

static int
find_worst_ambusher (const MusterField *field)
{
  int worst = MUSTER_NO_UNIT;

  for (int i = 0; i < field->n_units; i++)
    if (field->units[i].on_map && !is_ambushed (field, &field->units[i]) &&
        (worst == MUSTER_NO_UNIT ||
         field->units[i].stats.quality < field->units[worst].stats.quality))
      worst = i;

  return worst;
}

static int
find_free_tie_place (const MusterField *field, int initiative)
{
  int place = 0;

  for (const MusterFieldUnit *it = field->units; it < field->units + field->n_units; it++)
    if (it->has_initiative && it->initiative == initiative)
      place = MAX (place, it->tie_place + 1);

  return MIN (place, MUSTER_FIELD_MAX_UNITS);
}

/* A latecomer goes after those that it ties with, whose order is already settled. */
static void
set_initiative (MusterField *field, int index, int initiative)
{
  MusterFieldUnit *unit = &field->units[index];

  if (field->state.phase == MUSTER_FIELD_PHASE_FIGHTING)
    unit->tie_place = find_free_tie_place (field, initiative);

  unit->has_initiative = TRUE;
  unit->initiative = initiative;

  muster_board_reorder (field, index);
}

static void
shake_friends (MusterField *field, int fallen)
{
  const MusterFieldUnit *lost = &field->units[fallen];

  for (int place = 0; place < field->n_units; place++)
    {
      int index = muster_board (field)->order[place];
      const MusterFieldUnit *unit = &field->units[index];

      if (unit->on_map && unit->side == lost->side &&
          muster_hex_distance (unit->hex, lost->hex) <= SHAKING_DISTANCE)
        muster_board_queue (field, MUSTER_FIELD_CHECK_KIND_FRIEND_DESTROYED, index, fallen);
    }
}

static MusterAttack
plan_queued_attack (const MusterField *field, const MusterFieldCheck *check)
{
  int distance =
      muster_hex_distance (field->units[check->unit].hex, field->units[check->other].hex);

  return muster_board_plan_attack (field, check->unit, check->other, distance);
}

static void
land_hit (MusterField *field, const MusterFieldCheck *check, MusterFieldEvent *event)
{
  const MusterFieldUnit *attacker = &field->units[check->unit];
  MusterAttack attack = plan_queued_attack (field, check);

  if (attacker->stats.features & MUSTER_FEATURE_BARRAGE)
    muster_board_set_barrage (field, check->unit, check->other);

  if ((attacker->stats.features & MUSTER_FEATURE_CHARGE_THROUGH) && attack.distance == 1)
    {
      field->state.turn |= MUSTER_TURN_FLAGS_MAY_CHARGE;
      field->state.charge_hex = muster_hex_behind (attacker->hex, field->units[check->other].hex);
    }

  muster_board_hurt (field, check->other, attack.damage, event);
}

static void
resolve (MusterField *field, const MusterFieldRequest *request, const MusterRoll *roll)
{
  const MusterFieldCheck *check = &request->check;
  MusterFieldEvent *event =
      muster_board_log (field, MUSTER_FIELD_EVENT_KIND_ROLLED, check->unit, check->other);
  int total = roll->kept + request->modifier;
  gboolean success = total >= request->dc;

  if (event != NULL)
    {
      int at_stake = check->kind == MUSTER_FIELD_CHECK_KIND_ATTACK ? check->other : check->unit;

      event->request = *request;
      event->roll = *roll;
      event->success = success;
      event->strength_before = event->strength_after = field->units[at_stake].stats.strength;
    }

  switch (check->kind)
    {
    case MUSTER_FIELD_CHECK_KIND_AMBUSH:
      field->state.ambush_dc = total;
      compare_passive_perception (field);
      break;

    case MUSTER_FIELD_CHECK_KIND_PERCEPTION:
      if (!success)
        surprise (field, check->unit);
      break;

    case MUSTER_FIELD_CHECK_KIND_INITIATIVE:
      set_initiative (field, check->unit, total);
      break;

    case MUSTER_FIELD_CHECK_KIND_TIE:
      field->units[check->unit].tie_roll = total;
      muster_board_reorder (field, check->unit);
      break;

    case MUSTER_FIELD_CHECK_KIND_ATTACK:
      if (success)
        land_hit (field, check, event);
      break;

    case MUSTER_FIELD_CHECK_KIND_HALF_STRENGTH:
    case MUSTER_FIELD_CHECK_KIND_FRIEND_DESTROYED:
    case MUSTER_FIELD_CHECK_KIND_FEAR:
    case MUSTER_FIELD_CHECK_KIND_CALLED:
      if (!success)
        muster_board_hurt (field, check->unit, 1, event);
      break;
    }
}

MusterAttack
muster_board_plan_attack (const MusterField *field, int unit, int target, int distance)
{
  const MusterFieldEffect *own = &muster_board (field)->effects[unit];
  const MusterSway *against = &muster_board (field)->effects[target].against;
  MusterAttackSetting setting = {
    .distance = distance,
    .commander = field->units[unit].commander,
    .barraged = muster_field_is_barraged (field, unit),
    .flat_damage = field->state.flat_damage,
    .sway = { own->attacks.lean | against->lean, own->attacks.modifier + against->modifier },
    .damage = own->damage,
  };

  return muster_attack_plan (&field->units[unit].stats, &field->units[target].stats, &setting);
}

MusterFieldRequest
muster_board_plan_morale (const MusterField *field, int unit)
{
  const MusterSway *sway = &muster_board (field)->effects[unit].morale;

  return (MusterFieldRequest) {
    .edges = muster_edge_from_lean (sway->lean),
    .modifier = field->units[unit].stats.quality + field->units[unit].commander + sway->modifier,
    .dc = MUSTER_MORALE_DC,
  };
}

void
muster_board_queue (MusterField *field, MusterFieldCheckKind kind, int unit, int other)
{
  g_return_if_fail (field->n_checks < MUSTER_FIELD_MAX_CHECKS);

  field->checks[field->n_checks++] = (MusterFieldCheck) { kind, unit, other };
}

void
muster_board_spring_ambush (MusterField *field)
{
  if (field->state.ambush == MUSTER_AMBUSH_NONE)
    return;

  if (field->state.ambush_dc == 0)
    muster_board_queue (field, MUSTER_FIELD_CHECK_KIND_AMBUSH, find_worst_ambusher (field),
                        MUSTER_NO_UNIT);
  else
    compare_passive_perception (field);

  for (int i = 0; i < field->n_units && field->state.roll_perception; i++)
    if (is_ambushed (field, &field->units[i]))
      muster_board_queue (field, MUSTER_FIELD_CHECK_KIND_PERCEPTION, i, MUSTER_NO_UNIT);
}

void
muster_board_take_off (MusterField *field, int unit)
{
  int n_kept = 0;

  muster_board_lift (field, unit);

  for (int i = 0; i < field->n_checks; i++)
    {
      MusterFieldCheck check = field->checks[i];

      if (check.kind == MUSTER_FIELD_CHECK_KIND_AMBUSH)
        check.unit = find_worst_ambusher (field);
      if (check.unit != unit && check.unit != MUSTER_NO_UNIT &&
          (check.kind != MUSTER_FIELD_CHECK_KIND_ATTACK || check.other != unit))
        field->checks[n_kept++] = check;
    }

  field->n_checks = n_kept;
}

void
muster_board_hurt (MusterField *field, int unit, int amount, MusterFieldEvent *cause)
{
  MusterFieldUnit *it = &field->units[unit];
  gboolean is_fighting = it->on_map && field->state.phase != MUSTER_FIELD_PHASE_DEPLOYING;
  int before = it->stats.strength;

  it->stats.strength = (int) CLAMP ((gint64) before - amount, 0, MUSTER_MAX_STRENGTH);

  muster_board (field)->reach.dash_goal = 0;

  if (cause != NULL)
    {
      cause->strength_before = before;
      cause->strength_after = it->stats.strength;
    }

  if (it->stats.strength >= before)
    return;

  field->state.last_loss_round = field->state.round;

  if (it->stats.strength == 0)
    {
      muster_board_log (field, MUSTER_FIELD_EVENT_KIND_DESTROYED, unit, MUSTER_NO_UNIT);
      muster_board_take_off (field, unit);
      if (is_fighting)
        shake_friends (field, unit);
    }
  else if (is_fighting && !it->checked_at_half && 2 * it->stats.strength <= it->starting_strength)
    {
      it->checked_at_half = TRUE;
      muster_board_queue (field, MUSTER_FIELD_CHECK_KIND_HALF_STRENGTH, unit, MUSTER_NO_UNIT);
    }
}

gboolean
muster_field_get_request (const MusterField *self, MusterFieldRequest *request)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MusterFieldCheck *check = &self->checks[0];
  const MusterFieldUnit *unit;

  if (self->n_checks == 0)
    return FALSE;

  unit = &self->units[check->unit];
  *request =
      (MusterFieldRequest) { .check = *check, .modifier = unit->stats.quality + unit->commander };

  if (check->kind == MUSTER_FIELD_CHECK_KIND_AMBUSH)
    {
      /* The whole side makes this roll, so one unit's commander does not help. */
      request->modifier = unit->stats.quality;
    }
  else if (check->kind == MUSTER_FIELD_CHECK_KIND_PERCEPTION)
    {
      request->edges = unit->stats.features & MUSTER_FEATURE_SCOUTS ? MUSTER_EDGE_SCOUTS : 0;
      request->dc = self->state.ambush_dc;
    }
  else if (check->kind == MUSTER_FIELD_CHECK_KIND_ATTACK)
    {
      MusterAttack attack = plan_queued_attack (self, check);

      request->edges = attack.edges;
      request->modifier = attack.modifier;
      request->dc = attack.armour_class;
    }
  else if (check->kind >= MUSTER_FIELD_CHECK_KIND_HALF_STRENGTH)
    {
      *request = muster_board_plan_morale (self, check->unit);
      request->check = *check;
    }

  request->dice = muster_d20_request (muster_edge_get_keep (request->edges));

  return TRUE;
}

void
muster_field_answer (MusterField *self, const MusterRoll *roll, GArray *events)
{
  MusterFieldRequest request;

  if (!muster_field_get_request (self, &request))
    g_return_if_reached ();

  self->n_checks--;
  memmove (self->checks, self->checks + 1, self->n_checks * sizeof (MusterFieldCheck));

  muster_board (self)->events = events;
  resolve (self, &request, roll);
  muster_board_settle (self);
  muster_board (self)->events = NULL;
}
