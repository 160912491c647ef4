/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/bestiary/muster-bestiary-store.h"

#include <glib/gi18n.h>
#include <sqlite3.h>

#include "io/disk/muster-disk.h"
#include "io/text/muster-json-object.h"
#include "model/core/muster-record.h"
#include "rules/muster-error.h"

#define BUSY_TIMEOUT_MS 5000

/* Bodies lie apart, so that listing reads none of them. `digest` is that of the body today, and
 * `imported` that of the body as last imported: they differ once the GM has edited it. */
#define SCHEMA                                                                                    \
  "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY NOT NULL, name TEXT, family INTEGER," \
  "  level REAL, hp INTEGER, ac INTEGER, casts_spells INTEGER, traits TEXT, source TEXT,"         \
  "  folded TEXT, digest TEXT, imported TEXT) WITHOUT ROWID;"                                     \
  "CREATE TABLE IF NOT EXISTS bodies (key TEXT PRIMARY KEY NOT NULL, json TEXT NOT NULL);"        \
  "PRAGMA user_version = " G_STRINGIFY (MUSTER_BESTIARY_FORMAT)

typedef enum
{
  LIST,
  READ_BODY,
  READ_DIGESTS,
  WRITE_ENTRY,
  WRITE_BODY,
  DELETE_ENTRY,
  DELETE_BODY,
  GET_FORMAT,
  GET_REVISION,
  N_STATEMENTS,
} Statement;

struct _MusterBestiaryStore
{
  char *path;
  sqlite3 *db;
  sqlite3_stmt *statements[N_STATEMENTS];
  int revision;
};

/* A statement in use. Until it is reset, it holds the file as it was. */
typedef sqlite3_stmt Cursor;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Cursor, sqlite3_reset)

static const char *const sql[N_STATEMENTS] = {
  [LIST] = "SELECT key, name, family, level, hp, ac, casts_spells, traits, source, folded, digest"
           " FROM entries ORDER BY folded, key",
  [READ_BODY] = "SELECT json FROM bodies WHERE key = ?1",
  [READ_DIGESTS] = "SELECT digest, imported FROM entries WHERE key = ?1",
  [WRITE_ENTRY] = "REPLACE INTO entries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11,"
                  " coalesce (?12, (SELECT imported FROM entries WHERE key = ?1)))",
  [WRITE_BODY] = "REPLACE INTO bodies VALUES (?1, ?2)",
  [DELETE_ENTRY] = "DELETE FROM entries WHERE key = ?1",
  [DELETE_BODY] = "DELETE FROM bodies WHERE key = ?1",
  [GET_FORMAT] = "PRAGMA user_version",
  [GET_REVISION] = "PRAGMA data_version",
};

static gboolean
check (MusterBestiaryStore *self, int status, GError **error)
{
  g_autofree char *name = NULL;

  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
    return TRUE;

  name = g_filename_display_name (self->path);
  g_set_error (error, G_IO_ERROR, status == SQLITE_BUSY ? G_IO_ERROR_BUSY : G_IO_ERROR_FAILED,
               /* Translators: a file's path, then the cause */
               _ ("The bestiary in “%s” cannot be used: %s"), name, sqlite3_errmsg (self->db));

  return FALSE;
}

static gboolean
execute (MusterBestiaryStore *self, const char *statements, GError **error)
{
  return check (self, sqlite3_exec (self->db, statements, NULL, NULL, NULL), error);
}

/* Commits the open transaction if all went well, and otherwise takes it back. */
static gboolean
conclude (MusterBestiaryStore *self, gboolean went_well, GError **error)
{
  if (went_well && execute (self, "COMMIT", error))
    return TRUE;

  execute (self, "ROLLBACK", NULL);

  return FALSE;
}

static gboolean
prepare (MusterBestiaryStore *self, Statement which, GError **error)
{
  return self->statements[which] != NULL ||
         check (self, sqlite3_prepare_v2 (self->db, sql[which], -1, &self->statements[which], NULL),
                error);
}

static void
bind_text (Cursor *cursor, int parameter, const char *text)
{
  sqlite3_bind_text (cursor, parameter, text, -1, SQLITE_STATIC);
}

static Cursor *
begin (MusterBestiaryStore *self, Statement which, const char *key)
{
  bind_text (self->statements[which], 1, key);

  return self->statements[which];
}

static const char *
get_text (Cursor *cursor, int column)
{
  const char *text = (const char *) sqlite3_column_text (cursor, column);

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : "";
}

static gboolean
read_pragma (MusterBestiaryStore *self, Statement which, int *value, GError **error)
{
  g_autoptr (Cursor) cursor = prepare (self, which, error) ? self->statements[which] : NULL;

  if (cursor == NULL || !check (self, sqlite3_step (cursor), error))
    return FALSE;

  *value = sqlite3_column_int (cursor, 0);

  return TRUE;
}

static gboolean
set_up (MusterBestiaryStore *self, GError **error)
{
  int format;

  sqlite3_busy_timeout (self->db, BUSY_TIMEOUT_MS);

  if (!read_pragma (self, GET_FORMAT, &format, error))
    return FALSE;

  if (format > MUSTER_BESTIARY_FORMAT)
    return muster_fail (
        error, MUSTER_ERROR_TOO_NEW,
        _ ("A newer version of Muster saved the bestiary. Update Muster to use it."));

  /* With a write-ahead log, readers never wait. A commit is on the disk when it returns. */
  if (!execute (self, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", error) ||
      (format == 0 && !conclude (self, execute (self, "BEGIN IMMEDIATE;" SCHEMA, error), error)))
    return FALSE;

  for (Statement which = 0; which < N_STATEMENTS; which++)
    if (!prepare (self, which, error))
      return FALSE;

  return read_pragma (self, GET_REVISION, &self->revision, error);
}

static MusterBestiaryEntry *
read_entry (Cursor *cursor)
{
  MusterBestiaryEntry *entry = g_object_new (MUSTER_TYPE_BESTIARY_ENTRY, NULL);
  int column = 0;

  entry->key = g_strdup (get_text (cursor, column++));
  entry->name = g_strdup (get_text (cursor, column++));
  entry->family = sqlite3_column_int (cursor, column++) ? MUSTER_FAMILY_5E : MUSTER_FAMILY_PF2E;
  entry->level = sqlite3_column_double (cursor, column++);
  entry->hp = sqlite3_column_int (cursor, column++);
  entry->ac = sqlite3_column_int (cursor, column++);
  entry->casts_spells = sqlite3_column_int (cursor, column++);
  entry->traits = g_strsplit (get_text (cursor, column++), "\n", -1);
  entry->source = g_strdup (get_text (cursor, column++));
  entry->folded = g_strdup (get_text (cursor, column++));
  entry->digest = g_strdup (get_text (cursor, column));

  return entry;
}

static gboolean
write_row (MusterBestiaryStore *self, MusterBestiaryRow *row, gboolean is_import, GError **error)
{
  const MusterBestiaryEntry *entry = row->entry;
  g_autofree char *traits = g_strjoinv ("\n", entry->traits);
  g_autoptr (Cursor) head = begin (self, WRITE_ENTRY, entry->key);
  g_autoptr (Cursor) body = begin (self, WRITE_BODY, entry->key);
  int parameter = 2;

  bind_text (head, parameter++, entry->name);
  sqlite3_bind_int (head, parameter++, entry->family);
  sqlite3_bind_double (head, parameter++, entry->level);
  sqlite3_bind_int (head, parameter++, entry->hp);
  sqlite3_bind_int (head, parameter++, entry->ac);
  sqlite3_bind_int (head, parameter++, entry->casts_spells);
  bind_text (head, parameter++, traits);
  bind_text (head, parameter++, entry->source);
  bind_text (head, parameter++, entry->folded);
  bind_text (head, parameter++, entry->digest);
  bind_text (head, parameter, is_import ? entry->digest : NULL);
  sqlite3_bind_text64 (body, 2, g_bytes_get_data (row->body, NULL), g_bytes_get_size (row->body),
                       SQLITE_STATIC, SQLITE_UTF8);

  return check (self, sqlite3_step (head), error) && check (self, sqlite3_step (body), error);
}

static gboolean
judge_row (MusterBestiaryStore *self, MusterBestiaryRow *row, GError **error)
{
  g_autoptr (Cursor) cursor = begin (self, READ_DIGESTS, row->entry->key);
  int status = sqlite3_step (cursor);
  const char *current = status == SQLITE_ROW ? get_text (cursor, 0) : "";
  const char *imported = status == SQLITE_ROW ? get_text (cursor, 1) : "";

  if (status != SQLITE_ROW)
    row->outcome = MUSTER_OUTCOME_ADDED;
  else if (g_str_equal (row->entry->digest, current) || g_str_equal (row->entry->digest, imported))
    row->outcome = MUSTER_OUTCOME_UNCHANGED;
  else if (*imported != '\0' && !g_str_equal (current, imported))
    row->outcome = MUSTER_OUTCOME_KEPT;
  else
    row->outcome = MUSTER_OUTCOME_UPDATED;

  return check (self, status, error);
}

static gboolean
import_row (MusterBestiaryStore *self, MusterBestiaryRow *row, GError **error)
{
  if (!judge_row (self, row, error))
    return FALSE;

  return row->outcome == MUSTER_OUTCOME_UNCHANGED || row->outcome == MUSTER_OUTCOME_KEPT ||
         write_row (self, row, TRUE, error);
}

static gboolean
delete_from (MusterBestiaryStore *self, Statement which, const char *key, GError **error)
{
  g_autoptr (Cursor) cursor = begin (self, which, key);

  return check (self, sqlite3_step (cursor), error);
}

static MusterStatblock *
parse_body (GBytes *json, GError **error)
{
  g_autoptr (JsonObject) body = muster_json_parse (json, MUSTER_BESTIARY_FORMAT, NULL, error);

  return body != NULL ? muster_json_read_object (body, MUSTER_TYPE_STATBLOCK, error) : NULL;
}

MusterBestiaryRow *
muster_bestiary_row_new (MusterStatblock *statblock)
{
  MusterBestiaryRow *self = g_new0 (MusterBestiaryRow, 1);

  self->body = muster_json_write_object (statblock, MUSTER_BESTIARY_FORMAT);
  self->entry = muster_bestiary_entry_new (statblock);
  self->entry->digest = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, self->body);
  g_clear_object (&self->entry->statblock);

  return self;
}

void
muster_bestiary_row_free (MusterBestiaryRow *self)
{
  g_return_if_fail (self != NULL);

  g_object_unref (self->entry);
  g_bytes_unref (self->body);
  g_free (self);
}

MusterBestiaryRow *
muster_bestiary_row_new_from_body (GBytes *body)
{
  g_autoptr (MusterStatblock) statblock = parse_body (body, NULL);

  return statblock != NULL ? muster_bestiary_row_new (statblock) : NULL;
}

MusterStatblock *
muster_bestiary_row_read (MusterBestiaryRow *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  return parse_body (self->body, error);
}

MusterBestiaryStore *
muster_bestiary_store_open (const char *path, GError **error)
{
  g_autoptr (MusterBestiaryStore) self = g_new0 (MusterBestiaryStore, 1);
  g_autofree char *folder = g_path_get_dirname (path);

  /* If this fails, so does opening the file, which says so. */
  muster_disk_make_folder (folder, NULL);
  self->path = g_strdup (path);

  if (!check (self, sqlite3_open (path, &self->db), error) || !set_up (self, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
muster_bestiary_store_close (MusterBestiaryStore *self)
{
  g_return_if_fail (self != NULL);

  for (Statement which = 0; which < N_STATEMENTS; which++)
    sqlite3_finalize (self->statements[which]);

  sqlite3_close (self->db);
  g_free (self->path);
  g_free (self);
}

gboolean
muster_bestiary_store_is_stale (MusterBestiaryStore *self)
{
  int revision;

  g_return_val_if_fail (self != NULL, FALSE);

  return read_pragma (self, GET_REVISION, &revision, NULL) && revision != self->revision;
}

GPtrArray *
muster_bestiary_store_list (MusterBestiaryStore *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (Cursor) cursor = self->statements[LIST];
  int status;

  while ((status = sqlite3_step (cursor)) == SQLITE_ROW)
    g_ptr_array_add (entries, read_entry (cursor));

  return check (self, status, error) ? g_steal_pointer (&entries) : NULL;
}

MusterStatblock *
muster_bestiary_store_read (MusterBestiaryStore *self, const char *key, GError **error)
{
  g_autoptr (Cursor) cursor = begin (self, READ_BODY, key);
  g_autoptr (GBytes) json = NULL;
  int status = sqlite3_step (cursor);
  const char *text;

  if (status != SQLITE_ROW)
    {
      if (check (self, status, error))
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("This creature is no longer in the bestiary"));
      return NULL;
    }

  text = get_text (cursor, 0);
  json = g_bytes_new_static (text, strlen (text));

  return parse_body (json, error);
}

gboolean
muster_bestiary_store_write (MusterBestiaryStore *self, MusterBestiaryRow *row, GError **error)
{
  return execute (self, "BEGIN IMMEDIATE", error) &&
         conclude (self, write_row (self, row, FALSE, error), error);
}

gboolean
muster_bestiary_store_delete (MusterBestiaryStore *self, const char *key, GError **error)
{
  return execute (self, "BEGIN IMMEDIATE", error) &&
         conclude (self,
                   delete_from (self, DELETE_ENTRY, key, error) &&
                       delete_from (self, DELETE_BODY, key, error),
                   error);
}

gboolean
muster_bestiary_store_import (MusterBestiaryStore *self,
                              GPtrArray *rows,
                              GCancellable *cancellable,
                              GError **error)
{
  gboolean went_well = execute (self, "BEGIN IMMEDIATE", error);

  for (guint i = 0; went_well && i < rows->len; i++)
    went_well = !g_cancellable_set_error_if_cancelled (cancellable, error) &&
                import_row (self, rows->pdata[i], error);

  return conclude (self, went_well, error);
}
