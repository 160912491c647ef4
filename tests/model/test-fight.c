/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/squadron/muster-squadron-plan.h"
#include "muster-fight-fixture.h"
#include "muster-test.h"
#include "rules/muster-error.h"

static MusterGroup *
first_group (MusterSquad *squad)
{
  return muster_list_get (squad->groups, 0);
}

static MusterTurn *
find_turn (MusterFight *fight, const char *member)
{
  MusterId id = muster_object_get_id (muster_fight_find (fight, member));

  muster_list_foreach (MusterTurn, turn, fight->battle->turns)
    if (muster_ints_find (turn->members, id) >= 0)
      return turn;

  g_assert_not_reached ();
}

static int
count_fate (MusterSquadron *battle, MusterSide side, MusterFate fate)
{
  int count = 0;

  muster_list_foreach (MusterSquad, squad, battle->squads)
    if (squad->side == side)
      count += muster_squad_count_fate (squad, fate);

  return count;
}

static void
script (MusterFight *fight, const int *faces, guint n_faces)
{
  muster_rules_script_dice (muster_rules_of (fight->campaign), faces, n_faces);
}

static void
play_round (MusterFight *fight)
{
  for (guint i = 0; i < fight->battle->turns->len; i++)
    muster_squadron_next_turn (fight->battle, NULL);
}

static void
test_reference (MusterFight *fight)
{
  static const int xp[] = { 160, 160, 160, 160, 160, 440, 360 };

  muster_fight_start (fight);

  muster_list_foreach (MusterSquad, squad, fight->battle->squads)
    {
      int total = 0;

      muster_list_foreach (MusterGroup, group, squad->groups)
        total += group->cost * (int) group->members->len;

      g_assert_cmpint (total, ==, xp[muster_object_get_position (squad)]);
    }

  g_assert_cmpint (count_fate (fight->battle, MUSTER_SIDE_ALLIES, MUSTER_FATE_FIGHTING), ==, 21);
  g_assert_cmpint (count_fate (fight->battle, MUSTER_SIDE_ENEMY, MUSTER_FATE_FIGHTING), ==, 26);
}

static void
test_copies (MusterFight *fight)
{
  MusterStatblock *original = muster_group_get_statblock (first_group (fight->raiders));
  MusterFaction *faction = muster_object_lookup (fight->battle, fight->raiders->faction);
  MusterEmblem emblem = faction->emblem;
  MusterMember *raider;

  muster_test_set (first_group (fight->raiders), "adjustment", MUSTER_ADJUSTMENT_ELITE, NULL);
  muster_fight_start (fight);

  {
    MUSTER_TRANSACTION (faction, "Delete All");

    muster_object_delete (original);
    muster_object_delete (faction);
    muster_list_clear (fight->campaign->players);
  }

  raider = muster_fight_find (fight, "Elite Raider 7");
  g_assert_cmpint (raider->hp, ==, 155);
  g_assert_cmpfloat (muster_member_get_statblock (raider)->level, ==, 9);
  g_assert_cmpint (muster_member_get_group (raider)->cost, ==, 60);
  g_assert_cmpstr (fight->raiders->commander, ==, "Raiders");
  g_assert_cmpint (fight->raiders->emblem, ==, emblem);
  g_assert_true (muster_squad_has_morale (fight->raiders));
  g_assert_false (muster_squad_has_morale (muster_list_get (fight->battle->squads, 0)));
}

static void
test_sharing (MusterFight *fight)
{
  muster_fight_start (fight);
  g_assert_cmpuint (fight->battle->turns->len, ==, 5 + 4);
  g_assert_cmpstr (muster_turn_get_title (find_turn (fight, "Spear 2")), ==, "Spear");
  muster_squadron_roll_initiative (fight->battle, NULL);

  muster_squadron_share_initiative (fight->battle, MUSTER_ENEMY_INITIATIVE_BY_SQUAD, NULL);
  g_assert_cmpuint (fight->battle->turns->len, ==, 5 + 2);
  g_assert_cmpstr (muster_turn_get_title (find_turn (fight, "Spear 2")), ==, "Conscripts");

  muster_squadron_share_initiative (fight->battle, MUSTER_ENEMY_INITIATIVE_SINGLY, NULL);
  g_assert_cmpuint (fight->battle->turns->len, ==, 5 + 26);
  g_assert_cmpstr (muster_turn_get_title (find_turn (fight, "Spear 2")), ==, "Spear 2");
  g_assert_true (find_turn (fight, "Mage")->is_rolled);
  g_assert_false (find_turn (fight, "Spear 2")->is_rolled);
}

static void
test_sharing_in_a_turn (MusterFight *fight)
{
  MusterTurn *turn;

  muster_fight_start (fight);
  muster_squadron_roll_initiative (fight->battle, NULL);
  muster_turn_set_initiative (find_turn (fight, "Mage"), 99, NULL);
  muster_turn_set_initiative (find_turn (fight, "Spear 2"), 98, NULL);
  muster_squadron_next_turn (fight->battle, NULL);
  muster_squadron_next_turn (fight->battle, NULL);

  muster_squadron_share_initiative (fight->battle, MUSTER_ENEMY_INITIATIVE_BY_SQUAD, NULL);
  muster_squadron_roll_initiative (fight->battle, NULL);

  turn = find_turn (fight, "Spear 2");
  g_assert_true (muster_squadron_get_current_turn (fight->battle) == turn);
  g_assert_cmpuint (muster_object_get_position (turn), ==, 1);
  g_assert_cmpint (turn->initiative, ==, 98);

  muster_squadron_share_initiative (fight->battle, MUSTER_ENEMY_INITIATIVE_SINGLY, NULL);
  g_assert_true (muster_squadron_get_current_turn (fight->battle) == find_turn (fight, "Spear 1"));
}

static void
test_sharing_passes_the_dead (MusterFight *fight)
{
  muster_fight_start (fight);
  muster_turn_set_initiative (find_turn (fight, "Spear 2"), 98, NULL);
  muster_squadron_next_turn (fight->battle, NULL);
  muster_fight_set_fate (fight, MUSTER_FATE_DEAD, "Spear 1");

  muster_squadron_share_initiative (fight->battle, MUSTER_ENEMY_INITIATIVE_SINGLY, NULL);
  g_assert_true (muster_squadron_get_current_turn (fight->battle) == find_turn (fight, "Spear 2"));
}

static void
test_leader (MusterFight *fight)
{
  MusterSquad *riders = muster_list_get (fight->battle->squads, 0);
  MusterTurn *turn;

  muster_test_set (muster_group_get_statblock (riders->groups->items[0]), "initiative", 11, NULL);
  muster_test_set (muster_group_get_statblock (riders->groups->items[1]), "initiative", 40, NULL);
  muster_fight_start (fight);

  turn = find_turn (fight, "Mage");
  script (fight, (int[]) { 7 }, 1);
  muster_turn_roll (turn, NULL);
  g_assert_cmpint (turn->initiative, ==, 47);

  muster_turn_set_leader (turn, muster_fight_find (fight, "Rider 1"), NULL);
  g_assert_cmpint (turn->initiative, ==, 18);
}

static void
test_order (MusterFight *fight)
{
  muster_fight_start (fight);
  muster_turn_set_initiative (find_turn (fight, "Gun"), 90, NULL);
  muster_turn_set_initiative (find_turn (fight, "Beast"), 90, NULL);
  muster_turn_set_initiative (find_turn (fight, "Spy"), 91, NULL);
  muster_squadron_roll_initiative (fight->battle, NULL);

  g_assert_true (fight->battle->turns->items[0] == find_turn (fight, "Spy"));
  g_assert_true (fight->battle->turns->items[1] == find_turn (fight, "Beast"));
  g_assert_true (fight->battle->turns->items[2] == find_turn (fight, "Gun"));

  for (guint i = 1; i < fight->battle->turns->len; i++)
    g_assert_cmpint (MUSTER_TURN (fight->battle->turns->items[i - 1])->initiative, >=,
                     MUSTER_TURN (fight->battle->turns->items[i])->initiative);

  muster_turn_move (find_turn (fight, "Beast"), 0, NULL);
  muster_fight_assert_log (fight, 0, "Beast: place 1 in the order", "Set by the GM");
  muster_turn_set_initiative (find_turn (fight, "Gun"), -5, NULL);
  g_assert_true (fight->battle->turns->items[0] == find_turn (fight, "Beast"));
}

static void
test_rounds (MusterFight *fight)
{
  MusterSquadron *battle = fight->battle;

  muster_fight_start (fight);
  muster_squadron_next_turn (battle, NULL);
  g_assert_false (muster_squadron_has_previous_turn (battle));

  /* Unrolled, the beast would be last. */
  muster_fight_set_fate (fight, MUSTER_FATE_DEAD, "Beast");
  play_round (fight);
  g_assert_cmpint (MUSTER_BATTLE (battle)->round, ==, 2);
  g_assert_true (muster_squadron_get_current_turn (battle) == battle->turns->items[1]);

  muster_squadron_previous_turn (battle, NULL);
  muster_squadron_previous_turn (battle, NULL);
  g_assert_cmpint (MUSTER_BATTLE (battle)->round, ==, 1);
  g_assert_true (muster_squadron_get_current_turn (battle) == find_turn (fight, "Raider 1"));
}

static void
test_spy (MusterFight *fight)
{
  g_autoptr (GPtrArray) spy = NULL;
  MusterList *log = MUSTER_BATTLE (fight->battle)->log;

  muster_fight_start (fight);
  spy = muster_fight_select (fight, "Spy");
  muster_squadron_set_hidden (fight->battle, TRUE, spy, NULL);
  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "999", "Spy");

  g_assert_false (muster_squad_get_due_check (fight->conscripts, NULL));
  g_assert_false (muster_squad_get_due_check (fight->raiders, NULL));

  muster_list_foreach (MusterLogEntry, entry, log)
    g_assert_false (muster_audience_sees (MUSTER_AUDIENCE_TABLE, entry) &&
                    g_strv_contains (entry->names, "Spy"));
}

static void
test_shielded_at_zero (MusterFight *fight)
{
  muster_fight_start (fight);
  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "95", "Spear 1");
  muster_fight_set_fate (fight, MUSTER_FATE_FIGHTING, "Spear 1");
  muster_fight_apply (fight, MUSTER_HARM_TEMPORARY, "10", "Spear 1");

  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "10", "Spear 1");
  g_assert_cmpint (muster_fight_find (fight, "Spear 1")->fate, ==, MUSTER_FATE_FIGHTING);
  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "1", "Spear 1");
  g_assert_cmpint (muster_fight_find (fight, "Spear 1")->fate, ==, MUSTER_FATE_DEAD);
}

static void
assert_players_read (MusterFight *fight, MusterSquadronEntryKind kind, const char *title)
{
  g_auto (MusterLogLine) line = { NULL };
  MusterLogEntry *last = NULL;

  muster_list_foreach (MusterLogEntry, entry, MUSTER_BATTLE (fight->battle)->log)
    if (MUSTER_SQUADRON_ENTRY (entry)->kind == kind)
      last = entry;

  line = muster_log_entry_describe (last, MUSTER_AUDIENCE_TABLE);
  g_assert_cmpstr (line.title, ==, title);
}

static void
test_public_numbers (MusterFight *fight)
{
  g_autoptr (GPtrArray) both = NULL;
  g_autoptr (GPtrArray) second = NULL;

  muster_fight_start (fight);
  both = muster_fight_select (fight, "Spear 1, Spear 2");
  second = muster_fight_select (fight, "Spear 2");
  muster_squadron_set_hidden (fight->battle, TRUE, both, NULL);

  muster_fight_set_fate (fight, MUSTER_FATE_FLED, "Spear 3");
  muster_fight_assert_log (fight, 0, "Spear 3 flees", "Set by the GM");
  assert_players_read (fight, MUSTER_SQUADRON_ENTRY_FATE, "Spear 1 flees");

  muster_squadron_set_hidden (fight->battle, FALSE, second, NULL);
  assert_players_read (fight, MUSTER_SQUADRON_ENTRY_HIDDEN, "Spear 1 is revealed");
}

static void
test_hit_points (MusterFight *fight)
{
  MusterMember *spear;

  muster_fight_start (fight);
  spear = muster_fight_find (fight, "Spear 1");

  muster_fight_apply (fight, MUSTER_HARM_TEMPORARY, "10", "Spear 1");
  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "14", "Spear 1");
  g_assert_cmpint (spear->hp, ==, 91);
  g_assert_cmpint (spear->temporary_hp, ==, 0);

  muster_fight_apply (fight, MUSTER_HARM_HEALING, "50", "Spear 1");
  g_assert_cmpint (spear->hp, ==, 95);

  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "95", "Spear 1");
  g_assert_cmpint (spear->fate, ==, MUSTER_FATE_DEAD);

  muster_fight_set_fate (fight, MUSTER_FATE_FIGHTING, "Spear 1");
  g_assert_cmpint (spear->hp, ==, 0);
  muster_fight_assert_log (fight, 0, "Spear 1 is back in the fight", "Set by the GM");

  muster_fight_apply (fight, MUSTER_HARM_SET, "120", "Spear 1");
  muster_fight_apply (fight, MUSTER_HARM_HEALING, "5", "Spear 1");
  muster_fight_set_fate (fight, MUSTER_FATE_CAPTURED, "Spear 1");
  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "999", "Spear 1");
  g_assert_cmpint (spear->hp, ==, 120);
  g_assert_cmpint (spear->fate, ==, MUSTER_FATE_CAPTURED);
}

static void
test_rolled_once (MusterFight *fight)
{
  muster_fight_start (fight);
  script (fight, (int[]) { 6, 5 }, 2);
  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "2d6+3", "Rider 1, Rider 2");

  muster_fight_assert_log (fight, 2, "2d6+3 comes to 14", "[6, 5] + 3");
  muster_fight_assert_log (fight, 1, "Rider 1 takes 14", "121 hit points left");
  muster_fight_assert_log (fight, 0, "Rider 2 takes 14", "121 hit points left");
}

static void
test_bad_amount (MusterFight *fight)
{
  g_autoptr (GPtrArray) targets = NULL;
  g_autoptr (GError) error = NULL;

  muster_fight_start (fight);
  targets = muster_fight_select (fight, "Beast");

  g_assert_false (muster_squadron_apply (fight->battle, MUSTER_HARM_DAMAGE, "4d", targets, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
  g_assert_cmpstr (muster_document_get_undo_name (MUSTER_DOCUMENT (fight->campaign)), ==,
                   "Start Reference");
}

static void
test_result (MusterFight *fight)
{
  muster_fight_start (fight);
  muster_squad_send_off (fight->conscripts, NULL);
  g_assert_cmpint (muster_squadron_propose_result (fight->battle), ==, MUSTER_RESULT_NONE);

  muster_squad_send_off (fight->raiders, NULL);
  g_assert_cmpint (muster_squadron_propose_result (fight->battle), ==, MUSTER_RESULT_WIN);
  g_assert_cmpint (MUSTER_BATTLE (fight->battle)->result, ==, MUSTER_RESULT_NONE);

  for (guint i = 0; i < MUSTER_REFERENCE_CONSCRIPTS; i++)
    muster_squad_send_off (fight->battle->squads->items[i], NULL);

  g_assert_cmpint (muster_squadron_propose_result (fight->battle), ==, MUSTER_RESULT_DRAW);
}

static void
test_guest (MusterFight *fight)
{
  MusterTurn *guest;

  muster_fight_start (fight);
  guest = muster_squadron_add_guest (fight->battle, "Sir Aldous", MUSTER_SIDE_ALLIES, 4, NULL);
  muster_turn_set_initiative (guest, 99, NULL);
  muster_squadron_next_turn (fight->battle, NULL);
  g_assert_true (muster_squadron_get_current_turn (fight->battle) == guest);

  muster_squadron_remove_guest (fight->battle, guest, NULL);
  g_assert_true (muster_squadron_get_current_turn (fight->battle) == find_turn (fight, "Mage"));
}

static void
test_absence (MusterFight *fight)
{
  MusterSquad *absent = muster_list_get (fight->battle->squads, 0);
  MusterSquad *present = muster_list_get (fight->battle->squads, 1);

  muster_test_set (absent, "sits-out", TRUE, NULL);
  muster_fight_start (fight);
  g_assert_false (muster_squad_is_fielded (absent));
  g_assert_cmpuint (fight->battle->turns->len, ==, 8);

  muster_squad_hand_over (present, NULL, NULL);
  g_assert_cmpstr (muster_turn_get_title (find_turn (fight, "Spy")), ==, "GM");
  g_assert_false (muster_squad_has_morale (present));
}

static void
test_names (MusterFight *fight)
{
  muster_group_set_names (first_group (fight->raiders), "Old Gurn");
  muster_fight_start (fight);

  muster_member_rename (muster_fight_find (fight, "Raider 2"), "Smith & <Sons>");
  g_assert_true (muster_fight_find (fight, "Smith & <Sons>")->is_named);

  muster_member_rename (muster_fight_find (fight, "Old Gurn"), "");
  g_assert_false (muster_fight_find (fight, "Raider 1")->is_named);
}

static void
test_reinforcements (MusterFight *fight)
{
  g_autoptr (MusterStatblock) wolf = muster_test_statblock_new ("Wolf", 4, 50);
  MusterFaction *friends = muster_list_get (fight->campaign->factions, MUSTER_SIDE_ALLIES);

  muster_fight_start (fight);
  muster_squadron_roll_initiative (fight->battle, NULL);

  muster_squad_reinforce (fight->raiders, &(MusterArrival) { wolf, NULL, 2, 1 }, NULL);
  g_assert_true (muster_squadron_awaits_initiative (fight->battle));
  muster_squadron_roll_initiative (fight->battle, NULL);

  muster_squad_reinforce (fight->raiders, &(MusterArrival) { wolf, NULL, 1, 1 }, NULL);
  g_assert_false (muster_squadron_awaits_initiative (fight->battle));
  g_assert_true (find_turn (fight, "Wolf 3") == find_turn (fight, "Wolf 1"));

  muster_squadron_bring_in (fight->battle, friends, &(MusterArrival) { wolf, NULL, 1, 1 }, NULL);
  g_assert_cmpint (find_turn (fight, "Wolf")->side, ==, MUSTER_SIDE_ALLIES);
}

static void
test_numbered_once_joined (MusterFight *fight)
{
  g_autoptr (MusterStatblock) wolf = muster_test_statblock_new ("Wolf", 4, 50);
  MusterMember *first;

  muster_fight_start (fight);
  muster_squad_reinforce (fight->raiders, &(MusterArrival) { wolf, NULL, 1, 1 }, NULL);
  first = muster_fight_find (fight, "Wolf");

  muster_squad_reinforce (fight->raiders, &(MusterArrival) { wolf, NULL, 1, 2 }, NULL);
  g_assert_cmpstr (first->name, ==, "Wolf 1");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  muster_fight_add_test ("/fight/S1/reference-battle", test_reference);
  muster_fight_add_test ("/fight/S1/numbered-once-joined", test_numbered_once_joined);
  muster_fight_add_test ("/fight/S5/start-takes-copies", test_copies);
  muster_fight_add_test ("/fight/S8/sharing", test_sharing);
  muster_fight_add_test ("/fight/S8/sharing-in-a-turn", test_sharing_in_a_turn);
  muster_fight_add_test ("/fight/S8/sharing-passes-the-dead", test_sharing_passes_the_dead);
  muster_fight_add_test ("/fight/S8/leader", test_leader);
  muster_fight_add_test ("/fight/S8/order", test_order);
  muster_fight_add_test ("/fight/S8/rounds", test_rounds);
  muster_fight_add_test ("/fight/S9/spy", test_spy);
  muster_fight_add_test ("/fight/S10/hit-points", test_hit_points);
  muster_fight_add_test ("/fight/S10/shielded-at-zero", test_shielded_at_zero);
  muster_fight_add_test ("/fight/S9/public-numbers", test_public_numbers);
  muster_fight_add_test ("/fight/S10/result", test_result);
  muster_fight_add_test ("/fight/S11/guest", test_guest);
  muster_fight_add_test ("/fight/S11/absence", test_absence);
  muster_fight_add_test ("/fight/G2/rolled-once", test_rolled_once);
  muster_fight_add_test ("/fight/bad-amount", test_bad_amount);
  muster_fight_add_test ("/fight/names", test_names);
  muster_fight_add_test ("/fight/reinforcements", test_reinforcements);

  return g_test_run ();
}
