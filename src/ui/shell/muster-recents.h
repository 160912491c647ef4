/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/storage/muster-campaign-file.h"

G_BEGIN_DECLS

typedef struct
{
  GFile *location;
  char *name;
  GDateTime *modified;
  gboolean is_deleted;
} MusterRecent;

/**
 * muster_recents_note:
 *
 * Remembers a campaign under its present name.
 */
void muster_recents_note (MusterCampaignFile *file);

/**
 * muster_recents_set_last:
 *
 * Makes a campaign the one to open at the next start.
 */
void muster_recents_set_last (MusterCampaignFile *file);

/**
 * muster_recents_set_battle:
 * @battle: (nullable): the battle that is showing
 *
 * If @battle is under way, the campaign will open on it.
 */
void muster_recents_set_battle (MusterCampaignFile *file, MusterBattle *battle);
MusterBattle *muster_recents_get_battle (MusterCampaignFile *file);

/**
 * muster_recents_list:
 *
 * It waits for the disk, so call it on a worker.
 *
 * Returns: (transfer full) (element-type MusterRecent): every campaign in the data folder, deleted
 * or not, and those lately opened from elsewhere, last changed first
 */
GPtrArray *muster_recents_list (void);

G_END_DECLS
