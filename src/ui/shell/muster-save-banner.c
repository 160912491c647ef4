/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-save-banner.h"

#include <glib/gi18n.h>

#include "ui/shell/muster-application.h"
#include "ui/shell/muster-window.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterSaveBanner
{
  AdwBin parent_instance;

  AdwBanner *banner;
  GSignalGroup *file;
  guint inhibitor;
};

G_DEFINE_FINAL_TYPE (MusterSaveBanner, muster_save_banner, ADW_TYPE_BIN)

static void
hold_back_logout (MusterSaveBanner *self, gboolean hold)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (hold && self->inhibitor == 0)
    {
      self->inhibitor = gtk_application_inhibit (application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                                 _ ("A campaign has changes that are not saved"));
    }
  else if (!hold && self->inhibitor != 0)
    {
      gtk_application_uninhibit (application, self->inhibitor);
      self->inhibitor = 0;
    }
}

static void
update (MusterSaveBanner *self)
{
  g_autoptr (MusterCampaignFile) file = g_signal_group_dup_target (self->file);
  const GError *error = file != NULL ? muster_campaign_file_get_error (file) : NULL;
  /* Translators: %s is the cause */
  const char *format = _ ("Changes are not being saved. %s");
  g_autofree char *title = error != NULL ? g_strdup_printf (format, error->message) : g_strdup ("");

  /* A screen reader finds the title even while the banner is hidden. */
  adw_banner_set_title (self->banner, title);
  adw_banner_set_revealed (self->banner, error != NULL);
  hold_back_logout (self, error != NULL);
}

static void
on_reloaded (MusterSaveBanner *self)
{
  muster_toast (GTK_WIDGET (self), "%s", _ ("Reloaded, as another program changed the file"));
}

static void
on_open_other (GFile *location)
{
  muster_application_open_location (muster_application_get_default (), location);
}

static void
on_diverged (MusterSaveBanner *self, GFile *other_version)
{
  AdwToast *toast = adw_toast_new (_ ("The file also changed elsewhere. Both versions are kept."));

  g_object_set (toast, "button-label", _ ("_Open the Other"), "timeout", 0, "use-markup", FALSE,
                NULL);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_open_other),
                         g_object_ref (other_version), (GClosureNotify) (GCallback) g_object_unref,
                         G_CONNECT_SWAPPED);
  muster_window_add_toast (MUSTER_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), toast);
}

static void
muster_save_banner_dispose (GObject *object)
{
  MusterSaveBanner *self = MUSTER_SAVE_BANNER (object);

  hold_back_logout (self, FALSE);
  g_clear_object (&self->file);

  G_OBJECT_CLASS (muster_save_banner_parent_class)->dispose (object);
}

static void
muster_save_banner_class_init (MusterSaveBannerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_save_banner_dispose;
}

static void
muster_save_banner_init (MusterSaveBanner *self)
{
  self->banner = g_object_new (ADW_TYPE_BANNER, "action-name", "win.save-copy", "button-label",
                               _ ("Save a Copy…"), "use-markup", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->banner));

  self->file = g_signal_group_new (MUSTER_TYPE_CAMPAIGN_FILE);
  g_signal_group_connect_swapped (self->file, "status-changed", G_CALLBACK (update), self);
  g_signal_group_connect_data (self->file, "reloaded", G_CALLBACK (on_reloaded), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_swapped (self->file, "diverged", G_CALLBACK (on_diverged), self);
}

void
muster_save_banner_follow (MusterSaveBanner *self, MusterCampaignFile *file)
{
  g_return_if_fail (MUSTER_IS_SAVE_BANNER (self));

  g_signal_group_set_target (self->file, file);
  update (self);
}
