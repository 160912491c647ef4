/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bestiary/muster-army-chooser.h"

#include <glib/gi18n.h>

#include "model/armies/muster-troop.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define BADGE_SIZE 28

struct _MusterArmyChooser
{
  MusterView parent_instance;

  GtkPopover *popover;
  GtkSpinButton *count;
  GtkListBox *armies;

  MusterStatblock *statblock;
};

G_DEFINE_FINAL_TYPE (MusterArmyChooser, muster_army_chooser, MUSTER_TYPE_VIEW)

/* @target is an army, or a faction that is to have its first. */
static MusterArmy *
enlist (gpointer target, MusterStatblock *statblock, int count)
{
  MUSTER_TRANSACTION (target, _ ("Add %s"), statblock->name);
  /* Translators: the name of a faction's first army; %s is the faction */
  g_autofree char *name = g_strdup_printf (_ ("%s Army"), muster_object_get_name (target));
  MusterArmy *army = MUSTER_IS_ARMY (target) ? target : muster_faction_add_army (target, name);

  muster_army_add_troop (army, statblock, count);

  return army;
}

static void
add_row (MusterArmyChooser *self, MusterFaction *faction, MusterArmy *army)
{
  MusterId target = muster_object_get_id (army != NULL ? (gpointer) army : faction);
  GtkWidget *badge =
      g_object_new (MUSTER_TYPE_BADGE, "size", BADGE_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 1, "subtitle-lines", 1, NULL);

  g_object_set (row, "title", army != NULL ? army->name : _ ("New Army"), "subtitle", faction->name,
                "action-target", g_variant_new_int32 (target), "action-name", "chooser.add", NULL);
  muster_badge_show_faction (MUSTER_BADGE (badge), faction);
  adw_action_row_add_prefix (row, badge);
  gtk_list_box_append (self->armies, GTK_WIDGET (row));
}

static void
on_opened (MusterArmyChooser *self)
{
  MusterCampaign *campaign = muster_view_get_object (MUSTER_VIEW (self));

  gtk_list_box_remove_all (self->armies);

  muster_list_foreach (MusterFaction, faction, campaign->factions)
    for (guint i = 0; i < MAX (faction->armies->len, 1); i++)
      add_row (self, faction, muster_list_get (faction->armies, i));
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterArmyChooser *self = MUSTER_ARMY_CHOOSER (widget);
  gpointer target =
      muster_object_lookup (muster_view_get_object (MUSTER_VIEW (self)), g_variant_get_int32 (id));
  g_autoptr (MusterStatblock) statblock = g_object_ref (self->statblock);
  MusterArmy *army;
  int count;

  gtk_spin_button_update (self->count);
  count = gtk_spin_button_get_value_as_int (self->count);
  gtk_popover_popdown (self->popover);

  /* Undo may have taken it while the menu was open. */
  if (target == NULL)
    return;

  army = enlist (target, statblock, count);
  /* Translators: a headcount, a creature and an army */
  muster_toast_undoable (GTK_WIDGET (self), _ ("%d × %s added to %s"), count, statblock->name,
                         army->name);
}

static void
muster_army_chooser_dispose (GObject *object)
{
  g_clear_object (&MUSTER_ARMY_CHOOSER (object)->statblock);

  G_OBJECT_CLASS (muster_army_chooser_parent_class)->dispose (object);
}

static void
muster_army_chooser_class_init (MusterArmyChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_army_chooser_dispose;

  gtk_widget_class_install_action (widget_class, "chooser.add", "i", on_add);

  muster_set_template (klass, "muster-army-chooser");
  muster_bind_children (klass, MusterArmyChooser, popover, count, armies);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
}

static void
muster_army_chooser_init (MusterArmyChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, MUSTER_MAX_HEADS);
}

void
muster_army_chooser_offer (MusterArmyChooser *self, MusterStatblock *statblock)
{
  g_return_if_fail (MUSTER_IS_ARMY_CHOOSER (self) && MUSTER_IS_STATBLOCK (statblock));

  g_set_object (&self->statblock, statblock);
}
