/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A library that the driver preloads into the app, to learn what the accessibility bus does not
 * tell: when the app has caught up with its input, and where a widget really is. GTK's own extents
 * leave out every ancestor's padding, so clicks aimed by them miss small controls. It also hands
 * over the whole accessible tree in one call, where that bus takes two for each widget. */

#define _GNU_SOURCE

#include <adwaita.h>
#include <dlfcn.h>
#include <gdk/x11/gdkx.h>

#define PROBE_NAME "test.Probe"
#define HANDLE_KEY "probe-handle"
#define SETTLE_POLL_MS 2
/* A spinner never stops drawing. */
#define MOST_FRAMES_TO_SETTLE 12

static const char interface_xml[] =
    "<node><interface name='" PROBE_NAME "'>"
    "<method name='Settle'><arg type='a(tsbbii)' direction='out'/></method>"
    "<method name='Read'><arg type='i'/><arg type='as' direction='out'/></method>"
    "<method name='Locate'><arg type='i'/><arg type='(ttiiiiib)' direction='out'/></method>"
    "<method name='Reveal'><arg type='i'/></method>"
    "<method name='HasState'><arg type='i'/><arg type='s'/><arg type='b' direction='out'/></method>"
    "<method name='GetText'><arg type='i'/><arg type='s' direction='out'/></method>"
    "<method name='SetText'><arg type='i'/><arg type='s'/></method>"
    "<method name='SetDark'><arg type='b'/></method>"
    "<method name='SetDoubleClickDistance'><arg type='i'/></method>"
    "</interface></node>";

typedef struct
{
  GDBusMethodInvocation *invocation;
  int n_frames;
  gint64 frame_count;
} Settling;

static GPtrArray *accessibles; /* by handle; NULL once finalized, and for 0, the app itself */
static GDBusInterfaceGetPropertyFunc get_atspi_property;

static void
forget_accessible (gpointer handle)
{
  accessibles->pdata[GPOINTER_TO_INT (handle)] = NULL;
}

static int
get_handle (gpointer accessible)
{
  if (g_object_get_data (accessible, HANDLE_KEY) == NULL)
    {
      g_object_set_data_full (accessible, HANDLE_KEY, GINT_TO_POINTER (accessibles->len),
                              forget_accessible);
      g_ptr_array_add (accessibles, accessible);
    }
  return GPOINTER_TO_INT (g_object_get_data (accessible, HANDLE_KEY));
}

/* A stack's page is accessible, but is no widget. It stands for its child. */
static GtkWidget *
get_widget (gpointer accessible)
{
  g_autoptr (GtkAccessible) child = NULL;

  if (accessible == NULL || GTK_IS_WIDGET (accessible))
    return accessible;

  child = gtk_accessible_get_first_accessible_child (accessible);
  return get_widget (child);
}

static gboolean
is_set (GtkAccessible *accessible, GtkAccessibleState state)
{
  g_autofree char *other_value = NULL;

  if (!gtk_test_accessible_has_state (accessible, state))
    return FALSE;

  other_value = gtk_test_accessible_check_state (accessible, state, TRUE);
  return other_value == NULL;
}

static gboolean
has_state (GtkAccessible *accessible, const char *name)
{
  GEnumValue *state = g_enum_get_value_by_nick (g_type_class_get (GTK_TYPE_ACCESSIBLE_STATE), name);

  if (g_str_equal (name, "focused"))
    return gtk_accessible_get_platform_state (accessible, GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSED);
  if (g_str_equal (name, "default"))
    return gtk_widget_has_default (get_widget (accessible));
  if (g_str_equal (name, "enabled"))
    return !is_set (accessible, GTK_ACCESSIBLE_STATE_DISABLED);

  g_return_val_if_fail (state != NULL, FALSE);
  return is_set (accessible, state->value);
}

/* Whether GTK shows it to a screen reader. */
static gboolean
is_presented (GtkAccessible *accessible, GtkAccessibleRole role)
{
  return (!GTK_IS_WIDGET (accessible) || gtk_widget_get_visible (GTK_WIDGET (accessible))) &&
         role != GTK_ACCESSIBLE_ROLE_NONE && role != GTK_ACCESSIBLE_ROLE_PRESENTATION &&
         !is_set (accessible, GTK_ACCESSIBLE_STATE_HIDDEN);
}

/* Adds a line for it and for each descendant: depth, handle, whether it is showing, role, name. */
static void
describe (GtkAccessible *accessible, int depth, GStrvBuilder *lines)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (accessible);
  g_autoptr (GtkAccessible) child = NULL;
  g_autoptr (GVariant) name = NULL;
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (accessible);
  GtkWidget *widget = get_widget (accessible);

  if (context == NULL || !is_presented (accessible, role))
    return;

  name = g_variant_take_ref (get_atspi_property (NULL, NULL, "", NULL, "Name", NULL, context));
  g_strv_builder_take (
      lines, g_strdup_printf (
                 "%d %d %d %s %s", depth, get_handle (accessible),
                 widget != NULL && gtk_widget_get_mapped (widget),
                 g_enum_get_value (g_type_class_get (GTK_TYPE_ACCESSIBLE_ROLE), role)->value_nick,
                 g_variant_get_string (name, NULL)));

  child = gtk_accessible_get_first_accessible_child (accessible);
  while (child != NULL)
    {
      g_autoptr (GtkAccessible) current = g_steal_pointer (&child);

      describe (current, depth + 1, lines);
      child = gtk_accessible_get_next_accessible_sibling (current);
    }
}

static GVariant *
read_tree (int handle)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;
  GListModel *windows = gtk_window_get_toplevels ();

  if (accessibles->pdata[handle] != NULL)
    describe (accessibles->pdata[handle], 0, builder);

  for (guint i = 0; handle == 0 && i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkAccessible) window = g_list_model_get_item (windows, i);

      describe (window, 1, builder);
    }

  lines = g_strv_builder_end (builder);
  return g_variant_new ("(^as)", lines);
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
set_text (GtkWidget *widget, const char *text)
{
  if (GTK_IS_TEXT_VIEW (widget))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), text, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (widget), text);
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

static GVariant *
list_windows (GList *windows)
{
  g_auto (GVariantBuilder) reply = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(tsbbii)"));

  for (GList *item = windows; item != NULL; item = item->next)
    {
      GtkWindow *window = item->data;
      const char *title = gtk_window_get_title (window);
      GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

      if (gtk_widget_get_mapped (GTK_WIDGET (window)))
        g_variant_builder_add (&reply, "(tsbbii)", get_xid (window), title != NULL ? title : "",
                               gtk_window_get_modal (window), gtk_window_is_active (window),
                               gdk_surface_get_width (surface), gdk_surface_get_height (surface));
    }
  return g_variant_new ("(a(tsbbii))", &reply);
}

/* One frame is not enough: a dialog opens on its second, and a breakpoint hides its content for
 * one more. A clock that wants another frame has a timer running. */
static gboolean
is_drawing (GList *windows, Settling *settling)
{
  gboolean drawing = FALSE;
  gint64 frame_count = 0;

  for (GList *item = windows; item != NULL; item = item->next)
    {
      GdkFrameClock *clock = gtk_widget_get_frame_clock (item->data);

      if (clock != NULL)
        {
          drawing |= g_main_context_find_source_by_user_data (NULL, clock) != NULL;
          frame_count += gdk_frame_clock_get_frame_counter (clock);
        }
    }

  settling->n_frames += frame_count != settling->frame_count;
  settling->frame_count = frame_count;
  return drawing && settling->n_frames < MOST_FRAMES_TO_SETTLE;
}

static gboolean
has_input (void)
{
  GdkDisplay *display = gdk_display_get_default ();

  /* A window that waits for the server to place it asks for no frame until then. */
  gdk_display_sync (display);
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return XPending (gdk_x11_display_get_xdisplay (display)) > 0;
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* Runs at low priority, so only once all that the app has read has been handled. */
static gboolean
settle_cb (gpointer user_data)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  Settling *settling = user_data;

  if (is_drawing (windows, settling) || has_input ())
    {
      g_timeout_add_full (G_PRIORITY_LOW, SETTLE_POLL_MS, settle_cb, settling, NULL);
      return G_SOURCE_REMOVE;
    }

  g_dbus_method_invocation_return_value (settling->invocation, list_windows (windows));
  g_free (settling);
  return G_SOURCE_REMOVE;
}

/* Answers a call whose first parameter is a handle. */
static GVariant *
call_on_handle (const char *method, GVariant *parameters)
{
  GtkAccessible *accessible;
  const char *text = "";
  int handle;

  g_variant_get_child (parameters, 0, "i", &handle);
  if (g_variant_n_children (parameters) > 1)
    g_variant_get_child (parameters, 1, "&s", &text);

  g_return_val_if_fail ((guint) handle < accessibles->len, NULL);
  accessible = accessibles->pdata[handle];

  if (g_str_equal (method, "Read"))
    return read_tree (handle);
  if (g_str_equal (method, "Locate"))
    return locate (get_widget (accessible));
  if (g_str_equal (method, "HasState"))
    return g_variant_new ("(b)", accessible != NULL && has_state (accessible, text));
  if (g_str_equal (method, "GetText"))
    return get_text (get_widget (accessible));

  if (g_str_equal (method, "SetText"))
    set_text (get_widget (accessible), text);
  else
    reveal (get_widget (accessible));
  return NULL;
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
  int distance;

  if (g_str_equal (method, "Settle"))
    {
      Settling settling = { .invocation = invocation };

      g_idle_add_full (G_PRIORITY_LOW, settle_cb, g_memdup2 (&settling, sizeof settling), NULL);
      return;
    }

  if (g_str_equal (method, "SetDark"))
    {
      g_variant_get (parameters, "(b)", &dark);
      adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                          dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                               : ADW_COLOR_SCHEME_DEFAULT);
    }
  else if (g_str_equal (method, "SetDoubleClickDistance"))
    {
      g_variant_get (parameters, "(i)", &distance);
      g_object_set (gtk_settings_get_default (), "gtk-double-click-distance", distance, NULL);
    }
  else
    {
      reply = call_on_handle (method, parameters);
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

/* Stands in front of GIO's own. GTK has no function that gives an accessible name, but it hands
 * over here the one that answers screen readers. A program with no window never gets this far. */
guint
g_dbus_connection_register_object (GDBusConnection *connection,
                                   const char *object_path,
                                   GDBusInterfaceInfo *interface_info,
                                   const GDBusInterfaceVTable *vtable,
                                   gpointer user_data,
                                   GDestroyNotify user_data_free_func,
                                   GError **error)
{
  typeof (&g_dbus_connection_register_object) register_object = dlsym (RTLD_NEXT, __func__);

  if (g_str_equal (interface_info->name, "org.a11y.atspi.Accessible") &&
      GTK_IS_AT_CONTEXT (user_data) && get_atspi_property == NULL)
    {
      get_atspi_property = vtable->get_property;
      accessibles = g_ptr_array_new ();
      g_ptr_array_add (accessibles, NULL);
      g_bus_own_name (G_BUS_TYPE_SESSION, PROBE_NAME, G_BUS_NAME_OWNER_FLAGS_NONE, bus_acquired_cb,
                      NULL, NULL, NULL, NULL);
    }

  return register_object (connection, object_path, interface_info, vtable, user_data,
                          user_data_free_func, error);
}
