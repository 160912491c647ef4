/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/storage/muster-journal.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "io/storage/muster-disk.h"

/* The campaign file's digest; how many of the steps so far to drop from the start, and how many of
 * the rest to keep; how many are done in the end; and the new steps. */
#define ENTRY_TYPE "(suuua" MUSTER_STEP_TYPE ")"

/* A journal is rewritten at twice its history's size plus this, so that rewriting stays rare. */
#define SLACK (1000 * 1000)

/* It comes before each entry, which is padded so that the next is aligned too. */
typedef struct
{
  guint64 size;
  guint8 checksum[32];
} Header;

struct _MusterJournal
{
  char *folder;
  char *path;

  /* What the file holds. A size of 0 means that the next write must start it afresh. */
  GPtrArray *steps;
  guint n_done;
  char *digest;
  gsize size;
  gsize allowance;
};

static GPtrArray *
slice (GPtrArray *steps, guint start, guint end)
{
  GPtrArray *part = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (guint i = start; i < end; i++)
    g_ptr_array_add (part, g_variant_ref (steps->pdata[i]));

  return part;
}

static gsize
get_span (gsize entry_size)
{
  return sizeof (Header) + (entry_size + 7) / 8 * 8;
}

static Header
describe (const guint8 *entry, gsize size)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  Header header = { size };

  g_checksum_update (checksum, entry, (gssize) size);
  g_checksum_get_digest (checksum, header.checksum, &(gsize) { sizeof header.checksum });

  return header;
}

/* Returns the entry at @offset and moves past it, or returns %NULL if it is not whole. */
static GVariant *
read_entry (GBytes *journal, gsize *offset)
{
  const Header *header = g_bytes_get_region (journal, sizeof (Header), *offset, 1);
  gsize left = g_bytes_get_size (journal) - *offset;
  g_autoptr (GBytes) entry = NULL;
  Header expected;

  if (header == NULL || header->size > left || get_span (header->size) > left)
    return NULL;

  expected = describe ((const guint8 *) (header + 1), header->size);
  if (memcmp (header, &expected, sizeof expected) != 0)
    return NULL;

  /* A copy, so that one step does not keep the whole journal in memory. */
  entry = g_bytes_new (header + 1, header->size);
  *offset += get_span (header->size);

  return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (ENTRY_TYPE), entry, FALSE));
}

/* Fails if @entry cannot follow @steps. @matches tells whether it is for @digest. */
static gboolean
apply_entry (GPtrArray *steps,
             GVariant *entry,
             const char *digest,
             gboolean *matches,
             guint *n_done)
{
  g_autoptr (GVariantIter) added = NULL;
  const char *entry_digest;
  guint n_dropped;
  guint n_kept;
  GVariant *step;

  g_variant_get (entry, "(&suuua" MUSTER_STEP_TYPE ")", &entry_digest, &n_dropped, &n_kept, n_done,
                 &added);
  if ((guint64) n_dropped + n_kept > steps->len ||
      n_kept + g_variant_iter_n_children (added) > MUSTER_MAX_UNDO_STEPS)
    return FALSE;

  g_ptr_array_remove_range (steps, 0, n_dropped);
  g_ptr_array_set_size (steps, (int) n_kept);
  while ((step = g_variant_iter_next_value (added)) != NULL)
    g_ptr_array_add (steps, step);

  *matches = g_str_equal (entry_digest, digest);

  return TRUE;
}

/* Returns what takes the journal from @old to @steps. */
static GBytes *
encode_entry (GPtrArray *old, GPtrArray *steps, guint n_done, const char *digest)
{
  g_autoptr (GVariant) entry = NULL;
  guint n_dropped = 0;
  guint n_kept = 0;
  Header *header;
  gsize size;

  if (steps->len > 0 && g_ptr_array_find (old, steps->pdata[0], &n_dropped))
    while (n_kept < MIN (steps->len, old->len - n_dropped) &&
           steps->pdata[n_kept] == old->pdata[n_dropped + n_kept])
      n_kept++;

  entry = g_variant_ref_sink (g_variant_new (
      "(suuu@a" MUSTER_STEP_TYPE ")", digest, n_dropped, n_kept, n_done,
      g_variant_new_array (G_VARIANT_TYPE (MUSTER_STEP_TYPE),
                           n_kept < steps->len ? (GVariant **) &steps->pdata[n_kept] : NULL,
                           steps->len - n_kept)));

  size = g_variant_get_size (entry);
  header = g_malloc0 (get_span (size));
  g_variant_store (entry, header + 1);
  *header = describe ((const guint8 *) (header + 1), size);

  return g_bytes_new_take (header, get_span (size));
}

static gboolean
append (MusterJournal *self, GBytes *entry)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (GFileOutputStream) stream = NULL;
  GStatBuf status;

  /* An entry is of use only right after those that it builds on. A crash may have left more. */
  if (self->size == 0 || g_stat (self->path, &status) != 0 || (gsize) status.st_size < self->size ||
      truncate (self->path, (off_t) self->size) != 0)
    return FALSE;

  stream = g_file_append_to (file, G_FILE_CREATE_PRIVATE, NULL, NULL);

  return stream != NULL &&
         g_output_stream_write_all (G_OUTPUT_STREAM (stream), g_bytes_get_data (entry, NULL),
                                    g_bytes_get_size (entry), NULL, NULL, NULL);
}

static void
start_afresh (MusterJournal *self)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (GBytes) entry = encode_entry (none, self->steps, self->n_done, self->digest);

  g_mkdir_with_parents (self->folder, 0700);
  self->size = muster_disk_write (self->path, entry, NULL) ? g_bytes_get_size (entry) : 0;
}

MusterJournal *
muster_journal_new (const char *folder)
{
  MusterJournal *self = g_new0 (MusterJournal, 1);

  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, "undo-1.journal", NULL);
  self->steps = slice (NULL, 0, 0);

  return self;
}

void
muster_journal_free (MusterJournal *self)
{
  g_free (self->folder);
  g_free (self->path);
  g_free (self->digest);
  g_ptr_array_unref (self->steps);
  g_free (self);
}

void
muster_journal_restore (MusterJournal *self, const char *digest, MusterDocument *document)
{
  g_autoptr (GBytes) journal = muster_disk_read (self->path, MUSTER_JOURNAL_MAX_SIZE, NULL);
  g_autoptr (GPtrArray) steps = slice (NULL, 0, 0);
  gsize offset = 0;

  while (journal != NULL)
    {
      g_autoptr (GVariant) entry = read_entry (journal, &offset);
      gboolean matches;
      guint n_done;

      if (entry == NULL || !apply_entry (steps, entry, digest, &matches, &n_done))
        break;

      if (matches)
        {
          g_ptr_array_unref (self->steps);
          self->steps = slice (steps, 0, steps->len);
          self->size = offset;
          self->n_done = n_done;
        }
    }

  muster_document_restore_steps (document, self->steps, self->n_done);
}

void
muster_journal_write (MusterJournal *self, const char *digest, GPtrArray *steps, guint n_done)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->steps);
  g_autoptr (GBytes) entry = NULL;
  guint first = steps->len;
  gsize size = 0;

  while (first > 0 &&
         size + g_variant_get_size (steps->pdata[first - 1]) <= MUSTER_JOURNAL_MAX_SIZE / 2)
    size += g_variant_get_size (steps->pdata[--first]);

  /* A step that waits for Redo is of no use without those before it. */
  self->steps = slice (steps, first <= n_done ? first : steps->len, steps->len);
  self->n_done = n_done - MIN (first, n_done);
  self->allowance = MIN (2 * size + SLACK, MUSTER_JOURNAL_MAX_SIZE);
  g_set_str (&self->digest, digest);

  entry = encode_entry (old, self->steps, self->n_done, digest);
  if (append (self, entry))
    self->size += g_bytes_get_size (entry);
  else
    start_afresh (self);
}

void
muster_journal_compact (MusterJournal *self)
{
  if (self->size > self->allowance)
    start_afresh (self);
}
