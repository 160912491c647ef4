/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-result-buttons.h"

#include <glib/gi18n.h>

#include "model/war/muster-battle.h"
#include "ui/view/muster-popups.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterResultButtons
{
  MusterView parent_instance;

  GtkMenuButton *record;
  GtkWidget *play_out;
  GMenuModel *results;
};

G_DEFINE_FINAL_TYPE (MusterResultButtons, muster_result_buttons, MUSTER_TYPE_VIEW)

static void
muster_result_buttons_update (MusterView *view)
{
  MusterResultButtons *self = MUSTER_RESULT_BUTTONS (view);
  MusterBattle *battle = muster_view_get_object (view);

  /* Translators: %s is a battle */
  muster_accessible_printf (self->play_out, _ ("Play Out %s"), muster_object_get_name (battle));
  gtk_widget_set_visible (self->play_out, muster_battle_can_play_out (battle));
}

static void
muster_result_buttons_class_init (MusterResultButtonsClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_result_buttons_update;

  muster_set_template (klass, "muster-result-buttons");
  muster_bind_children (klass, MusterResultButtons, record, play_out, results);
}

static void
muster_result_buttons_init (MusterResultButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer_menu (self->record, self->results);
}
