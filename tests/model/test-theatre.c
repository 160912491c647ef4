/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/armies/muster-character.h"
#include "model/armies/muster-ledger.h"
#include "model/countdown/muster-countdown.h"
#include "model/squadron/muster-squadron.h"
#include "model/theatre/muster-agenda.h"
#include "model/theatre/muster-situation.h"
#include "model/theatre/muster-theatre-secrets.h"
#include "muster-test-cases.h"
#include "muster-test.h"

struct _Fixture
{
  MusterCampaign *campaign;
  MusterWar *war;
  MusterFaction *allies;
  MusterFaction *enemy;
  MusterArmy *ours;
  MusterArmy *theirs;
  MusterPlace *west;
  MusterPlace *east;
  char *start;
};

#define assert_text(call, expected)       \
  G_STMT_START                            \
  {                                       \
    g_autofree char *text = call;         \
    g_assert_cmpstr (text, ==, expected); \
  }                                       \
  G_STMT_END

static MusterArmy *
raise_army (MusterFaction *faction, const char *name)
{
  MusterArmy *army = muster_faction_add_army (faction, name);

  muster_army_add_formation (army, MUSTER_UNIT_TYPE_INFANTRY);

  return army;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->campaign = muster_test_campaign_new ();
  f->start = muster_test_save (f->campaign);
  f->war = muster_war_of (f->campaign);
  f->allies = f->campaign->factions->items[MUSTER_SIDE_ALLIES];
  f->enemy = f->campaign->factions->items[MUSTER_SIDE_ENEMY];
  f->ours = raise_army (f->allies, "Ours");
  f->theirs = raise_army (f->enemy, "Theirs");
  f->west = muster_theatre_add_place (f->war, "West", (MusterSpot) { 0.1, 0.5 });
  f->east = muster_theatre_add_place (f->war, "East", (MusterSpot) { 0.9, 0.5 });
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  muster_test_assert_reversible (f->campaign, f->start);
  g_assert_finalize_object (f->campaign);
  g_free (f->start);
}

static MusterBattle *
plan (Fixture *f, MusterPlace *place, int day)
{
  MUSTER_TRANSACTION (f->war, "Plan");
  MusterBattle *battle = muster_war_add_battle (f->war, MUSTER_TYPE_COUNTDOWN, "Siege");

  muster_war_entry_set_day (MUSTER_WAR_ENTRY (battle), day);
  muster_battle_set_place (battle, place);
  muster_battle_propose_armies (battle);

  return battle;
}

static double
locate (MusterArmy *army, int day)
{
  MusterWhereabouts where;

  return muster_army_locate (army, day, &where) ? where.at.x : -1;
}

static guint
count_meetings (Fixture *f)
{
  g_autoptr (GPtrArray) places = muster_war_list_meetings (f->war);

  return places->len;
}

static void
assert_map (Fixture *f, const MusterAudience *audience, int day, const char *expected)
{
  g_autoptr (MusterSituation) situation = muster_situation_new (f->war, audience, day);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < situation->marks->len; i++)
    {
      const MusterMark *mark = &g_array_index (situation->marks, MusterMark, i);

      g_string_append_printf (text, "%s@%d", mark->name, (int) (mark->at.x * 10 + 0.5));
      if (mark->kind == MUSTER_MARK_PLACE && mark->faction != 0)
        g_string_append (text, mark->side == MUSTER_SIDE_ALLIES ? "(ours)" : "(theirs)");
      if (mark->heads >= 0)
        g_string_append_printf (text, "=%d", (int) mark->heads);
      g_string_append (text, mark->is_secret ? "? " : " ");
    }

  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_no_calendar (Fixture *f, gconstpointer data)
{
  MusterBattle *battle = muster_war_add_battle (f->war, MUSTER_TYPE_COUNTDOWN, "Siege");

  muster_battle_finish (battle, MUSTER_RESULT_WIN, TRUE);
  assert_text (muster_calendar_describe_day (f->war, 0), "");
  assert_text (muster_war_entry_describe_day (MUSTER_WAR_ENTRY (battle)), "");
}

static void
test_calendar (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  MusterWarEntry *entry;
  int day;

  {
    MUSTER_TRANSACTION (f->war, "Date");

    g_assert_false (muster_calendar_read_day (f->war, "30 February 1812", &day, &error));
    assert_text (muster_calendar_describe_day (f->war, 0), "");
    g_assert_true (muster_calendar_read_day (f->war, "28 February 1812", &day, NULL));
    g_assert_cmpint (day, ==, 0);
  }

  entry = MUSTER_WAR_ENTRY (plan (f, NULL, 2));
  assert_text (muster_war_entry_describe_day (entry), "1 March 1812");

  g_assert_false (muster_calendar_define (f->war, "Thaw\n", "", NULL));
  g_assert_false (muster_calendar_define (f->war, "Thaw 3\nThaw 4", "", NULL));
  g_assert_false (muster_calendar_define (f->war, "Thaw 3", "4 Thaw", NULL));
  assert_text (muster_war_entry_describe_day (entry), "1 March 1812");

  g_assert_true (muster_calendar_define (f->war, " Thaw 3\r\n\nHay Moon,\t20", "20 Hay", NULL));
  assert_text (muster_calendar_dup_months (f->war), "Thaw 3\nHay Moon 20");
  assert_text (muster_calendar_describe_wait (f->war, 2), "2 Thaw 1813, in 2 days");

  muster_test_set (entry, "date", "At the thaw", NULL);
  assert_text (muster_war_entry_describe_day (entry), "At the thaw");
}

static void
test_days (Fixture *f, gconstpointer data)
{
  MusterBattle *undated = muster_war_add_battle (f->war, MUSTER_TYPE_COUNTDOWN, "Whenever");
  MusterBattle *later = plan (f, NULL, 9);
  MusterBattle *sooner = plan (f, NULL, 7);
  g_autoptr (GPtrArray) order = NULL;

  muster_calendar_set_today (f->war, 3);
  muster_war_move_entry (MUSTER_WAR_ENTRY (later), -1);
  order = muster_war_list_planned (f->war);
  g_assert_cmpmem (order->pdata, order->len * sizeof (gpointer),
                   ((gpointer[]) { undated, later, sooner }), 3 * sizeof (gpointer));
  g_assert_cmpint (muster_battle_get_day (later), ==, 7);

  muster_battle_start (undated);
  muster_battle_start (later);
  g_assert_cmpint (muster_calendar_get_today (f->war), ==, 7);
  g_assert_cmpint (muster_battle_get_day (undated), ==, 3);

  muster_unit_set_strength (f->ours->units->items[0], 1);
  g_assert_cmpint (MUSTER_LEDGER_ENTRY (f->ours->ledger->items[f->ours->ledger->len - 1])->day, ==,
                   7);
}

static void
test_marches (Fixture *f, gconstpointer data)
{
  muster_army_march (f->ours, f->west, 5);
  muster_army_march (f->ours, f->east, 2);
  muster_army_march (f->ours, f->east, 4);
  g_assert_cmpfloat (locate (f->ours, -1), ==, -1);
  g_assert_cmpfloat_with_epsilon (locate (f->ours, 1), 0.3, 1e-9);

  /* It turns back from where it has got to. */
  muster_calendar_set_today (f->war, 2);
  muster_army_march (f->ours, f->west, 6);
  g_assert_cmpfloat_with_epsilon (locate (f->ours, 3), 0.4, 1e-9);

  muster_test_delete (f->east);
  g_assert_cmpfloat_with_epsilon (locate (f->ours, 1), 0.3, 1e-9);

  muster_calendar_set_today (f->war, 8);
  muster_army_march (f->ours, NULL, 0);
  g_assert_cmpfloat_with_epsilon (locate (f->ours, 7), 0.1, 1e-9);
  g_assert_cmpfloat (locate (f->ours, 8), ==, -1);
}

static void
test_meeting (Fixture *f, gconstpointer data)
{
  MusterArmy *reserve = raise_army (f->allies, "Reserve");
  MusterBattle *battle;
  MusterHost *host;

  muster_army_march (reserve, f->west, 0);
  muster_army_march (f->ours, f->west, 0);
  muster_army_march (f->theirs, f->east, 0);
  muster_army_march (f->ours, f->east, 3);
  g_assert_cmpuint (count_meetings (f), ==, 0);

  muster_calendar_set_today (f->war, 3);
  g_assert_cmpuint (count_meetings (f), ==, 1);

  battle = plan (f, f->east, 3);
  host = muster_countdown_get_host (MUSTER_COUNTDOWN (battle), MUSTER_SIDE_ALLIES);
  g_assert_true (muster_host_has_army (host, f->ours));
  g_assert_false (muster_host_has_army (host, reserve));
  g_assert_cmpuint (count_meetings (f), ==, 0);

  muster_battle_finish (battle, MUSTER_RESULT_DRAW, TRUE);
  g_assert_cmpuint (count_meetings (f), ==, 0);
  muster_army_march (reserve, f->east, 4);
  muster_calendar_set_today (f->war, 4);
  g_assert_cmpuint (count_meetings (f), ==, 1);
}

static void
test_meeting_dismissed (Fixture *f, gconstpointer data)
{
  muster_army_march (f->theirs, f->east, 0);
  muster_army_march (f->ours, f->east, 0);
  g_assert_cmpuint (count_meetings (f), ==, 1);

  muster_place_dismiss_meeting (f->west);
  g_assert_cmpuint (count_meetings (f), ==, 1);
  muster_place_dismiss_meeting (f->east);
  g_assert_cmpuint (count_meetings (f), ==, 0);
  muster_calendar_set_today (f->war, 2);
  g_assert_cmpuint (count_meetings (f), ==, 0);

  muster_army_march (raise_army (f->allies, "Reserve"), f->east, 2);
  g_assert_cmpuint (count_meetings (f), ==, 1);
}

static void
test_stake (Fixture *f, gconstpointer data)
{
  MusterBattle *battle = plan (f, f->east, 0);
  MusterBattle *siege =
      muster_war_add_battle (muster_war_of (battle), MUSTER_TYPE_COUNTDOWN, "Siege");
  MusterBattle *inner = muster_battle_add_inner (siege, MUSTER_TYPE_SQUADRON, "Postern");
  MusterStake stake;

  muster_place_set_holder (f->east, f->enemy);
  muster_test_set (inner, "place", muster_object_get_id (f->east), NULL);
  muster_battle_finish (inner, MUSTER_RESULT_WIN, TRUE);
  g_assert_false (muster_battle_get_stake (inner, &stake));

  muster_battle_finish (battle, MUSTER_RESULT_LOSS, TRUE);
  g_assert_false (muster_battle_get_stake (battle, &stake));

  muster_battle_finish (battle, MUSTER_RESULT_WIN, TRUE);
  muster_battle_hand_over (battle, TRUE);
  g_assert_true (muster_battle_get_stake (battle, &stake));
  g_assert_true (stake.from == f->enemy && stake.to == f->allies && stake.is_handed_over);
  g_assert_true (muster_place_get_holder (f->east) == f->allies);

  muster_battle_reopen (battle);
  g_assert_true (muster_place_get_holder (f->east) == f->enemy);
  muster_battle_finish (battle, MUSTER_RESULT_WIN, TRUE);
  g_assert_true (muster_place_get_holder (f->east) == f->allies);

  muster_place_set_holder (f->east, NULL);
  g_assert_null (muster_place_get_holder (f->east));

  muster_test_set (f->east, "name", "Renamed", NULL);
  muster_test_delete (f->east);
  g_assert_cmpstr (muster_battle_get_place_name (battle), ==, "East");
  g_assert_nonnull (muster_battle_find_handover (battle));
}

static void
test_past_days (Fixture *f, gconstpointer data)
{
  MusterBattle *battle = plan (f, f->east, 4);

  muster_place_set_holder (f->east, f->enemy);
  muster_army_march (f->ours, f->west, 0);
  muster_army_march (f->ours, f->east, 4);
  muster_battle_finish (battle, MUSTER_RESULT_WIN, TRUE);
  muster_battle_hand_over (battle, TRUE);
  muster_unit_set_strength (f->ours->units->items[0], 1);

  assert_map (f, MUSTER_AUDIENCE_GM, 4, "West@1 East@9(ours) Ours@9=40 Siege@9");
  assert_map (f, MUSTER_AUDIENCE_GM, 2, "West@1 East@9(theirs) Ours@5=80");
  g_assert_cmpint (muster_war_get_score_on (f->war, 3).of[MUSTER_SIDE_ENEMY], ==, 10);
  g_assert_cmpint (muster_war_get_score_on (f->war, 4).of[MUSTER_SIDE_ENEMY], ==, 9);

  muster_test_delete (f->ours);
  assert_map (f, MUSTER_AUDIENCE_GM, 2, "West@1 East@9(theirs) Ours@5=80");
  assert_map (f, MUSTER_AUDIENCE_GM, 4, "West@1 East@9(ours) Siege@9");
}

static void
test_sightings (Fixture *f, gconstpointer data)
{
  MusterObject *route;

  muster_army_march (f->ours, f->west, 0);
  muster_army_march (f->theirs, f->east, 0);
  route = MUSTER_OBJECT (muster_army_get_route (f->theirs));
  muster_test_set (f->east, "is-hidden", TRUE, NULL);
  assert_map (f, MUSTER_AUDIENCE_TABLE, 0, "West@1 Ours@1");
  assert_map (f, MUSTER_AUDIENCE_GM, 0, "West@1 East@9? Ours@1=80 Theirs@9=80?");

  muster_army_march (f->theirs, f->west, 4);
  muster_calendar_set_today (f->war, 1);
  muster_secret_reveal (route);
  g_assert_cmpint (muster_secret_get_secrecy (route), ==, MUSTER_SECRECY_NONE);

  muster_calendar_set_today (f->war, 3);
  assert_map (f, MUSTER_AUDIENCE_TABLE, 3, "West@1 Ours@1 Theirs@7");
  g_assert_cmpint (muster_secret_get_secrecy (route), ==, MUSTER_SECRECY_HIDDEN);
}

static void
test_unrevealed (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) ends = NULL;
  MusterBattle *battle = plan (f, f->east, 5);

  g_assert_true (muster_battle_play_out (battle, NULL));
  muster_battle_finish (battle, MUSTER_RESULT_LOSS, TRUE);
  muster_battle_hand_over (battle, TRUE);
  muster_calendar_set_today (f->war, 1);
  muster_place_set_holder (f->west, f->allies);
  assert_map (f, MUSTER_AUDIENCE_TABLE, 1, "West@1 East@9");
  assert_map (f, MUSTER_AUDIENCE_GM, 1, "West@1(ours)? East@9(theirs)? Siege@9?");

  ends = muster_war_list_loose_ends (f->war);
  g_assert_cmpuint (ends->len, ==, 2);
  for (guint i = 0; i < ends->len; i++)
    muster_secret_reveal (ends->pdata[i]);
  g_assert_cmpint (muster_calendar_get_today (f->war), ==, 5);
  assert_map (f, MUSTER_AUDIENCE_TABLE, 5, "West@1(ours) East@9(theirs) Siege@9");
}

static void
test_chance (Fixture *f, gconstpointer data)
{
  MusterBattle *battle = plan (f, NULL, 0);
  MusterProspect prospect;

  muster_test_set (battle, "worth", 10, "success", 80, NULL);
  while (!muster_battle_get_prospect (battle, &prospect))
    g_main_context_iteration (NULL, TRUE);

  /* Only after a draw does the war go on. */
  g_assert_cmpfloat (prospect.win, >, 0.8);
  g_assert_cmpfloat_with_epsilon (muster_war_get_chance (f->war),
                                  prospect.win + (1 - prospect.win - prospect.loss) / 2, 1e-9);

  muster_test_set (battle, "success", 20, NULL);
  while (!muster_battle_get_prospect (battle, &prospect))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpfloat (prospect.win, <, 0.2);
}

static double
wait_for_chance (MusterBattle *battle)
{
  MusterProspect prospect;

  while (!muster_battle_get_prospect (battle, &prospect))
    g_main_context_iteration (NULL, TRUE);

  return prospect.win;
}

static void
test_chance_stays_true (Fixture *f, gconstpointer data)
{
  MUSTER_TRANSACTION (f->campaign, "Change");
  MusterBattle *battle = plan (f, NULL, 0);
  double before = wait_for_chance (battle);
  MusterProspect prospect;

  muster_calendar_set_today (f->war, muster_calendar_get_today (f->war) + 1);
  muster_game_roll (MUSTER_GAME (f->campaign), &(MusterRollRequest) { .n_dice = 1, .sides = 6 },
                    NULL);
  muster_war_add_battle (f->war, MUSTER_TYPE_COUNTDOWN, "Another");
  g_assert_true (muster_battle_get_prospect (battle, &prospect));

  muster_list_add (f->campaign->rulings, "name", "Marsh", NULL);
  g_assert_false (muster_battle_get_prospect (battle, &prospect));
  wait_for_chance (battle);

  muster_war_enlist (f->war, f->allies, NULL);
  g_assert_cmpfloat (wait_for_chance (battle), <, before);
}

static gboolean
is_in_command (MusterCharacter *character)
{
  g_autofree char *words = muster_character_describe (character);

  return strstr (words, "Commands") != NULL;
}

static void
test_characters (Fixture *f, gconstpointer data)
{
  MusterFormation *company = f->ours->units->items[0];
  MusterCharacter *captain = muster_character_add (f->allies, "Captain Hale");
  MusterCharacter *hero = muster_player_ensure_character (f->campaign->players->items[0]);

  g_assert_true (muster_player_ensure_character (f->campaign->players->items[0]) == hero);
  g_assert_true (muster_character_find (f->war, "Captain Hale") == captain);

  muster_character_command (captain, company);
  muster_character_command (hero, company);
  g_assert_cmpint (captain->formation, ==, 0);
  g_assert_cmpint (hero->formation, ==, muster_object_get_id (company));
  g_assert_true (is_in_command (hero));

  muster_character_set_fate (hero, MUSTER_CHARACTER_FATE_CAPTURED);
  g_assert_false (is_in_command (hero));
}

int
main (int argc, char **argv)
{
  static const MusterTestCase cases[] = {
    { "/theatre/T1/no-calendar", test_no_calendar },
    { "/theatre/T1/calendar", test_calendar },
    { "/theatre/T1/days", test_days },
    { "/theatre/T3/marches", test_marches },
    { "/theatre/T4/meeting", test_meeting },
    { "/theatre/T4/stake", test_stake },
    { "/theatre/T1/past-days", test_past_days },
    { "/theatre/T3/sightings", test_sightings },
    { "/theatre/G4/unrevealed", test_unrevealed },
    { "/theatre/G3/chance-to-win-the-war", test_chance },
    { "/theatre/G3/chance-stays-true", test_chance_stays_true },
    { "/theatre/T4/meeting-dismissed", test_meeting_dismissed },
    { "/theatre/T5/characters", test_characters },
  };

  g_test_init (&argc, &argv, NULL);

  muster_test_add_cases (cases, set_up, tear_down);

  return g_test_run ();
}
