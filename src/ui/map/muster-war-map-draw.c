/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-war-map-draw.h"

#include <math.h>

#include "ui/map/muster-map-label.h"

#define GRID_COLUMNS 12
#define ARROW 13
#define DOT 4.f

static void
draw_line (GtkSnapshot *snapshot,
           graphene_point_t from,
           graphene_point_t to,
           float width,
           gboolean is_dashed,
           const GdkRGBA *colour)
{
  GskPathBuilder *builder = gsk_path_builder_new ();
  GskStroke *stroke = gsk_stroke_new (width);
  g_autoptr (GskPath) path = NULL;

  gsk_path_builder_move_to (builder, from.x, from.y);
  gsk_path_builder_line_to (builder, to.x, to.y);
  path = gsk_path_builder_free_to_path (builder);

  gsk_stroke_set_line_cap (stroke, GSK_LINE_CAP_ROUND);
  gsk_stroke_set_dash (stroke, (float[]) { 6, 7 }, is_dashed ? 2 : 0);
  gtk_snapshot_append_stroke (snapshot, path, stroke, colour);
  gsk_stroke_free (stroke);
}

static void
fill (GtkSnapshot *snapshot, GskPathBuilder *builder, const GdkRGBA *colour)
{
  g_autoptr (GskPath) path = gsk_path_builder_free_to_path (builder);

  gtk_snapshot_append_fill (snapshot, path, GSK_FILL_RULE_WINDING, colour);
}

void
muster_war_map_draw_ground (GtkSnapshot *snapshot,
                            const graphene_rect_t *area,
                            const GdkRGBA *colour)
{
  GdkRGBA wash = { 0.80f, 0.66f, 0.36f, 0.2f };
  GdkRGBA faint = { colour->red, colour->green, colour->blue, 0.07f };
  float step = area->size.width / GRID_COLUMNS;

  g_return_if_fail (GTK_IS_SNAPSHOT (snapshot));

  gtk_snapshot_append_color (snapshot, &wash, area);

  for (int i = 1; i < GRID_COLUMNS; i++)
    {
      gtk_snapshot_append_color (snapshot, &faint,
                                 &GRAPHENE_RECT_INIT (roundf (area->origin.x + i * step),
                                                      area->origin.y, 1, area->size.height));
      if (i * step < area->size.height - 1)
        gtk_snapshot_append_color (snapshot, &faint,
                                   &GRAPHENE_RECT_INIT (area->origin.x,
                                                        roundf (area->origin.y + i * step),
                                                        area->size.width, 1));
    }
}

void
muster_war_map_draw_march (GtkSnapshot *snapshot,
                           graphene_point_t from,
                           graphene_point_t at,
                           graphene_point_t to,
                           const GdkRGBA *colour)
{
  GdkRGBA faded = { colour->red, colour->green, colour->blue, 0.45f };
  float length = hypotf (to.x - at.x, to.y - at.y);
  float reach = length - MUSTER_PIN_RADIUS - 2;
  GskPathBuilder *head;
  graphene_point_t along;
  graphene_point_t neck;

  g_return_if_fail (GTK_IS_SNAPSHOT (snapshot));

  draw_line (snapshot, from, at, 2.5f, FALSE, &faded);
  if (reach < ARROW)
    return;

  along = GRAPHENE_POINT_INIT ((to.x - at.x) / length, (to.y - at.y) / length);
  neck = GRAPHENE_POINT_INIT (at.x + along.x * (reach - ARROW), at.y + along.y * (reach - ARROW));
  draw_line (snapshot, at, neck, 2.5f, TRUE, colour);

  head = gsk_path_builder_new ();
  gsk_path_builder_move_to (head, at.x + along.x * reach, at.y + along.y * reach);
  gsk_path_builder_line_to (head, neck.x - along.y * ARROW / 2, neck.y + along.x * ARROW / 2);
  gsk_path_builder_line_to (head, neck.x + along.y * ARROW / 2, neck.y - along.x * ARROW / 2);
  fill (snapshot, head, colour);
}

void
muster_war_map_draw_tie (GtkSnapshot *snapshot,
                         graphene_point_t at,
                         const graphene_rect_t *flag,
                         const GdkRGBA *colour)
{
  GskPathBuilder *foot = gsk_path_builder_new ();
  graphene_point_t nearest = {
    CLAMP (at.x, flag->origin.x, flag->origin.x + flag->size.width),
    CLAMP (at.y, flag->origin.y + DOT, flag->origin.y + flag->size.height - DOT),
  };

  g_return_if_fail (GTK_IS_SNAPSHOT (snapshot));

  draw_line (snapshot, at, nearest, 1.5f, FALSE, colour);
  gsk_path_builder_add_circle (foot, &at, DOT);
  fill (snapshot, foot, colour);
}

void
muster_war_map_add_dot (GskPathBuilder *dots, const MusterMark *mark, graphene_point_t at)
{
  g_return_if_fail (dots != NULL);

  if (mark->kind == MUSTER_MARK_ARMY)
    {
      /* A pennant, which stands clear of the dot of a place. */
      gsk_path_builder_move_to (dots, at.x, at.y - DOT);
      gsk_path_builder_rel_line_to (dots, 0, -2.5f * DOT);
      gsk_path_builder_rel_line_to (dots, 2.5f * DOT, DOT);
    }
  else if (mark->side == MUSTER_SIDE_ENEMY)
    {
      gsk_path_builder_move_to (dots, at.x, at.y - 1.4f * DOT);
      gsk_path_builder_rel_line_to (dots, 1.4f * DOT, 1.4f * DOT);
      gsk_path_builder_rel_line_to (dots, -1.4f * DOT, 1.4f * DOT);
      gsk_path_builder_rel_line_to (dots, -1.4f * DOT, -1.4f * DOT);
    }
  else if (mark->side == MUSTER_SIDE_ALLIES)
    gsk_path_builder_add_rect (dots,
                               &GRAPHENE_RECT_INIT (at.x - DOT, at.y - DOT, 2 * DOT, 2 * DOT));
  else
    gsk_path_builder_add_circle (dots, &at, DOT);

  gsk_path_builder_close (dots);
}
