/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/armies/muster-ledger.h"
#include "model/armies/muster-ranks.h"
#include "model/countdown/muster-countdown.h"
#include "model/field/muster-field-plan.h"
#include "model/squadron/muster-squadron-budget.h"
#include "model/squadron/muster-squadron-harm.h"
#include "model/squadron/muster-squadron-plan.h"
#include "model/story/muster-chapter.h"
#include "model/war/muster-aftermath.h"
#include "muster-test-cases.h"
#include "muster-test.h"
#include "rules/field/muster-company.h"

/* An army of 200 pikemen of level 5, against one of a single company. */
struct _Fixture
{
  MusterCampaign *campaign;
  char *start;
  MusterArmy *army;
  MusterArmy *enemy;
  MusterTroop *troop;
};

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (MusterStatblock) pikeman = muster_test_statblock_new ("Pikeman", 5, 20);

  f->campaign = muster_test_campaign_new ();
  f->start = muster_test_save (f->campaign);
  f->army = muster_faction_add_army (f->campaign->factions->items[MUSTER_SIDE_ALLIES], "Ours");
  f->enemy = muster_faction_add_army (f->campaign->factions->items[MUSTER_SIDE_ENEMY], "Theirs");
  f->troop = muster_army_add_troop (f->army, pikeman, 200);
  muster_army_add_formation (f->enemy, MUSTER_UNIT_TYPE_INFANTRY);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  muster_test_assert_reversible (f->campaign, f->start);
  g_object_unref (f->campaign);
  g_free (f->start);
}

static void
conclude (MusterBattle *battle)
{
  muster_battle_finish (battle, MUSTER_RESULT_DRAW, TRUE);
  muster_aftermath_apply (battle);
}

static void
lose_in_a_skirmish (Fixture *f, MusterTroop *troop, int heads)
{
  MusterBattle *battle =
      muster_war_add_battle (muster_war_of (f->army), MUSTER_TYPE_SQUADRON, "Raid");
  MusterGroup *group =
      muster_squad_add_creatures (MUSTER_SQUADRON (battle)->squads->items[0],
                                  muster_object_lookup (troop, troop->statblock), troop, heads);

  muster_battle_start (battle);
  muster_group_tally_fate (group, MUSTER_FATE_DEAD, heads, NULL);
  conclude (battle);
}

static MusterBattle *
lose_on_the_field (Fixture *f, MusterFormation *formation, int strength)
{
  MusterBattle *battle =
      muster_war_add_battle (muster_war_of (f->army), MUSTER_TYPE_FIELD_BATTLE, "Field");
  MusterPiece *piece;

  g_assert_true (muster_field_battle_deploy (MUSTER_FIELD_BATTLE (battle), formation, NULL));
  g_assert_true (muster_field_battle_deploy (MUSTER_FIELD_BATTLE (battle), f->enemy, NULL));
  muster_battle_start (battle);

  piece = MUSTER_FIELD_BATTLE (battle)->pieces->items[0];
  g_assert_cmpint (piece->strength, ==, muster_unit_get_strength (formation));
  muster_test_set (piece, "strength", piece->strength - strength, "on-map",
                   piece->strength > strength, NULL);
  conclude (battle);

  return battle;
}

static void
test_quality (Fixture *f, gconstpointer data)
{
  static const double levels[][2] = { { -1, 1 }, { 2, 4 },   { 5, 7 },
                                      { 8, 10 }, { 11, 13 }, { 14, 25 } };
  static const double ratings[][2] = { { 0, 0.125 }, { 0.25, 0.5 }, { 1, 1 },
                                       { 2, 2 },     { 3, 4 },      { 5, 30 } };

  for (int quality = 0; quality <= MUSTER_MAX_QUALITY; quality++)
    for (int end = 0; end < 2; end++)
      {
        g_assert_cmpint (muster_quality_propose (MUSTER_FAMILY_PF2E, levels[quality][end]), ==,
                         quality);
        g_assert_cmpint (muster_quality_propose (MUSTER_FAMILY_5E, ratings[quality][end]), ==,
                         quality);
      }

  muster_test_set (muster_object_lookup (f->troop, f->troop->statblock), "speed", "40 feet", NULL);
  g_assert_cmpint (muster_troop_propose_company (f->troop).type, ==,
                   MUSTER_UNIT_TYPE_HEAVY_CAVALRY);
}

static void
test_form (Fixture *f, gconstpointer data)
{
  MusterFormation *last;

  muster_troop_form_companies (f->troop, MUSTER_UNIT_TYPE_INFANTRY, 90);
  g_assert_cmpint (f->troop->count, ==, 110);
  muster_troop_form_companies (f->troop, MUSTER_UNIT_TYPE_INFANTRY, 500);

  /* Of 80, 10, 80 and 30; the troop itself is gone. */
  g_assert_cmpuint (f->army->units->len, ==, 4);
  g_assert_cmpint (muster_army_count_heads (f->army).present, ==, 200);
  g_assert_cmpint (muster_army_count_heads (f->army).full, ==, 200);

  last = f->army->units->items[3];
  g_assert_cmpstr (muster_object_get_name (last), ==, "Pikeman Company 4");
  g_assert_cmpint (muster_formation_get_stats (last).strength, ==, 1);
  g_assert_cmpint (muster_formation_get_stats (last).quality, ==, 2);
}

static void
test_deploy_troop (Fixture *f, gconstpointer data)
{
  MusterFieldBattle *battle = MUSTER_FIELD_BATTLE (
      muster_war_add_battle (muster_war_of (f->army), MUSTER_TYPE_FIELD_BATTLE, "Field"));

  muster_army_add_formation (f->army, MUSTER_UNIT_TYPE_INFANTRY);
  g_assert_true (muster_field_battle_deploy (battle, f->troop, NULL));
  g_assert_cmpuint (f->army->units->len, ==, 4);
  g_assert_cmpuint (battle->pieces->len, ==, 3);
  muster_list_foreach (MusterPiece, piece, battle->pieces)
    g_assert_true (muster_piece_is_on_map (piece));

  muster_document_undo (MUSTER_DOCUMENT (f->campaign));
  g_assert_cmpuint (f->army->units->len, ==, 2);
  g_assert_cmpuint (battle->pieces->len, ==, 0);
}

static void
test_two_companies (Fixture *f, gconstpointer data)
{
  MusterBattle *battle =
      muster_war_add_battle (muster_war_of (f->army), MUSTER_TYPE_SQUADRON, "Raid");
  MusterGroup *group = NULL;
  g_autofree char *origin = NULL;
  MusterChapter *chapter;

  muster_troop_form_companies (f->troop, MUSTER_UNIT_TYPE_INFANTRY, 200);

  for (int i = 0; i < 2; i++)
    {
      MusterTroop *ranks = muster_formation_get_ranks (f->army->units->items[i]);

      group = muster_squad_add_creatures (MUSTER_SQUADRON (battle)->squads->items[0],
                                          muster_object_lookup (ranks, ranks->statblock), ranks, 2);
    }

  origin = muster_group_describe_origin (group);
  g_assert_cmpstr (origin, ==, "From Pikeman Company 2");

  muster_battle_start (battle);
  chapter = muster_chapter_new (MUSTER_WAR_ENTRY (battle), NULL, MUSTER_AUDIENCE_GM);
  g_assert_true (g_str_has_prefix (
      ((MusterPassage *) chapter->forces[muster_member_get_squad (group->members->items[0])->side]
           ->pdata[0])
          ->detail,
      "4\u00a0×\u00a0Pikeman"));
  muster_chapter_free (chapter);
}

static void
test_both_ways (Fixture *f, gconstpointer data)
{
  MusterFormation *company;
  MusterTroop *ranks;

  muster_troop_form_companies (f->troop, MUSTER_UNIT_TYPE_HEAVY_CAVALRY, 160);
  company = f->army->units->items[1];
  ranks = muster_formation_get_ranks (company);

  lose_in_a_skirmish (f, ranks, 43);
  g_assert_cmpint (muster_unit_get_strength (company), ==, 3);
  lose_on_the_field (f, company, 1);
  g_assert_cmpint (ranks->count, ==, 77);
  lose_on_the_field (f, company, 2);
  g_assert_cmpint (muster_army_count_heads (f->army).present, ==, 40);
}

static void
test_name_ranks (Fixture *f, gconstpointer data)
{
  MusterFormation *battalion = muster_army_add_template (f->army, MUSTER_TEMPLATE_LINE_BATTALION);
  int strength = muster_unit_get_strength (battalion);
  MusterBattle *battle = lose_on_the_field (f, battalion->parts->items[0], 1);
  gint64 heads = muster_army_count_heads (f->army).present;

  muster_formation_set_ranks (battalion, muster_object_lookup (f->troop, f->troop->statblock));
  g_assert_cmpint (muster_army_count_heads (f->army).present, ==, heads);
  g_assert_cmpint (muster_unit_get_strength (battalion), ==, strength - 1);

  /* The old battle counted in STR. */
  muster_aftermath_give_back (battle);
  g_assert_cmpint (muster_army_count_heads (f->army).present, ==, heads + 40);
}

static void
test_monstrous (Fixture *f, gconstpointer data)
{
  MusterFormation *bears = muster_army_add_formation (f->army, MUSTER_UNIT_TYPE_MONSTROUS);
  g_autofree char *losses = NULL;

  muster_unit_set_full_strength (MUSTER_UNIT (bears), 6);
  g_assert_cmpint (muster_army_count_heads (f->army).present, ==, 201);
  g_assert_cmpint (muster_army_weigh (f->army), ==, 200 + 6 * 40);

  muster_test_set (bears, "heads", 3, NULL);
  losses = muster_aftermath_describe (lose_on_the_field (f, bears, 5));
  g_assert_cmpstr (losses, ==, "Taken from the rosters: 2 dead");
  g_assert_cmpint (muster_army_count_heads (f->army).present, ==, 201);
  g_assert_cmpint (MUSTER_LEDGER_ENTRY (f->army->ledger->items[0])->change, ==, -2);
}

/* Whatever the scale, the army is short of exactly those whom its ledger and its battles name. */
static void
test_no_head_lost_or_doubled (Fixture *f, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);
  gint64 expected = 2000;
  gint64 entered = 2000;

  muster_unit_set_full_strength (MUSTER_UNIT (f->troop), 2000);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (GPtrArray) troops = muster_list_undivided_units (f->army);
      MusterTroop *troop = troops->pdata[g_rand_int_range (rand, 0, (int) troops->len)];
      MusterFormation *company = muster_object_get_ancestor (troop, MUSTER_TYPE_FORMATION);
      int some = g_rand_int_range (rand, 1, 50);

      if (troop->count == 0)
        continue;

      if (g_rand_boolean (rand))
        {
          expected -= MIN (some, troop->count);
          lose_in_a_skirmish (f, troop, MIN (some, troop->count));
        }
      else if (company == NULL)
        muster_troop_form_companies (troop, some % MUSTER_UNIT_TYPE_MONSTROUS, 7 * some);
      else
        {
          expected -= MIN (40, troop->count);
          lose_on_the_field (f, company, 1);
        }

      g_assert_cmpint (muster_army_count_heads (f->army).present, ==, expected);
    }

  muster_list_foreach (MusterLedgerEntry, line, f->army->ledger)
    entered += line->change;
  g_assert_cmpint (entered, ==, expected);
  g_assert_cmpuint (f->army->units->len, >, 2);
}

int
main (int argc, char **argv)
{
  static const MusterTestCase cases[] = {
    { "/scales/T6/proposals", test_quality },
    { "/scales/T6/form-companies", test_form },
    { "/scales/T6/deploy-troop", test_deploy_troop },
    { "/scales/T6/two-companies", test_two_companies },
    { "/scales/T6/both-ways", test_both_ways },
    { "/scales/T6/name-ranks", test_name_ranks },
    { "/scales/T6/monstrous", test_monstrous },
    { "/scales/T6/no-head-lost-or-doubled", test_no_head_lost_or_doubled },
  };

  g_test_init (&argc, &argv, NULL);

  muster_test_add_cases (cases, set_up, tear_down);

  return g_test_run ();
}
