/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/base/muster-reader.h"
#include "io/import/muster-import-record.h"
#include "muster-test-import.h"

static void
assert_ability (MusterStatblock *statblock,
                guint position,
                MusterAbilityKind kind,
                const char *text)
{
  MusterAbility *ability = muster_list_get (statblock->abilities, position);

  g_assert_cmpint (ability->kind, ==, kind);
  g_assert_cmpstr (ability->text, ==, text);
}

static void
test_pathfinder (void)
{
  g_autoptr (MusterImportReport) report = muster_test_import_file (NULL, "foundry-pf2e.json");
  MusterStatblock *warden = muster_test_get_creature (report, 0);

  muster_test_assert_summary (report, "Fen Warden 5 78 22 14\n");
  g_assert_cmpstrv (warden->traits, ((const char *[]) { "uncommon", "human", "humanoid", NULL }));
  g_assert_cmpint (warden->perception, ==, 12);
  muster_test_assert_ints (warden->saves, 14, 11, 9);
  muster_test_assert_ints (warden->scores, 4, 2, 3, 0, 3, -1);
  g_assert_cmpstr (warden->size, ==, "Medium");
  g_assert_cmpstr (warden->senses, ==, "low-light vision, scent (imprecise) 30 feet");
  g_assert_cmpstr (warden->languages, ==, "Common, Marsh Cant");
  g_assert_cmpstr (warden->skills, ==, "Athletics +13, Stealth +14");
  g_assert_cmpstr (warden->immunities, ==, "fear effects");
  g_assert_cmpstr (warden->weaknesses, ==, "cold iron 5");
  g_assert_cmpstr (warden->resistances, ==, "physical 3 (except silver)");
  g_assert_cmpstr (warden->speed, ==, "25 feet, swim 20 feet");
  g_assert_cmpstr (warden->gear, ==, "Eel Spear (2)");
  g_assert_cmpstr (warden->source, ==, "Levies of the Fens");
  g_assert_cmpstr (warden->uuid, ==, "Compendium.world.levies.Actor.fenWarden0000001");
  g_assert_true (warden->casts_spells);

  g_assert_cmpuint (warden->strikes->len, ==, 2);
  muster_test_assert_strike (
      warden, 0,
      "Melee Eel Spear +15 (reach 10 feet) 2d6+6 piercing plus 1d4 persistent bleed plus Grab");
  muster_test_assert_strike (warden, 1, "Ranged Sling +13 (range increment 50 feet) ");

  g_assert_cmpuint (warden->abilities->len, ==, 2);
  assert_ability (warden, 0, MUSTER_ABILITY_SPELLS,
                  "DC 20, attack +12\n2nd: Reed Snare (×2)\nCantrips: Marsh Light");
  assert_ability (
      warden, 1, MUSTER_ABILITY_ACTION,
      "Mud fills a 10-foot burst, dealing 2d8+4 bludgeoning damage (DC 21 basic Reflex save).\n"
      "Wading out takes a DC 5 flat check.");
}

static void
test_defences_in_rules (void)
{
  g_autoptr (MusterImportReport) report = muster_test_import_file (NULL, "foundry-pf2e-rules.json");
  MusterStatblock *lord = muster_test_get_creature (report, 0);

  g_assert_cmpstr (lord->resistances, ==, "cold 5, physical 7 (except magical silver)");
  g_assert_cmpstr (lord->weaknesses, ==, "sonic 3");
  g_assert_cmpstr (lord->immunities, ==, "immobilized");
  g_assert_cmpstrv (lord->warnings,
                    ((const char *[]) { "“Old Bones” is not counted in its figures",
                                        "“Cold Grip” is not counted in its figures", NULL }));
}

static void
test_old_pack (void)
{
  g_autoptr (MusterImportReport) report = muster_test_import_file (NULL, "foundry-pf2e-old.db");
  MusterStatblock *pike = muster_test_get_creature (report, 0);

  muster_test_assert_summary (report, "Weir Pike 2 30 18 10\nOld Weir Pike 3 45 20 12\n");
  g_assert_cmpstr (pike->speed, ==, "5 feet, swim 30 feet");
  g_assert_cmpstr (pike->immunities, ==, "poison");
  g_assert_cmpstr (pike->resistances, ==, "fire 2 (except magical)");
  g_assert_cmpstrv (muster_test_get_creature (report, 1)->traits, pike->traits);
  muster_test_assert_skipped (report, 0, "Sluice Trap", "hazard");
}

static void
test_foundry_5e (void)
{
  g_autoptr (MusterImportReport) report = muster_test_import_file (NULL, "foundry-5e.json");
  MusterStatblock *captain = muster_test_get_creature (report, 0);

  muster_test_assert_summary (report, "Toll Captain 5 90 18 10\nToll Hound 1/4 11 13 3\n");
  muster_test_assert_skipped (report, 0, "Called Spirit", "no challenge rating");
  muster_test_assert_ints (captain->saves, 3, 4, 5, 0, 1, 1);
  g_assert_cmpstr (captain->skills, ==, "Perception +7");
  g_assert_cmpstr (captain->senses, ==, "darkvision 60 ft.");
  g_assert_cmpstr (captain->resistances, ==, "cold; slashing from nonmagical attacks");
  muster_test_assert_strike (captain, 0,
                             "Melee Toll Bar +6 (reach 10 ft.) 2d6+3 bludgeoning plus 1d4 thunder");
  assert_ability (
      captain, 0, MUSTER_ABILITY_BONUS_ACTION,
      "The toll captain drops its Toll Bar: DC 13, or 10 (3d6) thunder damage and Deafened.");
  g_assert_cmpstr (MUSTER_ABILITY (muster_list_get (captain->abilities, 0))->traits, ==,
                   "Recharge 5–6");
  assert_ability (captain, 1, MUSTER_ABILITY_SPELLS, "DC 12, attack +4\n1st: Bar the Way");
  muster_test_assert_strike (muster_test_get_creature (report, 1), 0,
                             "Melee Nip +5 (reach 5 ft.) 1d6+2 piercing");
  g_assert_false (muster_test_get_creature (report, 1)->casts_spells);
}

static void
test_lists (void)
{
  static const char *const files[] = {
    "5e-bits.json",
    "open5e-api.json",
    "open5e-fixture.json",
    "improved-initiative.json",
    "improved-initiative-backup.json",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (MusterImportReport) report = muster_test_import_file (NULL, files[i]);
      MusterStatblock *guard = muster_test_get_creature (report, 0);

      muster_test_assert_summary (report, "Kiln Guard 1/2 27 15 1\n");
      g_assert_cmpuint (report->skipped->len, ==, 0);
      g_assert_cmpstr (guard->size, ==, "Medium");
      g_assert_cmpstrv (guard->traits, ((const char *[]) { "construct", NULL }));
      muster_test_assert_ints (guard->saves, 2, 1, 3, -1, 0, -1);
      g_assert_cmpstr (guard->skills, ==, "Perception +2");
      g_assert_cmpstr (guard->speed, ==, "30 ft.");
      g_assert_cmpstr (guard->immunities, ==, "fire");
      muster_test_assert_strike (guard, 0,
                                 "Melee Hot Rake +4 (reach 5 ft.) 1d8+2 slashing plus 1d4 fire");
      g_assert_cmpstr (MUSTER_STRIKE (muster_list_get (guard->strikes, 0))->text, ==,
                       "The target smoulders.");
    }
}

static void
test_attack_wordings (void)
{
  static const char *const cases[][3] = {
    { "Melee Weapon Attack: +2 to hit (+4 to hit when lit), reach 5 ft., one target. "
      "Hit: 3 (1d6) fire damage.",
      "Melee Rake +2 (reach 5 ft.; +4 to hit when lit) 1d6 fire", "" },
    { "Melee Attack Roll: +9 (with Advantage at full Hit Points), reach 5 ft. "
      "Hit: 7 (2d6) cold or fire damage.>",
      "Melee Rake +9 (reach 5 ft.; with Advantage at full Hit Points) 2d6 cold or fire", "" },
    { "Rake. Ranged Weapon Attack: +1 to hit, range 30 ft., one target. Hit 2 acid damage.",
      "Ranged Rake +1 (range 30 ft.) 2 acid", "" },
    { "Melee Attack Roll: +3, reach 5 ft. Hit: 2 acid damage, and it slides 5 ft..",
      "Melee Rake +3 (reach 5 ft.) 2 acid", "and it slides 5 ft." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *json = g_strdup_printf (
          "{\"name\": \"A\", \"challenge_rating\": 1, \"hit_points\": 9, \"armor_class\": 9,"
          " \"actions\": [{\"name\": \"Rake\", \"desc\": \"%s\"}]}",
          cases[i][0]);
      g_autoptr (MusterImportReport) report = muster_test_import_text (NULL, json);
      MusterStatblock *creature = muster_test_get_creature (report, 0);

      g_assert_cmpuint (creature->strikes->len, ==, 1);
      muster_test_assert_strike (creature, 0, cases[i][1]);
      g_assert_cmpstr (MUSTER_STRIKE (muster_list_get (creature->strikes, 0))->text, ==,
                       cases[i][2]);
    }
}

static void
test_foundry_5e_prose (void)
{
  g_autoptr (MusterImportReport) report = muster_test_import_file (NULL, "foundry-5e-prose.json");
  MusterStatblock *hag = muster_test_get_creature (report, 0);

  assert_ability (hag, 0, MUSTER_ABILITY_ACTION, "Fog rolls in. All must save.\nIt then lifts.");
  assert_ability (hag, 1, MUSTER_ABILITY_REACTION,
                  "Melee Attack Roll: +2, reach 5 ft. Hit: The target trips.");
  assert_ability (hag, 2, MUSTER_ABILITY_ACTION, "All in the cone must save.");
  muster_test_assert_strike (hag, 0, "Melee Spark +2 (reach 5 ft. or range 60 ft.) 1d6 fire");
}

static void
test_kobold (void)
{
  g_autoptr (MusterImportReport) report = muster_test_import_file (NULL, "kobold.json");

  muster_test_assert_summary (report, "Kiln Guard 1/2 27 15 1\nAsh Drudge 2 45 14 1\n");
  g_assert_cmpstr (muster_test_get_creature (report, 0)->source, ==, "Works of the Kiln");
  g_assert_cmpuint (muster_test_get_creature (report, 1)->estimated, ==,
                    MUSTER_ESTIMATE_HP | MUSTER_ESTIMATE_INITIATIVE | MUSTER_ESTIMATE_SAVES);
}

static void
test_bad_records (void)
{
  g_autoptr (MusterImportReport) list = muster_test_import_text (
      NULL, "[7, {\"name\": \"A\", \"cr\": 0.3}, {\"name\": \"B\", \"cr\": 1, \"hp\": 1e9},"
            " {\"name\": \"Folder\", \"sorting\": \"a\"}, {\"name\": \"C\", \"cr\": 1}]");
  g_autoptr (MusterImportReport) lines = muster_test_import_text (
      NULL, "{\"name\": \"A\", \"cr\": 1}\r\n{\"name\": \n\n{\"name\": \"B\", \"cr\": 1}\n");

  g_assert_cmpuint (list->creatures->len, ==, 1);
  g_assert_cmpuint (list->skipped->len, ==, 3);
  muster_test_assert_skipped (list, 0, "Record 1", "no name");
  muster_test_assert_skipped (list, 1, "A", "no challenge rating 0.3");
  muster_test_assert_skipped (list, 2, "B", "HP must be");

  g_assert_cmpuint (lines->creatures->len, ==, 2);
  muster_test_assert_skipped (lines, 0, "Line 2", "not valid JSON");
}

static void
test_layouts (void)
{
  static const char *const layouts[] = {
    "{\"monsters\": [\n{\"name\": \"A\", \"cr\": 1},\n{\"name\": \"B\", \"cr\": 1}\n]}",
    "{\"Creatures.a\":\r\n{\"name\": \"A\", \"cr\": 1}, \"Creatures.b\": \r\n{\"name\": \"B\", \"cr\": 1}}",
    "{\n \"name\": \"A\", \"cr\": 1\n}\n{\n \"name\": \"B\", \"cr\": 1\n}\n",
    "\n{\"name\": \"A\", \"cr\": 1}\n\n{\"name\": \"B\", \"cr\": 1}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autoptr (MusterImportReport) report = muster_test_import_text (NULL, layouts[i]);

      muster_test_assert_summary (report, "A 1 26 12 2\nB 1 26 12 2\n");
      g_assert_cmpuint (report->skipped->len, ==, 0);
    }
}

static void
test_line_numbers (void)
{
  g_autoptr (MusterImportReport) lines =
      muster_test_import_text (NULL, "\n\n{\"name\": \"A\n{\"name\": \"B\", \"cr\": 1}\n");
  g_autoptr (MusterImportReport) document = muster_test_import_text (NULL, "\n\n{\"name\" 1}");

  g_assert_cmpuint (lines->creatures->len, ==, 1);
  muster_test_assert_skipped (lines, 0, "Line 3", "not valid JSON");
  muster_test_assert_skipped (document, 0, "", "at 3:");
}

static void
test_too_many_items (void)
{
  g_autoptr (GString) actor =
      g_string_new ("{\"name\": \"A\", \"type\": \"npc\", \"system\": {}, \"items\": [");
  g_autoptr (MusterImportReport) report = NULL;

  for (guint i = 0; i < 2000; i++)
    g_string_append (actor, "{},");

  report = muster_test_import_text (NULL, g_string_append (actor, "{}]}")->str);
  muster_test_assert_skipped (report, 0, "A", "more than 2000 items");
}

/* Puts each kind of wrong value in the place of everything within @node. */
static void
spoil (JsonNode *record, JsonNode *node)
{
  static const char *const wrong[] = {
    "null", "\"@\"", "-1e300", "true", "[[]]", "{\"value\": {}}"
  };
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

  if (JSON_NODE_HOLDS_VALUE (node))
    return;

  muster_node_foreach (child, node, "")
    {
      spoil (record, child.node);
      g_ptr_array_add (keys, g_strdup (child.key));
    }

  for (guint k = 0; object != NULL && k < keys->len; k++)
    {
      JsonNode *original = json_object_dup_member (object, keys->pdata[k]);

      for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
        {
          g_autoptr (MusterStatblock) statblock = NULL;
          g_autoptr (GError) error = NULL;

          json_object_set_member (object, keys->pdata[k], muster_node_parse (wrong[i], -1, NULL));
          statblock = muster_read_record (record, &error);
          g_assert_true ((statblock == NULL) == (error != NULL));
        }
      json_object_set_member (object, keys->pdata[k], original);
    }
}

static void
test_wrong_types (void)
{
  static const char *const files[] = { "foundry-pf2e.json", "foundry-5e.json", "5e-bits.json",
                                       "improved-initiative.json" };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path =
          g_test_build_filename (G_TEST_DIST, "io", "creatures", files[i], NULL);
      g_autoptr (JsonParser) parser = json_parser_new ();
      JsonNode *record;

      g_assert_true (json_parser_load_from_file (parser, path, NULL));
      record = muster_node_find (json_parser_get_root (parser), "0|");
      spoil (record, record);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/readers/pathfinder", test_pathfinder);
  g_test_add_func ("/readers/K3/defences-in-rules", test_defences_in_rules);
  g_test_add_func ("/readers/old-pack", test_old_pack);
  g_test_add_func ("/readers/foundry-5e", test_foundry_5e);
  g_test_add_func ("/readers/foundry-5e-prose", test_foundry_5e_prose);
  g_test_add_func ("/readers/attack-wordings", test_attack_wordings);
  g_test_add_func ("/readers/lists", test_lists);
  g_test_add_func ("/readers/kobold", test_kobold);
  g_test_add_func ("/readers/bad-records", test_bad_records);
  g_test_add_func ("/readers/layouts", test_layouts);
  g_test_add_func ("/readers/line-numbers", test_line_numbers);
  g_test_add_func ("/readers/too-many-items", test_too_many_items);
  g_test_add_func ("/readers/wrong-types", test_wrong_types);

  return g_test_run ();
}
