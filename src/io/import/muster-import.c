/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/muster-import.h"

#include <glib/gi18n.h>

#include "io/bestiary/muster-bestiary-store.h"
#include "io/import/base/muster-reader.h"
#include "io/import/base/muster-scratch.h"
#include "io/import/foundry/muster-database.h"
#include "io/import/muster-import-json.h"
#include "io/import/muster-import-resources.h"
#include "io/import/muster-import-walk.h"
#include "rules/muster-error.h"

/* Each thread may hold a whole file's JSON in memory. */
#define MAX_THREADS 4
#define PROGRESS_INTERVAL_MS 100

/* How much of a database makes one job, and how many may wait for a thread. */
#define BATCH_SIZE (256 * 1024)
#define MAX_WAITING 16

/* Of the whole wait; storing takes the rest. */
#define READING_SHARE 0.9

struct _MusterImport
{
  GObject parent_instance;

  GPtrArray *choices;
  GPtrArray *sources;
  gboolean has_run;

  MusterBestiary *bestiary;
  MusterImportWork work;
  guint ticker;

  /* Atomic. */
  gssize size;
  guint n_records;
};

/* A file or a folder, and which of the packs in it to take if not all that it has. */
typedef struct
{
  GFile *file;
  GStrv pack_ids;
} Choice;

/* What one thread makes of one source: a row for each creature in the report. */
typedef struct
{
  MusterImportSource *source;
  MusterImportReport *report;
  GPtrArray *rows;
  /* The database that it is a batch of, if any. */
  MusterImportSource *whole;
} Job;

enum
{
  PROP_PROGRESS = 1,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterImport, muster_import, G_TYPE_OBJECT)

static GPtrArray *
rows_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) muster_bestiary_row_free);
}

static gboolean
has_too_many (MusterImport *self)
{
  return g_atomic_int_get (&self->n_records) > MUSTER_IMPORT_MAX_RECORDS;
}

static void
choice_free (Choice *choice)
{
  g_object_unref (choice->file);
  g_strfreev (choice->pack_ids);
  g_free (choice);
}

static void
make_rows (MusterImport *self, MusterImportReport *report, GPtrArray *rows)
{
  g_atomic_int_add (&self->n_records, report->creatures->len - rows->len);

  for (guint i = rows->len;
       i < report->creatures->len && !g_cancellable_is_cancelled (self->work.cancellable); i++)
    {
      MusterImported *creature = report->creatures->pdata[i];

      /* A roster's own creatures have no key, and need one only to enter the bestiary. */
      if (*creature->statblock->key == '\0' && self->bestiary != NULL)
        muster_reader_set_key (creature->statblock, "");

      g_ptr_array_add (rows, muster_bestiary_row_new (creature->statblock));
    }
}

static void
do_job (gpointer data, gpointer user_data)
{
  MusterImport *self = user_data;
  Job *job = data;

  job->rows = rows_new ();
  job->report = has_too_many (self) || g_cancellable_is_cancelled (self->work.cancellable)
                    ? muster_import_report_new ()
                    : muster_import_source_read (job->source, &self->work);
  make_rows (self, job->report, job->rows);
}

static void
add_job (MusterImport *self,
         GThreadPool *pool,
         GPtrArray *jobs,
         MusterImportSource *source,
         MusterImportSource *whole)
{
  Job *job = g_memdup2 (&(Job) { source, .whole = whole }, sizeof (Job));

  g_ptr_array_add (jobs, job);

  /* Lending a hand keeps a large database from piling up in memory. */
  if (whole != NULL && g_thread_pool_unprocessed (pool) > MAX_WAITING)
    do_job (job, self);
  else
    g_thread_pool_push (pool, job, NULL);
}

static MusterImportSource *
take_batch (MusterImportSource *whole, MusterDatabase *database)
{
  g_autoptr (MusterImportSource) batch = muster_import_source_new (whole->name);
  char *record;

  batch->uuid_prefix = g_strdup (whole->uuid_prefix);
  batch->records = g_ptr_array_new_with_free_func (g_free);

  for (gsize size = 0;
       size < BATCH_SIZE && (record = muster_database_next (database, &whole->fault)) != NULL;)
    {
      size += strlen (record);
      g_ptr_array_add (batch->records, record);
    }

  if (batch->records->len == 0 || whole->fault != NULL)
    return NULL;

  batch->size = whole->size * batch->records->len / MAX (muster_database_count (database), 1);

  return g_steal_pointer (&batch);
}

static void
deal_database (MusterImport *self, GThreadPool *pool, GPtrArray *jobs, MusterImportSource *whole)
{
  g_autoptr (MusterDatabase) database =
      muster_database_open (whole->database, self->work.cancellable, &whole->fault);
  MusterImportSource *batch;

  if (database != NULL && muster_database_count (database) > MUSTER_IMPORT_MAX_RECORDS)
    g_set_error (&whole->fault, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                 _ ("It has more than %d records"), MUSTER_IMPORT_MAX_RECORDS);
  else if (database != NULL && muster_database_count (database) == 0)
    g_set_error_literal (&whole->fault, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("The pack has no actors"));

  while (whole->fault == NULL && !has_too_many (self) &&
         !g_cancellable_is_cancelled (self->work.cancellable) &&
         (batch = take_batch (whole, database)) != NULL)
    add_job (self, pool, jobs, batch, whole);

  if (whole->fault != NULL)
    add_job (self, pool, jobs, whole, NULL);
}

static void
collect (Job *job, MusterImportReport *report, GPtrArray *rows)
{
  /* What was read of a damaged database may be out of date, or half a creature. */
  if (job->whole != NULL && job->whole->fault != NULL)
    {
      muster_import_report_free (job->report);
      g_ptr_array_unref (job->rows);
    }
  else
    {
      muster_import_report_merge (report, job->report);
      g_ptr_array_extend_and_steal (rows, job->rows);
    }

  if (job->whole != NULL)
    muster_import_source_free (job->source);
}

static gboolean
read_sources (MusterImport *self, MusterImportReport *report, GPtrArray *rows, GError **error)
{
  int n_threads = (int) MIN (g_get_num_processors (), MAX_THREADS);
  g_autoptr (GPtrArray) jobs = g_ptr_array_new_with_free_func (g_free);
  GThreadPool *pool = g_thread_pool_new (do_job, self, n_threads, FALSE, NULL);

  for (guint i = 0; i < self->sources->len; i++)
    g_atomic_pointer_add (&self->size, ((MusterImportSource *) self->sources->pdata[i])->size);

  for (guint i = 0; i < self->sources->len; i++)
    if (((MusterImportSource *) self->sources->pdata[i])->database != NULL)
      deal_database (self, pool, jobs, self->sources->pdata[i]);
    else
      add_job (self, pool, jobs, self->sources->pdata[i], NULL);
  g_thread_pool_free (pool, FALSE, TRUE);

  for (guint i = 0; i < jobs->len; i++)
    collect (jobs->pdata[i], report, rows);

  muster_import_read_fixtures (report);
  make_rows (self, report, rows);

  if (has_too_many (self))
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                        _ ("Muster imports at most %d creatures at once. Choose fewer files."),
                        MUSTER_IMPORT_MAX_RECORDS);

  return !g_cancellable_set_error_if_cancelled (self->work.cancellable, error);
}

/* Two different creatures may come with one key, and neither is to replace the other. */
static void
part_namesakes (MusterImportReport *report, GPtrArray *rows)
{
  g_autoptr (GHashTable) variants = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      MusterStatblock *statblock = ((MusterImported *) report->creatures->pdata[i])->statblock;
      MusterBestiaryRow **row = (MusterBestiaryRow **) &rows->pdata[i];
      guint variant = GPOINTER_TO_UINT (g_hash_table_lookup (variants, (*row)->entry->digest));
      gboolean is_repeat = variant != 0;

      if (!is_repeat)
        {
          variant = GPOINTER_TO_UINT (g_hash_table_lookup (counts, statblock->key)) + 1;
          g_hash_table_insert (counts, g_strdup (statblock->key), GUINT_TO_POINTER (variant));
          g_hash_table_insert (variants, g_strdup ((*row)->entry->digest),
                               GUINT_TO_POINTER (variant));
        }

      if (variant > 1 && *statblock->key != '\0')
        {
          g_autofree char *key = g_strdup_printf ("%s-%u", statblock->key, variant);

          g_object_set (statblock, "key", key, NULL);
          muster_bestiary_row_free (*row);
          *row = muster_bestiary_row_new (statblock);
        }

      (*row)->outcome = is_repeat ? MUSTER_OUTCOME_UNCHANGED : MUSTER_OUTCOME_ADDED;
    }
}

static gboolean
store (MusterImport *self, GPtrArray *rows, GError **error)
{
  g_autoptr (MusterBestiaryStore) connection = NULL;

  if (self->bestiary == NULL || rows->len == 0)
    return TRUE;

  connection = muster_bestiary_store_open (muster_bestiary_get_path (self->bestiary), error);

  return connection != NULL &&
         muster_bestiary_store_import (connection, rows, self->work.cancellable, error);
}

static void
count_outcomes (MusterImportReport *report, GPtrArray *rows)
{
  for (guint i = rows->len; i-- > 0;)
    {
      MusterOutcome outcome = ((MusterBestiaryRow *) rows->pdata[i])->outcome;
      MusterImported *creature = report->creatures->pdata[i];

      report->n_added += outcome == MUSTER_OUTCOME_ADDED;
      report->n_updated += outcome == MUSTER_OUTCOME_UPDATED;
      report->n_unchanged += outcome == MUSTER_OUTCOME_UNCHANGED;

      if (outcome != MUSTER_OUTCOME_KEPT)
        continue;

      muster_import_report_skip (
          report, creature->file, creature->statblock->name,
          _ ("You have edited it in the bestiary. To take this version instead, delete yours and import again."));
      g_ptr_array_remove_index (report->creatures, i);
    }
}

static MusterImportReport *
run (MusterImport *self, GError **error)
{
  g_autoptr (MusterImportReport) report = muster_import_report_new ();
  g_autoptr (GPtrArray) rows = rows_new ();
  g_autoptr (GPtrArray) scratches =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_scratch_free);
  MusterImportWalk walk = { self->sources, self->work.holds_sheets ? report->packs : NULL,
                            scratches, self->work.cancellable };

  for (guint i = 0; i < self->choices->len; i++)
    {
      Choice *choice = self->choices->pdata[i];

      if (!muster_import_walk (&walk, choice->file, (const char *const *) choice->pack_ids, error))
        return NULL;
    }

  if (!read_sources (self, report, rows, error))
    return NULL;

  part_namesakes (report, rows);
  if (!store (self, rows, error))
    return NULL;

  count_outcomes (report, rows);
  muster_import_report_list_warnings (report);

  return g_steal_pointer (&report);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;
  MusterImportReport *report = run (source, &error);

  if (report != NULL)
    g_task_return_pointer (task, report, (GDestroyNotify) muster_import_report_free);
  else
    g_task_return_error (task, error);
}

static gboolean
on_tick (gpointer user_data)
{
  g_object_notify_by_pspec (user_data, props[PROP_PROGRESS]);

  return G_SOURCE_CONTINUE;
}

/* The creatures are stored by now, so neither Cancel nor a failure to list them is a failure. */
static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GTask *work = g_task_get_task_data (task);

  g_task_return_pointer (task, g_task_propagate_pointer (work, NULL),
                         (GDestroyNotify) muster_import_report_free);
}

static void
on_run (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MusterImport *self = MUSTER_IMPORT (source);
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;

  g_clear_handle_id (&self->ticker, g_source_remove);
  on_tick (self);
  g_task_set_task_data (task, g_object_ref (result), g_object_unref);

  if (g_task_had_error (G_TASK (result)))
    {
      g_task_propagate_pointer (G_TASK (result), &error);
      g_task_return_error (task, error);
    }
  else if (self->bestiary != NULL)
    muster_bestiary_load_async (self->bestiary, NULL, on_loaded, g_steal_pointer (&task));
  else
    on_loaded (NULL, NULL, g_steal_pointer (&task));
}

static void
muster_import_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  MusterImport *self = MUSTER_IMPORT (object);
  double done = (double) (gssize) g_atomic_pointer_get (&self->work.done);
  double size = (double) (gssize) g_atomic_pointer_get (&self->size);

  g_value_set_double (value, self->has_run && self->ticker == 0 ? 1
                             : size > 0 ? READING_SHARE * MIN (done / size, 1)
                                        : 0);
}

static void
muster_import_finalize (GObject *object)
{
  MusterImport *self = MUSTER_IMPORT (object);

  g_ptr_array_unref (self->choices);
  g_ptr_array_unref (self->sources);
  g_clear_object (&self->bestiary);
  g_clear_object (&self->work.cancellable);

  G_OBJECT_CLASS (muster_import_parent_class)->finalize (object);
}

static void
muster_import_class_init (MusterImportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = muster_import_get_property;
  object_class->finalize = muster_import_finalize;

  props[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
muster_import_init (MusterImport *self)
{
  self->choices = g_ptr_array_new_with_free_func ((GDestroyNotify) choice_free);
  self->sources = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_import_source_free);
}

MusterImport *
muster_import_new (void)
{
  return g_object_new (MUSTER_TYPE_IMPORT, NULL);
}

void
muster_import_add_file (MusterImport *self, GFile *file)
{
  g_return_if_fail (MUSTER_IS_IMPORT (self));

  muster_import_add_packs (self, file, NULL);
}

void
muster_import_add_packs (MusterImport *self, GFile *origin, const char *const *ids)
{
  Choice choice;

  g_return_if_fail (MUSTER_IS_IMPORT (self) && G_IS_FILE (origin));

  choice = (Choice) { g_object_ref (origin), g_strdupv ((GStrv) ids) };
  g_ptr_array_add (self->choices, g_memdup2 (&choice, sizeof choice));
}

void
muster_import_add_text (MusterImport *self, const char *name, const char *text)
{
  MusterImportSource *source;

  g_return_if_fail (MUSTER_IS_IMPORT (self) && text != NULL);

  source = muster_import_source_new (name);
  source->size = (gssize) strlen (text);
  if (muster_import_check_size (source->size, MUSTER_IMPORT_MAX_FILE_SIZE, &source->fault))
    source->text = g_utf8_make_valid (text, -1);
  g_ptr_array_add (self->sources, source);
}

void
muster_import_add_sheet (MusterImport *self, MusterSheet *sheet)
{
  g_autofree char *name = NULL;
  MusterImportSource *source;

  g_return_if_fail (MUSTER_IS_IMPORT (self) && MUSTER_IS_SHEET (sheet));

  name = muster_sheet_describe (sheet);
  source = muster_import_source_new (name);
  source->sheet = g_object_ref (sheet);
  source->size = muster_sheet_measure (sheet);
  g_ptr_array_add (self->sources, source);
}

void
muster_import_hold_choices (MusterImport *self)
{
  g_return_if_fail (MUSTER_IS_IMPORT (self));

  self->work.holds_sheets = TRUE;
}

MusterImportReport *
muster_import_run (MusterImport *self,
                   MusterBestiary *bestiary,
                   GCancellable *cancellable,
                   GError **error)
{
  MusterImportReport *report;

  g_return_val_if_fail (MUSTER_IS_IMPORT (self) && !self->has_run, NULL);

  self->has_run = TRUE;
  g_set_object (&self->bestiary, bestiary);
  g_set_object (&self->work.cancellable, cancellable);
  report = run (self, error);

  if (report != NULL && bestiary != NULL && muster_bestiary_is_loaded (bestiary))
    muster_bestiary_load (bestiary, NULL);

  return report;
}

void
muster_import_run_async (MusterImport *self,
                         MusterBestiary *bestiary,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) work = NULL;

  g_return_if_fail (MUSTER_IS_IMPORT (self) && !self->has_run);

  self->has_run = TRUE;
  g_set_object (&self->bestiary, bestiary);
  g_set_object (&self->work.cancellable, cancellable);
  self->ticker = g_timeout_add (PROGRESS_INTERVAL_MS, on_tick, self);

  /* The tasks do not watch @cancellable: only the work knows whether it came in time. */
  work = g_task_new (self, NULL, on_run, g_task_new (self, NULL, callback, user_data));
  g_task_run_in_thread (work, run_in_thread);
}

MusterImportReport *
muster_import_run_finish (MusterImport *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

char *
muster_import_dup_foundry_macro (void)
{
  g_autoptr (GBytes) macro =
      g_resource_lookup_data (muster_import_get_resource (), "/muster/import/foundry-export.js",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strdup (g_bytes_get_data (macro, NULL));
}
