/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Automatic play (K12), by the same blows, turns and checks as the table's (G3). */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/muster-error.h"
#include "rules/squadron/muster-tactics-private.h"

#define BLOODLESS_ROUNDS 20

/* Healers who never tire could otherwise keep a battle going for ever. */
#define MOST_ROUNDS 200

typedef struct
{
  MusterSkirmish *skirmish;
  MusterTactics *tactics;
  MusterDice *dice;

  /* The volley that the log has open. */
  int logged_kind;
  int logged_action;
} Play;

/* How many can stand around a creature of each size. */
static const int places[] = {
  [MUSTER_SIZE_TINY] = 3,  [MUSTER_SIZE_SMALL] = 3, [MUSTER_SIZE_MEDIUM] = 3,
  [MUSTER_SIZE_LARGE] = 6, [MUSTER_SIZE_HUGE] = 9,  [MUSTER_SIZE_GARGANTUAN] = 12,
};

static const MusterVolleyChoice in_melee;
static const MusterVolleyChoice at_range = { .is_thrown = TRUE };

static gboolean
has_room (const MusterFighter *target)
{
  return target->n_engaging < places[target->combatant->size];
}

/* Returns an enemy of @fighter, or MUSTER_NOBODY. */
static int
pick_target (const Play *play, int fighter, gboolean needs_place)
{
  const MusterSkirmish *self = play->skirmish;
  MusterSide own = self->fighters[fighter].side;
  const int *enemies = self->standing[!own];
  int n_enemies = self->n_standing[!own];
  int picked = MUSTER_NOBODY;
  int at;

  if (n_enemies == 0)
    return MUSTER_NOBODY;

  at = muster_dice_roll (play->dice, n_enemies) - 1;

  for (int i = 0; i < n_enemies; i++, at = at + 1 < n_enemies ? at + 1 : 0)
    {
      const MusterFighter *enemy = &self->fighters[enemies[at]];

      if (needs_place && !has_room (enemy))
        continue;
      if (!self->state.focuses[own])
        return enemies[at];
      if (picked == MUSTER_NOBODY || enemy->hp < self->fighters[picked].hp)
        picked = enemies[at];
    }

  return picked;
}

static inline void
take_target (MusterSkirmish *self, int fighter, int target, gboolean needs_place)
{
  self->fighters[fighter].target = target;

  if (self->fighters[fighter].engaged == (needs_place ? target : MUSTER_NOBODY))
    return;

  muster_skirmish_disengage (self, fighter);

  if (needs_place && target != MUSTER_NOBODY)
    {
      self->fighters[fighter].engaged = target;
      self->fighters[target].n_engaging++;
    }
}

/* Gives @fighter its target. One that finds no place in melee does what it can from behind. */
static inline const MusterPlan *
choose (const Play *play, int fighter, gboolean *is_apart)
{
  MusterSkirmish *self = play->skirmish;
  const MusterFighter *own = &self->fighters[fighter];
  int target = own->target;
  const MusterPlan *plan;

  if (*is_apart && !own->can_shoot)
    return NULL;

  if (target == MUSTER_NOBODY || !muster_skirmish_is_fighting (self, target) ||
      self->fighters[target].side == own->side)
    target = pick_target (play, fighter, FALSE);
  if (target == MUSTER_NOBODY)
    return NULL;

  plan = muster_tactics_choose (play->tactics, self, fighter, target, *is_apart);

  if (plan != NULL && plan->needs_place && own->engaged != target &&
      !has_room (&self->fighters[target]))
    {
      int other = pick_target (play, fighter, TRUE);

      *is_apart = other == MUSTER_NOBODY;
      target = *is_apart ? target : other;
      plan = muster_tactics_choose (play->tactics, self, fighter, target, *is_apart);
    }

  take_target (self, fighter, plan != NULL ? target : MUSTER_NOBODY,
               plan != NULL && plan->needs_place);

  return plan;
}

/* Returns how many it catches: @target, and those who stand next to it among the enemy. */
static int
list_caught (const MusterSkirmish *self, const MusterAction *action, int target, int *caught)
{
  const MusterFighter *first = &self->fighters[target];
  int n_enemies = self->n_standing[first->side];
  int n_caught = MIN (muster_tactics_count_caught (action), n_enemies);

  for (int i = 0; i < n_caught; i++)
    caught[i] = self->standing[first->side][(first->standing_at + i) % n_enemies];

  return n_caught;
}

static void
unleash (const Play *play, const MusterStroke *stroke, int target)
{
  MusterSkirmish *self = play->skirmish;
  int caught[MUSTER_MOST_CAUGHT];
  MusterDamageRoll shared;
  int n_caught = list_caught (self, stroke->action, target, caught);

  muster_skirmish_roll_effect (self, stroke, play->dice, &shared);

  for (int i = 0; i < n_caught; i++)
    muster_skirmish_affect (self, stroke, &shared, caught[i], NULL, play->dice);
}

/* Like creatures who do the same make one volley. */
static inline void
announce (Play *play, int fighter, int action)
{
  if (play->skirmish->events == NULL)
    return;

  if (play->skirmish->fighters[fighter].kind != play->logged_kind || action != play->logged_action)
    muster_skirmish_log (play->skirmish, VOLLEY, fighter, action);

  play->logged_kind = play->skirmish->fighters[fighter].kind;
  play->logged_action = action;
}

/* Returns how many actions it spent. */
static int
fight (Play *play, int fighter)
{
  MusterSkirmish *self = play->skirmish;
  const MusterFighter *own = &self->fighters[fighter];
  gboolean is_apart = self->state.round <= self->state.opening;
  const MusterPlan *plan = choose (play, fighter, &is_apart);
  MusterStroke stroke = { fighter, .choice = is_apart ? &at_range : &in_melee };
  int n_attacks = 0;
  int n_spent = 0;

  if (plan == NULL)
    return 0;

  announce (play, fighter, plan->steps[0]);

  for (; stroke.step < plan->n_steps; stroke.step++)
    {
      stroke.index = plan->steps[stroke.step];
      stroke.action = &own->combatant->actions[stroke.index];

      if (!muster_skirmish_is_fighting (self, own->target))
        take_target (self, fighter, pick_target (play, fighter, plan->needs_place),
                     plan->needs_place);

      if (own->target == MUSTER_NOBODY)
        break;

      if (!muster_stroke_is_further_ray (&stroke, plan->steps))
        {
          if (!muster_skirmish_can_afford (self, fighter, stroke.action, n_spent))
            break;

          muster_skirmish_spend (self, fighter, stroke.action);
          n_spent += muster_skirmish_count_cost (self, stroke.action);
          stroke.n_earlier = n_attacks;
        }

      if (stroke.action->effect == MUSTER_EFFECT_ATTACK)
        {
          muster_skirmish_attack (self, &stroke, own->target, NULL, play->dice);
          n_attacks++;
        }
      else
        unleash (play, &stroke, own->target);
    }

  return n_spent;
}

static void
take_turn (Play *play, int fighter)
{
  MusterSkirmish *self = play->skirmish;
  MusterFighter *own = &self->fighters[fighter];
  int patient;
  gboolean can_act = muster_fighter_count_actions (own) > 0;
  int cure = can_act && own->can_heal ? muster_tactics_choose_cure (self, fighter, &patient) : -1;
  gboolean raises;
  int n_spent = 0;

  if (cure >= 0)
    {
      MusterStroke stroke = { fighter, 0, cure, &own->combatant->actions[cure], &in_melee };

      announce (play, fighter, cure);
      muster_skirmish_spend (self, fighter, stroke.action);
      unleash (play, &stroke, patient);
      n_spent = stroke.action->actions;
    }
  else if (can_act)
    n_spent = fight (play, fighter);

  raises = own->combatant->shield.bonus > 0 && n_spent < muster_fighter_count_actions (own);
  if (raises != own->modifiers.has_shield_raised)
    muster_skirmish_hold_shield (self, fighter, raises);

  own->has_acted = TRUE;
}

/* Returns one of those who left, or MUSTER_NOBODY. */
static int
send_off (MusterSkirmish *self, MusterSide side, int faction)
{
  int gone = MUSTER_NOBODY;

  for (int i = self->n_standing[side]; i-- > 0;)
    if (faction == MUSTER_NOBODY || self->fighters[self->standing[side][i]].faction == faction)
      {
        gone = self->standing[side][i];
        muster_skirmish_change_fate (self, gone, MUSTER_FATE_FLED);
      }

  return gone;
}

static void
check_morale (const Play *play, int faction)
{
  MusterSkirmish *self = play->skirmish;
  const MusterNerve *nerve = &self->factions[faction];
  MusterMoraleCheck check;

  muster_skirmish_settle_morale (self, faction);

  while (muster_morale_checks_get_next (&nerve->checks, &nerve->tally, &check))
    {
      MusterRollRequest request = muster_morale_request (check);
      MusterRoll roll = muster_dice_answer (play->dice, &request);

      muster_skirmish_take_check (self,
                                  &(MusterSkirmishOrder) { .faction = faction, .roll = &roll });
    }

  if (!muster_morale_outcome_is_broken (muster_morale_checks_get_state (&nerve->checks)))
    return;

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      int gone = send_off (self, side, faction);

      if (gone != MUSTER_NOBODY)
        muster_skirmish_log (self, SENT_OFF, gone);
    }
}

/* Rolls what is due and lets the broken go. Returns whether both sides are still there. */
static inline gboolean
review (const Play *play)
{
  MusterSkirmish *self = play->skirmish;
  int breaking_point = self->state.breaking_point;

  if (self->may_owe_rolls)
    muster_skirmish_answer_all (self, play->dice);

  for (int i = 0; i < self->n_factions; i++)
    if (!self->factions[i].is_settled)
      check_morale (play, i);

  if (self->n_standing[MUSTER_SIDE_ALLIES] == 0 || self->n_standing[MUSTER_SIDE_ENEMY] == 0)
    return FALSE;

  if (breaking_point == 0 ||
      100 * self->n_dead[MUSTER_SIDE_ALLIES] < breaking_point * self->n_members[MUSTER_SIDE_ALLIES])
    return TRUE;

  send_off (self, MUSTER_SIDE_ALLIES, MUSTER_NOBODY);
  self->have_allies_withdrawn = TRUE;
  muster_skirmish_log (self, WITHDRAWAL);

  return FALSE;
}

/* Where no rule parts a tie, the first to roll goes first, so that is anyone. */
static void
roll_initiative (const Play *play)
{
  MusterSkirmish *self = play->skirmish;
  MusterRollRequest request = muster_initiative_request ();
  int first = muster_dice_roll (play->dice, self->n_turns) - 1;
  MusterRoll roll;
  MusterSkirmishOrder order = { .roll = &roll };

  for (int i = 0; i < self->n_turns; i++)
    {
      order.turn = (first + i) % self->n_turns;

      if (!self->turns[order.turn].is_rolled)
        {
          roll = muster_dice_answer (play->dice, &request);
          muster_skirmish_set_initiative (self, &order);
        }
    }
}

gboolean
muster_skirmish_check_playable (const MusterSkirmish *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->state.phase == MUSTER_SKIRMISH_PHASE_OVER ||
      muster_skirmish_judge (self) != MUSTER_RESULT_NONE)
    return muster_fail (error, MUSTER_ERROR_ILLEGAL, _ ("The battle is already decided"));
  if (self->n_standing[MUSTER_SIDE_ALLIES] == 0 || self->n_standing[MUSTER_SIDE_ENEMY] == 0)
    return muster_fail (error, MUSTER_ERROR_ILLEGAL, _ ("Each side needs a creature"));

  return TRUE;
}

MusterResult
muster_skirmish_play_out (MusterSkirmish *self,
                          MusterTactics *tactics,
                          MusterDice *dice,
                          GArray *events)
{
  Play play = { self, tactics, dice };
  int last_round = self->state.round + MOST_ROUNDS;
  gboolean is_stalemate = FALSE;

  g_return_val_if_fail (self->n_turns > 0, MUSTER_RESULT_NONE);

  self->is_unattended = TRUE;
  self->events = events;
  for (int i = 0; i < self->n_factions; i++)
    self->factions[i].is_settled = FALSE;

  roll_initiative (&play);

  while (!is_stalemate && review (&play))
    {
      play.logged_kind = MUSTER_NOBODY;

      if (self->state.acting != MUSTER_NOBODY)
        muster_skirmish_foreach_in_turn (self, i, self->state.acting)
          if (muster_skirmish_is_fighting (self, i) && !self->fighters[i].has_acted)
            take_turn (&play, i);

      if (!review (&play))
        break;

      muster_skirmish_next_turn (self, NULL);
      is_stalemate = self->state.round > MIN (self->bloody_round + BLOODLESS_ROUNDS, last_round);
    }

  if (is_stalemate)
    muster_skirmish_log (self, STALEMATE);

  muster_skirmish_let_shields_lapse (self);
  self->events = NULL;

  return is_stalemate ? MUSTER_RESULT_DRAW : muster_skirmish_judge (self);
}

/* The table's own rounds know better than the opening who has closed. */
static const MusterPlan *
choose_at_table (const Play *play, int fighter, const GArray *targets, gboolean *is_apart)
{
  const MusterSkirmish *self = play->skirmish;
  const MusterPlan *plan = NULL;

  for (int attempt = self->state.round <= self->state.opening; attempt >= 0 && plan == NULL;
       attempt--)
    {
      *is_apart = attempt;
      plan = targets->len > 0 ? muster_tactics_choose (play->tactics, self, fighter,
                                                       g_array_index (targets, int, 0), attempt)
                              : choose (play, fighter, is_apart);
    }

  return plan;
}

static gboolean
is_willing (const MusterSkirmish *self, int fighter)
{
  int faction = self->fighters[fighter].faction;

  return muster_skirmish_is_fighting (self, fighter) && !self->fighters[fighter].has_acted &&
         muster_fighter_count_actions (&self->fighters[fighter]) > 0 &&
         (faction == MUSTER_NOBODY ||
          !muster_morale_outcome_is_broken (
              muster_morale_checks_get_state (&self->factions[faction].checks)));
}

/* A whole group Strikes, but a spell or a breath is one creature's until the GM adds more. */
static gboolean
suggest_for (const Play *play, GArray *attackers, GArray *targets, MusterVolleyChoice *choice)
{
  MusterSkirmish *self = play->skirmish;
  int leader = g_array_index (attackers, int, 0);
  const MusterAction *actions = self->fighters[leader].combatant->actions;
  int caught[MUSTER_MOST_CAUGHT];
  int cure = targets->len == 0 ? muster_tactics_choose_cure (self, leader, caught) : -1;
  const MusterPlan *plan = NULL;

  *choice = (MusterVolleyChoice) { .steps = { cure }, .n_steps = 1 };

  if (cure < 0 && (plan = choose_at_table (play, leader, targets, &choice->is_thrown)) == NULL)
    return FALSE;

  if (plan != NULL)
    {
      memcpy (choice->steps, plan->steps, sizeof choice->steps);
      choice->n_steps = plan->n_steps;
    }

  if (plan == NULL || plan->reach > 1 ||
      plan->steps[0] >= self->fighters[leader].combatant->n_strikes)
    g_array_set_size (attackers, 1);

  if (targets->len > 0)
    return TRUE;

  if (plan == NULL || plan->reach > 1)
    {
      g_array_append_vals (targets, caught,
                           list_caught (self, &actions[choice->steps[0]],
                                        plan == NULL ? caught[0] : self->fighters[leader].target,
                                        caught));
      return TRUE;
    }

  for (guint i = 0; i < attackers->len; i++)
    {
      int attacker = g_array_index (attackers, int, i);
      gboolean is_apart = choice->is_thrown;

      if (i > 0 && (choose (play, attacker, &is_apart) == NULL || is_apart != choice->is_thrown))
        g_array_remove_index (attackers, i--);
      else
        g_array_append_val (targets, self->fighters[attacker].target);
    }

  return TRUE;
}

gboolean
muster_skirmish_suggest (const MusterSkirmish *self,
                         MusterDice *dice,
                         GArray *attackers,
                         GArray *targets,
                         MusterVolleyChoice *choice)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (MusterSkirmish) trial = muster_skirmish_copy (self);
  g_autoptr (MusterTactics) tactics = muster_tactics_new (self);
  Play play = { trial, tactics, dice };

  if (attackers->len == 0 && self->state.acting == MUSTER_NOBODY)
    return FALSE;

  /* Nobody aims at an enemy that they have not seen. */
  for (int i = 0; i < self->n_fighters; i++)
    if (self->fighters[i].is_hidden && self->state.acting != MUSTER_NOBODY &&
        self->fighters[i].side != self->turns[self->state.acting].side)
      muster_skirmish_change_fate (trial, i, MUSTER_FATE_FLED);

  if (attackers->len > 0)
    return suggest_for (&play, attackers, targets, choice);

  muster_skirmish_foreach_in_turn (trial, leader, self->state.acting)
    {
      if (!is_willing (trial, leader))
        continue;

      g_array_set_size (attackers, 0);
      for (int i = leader; i != MUSTER_NOBODY; i = trial->fighters[i].next)
        if (trial->fighters[i].kind == trial->fighters[leader].kind && is_willing (trial, i))
          g_array_append_val (attackers, i);

      if (suggest_for (&play, attackers, targets, choice))
        return TRUE;
    }

  g_array_set_size (attackers, 0);

  return FALSE;
}
