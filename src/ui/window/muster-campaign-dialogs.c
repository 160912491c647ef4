/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/muster-campaign-dialogs.h"

#include <glib/gi18n.h>

#include "ui/common/muster-widgets.h"

static GtkFileDialog *
file_dialog_new (const char *title)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _("Muster Campaigns"));
  gtk_file_filter_add_pattern (filter, "*" MUSTER_CAMPAIGN_SUFFIX);

  return g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "default-filter", filter, NULL);
}

static void
on_open_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) location =
      gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (location != NULL)
    g_application_open (g_application_get_default (), &location, 1, "");
  else
    muster_show_error (window, _("Could Not Open the Campaign"), error);
}

static void
on_copy_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) location =
      gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (location != NULL &&
      muster_campaign_file_save_copy (g_object_get_data (dialog, "file"), location, &error))
    muster_toast (window, "%s", _("Copy saved"));
  else
    muster_show_error (window, _("Could Not Save a Copy"), error);
}

static void
on_file_shown (GObject *launcher, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  if (!gtk_file_launcher_open_containing_folder_finish (GTK_FILE_LAUNCHER (launcher), result,
                                                        &error))
    muster_show_error (window, _("Could Not Show the File"), error);
}

static void
on_save_copy (GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.save-copy", NULL);
}

void
muster_campaign_dialogs_open (GtkWindow *window)
{
  g_autoptr (GtkFileDialog) dialog = file_dialog_new (_("Open Campaign"));

  gtk_file_dialog_open (dialog, window, NULL, on_open_chosen, g_object_ref (window));
}

void
muster_campaign_dialogs_save_copy (GtkWindow *window, MusterCampaignFile *file)
{
  g_autoptr (GtkFileDialog) dialog = file_dialog_new (_("Save a Copy"));
  g_autofree char *name = g_file_get_basename (muster_campaign_file_get_location (file));

  g_object_set_data_full (G_OBJECT (dialog), "file", g_object_ref (file), g_object_unref);
  gtk_file_dialog_set_initial_name (dialog, name);
  gtk_file_dialog_save (dialog, window, NULL, on_copy_chosen, g_object_ref (window));
}

void
muster_campaign_dialogs_show_file (GtkWindow *window, GFile *location)
{
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (location);

  gtk_file_launcher_open_containing_folder (launcher, window, NULL, on_file_shown,
                                            g_object_ref (window));
}

AdwDialog *
muster_campaign_dialogs_ask_unsaved (GtkWindow *window, const GError *error)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (
      adw_alert_dialog_new (_("The Latest Changes Are Not Saved"), error->message));

  adw_alert_dialog_add_responses (dialog, "cancel",
                                  _("_Keep Open"), "discard",
                                    _("Close _Without Saving"), "copy", _("_Save a Copy…"), NULL);
  adw_alert_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_response_appearance (dialog, "copy", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_swapped (dialog, "response::copy", G_CALLBACK (on_save_copy), window);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (window));

  return ADW_DIALOG (dialog);
}
