/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-backups-dialog.h"

#include <glib/gi18n.h>

#include "io/storage/muster-bestiary-backups.h"
#include "io/storage/muster-shelf.h"
#include "model/armies/muster-unit.h"
#include "ui/shell/muster-recovery.h"
#include "ui/shell/muster-window.h"
#include "ui/widgets/muster-background-job.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterBackupsDialog, muster_backups_dialog, MUSTER, BACKUPS_DIALOG, AdwDialog)

struct _MusterBackupsDialog
{
  AdwDialog parent_instance;

  GtkWidget *campaign_group;
  GtkListBox *campaign_rows;
  GtkListBox *bestiary_rows;
};

typedef struct
{
  guint n_units;
  guint n_battles;
  guint n_finished;
} Census;

G_DEFINE_FINAL_TYPE (MusterBackupsDialog, muster_backups_dialog, ADW_TYPE_DIALOG)

static const char *const titles[MUSTER_N_BACKUP_REASONS] = {
  [MUSTER_BACKUP_ROUTINE] = "%s",
  /* Translators: %s is a date and time */
  [MUSTER_BACKUP_REPLACED] = N_ ("%s, before the file was replaced"),
  /* Translators: %s is a date and time */
  [MUSTER_BACKUP_MIGRATION] = N_ ("%s, before an update of Muster"),
  /* Translators: %s is a date and time */
  [MUSTER_BACKUP_UNSAVED] = N_ ("%s, with changes that could not be saved"),
};

static const char *
get_path (gpointer row)
{
  return g_object_get_data (row, "backup");
}

static gboolean
is_of_bestiary (const char *path)
{
  return g_str_has_suffix (path, MUSTER_BESTIARY_SUFFIX);
}

static void
count (MusterObject *object, gpointer user_data)
{
  Census *census = user_data;

  census->n_units += MUSTER_IS_UNIT (object);
  census->n_battles += MUSTER_IS_BATTLE (object);
  census->n_finished +=
      MUSTER_IS_BATTLE (object) && muster_battle_get_state (object) == MUSTER_BATTLE_STATE_FINISHED;
}

static char *
describe_campaign (MusterCampaign *campaign)
{
  MusterWar *war = muster_war_of (campaign);
  MusterWarScore score = muster_war_get_score (war);
  g_autofree char *battles = NULL;
  g_autofree char *units = NULL;
  Census census = { 0 };

  muster_object_walk (campaign, count, &census);
  battles = g_strdup_printf (
      ngettext ("%u of %u battle fought", "%u of %u battles fought", census.n_battles),
      census.n_finished, census.n_battles);
  units = g_strdup_printf (ngettext ("%u unit", "%u units", census.n_units), census.n_units);

  /* Translators: a war's name and its two scores, then counts of battles and of units */
  return g_strdup_printf (_ ("%s at %d to %d\n%s · %s"), war->name, score.of[MUSTER_SIDE_ALLIES],
                          score.of[MUSTER_SIDE_ENEMY], battles, units);
}

static gpointer
describe (gpointer path, GError **error)
{
  g_autoptr (MusterCampaign) campaign = NULL;
  int n_creatures;

  if (!is_of_bestiary (path))
    {
      campaign = muster_shelf_read (path, NULL, error);
      return campaign != NULL ? describe_campaign (campaign) : NULL;
    }

  n_creatures = muster_bestiary_count_dump (path, error);

  return g_strdup_printf (ngettext ("%d creature", "%d creatures", n_creatures), n_creatures);
}

static void describe_row (GtkWidget *row);

static void
on_described (gpointer row, gpointer input, gpointer description, const GError *error)
{
  adw_action_row_set_subtitle (row, error != NULL ? error->message : description);
  gtk_widget_set_sensitive (row, error == NULL);
  describe_row (gtk_widget_get_next_sibling (row));
}

/* Rows take turns, newest first, since each reads a whole file. */
static void
describe_row (GtkWidget *row)
{
  static const MusterBackgroundJob job = { describe, on_described, g_free, g_free };

  if (row != NULL && get_path (row) != NULL)
    muster_background_job_run (&job, row, g_strdup (get_path (row)));
}

static void
on_chosen (GtkWidget *row)
{
  MusterWindow *window = MUSTER_WINDOW (gtk_widget_get_root (row));

  if (is_of_bestiary (get_path (row)))
    muster_recovery_restore_bestiary (window, get_path (row));
  else
    muster_recovery_open_backup (window, get_path (row));

  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (row, ADW_TYPE_DIALOG)));
}

static GtkWidget *
create_row (const MusterBackup *backup)
{
  g_autofree char *when = muster_format_moment (backup->time);
  g_autofree char *title = g_strdup_printf (_ (titles[backup->reason]), when);
  /* As tall as what will replace it, so that no button moves from under the pointer. */
  g_autofree char *placeholder =
      g_strconcat (_ ("Reading…"), is_of_bestiary (backup->path) ? "" : "\n", NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *button =
      gtk_button_new_with_label (is_of_bestiary (backup->path) ? _ ("Restore") : _ ("Open a Copy"));

  g_object_set (row, "title", title, "subtitle", placeholder, NULL);
  g_object_set_data_full (G_OBJECT (row), "backup", g_strdup (backup->path), g_free);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), row);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);

  return row;
}

static gpointer
list_backups (gpointer campaign_path, GError **error)
{
  return campaign_path != NULL ? muster_shelf_list_backups (campaign_path)
                               : muster_bestiary_list_backups ();
}

static void
on_listed (gpointer rows, gpointer input, gpointer output, const GError *error)
{
  GPtrArray *backups = output;

  for (guint i = 0; i < backups->len; i++)
    gtk_list_box_append (rows, create_row (backups->pdata[i]));

  describe_row (GTK_WIDGET (gtk_list_box_get_row_at_index (rows, 0)));
}

static void
muster_backups_dialog_class_init (MusterBackupsDialogClass *klass)
{
  muster_set_template (klass, "muster-backups-dialog");
  muster_bind_children (klass, MusterBackupsDialog, campaign_group, campaign_rows, bestiary_rows);
}

static void
muster_backups_dialog_init (MusterBackupsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_backups_dialog_present (MusterWindow *window)
{
  g_return_if_fail (MUSTER_IS_WINDOW (window));

  static const MusterBackgroundJob job = { list_backups, on_listed, g_free,
                                           (GDestroyNotify) g_ptr_array_unref };
  MusterBackupsDialog *self = g_object_new (muster_backups_dialog_get_type (), NULL);
  MusterCampaignFile *file = muster_window_get_file (window);
  GFile *location = file != NULL ? muster_campaign_file_get_location (file) : NULL;

  gtk_widget_set_visible (self->campaign_group, location != NULL);
  muster_dialog_set_help_page (GTK_WIDGET (self), "backups");
  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (window));

  if (location != NULL)
    muster_background_job_run (&job, GTK_WIDGET (self->campaign_rows), g_file_get_path (location));
  muster_background_job_run (&job, GTK_WIDGET (self->bestiary_rows), NULL);
}
