/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/storage/muster-shelf.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "io/disk/muster-disk.h"

#define CAMPAIGNS "campaigns"
#define DELETED "deleted"

static GPtrArray *
list (const char *folder_name)
{
  g_autofree char *folder = muster_disk_get_data_path (folder_name);

  return muster_disk_list (folder, MUSTER_CAMPAIGN_SUFFIX);
}

static char *
add (const char *folder_name, const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *folder = muster_disk_get_data_path (folder_name);

  return muster_disk_write_new (folder, name, MUSTER_CAMPAIGN_SUFFIX, bytes, error);
}

/* Copies before it deletes, so that the campaign is always somewhere, whatever disks these are. */
static char *
move (const char *path, const char *wanted, const char *folder_name, GError **error)
{
  g_autoptr (GBytes) bytes = muster_disk_read (path, MUSTER_CAMPAIGN_MAX_SIZE, error);
  g_autofree char *backups = muster_backups_find_folder (path);
  g_autofree char *name = muster_disk_get_stem (path);
  gboolean is_link = g_file_test (path, G_FILE_TEST_IS_SYMLINK);
  g_autofree char *moved = NULL;

  if (bytes == NULL)
    return NULL;

  if (wanted != NULL && !g_file_test (wanted, G_FILE_TEST_EXISTS) &&
      muster_disk_write (wanted, bytes, NULL))
    moved = g_strdup (wanted);
  else if ((moved = add (folder_name, name, bytes, error)) == NULL)
    return NULL;

  if (g_unlink (path) != 0)
    {
      muster_disk_fail (errno, error);
      g_unlink (moved);
      return NULL;
    }

  /* The file that a link led to is still there, and keeps its own. */
  if (!is_link)
    muster_backups_move (backups, moved);

  return g_steal_pointer (&moved);
}

static gboolean
erase_if_expired (const char *path, GDateTime *now)
{
  g_autofree char *backups = muster_backups_find_folder (path);
  GStatBuf status;

  if (g_stat (path, &status) != 0 ||
      (g_date_time_to_unix (now) - status.st_mtime) * G_TIME_SPAN_SECOND <=
          MUSTER_DELETED_DAYS * G_TIME_SPAN_DAY ||
      g_unlink (path) != 0)
    return FALSE;

  muster_backups_move (backups, NULL);

  return TRUE;
}

MusterCampaign *
muster_shelf_read (const char *path, int *format, GError **error)
{
  g_autoptr (GBytes) bytes = muster_disk_read (path, MUSTER_CAMPAIGN_MAX_SIZE, error);

  return bytes != NULL ? muster_campaign_new_from_bytes (bytes, format, error) : NULL;
}

GPtrArray *
muster_shelf_list (void)
{
  return list (CAMPAIGNS);
}

char *
muster_shelf_add (const char *name, GBytes *bytes, GError **error)
{
  return add (CAMPAIGNS, name, bytes, error);
}

gboolean
muster_shelf_write (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) old = muster_disk_read (path, MUSTER_CAMPAIGN_MAX_SIZE, NULL);
  g_autofree char *backups = muster_backups_find_folder (path);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  /* A full disk here must not stop a copy from being saved elsewhere. */
  if (old != NULL && g_bytes_get_size (old) > 0 && !g_bytes_equal (old, bytes))
    muster_backups_add (backups, MUSTER_CAMPAIGN_SUFFIX, old, MUSTER_BACKUP_REPLACED, now, NULL);

  return muster_disk_write (path, bytes, error);
}

char *
muster_shelf_delete (const char *path, GError **error)
{
  return move (path, NULL, DELETED, error);
}

char *
muster_shelf_undelete (const char *deleted, const char *original, GError **error)
{
  return move (deleted, original, CAMPAIGNS, error);
}

GPtrArray *
muster_shelf_list_deleted (GDateTime *now)
{
  GPtrArray *paths = list (DELETED);

  for (guint i = paths->len; i-- > 0;)
    if (erase_if_expired (paths->pdata[i], now))
      g_ptr_array_remove_index (paths, i);

  return paths;
}

GPtrArray *
muster_shelf_list_backups (const char *path)
{
  g_autofree char *folder = muster_backups_find_folder (path);

  return muster_backups_list (folder);
}

MusterBackup *
muster_shelf_find_good_backup (const char *path)
{
  g_autoptr (GPtrArray) backups = muster_shelf_list_backups (path);

  for (guint i = 0; i < backups->len; i++)
    {
      const MusterBackup *backup = backups->pdata[i];
      g_autoptr (MusterCampaign) campaign = muster_shelf_read (backup->path, NULL, NULL);

      if (campaign != NULL)
        return g_ptr_array_steal_index (backups, i);
    }

  return NULL;
}

MusterBackup *
muster_shelf_find_unsaved_backup (const char *path)
{
  g_autoptr (GPtrArray) backups = muster_shelf_list_backups (path);
  const MusterBackup *newest = backups->len > 0 ? backups->pdata[0] : NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (newest == NULL || newest->reason != MUSTER_BACKUP_UNSAVED)
    return NULL;

  bytes = muster_disk_read (newest->path, MUSTER_CAMPAIGN_MAX_SIZE, NULL);

  return bytes != NULL && !muster_disk_holds (path, bytes) ? g_ptr_array_steal_index (backups, 0)
                                                           : NULL;
}

MusterCampaign *
muster_shelf_copy_backup (const char *backup, GError **error)
{
  MusterCampaign *campaign = muster_shelf_read (backup, NULL, error);

  if (campaign == NULL)
    return NULL;

  {
    MUSTER_TRANSACTION (campaign, "%s", "");
    /* Translators: the name of what came from a backup; %s is the original's */
    g_autofree char *name = g_strdup_printf (_ ("%s (Restored)"), campaign->name);

    g_object_set (campaign, "name", name, NULL);
  }

  muster_document_forget_history (MUSTER_DOCUMENT (campaign));

  return campaign;
}
