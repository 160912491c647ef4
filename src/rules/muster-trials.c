/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-trials.h"

#include <math.h>

#define Z_95 1.96

GPtrArray *
muster_trials_run (MusterTrials *self, GThreadFunc play, gpointer data)
{
  g_return_val_if_fail (self != NULL, NULL);

  int n_threads =
      self->options.n_threads > 0 ? self->options.n_threads : (int) g_get_num_processors ();
  g_autofree GThread **threads = g_new (GThread *, n_threads);
  GPtrArray *tallies = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < n_threads; i++)
    threads[i] = g_thread_new ("forecast", play, data);

  for (int i = 0; i < n_threads; i++)
    g_ptr_array_add (tallies, g_thread_join (threads[i]));

  return tallies;
}

gboolean
muster_trials_claim (MusterTrials *self, MusterDice *dice)
{
  g_return_val_if_fail (self != NULL, FALSE);

  int run = g_atomic_int_add (&self->n_claimed, 1);

  *dice = (MusterDice) { .seed = self->options.seed, .count = (guint64) run << 32 };

  return run < self->options.runs && !g_cancellable_is_cancelled (self->cancellable);
}

/* Agresti and Coull's interval, which stays honest when every run ends the same way. */
double
muster_trials_get_margin (const MusterTrials *self, const int *counts, guint n_counts)
{
  g_return_val_if_fail (self != NULL, 0);

  double trials = self->options.runs + Z_95 * Z_95;
  double margin = 0;

  for (guint i = 0; i < n_counts; i++)
    {
      double share = (counts[i] + Z_95 * Z_95 / 2) / trials;

      margin = fmax (margin, Z_95 * sqrt (share * (1 - share) / trials));
    }

  return margin;
}
