/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-army-view.h"

#include <glib/gi18n.h>

#include "model/armies/muster-formation.h"
#include "model/campaign/muster-reorganise.h"
#include "model/war/muster-battle.h"
#include "ui/armies/muster-army-actions.h"
#include "ui/armies/muster-forces.h"
#include "ui/armies/muster-ledger-view.h"
#include "ui/armies/muster-roster.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterArmyView
{
  MusterView parent_instance;

  GtkLabel *name;
  GtkLabel *subtitle;
  GtkWidget *strength_box;
  GtkLabel *strength;
  GtkLabel *heads;
  GtkWidget *stack;
  GtkWidget *roster;
};

G_DEFINE_FINAL_TYPE (MusterArmyView, muster_army_view, MUSTER_TYPE_VIEW)

/* Only formations have STR. */
static void
show_strength (MusterArmyView *self, MusterArmy *army)
{
  double strength = 0, full = 0;

  muster_list_foreach (MusterUnit, unit, army->units)
    if (MUSTER_IS_FORMATION (unit))
      {
        strength += muster_unit_get_strength (unit);
        full += muster_unit_get_full_strength (unit);
      }

  muster_label_printf (self->strength, "%'.0f / %'.0f", strength, full);
  gtk_widget_set_visible (self->strength_box, full > 0);
}

static void
muster_army_view_update (MusterView *view)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (view);
  MusterArmy *army = muster_view_get_object (MUSTER_VIEW (self));
  MusterHeads heads = muster_army_count_heads (army);
  MusterBattle *battle = muster_army_find_battle (army);

  gtk_label_set_text (self->name, army->name);

  if (battle != NULL)
    /* Translators: %s is a battle's name */
    muster_label_printf (self->subtitle, _ ("Fighting in “%s”"), muster_object_get_name (battle));
  else
    muster_label_printf (self->subtitle, "%.*s", (int) strcspn (army->notes, "\n"), army->notes);

  gtk_widget_set_visible (GTK_WIDGET (self->subtitle),
                          *gtk_label_get_text (self->subtitle) != '\0');
  show_strength (self, army);
  muster_label_printf (self->heads, "%'.0f", (double) heads.present);
  gtk_widget_set_visible (self->roster, army->units->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "army.reinforce", heads.present < heads.full);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "army.share-out", heads.present < heads.full);
}

static gboolean
muster_army_view_grab_focus (GtkWidget *widget)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (widget);

  if (gtk_widget_get_mapped (self->roster))
    return gtk_widget_grab_focus (self->roster);

  return gtk_widget_child_focus (self->stack, GTK_DIR_TAB_FORWARD);
}

static void
muster_army_view_class_init (MusterArmyViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = muster_army_view_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_army_view_update;

  g_type_ensure (MUSTER_TYPE_LEDGER_VIEW);
  g_type_ensure (MUSTER_TYPE_ROSTER);

  muster_army_actions_install (GTK_WIDGET_CLASS (klass));
  muster_set_template (klass, "muster-army-view");
  muster_bind_children (klass, MusterArmyView, name, subtitle, strength_box, strength, heads, stack,
                        roster);
}

static void
muster_army_view_init (MusterArmyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
