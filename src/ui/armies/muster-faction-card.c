/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-faction-card.h"

#include <glib/gi18n.h>

#include "model/armies/muster-army.h"
#include "ui/armies/muster-faction-details.h"
#include "ui/armies/muster-forces.h"
#include "ui/view/muster-children.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterArmyRow, muster_army_row, MUSTER, ARMY_ROW, MusterView)

struct _MusterArmyRow
{
  MusterView parent_instance;

  GtkLabel *name;
  GtkLabel *heads;
  MusterMeter *meter;
};

struct _MusterFactionCard
{
  MusterView parent_instance;

  MusterBadge *badge;
  GtkLabel *name;
  GtkLabel *standing;
  GtkWidget *menu_button;
  GtkListBox *armies;
  GtkWidget *first_army;

  MusterId selected;
};

G_DEFINE_FINAL_TYPE (MusterArmyRow, muster_army_row, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (MusterFactionCard, muster_faction_card, MUSTER_TYPE_VIEW)

static void
muster_army_row_update (MusterView *view)
{
  MusterArmyRow *self = MUSTER_ARMY_ROW (view);
  MusterArmy *army = muster_view_get_object (MUSTER_VIEW (self));
  MusterHeads heads = muster_army_count_heads (army);

  gtk_label_set_text (self->name, army->name);
  muster_label_printf (self->heads, "%'.0f", (double) heads.present);
  muster_meter_show (self->meter, (double) heads.present, (double) heads.full,
                     muster_forces_get_tone (army));
  muster_view_set_label (MUSTER_VIEW (self), army->name);
}

static void
muster_army_row_class_init (MusterArmyRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_army_row_update;

  muster_set_template (klass, "muster-army-row");
  muster_bind_children (klass, MusterArmyRow, name, heads, meter);
}

static void
muster_army_row_init (MusterArmyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The list's own selection would follow the focus, away from the army that is on show. */
static void
show_selection (MusterFactionCard *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->armies, i)) != NULL; i++)
    {
      gboolean is_shown = muster_object_get_id (muster_children_get_object (row)) == self->selected;

      muster_widget_set_class (GTK_WIDGET (row), "shown", is_shown);
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, is_shown,
                                   -1);
    }
}

static void
on_row_activated (GtkWidget *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (self, "armies.select", "i",
                              muster_object_get_id (muster_children_get_object (row)));
}

static void
on_details (GtkWidget *self, const char *action, GVariant *parameter)
{
  muster_faction_details_present (muster_view_get_object (MUSTER_VIEW (self)), self);
}

static void
on_new_army (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (self, "armies.new-army", "i",
                              muster_object_get_id (muster_view_get_object (MUSTER_VIEW (self))));
}

static void
muster_faction_card_update (MusterView *view)
{
  MusterFactionCard *self = MUSTER_FACTION_CARD (view);
  MusterFaction *faction = muster_view_get_object (MUSTER_VIEW (self));
  MusterWar *war = muster_war_of (faction);
  MusterSide side;
  const char *side_name = muster_war_find_side (war, faction, &side)
                              ? muster_war_get_side (war, side)->name
                              : _ ("Neutral");

  muster_badge_show_faction (self->badge, faction);
  gtk_label_set_text (self->name, faction->name);

  if (g_str_equal (side_name, faction->name))
    muster_label_printf (self->standing, _ ("Morale %d"), faction->morale);
  else
    /* Translators: a faction's usual morale, and its side in the war */
    muster_label_printf (self->standing, _ ("Morale %d · %s"), faction->morale, side_name);

  muster_accessible_printf (self->menu_button, _ ("Menu for %s"), faction->name);
  muster_accessible_printf (GTK_WIDGET (self->armies), _ ("Armies of %s"), faction->name);

  muster_children_sync (self->armies, muster_army_row_get_type (), faction->armies->items,
                        faction->armies->len);
  gtk_widget_set_visible (GTK_WIDGET (self->armies), faction->armies->len > 0);
  gtk_widget_set_visible (self->first_army, faction->armies->len == 0);
  show_selection (self);
}

static void
muster_faction_card_class_init (MusterFactionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_faction_card_update;

  muster_forces_actions_install (GTK_WIDGET_CLASS (klass));
  gtk_widget_class_install_action (widget_class, "faction.details", NULL, on_details);
  gtk_widget_class_install_action (widget_class, "faction.new-army", NULL, on_new_army);
  muster_set_template (klass, "muster-faction-card");
  muster_bind_children (klass, MusterFactionCard, badge, name, standing, menu_button, armies,
                        first_army);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
muster_faction_card_init (MusterFactionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_faction_card_select (MusterFactionCard *self, MusterId army)
{
  g_return_if_fail (MUSTER_IS_FACTION_CARD (self));

  self->selected = army;
  show_selection (self);
}
