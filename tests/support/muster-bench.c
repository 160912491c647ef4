/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-bench.h"

static int
compare_doubles (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
muster_bench_read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);

  return 1e3 * (double) time.tv_sec + (double) time.tv_nsec / 1e6;
}

double
muster_bench_median (double *values, guint n_values)
{
  g_sort_array (values, n_values, sizeof (double), compare_doubles, NULL);

  return values[n_values / 2];
}

const char *
muster_bench_judge (double value, double limit)
{
  return value > limit ? "  MISSED" : "";
}
