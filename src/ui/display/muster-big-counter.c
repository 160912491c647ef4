/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/display/muster-big-counter.h"

#include <math.h>

#include "ui/widgets/muster-pips.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define DROP_MS 1600
#define SHUDDER_PIXELS 22
#define N_SHUDDERS 8

struct _MusterBigCounter
{
  AdwBin parent_instance;

  MusterBadge *badge;
  GtkLabel *name;
  GtkLabel *number;
  MusterPips *pips;
  GtkWidget *loss;

  AdwAnimation *drop;
  MusterId subject;
  int value;
};

G_DEFINE_FINAL_TYPE (MusterBigCounter, muster_big_counter, ADW_TYPE_BIN)

static void
on_drop_frame (double progress, gpointer user_data)
{
  MusterBigCounter *self = user_data;

  gtk_widget_set_visible (self->loss, progress < 1);
  gtk_widget_set_opacity (self->loss, 1 - progress * progress);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
muster_big_counter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double progress = adw_animation_get_value (MUSTER_BIG_COUNTER (widget)->drop);
  double shift = SHUDDER_PIXELS * pow (1 - progress, 4) * sin (2 * G_PI * N_SHUDDERS * progress);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (shift, 0));
  GTK_WIDGET_CLASS (muster_big_counter_parent_class)->snapshot (widget, snapshot);
}

static void
muster_big_counter_dispose (GObject *object)
{
  g_clear_object (&MUSTER_BIG_COUNTER (object)->drop);

  G_OBJECT_CLASS (muster_big_counter_parent_class)->dispose (object);
}

static void
muster_big_counter_class_init (MusterBigCounterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_big_counter_dispose;
  widget_class->snapshot = muster_big_counter_snapshot;

  gtk_widget_class_set_css_name (widget_class, "bigcounter");
  muster_set_template (klass, "muster-big-counter");
  muster_bind_children (klass, MusterBigCounter, badge, name, number, pips, loss);
}

static void
muster_big_counter_init (MusterBigCounter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* It skips to its end by itself where animations are off. */
  self->drop =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, DROP_MS,
                               adw_callback_animation_target_new (on_drop_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->drop), ADW_LINEAR);
}

void
muster_big_counter_show (MusterBigCounter *self,
                         const MusterProjection *projection,
                         MusterSide side)
{
  const MusterShownSide *shown = &projection->sides[side];

  g_return_if_fail (MUSTER_IS_BIG_COUNTER (self));

  muster_widget_set_tone (GTK_WIDGET (self), muster_side_get_tone (side));
  muster_badge_show (self->badge, (MusterShape) side,
                     side == MUSTER_SIDE_ALLIES ? MUSTER_COLOUR_BLUE : MUSTER_COLOUR_RED,
                     shown->emblem);
  gtk_label_set_text (self->name, shown->name);
  muster_label_printf (self->number, "%d", shown->value);
  muster_pips_show (self->pips, side, shown->value, shown->start);
  muster_accessible_printf (GTK_WIDGET (self), "%s", shown->name);

  if (self->subject != projection->subject || shown->value > self->value)
    {
      adw_animation_skip (self->drop);
    }
  else if (shown->value < self->value)
    {
      g_autofree char *loss = muster_format_signed (shown->value - self->value);

      gtk_label_set_text (GTK_LABEL (self->loss), loss);
      adw_animation_play (self->drop);
    }

  self->subject = projection->subject;
  self->value = shown->value;
}
