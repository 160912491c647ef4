/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-fight-forecast.h"

#include <glib/gi18n.h>

#include "model/core/muster-record.h"
#include "model/squadron/muster-squadron-forecast.h"
#include "ui/battle/muster-left-out.h"
#include "ui/battle/muster-tactics-form.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-widget-utils.h"

/* Good to three points, which is enough for a figure that changes with every blow. */
#define N_RUNS 1000
#define QUIET_MS 700

struct _MusterFightForecast
{
  MusterView parent_instance;

  GtkWidget *button;
  GtkLabel *verdict;
  MusterMeter *shares;
  GtkLabel *details;

  guint timer;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (MusterFightForecast, muster_fight_forecast, MUSTER_TYPE_VIEW)

static void
show_forecast (MusterFightForecast *self, const MusterSkirmishForecast *forecast)
{
  const MusterSegment shares[] = { { forecast->win, "allies" },
                                   { forecast->draw, "empty" },
                                   { forecast->loss, "enemy" } };
  g_auto (GStrv) percents =
      muster_format_chances ((double[]) { forecast->win, forecast->draw, forecast->loss }, 3);
  g_autofree char *left_out =
      muster_left_out_to_markup (muster_view_get_object (MUSTER_VIEW (self)));
  g_autofree char *figures = NULL;
  g_autofree char *details = NULL;

  /* Translators: %s is a percentage */
  muster_label_printf_markup (self->verdict, _ ("Forecast from here: <b>Allies win %s</b>"),
                              percents[0]);
  muster_accessible_printf (self->button, "%s", gtk_label_get_text (self->verdict));
  muster_meter_show_segments (self->shares, shares, G_N_ELEMENTS (shares));

  figures = g_markup_printf_escaped (
      _ ("Win %s, draw %s, lose %s, good to ±%.0f points. It lasts %.1f more rounds, in which %.1f allies and %.1f enemies die."),
      percents[0], percents[1], percents[2], 100 * forecast->margin, forecast->rounds,
      forecast->deaths[MUSTER_SIDE_ALLIES], forecast->deaths[MUSTER_SIDE_ENEMY]);
  details = g_strconcat (figures, "\n\n", left_out, NULL);
  gtk_label_set_markup (self->details, details);
  gtk_widget_remove_css_class (GTK_WIDGET (self->verdict), "dimmed");
}

static void
show_none (MusterFightForecast *self, const char *verdict, const char *reason)
{
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->details, reason);
  muster_accessible_printf (self->button, "%s", verdict);
  muster_meter_show (self->shares, 0, 1, "allies");
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterFightForecast) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree MusterSkirmishForecast *forecast =
      muster_skirmish_forecast_run_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      !muster_view_is_editable (MUSTER_VIEW (self)))
    return;

  if (forecast != NULL)
    show_forecast (self, forecast);
  else
    show_none (self, _ ("No forecast from here"), error->message);
}

static void
on_quiet (gpointer user_data)
{
  MusterFightForecast *self = user_data;
  const MusterForecastOptions options = { .runs = N_RUNS };
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterSkirmish) skirmish =
      muster_squadron_pack_undecided (muster_view_get_object (MUSTER_VIEW (self)), &error);

  self->timer = 0;

  if (skirmish == NULL)
    {
      show_none (self, _ ("No forecast from here"), error->message);
      return;
    }

  self->cancellable = g_cancellable_new ();
  muster_skirmish_forecast_run_async (skirmish, &options, self->cancellable, on_finished,
                                      g_object_ref (self));
}

static void
stop (MusterFightForecast *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
restart (MusterFightForecast *self)
{
  stop (self);
  gtk_widget_add_css_class (GTK_WIDGET (self->verdict), "dimmed");

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timer = g_timeout_add_once (QUIET_MS, on_quiet, self);
}

static void
muster_fight_forecast_update (MusterView *view)
{
  gtk_widget_set_visible (GTK_WIDGET (view), muster_is_in_play (muster_view_get_object (view)));

  if (muster_view_note_inputs (view, muster_view_get_object (view), 0))
    restart (MUSTER_FIGHT_FORECAST (view));
}

static void
muster_fight_forecast_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_fight_forecast_parent_class)->map (widget);

  restart (MUSTER_FIGHT_FORECAST (widget));
}

static void
muster_fight_forecast_unmap (GtkWidget *widget)
{
  stop (MUSTER_FIGHT_FORECAST (widget));

  GTK_WIDGET_CLASS (muster_fight_forecast_parent_class)->unmap (widget);
}

static void
muster_fight_forecast_class_init (MusterFightForecastClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = muster_fight_forecast_map;
  GTK_WIDGET_CLASS (klass)->unmap = muster_fight_forecast_unmap;
  MUSTER_VIEW_CLASS (klass)->update = muster_fight_forecast_update;

  muster_set_template (klass, "muster-fight-forecast");
  muster_bind_children (klass, MusterFightForecast, button, verdict, shares, details);
}

static void
muster_fight_forecast_init (MusterFightForecast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_tactics_form_offer (GTK_MENU_BUTTON (self->button));
  show_none (self, _ ("Forecast from here…"),
             _ ("Playing the battle out with both sides on automatic…"));
}
