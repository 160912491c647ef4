/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A squadron battle for automatic play: its forecast, and playing it out (K12, K13). */

#include "config.h"

#include "model/squadron/muster-squadron-forecast.h"

#include <glib/gi18n.h>

#include "model/game/muster-game.h"
#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-run-private.h"
#include "rules/squadron/muster-tactics.h"

/* Reading an adjusted statblock takes a while, and the builder asks after every change. */
typedef struct
{
  const MusterCombatant *printed;
  int level_modifier;
  const MusterCombatant *played[MUSTER_ADJUSTMENT_WEAK + 1];
} Readings;

static G_DEFINE_QUARK (muster - readings, muster_readings);

static void
readings_free (gpointer data)
{
  Readings *readings = data;

  for (guint i = 0; i < G_N_ELEMENTS (readings->played); i++)
    g_clear_pointer (&readings->played[i], muster_combatant_unref);

  muster_combatant_unref (readings->printed);
  g_free (readings);
}

static const MusterCombatant *
get_played (MusterStatblock *statblock, MusterAdjustment adjustment, MusterRules *rules)
{
  const MusterCombatant *printed = muster_statblock_get_combatant (statblock);
  int level_modifier = muster_rules_level_modifier (rules, statblock->level);
  Readings *readings = g_object_get_qdata (G_OBJECT (statblock), muster_readings_quark ());

  if (adjustment == MUSTER_ADJUSTMENT_NONE && level_modifier == 0)
    return printed;

  if (readings == NULL || readings->printed != printed ||
      readings->level_modifier != level_modifier)
    {
      readings = g_memdup2 (&(Readings) { muster_combatant_ref (printed), level_modifier },
                            sizeof *readings);
      g_object_set_qdata_full (G_OBJECT (statblock), muster_readings_quark (), readings,
                               readings_free);
    }

  if (readings->played[adjustment] == NULL)
    {
      g_autoptr (MusterStatblock) adjusted = muster_statblock_adjust (statblock, adjustment, rules);

      readings->played[adjustment] =
          muster_combatant_ref (muster_statblock_get_combatant (adjusted));
    }

  return readings->played[adjustment];
}

static void
free_skirmish (gpointer state)
{
  muster_skirmish_free (state);
}

static gboolean
work_out_prospect (gpointer skirmish, MusterProspect *prospect)
{
  const MusterForecastOptions options = { .runs = MUSTER_FORESIGHT_RUNS, .n_threads = 1 };
  g_autofree MusterSkirmishForecast *forecast =
      muster_skirmish_forecast_run (skirmish, &options, NULL, NULL);

  if (forecast != NULL)
    *prospect = (MusterProspect) { forecast->win, forecast->loss };

  return forecast != NULL;
}

static void
clear_left_out (gpointer data)
{
  MusterLeftOut *left_out = data;

  g_free (left_out->creature);
  g_free (left_out->ability);
}

static void
leave_out (GArray *all,
           GHashTable *listed,
           const char *creature,
           const char *ability,
           MusterSide side)
{
  if (g_hash_table_add (listed, g_strdup_printf ("%d\n%s\n%s", side, creature, ability)))
    g_array_append_vals (all, &(MusterLeftOut) { g_strdup (creature), g_strdup (ability), side },
                         1);
}

static void
leave_out_of_group (GArray *all, GHashTable *listed, MusterGroup *group, MusterSide side)
{
  const MusterCombatant *combatant =
      muster_statblock_get_combatant (muster_group_get_statblock (group));
  g_autofree char *creature = muster_group_dup_label (group);
  gboolean can_fight = FALSE;

  for (int i = 0; i < combatant->n_actions; i++)
    can_fight |= muster_tactics_uses_action (&combatant->actions[i]) &&
                 combatant->actions[i].effect != MUSTER_EFFECT_HEALING;

  if (!can_fight)
    leave_out (all, listed, creature, _ ("It has no attack that Muster can read"), side);

  for (int i = 0; i < combatant->n_actions; i++)
    if (!muster_tactics_uses_action (&combatant->actions[i]))
      leave_out (all, listed, creature, combatant->actions[i].name, side);

  for (const char **name = combatant->unread; name != NULL && *name != NULL; name++)
    leave_out (all, listed, creature, *name, side);

  if (combatant->shield.can_block)
    leave_out (all, listed, creature, _ ("Shield Block"), side);
}

/* Every squad has a place among a draft's factions, and those that keep no morale leave it unused.
 */
MusterDraftGroup
muster_squad_draft_group (MusterSquad *self,
                          MusterStatblock *statblock,
                          MusterAdjustment adjustment,
                          const char *skill)
{
  const MusterCombatant *combatant = get_played (statblock, adjustment, muster_rules_of (self));
  MusterSquad *keeper = muster_squad_get_morale_keeper (self);
  gboolean is_faction = muster_squad_would_be_faction (self);
  gboolean has_morale = is_faction && (self->side == MUSTER_SIDE_ENEMY || keeper->checks_morale);

  return (MusterDraftGroup) {
    .combatant = muster_combatant_ref (combatant),
    .side = self->side,
    .squad = (int) muster_object_get_position (self),
    .faction = has_morale ? (int) muster_object_get_position (keeper) : MUSTER_NOBODY,
    .weight = 1,
    .is_faction = is_faction,
    .initiative = muster_initiative_modifier (combatant, skill),
  };
}

MusterDraft *
muster_squadron_draft (MusterSquadron *self)
{
  MusterSkirmishState state = muster_squadron_pack_state (self);
  MusterDraft *draft = muster_draft_new (&state, self->enemy_initiative);

  muster_list_foreach (MusterSquad, squad, self->squads)
    {
      g_array_append_vals (draft->factions,
                           &(MusterNerve) { muster_squad_get_effective_morale (squad) }, 1);

      muster_list_foreach (MusterGroup, group, squad->groups)
        if (!squad->sits_out)
          {
            MusterDraftGroup drafted =
                muster_squad_draft_group (squad, muster_group_get_statblock (group),
                                          group->adjustment, group->initiative_skill);

            drafted.count = group->count;
            drafted.weight = group->weight;
            drafted.stock = muster_object_get_id (group);
            g_array_append_val (draft->groups, drafted);
          }
    }

  return draft;
}

MusterSkirmish *
muster_squadron_pack_undecided (MusterSquadron *self, GError **error)
{
  g_autoptr (MusterSkirmish) skirmish = NULL;

  g_return_val_if_fail (MUSTER_IS_SQUADRON (self), NULL);

  if (muster_squadron_pack_state (self).phase == MUSTER_SKIRMISH_PHASE_PLANNED)
    {
      g_autoptr (MusterDraft) draft = muster_squadron_draft (self);

      skirmish = muster_draft_start (draft);
    }
  else
    {
      g_auto (MusterSquadronRun) run = muster_squadron_run_begin (self);

      skirmish = g_steal_pointer (&run.skirmish);
    }

  return muster_skirmish_check_playable (skirmish, error) ? g_steal_pointer (&skirmish) : NULL;
}

GArray *
muster_squadron_list_left_out (MusterSquadron *self)
{
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (MusterLeftOut));

  g_array_set_clear_func (all, clear_left_out);

  muster_list_foreach (MusterSquad, squad, self->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      if (MUSTER_BATTLE (self)->started ? muster_group_count_fate (group, MUSTER_FATE_FIGHTING) > 0
                                        : !squad->sits_out)
        leave_out_of_group (all, listed, group, squad->side);

  muster_list_foreach (MusterTurn, turn, self->turns)
    if (turn->members->len == 0)
      leave_out (all, listed, turn->name, _ ("All that a guest does"), turn->side);

  return all;
}

char *
muster_left_out_describe_bias (const GArray *left_out)
{
  guint n_allied = 0;
  guint count = left_out->len;

  for (guint i = 0; i < count; i++)
    n_allied += g_array_index (left_out, MusterLeftOut, i).side == MUSTER_SIDE_ALLIES;

  if (count == 0)
    return g_strdup (_ ("This is before tactics, and leaves no ability out."));

  if (2 * n_allied == count)
    return g_strdup_printf (
        ngettext ("This is before tactics, and leaves out %u ability, as many on each side.",
                  "This is before tactics, and leaves out %u abilities, as many on each side.",
                  count),
        count);

  return g_strdup_printf (
      2 * n_allied > count
          ? ngettext (
                "This is before tactics, and leaves out %u ability, which favours the enemy.",
                "This is before tactics, and leaves out %u abilities, which favours the enemy.",
                count)
          : ngettext (
                "This is before tactics, and leaves out %u ability, which favours the allies.",
                "This is before tactics, and leaves out %u abilities, which favours the allies.",
                count),
      count);
}

gboolean
muster_squadron_play_out (MusterBattle *battle, GError **error)
{
  MusterSquadron *self = MUSTER_SQUADRON (battle);
  g_autoptr (MusterSkirmish) playable = muster_squadron_pack_undecided (self, error);
  g_autoptr (MusterTactics) tactics = NULL;
  g_auto (MusterSquadronRun) run = { NULL };
  MusterResult result;

  if (playable == NULL)
    return FALSE;

  muster_battle_leave_unattended (battle);
  run = muster_squadron_run_begin (self);
  tactics = muster_tactics_new (run.skirmish);

  if (self->breaking_point == 0)
    run.skirmish->state.breaking_point = MUSTER_UNATTENDED_BREAKING_POINT;

  result = muster_skirmish_play_out (
      run.skirmish, tactics, &(MusterDice) { muster_squadron_draw_seed (self) }, run.events);
  muster_squadron_run_commit (&run);
  muster_battle_finish (battle, result, FALSE);

  return TRUE;
}

MusterForesight
muster_squadron_foresee (MusterBattle *battle)
{
  return (MusterForesight) { muster_squadron_pack_undecided (MUSTER_SQUADRON (battle), NULL),
                             free_skirmish, work_out_prospect };
}
