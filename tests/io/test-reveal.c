/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the players are told, and when (G4). */

#include "io/report/muster-chronicle-export.h"
#include "model/countdown/muster-countdown.h"
#include "model/field/muster-field-plan.h"
#include "model/field/muster-field-play.h"
#include "model/field/muster-regrouping.h"
#include "model/squadron/muster-squadron-plan.h"
#include "muster-fight-fixture.h"
#include "muster-spell-projection.h"

static char *
tell (gpointer object, const MusterAudience *audience)
{
  g_autoptr (MusterChronicle) chronicle = muster_chronicle_new (muster_game_of (object), audience);

  return muster_chronicle_to_markdown (chronicle);
}

static gboolean
tells (gpointer object, const MusterAudience *audience, const char *pattern)
{
  g_autofree char *text = tell (object, audience);

  g_test_message ("%s", text);

  return g_regex_match_simple (pattern, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static gboolean
shows (gpointer subject, const char *pattern)
{
  g_autofree char *text = muster_spell_projection (subject);

  g_test_message ("%s", text);

  return g_regex_match_simple (pattern, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static void
assert_only_secret (MusterCampaign *campaign, gpointer secret)
{
  g_autoptr (GPtrArray) secrets = muster_list_secrets (MUSTER_OBJECT (campaign));

  g_assert_cmpuint (secrets->len, ==, secret != NULL);
  g_assert_cmpint (muster_has_secrets (MUSTER_OBJECT (campaign)), ==, secret != NULL);
  g_assert_true (secret == NULL || secrets->pdata[0] == secret);
}

static MusterCountdown *
add_countdown (MusterCampaign *campaign)
{
  return MUSTER_COUNTDOWN (
      muster_war_add_battle (muster_war_of (campaign), MUSTER_TYPE_COUNTDOWN, "Siege"));
}

static void
test_plan (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterBattle *battle = MUSTER_BATTLE (add_countdown (campaign));

  g_assert_false (shows (battle, "Siege") || tells (battle, MUSTER_AUDIENCE_TABLE, "Siege"));
  assert_only_secret (campaign, battle);

  muster_secret_reveal (MUSTER_OBJECT (battle));
  g_assert_true (shows (battle, "Siege \\| Coming up") &&
                 tells (battle, MUSTER_AUDIENCE_TABLE, "Siege"));
  assert_only_secret (campaign, NULL);
  assert_only_secret (campaign, muster_battle_duplicate (battle));
}

static void
test_played_out (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autofree char *before = muster_spell_projection (campaign);
  MusterBattle *battle = MUSTER_BATTLE (add_countdown (campaign));
  g_autofree char *after = NULL;

  g_assert_true (muster_battle_play_out (battle, NULL));
  muster_battle_finish (battle, MUSTER_RESULT_LOSS, TRUE);
  after = muster_spell_projection (battle);

  g_assert_cmpstr (after, ==, before);
  g_assert_false (tells (battle, MUSTER_AUDIENCE_TABLE, "Siege"));
  g_assert_cmpint (muster_secret_get_secrecy (MUSTER_OBJECT (battle)), ==, MUSTER_SECRECY_NEWS);

  muster_secret_reveal (MUSTER_OBJECT (battle));
  g_assert_true (shows (campaign, "Siege") && shows (campaign, " 9 of 10"));
  g_assert_true (tells (battle, MUSTER_AUDIENCE_TABLE, "Objective 1 "));
}

static void
test_next_mission (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterCountdown *battle = add_countdown (campaign);
  MusterTask *scout = muster_countdown_add_task (battle, MUSTER_TASK_KIND_MISSION, "Scout");
  MusterTask *burn = muster_countdown_add_task (battle, MUSTER_TASK_KIND_MISSION, "Burn");

  muster_countdown_add_task (battle, MUSTER_TASK_KIND_OBJECTIVE, "Gate");
  muster_battle_start (MUSTER_BATTLE (battle));
  g_assert_false (shows (battle, "Scout|Burn|Gate"));
  assert_only_secret (campaign, scout);

  muster_countdown_settle (battle, scout, MUSTER_RESULT_WIN, NULL);
  g_assert_true (shows (battle, "Mission succeeded \\| Scout"));

  muster_secret_reveal (MUSTER_OBJECT (burn));
  g_assert_true (shows (battle, "Mission \\| Burn"));

  muster_countdown_settle (battle, burn, MUSTER_RESULT_WIN, NULL);
  muster_countdown_add_task (battle, MUSTER_TASK_KIND_ENEMY_MISSION, "Raid");
  g_assert_true (shows (battle, "Objective 1 \\| Gate"));
}

static void
test_enemy_mission (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterCountdown *battle = add_countdown (campaign);
  MusterTask *raid = muster_countdown_add_task (battle, MUSTER_TASK_KIND_ENEMY_MISSION, "Raid");
  MusterBattle *inner = muster_countdown_ensure_squadron (battle, raid);

  muster_battle_start (inner);
  muster_battle_finish (inner, MUSTER_RESULT_LOSS, TRUE);
  g_assert_false (shows (inner, "Raid|Siege"));

  muster_countdown_settle (battle, NULL, MUSTER_RESULT_WIN, NULL);
  g_assert_true (shows (inner, "Siege"));
  g_assert_false (shows (inner, "Raid") || tells (battle, MUSTER_AUDIENCE_TABLE, "Raid"));
  assert_only_secret (campaign, raid);

  muster_secret_reveal (MUSTER_OBJECT (raid));
  g_assert_true (tells (battle, MUSTER_AUDIENCE_TABLE, "#### Raid"));
  assert_only_secret (campaign, NULL);
}

static MusterGroup *
add_enemies (MusterFight *fight, const char *name, int count)
{
  g_autoptr (MusterStatblock) statblock = muster_test_statblock_new (name, 6, 10);

  return muster_squad_add_creatures (fight->raiders, statblock, NULL, count);
}

static void
test_named_enemy (MusterFight *fight)
{
  muster_group_set_names (add_enemies (fight, "Vampire", 1), "The Count");
  muster_group_set_names (add_enemies (fight, "Wolf", 3), "Greyback");
  muster_fight_start (fight);
  muster_fight_set_fate (fight, MUSTER_FATE_DEAD, "Wolf 3");

  g_assert_true (tells (fight->battle, MUSTER_AUDIENCE_TABLE, "The Count, Greyback, Wolf"));
  g_assert_true (tells (fight->battle, MUSTER_AUDIENCE_TABLE, "Wolf 2 dies"));
  g_assert_false (tells (fight->battle, MUSTER_AUDIENCE_TABLE, "Vampire") ||
                  shows (fight->battle, "Vampire"));
  g_assert_true (tells (fight->battle, MUSTER_AUDIENCE_GM, "Vampire"));
}

static void
test_crowd (MusterFight *fight)
{
  add_enemies (fight, "Rat", 60);
  muster_fight_start (fight);
  muster_fight_set_fate (fight, MUSTER_FATE_DEAD, "Rat 47");

  g_assert_true (shows (fight->battle, " 20 Rat: Unhurt") && shows (fight->battle, " 1 Rat: Dead"));
  g_assert_false (shows (fight->battle, "47") ||
                  tells (fight->battle, MUSTER_AUDIENCE_TABLE, "47"));
}

static void
test_renamed_after_death (MusterFight *fight)
{
  muster_group_set_names (add_enemies (fight, "Wolf", 3), "Greyback");
  muster_fight_start (fight);
  muster_fight_set_fate (fight, MUSTER_FATE_DEAD, "Spear 1");
  muster_fight_set_fate (fight, MUSTER_FATE_DEAD, "Greyback");
  muster_member_rename (muster_fight_find (fight, "Greyback"), "Whitefang");

  g_assert_true (tells (fight->battle, MUSTER_AUDIENCE_TABLE, "Whitefang dies"));
}

static void
test_own_spy (MusterFight *fight)
{
  MusterSquad *squad = fight->battle->squads->items[0];
  MusterGroup *spies = squad->groups->items[0];

  muster_test_set (spies, "is-spy", TRUE, "is-hidden", TRUE, NULL);
  muster_fight_start (fight);

  g_assert_true (muster_audience_sees (MUSTER_AUDIENCE_PLAYER (fight->campaign->players->items[0]),
                                       spies->members->items[0]));
  g_assert_false (muster_audience_sees (MUSTER_AUDIENCE_PLAYER (fight->campaign->players->items[1]),
                                        spies->members->items[0]));
  g_assert_false (muster_audience_sees (MUSTER_AUDIENCE_TABLE, spies->members->items[0]));
}

static MusterFieldBattle *
add_field (MusterCampaign *campaign)
{
  MUSTER_TRANSACTION (campaign, "Plan");
  MusterFieldBattle *battle = MUSTER_FIELD_BATTLE (
      muster_war_add_battle (muster_war_of (campaign), MUSTER_TYPE_FIELD_BATTLE, "Heath"));

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      MusterFormation *formation = muster_army_add_formation (
          muster_faction_add_army (campaign->factions->items[side], "Army"),
          MUSTER_UNIT_TYPE_INFANTRY);

      g_object_set (formation, "name", side == MUSTER_SIDE_ALLIES ? "Levy" : "Guard", NULL);
      g_assert_true (muster_field_battle_deploy (battle, formation, NULL));
    }

  return battle;
}

static void
test_regrouping (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterFieldBattle *battle = add_field (campaign);
  MusterPiece *guard = battle->pieces->items[1];
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  muster_battle_start (MUSTER_BATTLE (battle));
  g_assert_true (muster_field_battle_order (
      battle, &(MusterOrder) { MUSTER_ORDER_KIND_DAMAGE, 1, .amount = 2 }, NULL, NULL));
  before = tell (battle, MUSTER_AUDIENCE_TABLE);
  muster_piece_regroup (guard, MUSTER_TEST_TYPED (20));
  after = tell (battle, MUSTER_AUDIENCE_TABLE);

  g_assert_cmpstr (after, ==, before);
  g_assert_true (tells (battle, MUSTER_AUDIENCE_GM, "Guard regroups"));
  g_assert_false (tells (battle, MUSTER_AUDIENCE_GM, "wiped out") || strstr (after, "wiped out"));
  assert_only_secret (campaign, battle);

  muster_secret_reveal (MUSTER_OBJECT (battle));
  g_assert_true (tells (battle, MUSTER_AUDIENCE_TABLE, "Guard regroups"));
}

static void
test_ambush (gconstpointer dc)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterFieldBattle *battle = add_field (campaign);
  gboolean catches = GPOINTER_TO_INT (dc) > 12;

  muster_test_set (battle, "ambush", MUSTER_AMBUSH_BY_ENEMY, "ambush-dc", GPOINTER_TO_INT (dc),
                   NULL);
  muster_battle_start (MUSTER_BATTLE (battle));

  g_assert_true (tells (battle, MUSTER_AUDIENCE_GM, "The ambush is laid \\(DC \\d+"));
  g_assert_cmpint (tells (battle, MUSTER_AUDIENCE_TABLE, "The ambush is laid\n"), ==, catches);
}

static void
test_links_in_notes (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterCountdown *battle = add_countdown (campaign);
  g_autofree char *markdown = NULL;

  muster_test_set (battle, "name", "[[Siege]]", "notes", "See [[A Link]]", NULL);
  markdown = tell (battle, MUSTER_AUDIENCE_GM);

  muster_test_assert_has (markdown, "> See [[A Link]]\n");
  muster_test_assert_has (markdown, "### \\[\\[Siege\\]\\]\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reveal/G4/plan", test_plan);
  g_test_add_func ("/reveal/G4/played-out", test_played_out);
  g_test_add_func ("/reveal/G4/next-mission", test_next_mission);
  g_test_add_func ("/reveal/G4/enemy-mission", test_enemy_mission);
  muster_fight_add_test ("/reveal/G4/named-enemy", test_named_enemy);
  muster_fight_add_test ("/reveal/G4/crowd", test_crowd);
  muster_fight_add_test ("/reveal/G5/renamed-after-death", test_renamed_after_death);
  muster_fight_add_test ("/reveal/S9/own-spy", test_own_spy);
  g_test_add_func ("/reveal/G4-F14/regrouping", test_regrouping);
  g_test_add_data_func ("/reveal/F6/ambush-that-catches", GINT_TO_POINTER (25), test_ambush);
  g_test_add_data_func ("/reveal/F6/ambush-that-fails", GINT_TO_POINTER (3), test_ambush);
  g_test_add_func ("/reveal/links-in-notes", test_links_in_notes);

  return g_test_run ();
}
