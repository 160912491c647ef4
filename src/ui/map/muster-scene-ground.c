/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ground and its key. Each layer is one path over the hexes in view, since a renderer pays by
 * the path. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/map/muster-painter-private.h"

#define OPACITY_OVER_PICTURE 0.7f
#define KEY_ROW 26.f
#define KEY_PADDING 9.f
#define KEY_SCALE 0.3f
#define LONGEST_KEY_NAME 24

#define HILL "M-18 8Q-7 -24 4 8M2 -1Q10 -14 18 8"
#define TUFTS \
  "M-9 8v-9M-11 8l-3 -6M-7 8l3 -6M5 -3v-9M3 -3l-3 -6M7 -3l3 -6M9 15v-9M7 15l-3 -6M11 15l3 -6"
#define WAVES "M-14 -7q5 -5 10 0t9 0t9 -1M-14 1q5 -5 10 0t9 0t9 -1M-14 9q5 -5 10 0t9 0t9 -1"
#define DOT "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0 -2 0"
#define SWORDS "M-6 -6L6 6M6 -6L-6 6M1.5 6L6 1.5M-1.5 6L-6 1.5"
#define GRAVE "M-5 7v-8a5 5 0 0 1 10 0v8M-8 7h16M0 -2v6M-2 0h4"
#define RUTS "M-26 -6h52M-26 6h52M-19 0h8M-4 0h8M11 0h8"
#define BRICKS "M-18 -9h36v18h-36zM-18 0h36M-6 -9v9M6 -9v9M-12 0v9M0 0v9M12 0v9"
#define TREES "M-9 13v-5M-17 8h16l-8 -18zM9 8v-5M1 3h16l-8 -18z"
#define FLAG "M-5 12v-24l15 6l-15 6"

/* The colours are for the light style and the dark. Open ground's pattern is the grid. */
typedef struct
{
  guint32 ground[2];
  guint32 ink[2];
  const char *pattern;
} Look;

typedef gboolean (*CellTest) (const MusterSceneCell *cell, int value);

static const Look stock_looks[MUSTER_N_TERRAINS] = {
  [MUSTER_TERRAIN_OPEN] = { { 0xeceee0, 0x2c322c }, { 0xc3c7b4, 0x1a1d1a } },
  [MUSTER_TERRAIN_HILL] = { { 0xe3cf9e, 0x554a32 }, { 0x9a7a36, 0xb0975f }, HILL },
  [MUSTER_TERRAIN_ROUGH] = { { 0xbfdbb0, 0x28422c }, { 0x4f8a4c, 0x62a062 }, TUFTS },
  [MUSTER_TERRAIN_IMPASSABLE] = { { 0xa3c4d6, 0x1b3040 }, { 0x4a7d9c, 0x4a7896 }, WAVES },
  [MUSTER_TERRAIN_ROAD] = { { 0xe6d8c8, 0x463d36 }, { 0x9c8468, 0x9c8a76 }, RUTS },
  [MUSTER_TERRAIN_WALL] = { { 0xc9c8cc, 0x4a4a50 }, { 0x5e5c64, 0xa8a7ae }, BRICKS },
  [MUSTER_TERRAIN_WOOD] = { { 0x92c096, 0x17341f }, { 0x26603a, 0x4f9a66 }, TREES },
};

/* The GM's own kinds take these in turn, and their initials for a pattern. */
static const Look own_looks[] = {
  { { 0xd9c2e6, 0x432f50 }, { 0x70408c, 0xb98fd1 } },
  { { 0xf3c4a3, 0x5a3620 }, { 0xa04f16, 0xdd9a68 } },
  { { 0xa8dcd4, 0x1c4642 }, { 0x20706a, 0x68b8b0 } },
  { { 0xf0bfce, 0x542b39 }, { 0x9c3a5a, 0xd68aa3 } },
  { { 0xe6e39a, 0x4a4a1e }, { 0x73701a, 0xb9b65c } },
};

static const Look *
get_look (int terrain)
{
  return terrain < MUSTER_N_TERRAINS
             ? &stock_looks[terrain]
             : &own_looks[(terrain - MUSTER_N_TERRAINS) % G_N_ELEMENTS (own_looks)];
}

static const char *
name_terrain (const MusterScene *scene, int terrain)
{
  return terrain < MUSTER_N_TERRAINS ? muster_terrain_get_name (terrain)
                                     : scene->own_terrains[terrain - MUSTER_N_TERRAINS];
}

static gboolean
is_on_map (const MusterScene *scene, int terrain)
{
  return (scene->terrains >> terrain & 1) != 0;
}

static gboolean
has_terrain (const MusterSceneCell *cell, int terrain)
{
  return (int) cell->terrain == terrain;
}

static gboolean
shows_terrain (const MusterSceneCell *cell, int terrain)
{
  return has_terrain (cell, terrain) && cell->unit == NULL && !cell->fallen && !cell->is_marked;
}

static gboolean
shows_light (const MusterSceneCell *cell, int light)
{
  return (int) cell->light == light && !cell->fallen && !cell->is_marked &&
         (light == MUSTER_LIGHT_MELEE || cell->terrain == MUSTER_TERRAIN_OPEN);
}

static gboolean
shows_grave (const MusterSceneCell *cell, int unused)
{
  return cell->fallen && cell->unit == NULL && !cell->is_marked;
}

static gboolean
shows_flag (const MusterSceneCell *cell, int unused)
{
  return cell->is_marked && cell->unit == NULL;
}

static gboolean
is_lit (const MusterSceneCell *cell, int unused)
{
  return cell != NULL && cell->light != MUSTER_LIGHT_NONE;
}

static void
fill_cells (const MusterPainter *painter, CellTest test, int value, GdkRGBA colour)
{
  GskPathBuilder *builder = gsk_path_builder_new ();
  g_autoptr (GskPath) path = NULL;

  muster_painter_foreach (painter,
                          hex) if (test (muster_scene_get_cell (painter->scene, hex), value))
      muster_path_add_edges (builder, hex, 0, MUSTER_HEX_N_NEIGHBOURS - 1, 1);

  path = gsk_path_builder_free_to_path (builder);
  muster_painter_fill (painter, path, colour);
}

static GskRenderNode *
record_outline (const MusterPainter *painter, const char *outline, GdkRGBA colour)
{
  g_autoptr (GskPath) path = gsk_path_parse (outline);
  MusterPainter recorder = { .scene = painter->scene, .snapshot = gtk_snapshot_new () };

  muster_painter_stroke (&recorder, path, colour, 1.7f, 0);

  return gtk_snapshot_free_to_node (recorder.snapshot);
}

/* Returns NULL for the GM's own kind if it has no name. */
static GskRenderNode *
record_pattern (const MusterPainter *painter, int terrain)
{
  const Look *look = get_look (terrain);
  GdkRGBA ink = muster_painter_shade (painter, look->ink, 1);
  const char *name = name_terrain (painter->scene, terrain);
  g_autofree char *initials = NULL;
  g_autoptr (PangoLayout) layout = NULL;
  MusterPainter recorder = *painter;

  if (look->pattern != NULL)
    return record_outline (painter, look->pattern, ink);

  initials = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), 2));
  layout = muster_painter_lay_out (painter, initials, 22, PANGO_WEIGHT_BOLD);
  recorder.snapshot = gtk_snapshot_new ();
  muster_painter_put_text (&recorder, layout, 0, 0, ink);

  return gtk_snapshot_free_to_node (recorder.snapshot);
}

/* Takes @node, which is recorded once and then placed on each hex. */
static void
stamp_cells (const MusterPainter *painter, CellTest test, int value, GskRenderNode *node)
{
  g_autoptr (GskRenderNode) stamp = node;

  if (stamp == NULL)
    return;

  muster_painter_foreach (painter,
                          hex) if (test (muster_scene_get_cell (painter->scene, hex), value))
  {
    graphene_point_t centre = muster_scene_locate (hex);

    gtk_snapshot_save (painter->snapshot);
    gtk_snapshot_translate (painter->snapshot, &centre);
    gtk_snapshot_append_node (painter->snapshot, stamp);
    gtk_snapshot_restore (painter->snapshot);
  }
}

static void
draw_grid (const MusterPainter *painter)
{
  GskPathBuilder *builder = gsk_path_builder_new ();
  g_autoptr (GskPath) grid = NULL;

  /* Its neighbours draw the other three edges of a hex, unless it is on the rim. */
  muster_painter_foreach (painter, hex)
  {
    gboolean on_rim = hex.row == 0 || hex.column == 0 || hex.column == painter->scene->width - 1;

    muster_path_add_edges (builder, hex, 0,
                           on_rim ? MUSTER_HEX_N_NEIGHBOURS : MUSTER_HEX_N_NEIGHBOURS / 2, 1);
  }

  grid = gsk_path_builder_free_to_path (builder);

  /* A picture can be of any shade, so over one the lines are of both. */
  if (painter->scene->picture != NULL)
    muster_painter_stroke (painter, grid,
                           muster_painter_mix (painter, MUSTER_MAP_COLOUR_PAPER, 0.45f), 3, 0);

  muster_painter_stroke (
      painter, grid,
      painter->scene->high_contrast || painter->scene->picture != NULL
          ? muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 0.6f)
          : muster_painter_shade (painter, stock_looks[MUSTER_TERRAIN_OPEN].ink, 1),
      painter->scene->picture != NULL ? 1.2f : 1.5f, 0);
}

static void
draw_mark (const MusterPainter *painter, MusterHex hex)
{
  g_autoptr (GskPath) ring = muster_path_new_hex (hex, 0.9f);

  muster_painter_fill (painter, ring, muster_painter_mix (painter, MUSTER_MAP_COLOUR_MARK, 0.2f));
  muster_painter_stroke_mark (painter, ring,
                              muster_painter_mix (painter, MUSTER_MAP_COLOUR_MARK, 1), 3, 0);
}

static void
draw_exit (const MusterPainter *painter, MusterSide side)
{
  MusterMapEdge edge = painter->scene->exits[side];
  graphene_rect_t bounds = muster_scene_get_bounds (painter->scene);
  graphene_point_t from = bounds.origin, to;
  GskPathBuilder *builder = gsk_path_builder_new ();
  g_autoptr (GskPath) line = NULL;

  graphene_rect_get_bottom_right (&bounds, &to);
  gsk_path_builder_move_to (builder, edge == MUSTER_MAP_EDGE_EAST ? to.x : from.x,
                            edge == MUSTER_MAP_EDGE_SOUTH ? to.y : from.y);
  gsk_path_builder_line_to (builder, edge == MUSTER_MAP_EDGE_WEST ? from.x : to.x,
                            edge == MUSTER_MAP_EDGE_NORTH ? from.y : to.y);
  line = gsk_path_builder_free_to_path (builder);
  muster_painter_stroke_mark (
      painter, line, muster_painter_mix (painter, MUSTER_MAP_COLOUR_SIDE + side, 0.8f), 3, 9);
}

/* %MUSTER_MAX_TERRAINS stands for a marked hex. */
static void
draw_swatch (const MusterPainter *painter, int terrain, graphene_point_t centre)
{
  g_autoptr (GskPath) outline = muster_path_new_hex ((MusterHex) { 0, 0 }, 1);
  g_autoptr (GskRenderNode) pattern =
      terrain < MUSTER_MAX_TERRAINS
          ? record_pattern (painter, terrain)
          : record_outline (painter, FLAG, muster_painter_mix (painter, MUSTER_MAP_COLOUR_MARK, 1));

  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &centre);
  gtk_snapshot_scale (painter->snapshot, KEY_SCALE, KEY_SCALE);

  if (terrain == MUSTER_MAX_TERRAINS)
    {
      draw_mark (painter, (MusterHex) { 0, 0 });
    }
  else
    {
      muster_painter_fill (painter, outline,
                           muster_painter_shade (painter, get_look (terrain)->ground, 1));
      muster_painter_stroke (painter, outline,
                             muster_painter_shade (painter, get_look (terrain)->ink, 1), 3, 0);
    }

  gtk_snapshot_scale (painter->snapshot, 1.2f, 1.2f);
  if (pattern != NULL)
    gtk_snapshot_append_node (painter->snapshot, pattern);

  gtk_snapshot_restore (painter->snapshot);
}

void
muster_painter_draw_ground (const MusterPainter *painter)
{
  MusterScene *scene = painter->scene;
  float opacity = scene->picture != NULL ? OPACITY_OVER_PICTURE : 1;

  /* A picture may not cover the whole map. */
  fill_cells (painter, has_terrain, MUSTER_TERRAIN_OPEN,
              muster_painter_shade (painter, stock_looks[MUSTER_TERRAIN_OPEN].ground, 1));
  if (scene->picture != NULL)
    gtk_snapshot_append_texture (painter->snapshot, scene->picture, &scene->picture_bounds);

  for (int terrain = 1; terrain < MUSTER_MAX_TERRAINS; terrain++)
    if (is_on_map (scene, terrain))
      fill_cells (painter, has_terrain, terrain,
                  muster_painter_shade (painter, get_look (terrain)->ground, opacity));

  if (painter->is_detailed)
    {
      draw_grid (painter);
      for (int terrain = 1; terrain < MUSTER_MAX_TERRAINS; terrain++)
        if (is_on_map (scene, terrain))
          stamp_cells (painter, shows_terrain, terrain, record_pattern (painter, terrain));

      stamp_cells (painter, shows_grave, 0,
                   record_outline (painter, GRAVE,
                                   muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 0.4f)));
    }

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    if (scene->exits[side] != MUSTER_MAP_EDGE_NEAREST)
      draw_exit (painter, side);

  if (!scene->has_marks)
    return;

  muster_painter_foreach (painter, hex) if (muster_scene_get_cell (scene, hex)->is_marked)
      draw_mark (painter, hex);

  stamp_cells (
      painter, shows_flag, 0,
      record_outline (painter, FLAG, muster_painter_mix (painter, MUSTER_MAP_COLOUR_MARK, 1)));
}

void
muster_painter_draw_reach (const MusterPainter *painter)
{
  MusterMapColour colour = MUSTER_MAP_COLOUR_SIDE + painter->scene->side;
  GskPathBuilder *builder = gsk_path_builder_new ();
  g_autoptr (GskPath) rim = NULL;

  muster_painter_foreach (
      painter,
      hex) if (is_lit (muster_scene_get_cell (painter->scene, hex),
                       0)) for (int way = 0; way < MUSTER_HEX_N_NEIGHBOURS;
                                way++) if (!is_lit (muster_scene_get_cell (painter->scene,
                                                                           muster_hex_neighbour (
                                                                               hex, way)),
                                                    0))
      muster_path_add_edges (builder, hex, way, 1, 1);

  rim = gsk_path_builder_free_to_path (builder);
  if (painter->scene->picture != NULL)
    fill_cells (painter, is_lit, 0, muster_painter_mix (painter, MUSTER_MAP_COLOUR_PAPER, 0.45f));
  fill_cells (painter, is_lit, 0, muster_painter_mix (painter, colour, 0.22f));
  muster_painter_stroke_mark (painter, rim, muster_painter_mix (painter, colour, 1), 2, 0);
  stamp_cells (
      painter, shows_light, MUSTER_LIGHT_REACH,
      record_outline (painter, DOT, muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 0.4f)));
  stamp_cells (
      painter, shows_light, MUSTER_LIGHT_MELEE,
      record_outline (painter, SWORDS, muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 0.75f)));
}

float
muster_scene_snapshot_key (MusterScene *self,
                           GtkSnapshot *snapshot,
                           PangoContext *text,
                           float width)
{
  g_return_val_if_fail (self != NULL && GTK_IS_SNAPSHOT (snapshot), 0);

  const MusterPainter *painter = &(MusterPainter) { self, gtk_snapshot_new (), text };
  g_autoptr (GskRenderNode) entries = NULL;
  float x = KEY_PADDING, y = KEY_ROW, widest = 0;
  GskRoundedRect plate;
  GdkRGBA paper = muster_painter_mix (painter, MUSTER_MAP_COLOUR_PAPER, 0.85f);

  for (int terrain = 1; terrain <= MUSTER_MAX_TERRAINS; terrain++)
    if (terrain < MUSTER_MAX_TERRAINS ? is_on_map (self, terrain) : self->has_marks)
      {
        g_autofree char *name = g_utf8_truncate_middle (
            terrain < MUSTER_MAX_TERRAINS ? name_terrain (self, terrain) : _ ("To hold"),
            LONGEST_KEY_NAME);
        g_autoptr (PangoLayout) layout =
            muster_painter_lay_out (painter, name, 12, PANGO_WEIGHT_NORMAL);
        float length = muster_layout_centre (layout, 0, 0).size.width;

        if (x > KEY_PADDING && x + KEY_ROW + length + KEY_PADDING > width)
          {
            x = KEY_PADDING;
            y += KEY_ROW;
          }

        draw_swatch (painter, terrain, GRAPHENE_POINT_INIT (x + 10, y - KEY_ROW / 2));
        muster_painter_put_text (painter, layout, x + KEY_ROW - 2 + length / 2, y - KEY_ROW / 2,
                                 muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 1));
        x += KEY_ROW + length + KEY_PADDING;
        widest = MAX (widest, x);
      }

  entries = gtk_snapshot_free_to_node (painter->snapshot);
  if (entries == NULL)
    return 0;

  gsk_rounded_rect_init_from_rect (&plate, &GRAPHENE_RECT_INIT (0, -2, widest, y + 4), 9);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, -y - 2));
  gtk_snapshot_push_rounded_clip (snapshot, &plate);
  gtk_snapshot_append_color (snapshot, &paper, &plate.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_node (snapshot, entries);
  gtk_snapshot_restore (snapshot);

  return plate.bounds.size.height;
}
