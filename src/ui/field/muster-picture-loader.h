/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/field/muster-picture.h"

G_BEGIN_DECLS

#define MUSTER_PICTURE_MAX_SIDE 8192

/**
 * muster_picture_read_async:
 *
 * Reads an image file, and makes sure that it can be shown and is within the limits.
 */
void muster_picture_read_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data);

/**
 * muster_picture_read_finish:
 *
 * Returns: (transfer full) (nullable): the file's bytes
 */
GBytes *muster_picture_read_finish (GAsyncResult *result, GError **error);

void muster_picture_decode_async (MusterPicture *picture,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/**
 * muster_picture_decode_finish:
 *
 * Returns: (transfer full) (nullable): the picture, ready to draw
 */
GdkTexture *muster_picture_decode_finish (GAsyncResult *result, GError **error);

G_END_DECLS
