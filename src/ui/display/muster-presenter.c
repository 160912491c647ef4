/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/display/muster-presenter.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-replay.h"
#include "ui/display/muster-display.h"
#include "ui/map/muster-picture-loader.h"
#include "ui/widgets/muster-monitors.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterPresenter
{
  GObject parent_instance;

  GtkWindow *window;
  GActionMap *actions;
  MusterDisplay *display;

  MusterCampaign *campaign;
  MusterId followed;
  MusterId pinned;
  MusterId replayed;
  int replay_moment;
  guint inhibit_cookie;
  GSettings *settings;

  MusterPictureLoader *picture;
};

G_DEFINE_FINAL_TYPE (MusterPresenter, muster_presenter, G_TYPE_OBJECT)

static GSimpleAction *
get_action (MusterPresenter *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name));
}

static gboolean
is_on (MusterPresenter *self, const char *name)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (get_action (self, name)));

  return g_variant_get_boolean (state);
}

static void
set_on (MusterPresenter *self, const char *name, gboolean on)
{
  g_simple_action_set_state (get_action (self, name), g_variant_new_boolean (on));
}

static MusterProjection *
project (MusterPresenter *self)
{
  gpointer subject =
      muster_object_lookup (self->campaign, is_on (self, "pin") ? self->pinned : self->followed);
  MusterProjection *present = muster_projection_new (subject != NULL ? subject : self->campaign);

  /* So a battle that the players do not know of is not replayed to them either. */
  if (present->subject != self->replayed || present->map == NULL)
    return present;

  muster_projection_free (present);

  return muster_field_battle_replay (muster_object_lookup (self->campaign, self->replayed),
                                     self->replay_moment, MUSTER_AUDIENCE_TABLE);
}

static void
refresh (MusterPresenter *self)
{
  static const char *const controls[] = { "blank", "close", "fullscreen", "monitor", "pin" };
  g_autoptr (MusterProjection) projection = NULL;

  g_simple_action_set_enabled (get_action (self, "open"),
                               self->display == NULL && self->campaign != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    g_simple_action_set_enabled (get_action (self, controls[i]), self->display != NULL);

  if (self->display == NULL)
    return;

  if (muster_object_lookup (self->campaign, self->pinned) == NULL)
    set_on (self, "pin", FALSE);

  if (!is_on (self, "blank"))
    {
      MusterId picture;

      projection = project (self);
      picture = projection->map != NULL ? projection->map->picture : 0;
      if (projection->situation != NULL)
        picture = projection->situation->picture;

      /* The GM's own map tells of a picture that cannot be shown. */
      muster_picture_loader_follow (&self->picture, muster_object_lookup (self->campaign, picture),
                                    G_CALLBACK (refresh), self);
    }

  muster_display_show (self->display, projection,
                       muster_picture_loader_get_texture (self->picture));
}

static void
close_display (MusterPresenter *self)
{
  MusterDisplay *display = g_steal_pointer (&self->display);

  if (display != NULL)
    {
      if (self->inhibit_cookie != 0 && gtk_window_get_application (GTK_WINDOW (display)) != NULL)
        gtk_application_uninhibit (gtk_window_get_application (GTK_WINDOW (display)),
                                   self->inhibit_cookie);

      g_signal_handlers_disconnect_by_data (display, self);
      gtk_window_destroy (GTK_WINDOW (display));
    }

  muster_picture_loader_follow (&self->picture, NULL, NULL, self);
  set_on (self, "blank", FALSE);
  set_on (self, "fullscreen", FALSE);
  set_on (self, "pin", FALSE);
  refresh (self);
}

static gboolean
on_close_request (MusterPresenter *self)
{
  close_display (self);

  return GDK_EVENT_STOP;
}

static void
on_fullscreened (MusterPresenter *self)
{
  set_on (self, "fullscreen", gtk_window_is_fullscreen (GTK_WINDOW (self->display)));
}

static void
go_to_monitor (MusterPresenter *self)
{
  g_autofree char *connector = g_settings_get_string (self->settings, "display-monitor");
  GdkMonitor *monitor = muster_monitor_find (connector);
  GListModel *monitors = gdk_display_get_monitors (gdk_display_get_default ());

  g_simple_action_set_state (get_action (self, "monitor"), g_variant_new_string (connector));

  /* On the only screen there is, it would cover the GM's own window. */
  if (monitor != NULL && g_list_model_get_n_items (monitors) > 1)
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (self->display), monitor);
}

static void
on_monitor (GSimpleAction *action, GVariant *connector, gpointer user_data)
{
  MusterPresenter *self = user_data;

  g_settings_set_value (self->settings, "display-monitor", connector);
  go_to_monitor (self);
}

static void
on_replay (GSimpleAction *action, GVariant *moment, gpointer user_data)
{
  MusterPresenter *self = user_data;

  g_variant_get (moment, "(ii)", &self->replayed, &self->replay_moment);
  if (self->replay_moment < 0)
    self->replayed = 0;

  refresh (self);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MusterPresenter *self = user_data;
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  self->display = g_object_new (MUSTER_TYPE_DISPLAY, "application",
                                gtk_window_get_application (self->window), NULL);

  /* In a group of its own, it still takes keys while the GM's window has a file dialog up. */
  gtk_window_group_add_window (group, GTK_WINDOW (self->display));
  gtk_widget_insert_action_group (GTK_WIDGET (self->display), "display",
                                  G_ACTION_GROUP (self->actions));
  g_signal_connect_swapped (self->display, "close-request", G_CALLBACK (on_close_request), self);
  g_signal_connect_swapped (self->display, "notify::fullscreened", G_CALLBACK (on_fullscreened),
                            self);
  refresh (self);
  go_to_monitor (self);
  gtk_window_present (GTK_WINDOW (self->display));
  self->inhibit_cookie = gtk_application_inhibit (
      gtk_window_get_application (self->window), GTK_WINDOW (self->display),
      GTK_APPLICATION_INHIBIT_IDLE, _ ("The players are watching the display"));
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  close_display (self);
}

/* The GM may have their back to the screen. */
static void
on_blank (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  MusterPresenter *self = user_data;

  g_simple_action_set_state (action, state);
  refresh (self);
  muster_toast (GTK_WIDGET (self->window), "%s",
                g_variant_get_boolean (state) ? _ ("The player display is blank")
                                              : _ ("The player display is showing again"));
}

static void
on_fullscreen (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_object_set (MUSTER_PRESENTER (self)->display, "fullscreened", g_variant_get_boolean (state),
                NULL);
}

/* What is pinned is what shows, and so never a plan that would appear the moment that it starts. */
static void
on_pin (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  MusterPresenter *self = user_data;
  g_autoptr (MusterProjection) showing = project (self);

  self->pinned = showing->subject;
  g_simple_action_set_state (action, state);
  refresh (self);
}

static void
muster_presenter_finalize (GObject *object)
{
  MusterPresenter *self = MUSTER_PRESENTER (object);

  muster_presenter_follow (self, NULL, 0);
  g_object_unref (self->actions);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (muster_presenter_parent_class)->finalize (object);
}

static void
muster_presenter_class_init (MusterPresenterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_presenter_finalize;
}

static void
muster_presenter_init (MusterPresenter *self)
{
  static const GActionEntry entries[] = {
    { "blank", .state = "false", .change_state = on_blank },
    { "close", on_close },
    { "fullscreen", .state = "false", .change_state = on_fullscreen },
    { "monitor", NULL, "s", "''", on_monitor },
    { "open", on_open },
    { "pin", .state = "false", .change_state = on_pin },
    { "replay", on_replay, "(ii)" },
  };

  self->settings = g_settings_new (APP_ID);
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  refresh (self);
}

MusterPresenter *
muster_presenter_new (GtkWindow *window)
{
  MusterPresenter *self = g_object_new (MUSTER_TYPE_PRESENTER, NULL);

  g_return_val_if_fail (GTK_IS_WINDOW (window), NULL);

  self->window = window;
  gtk_widget_insert_action_group (GTK_WIDGET (window), "display", G_ACTION_GROUP (self->actions));

  return self;
}

void
muster_presenter_follow (MusterPresenter *self, MusterCampaign *campaign, MusterId shown)
{
  gpointer object = campaign != NULL ? muster_object_lookup (campaign, shown) : NULL;

  g_return_if_fail (MUSTER_IS_PRESENTER (self));

  g_set_object (&self->campaign, campaign);

  if (shown != self->replayed)
    self->replayed = 0;

  if (MUSTER_IS_BATTLE (object) || MUSTER_IS_THEATRE (object))
    self->followed = shown;
  else if (MUSTER_IS_WAR (object))
    self->followed = 0;

  if (campaign != NULL)
    refresh (self);
  else
    close_display (self);
}
