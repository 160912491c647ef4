/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/muster-campaign-format.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CAMPAIGN_FILE (muster_campaign_file_get_type ())

/**
 * MusterCampaignFile:
 *
 * A campaign and the file that it is kept in. Every change is saved by itself within a second, on
 * a worker thread. While saving fails, the "error" property says why, and it keeps trying.
 */
G_DECLARE_FINAL_TYPE (MusterCampaignFile, muster_campaign_file, MUSTER, CAMPAIGN_FILE, GObject)

/**
 * muster_campaign_load:
 * @format: (out) (optional): the format version of the file
 *
 * Reads a campaign with no intent to save it. An error names the file and the cause.
 *
 * Returns: (transfer full) (nullable): the campaign
 */
MusterCampaign *muster_campaign_load (GFile *file, int *format, GError **error);

/**
 * muster_campaign_get_folder:
 *
 * Returns: (transfer full) (type filename): where new campaigns are saved
 */
char *muster_campaign_get_folder (void);

/**
 * muster_campaign_file_create:
 *
 * Saves @campaign in Muster's data folder, under a name that no other has.
 *
 * Returns: (transfer full) (nullable): the new file
 */
MusterCampaignFile *muster_campaign_file_create (MusterCampaign *campaign, GError **error);

void muster_campaign_file_open_async (GFile *file,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/**
 * muster_campaign_file_open_finish:
 *
 * Returns: (transfer full) (nullable): the opened file
 */
MusterCampaignFile *muster_campaign_file_open_finish (GAsyncResult *result, GError **error);

MusterCampaign *muster_campaign_file_get_campaign (MusterCampaignFile *self);
GFile *muster_campaign_file_get_location (MusterCampaignFile *self);

/**
 * muster_campaign_file_get_error:
 *
 * Returns: (transfer none) (nullable): why the last save failed
 */
const GError *muster_campaign_file_get_error (MusterCampaignFile *self);

gboolean muster_campaign_file_save_copy (MusterCampaignFile *self, GFile *location, GError **error);

/**
 * muster_campaign_file_flush:
 *
 * Waits until every change is on disk. It is for closing: at any other time, autosave will do.
 *
 * Returns: whether they are
 */
gboolean muster_campaign_file_flush (MusterCampaignFile *self, GError **error);

G_END_DECLS
