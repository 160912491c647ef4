/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-conditions-form.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-conditions.h"
#include "ui/fight/muster-fight-selection.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterConditionsForm
{
  MusterView parent_instance;

  GtkEditable *name;
  GtkLabel *reading;
  GtkLabel *fault;
  GtkSpinButton *value;
  GtkSpinButton *rounds;
  GtkDropDown *expiry;
  GtkStringList *expiries;
  GtkCheckButton *fades;
  GtkCheckButton *outright;
  GtkWidget *stock;
  GtkWidget *present;
};

G_DEFINE_FINAL_TYPE (MusterConditionsForm, muster_conditions_form, MUSTER_TYPE_VIEW)

static MusterFamily
get_family (gpointer self)
{
  return muster_squadron_get_family (muster_view_get_object (self));
}

static void
finish (MusterConditionsForm *self, const GError *error)
{
  muster_show_fault (GTK_WIDGET (self->name), self->fault, error != NULL ? error->message : NULL);

  if (error != NULL)
    return;

  muster_widget_close_popover (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "line-up.clear", NULL);
}

/* The form's controls fill in what the name left open. */
static void
add (MusterConditionsForm *self, MusterConditionTerms terms)
{
  g_autoptr (GPtrArray) targets = muster_fight_selection_list (muster_fight_selection_of (self));
  g_autoptr (GError) error = NULL;
  int value = muster_spin_button_read (self->value);
  int rounds = muster_spin_button_read (self->rounds);

  if (value > 0 && (terms.kind == MUSTER_CONDITION_KIND_OWN ||
                    muster_condition_kind_has_value (terms.kind, get_family (self))))
    terms.value = value;

  if (rounds > 0)
    terms.rounds = rounds;

  terms.expiry = gtk_drop_down_get_selected (self->expiry);
  terms.fades |= gtk_check_button_get_active (self->fades);

  muster_squadron_add_condition (muster_view_get_object (MUSTER_VIEW (self)), &terms,
                                 gtk_check_button_get_active (self->outright), targets, &error);
  finish (self, error);
}

static GtkWidget *
append_button (GtkWidget *box, const char *label, const char *action, int target)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "can-shrink", TRUE, "action-target",
                    g_variant_new_int32 (target), "action-name", action, NULL);

  adw_wrap_box_append (ADW_WRAP_BOX (box), button);

  return button;
}

static void
offer_stock (MusterConditionsForm *self)
{
  for (int kind = 0; kind < MUSTER_N_CONDITION_KINDS; kind++)
    if (muster_condition_kind_is_offered (kind, get_family (self)))
      append_button (self->stock, muster_condition_kind_get_label (kind), "conditions.add", kind);
}

static void
offer_removal (MusterConditionsForm *self)
{
  g_autoptr (GPtrArray) targets = muster_fight_selection_list (muster_fight_selection_of (self));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  muster_widget_remove_after (self->present, NULL);

  for (guint i = 0; i < targets->len; i++)
    muster_list_foreach (MusterCondition, condition, MUSTER_MEMBER (targets->pdata[i])->conditions)
      {
        MusterConditionTerms terms = muster_condition_get_terms (condition);
        g_autofree char *name = muster_condition_terms_dup_name (&terms);
        g_autofree char *label = g_strdup_printf (_ ("Remove %s"), name);

        if (g_hash_table_add (seen, g_steal_pointer (&name)))
          gtk_widget_add_css_class (append_button (self->present, label, "conditions.remove",
                                                   muster_object_get_id (condition)),
                                    "destructive-action");
      }

  gtk_widget_set_visible (self->present, g_hash_table_size (seen) > 0);
}

static char *
describe_reading (const MusterConditionTerms *terms)
{
  if (terms->kind == MUSTER_CONDITION_KIND_OWN && terms->ac == 0 && terms->attacks == 0 &&
      terms->saves == 0)
    return g_strdup (_ ("Your own condition, which changes no figures"));

  return muster_condition_terms_describe (terms);
}

static void
on_typed (MusterConditionsForm *self)
{
  const char *text = muster_editable_get_text_or (self->name, NULL);
  g_autofree char *reading = NULL;
  MusterConditionTerms terms;

  if (text != NULL && muster_condition_terms_complete (text, get_family (self), &terms, NULL))
    reading = describe_reading (&terms);

  gtk_label_set_text (self->reading, reading != NULL ? reading : "");
}

static void
on_add (MusterConditionsForm *self)
{
  const char *text = muster_editable_get_text_or (self->name, NULL);
  g_autoptr (GError) error = NULL;
  MusterConditionTerms terms;

  if (text == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
  else if (muster_condition_terms_complete (text, get_family (self), &terms, &error))
    add (self, terms);
  else
    finish (self, error);
}

static void
on_add_stock (GtkWidget *self, const char *action, GVariant *kind)
{
  add (MUSTER_CONDITIONS_FORM (self),
       muster_condition_terms_for_kind (g_variant_get_int32 (kind), get_family (self)));
}

static void
on_remove (GtkWidget *self, const char *action, GVariant *id)
{
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));
  MusterConditionTerms terms =
      muster_condition_get_terms (muster_object_lookup (battle, g_variant_get_int32 (id)));
  g_autoptr (GPtrArray) targets = muster_fight_selection_list (muster_fight_selection_of (self));
  g_autoptr (GError) error = NULL;

  muster_squadron_remove_condition (battle, &terms, targets, &error);
  finish (MUSTER_CONDITIONS_FORM (self), error);
}

static void
muster_conditions_form_update (MusterView *view)
{
  MusterConditionsForm *self = MUSTER_CONDITIONS_FORM (view);

  if (gtk_widget_get_first_child (self->stock) == NULL)
    offer_stock (self);

  offer_removal (self);
}

static void
muster_conditions_form_map (GtkWidget *widget)
{
  MusterConditionsForm *self = MUSTER_CONDITIONS_FORM (widget);

  gtk_editable_set_text (self->name, "");
  muster_show_fault (GTK_WIDGET (self->name), self->fault, NULL);
  gtk_spin_button_set_value (self->value, 0);
  gtk_spin_button_set_value (self->rounds, 0);
  gtk_drop_down_set_selected (self->expiry, MUSTER_EXPIRY_ACTOR_START);
  gtk_check_button_set_active (self->fades, FALSE);
  gtk_check_button_set_active (self->outright, FALSE);
  muster_focus_after_updates (GTK_WIDGET (self->name));

  GTK_WIDGET_CLASS (muster_conditions_form_parent_class)->map (widget);
}

static void
muster_conditions_form_class_init (MusterConditionsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = muster_conditions_form_map;
  MUSTER_VIEW_CLASS (klass)->update = muster_conditions_form_update;

  gtk_widget_class_install_action (widget_class, "conditions.add", "i", on_add_stock);
  gtk_widget_class_install_action (widget_class, "conditions.remove", "i", on_remove);

  muster_set_template (klass, "muster-conditions-form");
  muster_bind_children (klass, MusterConditionsForm, name, reading, fault, value, rounds, expiry,
                        expiries, fades, outright, stock, present);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
muster_conditions_form_init (MusterConditionsForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_spin_button_on_enter (self->value, G_CALLBACK (on_add), self);
  muster_spin_button_on_enter (self->rounds, G_CALLBACK (on_add), self);

  for (int expiry = 0; expiry < MUSTER_N_EXPIRIES; expiry++)
    gtk_string_list_append (self->expiries, muster_expiry_get_label (expiry));
}
