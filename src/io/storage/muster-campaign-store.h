/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/storage/muster-journal.h"
#include "io/storage/muster-shelf.h"

G_BEGIN_DECLS

/**
 * MusterSnapshot:
 * @bookmark: (nullable): its place in the journal, if it is from muster_campaign_store_snapshot()
 *
 * A campaign at one moment. It is quick to take and safe to hand to a thread.
 */
typedef struct
{
  char *name;
  GVariant *record;
  MusterBookmark *bookmark;
} MusterSnapshot;

MusterSnapshot *muster_snapshot_new (MusterCampaign *campaign);
void muster_snapshot_free (MusterSnapshot *self);

/**
 * MusterCampaignStore:
 *
 * All that an open campaign has on disk: its file, its backups and its undo journal. It is for one
 * thread at a time, except that the campaign's own may always record and take a snapshot.
 */
typedef struct _MusterCampaignStore MusterCampaignStore;

/**
 * muster_campaign_store_new:
 *
 * Returns: (transfer full): a store that first saves to a new file in the data folder
 */
MusterCampaignStore *muster_campaign_store_new (void);

/**
 * muster_campaign_store_open:
 * @campaign: (out) (transfer full): the campaign, with its history and any changes never saved
 *
 * Leaves the file as it is, and finds the backups and the history of one that another program
 * moved. Unsaved changes to a file that has since changed elsewhere become a backup.
 *
 * Returns: (transfer full) (nullable): its store
 */
MusterCampaignStore *
muster_campaign_store_open (const char *path, MusterCampaign **campaign, GError **error);

/**
 * muster_campaign_store_open_full:
 * @json: (out) (transfer full) (nullable): what the file was parsed into
 *
 * The same, for a caller in a hurry: freeing @json takes a third of the time, and can wait.
 */
MusterCampaignStore *muster_campaign_store_open_full (const char *path,
                                                      MusterCampaign **campaign,
                                                      JsonObject **json,
                                                      GError **error);
void muster_campaign_store_free (MusterCampaignStore *self);

/**
 * muster_campaign_store_has_replayed:
 *
 * Returns: whether opening gave the campaign changes that its file lacked
 */
gboolean muster_campaign_store_has_replayed (MusterCampaignStore *self);

/**
 * muster_campaign_store_record:
 *
 * Writes a change to @campaign ahead of its file. It does not wait for a slow disk.
 *
 * Returns: whether the change would now outlive the process
 */
gboolean muster_campaign_store_record (MusterCampaignStore *self, MusterCampaign *campaign);

/**
 * muster_campaign_store_discard:
 *
 * Keeps the changes that were never saved from coming back at the next opening.
 */
void muster_campaign_store_discard (MusterCampaignStore *self);

/**
 * muster_campaign_store_snapshot:
 *
 * Returns: (transfer full): @campaign as it is now, for this store to save
 */
MusterSnapshot *muster_campaign_store_snapshot (MusterCampaignStore *self,
                                                MusterCampaign *campaign);

/**
 * muster_campaign_store_get_size:
 *
 * Returns: the size of the file as last read or written
 */
gsize muster_campaign_store_get_size (MusterCampaignStore *self);

/**
 * muster_campaign_store_get_path:
 *
 * Returns: (transfer none) (nullable) (type filename): the file, once there is one
 */
const char *muster_campaign_store_get_path (MusterCampaignStore *self);
const char *muster_campaign_store_get_identity (MusterCampaignStore *self);

/**
 * muster_campaign_store_is_stale:
 *
 * Returns: whether another program has put something else in the file
 */
gboolean muster_campaign_store_is_stale (MusterCampaignStore *self);

/**
 * muster_campaign_store_save:
 * @other_version: (out) (transfer full) (type filename): where another program's version was kept
 *
 * A stale file is first kept as a campaign of its own. One that cannot be read is left untouched,
 * and the save fails. What cannot be saved is backed up.
 */
gboolean muster_campaign_store_save (MusterCampaignStore *self,
                                     const MusterSnapshot *snapshot,
                                     char **other_version,
                                     GError **error);

/**
 * muster_campaign_store_save_as:
 * @path: (nullable): the file to carry on in, or %NULL for a new one in the data folder
 * @is_move: whether the old file goes, and its backups come along
 */
gboolean muster_campaign_store_save_as (MusterCampaignStore *self,
                                        const MusterSnapshot *snapshot,
                                        const char *path,
                                        gboolean is_move,
                                        GError **error);

/**
 * muster_campaign_store_back_up:
 *
 * Backs up @snapshot, whether or not it could be saved.
 */
void muster_campaign_store_back_up (MusterCampaignStore *self,
                                    const MusterSnapshot *snapshot,
                                    MusterBackupReason reason);

/**
 * muster_campaign_store_close:
 *
 * Backs up @snapshot, and leaves nothing for muster_campaign_store_free() to wait for.
 */
void muster_campaign_store_close (MusterCampaignStore *self, const MusterSnapshot *snapshot);

/**
 * muster_campaign_store_explain_stale:
 *
 * Starts @error, from reading a stale file, with what has happened.
 */
void muster_campaign_store_explain_stale (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSnapshot, muster_snapshot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCampaignStore, muster_campaign_store_free)

G_END_DECLS
