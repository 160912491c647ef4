/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-faction-details.h"

#include <glib/gi18n.h>

#include "ui/view/muster-binding.h"
#include "ui/view/muster-notes.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define SWATCH_SIZE 26

G_DECLARE_FINAL_TYPE (MusterFactionDetails,
                      muster_faction_details,
                      MUSTER,
                      FACTION_DETAILS,
                      MusterView)

struct _MusterFactionDetails
{
  MusterView parent_instance;

  GtkWidget *name;
  AdwToggleGroup *side;
  GtkWidget *morale;
  AdwWrapBox *colours;
  AdwWrapBox *emblems;
  AdwPreferencesGroup *notes;

  GtkButton *colour_buttons[MUSTER_N_COLOURS];
  GtkButton *emblem_buttons[MUSTER_N_EMBLEMS];
};

static const char *const colour_names[MUSTER_N_COLOURS] = {
  N_ ("Blue"),   N_ ("Red"),    N_ ("Teal"), N_ ("Orange"), N_ ("Green"),
  N_ ("Purple"), N_ ("Yellow"), N_ ("Pink"), N_ ("Slate"),
};

static const char *const emblem_names[MUSTER_N_EMBLEMS] = {
  N_ ("Banner"), N_ ("Crown"), N_ ("Waves"), N_ ("Claws"),   N_ ("Tree"),  N_ ("Moon"),
  N_ ("Sun"),    N_ ("Star"),  N_ ("Tower"), N_ ("Lantern"), N_ ("Anvil"), N_ ("Skull"),
};

G_DEFINE_FINAL_TYPE (MusterFactionDetails, muster_faction_details, MUSTER_TYPE_VIEW)

static GtkButton *
add_swatch (AdwWrapBox *box, const char *name, const char *key, int value)
{
  static const char *const classes[] = { "flat", "swatch", NULL };
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child",
                                    g_object_new (MUSTER_TYPE_BADGE, "size", SWATCH_SIZE, NULL),
                                    "tooltip-text", name, "css-classes", classes, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(si)", key, value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "faction.restyle");
  muster_accessible_printf (button, "%s", name);
  adw_wrap_box_append (box, button);

  return GTK_BUTTON (button);
}

static void
show_swatch (GtkButton *button, MusterShape shape, int colour, int emblem, gboolean chosen)
{
  muster_badge_show (MUSTER_BADGE (gtk_button_get_child (button)), shape, colour, emblem);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), chosen);
}

static void
on_restyle (GtkWidget *self, const char *action, GVariant *parameter)
{
  MusterFaction *faction = muster_view_get_object (MUSTER_VIEW (self));
  MUSTER_TRANSACTION (faction, _ ("Restyle %s"), faction->name);
  const char *key;
  int value;

  g_variant_get (parameter, "(&si)", &key, &value);
  g_object_set (faction, key, value, NULL);
}

static void
on_side_changed (MusterFactionDetails *self)
{
  MusterFaction *faction = muster_view_get_object (MUSTER_VIEW (self));

  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_war_enlist (
        muster_war_of (faction), faction,
        muster_list_get (muster_war_of (faction)->sides, adw_toggle_group_get_active (self->side)));
}

static void
muster_faction_details_update (MusterView *view)
{
  MusterFactionDetails *self = MUSTER_FACTION_DETAILS (view);
  MusterFaction *faction = muster_view_get_object (MUSTER_VIEW (self));
  MusterShape shape = muster_faction_get_shape (faction);

  adw_toggle_group_set_active (self->side, shape);

  for (MusterColour i = 0; i < MUSTER_N_COLOURS; i++)
    show_swatch (self->colour_buttons[i], shape, i, faction->emblem, i == faction->colour);
  for (MusterEmblem i = 0; i < MUSTER_N_EMBLEMS; i++)
    show_swatch (self->emblem_buttons[i], shape, faction->colour, i, i == faction->emblem);
}

static void
muster_faction_details_class_init (MusterFactionDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_faction_details_update;

  gtk_widget_class_install_action (widget_class, "faction.restyle", "(si)", on_restyle);
  muster_set_template (klass, "muster-faction-details");
  muster_bind_children (klass, MusterFactionDetails, name, side, morale, colours, emblems, notes);
  gtk_widget_class_bind_template_callback (widget_class, muster_view_close_dialog);
  gtk_widget_class_bind_template_callback (widget_class, on_side_changed);
}

static void
muster_faction_details_init (MusterFactionDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < MUSTER_N_COLOURS; i++)
    self->colour_buttons[i] = add_swatch (self->colours, _ (colour_names[i]), "colour", i);
  for (int i = 0; i < MUSTER_N_EMBLEMS; i++)
    self->emblem_buttons[i] = add_swatch (self->emblems, _ (emblem_names[i]), "emblem", i);

  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename"));
  muster_view_bind (MUSTER_VIEW (self), "morale", self->morale, _ ("Change the Usual Morale"));
  muster_view_bind_notes (MUSTER_VIEW (self), self->notes);
}

void
muster_faction_details_present (MusterFaction *faction, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_FACTION (faction));

  MusterFactionDetails *self = muster_view_present (muster_faction_details_get_type (), faction,
                                                    _ ("Faction Details"), 520, parent);

  gtk_widget_grab_focus (self->name);
}
