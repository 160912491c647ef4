/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/field/muster-scene.h"

static void
unit_free (MusterSceneUnit *unit)
{
  g_clear_pointer (&unit->token, gsk_render_node_unref);
  g_free (unit->name);
  g_free (unit->badge);
  g_free (unit);
}

MusterScene *
muster_scene_new (int width, int height, gboolean dark)
{
  MusterScene *self = g_malloc0 (sizeof (MusterScene) + sizeof (MusterSceneCell) * width * height);

  self->width = width;
  self->height = height;
  self->dark = dark;

  return self;
}

void
muster_scene_free (MusterScene *self)
{
  for (int i = 0; i < self->width * self->height; i++)
    g_clear_pointer (&self->cells[i].unit, unit_free);

  g_clear_object (&self->picture);
  g_clear_pointer (&self->path, g_array_unref);
  g_clear_pointer (&self->aim, g_array_unref);
  g_free (self);
}

MusterSceneCell *
muster_scene_get_cell (MusterScene *self, MusterHex hex)
{
  if (hex.column < 0 || hex.column >= self->width || hex.row < 0 || hex.row >= self->height)
    return NULL;

  return &self->cells[hex.row * self->width + hex.column];
}

MusterSceneUnit *
muster_scene_add_unit (MusterScene *self, MusterHex hex, MusterSymbol symbol, const char *name)
{
  MusterSceneCell *cell = muster_scene_get_cell (self, hex);

  g_return_val_if_fail (cell != NULL && cell->unit == NULL, NULL);

  cell->unit = g_new0 (MusterSceneUnit, 1);
  cell->unit->symbol = symbol;
  cell->unit->name = g_strdup (name);

  return cell->unit;
}

graphene_point_t
muster_scene_locate (MusterHex hex)
{
  double x;
  double y;

  muster_hex_get_centre (hex, MUSTER_SCENE_RADIUS, &x, &y);

  return GRAPHENE_POINT_INIT (x, y);
}

graphene_rect_t
muster_scene_get_bounds (MusterScene *self)
{
  return GRAPHENE_RECT_INIT (-MUSTER_SCENE_HEX_WIDTH / 2, -MUSTER_SCENE_RADIUS,
                             MUSTER_SCENE_HEX_WIDTH * (self->width + 0.5f),
                             MUSTER_SCENE_RADIUS * (1.5f * self->height + 0.5f));
}
