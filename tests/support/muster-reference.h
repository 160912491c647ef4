/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/squadron/muster-squadron.h"
#include "muster-test.h"

G_BEGIN_DECLS

/* Where the enemy stands in the reference battle's squads, after the five players. */
#define MUSTER_REFERENCE_CONSCRIPTS 5
#define MUSTER_REFERENCE_RAIDERS 6

/**
 * muster_reference_add_battle:
 * @campaign: from muster_test_campaign_new()
 *
 * Plans the reference battle: rating 8, five squads of 160 XP, against conscripts (morale 7, 440
 * XP) and raiders (morale 9, 360 XP, with a beast of weight 2). Each faction gets an army with
 * twice the troops that the battle draws from it.
 *
 * Returns: (transfer none): the battle
 */
MusterSquadron *muster_reference_add_battle (MusterCampaign *campaign);

G_END_DECLS
