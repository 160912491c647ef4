/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/muster-campaign.h"

G_BEGIN_DECLS

/**
 * muster_test_campaign_new:
 *
 * Returns: (transfer full): a Pathfinder campaign with five players and a faction on each side
 */
MusterCampaign *muster_test_campaign_new (void);

/**
 * muster_test_statblock_new:
 *
 * Returns: (transfer full): a Pathfinder statblock outside any campaign
 */
MusterStatblock *muster_test_statblock_new (const char *name, double level, int hp);

/**
 * muster_test_pick:
 *
 * Returns: (transfer none) (nullable): any one of the campaign's objects of @type
 */
gpointer muster_test_pick (GRand *rand, MusterCampaign *campaign, GType type);

/**
 * muster_test_save:
 *
 * Returns: (transfer full): the text of the campaign's file
 */
char *muster_test_save (MusterCampaign *campaign);

/**
 * muster_test_reload:
 *
 * Asserts that saving and loading change nothing.
 *
 * Returns: (transfer full): the campaign as a restart would find it
 */
MusterCampaign *muster_test_reload (MusterCampaign *campaign);

/**
 * muster_test_assert_reversible:
 * @start: the campaign's file before its first step
 *
 * Asserts that the campaign reloads, that undoing every step gives @start, and that redoing them
 * all gives the campaign back. Pointers to objects that those steps made are stale afterwards.
 */
void muster_test_assert_reversible (MusterCampaign *campaign, const char *start);

G_END_DECLS
