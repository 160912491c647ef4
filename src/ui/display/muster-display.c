/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/display/muster-display.h"

#include "ui/display/muster-big-counter.h"
#include "ui/display/muster-field-board.h"
#include "ui/display/muster-stage.h"
#include "ui/display/muster-theatre-board.h"
#include "ui/display/muster-turn-board.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define MOST_TURNS 12

struct _MusterDisplay
{
  AdwWindow parent_instance;

  GtkWidget *scene;
  GtkLabel *title;
  GtkLabel *status;
  GtkLabel *outer;

  GtkWidget *scores;
  MusterBigCounter *allies;
  MusterBigCounter *enemy;
  GtkLabel *caption;
  GtkLabel *headline;
  GtkWidget *last_event;
  GtkLabel *event;
  GtkLabel *allies_change;
  GtkLabel *enemy_change;
  GtkLabel *up_next;

  MusterTheatreBoard *theatre;
  MusterTurnBoard *turns;
  GtkLabel *volley;
  MusterFieldBoard *field;
};

G_DEFINE_FINAL_TYPE (MusterDisplay, muster_display, ADW_TYPE_WINDOW)

/* With its side's shape, so that the colour is not alone. */
static void
show_change (GtkLabel *label, const char *shape, int change)
{
  g_autofree char *figure = muster_format_signed (change);

  muster_label_printf (label, "%s %s", shape, figure);
  gtk_widget_set_visible (GTK_WIDGET (label), change != 0);
}

static void
show_scores (MusterDisplay *self, const MusterProjection *projection)
{
  muster_big_counter_show (self->allies, projection, MUSTER_SIDE_ALLIES);
  muster_big_counter_show (self->enemy, projection, MUSTER_SIDE_ENEMY);
  muster_label_set_or_hide (self->caption, projection->caption);
  muster_label_set_or_hide (self->headline, projection->headline);
  muster_label_set_or_hide (self->event, projection->event);
  muster_label_set_or_hide (self->up_next, projection->up_next);
  gtk_widget_set_visible (self->last_event, projection->event != NULL);
  show_change (self->allies_change, "■", projection->changes[MUSTER_SIDE_ALLIES]);
  show_change (self->enemy_change, "◆", projection->changes[MUSTER_SIDE_ENEMY]);
}

static void
on_unfullscreen (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_window_unfullscreen (GTK_WINDOW (widget));
}

static void
muster_display_class_init (MusterDisplayClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "window.unfullscreen", NULL,
                                   on_unfullscreen);

  g_type_ensure (MUSTER_TYPE_BIG_COUNTER);
  g_type_ensure (MUSTER_TYPE_FIELD_BOARD);
  g_type_ensure (MUSTER_TYPE_STAGE);
  g_type_ensure (MUSTER_TYPE_THEATRE_BOARD);
  g_type_ensure (MUSTER_TYPE_TURN_BOARD);

  muster_set_template (klass, "muster-display");
  muster_bind_children (klass, MusterDisplay, scene, title, status, outer, scores, allies, enemy,
                        caption, headline, last_event, event, allies_change, enemy_change, up_next,
                        theatre, turns, volley, field);
}

static void
muster_display_init (MusterDisplay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_display_show (MusterDisplay *self, const MusterProjection *projection, GdkTexture *picture)
{
  g_return_if_fail (MUSTER_IS_DISPLAY (self));

  gtk_widget_set_visible (self->scene, projection != NULL);

  if (projection == NULL)
    return;

  gtk_label_set_text (self->title, projection->title);
  muster_label_set_or_hide (self->status, projection->status);
  muster_label_set_or_hide (self->outer, projection->outer);
  gtk_widget_set_visible (self->scores, projection->kind == MUSTER_PROJECTION_SCORES);
  gtk_widget_set_visible (GTK_WIDGET (self->theatre),
                          projection->kind == MUSTER_PROJECTION_THEATRE);
  gtk_widget_set_visible (GTK_WIDGET (self->turns), projection->kind == MUSTER_PROJECTION_TURNS);
  gtk_widget_set_visible (GTK_WIDGET (self->field), projection->kind == MUSTER_PROJECTION_MAP);

  muster_label_set_or_hide (self->volley,
                            projection->kind == MUSTER_PROJECTION_TURNS ? projection->event : NULL);

  if (projection->kind == MUSTER_PROJECTION_SCORES)
    show_scores (self, projection);
  else if (projection->kind == MUSTER_PROJECTION_THEATRE)
    muster_theatre_board_show (self->theatre, projection, picture);
  else if (projection->kind == MUSTER_PROJECTION_TURNS)
    muster_turn_board_show (self->turns, projection, MOST_TURNS);
  else
    muster_field_board_show (self->field, projection, picture);
}
