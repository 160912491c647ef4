/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/countdown/muster-counters.h"

#include <glib/gi18n.h>

static const struct
{
  int changes[MUSTER_N_SIDES];
  gboolean is_mission;
  gboolean is_objective;
} ticks[] = {
  [MUSTER_TICK_MISSION_WON] = { { 0, -1 }, .is_mission = TRUE },
  [MUSTER_TICK_MISSION_LOST] = { { -1, 0 }, .is_mission = TRUE },
  [MUSTER_TICK_MISSION_DRAWN] = { { 0, 0 }, .is_mission = TRUE },
  [MUSTER_TICK_ENEMY_MISSION] = { { -1, 0 }, .is_mission = TRUE },
  [MUSTER_TICK_OBJECTIVE_WON] = { { 0, -1 }, .is_objective = TRUE },
  [MUSTER_TICK_OBJECTIVE_LOST] = { { -1, 0 }, .is_objective = TRUE },
  [MUSTER_TICK_OBJECTIVE_DRAWN] = { { 0, 0 }, .is_objective = TRUE },
  [MUSTER_TICK_ENEMY_ELITE] = { { -1, 0 } },
  [MUSTER_TICK_ALLIED_UNIT_LOST] = { { -1, 0 } },
  [MUSTER_TICK_ENEMY_UNIT_LOST] = { { 0, -1 } },
};

static const struct
{
  const char *title;
  const char *description;
} objectives[MUSTER_N_STOCK_OBJECTIVES] = {
  { N_ ("Strike at their commander"), N_ ("Cut through the bodyguard and silence the orders.") },
  { N_ ("Shield our commander"), N_ ("Killers are closing on the banner. Get there first.") },
  { N_ ("Raid their supplies"), N_ ("Burn the wagons, or drive them off.") },
  { N_ ("Guard our supplies"), N_ ("Raiders have slipped behind the line and found the wagons.") },
  { N_ ("Silence their specialists"), N_ ("Reach the casters, bowmen or engines that hurt most.") },
  { N_ ("Protect our specialists"), N_ ("Keep the enemy off our casters, bowmen or engines.") },
  { N_ ("Hold a key position"), N_ ("A bridge, a gate or a ridge must not change hands.") },
  { N_ ("Escort the medics"), N_ ("Clear a way to the wounded, and keep it open.") },
};

static int
propose_counter (gint64 heads, gint64 most_heads)
{
  gint64 rounded;

  if (heads >= most_heads)
    return MUSTER_DEFAULT_COUNTER;

  rounded = (2 * MUSTER_DEFAULT_COUNTER * heads + most_heads) / (2 * most_heads);

  return (int) MAX (rounded, 1);
}

MusterCounters
muster_counters_propose (gint64 allied_heads, gint64 enemy_heads)
{
  return (MusterCounters) { { propose_counter (allied_heads, enemy_heads),
                              propose_counter (enemy_heads, allied_heads) } };
}

MusterCounters
muster_counters_change (MusterCounters counters, const int changes[MUSTER_N_SIDES])
{
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    counters.of[side] = CLAMP (counters.of[side] + changes[side], 0, MUSTER_MAX_COUNTER);

  return counters;
}

MusterCounters
muster_counters_tick (MusterCounters counters, MusterTick tick)
{
  MusterCounters after = muster_counters_change (counters, ticks[tick].changes);

  /* A battle cannot be decided before it begins (C3). */
  if (ticks[tick].is_mission && muster_counters_get_result (after) != MUSTER_RESULT_NONE)
    return counters;

  return after;
}

MusterCounters
muster_counters_untick (MusterCounters counters, MusterTick tick)
{
  const int *changes = ticks[tick].changes;

  return muster_counters_change (
      counters, (int[]) { -changes[MUSTER_SIDE_ALLIES], -changes[MUSTER_SIDE_ENEMY] });
}

gboolean
muster_counters_call_for_event (MusterCounters counters, MusterTick tick)
{
  return ticks[tick].is_objective && muster_counters_get_result (counters) == MUSTER_RESULT_NONE;
}

MusterResult
muster_counters_get_result (MusterCounters counters)
{
  return muster_result_from_remaining (counters.of[MUSTER_SIDE_ALLIES],
                                       counters.of[MUSTER_SIDE_ENEMY]);
}

int
muster_rules_count_countdown_losses (MusterRules *self, int heads, int first, int last)
{
  g_return_val_if_fail (MUSTER_IS_RULES (self), 0);

  gint64 percent = muster_rules_get_house_rules (self)->countdown_losses * (first - last);

  return (int) (heads * CLAMP (percent, 0, 100) / 100);
}

MusterDuties
muster_rota_get_duties (MusterRota rota, guint n_players, guint n_rolls)
{
  if (rota == MUSTER_ROTA_GM || n_players == 0)
    return (MusterDuties) { MUSTER_DUTY_GM, { MUSTER_DUTY_GM, MUSTER_DUTY_GM } };
  if (rota == MUSTER_ROTA_TURNS)
    return (MusterDuties) { n_rolls % n_players, { MUSTER_DUTY_GM, MUSTER_DUTY_GM } };

  return (MusterDuties) { 0, { 1 % n_players, 2 % n_players } };
}

const char *
muster_stock_objective_get_title (guint index)
{
  g_return_val_if_fail (index < MUSTER_N_STOCK_OBJECTIVES, NULL);

  return _ (objectives[index].title);
}

const char *
muster_stock_objective_get_description (guint index)
{
  g_return_val_if_fail (index < MUSTER_N_STOCK_OBJECTIVES, NULL);

  return _ (objectives[index].description);
}
