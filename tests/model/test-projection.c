/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/field/muster-field-play.h"
#include "model/squadron/muster-squadron-conditions.h"
#include "model/story/muster-projection.h"
#include "muster-fight-fixture.h"
#include "muster-secrets.h"
#include "muster-spell-projection.h"
#include "muster-test.h"

static void
assert_shows (gpointer subject, const char *part)
{
  g_autofree char *text = muster_spell_projection (subject);

  muster_test_assert_has (text, part);
}

static void
assert_unchanged (gpointer subject, const char *before)
{
  g_autofree char *text = muster_spell_projection (subject);

  g_assert_cmpstr (text, ==, before);
}

static void
test_secrets (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterSecrets planted = muster_secrets_plant (campaign);
  g_autoptr (GPtrArray) subjects =
      muster_list_battles (muster_war_of (campaign), MUSTER_TYPE_BATTLE);

  g_ptr_array_add (subjects, campaign);

  for (guint i = 0; i < subjects->len; i++)
    {
      g_autofree char *text = muster_spell_projection (subjects->pdata[i]);
      g_autofree char *secret = muster_secrets_find (text);

      g_assert_cmpstr (secret, ==, NULL);
    }

  assert_shows (planted.squadron, " 20 Latecomer: Unhurt\n");
  assert_shows (planted.field, "Guard: 0 of 0, Worn\n");
  assert_shows (planted.field, "Levy: 4 of 4, -\n");
  assert_shows (planted.field, "0 graves");
  assert_shows (MUSTER_BATTLE (planted.countdown)->inner->items[0], "Hold the gate");
  assert_shows (campaign, "The last battle was lost | Far away");
}

static void
test_countdown (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterBattle *battle =
      muster_war_add_battle (muster_war_of (campaign), MUSTER_TYPE_COUNTDOWN, "Siege");
  MusterCountdown *countdown = MUSTER_COUNTDOWN (battle);
  MusterTask *raid = muster_countdown_add_task (countdown, MUSTER_TASK_KIND_ENEMY_MISSION, "Raid");
  MusterTask *gate = muster_countdown_add_task (countdown, MUSTER_TASK_KIND_OBJECTIVE, "Gate");
  g_autofree char *roller = g_strconcat (muster_object_get_name (campaign->players->items[1]),
                                         " rolls the next d10", NULL);
  MusterBattle *inner;

  muster_countdown_add_task (countdown, MUSTER_TASK_KIND_OBJECTIVE, "Keep");
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    muster_countdown_set_counter (countdown, side, 8, NULL);
  assert_shows (battle, "| War score |");

  muster_battle_start (battle);
  assert_shows (battle, "Siege | - | -\nObjective 1 | Gate\n");
  muster_countdown_settle (countdown, raid, MUSTER_RESULT_LOSS, NULL);
  assert_shows (battle, "Objective 1 | Gate\n");
  assert_shows (battle, " 7 of 8\n");

  inner = muster_countdown_ensure_squadron (countdown, gate);
  muster_battle_start (inner);
  assert_shows (inner, "| Siege: 7–8\n");
  muster_battle_finish (inner, MUSTER_RESULT_WIN, TRUE);
  assert_shows (inner, "| Victory |");
  assert_shows (battle, "| Gate\n");
  assert_shows (battle, ", roll a d10 for the event\n");

  muster_countdown_roll_event (countdown, MUSTER_TEST_TYPED (7), NULL);
  assert_shows (battle, "Objective 2 | Keep\n");
  assert_shows (battle, " rolled 7: ");
  assert_shows (battle, " +1 +0 | ");
  assert_shows (battle, roller);
}

static MusterGroup *
reinforce (MusterSquad *squad, const char *name, int count)
{
  g_autoptr (MusterStatblock) statblock = muster_test_statblock_new (name, 6, 40);

  for (int i = 0; i < count; i++)
    muster_squad_reinforce (squad, &(MusterArrival) { statblock, NULL, 1, 1 }, NULL);

  return squad->groups->items[squad->groups->len - 1];
}

static void
hide (MusterGroup *group, guint index)
{
  muster_test_set (group->members->items[index], "is-hidden", TRUE, NULL);
}

static void
test_health (MusterFight *fight)
{
  static const char *const steps[][2] = {
    { "40", "Unhurt" },     { "39", "Hurt" },       { "21", "Hurt" }, { "20", "Badly hurt" },
    { "11", "Badly hurt" }, { "10", "Near death" }, { "0", "Dead" },
  };

  muster_fight_start (fight);
  reinforce (fight->raiders, "Ogre", 1);
  reinforce (fight->battle->squads->items[0], "Mule", 1);
  assert_shows (fight->battle, "1 Mule: 40/40 HP\n");

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autofree char *line = g_strdup_printf ("1 Ogre: %s\n", steps[i][1]);

      muster_fight_apply (fight, MUSTER_HARM_SET, steps[i][0], "Ogre");
      assert_shows (fight->battle, line);
    }
}

static void
afflict (MusterFight *fight, const char *text, const char *names)
{
  g_autoptr (GPtrArray) bearers = muster_fight_select (fight, names);
  MusterConditionTerms terms;

  g_assert_true (muster_condition_terms_parse (text, MUSTER_FAMILY_PF2E, &terms, NULL));
  g_assert_true (muster_squadron_add_condition (fight->battle, &terms, FALSE, bearers, NULL));
}

static void
test_conditions (MusterFight *fight)
{
  muster_fight_start (fight);
  reinforce (fight->raiders, "Ogre", 1);
  reinforce (fight->battle->squads->items[0], "Mule", 1);

  afflict (fight, "slowed 1, 3 rounds", "Ogre");
  afflict (fight, "Bribed", "Ogre, Mule");
  assert_shows (fight->battle, "1 Ogre: Unhurt\n  Slowed 1\n");
  assert_shows (fight->battle, "1 Mule: 40/40 HP\n  Bribed\n");

  muster_squad_set_check (fight->raiders, MUSTER_MORALE_CHECK_FIRST_BLOOD,
                          MUSTER_MORALE_OUTCOME_PANIC, NULL);
  assert_shows (fight->battle, "1 Ogre: Unhurt\n  Retreating, Slowed 1\n");
}

static void
hit (MusterFight *fight, const char *name)
{
  g_autoptr (MusterVolley) volley = muster_volley_new (fight->battle);
  MusterId target = muster_object_get_id (muster_fight_find (fight, name));

  g_array_append_val (volley->targets, target);
  g_assert_true (muster_volley_call (volley, "99 for 7", NULL));
  g_assert_true (muster_volley_apply (volley, fight->battle, NULL));
}

static void
test_last_volley (MusterFight *fight)
{
  g_autofree char *before = NULL;

  muster_fight_start (fight);
  reinforce (fight->raiders, "Ogre", 1);
  hide (reinforce (fight->raiders, "Imp", 1), 0);

  hit (fight, "Ogre");
  assert_shows (fight->battle, "on Ogre: 1 of 1 hit");
  before = muster_spell_projection (fight->battle);
  g_assert_null (strstr (before, "damage"));

  hit (fight, "Imp");
  assert_unchanged (fight->battle, before);
}

static void
test_numbers (MusterFight *fight)
{
  MusterGroup *imps;

  muster_fight_start (fight);
  imps = reinforce (fight->raiders, "Imp", 12);
  assert_shows (fight->battle, "12 Imp: Unhurt\n");
  hide (imps, 0);
  assert_shows (fight->battle, "11 Imp: Unhurt\n");

  for (guint i = 2; i < 11; i++)
    hide (imps, i);
  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "1", "Imp 12");
  assert_shows (fight->battle, "\n 1 Imp 1: Unhurt\n 1 Imp 2: Hurt\n");
  hide (imps, 1);
  assert_shows (fight->battle, "\n 1 Imp: Hurt\n");
}

static void
test_hidden_turn (MusterFight *fight)
{
  MusterSquadron *battle = fight->battle;
  g_autofree char *without = NULL;
  MusterTurn *turn;

  muster_fight_start (fight);
  without = muster_spell_projection (battle);
  hide (reinforce (battle->squads->items[0], "Spy", 1), 0);
  hide (reinforce (fight->raiders, "Lurker", 1), 0);
  assert_unchanged (battle, without);

  turn = battle->turns->items[battle->turns->len - 1];
  muster_squadron_roll_initiative (battle, NULL);

  /* First in the order, where its turn begins a round, and then in the middle. */
  for (guint position = 0; position <= 3; position += 3)
    {
      g_autofree char *before = NULL;

      muster_turn_move (turn, position, NULL);
      do
        {
          g_free (before);
          before = muster_spell_projection (battle);
          muster_squadron_next_turn (battle, NULL);
        }
      while (muster_squadron_get_current_turn (battle) != turn ||
             MUSTER_BATTLE (battle)->round < 2);

      assert_shows (battle, "\n> ");
      assert_unchanged (battle, before);
    }
}

static void
test_fallen_in_own_turn (MusterFight *fight)
{
  MusterSquadron *battle = fight->battle;
  g_autofree char *before = NULL;
  MusterTurn *ogre;
  MusterTurn *lurker;

  muster_fight_start (fight);
  reinforce (fight->raiders, "Ogre", 1);
  hide (reinforce (fight->raiders, "Lurker", 1), 0);
  ogre = battle->turns->items[battle->turns->len - 2];
  lurker = battle->turns->items[battle->turns->len - 1];
  muster_squadron_roll_initiative (battle, NULL);
  muster_turn_move (lurker, 0, NULL);
  muster_turn_move (ogre, 0, NULL);

  while (muster_squadron_get_current_turn (battle) != ogre || MUSTER_BATTLE (battle)->round < 2)
    muster_squadron_next_turn (battle, NULL);

  muster_fight_set_fate (fight, MUSTER_FATE_DEAD, "Ogre");
  before = muster_spell_projection (battle);
  g_assert_true (g_regex_match_simple ("\n> .*\n 1 Ogre: Dead", before, 0, 0));

  muster_squadron_next_turn (battle, NULL);
  g_assert_true (muster_squadron_get_current_turn (battle) == lurker);
  assert_unchanged (battle, before);
}

static void
give (MusterFieldBattle *battle, MusterOrder order)
{
  g_autoptr (GError) error = NULL;

  muster_field_battle_order (battle, &order, NULL, &error);
  g_assert_no_error (error);
}

static void
test_hidden_unit (void)
{
  enum
  {
    GUARD,
    DOOMED,
    LURKER,
    LEVY
  };
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterFieldBattle *battle = muster_secrets_plant (campaign).field;
  MusterPiece *lurker = muster_field_battle_get_piece (battle, LURKER);
  MusterPiece *levy = muster_field_battle_get_piece (battle, LEVY);
  g_autofree char *during = NULL;
  g_autofree char *far = NULL;

  while (battle->active != muster_object_get_id (lurker))
    give (battle, (MusterOrder) { MUSTER_ORDER_KIND_END_TURN });

  during = muster_spell_projection (battle);
  give (battle, (MusterOrder) { MUSTER_ORDER_KIND_END_TURN });
  assert_shows (battle, "\n> ");
  assert_unchanged (battle, during);

  while (battle->active != muster_object_get_id (levy))
    give (battle, (MusterOrder) { MUSTER_ORDER_KIND_END_TURN });

  far = muster_spell_projection (battle);
  assert_shows (battle, "\nreach ");
  give (battle, (MusterOrder) { MUSTER_ORDER_KIND_PLACE, LURKER, { levy->column + 1, levy->row } });
  assert_unchanged (battle, far);

  muster_piece_set_hidden (lurker, FALSE);
  assert_shows (battle, MUSTER_SECRET " unit: 0 of 0, -\n");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/projection/secrets", test_secrets);
  g_test_add_func ("/projection/C1-C5/countdown", test_countdown);
  g_test_add_func ("/projection/F6/hidden-unit", test_hidden_unit);
  muster_fight_add_test ("/projection/G4/conditions", test_conditions);
  muster_fight_add_test ("/projection/G4/last-volley", test_last_volley);
  muster_fight_add_test ("/projection/S9/fallen-in-own-turn", test_fallen_in_own_turn);
  muster_fight_add_test ("/projection/S9/hidden-turn", test_hidden_turn);
  muster_fight_add_test ("/projection/S9/numbers", test_numbers);
  muster_fight_add_test ("/projection/S10/health", test_health);

  return g_test_run ();
}
