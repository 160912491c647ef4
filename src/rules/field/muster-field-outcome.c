/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways to lose that leave units standing: breaking (F21) and missing the aim (F22). */

#include <math.h>

#include "rules/field/muster-board-private.h"

static gboolean
is_past_breaking (const MusterField *field, MusterSide side)
{
  int point = field->state.breaking_points[side];

  return point > 0 && muster_field_get_share_lost (field, side) >= point;
}

void
muster_board_choose_edges (MusterField *field)
{
  const int *n_on_map = muster_board (field)->n_on_map;
  double across = 0, down = 0; /* from the middle of the allies to that of the enemy */

  if (field->state.allied_edge != MUSTER_MAP_EDGE_NEAREST)
    return;

  for (const MusterFieldUnit *it = field->units; it < field->units + field->n_units; it++)
    if (it->on_map)
      {
        double weight = (it->side == MUSTER_SIDE_ENEMY ? 1.0 : -1.0) / n_on_map[it->side];
        double x, y;

        muster_hex_get_centre (it->hex, 1, &x, &y);
        across += weight * x;
        down += weight * y;
      }

  if (fabs (across) >= fabs (down))
    field->state.allied_edge = across >= 0 ? MUSTER_MAP_EDGE_WEST : MUSTER_MAP_EDGE_EAST;
  else
    field->state.allied_edge = down >= 0 ? MUSTER_MAP_EDGE_NORTH : MUSTER_MAP_EDGE_SOUTH;
}

/* The first side to break has lost the day, whatever the other suffers afterwards. */
void
muster_board_check_breaking (MusterField *field)
{
  MusterFieldState *state = &field->state;

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    if (muster_field_is_broken (field, side) && !is_past_breaking (field, side))
      state->proposal = MUSTER_RESULT_NONE;

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    if (state->proposal == MUSTER_RESULT_NONE && is_past_breaking (field, side))
      {
        MusterFieldEvent *event =
            muster_board_log (field, MUSTER_FIELD_EVENT_KIND_BROKE, MUSTER_NO_UNIT, MUSTER_NO_UNIT);

        state->proposal = side == MUSTER_SIDE_ENEMY ? MUSTER_RESULT_WIN : MUSTER_RESULT_LOSS;
        muster_board (field)->reach.dash_goal = 0;
        if (event != NULL)
          event->amount = side;
      }
}

MusterResult
muster_board_judge_aim (const MusterField *field)
{
  int lead;

  if (!muster_field_has_aim (field) || field->state.round < field->state.aim_round)
    return MUSTER_RESULT_NONE;

  lead = muster_field_count_held (field, MUSTER_SIDE_ALLIES) -
         muster_field_count_held (field, MUSTER_SIDE_ENEMY);
  if (lead == 0)
    return MUSTER_RESULT_NONE;

  return lead > 0 ? MUSTER_RESULT_WIN : MUSTER_RESULT_LOSS;
}

MusterMapEdge
muster_field_get_edge (const MusterField *self, MusterSide side)
{
  static const MusterMapEdge edges[][MUSTER_N_SIDES] = {
    [MUSTER_MAP_EDGE_NEAREST] = { MUSTER_MAP_EDGE_WEST, MUSTER_MAP_EDGE_EAST },
    [MUSTER_MAP_EDGE_WEST] = { MUSTER_MAP_EDGE_WEST, MUSTER_MAP_EDGE_EAST },
    [MUSTER_MAP_EDGE_EAST] = { MUSTER_MAP_EDGE_EAST, MUSTER_MAP_EDGE_WEST },
    [MUSTER_MAP_EDGE_NORTH] = { MUSTER_MAP_EDGE_NORTH, MUSTER_MAP_EDGE_SOUTH },
    [MUSTER_MAP_EDGE_SOUTH] = { MUSTER_MAP_EDGE_SOUTH, MUSTER_MAP_EDGE_NORTH },
  };

  g_return_val_if_fail (self != NULL, 0);

  return edges[self->state.allied_edge][side];
}

int
muster_field_measure_to_edge (const MusterField *self, MusterSide side, MusterHex hex)
{
  g_return_val_if_fail (self != NULL, 0);

  switch (muster_field_get_edge (self, side))
    {
    case MUSTER_MAP_EDGE_EAST:
      return self->width - 1 - hex.column;
    case MUSTER_MAP_EDGE_NORTH:
      return hex.row;
    case MUSTER_MAP_EDGE_SOUTH:
      return self->height - 1 - hex.row;
    default:
      return hex.column;
    }
}

int
muster_field_get_share_lost (const MusterField *self, MusterSide side)
{
  gint64 brought = 0, lost = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (const MusterFieldUnit *it = self->units; it < self->units + self->n_units; it++)
    if (it->side == side && it->has_initiative)
      {
        brought += it->starting_strength;
        lost += MAX (it->starting_strength - it->stats.strength, 0);
      }

  return brought > 0 ? (int) (100 * lost / brought) : 0;
}

gboolean
muster_field_is_broken (const MusterField *self, MusterSide side)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->state.proposal ==
         (side == MUSTER_SIDE_ENEMY ? MUSTER_RESULT_WIN : MUSTER_RESULT_LOSS);
}

void
muster_field_set_breaking_point (MusterField *self, MusterSide side, int percent, GArray *events)
{
  g_return_if_fail (percent >= 0 && percent <= 100);

  self->state.breaking_points[side] = percent;
  muster_board (self)->events = events;
  muster_board_check_breaking (self);
  muster_board (self)->events = NULL;
}

gboolean
muster_field_has_aim (const MusterField *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->n_marks > 0 && self->state.aim_round > 0 &&
         self->state.proposal == MUSTER_RESULT_NONE;
}

int
muster_field_count_held (const MusterField *self, MusterSide side)
{
  int n_held = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (int i = 0; i < self->n_marks; i++)
    {
      int unit = muster_field_get_unit_at (self, self->marks[i]);

      n_held += unit != MUSTER_NO_UNIT && self->units[unit].side == side;
    }

  return n_held;
}

gboolean
muster_field_is_marked (const MusterField *self, MusterHex hex)
{
  return muster_field_contains (self, hex) && muster_cell_at (self, hex)->is_marked;
}
