/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-field-fixtures.h"
#include "rules/field/muster-echelon.h"

#define STATS(type, quality) muster_unit_type_get_stats (MUSTER_UNIT_TYPE_##type, quality)

static void
assert_warnings (MusterEchelon echelon,
                 MusterArm arm,
                 int strength,
                 int n_parts,
                 const char *expected)
{
  g_auto (GStrv) warnings = muster_echelon_list_warnings (echelon, arm, strength, n_parts);
  g_autofree char *joined = g_strjoinv ("; ", warnings);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_damage (void)
{
  MusterUnitStats unit = STATS (INFANTRY, 3);
  static const int by_strength[] = { 1, 1, 1, 2, 2, 3 };

  for (unit.strength = 1; unit.strength <= 6; unit.strength++)
    g_assert_cmpint (muster_unit_stats_get_damage (&unit, FALSE), ==,
                     by_strength[unit.strength - 1]);

  unit.damage_bonus = 2;
  g_assert_cmpint (muster_unit_stats_get_damage (&unit, FALSE), ==, 5);
  g_assert_cmpint (muster_unit_stats_get_damage (&unit, TRUE), ==, 1);
}

static void
test_types (void)
{
  static const char *const expected[MUSTER_N_UNIT_TYPES] = {
    "Infantry 2 2 2, Form Square",
    "Light infantry 2 3 2, Form Square, Loose Formation, Scouts",
    "Heavy cavalry 4 1 4, Charge Through",
    "Light cavalry 5 1 4, Scouts, Expeditious, Charge Through",
    "Lancers 4 1 4, Lance, Charge Through",
    "Heavy dragoons 4 2 4, Form Square, Charge Through",
    "Light dragoons 4 2 4, Form Square, Loose Formation, Charge Through",
    "Foot artillery 1 6 2, Barrage",
    "Horse artillery 3 5 2, Barrage",
    "Monstrous 3 1 6, Fear",
  };

  for (int type = 0; type < MUSTER_N_UNIT_TYPES; type++)
    {
      MusterUnitStats stats = muster_unit_type_get_stats (type, 0);
      g_autoptr (GString) line = g_string_new (muster_unit_type_get_name (type));

      g_string_append_printf (line, " %d %d %d", stats.speed, stats.range, stats.strength);
      for (int bit = 0; bit < MUSTER_N_FEATURES; bit++)
        if (stats.features & (1 << bit))
          g_string_append_printf (line, ", %s", muster_feature_get_name (1 << bit));

      g_assert_cmpstr (line->str, ==, expected[type]);
    }
}

static void
test_regroup (void)
{
  g_assert_cmpfloat_with_epsilon (muster_regroup_get_chance (2, 4), 0.45, 1e-12);
  g_assert_cmpfloat (muster_regroup_get_chance (1, 12), ==, 0);
  g_assert_true (muster_regroup_succeeds (2, 4, &(MusterRoll) { .kept = 12 }));
  g_assert_false (muster_regroup_succeeds (2, 4, &(MusterRoll) { .kept = 11 }));
}

static void
test_echelons (void)
{
  g_assert_cmpint (muster_echelon_propose (1), ==, MUSTER_ECHELON_PLATOON);
  g_assert_cmpint (muster_echelon_propose (3), ==, MUSTER_ECHELON_BATTALION);
  g_assert_cmpint (muster_echelon_propose (12), ==, MUSTER_ECHELON_BATTALION);
  g_assert_cmpint (muster_echelon_propose (85), ==, MUSTER_ECHELON_BRIGADE);
  g_assert_cmpint (muster_echelon_propose (50000), ==, MUSTER_ECHELON_ARMY);
  g_assert_cmpstr (muster_echelon_get_name (MUSTER_ECHELON_COMPANY, MUSTER_ARM_ARTILLERY), ==,
                   "Battery");
  g_assert_true (muster_echelon_deploys_whole (MUSTER_ECHELON_BATTALION, MUSTER_ARM_CAVALRY));
  g_assert_false (muster_echelon_deploys_whole (MUSTER_ECHELON_BATTALION, MUSTER_ARM_INFANTRY));

  assert_warnings (MUSTER_ECHELON_BATTALION, MUSTER_ARM_INFANTRY, 16, 8, "");
  assert_warnings (MUSTER_ECHELON_COMPANY, MUSTER_ARM_INFANTRY, 3, 0,
                   "This echelon usually has STR 2");
  assert_warnings (MUSTER_ECHELON_BATTALION, MUSTER_ARM_CAVALRY, 16, 8,
                   "This echelon usually has STR 4 to 12; This echelon usually has 2 to 6 parts");
}

static void
test_templates (void)
{
  static const int n_parts[MUSTER_N_TEMPLATES] = { 7, 3, 1, 22 };
  static const int strength[MUSTER_N_TEMPLATES] = { 12, 4, 2, 36 };

  for (int template = 0; template <MUSTER_N_TEMPLATES; template ++)
    {
      g_autoptr (GArray) parts = muster_template_build (template, 3);
      g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
      const MusterTemplatePart *part = &g_array_index (parts, MusterTemplatePart, 0);

      g_assert_cmpint (parts->len, ==, n_parts[template]);
      g_assert_cmpint (part->stats.strength, ==, strength[template]);

      for (int i = 0; i < n_parts[template]; i++, part++)
        {
          g_assert_true (g_hash_table_add (names, part->name));
          g_assert_cmpint (part->parent, <, i);
          g_assert_cmpint (part->stats.quality, ==, 3);
          assert_warnings (part->echelon, muster_unit_type_get_arm (part->stats.type),
                           part->stats.strength, 0, "");
        }
    }
}

static void
test_merge (void)
{
  MusterUnitStats parts[] = { STATS (HEAVY_DRAGOONS, 4), STATS (LIGHT_INFANTRY, 1),
                              STATS (LIGHT_INFANTRY, 2), STATS (FOOT_ARTILLERY, 0) };
  MusterUnitStats whole;

  parts[3].strength = 0;
  whole = muster_unit_stats_merge (parts, G_N_ELEMENTS (parts));

  g_assert_cmpint (whole.type, ==, MUSTER_UNIT_TYPE_LIGHT_INFANTRY);
  g_assert_cmpint (whole.strength, ==, 8);
  g_assert_cmpint (whole.quality, ==, 2);
  g_assert_cmpint (whole.speed, ==, 2);
  g_assert_cmpint (whole.range, ==, 2);
  g_assert_cmpint (whole.features, ==, MUSTER_FEATURE_FORM_SQUARE);

  muster_unit_stats_share_losses (parts, G_N_ELEMENTS (parts), 5);
  g_assert_cmpint (parts[0].strength, ==, 2);
  g_assert_cmpint (parts[1].strength, ==, 0);
  g_assert_cmpint (parts[2].strength, ==, 1);

  muster_unit_stats_share_losses (parts, G_N_ELEMENTS (parts), 99);
  g_assert_cmpint (muster_unit_stats_merge (parts, G_N_ELEMENTS (parts)).strength, ==, 0);
}

static void
test_deploy (void)
{
  g_autoptr (MusterField) field = muster_field_new (20, 15);
  int army[] = { ADD (field, ENEMY, LANCERS, NULL), ADD (field, ENEMY, FOOT_ARTILLERY, NULL),
                 ADD (field, ENEMY, INFANTRY, "A1"), ADD (field, ENEMY, INFANTRY, NULL) };
  static const char *const expected[] = { "P10", "Q8", "P8", "P7" };

  paint (field, MUSTER_TERRAIN_IMPASSABLE, "P9");
  g_assert_true (muster_field_deploy (field, army, G_N_ELEMENTS (army), NULL));

  for (guint i = 0; i < G_N_ELEMENTS (army); i++)
    g_assert_cmpint (muster_field_get_unit_at (field, at (expected[i])), ==, army[i]);
}

static void
test_no_room (void)
{
  g_autoptr (MusterField) field = muster_field_new (2, 1);
  g_autoptr (GError) error = NULL;
  int army[] = { ADD (field, ALLIES, INFANTRY, "B1"), ADD (field, ALLIES, INFANTRY, NULL) };

  g_assert_false (muster_field_deploy (field, army, G_N_ELEMENTS (army), &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE);
  g_assert_cmpint (muster_field_get_unit_at (field, at ("A1")), ==, MUSTER_NO_UNIT);
  g_assert_cmpint (muster_field_get_unit_at (field, at ("B1")), ==, army[0]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/field/units/F2/damage", test_damage);
  g_test_add_func ("/field/units/F3/types", test_types);
  g_test_add_func ("/field/units/F14/regroup", test_regroup);
  g_test_add_func ("/field/units/F19/echelons", test_echelons);
  g_test_add_func ("/field/units/F19/templates", test_templates);
  g_test_add_func ("/field/units/F19/F15/merge-and-share", test_merge);
  g_test_add_func ("/field/units/deploy/line", test_deploy);
  g_test_add_func ("/field/units/deploy/no-room", test_no_room);

  return g_test_run ();
}
