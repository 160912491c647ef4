/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A group attacks together (K11). */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/squadron/muster-skirmish-private.h"

/* A blow's stretch of the dice is named by its attacker, its step and its target. */
#define DICE_OF_A_STEP (G_GUINT64_CONSTANT (1) << 20)

static int
get_id (const MusterSkirmish *self, int fighter)
{
  return fighter != MUSTER_NOBODY ? self->fighters[fighter].id : 0;
}

static MusterDice
find_dice (const MusterVolleyOrder *volley, int attacker_id, int step, int target_id)
{
  return (MusterDice) { volley->seed ^ ((guint64) target_id << 32),
                        ((guint64) attacker_id << 32) + step * DICE_OF_A_STEP };
}

static const MusterBlowEdit *
find_edit (const MusterVolleyOrder *volley, int attacker_id, int step, int target_id)
{
  for (int i = 0; i < volley->n_edits; i++)
    if (volley->edits[i].attacker == attacker_id && volley->edits[i].step == step &&
        volley->edits[i].target == target_id)
      return &volley->edits[i];

  return NULL;
}

static gboolean
can_take (const MusterSkirmish *self, int fighter, const MusterAction *action, int n_spent)
{
  return muster_skirmish_is_fighting (self, fighter) &&
         muster_fighter_count_actions (&self->fighters[fighter]) > 0 &&
         muster_skirmish_can_afford (self, fighter, action, n_spent);
}

static const MusterAction *
get_action (const MusterSkirmish *self, const MusterVolleyOrder *volley, int step)
{
  return &self->fighters[volley->attackers[0]].combatant->actions[volley->choice->steps[step]];
}

/* Returns the target of the stroke at @position among @n_strokes, or MUSTER_NOBODY. */
static int
aim (const MusterSkirmish *self, const MusterVolleyOrder *volley, int position, int n_strokes)
{
  int first = volley->choice->aim == MUSTER_AIM_FOCUS
                  ? 0
                  : (int) ((gint64) position * volley->n_targets / n_strokes);

  for (int i = 0; i < volley->n_targets; i++)
    if (muster_skirmish_is_fighting (self, volley->targets[(first + i) % volley->n_targets]))
      return volley->targets[(first + i) % volley->n_targets];

  return MUSTER_NOBODY;
}

static void
affect (MusterSkirmish *self,
        const MusterVolleyOrder *volley,
        const MusterStroke *stroke,
        const int *targets,
        int n_targets)
{
  int id = get_id (self, stroke->attacker);
  MusterDice dice = find_dice (volley, id, stroke->step, 0);
  MusterDamageRoll shared;

  if (stroke->action->effect != MUSTER_EFFECT_ATTACK)
    muster_skirmish_roll_effect (self, stroke, &dice, &shared);

  for (int i = 0; i < n_targets; i++)
    {
      int target_id = get_id (self, targets[i]);
      const MusterBlowEdit *edit = find_edit (volley, id, stroke->step, target_id);

      if (stroke->action->effect != MUSTER_EFFECT_HEALING &&
          !muster_skirmish_is_fighting (self, targets[i]))
        continue;

      dice = find_dice (volley, id, stroke->step, target_id);

      if (stroke->action->effect == MUSTER_EFFECT_ATTACK)
        muster_skirmish_attack (self, stroke, targets[i], edit, &dice);
      else
        muster_skirmish_affect (self, stroke, &shared, targets[i], edit, &dice);
    }
}

/* Returns whether it found anyone to use it on. */
static gboolean
strike (MusterSkirmish *self,
        const MusterVolleyOrder *volley,
        const MusterStroke *stroke,
        int target)
{
  const MusterAction *action = stroke->action;
  int id = get_id (self, stroke->attacker);
  gboolean reaches_all =
      action->area != MUSTER_AREA_NONE || action->targets > 1 || volley->n_attackers == 1;
  MusterDice dice = find_dice (volley, id, stroke->step, 0);

  if (action->effect == MUSTER_EFFECT_OTHER)
    return TRUE;

  if (target == MUSTER_NOBODY && (action->effect != MUSTER_EFFECT_HEALING || !reaches_all))
    return FALSE;

  if (action->effect == MUSTER_EFFECT_ATTACK)
    muster_skirmish_attack (self, stroke, target, find_edit (volley, id, stroke->step, 0), &dice);
  else if (reaches_all)
    affect (self, volley, stroke, volley->targets, volley->n_targets);
  else
    affect (self, volley, stroke, &target, 1);

  if (action->effect != MUSTER_EFFECT_HEALING)
    self->fighters[stroke->attacker].target = target;

  return TRUE;
}

/* Attacks out of turn, such as reactions, neither suffer nor add to the turn's penalty (K1). */
static void
act (MusterSkirmish *self, const MusterVolleyOrder *volley, int attacker, int place, int n_able)
{
  const MusterVolleyChoice *choice = volley->choice;
  MusterFighter *fighter = &self->fighters[attacker];
  gboolean is_acting = fighter->turn == self->state.acting;
  MusterStroke stroke = { attacker, .choice = choice };
  gboolean is_paid = FALSE;
  int n_attacks = 0;
  int n_spent = 0;

  if (choice->has_earlier || is_acting)
    n_attacks = choice->has_earlier ? choice->n_earlier : fighter->n_attacks;

  for (; stroke.step < choice->n_steps; stroke.step++)
    {
      int target =
          aim (self, volley, place * choice->n_steps + stroke.step, n_able * choice->n_steps);

      stroke.index = choice->steps[stroke.step];
      stroke.action = get_action (self, volley, stroke.step);

      if (!muster_stroke_is_further_ray (&stroke, choice->steps))
        {
          stroke.n_earlier = n_attacks;
          is_paid = can_take (self, attacker, stroke.action, n_spent) &&
                    strike (self, volley, &stroke, target);

          if (is_paid)
            {
              muster_skirmish_spend (self, attacker, stroke.action);
              n_spent += muster_skirmish_count_cost (self, stroke.action);
            }
        }
      else if (is_paid)
        strike (self, volley, &stroke, target);

      n_attacks += is_paid && stroke.action->effect == MUSTER_EFFECT_ATTACK;
    }

  if (is_acting)
    {
      fighter->n_attacks = CLAMP (n_attacks, 0, MUSTER_MAX_ROUTINE_STEPS);
      fighter->has_acted = TRUE;
    }
}

static void
call_out (MusterSkirmish *self, const MusterVolleyOrder *volley)
{
  const MusterVolleyChoice *choice = volley->choice;
  MusterAction action = {
    .effect = choice->dc > 0 ? MUSTER_EFFECT_SAVE : MUSTER_EFFECT_DAMAGE,
    .is_melee = !choice->is_thrown,
    .dc = choice->dc,
    .save = choice->save,
    .save_rule = choice->save_rule,
  };
  MusterStroke stroke = { volley->n_attackers > 0 ? volley->attackers[0] : MUSTER_NOBODY, 0,
                          MUSTER_CALLED_ACTION, &action, choice };

  if (choice->called.has_attack)
    action.effect = MUSTER_EFFECT_ATTACK;

  muster_skirmish_log (self, VOLLEY, stroke.attacker, MUSTER_CALLED_ACTION);
  affect (self, volley, &stroke, volley->targets, volley->n_targets);
}

static MusterSkirmishRefusal
refuse_targets (const MusterSkirmish *self, const MusterVolleyOrder *volley, MusterEffect effect)
{
  if (effect == MUSTER_EFFECT_OTHER)
    return NULL;
  if (volley->n_targets == 0)
    return N_ ("Select the targets");
  if (effect != MUSTER_EFFECT_HEALING && aim (self, volley, 0, 1) == MUSTER_NOBODY)
    return N_ ("None of the targets is still fighting");

  return NULL;
}

static MusterSkirmishRefusal
refuse_attackers (const MusterSkirmish *self, const MusterVolleyOrder *volley)
{
  const MusterFighter *first = &self->fighters[volley->attackers[0]];
  gboolean has_uses = FALSE;

  for (int i = 0; i < volley->n_attackers; i++)
    if (self->fighters[volley->attackers[i]].kind != first->kind)
      return N_ ("Only creatures of one kind attack together");

  for (int i = 0; i < volley->choice->n_steps; i++)
    if (volley->choice->steps[i] < 0 || volley->choice->steps[i] >= first->combatant->n_actions)
      return N_ ("Choose an attack");

  for (int i = 0; i < volley->n_attackers; i++)
    {
      if (can_take (self, volley->attackers[i], get_action (self, volley, 0), 0))
        return NULL;

      has_uses |=
          muster_skirmish_has_uses (self, volley->attackers[i], get_action (self, volley, 0));
    }

  return has_uses ? N_ ("None of the attackers is able to do that now")
                  : N_ ("No use of that is left");
}

MusterSkirmishRefusal
muster_skirmish_refuse_volley (const MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  const MusterVolleyOrder *volley = order->volley;
  const MusterVolleyChoice *choice = volley->choice;
  MusterSkirmishRefusal refusal;

  if (choice->n_steps == 0 && choice->called.n_parts == 0 && choice->dc <= 0)
    return N_ ("Choose an attack");
  if (choice->n_steps == 0)
    return refuse_targets (self, volley, MUSTER_EFFECT_DAMAGE);
  if (volley->n_attackers == 0)
    return N_ ("Choose who attacks");
  if ((refusal = refuse_attackers (self, volley)))
    return refusal;

  return refuse_targets (self, volley, get_action (self, volley, 0)->effect);
}

void
muster_skirmish_volley (MusterSkirmish *self, const MusterSkirmishOrder *order)
{
  const MusterVolleyOrder *volley = order->volley;
  int n_able = 0;

  if (volley->choice->n_steps == 0)
    {
      call_out (self, volley);
      return;
    }

  for (int i = 0; i < volley->n_attackers; i++)
    n_able += can_take (self, volley->attackers[i], get_action (self, volley, 0), 0);

  for (int i = 0, place = 0; i < volley->n_attackers; i++)
    if (can_take (self, volley->attackers[i], get_action (self, volley, 0), 0))
      {
        if (place == 0)
          muster_skirmish_log (self, VOLLEY, volley->attackers[i], volley->choice->steps[0]);

        act (self, volley, volley->attackers[i], place++, n_able);
      }
}

int
muster_action_count_attacks (const MusterAction *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->effect == MUSTER_EFFECT_ATTACK ? CLAMP (self->targets, 1, MUSTER_MAX_ROUTINE_STEPS)
                                              : 1;
}

/* @degree is the attacker's. */
static void
count_roll (MusterRollCount *self, MusterDegree degree)
{
  self->n_made++;
  self->n_landed += degree >= MUSTER_DEGREE_SUCCESS;
  self->n_critical += degree == MUSTER_DEGREE_CRITICAL_SUCCESS;
}

void
muster_volley_sum_add (MusterVolleySum *self, const MusterBlow *blow)
{
  g_return_if_fail (self != NULL);

  if (blow->effect == MUSTER_EFFECT_ATTACK)
    count_roll (&self->attacks, blow->degree);
  else if (blow->effect == MUSTER_EFFECT_SAVE)
    count_roll (&self->saves, MUSTER_DEGREE_CRITICAL_SUCCESS - blow->degree);

  self->n_fallen += blow->falls;

  if (blow->effect == MUSTER_EFFECT_HEALING)
    self->healing = (int) MIN ((gint64) self->healing + blow->amount, G_MAXINT);
  else
    self->damage = (int) MIN ((gint64) self->damage + blow->amount, G_MAXINT);
}

static char *
describe_rolls (const MusterRollCount *self, MusterEffect effect)
{
  g_autofree char *landed =
      effect == MUSTER_EFFECT_ATTACK
          /* Translators: how many attacks hit, and how many were made */
          ? g_strdup_printf (ngettext ("%d of %d hits", "%d of %d hit", self->n_landed),
                             self->n_landed, self->n_made)
          /* Translators: how many saving throws failed, and how many were made */
          : g_strdup_printf (
                ngettext ("%d of %d save failed", "%d of %d saves failed", self->n_made),
                self->n_landed, self->n_made);

  if (self->n_critical == 0)
    return g_steal_pointer (&landed);

  /* Translators: %s is such as "7 of 16 hit" */
  return g_strdup_printf (ngettext ("%s, %d critical", "%s, %d criticals", self->n_critical),
                          landed, self->n_critical);
}

char *
muster_volley_sum_describe (const MusterVolleySum *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->saves.n_made > 0)
    g_strv_builder_take (builder, describe_rolls (&self->saves, MUSTER_EFFECT_SAVE));
  if (self->attacks.n_made > 0)
    g_strv_builder_take (builder, describe_rolls (&self->attacks, MUSTER_EFFECT_ATTACK));
  if (self->damage > 0)
    g_strv_builder_take (builder, g_strdup_printf (_ ("%d damage"), self->damage));
  if (self->healing > 0)
    g_strv_builder_take (builder, g_strdup_printf (_ ("%d healed"), self->healing));
  if (self->n_fallen > 0)
    g_strv_builder_take (builder, g_strdup_printf (ngettext ("%d falls", "%d fall", self->n_fallen),
                                                   self->n_fallen));

  parts = g_strv_builder_end (builder);

  return g_strjoinv (" · ", parts);
}
