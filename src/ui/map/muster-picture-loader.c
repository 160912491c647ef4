/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-picture-loader.h"

#include "ui/map/muster-picture-file.h"

/* A picture points to its loader under this key, without owning it. */
#define LOADER_KEY "muster-picture-loader"

struct _MusterPictureLoader
{
  GObject parent_instance;

  MusterPicture *picture;
  GdkTexture *texture;
};

static guint decoded_signal;

G_DEFINE_FINAL_TYPE (MusterPictureLoader, muster_picture_loader, G_TYPE_OBJECT)

static void
decode_in_thread (GTask *task, gpointer source, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;
  GdkTexture *texture = muster_picture_decode (bytes, &error);

  if (texture != NULL)
    g_task_return_pointer (task, texture, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_thread_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterPictureLoader) self = user_data;
  g_autoptr (GError) error = NULL;

  self->texture = g_task_propagate_pointer (G_TASK (result), &error);
  g_signal_emit (self, decoded_signal, 0, error != NULL ? error->message : NULL);
}

static MusterPictureLoader *
load (MusterPicture *picture)
{
  MusterPictureLoader *self = g_object_new (MUSTER_TYPE_PICTURE_LOADER, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_thread_finished, g_object_ref (self));

  self->picture = g_object_ref (picture);
  g_object_set_data (G_OBJECT (picture), LOADER_KEY, self);
  g_task_set_task_data (task, muster_picture_dup_bytes (picture), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, decode_in_thread);

  return self;
}

static void
muster_picture_loader_finalize (GObject *object)
{
  MusterPictureLoader *self = MUSTER_PICTURE_LOADER (object);

  g_object_set_data (G_OBJECT (self->picture), LOADER_KEY, NULL);
  g_object_unref (self->picture);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (muster_picture_loader_parent_class)->finalize (object);
}

static void
muster_picture_loader_class_init (MusterPictureLoaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_picture_loader_finalize;

  decoded_signal = g_signal_new ("decoded", MUSTER_TYPE_PICTURE_LOADER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
muster_picture_loader_init (MusterPictureLoader *self)
{
}

void
muster_picture_loader_follow (MusterPictureLoader **loader,
                              MusterPicture *picture,
                              GCallback on_decoded,
                              gpointer watcher)
{
  MusterPictureLoader *shared;

  g_return_if_fail (loader != NULL && (picture == NULL || on_decoded != NULL) &&
                    G_IS_OBJECT (watcher));

  if (picture == (*loader != NULL ? (*loader)->picture : NULL))
    return;

  if (*loader != NULL)
    g_signal_handlers_disconnect_by_data (*loader, watcher);

  g_clear_object (loader);

  if (picture == NULL)
    return;

  shared = g_object_get_data (G_OBJECT (picture), LOADER_KEY);
  *loader = shared != NULL ? g_object_ref (shared) : load (picture);
  g_signal_connect_object (*loader, "decoded", on_decoded, watcher, G_CONNECT_SWAPPED);
}

GdkTexture *
muster_picture_loader_get_texture (MusterPictureLoader *self)
{
  return self != NULL ? self->texture : NULL;
}
