/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-order-bar.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-play.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-roll-entry.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterOrderBar
{
  AdwBin parent_instance;

  GtkWidget *orders;
  MusterMeter *meter;
  GtkLabel *movement;
  GtkWidget *attack;
  GtkLabel *attack_label;
  GtkWidget *charge;
  GtkWidget *fear;
  GtkWidget *dash;
  GtkWidget *disengage;
  GtkWidget *withdraw;
  GtkWidget *end_turn;

  GtkWidget *due;
  GtkLabel *purpose;
  GtkLabel *terms;
  MusterRollEntry *roll;
  GtkButton *roll_all;

  const MusterBoardState *state;
};

G_DEFINE_FINAL_TYPE (MusterOrderBar, muster_order_bar, ADW_TYPE_BIN)

static void
offer (MusterOrderBar *self, GtkWidget *button, MusterOrderKind kind, const char *tooltip)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_set_sensitive (button, muster_board_state_check_order (self->state, kind, &error));
  muster_widget_describe (button, error != NULL ? error->message : tooltip);
}

static void
show_orders (MusterOrderBar *self, MusterPiece *active)
{
  const MusterBoardState *state = self->state;
  MusterPiece *target = muster_field_battle_get_piece (state->battle, state->target);
  int left = state->battle->movement;
  int speed = muster_field_get_speed (state->field, state->field->state.active);
  int whole = MAX (speed * (state->battle->turn & MUSTER_TURN_FLAGS_DASHED ? 2 : 1), left);
  g_autofree char *name = target != NULL ? muster_piece_dup_label (target) : NULL;
  gboolean may_charge =
      muster_board_state_check_order (state, MUSTER_ORDER_KIND_CHARGE_THROUGH, NULL);

  offer (self, self->attack, MUSTER_ORDER_KIND_ATTACK, _ ("Attack (A)"));
  offer (self, self->fear, MUSTER_ORDER_KIND_FEAR, _ ("Make the Target Check Morale (F)"));
  offer (self, self->dash, MUSTER_ORDER_KIND_DASH, _ ("Dash (D)"));
  offer (self, self->disengage, MUSTER_ORDER_KIND_DISENGAGE, _ ("Disengage (G)"));
  offer (self, self->withdraw, MUSTER_ORDER_KIND_WITHDRAW, _ ("Leave the Battle With Its STR (W)"));
  offer (self, self->end_turn, MUSTER_ORDER_KIND_END_TURN, _ ("End Turn (E)"));

  muster_meter_show_steps (self->meter, left, whole, muster_side_get_tone (active->side));
  /* Translators: the movement that a unit has left */
  muster_label_printf_markup (self->movement, _ ("<b>%d</b> of %d"), left, whole);

  if (target != NULL)
    muster_label_printf (self->attack_label, _ ("Attack %s"), name);
  else
    gtk_label_set_text (self->attack_label, _ ("Attack"));

  muster_accessible_printf (self->attack, "%s", gtk_label_get_text (self->attack_label));
  gtk_widget_set_visible (self->attack, !may_charge);
  gtk_widget_set_visible (self->charge, may_charge);
  gtk_widget_set_visible (self->withdraw, muster_field_measure_to_edge (
                                              state->field, active->side,
                                              (MusterHex) { active->column, active->row }) == 0);
  gtk_widget_set_visible (self->fear, (active->features & MUSTER_FEATURE_FEAR) != 0);
  muster_widget_set_class (self->disengage, "suggested-action",
                           state->tool == MUSTER_TOOL_DISENGAGE);
}

static void
show_request (MusterOrderBar *self, const MusterFieldRequest *request)
{
  MusterFieldBattle *battle = self->state->battle;
  g_autofree char *unit = muster_field_battle_name_unit (battle, request->check.unit);
  g_autofree char *purpose = muster_field_battle_describe_request (battle, request);
  g_autofree char *terms =
      muster_field_battle_describe_terms (battle, self->state->field, request, MUSTER_AUDIENCE_GM);
  g_autofree char *all = g_strdup_printf (_ ("Roll All %u"), battle->due->len);

  /* Translators: a unit, and what it rolls for */
  muster_label_printf (self->purpose, _ ("%s: %s"), unit, purpose);
  gtk_label_set_text (self->terms, terms);
  muster_widget_set_tooltip (GTK_WIDGET (self->terms), terms);
  muster_roll_entry_ask (self->roll, request->dice, gtk_label_get_text (self->purpose));
  gtk_button_set_label (self->roll_all, all);
  gtk_widget_set_visible (GTK_WIDGET (self->roll_all), battle->due->len > 1);
}

static void
on_answered (MusterOrderBar *self, const MusterRoll *typed)
{
  muster_field_battle_answer (self->state->battle, typed);
}

static void
on_roll_all (MusterOrderBar *self)
{
  muster_field_battle_roll_all (self->state->battle);
}

static gboolean
muster_order_bar_grab_focus (GtkWidget *widget)
{
  MusterOrderBar *self = MUSTER_ORDER_BAR (widget);

  return gtk_widget_get_visible (self->due) && gtk_widget_grab_focus (GTK_WIDGET (self->roll));
}

static void
muster_order_bar_class_init (MusterOrderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_order_bar_grab_focus;

  muster_set_template (klass, "muster-order-bar");
  muster_bind_children (klass, MusterOrderBar, orders, meter, movement, attack, attack_label,
                        charge, fear, dash, disengage, withdraw, end_turn, due, purpose, terms,
                        roll, roll_all);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_all);
}

static void
muster_order_bar_init (MusterOrderBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_order_bar_show (MusterOrderBar *self, const MusterBoardState *state)
{
  MusterPiece *active = muster_board_state_get_active (state);
  MusterFieldRequest request;
  gboolean is_due = muster_field_get_request (state->field, &request);

  self->state = state;
  gtk_widget_set_visible (self->due, is_due);
  gtk_widget_set_visible (self->orders, !is_due && active != NULL);

  if (is_due)
    show_request (self, &request);
  else if (active != NULL)
    show_orders (self, active);
}
