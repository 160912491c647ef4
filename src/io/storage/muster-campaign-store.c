/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/storage/muster-campaign-store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "io/disk/muster-disk.h"
#include "io/storage/muster-encoder.h"

struct _MusterCampaignStore
{
  char *path;
  char *identity;
  char *backups;
  MusterJournal *journal;
  MusterEncoder *encoder;
  gboolean has_replayed;
  gboolean has_failed;

  /* The file as we last read or wrote it. */
  char *etag;
  char *digest;
  gsize size;
  int format;

  /* When the last backup was made, or 0 before the first. */
  gint64 backed_up;
};

static void
take_str (char **slot, char *value)
{
  g_free (*slot);
  *slot = value;
}

static void
set_path (MusterCampaignStore *self, const char *path)
{
  g_set_str (&self->path, path);
  take_str (&self->identity, muster_disk_identify (path));
  take_str (&self->backups, muster_backups_get_folder (self->identity));
}

static char *
get_journal_path (const char *path)
{
  g_autofree char *backups = muster_backups_find_folder (path);

  return muster_journal_get_path (backups, MUSTER_CAMPAIGN_FORMAT);
}

static void
move_journal (MusterCampaignStore *self, const char *path, gboolean takes_file)
{
  g_autofree char *journal = get_journal_path (path);

  muster_journal_move (self->journal, journal, takes_file);
}

static gboolean
back_up (MusterCampaignStore *self, GBytes *bytes, MusterBackupReason reason, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  self->backed_up = g_get_real_time ();

  if (!muster_backups_add (self->backups, MUSTER_CAMPAIGN_SUFFIX, bytes, reason, now, error))
    return FALSE;

  muster_backups_label (self->backups, self->path);

  return TRUE;
}

/* Its steps are in a shape that nothing reads any more. */
static gboolean
back_up_for_migration (MusterCampaignStore *self, GBytes *bytes, GError **error)
{
  g_autofree char *journal = muster_journal_get_path (self->backups, self->format);

  if (!back_up (self, bytes, MUSTER_BACKUP_MIGRATION, error))
    return FALSE;

  g_unlink (journal);

  return TRUE;
}

/* Keeps the file as it was found. Only a migration, which cannot be undone, depends on that. */
static gboolean
back_up_original (MusterCampaignStore *self, GError **error)
{
  gboolean migrates = self->format < MUSTER_CAMPAIGN_FORMAT;
  g_autoptr (GBytes) bytes = NULL;

  if (self->backed_up != 0 && !migrates)
    return TRUE;

  bytes = muster_disk_read (self->path, MUSTER_CAMPAIGN_MAX_SIZE, NULL);
  if (bytes != NULL && migrates)
    return back_up_for_migration (self, bytes, error);
  if (bytes != NULL)
    back_up (self, bytes, MUSTER_BACKUP_ROUTINE, NULL);

  return TRUE;
}

/* The changes that were never saved cannot go on the file, so they go on a backup of their own. */
static void
rescue_stranded (MusterCampaignStore *self, const char *journal_path)
{
  g_autoptr (MusterJournal) journal = muster_journal_new (journal_path);
  g_autoptr (GPtrArray) backups = muster_backups_list (self->backups);

  for (guint i = 0; i < backups->len; i++)
    {
      const MusterBackup *backup = backups->pdata[i];
      g_autoptr (GBytes) bytes = muster_disk_read (backup->path, MUSTER_CAMPAIGN_MAX_SIZE, NULL);
      g_autofree char *digest = bytes != NULL ? muster_compute_digest (bytes) : NULL;
      g_autoptr (MusterCampaign) campaign = NULL;
      g_autoptr (GBytes) rescued = NULL;

      if (digest != NULL && muster_journal_knows (journal, digest))
        campaign = muster_campaign_new_from_bytes (bytes, NULL, NULL);
      if (campaign == NULL ||
          !muster_journal_catch_up (journal, digest, MUSTER_DOCUMENT (campaign)))
        continue;

      rescued = muster_campaign_to_bytes (campaign);
      if (back_up (self, rescued, MUSTER_BACKUP_UNSAVED, NULL))
        g_unlink (journal_path);

      /* The file as it was found is still to be backed up. */
      self->backed_up = 0;
      return;
    }
}

static gboolean
keep_other_version (MusterCampaignStore *self, char **kept, GError **error)
{
  g_autofree char *etag = muster_disk_get_etag (self->path);
  g_autoptr (GBytes) bytes = muster_disk_read (self->path, MUSTER_CAMPAIGN_MAX_SIZE, error);
  g_autoptr (MusterCampaign) other =
      bytes != NULL ? muster_campaign_new_from_bytes (bytes, NULL, error) : NULL;
  g_autofree char *name = NULL;

  if (other == NULL)
    {
      muster_campaign_store_explain_stale (error);
      return FALSE;
    }

  /* Translators: the name of a file; %s is a campaign's name */
  name = g_strdup_printf (_ ("%s (Other Version)"), other->name);
  *kept = muster_shelf_add (name, bytes, error);
  if (*kept == NULL)
    return FALSE;

  /* If the save goes on to fail, the next try need not keep it again. */
  take_str (&self->etag, g_steal_pointer (&etag));
  take_str (&self->digest, muster_compute_digest (bytes));

  return TRUE;
}

/* The backup of a failed save is no longer one to offer, now that the file has caught up. */
static void
note_caught_up (MusterCampaignStore *self)
{
  g_autoptr (GPtrArray) backups = self->has_failed ? muster_backups_list (self->backups) : NULL;
  MusterBackup *newest = backups != NULL && backups->len > 0 ? backups->pdata[0] : NULL;

  if (newest != NULL && newest->reason == MUSTER_BACKUP_UNSAVED)
    muster_backup_set_reason (newest, MUSTER_BACKUP_ROUTINE);

  self->has_failed = FALSE;
}

static void
note_written (MusterCampaignStore *self, GBytes *bytes, const char *digest)
{
  take_str (&self->etag, muster_disk_get_etag (self->path));
  g_set_str (&self->digest, digest);
  self->size = g_bytes_get_size (bytes);
  self->format = MUSTER_CAMPAIGN_FORMAT;
  note_caught_up (self);

  if (ABS (g_get_real_time () - self->backed_up) >= MUSTER_BACKUP_INTERVAL)
    back_up (self, bytes, MUSTER_BACKUP_ROUTINE, NULL);
}

static gboolean
replace (MusterCampaignStore *self,
         const MusterSnapshot *snapshot,
         GBytes *bytes,
         const char *digest,
         char **other_version,
         GError **error)
{
  if ((muster_campaign_store_is_stale (self) && !keep_other_version (self, other_version, error)) ||
      !back_up_original (self, error))
    return FALSE;

  muster_journal_begin_save (self->journal, snapshot->bookmark, digest);
  if (!muster_disk_write (self->path, bytes, error))
    return FALSE;

  /* A journal must reach back to a backup, in case the file changes elsewhere. */
  if (muster_journal_end_save (self->journal, snapshot->bookmark, digest))
    self->backed_up = 0;

  note_written (self, bytes, digest);

  return TRUE;
}

/* Deletes the old file unless it is the new one by another name, or holds another's changes. */
static gboolean
leave_for (MusterCampaignStore *self, const char *path, GError **error)
{
  g_autofree char *identity = muster_disk_identify (path);
  g_autofree char *etag = muster_disk_get_etag (path);
  g_autofree char *old_etag = muster_disk_get_etag (self->path);

  if (g_str_equal (identity, self->identity) || g_strcmp0 (etag, old_etag) == 0)
    return TRUE;

  if (!muster_campaign_store_is_stale (self) && g_unlink (self->path) != 0 && errno != ENOENT)
    {
      muster_disk_fail (errno, error);
      /* Translators: followed by the cause */
      g_prefix_error_literal (error, _ ("A copy was saved, but the old file cannot be removed: "));
      return FALSE;
    }

  /* A power cut must not bring it back beside the new one. */
  muster_disk_flush_folders (self->path);
  muster_backups_move (self->backups, path);

  return TRUE;
}

MusterSnapshot *
muster_snapshot_new (MusterCampaign *campaign)
{
  MusterSnapshot *self = g_new0 (MusterSnapshot, 1);

  self->name = g_strdup (campaign->name);
  self->record = g_variant_ref (muster_object_get_record (campaign));

  return self;
}

void
muster_snapshot_free (MusterSnapshot *self)
{
  g_free (self->name);
  g_variant_unref (self->record);
  g_clear_pointer (&self->bookmark, muster_bookmark_free);
  g_free (self);
}

MusterCampaignStore *
muster_campaign_store_new (void)
{
  MusterCampaignStore *self = g_new0 (MusterCampaignStore, 1);

  self->journal = muster_journal_new (NULL);
  self->encoder = muster_encoder_new ();

  return self;
}

MusterCampaignStore *
muster_campaign_store_open (const char *path, MusterCampaign **campaign, GError **error)
{
  g_autoptr (JsonObject) json = NULL;

  return muster_campaign_store_open_full (path, campaign, &json, error);
}

MusterCampaignStore *
muster_campaign_store_open_full (const char *path,
                                 MusterCampaign **campaign,
                                 JsonObject **json,
                                 GError **error)
{
  g_autoptr (MusterCampaignStore) self = muster_campaign_store_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *journal = get_journal_path (path);
  MusterReplay restored;

  /* The tag comes first, so that a change during the read is noticed later. */
  self->etag = muster_disk_get_etag (path);
  bytes = muster_disk_read (path, MUSTER_CAMPAIGN_MAX_SIZE, error);
  *json = bytes != NULL ? muster_campaign_parse (bytes, &self->format, error) : NULL;
  *campaign = *json != NULL ? muster_campaign_new_from_json (*json, self->format, error) : NULL;
  if (*campaign == NULL)
    return NULL;

  muster_backups_reclaim (path, bytes);
  set_path (self, path);
  self->digest = muster_compute_digest (bytes);
  self->size = g_bytes_get_size (bytes);

  muster_journal_free (self->journal);
  self->journal = muster_journal_new (journal);
  restored = muster_journal_restore (self->journal, self->digest, MUSTER_DOCUMENT (*campaign));
  self->has_replayed = restored == MUSTER_REPLAY_DONE;
  if (restored == MUSTER_REPLAY_STRANDED)
    rescue_stranded (self, journal);

  return g_steal_pointer (&self);
}

void
muster_campaign_store_free (MusterCampaignStore *self)
{
  g_clear_pointer (&self->journal, muster_journal_free);
  g_clear_pointer (&self->encoder, muster_encoder_free);
  g_free (self->path);
  g_free (self->identity);
  g_free (self->backups);
  g_free (self->etag);
  g_free (self->digest);
  g_free (self);
}

gboolean
muster_campaign_store_has_replayed (MusterCampaignStore *self)
{
  return self->has_replayed;
}

gboolean
muster_campaign_store_record (MusterCampaignStore *self, MusterCampaign *campaign)
{
  return muster_journal_record (self->journal, MUSTER_DOCUMENT (campaign));
}

void
muster_campaign_store_discard (MusterCampaignStore *self)
{
  muster_journal_discard (self->journal);
}

MusterSnapshot *
muster_campaign_store_snapshot (MusterCampaignStore *self, MusterCampaign *campaign)
{
  MusterSnapshot *snapshot = muster_snapshot_new (campaign);

  muster_campaign_store_record (self, campaign);
  snapshot->bookmark = muster_journal_get_bookmark (self->journal);

  return snapshot;
}

gsize
muster_campaign_store_get_size (MusterCampaignStore *self)
{
  return self->size;
}

const char *
muster_campaign_store_get_path (MusterCampaignStore *self)
{
  return self->path;
}

const char *
muster_campaign_store_get_identity (MusterCampaignStore *self)
{
  return self->identity;
}

gboolean
muster_campaign_store_is_stale (MusterCampaignStore *self)
{
  g_autofree char *etag = self->path != NULL ? muster_disk_get_etag (self->path) : NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *digest = NULL;

  if (etag == NULL || g_strcmp0 (etag, self->etag) == 0)
    return FALSE;

  /* A sync tool may have touched it and no more. */
  bytes = muster_disk_read (self->path, MUSTER_CAMPAIGN_MAX_SIZE, NULL);
  digest = bytes != NULL ? muster_compute_digest (bytes) : NULL;
  if (g_strcmp0 (digest, self->digest) != 0)
    return TRUE;

  g_set_str (&self->etag, etag);

  return FALSE;
}

gboolean
muster_campaign_store_save (MusterCampaignStore *self,
                            const MusterSnapshot *snapshot,
                            char **other_version,
                            GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *digest = NULL;

  g_return_val_if_fail (snapshot->bookmark != NULL, FALSE);

  if (self->path == NULL)
    return muster_campaign_store_save_as (self, snapshot, NULL, FALSE, error);

  bytes = muster_encoder_encode (self->encoder, snapshot->record, &digest, error);
  if (bytes == NULL)
    return FALSE;

  if (replace (self, snapshot, bytes, digest, other_version, error))
    return TRUE;

  /* The journal has it too, but the GM may close without saving and think better of it. */
  back_up (self, bytes, MUSTER_BACKUP_UNSAVED, NULL);
  self->has_failed = TRUE;

  return FALSE;
}

gboolean
muster_campaign_store_save_as (MusterCampaignStore *self,
                               const MusterSnapshot *snapshot,
                               const char *path,
                               gboolean is_move,
                               GError **error)
{
  g_autofree char *digest = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *written = NULL;

  g_return_val_if_fail (snapshot->bookmark != NULL, FALSE);

  bytes = muster_encoder_encode (self->encoder, snapshot->record, &digest, error);
  if (bytes == NULL || (self->path != NULL && !back_up_original (self, error)))
    return FALSE;

  if (path == NULL)
    written = muster_shelf_add (snapshot->name, bytes, error);
  else if (muster_shelf_write (path, bytes, error))
    written = g_strdup (path);

  if (written == NULL)
    return FALSE;

  /* A file that is left behind is to stay as it is, so its own journal hears of this save too. */
  muster_journal_begin_save (self->journal, snapshot->bookmark, digest);
  if (!is_move && self->path != NULL)
    muster_journal_end_save (self->journal, snapshot->bookmark, digest);

  move_journal (self, written, is_move);

  if (is_move && self->path != NULL && !leave_for (self, written, error))
    {
      move_journal (self, self->path, TRUE);
      return FALSE;
    }

  set_path (self, written);
  muster_journal_end_save (self->journal, snapshot->bookmark, digest);
  self->backed_up = 0;
  note_written (self, bytes, digest);

  return TRUE;
}

void
muster_campaign_store_back_up (MusterCampaignStore *self,
                               const MusterSnapshot *snapshot,
                               MusterBackupReason reason)
{
  g_autoptr (GBytes) bytes =
      self->path != NULL ? muster_encoder_encode (self->encoder, snapshot->record, NULL, NULL)
                         : NULL;

  if (bytes != NULL)
    back_up (self, bytes, reason, NULL);
}

void
muster_campaign_store_close (MusterCampaignStore *self, const MusterSnapshot *snapshot)
{
  muster_campaign_store_back_up (self, snapshot, MUSTER_BACKUP_ROUTINE);
  muster_journal_flush (self->journal);
}

void
muster_campaign_store_explain_stale (GError **error)
{
  /* Translators: followed by why it cannot be read */
  g_prefix_error_literal (error, _ ("Another program changed the file, and it cannot be read: "));
}
