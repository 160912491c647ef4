/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/campaign/muster-campaign.h"

G_BEGIN_DECLS

#define MUSTER_BENCH_LARGE 10

/**
 * muster_bench_campaign_new:
 * @scale: 1 for the usual campaign, or %MUSTER_BENCH_LARGE
 *
 * Plays a campaign of @scale times 20 armies, 300 units, 30 battles, 20 places and 5,000 log lines,
 * with days and the example's map. All its battles are finished but these: "Fight", "Countdown" and
 * "Field" are under way, and "Reference" and "Planned Field" are planned. Field battles have twelve
 * units a side, countdowns have 20 armies, and the others are copies of the reference battle.
 *
 * Returns: (transfer full): the campaign, with a full undo history
 */
MusterCampaign *muster_bench_campaign_new (guint scale);

/**
 * muster_bench_find_battle:
 *
 * Returns: (transfer none): the #MusterBattle called @name, which must exist
 */
gpointer muster_bench_find_battle (MusterCampaign *campaign, const char *name);

/**
 * muster_bench_strike:
 * @battle: a squadron battle under way
 * @target: which of the conscripts' spears is struck, counting round and round
 */
void muster_bench_strike (gpointer battle, guint target, const char *damage);

/**
 * muster_bench_shoot:
 * @battle: a squadron battle under way
 *
 * Has eight enemies Strike twice each, at the eight of another squad.
 */
void muster_bench_shoot (gpointer battle);

/**
 * muster_bench_save:
 *
 * Saves @campaign and its history as the window would, to a new file in the data folder.
 *
 * Returns: (transfer full) (type filename): the file
 */
char *muster_bench_save (MusterCampaign *campaign);

G_END_DECLS
