/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/disk/muster-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "rules/muster-error.h"

/* In characters, of which each may take four of a name's 255 bytes. */
#define MAX_STEM_LENGTH 50
#define HOST_PATH "xattr::document-portal.host-path"

/* GLib's own messages name its temporary file and the system call. */
static const struct
{
  GFileError code;
  const char *cause;
} causes[] = {
  { G_FILE_ERROR_ACCES, N_ ("Muster may not write in that folder") },
  { G_FILE_ERROR_NOENT, N_ ("The folder is gone") },
  { G_FILE_ERROR_NOSPC, N_ ("The disk is full") },
  { G_FILE_ERROR_ROFS, N_ ("The disk is read-only") },
};

static gboolean
fail_with (GFileError code, const char *message, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    if (causes[i].code == code)
      message = _ (causes[i].cause);

  g_set_error_literal (error, G_FILE_ERROR, code, message);

  return FALSE;
}

static GFileInfo *
query (const char *path, const char *attributes)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_query_info (file, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* Follows links as far as there is anything to follow. */
static char *
resolve (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  char *real = realpath (path, NULL);

  return real != NULL ? real
                      : g_build_filename (real_folder != NULL ? real_folder : folder, base, NULL);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (a, b);
}

char *
muster_disk_get_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "muster", name, NULL);
}

GBytes *
muster_disk_read (const char *path, gsize max_size, GError **error)
{
  g_autofree char *limit = g_format_size (max_size);
  char *contents;
  GStatBuf status;
  gsize size;

  if (g_stat (path, &status) != 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  else if (!S_ISREG (status.st_mode))
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("This is not a file"));
  else if ((guint64) status.st_size > max_size)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE, _ ("The file is larger than %s"),
                 limit);
  else if (g_file_get_contents (path, &contents, &size, error))
    return g_bytes_new_take (contents, size);

  return NULL;
}

gboolean
muster_disk_holds (const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) content = muster_disk_read (path, g_bytes_get_size (bytes), NULL);

  return content != NULL && g_bytes_equal (content, bytes);
}

gboolean
muster_disk_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = resolve (path);
  g_autoptr (GError) failure = NULL;
  GStatBuf status;
  gboolean exists = g_lstat (target, &status) == 0;

  /* Replacing a file asks nothing of the file itself, so these are ours to refuse. */
  if (exists && S_ISLNK (status.st_mode))
    return fail_with (G_FILE_ERROR_FAILED, _ ("The file is a link to one that is gone"), error);
  if (exists && !S_ISREG (status.st_mode))
    return fail_with (G_FILE_ERROR_FAILED, _ ("This is not a file"), error);
  if (exists && ((status.st_mode & 0222) == 0 || g_access (target, W_OK) != 0))
    return fail_with (G_FILE_ERROR_PERM, _ ("The file is read-only"), error);

  if (!g_file_set_contents_full (target, g_bytes_get_data (bytes, NULL),
                                 (gssize) g_bytes_get_size (bytes),
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int) (status.st_mode & 0777) : 0666, &failure))
    return fail_with (failure->code, failure->message, error);

  /* The umask may have narrowed it. A disk that has no modes refuses, which is no loss. */
  if (exists)
    g_chmod (target, (int) (status.st_mode & 0777));

  return TRUE;
}

gboolean
muster_disk_flush (const char *path)
{
  g_autofd int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);

  return fd >= 0 && g_fsync (fd) == 0;
}

void
muster_disk_flush_folders (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  /* A folder that we cannot write in has nothing of ours to flush. */
  if (!g_str_equal (folder, path) && g_access (folder, W_OK) == 0 && muster_disk_flush (folder))
    muster_disk_flush_folders (folder);
}

gboolean
muster_disk_make_folder (const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;

  if (g_mkdir_with_parents (path, 0700) != 0)
    return muster_disk_fail (errno, error);

  muster_disk_flush_folders (path);

  return TRUE;
}

char *
muster_disk_choose_path (const char *folder, const char *name, const char *suffix)
{
  g_autofree char *stem =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_STEM_LENGTH));
  const char *safe = g_strstrip (g_strdelimit (stem, "/\\:*?\"<>|.\n\r\t", ' '));

  for (guint i = 1;; i++)
    {
      g_autofree char *number = i > 1 ? g_strdup_printf (" %u", i) : g_strdup ("");
      g_autofree char *base =
          g_strconcat (*safe != '\0' ? safe : _ ("Campaign"), number, suffix, NULL);
      g_autofree char *path = g_build_filename (folder, base, NULL);
      GStatBuf status;

      if (g_lstat (path, &status) != 0)
        return g_steal_pointer (&path);
    }
}

char *
muster_disk_write_new (const char *folder,
                       const char *name,
                       const char *suffix,
                       GBytes *bytes,
                       GError **error)
{
  /* Two workers must not choose the same name. */
  static GMutex choosing;
  G_MUTEX_AUTO_LOCK (&choosing, locker);
  g_autofree char *path = muster_disk_choose_path (folder, name, suffix);

  if (muster_disk_make_folder (folder, error) && muster_disk_write (path, bytes, error))
    return g_steal_pointer (&path);

  return NULL;
}

GPtrArray *
muster_disk_list (const char *folder, const char *suffix)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *base;

  while (dir != NULL && (base = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *lower = g_ascii_strdown (base, -1);

      if (*base != '.' && g_str_has_suffix (lower, suffix))
        g_ptr_array_add (paths, g_build_filename (folder, base, NULL));
    }

  g_ptr_array_sort_values (paths, compare_paths);

  return paths;
}

char *
muster_disk_get_stem (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL)
    *dot = '\0';

  return name;
}

char *
muster_disk_get_etag (const char *path)
{
  g_autoptr (GFileInfo) info = query (path, "etag::value,standard::size,unix::inode");

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;

  /* GIO's tag is only the time, which sync tools carry over and some disks round. */
  return g_strdup_printf ("%s %" G_GOFFSET_FORMAT " %" G_GUINT64_FORMAT,
                          g_file_info_get_etag (info), g_file_info_get_size (info),
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_UNIX_INODE));
}

char *
muster_disk_identify (const char *path)
{
  g_autoptr (GFileInfo) info = query (path, HOST_PATH);
  const char *host = info != NULL ? g_file_info_get_attribute_string (info, HOST_PATH) : NULL;
  g_autofree char *real = host != NULL ? g_strdup (host) : resolve (path);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, real, -1);
}

const char *
muster_disk_get_path (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("Muster can use only files on this computer or on a mounted drive"));

  return path;
}

gboolean
muster_disk_fail (int code, GError **error)
{
  return fail_with (g_file_error_from_errno (code), g_strerror (code), error);
}
