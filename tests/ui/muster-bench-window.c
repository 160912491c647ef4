/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-bench-window.h"

#include <unistd.h>

static void
note_time (double *time)
{
  *time = muster_bench_now ();
}

static void
keep_least (double *least, double value)
{
  *least = *least > 0 ? MIN (*least, value) : value;
}

double
muster_bench_now (void)
{
  return muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID);
}

void
muster_bench_draw (gpointer window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  double painted = 0;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_time), &painted);
  gdk_frame_clock_request_phase (clock,
                                 GDK_FRAME_CLOCK_PHASE_LAYOUT | GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);

  while (painted == 0)
    g_main_context_iteration (NULL, TRUE);

  g_signal_handlers_disconnect_by_data (clock, &painted);
}

void
muster_bench_settle (gpointer window)
{
  muster_bench_draw (window);

  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
}

void
muster_bench_launch (const char *const *argv, MusterLaunch *best)
{
  double start = muster_bench_read_clock (CLOCK_MONOTONIC);
  g_autoptr (GSubprocess) child = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  g_autoptr (GBytes) output = NULL;
  const MusterLaunch *launch;

  g_assert_true (g_subprocess_communicate (child, NULL, NULL, &output, NULL, NULL));
  g_assert_cmpuint (g_bytes_get_size (output), ==, sizeof *launch);
  launch = g_bytes_get_data (output, NULL);

  keep_least (&best->elapsed, launch->elapsed - start);
  keep_least (&best->processor, launch->processor);
  keep_least (&best->memory, launch->memory);
}

void
muster_bench_end_launch (GSourceOnceFunc settle, gpointer data)
{
  MusterLaunch launch = { muster_bench_read_clock (CLOCK_MONOTONIC),
                          muster_bench_read_clock (CLOCK_PROCESS_CPUTIME_ID) };
  g_autofree char *pages = NULL;

  if (settle != NULL)
    settle (data);

  /* The second figure is the resident size. */
  g_assert_true (g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL));
  launch.memory = g_ascii_strtod (strchr (pages, ' '), NULL) * getpagesize () / 1e6;

  _exit (write (STDOUT_FILENO, &launch, sizeof launch) != sizeof launch);
}
