/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-window-actions.h"

#include <glib/gi18n.h>

#include "ui/bestiary/muster-import-dialog.h"
#include "ui/preferences/muster-campaign-settings.h"
#include "ui/shell/muster-new-campaign.h"
#include "ui/view/muster-secrets-list.h"
#include "ui/war/muster-new-battle.h"
#include "ui/widgets/muster-widget-utils.h"
#include "ui/workspace/muster-pages.h"

static const char *const section_actions[MUSTER_N_SECTIONS] = {
  "win.show-war", "win.show-map", "win.show-armies", "win.show-bestiary", "win.show-chronicle",
};

static const char *const campaign_actions[] = {
  "win.secrets",       "win.campaign-settings", "win.close-campaign",
  "win.move-campaign", "win.new-battle",        "win.save-copy",
  "win.show",          "win.show-file",         "win.show-sidebar",
};

static MusterCampaign *
get_campaign (GtkWidget *window)
{
  return muster_window_get_campaign (MUSTER_WINDOW (window));
}

static MusterWorkspace *
get_workspace (GtkWidget *window)
{
  return muster_window_get_workspace (MUSTER_WINDOW (window));
}

static void
on_campaign_settings (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_campaign_settings_present (get_campaign (widget), widget);
}

static void
on_secrets (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_secrets_list_present (MUSTER_OBJECT (get_campaign (widget)), widget);
}

static const char *
find_help_page (GtkWidget *window)
{
  MusterWorkspace *workspace = get_workspace (window);
  const char *page = muster_dialog_get_help_page (
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)));

  if (page == NULL && workspace != NULL)
    page = MUSTER_PAGE_GET_CLASS (muster_workspace_get_page (workspace))->help_page;

  return page != NULL ? page : "index";
}

static void
on_help (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *uri = g_strconcat ("help:" GETTEXT_PACKAGE "/", find_help_page (widget), NULL);
  g_autoptr (GError) error = NULL;

  /* GtkUriLauncher would send the URI out of the sandbox, where the pages are not. */
  if (!g_app_info_launch_default_for_uri (uri, NULL, &error))
    muster_show_error (widget, _ ("Could Not Show Help"), error);
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_import_dialog_present (ADW_APPLICATION_WINDOW (widget));
}

static void
on_new_battle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_new_battle_present (muster_war_of (get_campaign (widget)), NULL, widget);
}

static void
on_new_campaign (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_new_campaign_present (MUSTER_WINDOW (widget));
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterWorkspace *workspace = get_workspace (widget);
  gpointer object = muster_object_lookup (get_campaign (widget), g_variant_get_int32 (id));

  if (MUSTER_IS_BATTLE (object))
    muster_workspace_show_battle (workspace, object);
  else
    muster_workspace_show_section (workspace, MUSTER_SECTION_WAR);
}

static void
on_show_section (GtkWidget *widget, const char *action, GVariant *parameter)
{
  for (guint i = 0; i < MUSTER_N_SECTIONS; i++)
    if (g_str_equal (action, section_actions[i]))
      muster_workspace_show_section (get_workspace (widget), i);
}

static void
on_show_sidebar (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_workspace_toggle_sidebar (get_workspace (widget));
}

void
muster_window_actions_install (GtkWidgetClass *window_class)
{
  g_return_if_fail (GTK_IS_WINDOW_CLASS (window_class));

  gtk_widget_class_install_action (window_class, "win.campaign-settings", NULL,
                                   on_campaign_settings);
  gtk_widget_class_install_action (window_class, "win.help", NULL, on_help);
  gtk_widget_class_install_action (window_class, "win.import", NULL, on_import);
  gtk_widget_class_install_action (window_class, "win.new-battle", NULL, on_new_battle);
  gtk_widget_class_install_action (window_class, "win.new-campaign", NULL, on_new_campaign);
  gtk_widget_class_install_action (window_class, "win.secrets", NULL, on_secrets);
  gtk_widget_class_install_action (window_class, "win.show", "i", on_show);
  gtk_widget_class_install_action (window_class, "win.show-sidebar", NULL, on_show_sidebar);

  for (guint i = 0; i < MUSTER_N_SECTIONS; i++)
    gtk_widget_class_install_action (window_class, section_actions[i], NULL, on_show_section);
}

void
muster_window_actions_update (MusterWindow *window)
{
  gboolean has_campaign;

  g_return_if_fail (MUSTER_IS_WINDOW (window));

  has_campaign = muster_window_get_campaign (window) != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (campaign_actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (window), campaign_actions[i], has_campaign);
  for (guint i = 0; i < MUSTER_N_SECTIONS; i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (window), section_actions[i], has_campaign);
}
