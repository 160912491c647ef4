/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-welcome.h"

#include <glib/gi18n.h>

#include "io/disk/muster-disk.h"
#include "io/storage/muster-shelf.h"
#include "ui/shell/muster-application.h"
#include "ui/shell/muster-recents.h"
#include "ui/shell/muster-recovery.h"
#include "ui/shell/muster-window.h"
#include "ui/widgets/muster-background-job.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterWelcome
{
  AdwBin parent_instance;

  AdwStatusPage *status;
  GtkWidget *new_campaign;
  GtkWidget *recent_group;
  GtkListBox *recent_rows;
  AdwPreferencesGroup *deleted_group;
  GtkListBox *deleted_rows;

  GPtrArray *recents;
  AdwToast *toast;
  GStrv last_deleted;
};

G_DEFINE_FINAL_TYPE (MusterWelcome, muster_welcome, ADW_TYPE_BIN)

static void refresh (MusterWelcome *self);

static MusterWelcome *
get_page (GtkWidget *widget)
{
  return MUSTER_WELCOME (gtk_widget_get_ancestor (widget, MUSTER_TYPE_WELCOME));
}

static void
dismiss_toast (MusterWelcome *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

/* @paths are the deleted file and, if it is known, where it was. */
static gpointer
undelete_in_thread (gpointer paths, GError **error)
{
  return muster_shelf_undelete (((GStrv) paths)[0], ((GStrv) paths)[1], error);
}

static void
on_undeleted (gpointer self, gpointer input, gpointer output, const GError *error)
{
  dismiss_toast (self);
  refresh (self);
}

static void
undelete (MusterWelcome *self, const char *deleted)
{
  static const MusterBackgroundJob job = { undelete_in_thread, on_undeleted,
                                           (GDestroyNotify) g_strfreev, g_free,
                                           N_ ("Could Not Bring the Campaign Back") };
  gboolean is_last = self->last_deleted != NULL && g_str_equal (self->last_deleted[0], deleted);

  muster_background_job_run (
      &job, GTK_WIDGET (self),
      g_strdupv (is_last ? self->last_deleted : (char *[]) { (char *) deleted, NULL }));
}

static void
on_undo (MusterWelcome *self)
{
  undelete (self, self->last_deleted[0]);
}

static void
on_undelete (GtkWidget *button, const MusterRecent *recent)
{
  undelete (get_page (button), g_file_peek_path (recent->location));
}

static gpointer
delete_in_thread (gpointer path, GError **error)
{
  return muster_shelf_delete (path, error);
}

static void
on_deleted (gpointer widget, gpointer path, gpointer deleted, const GError *error)
{
  MusterWelcome *self = widget;
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "title", _ ("Campaign deleted"), "button-label",
                                  _ ("_Undo"), NULL);

  dismiss_toast (self);
  g_strfreev (self->last_deleted);
  self->last_deleted = g_strdupv ((char *[]) { deleted, path, NULL });

  g_set_weak_pointer (&self->toast, toast);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), self, G_CONNECT_SWAPPED);
  muster_window_add_toast (MUSTER_WINDOW (gtk_widget_get_root (widget)), toast);
  refresh (self);
}

static void
on_delete (GtkWidget *button, const MusterRecent *recent)
{
  static const MusterBackgroundJob job = { delete_in_thread, on_deleted, g_free, g_free,
                                           N_ ("Could Not Delete the Campaign") };

  if (muster_application_has_open (muster_application_get_default (), recent->location))
    muster_toast (button, _ ("“%s” is open in another window. Close it first."), recent->name);
  else
    muster_background_job_run (&job, GTK_WIDGET (get_page (button)),
                               g_file_get_path (recent->location));
}

static void
on_open (GtkWidget *row, const MusterRecent *recent)
{
  muster_application_open_location (muster_application_get_default (), recent->location);
}

static char *
describe (const MusterRecent *recent)
{
  g_autofree char *when = muster_format_moment (recent->modified);
  g_autofree char *stem = muster_disk_get_stem (g_file_peek_path (recent->location));
  g_autofree char *base = g_filename_display_basename (g_file_peek_path (recent->location));

  if (recent->is_deleted)
    /* Translators: %s is a date and time */
    return g_strdup_printf (_ ("Deleted %s"), when);

  if (g_str_equal (stem, recent->name))
    /* Translators: %s is a date and time */
    return g_strdup_printf (_ ("Last played %s"), when);

  /* Translators: a date and time, then a file's name, which tells copies of a campaign apart */
  return g_strdup_printf (_ ("Last played %s · %s"), when, base);
}

static GtkWidget *
create_row (MusterRecent *recent)
{
  g_autofree char *subtitle = describe (recent);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable",
                                 !recent->is_deleted, NULL);
  GtkWidget *button = gtk_button_new_from_icon_name (recent->is_deleted ? "edit-undo-symbolic"
                                                                        : "user-trash-symbolic");

  g_object_set (row, "title", recent->name, "subtitle", subtitle, NULL);
  g_signal_connect (row, "activated", G_CALLBACK (on_open), recent);

  g_object_set (button, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, "tooltip-text",
                recent->is_deleted ? _ ("Bring Back") : _ ("Delete Campaign"), NULL);
  muster_accessible_printf (button, recent->is_deleted ? _ ("Bring Back %s") : _ ("Delete %s"),
                            recent->name);
  g_signal_connect (button, "clicked", G_CALLBACK (recent->is_deleted ? on_undelete : on_delete),
                    recent);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);

  return row;
}

static gpointer
list_in_thread (gpointer input, GError **error)
{
  return muster_recents_list ();
}

/* Enter then opens the last campaign, or makes the first. */
static void
place_focus (MusterWelcome *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = gtk_root_get_focus (window);
  GtkListBoxRow *latest = gtk_list_box_get_row_at_index (self->recent_rows, 0);

  if (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) == NULL &&
      (focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL))
    gtk_widget_grab_focus (latest != NULL ? GTK_WIDGET (latest) : self->new_campaign);
}

static void
on_listed (gpointer widget, gpointer input, gpointer recents, const GError *error)
{
  MusterWelcome *self = widget;

  gtk_list_box_remove_all (self->recent_rows);
  gtk_list_box_remove_all (self->deleted_rows);
  g_clear_pointer (&self->recents, g_ptr_array_unref);
  self->recents = g_ptr_array_ref (recents);

  for (guint i = 0; i < self->recents->len; i++)
    {
      MusterRecent *recent = self->recents->pdata[i];

      gtk_list_box_append (recent->is_deleted ? self->deleted_rows : self->recent_rows,
                           create_row (recent));
    }

  gtk_widget_set_visible (self->recent_group,
                          gtk_list_box_get_row_at_index (self->recent_rows, 0) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->deleted_group),
                          gtk_list_box_get_row_at_index (self->deleted_rows, 0) != NULL);

  /* On a small screen the campaigns would be out of sight. */
  muster_widget_set_class (GTK_WIDGET (self->status), "compact", self->recents->len > 0);
  place_focus (self);
}

static void
refresh (MusterWelcome *self)
{
  static const MusterBackgroundJob job = { list_in_thread, on_listed, NULL,
                                           (GDestroyNotify) g_ptr_array_unref };

  muster_background_job_run (&job, GTK_WIDGET (self), NULL);
}

static void
on_try_example (GtkWidget *self)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (APP_PATH "/example.muster", 0, NULL);
  g_autoptr (MusterCampaign) campaign = muster_campaign_new_from_bytes (bytes, NULL, NULL);

  muster_game_reseed (MUSTER_GAME (campaign), g_random_int_range (0, G_MAXINT));
  muster_window_adopt (MUSTER_WINDOW (gtk_widget_get_root (self)), campaign);
}

static void
muster_welcome_dispose (GObject *object)
{
  MusterWelcome *self = MUSTER_WELCOME (object);

  dismiss_toast (self);
  g_clear_pointer (&self->recents, g_ptr_array_unref);
  g_clear_pointer (&self->last_deleted, g_strfreev);

  G_OBJECT_CLASS (muster_welcome_parent_class)->dispose (object);
}

static void
muster_welcome_class_init (MusterWelcomeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_welcome_dispose;

  muster_set_template (klass, "muster-welcome");
  muster_bind_children (klass, MusterWelcome, status, new_campaign, recent_group, recent_rows,
                        deleted_group, deleted_rows);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_try_example);
}

static void
muster_welcome_init (MusterWelcome *self)
{
  g_autofree char *kept =
      g_strdup_printf (ngettext ("These are erased after %d day.",
                                 "These are erased after %d days.", MUSTER_DELETED_DAYS),
                       MUSTER_DELETED_DAYS);

  gtk_widget_init_template (GTK_WIDGET (self));

  adw_status_page_set_icon_name (self->status, APP_ID);
  adw_preferences_group_set_description (self->deleted_group, kept);
  refresh (self);
}
