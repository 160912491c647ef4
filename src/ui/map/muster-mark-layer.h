/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/theatre/muster-situation.h"

G_BEGIN_DECLS

/**
 * MusterMarkLayer:
 *
 * The marks of a #MusterWarMap: a label for each that has room for one, and a dot for the others.
 */
typedef struct _MusterMarkLayer MusterMarkLayer;

/* @area is where the whole map lies. */
static inline graphene_point_t
muster_spot_locate (const graphene_rect_t *area, MusterSpot spot)
{
  return GRAPHENE_POINT_INIT (area->origin.x + spot.x * area->size.width,
                              area->origin.y + spot.y * area->size.height);
}

/**
 * muster_mark_layer_new:
 * @map: the parent of the labels, which unparents them when it is disposed of
 * @on_clicked: takes @map and a #MusterMapLabel
 */
MusterMarkLayer *muster_mark_layer_new (GtkWidget *map, GCallback on_clicked);
void muster_mark_layer_free (MusterMarkLayer *self);

/**
 * muster_mark_layer_arrange:
 * @situation: must last until the next call, or muster_mark_layer_clear()
 * @size: that of the whole map, in pixels
 * @favoured_id: a mark that gets a label however crowded the map is, or 0
 */
void muster_mark_layer_arrange (MusterMarkLayer *self,
                                const MusterSituation *situation,
                                graphene_size_t size,
                                MusterId favoured_id);
void muster_mark_layer_clear (MusterMarkLayer *self);

/**
 * muster_mark_layer_allocate:
 * @corner: where the map's top left corner lies in its widget
 */
void muster_mark_layer_allocate (MusterMarkLayer *self, graphene_point_t corner);
void muster_mark_layer_snapshot (MusterMarkLayer *self,
                                 GtkSnapshot *snapshot,
                                 const graphene_rect_t *area);

/**
 * muster_mark_layer_get_ink:
 *
 * Returns: a faction's colour in the present style
 */
GdkRGBA muster_mark_layer_get_ink (MusterMarkLayer *self, MusterColour colour);

G_END_DECLS
