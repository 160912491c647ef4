/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/countdown/muster-countdown.h"
#include "model/field/muster-field-battle.h"
#include "muster-reference.h"

G_BEGIN_DECLS

/* Every secret text holds this word. */
#define MUSTER_SECRET "Hush"

/* Every secret figure that can be this large is exactly this, or some way below it by losses. */
#define MUSTER_SECRET_FIGURE 173

/**
 * MusterSecrets:
 *
 * The battles under way that muster_secrets_plant() adds.
 */
typedef struct
{
  MusterSquadron *squadron;
  MusterCountdown *countdown;
  MusterFieldBattle *field;
} MusterSecrets;

/**
 * muster_secrets_plant:
 * @campaign: from muster_test_campaign_new()
 *
 * Plays part of a battle of each kind, with a marker in all that players must not see: every note,
 * planned battles, queued tasks, hidden members, factions and units, the enemy's reserve, morale
 * and the enemy's figures.
 */
MusterSecrets muster_secrets_plant (MusterCampaign *campaign);

/**
 * muster_secrets_find:
 *
 * Returns: (transfer full) (nullable): the first line of @text that has a marker or tells of morale
 */
char *muster_secrets_find (const char *text);

G_END_DECLS
