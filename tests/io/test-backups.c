/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#include "io/bestiary/muster-bestiary.h"
#include "io/disk/muster-disk.h"
#include "io/storage/muster-bestiary-backups.h"
#include "io/storage/muster-transfer.h"
#include "muster-test-storage.h"
#include "rules/muster-error.h"

/* Backs up @text, @hours after the start of a Monday. */
static void
add_at (const char *folder, int hours, MusterBackupReason reason, const char *text)
{
  g_autoptr (GDateTime) monday = g_date_time_new_local (2024, 4, 8, 0, 30, 0);
  g_autoptr (GDateTime) time = g_date_time_add_hours (monday, hours);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (muster_backups_add (folder, ".muster", bytes, reason, time, NULL));
}

static void
assert_backups (const char *folder, const char *expected)
{
  g_autoptr (GPtrArray) backups = muster_backups_list (folder);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < backups->len; i++)
    {
      g_autofree char *text = NULL;

      g_file_get_contents (((MusterBackup *) backups->pdata[i])->path, &text, NULL, NULL);
      g_string_append_printf (all, "%s%s", i > 0 ? " " : "", text);
    }

  g_assert_cmpstr (all->str, ==, expected);
}

static void
assert_empty (GPtrArray *list)
{
  g_assert_cmpuint (list->len, ==, 0);
  g_ptr_array_unref (list);
}

static char *
add_campaign (const char *name)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autoptr (MusterCampaignStore) store = muster_campaign_store_new ();

  muster_test_rename (campaign, name);
  g_assert_true (muster_test_store_save (store, campaign, NULL));

  return g_strdup (muster_campaign_store_get_path (store));
}

static void
put_creature (MusterBestiary *bestiary, const char *name, int hp)
{
  g_autoptr (MusterStatblock) statblock = muster_test_statblock_new (name, 1, hp);

  g_object_set (statblock, "key", name, NULL);
  g_assert_nonnull (muster_bestiary_replace (bestiary, statblock, NULL));
  g_assert_true (muster_bestiary_flush (bestiary));
}

static void
assert_creatures (const char *path, const char *expected)
{
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (path);
  g_autoptr (GString) all = g_string_new (NULL);

  g_assert_true (muster_bestiary_load (bestiary, NULL));

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (bestiary)); i++)
    {
      g_autoptr (MusterBestiaryEntry) entry = g_list_model_get_item (G_LIST_MODEL (bestiary), i);
      g_autoptr (MusterStatblock) statblock = muster_bestiary_read (bestiary, entry, NULL);

      g_assert_cmpstr (statblock->key, ==, entry->key);
      g_assert_cmpstr (statblock->name, ==, entry->name);
      g_string_append_printf (all, "%s %d;", statblock->name, statblock->hp);
    }

  g_assert_cmpstr (all->str, ==, expected);
}

static void
test_generations (void)
{
  g_autofree char *folder = muster_backups_get_folder ("test");

  add_at (folder, 0, MUSTER_BACKUP_MIGRATION, "old");

  /* Two a day for 14 weeks, named by their day and half. */
  for (int half = 1; half < 2 * 7 * 14; half++)
    {
      g_autofree char *text = g_strdup_printf ("%d%c", half / 2, "ab"[half % 2]);

      add_at (folder, half * 12, MUSTER_BACKUP_ROUTINE, text);
    }

  assert_backups (folder, "97b 97a 96b 96a 95b 95a 94b 94a 93b 93a 92b 91b "
                          "90b 83b 76b 69b 62b 55b 48b 41b 34b 27b 20b old");

  muster_backups_thin (folder, 9);
  assert_backups (folder, "97b 97a old");
  muster_backups_thin (folder, 1);
  assert_backups (folder, "97b");
}

static void
test_overall_size (void)
{
  g_autofree char *dormant = muster_backups_get_folder ("dormant");
  g_autofree char *active = muster_backups_get_folder ("active");
  g_autofree char *journal = g_build_filename (dormant, "undo-1.journal", NULL);

  add_at (dormant, 0, MUSTER_BACKUP_ROUTINE, "d1");
  add_at (active, 1, MUSTER_BACKUP_ROUTINE, "a1");
  add_at (dormant, 2, MUSTER_BACKUP_ROUTINE, "d2");
  add_at (active, 3, MUSTER_BACKUP_ROUTINE, "a2");
  add_at (active, 4, MUSTER_BACKUP_ROUTINE, "a3");
  g_assert_true (g_file_set_contents (journal, "jj", -1, NULL));

  muster_backups_thin_all (10);
  assert_backups (dormant, "d2");
  assert_backups (active, "a3 a2 a1");

  muster_backups_thin_all (6);
  assert_backups (active, "a3");
  muster_test_assert_file_holds (journal, "jj");

  muster_backups_thin_all (0);
  assert_backups (dormant, "d2");
  assert_backups (active, "a3");

  /* It may hold changes that are nowhere else. */
  muster_test_assert_file_holds (journal, "jj");
}

static void
test_each_backup_keeps_the_bound (void)
{
  g_autofree char *other = muster_backups_get_folder ("other");
  g_autofree char *folder = muster_backups_get_folder ("test");
  g_autoptr (GPtrArray) backups = NULL;

  add_at (other, 0, MUSTER_BACKUP_ROUTINE, "huge");
  add_at (other, 1, MUSTER_BACKUP_ROUTINE, "last");
  backups = muster_backups_list (other);
  g_assert_no_errno (
      truncate (((MusterBackup *) backups->pdata[1])->path, MUSTER_BACKUPS_TOTAL_SIZE));

  add_at (folder, 2, MUSTER_BACKUP_ROUTINE, "new");
  assert_backups (other, "last");
}

/* Opens the campaign, and returns whether it has its history and its backups. */
static gboolean
opens_with_past (const char *path)
{
  g_autoptr (MusterCampaign) campaign = NULL;
  g_autoptr (MusterCampaignStore) store = muster_campaign_store_open (path, &campaign, NULL);
  g_autoptr (GPtrArray) backups = muster_shelf_list_backups (path);
  gboolean has_history = muster_document_undo (MUSTER_DOCUMENT (campaign));

  g_assert_cmpint (backups->len > 0, ==, has_history);

  return has_history;
}

static void
test_moved_outside (void)
{
  g_autofree char *path = add_campaign ("War");
  g_autofree char *copy = muster_test_home_path ("copy.muster");
  g_autofree char *moved = muster_test_home_path ("games/moved.muster");
  g_autofree char *stranger = muster_test_home_path ("stranger.muster");
  g_autoptr (GBytes) bytes = muster_disk_read (path, G_MAXINT, NULL);

  g_assert_true (muster_disk_write (copy, bytes, NULL));
  g_assert_false (opens_with_past (copy));

  g_assert_no_errno (g_rename (path, moved));
  muster_test_write_campaign (stranger, "Raw");
  g_assert_false (opens_with_past (stranger));
  g_assert_true (opens_with_past (moved));
  assert_empty (muster_shelf_list_backups (path));
  g_assert_false (opens_with_past (copy));

  /* A deleted campaign keeps its own, in case it is brought back. */
  g_free (muster_shelf_delete (moved, NULL));
  g_assert_false (opens_with_past (copy));
}

static void
test_repeats_and_clock (void)
{
  g_autofree char *folder = muster_backups_get_folder ("test");

  add_at (folder, 5, MUSTER_BACKUP_ROUTINE, "a");
  add_at (folder, 6, MUSTER_BACKUP_ROUTINE, "a");
  add_at (folder, -100, MUSTER_BACKUP_ROUTINE, "b");
  assert_backups (folder, "b a");
}

static void
test_damaged_campaign (void)
{
  g_autofree char *path = add_campaign ("Good");
  g_autofree char *folder = muster_backups_find_folder (path);
  g_autoptr (MusterCampaign) campaign = NULL;
  g_autoptr (MusterBackup) backup = NULL;

  add_at (folder, 0, MUSTER_BACKUP_ROUTINE, "a newer backup, damaged too");
  g_assert_true (g_file_set_contents (path, "{", -1, NULL));
  g_assert_null (muster_campaign_store_open (path, &campaign, NULL));

  backup = muster_shelf_find_good_backup (path);
  campaign = muster_shelf_copy_backup (backup->path, NULL);
  g_assert_cmpstr (campaign->name, ==, "Good (Restored)");
  muster_test_assert_file_holds (path, "{");
}

static void
test_unsaved (void)
{
  g_autofree char *path = add_campaign ("Saved");
  g_autoptr (MusterCampaign) campaign = NULL;
  g_autoptr (MusterCampaignStore) store = muster_campaign_store_open (path, &campaign, NULL);
  g_autoptr (MusterBackup) backup = NULL;
  struct utimbuf later = { .modtime = time (NULL) + 60 };

  g_assert_null (muster_shelf_find_unsaved_backup (path));

  g_assert_no_errno (g_chmod (path, 0444));
  muster_test_rename (campaign, "Unsaved");
  g_assert_false (muster_test_store_save (store, campaign, NULL));
  backup = muster_shelf_find_unsaved_backup (path);
  g_assert_nonnull (backup);
  muster_test_assert_file_named (backup->path, "Unsaved");

  /* A later time does not show that the file has caught up. */
  g_assert_no_errno (g_utime (path, &later));
  muster_backup_free (backup);
  backup = muster_shelf_find_unsaved_backup (path);
  g_assert_nonnull (backup);

  /* The file has caught up, even if its disk keeps bad time. */
  g_assert_no_errno (g_chmod (path, 0644));
  g_assert_true (muster_test_store_save (store, campaign, NULL));
  g_assert_no_errno (g_utime (path, &(struct utimbuf) { 0 }));
  g_assert_null (muster_shelf_find_unsaved_backup (path));

  muster_test_rename (campaign, "Played On");
  g_assert_true (muster_test_store_save (store, campaign, NULL));
  g_assert_null (muster_shelf_find_unsaved_backup (path));
}

static void
test_delete (void)
{
  g_autofree char *path = add_campaign ("War");
  g_autofree char *deleted = muster_shelf_delete (path, NULL);
  g_autofree char *successor = NULL;
  g_autofree char *back = NULL;
  g_autoptr (MusterCampaign) campaign = NULL;
  g_autoptr (MusterCampaignStore) store = NULL;

  assert_empty (muster_shelf_list ());
  assert_empty (muster_shelf_list_backups (path));

  successor = add_campaign ("War");
  g_assert_cmpstr (successor, ==, path);
  back = muster_shelf_undelete (deleted, path, NULL);
  g_assert_true (g_str_has_suffix (back, "/campaigns/War 2.muster"));

  store = muster_campaign_store_open (back, &campaign, NULL);
  g_assert_nonnull (store);
  g_assert_cmpstr (muster_document_get_undo_name (MUSTER_DOCUMENT (campaign)), ==, "War");
}

static void
test_delete_elsewhere (void)
{
  g_autofree char *path = muster_test_home_path ("games/war.muster");
  g_autofree char *deleted = NULL;

  muster_test_write_campaign (path, "War");
  deleted = muster_shelf_delete (path, NULL);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_free (muster_shelf_undelete (deleted, path, NULL));
  muster_test_assert_file_named (path, "War");
}

static void
test_delete_link (void)
{
  g_autofree char *path = add_campaign ("War");
  g_autofree char *link = muster_test_home_path ("link.muster");
  g_autofree char *deleted = NULL;

  g_assert_no_errno (symlink (path, link));
  deleted = muster_shelf_delete (link, NULL);
  muster_test_assert_file_named (deleted, "War");
  g_assert_true (opens_with_past (path));
}

static void
test_deleted_expire (void)
{
  g_autofree char *path = add_campaign ("War");
  g_autofree char *deleted = muster_shelf_delete (path, NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GDateTime) soon = g_date_time_add_days (now, MUSTER_DELETED_DAYS - 1);
  g_autoptr (GDateTime) late = g_date_time_add_days (now, MUSTER_DELETED_DAYS + 1);
  g_autoptr (GPtrArray) waiting = muster_shelf_list_deleted (soon);

  g_assert_cmpuint (waiting->len, ==, 1);
  assert_empty (muster_shelf_list_deleted (late));
  assert_empty (muster_shelf_list_backups (deleted));
}

static void
test_bestiary (void)
{
  g_autofree char *path = muster_test_home_path ("it's 100%?.sqlite");
  g_autofree char *aside = muster_test_home_path ("damaged-bestiary.sqlite");
  g_autofree char *noise = g_strnfill (5000, 'x');
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (path);
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (GError) error = NULL;
  const char *backup;

  put_creature (bestiary, "Archer", 10);
  put_creature (bestiary, "Boar", 20);
  put_creature (bestiary, "Crow", 30);
  g_assert_true (muster_bestiary_back_up (path, NULL) && muster_bestiary_back_up (path, NULL));
  backups = muster_bestiary_list_backups ();
  g_assert_cmpuint (backups->len, ==, 1);
  backup = ((MusterBackup *) backups->pdata[0])->path;
  g_assert_cmpint (muster_bestiary_count_dump (backup, NULL), ==, 3);

  g_assert_true (muster_bestiary_delete (bestiary, "Archer", NULL));
  put_creature (bestiary, "Boar", 25);
  g_assert_cmpint (muster_bestiary_restore (path, backup, NULL), ==, 2);
  g_assert_cmpint (muster_bestiary_restore (path, backup, NULL), ==, 0);
  assert_creatures (path, "Archer 10;Boar 25;Boar (Restored) 20;Crow 30;");

  muster_test_release (g_steal_pointer (&bestiary));
  g_assert_true (g_file_set_contents (path, noise, -1, NULL));
  g_assert_null (muster_bestiary_dump (path, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
  g_assert_cmpint (muster_bestiary_restore (path, backup, NULL), ==, 3);
  assert_creatures (path, "Archer 10;Boar 20;Crow 30;");
  muster_test_assert_file_holds (aside, noise);
}

/* A power cut can leave a file with nothing in it, which SQLite takes for a new one. */
static void
test_bestiary_emptied (void)
{
  g_autofree char *path = muster_test_home_path ("bestiary.sqlite");
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (path);
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (GError) error = NULL;

  put_creature (bestiary, "Archer", 10);
  g_assert_true (muster_bestiary_back_up (path, NULL));
  muster_test_release (g_steal_pointer (&bestiary));
  g_assert_no_errno (truncate (path, 0));

  g_assert_false (muster_bestiary_back_up (path, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);

  backups = muster_bestiary_list_backups ();
  g_assert_cmpint (muster_bestiary_restore (path, ((MusterBackup *) backups->pdata[0])->path, NULL),
                   ==, 1);
  assert_creatures (path, "Archer 10;");
}

static void
assert_lost (const char *path)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_bestiary_back_up (path, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
}

static void
test_bestiary_missing (void)
{
  g_autofree char *path = muster_test_home_path ("bestiary.sqlite");
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (path);
  g_autoptr (MusterBackup) offered = NULL;
  g_autoptr (GPtrArray) backups = NULL;

  g_assert_true (muster_bestiary_back_up (path, NULL));
  put_creature (bestiary, "Archer", 10);
  g_assert_true (muster_bestiary_back_up (path, NULL));
  muster_test_release (g_steal_pointer (&bestiary));
  g_assert_no_errno (g_unlink (path));
  assert_lost (path);

  /* Merely looking makes a new one. */
  bestiary = muster_bestiary_new (path);
  g_assert_true (muster_bestiary_load (bestiary, NULL));
  assert_lost (path);
  put_creature (bestiary, "Boar", 1);
  assert_lost (path);

  offered = muster_bestiary_reserve_backup ();
  for (int hp = 2; hp < 3 + MUSTER_BACKUPS_RECENT; hp++)
    {
      put_creature (bestiary, "Boar", hp);
      g_assert_true (muster_bestiary_back_up (path, NULL));
    }

  backups = muster_bestiary_list_backups ();
  g_assert_cmpuint (backups->len, >, MUSTER_BACKUPS_RECENT);
  g_assert_cmpint (muster_bestiary_restore (path, offered->path, NULL), ==, 1);
  assert_creatures (path, "Archer 10;Boar 12;");
}

static void
test_bestiary_left_empty (void)
{
  g_autofree char *path = muster_test_home_path ("bestiary.sqlite");
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (path);
  g_autoptr (GPtrArray) backups = NULL;

  put_creature (bestiary, "Archer", 10);
  g_assert_true (muster_bestiary_back_up (path, NULL));
  g_assert_true (muster_bestiary_delete (bestiary, "Archer", NULL));
  g_assert_true (muster_bestiary_flush (bestiary));
  assert_lost (path);

  muster_backup_free (muster_bestiary_reserve_backup ());
  g_assert_true (muster_bestiary_back_up (path, NULL));
  backups = muster_bestiary_list_backups ();
  g_assert_cmpuint (backups->len, ==, 1);
}

static void
test_bestiary_after_wrong_clock (void)
{
  g_autofree char *path = muster_test_home_path ("bestiary.sqlite");
  g_autofree char *folder = muster_backups_get_folder ("bestiary");
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (path);
  g_autoptr (GPtrArray) backups = NULL;

  add_at (folder, 500 * 365 * 24, MUSTER_BACKUP_ROUTINE, "from the future");
  put_creature (bestiary, "Archer", 10);
  g_assert_true (muster_bestiary_back_up (path, NULL));

  backups = muster_bestiary_list_backups ();
  g_assert_cmpint (muster_bestiary_count_dump (((MusterBackup *) backups->pdata[0])->path, NULL),
                   ==, 1);
}

static void
test_transfer (void)
{
  g_autofree char *old_path = muster_test_home_path ("old.sqlite");
  g_autofree char *new_path = muster_test_home_path ("new.sqlite");
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (old_path);
  g_autofree char *changed = add_campaign ("Changed");
  g_autofree char *lost = add_campaign ("Lost");
  g_autofree char *same = add_campaign ("Same");
  g_autoptr (GPtrArray) campaigns = muster_shelf_list ();
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = NULL;
  MusterRestored restored;

  put_creature (bestiary, "Archer", 10);
  folder = muster_transfer_export (g_get_home_dir (), campaigns, NULL, old_path, &error);
  g_assert_no_error (error);

  g_assert_no_errno (g_unlink (lost));
  muster_test_write_campaign (changed, "Played On");
  g_assert_true (muster_transfer_restore (folder, new_path, &restored, NULL));
  g_assert_cmpuint (restored.n_campaigns, ==, 2);
  muster_test_assert_file_named (changed, "Played On");
  muster_test_assert_file_named (lost, "Lost");
  assert_creatures (new_path, "Archer 10;");

  g_assert_true (muster_transfer_restore (folder, new_path, &restored, NULL));
  g_assert_cmpuint (restored.n_campaigns + restored.n_creatures, ==, 0);

  g_assert_false (muster_transfer_restore (g_get_home_dir (), new_path, &restored, NULL));

  g_assert_no_errno (g_unlink (same));
  g_assert_null (muster_transfer_export (g_get_home_dir (), campaigns, NULL, old_path, &error));
  g_assert_nonnull (strstr (error->message, "Same.muster: "));
}

static void
test_restore_damaged (void)
{
  g_autofree char *bestiary = muster_test_home_path ("bestiary.sqlite");
  g_autofree char *cut = muster_test_home_path ("export/Cut.muster");
  g_autofree char *whole = muster_test_home_path ("export/WHOLE.MUSTER");
  g_autofree char *folder = g_path_get_dirname (cut);
  g_autoptr (GError) error = NULL;
  MusterRestored restored;

  g_assert_true (g_file_set_contents (cut, "{\"format\": 1, ", -1, NULL));
  muster_test_write_campaign (whole, "Whole");

  g_assert_false (muster_transfer_restore (folder, bestiary, &restored, &error));
  g_assert_nonnull (strstr (error->message, "Cut.muster: "));
  g_assert_cmpuint (restored.n_campaigns, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/backups/generations", test_generations);
  g_test_add_func ("/backups/overall-size", test_overall_size);
  g_test_add_func ("/backups/each-backup-keeps-the-bound", test_each_backup_keeps_the_bound);
  g_test_add_func ("/backups/moved-outside", test_moved_outside);
  g_test_add_func ("/backups/repeats-and-clock", test_repeats_and_clock);
  g_test_add_func ("/backups/damaged-campaign", test_damaged_campaign);
  g_test_add_func ("/backups/unsaved", test_unsaved);
  g_test_add_func ("/backups/delete", test_delete);
  g_test_add_func ("/backups/delete-elsewhere", test_delete_elsewhere);
  g_test_add_func ("/backups/delete-link", test_delete_link);
  g_test_add_func ("/backups/deleted-expire", test_deleted_expire);
  g_test_add_func ("/backups/bestiary", test_bestiary);
  g_test_add_func ("/backups/bestiary-emptied", test_bestiary_emptied);
  g_test_add_func ("/backups/bestiary-missing", test_bestiary_missing);
  g_test_add_func ("/backups/bestiary-left-empty", test_bestiary_left_empty);
  g_test_add_func ("/backups/bestiary-after-wrong-clock", test_bestiary_after_wrong_clock);
  g_test_add_func ("/backups/transfer", test_transfer);
  g_test_add_func ("/backups/restore-damaged", test_restore_damaged);

  return g_test_run ();
}
