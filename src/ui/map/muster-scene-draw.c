/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "ui/map/muster-painter-private.h"

#define RADIUS MUSTER_SCENE_RADIUS
#define SHEET_MARGIN 34
/* Below this zoom, words and patterns are too small to read. */
#define LEAST_DETAILED_ZOOM 0.4f

/* It starts outside the first hex, and ends @short_by before the centre of the last. */
static void
draw_arrow (const MusterPainter *painter, const GArray *hexes, float short_by, float dash)
{
  GskPathBuilder *builder = gsk_path_builder_new ();
  g_autoptr (GskPath) line = NULL;
  g_autoptr (GskPath) head = gsk_path_parse ("M2 0L-9 -5.5v11z");
  graphene_point_t tip = { 0 };
  float angle = 0;

  for (guint i = 1; i < hexes->len; i++)
    {
      graphene_point_t from = muster_scene_locate (g_array_index (hexes, MusterHex, i - 1));
      float back = i == hexes->len - 1 ? short_by : 0;

      tip = muster_scene_locate (g_array_index (hexes, MusterHex, i));
      angle = atan2f (tip.y - from.y, tip.x - from.x);
      graphene_point_init (&tip, tip.x - back * cosf (angle), tip.y - back * sinf (angle));

      if (i == 1)
        gsk_path_builder_move_to (builder, from.x + 24 * cosf (angle), from.y + 24 * sinf (angle));
      gsk_path_builder_line_to (builder, tip.x, tip.y);
    }

  line = gsk_path_builder_free_to_path (builder);
  muster_painter_stroke_mark (painter, line,
                              muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 0.9f), 2, dash);

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &tip);
  gtk_snapshot_rotate (painter->snapshot, angle * 180 / (float) G_PI);
  if (painter->scene->picture != NULL)
    muster_painter_stroke (painter, head, muster_painter_mix (painter, MUSTER_MAP_COLOUR_PAPER, 1),
                           3, 0);
  muster_painter_fill (painter, head, muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 1));
  gtk_snapshot_restore (painter->snapshot);
}

static void
clear_marks (MusterScene *scene)
{
  g_clear_pointer (&scene->aim, g_array_unref);
  g_clear_pointer (&scene->path, g_array_unref);

  for (int i = 0; i < scene->width * scene->height; i++)
    {
      scene->cells[i].light = MUSTER_LIGHT_NONE;
      if (scene->cells[i].unit != NULL)
        scene->cells[i].unit->ring = MUSTER_RING_NONE;
    }
}

static void
draw_call_outs (const MusterPainter *painter, graphene_point_t corner)
{
  GdkRGBA ink = muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 0.7f);

  for (int i = 0; i < MAX (painter->scene->width, painter->scene->height); i++)
    {
      g_autofree char *name = muster_hex_to_string ((MusterHex) { i, i });
      char *digits = strpbrk (name, "123456789");
      g_autoptr (PangoLayout) layout =
          muster_painter_lay_out (painter, digits, 18, PANGO_WEIGHT_BOLD);

      if (i < painter->scene->height)
        muster_painter_put_text (painter, layout, corner.x + SHEET_MARGIN / 2.f,
                                 muster_scene_locate ((MusterHex) { 0, i }).y, ink);

      pango_layout_set_text (layout, name, (int) (digits - name));
      if (i < painter->scene->width)
        muster_painter_put_text (painter, layout, muster_scene_locate ((MusterHex) { i, 0 }).x,
                                 corner.y + SHEET_MARGIN / 2.f, ink);
    }
}

void
muster_scene_snapshot (MusterScene *self,
                       GtkSnapshot *snapshot,
                       PangoContext *text,
                       const graphene_rect_t *view,
                       float zoom)
{
  g_return_if_fail (self != NULL && GTK_IS_SNAPSHOT (snapshot));

  MusterHex first = muster_hex_at_point (view->origin.x, view->origin.y, RADIUS);
  MusterHex last = muster_hex_at_point (view->origin.x + view->size.width,
                                        view->origin.y + view->size.height, RADIUS);
  const MusterPainter *painter = &(MusterPainter) {
    .scene = self,
    .snapshot = snapshot,
    .text = text,
    .first = { CLAMP (first.column - 1, 0, self->width - 1),
               CLAMP (first.row - 1, 0, self->height - 1) },
    .last = { CLAMP (last.column + 1, 0, self->width - 1),
              CLAMP (last.row + 1, 0, self->height - 1) },
    .is_detailed = zoom >= LEAST_DETAILED_ZOOM,
  };

  muster_painter_draw_ground (painter);
  muster_painter_draw_reach (painter);

  muster_painter_foreach (painter, hex) if (muster_scene_get_cell (self, hex)->unit != NULL)
      muster_painter_draw_unit (painter, hex, muster_scene_get_cell (self, hex)->unit);

  if (self->path != NULL && self->path->len > 1)
    draw_arrow (painter, self->path, 0, 0);
  if (self->aim != NULL && self->aim->len > 1)
    draw_arrow (painter, self->aim, 24, 4.5f);

  muster_painter_foreach (painter, hex)
  {
    const MusterSceneUnit *unit = muster_scene_get_cell (self, hex)->unit;

    if (unit != NULL && unit->badge != NULL && painter->is_detailed)
      muster_painter_draw_badge (painter, hex, unit);
  }
}

GskRenderNode *
muster_scene_record_sheet (MusterScene *self, PangoContext *text, float zoom)
{
  g_return_val_if_fail (self != NULL, NULL);

  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GtkSnapshot *key_snapshot = gtk_snapshot_new ();
  graphene_rect_t view = muster_scene_get_bounds (self);
  float key_scale = MAX (view.size.width / 600, 1);
  float key_height =
      key_scale * muster_scene_snapshot_key (self, key_snapshot, text, view.size.width / key_scale);
  g_autoptr (GskRenderNode) key = gtk_snapshot_free_to_node (key_snapshot);
  graphene_rect_t sheet;

  clear_marks (self);
  graphene_rect_inset (&view, -SHEET_MARGIN, -SHEET_MARGIN);
  sheet = view;
  sheet.size.height += key_height;

  gtk_snapshot_scale (snapshot, zoom, zoom);
  gtk_snapshot_push_clip (snapshot, &sheet);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA) { 1, 1, 1, 1 }, &sheet);
  muster_scene_snapshot (self, snapshot, text, &view, zoom);
  draw_call_outs (&(MusterPainter) { self, snapshot, text }, view.origin);

  if (key != NULL)
    {
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT (sheet.origin.x + SHEET_MARGIN,
                                          sheet.origin.y + sheet.size.height - SHEET_MARGIN / 2.f));
      gtk_snapshot_scale (snapshot, key_scale, key_scale);
      gtk_snapshot_append_node (snapshot, key);
    }

  gtk_snapshot_pop (snapshot);

  return gtk_snapshot_free_to_node (snapshot);
}

void
muster_scene_snapshot_cursor (MusterScene *self, GtkSnapshot *snapshot, MusterHex hex)
{
  g_return_if_fail (self != NULL && GTK_IS_SNAPSHOT (snapshot));

  const MusterPainter *painter = &(MusterPainter) { self, snapshot };
  g_autoptr (GskPath) outline = muster_path_new_hex (hex, 0.97f);

  muster_painter_stroke_mark (painter, outline,
                              muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 0.65f), 2, 0);
}
