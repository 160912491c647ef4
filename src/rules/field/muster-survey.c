/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/field/muster-survey-private.h"

/* Scores are in hundredths of the active unit's own worth. */
#define KILL_VALUE 100
#define WOUND_VALUE 70
#define BARRAGE_VALUE 30
#define STEP_VALUE 8
#define HILL_VALUE 3
#define GUN_HILL_VALUE 20
#define MELEE_COST 10
#define MAX_SCORE 4000

/* The percentage of a hex's danger that counts against it. */
#define STRIKE_CAUTION 30
#define ADVANCE_CAUTION 20
#define GUN_CAUTION_FACTOR 4
#define PATIENCE_ROUNDS 4

#define LIKELY_DETOUR 2

/* Hexes are judged a batch at a time, in narrow arrays that the compiler can vectorize. */
#define BATCH_SIZE 16

typedef struct
{
  gint16 diagonal[BATCH_SIZE];
  gint16 row[BATCH_SIZE];
  gint16 range[BATCH_SIZE];
  gint16 melee_mask[BATCH_SIZE];
  gint16 gain[BATCH_SIZE];
  gint16 danger[BATCH_SIZE];
} Batch;

/* An enemy near enough to matter. */
typedef struct
{
  gint16 diagonal;
  gint16 row;
  gint16 melee_gain;
  gint16 ranged_gain;
  gint16 danger;
  gint16 melee_reach;
  gint16 ranged_reach;
} Enemy;

typedef struct
{
  MusterField *field;
  const MusterFieldUnit *unit;
  MusterPurpose purpose;
  gboolean is_gun;
  int ranges[2]; /* off a hill and on one */
  int caution;
  int nearest;
  int n_enemies;
  Enemy enemies[MUSTER_FIELD_MAX_UNITS];
  gint16 march[MUSTER_BOARD_N_CELLS]; /* 1 + the steps from an enemy, or 0 if not measured */
  int best_cell;
  int best_score;
} Survey;

static float
look_up_chance (MusterKeep keep, int needed)
{
  static float chances[MUSTER_KEEP_HIGHER + 1][22];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (guint i = 0; i < G_N_ELEMENTS (chances); i++)
        for (guint face = 0; face < G_N_ELEMENTS (chances[i]); face++)
          chances[i][face] = (float) muster_d20_chance (i, face);

      g_once_init_leave (&filled, TRUE);
    }

  return chances[keep][CLAMP (needed, 0, 21)];
}

/* Roughly the harm that a unit does in a turn. */
static float
get_worth (const MusterField *field, const MusterFieldUnit *unit)
{
  return (float) muster_unit_stats_get_damage (&unit->stats, field->state.flat_damage) *
         (float) MAX (10 + unit->stats.quality + unit->commander, 1);
}

/* A wounded unit still fights, so finishing one off counts for more. That concentrates fire. */
static float
weigh_damage (const MusterFieldUnit *target, int damage)
{
  if (damage >= target->stats.strength)
    return KILL_VALUE;

  return (float) (WOUND_VALUE * damage) / (float) target->stats.strength;
}

static void
describe_enemy (Survey *survey, int index, int movement)
{
  const MusterField *field = survey->field;
  const MusterFieldUnit *it = &field->units[index];
  int distance = muster_hex_distance (it->hex, survey->unit->hex);
  int nearest = distance - MAX (movement, 1);
  gboolean is_held = muster_cell_is_melee_for (muster_cell_at (field, it->hex), it->side);
  Enemy enemy = { muster_hex_diagonal (it->hex), it->hex.row, .melee_reach = 1, .ranged_reach = 1 };
  MusterOrderKind kind;

  survey->nearest = MIN (survey->nearest, distance);

  if (!is_held)
    {
      enemy.melee_reach = it->stats.speed + 1;
      enemy.ranged_reach = it->stats.speed + muster_field_get_range (field, index);
    }

  if (survey->purpose == MUSTER_PURPOSE_STRIKE)
    {
      if (nearest <= 1 && !survey->is_gun)
        enemy.melee_gain = muster_survey_weigh_target (field, index, 1, &kind);
      if (nearest <= survey->ranges[TRUE] && survey->ranges[TRUE] > 1 && !is_held)
        enemy.ranged_gain = muster_survey_weigh_target (field, index, 2, &kind);
    }

  if (nearest <= enemy.ranged_reach || enemy.ranged_gain > 0)
    {
      int damage = muster_unit_stats_get_damage (&it->stats, field->state.flat_damage);

      /* About half of all attacks hit. */
      enemy.danger = (gint16) (weigh_damage (survey->unit, damage) / 2);
      survey->enemies[survey->n_enemies++] = enemy;
    }
}

/* Counts steps outwards from the enemy, as far as the unit. Obstacles within range can be shot
 * across; the rest must be walked round. Returns whether a way of at most @longest exists. */
static gboolean
measure_march (Survey *survey, int longest)
{
  const MusterField *field = survey->field;
  const MusterCell *cells = muster_board (field)->cells;
  int own = muster_cell_index (survey->unit->hex);
  int end = (field->height + 2 * MUSTER_BOARD_MARGIN) * MUSTER_BOARD_STRIDE;
  gint16 *march = survey->march;
  gint16 queue[MUSTER_BOARD_N_CELLS];
  int n_queued = 0;

  memset (march, 0, end * sizeof *march);

  for (const MusterFieldUnit *it = field->units; it < field->units + field->n_units; it++)
    if (it->on_map && it->side != survey->unit->side)
      {
        queue[n_queued] = muster_cell_index (it->hex);
        march[queue[n_queued++]] = 1;
      }

  for (int i = 0; i < n_queued && (march[own] == 0 || march[queue[i]] < march[own]); i++)
    {
      int from = queue[i];
      int steps = march[from] + 1;
      guint ways = 0;
      int least_ground =
          steps > survey->ranges[FALSE] ? MUSTER_GROUND_PASSABLE : MUSTER_GROUND_IMPASSABLE;

      if (march[from] - 1 +
              muster_hex_distance (muster_cell_get_hex (&cells[from]), survey->unit->hex) >
          longest)
        continue;

#pragma GCC unroll 6
      for (int direction = 0; direction < MUSTER_HEX_N_NEIGHBOURS; direction++)
        {
          int to = from + muster_cell_steps[direction];

          ways |= ((march[to] == 0) & (cells[to].ground >= least_ground)) << direction;
        }

      for (; ways != 0; ways &= ways - 1)
        {
          int to = from + muster_cell_steps[g_bit_storage (ways & -ways) - 1];

          march[to] = steps;
          queue[n_queued++] = to;
        }
    }

  return march[own] > 0 && march[own] - 1 <= longest;
}

static inline gint16
larger (gint16 a, gint16 b)
{
  return MAX (a, b);
}

static inline gint16
smaller (gint16 a, gint16 b)
{
  return MIN (a, b);
}

/* Branches would stop the loop from being vectorized, so it chooses with masks. */
static void
face_enemy (Batch *batch, Enemy enemy)
{
  for (int i = 0; i < BATCH_SIZE; i++)
    {
      gint16 across = batch->diagonal[i] - enemy.diagonal;
      gint16 down = batch->row[i] - enemy.row;
      gint16 slant = -across - down;
      gint16 distance =
          larger (larger (larger (across, down), slant), -smaller (smaller (across, down), slant));
      gint16 melee = batch->melee_mask[i];
      gint16 gain = (enemy.melee_gain & melee) | (enemy.ranged_gain & ~melee);
      gint16 reach = (enemy.melee_reach & melee) | (enemy.ranged_reach & ~melee);

      batch->gain[i] = larger (batch->gain[i], gain & -(distance <= batch->range[i]));
      batch->danger[i] =
          smaller (batch->danger[i] + (enemy.danger & -(distance <= reach)), MAX_SCORE);
    }
}

static void
judge_batch (Survey *survey, const gint16 *indices, int n_cells)
{
  const MusterCell *cells = muster_board (survey->field)->cells;
  Batch batch = { 0 };

  for (int i = 0; i < n_cells; i++)
    {
      const MusterCell *cell = &cells[indices[i]];

      batch.diagonal[i] = muster_hex_diagonal (muster_cell_get_hex (cell));
      batch.row[i] = cell->row;
      batch.melee_mask[i] = -muster_cell_is_melee_for (cell, survey->unit->side);
      batch.range[i] = batch.melee_mask[i] ? 1 : survey->ranges[muster_cell_is_hill (cell)];
    }

  for (int i = 0; i < survey->n_enemies; i++)
    face_enemy (&batch, survey->enemies[i]);

  for (int i = 0; i < n_cells; i++)
    {
      const MusterCell *cell = &cells[indices[i]];
      /* Once its patience is gone, not even a hill holds a unit back. */
      gboolean on_hill = muster_cell_is_hill (cell) && survey->caution > 0;
      int score = batch.gain[i] - batch.danger[i] * survey->caution / 100;

      if (survey->purpose == MUSTER_PURPOSE_STRIKE && batch.gain[i] == 0)
        continue;

      if (survey->purpose == MUSTER_PURPOSE_ADVANCE)
        score -= STEP_VALUE * MAX (survey->march[indices[i]] - 1 - survey->ranges[on_hill], 0);
      if (survey->ranges[FALSE] > 1)
        score += on_hill * (survey->is_gun ? GUN_HILL_VALUE : HILL_VALUE) -
                 (batch.melee_mask[i] & MELEE_COST);

      if (score > survey->best_score)
        {
          survey->best_score = score;
          survey->best_cell = indices[i];
        }
    }
}

static void
judge_reach (Survey *survey, const MusterReach *reach)
{
  const MusterCell *cells = muster_board (survey->field)->cells;
  gboolean is_marching = survey->purpose == MUSTER_PURPOSE_ADVANCE;
  gint16 indices[BATCH_SIZE] = { reach->cells[0] };
  int n_cells = 1;

  for (int i = 1; i < reach->n_cells; i++)
    {
      int index = reach->cells[i];

      if (n_cells == BATCH_SIZE)
        {
          judge_batch (survey, indices, n_cells);
          n_cells = 0;
        }

      indices[n_cells] = index;
      n_cells += (cells[index].unit == MUSTER_NO_UNIT) & (!is_marching || survey->march[index] > 0);
    }

  judge_batch (survey, indices, n_cells);
}

/* Caution wears off while nobody is hurt, or two careful armies would only stare at each other. */
static int
choose_caution (const Survey *survey)
{
  const MusterFieldState *state = &survey->field->state;
  int patience = MAX (PATIENCE_ROUNDS - (state->round - state->last_loss_round), 0);
  int caution = survey->purpose == MUSTER_PURPOSE_ADVANCE
                    ? ADVANCE_CAUTION * patience / PATIENCE_ROUNDS
                    : STRIKE_CAUTION;

  return survey->is_gun ? caution * GUN_CAUTION_FACTOR : caution;
}

int
muster_survey_weigh_target (const MusterField *field,
                            int target,
                            int distance,
                            MusterOrderKind *kind)
{
  const MusterFieldUnit *unit = &field->units[field->state.active];
  const MusterFieldUnit *it = &field->units[target];
  MusterAttack attack = muster_board_plan_attack (field, field->state.active, target, distance);
  float gain = weigh_damage (it, attack.damage);

  if ((unit->stats.features & MUSTER_FEATURE_BARRAGE) && attack.damage < it->stats.strength &&
      !muster_field_is_barraged (field, target))
    gain += BARRAGE_VALUE;

  gain *= look_up_chance (attack.keep, attack.needed);
  *kind = MUSTER_ORDER_KIND_ATTACK;

  if (unit->stats.features & MUSTER_FEATURE_FEAR)
    {
      float holds =
          look_up_chance (MUSTER_KEEP_ONLY, MUSTER_MORALE_DC - it->stats.quality - it->commander);
      float fright = (1 - holds) * weigh_damage (it, 1);

      if (fright > gain)
        *kind = MUSTER_ORDER_KIND_FEAR;

      gain = MAX (gain, fright);
    }

  gain *= get_worth (field, it) / MAX (get_worth (field, unit), 1);

  return (int) CLAMP (gain, 1, MAX_SCORE);
}

gboolean
muster_survey_choose_hex (MusterField *field, MusterPurpose purpose, int movement, MusterHex *hex)
{
  const MusterFieldUnit *unit = &field->units[field->state.active];
  gboolean has_target = FALSE;
  Survey survey; /* too large to clear every turn */

  survey.field = field;
  survey.unit = unit;
  survey.purpose = purpose;
  survey.is_gun =
      muster_unit_type_get_arm (unit->stats.type) == MUSTER_ARM_ARTILLERY && unit->stats.range > 1;
  survey.ranges[FALSE] = muster_unit_stats_get_range (&unit->stats, FALSE);
  survey.ranges[TRUE] = muster_unit_stats_get_range (&unit->stats, TRUE);
  survey.caution = choose_caution (&survey);
  survey.nearest = G_MAXINT;
  survey.n_enemies = 0;
  survey.best_score = G_MININT;

  for (int i = 0; i < field->n_units; i++)
    if (field->units[i].on_map && field->units[i].side != unit->side)
      describe_enemy (&survey, i, movement);

  for (int i = 0; i < survey.n_enemies; i++)
    has_target |= survey.enemies[i].melee_gain > 0 || survey.enemies[i].ranged_gain > 0;

  if (purpose == MUSTER_PURPOSE_STRIKE && !has_target)
    return FALSE;
  /* Looking only near the straight line is much quicker, and nearly always enough. */
  if (purpose == MUSTER_PURPOSE_ADVANCE &&
      !measure_march (&survey, survey.nearest + LIKELY_DETOUR) &&
      !measure_march (&survey, G_MAXINT))
    return FALSE;

  judge_reach (&survey, muster_board_get_reach (field, movement));
  if (survey.best_score == G_MININT)
    return FALSE;

  *hex = muster_cell_get_hex (&muster_board (field)->cells[survey.best_cell]);

  return TRUE;
}
