/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-recovery.h"

#include <glib/gi18n.h>

#include "io/bestiary/muster-bestiary.h"
#include "io/storage/muster-bestiary-backups.h"
#include "io/storage/muster-shelf.h"
#include "rules/muster-error.h"
#include "ui/widgets/muster-background-job.h"
#include "ui/widgets/muster-widget-utils.h"

typedef struct
{
  GFile *location;
  GError *error;
} Refusal;

typedef void (*RecoverFunc) (MusterWindow *window, const char *backup);

static void
refusal_free (gpointer data)
{
  Refusal *refusal = data;

  g_object_unref (refusal->location);
  g_error_free (refusal->error);
  g_free (refusal);
}

static const char *
get_bestiary_path (void)
{
  return muster_bestiary_get_path (muster_bestiary_get_default ());
}

static void
on_accepted (AdwAlertDialog *dialog, const char *response, MusterWindow *window)
{
  RecoverFunc recover = (RecoverFunc) g_object_get_data (G_OBJECT (dialog), "recover");

  recover (window, g_object_get_data (G_OBJECT (dialog), "backup"));
}

static void
offer (MusterWindow *window,
       const char *heading,
       const char *cause,
       const MusterBackup *backup,
       RecoverFunc recover)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, NULL));
  g_autofree char *when = muster_format_moment (backup->time);

  adw_alert_dialog_format_body (
      /* Translators: what is wrong with a file, then a date and time */
      dialog, _ ("%s\n\nThere is a good backup from %s. Using it erases nothing."), cause, when);
  adw_alert_dialog_add_response (dialog, "close", _ ("_Cancel"));
  adw_alert_dialog_add_response (dialog, "recover", _ ("_Use the Backup"));
  adw_alert_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "recover");

  g_object_set_data (G_OBJECT (dialog), "recover", (gpointer) recover);
  g_object_set_data_full (G_OBJECT (dialog), "backup", g_strdup (backup->path), g_free);
  g_signal_connect (dialog, "response::recover", G_CALLBACK (on_accepted), window);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (window));
}

static gpointer
find_backup (gpointer input, GError **error)
{
  const Refusal *refusal = input;
  const char *path = g_file_peek_path (refusal->location);

  /* A newer file is not damaged, and a backup would only hide what has been played since. */
  if (path == NULL || g_error_matches (refusal->error, MUSTER_ERROR, MUSTER_ERROR_TOO_NEW))
    return NULL;

  return muster_shelf_find_good_backup (path);
}

static void
on_backup_found (gpointer window, gpointer input, gpointer backup, const GError *error)
{
  const char *heading = _ ("Could Not Open the File");
  Refusal *refusal = input;
  g_autofree char *base = g_file_get_basename (refusal->location);
  g_autofree char *name = g_filename_display_name (base);

  g_prefix_error (&refusal->error, "%s: ", name);

  if (backup != NULL)
    offer (window, heading, refusal->error->message, backup, muster_recovery_open_backup);
  else
    muster_show_error (window, heading, refusal->error);
}

static gpointer
find_unsaved (gpointer path, GError **error)
{
  return muster_shelf_find_unsaved_backup (path);
}

static void
on_unsaved_found (gpointer window, gpointer input, gpointer backup, const GError *error)
{
  if (backup != NULL)
    offer (window, _ ("Some Changes Were Not Saved"),
           _ ("This campaign’s file lacks the last changes that were made to it here."), backup,
           muster_recovery_open_backup);
}

static gpointer
copy_backup (gpointer backup, GError **error)
{
  return muster_shelf_copy_backup (backup, error);
}

static void
on_backup_copied (gpointer window, gpointer input, gpointer campaign, const GError *error)
{
  muster_window_adopt (window, campaign);
}

static gpointer
restore_bestiary (gpointer backup, GError **error)
{
  return GINT_TO_POINTER (muster_bestiary_restore (get_bestiary_path (), backup, error));
}

static void
on_bestiary_restored (gpointer window, gpointer input, gpointer output, const GError *error)
{
  int n_added = GPOINTER_TO_INT (output);

  muster_bestiary_load_async (muster_bestiary_get_default (), NULL, NULL, NULL);

  if (n_added > 0)
    muster_toast (window, ngettext ("%d creature restored", "%d creatures restored", n_added),
                  n_added);
  else
    muster_toast (window, "%s", _ ("The bestiary already has every creature in this backup"));
}

/* Returns a good backup if the bestiary is damaged or lost. */
static gpointer
back_up_bestiary (gpointer input, GError **error)
{
  if (muster_bestiary_back_up (get_bestiary_path (), error) ||
      !g_error_matches (*error, MUSTER_ERROR, MUSTER_ERROR_INVALID))
    return NULL;

  return muster_bestiary_reserve_backup ();
}

static void
on_bestiary_checked (gpointer window, gpointer input, gpointer backup, const GError *error)
{
  /* Once is enough: the Backups dialog is always there. */
  static gboolean has_offered;

  if (backup != NULL && !has_offered)
    offer (window, _ ("Could Not Read the Bestiary"), error->message, backup,
           muster_recovery_restore_bestiary);

  has_offered |= backup != NULL;
}

void
muster_recovery_offer (MusterWindow *window, GFile *location, const GError *error)
{
  g_return_if_fail (MUSTER_IS_WINDOW (window));
  g_return_if_fail (G_IS_FILE (location) && error != NULL);

  static const MusterBackgroundJob job = { find_backup, on_backup_found, refusal_free,
                                           (GDestroyNotify) muster_backup_free };
  Refusal refusal = { g_object_ref (location), g_error_copy (error) };

  muster_background_job_run (&job, GTK_WIDGET (window), g_memdup2 (&refusal, sizeof refusal));
}

void
muster_recovery_offer_unsaved (MusterWindow *window, GFile *location)
{
  g_return_if_fail (MUSTER_IS_WINDOW (window));
  g_return_if_fail (G_IS_FILE (location));

  static const MusterBackgroundJob job = { find_unsaved, on_unsaved_found, g_free,
                                           (GDestroyNotify) muster_backup_free };

  muster_background_job_run (&job, GTK_WIDGET (window), g_file_get_path (location));
}

void
muster_recovery_open_backup (MusterWindow *window, const char *backup)
{
  g_return_if_fail (MUSTER_IS_WINDOW (window));
  g_return_if_fail (backup != NULL);

  static const MusterBackgroundJob job = { copy_backup, on_backup_copied, g_free, g_object_unref,
                                           N_ ("Could Not Open the Backup") };

  muster_background_job_run (&job, GTK_WIDGET (window), g_strdup (backup));
}

void
muster_recovery_restore_bestiary (MusterWindow *window, const char *backup)
{
  g_return_if_fail (MUSTER_IS_WINDOW (window));
  g_return_if_fail (backup != NULL);

  static const MusterBackgroundJob job = { restore_bestiary, on_bestiary_restored, g_free, NULL,
                                           N_ ("Could Not Restore the Bestiary") };

  muster_background_job_run (&job, GTK_WIDGET (window), g_strdup (backup));
}

void
muster_recovery_guard_bestiary (MusterWindow *window)
{
  g_return_if_fail (MUSTER_IS_WINDOW (window));

  static const MusterBackgroundJob job = { back_up_bestiary, on_bestiary_checked, NULL,
                                           (GDestroyNotify) muster_backup_free };

  muster_background_job_run (&job, GTK_WIDGET (window), NULL);
}

char *
muster_format_moment (GDateTime *time)
{
  g_return_val_if_fail (time != NULL, NULL);

  g_autoptr (GDateTime) local = g_date_time_to_local (time);

  /* Translators: a date and time, as a format for g_date_time_format() */
  return g_date_time_format (local, _ ("%-e %B %Y, %H:%M"));
}
