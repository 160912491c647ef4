/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_VIEWPORT (muster_viewport_get_type ())

/**
 * MusterViewport:
 *
 * The base of both maps: a view on a scene, which the wheel, a touchpad, a pinch and the actions
 * "map.zoom-in", "map.zoom-out" and "map.fit" move. What a drag does is up to the subclass.
 */
G_DECLARE_DERIVABLE_TYPE (MusterViewport, muster_viewport, MUSTER, VIEWPORT, GtkWidget)

/**
 * MusterViewportClass:
 * @margins: how far past the scene's edges the view may go, in pixels
 * @most_fitted_zoom: how far a small scene is magnified to fill the view
 * @get_bounds: the whole scene
 */
struct _MusterViewportClass
{
  GtkWidgetClass parent_class;

  GtkBorder margins;
  float most_zoom;
  float most_fitted_zoom;

  graphene_rect_t (*get_bounds) (MusterViewport *self);
  void (*moved) (MusterViewport *self);
};

/**
 * muster_viewport_class_bind_arrows:
 * @callback: takes the step across and the step down, as "(ii)"
 */
void muster_viewport_class_bind_arrows (MusterViewportClass *klass,
                                        GdkModifierType modifiers,
                                        GtkShortcutFunc callback);

float muster_viewport_get_zoom (MusterViewport *self);

/**
 * muster_viewport_get_view:
 *
 * Returns: the part of the scene that shows
 */
graphene_rect_t muster_viewport_get_view (MusterViewport *self);
graphene_point_t muster_viewport_get_centre (MusterViewport *self);
graphene_point_t muster_viewport_to_scene (MusterViewport *self, double x, double y);

/**
 * muster_viewport_pan_to:
 *
 * Brings a point of the scene as near to the middle as its edges allow.
 */
void muster_viewport_pan_to (MusterViewport *self, double x, double y);

/**
 * muster_viewport_drag:
 *
 * Moves the scene by so many pixels from where muster_viewport_grab() found it.
 */
void muster_viewport_drag (MusterViewport *self, double dx, double dy);
void muster_viewport_grab (MusterViewport *self);

float muster_viewport_get_zoom_to_show (MusterViewport *self, graphene_rect_t area);

/**
 * muster_viewport_fit:
 *
 * Shows the whole scene, or its middle if that would take less than @least_zoom.
 */
void muster_viewport_fit (MusterViewport *self, float least_zoom);

G_END_DECLS
