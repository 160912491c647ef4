/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-scene.h"

/* Far more than a hex has room for, and few enough to cost nothing. */
#define LONGEST_NAME 80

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
  self->units = g_ptr_array_new_with_free_func ((GDestroyNotify) unit_free);

  return self;
}

void
muster_scene_free (MusterScene *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->units);
  g_strfreev (self->own_terrains);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->path, g_array_unref);
  g_clear_pointer (&self->aim, g_array_unref);
  g_free (self);
}

MusterSceneCell *
muster_scene_get_cell (MusterScene *self, MusterHex hex)
{
  g_return_val_if_fail (self != NULL, NULL);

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
  cell->unit->name = g_utf8_truncate_middle (name, LONGEST_NAME);
  g_ptr_array_add (self->units, cell->unit);

  return cell->unit;
}

void
muster_scene_lay_ground (MusterScene *self, const guint8 terrain[][MUSTER_MAP_MAX_SIZE])
{
  g_return_if_fail (self != NULL);

  for (int row = 0; row < self->height; row++)
    for (int column = 0; column < self->width; column++)
      {
        muster_scene_get_cell (self, (MusterHex) { column, row })->terrain = terrain[row][column];
        self->terrains |= G_GUINT64_CONSTANT (1) << terrain[row][column];
      }
}

void
muster_scene_mark (MusterScene *self, const MusterHex *hexes, guint n_hexes)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < n_hexes; i++)
    if (muster_scene_get_cell (self, hexes[i]) != NULL)
      self->has_marks = muster_scene_get_cell (self, hexes[i])->is_marked = TRUE;
}

void
muster_scene_lay_picture (MusterScene *self, GdkTexture *picture, double x, double y, double span)
{
  g_return_if_fail (self != NULL);

  graphene_rect_t *bounds = &self->picture_bounds;

  g_set_object (&self->picture, picture);
  *bounds = muster_scene_get_bounds (self);
  graphene_rect_offset (bounds, x * MUSTER_SCENE_HEX_WIDTH, y * MUSTER_SCENE_HEX_WIDTH);
  bounds->size.width = span * MUSTER_SCENE_HEX_WIDTH;
  bounds->size.height =
      bounds->size.width / gdk_paintable_get_intrinsic_aspect_ratio (GDK_PAINTABLE (picture));
}

void
muster_scene_light (MusterScene *self, const GArray *moves)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < moves->len; i++)
    {
      const MusterMove *move = &g_array_index (moves, MusterMove, i);

      muster_scene_get_cell (self, move->hex)->light =
          move->into_melee ? MUSTER_LIGHT_MELEE : MUSTER_LIGHT_REACH;
    }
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
  g_return_val_if_fail (self != NULL, (graphene_rect_t) { 0 });

  return GRAPHENE_RECT_INIT (-MUSTER_SCENE_HEX_WIDTH / 2, -MUSTER_SCENE_RADIUS,
                             MUSTER_SCENE_HEX_WIDTH * (self->width + 0.5f),
                             MUSTER_SCENE_RADIUS * (1.5f * self->height + 0.5f));
}
