/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-unit-details.h"

#include <glib/gi18n.h>

#include "model/armies/muster-formation.h"
#include "model/armies/muster-ledger.h"
#include "ui/rulings/muster-ruling-list.h"
#include "ui/statblock/muster-statblock-editor.h"
#include "ui/statblock/muster-statblock-view.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-notes.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

static const struct
{
  const char *key;
  gsize offset;
  const char *title;
  const char *subtitle;
} figures[] = {
  { "quality", offsetof (MusterUnitStats, quality), N_ ("Quality"),
    N_ ("From 0, recruits, to 5, elite") },
  { "speed", offsetof (MusterUnitStats, speed), N_ ("Speed"), N_ ("Hexes a turn") },
  { "range", offsetof (MusterUnitStats, range), N_ ("Range"), N_ ("In hexes; 1 is melee only") },
  { "damage-bonus", offsetof (MusterUnitStats, damage_bonus), N_ ("Damage Upgrade"),
    N_ ("Added to every hit") },
};

G_DECLARE_FINAL_TYPE (MusterUnitDetails, muster_unit_details, MUSTER, UNIT_DETAILS, MusterView)

struct _MusterUnitDetails
{
  MusterView parent_instance;

  AdwBanner *warning;
  GtkWidget *name;
  AdwActionRow *size_row;
  GtkSpinButton *size;
  GtkWidget *echelon;
  GtkStringList *echelons;
  GtkWidget *deploys_whole;
  GtkWidget *heads_row;
  GtkSpinButton *heads;
  GtkWidget *statblock;
  AdwPreferencesGroup *figures;
  AdwComboRow *unit_type;
  GtkStringList *types;
  AdwPreferencesGroup *training;
  MusterView *own_features;
  AdwPreferencesGroup *notes;

  GtkSpinButton *figure_buttons[G_N_ELEMENTS (figures)];
  AdwSwitchRow *feature_rows[MUSTER_N_FEATURES];
};

G_DEFINE_FINAL_TYPE (MusterUnitDetails, muster_unit_details, MUSTER_TYPE_VIEW)

static void
on_resized (MusterUnitDetails *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_unit_set_full_strength (muster_view_get_object (MUSTER_VIEW (self)),
                                   gtk_spin_button_get_value_as_int (self->size));
}

static void
on_heads_changed (MusterUnitDetails *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_formation_set_figure (muster_view_get_object (MUSTER_VIEW (self)), "heads",
                                 gtk_spin_button_get_value_as_int (self->heads));
}

static void
on_type_changed (MusterUnitDetails *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_formation_set_type (muster_view_get_object (MUSTER_VIEW (self)),
                               adw_combo_row_get_selected (self->unit_type));
}

static void
on_figure_changed (MusterUnitDetails *self, GtkSpinButton *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    if (self->figure_buttons[i] == button && muster_view_is_editable (MUSTER_VIEW (self)))
      muster_formation_set_figure (muster_view_get_object (MUSTER_VIEW (self)), figures[i].key,
                                   gtk_spin_button_get_value_as_int (button));
}

static void
on_feature_changed (MusterUnitDetails *self, GParamSpec *pspec, AdwSwitchRow *row)
{
  for (guint i = 0; i < MUSTER_N_FEATURES; i++)
    if (self->feature_rows[i] == row && muster_view_is_editable (MUSTER_VIEW (self)))
      muster_formation_train (muster_view_get_object (MUSTER_VIEW (self)), 1 << i,
                              adw_switch_row_get_active (row));
}

static void
on_edit_statblock (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_statblock_editor_present (
      muster_view_get_object (MUSTER_VIEW (MUSTER_UNIT_DETAILS (widget)->statblock)), widget, NULL);
}

static void
add_figure (MusterUnitDetails *self, guint i)
{
  GParamSpecInt *spec = G_PARAM_SPEC_INT (
      g_object_class_find_property (g_type_class_get (MUSTER_TYPE_FORMATION), figures[i].key));
  GtkWidget *button = gtk_spin_button_new_with_range (spec->minimum, spec->maximum, 1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (figures[i].title), "subtitle",
                                 _ (figures[i].subtitle), NULL);

  self->figure_buttons[i] = GTK_SPIN_BUTTON (button);
  g_object_set (button, "valign", GTK_ALIGN_CENTER, "width-chars", 2, NULL);
  muster_accessible_printf (button, "%s", _ (figures[i].title));
  g_signal_connect_swapped (button, "value-changed", G_CALLBACK (on_figure_changed), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_preferences_group_add (self->figures, row);
}

static void
add_feature (MusterUnitDetails *self, guint i)
{
  self->feature_rows[i] =
      g_object_new (ADW_TYPE_SWITCH_ROW, "title", muster_feature_get_name (1 << i), "subtitle",
                    muster_feature_get_description (1 << i), NULL);

  g_signal_connect_swapped (self->feature_rows[i], "notify::active",
                            G_CALLBACK (on_feature_changed), self);
  adw_preferences_group_add (self->training, GTK_WIDGET (self->feature_rows[i]));
}

static void
show_formation (MusterUnitDetails *self, MusterFormation *formation)
{
  MusterUnitStats stats = muster_formation_get_stats (formation);
  g_auto (GStrv) warnings = muster_formation_list_warnings (formation);
  g_autofree char *advice = g_strjoinv ("\n", warnings);

  adw_banner_set_title (self->warning, advice);
  adw_banner_set_revealed (self->warning, warnings[0] != NULL);
  adw_preferences_group_set_description (
      self->figures, formation->parts->len > 0 ? _ ("A change here goes to every part") : NULL);
  adw_combo_row_set_selected (self->unit_type, stats.type);
  gtk_spin_button_set_range (self->heads, 1, MUSTER_MAX_HEADS);
  gtk_spin_button_set_value (self->heads, formation->heads);
  muster_view_set_object (self->own_features, formation);

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    gtk_spin_button_set_value (self->figure_buttons[i],
                               G_STRUCT_MEMBER (int, &stats, figures[i].offset));
  for (guint i = 0; i < MUSTER_N_FEATURES; i++)
    adw_switch_row_set_active (self->feature_rows[i], (stats.features & (1 << i)) != 0);
}

static void
muster_unit_details_update (MusterView *view)
{
  MusterUnitDetails *self = MUSTER_UNIT_DETAILS (view);
  MusterUnit *unit = muster_view_get_object (MUSTER_VIEW (self));
  gboolean is_troop = MUSTER_IS_TROOP (unit);

  gtk_widget_set_visible (GTK_WIDGET (self->figures), !is_troop);
  gtk_widget_set_visible (GTK_WIDGET (self->size_row), !muster_unit_is_divided (unit));
  gtk_widget_set_visible (self->deploys_whole,
                          !is_troop && MUSTER_FORMATION (unit)->parts->len > 0);
  gtk_widget_set_visible (self->heads_row, muster_unit_is_monstrous (unit));
  adw_action_row_set_subtitle (self->size_row, is_troop ? _ ("Its headcount with no losses")
                                                        : _ ("Its STR with no losses"));
  gtk_spin_button_set_range (self->size, 0, MUSTER_UNIT_GET_CLASS (unit)->max_strength);
  gtk_spin_button_set_value (self->size, muster_unit_get_full_strength (unit));

  if (is_troop)
    muster_view_set_object (MUSTER_VIEW (self->statblock),
                            muster_object_lookup (unit, MUSTER_TROOP (unit)->statblock));
  else
    show_formation (self, MUSTER_FORMATION (unit));
}

static void
muster_unit_details_class_init (MusterUnitDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_unit_details_update;

  g_type_ensure (MUSTER_TYPE_STATBLOCK_VIEW);

  gtk_widget_class_install_action (widget_class, "unit.edit-statblock", NULL, on_edit_statblock);
  g_type_ensure (MUSTER_TYPE_RULING_LIST);
  muster_set_template (klass, "muster-unit-details");
  muster_bind_children (klass, MusterUnitDetails, warning, name, size_row, size, echelon, echelons,
                        heads_row, heads, deploys_whole, statblock, figures, unit_type, types,
                        training, own_features, notes);
  gtk_widget_class_bind_template_callback (widget_class, muster_view_close_dialog);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_heads_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_type_changed);
}

static void
muster_unit_details_init (MusterUnitDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_spin_button_on_enter (self->size, G_CALLBACK (muster_view_close_dialog), self);

  for (MusterUnitType type = 0; type < MUSTER_N_UNIT_TYPES; type++)
    gtk_string_list_append (self->types, muster_unit_type_get_name (type));
  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    add_figure (self, i);
  for (guint i = 0; i < MUSTER_N_FEATURES; i++)
    add_feature (self, i);

  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename"));
  muster_view_bind_notes (MUSTER_VIEW (self), self->notes);
}

void
muster_unit_details_present (MusterUnit *unit, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_UNIT (unit));

  gboolean is_troop = MUSTER_IS_TROOP (unit);
  MusterUnitDetails *self =
      muster_view_present (muster_unit_details_get_type (), unit,
                           is_troop ? _ ("Troop Details") : _ ("Formation Details"), 520, parent);

  if (!is_troop)
    {
      MusterArm arm = muster_formation_get_arm (MUSTER_FORMATION (unit));

      for (MusterEchelon echelon = 0; echelon < MUSTER_N_ECHELONS; echelon++)
        gtk_string_list_append (self->echelons, muster_echelon_get_name (echelon, arm));

      muster_view_bind (MUSTER_VIEW (self), "echelon", self->echelon, _ ("Change the Echelon"));
      muster_view_bind (MUSTER_VIEW (self), "deploys-whole", self->deploys_whole,
                        _ ("Change the Deployment"));
      muster_view_update (MUSTER_VIEW (self));
    }

  gtk_widget_grab_focus (is_troop ? GTK_WIDGET (self->size) : self->name);
}
