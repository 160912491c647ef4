/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-army-details.h"

#include <glib/gi18n.h>

#include "model/campaign/muster-campaign.h"
#include "ui/armies/muster-forces.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-notes.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-template.h"

G_DECLARE_FINAL_TYPE (MusterArmyDetails, muster_army_details, MUSTER, ARMY_DETAILS, MusterView)

struct _MusterArmyDetails
{
  MusterView parent_instance;

  GtkWidget *name;
  AdwComboRow *faction;
  AdwPreferencesGroup *notes;
};

G_DEFINE_FINAL_TYPE (MusterArmyDetails, muster_army_details, MUSTER_TYPE_VIEW)

static void
move_to (MusterArmy *army, MusterFaction *faction)
{
  MUSTER_TRANSACTION (army, _ ("Move %s"), army->name);

  if (faction != NULL && faction != muster_forces_get_faction (army))
    muster_object_move (army, faction->armies, G_MAXUINT);
}

static void
on_faction_changed (MusterArmyDetails *self)
{
  MusterArmy *army = muster_view_get_object (MUSTER_VIEW (self));

  if (muster_view_is_editable (MUSTER_VIEW (self)))
    move_to (army, muster_list_get (muster_campaign_of (army)->factions,
                                    adw_combo_row_get_selected (self->faction)));
}

static void
muster_army_details_update (MusterView *view)
{
  MusterArmyDetails *self = MUSTER_ARMY_DETAILS (view);
  MusterFaction *faction = muster_forces_get_faction (muster_view_get_object (MUSTER_VIEW (self)));
  MusterList *factions = muster_object_get_list (faction);
  GListModel *names = adw_combo_row_get_model (self->faction);

  if (names == NULL || g_list_model_get_n_items (names) != factions->len)
    muster_combo_row_show_names (self->faction, factions->items, factions->len);

  adw_combo_row_set_selected (self->faction, muster_object_get_position (faction));
}

static void
muster_army_details_class_init (MusterArmyDetailsClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_army_details_update;

  muster_set_template (klass, "muster-army-details");
  muster_bind_children (klass, MusterArmyDetails, name, faction, notes);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), muster_view_close_dialog);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_faction_changed);
}

static void
muster_army_details_init (MusterArmyDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename"));
  muster_view_bind_notes (MUSTER_VIEW (self), self->notes);
}

void
muster_army_details_present (MusterArmy *army, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_ARMY (army));

  MusterArmyDetails *self =
      muster_view_present (muster_army_details_get_type (), army, _ ("Army Details"), 460, parent);

  gtk_widget_grab_focus (self->name);
}
