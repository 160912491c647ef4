/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Needs a display. Times are the main thread's own, so that a busy machine matters little. */

#include <glib/gstdio.h>
#include <time.h>

#include "io/bestiary/muster-bestiary-query.h"
#include "io/bestiary/muster-bestiary-store.h"
#include "model/statblock/muster-quick-troop.h"
#include "ui/bestiary/muster-bestiary-page.h"
#include "ui/bestiary/muster-creature-list.h"
#include "ui/muster-application.h"
#include "ui/window/muster-window.h"

#define N_CREATURES 10000
#define N_ROUNDS 5
#define SKIPPED 77

static const char *const keystrokes[] = { "m", "ma", "mar", "mark", "mar", "ma", "m", "" };

static double
now (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);

  return 1e3 * (double) time.tv_sec + (double) time.tv_nsec / 1e6;
}

static void
fill_bestiary (void)
{
  static const char *const sounds[] = { "mar", "ko", "ves", "tul", "an",
                                        "dré", "mi", "sho", "ur",  "bel" };
  g_autoptr (MusterBestiaryStore) store =
      muster_bestiary_store_open (muster_bestiary_get_path (muster_bestiary_get_default ()), NULL);
  g_autoptr (GPtrArray) rows =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_bestiary_row_free);

  for (int i = 0; i < N_CREATURES; i++)
    {
      g_autoptr (MusterStatblock) creature =
          muster_quick_troop_new (MUSTER_FAMILY_PF2E, i % MUSTER_N_ROLES, i % 21);
      g_autofree char *name =
          g_strconcat (sounds[i % 10], sounds[i / 10 % 10], sounds[i / 100 % 10], sounds[i / 1000],
                       " ", creature->name, NULL);

      g_object_set (creature, "name", name, "key", name, NULL);
      g_ptr_array_add (rows, muster_bestiary_row_new (creature));
    }

  g_assert_true (muster_bestiary_store_import (store, rows, NULL, NULL));
}

static void
draw (GtkWidget *window)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (g_main_loop_quit), loop);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  g_main_loop_run (loop);
  g_signal_handler_disconnect (clock, handler);
}

static gboolean
matches (gpointer entry, gpointer query)
{
  return muster_bestiary_query_matches (query, entry);
}

static void
measure_keystrokes (GtkWidget *window, MusterCreatureList *list)
{
  g_autoptr (MusterBestiaryQuery) query = muster_bestiary_query_new ();
  GtkFilter *filter = GTK_FILTER (gtk_custom_filter_new (matches, query, NULL));
  g_autoptr (GtkFilterListModel) bare = gtk_filter_list_model_new (
      g_object_ref (G_LIST_MODEL (muster_bestiary_get_default ())), filter);
  static const char *const phases[] = { "filtering alone", "filtering, rows and statblock",
                                        "layout and drawing" };
  guint n_runs = N_ROUNDS * G_N_ELEMENTS (keystrokes);
  double total[G_N_ELEMENTS (phases)] = { 0 };
  double worst[G_N_ELEMENTS (phases)] = { 0 };

  for (guint run = 0; run < n_runs; run++)
    {
      const char *text = keystrokes[run % G_N_ELEMENTS (keystrokes)];
      double marks[G_N_ELEMENTS (phases) + 1] = { now () };

      muster_bestiary_query_set_text (query, text);
      gtk_filter_changed (filter, GTK_FILTER_CHANGE_DIFFERENT);
      marks[1] = now ();
      muster_creature_list_search (list, text);
      marks[2] = now ();
      draw (window);
      marks[3] = now ();

      for (guint i = 0; i < G_N_ELEMENTS (phases); i++)
        {
          total[i] += marks[i + 1] - marks[i];
          worst[i] = MAX (worst[i], marks[i + 1] - marks[i]);
        }
    }

  for (guint i = 0; i < G_N_ELEMENTS (phases); i++)
    g_print ("a keystroke, %s: mean %.1f ms, worst %.1f ms\n", phases[i], total[i] / n_runs,
             worst[i]);
}

/* In a process of its own, as the bestiary loads only once. */
static int
measure_page (gboolean with_keystrokes)
{
  g_autoptr (MusterCampaign) campaign =
      muster_campaign_new (&(MusterCampaignSetup) { "War", .sides = { "Us", "Them" } });
  MusterApplication *application = muster_application_new ();
  MusterBestiary *bestiary = muster_bestiary_get_default ();
  gint64 began = g_get_monotonic_time ();
  double start = now ();
  double first_frame;
  GtkWidget *window;
  GtkWidget *page;

  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  window = GTK_WIDGET (muster_window_new (GTK_APPLICATION (application), FALSE));
  page = g_object_new (MUSTER_TYPE_BESTIARY_PAGE, "object", campaign, NULL);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), page);
  gtk_window_present (GTK_WINDOW (window));
  draw (window);
  first_frame = now () - start;

  while (!muster_bestiary_is_loaded (bestiary))
    g_main_context_iteration (NULL, TRUE);
  draw (window);

  g_print ("%u creatures: first frame %.0f ms; listed after %.0f ms by the clock\n",
           g_list_model_get_n_items (G_LIST_MODEL (bestiary)), first_frame,
           (double) (g_get_monotonic_time () - began) / 1e3);

  if (with_keystrokes)
    measure_keystrokes (window, MUSTER_CREATURE_LIST (gtk_widget_get_template_child (
                                    page, MUSTER_TYPE_BESTIARY_PAGE, "list")));

  return 0;
}

static void
spawn (const char *program, const char *mode)
{
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, mode, NULL);

  g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_autofree char *schemas = g_build_filename (g_getenv ("G_TEST_BUILDDIR"), "..", "data", NULL);
  g_autofree char *data = NULL;
  g_autofree char *folder = NULL;
  const char *path;

  if (argc > 1)
    return measure_page (g_str_equal (argv[1], "--type"));
  if (g_getenv ("DISPLAY") == NULL && g_getenv ("WAYLAND_DISPLAY") == NULL)
    return SKIPPED;

  data = g_dir_make_tmp ("muster-bench-XXXXXX", NULL);
  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_setenv ("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_setenv ("GTK_A11Y", "none", TRUE);

  for (int i = 0; i < N_ROUNDS; i++)
    spawn (argv[0], "--open");
  fill_bestiary ();
  for (int i = 1; i <= N_ROUNDS; i++)
    spawn (argv[0], i < N_ROUNDS ? "--open" : "--type");

  path = muster_bestiary_get_path (muster_bestiary_get_default ());
  folder = g_path_get_dirname (path);

  /* The last connection to close takes SQLite's side files away. */
  muster_bestiary_store_close (muster_bestiary_store_open (path, NULL));

  return g_remove (path) != 0 || g_rmdir (folder) != 0 || g_rmdir (data) != 0;
}
