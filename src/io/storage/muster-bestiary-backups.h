/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/storage/muster-backups.h"

G_BEGIN_DECLS

/* Copies of the bestiary's SQLite file. Each @path is that of the bestiary, which may be in use. */

#define MUSTER_BESTIARY_SUFFIX ".sqlite"

/**
 * muster_bestiary_dump:
 *
 * Fails with %MUSTER_ERROR_INVALID if the bestiary is damaged.
 *
 * Returns: (transfer full) (nullable): the bestiary as one self-contained file
 */
GBytes *muster_bestiary_dump (const char *path, GError **error);

/**
 * muster_bestiary_back_up:
 *
 * Makes a backup if the bestiary has changed since the last. Fails with %MUSTER_ERROR_INVALID if it
 * is damaged or missing, or has lost every creature since a backup that is not yet reserved.
 */
gboolean muster_bestiary_back_up (const char *path, GError **error);

/**
 * muster_bestiary_list_backups:
 *
 * Returns: (transfer full) (element-type MusterBackup): the backups, newest first
 */
GPtrArray *muster_bestiary_list_backups (void);

/**
 * muster_bestiary_reserve_backup:
 *
 * Puts the newest good backup where routine ones cannot crowd it out.
 *
 * Returns: (transfer full) (nullable): that backup
 */
MusterBackup *muster_bestiary_reserve_backup (void);

/**
 * muster_bestiary_count_dump:
 * @dump: (type filename): a backup or an export
 *
 * Returns: how many creatures it holds, or -1 if it cannot be used
 */
int muster_bestiary_count_dump (const char *dump, GError **error);

/**
 * muster_bestiary_restore:
 * @dump: (type filename): a backup or an export
 *
 * Adds the creatures of @dump that the bestiary lacks, all or none. One that differs from its
 * namesake is added beside it. A damaged bestiary is first set aside under another name.
 *
 * Returns: how many were added, or -1
 */
int muster_bestiary_restore (const char *path, const char *dump, GError **error);

G_END_DECLS
