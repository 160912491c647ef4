/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-war-score.h"

#include <math.h>

#define EVEN_CHANCE 0.5

static MusterWarScore
unpack (gconstpointer key)
{
  return (MusterWarScore) { { GPOINTER_TO_INT (key) / (MUSTER_MAX_WAR_SCORE + 1),
                              GPOINTER_TO_INT (key) % (MUSTER_MAX_WAR_SCORE + 1) } };
}

/* Adds @chance to that of the score which @result leads to. */
static void
add_chance (GHashTable *chances,
            MusterWarScore score,
            MusterResult result,
            int worth,
            double chance)
{
  gpointer key;

  if (chance <= 0)
    return;

  muster_war_score_add_battle (&score, result, worth);
  key = GINT_TO_POINTER (score.of[0] * (MUSTER_MAX_WAR_SCORE + 1) + score.of[1]);

  if (!g_hash_table_contains (chances, key))
    g_hash_table_insert (chances, key, g_new0 (double, 1));

  *(double *) g_hash_table_lookup (chances, key) += chance;
}

MusterResult
muster_result_from_remaining (int allies, int enemy)
{
  if (allies > 0)
    return enemy > 0 ? MUSTER_RESULT_NONE : MUSTER_RESULT_WIN;

  return enemy > 0 ? MUSTER_RESULT_LOSS : MUSTER_RESULT_DRAW;
}

MusterResult
muster_war_score_get_result (const MusterWarScore *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return muster_result_from_remaining (self->of[MUSTER_SIDE_ALLIES], self->of[MUSTER_SIDE_ENEMY]);
}

gboolean
muster_war_score_add_battle (MusterWarScore *self, MusterResult result, int worth)
{
  MusterSide loser = result == MUSTER_RESULT_WIN ? MUSTER_SIDE_ENEMY : MUSTER_SIDE_ALLIES;
  gboolean has_loser = result == MUSTER_RESULT_WIN || result == MUSTER_RESULT_LOSS;

  return muster_war_score_adjust (self, loser, has_loser ? -worth : 0);
}

gboolean
muster_war_score_adjust (MusterWarScore *self, MusterSide side, int change)
{
  g_return_val_if_fail (self != NULL, FALSE);

  gint64 score = (gint64) self->of[side] + change;

  if (muster_war_score_get_result (self) != MUSTER_RESULT_NONE)
    return FALSE;

  self->of[side] = (int) CLAMP (score, 0, MUSTER_MAX_WAR_SCORE);

  return TRUE;
}

double
muster_war_score_chance (const MusterWarScore *self, double success)
{
  MusterResult result = muster_war_score_get_result (self);
  int wins = self->of[MUSTER_SIDE_ENEMY];
  double log_chance = wins * log (success);
  double chance = 0;

  g_return_val_if_fail (success >= 0 && success <= 1, 0);

  if (result != MUSTER_RESULT_NONE)
    return result == MUSTER_RESULT_WIN;

  /* The last win comes after any number of defeats that the allies can afford. The terms are
   * logarithms because a long war's first ones are too small for a double. */
  for (int defeats = 0; defeats < self->of[MUSTER_SIDE_ALLIES]; defeats++)
    {
      chance += exp (log_chance);
      log_chance += log ((1 - success) * (wins + defeats) / (defeats + 1));
    }

  return MIN (chance, 1);
}

double
muster_war_score_chance_after (const MusterWarScore *self,
                               const MusterProspect *prospects,
                               guint n_prospects)
{
  g_autoptr (GHashTable) chances = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GHashTableIter iter;
  gpointer key;
  gpointer chance;
  double sum = 0;

  add_chance (chances, *self, MUSTER_RESULT_DRAW, 0, 1);

  for (const MusterProspect *next = prospects; next < prospects + n_prospects; next++)
    {
      g_autoptr (GHashTable) before = g_steal_pointer (&chances);

      chances = g_hash_table_new_full (NULL, NULL, NULL, g_free);
      for (g_hash_table_iter_init (&iter, before); g_hash_table_iter_next (&iter, &key, &chance);)
        {
          double share = *(double *) chance;

          add_chance (chances, unpack (key), MUSTER_RESULT_WIN, next->worth, share * next->win);
          add_chance (chances, unpack (key), MUSTER_RESULT_LOSS, next->worth, share * next->loss);
          add_chance (chances, unpack (key), MUSTER_RESULT_DRAW, 0,
                      share * (1 - next->win - next->loss));
        }
    }

  for (g_hash_table_iter_init (&iter, chances); g_hash_table_iter_next (&iter, &key, &chance);)
    {
      MusterWarScore score = unpack (key);

      sum += *(double *) chance * muster_war_score_chance (&score, EVEN_CHANCE);
    }

  return MIN (sum, 1);
}
