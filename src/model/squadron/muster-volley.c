/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/squadron/muster-volley.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-logged-blow.h"
#include "model/squadron/muster-squadron-run-private.h"
#include "rules/muster-error.h"
#include "rules/squadron/muster-tactics.h"

#define MOST_TOTAL 999

/* What the GM typed for one attack does not fit another. */
static void
begin_anew (MusterVolley *self, int first_step)
{
  if (self->choice.n_steps == 0 || self->choice.steps[0] != first_step)
    {
      self->choice.has_amount = FALSE;
      for (guint i = 0; i < self->edits->len; i++)
        g_array_index (self->edits, MusterBlowEdit, i).has_damage = FALSE;
    }
}

static void
write_ids (const MusterSquadronRun *run, const GArray *fighters, GArray *ids)
{
  g_array_set_size (ids, 0);

  for (guint i = 0; i < fighters->len; i++)
    g_array_append_val (ids, run->skirmish->fighters[g_array_index (fighters, int, i)].id);
}

static int
compare_fighters (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static gboolean
give (MusterVolley *self, MusterSquadronRun *run, GError **error)
{
  g_autoptr (GArray) attackers = muster_squadron_run_find_all (run, self->attackers);
  g_autoptr (GArray) targets = muster_squadron_run_find_all (run, self->targets);
  MusterVolleyOrder volley = {
    .choice = &self->choice,
    .attackers = (const int *) attackers->data,
    .n_attackers = (int) attackers->len,
    .targets = (const int *) targets->data,
    .n_targets = (int) targets->len,
    .edits = (const MusterBlowEdit *) self->edits->data,
    .n_edits = (int) self->edits->len,
    .seed = self->seed,
  };

  g_array_set_size (self->blows, 0);
  self->sum = (MusterVolleySum) { 0 };

  if (!muster_skirmish_order (
          run->skirmish, &(MusterSkirmishOrder) { MUSTER_SKIRMISH_ORDER_VOLLEY, .volley = &volley },
          run->events, error))
    return FALSE;

  for (guint i = 0; i < run->events->len; i++)
    if (g_array_index (run->events, MusterSkirmishEvent, i).kind == MUSTER_SKIRMISH_EVENT_BLOW)
      {
        MusterBlow blow = g_array_index (run->events, MusterSkirmishEvent, i).blow;

        blow.attacker =
            blow.attacker != MUSTER_NOBODY ? run->skirmish->fighters[blow.attacker].id : 0;
        blow.target = run->skirmish->fighters[blow.target].id;
        muster_volley_sum_add (&self->sum, &blow);
        g_array_append_val (self->blows, blow);
      }

  return TRUE;
}

static GPtrArray *
list_members (MusterSquadron *battle, const GArray *ids)
{
  GPtrArray *members = g_ptr_array_new ();

  for (guint i = 0; i < ids->len; i++)
    {
      gpointer member = muster_object_lookup (battle, g_array_index (ids, MusterId, i));

      if (MUSTER_IS_MEMBER (member) && !g_ptr_array_find (members, member, NULL))
        g_ptr_array_add (members, member);
    }

  return members;
}

/* Returns what its first step is, or NULL if that was called out. */
static const MusterAction *
get_first_action (MusterVolley *self, MusterSquadron *battle)
{
  g_autoptr (GPtrArray) attackers = list_members (battle, self->attackers);
  const MusterCombatant *combatant;

  if (attackers->len == 0 || self->choice.n_steps == 0)
    return NULL;

  combatant = muster_member_get_combatant (attackers->pdata[0]);

  return (guint) self->choice.steps[0] < (guint) combatant->n_actions
             ? &combatant->actions[self->choice.steps[0]]
             : NULL;
}

static int
refuse_dice (gpointer has_dice, int sides)
{
  *(gboolean *) has_dice = TRUE;

  return 1;
}

MusterVolley *
muster_volley_new (MusterSquadron *battle)
{
  MusterVolley *self;

  g_return_val_if_fail (MUSTER_IS_SQUADRON (battle), NULL);

  self = g_new0 (MusterVolley, 1);
  self->attackers = muster_ints_new (NULL, 0);
  self->targets = muster_ints_new (NULL, 0);
  self->blows = g_array_new (FALSE, FALSE, sizeof (MusterBlow));
  self->edits = g_array_new (FALSE, FALSE, sizeof (MusterBlowEdit));
  self->seed = muster_squadron_draw_seed (battle);

  return self;
}

void
muster_volley_free (MusterVolley *self)
{
  g_array_unref (self->attackers);
  g_array_unref (self->targets);
  g_array_unref (self->blows);
  g_array_unref (self->edits);
  g_free (self);
}

gboolean
muster_volley_suggest (MusterVolley *self, MusterSquadron *battle)
{
  g_auto (MusterSquadronRun) run = muster_squadron_run_begin (battle);
  g_autoptr (GArray) attackers = muster_squadron_run_find_all (&run, self->attackers);
  g_autoptr (GArray) targets = muster_squadron_run_find_all (&run, self->targets);
  MusterVolleyChoice choice;

  if (run.skirmish->state.phase != MUSTER_SKIRMISH_PHASE_FIGHTING ||
      muster_ints_find (attackers, MUSTER_NOBODY) >= 0 ||
      muster_ints_find (targets, MUSTER_NOBODY) >= 0 ||
      !muster_skirmish_suggest (run.skirmish, &(MusterDice) { self->seed }, attackers, targets,
                                &choice))
    return FALSE;

  /* They were picked at random, and are easier to find and read out in the order that they stand.
   */
  if (self->targets->len == 0)
    g_array_sort (targets, compare_fighters);

  begin_anew (self, choice.steps[0]);
  memcpy (self->choice.steps, choice.steps, sizeof choice.steps);
  self->choice.n_steps = choice.n_steps;
  self->choice.is_thrown = choice.is_thrown;
  write_ids (&run, attackers, self->attackers);
  write_ids (&run, targets, self->targets);

  return TRUE;
}

void
muster_volley_choose_action (MusterVolley *self, int action, int times)
{
  g_return_if_fail (times >= 1 && times <= MUSTER_MAX_ROUTINE_STEPS);

  begin_anew (self, action);
  self->choice.n_steps = times;

  for (int i = 0; i < times; i++)
    self->choice.steps[i] = action;
}

void
muster_volley_choose_routine (MusterVolley *self, const MusterRoutine *routine)
{
  g_return_if_fail (routine->n_steps > 0);

  begin_anew (self, routine->steps[0]);
  memcpy (self->choice.steps, routine->steps, sizeof routine->steps);
  self->choice.n_steps = routine->n_steps;
}

gboolean
muster_volley_call (MusterVolley *self, const char *text, GError **error)
{
  MusterTypedDamage called;

  if (!muster_typed_damage_parse (text, &called, error))
    return FALSE;

  begin_anew (self, MUSTER_CALLED_ACTION);
  self->choice.called = called;
  self->choice.n_steps = 0;

  return TRUE;
}

MusterBlowEdit *
muster_volley_edit (MusterVolley *self, const MusterBlow *blow)
{
  gboolean follows = blow->effect == MUSTER_EFFECT_ATTACK && blow->action != MUSTER_CALLED_ACTION;
  MusterBlowEdit fresh = { blow->attacker, blow->step, follows ? 0 : blow->target };

  for (guint i = 0; i < self->edits->len; i++)
    {
      MusterBlowEdit *edit = &g_array_index (self->edits, MusterBlowEdit, i);

      if (edit->attacker == fresh.attacker && edit->step == fresh.step &&
          edit->target == fresh.target)
        return edit;
    }

  g_array_append_val (self->edits, fresh);

  return &g_array_index (self->edits, MusterBlowEdit, self->edits->len - 1);
}

gboolean
muster_volley_type_roll (MusterVolley *self,
                         const MusterBlow *blow,
                         const char *text,
                         GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  gboolean is_total = *stripped == '=' || (blow->action == MUSTER_CALLED_ACTION &&
                                           blow->effect == MUSTER_EFFECT_ATTACK);
  MusterBlowEdit *edit;
  gint64 number = 0;

  if (*stripped != '\0' &&
      !g_ascii_string_to_signed (g_strchug (stripped + (*stripped == '=')), 10,
                                 is_total ? -MOST_TOTAL : 1, MOST_TOTAL, &number, NULL))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Type the die, such as 14, or the total, such as 27 or =14"));

  edit = muster_volley_edit (self, blow);
  edit->has_total = *stripped != '\0' && (is_total || number > MUSTER_D20);
  edit->total = (int) number;
  edit->face = edit->has_total ? 0 : (int) number;
  edit->has_degree = FALSE;

  return TRUE;
}

gboolean
muster_volley_type_damage (MusterVolley *self,
                           const MusterBlow *blow,
                           const char *text,
                           GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  gboolean is_typed = *stripped != '\0';
  gboolean has_dice = FALSE;
  MusterDamageRoll roll = { 0 };
  MusterTypedDamage typed;

  if (is_typed)
    {
      if (!muster_typed_damage_parse (stripped, &typed, error))
        return FALSE;

      muster_typed_damage_roll (&typed, refuse_dice, &has_dice, &roll);
      if (has_dice || typed.has_attack)
        return muster_fail (error, MUSTER_ERROR_INVALID,
                            _ ("Type what the dice came to, such as 18"));
    }

  if (blow != NULL)
    {
      muster_volley_edit (self, blow)->has_damage = is_typed;
      muster_volley_edit (self, blow)->damage = muster_damage_roll_get_total (&roll);
    }
  else
    {
      self->choice.has_amount = is_typed;
      self->choice.amount = muster_damage_roll_get_total (&roll);
    }

  return TRUE;
}

gboolean
muster_volley_resolve (MusterVolley *self, MusterSquadron *battle, GError **error)
{
  g_auto (MusterSquadronRun) run = muster_squadron_run_begin (battle);

  return give (self, &run, error);
}

gboolean
muster_volley_apply (MusterVolley *self, MusterSquadron *battle, GError **error)
{
  const MusterAction *action = get_first_action (self, battle);
  /* Translators: in these steps of Undo, %s is a weapon, an ability or a spell */
  MUSTER_TRANSACTION (battle,
                      action == NULL                           ? C_ ("verb", "Attack")
                      : action->effect == MUSTER_EFFECT_ATTACK ? _ ("Attack with %s")
                                                               : _ ("Use %s"),
                      action != NULL ? action->name : "");
  g_auto (MusterSquadronRun) run = muster_squadron_run_begin (battle);
  guint position = MUSTER_BATTLE (battle)->log->len;

  if (muster_volley_is_applied (self, battle))
    return muster_fail (error, MUSTER_ERROR_ILLEGAL, _ ("That has already been applied"));

  if (!give (self, &run, error))
    return FALSE;

  muster_squadron_run_commit (&run);
  self->entry = muster_object_get_id (muster_list_get (MUSTER_BATTLE (battle)->log, position));

  return TRUE;
}

gboolean
muster_volley_is_applied (MusterVolley *self, MusterSquadron *battle)
{
  return muster_object_lookup (battle, self->entry) != NULL;
}

GArray *
muster_volley_list_shared_rolls (MusterVolley *self)
{
  GArray *rolls;

  g_return_val_if_fail (self != NULL, NULL);

  rolls = muster_ints_new (NULL, 0);

  for (guint i = 0; i < self->blows->len; i++)
    {
      const MusterBlow *blow = &g_array_index (self->blows, MusterBlow, i);

      if (blow->shared > 0 &&
          (i == 0 || blow[-1].attacker != blow->attacker || blow[-1].step != blow->step))
        g_array_append_val (rolls, blow->shared);
    }

  return rolls;
}

char *
muster_volley_describe (MusterVolley *self, MusterSquadron *battle)
{
  g_autoptr (GPtrArray) attackers = list_members (battle, self->attackers);
  g_autoptr (GPtrArray) targets = list_members (battle, self->targets);
  const MusterAction *action = get_first_action (self, battle);
  MusterEffect called = self->choice.called.has_attack ? MUSTER_EFFECT_ATTACK : MUSTER_EFFECT_SAVE;

  return muster_members_describe_volley (attackers, targets,
                                         action != NULL ? action->effect : called,
                                         action != NULL ? action->name : "", MUSTER_AUDIENCE_GM);
}
