/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/builder/muster-builder-odds.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-forecast.h"
#include "rules/muster-error.h"
#include "ui/battle/muster-left-out.h"
#include "ui/battle/muster-tactics-form.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-widget-utils.h"

/* Good to about two points, in a tenth of a second. */
#define N_RUNS 2000

struct _MusterBuilderOdds
{
  MusterView parent_instance;

  MusterMeter *meter;
  GtkWidget *button;
  GtkLabel *verdict;
  GtkLabel *figures;
  GtkLabel *left_out;

  GCancellable *cancellable;
};

static guint settled_signal;

G_DEFINE_FINAL_TYPE (MusterBuilderOdds, muster_builder_odds, MUSTER_TYPE_VIEW)

static void
show_left_out (MusterBuilderOdds *self)
{
  g_autofree char *markup = muster_left_out_to_markup (muster_view_get_object (MUSTER_VIEW (self)));

  gtk_label_set_markup (self->left_out, markup);
}

static void
settle (MusterBuilderOdds *self, const MusterSkirmishForecast *forecast)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->verdict), "dimmed");
  muster_accessible_printf (self->button, "%s", gtk_label_get_text (self->verdict));
  g_signal_emit (self, settled_signal, 0, forecast);
}

static void
show_forecast (MusterBuilderOdds *self, const MusterSkirmishForecast *forecast)
{
  const MusterSegment shares[] = { { forecast->win, "allies" },
                                   { forecast->draw, "empty" },
                                   { forecast->loss, "enemy" } };
  g_auto (GStrv) percents = muster_format_chances (
      (double[]) { forecast->win, forecast->draw, forecast->loss }, G_N_ELEMENTS (shares));
  int rounds = (int) (forecast->rounds + 0.5);

  muster_meter_show_segments (self->meter, shares, G_N_ELEMENTS (shares));
  muster_label_printf_markup (
      self->verdict,
      /* Translators: a verdict such as “An even fight”, then a percentage */
      ngettext ("<b>%s</b> · allies win <b>%s</b> · about %d round",
                "<b>%s</b> · allies win <b>%s</b> · about %d rounds", rounds),
      muster_balance_get_label (muster_balance_from_chances (forecast->win, forecast->loss)),
      percents[0], rounds);
  muster_label_printf (
      self->figures,
      _ ("In %'d battles on automatic, the allies won %s, drew %s and lost %s, good to ±%.0f points."),
      forecast->runs, percents[0], percents[1], percents[2], 100 * forecast->margin);

  settle (self, forecast);
}

static void
show_reason (MusterBuilderOdds *self, const GError *error)
{
  muster_meter_show (self->meter, 0, 1, "allies");
  gtk_label_set_text (self->verdict, _ ("Add creatures to both sides to see the odds"));
  gtk_label_set_text (self->figures, error->message);

  if (g_error_matches (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE))
    gtk_label_set_text (self->verdict, error->message);

  settle (self, NULL);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterBuilderOdds) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree MusterSkirmishForecast *forecast =
      muster_skirmish_forecast_run_finish (result, &error);

  if (forecast != NULL)
    show_forecast (self, forecast);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_reason (self, error);
}

static void
stop (MusterBuilderOdds *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
muster_builder_odds_update (MusterView *view)
{
  MusterBuilderOdds *self = MUSTER_BUILDER_ODDS (view);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterSkirmish) skirmish =
      muster_squadron_pack_undecided (muster_view_get_object (view), &error);

  stop (self);
  if (skirmish == NULL)
    {
      show_reason (self, error);
      return;
    }

  /* The seed is always the same, so that a figure moves only when the battle has changed. */
  self->cancellable = g_cancellable_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self->verdict), "dimmed");
  muster_skirmish_forecast_run_async (skirmish, &(MusterForecastOptions) { .runs = N_RUNS },
                                      self->cancellable, on_finished, g_object_ref (self));
}

static void
muster_builder_odds_unroot (GtkWidget *widget)
{
  stop (MUSTER_BUILDER_ODDS (widget));

  GTK_WIDGET_CLASS (muster_builder_odds_parent_class)->unroot (widget);
}

static void
muster_builder_odds_class_init (MusterBuilderOddsClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unroot = muster_builder_odds_unroot;
  MUSTER_VIEW_CLASS (klass)->update = muster_builder_odds_update;

  settled_signal = g_signal_new ("settled", MUSTER_TYPE_BUILDER_ODDS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  muster_set_template (klass, "muster-builder-odds");
  muster_bind_children (klass, MusterBuilderOdds, meter, button, verdict, figures, left_out);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), show_left_out);
}

static void
muster_builder_odds_init (MusterBuilderOdds *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_tactics_form_offer (GTK_MENU_BUTTON (self->button));
  muster_accessible_printf (self->button, "%s", _ ("Forecast"));
}
