/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/battle/muster-tactics-form.h"

#include <glib/gi18n.h>

#include "ui/view/muster-binding.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterTacticsForm
{
  MusterView parent_instance;

  GtkWidget *opening;
  GtkWidget *breaking_point;
  GtkWidget *allies_focus;
  GtkWidget *enemy_focus;
};

G_DEFINE_FINAL_TYPE (MusterTacticsForm, muster_tactics_form, MUSTER_TYPE_VIEW)

static void
on_opening (GtkMenuButton *button, gpointer user_data)
{
  GtkWidget *box = gtk_popover_get_child (gtk_menu_button_get_popover (button));

  if (!MUSTER_IS_TACTICS_FORM (gtk_widget_get_last_child (box)))
    gtk_box_append (GTK_BOX (box), muster_view_new_part (MUSTER_TYPE_TACTICS_FORM, box));
}

static void
muster_tactics_form_class_init (MusterTacticsFormClass *klass)
{
  muster_set_template (klass, "muster-tactics-form");
  muster_bind_children (klass, MusterTacticsForm, opening, breaking_point, allies_focus,
                        enemy_focus);
}

static void
muster_tactics_form_init (MusterTacticsForm *self)
{
  MusterView *view = MUSTER_VIEW (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_view_bind (view, "opening", self->opening, _ ("Change the Opening"));
  muster_view_bind (view, "breaking-point", self->breaking_point, _ ("Change the Breaking Point"));
  muster_view_bind (view, "allies-focus", self->allies_focus, _ ("Change the Allies’ Tactics"));
  muster_view_bind (view, "enemy-focus", self->enemy_focus, _ ("Change the Enemy’s Tactics"));
}

void
muster_tactics_form_offer (GtkMenuButton *button)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));

  gtk_menu_button_set_create_popup_func (button, on_opening, NULL, NULL);
}
