/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-morale-card.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-harm.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-morale-form.h"
#include "ui/fight/muster-morale-row.h"
#include "ui/fight/muster-squad-mark.h"
#include "ui/fight/muster-tally-row.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-popups.h"
#include "ui/widgets/muster-roll-entry.h"
#include "ui/widgets/muster-stepper.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterMoraleCard
{
  MusterView parent_instance;

  MusterSquadMark *mark;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *effective_box;
  GtkLabel *effective;
  GtkWidget *settings;
  GtkWidget *rout;
  GtkLabel *rout_label;
  GtkWidget *soften;
  GtkWidget *send_off;
  GtkWidget *groups;
  GtkWidget *morale;
  GtkWidget *circumstances;
  GtkEditable *reason;
  MusterStepper *modifier;
  GtkWidget *checks;
};

G_DEFINE_FINAL_TYPE (MusterMoraleCard, muster_morale_card, MUSTER_TYPE_VIEW)

/* A faction's squads share one morale, which only the first of them shows (S12). */
static gboolean
speaks_for_faction (MusterSquad *squad)
{
  return muster_squad_is_faction (squad) && muster_squad_get_morale_keeper (squad) == squad;
}

static void
show_heading (MusterMoraleCard *self, MusterSquad *squad)
{
  muster_squad_mark_show (self->mark, squad, NULL);
  gtk_label_set_text (self->title, squad->commander);

  if (muster_squad_has_morale (squad))
    muster_label_printf (self->subtitle, _ ("Morale %d"), squad->morale);
  else
    gtk_label_set_text (self->subtitle,
                        speaks_for_faction (squad) ? _ ("Makes no checks") : squad->name);

  gtk_widget_set_visible (GTK_WIDGET (self->subtitle),
                          *gtk_label_get_text (self->subtitle) != '\0');
  gtk_widget_set_visible (self->effective_box, muster_squad_has_morale (squad));
  muster_label_printf (self->effective, "%d", muster_squad_get_effective_morale (squad));

  gtk_widget_set_visible (self->settings, speaks_for_faction (squad) && muster_is_in_play (squad));
  muster_accessible_printf (self->settings, _ ("Morale of %s"), squad->commander);
}

static void
show_rout (MusterMoraleCard *self, MusterSquad *squad)
{
  const char *rout = muster_squad_describe_rout (squad);
  gboolean is_panic = muster_squad_get_morale_state (squad) == MUSTER_MORALE_OUTCOME_PANIC;
  gboolean is_present = muster_faction_is_on_field (squad);

  gtk_widget_set_visible (self->rout,
                          rout != NULL && speaks_for_faction (squad) && muster_is_in_play (squad));
  gtk_label_set_text (self->rout_label, rout != NULL && is_present ? rout : _ ("Off the field"));
  gtk_widget_set_visible (self->soften, is_panic);
  gtk_widget_set_visible (self->send_off, is_present);
}

static void
show_morale (MusterMoraleCard *self, MusterSquad *squad)
{
  g_autofree char *modifier = g_strdup_printf (_ ("Modifier of %s"), squad->commander);

  gtk_widget_set_visible (self->morale, muster_squad_has_morale (squad));
  gtk_widget_set_sensitive (self->circumstances, muster_is_in_play (squad));
  muster_stepper_set_value (self->modifier, squad->modifier);
  muster_stepper_set_subject (self->modifier, modifier);
  muster_accessible_printf (GTK_WIDGET (self->reason), _ ("Reason for the Modifier of %s"),
                            squad->commander);
  muster_editable_show (self->reason, squad->reason);

  muster_children_sync (self->checks, MUSTER_TYPE_MORALE_ROW, squad->checks->items,
                        squad->checks->len);
}

static void
on_modifier_changed (MusterMoraleCard *self)
{
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (self));

  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_squad_set_morale (squad, squad->morale, muster_stepper_get_value (self->modifier),
                             gtk_editable_get_text (self->reason));
}

static void
on_soften (MusterMoraleCard *self)
{
  g_autoptr (GError) error = NULL;

  muster_squad_soften_panic (muster_view_get_object (MUSTER_VIEW (self)), &error);
  muster_focus_after_updates (self->send_off);
  muster_tell_refusal (self, error);
}

static void
on_send_off (MusterMoraleCard *self)
{
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GError) error = NULL;

  muster_squad_send_off (squad, &error);
  gtk_widget_activate_action (GTK_WIDGET (self), "fight.go-on", "i", muster_object_get_id (squad));
  muster_tell_refusal (self, error);
}

static void
muster_morale_card_update (MusterView *view)
{
  MusterMoraleCard *self = MUSTER_MORALE_CARD (view);
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (self));

  show_heading (self, squad);
  show_rout (self, squad);
  show_morale (self, squad);
  muster_children_sync (self->groups, MUSTER_TYPE_TALLY_ROW, squad->groups->items,
                        muster_is_in_tally (self) ? squad->groups->len : 0);
}

static gboolean
muster_morale_card_grab_focus (GtkWidget *widget)
{
  MusterMoraleCard *self = MUSTER_MORALE_CARD (widget);
  g_autoptr (GPtrArray) dice = muster_widget_list_descendants (self, MUSTER_TYPE_ROLL_ENTRY);
  g_autoptr (GPtrArray) counters = muster_widget_list_descendants (self->groups, GTK_TYPE_BUTTON);

  if (dice->len > 0)
    return gtk_widget_grab_focus (dice->pdata[0]);

  if (gtk_widget_is_visible (self->send_off))
    return gtk_widget_grab_focus (self->send_off);

  for (guint i = 0; i < counters->len; i++)
    if (gtk_widget_grab_focus (counters->pdata[i]))
      return TRUE;

  return gtk_widget_is_visible (self->morale) && gtk_widget_grab_focus (GTK_WIDGET (self->reason));
}

static void
muster_morale_card_class_init (MusterMoraleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_morale_card_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_morale_card_update;

  g_type_ensure (MUSTER_TYPE_SQUAD_MARK);
  muster_set_template (klass, "muster-morale-card");
  muster_bind_children (klass, MusterMoraleCard, mark, title, subtitle, effective_box, effective,
                        settings, rout, rout_label, soften, send_off, groups, morale, circumstances,
                        reason, modifier, checks);
  gtk_widget_class_bind_template_callback (widget_class, on_modifier_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_send_off);
  gtk_widget_class_bind_template_callback (widget_class, on_soften);
}

static void
muster_morale_card_init (MusterMoraleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer_view (GTK_MENU_BUTTON (self->settings), MUSTER_TYPE_MORALE_FORM);
  g_object_set (self->modifier, "lower", -MUSTER_MAX_MORALE_MODIFIER, "upper",
                MUSTER_MAX_MORALE_MODIFIER, NULL);
}
