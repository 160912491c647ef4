/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-leave.h"

#include <glib/gi18n.h>

#include "io/bestiary/muster-bestiary.h"
#include "ui/shell/muster-recents.h"
#include "ui/widgets/muster-widget-utils.h"

typedef struct
{
  MusterWindow *window;
  MusterLeave how;
} Departure;

static void
departure_free (Departure *departure)
{
  g_object_unref (departure->window);
  g_free (departure);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Departure, departure_free)

static void
depart (const Departure *departure)
{
  MusterCampaignFile *file = muster_window_get_file (departure->window);

  if (!muster_widget_is_open (GTK_WIDGET (departure->window)))
    return;

  if (file != NULL)
    muster_recents_note (file);

  if (departure->how == MUSTER_LEAVE_CAMPAIGN)
    muster_window_show_file (departure->window, NULL);
  else
    gtk_window_destroy (GTK_WINDOW (departure->window));
}

static void
on_answered (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Departure) departure = user_data;
  const char *response = adw_alert_dialog_choose_finish (ADW_ALERT_DIALOG (dialog), result);
  MusterCampaignFile *file = muster_window_get_file (departure->window);

  if (g_str_equal (response, "copy"))
    gtk_widget_activate_action (GTK_WIDGET (departure->window), "win.save-copy", NULL);
  if (!g_str_equal (response, "discard"))
    return;

  if (file != NULL)
    muster_campaign_file_discard (file);
  depart (departure);
}

/* Takes @departure. */
static void
ask (Departure *departure, const GError *error, gboolean can_copy)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (
      adw_alert_dialog_new (_ ("The Latest Changes Are Not Saved"), error->message));

  adw_alert_dialog_add_response (dialog, "cancel", _ ("_Keep Open"));
  adw_alert_dialog_add_response (dialog, "discard", _ ("Close _Without Saving"));
  adw_alert_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_close_response (dialog, "cancel");

  if (can_copy)
    {
      adw_alert_dialog_add_response (dialog, "copy", _ ("_Save a Copy…"));
      adw_alert_dialog_set_response_appearance (dialog, "copy", ADW_RESPONSE_SUGGESTED);
    }
  adw_alert_dialog_set_default_response (dialog, can_copy ? "copy" : "cancel");

  gtk_window_present (GTK_WINDOW (departure->window));
  adw_alert_dialog_choose (dialog, GTK_WIDGET (departure->window), NULL, on_answered, departure);
}

/* Takes @departure. */
static void
depart_unless_bestiary_fails (Departure *departure)
{
  g_autoptr (Departure) taken = departure;
  const GError *error = muster_bestiary_get_error (muster_bestiary_get_default ());

  if (error != NULL && departure->how == MUSTER_LEAVE_WINDOW)
    ask (g_steal_pointer (&taken), error, FALSE);
  else
    depart (departure);
}

static void
on_rescued (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Departure) departure = user_data;
  g_autoptr (GError) error = NULL;

  if (muster_campaign_file_save_as_finish (MUSTER_CAMPAIGN_FILE (file), result, &error))
    depart (departure);
  else if (muster_widget_is_open (GTK_WIDGET (departure->window)))
    ask (g_steal_pointer (&departure), error, TRUE);
}

static void
on_flushed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MusterCampaignFile *file = MUSTER_CAMPAIGN_FILE (source);
  g_autoptr (Departure) departure = user_data;
  g_autoptr (GError) error = NULL;

  /* An earlier request to leave may have been carried out meanwhile. */
  if (!muster_widget_is_open (GTK_WIDGET (departure->window)))
    return;

  if (muster_window_get_file (departure->window) != file)
    muster_leave (departure->window, departure->how);
  else if (muster_campaign_file_flush_finish (file, result, &error))
    depart_unless_bestiary_fails (g_steal_pointer (&departure));
  else if (departure->how == MUSTER_LEAVE_UNATTENDED)
    muster_campaign_file_save_as_async (file, NULL, MUSTER_SAVE_SWITCH, on_rescued,
                                        g_steal_pointer (&departure));
  else
    ask (g_steal_pointer (&departure), error, TRUE);
}

void
muster_leave (MusterWindow *window, MusterLeave how)
{
  g_return_if_fail (MUSTER_IS_WINDOW (window));

  MusterCampaignFile *file = muster_window_get_file (window);
  g_autoptr (Departure) departure = g_new (Departure, 1);

  *departure = (Departure) { g_object_ref (window), how };

  /* A field may hand over what was typed as it is left, and a dialog as it closes. */
  if (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (window))))
    gtk_window_set_focus (GTK_WINDOW (window), NULL);
  if (!muster_window_close_dialogs (window, how == MUSTER_LEAVE_UNATTENDED))
    {
      gtk_window_present (GTK_WINDOW (window));
      return;
    }

  if (file == NULL)
    {
      depart_unless_bestiary_fails (g_steal_pointer (&departure));
      return;
    }

  /* Now, and not as it departs, since windows finish saving in any order. */
  muster_recents_set_last (file);
  muster_campaign_file_flush_async (file, on_flushed, g_steal_pointer (&departure));
}
