/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/muster-error.h"
#include "rules/squadron/muster-skirmish-private.h"

typedef enum
{
  NAMES_NOBODY,
  NAMES_FIGHTERS,
  NAMES_TURN,
  NAMES_FACTION,
} Names;

static const struct
{
  Names names;
  MusterSkirmishRefusal (*refuse) (const MusterSkirmish *self, const MusterSkirmishOrder *order);
  void (*carry_out) (MusterSkirmish *self, const MusterSkirmishOrder *order);
} orders[] = {
#define ORDER(kind) [MUSTER_SKIRMISH_ORDER_##kind]
  ORDER (INITIATIVE) = { NAMES_TURN, NULL, muster_skirmish_set_initiative },
  ORDER (MOVE_TURN) = { NAMES_TURN, NULL, muster_skirmish_move_turn },
  ORDER (NEXT_TURN) = { NAMES_NOBODY, muster_skirmish_refuse_next_turn, muster_skirmish_next_turn },
  ORDER (PREVIOUS_TURN) = { NAMES_NOBODY, muster_skirmish_refuse_previous_turn,
                            muster_skirmish_previous_turn },
  ORDER (DELAY) = { NAMES_NOBODY, muster_skirmish_refuse_delay, muster_skirmish_delay },
  ORDER (RESUME) = { NAMES_TURN, muster_skirmish_refuse_resume, muster_skirmish_resume },
  ORDER (DISMISS) = { NAMES_TURN, muster_skirmish_refuse_dismissal, muster_skirmish_dismiss },
  ORDER (VOLLEY) = { NAMES_NOBODY, muster_skirmish_refuse_volley, muster_skirmish_volley },
  ORDER (HARM) = { NAMES_FIGHTERS, NULL, muster_skirmish_harm },
  ORDER (SET_FATE) = { NAMES_FIGHTERS, NULL, muster_skirmish_set_fate },
  ORDER (HIDE) = { NAMES_FIGHTERS, NULL, muster_skirmish_hide },
  ORDER (TALLY) = { NAMES_FIGHTERS, NULL, muster_skirmish_tally },
  ORDER (SEND_OFF) = { NAMES_FIGHTERS, NULL, muster_skirmish_send_off },
  ORDER (ADD_CONDITION) = { NAMES_FIGHTERS, NULL, muster_skirmish_add_condition },
  ORDER (SET_CONDITION) = { NAMES_FIGHTERS, NULL, muster_skirmish_add_condition },
  ORDER (REMOVE_CONDITION) = { NAMES_FIGHTERS, NULL, muster_skirmish_remove_condition },
  ORDER (RAISE_SHIELDS) = { NAMES_FIGHTERS, muster_skirmish_refuse_shields,
                            muster_skirmish_raise_shields },
  ORDER (SET_USES) = { NAMES_FIGHTERS, muster_skirmish_refuse_uses, muster_skirmish_set_uses },
  ORDER (ANSWER) = { NAMES_NOBODY, muster_skirmish_refuse_answer, muster_skirmish_answer },
  ORDER (TAKE_CHECK) = { NAMES_FACTION, muster_skirmish_refuse_check, muster_skirmish_take_check },
  ORDER (SET_CHECK) = { NAMES_FACTION, NULL, muster_skirmish_set_check },
  ORDER (SOFTEN_PANIC) = { NAMES_FACTION, muster_skirmish_refuse_softening,
                           muster_skirmish_soften_panic },
  ORDER (SETTLE) = { NAMES_NOBODY },
#undef ORDER
};

static gboolean
are_present (const MusterSkirmish *self, const int *fighters, int n_fighters)
{
  for (int i = 0; i < n_fighters; i++)
    if (fighters[i] < 0 || fighters[i] >= self->n_fighters)
      return FALSE;

  return TRUE;
}

static MusterSkirmishRefusal
refuse_names (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  const MusterVolleyOrder *volley = order->volley;
  Names names = orders[order->kind].names;

  if (names == NAMES_FIGHTERS && order->n_fighters == 0)
    return N_ ("Select a creature first");
  if (names == NAMES_FACTION && (order->faction < 0 || order->faction >= self->n_factions))
    return N_ ("That squad makes no morale checks");

  if (!are_present (self, order->fighters, order->n_fighters) ||
      (names == NAMES_TURN && (order->turn < 0 || order->turn >= self->n_turns)) ||
      (volley != NULL && !(are_present (self, volley->attackers, volley->n_attackers) &&
                           are_present (self, volley->targets, volley->n_targets))))
    return N_ ("That creature is not in this battle");

  return NULL;
}

/* What the players are told, and how many desert, can be put right after the battle (G1). */
static gboolean
is_correction (MusterSkirmishOrderKind kind)
{
  return kind == MUSTER_SKIRMISH_ORDER_HIDE || kind == MUSTER_SKIRMISH_ORDER_SET_CHECK ||
         kind == MUSTER_SKIRMISH_ORDER_SOFTEN_PANIC;
}

static MusterSkirmishRefusal
refuse (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  MusterSkirmishRefusal refusal;

  if (self->state.phase == MUSTER_SKIRMISH_PHASE_PLANNED)
    return N_ ("The battle has not begun");

  if (self->state.phase == MUSTER_SKIRMISH_PHASE_OVER && !is_correction (order->kind))
    return N_ ("The battle is over");

  if ((refusal = refuse_names (self, order)))
    return refusal;

  return orders[order->kind].refuse != NULL ? orders[order->kind].refuse (self, order) : NULL;
}

gboolean
muster_skirmish_check_order (const MusterSkirmish *self,
                             const MusterSkirmishOrder *order,
                             GError **error)
{
  MusterSkirmishRefusal refusal;

  g_return_val_if_fail (order->kind < G_N_ELEMENTS (orders), FALSE);
  g_return_val_if_fail (order->check < MUSTER_N_MORALE_CHECKS, FALSE);
  g_return_val_if_fail (order->volley == NULL ||
                            ((guint) order->volley->choice->n_steps <= MUSTER_MAX_ROUTINE_STEPS &&
                             (guint) order->volley->choice->save < MUSTER_MAX_SAVES),
                        FALSE);

  if ((refusal = refuse (self, order)))
    return muster_fail (error, MUSTER_ERROR_ILLEGAL, "%s", _ (refusal));

  return order->condition == NULL || muster_condition_terms_check (order->condition, error);
}

gboolean
muster_skirmish_order (MusterSkirmish *self,
                       const MusterSkirmishOrder *order,
                       GArray *events,
                       GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!muster_skirmish_check_order (self, order, error))
    return FALSE;

  self->events = events;

  if (orders[order->kind].carry_out != NULL)
    orders[order->kind].carry_out (self, order);

  for (int i = 0; i < self->n_factions && self->state.phase != MUSTER_SKIRMISH_PHASE_OVER; i++)
    muster_skirmish_settle_morale (self, i);

  self->events = NULL;

  return TRUE;
}
