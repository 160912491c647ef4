/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A GIO module that the driver loads into the app, to learn what the accessibility bus does not
 * tell: when the app has caught up with its input, and where a widget really is. GTK's own extents
 * leave out every ancestor's padding, so clicks aimed by them miss small controls. */

#include <adwaita.h>
#include <gdk/x11/gdkx.h>

#define PROBE_NAME "test.Probe"
#define HANDLE_KEY "probe-handle"
#define FRAME_KEY "probe-awaited-frame"
#define FRAME_POLL_MS 4

static const char interface_xml[] =
    "<node><interface name='" PROBE_NAME "'>"
    "<method name='Settle'><arg type='a(tsbbii)' direction='out'/></method>"
    "<method name='Locate'><arg type='i'/><arg type='(ttiiiiib)' direction='out'/></method>"
    "<method name='Reveal'><arg type='i'/></method>"
    "<method name='GetText'><arg type='i'/><arg type='s' direction='out'/></method>"
    "<method name='SetDark'><arg type='b'/></method>"
    "</interface></node>";

static GPtrArray *widgets; /* by handle; NULL once finalized */

static void
forget_widget (gpointer handle)
{
  widgets->pdata[GPOINTER_TO_INT (handle)] = NULL;
}

/* Gives a handle in place of x, which ties an accessible to its widget; 0 if it is not showing. */
static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GObject *widget = G_OBJECT (accessible);

  if (g_object_get_data (widget, HANDLE_KEY) == NULL)
    {
      g_object_set_data_full (widget, HANDLE_KEY, GINT_TO_POINTER (widgets->len), forget_widget);
      g_ptr_array_add (widgets, widget);
    }

  *x = *y = *width = *height = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (widget)))
    *x = GPOINTER_TO_INT (g_object_get_data (widget, HANDLE_KEY));
  return TRUE;
}

/* Classes made later inherit the change. */
static void
override_bounds (GType type)
{
  gpointer klass = g_type_class_peek (type);
  g_autofree GType *children = g_type_children (type, NULL);
  GtkAccessibleInterface *iface;

  if (klass == NULL)
    return;

  iface = g_type_interface_peek (klass, GTK_TYPE_ACCESSIBLE);
  iface->get_bounds = get_bounds;
  for (GType *child = children; *child != 0; child++)
    override_bounds (*child);
}

static guint64
get_xid (gpointer native)
{
  /* GTK deprecates its whole X11 backend, and xdotool has no other. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* How many popovers and dialogs lie between a widget and the main window. */
static int
count_layers (GtkWidget *widget)
{
  int layers = gtk_window_get_modal (GTK_WINDOW (gtk_widget_get_root (widget)));

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    layers += GTK_IS_POPOVER (widget) || ADW_IS_DIALOG (widget);
  return layers;
}

static gboolean
takes_click (GtkWidget *widget, GtkWidget *native, const graphene_rect_t *bounds)
{
  graphene_point_t centre;
  GtkWidget *hit;

  graphene_rect_get_center (bounds, &centre);
  hit = gtk_widget_pick (native, centre.x, centre.y, GTK_PICK_DEFAULT);
  return hit != NULL && gtk_widget_is_sensitive (widget) &&
         (hit == widget || gtk_widget_is_ancestor (hit, widget) ||
          gtk_widget_is_ancestor (widget, hit));
}

static GVariant *
locate (GtkWidget *widget)
{
  GtkNative *native = widget != NULL ? gtk_widget_get_native (widget) : NULL;
  graphene_rect_t bounds;
  double x;
  double y;

  if (native == NULL || !gtk_widget_get_mapped (widget) ||
      !gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds))
    return g_variant_new_parsed ("((@t 0, @t 0, 0, 0, 0, 0, 0, false),)");

  gtk_native_get_surface_transform (native, &x, &y);
  return g_variant_new ("((ttiiiiib))", get_xid (gtk_widget_get_root (widget)), get_xid (native),
                        (int) (bounds.origin.x + x), (int) (bounds.origin.y + y),
                        (int) bounds.size.width, (int) bounds.size.height, count_layers (widget),
                        takes_click (widget, GTK_WIDGET (native), &bounds));
}

static GVariant *
get_text (GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (GTK_IS_TEXT_VIEW (widget))
    g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), "text", &text, NULL);
  else if (widget != NULL && g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "text"))
    g_object_get (widget, "text", &text, NULL);
  return g_variant_new ("(s)", text != NULL ? text : "");
}

static void
centre_on (GtkAdjustment *adjustment, double position, double extent)
{
  if (position < 0 || position > extent)
    gtk_adjustment_set_value (adjustment,
                              gtk_adjustment_get_value (adjustment) + position - (extent / 2));
}

static void
reveal (GtkWidget *widget)
{
  for (GtkWidget *pane = widget; pane != NULL && !GTK_IS_NATIVE (pane);
       pane = gtk_widget_get_parent (pane))
    {
      graphene_rect_t bounds;
      graphene_point_t centre;

      if (!GTK_IS_SCROLLED_WINDOW (pane) || !gtk_widget_compute_bounds (widget, pane, &bounds))
        continue;

      graphene_rect_get_center (&bounds, &centre);
      centre_on (gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (pane)), centre.x,
                 gtk_widget_get_width (pane));
      centre_on (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (pane)), centre.y,
                 gtk_widget_get_height (pane));
    }
}

/* Asks for a frame, and on later calls tells whether it has been drawn. */
static gboolean
has_drawn (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gsize next = gdk_frame_clock_get_frame_counter (clock) + 1;
  gsize awaited = GPOINTER_TO_SIZE (g_object_get_data (G_OBJECT (clock), FRAME_KEY));

  if (awaited != 0 && next > awaited)
    return TRUE;

  g_object_set_data (G_OBJECT (clock), FRAME_KEY, GSIZE_TO_POINTER (next));
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  return FALSE;
}

/* Runs at low priority, so only once pending input has been handled. */
static gboolean
settle_cb (gpointer invocation)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  g_auto (GVariantBuilder) reply = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(tsbbii)"));
  gboolean drawn = TRUE;

  for (GList *item = windows; item != NULL; item = item->next)
    if (gtk_widget_get_mapped (item->data) && !has_drawn (item->data))
      drawn = FALSE;
  if (!drawn)
    return G_SOURCE_CONTINUE;

  for (GList *item = windows; item != NULL; item = item->next)
    {
      GtkWindow *window = item->data;
      const char *title = gtk_window_get_title (window);
      GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

      if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
        continue;

      g_object_set_data (G_OBJECT (gdk_surface_get_frame_clock (surface)), FRAME_KEY, NULL);
      g_variant_builder_add (&reply, "(tsbbii)", get_xid (window), title != NULL ? title : "",
                             gtk_window_get_modal (window), gtk_window_is_active (window),
                             gdk_surface_get_width (surface), gdk_surface_get_height (surface));
      gdk_display_sync (gdk_surface_get_display (surface));
    }
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(a(tsbbii))", &reply));
  return G_SOURCE_REMOVE;
}

static GtkWidget *
lookup_widget (GVariant *parameters)
{
  int handle;

  g_variant_get (parameters, "(i)", &handle);
  return (guint) handle < widgets->len ? widgets->pdata[handle] : NULL;
}

static void
method_call_cb (GDBusConnection *connection,
                const char *sender,
                const char *path,
                const char *interface,
                const char *method,
                GVariant *parameters,
                GDBusMethodInvocation *invocation,
                gpointer user_data)
{
  GVariant *reply = NULL;
  gboolean dark;

  if (g_str_equal (method, "Settle"))
    {
      if (gdk_display_get_default () != NULL)
        gdk_display_sync (gdk_display_get_default ());
      g_timeout_add_full (G_PRIORITY_LOW, FRAME_POLL_MS, settle_cb, invocation, NULL);
      return;
    }

  if (g_str_equal (method, "Locate"))
    reply = locate (lookup_widget (parameters));
  else if (g_str_equal (method, "GetText"))
    reply = get_text (lookup_widget (parameters));
  else if (g_str_equal (method, "Reveal"))
    reveal (lookup_widget (parameters));
  else
    {
      g_variant_get (parameters, "(b)", &dark);
      adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                          dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                               : ADW_COLOR_SCHEME_DEFAULT);
    }
  g_dbus_method_invocation_return_value (invocation, reply);
}

static void
bus_acquired_cb (GDBusConnection *connection, const char *name, gpointer user_data)
{
  static const GDBusInterfaceVTable vtable = { .method_call = method_call_cb };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interface_xml, NULL);

  g_dbus_connection_register_object (connection, "/", node->interfaces[0], &vtable, NULL, NULL,
                                     NULL);
}

static void
start_cb (gpointer user_data)
{
  /* Other programs that the app starts load this module too. */
  if (!gtk_is_initialized ())
    return;

  widgets = g_ptr_array_new ();
  g_ptr_array_add (widgets, NULL);
  g_type_class_get (GTK_TYPE_WIDGET);
  override_bounds (GTK_TYPE_WIDGET);
  g_bus_own_name (G_BUS_TYPE_SESSION, PROBE_NAME, G_BUS_NAME_OWNER_FLAGS_NONE, bus_acquired_cb,
                  NULL, NULL, NULL, NULL);
}

void
g_io_module_load (GIOModule *module)
{
  g_type_module_use (G_TYPE_MODULE (module));
  g_idle_add_once (start_cb, NULL);
}

void
g_io_module_unload (GIOModule *module)
{
}
