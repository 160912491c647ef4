/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-field-fixtures.h"
#include "rules/field/muster-forecast.h"

typedef struct
{
  GCancellable *cancellable;
  double fraction;
  GAsyncResult *result;
} Watcher;

static MusterForecast
run (const MusterField *field, MusterForecastOptions options)
{
  MusterForecast forecast;

  g_assert_true (muster_forecast_run (field, &options, NULL, &forecast, NULL));

  return forecast;
}

static void
assert_same (MusterForecast a, MusterForecast b)
{
  g_assert_cmpfloat (a.win, ==, b.win);
  g_assert_cmpfloat (a.draw, ==, b.draw);
  g_assert_cmpmem (a.strength_lost, sizeof a.strength_lost, b.strength_lost,
                   sizeof b.strength_lost);
}

static void
cancel_on_progress (double fraction, gpointer data)
{
  Watcher *watcher = data;

  g_assert_false (g_cancellable_is_cancelled (watcher->cancellable));
  watcher->fraction = fraction;
  if (fraction > 0)
    g_cancellable_cancel (watcher->cancellable);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  ((Watcher *) data)->result = g_object_ref (result);
}

static GAsyncResult *
wait_for (Watcher *watcher)
{
  while (watcher->result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return watcher->result;
}

static void
test_threads (void)
{
  g_autoptr (MusterField) field = new_mirrored_battle (1);
  g_autoptr (GAsyncResult) result = NULL;
  MusterForecast on_one = run (field, (MusterForecastOptions) { 100, 7, 1 });
  MusterForecast other;
  Watcher watcher = { 0 };

  assert_same (on_one, run (field, (MusterForecastOptions) { 100, 7, 5 }));
  g_assert_cmpfloat (on_one.strength_lost[ALLIES], !=,
                     run (field, (MusterForecastOptions) { 100, 8 }).strength_lost[ALLIES]);
  g_assert_cmpint (field->state.phase, ==, MUSTER_FIELD_PHASE_DEPLOYING);

  muster_forecast_run_async (field, &(MusterForecastOptions) { 100, 7 }, NULL, NULL, keep_result,
                             &watcher);
  result = wait_for (&watcher);
  g_assert_true (muster_forecast_run_finish (result, &other, NULL));
  assert_same (on_one, other);
}

static void
test_known_duel (void)
{
  /* Each hits with 0.55 and dies of one hit, and the allies' attack is already on its way. */
  const double first_strike_wins = 0.55 / (1 - 0.45 * 0.45);
  g_autoptr (MusterField) field = muster_field_new (2, 1);
  MusterForecast forecast;

  ADD (field, ALLIES, INFANTRY, "A1");
  ADD (field, ENEMY, INFANTRY, "B1");
  field->units[0].stats.strength = field->units[1].stats.strength = 1;
  start_in_order (field);
  give (field, ORDER (ATTACK, .unit = 1));
  field->state.paused = TRUE;
  forecast = run (field, (MusterForecastOptions) { .runs = 20000 });

  g_assert_cmpfloat_with_epsilon (forecast.margin, 0.0064, 0.0001);
  g_assert_cmpfloat_with_epsilon (forecast.win, first_strike_wins, 2 * forecast.margin);
  g_assert_cmpfloat_with_epsilon (forecast.win + forecast.loss + forecast.draw, 1, 1e-12);
  g_assert_cmpfloat (forecast.units_lost[ENEMY], ==, forecast.win);
  g_assert_cmpfloat (forecast.strength_lost[ALLIES], ==, forecast.loss);
}

static void
test_cancel (void)
{
  g_autoptr (MusterField) field = new_mirrored_battle (1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  MusterForecastOptions options = { .runs = MUSTER_FORECAST_MAX_RUNS, .n_threads = 1 };
  Watcher watcher = { cancellable };
  MusterForecast forecast;

  muster_forecast_run_async (field, &options, cancellable, cancel_on_progress, keep_result,
                             &watcher);
  result = wait_for (&watcher);

  g_assert_false (muster_forecast_run_finish (result, &forecast, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true (watcher.fraction > 0 && watcher.fraction < 1);
}

static void
test_nobody_deployed (void)
{
  g_autoptr (MusterField) field = muster_field_new (5, 5);
  g_autoptr (GError) error = NULL;
  MusterForecast forecast;

  g_assert_false (
      muster_forecast_run (field, &(MusterForecastOptions) { .runs = 1 }, NULL, &forecast, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_ILLEGAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/field/forecast/same-on-any-threads", test_threads);
  g_test_add_func ("/field/forecast/G3/known-duel", test_known_duel);
  g_test_add_func ("/field/forecast/progress-and-cancel", test_cancel);
  g_test_add_func ("/field/forecast/nobody-deployed", test_nobody_deployed);

  return g_test_run ();
}
