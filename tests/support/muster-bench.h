/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <time.h>

G_BEGIN_DECLS

/**
 * muster_bench_read_clock:
 * @clock: such as `CLOCK_THREAD_CPUTIME_ID`
 *
 * Returns: its time in milliseconds
 */
double muster_bench_read_clock (clockid_t clock);

/**
 * muster_bench_median:
 * @values: (array length=n_values): sorted in place
 */
double muster_bench_median (double *values, guint n_values);

/**
 * muster_bench_judge:
 *
 * Returns: (transfer none): a mark to print after @value, which is empty unless it is over @limit
 */
const char *muster_bench_judge (double value, double limit);

G_END_DECLS
