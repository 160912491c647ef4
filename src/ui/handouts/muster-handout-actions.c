/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/handouts/muster-handout-actions.h"

#include <glib/gi18n.h>

#include "io/report/muster-forces.h"
#include "ui/widgets/muster-widget-utils.h"

static void
ask_workspace (GtkWidget *view, const char *action)
{
  gtk_widget_activate_action (view, action, "i",
                              muster_object_get_id (muster_view_get_object (MUSTER_VIEW (view))));
}

static void
on_print (GtkWidget *view, const char *action, GVariant *parameter)
{
  ask_workspace (view, "workspace.print-handouts");
}

static void
on_print_gm_sheet (GtkWidget *view, const char *action, GVariant *parameter)
{
  ask_workspace (view, "workspace.print-gm-sheet");
}

static void
on_save (GtkWidget *view, const char *action, GVariant *parameter)
{
  ask_workspace (view, "workspace.save-handouts");
}

static void
on_copy_list (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autofree char *list = muster_squadron_to_list (muster_view_get_object (MUSTER_VIEW (view)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), list);
  muster_toast (view, "%s", _ ("Forces copied"));
}

static void
on_copy_macro (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autofree char *macro =
      muster_squadron_to_foundry_macro (muster_view_get_object (MUSTER_VIEW (view)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), macro);
  muster_toast (view, "%s", _ ("Copied: paste it into a Script macro in Foundry"));
}

void
muster_handout_actions_install (GtkWidgetClass *klass)
{
  g_return_if_fail (GTK_IS_WIDGET_CLASS (klass));

  gtk_widget_class_install_action (klass, "battle.print-handouts", NULL, on_print);
  gtk_widget_class_install_action (klass, "battle.print-gm-sheet", NULL, on_print_gm_sheet);
  gtk_widget_class_install_action (klass, "battle.save-handouts", NULL, on_save);
  gtk_widget_class_install_action (klass, "battle.copy-list", NULL, on_copy_list);
  gtk_widget_class_install_action (klass, "battle.copy-macro", NULL, on_copy_macro);
}

void
muster_handout_actions_update (MusterView *view)
{
  gpointer entry;
  gboolean is_undecided;

  g_return_if_fail (MUSTER_IS_VIEW (view));

  entry = muster_view_get_object (view);
  is_undecided =
      MUSTER_IS_BATTLE (entry) && muster_battle_get_state (entry) != MUSTER_BATTLE_STATE_FINISHED;

  gtk_widget_action_set_enabled (GTK_WIDGET (view), "battle.print-handouts", is_undecided);
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "battle.print-gm-sheet", is_undecided);
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "battle.save-handouts", is_undecided);
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "battle.copy-list", MUSTER_IS_SQUADRON (entry));
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "battle.copy-macro",
                                 MUSTER_IS_SQUADRON (entry));
}
