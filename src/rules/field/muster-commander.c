/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/field/muster-commander.h"

#include "rules/field/muster-survey-private.h"

/* With this range or more, a unit can shoot and then get out of the way. */
#define SKIRMISH_RANGE 3

static const MusterOrder end_turn = { .kind = MUSTER_ORDER_KIND_END_TURN };

static int
count_opponents_at (const MusterField *field, const MusterFieldUnit *unit, MusterHex hex)
{
  return muster_cell_at (field, hex)->n_adjacent[!unit->side];
}

static MusterOrder
go_to (const MusterFieldUnit *unit, MusterHex hex)
{
  if (muster_hex_equal (hex, unit->hex))
    return end_turn;

  return (MusterOrder) { .kind = MUSTER_ORDER_KIND_MOVE, .hex = hex };
}

static MusterOrder
strike_from_here (MusterField *field, const MusterFieldUnit *unit)
{
  int range = muster_field_is_in_melee (field, field->state.active)
                  ? 1
                  : muster_field_get_range (field, field->state.active);
  MusterOrder best = end_turn;
  int best_gain = 0;

  for (int i = 0; i < field->n_units; i++)
    {
      const MusterFieldUnit *target = &field->units[i];
      MusterOrder order;
      int distance, gain;

      if (target->side == unit->side || !target->on_map)
        continue;

      distance = muster_hex_distance (unit->hex, target->hex);
      if (distance > range)
        continue;

      order = (MusterOrder) { .unit = i };
      gain = muster_survey_weigh_target (field, i, distance, &order.kind);

      if (gain > best_gain && muster_field_check_order (field, &order, NULL))
        {
          best = order;
          best_gain = gain;
        }
    }

  return best;
}

/* Dashes only if the best hex is out of walking distance. */
static MusterOrder
advance (MusterField *field, const MusterFieldUnit *unit)
{
  MusterReach *reach = &muster_board (field)->reach;
  MusterOrder dash = { .kind = MUSTER_ORDER_KIND_DASH };
  gboolean may_dash = muster_field_check_order (field, &dash, NULL);
  int movement = field->state.movement + (may_dash ? unit->stats.speed : 0);
  MusterHex hex;

  if (!may_dash && muster_board_get_reach (field, movement)->dash_goal != 0)
    return go_to (unit, muster_cell_get_hex (&muster_board (field)->cells[reach->dash_goal]));

  if (!muster_survey_choose_hex (field, MUSTER_PURPOSE_ADVANCE, movement, &hex))
    return end_turn;
  if (muster_hex_distance (hex, unit->hex) <= 1 ||
      reach->cost[muster_cell_index (hex)] <= field->state.movement)
    return go_to (unit, hex);

  reach->dash_goal = muster_cell_index (hex);

  return dash;
}

static MusterOrder
break_off (MusterField *field, const MusterFieldUnit *unit)
{
  MusterOrder order = { .kind = MUSTER_ORDER_KIND_CHARGE_THROUGH };

  if (muster_field_check_order (field, &order, NULL) &&
      count_opponents_at (field, unit, field->state.charge_hex) <
          count_opponents_at (field, unit, unit->hex))
    return order;

  for (int i = 0;
       i < MUSTER_HEX_N_NEIGHBOURS && (unit->stats.features & MUSTER_FEATURE_EXPEDITIOUS); i++)
    {
      order = (MusterOrder) { .kind = MUSTER_ORDER_KIND_DISENGAGE,
                              .hex = muster_hex_neighbour (unit->hex, i) };

      if (muster_field_check_order (field, &order, NULL) &&
          count_opponents_at (field, unit, order.hex) == 0)
        return order;
    }

  return end_turn;
}

static MusterOrder
follow_up (MusterField *field, const MusterFieldUnit *unit)
{
  MusterTurnFlags turn = field->state.turn;
  gboolean skirmishes =
      unit->stats.range >= SKIRMISH_RANGE || (turn & MUSTER_TURN_FLAGS_SLIPPED_AWAY);
  MusterHex hex;

  if (turn & MUSTER_TURN_FLAGS_DASHED)
    return turn & MUSTER_TURN_FLAGS_MOVED ? end_turn : advance (field, unit);
  if (muster_field_is_in_melee (field, field->state.active))
    return break_off (field, unit);
  if (skirmishes && field->state.movement > 0 &&
      muster_survey_choose_hex (field, MUSTER_PURPOSE_FALL_BACK, field->state.movement, &hex))
    return go_to (unit, hex);

  return end_turn;
}

MusterOrder
muster_commander_choose (MusterField *field)
{
  gboolean has_moved = (field->state.turn & MUSTER_TURN_FLAGS_MOVED) != 0;
  const MusterFieldUnit *unit;
  MusterHex hex;

  g_return_val_if_fail (field->state.phase == MUSTER_FIELD_PHASE_FIGHTING, end_turn);
  g_return_val_if_fail (field->n_checks == 0, end_turn);

  unit = &field->units[field->state.active];

  if (field->state.turn & MUSTER_TURN_FLAGS_ACTED)
    return follow_up (field, unit);
  if (has_moved || muster_field_is_in_melee (field, field->state.active))
    {
      MusterOrder strike = strike_from_here (field, unit);

      if (strike.kind != MUSTER_ORDER_KIND_END_TURN || field->state.movement == 0)
        return strike;
    }

  if (!muster_survey_choose_hex (field, MUSTER_PURPOSE_STRIKE, field->state.movement, &hex))
    return has_moved ? end_turn : advance (field, unit);

  return muster_hex_equal (hex, unit->hex) ? strike_from_here (field, unit) : go_to (unit, hex);
}

void
muster_commander_step (MusterField *field, MusterDice *dice, GArray *events)
{
  MusterFieldRequest request;

  if (muster_field_get_request (field, &request))
    {
      MusterRoll roll = muster_dice_answer (dice, &request.dice);

      muster_field_answer (field, &roll, events);
    }
  else
    {
      MusterOrder order = muster_commander_choose (field);

      if (!muster_field_order (field, &order, events, NULL))
        g_return_if_reached ();
    }
}
