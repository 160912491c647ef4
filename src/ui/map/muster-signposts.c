/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-signposts.h"

#include <math.h>

#include "ui/map/muster-painter-private.h"

#define TEXT_SIZE 20
#define PADDING 6
#define SYMBOL_SIZE 30
#define POINTER_WIDTH 100.f
#define POINTER_HEIGHT 40.f
#define MOST_NAME_WIDTH 230

/* A unit, and where it is in the widget's space. */
typedef struct
{
  const MusterSceneUnit *unit;
  MusterHex hex;
  graphene_point_t at;
  float distance;
} Post;

static int
compare_posts (gconstpointer a, gconstpointer b)
{
  const Post *first = a;
  const Post *second = b;
  int by_side = (second->unit->symbol.shape == (MusterShape) MUSTER_SIDE_ENEMY) -
                (first->unit->symbol.shape == (MusterShape) MUSTER_SIDE_ENEMY);

  return by_side != 0 ? by_side
                      : (first->distance > second->distance) - (first->distance < second->distance);
}

/* The enemy come first, and then those nearest the middle. */
static GArray *
list_posts (const MusterSignposts *self, gboolean in_view)
{
  GArray *posts = g_array_new (FALSE, FALSE, sizeof (Post));
  graphene_point_t middle;

  graphene_rect_get_center (&self->view, &middle);

  for (int row = 0; row < self->scene->height; row++)
    for (int column = 0; column < self->scene->width; column++)
      {
        MusterHex hex = { column, row };
        Post post = { muster_scene_get_cell (self->scene, hex)->unit, hex };
        graphene_point_t at = muster_scene_locate (hex);

        if (post.unit == NULL || graphene_rect_contains_point (&self->view, &at) != in_view)
          continue;

        post.at = GRAPHENE_POINT_INIT ((at.x - self->view.origin.x) * self->zoom,
                                       (at.y - self->view.origin.y) * self->zoom);
        post.distance = graphene_point_distance (&at, &middle, NULL, NULL);
        g_array_append_val (posts, post);
      }

  g_array_sort (posts, compare_posts);

  return posts;
}

/* Returns whether @box was free. */
static gboolean
claim (GArray *taken, graphene_rect_t box)
{
  for (guint i = 0; i < taken->len; i++)
    if (graphene_rect_intersection (&g_array_index (taken, graphene_rect_t, i), &box, NULL))
      return FALSE;

  g_array_append_val (taken, box);

  return TRUE;
}

static graphene_rect_t
box_around (graphene_point_t centre, float width, float height)
{
  return GRAPHENE_RECT_INIT (centre.x - width / 2, centre.y - height / 2, width, height);
}

/* Where a line from the middle of the bounds to @beyond leaves them. */
static graphene_point_t
find_edge (const MusterSignposts *self, graphene_point_t beyond)
{
  graphene_point_t middle;
  float share;

  graphene_rect_get_center (&self->bounds, &middle);
  share =
      MIN ((self->bounds.size.width - POINTER_WIDTH) / 2 / MAX (fabsf (beyond.x - middle.x), 1),
           (self->bounds.size.height - POINTER_HEIGHT) / 2 / MAX (fabsf (beyond.y - middle.y), 1));
  graphene_point_interpolate (&middle, &beyond, share, &middle);

  return middle;
}

static void
draw_pointer (const MusterPainter *painter, const Post *post, graphene_point_t centre)
{
  g_autofree char *hex = muster_hex_to_string (post->hex);
  g_autoptr (PangoLayout) layout =
      muster_painter_lay_out (painter, hex, TEXT_SIZE, PANGO_WEIGHT_BOLD);

  muster_painter_draw_pill (painter, box_around (centre, POINTER_WIDTH, POINTER_HEIGHT),
                            muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 1));
  muster_symbol_snapshot (post->unit->symbol, painter->snapshot,
                          GRAPHENE_POINT_INIT (centre.x - POINTER_WIDTH / 4, centre.y), SYMBOL_SIZE,
                          NULL);
  muster_painter_put_text (painter, layout, centre.x + POINTER_WIDTH / 6, centre.y,
                           muster_painter_mix (painter, MUSTER_MAP_COLOUR_PAPER, 1));
}

/* A name stands behind its unit if it can, which leaves the ground between the armies clear. */
static void
draw_name (const MusterSignposts *self, const Post *post, GArray *taken)
{
  const MusterPainter *painter = &(MusterPainter) { self->scene, self->snapshot, self->text };
  g_autoptr (PangoLayout) layout =
      muster_painter_lay_out (painter, post->unit->name, TEXT_SIZE, PANGO_WEIGHT_MEDIUM);
  float outward = post->at.x < self->bounds.origin.x + self->bounds.size.width / 2 ? -1 : 1;
  graphene_size_t size;

  pango_layout_set_width (layout, MOST_NAME_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_auto_dir (layout, FALSE);
  size = muster_layout_centre (layout, 0, 0).size;
  size.width += 2 * PADDING;

  for (int i = 0; i < 2; i++)
    {
      float offset = (MUSTER_SCENE_HEX_WIDTH * self->zoom + size.width) / 2;
      graphene_point_t centre = { post->at.x + (i == 0 ? outward : -outward) * offset, post->at.y };
      graphene_rect_t box = box_around (centre, size.width, size.height);

      if (!graphene_rect_contains_rect (&self->bounds, &box) || !claim (taken, box))
        continue;

      muster_painter_draw_pill (painter, box,
                                muster_painter_mix (painter, MUSTER_MAP_COLOUR_PAPER, 0.8f));
      muster_painter_put_text (painter, layout, centre.x, centre.y,
                               muster_painter_mix (painter, MUSTER_MAP_COLOUR_INK, 1));
      return;
    }
}

void
muster_signposts_point (const MusterSignposts *self)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  g_autoptr (GArray) posts = NULL;

  g_return_if_fail (self != NULL);

  posts = list_posts (self, FALSE);

  for (guint i = 0; i < posts->len; i++)
    {
      const Post *post = &g_array_index (posts, Post, i);
      graphene_point_t centre = find_edge (self, post->at);

      if (claim (taken, box_around (centre, POINTER_WIDTH, POINTER_HEIGHT)))
        draw_pointer (&(MusterPainter) { self->scene, self->snapshot, self->text }, post, centre);
    }
}

void
muster_signposts_name (const MusterSignposts *self)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  g_autoptr (GArray) posts = NULL;
  float side;

  g_return_if_fail (self != NULL);

  posts = list_posts (self, TRUE);
  side = MUSTER_SCENE_RADIUS * self->zoom;

  for (guint i = 0; i < posts->len; i++)
    claim (taken, box_around (g_array_index (posts, Post, i).at, side, side));

  for (guint i = 0; i < posts->len; i++)
    draw_name (self, &g_array_index (posts, Post, i), taken);
}
