/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-war-map.h"

#include <math.h>

#include "ui/map/muster-map-label.h"
#include "ui/map/muster-mark-layer.h"
#include "ui/map/muster-picture-draw.h"
#include "ui/map/muster-war-map-draw.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-widget-utils.h"

#define SCENE_WIDTH 1000.f
#define PLAIN_HEIGHT 916.f
#define SPOTS_TO_TRY 14
#define DOT_REACH 9
#define DROP_REACH 60
#define NUDGE 8

struct _MusterWarMap
{
  MusterViewport parent_instance;

  MusterSituation *situation;
  GdkTexture *picture;
  MusterMarkLayer *marks;
  float arranged_zoom;
  float fitted_zoom;
  MusterId favoured;

  MusterId dragged;
  gboolean is_dragging;
  graphene_point_t pointer;
};

enum
{
  SIGNAL_ACTIVATED,
  SIGNAL_GROUND_CLICKED,
  SIGNAL_MARCHED,
  SIGNAL_MOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterWarMap, muster_war_map, MUSTER_TYPE_VIEWPORT)

static graphene_rect_t
muster_war_map_get_bounds (MusterViewport *viewport)
{
  GdkTexture *picture = MUSTER_WAR_MAP (viewport)->picture;

  return GRAPHENE_RECT_INIT (0, 0, SCENE_WIDTH,
                             picture != NULL ? SCENE_WIDTH * gdk_texture_get_height (picture) /
                                                   gdk_texture_get_width (picture)
                                             : PLAIN_HEIGHT);
}

/* Returns where the whole map lies in the widget. */
static graphene_rect_t
get_area (MusterWarMap *self)
{
  graphene_rect_t bounds = muster_war_map_get_bounds (MUSTER_VIEWPORT (self));
  graphene_rect_t view = muster_viewport_get_view (MUSTER_VIEWPORT (self));
  float zoom = muster_viewport_get_zoom (MUSTER_VIEWPORT (self));

  return GRAPHENE_RECT_INIT (roundf (-view.origin.x * zoom), roundf (-view.origin.y * zoom),
                             bounds.size.width * zoom, bounds.size.height * zoom);
}

static MusterSpot
get_spot (MusterWarMap *self, graphene_point_t point)
{
  graphene_rect_t area = get_area (self);

  return (MusterSpot) { (point.x - area.origin.x) / area.size.width,
                        (point.y - area.origin.y) / area.size.height };
}

static const MusterMark *
find_nearest (MusterWarMap *self, MusterMarkKind kind, graphene_point_t point, float reach)
{
  graphene_rect_t area = get_area (self);
  const MusterMark *nearest = NULL;

  for (guint i = 0; i < self->situation->marks->len; i++)
    {
      const MusterMark *mark = &g_array_index (self->situation->marks, MusterMark, i);
      graphene_point_t at = muster_spot_locate (&area, mark->at);

      if (mark->kind == kind && hypotf (at.x - point.x, at.y - point.y) < reach)
        {
          reach = hypotf (at.x - point.x, at.y - point.y);
          nearest = mark;
        }
    }

  return nearest;
}

static const MusterMark *
find_mark_at (MusterWarMap *self, graphene_point_t point)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT);
  gpointer label = picked != NULL ? gtk_widget_get_ancestor (picked, MUSTER_TYPE_MAP_LABEL) : NULL;
  const MusterMark *place = find_nearest (self, MUSTER_MARK_PLACE, point, DOT_REACH);

  if (label != NULL)
    return muster_situation_find (self->situation, muster_map_label_get_id (label));

  point.y += DOT_REACH;

  return place != NULL ? place : find_nearest (self, MUSTER_MARK_ARMY, point, DOT_REACH);
}

static const MusterMark *
find_destination (MusterWarMap *self)
{
  return find_nearest (self, MUSTER_MARK_PLACE, self->pointer, DROP_REACH);
}

static void
on_label_clicked (MusterWarMap *self, MusterMapLabel *label)
{
  g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, muster_map_label_get_id (label));
}

static void
draw_drag (MusterWarMap *self, GtkSnapshot *snapshot, const graphene_rect_t *area)
{
  const MusterMark *mark = muster_situation_find (self->situation, self->dragged);
  const MusterMark *place = find_destination (self);
  graphene_point_t at;
  GdkRGBA ink;

  if (!self->is_dragging || mark == NULL)
    return;

  ink = muster_mark_layer_get_ink (self->marks, mark->colour);
  at = muster_spot_locate (area, mark->at);

  if (mark->kind == MUSTER_MARK_ARMY)
    muster_war_map_draw_march (snapshot, at, at,
                               place != NULL ? muster_spot_locate (area, place->at) : self->pointer,
                               &ink);
  else
    muster_shape_snapshot ((MusterShape) mark->side, snapshot, self->pointer, 2 * MUSTER_PIN_RADIUS,
                           3, &ink);
}

static void
on_drag_begin (MusterWarMap *self, double x, double y)
{
  const MusterMark *mark = find_mark_at (self, GRAPHENE_POINT_INIT (x, y));

  self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->dragged = mark != NULL && mark->kind != MUSTER_MARK_BATTLE ? mark->id : 0;
  muster_viewport_grab (MUSTER_VIEWPORT (self));
}

static void
on_drag_update (MusterWarMap *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  double y;

  if (!self->is_dragging && !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    return;

  self->is_dragging = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer = GRAPHENE_POINT_INIT (x + dx, y + dy);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (self->dragged == 0)
    muster_viewport_drag (MUSTER_VIEWPORT (self), dx, dy);
}

static void
on_drag_end (MusterWarMap *self)
{
  const MusterMark *mark = muster_situation_find (self->situation, self->dragged);
  MusterSpot spot = get_spot (self, self->pointer);
  gboolean was_dragging = self->is_dragging;

  self->is_dragging = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (!was_dragging || mark == NULL)
    return;

  self->favoured = mark->id;

  if (mark->kind == MUSTER_MARK_PLACE)
    g_signal_emit (self, signals[SIGNAL_MOVED], 0, mark->id, &spot);
  else if (find_destination (self) != NULL)
    g_signal_emit (self, signals[SIGNAL_MARCHED], 0, mark->id, find_destination (self)->id);
}

/* A second finger makes a pinch of what began as a drag. */
static void
on_drag_cancel (MusterWarMap *self)
{
  self->dragged = 0;
}

/* A label takes its own clicks, so this one is on a dot or on the ground. */
static void
on_released (MusterWarMap *self, int n_presses, double x, double y)
{
  const MusterMark *mark = find_mark_at (self, GRAPHENE_POINT_INIT (x, y));
  MusterSpot spot = get_spot (self, GRAPHENE_POINT_INIT (x, y));

  if (n_presses > 1 || self->is_dragging)
    return;

  if (mark != NULL)
    {
      self->favoured = mark->id;
      self->arranged_zoom = 0;
      gtk_widget_queue_allocate (GTK_WIDGET (self));
      g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, mark->id);
    }
  else if (spot.x >= 0 && spot.x <= 1 && spot.y >= 0 && spot.y <= 1)
    g_signal_emit (self, signals[SIGNAL_GROUND_CLICKED], 0, &spot);
}

static const MusterMark *
get_mark (MusterWarMap *self, GtkWidget *child)
{
  return MUSTER_IS_MAP_LABEL (child)
             ? muster_situation_find (self->situation,
                                      muster_map_label_get_id (MUSTER_MAP_LABEL (child)))
             : NULL;
}

static gboolean
on_nudge (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  MusterWarMap *self = MUSTER_WAR_MAP (widget);
  const MusterMark *mark = get_mark (self, gtk_widget_get_focus_child (widget));
  graphene_rect_t area = get_area (self);
  MusterSpot spot;
  int across;
  int down;

  if (mark == NULL || mark->kind != MUSTER_MARK_PLACE)
    return GDK_EVENT_PROPAGATE;

  g_variant_get (step, "(ii)", &across, &down);
  spot = (MusterSpot) { mark->at.x + across * NUDGE / area.size.width,
                        mark->at.y + down * NUDGE / area.size.height };
  self->favoured = mark->id;
  g_signal_emit (self, signals[SIGNAL_MOVED], 0, mark->id, &spot);

  return GDK_EVENT_STOP;
}

/* The keyboard can reach a label that is out of view. */
static void
muster_war_map_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  MusterViewport *viewport = MUSTER_VIEWPORT (widget);
  const MusterMark *mark = get_mark (MUSTER_WAR_MAP (widget), child);
  graphene_rect_t bounds = muster_war_map_get_bounds (viewport);
  graphene_rect_t view = muster_viewport_get_view (viewport);
  graphene_point_t at = muster_spot_locate (&bounds, mark != NULL ? mark->at : (MusterSpot) { 0 });

  GTK_WIDGET_CLASS (muster_war_map_parent_class)->set_focus_child (widget, child);

  if (mark != NULL && !graphene_rect_contains_point (&view, &at))
    muster_viewport_pan_to (viewport, at.x, at.y);
}

static void
muster_war_map_moved (MusterViewport *viewport)
{
  gtk_widget_queue_allocate (GTK_WIDGET (viewport));
}

static void
muster_war_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterWarMap *self = MUSTER_WAR_MAP (widget);
  graphene_rect_t area = get_area (self);
  graphene_rect_t view = { .size = { gtk_widget_get_width (widget),
                                     gtk_widget_get_height (widget) } };
  GdkRGBA colour;

  gtk_widget_get_color (widget, &colour);

  if (self->picture != NULL)
    muster_picture_snapshot (self->picture, snapshot, &area, &view,
                             gtk_widget_get_scale_factor (widget));
  else
    muster_war_map_draw_ground (snapshot, &area, &colour);

  if (self->situation == NULL || self->arranged_zoom == 0)
    return;

  muster_mark_layer_snapshot (self->marks, snapshot, &area);
  draw_drag (self, snapshot, &area);
}

/* A map that fills the view keeps doing so, until the GM zooms it. */
static void
muster_war_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterWarMap *self = MUSTER_WAR_MAP (widget);
  MusterViewport *viewport = MUSTER_VIEWPORT (widget);
  float fitted = muster_viewport_get_zoom_to_show (viewport, muster_war_map_get_bounds (viewport));

  if (fitted != self->fitted_zoom &&
      (self->fitted_zoom == 0 || muster_viewport_get_zoom (viewport) <= self->fitted_zoom * 1.01f))
    muster_viewport_fit (viewport, 0);

  self->fitted_zoom = fitted;
  if (self->situation != NULL && self->arranged_zoom != muster_viewport_get_zoom (viewport))
    {
      muster_mark_layer_arrange (self->marks, self->situation, get_area (self).size,
                                 self->favoured);
      self->arranged_zoom = muster_viewport_get_zoom (viewport);
    }

  muster_mark_layer_allocate (self->marks, get_area (self).origin);
}

static void
muster_war_map_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (muster_war_map_parent_class)->dispose (object);
}

static void
muster_war_map_finalize (GObject *object)
{
  MusterWarMap *self = MUSTER_WAR_MAP (object);

  g_clear_pointer (&self->situation, muster_situation_unref);
  g_clear_object (&self->picture);
  muster_mark_layer_free (self->marks);

  G_OBJECT_CLASS (muster_war_map_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_parameters, GType first, GType second)
{
  return g_signal_new (name, MUSTER_TYPE_WAR_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, n_parameters, first, second);
}

static void
muster_war_map_class_init (MusterWarMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MusterViewportClass *viewport_class = MUSTER_VIEWPORT_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_war_map_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_war_map_finalize;
  widget_class->set_focus_child = muster_war_map_set_focus_child;
  widget_class->size_allocate = muster_war_map_size_allocate;
  widget_class->snapshot = muster_war_map_snapshot;
  viewport_class->get_bounds = muster_war_map_get_bounds;
  viewport_class->moved = muster_war_map_moved;
  viewport_class->most_zoom = 8;
  viewport_class->most_fitted_zoom = 8;

  signals[SIGNAL_ACTIVATED] = add_signal ("activated", 1, G_TYPE_INT, G_TYPE_NONE);
  signals[SIGNAL_GROUND_CLICKED] = add_signal ("ground-clicked", 1, G_TYPE_POINTER, G_TYPE_NONE);
  signals[SIGNAL_MARCHED] = add_signal ("marched", 2, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_MOVED] = add_signal ("moved", 2, G_TYPE_INT, G_TYPE_POINTER);

  muster_viewport_class_bind_arrows (viewport_class, GDK_SHIFT_MASK, on_nudge);

  gtk_widget_class_set_css_name (widget_class, "warmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
muster_war_map_init (MusterWarMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->marks = muster_mark_layer_new (widget, G_CALLBACK (on_label_clicked));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

void
muster_war_map_show (MusterWarMap *self, MusterSituation *situation, GdkTexture *picture)
{
  g_return_if_fail (MUSTER_IS_WAR_MAP (self) && situation != NULL);

  if (g_set_object (&self->picture, picture))
    self->fitted_zoom = 0;

  muster_mark_layer_clear (self->marks);
  g_clear_pointer (&self->situation, muster_situation_unref);
  self->situation = situation;
  self->arranged_zoom = 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

const MusterSituation *
muster_war_map_get_situation (MusterWarMap *self)
{
  g_return_val_if_fail (MUSTER_IS_WAR_MAP (self), NULL);

  return self->situation;
}

MusterSpot
muster_war_map_find_free_spot (MusterWarMap *self)
{
  graphene_point_t middle = { gtk_widget_get_width (GTK_WIDGET (self)) / 2.f,
                              gtk_widget_get_height (GTK_WIDGET (self)) / 2.f };
  graphene_point_t point = middle;

  g_return_val_if_fail (MUSTER_IS_WAR_MAP (self), (MusterSpot) { 0 });

  /* It spirals outwards, by the angle at which a sunflower sets its seeds. */
  for (int i = 1; i < SPOTS_TO_TRY && find_nearest (self, MUSTER_MARK_PLACE, point, DROP_REACH);
       i++)
    point = GRAPHENE_POINT_INIT (middle.x + 2 * DROP_REACH * sqrtf (i) * cosf (2.4f * i),
                                 middle.y + 1.3f * DROP_REACH * sqrtf (i) * sinf (2.4f * i));

  return get_spot (self, point);
}
