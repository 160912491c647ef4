/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/armies/muster-ledger.h"
#include "model/countdown/muster-countdown.h"
#include "model/field/muster-field-plan.h"
#include "model/field/muster-field-play.h"
#include "model/squadron/muster-squadron-budget.h"
#include "model/squadron/muster-squadron-plan.h"
#include "model/squadron/muster-standing-squad.h"
#include "model/war/muster-aftermath.h"
#include "model/war/muster-timeline.h"
#include "muster-test-cases.h"
#include "muster-test.h"

#define WIN MUSTER_RESULT_WIN
#define LOSS MUSTER_RESULT_LOSS
#define DRAW MUSTER_RESULT_DRAW
#define NONE MUSTER_RESULT_NONE

#define ALLIED_REINFORCEMENTS MUSTER_TEST_TYPED (7)

/* Pieces are numbered from the allies' first to the enemy's last. */
#define UNITS_PER_SIDE 3
#define FIRST_ENEMY UNITS_PER_SIDE

#define assert_counters(f, allies, enemy)                                                 \
  G_STMT_START                                                                            \
  {                                                                                       \
    g_assert_cmpint (muster_countdown_get_counters ((f)->countdown).of[0], ==, (allies)); \
    g_assert_cmpint (muster_countdown_get_counters ((f)->countdown).of[1], ==, (enemy));  \
  }                                                                                       \
  G_STMT_END

#define assert_score(f, allies, enemy)                                     \
  G_STMT_START                                                             \
  {                                                                        \
    g_assert_cmpint (muster_war_get_score ((f)->war).of[0], ==, (allies)); \
    g_assert_cmpint (muster_war_get_score ((f)->war).of[1], ==, (enemy));  \
  }                                                                        \
  G_STMT_END

struct _Fixture
{
  MusterCampaign *campaign;
  char *start;
  MusterWar *war;
  MusterArmy *armies[MUSTER_N_SIDES];
  MusterBattle *outer;
  MusterCountdown *countdown;
};

static void
set_counters (Fixture *f, int allies, int enemy)
{
  muster_countdown_set_counter (f->countdown, MUSTER_SIDE_ALLIES, allies, NULL);
  muster_countdown_set_counter (f->countdown, MUSTER_SIDE_ENEMY, enemy, NULL);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->campaign = muster_test_campaign_new ();
  f->start = muster_test_save (f->campaign);
  f->war = muster_war_of (f->campaign);

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      f->armies[side] = muster_faction_add_army (f->campaign->factions->items[side], "Army");

      for (int i = 0; i < UNITS_PER_SIDE; i++)
        muster_army_add_formation (f->armies[side], MUSTER_UNIT_TYPE_INFANTRY);
    }

  f->outer = muster_war_add_battle (f->war, MUSTER_TYPE_COUNTDOWN, "Siege");
  f->countdown = MUSTER_COUNTDOWN (f->outer);
  set_counters (f, 5, 5);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  muster_test_assert_reversible (f->campaign, f->start);
  g_assert_finalize_object (f->campaign);
  g_free (f->start);
}

static MusterBattle *
prepare (Fixture *f, MusterTaskKind kind)
{
  return muster_countdown_ensure_squadron (f->countdown,
                                           muster_countdown_add_task (f->countdown, kind, "Raid"));
}

static MusterBattle *
fight (Fixture *f, MusterTaskKind kind, MusterResult result)
{
  MusterBattle *inner = prepare (f, kind);

  muster_battle_finish (inner, result, FALSE);

  return inner;
}

static void
give (gpointer field, MusterOrder order)
{
  g_autoptr (GError) error = NULL;

  muster_field_battle_order (field, &order, NULL, &error);
  g_assert_no_error (error);
}

static void
place (gpointer field, int unit)
{
  give (field, (MusterOrder) { MUSTER_ORDER_KIND_PLACE, unit,
                               .hex = { unit < FIRST_ENEMY ? 2 : 8, unit % UNITS_PER_SIDE } });
}

static gpointer
deploy (Fixture *f, gpointer field)
{
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    g_assert_true (muster_field_battle_deploy (field, f->armies[side], NULL));
  for (int unit = 0; unit < MUSTER_N_SIDES * UNITS_PER_SIDE; unit++)
    place (field, unit);

  return field;
}

/* An inner field battle under way, whose morale checks wait for the test's dice. */
static gpointer
open_field (Fixture *f)
{
  MUSTER_TRANSACTION (f->outer, "Open");
  gpointer field =
      deploy (f, muster_battle_add_inner (f->outer, MUSTER_TYPE_FIELD_BATTLE, "Flank"));

  give (field, (MusterOrder) { MUSTER_ORDER_KIND_START });
  g_object_set (field, "typed-dice", TRUE, NULL);

  return field;
}

static void
destroy (MusterFieldBattle *field, int unit)
{
  give (field, (MusterOrder) { MUSTER_ORDER_KIND_DAMAGE, unit,
                               .amount = muster_field_battle_get_piece (field, unit)->strength });
}

static void
roll_morale (MusterFieldBattle *field, int face)
{
  while (field->due->len > 0 && MUSTER_BATTLE (field)->result == NONE)
    muster_field_battle_answer (field, MUSTER_TEST_TYPED (face));
}

static int
count_proposed (MusterBattle *battle)
{
  g_autoptr (GArray) rows = muster_aftermath_list_rows (battle);
  int total = 0;

  muster_proposal_foreach (row, rows)
    total += muster_aftermath_row_count_due (row);

  return total;
}

static void
test_objective (Fixture *f, gconstpointer data)
{
  MusterBattle *inner = prepare (f, MUSTER_TASK_KIND_OBJECTIVE);
  MusterTask *task = muster_countdown_get_next_task (f->countdown);

  g_assert_true (muster_countdown_ensure_squadron (f->countdown, task) == inner);
  g_assert_false (f->outer->started);
  muster_battle_start (inner);
  g_assert_true (f->outer->started);

  muster_battle_finish (inner, WIN, FALSE);
  g_assert_cmpint (task->result, ==, WIN);
  g_assert_true (f->countdown->event_due);
  assert_counters (f, 5, 4);
  assert_score (f, 10, 10);

  muster_document_undo (MUSTER_DOCUMENT (f->campaign));
  g_assert_cmpint (muster_document_get_step_subject (MUSTER_DOCUMENT (f->campaign), TRUE), ==,
                   muster_object_get_id (inner));
  g_assert_cmpint (task->result, ==, NONE);
  assert_counters (f, 5, 5);
}

static void
test_missions_and_draws (Fixture *f, gconstpointer data)
{
  fight (f, MUSTER_TASK_KIND_MISSION, WIN);
  fight (f, MUSTER_TASK_KIND_ENEMY_MISSION, LOSS);
  g_assert_false (f->countdown->event_due);
  assert_counters (f, 4, 4);

  fight (f, MUSTER_TASK_KIND_OBJECTIVE, DRAW);
  g_assert_true (f->countdown->event_due);
  assert_counters (f, 4, 4);
}

static void
test_waits_for_event (Fixture *f, gconstpointer data)
{
  fight (f, MUSTER_TASK_KIND_OBJECTIVE, WIN);
  fight (f, MUSTER_TASK_KIND_OBJECTIVE, WIN);
  assert_counters (f, 5, 4);

  muster_countdown_roll_event (f->countdown, ALLIED_REINFORCEMENTS, NULL);
  g_assert_true (f->countdown->event_due);
  assert_counters (f, 6, 3);
}

static void
test_settled_by_hand (Fixture *f, gconstpointer data)
{
  MusterBattle *inner = prepare (f, MUSTER_TASK_KIND_OBJECTIVE);

  muster_battle_start (inner);
  muster_countdown_settle (f->countdown, muster_countdown_get_next_task (f->countdown), LOSS, NULL);
  g_assert_cmpint (inner->result, ==, LOSS);
  assert_counters (f, 4, 5);
}

static void
test_correction (Fixture *f, gconstpointer data)
{
  MusterBattle *inner = fight (f, MUSTER_TASK_KIND_OBJECTIVE, WIN);

  muster_countdown_roll_event (f->countdown, ALLIED_REINFORCEMENTS, NULL);
  muster_battle_finish (inner, LOSS, TRUE);
  assert_counters (f, 5, 5);

  muster_battle_reopen (inner);
  g_assert_nonnull (muster_countdown_get_next_task (f->countdown));
  assert_counters (f, 6, 5);

  muster_battle_finish (inner, WIN, FALSE);
  g_assert_false (f->countdown->event_due);
  g_assert_cmpint (f->countdown->objectives_taken, ==, 1);
  assert_counters (f, 6, 4);
}

static void
test_spared_point (Fixture *f, gconstpointer data)
{
  set_counters (f, 5, 1);
  muster_battle_reopen (fight (f, MUSTER_TASK_KIND_MISSION, WIN));
  assert_counters (f, 5, 1);
}

static void
test_deciding_correction (Fixture *f, gconstpointer data)
{
  MusterBattle *inner;

  set_counters (f, 5, 1);
  inner = fight (f, MUSTER_TASK_KIND_OBJECTIVE, WIN);
  assert_score (f, 10, 9);

  muster_battle_finish (inner, LOSS, TRUE);
  g_assert_true (f->countdown->event_due);
  assert_counters (f, 4, 1);
  assert_score (f, 10, 10);
}

static void
test_reopen_both (Fixture *f, gconstpointer data)
{
  MusterBattle *inner;

  set_counters (f, 5, 1);
  inner = fight (f, MUSTER_TASK_KIND_OBJECTIVE, WIN);
  muster_battle_reopen (f->outer);
  muster_battle_reopen (inner);
  assert_counters (f, 5, 1);

  muster_battle_finish (inner, WIN, FALSE);
  assert_score (f, 10, 9);
}

static void
test_reopen_after_correction (Fixture *f, gconstpointer data)
{
  MusterBattle *inner;

  set_counters (f, 1, 5);
  inner = fight (f, MUSTER_TASK_KIND_OBJECTIVE, WIN);
  muster_battle_finish (inner, LOSS, TRUE);
  muster_battle_reopen (f->outer);
  muster_battle_finish (inner, WIN, TRUE);
  assert_counters (f, 1, 4);
}

static void
test_ruling_stands (Fixture *f, gconstpointer data)
{
  MusterBattle *inner;

  set_counters (f, 1, 5);
  inner = fight (f, MUSTER_TASK_KIND_OBJECTIVE, WIN);
  muster_battle_finish (f->outer, WIN, TRUE);
  muster_battle_finish (inner, LOSS, TRUE);
  assert_counters (f, 0, 5);
  assert_score (f, 10, 9);
}

static void
test_deletion (Fixture *f, gconstpointer data)
{
  MusterBattle *orphan;

  muster_test_delete (fight (f, MUSTER_TASK_KIND_MISSION, WIN));
  g_assert_null (muster_countdown_get_next_task (f->countdown));
  assert_counters (f, 5, 4);

  orphan = prepare (f, MUSTER_TASK_KIND_OBJECTIVE);
  muster_test_delete (muster_countdown_get_next_task (f->countdown));
  muster_battle_finish (orphan, WIN, FALSE);
  assert_counters (f, 5, 3);
}

static void
test_suspension (Fixture *f, gconstpointer data)
{
  MusterBattle *raid = prepare (f, MUSTER_TASK_KIND_OBJECTIVE);
  MusterFieldBattle *field = open_field (f);

  muster_battle_finish (f->outer, LOSS, TRUE);
  g_assert_true (muster_battle_is_suspended (raid) && muster_battle_is_suspended (field));
  g_assert_true (field->paused);
  g_assert_true (muster_battle_find_unfinished_business (f->outer) == MUSTER_BATTLE (field));

  muster_battle_finish (raid, WIN, TRUE);
  assert_counters (f, 5, 5);
  assert_score (f, 9, 10);

  muster_battle_reopen (f->outer);
  g_assert_false (field->paused);
  assert_counters (f, 5, 4);
}

static void
test_commitment (Fixture *f, gconstpointer data)
{
  g_autoptr (MusterStatblock) guard = muster_test_statblock_new ("Guard", 1, 10);
  MusterTroop *troop = muster_army_add_troop (f->armies[MUSTER_SIDE_ALLIES], guard, 10);
  MusterSquadron *raid = MUSTER_SQUADRON (prepare (f, MUSTER_TASK_KIND_MISSION));

  muster_squad_add_creatures (raid->squads->items[0],
                              muster_object_lookup (troop, troop->statblock), troop, 4);
  g_assert_cmpint (muster_troop_get_commitment (troop, NULL).spare, ==, 6);

  muster_battle_finish (f->outer, WIN, TRUE);
  g_assert_cmpint (muster_troop_get_commitment (troop, NULL).spare, ==, 10);
}

static void
test_destroyed_units (Fixture *f, gconstpointer data)
{
  MusterFieldBattle *field = open_field (f);

  destroy (field, FIRST_ENEMY);
  g_assert_cmpuint (field->due->len, >, 0);
  assert_counters (f, 5, 5);
  roll_morale (field, 20);
  assert_counters (f, 5, 4);

  place (field, FIRST_ENEMY);
  give (field, (MusterOrder) { MUSTER_ORDER_KIND_REMOVE, 0 });
  assert_counters (f, 5, 5);

  /* One falls, and the others break. */
  destroy (field, FIRST_ENEMY + 1);
  roll_morale (field, 1);
  g_assert_cmpint (MUSTER_BATTLE (field)->result, ==, WIN);
  g_assert_false (f->countdown->event_due);
  assert_counters (f, 5, 2);
  assert_score (f, 10, 10);
}

static void
test_fall_together (Fixture *f, gconstpointer data)
{
  MusterFieldBattle *field;

  set_counters (f, 1, 1);
  field = open_field (f);
  destroy (field, 0);
  destroy (field, FIRST_ENEMY);
  roll_morale (field, 20);
  g_assert_cmpint (f->outer->result, ==, DRAW);

  muster_battle_reopen (f->outer);
  assert_counters (f, 1, 1);
}

static void
test_last_unit_returns (Fixture *f, gconstpointer data)
{
  MusterFieldBattle *field;

  set_counters (f, 5, 2);
  field = open_field (f);
  destroy (field, FIRST_ENEMY);
  roll_morale (field, 1);
  assert_counters (f, 5, 0);

  /* All three fell, but only two had a point to take, and reopening returns one of those. */
  muster_battle_reopen (f->outer);
  muster_battle_reopen (MUSTER_BATTLE (field));
  for (int i = 0; i < UNITS_PER_SIDE; i++)
    place (field, FIRST_ENEMY + i);
  assert_counters (f, 5, 2);
}

static void
test_reopen_suspended (Fixture *f, gconstpointer data)
{
  MusterFieldBattle *field = open_field (f);

  muster_battle_finish (MUSTER_BATTLE (field), WIN, TRUE);
  muster_battle_finish (f->outer, WIN, TRUE);
  muster_battle_reopen (MUSTER_BATTLE (field));
  g_assert_true (field->paused);

  muster_battle_reopen (f->outer);
  g_assert_false (field->paused);
}

static void
test_losses_once (Fixture *f, gconstpointer data)
{
  MUSTER_TRANSACTION (f->campaign, "Fight");
  MusterFieldBattle *field = open_field (f);

  g_object_set (f->campaign, "countdown-losses", 50, NULL);
  destroy (field, FIRST_ENEMY);
  roll_morale (field, 20);
  g_assert_cmpint (count_proposed (MUSTER_BATTLE (field)), ==, 2);
  g_assert_cmpint (count_proposed (f->outer), ==, 0);

  muster_countdown_record_elite (f->countdown, NULL);
  muster_test_delete (field);
  g_assert_cmpint (count_proposed (f->outer), ==, 3);
}

static void
test_zoom (Fixture *f, gconstpointer data)
{
  MusterFieldBattle *field = open_field (f);
  MusterId active = field->active;
  MusterBattle *skirmish = muster_field_battle_zoom (field);
  g_autoptr (GPtrArray) battles = muster_list_battles (f->campaign, MUSTER_TYPE_BATTLE);
  gpointer expected[] = { f->outer, field, skirmish };

  g_assert_cmpmem (battles->pdata, battles->len * sizeof (gpointer), expected, sizeof expected);
  g_assert_true (field->paused);
  g_assert_true (muster_battle_find_unfinished_business (MUSTER_BATTLE (field)) == skirmish);

  muster_field_battle_set_paused (field, FALSE);
  g_assert_true (muster_field_battle_zoom (field) == skirmish && field->paused);

  muster_battle_start (skirmish);
  muster_battle_finish (skirmish, WIN, FALSE);
  g_assert_false (field->paused);
  g_assert_cmpint (field->active, ==, active);
  assert_counters (f, 5, 5);
  assert_score (f, 10, 10);

  g_assert_true (muster_squadron_find_last (MUSTER_SQUADRON (
                     prepare (f, MUSTER_TASK_KIND_MISSION))) == MUSTER_SQUADRON (skirmish));
}

static void
test_duplicate (Fixture *f, gconstpointer data)
{
  MusterBattle *copy;

  prepare (f, MUSTER_TASK_KIND_OBJECTIVE);
  copy = muster_battle_duplicate (f->outer);
  muster_battle_finish (muster_list_get (copy->inner, 0), WIN, TRUE);
  g_assert_cmpint (muster_countdown_get_counters (MUSTER_COUNTDOWN (copy)).of[1], ==, 4);
  assert_counters (f, 5, 5);
}

static void
test_bad_file (Fixture *f, gconstpointer data)
{
  MUSTER_TRANSACTION (f->campaign, "Spoil");
  MusterBattle *raid = prepare (f, MUSTER_TASK_KIND_OBJECTIVE);
  MusterBattle *stray = muster_battle_add (raid->inner, MUSTER_TYPE_SQUADRON, "Stray");
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_campaign_new_from_record (muster_object_get_record (f->campaign), &error));
  g_assert_nonnull (strstr (error->message, "Stray"));
  g_clear_error (&error);

  muster_object_delete (stray);
  muster_object_move (raid, f->war->entries, 0);
  g_assert_null (muster_campaign_new_from_record (muster_object_get_record (f->campaign), &error));
  g_assert_nonnull (strstr (error->message, "outside it"));
  muster_transaction_abort (f->campaign);
}

static void
test_play_out_field (Fixture *f, gconstpointer data)
{
  MusterBattle *field = muster_war_add_battle (f->war, MUSTER_TYPE_FIELD_BATTLE, "Ford");
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_battle_play_out (field, &error));
  g_assert_nonnull (strstr (error->message, "needs a unit"));
  g_assert_false (field->started);

  g_assert_true (muster_battle_play_out (deploy (f, field), NULL));
  g_assert_true (field->unattended && field->result != NONE);
  g_assert_cmpuint (field->log->len, >, 10);
  assert_score (f, 10 - (field->result == LOSS), 10 - (field->result == WIN));

  muster_document_undo (MUSTER_DOCUMENT (f->campaign));
  g_assert_false (field->started);
}

static void
test_play_out_stops (Fixture *f, gconstpointer data)
{
  MusterFieldBattle *field;

  set_counters (f, 1, 1);
  field = open_field (f);
  g_assert_true (muster_battle_play_out (MUSTER_BATTLE (field), NULL));
  assert_counters (f, 1, 1);

  muster_secret_reveal (MUSTER_OBJECT (field));
  g_assert_cmpint (f->outer->result, !=, NONE);
  g_assert_true (muster_battle_is_suspended (field));
}

static MusterBattle *
play_out (Fixture *f, MusterTaskKind kind)
{
  MUSTER_TRANSACTION (f->outer, "Play Out");
  g_autoptr (MusterStatblock) statblock = muster_test_statblock_new ("Scout", 1, 5);
  MusterBattle *inner = prepare (f, kind);

  muster_list_foreach (MusterSquad, squad, MUSTER_SQUADRON (inner)->squads)
    muster_squad_add_creatures (squad, statblock, NULL, 1);

  g_assert_true (muster_battle_play_out (inner, NULL));
  muster_battle_finish (inner, LOSS, TRUE);

  return inner;
}

static void
test_played_out_waits (Fixture *f, gconstpointer data)
{
  MusterBattle *mission = play_out (f, MUSTER_TASK_KIND_MISSION);
  g_autoptr (GPtrArray) secrets = NULL;

  assert_counters (f, 5, 5);
  g_assert_false (muster_audience_sees (MUSTER_AUDIENCE_TABLE, f->outer));

  muster_secret_reveal (MUSTER_OBJECT (f->outer));
  secrets = muster_list_secrets (MUSTER_OBJECT (f->outer));
  g_assert_cmpuint (secrets->len, ==, 1);
  g_assert_true (secrets->pdata[0] == mission);

  muster_secret_reveal (MUSTER_OBJECT (mission));
  assert_counters (f, 4, 5);
}

static void
test_settling_reveals (Fixture *f, gconstpointer data)
{
  MusterBattle *objective = play_out (f, MUSTER_TASK_KIND_OBJECTIVE);

  g_assert_true (muster_countdown_settle (
      f->countdown, muster_countdown_find_task (f->countdown, objective), WIN, NULL));
  assert_counters (f, 5, 4);
  g_assert_true (muster_audience_sees (MUSTER_AUDIENCE_TABLE, objective));
}

static void
test_enemy_mission_counts_at_once (Fixture *f, gconstpointer data)
{
  MusterBattle *raid = play_out (f, MUSTER_TASK_KIND_ENEMY_MISSION);

  assert_counters (f, 4, 5);
  g_assert_false (muster_audience_sees_within (MUSTER_AUDIENCE_TABLE, raid, f->outer));
}

static void
test_timeline (Fixture *f, gconstpointer data)
{
  static const double heads[] = { 240, 240, 200, 240, 200, 120 };
  g_autoptr (MusterTimeline) timeline = NULL;

  muster_unit_record (f->armies[1]->units->items[0], MUSTER_LEDGER_KIND_LOSSES, -1, "Ford");
  muster_unit_record (f->armies[0]->units->items[0], MUSTER_LEDGER_KIND_LOSSES, -1, "Hill");
  muster_unit_record (f->armies[1]->units->items[1], MUSTER_LEDGER_KIND_LOSSES, -2, "Hill");
  muster_faction_add_army (muster_game_add_faction (MUSTER_GAME (f->campaign), "Neutrals"),
                           "Onlookers");

  timeline = muster_timeline_new (f->war);
  g_assert_cmpstrv ((GStrv) timeline->occasions->pdata,
                    ((const char *[]) { "Start", "Ford", "Hill", NULL }));
  g_assert_cmpuint (timeline->armies->len, ==, 2);
  g_assert_cmpmem (timeline->heads, sizeof heads, heads, sizeof heads);
}

static void
test_timeline_of_new_units (Fixture *f, gconstpointer data)
{
  static const double heads[] = { 240, 200, 280, 240, 240, 200, 280, 240 };
  g_autoptr (MusterTimeline) timeline = NULL;

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    muster_unit_record (f->armies[side]->units->items[0], MUSTER_LEDGER_KIND_LOSSES, -1, "Ford");
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      MUSTER_TRANSACTION (f->war, "Raise");
      MusterList *ledger = f->armies[side]->ledger;

      /* Format 1 wrote no line for this. */
      muster_army_add_template (f->armies[side], MUSTER_TEMPLATE_BATTERY);
      muster_object_delete (ledger->items[ledger->len - 1]);
    }
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    muster_unit_record (f->armies[side]->units->items[1], MUSTER_LEDGER_KIND_LOSSES, -1, "Hill");

  timeline = muster_timeline_new (f->war);
  g_assert_cmpstrv ((GStrv) timeline->occasions->pdata,
                    ((const char *[]) { "Start", "Ford", "Roster changed", "Hill", NULL }));
  g_assert_cmpmem (timeline->heads, sizeof heads, heads, sizeof heads);
}

int
main (int argc, char **argv)
{
  static const MusterTestCase cases[] = {
    { "/nesting/W5/objective", test_objective },
    { "/nesting/W5/missions-and-draws", test_missions_and_draws },
    { "/nesting/W5/waits-for-event", test_waits_for_event },
    { "/nesting/W5/G1/settled-by-hand", test_settled_by_hand },
    { "/nesting/W5/correction", test_correction },
    { "/nesting/W5/C3/spared-point", test_spared_point },
    { "/nesting/W5/W4/deciding-correction", test_deciding_correction },
    { "/nesting/W5/reopen-both", test_reopen_both },
    { "/nesting/W5/reopen-after-correction", test_reopen_after_correction },
    { "/nesting/W5/reopen-suspended", test_reopen_suspended },
    { "/nesting/W5/G1/ruling-stands", test_ruling_stands },
    { "/nesting/W5/deletion", test_deletion },
    { "/nesting/W5/suspension", test_suspension },
    { "/nesting/W5/commitment", test_commitment },
    { "/nesting/W5/duplicate", test_duplicate },
    { "/nesting/W5/bad-file", test_bad_file },
    { "/nesting/C9/destroyed-units", test_destroyed_units },
    { "/nesting/C9/C6/fall-together", test_fall_together },
    { "/nesting/C9/last-unit-returns", test_last_unit_returns },
    { "/nesting/C9/W6/losses-once", test_losses_once },
    { "/nesting/F17/zoom", test_zoom },
    { "/nesting/W3/F20/play-out-field", test_play_out_field },
    { "/nesting/W3/W5/play-out-stops", test_play_out_stops },
    { "/nesting/G4/played-out-waits", test_played_out_waits },
    { "/nesting/G4/settling-reveals", test_settling_reveals },
    { "/nesting/G4/C3/enemy-mission-counts-at-once", test_enemy_mission_counts_at_once },
    { "/nesting/timeline", test_timeline },
    { "/nesting/timeline-of-new-units", test_timeline_of_new_units },
  };

  g_test_init (&argc, &argv, NULL);

  muster_test_add_cases (cases, set_up, tear_down);

  return g_test_run ();
}
