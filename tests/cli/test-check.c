/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-run-cli.h"

#define SOUND_CAMPAIGN                                                                                \
  "{ \"format\": 1, \"name\": \"Ærø\", \"system\": \"5e\","                                           \
  "  \"factions\": [ { \"armies\": [ {}, {} ] } ],"                                                   \
  "  \"wars\": [ { \"name\": \"First\", \"sides\": [ { \"name\": \"Us\" }, { \"name\": \"Them\" } ]," \
  "    \"entries\": [ { \"type\": \"squadron\", \"worth\": 3, \"result\": \"win\" },"                 \
  "                   { \"type\": \"adjustment\", \"change\": -1 } ] } ] }"

/* Returns the arguments that check a new file holding @text. */
static char *
write_campaign (const char *text)
{
  g_autofree char *path = muster_cli_write_campaign (text);

  return g_strdup_printf ("check '%s'", path);
}

static void
test_text (void)
{
  g_autofree char *arguments = write_campaign (SOUND_CAMPAIGN);

  muster_assert_cli_prints (arguments, "Ærø is sound (format 1)\n"
                                       "Factions: 1\nArmies: 2\nUnits: 0\nBattles: 1\n"
                                       "First: Us 9, Them 7\n");
}

static void
test_json (void)
{
  g_autofree char *arguments = write_campaign (SOUND_CAMPAIGN);
  g_autoptr (JsonObject) answer = muster_run_cli_json (arguments);
  JsonObject *war =
      json_array_get_object_element (json_object_get_array_member (answer, "wars"), 0);

  g_assert_cmpint (json_object_get_int_member (answer, "format"), ==, 1);
  g_assert_cmpint (json_object_get_int_member (answer, "armies"), ==, 2);
  g_assert_cmpint (json_object_get_int_member (answer, "battles"), ==, 1);
  g_assert_cmpstr (json_object_get_string_member (war, "name"), ==, "First");
  g_assert_cmpint (json_object_get_int_member (war, "allies"), ==, 9);
  g_assert_cmpint (json_object_get_int_member (war, "enemy"), ==, 7);
}

static void
test_refusals (void)
{
  g_autofree char *arguments =
      write_campaign ("{ \"format\": 1, \"factions\": [ { \"morale\": 40 } ] }");

  muster_assert_cli_refuses (arguments, 1, "war.muster");
  muster_assert_cli_refuses (arguments, 1, "factions[0].morale");
  muster_assert_cli_refuses ("check absent.muster", 1, "absent.muster");
  muster_assert_cli_refuses ("check", 2, "CAMPAIGN");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/cli/check/text", test_text);
  g_test_add_func ("/cli/check/json", test_json);
  g_test_add_func ("/cli/check/refusals", test_refusals);

  return g_test_run ();
}
