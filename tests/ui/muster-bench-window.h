/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "muster-bench.h"

G_BEGIN_DECLS

/**
 * muster_bench_now:
 *
 * Returns: the calling thread's processor time in milliseconds, which a busy machine alters little
 */
double muster_bench_now (void);

/**
 * muster_bench_draw:
 *
 * Runs the main loop until @window has shown a frame.
 */
void muster_bench_draw (gpointer window);

/**
 * muster_bench_settle:
 *
 * Draws @window until nothing more is waiting to be done.
 */
void muster_bench_settle (gpointer window);

/**
 * MusterLaunch:
 * @elapsed: milliseconds by the clock, from spawning the process
 * @processor: milliseconds of all its threads
 * @memory: its resident megabytes
 *
 * What a process has cost by its first frame.
 */
typedef struct
{
  double elapsed;
  double processor;
  double memory;
} MusterLaunch;

/**
 * muster_bench_launch:
 * @argv: a program that calls muster_bench_end_launch()
 * @best: (inout): the least of each cost so far, or zeros
 */
void muster_bench_launch (const char *const *argv, MusterLaunch *best);

/**
 * muster_bench_end_launch:
 * @settle: (nullable): finishes what the launch has put off, before memory is measured
 *
 * Reports the costs so far to muster_bench_launch(), and exits.
 */
G_NORETURN void muster_bench_end_launch (GSourceOnceFunc settle, gpointer data);

G_END_DECLS
