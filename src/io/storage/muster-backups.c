/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/storage/muster-backups.h"

#include <glib/gstdio.h>

#include "io/disk/muster-disk.h"

/* A link to the campaign's file, in its folder of backups. */
#define LABEL "campaign"

/* Hands out places, newest first, to the latest backup of each period. */
typedef struct
{
  int n_places;
  int last_period;
} Generation;

/* A file that may go when room is short. */
typedef struct
{
  char *path;
  gint64 time;
  goffset size;
} Spare;

static const char *const reason_names[MUSTER_N_BACKUP_REASONS] = {
  "routine",
  "replaced",
  "migration",
  "unsaved",
};

static char *
build_path (const char *folder, GDateTime *time, MusterBackupReason reason, const char *suffix)
{
  g_autoptr (GDateTime) utc = g_date_time_to_utc (time);
  g_autofree char *stamp = g_date_time_format (utc, "%Y%m%dT%H%M%S.%fZ");

  return g_strconcat (folder, G_DIR_SEPARATOR_S, stamp, ".", reason_names[reason], suffix, NULL);
}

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

static GPtrArray *
list_folders (void)
{
  g_autofree char *all = muster_disk_get_data_path ("backups");

  return muster_disk_list (all, "");
}

static void
spare_clear (Spare *spare)
{
  g_free (spare->path);
}

static int
compare_spares (gconstpointer first, gconstpointer second)
{
  const Spare *a = first;
  const Spare *b = second;

  return (a->time > b->time) - (a->time < b->time);
}

/* Returns the size of @folder. What a crash left of a write is spare too. */
static goffset
collect_spares (const char *folder, GArray *spares)
{
  g_autoptr (GPtrArray) paths = muster_disk_list (folder, "");
  gboolean is_newest = TRUE;
  goffset size = 0;

  for (guint i = paths->len; i-- > 0;)
    {
      g_autoptr (MusterBackup) backup = NULL;
      GStatBuf status;

      if (g_lstat (paths->pdata[i], &status) != 0 || !S_ISREG (status.st_mode))
        continue;

      size += status.st_size;
      backup = read_backup (paths->pdata[i]);

      if (backup != NULL && is_newest)
        is_newest = FALSE;
      else if (!g_str_has_suffix (paths->pdata[i], ".journal"))
        g_array_append_vals (
            spares,
            &(Spare) { g_strdup (paths->pdata[i]),
                       backup != NULL ? g_date_time_to_unix (backup->time) : status.st_mtime,
                       status.st_size },
            1);
    }

  return size;
}

static gboolean
has_backup_of (const char *folder, GBytes *bytes)
{
  g_autoptr (GPtrArray) backups = muster_backups_list (folder);

  for (guint i = 0; i < backups->len; i++)
    {
      const MusterBackup *backup = backups->pdata[i];

      if ((gsize) backup->size == g_bytes_get_size (bytes) &&
          muster_disk_holds (backup->path, bytes))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_orphaned (const char *folder)
{
  g_autofree char *label = g_build_filename (folder, LABEL, NULL);

  return g_file_test (label, G_FILE_TEST_IS_SYMLINK) && !g_file_test (label, G_FILE_TEST_EXISTS);
}

void
muster_backup_free (MusterBackup *self)
{
  g_free (self->path);
  g_date_time_unref (self->time);
  g_free (self);
}

void
muster_backup_set_reason (MusterBackup *self, MusterBackupReason reason)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *path = build_path (folder, self->time, reason, strrchr (self->path, '.'));

  if (g_rename (self->path, path) == 0)
    {
      g_set_str (&self->path, path);
      self->reason = reason;
    }
}

char *
muster_backups_get_folder (const char *identity)
{
  g_autofree char *all = muster_disk_get_data_path ("backups");

  return g_build_filename (all, identity, NULL);
}

char *
muster_backups_find_folder (const char *path)
{
  g_autofree char *identity = muster_disk_identify (path);

  return muster_backups_get_folder (identity);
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
  g_autofree char *path = NULL;

  if (newest != NULL && (reason == MUSTER_BACKUP_ROUTINE || reason == newest->reason) &&
      muster_disk_holds (newest->path, bytes))
    return TRUE;

  /* After the clock is set back, the new one must still sort first, or it would be thinned out. */
  if (newest != NULL && g_date_time_compare (now, newest->time) <= 0)
    time = g_date_time_add (newest->time, G_TIME_SPAN_MILLISECOND);
  else
    time = g_date_time_ref (now);

  path = build_path (folder, time, reason, suffix);

  if (!muster_disk_make_folder (folder, error) || !muster_disk_write (path, bytes, error))
    return FALSE;

  muster_backups_thin (folder, MUSTER_BACKUPS_MAX_SIZE);
  muster_backups_thin_all (MUSTER_BACKUPS_TOTAL_SIZE);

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
muster_backups_thin_all (goffset max_size)
{
  g_autoptr (GPtrArray) folders = list_folders ();
  g_autoptr (GArray) spares = g_array_new (FALSE, FALSE, sizeof (Spare));
  goffset size = 0;

  g_array_set_clear_func (spares, (GDestroyNotify) spare_clear);

  for (guint i = 0; i < folders->len; i++)
    size += collect_spares (folders->pdata[i], spares);

  g_array_sort (spares, compare_spares);

  for (guint i = 0; i < spares->len && size > max_size; i++)
    if (g_unlink (g_array_index (spares, Spare, i).path) == 0)
      size -= g_array_index (spares, Spare, i).size;
}

void
muster_backups_label (const char *folder, const char *path)
{
  g_autoptr (GFile) label = g_file_new_build_filename (folder, LABEL, NULL);

  g_file_delete (label, NULL, NULL);
  g_file_make_symbolic_link (label, path, NULL, NULL);
}

void
muster_backups_move (const char *folder, const char *new_path)
{
  g_autofree char *new_folder = new_path != NULL ? muster_backups_find_folder (new_path) : NULL;
  g_autoptr (GPtrArray) paths = muster_disk_list (folder, "");

  if (new_folder != NULL && paths->len > 0)
    muster_disk_make_folder (new_folder, NULL);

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

  if (new_folder != NULL)
    muster_backups_label (new_folder, new_path);
}

void
muster_backups_reclaim (const char *path, GBytes *bytes)
{
  g_autofree char *own = muster_backups_find_folder (path);
  g_autoptr (GPtrArray) folders = NULL;

  if (g_file_test (own, G_FILE_TEST_EXISTS))
    return;

  folders = list_folders ();

  /* Content comes first: looking for another campaign's file could wait on a dead drive. */
  for (guint i = 0; i < folders->len; i++)
    if (has_backup_of (folders->pdata[i], bytes) && is_orphaned (folders->pdata[i]))
      {
        muster_backups_move (folders->pdata[i], path);
        return;
      }
}
