/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-file-actions.h"

#include <glib/gi18n.h>

#include "io/bestiary/muster-bestiary.h"
#include "io/disk/muster-disk.h"
#include "io/storage/muster-campaign-store.h"
#include "io/storage/muster-transfer.h"
#include "ui/shell/muster-application.h"
#include "ui/shell/muster-backups-dialog.h"
#include "ui/shell/muster-leave.h"
#include "ui/shell/muster-recents.h"
#include "ui/widgets/muster-background-job.h"
#include "ui/widgets/muster-widget-utils.h"

typedef enum
{
  PICK_FILE,
  PICK_NEW_FILE,
  PICK_FOLDER,
} Pick;

/* A command that starts by asking for a place. */
typedef struct
{
  const char *action;
  const char *title;
  Pick pick;
  void (*proceed) (MusterWindow *window, GFile *location);
} Chooser;

typedef struct
{
  GFile *parent;
  GPtrArray *unsaved;
} Export;

static void
report_save_as (GObject *file,
                GAsyncResult *result,
                gpointer user_data,
                const char *success,
                const char *failure)
{
  g_autoptr (MusterWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  if (!muster_widget_is_open (GTK_WIDGET (window)))
    return;

  if (muster_campaign_file_save_as_finish (MUSTER_CAMPAIGN_FILE (file), result, &error))
    muster_toast (GTK_WIDGET (window), "%s", success);
  else
    muster_show_error (GTK_WIDGET (window), failure, error);
}

static void
on_copied (GObject *file, GAsyncResult *result, gpointer window)
{
  report_save_as (file, result, window, _ ("Copy saved"), _ ("Could Not Save a Copy"));
}

static void
on_switched (GObject *file, GAsyncResult *result, gpointer window)
{
  report_save_as (file, result, window, _ ("Changes are now saved in the copy"),
                  _ ("Could Not Save a Copy"));
}

static void
on_moved (GObject *file, GAsyncResult *result, gpointer window)
{
  report_save_as (file, result, window, _ ("Campaign moved"), _ ("Could Not Move the Campaign"));
}

static void
open_campaign (MusterWindow *window, GFile *location)
{
  muster_application_open_location (muster_application_get_default (), location);
}

static void
save_copy (MusterWindow *window, GFile *location)
{
  MusterCampaignFile *file = muster_window_get_file (window);
  gboolean is_failing = muster_campaign_file_get_error (file) != NULL;

  muster_campaign_file_save_as_async (file, location,
                                      is_failing ? MUSTER_SAVE_SWITCH : MUSTER_SAVE_COPY,
                                      is_failing ? on_switched : on_copied, g_object_ref (window));
}

static void
move_campaign (MusterWindow *window, GFile *location)
{
  muster_campaign_file_save_as_async (muster_window_get_file (window), location, MUSTER_SAVE_MOVE,
                                      on_moved, g_object_ref (window));
}

static void
export_free (gpointer data)
{
  Export *export = data;

  g_object_unref (export->parent);
  g_ptr_array_unref (export->unsaved);
  g_free (export);
}

/* A failing disk is just when a GM exports, and then the files are behind or gone. */
static GPtrArray *
snapshot_unsaved (void)
{
  g_autoptr (GPtrArray) windows =
      muster_application_list_windows (muster_application_get_default ());
  GPtrArray *snapshots = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_snapshot_free);

  for (guint i = 0; i < windows->len; i++)
    {
      MusterCampaignFile *file = muster_window_get_file (windows->pdata[i]);

      if (file != NULL && muster_campaign_file_get_error (file) != NULL)
        g_ptr_array_add (snapshots, muster_snapshot_new (muster_campaign_file_get_campaign (file)));
    }

  return snapshots;
}

static gpointer
export_in_thread (gpointer input, GError **error)
{
  const Export *export = input;
  g_autoptr (GPtrArray) recents = muster_recents_list ();
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const char *path = muster_disk_get_path (export->parent, error);

  if (path == NULL)
    return NULL;

  for (guint i = 0; i < recents->len; i++)
    if (!((MusterRecent *) recents->pdata[i])->is_deleted)
      g_ptr_array_add (paths, g_file_get_path (((MusterRecent *) recents->pdata[i])->location));

  return muster_transfer_export (path, paths, export->unsaved,
                                 muster_bestiary_get_path (muster_bestiary_get_default ()), error);
}

static void
on_exported (gpointer window, gpointer input, gpointer folder, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (folder);

  muster_toast (window, _ ("Everything is in the folder “%s”"), name);
}

static void
export_everything (MusterWindow *window, GFile *parent)
{
  static const MusterBackgroundJob job = { export_in_thread, on_exported, export_free, g_free,
                                           N_ ("Could Not Export Everything") };
  Export export = { g_object_ref (parent), snapshot_unsaved () };

  muster_background_job_run (&job, GTK_WIDGET (window), g_memdup2 (&export, sizeof export));
}

static gpointer
restore_in_thread (gpointer folder, GError **error)
{
  MusterRestored *restored = g_new0 (MusterRestored, 1);
  const char *path = muster_disk_get_path (folder, error);

  if (path != NULL)
    muster_transfer_restore (path, muster_bestiary_get_path (muster_bestiary_get_default ()),
                             restored, error);

  return restored;
}

static void
on_restored (gpointer window, gpointer input, gpointer output, const GError *error)
{
  const MusterRestored *restored = output;
  g_autofree char *campaigns = g_strdup_printf (
      ngettext ("%u campaign", "%u campaigns", restored->n_campaigns), restored->n_campaigns);
  g_autofree char *creatures = g_strdup_printf (
      ngettext ("%u creature", "%u creatures", restored->n_creatures), restored->n_creatures);

  if (restored->n_creatures > 0)
    muster_bestiary_load_async (muster_bestiary_get_default (), NULL, NULL, NULL);

  /* The welcome page is built anew, to list what has come. */
  if (muster_window_shows (window, NULL))
    muster_window_show_file (window, NULL);

  if (error != NULL)
    muster_show_error (window, _ ("Could Not Restore Everything"), error);
  else if (restored->n_campaigns + restored->n_creatures == 0)
    muster_toast (window, "%s", _ ("Everything in that export is already here"));
  else
    /* Translators: such as “2 campaigns” and “30 creatures” */
    muster_toast (window, _ ("Restored %s and %s"), campaigns, creatures);
}

static void
restore_export (MusterWindow *window, GFile *folder)
{
  static const MusterBackgroundJob job = { restore_in_thread, on_restored, g_object_unref, g_free };

  muster_background_job_run (&job, GTK_WIDGET (window), g_object_ref (folder));
}

static const Chooser choosers[] = {
  { "win.export-everything", N_ ("Export Everything"), PICK_FOLDER, export_everything },
  { "win.move-campaign", N_ ("Move Campaign"), PICK_NEW_FILE, move_campaign },
  { "win.open-campaign", N_ ("Open Campaign"), PICK_FILE, open_campaign },
  { "win.restore-export", N_ ("Restore an Export"), PICK_FOLDER, restore_export },
  { "win.save-copy", N_ ("Save a Copy"), PICK_NEW_FILE, save_copy },
};

static void
on_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  static GFile *(*const finish[]) (GtkFileDialog *, GAsyncResult *, GError **) = {
    [PICK_FILE] = gtk_file_dialog_open_finish,
    [PICK_NEW_FILE] = gtk_file_dialog_save_finish,
    [PICK_FOLDER] = gtk_file_dialog_select_folder_finish,
  };
  const Chooser *chooser = g_object_get_data (dialog, "chooser");
  g_autoptr (MusterWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) location = finish[chooser->pick](GTK_FILE_DIALOG (dialog), result, &error);

  if (!muster_widget_is_open (GTK_WIDGET (window)) ||
      (chooser->pick == PICK_NEW_FILE && muster_window_get_file (window) == NULL))
    return;

  if (location != NULL)
    chooser->proceed (window, location);
  else
    muster_show_error (GTK_WIDGET (window), _ (chooser->title), error);
}

static void
suggest_name (GtkFileDialog *dialog, MusterCampaignFile *file)
{
  g_autofree char *name =
      g_strconcat (muster_campaign_file_get_campaign (file)->name, MUSTER_CAMPAIGN_SUFFIX, NULL);

  gtk_file_dialog_set_initial_name (dialog, g_strdelimit (name, "/", ' '));
}

static void
on_choose (GtkWidget *window, const char *action, GVariant *parameter)
{
  static void (*const start[]) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback,
                                gpointer) = {
    [PICK_FILE] = gtk_file_dialog_open,
    [PICK_NEW_FILE] = gtk_file_dialog_save,
    [PICK_FOLDER] = gtk_file_dialog_select_folder,
  };
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  const Chooser *chooser = choosers;

  while (!g_str_equal (chooser->action, action))
    chooser++;

  gtk_file_filter_set_name (filter, _ ("Muster Campaigns"));
  gtk_file_filter_add_pattern (filter, "*" MUSTER_CAMPAIGN_SUFFIX);
  gtk_file_dialog_set_title (dialog, _ (chooser->title));

  if (chooser->pick != PICK_FOLDER)
    gtk_file_dialog_set_default_filter (dialog, filter);
  if (chooser->pick == PICK_NEW_FILE)
    suggest_name (dialog, muster_window_get_file (MUSTER_WINDOW (window)));

  g_object_set_data (G_OBJECT (dialog), "chooser", (gpointer) chooser);
  start[chooser->pick](dialog, GTK_WINDOW (window), NULL, on_chosen, g_object_ref (window));
}

static void
on_file_shown (GObject *launcher, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  if (!gtk_file_launcher_open_containing_folder_finish (GTK_FILE_LAUNCHER (launcher), result,
                                                        &error))
    muster_show_error (GTK_WIDGET (window), _ ("Could Not Show the File"), error);
}

static void
on_show_file (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (
      muster_campaign_file_get_location (muster_window_get_file (MUSTER_WINDOW (window))));

  gtk_file_launcher_open_containing_folder (launcher, GTK_WINDOW (window), NULL, on_file_shown,
                                            g_object_ref (window));
}

static void
on_backups (GtkWidget *window, const char *action, GVariant *parameter)
{
  muster_backups_dialog_present (MUSTER_WINDOW (window));
}

static void
on_close_campaign (GtkWidget *window, const char *action, GVariant *parameter)
{
  muster_leave (MUSTER_WINDOW (window), MUSTER_LEAVE_CAMPAIGN);
}

void
muster_file_actions_install (GtkWidgetClass *window_class)
{
  g_return_if_fail (GTK_IS_WINDOW_CLASS (window_class));

  gtk_widget_class_install_action (window_class, "win.backups", NULL, on_backups);
  gtk_widget_class_install_action (window_class, "win.close-campaign", NULL, on_close_campaign);
  gtk_widget_class_install_action (window_class, "win.show-file", NULL, on_show_file);

  for (guint i = 0; i < G_N_ELEMENTS (choosers); i++)
    gtk_widget_class_install_action (window_class, choosers[i].action, NULL, on_choose);
}
