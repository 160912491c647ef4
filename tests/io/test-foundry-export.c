/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-test-import.h"

/* Returns what the macro saves when @label is chosen. */
static char *
run_macro (const char *version, const char *label)
{
  g_autofree char *mock = g_test_build_filename (G_TEST_DIST, "io", "foundry-export-mock.js", NULL);
  g_autofree char *macro = muster_import_dup_foundry_macro ();
  const char *arguments[] = { "gjs", "-m", mock, macro, version, label, NULL };
  char *saved;
  int status;

  g_assert_true (g_spawn_sync (NULL, (GStrv) arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &saved, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  return saved;
}

static void
test_version (gconstpointer version)
{
  static const char *const cases[][2] = {
    { "Folder: <Van>", "Actor.a Actor.b " },
    { "Compendium: Levies", "Compendium.x.y.Actor.c " },
    { "none of them", "" },
  };
  g_autofree char *gjs = g_find_program_in_path ("gjs");

  if (gjs == NULL)
    {
      g_test_skip ("gjs is not installed");
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *saved = run_macro (version, cases[i][0]);
      g_autoptr (MusterImportReport) report = muster_test_import_text (NULL, saved);
      g_autoptr (GString) uuids = g_string_new (NULL);

      for (guint j = 0; j < report->creatures->len; j++)
        g_string_append_printf (uuids, "%s ", muster_test_get_creature (report, j)->uuid);

      g_assert_cmpstr (uuids->str, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/foundry-export/version-12", "12", test_version);
  g_test_add_data_func ("/foundry-export/version-13", "13", test_version);

  return g_test_run ();
}
