/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/storage/muster-campaign-store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "io/storage/muster-disk.h"
#include "io/storage/muster-journal.h"

struct _MusterCampaignStore
{
  char *path;
  char *identity;
  char *backups;
  MusterJournal *journal;

  /* The file as we last read or wrote it. */
  char *etag;
  char *digest;
  int format;

  /* When the last backup was made, or 0 before the first. */
  gint64 backed_up;
};

static char *
compute_digest (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, bytes);
}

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
  g_clear_pointer (&self->journal, muster_journal_free);
  self->journal = muster_journal_new (self->backups);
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
    return back_up (self, bytes, MUSTER_BACKUP_MIGRATION, error);
  if (bytes != NULL)
    back_up (self, bytes, MUSTER_BACKUP_ROUTINE, NULL);

  return TRUE;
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
  take_str (&self->digest, compute_digest (bytes));

  return TRUE;
}

static void
note_written (MusterCampaignStore *self, GBytes *bytes, const char *digest)
{
  take_str (&self->etag, muster_disk_get_etag (self->path));
  g_set_str (&self->digest, digest);
  self->format = MUSTER_CAMPAIGN_FORMAT;
  muster_journal_compact (self->journal);

  if (ABS (g_get_real_time () - self->backed_up) >= MUSTER_BACKUP_INTERVAL)
    back_up (self, bytes, MUSTER_BACKUP_ROUTINE, NULL);
}

static gboolean
replace (MusterCampaignStore *self,
         const MusterSnapshot *snapshot,
         GBytes *bytes,
         char **other_version,
         GError **error)
{
  g_autofree char *digest = compute_digest (bytes);

  if ((muster_campaign_store_is_stale (self) && !keep_other_version (self, other_version, error)) ||
      !back_up_original (self, error))
    return FALSE;

  muster_journal_write (self->journal, digest, snapshot->steps, snapshot->n_done);
  if (!muster_disk_write (self->path, bytes, error))
    return FALSE;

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

  muster_backups_move (self->backups, path);

  return TRUE;
}

MusterSnapshot *
muster_snapshot_new (MusterCampaign *campaign)
{
  MusterSnapshot *self = g_new0 (MusterSnapshot, 1);

  self->name = g_strdup (campaign->name);
  self->record = g_variant_ref (muster_object_get_record (campaign));
  self->steps = muster_document_list_steps (MUSTER_DOCUMENT (campaign), &self->n_done);

  return self;
}

void
muster_snapshot_free (MusterSnapshot *self)
{
  g_free (self->name);
  g_variant_unref (self->record);
  g_ptr_array_unref (self->steps);
  g_free (self);
}

MusterCampaignStore *
muster_campaign_store_new (void)
{
  return g_new0 (MusterCampaignStore, 1);
}

MusterCampaignStore *
muster_campaign_store_open (const char *path, MusterCampaign **campaign, GError **error)
{
  g_autoptr (MusterCampaignStore) self = muster_campaign_store_new ();
  g_autoptr (GBytes) bytes = NULL;

  /* The tag comes first, so that a change during the read is noticed later. */
  self->etag = muster_disk_get_etag (path);
  bytes = muster_disk_read (path, MUSTER_CAMPAIGN_MAX_SIZE, error);
  *campaign = bytes != NULL ? muster_campaign_new_from_bytes (bytes, &self->format, error) : NULL;
  if (*campaign == NULL)
    return NULL;

  muster_backups_reclaim (path, bytes);
  set_path (self, path);
  self->digest = compute_digest (bytes);
  muster_journal_restore (self->journal, self->digest, MUSTER_DOCUMENT (*campaign));

  return g_steal_pointer (&self);
}

void
muster_campaign_store_free (MusterCampaignStore *self)
{
  g_clear_pointer (&self->journal, muster_journal_free);
  g_free (self->path);
  g_free (self->identity);
  g_free (self->backups);
  g_free (self->etag);
  g_free (self->digest);
  g_free (self);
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
  digest = bytes != NULL ? compute_digest (bytes) : NULL;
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

  if (self->path == NULL)
    return muster_campaign_store_save_as (self, snapshot, NULL, FALSE, error);

  bytes = muster_campaign_encode (snapshot->record, error);
  if (bytes == NULL)
    return FALSE;

  if (replace (self, snapshot, bytes, other_version, error))
    return TRUE;

  /* Otherwise a crash would take all that was played since saving began to fail. */
  back_up (self, bytes, MUSTER_BACKUP_UNSAVED, NULL);

  return FALSE;
}

gboolean
muster_campaign_store_save_as (MusterCampaignStore *self,
                               const MusterSnapshot *snapshot,
                               const char *path,
                               gboolean is_move,
                               GError **error)
{
  g_autoptr (GBytes) bytes = muster_campaign_encode (snapshot->record, error);
  g_autofree char *written = NULL;
  g_autofree char *digest = NULL;

  if (bytes == NULL || (self->path != NULL && !back_up_original (self, error)))
    return FALSE;

  if (path == NULL)
    written = muster_shelf_add (snapshot->name, bytes, error);
  else if (muster_shelf_write (path, bytes, error))
    written = g_strdup (path);

  if (written == NULL || (is_move && self->path != NULL && !leave_for (self, written, error)))
    return FALSE;

  set_path (self, written);
  digest = compute_digest (bytes);
  muster_journal_write (self->journal, digest, snapshot->steps, snapshot->n_done);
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
      self->path != NULL ? muster_campaign_encode (snapshot->record, NULL) : NULL;

  if (bytes != NULL)
    back_up (self, bytes, reason, NULL);
}

void
muster_campaign_store_explain_stale (GError **error)
{
  /* Translators: followed by why it cannot be read */
  g_prefix_error_literal (error, _ ("Another program changed the file, and it cannot be read: "));
}
