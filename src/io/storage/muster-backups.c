/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/storage/muster-backups.h"

#include <glib/gstdio.h>

#include "io/storage/muster-disk.h"

/* Hands out places, newest first, to the latest backup of each period. */
typedef struct
{
  int n_places;
  int last_period;
} Generation;

static const char *const reason_names[MUSTER_N_BACKUP_REASONS] = {
  "routine",
  "replaced",
  "migration",
};

/* A name is TIME.REASON.SUFFIX, with one dot in the time. A write cut short leaves a longer one. */
static MusterBackup *
read_backup (const char *path)
{
  g_autofree char *base = g_path_get_basename (path);
  g_auto (GStrv) parts = g_strsplit (base, ".", -1);
  g_autofree char *stamp = NULL;
  g_autoptr (GDateTime) time = NULL;
  GStatBuf status;

  if (g_strv_length (parts) != 4 || g_stat (path, &status) != 0)
    return NULL;

  stamp = g_strjoin (".", parts[0], parts[1], NULL);
  time = g_date_time_new_from_iso8601 (stamp, NULL);

  for (MusterBackupReason reason = 0; time != NULL && reason < MUSTER_N_BACKUP_REASONS; reason++)
    if (g_str_equal (parts[2], reason_names[reason]))
      return g_memdup2 (
          &(MusterBackup) { g_strdup (path), g_date_time_to_local (time), reason, status.st_size },
          sizeof (MusterBackup));

  return NULL;
}

static gboolean
take_place (Generation *generation, int period)
{
  if (generation->n_places == 0 || period == generation->last_period)
    return FALSE;

  generation->n_places--;
  generation->last_period = period;

  return TRUE;
}

static void
drop (GPtrArray *backups, guint index)
{
  g_unlink (((MusterBackup *) backups->pdata[index])->path);
  g_ptr_array_remove_index (backups, index);
}

static void
thin_by_generation (GPtrArray *backups)
{
  Generation daily = { MUSTER_BACKUPS_DAILY };
  Generation weekly = { MUSTER_BACKUPS_WEEKLY };
  guint n_seen[MUSTER_N_BACKUP_REASONS] = { 0 };

  for (guint i = 0; i < backups->len;)
    {
      const MusterBackup *backup = backups->pdata[i];
      int week = g_date_time_get_week_numbering_year (backup->time) * 100 +
                 g_date_time_get_week_of_year (backup->time);
      gboolean is_recent = n_seen[backup->reason]++ < (backup->reason == MUSTER_BACKUP_ROUTINE
                                                           ? MUSTER_BACKUPS_RECENT
                                                           : MUSTER_BACKUPS_PER_EVENT);
      gboolean is_daily =
          take_place (&daily, week * 10 + g_date_time_get_day_of_week (backup->time));
      gboolean is_weekly = take_place (&weekly, week);

      if (is_recent || is_daily || is_weekly)
        i++;
      else
        drop (backups, i);
    }
}

static void
thin_by_size (GPtrArray *backups, goffset max_size)
{
  goffset size = 0;

  for (guint i = 0; i < backups->len; i++)
    size += ((MusterBackup *) backups->pdata[i])->size;

  for (MusterBackupReason reason = 0; reason < MUSTER_N_BACKUP_REASONS; reason++)
    for (guint i = backups->len; i-- > 1 && size > max_size;)
      if (((MusterBackup *) backups->pdata[i])->reason == reason)
        {
          size -= ((MusterBackup *) backups->pdata[i])->size;
          drop (backups, i);
        }
}

void
muster_backup_free (MusterBackup *self)
{
  g_free (self->path);
  g_date_time_unref (self->time);
  g_free (self);
}

char *
muster_backups_get_folder (const char *identity)
{
  g_autofree char *all = muster_disk_get_data_path ("backups");

  return g_build_filename (all, identity, NULL);
}

GPtrArray *
muster_backups_list (const char *folder)
{
  GPtrArray *backups = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_backup_free);
  g_autoptr (GPtrArray) paths = muster_disk_list (folder, "");
  MusterBackup *backup;

  for (guint i = paths->len; i-- > 0;)
    if ((backup = read_backup (paths->pdata[i])) != NULL)
      g_ptr_array_add (backups, backup);

  return backups;
}

gboolean
muster_backups_add (const char *folder,
                    const char *suffix,
                    GBytes *bytes,
                    MusterBackupReason reason,
                    GDateTime *now,
                    GError **error)
{
  g_autoptr (GPtrArray) backups = muster_backups_list (folder);
  const MusterBackup *newest = backups->len > 0 ? backups->pdata[0] : NULL;
  g_autoptr (GDateTime) time = NULL;
  g_autofree char *stamp = NULL;
  g_autofree char *path = NULL;

  if (newest != NULL && (reason == MUSTER_BACKUP_ROUTINE || reason == newest->reason) &&
      muster_disk_holds (newest->path, bytes))
    return TRUE;

  /* After the clock is set back, the new one must still sort first, or it would be thinned out. */
  if (newest != NULL && g_date_time_compare (now, newest->time) <= 0)
    {
      g_autoptr (GDateTime) later = g_date_time_add (newest->time, G_TIME_SPAN_MILLISECOND);

      time = g_date_time_to_utc (later);
    }
  else
    {
      time = g_date_time_to_utc (now);
    }

  stamp = g_date_time_format (time, "%Y%m%dT%H%M%S.%fZ");
  path = g_strconcat (folder, G_DIR_SEPARATOR_S, stamp, ".", reason_names[reason], suffix, NULL);

  /* If this fails then so does the write, with the cause. */
  g_mkdir_with_parents (folder, 0700);
  if (!muster_disk_write (path, bytes, error))
    return FALSE;

  muster_backups_thin (folder, MUSTER_BACKUPS_MAX_SIZE);

  return TRUE;
}

void
muster_backups_thin (const char *folder, goffset max_size)
{
  g_autoptr (GPtrArray) backups = muster_backups_list (folder);

  thin_by_generation (backups);
  thin_by_size (backups, max_size);
}

void
muster_backups_move (const char *identity, const char *new_identity)
{
  g_autofree char *folder = muster_backups_get_folder (identity);
  g_autofree char *new_folder =
      new_identity != NULL ? muster_backups_get_folder (new_identity) : NULL;
  g_autoptr (GPtrArray) paths = muster_disk_list (folder, "");

  if (new_folder != NULL && paths->len > 0)
    g_mkdir_with_parents (new_folder, 0700);

  /* One by one, since the new place may have backups of its own. */
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *base = g_path_get_basename (paths->pdata[i]);
      g_autofree char *moved = g_build_filename (new_folder, base, NULL);

      if (new_folder != NULL)
        g_rename (paths->pdata[i], moved);
      else
        g_unlink (paths->pdata[i]);
    }

  g_rmdir (folder);
}
