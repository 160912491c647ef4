/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What bench-launch.c measures Muster against: a window with only a header bar and a title. */

#include "muster-bench-window.h"

static void
on_activate (GtkApplication *application)
{
  GtkWidget *view = adw_toolbar_view_new ();
  GtkWindow *window =
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "title", "Empty",
                    "default-width", 1280, "default-height", 800, "content", view, NULL);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  gtk_window_present (window);
  muster_bench_draw (window);
  muster_bench_end_launch (NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
