/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loading the index of a large bestiary, and filtering it as a name is typed. */

#include "io/bestiary/muster-bestiary-query.h"
#include "muster-test-import.h"

#define N_CREATURES 10000
#define N_RUNS 9
#define TYPED "écorcheur of the 7"

static void
fill (MusterBestiary *bestiary)
{
  static const char *const names[] = { "Écorcheur", "Fen Warden", "Toll Captain", "Kiln Guard" };
  g_autoptr (GString) sheet = g_string_new ("Name;Level;Traits\n");

  for (guint i = 0; i < N_CREATURES; i++)
    g_string_append_printf (sheet, "%s of the %uth Levy;%u;human, humanoid, soldier\n",
                            names[i % G_N_ELEMENTS (names)], i, i % 20);

  muster_import_report_free (muster_test_import_text (bestiary, sheet->str));
}

/* Goes through the list model, as a filter model does. */
static double
time_keystroke (GListModel *bestiary, const char *text)
{
  g_autoptr (MusterBestiaryQuery) query = muster_bestiary_query_new ();
  gint64 start = g_get_monotonic_time ();
  guint n_found = 0;

  muster_bestiary_query_set_text (query, text);
  for (guint i = 0; i < N_CREATURES; i++)
    {
      g_autoptr (MusterBestiaryEntry) entry = g_list_model_get_item (bestiary, i);

      n_found += muster_bestiary_query_matches (query, entry);
    }
  g_assert_cmpuint (n_found, >, 0);

  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
bench (void)
{
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (NULL);
  double slowest = 0;
  gint64 start;

  fill (bestiary);
  start = g_get_monotonic_time ();
  g_assert_true (muster_bestiary_load (bestiary, NULL));
  g_print ("Loading %d entries: %.0f ms\n", N_CREATURES,
           (double) (g_get_monotonic_time () - start) / 1000);

  for (glong length = 1; length <= g_utf8_strlen (TYPED, -1); length++)
    {
      g_autofree char *text = g_utf8_substring (TYPED, 0, length);
      double best = G_MAXDOUBLE;

      for (guint run = 0; run < N_RUNS; run++)
        {
          double time = time_keystroke (G_LIST_MODEL (bestiary), text);

          best = MIN (best, time);
        }
      slowest = MAX (slowest, best);
    }

  g_print ("Filtering them at the slowest keystroke: %.2f ms (target 8)\n", slowest);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/bestiary", bench);

  return g_test_run ();
}
