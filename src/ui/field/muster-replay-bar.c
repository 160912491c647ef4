/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-replay-bar.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-replay.h"
#include "rules/muster-string.h"
#include "ui/field/muster-board-state.h"
#include "ui/widgets/muster-widget-utils.h"

#define MILLISECONDS_A_STEP 800

struct _MusterReplayBar
{
  MusterView parent_instance;

  GtkWidget *open;
  GtkLabel *caption;
  GtkWidget *controls;
  GtkButton *play;
  GtkAdjustment *step;

  GArray *moments; /* while it is open */
  guint timer;
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE (MusterReplayBar, muster_replay_bar, MUSTER_TYPE_VIEW)

static gboolean on_tick (gpointer user_data);

static int
get_moment (MusterReplayBar *self)
{
  guint step = (guint) gtk_adjustment_get_value (self->step);

  return self->moments != NULL
             ? (int) g_array_index (self->moments, guint, MIN (step, self->moments->len - 1))
             : -1;
}

static gboolean
is_at_end (MusterReplayBar *self)
{
  return gtk_adjustment_get_value (self->step) >= gtk_adjustment_get_upper (self->step);
}

static void
set_playing (MusterReplayBar *self, gboolean is_playing)
{
  const char *name = is_playing ? _ ("Pause the Replay") : _ ("Play the Replay");

  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_playing)
    self->timer = g_timeout_add_full (G_PRIORITY_LOW, MILLISECONDS_A_STEP, on_tick, self, NULL);

  gtk_button_set_icon_name (self->play, is_playing ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
  muster_widget_set_tooltip (GTK_WIDGET (self->play), name);
  muster_accessible_printf (GTK_WIDGET (self->play), "%s", name);
}

static void
on_moved (MusterReplayBar *self)
{
  gpointer battle = muster_view_get_object (MUSTER_VIEW (self));

  g_signal_emit (self, moved_signal, 0, get_moment (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "display.replay", "(ii)",
                              muster_object_get_id (battle), get_moment (self));
  muster_view_queue_update (MUSTER_VIEW (self));
}

static void
move_by (MusterReplayBar *self, int steps)
{
  gtk_adjustment_set_value (self->step, gtk_adjustment_get_value (self->step) + steps);
}

static gboolean
on_tick (gpointer user_data)
{
  MusterReplayBar *self = user_data;

  self->timer = 0;
  move_by (self, 1);
  set_playing (self, !is_at_end (self));

  return G_SOURCE_REMOVE;
}

static void
on_previous (MusterReplayBar *self)
{
  set_playing (self, FALSE);
  move_by (self, -1);
}

static void
on_next (MusterReplayBar *self)
{
  set_playing (self, FALSE);
  move_by (self, 1);
}

static void
on_play (MusterReplayBar *self)
{
  if (self->timer == 0 && is_at_end (self))
    gtk_adjustment_set_value (self->step, 0);

  set_playing (self, self->timer == 0);
}

static void
on_open (MusterReplayBar *self)
{
  g_clear_pointer (&self->moments, g_array_unref);
  self->moments = muster_field_battle_list_moments (muster_view_get_object (MUSTER_VIEW (self)));
  g_object_set (self->step, "upper", (double) self->moments->len - 1, "value", 0.0, NULL);
  set_playing (self, FALSE);
  on_moved (self);
  muster_focus_after_updates (GTK_WIDGET (self->play));
}

static void
on_close (MusterReplayBar *self)
{
  set_playing (self, FALSE);
  g_clear_pointer (&self->moments, g_array_unref);
  gtk_widget_activate_action (GTK_WIDGET (self), "field.focus-map", NULL);
  on_moved (self);
}

static char *
describe_moment (MusterReplayBar *self, MusterFieldBattle *battle)
{
  g_autoptr (MusterProjection) moment =
      muster_field_battle_replay (battle, get_moment (self), MUSTER_AUDIENCE_GM);
  GString *text = g_string_new (moment->status);

  muster_string_take (text, " · ",
                      muster_excerpt (moment->headline, 2 * MUSTER_LONGEST_SHOWN_NAME));

  return g_string_free_and_steal (text);
}

static void
muster_replay_bar_update (MusterView *view)
{
  MusterReplayBar *self = MUSTER_REPLAY_BAR (view);
  MusterFieldBattle *battle = muster_view_get_object (view);
  gboolean is_over =
      MUSTER_BATTLE (battle)->started && MUSTER_BATTLE (battle)->result != MUSTER_RESULT_NONE;
  gboolean can_replay = is_over && muster_field_battle_can_replay (battle);
  g_autofree char *caption = NULL;

  if (self->moments != NULL && !can_replay)
    on_close (self);

  if (self->moments != NULL)
    caption = describe_moment (self, battle);
  else if (!can_replay)
    caption =
        g_strdup (_ ("An earlier version of Muster logged too little of this battle to replay it"));

  muster_label_set_or_hide (self->caption, caption);
  gtk_widget_set_visible (GTK_WIDGET (self), is_over);
  gtk_widget_set_visible (self->open, can_replay && self->moments == NULL);
  gtk_widget_set_visible (self->controls, self->moments != NULL);
}

/* The display goes back to the present by itself when the GM turns to another page. */
static void
muster_replay_bar_unroot (GtkWidget *widget)
{
  MusterReplayBar *self = MUSTER_REPLAY_BAR (widget);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->moments, g_array_unref);

  GTK_WIDGET_CLASS (muster_replay_bar_parent_class)->unroot (widget);
}

static void
muster_replay_bar_class_init (MusterReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = muster_replay_bar_unroot;
  MUSTER_VIEW_CLASS (klass)->update = muster_replay_bar_update;

  moved_signal = g_signal_new ("moved", MUSTER_TYPE_REPLAY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  muster_set_template (klass, "muster-replay-bar");
  muster_bind_children (klass, MusterReplayBar, open, caption, controls, play, step);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
}

static void
muster_replay_bar_init (MusterReplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
