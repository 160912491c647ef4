/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/disk/muster-write-ahead.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "io/disk/muster-disk.h"

/* Entries that come in a burst share a flush. */
#define FLUSH_DELAY (100 * G_TIME_SPAN_MILLISECOND)

/* It comes before each entry, which is padded so that the next is aligned too. */
typedef struct
{
  guint64 size;
  guint8 checksum[16];
} Header;

struct _MusterWriteAhead
{
  /* Held while the file is changed, and taken before @lock. */
  GMutex writing;

  /* Held for all that follows, and never while waiting for the disk. */
  GMutex lock;
  GCond changed;

  char *path;
  GPtrArray *entries;
  GPtrArray *unwritten;
  guint64 end;
  guint64 tried;

  /* How much of the file counts. At 0 the next write starts it afresh. */
  gsize size;

  /* Whether its name, or a folder's on the way, may not have been flushed. */
  gboolean is_new;

  gboolean is_slow;
  gboolean needs_flush;
  gboolean needs_compacting;
  gboolean is_closing;
  GThread *writer;
  GThread *flusher;
};

static GPtrArray *
copy_last (GPtrArray *entries, guint64 n_entries)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (guint i = entries->len - MIN (n_entries, entries->len); i < entries->len; i++)
    g_ptr_array_add (copy, g_variant_ref (entries->pdata[i]));

  return copy;
}

static gsize
get_span (gsize entry_size)
{
  return sizeof (Header) + (entry_size + 7) / 8 * 8;
}

/* The checksum has only to tell a torn write from a whole one, and must be quick. */
static Header
describe (const guint8 *entry, gsize size)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  Header header = { size };

  g_checksum_update (checksum, entry, (gssize) size);
  g_checksum_get_digest (checksum, header.checksum, &(gsize) { sizeof header.checksum });

  return header;
}

/* Returns the entry at @offset and moves past it, or returns %NULL if it is not whole. */
static GVariant *
read_entry (GBytes *file, gsize *offset)
{
  const Header *header = g_bytes_get_region (file, sizeof (Header), *offset, 1);
  gsize left = g_bytes_get_size (file) - *offset;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GVariant) box = NULL;
  Header expected;

  if (header == NULL || header->size > left || get_span (header->size) > left)
    return NULL;

  expected = describe ((const guint8 *) (header + 1), header->size);
  if (memcmp (header, &expected, sizeof expected) != 0)
    return NULL;

  /* A copy, so that one entry does not keep the whole file in memory. */
  bytes = g_bytes_new (header + 1, header->size);
  box = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARIANT, bytes, FALSE));
  *offset += get_span (header->size);

  return g_variant_get_variant (box);
}

static gboolean
write_entry (int fd, GVariant *entry, gsize *offset)
{
  g_autoptr (GVariant) box = g_variant_ref_sink (g_variant_new_variant (entry));
  gsize size = g_variant_get_size (box);
  g_autofree Header *header = g_malloc0 (get_span (size));

  g_variant_store (box, header + 1);
  *header = describe ((const guint8 *) (header + 1), size);

  if (pwrite (fd, header, get_span (size), (off_t) *offset) != (gssize) get_span (size))
    return FALSE;

  *offset += get_span (size);

  return TRUE;
}

static gboolean
write_entries (int fd, GPtrArray *entries, gsize *offset)
{
  for (guint i = 0; i < entries->len; i++)
    if (!write_entry (fd, entries->pdata[i], offset))
      return FALSE;

  return TRUE;
}

static int
open_to_write (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);

  if (fd < 0 && g_mkdir_with_parents (folder, 0700) == 0)
    fd = g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);

  return fd;
}

/* The file now has @size bytes, which hold every entry before @end. */
static void
note_written (MusterWriteAhead *self, guint64 end, gsize size, gboolean is_new)
{
  G_MUTEX_AUTO_LOCK (&self->lock, locker);

  g_ptr_array_remove_range (self->unwritten, 0, self->unwritten->len - (self->end - end));
  self->size = size;
  self->is_new |= is_new;
  self->needs_flush = TRUE;
  g_cond_broadcast (&self->changed);
}

/* Hands every entry so far to the system. */
static gboolean
write_out (MusterWriteAhead *self)
{
  G_MUTEX_AUTO_LOCK (&self->writing, writing);
  g_autofd int fd = self->path != NULL ? open_to_write (self->path) : -1;
  g_autoptr (GPtrArray) batch = NULL;
  struct stat status;
  guint64 end;
  gsize size;

  if (fd < 0 || fstat (fd, &status) != 0)
    return FALSE;

  g_mutex_lock (&self->lock);
  if ((gsize) status.st_size < self->size)
    self->size = 0;
  size = self->size;
  end = self->end;
  batch = copy_last (size > 0 ? self->unwritten : self->entries, G_MAXUINT);
  g_mutex_unlock (&self->lock);

  /* An entry is of use only right after those that it builds on. A crash may have left more. */
  if (((gsize) status.st_size > size && ftruncate (fd, (off_t) size) != 0) ||
      !write_entries (fd, batch, &size))
    return FALSE;

  note_written (self, end, size, status.st_size == 0);

  return TRUE;
}

static gboolean
sync_file (MusterWriteAhead *self)
{
  g_autofree char *path = NULL;
  gboolean is_new;

  g_mutex_lock (&self->lock);
  path = g_strdup (self->path);
  is_new = self->is_new;
  self->is_new = FALSE;
  self->needs_flush = FALSE;
  g_mutex_unlock (&self->lock);

  if (is_new)
    muster_disk_flush_folders (path);

  return muster_disk_flush (path);
}

/* Entries go on to the old file while the new one is flushed, and are copied at the last moment. */
static void
rewrite_file (MusterWriteAhead *self)
{
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GPtrArray) latest = NULL;
  g_autofree char *path = NULL;
  g_autofree char *temporary = NULL;
  g_autofd int fd = -1;
  gsize size = 0;
  gboolean is_whole;
  guint64 end;

  g_mutex_lock (&self->lock);
  path = g_strdup (self->path);
  entries = copy_last (self->entries, G_MAXUINT);
  end = self->end;
  self->needs_compacting = FALSE;
  g_mutex_unlock (&self->lock);

  temporary = g_strconcat (path, ".new", NULL);
  fd = open_to_write (temporary);
  is_whole =
      fd >= 0 && ftruncate (fd, 0) == 0 && write_entries (fd, entries, &size) && g_fsync (fd) == 0;

  g_mutex_lock (&self->writing);
  g_mutex_lock (&self->lock);
  is_whole = is_whole && !self->needs_compacting && g_str_equal (path, self->path);
  latest = copy_last (self->entries, self->end - end);
  end = self->end;
  g_mutex_unlock (&self->lock);

  if (is_whole && write_entries (fd, latest, &size) && g_rename (temporary, path) == 0)
    note_written (self, end, size, TRUE);
  else
    g_unlink (temporary);

  g_mutex_unlock (&self->writing);
}

static gpointer
keep_writing (gpointer data)
{
  MusterWriteAhead *self = data;
  G_MUTEX_AUTO_LOCK (&self->lock, locker);

  while (self->tried < self->end || !self->is_closing)
    {
      gint64 deadline = g_get_monotonic_time () + MUSTER_WRITE_AHEAD_PATIENCE;
      guint64 end = self->end;
      gboolean is_written;

      if (self->tried == end)
        {
          g_cond_wait (&self->changed, &self->lock);
          continue;
        }

      g_mutex_unlock (&self->lock);
      is_written = write_out (self);
      g_mutex_lock (&self->lock);

      self->tried = end;
      self->is_slow = !is_written || g_get_monotonic_time () > deadline;
      g_cond_broadcast (&self->changed);
    }

  return NULL;
}

static gpointer
keep_flushing (gpointer data)
{
  MusterWriteAhead *self = data;
  G_MUTEX_AUTO_LOCK (&self->lock, locker);

  while (self->needs_flush || self->needs_compacting || self->writer != NULL)
    {
      gint64 deadline = g_get_monotonic_time () + FLUSH_DELAY;
      gboolean compacts = self->needs_compacting;

      if (!self->needs_flush && !compacts)
        {
          g_cond_wait (&self->changed, &self->lock);
          continue;
        }

      while (!self->is_closing && g_cond_wait_until (&self->changed, &self->lock, deadline))
        continue;

      g_mutex_unlock (&self->lock);
      sync_file (self);
      if (compacts)
        rewrite_file (self);
      g_mutex_lock (&self->lock);
    }

  return NULL;
}

/* Call it with the lock held. A campaign that is only looked at needs no threads. */
static void
wake (MusterWriteAhead *self)
{
  if (self->writer == NULL)
    {
      self->writer = g_thread_new ("journal-writer", keep_writing, self);
      self->flusher = g_thread_new ("journal-flusher", keep_flushing, self);
    }

  g_cond_broadcast (&self->changed);
}

MusterWriteAhead *
muster_write_ahead_new (const char *path)
{
  MusterWriteAhead *self = g_new0 (MusterWriteAhead, 1);
  g_autoptr (GBytes) file =
      path != NULL ? muster_disk_read (path, MUSTER_WRITE_AHEAD_MAX_SIZE, NULL) : NULL;
  GVariant *entry;

  g_mutex_init (&self->writing);
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  self->path = g_strdup (path);
  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  self->unwritten = copy_last (self->entries, 0);

  while (file != NULL && (entry = read_entry (file, &self->size)) != NULL)
    g_ptr_array_add (self->entries, entry);

  return self;
}

void
muster_write_ahead_free (MusterWriteAhead *self)
{
  g_return_if_fail (self != NULL);

  if (self->writer != NULL)
    {
      g_mutex_lock (&self->lock);
      self->is_closing = TRUE;
      g_cond_broadcast (&self->changed);
      g_mutex_unlock (&self->lock);
      g_thread_join (self->writer);

      g_mutex_lock (&self->lock);
      self->writer = NULL;
      g_cond_broadcast (&self->changed);
      g_mutex_unlock (&self->lock);
      g_thread_join (self->flusher);
    }

  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->unwritten);
  g_free (self->path);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
  g_mutex_clear (&self->writing);
  g_free (self);
}

GPtrArray *
muster_write_ahead_list (MusterWriteAhead *self)
{
  G_MUTEX_AUTO_LOCK (&self->lock, locker);

  return copy_last (self->entries, G_MAXUINT);
}

guint64
muster_write_ahead_get_end (MusterWriteAhead *self)
{
  G_MUTEX_AUTO_LOCK (&self->lock, locker);

  return self->end;
}

gsize
muster_write_ahead_get_size (MusterWriteAhead *self)
{
  G_MUTEX_AUTO_LOCK (&self->lock, locker);

  return self->size;
}

void
muster_write_ahead_append (MusterWriteAhead *self, GVariant *entry)
{
  G_MUTEX_AUTO_LOCK (&self->lock, locker);

  g_return_if_fail (entry != NULL);

  g_ptr_array_add (self->entries, g_variant_ref_sink (entry));
  g_ptr_array_add (self->unwritten, g_variant_ref (entry));
  self->end++;
  wake (self);
}

gboolean
muster_write_ahead_wait (MusterWriteAhead *self)
{
  G_MUTEX_AUTO_LOCK (&self->lock, locker);
  gint64 deadline = g_get_monotonic_time () + MUSTER_WRITE_AHEAD_PATIENCE;

  while (self->tried < self->end && !self->is_slow)
    if (!g_cond_wait_until (&self->changed, &self->lock, deadline))
      self->is_slow = TRUE;

  return self->unwritten->len == 0;
}

gboolean
muster_write_ahead_flush (MusterWriteAhead *self)
{
  return write_out (self) && sync_file (self);
}

void
muster_write_ahead_restart (MusterWriteAhead *self, GPtrArray *entries)
{
  G_MUTEX_AUTO_LOCK (&self->lock, locker);

  g_return_if_fail (self->end == 0);

  g_ptr_array_unref (self->entries);
  self->entries = copy_last (entries, G_MAXUINT);
  self->size = 0;
}

void
muster_write_ahead_compact (MusterWriteAhead *self, guint64 end, GPtrArray *summary)
{
  G_MUTEX_AUTO_LOCK (&self->lock, locker);
  GPtrArray *entries;

  g_return_if_fail (self->path != NULL && end <= self->end);

  entries = copy_last (summary, G_MAXUINT);
  g_ptr_array_extend_and_steal (entries, copy_last (self->entries, self->end - end));
  g_ptr_array_unref (self->entries);
  self->entries = entries;
  self->needs_compacting = TRUE;
  wake (self);
}

void
muster_write_ahead_move (MusterWriteAhead *self, const char *path, gboolean takes_file)
{
  g_autofree char *old = NULL;

  g_return_if_fail (path != NULL);

  {
    G_MUTEX_AUTO_LOCK (&self->writing, writing);
    G_MUTEX_AUTO_LOCK (&self->lock, locker);

    if (g_strcmp0 (path, self->path) == 0)
      return;

    old = g_steal_pointer (&self->path);
    self->path = g_strdup (path);
    self->size = 0;
  }

  if (muster_write_ahead_flush (self) && takes_file && old != NULL)
    g_unlink (old);
}
