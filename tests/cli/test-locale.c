/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <locale.h>
#include <unistd.h>

#include "muster-run-cli.h"

/* Every command that has JSON; the cost comes with a warning, and the import skips a file. */
static const char *const commands[] = {
  "check ../data/example.muster",
  "cost --system 5e --rating 0.25 1/8 20",
  "forecast ../data/example.muster --battle 'The Long Meadow' --runs 10",
  "import --dry-run io/creatures io/meson.build",
  "odds attack lancers:3 light-infantry:2 --distance 1",
  "odds countdown 7 10 --success 0.75",
  "odds morale 7",
  "odds war 7 10 --success 0.75",
};

static gboolean
is_installed (const char *locale)
{
  gboolean found = setlocale (LC_ALL, locale) != NULL;

  setlocale (LC_ALL, "C");
  if (!found)
    g_test_skip_printf ("%s is not installed", locale);

  return found;
}

static void
test_json (gconstpointer locale)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands) && is_installed (locale); i++)
    {
      g_autofree char *line = g_strconcat (commands[i], " --json", NULL);
      g_autofree char *plain = muster_run_cli (line, 0, NULL);
      g_autofree char *local = muster_run_cli_in (locale, line, 0, NULL);

      g_assert_cmpstr (local, ==, plain);
    }
}

static void
test_text (gconstpointer locale)
{
  if (is_installed (locale))
    {
      g_autofree char *text = muster_run_cli_in (locale, "odds war 1 1 --success 0.75", 0, NULL);

      g_assert_cmpstr (text, ==, "Sieg: 75,00\u00a0%\nNiederlage: 25,00\u00a0%\n");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_assert_no_errno (chdir (g_test_get_dir (G_TEST_DIST)));

  g_test_add_data_func ("/cli/locale/json/arabic", "ar_EG.UTF-8", test_json);
  g_test_add_data_func ("/cli/locale/json/german", "de_DE.UTF-8", test_json);
  g_test_add_data_func ("/cli/locale/json/turkish", "tr_TR.UTF-8", test_json);
  g_test_add_data_func ("/cli/locale/text/german", "de_DE.UTF-8", test_text);

  return g_test_run ();
}
