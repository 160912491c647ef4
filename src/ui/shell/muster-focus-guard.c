/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/shell/muster-focus-guard.h"

#define OUTSIDE_KEY "muster-focus-outside-popovers"

/* A viewport scrolls to the focus even in a popover that hangs from it, which would drag a long
 * menu from under the pointer. */
static void
hold_viewports (GtkWindow *window)
{
  gboolean is_in_popover = FALSE;

  for (GtkWidget *widget = gtk_window_get_focus (window); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (GTK_IS_POPOVER (widget))
      is_in_popover = TRUE;
    else if (GTK_IS_VIEWPORT (widget))
      gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (widget), !is_in_popover);
}

static GtkWidget *
find_focused_popover (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
}

static gboolean
is_stranded (GtkWindow *window)
{
  GtkWidget *popover = find_focused_popover (window);

  return popover != NULL && !gtk_widget_get_visible (popover);
}

/* After a choice in a submenu, GTK 4.22 focuses the closed menu, where no key does anything. */
static void
rescue (gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GtkWidget) outside = g_weak_ref_get (g_object_get_data (user_data, OUTSIDE_KEY));

  if (is_stranded (window) &&
      (outside == NULL || !gtk_widget_get_mapped (outside) || !gtk_widget_grab_focus (outside)))
    gtk_window_set_focus (window, NULL);
}

static void
on_focus_moved (GtkWindow *window, GParamSpec *pspec, GWeakRef *outside)
{
  hold_viewports (window);

  if (find_focused_popover (window) == NULL)
    g_weak_ref_set (outside, gtk_window_get_focus (window));
  else if (is_stranded (window))
    g_idle_add_once (rescue, g_object_ref (window));
}

/* GDK lets go of a grab only as a mapped popup is hidden, and a fresh click is what entitles us to
 * one. That click does no more than one which dismisses a menu. */
static gboolean
release_grab (GdkSurface *surface, GdkEvent *event, GtkWidget *window)
{
  GtkWidget *popover;

  if (gdk_event_get_event_type (event) != GDK_BUTTON_RELEASE &&
      gdk_event_get_event_type (event) != GDK_TOUCH_END)
    return GDK_EVENT_PROPAGATE;

  g_signal_handlers_disconnect_by_func (surface, release_grab, window);

  popover = gtk_popover_new ();
  gtk_widget_set_parent (popover, window);
  gtk_popover_popup (GTK_POPOVER (popover));
  gtk_popover_popdown (GTK_POPOVER (popover));
  gtk_widget_unparent (popover);

  return GDK_EVENT_PROPAGATE;
}

static void
dismiss_if_refused (gpointer user_data)
{
  g_autoptr (GtkWidget) popover = user_data;
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (popover));
  GtkRoot *window = gtk_widget_get_root (popover);

  if (!gtk_widget_get_visible (popover) || surface == NULL || gdk_surface_get_mapped (surface))
    return;

  gtk_popover_popdown (GTK_POPOVER (popover));
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (window)), "event",
                           G_CALLBACK (release_grab), window, G_CONNECT_DEFAULT);
}

/* When a Wayland compositor refuses a popover its grab, GTK goes on as if it were showing, and
 * sends it every click. */
static gboolean
on_widget_shown (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget))
    g_idle_add_once (dismiss_if_refused, g_object_ref (widget));

  return TRUE;
}

static void
free_weak_ref (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

void
muster_window_guard_focus (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  GWeakRef *outside = g_new0 (GWeakRef, 1);

  g_object_set_data_full (G_OBJECT (window), OUTSIDE_KEY, outside, free_weak_ref);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), outside);
}

void
muster_guard_popovers (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("show", GTK_TYPE_WIDGET), 0, on_widget_shown, NULL,
                              NULL);
}
