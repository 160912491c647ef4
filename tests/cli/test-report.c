/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-run-cli.h"

static char *
report (const char *options)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", "example.muster", NULL);
  g_autofree char *arguments = g_strdup_printf ("report '%s' %s", path, options);

  return muster_run_cli (arguments, 0, NULL);
}

static void
test_editions (void)
{
  g_autofree char *gm = report ("");
  g_autofree char *players = report ("--players --format markdown");
  g_autofree char *html = report ("--format html --players");

  g_assert_true (g_str_has_prefix (gm, "# "));
  g_assert_nonnull (strstr (gm, "**Planned**"));
  g_assert_true (g_str_has_prefix (players, "# "));
  g_assert_null (strstr (players, "Planned"));
  g_assert_true (g_str_has_prefix (html, "<!DOCTYPE html>"));
  g_assert_nonnull (strstr (html, "players’ edition"));
}

static void
test_refusals (void)
{
  muster_assert_cli_refuses ("report war.muster --format pdf", 1, "pdf");
  muster_assert_cli_refuses ("report absent.muster", 1, "absent.muster");
  muster_assert_cli_refuses ("report", 2, "CAMPAIGN");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/report/editions", test_editions);
  g_test_add_func ("/report/refusals", test_refusals);

  return g_test_run ();
}
