/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/muster-campaign-file.h"

#include <glib/gi18n.h>

#include "io/muster-json.h"

#define SAVE_DELAY_MS 400
#define RETRY_DELAY_MS 3000
#define MAX_STEM_LENGTH 50

struct _MusterCampaignFile
{
  GObject parent_instance;

  MusterCampaign *campaign;
  GFile *location;
  GVariant *saved;
  GVariant *saving;
  GError *error;
  guint timer;
};

enum
{
  PROP_ERROR = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterCampaignFile, muster_campaign_file, G_TYPE_OBJECT)

static void schedule_save (MusterCampaignFile *self);

static gboolean
write_record (GFile *location, GVariant *record, GError **error)
{
  g_autoptr (GBytes) bytes = muster_json_write_record (record, MUSTER_CAMPAIGN_FORMAT);

  return g_file_set_contents_full (g_file_peek_path (location), g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes),
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
}

static GFile *
choose_location (const char *folder, const char *name)
{
  g_autofree char *stem =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_STEM_LENGTH));
  const char *safe = g_strstrip (g_strdelimit (stem, "/\\:*?\"<>|.\n", ' '));

  for (guint i = 1;; i++)
    {
      g_autofree char *number = i > 1 ? g_strdup_printf (" %u", i) : g_strdup ("");
      g_autofree char *base =
          g_strconcat (*safe != '\0' ? safe : _("Campaign"), number, MUSTER_CAMPAIGN_SUFFIX, NULL);
      g_autoptr (GFile) location = g_file_new_build_filename (folder, base, NULL);

      if (!g_file_query_exists (location, NULL))
        return g_steal_pointer (&location);
    }
}

static MusterCampaignFile *
campaign_file_new (MusterCampaign *campaign, GFile *location)
{
  MusterCampaignFile *self = g_object_new (MUSTER_TYPE_CAMPAIGN_FILE, NULL);

  self->campaign = g_object_ref (campaign);
  self->location = g_object_ref (location);
  self->saved = g_variant_ref (muster_object_get_record (campaign));
  g_signal_connect_object (campaign, "changed", G_CALLBACK (schedule_save), self,
                           G_CONNECT_SWAPPED);

  return self;
}

static void
open_in_thread (GTask *task, gpointer source, gpointer location, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (MusterCampaign) campaign = muster_campaign_load (location, NULL, &error);

  if (campaign != NULL)
    g_task_return_pointer (task, campaign_file_new (campaign, location), g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_record (MUSTER_CAMPAIGN_FILE (source)->location, record, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MusterCampaignFile *self = MUSTER_CAMPAIGN_FILE (source);
  g_autoptr (GVariant) record = g_steal_pointer (&self->saving);
  g_autoptr (GError) last_error = g_steal_pointer (&self->error);

  if (g_task_propagate_boolean (G_TASK (result), &self->error))
    {
      g_variant_unref (self->saved);
      self->saved = g_steal_pointer (&record);
    }

  if (last_error != NULL || self->error != NULL)
    g_object_notify_by_pspec (source, properties[PROP_ERROR]);

  if (self->saved != muster_object_get_record (self->campaign))
    schedule_save (self);
}

static void
start_save (MusterCampaignFile *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_saved, NULL);

  self->saving = g_variant_ref (muster_object_get_record (self->campaign));
  g_task_set_task_data (task, self->saving, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

static void
on_timer (gpointer user_data)
{
  MusterCampaignFile *self = user_data;

  self->timer = 0;
  start_save (self);
}

/* A running timer is left alone, so that a stream of edits cannot put saving off. */
static void
schedule_save (MusterCampaignFile *self)
{
  if (self->timer == 0 && self->saving == NULL)
    self->timer =
        g_timeout_add_once (self->error != NULL ? RETRY_DELAY_MS : SAVE_DELAY_MS, on_timer, self);
}

static void
wait_for_worker (MusterCampaignFile *self)
{
  while (self->saving != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
muster_campaign_file_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, MUSTER_CAMPAIGN_FILE (object)->error);
}

static void
muster_campaign_file_finalize (GObject *object)
{
  MusterCampaignFile *self = MUSTER_CAMPAIGN_FILE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->campaign);
  g_clear_object (&self->location);
  g_clear_pointer (&self->saved, g_variant_unref);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (muster_campaign_file_parent_class)->finalize (object);
}

static void
muster_campaign_file_class_init (MusterCampaignFileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = muster_campaign_file_get_property;
  object_class->finalize = muster_campaign_file_finalize;

  properties[PROP_ERROR] = g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
muster_campaign_file_init (MusterCampaignFile *self)
{
}

MusterCampaign *
muster_campaign_load (GFile *file, int *format, GError **error)
{
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  g_autofree char *name = g_file_get_parse_name (file);
  MusterCampaign *campaign;

  if (bytes == NULL)
    return NULL;

  campaign = muster_campaign_new_from_bytes (bytes, format, error);
  if (campaign == NULL)
    g_prefix_error (error, "%s: ", name);

  return campaign;
}

char *
muster_campaign_get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "muster", "campaigns", NULL);
}

MusterCampaignFile *
muster_campaign_file_create (MusterCampaign *campaign, GError **error)
{
  g_autofree char *folder = muster_campaign_get_folder ();
  g_autoptr (GFile) location = choose_location (folder, campaign->name);

  /* If this fails then so does the write, with the cause. */
  g_mkdir_with_parents (folder, 0700);

  if (!write_record (location, muster_object_get_record (campaign), error))
    return NULL;

  return campaign_file_new (campaign, location);
}

void
muster_campaign_file_open_async (GFile *file,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, open_in_thread);
}

MusterCampaignFile *
muster_campaign_file_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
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

const GError *
muster_campaign_file_get_error (MusterCampaignFile *self)
{
  return self->error;
}

gboolean
muster_campaign_file_save_copy (MusterCampaignFile *self, GFile *location, GError **error)
{
  return write_record (location, muster_object_get_record (self->campaign), error);
}

gboolean
muster_campaign_file_flush (MusterCampaignFile *self, GError **error)
{
  wait_for_worker (self);

  if (self->saved == muster_object_get_record (self->campaign))
    return TRUE;

  g_clear_handle_id (&self->timer, g_source_remove);
  start_save (self);
  wait_for_worker (self);

  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}
