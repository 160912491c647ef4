/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/welcome/muster-welcome.h"

#include <glib/gi18n.h>

#include "io/muster-campaign-format.h"
#include "ui/common/muster-common.h"
#include "ui/welcome/muster-recents.h"
#include "ui/window/muster-window.h"

struct _MusterWelcome
{
  AdwBin parent_instance;

  AdwStatusPage *status;
  AdwPreferencesGroup *recents;
};

G_DEFINE_FINAL_TYPE (MusterWelcome, muster_welcome, ADW_TYPE_BIN)

static void
on_recent_activated (GtkWidget *row, GFile *location)
{
  g_application_open (g_application_get_default (), &location, 1, "");
}

static GtkWidget *
create_recent_row (const MusterRecent *recent)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (recent->modified);
  /* Translators: when a campaign was last changed, as a format for g_date_time_format() */
  g_autofree char *when = g_date_time_format (local, _("Last played %-e %B %Y, %H:%M"));
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", recent->name, "subtitle", when, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));

  g_object_set_data_full (G_OBJECT (row), "location", g_object_ref (recent->location),
                          g_object_unref);
  g_signal_connect (row, "activated", G_CALLBACK (on_recent_activated), recent->location);

  return row;
}

static void
on_try_example (GtkWidget *self)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (APP_PATH "/example.muster", 0, NULL);
  g_autoptr (MusterCampaign) campaign = muster_campaign_new_from_bytes (bytes, NULL, NULL);

  muster_campaign_reseed (campaign, g_random_int_range (0, G_MAXINT));
  muster_window_adopt (MUSTER_WINDOW (gtk_widget_get_root (self)), campaign);
}

static void
muster_welcome_class_init (MusterWelcomeClass *klass)
{
  muster_set_template (klass, "muster-welcome");
  muster_bind_children (klass, MusterWelcome, status, recents);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_try_example);
}

static void
muster_welcome_init (MusterWelcome *self)
{
  g_autoptr (GPtrArray) recents = muster_recents_list ();

  gtk_widget_init_template (GTK_WIDGET (self));

  adw_status_page_set_icon_name (self->status, APP_ID);
  gtk_widget_set_visible (GTK_WIDGET (self->recents), recents->len > 0);

  for (guint i = 0; i < recents->len; i++)
    adw_preferences_group_add (self->recents, create_recent_row (recents->pdata[i]));
}
