/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/squadron/muster-logged-blow.h"
#include "model/squadron/muster-squadron-conditions.h"
#include "model/squadron/muster-squadron-plan.h"
#include "muster-fight-fixture.h"
#include "muster-test.h"
#include "rules/muster-error.h"

#define FUSILIERS "Fusilier 1, Fusilier 2, Fusilier 3, Fusilier 4"
#define PIKES "Pike 1, Pike 2, Pike 3, Pike 4"
#define FLAME 1

/* The Mage's squad acts first. */
static void
begin (MusterFight *fight)
{
  muster_fight_arm (fight);
  muster_fight_start (fight);
  muster_squadron_next_turn (fight->battle, NULL);
}

static MusterBlow *
blow_at (MusterVolley *volley, guint index)
{
  return &g_array_index (volley->blows, MusterBlow, index);
}

static void
resolve (MusterFight *fight, MusterVolley *volley)
{
  g_autoptr (GError) error = NULL;

  muster_volley_resolve (volley, fight->battle, &error);
  g_assert_no_error (error);
}

static void
put (MusterFight *fight, const char *text, const char *names)
{
  g_autoptr (GPtrArray) targets = muster_fight_select (fight, names);
  MusterConditionTerms terms;

  g_assert_true (muster_condition_terms_parse (text, MUSTER_FAMILY_PF2E, &terms, NULL));
  g_assert_true (muster_squadron_add_condition (fight->battle, &terms, FALSE, targets, NULL));
}

static MusterLogLine
read_last_volley (MusterFight *fight, const MusterAudience *audience)
{
  MusterLogEntry *last = NULL;

  muster_list_foreach (MusterSquadronEntry, entry, MUSTER_BATTLE (fight->battle)->log)
    if (entry->kind == MUSTER_SQUADRON_ENTRY_VOLLEY && muster_audience_sees (audience, entry))
      last = MUSTER_LOG_ENTRY (entry);

  return last != NULL ? muster_log_entry_describe (last, audience) : (MusterLogLine) { NULL };
}

static void
test_volley (MusterFight *fight)
{
  g_autoptr (MusterVolley) volley = NULL;
  g_auto (MusterLogLine) line = { NULL };
  MusterList *log = MUSTER_BATTLE (fight->battle)->log;
  GVariant *before;
  guint n_lines;

  begin (fight);
  before = muster_object_get_record (fight->campaign);
  n_lines = log->len;
  volley = muster_fight_propose (fight, FUSILIERS, PIKES);
  muster_volley_choose_action (volley, 0, 2);
  resolve (fight, volley);

  for (guint i = 0; i < volley->blows->len; i++)
    g_assert_true (
        muster_volley_type_roll (volley, blow_at (volley, i), i == 0 ? "20" : "=3", NULL));
  g_assert_true (muster_volley_type_damage (volley, blow_at (volley, 0), "15*2", NULL));
  g_assert_false (muster_volley_type_damage (volley, blow_at (volley, 0), "2d8", NULL));
  g_assert_false (muster_volley_type_roll (volley, blow_at (volley, 0), "twenty", NULL));

  resolve (fight, volley);
  g_assert_cmpint (blow_at (volley, 0)->hp_after, ==, 65);
  g_assert_true (muster_object_get_record (fight->campaign) == before);

  g_assert_true (muster_volley_apply (volley, fight->battle, NULL));
  g_assert_false (muster_volley_apply (volley, fight->battle, NULL));
  g_assert_cmpint (muster_fight_find (fight, "Pike 1")->hp, ==, 65);
  g_assert_cmpuint (log->len, ==, n_lines + 1);

  line = read_last_volley (fight, MUSTER_AUDIENCE_GM);
  g_assert_cmpstr (line.title, ==, "4 × Fusilier attack 4 × Pike");
  g_assert_cmpstr (line.detail, ==, "1 of 8 hits, 1 critical · 30 damage");
  g_assert_cmpuint (g_strv_length (line.parts), ==, 8);
  g_assert_cmpstr (
      line.parts[0], ==,
      "Fusilier 1, Weapon → Pike 1: Critical, 38 against AC 24 (the table’s 20) · 30 damage · 65 hit points left");
}

static void
test_undone_area (MusterFight *fight)
{
  g_autoptr (MusterVolley) volley = NULL;
  g_autoptr (MusterVolley) again = NULL;
  g_autoptr (GError) error = NULL;
  int second;

  begin (fight);
  volley = muster_fight_propose (fight, "Mage", "Spear 1, Spear 2");
  muster_volley_choose_action (volley, FLAME, 1);
  muster_volley_type_damage (volley, NULL, "21", NULL);
  resolve (fight, volley);
  muster_volley_type_roll (volley, blow_at (volley, 0), "27", NULL);
  g_assert_true (muster_volley_apply (volley, fight->battle, NULL));
  g_assert_cmpint (muster_fight_find (fight, "Spear 1")->hp, ==, 95 - 10 - 5);
  g_assert_cmpint (muster_member_get_uses_left (muster_fight_find (fight, "Mage"), 0), ==, 0);
  second = blow_at (volley, 1)->face;

  again = muster_fight_propose (fight, "Mage", "Spear 1");
  muster_volley_choose_action (again, FLAME, 1);
  g_assert_false (muster_volley_resolve (again, fight->battle, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_ILLEGAL);

  muster_document_undo (MUSTER_DOCUMENT (fight->campaign));
  g_assert_false (muster_volley_is_applied (volley, fight->battle));
  muster_volley_type_damage (volley, NULL, "12", NULL);
  g_assert_true (muster_volley_apply (volley, fight->battle, NULL));
  g_assert_cmpint (muster_fight_find (fight, "Spear 1")->hp, ==, 95 - 6 - 5);
  g_assert_cmpint (blow_at (volley, 1)->face, ==, second);
}

static void
test_fresh_dice (MusterFight *fight)
{
  g_autoptr (GHashTable) faces = g_hash_table_new (NULL, NULL);

  begin (fight);

  for (int i = 0; i < 8; i++)
    {
      g_autoptr (MusterVolley) volley = muster_fight_propose (fight, "Spear 1", "Gun");

      muster_volley_choose_action (volley, 0, 1);
      g_assert_true (muster_volley_apply (volley, fight->battle, NULL));
      g_hash_table_add (faces, GINT_TO_POINTER (blow_at (volley, 0)->face));
    }

  g_assert_cmpuint (g_hash_table_size (faces), >, 3);
}

static void
test_log_keeps_dice (MusterFight *fight)
{
  MusterList *log = MUSTER_BATTLE (fight->battle)->log;
  g_autoptr (MusterVolley) volley = NULL;
  MusterLoggedBlow *blow;

  begin (fight);
  volley = muster_fight_propose (fight, "Spear 1", "Gun");
  muster_volley_choose_action (volley, 0, 1);
  resolve (fight, volley);
  muster_volley_type_roll (volley, blow_at (volley, 0), "19", NULL);
  g_assert_true (muster_volley_apply (volley, fight->battle, NULL));

  blow = MUSTER_SQUADRON_ENTRY (log->items[log->len - 1])->blows->items[0];
  g_assert_cmpuint (blow->faces->len, ==, 2);
  g_assert_cmpint (g_array_index (blow->faces, int, 0) + g_array_index (blow->faces, int, 1) + 6,
                   ==, blow->amount);
}

static void
test_typed_damage (MusterFight *fight)
{
  static const struct
  {
    const char *text;
    int lost;
  } cases[] = { { "18*2", 36 },
                { "18 fire", 23 },
                { "18", 18 },
                { "27 for 18 slashing", 18 },
                { "23 for 18", 0 } };

  begin (fight);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      muster_fight_apply (fight, MUSTER_HARM_DAMAGE, cases[i].text, "Spear 1");
      g_assert_cmpint (muster_fight_find (fight, "Spear 1")->hp, ==, 95 - cases[i].lost);
      muster_document_undo (MUSTER_DOCUMENT (fight->campaign));
    }
}

static void
test_what_players_see (MusterFight *fight)
{
  g_autoptr (MusterVolley) ambush = NULL;
  g_autoptr (MusterVolley) flame = NULL;
  g_autoptr (GPtrArray) hidden = NULL;
  g_auto (MusterLogLine) line = { NULL };

  begin (fight);
  hidden = muster_fight_select (fight, "Spear 1");
  muster_squadron_set_hidden (fight->battle, TRUE, hidden, NULL);

  ambush = muster_fight_propose (fight, "Spear 1", "Gun");
  muster_volley_choose_action (ambush, 0, 1);
  g_assert_true (muster_volley_apply (ambush, fight->battle, NULL));
  g_assert_null (read_last_volley (fight, MUSTER_AUDIENCE_TABLE).title);

  flame = muster_fight_propose (fight, "Mage", "Spear 1, Spear 2");
  muster_volley_choose_action (flame, FLAME, 1);
  flame->choice.modifier = -99;
  muster_volley_type_damage (flame, NULL, "99", NULL);
  g_assert_true (muster_volley_apply (flame, fight->battle, NULL));

  line = read_last_volley (fight, MUSTER_AUDIENCE_TABLE);
  g_assert_cmpstr (line.title, ==, "Mage targets Spear 1");
  g_assert_cmpstr (line.detail, ==, "1 of 1 save failed, 1 critical · 1 falls");
  g_assert_null (line.parts);
}

static void
test_two_casters (MusterFight *fight)
{
  g_autoptr (MusterVolley) volley = NULL;
  g_autoptr (GArray) rolls = NULL;

  muster_group_set_count (MUSTER_SQUAD (fight->battle->squads->items[0])->groups->items[2], 2);
  begin (fight);
  volley = muster_fight_propose (fight, "Mage 1, Mage 2", "Raider 1, Raider 2");
  muster_volley_choose_action (volley, FLAME, 1);
  resolve (fight, volley);

  for (guint i = 0; i < volley->blows->len; i++)
    {
      muster_volley_edit (volley, blow_at (volley, i))->has_degree = TRUE;
      muster_volley_edit (volley, blow_at (volley, i))->degree = MUSTER_DEGREE_SUCCESS;
    }

  resolve (fight, volley);
  rolls = muster_volley_list_shared_rolls (volley);
  g_assert_cmpuint (rolls->len, ==, 2);
  g_assert_cmpuint (volley->blows->len, ==, 4);

  for (guint i = 0; i < volley->blows->len; i++)
    g_assert_cmpint (blow_at (volley, i)->amount, ==, g_array_index (rolls, int, i / 2) / 2);
}

static void
test_saves_and_strikes (MusterFight *fight)
{
  g_autoptr (MusterVolley) volley = NULL;
  g_autofree char *sum = NULL;

  begin (fight);
  volley = muster_fight_propose (fight, "Mage", "Spear 1, Spear 2, Spear 3");
  muster_volley_choose_routine (volley, &(MusterRoutine) { .steps = { FLAME, 0 }, .n_steps = 2 });
  resolve (fight, volley);

  for (guint i = 0; i < volley->blows->len; i++)
    {
      MusterBlowEdit *edit = muster_volley_edit (volley, blow_at (volley, i));

      edit->has_degree = edit->has_damage = TRUE;
      edit->degree = i == 0 ? MUSTER_DEGREE_SUCCESS : MUSTER_DEGREE_FAILURE;
    }

  resolve (fight, volley);
  sum = muster_volley_sum_describe (&volley->sum);
  g_assert_cmpstr (sum, ==, "2 of 3 saves failed · 0 of 1 hit");
}

static void
test_conditions (MusterFight *fight)
{
  MusterMember *mage;

  begin (fight);
  mage = muster_fight_find (fight, "Mage");
  put (fight, "Frightened 2", PIKES);
  muster_fight_assert_log (fight, 0, "4 × Pike: Frightened 2", NULL);
  g_assert_cmpint (muster_member_get_ac (muster_fight_find (fight, "Pike 1")), ==, 22);

  put (fight, "frightened", "Mage");
  put (fight, "Cover +2 AC, 1 round", "Mage");
  muster_squadron_next_turn (fight->battle, NULL);
  muster_fight_assert_log (fight, 0, "Mage: Frightened ends", NULL);
  g_assert_cmpint (muster_member_get_ac (mage), ==, 27 + 2);

  muster_squadron_previous_turn (fight->battle, NULL);
  g_assert_cmpint (muster_member_get_ac (mage), ==, 27 + 2 - 1);
}

static void
test_dues (MusterFight *fight)
{
  g_autoptr (MusterCampaign) reloaded = NULL;
  g_autoptr (GArray) dues = NULL;
  g_autofree char *words = NULL;
  MusterDue *due;

  begin (fight);
  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "1d6 persistent fire", "Mage, Healer");
  g_assert_cmpint (muster_fight_find (fight, "Mage")->hp, ==, 100);
  muster_squadron_next_turn (fight->battle, NULL);

  reloaded = muster_test_reload (fight->campaign);
  dues = muster_squadron_list_dues (
      muster_object_lookup (reloaded, muster_object_get_id (fight->battle)));
  g_assert_cmpuint (dues->len, ==, 2);
  due = &g_array_index (dues, MusterDue, 1);
  words = muster_squadron_describe_due (fight->battle, due);
  g_assert_cmpstr (words, ==, "Mage: Persistent fire 1d6");

  g_assert_false (muster_squadron_answer_due (fight->battle, due, "7", NULL));
  g_assert_true (muster_squadron_answer_due (fight->battle, due, "6", NULL));
  g_assert_false (muster_squadron_answer_due (fight->battle, due, "6", NULL));
  muster_fight_assert_log (fight, 0, "Mage takes 6", "Persistent fire, rolled 6, 94 left");

  /* What is left waits for nobody. */
  g_assert_true (muster_squadron_next_turn (fight->battle, NULL));
  g_assert_cmpint (muster_fight_find (fight, "Healer")->hp, <, 110);
  g_assert_cmpint (muster_fight_find (fight, "Mage")->hp, ==, 94);
}

static MusterStatblock *
find_statblock (MusterFight *fight, const char *name)
{
  muster_list_foreach (MusterStatblock, statblock, fight->campaign->statblocks)
    if (g_str_equal (statblock->name, name))
      return statblock;

  g_assert_not_reached ();
}

static void
set_defences (MusterFight *fight, const char *name, const char *defences)
{
  MUSTER_TRANSACTION (fight->campaign, "Defend");

  g_object_set (find_statblock (fight, name), "defenses", defences, NULL);
}

static void
play_round (MusterFight *fight)
{
  MusterTurn *turn = muster_squadron_get_current_turn (fight->battle);

  do
    g_assert_true (muster_squadron_next_turn (fight->battle, NULL));
  while (muster_squadron_get_current_turn (fight->battle) != turn);
}

static void
test_regeneration (MusterFight *fight)
{
  MusterMember *mage;

  set_defences (fight, "Mage", "regeneration 10 (deactivated by acid or fire)");
  set_defences (fight, "Healer", "fast healing 5 (in water)");
  begin (fight);
  mage = muster_fight_find (fight, "Mage");

  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "35 cold", "Mage, Healer");
  play_round (fight);
  g_assert_cmpint (mage->hp, ==, 75);
  g_assert_cmpint (muster_fight_find (fight, "Healer")->hp, ==, 75);
  muster_fight_assert_log (fight, 0, "Mage regains 10", "75 hit points left");

  g_assert_true (muster_squadron_previous_turn (fight->battle, NULL));
  g_assert_true (muster_squadron_next_turn (fight->battle, NULL));
  g_assert_cmpint (mage->hp, ==, 75);

  muster_fight_apply (fight, MUSTER_HARM_DAMAGE, "1 fire", "Mage");
  play_round (fight);
  g_assert_cmpint (mage->hp, ==, 74);
  play_round (fight);
  g_assert_cmpint (mage->hp, ==, 84);

  muster_fight_set_fate (fight, MUSTER_FATE_DEAD, "Mage");
  play_round (fight);
  g_assert_cmpint (mage->fate, ==, MUSTER_FATE_DEAD);
}

static void
add_legendary_actions (MusterFight *fight, const char *name)
{
  MusterList *abilities = find_statblock (fight, name)->abilities;

  MUSTER_TRANSACTION (fight->campaign, "Exalt");

  muster_list_add (abilities, "name", "Glare", "kind", MUSTER_ABILITY_LEGENDARY, "text",
                   "One creature takes 7 (2d6) psychic damage. It can’t take this action "
                   "again until the start of its next turn.",
                   NULL);
  muster_list_add (abilities, "name", "Stamp", "kind", MUSTER_ABILITY_LEGENDARY, "text",
                   "One creature takes 3 (1d6) bludgeoning damage.", NULL);
}

static gboolean
use_ability (MusterFight *fight, const char *user, const char *name)
{
  const MusterCombatant *combatant = muster_member_get_combatant (muster_fight_find (fight, user));
  g_autoptr (MusterVolley) volley = muster_fight_propose (fight, user, "Pike 1");

  for (int i = 0; i < combatant->n_actions; i++)
    if (g_str_equal (combatant->actions[i].name, name))
      muster_volley_choose_action (volley, i, 1);

  return muster_volley_apply (volley, fight->battle, NULL);
}

static void
test_legendary_limit (MusterFight *fight)
{
  add_legendary_actions (fight, "Healer");
  begin (fight);

  g_assert_true (use_ability (fight, "Healer", "Glare"));
  g_assert_false (use_ability (fight, "Healer", "Glare"));
  g_assert_true (use_ability (fight, "Healer", "Stamp"));
  g_assert_true (use_ability (fight, "Healer", "Stamp"));
  g_assert_false (use_ability (fight, "Healer", "Stamp"));

  play_round (fight);
  for (int i = 0; i < 3; i++)
    g_assert_true (use_ability (fight, "Healer", "Stamp"));
  g_assert_false (use_ability (fight, "Healer", "Glare"));

  play_round (fight);
  g_assert_true (use_ability (fight, "Healer", "Glare"));
}

static void
test_shields (MusterFight *fight)
{
  g_autoptr (MusterVolley) volley = NULL;
  g_autoptr (GPtrArray) pikes = NULL;

  begin (fight);
  pikes = muster_fight_select (fight, PIKES);
  g_assert_true (muster_squadron_raise_shields (fight->battle, pikes, NULL));
  muster_fight_assert_log (fight, 0, "4 × Pike: Shield raised", NULL);

  volley = muster_fight_propose (fight, "", "Pike 2");
  muster_volley_call (volley, "26 for 12", NULL);
  resolve (fight, volley);
  g_assert_cmpint (blow_at (volley, 0)->against, ==, 26);
  muster_volley_edit (volley, blow_at (volley, 0))->is_blocked = TRUE;
  g_assert_true (muster_volley_apply (volley, fight->battle, NULL));
  muster_fight_assert_log (fight, 0, "An attack on Pike 2", "1 of 1 hits · 7 damage");
}

static void
test_delay (MusterFight *fight)
{
  MusterTurn *first;

  begin (fight);
  first = muster_squadron_get_current_turn (fight->battle);
  g_assert_true (muster_squadron_delay (fight->battle, NULL));
  g_assert_true (first->is_delaying);

  g_assert_true (muster_turn_resume (first, NULL));
  g_assert_cmpuint (muster_object_get_position (first), ==, 1);
  g_assert_true (muster_squadron_get_current_turn (fight->battle) == first);

  muster_squadron_next_turn (fight->battle, NULL);
  g_assert_true (muster_squadron_get_current_turn (fight->battle) ==
                 fight->battle->turns->items[2]);
}

static void
test_refused_below_the_window (MusterFight *fight)
{
  g_autoptr (GPtrArray) targets = NULL;
  g_autoptr (GError) error = NULL;
  GVariant *before;

  g_assert_false (muster_squadron_next_turn (fight->battle, &error));
  g_assert_cmpstr (error->message, ==, "The battle has not begun");
  g_clear_error (&error);

  begin (fight);
  g_assert_false (muster_squad_take_check (fight->raiders, NULL, &error));
  g_assert_cmpstr (error->message, ==, "No morale check is due");
  g_clear_error (&error);

  muster_battle_finish (MUSTER_BATTLE (fight->battle), MUSTER_RESULT_WIN, TRUE);
  before = g_variant_ref (muster_object_get_record (fight->campaign));
  targets = muster_fight_select (fight, "Beast");
  g_assert_false (
      muster_squadron_apply (fight->battle, MUSTER_HARM_DAMAGE, "4d6", targets, &error));
  g_assert_cmpstr (error->message, ==, "The battle is over");
  g_assert_true (g_variant_equal (muster_object_get_record (fight->campaign), before));
  g_variant_unref (before);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  muster_fight_add_test ("/fight-combat/K3/typed-damage", test_typed_damage);
  muster_fight_add_test ("/fight-combat/K4-K5/conditions", test_conditions);
  muster_fight_add_test ("/fight-combat/K6/dues", test_dues);
  muster_fight_add_test ("/fight-combat/K7/shields", test_shields);
  muster_fight_add_test ("/fight-combat/K9-K11/undone-area", test_undone_area);
  muster_fight_add_test ("/fight-combat/K9/legendary-limit", test_legendary_limit);
  muster_fight_add_test ("/fight-combat/K14/regeneration", test_regeneration);
  muster_fight_add_test ("/fight-combat/K10/delay", test_delay);
  muster_fight_add_test ("/fight-combat/K11/volley", test_volley);
  muster_fight_add_test ("/fight-combat/K11/fresh-dice", test_fresh_dice);
  muster_fight_add_test ("/fight-combat/G2/log-keeps-dice", test_log_keeps_dice);
  muster_fight_add_test ("/fight-combat/G4/what-players-see", test_what_players_see);
  muster_fight_add_test ("/fight-combat/K11/two-casters", test_two_casters);
  muster_fight_add_test ("/fight-combat/K11/saves-and-strikes", test_saves_and_strikes);
  muster_fight_add_test ("/fight-combat/refused-below-the-window", test_refused_below_the_window);

  return g_test_run ();
}
