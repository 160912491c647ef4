/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <sqlite3.h>

#include "io/bestiary/muster-bestiary-query.h"
#include "io/text/muster-json-object.h"
#include "model/armies/muster-troop.h"
#include "model/statblock/muster-statblock-edit.h"
#include "muster-test-import.h"
#include "muster-test-storage.h"
#include "muster-test.h"
#include "rules/muster-error.h"

#define LEVIES                                \
  "Name,Level,HP,Traits,Source,Spellcaster\n" \
  "Pikes,3,45,human,Fens,\nÉcorcheur,4,62,\"human, outlaw\",Roads,no\nÆrø Witch,7,90,fey,Fens,yes\n"

typedef struct
{
  MusterBestiary *bestiary;
  MusterImportReport *report;
  MusterStatblock *pikes;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->bestiary = muster_bestiary_new (NULL);
  g_assert_true (muster_bestiary_load (fixture->bestiary, NULL));
  fixture->report = muster_test_import_text (fixture->bestiary, LEVIES);
  fixture->pikes = muster_test_get_creature (fixture->report, 0);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  muster_import_report_free (fixture->report);
  muster_test_release (fixture->bestiary);
}

static void
assert_finds (MusterBestiary *bestiary, const MusterBestiaryQuery *query, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (bestiary)); i++)
    {
      g_autoptr (MusterBestiaryEntry) entry = g_list_model_get_item (G_LIST_MODEL (bestiary), i);

      if (query == NULL || muster_bestiary_query_matches (query, entry))
        g_string_append_printf (names, "%s;", entry->name);
    }

  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_counts (MusterBestiary *bestiary,
               const char *text,
               guint added,
               guint updated,
               guint unchanged)
{
  g_autoptr (MusterImportReport) report = muster_test_import_text (bestiary, text);

  g_assert_cmpuint (report->n_added, ==, added);
  g_assert_cmpuint (report->n_updated, ==, updated);
  g_assert_cmpuint (report->n_unchanged, ==, unchanged);
}

static void
test_edits_last (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MusterBestiary) restarted = muster_bestiary_new (NULL);
  g_autoptr (MusterStatblock) read = NULL;
  g_autoptr (GAsyncResult) result = NULL;

  g_object_set (fixture->pikes, "name", "Bills", NULL);
  g_assert_nonnull (muster_bestiary_replace (fixture->bestiary, fixture->pikes, NULL));
  g_assert_cmpstr (muster_bestiary_add (fixture->bestiary, fixture->pikes, NULL)->key, !=,
                   fixture->pikes->key);
  g_assert_true (muster_bestiary_delete (fixture->bestiary,
                                         muster_test_get_creature (fixture->report, 1)->key, NULL));
  assert_finds (fixture->bestiary, NULL, "Ærø Witch;Bills;Bills;");
  g_assert_true (muster_bestiary_flush (fixture->bestiary));

  muster_bestiary_load_async (restarted, NULL, muster_test_keep_result, &result);
  g_assert_false (muster_bestiary_is_loaded (restarted));
  muster_test_wait_for (&result);
  g_assert_true (muster_bestiary_load_finish (restarted, result, NULL));
  assert_finds (restarted, NULL, "Ærø Witch;Bills;Bills;");

  read = muster_bestiary_read (restarted, muster_bestiary_lookup (restarted, fixture->pikes->key),
                               NULL);
  muster_test_assert_same_values (read, fixture->pikes);
}

static void
run_sql (sqlite3 *db, const char *sql)
{
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
}

static void
assert_file_holds (const char *expected)
{
  g_autoptr (MusterBestiary) restarted = muster_bestiary_new (NULL);

  g_assert_true (muster_bestiary_load (restarted, NULL));
  assert_finds (restarted, NULL, expected);
}

static void
test_edits_behind_import (Fixture *fixture, gconstpointer data)
{
  MusterBestiary *bestiary = fixture->bestiary;
  g_autoptr (MusterStatblock) read = NULL;
  sqlite3 *import;

  sqlite3_open (muster_bestiary_get_path (bestiary), &import);
  run_sql (import, "BEGIN IMMEDIATE");

  g_object_set (fixture->pikes, "name", "Bills", NULL);
  g_assert_nonnull (muster_bestiary_replace (bestiary, fixture->pikes, NULL));
  g_object_set (fixture->pikes, "name", "Axes", NULL);
  g_assert_nonnull (muster_bestiary_replace (bestiary, fixture->pikes, NULL));
  g_assert_true (
      muster_bestiary_delete (bestiary, muster_test_get_creature (fixture->report, 1)->key, NULL));

  g_assert_true (muster_bestiary_load (bestiary, NULL));
  assert_finds (bestiary, NULL, "Ærø Witch;Axes;");
  read =
      muster_bestiary_read (bestiary, muster_bestiary_lookup (bestiary, fixture->pikes->key), NULL);
  muster_test_assert_same_values (read, fixture->pikes);

  run_sql (import, "COMMIT");
  sqlite3_close (import);
  g_assert_true (muster_bestiary_flush (bestiary));
  assert_file_holds ("Ærø Witch;Axes;");
}

static void
count_call (guint *n_calls)
{
  (*n_calls)++;
}

static void
test_failed_edit_is_kept (Fixture *fixture, gconstpointer data)
{
  guint n_failures = 0;
  sqlite3 *db;

  g_signal_connect_swapped (fixture->bestiary, "write-failed", G_CALLBACK (count_call),
                            &n_failures);
  sqlite3_open (muster_bestiary_get_path (fixture->bestiary), &db);
  run_sql (db, "CREATE TRIGGER fault BEFORE INSERT ON bodies"
               " BEGIN SELECT raise (ABORT, 'the disk is full'); END");

  g_assert_nonnull (muster_bestiary_add (fixture->bestiary, fixture->pikes, NULL));
  g_assert_false (muster_bestiary_flush (fixture->bestiary));
  g_assert_cmpuint (n_failures, ==, 1);
  g_assert_nonnull (muster_bestiary_get_error (fixture->bestiary));

  run_sql (db, "DROP TRIGGER fault");
  sqlite3_close (db);
  g_assert_true (muster_bestiary_flush (fixture->bestiary));
  assert_file_holds ("Ærø Witch;Écorcheur;Pikes;Pikes;");
}

/* Returns a bestiary as the app has it. Dropping it with edits queued is as good as a crash. */
static MusterBestiary *
start_app (void)
{
  MusterBestiary *bestiary = muster_bestiary_new (NULL);

  muster_bestiary_open_journal (bestiary);
  g_assert_true (muster_bestiary_load (bestiary, NULL));

  return bestiary;
}

static void
test_journal (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MusterStatblock) begun = muster_statblock_new_blank (MUSTER_FAMILY_PF2E);
  g_autoptr (MusterStatblock) cancelled = muster_statblock_new_blank (MUSTER_FAMILY_PF2E);
  MusterBestiary *app = start_app ();
  sqlite3 *db;

  sqlite3_open (muster_bestiary_get_path (app), &db);
  run_sql (db, "CREATE TRIGGER fault BEFORE INSERT ON bodies"
               " BEGIN SELECT raise (ABORT, 'the disk is full'); END");

  g_object_set (fixture->pikes, "name", "Bills", NULL);
  muster_bestiary_replace (app, fixture->pikes, NULL);
  muster_bestiary_delete (app, muster_test_get_creature (fixture->report, 1)->key, NULL);
  g_object_set (fixture->pikes, "name", "Second Thoughts", NULL);
  muster_bestiary_keep_draft (app, fixture->pikes, TRUE);
  muster_bestiary_keep_draft (app, fixture->pikes, FALSE);

  muster_bestiary_keep_draft (app, cancelled, TRUE);
  muster_bestiary_keep_draft (app, begun, TRUE);
  muster_bestiary_keep_draft (app, cancelled, FALSE);
  g_object_set (begun, "name", "Heron", NULL);
  muster_bestiary_keep_draft (app, begun, TRUE);

  g_assert_false (muster_bestiary_flush (app));
  muster_test_release (app);
  run_sql (db, "DROP TRIGGER fault");
  sqlite3_close (db);

  app = start_app ();
  assert_finds (app, NULL, "Ærø Witch;Bills;Heron;");
  g_assert_true (muster_bestiary_flush (app));
  muster_test_release (app);
  assert_file_holds ("Ærø Witch;Bills;Heron;");

  /* What has been written is not written again, over what came after. */
  muster_bestiary_delete (fixture->bestiary, fixture->pikes->key, NULL);
  g_assert_true (muster_bestiary_flush (fixture->bestiary));
  app = start_app ();
  assert_finds (app, NULL, "Ærø Witch;Heron;");
  muster_test_release (app);
}

static void
test_search (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "ECOR", "Écorcheur;" }, { "witch  aero", "Ærø Witch;" },      { "hümán", "Écorcheur;Pikes;" },
    { "pikes fey", "" },      { "", "Ærø Witch;Écorcheur;Pikes;" },
  };
  g_autoptr (MusterBestiaryQuery) query = muster_bestiary_query_new ();
  g_auto (GStrv) traits = muster_bestiary_list_traits (fixture->bestiary);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      muster_bestiary_query_set_text (query, cases[i][0]);
      assert_finds (fixture->bestiary, query, cases[i][1]);
    }

  g_assert_cmpstrv (traits, ((const char *[]) { "fey", "human", "outlaw", NULL }));
  g_set_str (&query->trait, "human");
  assert_finds (fixture->bestiary, query, "Écorcheur;Pikes;");
  query->min_level = 4;
  assert_finds (fixture->bestiary, query, "Écorcheur;");
  g_set_str (&query->source, "Fens");
  assert_finds (fixture->bestiary, query, "");

  g_set_str (&query->trait, NULL);
  query->min_level = 0;
  query->spellcasters = TRUE;
  assert_finds (fixture->bestiary, query, "Ærø Witch;");
  query->by_family = TRUE;
  query->family = MUSTER_FAMILY_5E;
  assert_finds (fixture->bestiary, query, "");
}

static void
test_import_again (Fixture *fixture, gconstpointer data)
{
  const char *namesakes = "Name,Level,HP\nGuard,1,20\nGuard,1,25\nGuard,1,20\n";
  g_autoptr (MusterImportReport) conflict = NULL;

  assert_counts (fixture->bestiary, LEVIES, 0, 0, 3);
  assert_counts (fixture->bestiary,
                 "Name,Level,HP,Source\nÉcorcheur,4,70,Roads\nPikes,3,45,Hills\n", 1, 1, 0);
  assert_counts (fixture->bestiary, namesakes, 2, 0, 1);
  assert_counts (fixture->bestiary, namesakes, 0, 0, 3);

  g_object_set (fixture->pikes, "hp", 99, NULL);
  muster_bestiary_replace (fixture->bestiary, fixture->pikes, NULL);
  g_assert_true (muster_bestiary_flush (fixture->bestiary));
  assert_counts (fixture->bestiary, LEVIES, 0, 1, 2);
  conflict = muster_test_import_text (fixture->bestiary, "Name,Level,HP,Source\nPikes,3,50,Fens\n");
  muster_test_assert_skipped (conflict, 0, "Pikes", "You have edited it");
  g_assert_cmpint (muster_bestiary_lookup (fixture->bestiary, fixture->pikes->key)->hp, ==, 99);
}

static void
test_follows_another (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MusterBestiary) other = muster_bestiary_new (NULL);
  MusterBestiaryEntry *pikes = muster_bestiary_lookup (fixture->bestiary, fixture->pikes->key);

  assert_counts (other, "Name,Level\nBows,2\n", 1, 0, 0);
  while (g_list_model_get_n_items (G_LIST_MODEL (fixture->bestiary)) == 3)
    g_main_context_iteration (NULL, TRUE);

  assert_finds (fixture->bestiary, NULL, "Ærø Witch;Bows;Écorcheur;Pikes;");
  g_assert_true (muster_bestiary_lookup (fixture->bestiary, fixture->pikes->key) == pikes);
}

static void
test_update_campaign (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autofree char *start = muster_test_save (campaign);
  g_autoptr (MusterStatblock) elite =
      muster_statblock_adjust (fixture->pikes, MUSTER_ADJUSTMENT_ELITE, NULL);
  MusterStatblock *own = muster_game_adopt_statblock (MUSTER_GAME (campaign), fixture->pikes);
  MusterStatblock *own_elite = muster_game_adopt_statblock (MUSTER_GAME (campaign), elite);
  guint n_updated;

  muster_game_adopt_statblock (MUSTER_GAME (campaign),
                               muster_test_get_creature (fixture->report, 1));
  assert_counts (fixture->bestiary, "Name,Level,HP,Source\nPikes,3,50,Fens\n", 0, 1, 0);
  g_assert_cmpint (own->hp, ==, 45);

  g_assert_true (muster_bestiary_update_campaign (fixture->bestiary, campaign, &n_updated, NULL));
  g_assert_cmpuint (n_updated, ==, 2);
  g_assert_cmpint (own->hp, ==, 50);
  g_assert_cmpint (own_elite->hp, ==, 65);

  muster_document_undo (MUSTER_DOCUMENT (campaign));
  g_assert_cmpint (own->hp + own_elite->hp, ==, 45 + 60);
  muster_document_redo (MUSTER_DOCUMENT (campaign));
  muster_test_assert_reversible (campaign, start);
}

static void
test_import_in_background (Fixture *fixture, gconstpointer data)
{
  for (int cancels = 1; cancels >= 0; cancels--)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (MusterImport) import = muster_import_new ();
      g_autoptr (MusterImportReport) report = NULL;
      g_autoptr (GAsyncResult) result = NULL;
      g_autoptr (GError) error = NULL;
      double progress;

      if (cancels)
        g_cancellable_cancel (cancellable);

      muster_import_add_text (import, "pasted", "Name,Level\nBows,2\n");
      muster_import_run_async (import, fixture->bestiary, cancellable, muster_test_keep_result,
                               &result);
      muster_test_wait_for (&result);
      report = muster_import_run_finish (import, result, &error);
      g_object_get (import, "progress", &progress, NULL);

      g_assert_cmpint (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED), ==, cancels);
      g_assert_true (cancels || (report->n_added == 1 && progress == 1));
      g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (fixture->bestiary)), ==,
                        4 - cancels);
    }
}

static void
test_newer_is_refused (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MusterBestiary) older = muster_bestiary_new (NULL);
  g_autoptr (GError) error = NULL;
  sqlite3 *db;

  sqlite3_open (muster_bestiary_get_path (older), &db);
  sqlite3_exec (db, "PRAGMA user_version = 99", NULL, NULL, NULL);
  sqlite3_close (db);

  g_assert_null (muster_bestiary_add (older, fixture->pikes, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_NEW);
}

static void
assert_read_whole (MusterBestiary *bestiary, const char *key, const char *body)
{
  g_autoptr (MusterStatblock) statblock =
      muster_bestiary_read (bestiary, muster_bestiary_lookup (bestiary, key), NULL);
  g_autoptr (GBytes) written = muster_json_write_object (statblock, 1);
  g_autofree char *text = g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));

  g_assert_cmpstr (text, ==, body);
}

/* The dump is of a file that the release with format 1 wrote, and is never edited. */
static void
test_format_1_opens (void)
{
  g_autofree char *path = muster_test_home_path ("bestiary.sqlite");
  g_autofree char *dump = NULL;
  MusterBestiary *bestiary;
  sqlite3_stmt *bodies;
  sqlite3 *db;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "io", "frozen", "bestiary-1.sql", NULL), &dump, NULL,
      NULL));
  sqlite3_open (path, &db);
  g_assert_cmpint (sqlite3_exec (db, dump, NULL, NULL, NULL), ==, SQLITE_OK);

  bestiary = muster_bestiary_new (path);
  g_assert_true (muster_bestiary_load (bestiary, NULL));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (bestiary)), ==, 7);

  sqlite3_prepare_v2 (db, "SELECT key, json FROM bodies", -1, &bodies, NULL);
  while (sqlite3_step (bodies) == SQLITE_ROW)
    assert_read_whole (bestiary, (const char *) sqlite3_column_text (bodies, 0),
                       (const char *) sqlite3_column_text (bodies, 1));
  sqlite3_finalize (bodies);
  sqlite3_close (db);

  /* What that release imported is still known when it is imported again. */
  muster_import_report_free (muster_test_import_text (bestiary, LEVIES));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (bestiary)), ==, 7);
  muster_test_release (bestiary);
}

static char *
write_file (const char *name, const char *contents)
{
  char *path = g_build_filename (g_get_user_cache_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));

  return path;
}

static void
test_damaged_is_untouched (void)
{
  const char *noise = "This was a bestiary once, before something wrote over it.";
  g_autofree char *path = write_file ("damaged", noise);
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (path);
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_bestiary_load (bestiary, &error));
  g_assert_nonnull (strstr (error->message, path));
  muster_test_assert_file_holds (path, noise);
}

static void
test_folder (void)
{
  static const char *const files[][3] = {
    { "a.json", "{\"name\": ", "not valid JSON" },
    { "b.csv", "Name,Level\n\xc9p\xe9\x65,1\n", "not UTF-8" },
    { "c.json", "\n", "empty" },
    { "d.big", "", "larger than" },
    { "e/MANIFEST-000002", "", "pack is damaged" },
    { "f/g/h.txt", "{\"name\": \"A\", \"cr\": 1}" },
    { ".git/config", "{\"name\": \"B\", \"cr\": 1}" },
  };
  g_autofree char *big = g_build_filename (g_get_user_cache_dir (), "d.big", NULL);
  g_autoptr (MusterImportReport) report = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    g_free (write_file (files[i][0], files[i][1]));
  g_assert_no_errno (truncate (big, MUSTER_IMPORT_MAX_FILE_SIZE + 1));

  report = muster_test_import_file (NULL, g_get_user_cache_dir ());
  g_assert_cmpuint (report->creatures->len, ==, 1);
  g_assert_cmpuint (report->skipped->len, ==, 5);
  for (guint i = 0; i < report->skipped->len; i++)
    muster_test_assert_skipped (report, i, "", files[i][2]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add ("/bestiary/edits-last", Fixture, NULL, set_up, test_edits_last, tear_down);
  g_test_add ("/bestiary/edits-behind-import", Fixture, NULL, set_up, test_edits_behind_import,
              tear_down);
  g_test_add ("/bestiary/failed-edit-is-kept", Fixture, NULL, set_up, test_failed_edit_is_kept,
              tear_down);
  g_test_add ("/bestiary/journal", Fixture, NULL, set_up, test_journal, tear_down);
  g_test_add ("/bestiary/search", Fixture, NULL, set_up, test_search, tear_down);
  g_test_add ("/bestiary/import-again", Fixture, NULL, set_up, test_import_again, tear_down);
  g_test_add ("/bestiary/follows-another", Fixture, NULL, set_up, test_follows_another, tear_down);
  g_test_add ("/bestiary/update-campaign", Fixture, NULL, set_up, test_update_campaign, tear_down);
  g_test_add ("/bestiary/background", Fixture, NULL, set_up, test_import_in_background, tear_down);
  g_test_add ("/bestiary/newer-is-refused", Fixture, NULL, set_up, test_newer_is_refused,
              tear_down);
  g_test_add_func ("/bestiary/damaged-is-untouched", test_damaged_is_untouched);
  g_test_add_func ("/bestiary/format-1-opens", test_format_1_opens);
  g_test_add_func ("/bestiary/folder", test_folder);

  return g_test_run ();
}
