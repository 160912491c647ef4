/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-war-chance.h"

#include <glib/gi18n.h>

#include "model/theatre/muster-agenda.h"
#include "ui/war/muster-next-session.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterWarChance
{
  MusterView parent_instance;

  GtkLabel *label;
  gboolean was_drawn;
};

G_DEFINE_FINAL_TYPE (MusterWarChance, muster_war_chance, MUSTER_TYPE_VIEW)

static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MUSTER_WAR_CHANCE (widget)->was_drawn = TRUE;
  muster_view_queue_update (MUSTER_VIEW (widget));

  return G_SOURCE_REMOVE;
}

static void
muster_war_chance_update (MusterView *view)
{
  MusterWarChance *self = MUSTER_WAR_CHANCE (view);
  g_autofree char *chance = NULL;

  /* Asking starts forecasts on every core, which would hold up the window's first frame. */
  if (!self->was_drawn)
    return;

  muster_view_follow_prospects (view);
  chance = muster_format_chance (muster_war_get_chance (muster_view_get_object (view)));
  muster_label_printf_markup (self->label, _ ("Chance to win the war: <b>%s</b>"), chance);
}

static void
muster_war_chance_class_init (MusterWarChanceClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_war_chance_update;

  muster_set_template (klass, "muster-war-chance");
  muster_bind_children (klass, MusterWarChance, label);
}

static void
muster_war_chance_init (MusterWarChance *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, NULL, NULL);
}
