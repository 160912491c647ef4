/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/map/muster-scene.h"

G_BEGIN_DECLS

/**
 * MusterSignposts:
 * @snapshot: in the widget's own space, since signs keep their size at any zoom
 * @view: the part of @scene that shows, at @zoom
 * @bounds: what no sign may leave
 *
 * Signs over a map that is read from across a room, by people who cannot move it.
 */
typedef struct
{
  MusterScene *scene;
  GtkSnapshot *snapshot;
  PangoContext *text;
  graphene_rect_t view;
  float zoom;
  graphene_rect_t bounds;
} MusterSignposts;

/**
 * muster_signposts_point:
 *
 * Shows the units that are out of view at the edge that they lie beyond, each with its hex. Of
 * those in one direction, it shows the nearest enemy.
 */
void muster_signposts_point (const MusterSignposts *self);

/**
 * muster_signposts_name:
 *
 * Writes each unit's name large beside it, where there is room.
 */
void muster_signposts_name (const MusterSignposts *self);

G_END_DECLS
