/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-run-cli.h"

static void
test_help (void)
{
  g_autofree char *all = muster_run_cli ("--help", 0, NULL);
  g_autofree char *one = muster_run_cli ("cost --help", 0, NULL);

  g_assert_nonnull (strstr (all, "odds countdown ALLIES ENEMY --success P"));
  g_assert_nonnull (strstr (one, "muster-cli cost"));
  g_assert_nonnull (strstr (one, "The battle’s level rating"));
}

static void
test_version (void)
{
  g_autofree char *output = muster_run_cli ("--version", 0, NULL);

  g_assert_true (g_regex_match_simple ("^muster-cli \\d+\\.\\d+", output, 0, 0));
}

static void
test_bad_usage (void)
{
  muster_assert_cli_refuses ("", 2, "A command is needed");
  muster_assert_cli_refuses ("odds", 2, "odds morale SCORE");
  muster_assert_cli_refuses ("odds Ærø", 2, "“odds Ærø” is not a command");
  muster_assert_cli_refuses ("odds morale", 2, "Too few");
  muster_assert_cli_refuses ("odds morale 7 8", 2, "Too many");
  muster_assert_cli_refuses ("odds morale 7 --loud", 2, "--loud");
  muster_assert_cli_refuses ("odds morale 7 --modifier", 2, "--modifier");
  muster_assert_cli_refuses ("odds war 3 3", 2, "--success is needed");
  muster_assert_cli_refuses ("cost 3", 2, "--rating is needed");
}

static void
test_options_anywhere (void)
{
  g_autofree char *expected = muster_run_cli ("odds war 3 2 --success 0.5 --json", 0, NULL);

  muster_assert_cli_prints ("--json odds war --success 0.5 3 2", expected);
  muster_assert_cli_prints ("odds --json war 3 --success=50% 2", expected);
}

static void
test_bad_bytes (void)
{
  muster_assert_cli_refuses ("odds morale \xff", 1, "SCORE");
  muster_assert_cli_refuses ("cost --rating 1 \xff", 1, "not a level");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/help", test_help);
  g_test_add_func ("/cli/version", test_version);
  g_test_add_func ("/cli/bad-usage", test_bad_usage);
  g_test_add_func ("/cli/options-anywhere", test_options_anywhere);
  g_test_add_func ("/cli/bad-bytes", test_bad_bytes);

  return g_test_run ();
}
