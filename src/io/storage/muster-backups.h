/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* What is kept of one campaign, or of the bestiary. Days and weeks count only if they have a
 * backup, so that a long break from play thins nothing out. */
#define MUSTER_BACKUPS_RECENT 10
#define MUSTER_BACKUPS_DAILY 7
#define MUSTER_BACKUPS_WEEKLY 12
#define MUSTER_BACKUPS_PER_EVENT 5
#define MUSTER_BACKUPS_MAX_SIZE (250 * 1000 * 1000)

/* Of all backups and undo journals together. */
#define MUSTER_BACKUPS_TOTAL_SIZE (1000 * 1000 * 1000)

#define MUSTER_BACKUP_INTERVAL (10 * G_TIME_SPAN_MINUTE)

/**
 * MusterBackupReason:
 * @MUSTER_BACKUP_ROUTINE: opening, closing or the passing of time
 * @MUSTER_BACKUP_REPLACED: another program's version, or another campaign, took its place
 * @MUSTER_BACKUP_MIGRATION: it was about to be saved in a newer format
 * @MUSTER_BACKUP_UNSAVED: it could not be saved to its own file
 */
typedef enum
{
  MUSTER_BACKUP_ROUTINE,
  MUSTER_BACKUP_REPLACED,
  MUSTER_BACKUP_MIGRATION,
  MUSTER_BACKUP_UNSAVED,
  MUSTER_N_BACKUP_REASONS,
} MusterBackupReason;

/**
 * MusterBackup:
 * @time: in the local zone
 *
 * A whole copy of a file, named for its time and reason.
 */
typedef struct
{
  char *path;
  GDateTime *time;
  MusterBackupReason reason;
  goffset size;
} MusterBackup;

void muster_backup_free (MusterBackup *self);

/**
 * muster_backup_set_reason:
 *
 * Renames its file, if it can.
 */
void muster_backup_set_reason (MusterBackup *self, MusterBackupReason reason);

/**
 * muster_backups_get_folder:
 * @identity: from muster_disk_identify(), or any other name for what is backed up
 *
 * Returns: (transfer full) (type filename): where its backups and its undo journal are
 */
char *muster_backups_get_folder (const char *identity);

/**
 * muster_backups_find_folder:
 *
 * Returns: (transfer full) (type filename): the same, for the campaign at @path
 */
char *muster_backups_find_folder (const char *path);

/**
 * muster_backups_list:
 *
 * Returns: (transfer full) (element-type MusterBackup): the backups in @folder, newest first
 */
GPtrArray *muster_backups_list (const char *folder);

/**
 * muster_backups_add:
 * @suffix: that of the file being backed up
 *
 * Keeps @bytes, unless they would repeat the newest backup, and thins out the older ones.
 */
gboolean muster_backups_add (const char *folder,
                             const char *suffix,
                             GBytes *bytes,
                             MusterBackupReason reason,
                             GDateTime *now,
                             GError **error);

/**
 * muster_backups_thin:
 * @max_size: in bytes; the newest stays whatever its size
 *
 * Deletes those that belong to no generation, and then those that do not fit, routine ones first.
 */
void muster_backups_thin (const char *folder, goffset max_size);

/**
 * muster_backups_thin_all:
 * @max_size: in bytes; each folder's newest backup stays whatever its size
 *
 * Deletes the backups that do not fit from all the folders, oldest first. Journals stay.
 */
void muster_backups_thin_all (goffset max_size);

/**
 * muster_backups_label:
 * @path: the campaign's file
 *
 * Notes in @folder whose it is, for muster_backups_reclaim().
 */
void muster_backups_label (const char *folder, const char *path);

/**
 * muster_backups_move:
 * @new_path: (nullable): the file's new place, or %NULL if it is gone for good
 *
 * Has the backups and the journal in @folder follow their file.
 */
void muster_backups_move (const char *folder, const char *new_path);

/**
 * muster_backups_reclaim:
 * @bytes: what is in the file at @path
 *
 * Has them follow a file that another program moved: one that has no folder yet, and is the very
 * same as a backup of a file that is gone. A copy leaves the original its backups.
 */
void muster_backups_reclaim (const char *path, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterBackup, muster_backup_free)

G_END_DECLS
