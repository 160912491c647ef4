/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-army-actions.h"

#include <glib/gi18n.h>

#include "io/import/muster-export.h"
#include "model/armies/muster-formation.h"
#include "model/armies/muster-ledger.h"
#include "model/squadron/muster-squadron-fill.h"
#include "ui/armies/muster-army-details.h"
#include "ui/armies/muster-forces.h"
#include "ui/armies/muster-statblock-source.h"
#include "ui/armies/muster-unit-details.h"
#include "ui/bestiary/muster-import-dialog.h"
#include "ui/view/muster-page.h"
#include "ui/widgets/muster-save-as.h"
#include "ui/widgets/muster-widget-utils.h"

#define NEW_TROOP_HEADS 20

struct _MusterArmyControls
{
  MusterView parent_instance;

  AdwButtonContent *add_content;
  GMenu *formations;
};

enum
{
  PROP_NARROW = 1,
};

G_DEFINE_FINAL_TYPE (MusterArmyControls, muster_army_controls, MUSTER_TYPE_VIEW)

static void
append_choice (GMenu *menu, const char *label, const char *action, int choice)
{
  g_autofree char *detailed = g_strdup_printf ("%s(%d)", action, choice);

  g_menu_append (menu, label, detailed);
}

/* The button that added the first unit goes away, and would leave the focus nowhere. */
static void
focus_roster (GtkWidget *view)
{
  muster_focus_after_updates (gtk_widget_get_ancestor (view, MUSTER_TYPE_PAGE));
}

static void
show_details (GtkWidget *page, gpointer unit)
{
  muster_unit_details_present (unit, page);
}

static void
on_statblock_chosen (gpointer view, MusterStatblock *statblock)
{
  MusterTroop *troop;

  if (!muster_view_is_editable (view))
    return;

  troop = muster_army_add_troop (muster_view_get_object (view), statblock, NEW_TROOP_HEADS);
  focus_roster (view);
  muster_after_updates (gtk_widget_get_ancestor (view, MUSTER_TYPE_PAGE), show_details, troop);
}

/* That of the last troop, as an army's troops tend to be of a piece. */
static double
propose_level (MusterArmy *army)
{
  /* A new army is most likely raised to match the others. */
  gpointer owners[] = { army, muster_campaign_of (army) };

  for (guint i = 0; i < G_N_ELEMENTS (owners); i++)
    {
      g_autoptr (GPtrArray) troops = muster_list_troops (owners[i]);
      MusterTroop *last = troops->len > 0 ? troops->pdata[troops->len - 1] : NULL;

      if (last != NULL)
        return MUSTER_STATBLOCK (muster_object_lookup (army, last->statblock))->level;
    }

  return 1;
}

static void
on_add_troop (GtkWidget *view, const char *action, GVariant *source)
{
  muster_statblock_source_present (g_variant_get_string (source, NULL), view,
                                   propose_level (muster_view_get_object (MUSTER_VIEW (view))),
                                   on_statblock_chosen);
}

static void
on_add_template (GtkWidget *view, const char *action, GVariant *template)
{
  muster_army_add_template (muster_view_get_object (MUSTER_VIEW (view)),
                            g_variant_get_int32 (template));
  focus_roster (view);
}

static void
on_add_formation (GtkWidget *view, const char *action, GVariant *type)
{
  muster_army_add_formation (muster_view_get_object (MUSTER_VIEW (view)),
                             g_variant_get_int32 (type));
  focus_roster (view);
}

static void
on_details (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_army_details_present (muster_view_get_object (MUSTER_VIEW (view)), view);
}

static void
on_reinforce (GtkWidget *view, const char *action, GVariant *parameter)
{
  MusterArmy *army = muster_view_get_object (MUSTER_VIEW (view));

  muster_reinforce (army);
  muster_toast_undoable (view,
                         muster_has_room (army, TRUE)
                             ? _ ("“%s” is reinforced, except for units that failed to regroup")
                             : _ ("“%s” is back at full strength"),
                         army->name);
}

static void
on_recruits_counted (MusterView *view, const char *response, AdwAlertDialog *dialog)
{
  GtkSpinButton *count = GTK_SPIN_BUTTON (adw_alert_dialog_get_extra_child (dialog));
  gulong asked;
  gulong placed;

  if (!muster_view_is_editable (view))
    return;

  gtk_spin_button_update (count);
  asked = gtk_spin_button_get_value_as_int (count);
  placed = muster_reinforce_with (muster_view_get_object (view), (int) asked);

  if (placed == 0)
    muster_toast (GTK_WIDGET (view), "%s",
                  _ ("No unit has a place for them. A point of STR takes 40."));
  else if (placed < asked)
    muster_toast_undoable (GTK_WIDGET (view),
                           ngettext ("%'lu recruit joined. The rest found no place.",
                                     "%'lu recruits joined. The rest found no place.", placed),
                           placed);
  else
    muster_toast_undoable (GTK_WIDGET (view),
                           ngettext ("%'lu recruit joined", "%'lu recruits joined", placed),
                           placed);
}

static void
on_count_entered (AdwAlertDialog *dialog)
{
  g_signal_emit_by_name (dialog, "response::share", "share");
  adw_dialog_close (ADW_DIALOG (dialog));
}

static void
on_share_out (GtkWidget *view, const char *action, GVariant *parameter)
{
  MusterHeads heads = muster_army_count_heads (muster_view_get_object (MUSTER_VIEW (view)));
  gulong missing = MIN (heads.full - heads.present, G_MAXINT);
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Share Out Recruits"), NULL));
  GtkWidget *count = gtk_spin_button_new_with_range (1, (double) missing, 1);

  adw_alert_dialog_format_body (
      dialog,
      ngettext ("The army is %'lu short. Those units that lack the most get the most.",
                "The army is %'lu short. Those units that lack the most get the most.", missing),
      missing);
  adw_alert_dialog_add_response (dialog, "close", _ ("_Cancel"));
  adw_alert_dialog_add_response (dialog, "share", _ ("_Share Out"));
  adw_alert_dialog_set_response_appearance (dialog, "share", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_extra_child (dialog, count);
  g_signal_connect_object (dialog, "response::share", G_CALLBACK (on_recruits_counted), view,
                           G_CONNECT_SWAPPED);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (count), (double) missing);
  muster_accessible_printf (count, "%s", _ ("How Many"));
  muster_spin_button_on_enter (GTK_SPIN_BUTTON (count), G_CALLBACK (on_count_entered), dialog);
  adw_dialog_set_focus (ADW_DIALOG (dialog), count);
  adw_dialog_present (ADW_DIALOG (dialog), view);
}

static void
on_import (GtkWidget *view, const char *action, GVariant *parameter)
{
  muster_import_dialog_present_for_army (ADW_APPLICATION_WINDOW (gtk_widget_get_root (view)),
                                         muster_view_get_object (MUSTER_VIEW (view)));
}

static void
on_export (GtkWidget *view, const char *action, GVariant *parameter)
{
  MusterArmy *army = muster_view_get_object (MUSTER_VIEW (view));
  g_autoptr (GBytes) csv = muster_export_army (army);

  muster_save_as (view, army->name, "csv", csv);
}

static void
muster_army_controls_update (MusterView *view)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "army.reinforce",
                                 muster_has_room (muster_view_get_object (view), FALSE));
}

static void
muster_army_controls_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (
      value, *adw_button_content_get_label (MUSTER_ARMY_CONTROLS (object)->add_content) == '\0');
}

static void
muster_army_controls_set_property (GObject *object,
                                   guint prop_id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  adw_button_content_set_label (MUSTER_ARMY_CONTROLS (object)->add_content,
                                g_value_get_boolean (value) ? "" : _ ("Add Unit"));
}

static void
muster_army_controls_class_init (MusterArmyControlsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = muster_army_controls_get_property;
  object_class->set_property = muster_army_controls_set_property;
  MUSTER_VIEW_CLASS (klass)->update = muster_army_controls_update;

  g_object_class_install_property (
      object_class, PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  muster_army_actions_install (GTK_WIDGET_CLASS (klass));
  muster_forces_actions_install (GTK_WIDGET_CLASS (klass));
  muster_set_template (klass, "muster-army-controls");
  muster_bind_children (klass, MusterArmyControls, add_content, formations);
}

static void
muster_army_controls_init (MusterArmyControls *self)
{
  g_autoptr (GMenu) types = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < MUSTER_N_TEMPLATES; i++)
    append_choice (self->formations, muster_template_get_name (i), "army.add-template", i);
  for (int i = 0; i < MUSTER_N_UNIT_TYPES; i++)
    append_choice (types, muster_unit_type_get_name (i), "army.add-formation", i);

  g_menu_append_submenu (self->formations, _ ("_Single Unit"), G_MENU_MODEL (types));
}

void
muster_army_actions_install (GtkWidgetClass *klass)
{
  g_return_if_fail (GTK_IS_WIDGET_CLASS (klass));

  gtk_widget_class_install_action (klass, "army.add-troop", "s", on_add_troop);
  gtk_widget_class_install_action (klass, "army.add-template", "i", on_add_template);
  gtk_widget_class_install_action (klass, "army.add-formation", "i", on_add_formation);
  gtk_widget_class_install_action (klass, "army.details", NULL, on_details);
  gtk_widget_class_install_action (klass, "army.reinforce", NULL, on_reinforce);
  gtk_widget_class_install_action (klass, "army.share-out", NULL, on_share_out);
  gtk_widget_class_install_action (klass, "army.import", NULL, on_import);
  gtk_widget_class_install_action (klass, "army.export", NULL, on_export);
}
