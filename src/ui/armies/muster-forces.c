/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-forces.h"

#include <glib/gi18n.h>

#include "model/armies/muster-army.h"
#include "model/campaign/muster-reorganise.h"
#include "ui/view/muster-delete.h"
#include "ui/view/muster-page.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-badge.h"

static void
on_duplicate (GtkWidget *view, const char *action, GVariant *parameter)
{
  GtkWidget *page = gtk_widget_get_ancestor (view, MUSTER_TYPE_PAGE);
  gpointer copy = muster_forces_duplicate (muster_view_get_object (MUSTER_VIEW (view)));

  if (MUSTER_IS_ARMY (copy))
    gtk_widget_activate_action (page, "armies.select", "i", muster_object_get_id (copy));
}

static void
on_move (GtkWidget *view, const char *action, GVariant *parameter)
{
  gpointer forces = muster_view_get_object (MUSTER_VIEW (view));
  guint position = muster_object_get_position (forces);
  MUSTER_TRANSACTION (forces, _ ("Move %s"), muster_object_get_name (forces));

  muster_object_move (forces, muster_object_get_list (forces),
                      g_str_equal (action, "forces.move-up") ? MAX (position, 1) - 1
                                                             : position + 1);
}

static void
on_delete (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_delete (view, muster_view_get_object (MUSTER_VIEW (view)));
}

void
muster_forces_actions_install (GtkWidgetClass *klass)
{
  g_return_if_fail (GTK_IS_WIDGET_CLASS (klass));

  gtk_widget_class_install_action (klass, "forces.duplicate", NULL, on_duplicate);
  gtk_widget_class_install_action (klass, "forces.move-up", NULL, on_move);
  gtk_widget_class_install_action (klass, "forces.move-down", NULL, on_move);
  gtk_widget_class_install_action (klass, "forces.delete", NULL, on_delete);
}

void
muster_forces_add_shortcuts (GtkWidgetClass *klass)
{
  g_return_if_fail (GTK_IS_WIDGET_CLASS (klass));

  gtk_widget_class_add_binding_action (klass, GDK_KEY_d, GDK_CONTROL_MASK, "forces.duplicate",
                                       NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Up, GDK_ALT_MASK, "forces.move-up", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Down, GDK_ALT_MASK, "forces.move-down", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Delete, 0, "forces.delete", NULL);
}

MusterFaction *
muster_forces_get_faction (gpointer forces)
{
  return muster_object_get_ancestor (forces, MUSTER_TYPE_FACTION);
}

const char *
muster_forces_get_tone (gpointer forces)
{
  return muster_colour_get_tone (muster_forces_get_faction (forces)->colour);
}

void
muster_combo_row_show_names (AdwComboRow *row, gpointer *objects, guint n_objects)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  g_return_if_fail (ADW_IS_COMBO_ROW (row));

  for (guint i = 0; i < n_objects; i++)
    gtk_string_list_append (names, muster_object_get_name (objects[i]));

  adw_combo_row_set_model (row, G_LIST_MODEL (names));
}
