/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <unistd.h>

#include "io/disk/muster-disk.h"
#include "io/storage/muster-campaign-file.h"
#include "muster-test-cases.h"
#include "muster-test-storage.h"
#include "rules/muster-error.h"

#define wait_until(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)

struct _Fixture
{
  char *path;
  MusterCampaignFile *file;
  GFile *other_version;
};

static void
keep_object (gpointer source, gpointer object, gpointer slot)
{
  g_set_object ((GObject **) slot, object);
}

static MusterCampaignFile *
open_file (const char *path)
{
  g_autoptr (GFile) location = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  MusterCampaignFile *file;

  muster_campaign_file_open_async (location, muster_test_keep_result, &result);
  muster_test_wait_for (&result);
  file = muster_campaign_file_open_finish (result, &error);
  g_assert_no_error (error);

  return file;
}

static gboolean
flush (MusterCampaignFile *file)
{
  g_autoptr (GAsyncResult) result = NULL;

  muster_campaign_file_flush_async (file, muster_test_keep_result, &result);
  muster_test_wait_for (&result);

  return muster_campaign_file_flush_finish (file, result, NULL);
}

static gboolean
save_as (MusterCampaignFile *file, const char *path, MusterSaveMode mode)
{
  g_autoptr (GFile) location = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  muster_campaign_file_save_as_async (file, location, mode, muster_test_keep_result, &result);
  muster_test_wait_for (&result);

  return muster_campaign_file_save_as_finish (file, result, NULL);
}

static MusterCampaign *
get_campaign (Fixture *f)
{
  return muster_campaign_file_get_campaign (f->file);
}

static void
assert_fails (Fixture *f, const char *cause)
{
  g_assert_false (flush (f->file));
  g_assert_nonnull (strstr (muster_campaign_file_get_error (f->file)->message, cause));
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->path = muster_test_home_path ("games/war.muster");
  muster_test_write_campaign (f->path, "First");
  f->file = open_file (f->path);
  g_signal_connect (f->file, "diverged", G_CALLBACK (keep_object), &f->other_version);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  flush (f->file);
  g_signal_handlers_disconnect_by_data (f->file, &f->other_version);
  g_clear_object (&f->other_version);
  g_clear_object (&f->file);
  g_free (f->path);
}

static void
test_create (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autoptr (MusterCampaign) namesake = muster_test_campaign_new ();
  g_autoptr (MusterCampaignFile) first = NULL;
  g_autoptr (MusterCampaignFile) second = NULL;
  g_autoptr (GPtrArray) paths = NULL;

  muster_test_rename (campaign, "../A: B");
  muster_test_rename (namesake, "../A: B");
  first = muster_campaign_file_new (campaign);
  second = muster_campaign_file_new (namesake);
  g_assert_null (muster_campaign_file_get_location (first));
  g_assert_true (flush (first) && flush (second));

  paths = muster_shelf_list ();
  g_assert_cmpuint (paths->len, ==, 2);
  g_assert_true (g_str_has_suffix (paths->pdata[0], "/campaigns/A  B 2.muster"));
  g_assert_false (muster_campaign_file_is_same (first, second));
}

static gboolean
has_changed (const char *path, const char *etag)
{
  g_autofree char *now = muster_disk_get_etag (path);

  return !g_str_equal (now, etag);
}

/* It would never end if each edit put saving off. */
static void
test_stream_of_edits (Fixture *f, gconstpointer data)
{
  g_autofree char *before = muster_disk_get_etag (f->path);

  for (guint i = 0; !has_changed (f->path, before); i++)
    {
      g_autofree char *name = g_strdup_printf ("Edit %u", i);

      muster_test_rename (get_campaign (f), name);
      g_main_context_iteration (NULL, FALSE);
      g_usleep (10 * G_TIME_SPAN_MILLISECOND);
    }

  g_assert_true (flush (f->file));
  muster_test_assert_file_named (f->path, get_campaign (f)->name);
}

static void
test_edit_while_flushing (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;

  muster_campaign_file_flush_async (f->file, muster_test_keep_result, &result);
  muster_test_rename (get_campaign (f), "Late");
  muster_test_wait_for (&result);
  muster_test_assert_file_named (f->path, "Late");
}

static void
test_untouched_without_changes (Fixture *f, gconstpointer data)
{
  g_autofree char *before = muster_disk_get_etag (f->path);
  g_autofree char *after = NULL;

  muster_campaign_file_sync (f->file);
  g_assert_true (flush (f->file));
  after = muster_disk_get_etag (f->path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_keeps_trying (Fixture *f, gconstpointer data)
{
  g_autofree char *folder = g_path_get_dirname (f->path);
  g_autoptr (MusterBackup) backup = NULL;

  g_assert_no_errno (g_unlink (f->path));
  g_assert_no_errno (g_rmdir (folder));
  muster_test_rename (get_campaign (f), "Second");
  assert_fails (f, "The folder is gone");

  backup = muster_shelf_find_good_backup (f->path);
  muster_test_assert_file_named (backup->path, "Second");

  g_assert_no_errno (g_mkdir (folder, 0700));
  wait_until (muster_campaign_file_get_error (f->file) == NULL);
  muster_test_assert_file_named (f->path, "Second");
}

static void
test_read_only (Fixture *f, gconstpointer data)
{
  g_autofree char *copy = muster_test_home_path ("copy.muster");

  g_assert_no_errno (g_chmod (f->path, 0444));
  muster_test_rename (get_campaign (f), "Second");
  assert_fails (f, "read-only");

  g_assert_true (save_as (f->file, copy, MUSTER_SAVE_SWITCH));
  g_assert_null (muster_campaign_file_get_error (f->file));
  muster_test_rename (get_campaign (f), "Third");
  g_assert_true (flush (f->file));

  muster_test_assert_file_named (f->path, "First");
  muster_test_assert_file_named (copy, "Third");
}

static void
test_link_and_mode (Fixture *f, gconstpointer data)
{
  static const int modes[] = { 0600, 0666 };
  g_autofree char *link = muster_test_home_path ("link.muster");
  g_autoptr (MusterCampaignFile) linked = NULL;
  GStatBuf status;

  g_assert_no_errno (symlink ("games/war.muster", link));
  linked = open_file (link);
  g_assert_true (muster_campaign_file_is_same (linked, f->file));

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_assert_no_errno (g_chmod (f->path, modes[i]));
      muster_game_add_player (MUSTER_GAME (muster_campaign_file_get_campaign (linked)), NULL);
      muster_test_rename (muster_campaign_file_get_campaign (linked), "Second");
      g_assert_true (flush (linked));
      g_assert_no_errno (g_stat (f->path, &status));
      g_assert_cmpint (status.st_mode & 0777, ==, modes[i]);
    }

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  muster_test_assert_file_named (f->path, "Second");
}

static void
test_reload (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) backups = NULL;

  muster_test_rename (get_campaign (f), "Ours");
  g_assert_true (flush (f->file));
  muster_test_write_campaign (f->path, "Theirs");
  muster_campaign_file_sync (f->file);
  wait_until (g_str_equal (get_campaign (f)->name, "Theirs"));
  g_assert_null (muster_document_get_undo_name (MUSTER_DOCUMENT (get_campaign (f))));

  backups = muster_shelf_list_backups (f->path);
  g_assert_cmpint (((MusterBackup *) backups->pdata[0])->reason, ==, MUSTER_BACKUP_REPLACED);
  muster_test_assert_file_named (((MusterBackup *) backups->pdata[0])->path, "Ours");

  muster_test_rename (get_campaign (f), "Shared");
  g_assert_true (flush (f->file));
  muster_test_assert_file_named (f->path, "Shared");
  g_assert_null (f->other_version);
}

static void
test_both_kept (Fixture *f, gconstpointer data)
{
  /* The edit comes while the worker is reloading, which is the narrowest case. */
  muster_test_write_campaign (f->path, "Theirs");
  muster_campaign_file_sync (f->file);
  muster_test_rename (get_campaign (f), "Ours");
  wait_until (f->other_version != NULL);

  muster_test_assert_file_named (f->path, "Ours");
  muster_test_assert_file_named (g_file_peek_path (f->other_version), "Theirs");
}

static void
test_only_touched (Fixture *f, gconstpointer data)
{
  muster_test_write_campaign (f->path, "First");
  muster_test_rename (get_campaign (f), "Ours");
  g_assert_true (flush (f->file));
  g_assert_null (f->other_version);
}

static void
test_unreadable_untouched (Fixture *f, gconstpointer data)
{
  static const char *const contents[] = { "{\"format\": 3}", "{\"format\": 1, " };

  muster_test_rename (get_campaign (f), "Ours");

  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    {
      g_assert_true (g_file_set_contents (f->path, contents[i], -1, NULL));
      assert_fails (f, "Another program");
      muster_test_assert_file_holds (f->path, contents[i]);
    }
}

static void
test_copy (Fixture *f, gconstpointer data)
{
  g_autofree char *copy = muster_test_home_path ("copy.muster");

  muster_test_rename (get_campaign (f), "Second");
  g_assert_true (save_as (f->file, copy, MUSTER_SAVE_COPY));
  g_assert_true (flush (f->file));
  muster_test_assert_file_named (f->path, "Second");

  muster_test_rename (get_campaign (f), "Third");
  g_assert_true (flush (f->file));
  muster_test_assert_file_named (copy, "Second");
}

static void
test_move (Fixture *f, gconstpointer data)
{
  g_autofree char *nowhere = g_build_filename (g_get_home_dir (), "no", "war.muster", NULL);
  g_autofree char *link = muster_test_home_path ("link.muster");
  g_autofree char *moved = muster_test_home_path ("sync/war.muster");
  g_autoptr (MusterCampaignFile) reopened = NULL;
  g_autoptr (GPtrArray) backups = NULL;

  muster_test_rename (get_campaign (f), "Second");
  g_assert_false (save_as (f->file, nowhere, MUSTER_SAVE_MOVE));
  g_assert_null (muster_campaign_file_get_error (f->file));

  g_assert_no_errno (symlink (f->path, link));
  g_assert_true (save_as (f->file, link, MUSTER_SAVE_MOVE));
  g_assert_true (save_as (f->file, f->path, MUSTER_SAVE_MOVE));
  muster_test_assert_file_named (f->path, "Second");

  g_assert_true (save_as (f->file, moved, MUSTER_SAVE_MOVE));
  g_assert_false (g_file_test (f->path, G_FILE_TEST_EXISTS));

  backups = muster_shelf_list_backups (moved);
  muster_test_assert_file_named (((MusterBackup *) backups->pdata[backups->len - 1])->path,
                                 "First");
  reopened = open_file (moved);
  g_assert_cmpstr (muster_document_get_undo_name (
                       MUSTER_DOCUMENT (muster_campaign_file_get_campaign (reopened))),
                   ==, "Second");
}

static void
test_replace_another (Fixture *f, gconstpointer data)
{
  static const char *const names[] = { "copy.muster", "switch.muster", "move.muster" };

  for (MusterSaveMode mode = MUSTER_SAVE_COPY; mode <= MUSTER_SAVE_MOVE; mode++)
    {
      g_autofree char *path = muster_test_home_path (names[mode]);
      g_autoptr (GPtrArray) backups = NULL;
      guint n_kept = 0;

      muster_test_write_campaign (path, "Another");
      g_assert_true (save_as (f->file, path, mode));
      muster_test_assert_file_named (path, "First");

      backups = muster_shelf_list_backups (path);
      for (guint i = 0; i < backups->len; i++)
        {
          const MusterBackup *backup = backups->pdata[i];
          g_autoptr (MusterCampaign) kept = muster_shelf_read (backup->path, NULL, NULL);

          n_kept += g_str_equal (kept->name, "Another");
        }

      g_assert_cmpuint (n_kept, >, 0);
    }
}

/* The end of a session may bring SIGTERM and SIGHUP together. */
static void
test_rescued_once (Fixture *f, gconstpointer data)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) paths = NULL;

  g_assert_no_errno (g_chmod (f->path, 0444));
  muster_test_rename (get_campaign (f), "Second");
  muster_campaign_file_save_as_async (f->file, NULL, MUSTER_SAVE_SWITCH, NULL, NULL);
  muster_campaign_file_save_as_async (f->file, NULL, MUSTER_SAVE_SWITCH, muster_test_keep_result,
                                      &result);
  muster_test_wait_for (&result);
  g_assert_true (muster_campaign_file_save_as_finish (f->file, result, NULL));

  paths = muster_shelf_list ();
  g_assert_cmpuint (paths->len, ==, 1);
  muster_test_assert_file_named (paths->pdata[0], "Second");
}

static void
test_large_rests (Fixture *f, gconstpointer data)
{
  g_autofree char *name = g_strnfill (1200 * 1000, 'a');
  g_autofree char *etag = NULL;

  muster_test_rename (get_campaign (f), name);
  g_assert_true (flush (f->file));
  etag = muster_disk_get_etag (f->path);

  /* A change that is made during the rest is saved after it. */
  muster_test_rename (get_campaign (f), "Second");
  wait_until (has_changed (f->path, etag));
  muster_test_assert_file_named (f->path, "Second");
}

/* It would take minutes if the change waited as long as one that the journal has. */
static void
test_large_without_journal (Fixture *f, gconstpointer data)
{
  g_autofree char *backups = muster_backups_find_folder (f->path);
  g_autofree char *journal = muster_journal_get_path (backups, MUSTER_CAMPAIGN_FORMAT);
  g_autofree char *notes = g_strnfill (50 * 1000 * 1000, 'a');
  g_autofree char *etag = NULL;

  g_assert_no_errno (g_mkdir_with_parents (journal, 0700));
  muster_test_rename (get_campaign (f), notes);
  g_assert_true (flush (f->file));
  etag = muster_disk_get_etag (f->path);

  muster_test_rename (get_campaign (f), "Second");
  wait_until (has_changed (f->path, etag));
  muster_test_assert_file_named (f->path, "Second");
}

int
main (int argc, char **argv)
{
  static const MusterTestCase cases[] = {
    { "/campaign-file/stream-of-edits", test_stream_of_edits },
    { "/campaign-file/large-rests", test_large_rests },
    { "/campaign-file/large-without-journal", test_large_without_journal },
    { "/campaign-file/edit-while-flushing", test_edit_while_flushing },
    { "/campaign-file/untouched-without-changes", test_untouched_without_changes },
    { "/campaign-file/keeps-trying", test_keeps_trying },
    { "/campaign-file/read-only", test_read_only },
    { "/campaign-file/link-and-mode", test_link_and_mode },
    { "/campaign-file/outside/reload", test_reload },
    { "/campaign-file/outside/both-kept", test_both_kept },
    { "/campaign-file/outside/only-touched", test_only_touched },
    { "/campaign-file/outside/unreadable-untouched", test_unreadable_untouched },
    { "/campaign-file/copy", test_copy },
    { "/campaign-file/move", test_move },
    { "/campaign-file/replace-another", test_replace_another },
    { "/campaign-file/rescued-once", test_rescued_once },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/campaign-file/create", test_create);
  muster_test_add_cases (cases, set_up, tear_down);

  return g_test_run ();
}
