/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-viewport.h"

#include <math.h>

#define LEAST_ZOOM 0.05f
#define ZOOM_STEP 1.25f

typedef struct
{
  /* The point of the scene that is in the middle of the widget. */
  graphene_point_t centre;
  float zoom;
  float pinch_zoom;
  graphene_point_t grabbed_centre;
  graphene_point_t pointer;
} MusterViewportPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MusterViewport, muster_viewport, GTK_TYPE_WIDGET)

/* The view stops a margin past the scene's edge, and a scene that fits stays in the middle. */
static float
confine (double centre, float start, float end, float view_length)
{
  float middle = (start + end) / 2;
  float slack = MAX (end - start - view_length, 0) / 2;

  return CLAMP (centre, middle - slack, middle + slack);
}

static void
zoom_about (MusterViewport *self, float zoom, graphene_point_t fixed)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);
  float shrink = priv->zoom / CLAMP (zoom, LEAST_ZOOM, MUSTER_VIEWPORT_GET_CLASS (self)->most_zoom);

  priv->zoom /= shrink;
  muster_viewport_pan_to (self, fixed.x + (priv->centre.x - fixed.x) * shrink,
                          fixed.y + (priv->centre.y - fixed.y) * shrink);
}

static void
on_motion (MusterViewport *self, double x, double y)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  priv->pointer = GRAPHENE_POINT_INIT (x, y);
}

static gboolean
on_scroll (MusterViewport *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL)
    zoom_about (self, priv->zoom * powf (ZOOM_STEP, (float) -dy),
                muster_viewport_to_scene (self, priv->pointer.x, priv->pointer.y));
  else
    muster_viewport_pan_to (self, priv->centre.x + dx / priv->zoom,
                            priv->centre.y + dy / priv->zoom);

  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MusterViewport *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  priv->pinch_zoom = priv->zoom;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (MusterViewport *self, double scale)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  zoom_about (self, priv->pinch_zoom * (float) scale, priv->centre);
}

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterViewport *self = MUSTER_VIEWPORT (widget);
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  if (g_str_equal (action, "map.fit"))
    muster_viewport_fit (self, LEAST_ZOOM);
  else
    zoom_about (self,
                priv->zoom * (g_str_equal (action, "map.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP),
                priv->centre);
}

static void
muster_viewport_moved (MusterViewport *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
muster_viewport_class_init (MusterViewportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->moved = muster_viewport_moved;

  gtk_widget_class_install_action (widget_class, "map.zoom-in", NULL, on_zoom);
  gtk_widget_class_install_action (widget_class, "map.zoom-out", NULL, on_zoom);
  gtk_widget_class_install_action (widget_class, "map.fit", NULL, on_zoom);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_plus, 0, "map.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_equal, 0, "map.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_minus, 0, "map.zoom-out", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0, 0, "map.fit", NULL);
}

static void
muster_viewport_init (MusterViewport *self)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  priv->zoom = 1;

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);

  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
}

void
muster_viewport_class_bind_arrows (MusterViewportClass *klass,
                                   GdkModifierType modifiers,
                                   GtkShortcutFunc callback)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_return_if_fail (MUSTER_IS_VIEWPORT_CLASS (klass) && callback != NULL);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, modifiers, callback, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, modifiers, callback, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, modifiers, callback, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, modifiers, callback, "(ii)", 0, 1);
}

float
muster_viewport_get_zoom (MusterViewport *self)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  g_return_val_if_fail (MUSTER_IS_VIEWPORT (self), 1);

  return priv->zoom;
}

graphene_rect_t
muster_viewport_get_view (MusterViewport *self)
{
  g_return_val_if_fail (MUSTER_IS_VIEWPORT (self), (graphene_rect_t) { 0 });

  graphene_point_t centre = muster_viewport_get_centre (self);
  float width = gtk_widget_get_width (GTK_WIDGET (self)) / muster_viewport_get_zoom (self);
  float height = gtk_widget_get_height (GTK_WIDGET (self)) / muster_viewport_get_zoom (self);

  return GRAPHENE_RECT_INIT (centre.x - width / 2, centre.y - height / 2, width, height);
}

graphene_point_t
muster_viewport_get_centre (MusterViewport *self)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  g_return_val_if_fail (MUSTER_IS_VIEWPORT (self), *graphene_point_zero ());

  return priv->centre;
}

graphene_point_t
muster_viewport_to_scene (MusterViewport *self, double x, double y)
{
  g_return_val_if_fail (MUSTER_IS_VIEWPORT (self), (graphene_point_t) { 0 });

  graphene_rect_t view = muster_viewport_get_view (self);
  float zoom = muster_viewport_get_zoom (self);

  return GRAPHENE_POINT_INIT (view.origin.x + x / zoom, view.origin.y + y / zoom);
}

void
muster_viewport_pan_to (MusterViewport *self, double x, double y)
{
  g_return_if_fail (MUSTER_IS_VIEWPORT (self));

  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);
  MusterViewportClass *klass = MUSTER_VIEWPORT_GET_CLASS (self);
  graphene_rect_t bounds = klass->get_bounds (self);
  graphene_rect_t view = muster_viewport_get_view (self);

  priv->centre.x = confine (x, bounds.origin.x - klass->margins.left / priv->zoom,
                            bounds.origin.x + bounds.size.width + klass->margins.right / priv->zoom,
                            view.size.width);
  priv->centre.y = confine (
      y, bounds.origin.y - klass->margins.top / priv->zoom,
      bounds.origin.y + bounds.size.height + klass->margins.bottom / priv->zoom, view.size.height);
  klass->moved (self);
}

void
muster_viewport_grab (MusterViewport *self)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  g_return_if_fail (MUSTER_IS_VIEWPORT (self));

  priv->grabbed_centre = priv->centre;
}

void
muster_viewport_drag (MusterViewport *self, double dx, double dy)
{
  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);

  g_return_if_fail (MUSTER_IS_VIEWPORT (self));

  muster_viewport_pan_to (self, priv->grabbed_centre.x - dx / priv->zoom,
                          priv->grabbed_centre.y - dy / priv->zoom);
}

float
muster_viewport_get_zoom_to_show (MusterViewport *self, graphene_rect_t area)
{
  g_return_val_if_fail (MUSTER_IS_VIEWPORT (self), 0);

  GtkBorder margins = MUSTER_VIEWPORT_GET_CLASS (self)->margins;
  int width = gtk_widget_get_width (GTK_WIDGET (self)) - margins.left - margins.right;
  int height = gtk_widget_get_height (GTK_WIDGET (self)) - margins.top - margins.bottom;

  return MIN (width / area.size.width, height / area.size.height);
}

void
muster_viewport_fit (MusterViewport *self, float least_zoom)
{
  g_return_if_fail (MUSTER_IS_VIEWPORT (self));

  MusterViewportPrivate *priv = muster_viewport_get_instance_private (self);
  MusterViewportClass *klass = MUSTER_VIEWPORT_GET_CLASS (self);
  graphene_rect_t bounds = klass->get_bounds (self);
  float zoom = muster_viewport_get_zoom_to_show (self, bounds);

  priv->zoom = MAX (MIN (zoom, klass->most_fitted_zoom), MAX (least_zoom, LEAST_ZOOM));
  muster_viewport_pan_to (self, bounds.origin.x + bounds.size.width / 2,
                          bounds.origin.y + bounds.size.height / 2);
}
