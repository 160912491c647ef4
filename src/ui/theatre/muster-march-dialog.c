/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/theatre/muster-march-dialog.h"

#include <glib/gi18n.h>

#include "model/war/muster-audience.h"
#include "ui/battle/muster-place-row.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterMarchDialog, muster_march_dialog, MUSTER, MARCH_DIALOG, MusterView)

struct _MusterMarchDialog
{
  MusterView parent_instance;

  GtkWidget *march;
  AdwComboRow *destination;
  GtkWidget *arrives;
  GtkLabel *fault;
  GtkWidget *secret;
};

G_DEFINE_FINAL_TYPE (MusterMarchDialog, muster_march_dialog, MUSTER_TYPE_VIEW)

static void
on_march (MusterMarchDialog *self)
{
  MusterArmy *army = muster_view_get_object (MUSTER_VIEW (self));
  MusterPlace *place = muster_place_row_get_place (self->destination, army);
  g_autoptr (GError) error = NULL;

  if (place == NULL)
    muster_show_fault (GTK_WIDGET (self->destination), self->fault,
                       _ ("Choose where it marches to"));
  else if (muster_army_march_by (army, place, gtk_editable_get_text (GTK_EDITABLE (self->arrives)),
                                 &error))
    muster_view_close_dialog (MUSTER_VIEW (self));
  else
    muster_show_fault (self->arrives, self->fault, error->message);
}

static void
on_reveal (MusterView *self)
{
  muster_secret_reveal (MUSTER_OBJECT (muster_army_get_route (muster_view_get_object (self))));
  muster_view_close_dialog (self);
}

static void
on_remove (MusterView *self)
{
  muster_army_march (muster_view_get_object (self), NULL, 0);
  muster_view_close_dialog (self);
}

static void
muster_march_dialog_update (MusterView *view)
{
  MusterRoute *route = muster_army_get_route (muster_view_get_object (view));

  gtk_widget_set_visible (MUSTER_MARCH_DIALOG (view)->secret,
                          route != NULL && muster_secret_get_secrecy (MUSTER_OBJECT (route)) !=
                                               MUSTER_SECRECY_NONE);
}

static void
muster_march_dialog_class_init (MusterMarchDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_march_dialog_update;

  muster_set_template (klass, "muster-march-dialog");
  muster_bind_children (klass, MusterMarchDialog, march, destination, arrives, fault, secret);
  gtk_widget_class_bind_template_callback (widget_class, on_march);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_reveal);
}

static void
muster_march_dialog_init (MusterMarchDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_march_dialog_present (MusterArmy *army, MusterPlace *place, GtkWidget *parent)
{
  g_return_if_fail (MUSTER_IS_ARMY (army) && GTK_IS_WIDGET (parent));

  MusterMarchDialog *self =
      muster_view_present (muster_march_dialog_get_type (), army, army->name, 420, parent);
  MusterWhereabouts where;
  gboolean goes_on = place == NULL &&
                     muster_army_locate (army, muster_calendar_get_today (army), &where) &&
                     where.is_marching;
  g_autofree char *arrives =
      goes_on ? muster_calendar_describe_day (army, where.march->arrives) : g_strdup ("+1");

  muster_place_row_fill (self->destination, army,
                         goes_on ? where.march->place : muster_object_get_id (place));
  gtk_editable_set_text (GTK_EDITABLE (self->arrives), arrives);
  gtk_widget_grab_focus (place != NULL ? self->arrives : GTK_WIDGET (self->destination));
}
