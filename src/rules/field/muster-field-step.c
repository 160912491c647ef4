/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/field/muster-board-private.h"
#include "rules/muster-error.h"

static void
reveal (MusterField *field, int unit)
{
  if (!field->units[unit].hidden)
    return;

  field->units[unit].hidden = FALSE;
  muster_board_log (field, MUSTER_FIELD_EVENT_KIND_REVEALED, unit, MUSTER_NO_UNIT);
}

static MusterRefusal
refuse_if_absent (MusterField *field, const MusterOrder *order)
{
  return field->units[order->unit].on_map ? NULL : N_ ("That unit is not on the map");
}

static MusterRefusal
refuse_attack (MusterField *field, const MusterOrder *order)
{
  int active = field->state.active;
  const MusterFieldUnit *target = &field->units[order->unit];
  int distance = muster_hex_distance (field->units[active].hex, target->hex);
  MusterRefusal refusal;

  if ((refusal = muster_board_refuse_action (field)) || (refusal = refuse_if_absent (field, order)))
    return refusal;
  if (target->side == field->units[active].side)
    return N_ ("Only an enemy can be the target");
  if (distance == 1)
    return NULL;
  if (muster_field_is_in_melee (field, active))
    return N_ ("A unit in melee can only attack the enemies next to it");
  if (distance > muster_field_get_range (field, active))
    return N_ ("The target is out of range");
  if (muster_field_is_in_melee (field, order->unit))
    return N_ ("A unit in melee cannot be shot at");

  return NULL;
}

static void
begin_attack (MusterField *field, const MusterOrder *order)
{
  field->state.turn |= MUSTER_TURN_FLAGS_ACTED;
  reveal (field, order->unit);
  muster_board_queue (field, MUSTER_FIELD_CHECK_KIND_ATTACK, field->state.active, order->unit);
}

static MusterRefusal
refuse_fear (MusterField *field, const MusterOrder *order)
{
  if (!(field->units[field->state.active].stats.features & MUSTER_FEATURE_FEAR))
    return N_ ("This unit does not cause Fear");

  return refuse_attack (field, order);
}

static void
frighten (MusterField *field, const MusterOrder *order)
{
  field->state.turn |= MUSTER_TURN_FLAGS_ACTED;
  reveal (field, order->unit);
  muster_board_log (field, MUSTER_FIELD_EVENT_KIND_FRIGHTENED, field->state.active, order->unit);
  muster_board_queue (field, MUSTER_FIELD_CHECK_KIND_FEAR, order->unit, field->state.active);
}

static MusterRefusal
refuse_withdrawal (MusterField *field, const MusterOrder *order)
{
  const MusterFieldUnit *unit = &field->units[field->state.active];

  if (muster_field_measure_to_edge (field, unit->side, unit->hex) > 0)
    return N_ ("A unit can only withdraw from its own side’s edge of the map");
  if (muster_field_is_in_melee (field, field->state.active))
    return N_ ("A unit in melee cannot move until it disengages");

  return NULL;
}

static void
withdraw (MusterField *field, const MusterOrder *order)
{
  field->units[field->state.active].withdrawn = TRUE;
  muster_board_log (field, MUSTER_FIELD_EVENT_KIND_WITHDREW, field->state.active, MUSTER_NO_UNIT);
  muster_board_take_off (field, field->state.active);
}

static MusterRefusal
refuse_start (MusterField *field, const MusterOrder *order)
{
  const int *n_on_map = muster_board (field)->n_on_map;

  if (field->state.phase != MUSTER_FIELD_PHASE_DEPLOYING)
    return N_ ("The battle has already begun");
  if (n_on_map[MUSTER_SIDE_ALLIES] == 0 || n_on_map[MUSTER_SIDE_ENEMY] == 0)
    return N_ ("Each side needs a unit on the map");

  return NULL;
}

static MusterRefusal
refuse_place (MusterField *field, const MusterOrder *order)
{
  if (field->units[order->unit].stats.strength == 0)
    return N_ ("A unit with no STR cannot take the field");
  if (muster_field_get_unit_at (field, order->hex) == order->unit)
    return NULL;

  return muster_board_refuse_hex (field, order->hex);
}

static void
place (MusterField *field, const MusterOrder *order)
{
  MusterFieldUnit *unit = &field->units[order->unit];

  if (!unit->on_map && !unit->has_initiative && field->state.phase != MUSTER_FIELD_PHASE_DEPLOYING)
    {
      unit->starting_strength = unit->stats.strength;
      muster_board_queue (field, MUSTER_FIELD_CHECK_KIND_INITIATIVE, order->unit, MUSTER_NO_UNIT);
    }

  if (order->unit == field->state.active)
    field->state.turn &= ~MUSTER_TURN_FLAGS_MAY_CHARGE;

  unit->withdrawn = FALSE;
  muster_board_relocate (field, order->unit, order->hex, MUSTER_FIELD_EVENT_KIND_PLACED);
}

static void
damage (MusterField *field, const MusterOrder *order)
{
  MusterFieldEvent *event =
      muster_board_log (field, MUSTER_FIELD_EVENT_KIND_DAMAGED, order->unit, MUSTER_NO_UNIT);

  muster_board_hurt (field, order->unit, order->amount, event);
}

static void
remove_unit (MusterField *field, const MusterOrder *order)
{
  muster_board_log (field, MUSTER_FIELD_EVENT_KIND_REMOVED, order->unit, MUSTER_NO_UNIT);
  muster_board_take_off (field, order->unit);
}

static MusterRefusal
refuse_morale (MusterField *field, const MusterOrder *order)
{
  if (field->state.phase == MUSTER_FIELD_PHASE_DEPLOYING)
    return N_ ("The battle has not begun");

  return refuse_if_absent (field, order);
}

static void
call_morale (MusterField *field, const MusterOrder *order)
{
  muster_board_queue (field, MUSTER_FIELD_CHECK_KIND_CALLED, order->unit, MUSTER_NO_UNIT);
}

static const struct
{
  MusterRefusal (*refuse) (MusterField *field, const MusterOrder *order);
  void (*carry_out) (MusterField *field, const MusterOrder *order);
  gboolean names_unit;
} orders[] = {
  [MUSTER_ORDER_KIND_MOVE] = { muster_board_refuse_move, muster_board_move },
  [MUSTER_ORDER_KIND_DASH] = { muster_board_refuse_dash, muster_board_dash },
  [MUSTER_ORDER_KIND_DISENGAGE] = { muster_board_refuse_disengage, muster_board_disengage },
  [MUSTER_ORDER_KIND_ATTACK] = { refuse_attack, begin_attack, TRUE },
  [MUSTER_ORDER_KIND_FEAR] = { refuse_fear, frighten, TRUE },
  [MUSTER_ORDER_KIND_CHARGE_THROUGH] = { muster_board_refuse_charge, muster_board_charge },
  [MUSTER_ORDER_KIND_WITHDRAW] = { refuse_withdrawal, withdraw },
  [MUSTER_ORDER_KIND_END_TURN] = { NULL, muster_board_end_turn },
  [MUSTER_ORDER_KIND_START] = { refuse_start, muster_board_start },
  [MUSTER_ORDER_KIND_PLACE] = { refuse_place, place, TRUE },
  [MUSTER_ORDER_KIND_DAMAGE] = { NULL, damage, TRUE },
  [MUSTER_ORDER_KIND_REMOVE] = { refuse_if_absent, remove_unit, TRUE },
  [MUSTER_ORDER_KIND_CALL_MORALE] = { refuse_morale, call_morale, TRUE },
};

static MusterRefusal
refuse_for_now (const MusterField *field, MusterOrderKind kind)
{
  gboolean is_for_unit = kind <= MUSTER_ORDER_KIND_END_TURN;
  /* The GM may work ahead of the dice, for as long as the queue could still hold any cascade. */
  int most_checks = is_for_unit ? 0 : 2 * MUSTER_FIELD_MAX_UNITS - 1;

  if (field->state.phase == MUSTER_FIELD_PHASE_OVER)
    return N_ ("The battle is over");
  if (is_for_unit && field->state.paused)
    return N_ ("The battle is paused");
  if (field->n_checks > most_checks)
    return N_ ("A roll is due first");
  if (is_for_unit && field->state.phase != MUSTER_FIELD_PHASE_FIGHTING)
    return N_ ("The battle has not begun");

  return NULL;
}

MusterRefusal
muster_board_refuse_action (const MusterField *field)
{
  return field->state.turn & MUSTER_TURN_FLAGS_ACTED ? N_ ("A unit has one action a turn") : NULL;
}

gboolean
muster_field_check_order (MusterField *self, const MusterOrder *order, GError **error)
{
  MusterRefusal refusal;

  g_return_val_if_fail (order->kind < G_N_ELEMENTS (orders), FALSE);

  refusal = refuse_for_now (self, order->kind);
  if (orders[order->kind].names_unit && (order->unit < 0 || order->unit >= self->n_units))
    refusal = N_ ("That unit is not in the battle");
  if (refusal == NULL && orders[order->kind].refuse != NULL)
    refusal = orders[order->kind].refuse (self, order);

  /* Looking up a translation is slow, and the commander asks often without wanting one. */
  if (refusal != NULL && error != NULL)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_ILLEGAL, _ (refusal));

  return refusal == NULL;
}

gboolean
muster_field_order (MusterField *self, const MusterOrder *order, GArray *events, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!muster_field_check_order (self, order, error))
    return FALSE;

  muster_board (self)->events = events;

  if (order->kind < MUSTER_ORDER_KIND_END_TURN)
    reveal (self, self->state.active);

  orders[order->kind].carry_out (self, order);
  muster_board_settle (self);
  muster_board (self)->events = NULL;

  return TRUE;
}

gboolean
muster_field_aim (MusterField *self, int target, MusterAttack *attack, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  MusterOrder order = { .kind = MUSTER_ORDER_KIND_ATTACK, .unit = target };
  int active = self->state.active;

  if (!muster_field_check_order (self, &order, error))
    return FALSE;

  *attack = muster_board_plan_attack (
      self, active, target, muster_hex_distance (self->units[active].hex, self->units[target].hex));

  return TRUE;
}
