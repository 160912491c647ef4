/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/storage/muster-campaign-file.h"

#include <malloc.h>

#include "io/disk/muster-disk.h"
#include "io/storage/muster-campaign-store.h"

#define SAVE_DELAY_MS 200
#define RETRY_DELAY_MS 3000

/* The journal keeps every change safe, so a large file rests after it is written: five seconds for
 * each megabyte past the first. */
#define SMALL_FILE_SIZE (1000 * 1000)
#define BYTES_PER_MS_OF_REST 200

#define SLICE (2 * G_TIME_SPAN_MILLISECOND)

typedef enum
{
  JOB_SYNC,
  JOB_FLUSH,
  JOB_SAVE_AS,
} JobKind;

/* One turn of the worker. The store is the worker's from the start of a job to its end. */
typedef struct
{
  JobKind kind;
  MusterSaveMode mode;
  GFile *location;
  GTask *request;

  MusterCampaignStore *store;
  MusterSnapshot *snapshot;
  guint revision;
  gboolean has_changes;

  GError *error;
  char *other_version;
  MusterCampaign *reloaded;
  MusterCampaignStore *reloaded_store;
} Job;

struct _MusterCampaignFile
{
  GObject parent_instance;

  MusterCampaign *campaign;
  MusterCampaignStore *store;
  GFile *location;
  char *identity;
  guint revision;
  guint saved_revision;
  GError *error;

  /* The first is running. */
  GQueue jobs;
  guint timer;
  guint rest;
};

enum
{
  SIGNAL_STATUS_CHANGED,
  SIGNAL_RELOADED,
  SIGNAL_DIVERGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterCampaignFile, muster_campaign_file, G_TYPE_OBJECT)

static void start_job (MusterCampaignFile *self);

static void
job_free (Job *job)
{
  g_clear_object (&job->location);
  g_clear_object (&job->request);
  g_clear_pointer (&job->snapshot, muster_snapshot_free);
  g_clear_error (&job->error);
  g_free (job->other_version);
  g_clear_object (&job->reloaded);
  g_clear_pointer (&job->reloaded_store, muster_campaign_store_free);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
queue_job (MusterCampaignFile *self, Job job)
{
  g_queue_push_tail (&self->jobs, g_memdup2 (&job, sizeof job));

  if (self->jobs.length == 1)
    start_job (self);
}

static gboolean
has_changes (MusterCampaignFile *self)
{
  return self->revision != self->saved_revision;
}

static void
on_timer (gpointer user_data)
{
  MusterCampaignFile *self = user_data;

  self->timer = 0;

  /* A change that the journal could not take does not wait. */
  if (self->rest == 0 || !muster_campaign_store_record (self->store, self->campaign))
    muster_campaign_file_sync (self);
}

static void
on_rested (gpointer user_data)
{
  MusterCampaignFile *self = user_data;

  self->rest = 0;

  if (has_changes (self) || self->error != NULL)
    muster_campaign_file_sync (self);
}

static void
start_rest (MusterCampaignFile *self)
{
  gsize size = muster_campaign_store_get_size (self->store);

  g_clear_handle_id (&self->rest, g_source_remove);

  if (size > SMALL_FILE_SIZE)
    self->rest =
        g_timeout_add_once ((size - SMALL_FILE_SIZE) / BYTES_PER_MS_OF_REST, on_rested, self);
}

/* A running timer is left alone, so that a stream of edits cannot put saving off. */
static void
schedule_sync (MusterCampaignFile *self)
{
  if (self->timer == 0)
    self->timer =
        g_timeout_add_once (self->error != NULL ? RETRY_DELAY_MS : SAVE_DELAY_MS, on_timer, self);
}

static void
on_changed (MusterCampaignFile *self)
{
  muster_campaign_store_record (self->store, self->campaign);
  self->revision++;
  schedule_sync (self);
}

/* Takes @store. */
static void
set_campaign (MusterCampaignFile *self, MusterCampaign *campaign, MusterCampaignStore *store)
{
  if (self->campaign != NULL)
    g_signal_handlers_disconnect_by_data (self->campaign, self);

  g_set_object (&self->campaign, campaign);
  g_signal_connect_object (campaign, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);

  g_clear_pointer (&self->store, muster_campaign_store_free);
  self->store = store;
  self->revision = self->saved_revision + (muster_campaign_store_get_path (store) == NULL ||
                                           muster_campaign_store_has_replayed (store));
}

/* Returns whether it differs from before. */
static gboolean
update_status (MusterCampaignFile *self, const GError *error)
{
  const char *path = muster_campaign_store_get_path (self->store);
  gboolean has_moved =
      g_set_str (&self->identity, muster_campaign_store_get_identity (self->store));
  g_autoptr (GError) before = g_steal_pointer (&self->error);

  if (path != NULL)
    {
      g_autoptr (GFile) location = g_file_new_for_path (path);

      if (self->location == NULL || !g_file_equal (location, self->location))
        has_moved = g_set_object (&self->location, location);
    }

  self->error = error != NULL ? g_error_copy (error) : NULL;

  return has_moved || g_strcmp0 (before != NULL ? before->message : NULL,
                                 self->error != NULL ? self->error->message : NULL) != 0;
}

static void
run_reload (Job *job, MusterCampaignStore *store)
{
  job->reloaded_store = muster_campaign_store_open (muster_campaign_store_get_path (store),
                                                    &job->reloaded, &job->error);

  if (job->reloaded != NULL)
    muster_campaign_store_back_up (store, job->snapshot, MUSTER_BACKUP_REPLACED);
  else
    muster_campaign_store_explain_stale (&job->error);
}

static void
run_save_as (Job *job, MusterCampaignStore *store)
{
  const char *path = NULL;
  g_autoptr (GBytes) copy = NULL;

  /* A second signal to end finds the campaign rescued already. */
  if (job->location == NULL && !job->has_changes)
    return;

  if (job->location != NULL && (path = muster_disk_get_path (job->location, &job->error)) == NULL)
    return;

  if (job->mode != MUSTER_SAVE_COPY)
    muster_campaign_store_save_as (store, job->snapshot, path, job->mode == MUSTER_SAVE_MOVE,
                                   &job->error);
  else if ((copy = muster_campaign_encode (job->snapshot->record, &job->error)) != NULL)
    muster_shelf_write (path, copy, &job->error);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  MusterCampaignStore *store = job->store;

  if (job->kind == JOB_SAVE_AS)
    run_save_as (job, store);
  else if (job->has_changes)
    muster_campaign_store_save (store, job->snapshot, &job->other_version, &job->error);
  else if (job->kind == JOB_SYNC && muster_campaign_store_is_stale (store))
    run_reload (job, store);

  if (job->kind == JOB_FLUSH)
    muster_campaign_store_close (store, job->snapshot);

  g_task_return_boolean (task, TRUE);
}

static void
answer (MusterCampaignFile *self, Job *job)
{
  if (job->error != NULL)
    g_task_return_error (job->request, g_steal_pointer (&job->error));
  else if (job->kind == JOB_FLUSH && has_changes (self))
    queue_job (self, (Job) { JOB_FLUSH, .request = g_object_ref (job->request) });
  else
    g_task_return_boolean (job->request, TRUE);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterCampaignFile) self = user_data;
  g_autoptr (Job) job = g_queue_pop_head (&self->jobs);
  /* A copy that was made, or could not be, says nothing of the campaign's own file. */
  gboolean is_aside =
      job->kind == JOB_SAVE_AS && (job->mode == MUSTER_SAVE_COPY || job->error != NULL);
  /* After an edit meanwhile, the next save keeps both versions instead. */
  gboolean reloads = job->reloaded != NULL && !has_changes (self);
  gboolean has_new_status;

  if (reloads)
    set_campaign (self, job->reloaded, g_steal_pointer (&job->reloaded_store));
  else if (!is_aside && job->error == NULL)
    self->saved_revision = job->revision;

  has_new_status = !is_aside && update_status (self, job->error);

  if (job->has_changes && !is_aside)
    start_rest (self);

  if (self->jobs.length > 0)
    start_job (self);
  else if (has_changes (self) || self->error != NULL)
    schedule_sync (self);

  if (reloads)
    g_signal_emit (self, signals[SIGNAL_RELOADED], 0);
  if (has_new_status)
    g_signal_emit (self, signals[SIGNAL_STATUS_CHANGED], 0);

  if (job->other_version != NULL)
    {
      g_autoptr (GFile) kept = g_file_new_for_path (job->other_version);

      g_signal_emit (self, signals[SIGNAL_DIVERGED], 0, kept);
    }

  if (job->request != NULL)
    answer (self, job);
}

/* The first snapshot after opening is a long job, so it is made between frames. */
static gboolean
try_to_start_job (gpointer user_data)
{
  MusterCampaignFile *self = user_data;
  Job *job = g_queue_peek_head (&self->jobs);
  g_autoptr (GTask) task = NULL;

  if (!muster_object_prepare_record (self->campaign, g_get_monotonic_time () + SLICE))
    return G_SOURCE_CONTINUE;

  job->store = self->store;
  job->snapshot = muster_campaign_store_snapshot (self->store, self->campaign);
  job->revision = self->revision;
  job->has_changes = has_changes (self);

  /* As the task's source, the file might be finalized on the worker. */
  task = g_task_new (NULL, NULL, on_job_done, g_object_ref (self));
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);

  return G_SOURCE_REMOVE;
}

static void
start_job (MusterCampaignFile *self)
{
  if (try_to_start_job (self) == G_SOURCE_CONTINUE)
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, try_to_start_job, g_object_ref (self),
                     g_object_unref);
}

static gpointer
free_json (gpointer json)
{
  json_object_unref (json);

#ifdef __GLIBC__
  /* Parsing took several times the memory that the campaign keeps. */
  malloc_trim (0);
#endif

  return NULL;
}

static void
open_in_thread (GTask *task, gpointer source, gpointer location, GCancellable *cancellable)
{
  g_autoptr (MusterCampaign) campaign = NULL;
  g_autoptr (JsonObject) json = NULL;
  GError *error = NULL;
  const char *path = muster_disk_get_path (location, &error);
  MusterCampaignStore *store =
      path != NULL ? muster_campaign_store_open_full (path, &campaign, &json, &error) : NULL;
  MusterCampaignFile *self;

  if (store == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  self = g_object_new (MUSTER_TYPE_CAMPAIGN_FILE, NULL);
  set_campaign (self, campaign, store);
  update_status (self, NULL);

  /* From here on the campaign is the main thread's alone. */
  g_clear_object (&campaign);
  g_task_return_pointer (task, self, g_object_unref);

  /* The task is not done until this function returns. */
  g_thread_unref (g_thread_new ("free-json", free_json, g_steal_pointer (&json)));
}

static void
muster_campaign_file_finalize (GObject *object)
{
  MusterCampaignFile *self = MUSTER_CAMPAIGN_FILE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->rest, g_source_remove);
  g_clear_object (&self->campaign);
  g_clear_pointer (&self->store, muster_campaign_store_free);
  g_clear_object (&self->location);
  g_free (self->identity);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (muster_campaign_file_parent_class)->finalize (object);
}

static void
muster_campaign_file_class_init (MusterCampaignFileClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_campaign_file_finalize;

  signals[SIGNAL_STATUS_CHANGED] =
      g_signal_new ("status-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_RELOADED] =
      g_signal_new ("reloaded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_DIVERGED] = g_signal_new ("diverged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                           G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
muster_campaign_file_init (MusterCampaignFile *self)
{
}

MusterCampaign *
muster_campaign_load (GFile *file, int *format, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = muster_disk_get_path (file, error);
  MusterCampaign *campaign = path != NULL ? muster_shelf_read (path, format, error) : NULL;

  if (campaign == NULL)
    g_prefix_error (error, "%s: ", name);

  return campaign;
}

MusterCampaignFile *
muster_campaign_file_new (MusterCampaign *campaign)
{
  MusterCampaignFile *self = g_object_new (MUSTER_TYPE_CAMPAIGN_FILE, NULL);

  set_campaign (self, campaign, muster_campaign_store_new ());
  muster_campaign_file_sync (self);

  return self;
}

void
muster_campaign_file_open_async (GFile *location, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_object_ref (location), g_object_unref);
  g_task_run_in_thread (task, open_in_thread);
}

MusterCampaignFile *
muster_campaign_file_open_finish (GAsyncResult *result, GError **error)
{
  MusterCampaignFile *self = g_task_propagate_pointer (G_TASK (result), error);

  /* Even with nothing to save, this gets the first snapshot made before an edit waits for it. */
  if (self != NULL)
    self->timer = g_timeout_add_once (SAVE_DELAY_MS, on_timer, self);

  return self;
}

MusterCampaign *
muster_campaign_file_get_campaign (MusterCampaignFile *self)
{
  return self->campaign;
}

GFile *
muster_campaign_file_get_location (MusterCampaignFile *self)
{
  return self->location;
}

gboolean
muster_campaign_file_is_same (MusterCampaignFile *self, MusterCampaignFile *other)
{
  return self->identity != NULL && g_strcmp0 (self->identity, other->identity) == 0;
}

const GError *
muster_campaign_file_get_error (MusterCampaignFile *self)
{
  return self->error;
}

gboolean
muster_campaign_file_has_recovered (MusterCampaignFile *self)
{
  g_return_val_if_fail (MUSTER_IS_CAMPAIGN_FILE (self), FALSE);

  return muster_campaign_store_has_replayed (self->store);
}

void
muster_campaign_file_discard (MusterCampaignFile *self)
{
  g_return_if_fail (MUSTER_IS_CAMPAIGN_FILE (self));

  if (has_changes (self))
    muster_campaign_store_discard (self->store);
}

void
muster_campaign_file_sync (MusterCampaignFile *self)
{
  const Job *last = g_queue_peek_tail (&self->jobs);

  /* One that has yet to start will see all that this one would. */
  if (self->jobs.length < 2 || last->kind != JOB_SYNC)
    queue_job (self, (Job) { JOB_SYNC });
}

void
muster_campaign_file_save_as_async (MusterCampaignFile *self,
                                    GFile *location,
                                    MusterSaveMode mode,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data)
{
  g_return_if_fail (location != NULL || mode == MUSTER_SAVE_SWITCH);

  queue_job (self, (Job) { JOB_SAVE_AS, mode, location != NULL ? g_object_ref (location) : NULL,
                           g_task_new (self, NULL, callback, user_data) });
}

gboolean
muster_campaign_file_save_as_finish (MusterCampaignFile *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
muster_campaign_file_flush_async (MusterCampaignFile *self,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  queue_job (self, (Job) { JOB_FLUSH, .request = g_task_new (self, NULL, callback, user_data) });
}

gboolean
muster_campaign_file_flush_finish (MusterCampaignFile *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
