/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/muster-hex-map.h"

#include <adwaita.h>
#include <math.h>

#include "ui/map/muster-signposts.h"

/* A map opens whole, unless that would make it too small to read. */
#define LEAST_OPENING_ZOOM 0.45f
#define LEAST_CLOSE_ZOOM 1.f
#define LEAST_ZOOM_FOR_ALL_UNITS 0.65f
/* Following comes close, backs off a little for a long reach, and further only for a long shot. */
#define FOLLOWING_ZOOM 1.7f
#define LEAST_ZOOM_FOR_REACH 1.45f
#define LEAST_ZOOM_FOR_ACTION 0.9f
/* The rulers and the key grow too. */
#define FOLLOWING_SCALE 1.6f
#define RULER 18
#define GAP 3
/* Room for what lies over the foot of the map. */
#define FOOT 72
#define ZOOM_BUTTONS 132
#define LEAST_RULER_PITCH 26

typedef enum
{
  DRAG_UNDECIDED,
  DRAG_PAN,
  DRAG_PAINT,
  DRAG_UNIT,
} Drag;

struct _MusterHexMap
{
  MusterViewport parent_instance;

  MusterScene *scene;
  gboolean needs_fit;
  gboolean is_close;
  gboolean is_following;
  graphene_rect_t action; /* empty if there is none */

  MusterHex cursor;
  graphene_point_t pointer;
  gboolean has_pointer;
  gboolean painting;

  Drag drag;
  MusterHex drag_hex;
};

enum
{
  SIGNAL_POINTED,
  SIGNAL_ACTIVATED,
  SIGNAL_INSPECTED,
  SIGNAL_DROPPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterHexMap, muster_hex_map, MUSTER_TYPE_VIEWPORT)

/* Moves @centre just enough to show the whole of a stretch, if the view is long enough for that. */
static float
keep_in_view (float centre, float start, float length, float view_length)
{
  float middle = start + length / 2;
  float slack = (view_length - length) / 2;

  return slack >= 0 ? CLAMP (centre, middle - slack, middle + slack) : centre;
}

static void
include (graphene_rect_t *area, MusterHex hex, float margin)
{
  graphene_rect_t around = { muster_scene_locate (hex) };

  graphene_rect_inset (&around, -margin, -margin);
  graphene_rect_union (area->size.width > 0 ? area : &around, &around, area);
}

/* Returns whether anyone is on the map. */
static gboolean
find_units (MusterHexMap *self, graphene_rect_t *area)
{
  *area = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  for (int row = 0; row < self->scene->height; row++)
    for (int column = 0; column < self->scene->width; column++)
      if (muster_scene_get_cell (self->scene, (MusterHex) { column, row })->unit != NULL)
        include (area, (MusterHex) { column, row }, MUSTER_SCENE_HEX_WIDTH);

  return area->size.width > 0;
}

/* Names may shrink a little if that keeps both armies in view. */
static float
get_close_zoom (MusterHexMap *self)
{
  graphene_rect_t units;
  float zoom = find_units (self, &units)
                   ? muster_viewport_get_zoom_to_show (MUSTER_VIEWPORT (self), units)
                   : 0;

  return zoom >= LEAST_ZOOM_FOR_ALL_UNITS ? MIN (zoom, LEAST_CLOSE_ZOOM) : LEAST_CLOSE_ZOOM;
}

static void
move_in (MusterHexMap *self)
{
  MusterViewport *viewport = MUSTER_VIEWPORT (self);
  graphene_rect_t with_reach = self->action;
  graphene_point_t centre;
  float zoom;

  if (self->action.size.width == 0)
    {
      muster_viewport_fit (viewport, 0);
      return;
    }

  for (int row = 0; row < self->scene->height; row++)
    for (int column = 0; column < self->scene->width; column++)
      if (muster_scene_get_cell (self->scene, (MusterHex) { column, row })->light !=
          MUSTER_LIGHT_NONE)
        include (&with_reach, (MusterHex) { column, row }, MUSTER_SCENE_RADIUS);

  zoom = CLAMP (muster_viewport_get_zoom_to_show (viewport, with_reach), LEAST_ZOOM_FOR_REACH,
                FOLLOWING_ZOOM);
  muster_viewport_fit (viewport, CLAMP (muster_viewport_get_zoom_to_show (viewport, self->action),
                                        LEAST_ZOOM_FOR_ACTION, zoom));
  graphene_rect_get_center (&self->action, &centre);
  muster_viewport_pan_to (viewport, centre.x, centre.y);
}

static float
get_lettering_scale (MusterHexMap *self)
{
  return self->is_following ? FOLLOWING_SCALE : 1;
}

static void
draw_key (MusterHexMap *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float scale = get_lettering_scale (self);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (RULER * scale + 8, gtk_widget_get_height (widget) - 8));
  gtk_snapshot_scale (snapshot, scale, scale);
  muster_scene_snapshot_key (self->scene, snapshot, gtk_widget_get_pango_context (widget),
                             (gtk_widget_get_width (widget) - ZOOM_BUTTONS) / scale - RULER);
  gtk_snapshot_restore (snapshot);
}

/* Close to the action some units are out of view, and on the whole map their names are small. */
static void
draw_signposts (MusterHexMap *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float inset = RULER * FOLLOWING_SCALE + GAP;
  const MusterSignposts signposts = {
    .scene = self->scene,
    .snapshot = snapshot,
    .text = gtk_widget_get_pango_context (widget),
    .view = muster_viewport_get_view (MUSTER_VIEWPORT (self)),
    .zoom = muster_viewport_get_zoom (MUSTER_VIEWPORT (self)),
    .bounds = GRAPHENE_RECT_INIT (inset, inset, gtk_widget_get_width (widget) - inset - GAP,
                                  gtk_widget_get_height (widget) - inset - GAP),
  };

  if (self->action.size.width > 0)
    muster_signposts_point (&signposts);
  else
    muster_signposts_name (&signposts);
}

/* Returns whether the cursor moved. */
static gboolean
point_at (MusterHexMap *self, MusterHex hex, gboolean by_key)
{
  if (muster_scene_get_cell (self->scene, hex) == NULL ||
      (!by_key && muster_hex_equal (hex, self->cursor)))
    return FALSE;

  self->cursor = hex;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[SIGNAL_POINTED], 0, by_key);

  return TRUE;
}

static void
draw_mark (MusterHexMap *self,
           GtkSnapshot *snapshot,
           const char *text,
           graphene_point_t at,
           gboolean is_current)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (is_current ? "Bold 8.5" : "8");
  GdkRGBA colour;
  int width;
  int height;

  gtk_widget_get_color (GTK_WIDGET (self), &colour);
  colour.alpha *= is_current || self->scene->high_contrast ? 1 : 0.65f;
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, &height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (roundf (at.x - width / 2.f), roundf (at.y - height / 2.f)));
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
}

/* Columns zigzag, so their letters line up with the cursor's row. */
static void
draw_rulers (MusterHexMap *self, GtkSnapshot *snapshot, const graphene_rect_t *view)
{
  float zoom = muster_viewport_get_zoom (MUSTER_VIEWPORT (self)) / get_lettering_scale (self);
  int step = (int) ceilf (LEAST_RULER_PITCH / (MUSTER_SCENE_HEX_WIDTH * zoom));
  float width = view->size.width * zoom;
  float height = view->size.height * zoom;
  float shade = self->scene->dark ? 0.12f : 0.98f;
  GdkRGBA strip = { shade, shade, shade, 0.85f };

  gtk_snapshot_append_color (snapshot, &strip, &GRAPHENE_RECT_INIT (0, 0, width, RULER));
  gtk_snapshot_append_color (snapshot, &strip,
                             &GRAPHENE_RECT_INIT (0, RULER, RULER, height - RULER));

  for (int i = 0; i < MUSTER_MAP_MAX_SIZE; i += step)
    {
      float x =
          (muster_scene_locate ((MusterHex) { i, self->cursor.row }).x - view->origin.x) * zoom;
      float y = (muster_scene_locate ((MusterHex) { 0, i }).y - view->origin.y) * zoom;
      g_autofree char *name = muster_hex_to_string ((MusterHex) { i, i });
      char *digits = strpbrk (name, "123456789");

      if (i < self->scene->height && y > RULER && y < height)
        draw_mark (self, snapshot, digits, GRAPHENE_POINT_INIT (RULER / 2.f, y),
                   i == self->cursor.row);

      *digits = '\0';
      if (i < self->scene->width && x > RULER && x < width)
        draw_mark (self, snapshot, name, GRAPHENE_POINT_INIT (x, RULER / 2.f),
                   i == self->cursor.column);
    }
}

/* GTK repeats the last motion after a redraw, which must not take the cursor from the keys. */
static void
on_motion (MusterHexMap *self, double x, double y)
{
  if (graphene_point_near (&self->pointer, &GRAPHENE_POINT_INIT (x, y), 0.5f))
    return;

  self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->has_pointer = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (point_at (self, muster_hex_map_get_hex_at (self, x, y), FALSE) && self->drag == DRAG_PAINT)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0);
}

static void
on_leave (MusterHexMap *self)
{
  self->has_pointer = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_begin (MusterHexMap *self, double x, double y, GtkGestureSingle *gesture)
{
  gboolean is_primary = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->drag_hex = muster_hex_map_get_hex_at (self, x, y);
  muster_viewport_grab (MUSTER_VIEWPORT (self));
  self->drag = self->painting && is_primary ? DRAG_PAINT : DRAG_UNDECIDED;
  point_at (self, self->drag_hex, FALSE);

  if (self->drag == DRAG_PAINT && muster_hex_equal (self->cursor, self->drag_hex))
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0);
}

static void
on_drag_update (MusterHexMap *self, double dx, double dy, GtkGestureSingle *gesture)
{
  MusterSceneCell *cell = muster_scene_get_cell (self->scene, self->drag_hex);
  gboolean is_primary = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY;
  double x;
  double y;

  if (self->drag == DRAG_UNDECIDED &&
      gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    self->drag = is_primary && cell != NULL && cell->unit != NULL ? DRAG_UNIT : DRAG_PAN;

  if (self->drag == DRAG_PAN)
    muster_viewport_drag (MUSTER_VIEWPORT (self), dx, dy);

  /* A finger sends no motion events. */
  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &x, &y);
  on_motion (self, x + dx, y + dy);
}

static void
on_drag_end (MusterHexMap *self, double dx, double dy, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  gboolean is_in_place = muster_hex_equal (self->cursor, self->drag_hex);
  Drag drag = self->drag;

  self->drag = DRAG_UNDECIDED;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (drag == DRAG_UNIT && !is_in_place)
    g_signal_emit (self, signals[SIGNAL_DROPPED], 0, &self->drag_hex);
  else if (drag == DRAG_UNDECIDED && is_in_place && button != GDK_BUTTON_MIDDLE)
    g_signal_emit (self,
                   signals[button == GDK_BUTTON_PRIMARY ? SIGNAL_ACTIVATED : SIGNAL_INSPECTED], 0);
}

static void
on_drag_cancel (MusterHexMap *self)
{
  self->drag = DRAG_PAN;
}

static gboolean
on_arrow_key (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  MusterHex hex;

  g_variant_get (step, "(ii)", &hex.column, &hex.row);
  hex.column += MUSTER_HEX_MAP (widget)->cursor.column;
  hex.row += MUSTER_HEX_MAP (widget)->cursor.row;
  muster_hex_map_move_cursor (MUSTER_HEX_MAP (widget), hex);

  return GDK_EVENT_STOP;
}

static graphene_rect_t
muster_hex_map_get_bounds (MusterViewport *viewport)
{
  return muster_scene_get_bounds (MUSTER_HEX_MAP (viewport)->scene);
}

static void
muster_hex_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterHexMap *self = MUSTER_HEX_MAP (widget);
  graphene_rect_t view = muster_viewport_get_view (MUSTER_VIEWPORT (self));
  float zoom = muster_viewport_get_zoom (MUSTER_VIEWPORT (self));
  MusterSceneCell *dragged =
      self->drag == DRAG_UNIT ? muster_scene_get_cell (self->scene, self->drag_hex) : NULL;

  self->scene->high_contrast =
      adw_style_manager_get_high_contrast (adw_style_manager_get_default ());

  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, zoom, zoom);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-view.origin.x, -view.origin.y));
  muster_scene_snapshot (self->scene, snapshot, gtk_widget_get_pango_context (widget), &view, zoom);

  if (self->has_pointer || gtk_widget_has_focus (widget))
    muster_scene_snapshot_cursor (self->scene, snapshot, self->cursor);
  if (dragged != NULL && dragged->unit != NULL)
    muster_symbol_snapshot (
        dragged->unit->symbol, snapshot,
        muster_viewport_to_scene (MUSTER_VIEWPORT (self), self->pointer.x, self->pointer.y),
        MUSTER_SCENE_RADIUS, NULL);

  gtk_snapshot_restore (snapshot);
  draw_key (self, snapshot);

  if (self->is_following)
    draw_signposts (self, snapshot);

  gtk_snapshot_scale (snapshot, get_lettering_scale (self), get_lettering_scale (self));
  draw_rulers (self, snapshot, &view);
}

static void
muster_hex_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterHexMap *self = MUSTER_HEX_MAP (widget);
  graphene_point_t centre = muster_viewport_get_centre (MUSTER_VIEWPORT (self));

  muster_viewport_pan_to (MUSTER_VIEWPORT (self), centre.x, centre.y);

  if (self->is_following)
    move_in (self);
  if (self->is_following || !self->needs_fit)
    return;

  self->needs_fit = FALSE;
  muster_viewport_fit (MUSTER_VIEWPORT (self),
                       self->is_close ? get_close_zoom (self) : LEAST_OPENING_ZOOM);
  muster_hex_map_reveal (self, self->cursor);
}

static void
muster_hex_map_finalize (GObject *object)
{
  muster_scene_free (MUSTER_HEX_MAP (object)->scene);

  G_OBJECT_CLASS (muster_hex_map_parent_class)->finalize (object);
}

static void
muster_hex_map_class_init (MusterHexMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MusterViewportClass *viewport_class = MUSTER_VIEWPORT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_hex_map_finalize;
  widget_class->snapshot = muster_hex_map_snapshot;
  widget_class->size_allocate = muster_hex_map_size_allocate;
  viewport_class->get_bounds = muster_hex_map_get_bounds;
  viewport_class->margins = (GtkBorder) { RULER + GAP, GAP, RULER + GAP, FOOT };
  viewport_class->most_zoom = 2.5f;
  viewport_class->most_fitted_zoom = 1.2f;

  signals[SIGNAL_POINTED] = g_signal_new ("pointed", MUSTER_TYPE_HEX_MAP, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[SIGNAL_ACTIVATED] =
      g_signal_new ("activated", MUSTER_TYPE_HEX_MAP, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_INSPECTED] =
      g_signal_new ("inspected", MUSTER_TYPE_HEX_MAP, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_DROPPED] = g_signal_new ("dropped", MUSTER_TYPE_HEX_MAP, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  muster_viewport_class_bind_arrows (viewport_class, GDK_NO_MODIFIER_MASK, on_arrow_key);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Return, 0, "activated", NULL);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_KP_Enter, 0, "activated", NULL);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_space, 0, "activated", NULL);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Menu, 0, "inspected", NULL);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_i, 0, "inspected", NULL);

  gtk_widget_class_set_css_name (widget_class, "map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_APPLICATION);
}

static void
muster_hex_map_init (MusterHexMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->scene = muster_scene_new (1, 1, FALSE);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (widget, TRUE);
}

void
muster_hex_map_show (MusterHexMap *self, MusterScene *scene)
{
  g_return_if_fail (MUSTER_IS_HEX_MAP (self));

  if (scene->width != self->scene->width || scene->height != self->scene->height)
    {
      self->cursor = (MusterHex) { scene->width / 2, scene->height / 2 };
      self->needs_fit = TRUE;
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }

  muster_scene_free (self->scene);
  self->scene = scene;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

MusterScene *
muster_hex_map_get_scene (MusterHexMap *self)
{
  g_return_val_if_fail (MUSTER_IS_HEX_MAP (self), NULL);

  return self->scene;
}

MusterHex
muster_hex_map_get_cursor (MusterHexMap *self)
{
  g_return_val_if_fail (MUSTER_IS_HEX_MAP (self), (MusterHex) { 0 });

  return self->cursor;
}

void
muster_hex_map_move_cursor (MusterHexMap *self, MusterHex hex)
{
  g_return_if_fail (MUSTER_IS_HEX_MAP (self));

  if (point_at (self, hex, TRUE))
    muster_hex_map_reveal (self, hex);
}

void
muster_hex_map_reveal (MusterHexMap *self, MusterHex hex)
{
  g_return_if_fail (MUSTER_IS_HEX_MAP (self));

  graphene_point_t point = muster_scene_locate (hex);
  graphene_rect_t view = muster_viewport_get_view (MUSTER_VIEWPORT (self));
  graphene_point_t centre = muster_viewport_get_centre (MUSTER_VIEWPORT (self));
  float slack_x = MAX (view.size.width / 2 - 4 * MUSTER_SCENE_HEX_WIDTH, 0);
  float slack_y = MAX (view.size.height / 2 - 4 * MUSTER_SCENE_HEX_WIDTH, 0);
  float x = CLAMP (centre.x, point.x - slack_x, point.x + slack_x);
  float y = CLAMP (centre.y, point.y - slack_y, point.y + slack_y);
  graphene_rect_t units;

  /* The ground behind one army is not worth losing sight of the other. */
  if (find_units (self, &units) && graphene_rect_contains_point (&units, &point))
    {
      x = keep_in_view (x, units.origin.x, units.size.width, view.size.width);
      y = keep_in_view (y, units.origin.y, units.size.height, view.size.height);
    }

  muster_viewport_pan_to (MUSTER_VIEWPORT (self), x, y);
}

void
muster_hex_map_follow (MusterHexMap *self, const GArray *action)
{
  g_return_if_fail (MUSTER_IS_HEX_MAP (self));

  self->is_following = TRUE;
  self->action = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  for (guint i = 0; i < action->len; i++)
    {
      self->cursor = g_array_index (action, MusterHex, i);
      include (&self->action, self->cursor, MUSTER_SCENE_HEX_WIDTH);
    }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

MusterHex
muster_hex_map_get_hex_at (MusterHexMap *self, double x, double y)
{
  g_return_val_if_fail (MUSTER_IS_HEX_MAP (self), (MusterHex) { 0 });

  graphene_point_t point = muster_viewport_to_scene (MUSTER_VIEWPORT (self), x, y);

  return muster_hex_at_point (point.x, point.y, MUSTER_SCENE_RADIUS);
}

void
muster_hex_map_set_close (MusterHexMap *self, gboolean is_close)
{
  g_return_if_fail (MUSTER_IS_HEX_MAP (self));

  if (self->is_close == is_close)
    return;

  self->is_close = is_close;
  self->needs_fit = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
muster_hex_map_set_painting (MusterHexMap *self, gboolean painting)
{
  g_return_if_fail (MUSTER_IS_HEX_MAP (self));

  self->painting = painting;
}
