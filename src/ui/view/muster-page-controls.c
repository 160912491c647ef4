/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/view/muster-page-controls.h"

#include <glib/gi18n.h>

#include "model/war/muster-audience.h"
#include "ui/view/muster-page.h"
#include "ui/view/muster-popups.h"
#include "ui/view/muster-secrets-list.h"
#include "ui/view/muster-undo.h"
#include "ui/widgets/muster-monitors.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterPageControls
{
  MusterView parent_instance;

  GtkWidget *sidebar_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *display_menu_button;
  GMenuModel *display_menu;
  GtkWidget *secrets_button;
  GMenu *monitors;

  MusterUndo *undo;
  gboolean offers_sidebar;
};

enum
{
  PROP_OFFERS_SIDEBAR = 1,
};

G_DEFINE_FINAL_TYPE (MusterPageControls, muster_page_controls, MUSTER_TYPE_VIEW)

static void
set_tooltip (GtkWidget *button, const char *format, const char *step_name)
{
  g_autofree char *text = step_name != NULL ? g_strdup_printf (format, step_name) : NULL;

  muster_widget_describe (button, text);
}

static void
muster_page_controls_update (MusterView *view)
{
  MusterPageControls *self = MUSTER_PAGE_CONTROLS (view);
  MusterDocument *document = muster_view_get_object (MUSTER_VIEW (self));
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean is_narrow =
      adw_application_window_get_current_breakpoint (ADW_APPLICATION_WINDOW (window)) != NULL;
  gboolean is_folded;

  g_object_get (window, "sidebar-folded", &is_folded, NULL);
  gtk_widget_set_visible (self->sidebar_button, self->offers_sidebar && is_folded);
  /* A narrow header has no room, and the main menu has the same list. */
  gtk_widget_set_visible (self->secrets_button,
                          !is_narrow && muster_has_secrets (MUSTER_OBJECT (document)));

  /* Translators: %s names a step, such as “Add Faction” */
  set_tooltip (self->undo_button, _ ("Undo “%s”"),
               muster_undo_get_name (muster_undo_of (document), TRUE));
  set_tooltip (self->redo_button, _ ("Redo “%s”"),
               muster_undo_get_name (muster_undo_of (document), FALSE));
}

static void
muster_page_controls_root (GtkWidget *widget)
{
  MusterPageControls *self = MUSTER_PAGE_CONTROLS (widget);
  gpointer shown =
      muster_view_get_object (MUSTER_VIEW (gtk_widget_get_ancestor (widget, MUSTER_TYPE_PAGE)));

  GTK_WIDGET_CLASS (muster_page_controls_parent_class)->root (widget);

  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::sidebar-folded",
                            G_CALLBACK (muster_view_update), self);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::current-breakpoint",
                            G_CALLBACK (muster_view_update), self);
  g_set_object (&self->undo, muster_undo_of (shown));
  g_signal_connect_swapped (self->undo, "changed", G_CALLBACK (muster_view_queue_update), self);
  muster_view_set_object (MUSTER_VIEW (self), muster_object_get_document (shown));
}

static void
muster_page_controls_unroot (GtkWidget *widget)
{
  MusterPageControls *self = MUSTER_PAGE_CONTROLS (widget);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  g_signal_handlers_disconnect_by_data (self->undo, self);
  g_clear_object (&self->undo);

  GTK_WIDGET_CLASS (muster_page_controls_parent_class)->unroot (widget);
}

static void
muster_page_controls_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, MUSTER_PAGE_CONTROLS (object)->offers_sidebar);
}

static void
muster_page_controls_set_property (GObject *object,
                                   guint prop_id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  MUSTER_PAGE_CONTROLS (object)->offers_sidebar = g_value_get_boolean (value);
  muster_view_update (MUSTER_VIEW (object));
}

static void
muster_page_controls_class_init (MusterPageControlsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_page_controls_get_property;
  object_class->set_property = muster_page_controls_set_property;
  widget_class->root = muster_page_controls_root;
  widget_class->unroot = muster_page_controls_unroot;
  MUSTER_VIEW_CLASS (klass)->update = muster_page_controls_update;

  g_object_class_install_property (
      object_class, PROP_OFFERS_SIDEBAR,
      g_param_spec_boolean ("offers-sidebar", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  muster_set_template (klass, "muster-page-controls");
  muster_bind_children (klass, MusterPageControls, sidebar_button, undo_button, redo_button,
                        display_menu_button, display_menu, secrets_button, monitors);
}

static void
muster_page_controls_init (MusterPageControls *self)
{
  self->offers_sidebar = TRUE;

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_monitor_menu_fill (self->monitors);
  muster_menu_button_defer_menu (GTK_MENU_BUTTON (self->display_menu_button), self->display_menu);
  muster_menu_button_defer_view (GTK_MENU_BUTTON (self->secrets_button), MUSTER_TYPE_SECRETS_LIST);
}
