/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/display/muster-shown-scene.h"

static void
add_unit (MusterScene *scene, const MusterShownUnit *shown)
{
  MusterSymbol symbol = { shown->type, shown->echelon, (MusterShape) shown->side };
  MusterSceneUnit *unit = muster_scene_add_unit (scene, shown->hex, symbol, shown->name);

  unit->strength = shown->strength;
  unit->full_strength = shown->full_strength;
  unit->badge = g_strdup (shown->state);
  unit->ring = shown->is_active ? MUSTER_RING_ACTIVE : MUSTER_RING_NONE;
}

MusterScene *
muster_shown_map_build_scene (const MusterShownMap *self, GdkTexture *picture, gboolean dark)
{
  MusterScene *scene = muster_scene_new (self->width, self->height, dark);

  muster_scene_lay_ground (scene, self->terrain);
  muster_scene_light (scene, self->moves);

  if (picture != NULL)
    muster_scene_lay_picture (scene, picture, self->picture_x, self->picture_y, self->picture_span);

  for (guint i = 0; i < self->graves->len; i++)
    muster_scene_get_cell (scene, g_array_index (self->graves, MusterHex, i))->fallen = TRUE;

  for (guint i = 0; i < self->units->len; i++)
    add_unit (scene, &g_array_index (self->units, MusterShownUnit, i));

  return scene;
}
