/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-ledger-form.h"

#include <glib/gi18n.h>

#include "model/statblock/muster-statblock-edit.h"
#include "ui/armies/muster-forces.h"
#include "ui/armies/muster-statblock-source.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

static const struct
{
  MusterLedgerKind kind;
  int sign;
} events[] = {
  { MUSTER_LEDGER_KIND_LOSSES, -1 },   { MUSTER_LEDGER_KIND_DESERTERS, -1 },
  { MUSTER_LEDGER_KIND_CAPTURED, -1 }, { MUSTER_LEDGER_KIND_RECRUITS, +1 },
  { MUSTER_LEDGER_KIND_RETURNED, +1 },
};

G_DECLARE_FINAL_TYPE (MusterLedgerForm, muster_ledger_form, MUSTER, LEDGER_FORM, MusterView)

struct _MusterLedgerForm
{
  MusterView parent_instance;

  AdwComboRow *choice;
  AdwActionRow *promotion_row;
  AdwActionRow *count_row;
  GtkSpinButton *count;
  GtkWidget *cause;
  GMenu *comrades;

  MusterLedgerKind kind;
  MusterStatblock *promotion;
};

G_DEFINE_FINAL_TYPE (MusterLedgerForm, muster_ledger_form, MUSTER_TYPE_VIEW)

static gboolean
is_event (MusterLedgerForm *self)
{
  return self->kind != MUSTER_LEDGER_KIND_TRANSFER && self->kind != MUSTER_LEDGER_KIND_PROMOTION;
}

static guint
get_event (MusterLedgerForm *self)
{
  return MIN (adw_combo_row_get_selected (self->choice), G_N_ELEMENTS (events) - 1);
}

static GPtrArray *
list_other_armies (MusterUnit *unit)
{
  GPtrArray *armies = muster_list_armies (unit);

  g_ptr_array_remove (armies, muster_object_get_ancestor (unit, MUSTER_TYPE_ARMY));

  return armies;
}

static MusterStatblock *
get_statblock (gpointer troop)
{
  return muster_object_lookup (troop, MUSTER_TROOP (troop)->statblock);
}

static void
on_statblock_chosen (gpointer view, MusterStatblock *statblock)
{
  MusterLedgerForm *self = view;

  g_clear_object (&self->promotion);
  self->promotion = muster_object_copy (statblock);
  adw_action_row_set_subtitle (self->promotion_row, statblock->name);
  muster_view_update (MUSTER_VIEW (self));
}

static void
on_choose (GtkWidget *view, const char *action, GVariant *source)
{
  muster_statblock_source_present (
      g_variant_get_string (source, NULL), view,
      get_statblock (muster_view_get_object (MUSTER_VIEW (view)))->level + 1, on_statblock_chosen);
}

static void
on_choose_elite (GtkWidget *view, const char *action, GVariant *parameter)
{
  g_autoptr (MusterStatblock) elite = muster_statblock_new_variant (
      get_statblock (muster_view_get_object (MUSTER_VIEW (view))), MUSTER_ADJUSTMENT_ELITE);

  g_object_set (elite, "key", "", NULL);
  on_statblock_chosen (view, elite);
}

static void
on_choose_comrade (GtkWidget *view, const char *action, GVariant *id)
{
  gpointer troop =
      muster_object_lookup (muster_view_get_object (MUSTER_VIEW (view)), g_variant_get_int32 (id));

  if (troop != NULL)
    on_statblock_chosen (view, get_statblock (troop));
}

static void
on_record (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterLedgerForm *self = MUSTER_LEDGER_FORM (widget);
  gpointer unit = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GPtrArray) armies = list_other_armies (unit);
  guint army = adw_combo_row_get_selected (self->choice);
  int count;

  gtk_spin_button_update (self->count);
  count = gtk_spin_button_get_value_as_int (self->count);

  if (is_event (self))
    muster_unit_record (unit, events[get_event (self)].kind, events[get_event (self)].sign * count,
                        gtk_editable_get_text (GTK_EDITABLE (self->cause)));
  else if (self->kind == MUSTER_LEDGER_KIND_PROMOTION)
    muster_troop_promote (unit, self->promotion, count);
  else if (army < armies->len)
    muster_troop_transfer (unit, armies->pdata[army], count);

  muster_view_close_dialog (MUSTER_VIEW (self));
}

static void
on_entered (GtkWidget *self)
{
  gtk_widget_activate_action (self, "form.record", NULL);
}

static void
offer_events (MusterLedgerForm *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    gtk_string_list_append (labels, muster_ledger_kind_get_label (events[i].kind));

  g_object_set (self->choice, "title", _ ("Entry"), "model", labels, NULL);
}

static void
offer_armies (MusterLedgerForm *self, MusterUnit *unit)
{
  g_autoptr (GPtrArray) armies = list_other_armies (unit);

  g_object_set (self->choice, "title", _ ("Transfer To"), NULL);
  muster_combo_row_show_names (self->choice, armies->pdata, armies->len);
}

static void
offer_promotions (MusterLedgerForm *self, MusterUnit *unit)
{
  MusterStatblock *own = get_statblock (unit);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "form.choose-elite",
                                 own->family == MUSTER_FAMILY_PF2E &&
                                     own->adjustment == MUSTER_ADJUSTMENT_NONE);

  muster_list_foreach (MusterUnit, other, muster_object_get_list (unit))
    if (MUSTER_IS_TROOP (other) && get_statblock (other) != own)
      muster_menu_append_object (self->comrades, other->name, "form.choose-comrade", other);
}

static void
muster_ledger_form_update (MusterView *view)
{
  MusterLedgerForm *self = MUSTER_LEDGER_FORM (view);
  MusterUnit *unit = muster_view_get_object (MUSTER_VIEW (self));
  MusterLedgerKind kind = is_event (self) ? events[get_event (self)].kind : self->kind;
  int most =
      kind == MUSTER_LEDGER_KIND_RETURNED ? unit->prisoners : muster_unit_get_strength (unit);
  g_autofree char *hint =
      g_strdup_printf (kind == MUSTER_LEDGER_KIND_RETURNED ? _ ("Held by the enemy: %d")
                       : MUSTER_IS_TROOP (unit)            ? _ ("Heads today: %d")
                                                           : _ ("STR today: %d"),
                       most);

  if (kind == MUSTER_LEDGER_KIND_RECRUITS)
    most = MUSTER_UNIT_GET_CLASS (unit)->max_strength;

  adw_action_row_set_subtitle (self->count_row, hint);
  gtk_spin_button_set_range (self->count, MIN (most, 1), most);
  gtk_widget_set_visible (GTK_WIDGET (self->choice), kind != MUSTER_LEDGER_KIND_PROMOTION);
  gtk_widget_set_visible (GTK_WIDGET (self->promotion_row), kind == MUSTER_LEDGER_KIND_PROMOTION);
  gtk_widget_set_visible (self->cause, is_event (self));
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "form.record",
      most > 0 && (kind != MUSTER_LEDGER_KIND_PROMOTION || self->promotion != NULL));
}

static void
muster_ledger_form_dispose (GObject *object)
{
  g_clear_object (&MUSTER_LEDGER_FORM (object)->promotion);

  G_OBJECT_CLASS (muster_ledger_form_parent_class)->dispose (object);
}

static void
muster_ledger_form_class_init (MusterLedgerFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_ledger_form_dispose;
  MUSTER_VIEW_CLASS (klass)->update = muster_ledger_form_update;

  gtk_widget_class_install_action (widget_class, "form.choose", "s", on_choose);
  gtk_widget_class_install_action (widget_class, "form.choose-comrade", "i", on_choose_comrade);
  gtk_widget_class_install_action (widget_class, "form.choose-elite", NULL, on_choose_elite);
  gtk_widget_class_install_action (widget_class, "form.record", NULL, on_record);
  muster_set_template (klass, "muster-ledger-form");
  muster_bind_children (klass, MusterLedgerForm, choice, promotion_row, count_row, count, cause,
                        comrades);
  gtk_widget_class_bind_template_callback (widget_class, muster_view_close_dialog);
  gtk_widget_class_bind_template_callback (widget_class, muster_view_update);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
muster_ledger_form_init (MusterLedgerForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_spin_button_on_enter (self->count, G_CALLBACK (on_entered), self);
}

void
muster_ledger_form_present (MusterUnit *unit, MusterLedgerKind kind, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_UNIT (unit));

  MusterLedgerForm *self =
      muster_view_present (muster_ledger_form_get_type (), unit, unit->name, 440, parent);

  self->kind = kind;

  if (is_event (self))
    offer_events (self);
  else if (kind == MUSTER_LEDGER_KIND_TRANSFER)
    offer_armies (self, unit);
  else
    offer_promotions (self, unit);

  muster_view_update (MUSTER_VIEW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->count));
}
