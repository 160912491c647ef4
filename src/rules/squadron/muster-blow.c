/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One attack, save or healing between fighters, at the table and in automatic play alike (G3). */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/squadron/muster-skirmish-private.h"

#define STRENGTH 0
#define DEXTERITY 1

/* Dice that note their faces, for the log. */
typedef struct
{
  MusterDice *dice;
  MusterFaces *faces;
} Cup;

static const MusterBlow blank = { MUSTER_NOBODY, MUSTER_NOBODY, .action = MUSTER_CALLED_ACTION };
static const MusterBlowEdit unedited;
static const MusterModifiers unmodified;

static int
roll_and_note (gpointer data, int sides)
{
  Cup *cup = data;
  int face = muster_dice_roll (cup->dice, sides);

  if (cup->faces->n_faces < MUSTER_MOST_FACES)
    cup->faces->of[cup->faces->n_faces] = face;
  cup->faces->n_faces++;

  return face;
}

static MusterFaces
get_faces (const MusterSkirmish *self, const MusterBlowEdit *edit)
{
  return edit->has_damage ? (MusterFaces) { .n_faces = 0 } : self->last_damage;
}

static const MusterModifiers *
get_attacker_modifiers (const MusterSkirmish *self, const MusterStroke *stroke)
{
  /* What is called out has them in it already. */
  return stroke->index != MUSTER_CALLED_ACTION ? &self->fighters[stroke->attacker].modifiers
                                               : &unmodified;
}

static MusterKeep
get_keep (const MusterStroke *stroke, gboolean has_advantage, gboolean has_disadvantage)
{
  has_advantage = has_advantage || stroke->choice->edge == MUSTER_KEEP_HIGHER;
  has_disadvantage = has_disadvantage || stroke->choice->edge == MUSTER_KEEP_LOWER;

  if (has_advantage == has_disadvantage)
    return MUSTER_KEEP_ONLY;

  return has_advantage ? MUSTER_KEEP_HIGHER : MUSTER_KEEP_LOWER;
}

/* The second d20 comes from other dice, so that advantage leaves the damage's faces as they are. */
static inline void
roll_d20 (MusterBlow *blow, const MusterBlowEdit *edit, MusterDice *dice)
{
  int first = muster_dice_roll (dice, MUSTER_D20);

  blow->face = first;

  if (edit->face != 0 || edit->has_total)
    blow->face = edit->face;
  else if (blow->keep != MUSTER_KEEP_ONLY)
    {
      int second = muster_dice_roll (&(MusterDice) { ~dice->seed, dice->count }, MUSTER_D20);

      blow->face = blow->keep == MUSTER_KEEP_HIGHER ? MAX (first, second) : MIN (first, second);
      blow->other_face = first + second - blow->face;
    }

  blow->total = edit->has_total ? edit->total : blow->face + blow->modifier;
  blow->is_typed = edit->face != 0 || edit->has_total || edit->has_degree;
}

/* Copying a blank is several times as quick as the compiler's way of clearing this much. */
static inline void
begin (const MusterSkirmish *self, const MusterStroke *stroke, int target, MusterBlow *blow)
{
  *blow = blank;
  blow->attacker = stroke->attacker;
  blow->target = target;
  blow->step = stroke->step;
  blow->action = stroke->index;
  blow->effect = stroke->action->effect;
  blow->hp_before = blow->hp_after = self->fighters[target].hp;
}

static gboolean
is_immune (const MusterSkirmish *self, int target, MusterDamageType type)
{
  MusterDamageRoll plenty = { { { MUSTER_MAX_HIT_POINTS, type } }, 1 };

  return muster_defences_apply (&self->fighters[target].combatant->defences, self->state.family,
                                &plenty, 0)
             .total == 0;
}

static void
leave_persistent (MusterSkirmish *self, const MusterStroke *stroke, int target, gboolean is_doubled)
{
  const MusterDamage *damage = &stroke->action->damage;

  if (stroke->index == MUSTER_CALLED_ACTION)
    muster_skirmish_afflict_typed (self, target, &stroke->choice->called, is_doubled);

  for (int i = 0; i < damage->n_parts; i++)
    if ((damage->parts[i].traits & MUSTER_TRAIT_PERSISTENT) &&
        !is_immune (self, target, damage->parts[i].type))
      {
        MusterConditionTerms terms = { .kind = MUSTER_CONDITION_KIND_PERSISTENT_DAMAGE,
                                       .damage = damage->parts[i],
                                       .is_doubled = is_doubled };

        terms.damage.traits = 0;
        muster_skirmish_afflict (self, target, &terms, FALSE);
      }
}

static gboolean
has_persistent (const MusterSkirmish *self, int target, const MusterDamageRoll *roll)
{
  for (int i = 0; i < roll->n_parts; i++)
    if ((roll->parts[i].traits & MUSTER_TRAIT_PERSISTENT) &&
        !is_immune (self, target, roll->parts[i].type))
      return TRUE;

  return FALSE;
}

/* @share is how much of any persistent damage stays. */
static void
land (MusterSkirmish *self,
      const MusterStroke *stroke,
      MusterBlow *blow,
      MusterDamageRoll *roll,
      MusterShare share,
      const MusterBlowEdit *edit)
{
  const MusterFighter *target = &self->fighters[blow->target];
  int hardness = target->combatant->shield.hardness;

  if (edit->has_damage)
    muster_damage_roll_set_total (roll, edit->damage);

  blow->rolled = blow->taken.total = muster_damage_roll_get_total (roll);
  if (target->combatant->defences.types != 0)
    blow->taken = muster_defences_apply (&target->combatant->defences, self->state.family, roll,
                                         edit->overturned);

  blow->can_block = hardness > 0 && blow->effect == MUSTER_EFFECT_ATTACK &&
                    target->modifiers.has_shield_raised && blow->taken.total > 0;
  blow->blocked = edit->is_blocked && blow->can_block ? MIN (hardness, blow->taken.total) : 0;
  blow->amount = blow->taken.total - blow->blocked;
  blow->falls = muster_skirmish_wound (self, blow->target, blow->amount, roll);
  blow->hp_after = target->hp;
  blow->persists =
      !blow->falls && share >= MUSTER_SHARE_FULL && has_persistent (self, blow->target, roll);

  if (stroke->attacker != MUSTER_NOBODY)
    self->fighters[stroke->attacker].dealt += blow->hp_before - blow->hp_after;

  muster_skirmish_log (self, BLOW, .blow = *blow, .faces = get_faces (self, edit));
  muster_skirmish_follow_wound (self, blow->target, blow->hp_before, blow->falls);

  if (blow->persists)
    leave_persistent (self, stroke, blow->target, share == MUSTER_SHARE_DOUBLE);
}

static void
roll_to_hit (const MusterSkirmish *self,
             const MusterStroke *stroke,
             gboolean is_melee,
             MusterBlow *blow,
             const MusterBlowEdit *edit,
             MusterDice *dice)
{
  const MusterAction *action = stroke->action;
  const MusterModifiers *own = get_attacker_modifiers (self, stroke);
  MusterPlight plight = self->fighters[blow->target].modifiers.plight;
  MusterFigure figure = is_melee ? MUSTER_FIGURE_MELEE : MUSTER_FIGURE_RANGED;
  MusterPlight open = is_melee ? MUSTER_PLIGHT_OPEN_IN_MELEE : MUSTER_PLIGHT_OPEN_AT_RANGE;
  MusterPlight elusive = is_melee ? MUSTER_PLIGHT_ELUSIVE_IN_MELEE : MUSTER_PLIGHT_ELUSIVE_AT_RANGE;

  blow->modifier = stroke->choice->modifier;

  if (stroke->index == MUSTER_CALLED_ACTION)
    {
      gboolean is_retyped = edit->face != 0 || edit->has_total;

      blow->face = is_retyped ? edit->face : stroke->choice->called.face;
      blow->total = edit->has_total ? edit->total : stroke->choice->called.attack + blow->modifier;
      blow->is_typed = TRUE;
      return;
    }

  blow->modifier +=
      action->bonus +
      own->to[action->origin == MUSTER_ORIGIN_SPELL ? MUSTER_FIGURE_SPELL_ATTACK : figure];
  if (self->state.family == MUSTER_FAMILY_PF2E && stroke->n_earlier > 0)
    blow->modifier += muster_multiple_attack_penalty (stroke->n_earlier, action->is_agile);

  blow->keep = get_keep (stroke, (own->plight & MUSTER_PLIGHT_KEEN) || (plight & open),
                         (own->plight & MUSTER_PLIGHT_HAMPERED) || (plight & elusive));
  roll_d20 (blow, edit, dice);
}

static void
roll_damage (MusterSkirmish *self,
             const MusterStroke *stroke,
             MusterHit hit,
             int modifier,
             MusterDice *dice,
             MusterDamageRoll *roll)
{
  Cup cup = { dice, &self->last_damage };
  MusterDieFunc die = self->events != NULL ? roll_and_note : muster_dice_roll_die;
  gpointer source = self->events != NULL ? (gpointer) &cup : dice;

  self->last_damage.n_faces = 0;

  if (stroke->index != MUSTER_CALLED_ACTION)
    {
      muster_damage_roll (&stroke->action->damage, self->state.family, hit, modifier, die, source,
                          roll);
      return;
    }

  /* A 5e player has rolled a critical hit's dice before calling it; in Pathfinder they cannot know.
   */
  muster_typed_damage_roll (&stroke->choice->called, die, source, roll);
  if (hit < MUSTER_HIT_ORDINARY || hit == MUSTER_HIT_DOUBLED)
    muster_damage_roll_share (roll, self->state.family,
                              hit == MUSTER_HIT_DOUBLED ? MUSTER_SHARE_DOUBLE : MUSTER_SHARE_NONE);
}

static gboolean
has_splash (const MusterDamage *damage)
{
  for (int i = 0; i < damage->n_parts; i++)
    if (damage->parts[i].traits & MUSTER_TRAIT_SPLASH)
      return TRUE;

  return FALSE;
}

static void
roll_save (const MusterSkirmish *self,
           const MusterStroke *stroke,
           MusterBlow *blow,
           const MusterBlowEdit *edit,
           MusterDice *dice)
{
  const MusterAction *action = stroke->action;
  const MusterFighter *target = &self->fighters[blow->target];
  MusterPlight plight = target->modifiers.plight;
  MusterFigure figure =
      action->origin == MUSTER_ORIGIN_SPELL ? MUSTER_FIGURE_SPELL_DC : MUSTER_FIGURE_DC;

  blow->against = action->dc + get_attacker_modifiers (self, stroke)->to[figure];
  blow->modifier = target->combatant->saves[action->save] +
                   target->modifiers.to[MUSTER_FIGURE_SAVE + action->save] +
                   stroke->choice->modifier;
  blow->keep =
      get_keep (stroke, FALSE, (plight & MUSTER_PLIGHT_PINNED) && action->save == DEXTERITY);
  roll_d20 (blow, edit, dice);

  if (edit->has_degree)
    blow->degree = edit->degree;
  else if ((plight & MUSTER_PLIGHT_LIMP) && (action->save == STRENGTH || action->save == DEXTERITY))
    blow->degree = MUSTER_DEGREE_FAILURE;
  else
    blow->degree =
        muster_degree_of_save (self->state.family, blow->face, blow->total, blow->against);
}

static void
mend (MusterSkirmish *self,
      MusterBlow *blow,
      const MusterDamageRoll *roll,
      const MusterBlowEdit *edit)
{
  blow->rolled = edit->has_damage ? edit->damage : muster_damage_roll_get_total (roll);
  blow->amount = muster_skirmish_heal (self, blow->target, blow->rolled);
  blow->hp_after = self->fighters[blow->target].hp;
  muster_skirmish_log (self, BLOW, .blow = *blow, .faces = get_faces (self, edit));
  muster_skirmish_follow_healing (self, blow->target, blow->amount);
}

void
muster_skirmish_attack (MusterSkirmish *self,
                        const MusterStroke *stroke,
                        int target,
                        const MusterBlowEdit *edit,
                        MusterDice *dice)
{
  const MusterAction *action = stroke->action;
  const MusterFighter *defender = &self->fighters[target];
  gboolean is_melee = action->is_melee && !(action->is_ranged && stroke->choice->is_thrown);
  MusterBlow blow;
  MusterDamageRoll roll;
  MusterHit hit;

  begin (self, stroke, target, &blow);
  edit = edit != NULL ? edit : &unedited;
  roll_to_hit (self, stroke, is_melee, &blow, edit, dice);
  blow.against = defender->combatant->ac + defender->modifiers.to[MUSTER_FIGURE_AC];
  blow.degree = muster_degree_of_attack (self->state.family, blow.face, blow.total, blow.against);

  if (edit->has_degree)
    blow.degree = edit->degree;
  else if (blow.degree == MUSTER_DEGREE_SUCCESS && is_melee &&
           (defender->modifiers.plight & MUSTER_PLIGHT_HELPLESS))
    blow.degree = MUSTER_DEGREE_CRITICAL_SUCCESS;

  if (blow.degree < MUSTER_DEGREE_SUCCESS && !has_splash (&action->damage))
    {
      muster_skirmish_log (self, BLOW, .blow = blow);
      return;
    }

  hit = muster_hit_for_degree (self->state.family, blow.degree,
                               defender->combatant->defences.is_crit_immune);
  roll_damage (self, stroke, hit,
               is_melee && action->origin != MUSTER_ORIGIN_SPELL
                   ? get_attacker_modifiers (self, stroke)->to[MUSTER_FIGURE_MELEE_DAMAGE]
                   : 0,
               dice, &roll);

  if (hit < MUSTER_HIT_ORDINARY)
    land (self, stroke, &blow, &roll, MUSTER_SHARE_NONE, &unedited);
  else
    land (self, stroke, &blow, &roll,
          hit == MUSTER_HIT_DOUBLED ? MUSTER_SHARE_DOUBLE : MUSTER_SHARE_FULL, edit);
}

void
muster_skirmish_roll_effect (MusterSkirmish *self,
                             const MusterStroke *stroke,
                             MusterDice *dice,
                             MusterDamageRoll *roll)
{
  roll_damage (self, stroke, MUSTER_HIT_ORDINARY, 0, dice, roll);

  if (stroke->choice->has_amount)
    {
      muster_damage_roll_set_total (roll, stroke->choice->amount);
      self->last_damage.n_faces = 0;
    }

  /* What the GM has several creatures save against is an area effect (K3). */
  if (stroke->index == MUSTER_CALLED_ACTION && stroke->action->effect == MUSTER_EFFECT_SAVE)
    for (int i = 0; i < roll->n_parts; i++)
      roll->parts[i].traits |= MUSTER_TRAIT_AREA;
}

void
muster_skirmish_affect (MusterSkirmish *self,
                        const MusterStroke *stroke,
                        const MusterDamageRoll *shared,
                        int target,
                        const MusterBlowEdit *edit,
                        MusterDice *dice)
{
  MusterBlow blow;
  MusterShare share = MUSTER_SHARE_FULL;
  MusterDamageRoll roll = *shared;

  begin (self, stroke, target, &blow);
  blow.shared = muster_damage_roll_get_total (shared);
  edit = edit != NULL ? edit : &unedited;

  if (blow.effect == MUSTER_EFFECT_HEALING)
    {
      mend (self, &blow, shared, edit);
      return;
    }

  if (blow.effect == MUSTER_EFFECT_SAVE)
    {
      roll_save (self, stroke, &blow, edit, dice);
      share = muster_share_for_degree (stroke->action->save_rule, blow.degree);
      muster_damage_roll_share (&roll, self->state.family, share);
    }

  land (self, stroke, &blow, &roll, share, edit);
}

const char *
muster_blow_get_outcome_label (const MusterBlow *self)
{
  static const char *const attacks[MUSTER_N_DEGREES] = {
    NC_ ("d20", "Miss"),
    NC_ ("d20", "Miss"),
    NC_ ("d20", "Hit"),
    NC_ ("d20", "Critical"),
  };
  static const char *const saves[MUSTER_N_DEGREES] = {
    NC_ ("d20", "Critical failure"),
    NC_ ("d20", "Failure"),
    NC_ ("d20", "Success"),
    NC_ ("d20", "Critical success"),
  };

  g_return_val_if_fail (self->degree < MUSTER_N_DEGREES, "");

  if (self->effect != MUSTER_EFFECT_ATTACK && self->effect != MUSTER_EFFECT_SAVE)
    return "";

  return g_dpgettext2 (NULL, "d20",
                       (self->effect == MUSTER_EFFECT_ATTACK ? attacks : saves)[self->degree]);
}
