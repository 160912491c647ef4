/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-company-form.h"

#include <glib/gi18n.h>

#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterCompanyForm, muster_company_form, MUSTER, COMPANY_FORM, MusterView)

struct _MusterCompanyForm
{
  MusterView parent_instance;

  AdwActionRow *heads_row;
  GtkSpinButton *heads;
  AdwComboRow *unit_type;
  GtkStringList *types;
};

G_DEFINE_FINAL_TYPE (MusterCompanyForm, muster_company_form, MUSTER_TYPE_VIEW)

static void
on_form (MusterCompanyForm *self)
{
  gtk_spin_button_update (self->heads);
  muster_troop_form_companies (muster_view_get_object (MUSTER_VIEW (self)),
                               adw_combo_row_get_selected (self->unit_type),
                               gtk_spin_button_get_value_as_int (self->heads));
  muster_view_close_dialog (MUSTER_VIEW (self));
}

static void
muster_company_form_update (MusterView *view)
{
  MusterCompanyForm *self = MUSTER_COMPANY_FORM (view);
  MusterTroop *troop = muster_view_get_object (view);
  MusterUnitStats stats = muster_unit_type_get_stats (adw_combo_row_get_selected (self->unit_type),
                                                      muster_troop_propose_company (troop).quality);
  int size = stats.strength * MUSTER_TROOPS_PER_STRENGTH;
  g_autofree char *outcome = NULL;
  int n;

  gtk_spin_button_set_range (self->heads, 1, MIN (troop->count, size * MUSTER_MAX_NEW_COMPANIES));
  gtk_spin_button_set_increments (self->heads, MUSTER_TROOPS_PER_STRENGTH, size);

  n = (gtk_spin_button_get_value_as_int (self->heads) + size - 1) / size;
  outcome = g_strdup_printf (ngettext ("%d formation of QR %d, with up to %d heads",
                                       "%d formations of QR %d, with up to %d heads each", n),
                             n, stats.quality, size);
  adw_action_row_set_subtitle (self->heads_row, outcome);
}

static void
muster_company_form_class_init (MusterCompanyFormClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_company_form_update;

  muster_set_template (klass, "muster-company-form");
  muster_bind_children (klass, MusterCompanyForm, heads_row, heads, unit_type, types);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), muster_view_update);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_form);
}

static void
muster_company_form_init (MusterCompanyForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_spin_button_on_enter (self->heads, G_CALLBACK (on_form), self);

  for (MusterUnitType type = 0; type < MUSTER_UNIT_TYPE_MONSTROUS; type++)
    gtk_string_list_append (self->types, muster_unit_type_get_name (type));
}

void
muster_company_form_present (MusterTroop *troop, GtkWidget *parent)
{
  g_return_if_fail (MUSTER_IS_TROOP (troop) && GTK_IS_WIDGET (parent));

  MusterCompanyForm *self = muster_view_present (muster_company_form_get_type (), troop,
                                                 muster_object_get_name (troop), 460, parent);

  adw_combo_row_set_selected (self->unit_type, muster_troop_propose_company (troop).type);
  muster_view_update (MUSTER_VIEW (self));
  gtk_spin_button_set_value (self->heads, troop->count);
  gtk_widget_grab_focus (GTK_WIDGET (self->heads));
}
