/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-autoplay.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-play.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterAutoplay
{
  MusterView parent_instance;

  AdwSplitButton *button;

  GSimpleActionGroup *actions;
  MusterAutomatic automatic;
  gboolean is_playing;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MusterAutoplay, muster_autoplay, MUSTER_TYPE_VIEW)

static const struct
{
  const char *name;
  guint milliseconds;
} paces[] = { { "slow", 1500 }, { "steady", 650 }, { "fast", 25 } };

static guint
get_interval (MusterAutoplay *self)
{
  g_autoptr (GVariant) pace =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "pace");
  guint i = 0;

  while (i < G_N_ELEMENTS (paces) - 1 &&
         !g_str_equal (paces[i].name, g_variant_get_string (pace, NULL)))
    i++;

  return paces[i].milliseconds;
}

/* If the battle is waiting for someone else, their move sets the timer again. */
static gboolean
on_tick (gpointer user_data)
{
  MusterAutoplay *self = user_data;

  self->timer = 0;
  muster_field_battle_play (muster_view_get_object (MUSTER_VIEW (self)), &self->automatic);

  return G_SOURCE_REMOVE;
}

static void
set_playing (MusterAutoplay *self, gboolean is_playing)
{
  self->is_playing = is_playing;
  g_clear_handle_id (&self->timer, g_source_remove);

  /* Below drawing, so that every order is seen however slow the machine. */
  if (is_playing)
    self->timer = g_timeout_add_full (G_PRIORITY_LOW, get_interval (self), on_tick, self, NULL);

  adw_split_button_set_label (self->button, is_playing ? _ ("Stop") : _ ("Auto"));
  muster_widget_describe (GTK_WIDGET (self->button), is_playing
                                                         ? _ ("Stop Automatic Play")
                                                         : _ ("Play This Unit Automatically"));
  muster_widget_set_class (GTK_WIDGET (self->button), "destructive-action", is_playing);
}

static void
play (MusterAutoplay *self, const char *scope)
{
  MusterFieldBattle *battle = muster_view_get_object (MUSTER_VIEW (self));
  gboolean is_whole = g_str_equal (scope, "battle");

  self->automatic = (MusterAutomatic) {
    .sides = { is_whole || g_str_equal (scope, "allies"),
               is_whole || g_str_equal (scope, "enemy") },
    .piece = g_str_equal (scope, "unit") ? battle->active : 0,
  };

  set_playing (self, self->automatic.piece != 0 || !g_str_equal (scope, "unit"));
  muster_field_battle_play (battle, &self->automatic);
}

static void
on_play (GSimpleAction *action, GVariant *scope, gpointer self)
{
  play (self, g_variant_get_string (scope, NULL));
}

static void
on_toggle (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MusterAutoplay *self = user_data;

  if (self->is_playing)
    set_playing (self, FALSE);
  else
    play (self, "unit");
}

/* Undo stops it, or it would only play the step again. */
static void
muster_autoplay_update (MusterView *view)
{
  MusterAutoplay *self = MUSTER_AUTOPLAY (view);
  MusterFieldBattle *battle = muster_view_get_object (MUSTER_VIEW (self));

  set_playing (
      self, self->is_playing && muster_battle_get_state (battle) == MUSTER_BATTLE_STATE_UNDER_WAY &&
                muster_document_get_redo_name (muster_object_get_document (battle)) == NULL &&
                (self->automatic.piece == 0 || self->automatic.piece == battle->active));
}

static void
muster_autoplay_unroot (GtkWidget *widget)
{
  set_playing (MUSTER_AUTOPLAY (widget), FALSE);

  GTK_WIDGET_CLASS (muster_autoplay_parent_class)->unroot (widget);
}

static void
muster_autoplay_finalize (GObject *object)
{
  g_object_unref (MUSTER_AUTOPLAY (object)->actions);

  G_OBJECT_CLASS (muster_autoplay_parent_class)->finalize (object);
}

static void
muster_autoplay_class_init (MusterAutoplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_autoplay_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = muster_autoplay_unroot;
  MUSTER_VIEW_CLASS (klass)->update = muster_autoplay_update;

  muster_set_template (klass, "muster-autoplay");
  muster_bind_children (klass, MusterAutoplay, button);
}

static void
muster_autoplay_init (MusterAutoplay *self)
{
  static const GActionEntry entries[] = {
    { "pace", NULL, "s", "'steady'" },
    { "play", on_play, "s" },
    { "toggle", on_toggle },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "auto", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}
