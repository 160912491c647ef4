/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A power cut leaves only what was flushed: a file's bytes as of its own last fsync(), under the
 * names that its folders held at theirs. This notes that after every fsync(), and opens each. */

#define _GNU_SOURCE

#include <fcntl.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "io/disk/muster-disk.h"
#include "muster-test-storage.h"

#define N_CHANGES 12
#define MOVE_AT 10

/* A file or a folder as the disk has it. Holding it open keeps its inode from being used again. */
typedef struct
{
  int fd;
  GBytes *bytes;
  GHashTable *children;
} Node;

typedef struct
{
  GHashTable *files;
  guint n_safe;
} Cut;

static struct
{
  GRecMutex lock;
  GHashTable *nodes;
  char *root;
  GPtrArray *cuts;
  guint n_safe;
} disk;

static void
node_free (Node *node)
{
  close (node->fd);
  g_bytes_unref (node->bytes);
  g_clear_pointer (&node->children, g_hash_table_unref);
  g_free (node);
}

static void
cut_free (Cut *cut)
{
  g_hash_table_unref (cut->files);
  g_free (cut);
}

/* Returns %NULL for what has just been renamed or deleted. */
static Node *
find_node (const char *path)
{
  g_autofd int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  struct stat status;
  Node *node;

  if (fd < 0 || fstat (fd, &status) != 0)
    return NULL;

  node = g_hash_table_lookup (disk.nodes, GSIZE_TO_POINTER (status.st_ino));
  if (node == NULL)
    {
      node = g_new0 (Node, 1);
      node->fd = g_steal_fd (&fd);
      node->bytes = g_bytes_new (NULL, 0);
      if (S_ISDIR (status.st_mode))
        node->children = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_hash_table_insert (disk.nodes, GSIZE_TO_POINTER (status.st_ino), node);
    }

  return node;
}

static void
flush_node (const char *path)
{
  g_autoptr (GPtrArray) paths = muster_disk_list (path, "");
  Node *node = find_node (path);

  if (node->children == NULL)
    {
      g_bytes_unref (node->bytes);
      node->bytes = muster_disk_read (path, G_MAXINT, NULL);
      return;
    }

  g_hash_table_remove_all (node->children);
  for (guint i = 0; i < paths->len; i++)
    {
      Node *child = g_file_test (paths->pdata[i], G_FILE_TEST_IS_SYMLINK)
                        ? NULL
                        : find_node (paths->pdata[i]);

      if (child != NULL)
        g_hash_table_insert (node->children, g_path_get_basename (paths->pdata[i]), child);
    }
}

static void
collect_files (const Node *node, const char *path, GHashTable *files)
{
  GHashTableIter children;
  gpointer name, child;

  if (node->children == NULL)
    {
      g_hash_table_insert (files, g_strdup (path), g_bytes_ref (node->bytes));
      return;
    }

  g_hash_table_iter_init (&children, node->children);
  while (g_hash_table_iter_next (&children, &name, &child))
    {
      g_autofree char *child_path = g_build_filename (path, name, NULL);

      collect_files (child, child_path, files);
    }
}

static void
note_cut (void)
{
  Cut *cut = g_new (Cut, 1);

  cut->files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  cut->n_safe = disk.n_safe;
  collect_files (find_node (disk.root), disk.root, cut->files);
  g_ptr_array_add (disk.cuts, cut);
}

/* Takes the place of the C library's, for GLib too. */
int intercept_fsync (int fd) __asm__ ("fsync");

int
intercept_fsync (int fd)
{
  G_REC_MUTEX_AUTO_LOCK (&disk.lock, locker);
  g_autofree char *path = g_strdup_printf ("/proc/self/fd/%d", fd);

  if (disk.cuts != NULL)
    {
      flush_node (path);
      note_cut ();
    }

  return 0;
}

static gboolean
is_flushed (const char *path)
{
  G_REC_MUTEX_AUTO_LOCK (&disk.lock, locker);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  const Node *node = find_node (path);

  return node != NULL && muster_disk_holds (path, node->bytes) &&
         g_hash_table_lookup (find_node (folder)->children, name) == node;
}

/* It asks for nothing, and would never end if the journal were flushed only on request. */
static void
await_flush (MusterCampaignStore *store, MusterCampaign *campaign)
{
  g_autofree char *backups = muster_backups_find_folder (muster_campaign_store_get_path (store));
  g_autofree char *journal = muster_journal_get_path (backups, MUSTER_CAMPAIGN_FORMAT);

  while (!muster_campaign_store_record (store, campaign) || !is_flushed (journal))
    g_usleep (G_TIME_SPAN_MILLISECOND);

  g_rec_mutex_lock (&disk.lock);
  disk.n_safe = campaign->players->len;
  note_cut ();
  g_rec_mutex_unlock (&disk.lock);
}

/* A long name that is taken back makes the journal grow until it is compacted. */
static void
advance (MusterCampaignStore *store, MusterCampaign *campaign)
{
  g_autofree char *name = g_strnfill (300000, 'a');

  muster_test_rename (campaign, name);
  muster_campaign_store_record (store, campaign);
  muster_document_undo (MUSTER_DOCUMENT (campaign));
  muster_game_add_player (MUSTER_GAME (campaign), NULL);
}

/* Starts a campaign in an empty data folder, and returns its file before it moves to @moved. */
static char *
play (const char *moved)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autoptr (MusterCampaignStore) store = muster_campaign_store_new ();
  char *path;

  g_assert_true (muster_test_store_save (store, campaign, NULL));
  path = g_strdup (muster_campaign_store_get_path (store));

  for (guint i = 1; i <= N_CHANGES; i++)
    {
      g_autoptr (MusterSnapshot) snapshot = muster_campaign_store_snapshot (store, campaign);

      /* A worker saves what was, while play goes on. */
      advance (store, campaign);
      await_flush (store, campaign);

      if (i == MOVE_AT)
        g_assert_true (muster_campaign_store_save_as (store, snapshot, moved, TRUE, NULL));
      else if (i % 3 == 0)
        g_assert_true (muster_campaign_store_save (store, snapshot, NULL, NULL));
    }

  return path;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return place->level > 0 ? g_remove (path) : 0;
}

static void
restore (const Cut *cut)
{
  GHashTableIter files;
  gpointer path, bytes;

  g_assert_no_errno (nftw (disk.root, remove_entry, 8, FTW_DEPTH | FTW_PHYS));

  g_hash_table_iter_init (&files, cut->files);
  while (g_hash_table_iter_next (&files, &path, &bytes))
    {
      g_autofree char *folder = g_path_get_dirname (path);

      g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
      g_assert_true (muster_disk_write (path, bytes, NULL));
    }
}

static guint
count_changes (const char *path)
{
  g_autoptr (MusterCampaign) campaign = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterCampaignStore) store = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return 0;

  store = muster_campaign_store_open (path, &campaign, &error);
  g_assert_no_error (error);
  g_assert_nonnull (store);

  return campaign->players->len;
}

static void
test_cut_after_each_flush (void)
{
  g_autofree char *moved = NULL;
  g_autofree char *path = NULL;
  g_autoptr (GPtrArray) cuts = NULL;

  disk.root = g_path_get_dirname (g_get_user_data_dir ());
  g_assert_no_errno (g_mkdir_with_parents (disk.root, 0700));
  moved = g_build_filename (disk.root, "moved.muster", NULL);
  disk.nodes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) node_free);
  disk.cuts = g_ptr_array_new_with_free_func ((GDestroyNotify) cut_free);

  path = play (moved);
  cuts = g_steal_pointer (&disk.cuts);
  g_assert_cmpuint (disk.n_safe, >=, N_CHANGES);

  for (guint i = 0; i < cuts->len; i++)
    {
      const Cut *cut = cuts->pdata[i];

      restore (cut);

      /* Halfway through a move, the old file is still there to be opened. */
      g_assert_cmpuint (count_changes (g_hash_table_contains (cut->files, path) ? path : moved), >=,
                        cut->n_safe);
    }

  g_test_message ("%u cuts", cuts->len);
  g_clear_pointer (&disk.nodes, g_hash_table_unref);
  g_clear_pointer (&disk.root, g_free);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/power-cut/after-each-flush", test_cut_after_each_flush);

  return g_test_run ();
}
