/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/squadron/muster-logged-blow.h"
#include "model/squadron/muster-squadron-aim.h"
#include "model/squadron/muster-squadron-fill.h"
#include "model/squadron/muster-squadron-forecast.h"
#include "model/squadron/muster-squadron-plan.h"
#include "muster-fight-fixture.h"
#include "muster-test.h"
#include "rules/muster-error.h"

static MusterSkirmishForecast *
forecast (MusterFight *fight)
{
  g_autoptr (MusterSkirmish) skirmish = muster_squadron_pack_undecided (fight->battle, NULL);

  return muster_skirmish_forecast_run (skirmish, &(MusterForecastOptions) { 300 }, NULL, NULL);
}

static void
test_plan_is_as_started (MusterFight *fight)
{
  g_autofree MusterSkirmishForecast *planned = NULL;
  g_autofree MusterSkirmishForecast *started = NULL;
  g_autofree MusterSkirmishForecast *later = NULL;

  muster_fight_arm (fight);
  muster_test_set (fight->raiders->groups->items[0], "adjustment", MUSTER_ADJUSTMENT_WEAK, NULL);
  muster_squad_set_initiative_skill (muster_squad_duplicate (fight->conscripts), "Stealth");
  planned = forecast (fight);
  muster_fight_start (fight);
  started = forecast (fight);
  g_assert_cmpmem (planned, sizeof *planned + planned->n_squads * sizeof *planned->squads, started,
                   sizeof *started + started->n_squads * sizeof *started->squads);

  muster_squad_send_off (fight->conscripts, NULL);
  later = forecast (fight);
  g_assert_cmpfloat (later->win, >, started->win);
  g_assert_cmpint (later->squads[MUSTER_REFERENCE_CONSCRIPTS].n_fighting, ==, 0);
}

static void
test_left_out (MusterFight *fight)
{
  g_autoptr (MusterStatblock) wolf = muster_test_statblock_new ("Wolf", 4, 50);
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GArray) left_out = NULL;
  g_autofree char *bias = NULL;

  muster_fight_arm (fight);
  muster_list_add (wolf->abilities, "name", "Howl", "text", "Its pack takes heart.", NULL);
  muster_fight_start (fight);
  muster_squad_reinforce (fight->raiders, &(MusterArrival) { wolf, NULL, 2, 1 }, NULL);
  muster_squadron_add_guest (fight->battle, "Sir Aldous", MUSTER_SIDE_ALLIES, 4, NULL);

  left_out = muster_squadron_list_left_out (fight->battle);
  for (guint i = 0; i < left_out->len; i++)
    g_string_append_printf (all, "%s: %s\n", g_array_index (left_out, MusterLeftOut, i).creature,
                            g_array_index (left_out, MusterLeftOut, i).ability);

  bias = muster_left_out_describe_bias (left_out);
  g_assert_cmpstr (all->str, ==,
                   "Wolf: It has no attack that Muster can read\n"
                   "Wolf: Howl\n"
                   "Sir Aldous: All that a guest does\n");
  g_assert_nonnull (strstr (bias, "favours the allies"));
}

static void
test_suggestion (MusterFight *fight)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  muster_fight_arm (fight);
  muster_fight_start (fight);
  muster_squadron_next_turn (fight->battle, NULL);

  for (;;)
    {
      g_autoptr (MusterVolley) volley = muster_volley_new (fight->battle);

      if (!muster_volley_suggest (volley, fight->battle))
        break;

      g_assert_true (muster_volley_apply (volley, fight->battle, NULL));
      g_string_append_printf (titles, "%s; ",
                              muster_document_get_undo_name (MUSTER_DOCUMENT (fight->campaign)));
    }

  g_assert_cmpstr (titles->str, ==, "Attack with Weapon; Attack with Weapon; Use Flame; ");
}

static void
test_one_caster (MusterFight *fight)
{
  g_autoptr (MusterVolley) volley = NULL;
  MusterSquad *squad = fight->battle->squads->items[0];

  muster_fight_arm (fight);
  muster_group_set_count (squad->groups->items[2], 2);
  muster_fight_start (fight);
  muster_squadron_next_turn (fight->battle, NULL);

  volley = muster_fight_propose (fight, "Mage 1, Mage 2", "Spear 1, Spear 2, Spear 3");
  g_assert_true (muster_volley_suggest (volley, fight->battle));
  g_assert_cmpint (volley->choice.steps[0], ==, 1);
  g_assert_cmpuint (volley->attackers->len, ==, 1);
}

static void
test_targets_in_order (MusterFight *fight)
{
  g_autoptr (MusterVolley) volley = NULL;

  muster_fight_arm (fight);
  muster_fight_start (fight);
  muster_squadron_next_turn (fight->battle, NULL);

  volley = muster_fight_propose (fight, "Fusilier 1, Fusilier 2, Fusilier 3, Fusilier 4", "");
  g_assert_true (muster_volley_suggest (volley, fight->battle));
  g_assert_cmpuint (volley->targets->len, ==, 4);

  /* Members are made in the order that they stand in. */
  for (guint i = 1; i < volley->targets->len; i++)
    g_assert_cmpint (g_array_index (volley->targets, MusterId, i - 1), <=,
                     g_array_index (volley->targets, MusterId, i));
}

static void
test_play_out (MusterFight *fight)
{
  MusterBattle *battle = MUSTER_BATTLE (fight->battle);
  int n_lost = 0;
  int n_told = 0;
  int round = 0;

  muster_fight_arm (fight);
  g_assert_true (muster_battle_play_out (battle, NULL));
  g_assert_cmpint (battle->result, ==, muster_squadron_propose_result (fight->battle));
  g_assert_cmpint (battle->result, !=, MUSTER_RESULT_NONE);
  g_assert_true (battle->unattended);
  g_assert_false (muster_audience_sees (MUSTER_AUDIENCE_TABLE, battle));
  g_assert_cmpint (muster_squad_get_checks (fight->conscripts).of[0], >=,
                   MUSTER_MORALE_OUTCOME_HOLD);

  /* The log accounts for every hit point. */
  muster_list_foreach (MusterSquadronEntry, entry, battle->log)
    {
      g_assert_cmpint (MUSTER_LOG_ENTRY (entry)->round, >=, round);
      round = MUSTER_LOG_ENTRY (entry)->round;

      muster_list_foreach (MusterLoggedBlow, blow, entry->blows)
        n_told += blow->falls
                      ? 0
                      : blow->amount *
                            (MUSTER_MEMBER (muster_object_lookup (blow, blow->target))->hp > 0);
    }

  muster_list_foreach (MusterSquad, squad, fight->battle->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      muster_list_foreach (MusterMember, member, group->members)
        n_lost += member->hp > 0 ? muster_member_get_max_hp (member) - member->hp : 0;

  g_assert_cmpint (n_lost, >, 0);
  g_assert_cmpint (n_told, ==, n_lost);
  g_assert_cmpint (round, ==, battle->round);

  muster_document_undo (MUSTER_DOCUMENT (fight->campaign));
  g_assert_cmpint (muster_battle_get_state (battle), ==, MUSTER_BATTLE_STATE_PLANNED);
}

static void
test_nobody_to_fight (MusterFight *fight)
{
  g_autoptr (GError) error = NULL;

  muster_squad_remove (fight->raiders);
  muster_squad_remove (fight->conscripts);
  g_assert_false (muster_battle_play_out (MUSTER_BATTLE (fight->battle), &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_ILLEGAL);
  g_assert_false (MUSTER_BATTLE (fight->battle)->started);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static GAsyncResult *
aim (MusterFight *fight, double win)
{
  g_autoptr (GPtrArray) troops = muster_list_troops (fight->campaign);
  GAsyncResult *result = NULL;

  muster_squadron_aim_async (fight->battle, win, troops, 1, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return result;
}

static void
test_aim (MusterFight *fight)
{
  static const double chances[] = { 0.85, 0.3 };
  int spent = 0;

  muster_fight_arm (fight);

  for (guint i = 0; i < G_N_ELEMENTS (chances); i++)
    {
      g_autoptr (GAsyncResult) result = aim (fight, chances[i]);
      g_autofree MusterSkirmishForecast *odds = NULL;
      MusterSpending spending;
      double reached;

      g_assert_true (muster_squadron_aim_finish (fight->battle, result, &reached, NULL));
      odds = forecast (fight);
      spending = muster_squadron_get_spending (fight->battle, MUSTER_SIDE_ENEMY);
      g_assert_cmpfloat_with_epsilon (reached, chances[i], 0.07);
      g_assert_cmpfloat_with_epsilon (odds->win, reached, 2 * odds->margin);
      g_assert_cmpint (spending.xp, ==, spending.budget);
      g_assert_cmpint (spending.xp, >, spent);
      g_assert_cmpint (muster_squad_assess (fight->conscripts).size +
                           muster_squad_assess (fight->raiders).size,
                       <=, MUSTER_MOST_TO_RUN);
      g_assert_cmpuint (fight->conscripts->groups->len, >, 0);
      spent = spending.xp;

      muster_list_foreach (MusterGroup, group, fight->conscripts->groups)
        g_assert_cmpint (
            muster_troop_get_commitment (muster_object_lookup (group, group->troop), fight->battle)
                .spare,
            >=, 0);

      /* The GM gave the beast a weight of its own. */
      g_assert_cmpint (MUSTER_GROUP (fight->raiders->groups->items[0])->weight, ==, 2);
    }
}

static void
test_aim_overtaken (MusterFight *fight)
{
  g_autoptr (GAsyncResult) result = NULL;

  muster_fight_arm (fight);
  result = aim (fight, 1);
  muster_squad_remove (fight->raiders);
  g_assert_false (muster_squadron_aim_finish (fight->battle, result, NULL, NULL));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  muster_fight_add_test ("/fight-automatic/G3/plan-is-as-started", test_plan_is_as_started);
  muster_fight_add_test ("/fight-automatic/K12/suggestion", test_suggestion);
  muster_fight_add_test ("/fight-automatic/K12/one-caster", test_one_caster);
  muster_fight_add_test ("/fight-automatic/K12/targets-in-order", test_targets_in_order);
  muster_fight_add_test ("/fight-automatic/K12/play-out", test_play_out);
  muster_fight_add_test ("/fight-automatic/K12/nobody-to-fight", test_nobody_to_fight);
  muster_fight_add_test ("/fight-automatic/K12/aim", test_aim);
  muster_fight_add_test ("/fight-automatic/K12/aim-overtaken", test_aim_overtaken);
  muster_fight_add_test ("/fight-automatic/K13/left-out", test_left_out);

  return g_test_run ();
}
