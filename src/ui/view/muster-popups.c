/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/view/muster-popups.h"

#include "ui/view/muster-view.h"

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
create_view (GtkMenuButton *button, gpointer type)
{
  GtkWidget *view;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  view = muster_view_new_part (GPOINTER_TO_TYPE (type), GTK_WIDGET (button));
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", view, NULL));
}

void
muster_menu_button_defer_menu (GtkMenuButton *button, gpointer menu)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));

  gtk_menu_button_set_create_popup_func (button, create_menu, g_object_ref (menu), g_object_unref);
}

void
muster_menu_button_defer_view (GtkMenuButton *button, GType view_type)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));

  gtk_menu_button_set_create_popup_func (button, create_view, GTYPE_TO_POINTER (view_type), NULL);
}
