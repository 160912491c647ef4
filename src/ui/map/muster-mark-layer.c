/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-mark-layer.h"

#include <adwaita.h>

#include "ui/map/muster-label-layout.h"
#include "ui/map/muster-map-label.h"
#include "ui/map/muster-war-map-draw.h"
#include "ui/widgets/muster-badge.h"

/* With more marks than this in a view, labels would hide the land, so only a few of each kind get
 * one until the map is zoomed in. */
#define CROWD 90
#define LABELS_IN_A_CROWD 5

typedef struct
{
  const MusterMark *mark;
  GtkWidget *label;
  /* In pixels from the map's corner, so that panning changes nothing. */
  graphene_rect_t box;
} Placed;

struct _MusterMarkLayer
{
  GtkWidget *map;
  GCallback on_clicked;

  /* By the ID of their marks. A label is dear to make, so one that is done with becomes a spare. */
  GHashTable *labels;
  GHashTable *old_labels;
  GPtrArray *spares[MUSTER_N_MARK_KINDS];
  GArray *placed;
  GskPath *dots[MUSTER_N_COLOURS];
  /* Never shown: the style sheet gives each the colour of a faction. */
  GtkWidget *inks[MUSTER_N_COLOURS];
};

static GtkWidget *
ensure_label (MusterMarkLayer *self, const MusterMark *mark)
{
  GPtrArray *spares = self->spares[mark->kind];
  gpointer id = GINT_TO_POINTER (mark->id);
  gpointer label = g_hash_table_lookup (self->labels, id);

  if (label == NULL && !g_hash_table_steal_extended (self->old_labels, id, NULL, &label) &&
      spares->len > 0)
    label = g_ptr_array_steal_index (spares, spares->len - 1);

  if (label == NULL)
    {
      label = muster_map_label_new (mark->kind);
      gtk_widget_set_parent (label, self->map);
      g_signal_connect_swapped (label, "clicked", self->on_clicked, self->map);
    }

  g_hash_table_insert (self->labels, id, label);
  muster_map_label_show (label, mark);

  return GTK_WIDGET (label);
}

static gboolean
try_label (MusterMarkLayer *self,
           const MusterMark *mark,
           const graphene_rect_t *area,
           GArray *taken)
{
  Placed placed = { mark, ensure_label (self, mark) };
  graphene_rect_t bounds;
  GtkRequisition size;
  gboolean fits;

  /* A map that is smaller than the view leaves room around it. */
  graphene_rect_inset_r (area, MIN (area->size.width - gtk_widget_get_width (self->map), 0) / 2,
                         MIN (area->size.height - gtk_widget_get_height (self->map), 0) / 2,
                         &bounds);
  gtk_widget_get_preferred_size (placed.label, NULL, &size);
  graphene_size_init (&placed.box.size, size.width, size.height);

  fits = muster_label_layout_place (taken, mark->kind, muster_spot_locate (area, mark->at), &bounds,
                                    &placed.box);
  gtk_widget_set_child_visible (placed.label, fits);
  if (fits)
    g_array_append_val (self->placed, placed);

  return fits;
}

static void
retire_old_labels (MusterMarkLayer *self)
{
  GHashTable *emptied = self->old_labels;
  GHashTableIter iter;
  gpointer label;

  for (g_hash_table_iter_init (&iter, emptied); g_hash_table_iter_next (&iter, NULL, &label);)
    {
      gtk_widget_set_child_visible (label, FALSE);
      g_ptr_array_add (self->spares[muster_map_label_get_kind (label)], label);
    }

  g_hash_table_remove_all (emptied);
  self->old_labels = self->labels;
  self->labels = emptied;
}

static void
draw_marks (MusterMarkLayer *self, GtkSnapshot *snapshot, const graphene_rect_t *area)
{
  for (guint i = 0; i < MUSTER_N_COLOURS; i++)
    if (!gsk_path_is_empty (self->dots[i]))
      {
        GdkRGBA ink = muster_mark_layer_get_ink (self, i);

        gtk_snapshot_append_fill (snapshot, self->dots[i], GSK_FILL_RULE_WINDING, &ink);
      }

  for (guint i = 0; i < self->placed->len; i++)
    {
      const Placed *placed = &g_array_index (self->placed, Placed, i);
      const MusterMark *mark = placed->mark;
      GdkRGBA ink = muster_mark_layer_get_ink (self, mark->colour);

      if (mark->is_marching)
        muster_war_map_draw_march (snapshot, muster_spot_locate (area, mark->from),
                                   muster_spot_locate (area, mark->at),
                                   muster_spot_locate (area, mark->to), &ink);
      if (mark->kind == MUSTER_MARK_ARMY)
        muster_war_map_draw_tie (snapshot, muster_spot_locate (area, mark->at), &placed->box, &ink);
    }
}

MusterMarkLayer *
muster_mark_layer_new (GtkWidget *map, GCallback on_clicked)
{
  MusterMarkLayer *self;

  g_return_val_if_fail (GTK_IS_WIDGET (map) && on_clicked != NULL, NULL);

  self = g_new0 (MusterMarkLayer, 1);
  self->map = map;
  self->on_clicked = on_clicked;
  self->labels = g_hash_table_new (NULL, NULL);
  self->old_labels = g_hash_table_new (NULL, NULL);
  self->placed = g_array_new (FALSE, FALSE, sizeof (Placed));

  for (guint i = 0; i < MUSTER_N_MARK_KINDS; i++)
    self->spares[i] = g_ptr_array_new ();

  for (guint i = 0; i < MUSTER_N_COLOURS; i++)
    {
      self->inks[i] = g_object_new (ADW_TYPE_BIN, "visible", FALSE, NULL);
      gtk_widget_add_css_class (self->inks[i], "ink");
      gtk_widget_add_css_class (self->inks[i], muster_colour_get_tone (i));
      gtk_widget_set_parent (self->inks[i], map);
    }

  return self;
}

void
muster_mark_layer_free (MusterMarkLayer *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < MUSTER_N_COLOURS; i++)
    g_clear_pointer (&self->dots[i], gsk_path_unref);

  for (guint i = 0; i < MUSTER_N_MARK_KINDS; i++)
    g_ptr_array_unref (self->spares[i]);

  g_hash_table_unref (self->labels);
  g_hash_table_unref (self->old_labels);
  g_array_unref (self->placed);
  g_free (self);
}

void
muster_mark_layer_clear (MusterMarkLayer *self)
{
  g_return_if_fail (self != NULL);

  g_array_set_size (self->placed, 0);
}

void
muster_mark_layer_arrange (MusterMarkLayer *self,
                           const MusterSituation *situation,
                           graphene_size_t size,
                           MusterId favoured_id)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  graphene_rect_t area = { .size = size };
  const MusterMark *favoured;
  float n_views;
  GskPathBuilder *dots[MUSTER_N_COLOURS];
  int n_tried[MUSTER_N_MARK_KINDS] = { 0 };

  g_return_if_fail (self != NULL && situation != NULL);

  favoured = muster_situation_find (situation, favoured_id);
  n_views = MAX (size.width * size.height / MAX (gtk_widget_get_width (self->map), 1) /
                     MAX (gtk_widget_get_height (self->map), 1),
                 1);

  for (guint i = 0; i < MUSTER_N_COLOURS; i++)
    dots[i] = gsk_path_builder_new ();

  g_array_set_size (self->placed, 0);
  if (favoured != NULL &&
      (favoured->kind != MUSTER_MARK_PLACE || !try_label (self, favoured, &area, taken)))
    favoured = NULL;

  for (guint i = 0; i < situation->marks->len; i++)
    {
      const MusterMark *mark = &g_array_index (situation->marks, MusterMark, i);
      gboolean is_due = situation->marks->len <= CROWD * n_views ||
                        n_tried[mark->kind]++ < LABELS_IN_A_CROWD * n_views;

      if (mark != favoured &&
          !((is_due || mark->id == favoured_id) && try_label (self, mark, &area, taken)) &&
          mark->kind != MUSTER_MARK_BATTLE)
        muster_war_map_add_dot (dots[mark->colour], mark, muster_spot_locate (&area, mark->at));
    }

  for (guint i = 0; i < MUSTER_N_COLOURS; i++)
    {
      g_clear_pointer (&self->dots[i], gsk_path_unref);
      self->dots[i] = gsk_path_builder_free_to_path (dots[i]);
    }

  retire_old_labels (self);
}

void
muster_mark_layer_allocate (MusterMarkLayer *self, graphene_point_t corner)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->placed->len; i++)
    {
      const Placed *placed = &g_array_index (self->placed, Placed, i);
      GtkRequisition size;

      gtk_widget_get_preferred_size (placed->label, NULL, &size);
      gtk_widget_size_allocate (placed->label,
                                &(GtkAllocation) { (int) (corner.x + placed->box.origin.x),
                                                   (int) (corner.y + placed->box.origin.y),
                                                   size.width, size.height },
                                -1);
    }
}

void
muster_mark_layer_snapshot (MusterMarkLayer *self,
                            GtkSnapshot *snapshot,
                            const graphene_rect_t *area)
{
  graphene_rect_t view;

  g_return_if_fail (self != NULL && GTK_IS_SNAPSHOT (snapshot) && area != NULL);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &area->origin);
  draw_marks (self, snapshot, &(graphene_rect_t) { .size = area->size });
  gtk_snapshot_restore (snapshot);

  graphene_rect_init (&view, -area->origin.x, -area->origin.y, gtk_widget_get_width (self->map),
                      gtk_widget_get_height (self->map));
  for (guint i = self->placed->len; i-- > 0;)
    if (graphene_rect_intersection (&view, &g_array_index (self->placed, Placed, i).box, NULL))
      gtk_widget_snapshot_child (self->map, g_array_index (self->placed, Placed, i).label,
                                 snapshot);
}

GdkRGBA
muster_mark_layer_get_ink (MusterMarkLayer *self, MusterColour colour)
{
  GdkRGBA ink = { 0 };

  g_return_val_if_fail (self != NULL && colour < MUSTER_N_COLOURS, ink);

  gtk_widget_get_color (self->inks[colour], &ink);

  return ink;
}
