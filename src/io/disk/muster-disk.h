/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Whole files in and out. Like all of this folder, these wait for the disk: call them on a worker.
 */

/**
 * muster_disk_get_data_path:
 *
 * Returns: (transfer full) (type filename): the place of @name in Muster's data folder
 */
char *muster_disk_get_data_path (const char *name);

/**
 * muster_disk_read:
 * @max_size: a larger file is refused unread
 *
 * Returns: (transfer full) (nullable): the content of a regular file
 */
GBytes *muster_disk_read (const char *path, gsize max_size, GError **error);

/**
 * muster_disk_holds:
 *
 * Returns: whether the file has exactly @bytes in it
 */
gboolean muster_disk_holds (const char *path, GBytes *bytes);

/**
 * muster_disk_write:
 *
 * Leaves the whole old file or the whole new one, even if the power fails. It follows a link,
 * keeps the file's mode and refuses a read-only file.
 */
gboolean muster_disk_write (const char *path, GBytes *bytes, GError **error);

/**
 * muster_disk_write_new:
 * @name: any text, from which the file's name is made
 *
 * Writes a file in @folder, made if need be, under a name that nothing there has.
 *
 * Returns: (transfer full) (nullable) (type filename): its path
 */
char *muster_disk_write_new (const char *folder,
                             const char *name,
                             const char *suffix,
                             GBytes *bytes,
                             GError **error);

/**
 * muster_disk_flush:
 *
 * Makes a file's bytes, or the names in a folder, outlive a power cut.
 */
gboolean muster_disk_flush (const char *path);

/**
 * muster_disk_flush_folders:
 *
 * Flushes every folder on the way to @path, any of which may be new.
 */
void muster_disk_flush_folders (const char *path);

/**
 * muster_disk_make_folder:
 *
 * Makes a private folder and those on the way to it, so that they outlive a power cut.
 */
gboolean muster_disk_make_folder (const char *path, GError **error);

/**
 * muster_disk_choose_path:
 *
 * Returns: (transfer full) (type filename): the path that muster_disk_write_new() would take now
 */
char *muster_disk_choose_path (const char *folder, const char *name, const char *suffix);

/**
 * muster_disk_list:
 * @suffix: in lower case, though it matches any
 *
 * Returns: (transfer full) (element-type filename): the sorted paths in @folder that end in @suffix
 */
GPtrArray *muster_disk_list (const char *folder, const char *suffix);

/**
 * muster_disk_get_stem:
 *
 * Returns: (transfer full): the file's name for display, without its suffix
 */
char *muster_disk_get_stem (const char *path);

/**
 * muster_disk_get_etag:
 *
 * Returns: (transfer full) (nullable): text that changes when the file does; %NULL if it is gone
 */
char *muster_disk_get_etag (const char *path);

/**
 * muster_disk_identify:
 *
 * Returns: (transfer full): a key that is the same for every way to reach one file, by a link or
 *   through the document portal
 */
char *muster_disk_identify (const char *path);

/**
 * muster_disk_get_path:
 *
 * Returns: (transfer none) (nullable) (type filename): the path of @file, if it has one
 */
const char *muster_disk_get_path (GFile *file, GError **error);

/**
 * muster_disk_fail:
 * @code: an `errno`
 *
 * Returns: %FALSE, having put the cause in words for the GM
 */
gboolean muster_disk_fail (int code, GError **error);

G_END_DECLS
