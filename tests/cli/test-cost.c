/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-run-cli.h"

static void
assert_bill (const char *arguments, const char *costs, int total, guint n_warnings)
{
  g_autoptr (JsonObject) bill = muster_run_cli_json (arguments);
  g_autofree char *listed = json_to_string (json_object_get_member (bill, "costs"), FALSE);
  JsonArray *warnings = json_object_get_array_member (bill, "warnings");

  g_assert_cmpstr (listed, ==, costs);
  g_assert_cmpint (json_object_get_int_member (bill, "total"), ==, total);
  g_assert_cmpuint (json_array_get_length (warnings), ==, n_warnings);
}

static void
test_json (void)
{
  assert_bill ("cost --rating 8 10 8 8", "[80,40,40]", 160, 0);
  assert_bill ("cost --rating 8 13 13 5", "[240,240,15]", 495, 2);
  assert_bill ("cost --rating 1 -- -1 0", "[20,30]", 50, 0);
  assert_bill ("cost --rating -1 0", "[60]", 60, 0);
}

static void
test_text (void)
{
  muster_assert_cli_prints ("cost --rating 8 8 11",
                            "Level 8: 40 XP\nLevel 11: 120 XP\nTotal: 160 XP\n"
                            "Warning: Level 11 is more than 2 levels from the rating\n");
}

static void
test_systems (void)
{
  assert_bill ("cost --rating 8 12 --system pf2e-pwl", "[90]", 90, 0);
  assert_bill ("cost --system 5e --rating ½ 1/4 0.125 ½ 5", "[50,25,100,1800]", 1975, 1);
}

static void
test_bad_input (void)
{
  muster_assert_cli_refuses ("cost --rating 8 8 nan", 1, "“nan” is not a level");
  muster_assert_cli_refuses ("cost --rating 8 1/4", 1, "no level 1/4");
  muster_assert_cli_refuses ("cost --rating 8 31", 1, "never 31");
  muster_assert_cli_refuses ("cost --rating 1.5 1 --system 5e", 1, "no challenge rating 1.5");
  muster_assert_cli_refuses ("cost --rating 8 8 --system 4e", 1, "“4e”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/cost/S1/json", test_json);
  g_test_add_func ("/cli/cost/S2/text", test_text);
  g_test_add_func ("/cli/cost/S6/systems", test_systems);
  g_test_add_func ("/cli/cost/bad-input", test_bad_input);

  return g_test_run ();
}
