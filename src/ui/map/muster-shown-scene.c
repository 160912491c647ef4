/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-shown-scene.h"

static void
add_unit (MusterScene *scene, const MusterShownUnit *shown)
{
  MusterSymbol symbol = { shown->type, shown->echelon, (MusterShape) shown->side,
                          shown->has_faction, shown->colour };
  MusterSceneUnit *unit = muster_scene_add_unit (scene, shown->hex, symbol, shown->name);

  unit->strength = shown->strength;
  unit->full_strength = shown->full_strength;
  unit->emblem = shown->emblem;
  unit->hidden = shown->is_hidden;
  unit->signs = (shown->is_barraged ? MUSTER_SIGN_BARRAGED : 0) |
                (shown->has_effect ? MUSTER_SIGN_EFFECT : 0) |
                (shown->has_commander ? MUSTER_SIGN_COMMANDER : 0);
  unit->badge = g_strdup (shown->state);
  unit->ring = shown->is_active ? MUSTER_RING_ACTIVE : MUSTER_RING_NONE;
}

MusterScene *
muster_shown_map_build_scene (const MusterShownMap *self, GdkTexture *picture, gboolean dark)
{
  g_return_val_if_fail (self != NULL, NULL);

  MusterScene *scene = muster_scene_new (self->width, self->height, dark);

  muster_scene_lay_ground (scene, self->terrain);
  muster_scene_light (scene, self->moves);
  muster_scene_mark (scene, (const MusterHex *) self->marks->data, self->marks->len);
  scene->own_terrains = g_strdupv (self->own_terrains);
  memcpy (scene->exits, self->exits, sizeof scene->exits);

  if (self->action->len > 1)
    *(self->is_attack ? &scene->aim : &scene->path) = g_array_copy (self->action);

  if (picture != NULL)
    muster_scene_lay_picture (scene, picture, self->picture_x, self->picture_y, self->picture_span);

  for (guint i = 0; i < self->graves->len; i++)
    muster_scene_get_cell (scene, g_array_index (self->graves, MusterHex, i))->fallen = TRUE;

  for (guint i = 0; i < self->units->len; i++)
    add_unit (scene, &g_array_index (self->units, MusterShownUnit, i));

  return scene;
}
