/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/squadron/muster-skirmish-step.h"

G_BEGIN_DECLS

/* Why an order is illegal, marked with N_() and not yet translated; or NULL if it is legal. */
typedef const char *MusterSkirmishRefusal;

/**
 * MusterStroke:
 * @attacker: a fighter, or %MUSTER_NOBODY
 * @index: the place of @action in its combatant, or %MUSTER_CALLED_ACTION
 * @n_earlier: how many attacks it has made before this in its turn
 *
 * One creature's use of one action, from which come its blows.
 */
typedef struct
{
  int attacker;
  int step;
  int index;
  const MusterAction *action;
  const MusterVolleyChoice *choice;
  int n_earlier;
} MusterStroke;

/* Takes designated members of an event, which are not even evaluated unless events are wanted. */
#define muster_skirmish_log(self, event_kind, ...)                                      \
  G_STMT_START                                                                          \
  {                                                                                     \
    if (G_UNLIKELY ((self)->events != NULL))                                            \
      g_array_append_vals ((self)->events,                                              \
                           &(MusterSkirmishEvent) { MUSTER_SKIRMISH_EVENT_##event_kind, \
                                                    (self)->state.round, __VA_ARGS__ }, \
                           1);                                                          \
  }                                                                                     \
  G_STMT_END

/* Goes through the fighters who act in one turn. */
#define muster_skirmish_foreach_in_turn(self, index, turn)            \
  for (int index = (self)->turns[turn].first; index != MUSTER_NOBODY; \
       index = (self)->fighters[index].next)

static inline gboolean
muster_skirmish_is_fighting (const MusterSkirmish *self, int fighter)
{
  return self->fighters[fighter].fate == MUSTER_FATE_FIGHTING;
}

static inline MusterUses *
muster_skirmish_get_uses (const MusterSkirmish *self, int fighter, int pool)
{
  return &self->uses[self->fighters[fighter].first_pool + pool];
}

static inline int
muster_fighter_count_actions (const MusterFighter *self)
{
  return MUSTER_ACTIONS_A_TURN - self->modifiers.actions_lost;
}

/* In 5e a Multiattack is one action, however many steps it has. */
static inline int
muster_skirmish_count_cost (const MusterSkirmish *self, const MusterAction *action)
{
  return self->state.family == MUSTER_FAMILY_PF2E ? action->actions : 0;
}

gboolean muster_skirmish_can_draw (const MusterSkirmish *self, int fighter, int index, int cost);

static inline gboolean
muster_skirmish_has_uses (const MusterSkirmish *self, int fighter, const MusterAction *action)
{
  return action->pool == MUSTER_NO_POOL ||
         muster_skirmish_can_draw (self, fighter, action->pool, action->cost);
}

/* @n_spent is how many actions it has used already. */
static inline gboolean
muster_skirmish_can_afford (const MusterSkirmish *self,
                            int fighter,
                            const MusterAction *action,
                            int n_spent)
{
  return n_spent + muster_skirmish_count_cost (self, action) <=
             muster_fighter_count_actions (&self->fighters[fighter]) &&
         muster_skirmish_has_uses (self, fighter, action);
}

void muster_skirmish_draw (MusterSkirmish *self, int fighter, int index, int cost);

static inline void
muster_skirmish_spend (MusterSkirmish *self, int fighter, const MusterAction *action)
{
  if (action->pool != MUSTER_NO_POOL)
    muster_skirmish_draw (self, fighter, action->pool, action->cost);
}

/* A spell of several rays takes a step for each. All but the first come free, at its penalty. */
static inline gboolean
muster_stroke_is_further_ray (const MusterStroke *self, const int *steps)
{
  int n_before = 0;

  if (self->action->effect != MUSTER_EFFECT_ATTACK || self->action->targets <= 1)
    return FALSE;

  while (n_before < self->step && steps[self->step - n_before - 1] == self->index)
    n_before++;

  return n_before % self->action->targets != 0;
}

/* muster-skirmish.c: the counts that follow a fighter's fate. Take it out, change it, put it in. */
void muster_skirmish_count_in (MusterSkirmish *self, int fighter);
void muster_skirmish_count_out (MusterSkirmish *self, int fighter);

/* muster-skirmish-turns.c */
MusterSkirmishRefusal muster_skirmish_refuse_next_turn (const MusterSkirmish *self,
                                                        const MusterSkirmishOrder *order);
MusterSkirmishRefusal muster_skirmish_refuse_previous_turn (const MusterSkirmish *self,
                                                            const MusterSkirmishOrder *order);
MusterSkirmishRefusal muster_skirmish_refuse_delay (const MusterSkirmish *self,
                                                    const MusterSkirmishOrder *order);
MusterSkirmishRefusal muster_skirmish_refuse_resume (const MusterSkirmish *self,
                                                     const MusterSkirmishOrder *order);
MusterSkirmishRefusal muster_skirmish_refuse_dismissal (const MusterSkirmish *self,
                                                        const MusterSkirmishOrder *order);
void muster_skirmish_set_initiative (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_move_turn (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_next_turn (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_previous_turn (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_delay (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_resume (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_dismiss (MusterSkirmish *self, const MusterSkirmishOrder *order);

/* muster-skirmish-harm.c. A wound is dealt, then logged, then followed up. */
gboolean
muster_skirmish_wound (MusterSkirmish *self, int fighter, int amount, const MusterDamageRoll *roll);
void
muster_skirmish_follow_wound (MusterSkirmish *self, int fighter, int hp_before, gboolean falls);
int muster_skirmish_heal (MusterSkirmish *self, int fighter, int amount);
void muster_skirmish_follow_healing (MusterSkirmish *self, int fighter, int regained);
void muster_skirmish_regenerate (MusterSkirmish *self, int fighter);
int muster_fighter_get_healing_limit (const MusterFighter *self);
void muster_skirmish_change_fate (MusterSkirmish *self, int fighter, MusterFate fate);
void muster_skirmish_disengage (MusterSkirmish *self, int fighter);
void muster_skirmish_harm (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_set_fate (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_hide (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_tally (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_send_off (MusterSkirmish *self, const MusterSkirmishOrder *order);

/* muster-skirmish-conditions.c */
void muster_skirmish_afflict (MusterSkirmish *self,
                              int fighter,
                              const MusterConditionTerms *terms,
                              gboolean is_outright);
void muster_skirmish_afflict_typed (MusterSkirmish *self,
                                    int fighter,
                                    const MusterTypedDamage *typed,
                                    gboolean is_doubled);
void muster_skirmish_hold_shield (MusterSkirmish *self, int fighter, gboolean is_raised);
void muster_skirmish_let_shields_lapse (MusterSkirmish *self);
void muster_skirmish_end_condition (MusterSkirmish *self, int position);
void muster_skirmish_count_down (MusterSkirmish *self, int turn, gboolean is_end);
void muster_skirmish_restore_lapsed (MusterSkirmish *self, int clock);
MusterSkirmishRefusal muster_skirmish_refuse_shields (const MusterSkirmish *self,
                                                      const MusterSkirmishOrder *order);
void muster_skirmish_add_condition (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_remove_condition (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_raise_shields (MusterSkirmish *self, const MusterSkirmishOrder *order);

/* muster-skirmish-dues.c */
void muster_skirmish_refresh_pools (MusterSkirmish *self, int fighter);
void muster_skirmish_answer_all (MusterSkirmish *self, MusterDice *dice);
MusterSkirmishRefusal muster_skirmish_refuse_uses (const MusterSkirmish *self,
                                                   const MusterSkirmishOrder *order);
MusterSkirmishRefusal muster_skirmish_refuse_answer (const MusterSkirmish *self,
                                                     const MusterSkirmishOrder *order);
void muster_skirmish_set_uses (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_answer (MusterSkirmish *self, const MusterSkirmishOrder *order);

/* muster-skirmish-morale.c */
void muster_skirmish_settle_morale (MusterSkirmish *self, int faction);
MusterSkirmishRefusal muster_skirmish_refuse_check (const MusterSkirmish *self,
                                                    const MusterSkirmishOrder *order);
MusterSkirmishRefusal muster_skirmish_refuse_softening (const MusterSkirmish *self,
                                                        const MusterSkirmishOrder *order);
void muster_skirmish_take_check (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_set_check (MusterSkirmish *self, const MusterSkirmishOrder *order);
void muster_skirmish_soften_panic (MusterSkirmish *self, const MusterSkirmishOrder *order);

/* muster-blow.c. @edit may be NULL. An effect's damage is rolled once, for all its targets. */
void muster_skirmish_attack (MusterSkirmish *self,
                             const MusterStroke *stroke,
                             int target,
                             const MusterBlowEdit *edit,
                             MusterDice *dice);
void muster_skirmish_roll_effect (MusterSkirmish *self,
                                  const MusterStroke *stroke,
                                  MusterDice *dice,
                                  MusterDamageRoll *roll);
void muster_skirmish_affect (MusterSkirmish *self,
                             const MusterStroke *stroke,
                             const MusterDamageRoll *shared,
                             int target,
                             const MusterBlowEdit *edit,
                             MusterDice *dice);

/* muster-skirmish-volley.c */
MusterSkirmishRefusal muster_skirmish_refuse_volley (const MusterSkirmish *self,
                                                     const MusterSkirmishOrder *order);
void muster_skirmish_volley (MusterSkirmish *self, const MusterSkirmishOrder *order);

G_END_DECLS
