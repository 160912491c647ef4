/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/squadron/muster-draft.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/muster-error.h"
#include "rules/squadron/muster-fill.h"
#include "rules/squadron/muster-skirmish-forecast.h"

/* Each try is another mix, at a budget that follows the last forecast in ever smaller steps. */
#define MOST_TRIES 40
#define RUNS_A_TRY 400
#define RUNS_AT_LAST 2000
#define FIRST_STEP 2.0
#define LEAST_STEP 1.04
#define CLOSE_ENOUGH 0.02
#define MOST_XP 100000000

static MusterDraftGroup *
group_at (const MusterDraft *self, guint index)
{
  return &g_array_index (self->groups, MusterDraftGroup, index);
}

static void
clear_group (gpointer group)
{
  muster_combatant_unref (((MusterDraftGroup *) group)->combatant);
}

/* Returns the turn that a member of @group joins, which is a new one if it shares none (S8). */
static int
seat (const MusterDraft *self, MusterSkirmishSetup *setup, const MusterDraftGroup *group)
{
  for (guint i = setup->fighters->len; i-- > 0;)
    {
      const MusterFighter *other = &g_array_index (setup->fighters, MusterFighter, i);
      MusterSkirmishTurn *turn = &g_array_index (setup->turns, MusterSkirmishTurn, other->turn);

      if (other->squad != group->squad)
        break;

      if (muster_initiative_is_shared (self->sharing, group->is_faction,
                                       other->combatant == group->combatant))
        {
          turn->modifier = MAX (turn->modifier, group->initiative);
          return other->turn;
        }
    }

  g_array_append_vals (setup->turns, &(MusterSkirmishTurn) { group->side, group->initiative }, 1);

  return (int) setup->turns->len - 1;
}

static int
count_left (const MusterDraft *self, guint index)
{
  int left = group_at (self, index)->available;

  for (guint i = 0; i < index; i++)
    if (group_at (self, i)->cost > 0 && group_at (self, i)->stock == group_at (self, index)->stock)
      left -= group_at (self, i)->count;

  return MAX (left, 0);
}

/* Fills the @n_offers groups from @first on, giving up the cheapest until the mix is few enough. */
static void
fill_squad (MusterDraft *self, guint first, guint n_offers, int xp, int room, MusterDice *dice)
{
  g_autofree MusterFillOffer *offers = g_new (MusterFillOffer, n_offers);
  int n_taken;

  for (guint i = 0; i < n_offers; i++)
    offers[i] = (MusterFillOffer) { group_at (self, first + i)->cost,
                                    MIN (count_left (self, first + i), room) };

  do
    {
      MusterFillOffer *cheapest = NULL;

      muster_fill ((MusterFillGoal) { xp }, offers, n_offers, dice);
      n_taken = 0;

      for (guint i = 0; i < n_offers; i++)
        {
          group_at (self, first + i)->count = offers[i].taken;
          n_taken += offers[i].taken;
          if (offers[i].taken > 0 && (cheapest == NULL || offers[i].cost < cheapest->cost))
            cheapest = &offers[i];
        }

      if (cheapest != NULL)
        cheapest->available = MAX (cheapest->taken - (n_taken - room), 0);
    }
  while (n_taken > room);
}

/* Returns how many groups from @first on are one squad's offers. */
static guint
count_offers (const MusterDraft *self, guint first)
{
  guint end = first;

  while (end < self->groups->len && group_at (self, end)->cost > 0 &&
         group_at (self, end)->squad == group_at (self, first)->squad)
    end++;

  return end - first;
}

/* What one squad cannot spend goes to the next. Returns how many creatures it chose. */
static int
fill (MusterDraft *self, int xp, MusterDice *dice)
{
  int room = MUSTER_MOST_TO_RUN;
  int n_squads = 0;
  int n_chosen = 0;

  for (guint i = 0; i < self->groups->len; i += MAX (count_offers (self, i), 1))
    if (count_offers (self, i) > 0)
      n_squads++;
    else if (group_at (self, i)->side == MUSTER_SIDE_ENEMY)
      room -= group_at (self, i)->count;

  for (guint i = 0; i < self->groups->len && n_squads > 0; i += MAX (count_offers (self, i), 1))
    if (count_offers (self, i) > 0)
      {
        fill_squad (self, i, count_offers (self, i), xp / n_squads, MAX (room, 0) / n_squads, dice);
        n_squads--;

        for (guint j = i; j < i + count_offers (self, i); j++)
          {
            xp -= group_at (self, j)->count * group_at (self, j)->cost;
            room -= group_at (self, j)->count;
            n_chosen += group_at (self, j)->count;
          }
      }

  return n_chosen;
}

static double
forecast (const MusterDraft *self, guint seed, int runs, GCancellable *cancellable, GError **error)
{
  g_autoptr (MusterSkirmish) skirmish = muster_draft_start (self);
  g_autofree MusterSkirmishForecast *odds = muster_skirmish_forecast_run (
      skirmish, &(MusterForecastOptions) { runs, seed }, cancellable, error);

  return odds != NULL ? odds->win : NAN;
}

MusterDraft *
muster_draft_new (const MusterSkirmishState *state, MusterEnemyInitiative sharing)
{
  MusterDraft *self = g_new (MusterDraft, 1);

  *self = (MusterDraft) { *state, sharing, g_array_new (FALSE, TRUE, sizeof (MusterDraftGroup)),
                          g_array_new (FALSE, TRUE, sizeof (MusterNerve)) };
  g_array_set_clear_func (self->groups, clear_group);

  return self;
}

void
muster_draft_free (MusterDraft *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->groups);
  g_array_unref (self->factions);
  g_free (self);
}

MusterSkirmish *
muster_draft_start (const MusterDraft *self)
{
  g_auto (MusterSkirmishSetup) setup = { 0 };

  g_return_val_if_fail (self != NULL, NULL);

  muster_skirmish_setup_init (&setup, self->state.family);
  setup.state = self->state;
  setup.state.phase = MUSTER_SKIRMISH_PHASE_FIGHTING;
  setup.state.round = 1;
  g_array_append_vals (setup.factions, self->factions->data, self->factions->len);

  for (guint i = 0; i < self->groups->len; i++)
    for (int j = 0; j < group_at (self, i)->count; j++)
      {
        const MusterDraftGroup *group = group_at (self, i);
        MusterFighter fighter = {
          .combatant = group->combatant,
          .side = group->side,
          .squad = group->squad,
          .faction = group->faction,
          .turn = seat (self, &setup, group),
          .weight = group->weight,
          .hp = group->combatant->hp,
          .target = MUSTER_NOBODY,
        };

        g_array_append_val (setup.fighters, fighter);
      }

  return muster_skirmish_new (&setup);
}

gboolean
muster_draft_aim (MusterDraft *self,
                  double win,
                  int xp,
                  guint seed,
                  GCancellable *cancellable,
                  double *reached,
                  GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autofree int *best = g_new0 (int, self->groups->len);
  MusterDice dice = { seed };
  double budget = MAX (xp, 1);
  double step = FIRST_STEP;
  double miss = G_MAXDOUBLE;
  gboolean was_too_easy = TRUE;

  for (int try = 0; try < MOST_TRIES && miss > CLOSE_ENOUGH; try++)
    {
      gboolean has_chosen = fill (self, (int) budget, &dice) > 0;
      double chance = has_chosen ? forecast (self, seed, RUNS_A_TRY, cancellable, error) : 1;
      gboolean is_too_easy = !has_chosen || chance > win;

      if (isnan (chance))
        return FALSE;

      if (has_chosen && fabs (chance - win) < miss)
        {
          miss = fabs (chance - win);
          for (guint i = 0; i < self->groups->len; i++)
            best[i] = group_at (self, i)->count;
        }

      if (try > 0 && is_too_easy != was_too_easy)
        step = MAX (sqrt (step), LEAST_STEP);

      was_too_easy = is_too_easy;
      budget = CLAMP (is_too_easy ? budget * step : budget / step, 1, MOST_XP);
    }

  if (miss > 1)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("Nothing there is free and near the rating"));

  for (guint i = 0; i < self->groups->len; i++)
    group_at (self, i)->count = best[i];

  /* The best of many short forecasts flatters itself. */
  *reached = forecast (self, ~seed, RUNS_AT_LAST, cancellable, error);

  return !isnan (*reached);
}
