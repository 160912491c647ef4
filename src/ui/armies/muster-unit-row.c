/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-unit-row.h"

#include <glib/gi18n.h>

#include "model/armies/muster-formation.h"
#include "model/armies/muster-ledger.h"
#include "model/campaign/muster-reorganise.h"
#include "ui/armies/muster-company-form.h"
#include "ui/armies/muster-forces.h"
#include "ui/armies/muster-ledger-form.h"
#include "ui/armies/muster-statblock-source.h"
#include "ui/armies/muster-unit-details.h"
#include "ui/statblock/muster-levels.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-unit-symbol.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterUnitRow, muster_unit_row, MUSTER, UNIT_ROW, MusterView)

struct _MusterUnitRow
{
  MusterView parent_instance;

  GtkTreeExpander *expander;
  GtkWidget *symbol;
  GtkWidget *icon;
  GtkLabel *name;
  GtkWidget *warning;
  GtkLabel *kind;
  GtkWidget *quality;
  GtkLabel *rank;
  GtkWidget *pips;
  MusterMeter *meter;
  GtkWidget *less;
  GtkLabel *strength;
  GtkWidget *entry;
  GtkLabel *full;
  GtkWidget *more;
  GtkLabel *heads;
  GtkMenuButton *menu_button;
  GMenuModel *unit_menu;
  GMenu *owners;

  gboolean selected;
};

G_DEFINE_FINAL_TYPE (MusterUnitRow, muster_unit_row, MUSTER_TYPE_VIEW)

static void
show_formation (MusterUnitRow *self, MusterFormation *formation)
{
  MusterUnitStats stats = muster_formation_get_stats (formation);
  gboolean divided = formation->parts->len > 0;
  g_auto (GStrv) warnings = muster_formation_list_warnings (formation);
  g_autofree char *advice = g_strjoinv ("\n", warnings);
  MusterShape shape = muster_faction_get_shape (muster_forces_get_faction (formation));

  muster_unit_symbol_show (MUSTER_UNIT_SYMBOL (self->symbol),
                           (MusterSymbol) { stats.type, formation->echelon, shape });
  gtk_label_set_text (
      self->kind,
      divided && !formation->deploys_whole
          ? muster_echelon_get_name (formation->echelon, muster_unit_type_get_arm (stats.type))
          : muster_unit_type_get_name (stats.type));

  if (muster_unit_is_gone (MUSTER_UNIT (formation)))
    gtk_label_set_text (self->kind, _ ("Failed to regroup"));

  gtk_widget_set_visible (self->warning, warnings[0] != NULL);
  muster_widget_set_tooltip (self->warning, advice);
  muster_accessible_printf (self->warning, "%s", advice);

  muster_label_printf (self->rank, "%d", stats.quality);
  muster_meter_show_steps (MUSTER_METER (self->pips), stats.quality, MUSTER_MAX_QUALITY, "dimmed");
}

static void
show_troop (MusterUnitRow *self, MusterTroop *troop)
{
  MusterStatblock *statblock = muster_object_lookup (troop, troop->statblock);
  g_autofree char *level = muster_family_describe_level (statblock->family, statblock->level);

  muster_widget_set_tone (self->icon, muster_forces_get_tone (troop));
  gtk_widget_set_visible (self->warning, FALSE);
  gtk_label_set_text (self->kind, muster_object_get_ancestor (troop, MUSTER_TYPE_FORMATION) != NULL
                                      ? _ ("Rank and file")
                                      : _ ("Troops"));
  gtk_label_set_text (self->rank, level);
}

static void
show_strength (MusterUnitRow *self, MusterUnit *unit)
{
  int strength = muster_unit_get_strength (unit);
  int full = muster_unit_get_full_strength (unit);
  const char *tone = strength > full / 2 ? muster_forces_get_tone (unit) : "warning";
  g_autofree char *digits = g_strdup_printf ("%d", strength);

  if (MUSTER_IS_FORMATION (unit))
    muster_meter_show_steps (self->meter, strength, full, tone);
  else
    muster_meter_show (self->meter, strength, full, tone);

  gtk_label_set_text (self->strength, digits);
  muster_label_printf (self->full, "/ %d", full);
  muster_label_printf (self->heads, "%'.0f", (double) muster_unit_count_heads (unit).present);
  /* Translators: a unit's name, its strength and its full strength */
  muster_accessible_printf (GTK_WIDGET (self->expander), _ ("%s, strength %d of %d"), unit->name,
                            strength, full);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "unit.reinforce",
                                 strength < full && muster_has_room (unit, FALSE));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "unit.raise-anew",
                                 strength < full && muster_has_room (unit, TRUE));

  gtk_widget_set_visible (self->entry, self->selected && !muster_unit_is_divided (unit));
  if (!gtk_widget_get_visible (self->entry))
    return;

  g_object_set (self->entry, "text", digits, "width-chars", (int) strlen (digits) + 1,
                "max-width-chars", (int) strlen (digits) + 1, NULL);
  muster_accessible_printf (self->entry, _ ("Strength of %s"), unit->name);
  muster_accessible_printf (self->less, _ ("Weaken %s"), unit->name);
  muster_accessible_printf (self->more, _ ("Strengthen %s"), unit->name);
}

static void
offer_owner (MusterObject *owner, gpointer data)
{
  MusterUnitRow *self = data;
  gpointer unit = muster_view_get_object (MUSTER_VIEW (self));

  if (MUSTER_IS_FORMATION (owner) && MUSTER_IS_FORMATION (unit) &&
      MUSTER_FORMATION (owner)->parts != muster_object_get_list (unit) &&
      muster_formation_can_hold (MUSTER_FORMATION (owner), unit))
    {
      g_autofree char *name = muster_unit_dup_full_name (owner);

      muster_menu_append_object (self->owners, name, "unit.move", owner);
    }
}

/* A menu for each of hundreds of rows would be slow, so it is made as it opens. */
static void
prepare_menu (GtkMenuButton *button, gpointer data)
{
  MusterUnitRow *self = data;
  GtkWidget *widget = data;
  gpointer unit = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GPtrArray) armies = muster_list_armies (unit);

  gtk_widget_action_set_enabled (widget, "unit.record", !muster_unit_is_divided (unit));
  gtk_widget_action_set_enabled (widget, "unit.transfer",
                                 MUSTER_IS_TROOP (unit) && armies->len > 1);
  gtk_widget_action_set_enabled (widget, "unit.form",
                                 MUSTER_IS_TROOP (unit) && muster_unit_get_strength (unit) > 0 &&
                                     muster_object_get_ancestor (unit, MUSTER_TYPE_FORMATION) ==
                                         NULL);
  gtk_widget_action_set_enabled (widget, "unit.name-ranks",
                                 MUSTER_IS_FORMATION (unit) && !muster_unit_is_monstrous (unit));
  gtk_widget_action_set_enabled (widget, "unit.promote", MUSTER_IS_TROOP (unit));
  gtk_widget_action_set_enabled (widget, "unit.group",
                                 MUSTER_IS_FORMATION (unit) && muster_formation_can_group (unit));

  g_menu_remove_all (self->owners);
  for (guint i = 0; i < armies->len; i++)
    if (MUSTER_ARMY (armies->pdata[i])->units != muster_object_get_list (unit))
      muster_menu_append_object (self->owners, muster_object_get_name (armies->pdata[i]),
                                 "unit.move", armies->pdata[i]);
  muster_object_walk (muster_object_get_ancestor (unit, MUSTER_TYPE_ARMY), offer_owner, self);

  gtk_menu_button_set_menu_model (button, self->unit_menu);
}

static void
follow_heading (gpointer cell, GtkWidget *heading)
{
  g_object_bind_property (heading, "visible", cell, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (heading, "width-request", cell, "width-request", G_BINDING_SYNC_CREATE);
}

static void
on_item_changed (MusterUnitRow *self)
{
  g_autoptr (GObject) unit = gtk_tree_expander_get_item (self->expander);

  muster_view_set_object (MUSTER_VIEW (self), unit);
}

static void
on_selection_changed (MusterUnitRow *self, GParamSpec *pspec, GtkListItem *item)
{
  self->selected = gtk_list_item_get_selected (item);
  muster_view_update (MUSTER_VIEW (self));
}

static void
on_step (MusterUnitRow *self, GtkWidget *button)
{
  MusterUnit *unit = muster_view_get_object (MUSTER_VIEW (self));

  muster_unit_set_strength (unit,
                            muster_unit_get_strength (unit) + (button == self->more ? 1 : -1));
}

static void
on_typed (MusterUnitRow *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  MusterUnit *unit = muster_view_get_object (MUSTER_VIEW (self));
  gint64 strength;

  if (!muster_view_is_editable (MUSTER_VIEW (self)) ||
      g_str_equal (text, gtk_label_get_text (self->strength)))
    return;

  if (g_ascii_string_to_signed (g_strstrip (text), 10, 0,
                                MUSTER_UNIT_GET_CLASS (unit)->max_strength, &strength, NULL))
    muster_unit_set_strength (unit, (int) strength);
  else
    muster_toast (GTK_WIDGET (self), _ ("Strength must be a whole number from 0 to %d"),
                  MUSTER_UNIT_GET_CLASS (unit)->max_strength);

  muster_view_update (MUSTER_VIEW (self));
}

static void
on_secondary_click (MusterUnitRow *self)
{
  gtk_menu_button_popup (self->menu_button);
}

static void
on_menu (GtkWidget *view, const char *action, GVariant *parameter)
{
  on_secondary_click (MUSTER_UNIT_ROW (view));
}

static void
on_details (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_unit_details_present (muster_view_get_object (MUSTER_VIEW (view)), view);
}

static void
on_reinforce (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_reinforce (muster_view_get_object (MUSTER_VIEW (view)));
}

static void
on_raise_anew (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_unit_raise_anew (muster_view_get_object (MUSTER_VIEW (view)));
}

static void
on_record (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_ledger_form_present (muster_view_get_object (MUSTER_VIEW (view)),
                              MUSTER_LEDGER_KIND_LOSSES, view);
}

static void
on_transfer (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_ledger_form_present (muster_view_get_object (MUSTER_VIEW (view)),
                              MUSTER_LEDGER_KIND_TRANSFER, view);
}

static void
on_promote (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_ledger_form_present (muster_view_get_object (MUSTER_VIEW (view)),
                              MUSTER_LEDGER_KIND_PROMOTION, view);
}

static void
on_form (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_company_form_present (muster_view_get_object (MUSTER_VIEW (view)), view);
}

static void
on_ranks_chosen (gpointer view, MusterStatblock *statblock)
{
  muster_formation_set_ranks (muster_view_get_object (view), statblock);
}

static void
on_name_ranks (GtkWidget *view, const char *action, GVariant *source)
{
  muster_statblock_source_present (g_variant_get_string (source, NULL), view, 1, on_ranks_chosen);
}

static void
on_move (GtkWidget *view, const char *action, GVariant *owner)
{
  MusterUnit *unit = muster_view_get_object (MUSTER_VIEW (view));

  muster_unit_move (unit, muster_object_lookup (unit, g_variant_get_int32 (owner)));
}

static void
on_group (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_formation_group (muster_view_get_object (MUSTER_VIEW (view)));
}

static void
muster_unit_row_update (MusterView *view)
{
  MusterUnitRow *self = MUSTER_UNIT_ROW (view);
  MusterUnit *unit = muster_view_get_object (MUSTER_VIEW (self));
  gboolean is_troop = MUSTER_IS_TROOP (unit);

  gtk_label_set_text (self->name, unit->name);
  muster_widget_set_class (GTK_WIDGET (self->name), "heading", muster_unit_is_divided (unit));
  muster_accessible_printf (GTK_WIDGET (self->menu_button), _ ("Menu for %s"), unit->name);
  gtk_widget_set_visible (self->icon, is_troop);
  gtk_widget_set_visible (self->symbol, !is_troop);
  gtk_widget_set_visible (self->pips, !is_troop);
  show_strength (self, unit);

  if (is_troop)
    show_troop (self, MUSTER_TROOP (unit));
  else
    show_formation (self, MUSTER_FORMATION (unit));
}

static gboolean
muster_unit_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_UNIT_ROW (widget)->expander));
}

static void
muster_unit_row_class_init (MusterUnitRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_unit_row_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_unit_row_update;

  muster_forces_actions_install (GTK_WIDGET_CLASS (klass));
  muster_forces_add_shortcuts (GTK_WIDGET_CLASS (klass));
  gtk_widget_class_install_action (widget_class, "unit.menu", NULL, on_menu);
  gtk_widget_class_install_action (widget_class, "unit.details", NULL, on_details);
  gtk_widget_class_install_action (widget_class, "unit.reinforce", NULL, on_reinforce);
  gtk_widget_class_install_action (widget_class, "unit.raise-anew", NULL, on_raise_anew);
  gtk_widget_class_install_action (widget_class, "unit.record", NULL, on_record);
  gtk_widget_class_install_action (widget_class, "unit.transfer", NULL, on_transfer);
  gtk_widget_class_install_action (widget_class, "unit.promote", NULL, on_promote);
  gtk_widget_class_install_action (widget_class, "unit.form", NULL, on_form);
  gtk_widget_class_install_action (widget_class, "unit.name-ranks", "s", on_name_ranks);
  gtk_widget_class_install_action (widget_class, "unit.move", "i", on_move);
  gtk_widget_class_install_action (widget_class, "unit.group", NULL, on_group);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "unit.menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "unit.menu",
                                       NULL);

  g_type_ensure (MUSTER_TYPE_UNIT_SYMBOL);

  muster_set_template (klass, "muster-unit-row");
  muster_bind_children (klass, MusterUnitRow, expander, symbol, icon, name, warning, kind, quality,
                        rank, pips, meter, less, strength, entry, full, more, heads, menu_button,
                        unit_menu, owners);
  gtk_widget_class_bind_template_callback (widget_class, on_item_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
muster_unit_row_init (MusterUnitRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, prepare_menu, self, NULL);
}

void
muster_unit_row_attach (GtkListItem *item, const MusterRosterHeadings *headings)
{
  MusterUnitRow *self = g_object_new (muster_unit_row_get_type (), NULL);

  g_return_if_fail (GTK_IS_LIST_ITEM (item));

  follow_heading (self->kind, headings->kind);
  follow_heading (self->quality, headings->quality);
  follow_heading (self->meter, headings->meter);
  follow_heading (self->heads, headings->heads);

  /* The expander takes the focus instead, so that its keys and the row's work. */
  gtk_list_item_set_focusable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
  g_object_bind_property (item, "item", self->expander, "list-row", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->name, "label", item, "accessible-label", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (item, "notify::selected", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
}
