/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/squadron/muster-skirmish-forecast.h"

#include "rules/squadron/muster-tactics.h"

/* These compare a squad with the average of its side's. */
#define CARRYING 1.5
#define BORING 0.5
#define SLAUGHTER 0.75

typedef struct
{
  gint64 deaths;
  gint64 dealt;
  gint64 breaks;
} SquadTally;

typedef struct
{
  int results[MUSTER_RESULT_DRAW + 1];
  gint64 rounds;
  SquadTally squads[];
} Tally;

typedef struct
{
  MusterSkirmish *origin;
  MusterTrials trials;
  int n_squads;
} Job;

static Job *
job_new (const MusterSkirmish *skirmish,
         const MusterForecastOptions *options,
         GCancellable *cancellable)
{
  Job *job = g_new0 (Job, 1);

  job->origin = muster_skirmish_copy (skirmish);
  job->origin->n_lapsed = 0;
  job->trials.options = *options;
  g_set_object (&job->trials.cancellable, cancellable);

  for (int i = 0; i < skirmish->n_fighters; i++)
    job->n_squads = MAX (job->n_squads, skirmish->fighters[i].squad + 1);

  return job;
}

static void
job_free (Job *job)
{
  muster_skirmish_free (job->origin);
  g_clear_object (&job->trials.cancellable);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static gboolean
has_broken (const MusterSkirmish *skirmish, const MusterFighter *fighter)
{
  return (fighter->side == MUSTER_SIDE_ALLIES && skirmish->have_allies_withdrawn) ||
         (fighter->faction != MUSTER_NOBODY &&
          muster_morale_outcome_is_broken (
              muster_morale_checks_get_state (&skirmish->factions[fighter->faction].checks)));
}

/* A squad's fighters are next to one another. */
static void
count_run (Tally *tally, const MusterSkirmish *ended, const MusterSkirmish *origin)
{
  tally->rounds += ended->state.round - origin->state.round + 1;

  for (int i = 0; i < ended->n_fighters; i++)
    {
      const MusterFighter *fighter = &ended->fighters[i];
      SquadTally *squad = &tally->squads[fighter->squad];

      squad->deaths +=
          fighter->fate == MUSTER_FATE_DEAD && origin->fighters[i].fate != MUSTER_FATE_DEAD;
      squad->dealt += fighter->dealt;

      if (i == 0 || fighter->squad != fighter[-1].squad)
        squad->breaks += has_broken (ended, fighter);
    }
}

static gpointer
play_runs (gpointer data)
{
  Job *job = data;
  g_autoptr (MusterSkirmish) skirmish = muster_skirmish_copy (job->origin);
  g_autoptr (MusterTactics) tactics = muster_tactics_new (skirmish);
  Tally *tally = g_malloc0 (sizeof (Tally) + job->n_squads * sizeof (SquadTally));
  MusterDice dice;

  while (muster_trials_claim (&job->trials, &dice))
    {
      muster_skirmish_rewind (skirmish, job->origin);
      tally->results[muster_skirmish_play_out (skirmish, tactics, &dice, NULL)]++;
      count_run (tally, skirmish, job->origin);
    }

  return tally;
}

static void
add_tally (Tally *sum, const Tally *tally, int n_squads)
{
  sum->rounds += tally->rounds;

  for (guint i = 0; i < G_N_ELEMENTS (sum->results); i++)
    sum->results[i] += tally->results[i];

  for (int i = 0; i < n_squads; i++)
    {
      sum->squads[i].deaths += tally->squads[i].deaths;
      sum->squads[i].dealt += tally->squads[i].dealt;
      sum->squads[i].breaks += tally->squads[i].breaks;
    }
}

static void
compare_squads (MusterSkirmishForecast *self, MusterSide side, int n_fighting)
{
  double dealt = 0;
  int n_squads = 0;

  for (int i = 0; i < self->n_squads; i++)
    if (self->squads[i].side == side && self->squads[i].n_fighting > 0)
      {
        self->deaths[side] += self->squads[i].deaths;
        dealt += self->squads[i].damage_share;
        n_squads++;
      }

  for (int i = 0; i < self->n_squads; i++)
    {
      MusterSquadForecast *squad = &self->squads[i];

      if (squad->side != side || squad->n_fighting == 0)
        continue;

      squad->damage_share = dealt > 0 ? squad->damage_share / dealt : 0;

      if (n_squads == 1)
        continue;

      if (squad->deaths >= SLAUGHTER * squad->n_fighting &&
          squad->deaths / squad->n_fighting > self->deaths[side] / n_fighting + (1 - SLAUGHTER) / 2)
        squad->part = MUSTER_SQUAD_PART_SLAUGHTERED;
      else if (squad->damage_share * n_squads >= CARRYING)
        squad->part = MUSTER_SQUAD_PART_CARRIES;
      else if (dealt > 0 && squad->damage_share * n_squads < BORING)
        squad->part = MUSTER_SQUAD_PART_BORED;
    }
}

static MusterSkirmishForecast *
summarize (const Job *job, const Tally *tally)
{
  MusterSkirmishForecast *self =
      g_malloc0 (sizeof (MusterSkirmishForecast) + job->n_squads * sizeof (MusterSquadForecast));
  double runs = self->runs = job->trials.options.runs;

  self->win = tally->results[MUSTER_RESULT_WIN] / runs;
  self->loss = tally->results[MUSTER_RESULT_LOSS] / runs;
  self->draw = tally->results[MUSTER_RESULT_DRAW] / runs;
  self->margin =
      muster_trials_get_margin (&job->trials, tally->results, G_N_ELEMENTS (tally->results));
  self->rounds = (double) tally->rounds / runs;
  self->n_squads = job->n_squads;

  for (int i = 0; i < job->origin->n_fighters; i++)
    {
      const MusterFighter *fighter = &job->origin->fighters[i];
      MusterSquadForecast *squad = &self->squads[fighter->squad];

      squad->side = fighter->side;
      squad->n_fighting += fighter->fate == MUSTER_FATE_FIGHTING;
      squad->deaths = (double) tally->squads[fighter->squad].deaths / runs;
      squad->damage_share = (double) tally->squads[fighter->squad].dealt;
      squad->breaks = (double) tally->squads[fighter->squad].breaks / runs;
    }

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    compare_squads (self, side, job->origin->n_standing[side]);

  return self;
}

static MusterSkirmishForecast *
job_run (Job *job, GError **error)
{
  g_autoptr (GPtrArray) tallies = NULL;

  if (!muster_skirmish_check_playable (job->origin, error))
    return NULL;

  tallies = muster_trials_run (&job->trials, play_runs, job);
  if (g_cancellable_set_error_if_cancelled (job->trials.cancellable, error))
    return NULL;

  for (guint i = 1; i < tallies->len; i++)
    add_tally (tallies->pdata[0], tallies->pdata[i], job->n_squads);

  return summarize (job, tallies->pdata[0]);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;
  MusterSkirmishForecast *forecast = job_run (job, &error);

  if (forecast != NULL)
    g_task_return_pointer (task, forecast, g_free);
  else
    g_task_return_error (task, error);
}

MusterSkirmishForecast *
muster_skirmish_forecast_run (const MusterSkirmish *skirmish,
                              const MusterForecastOptions *options,
                              GCancellable *cancellable,
                              GError **error)
{
  g_autoptr (Job) job = NULL;

  g_return_val_if_fail (options->runs > 0 && options->runs <= MUSTER_FORECAST_MAX_RUNS, NULL);

  job = job_new (skirmish, options, cancellable);

  return job_run (job, error);
}

void
muster_skirmish_forecast_run_async (const MusterSkirmish *skirmish,
                                    const MusterForecastOptions *options,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (options->runs > 0 && options->runs <= MUSTER_FORECAST_MAX_RUNS);

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, muster_skirmish_forecast_run_async);
  g_task_set_task_data (task, job_new (skirmish, options, cancellable), (GDestroyNotify) job_free);
  g_task_run_in_thread (task, run_in_thread);
}

MusterSkirmishForecast *
muster_skirmish_forecast_run_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

MusterSquadForecast
muster_skirmish_forecast_get_squad (const MusterSkirmishForecast *self, guint squad)
{
  g_return_val_if_fail (self != NULL, (MusterSquadForecast) { 0 });

  return squad < (guint) self->n_squads ? self->squads[squad] : (MusterSquadForecast) { 0 };
}
