/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Effects that lie on units for a time (F23). */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/field/muster-board-private.h"
#include "rules/muster-error.h"

/* A change of speed counts at once for the unit whose turn it is. */
static void
recount (MusterField *field, int unit)
{
  MusterFieldState *state = &field->state;
  int speed = muster_board_get_speed (field, unit);

  muster_board_sum_effects (field);

  if (unit == state->active && !(state->turn & MUSTER_TURN_FLAGS_HALTED))
    state->movement = CLAMP (state->movement + muster_board_get_speed (field, unit) - speed, 0,
                             2 * MUSTER_MAX_SPEED);
}

void
muster_board_stand (MusterField *field, int unit)
{
  MusterBoard *board = muster_board (field);
  const MusterFieldUnit *it = &field->units[unit];

  board->effects[unit] = board->carried[unit];
  if (it->on_map && muster_cell_at (field, it->hex)->terrain > MUSTER_TERRAIN_IMPASSABLE)
    muster_field_effect_add (&board->effects[unit],
                             &muster_field_get_ground (field, it->hex)->effect);
}

void
muster_board_sum_effects (MusterField *field)
{
  MusterBoard *board = muster_board (field);

  for (int i = 0; i < field->n_units; i++)
    {
      board->carried[i] = field->units[i].innate;
      board->carried[i].flight |= (field->units[i].stats.features & MUSTER_FEATURE_FLIGHT) != 0;
    }

  for (const MusterLaidEffect *it = field->effects; it < field->effects + field->n_effects; it++)
    if (!it->has_ended)
      muster_field_effect_add (&board->carried[it->unit], &it->effect);

  for (int i = 0; i < field->n_units; i++)
    muster_board_stand (field, i);

  board->reach.is_current = FALSE;
}

void
muster_board_expire_effects (MusterField *field, int turn_of)
{
  gboolean any = FALSE;

  for (int i = 0; i < field->n_effects; i++)
    {
      MusterLaidEffect *it = &field->effects[i];
      MusterFieldEvent *event;

      if (it->has_ended || it->ends_round == 0 || it->ends_round > field->state.round ||
          it->ends_before != turn_of)
        continue;

      any = it->has_ended = TRUE;
      event =
          muster_board_log (field, MUSTER_FIELD_EVENT_KIND_EFFECT_ENDED, it->unit, MUSTER_NO_UNIT);
      if (event != NULL)
        event->amount = i;
    }

  if (any)
    muster_board_sum_effects (field);
}

const MusterLaidEffect *
muster_field_lay_effect (MusterField *self,
                         int unit,
                         const MusterFieldEffect *effect,
                         int rounds,
                         GError **error)
{
  MusterLaidEffect *laid = &self->effects[self->n_effects];

  g_return_val_if_fail (unit >= 0 && unit < self->n_units, NULL);

  if (self->n_effects == MUSTER_FIELD_MAX_EFFECTS)
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                           _ ("This battle has no room for more effects"));
      return NULL;
    }

  *laid = (MusterLaidEffect) { .effect = *effect, .unit = unit, .ends_before = MUSTER_NO_UNIT };
  if (rounds > 0)
    {
      laid->ends_round = (int) MIN ((gint64) MAX (self->state.round, 1) + rounds, G_MAXINT);
      laid->ends_before = self->state.active;
    }

  self->n_effects++;
  recount (self, unit);

  return laid;
}

void
muster_field_end_effect (MusterField *self, int effect)
{
  g_return_if_fail (effect >= 0 && effect < self->n_effects);

  self->effects[effect].has_ended = TRUE;
  recount (self, self->effects[effect].unit);
}
