/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-due-bar.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-conditions.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterDueBar
{
  MusterView parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkEditable *dice;
  GtkButton *roll;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (MusterDueBar, muster_due_bar, MUSTER_TYPE_VIEW)

static void
on_answered (MusterDueBar *self)
{
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GArray) dues = muster_squadron_list_dues (battle);
  g_autoptr (GError) error = NULL;

  if (muster_squadron_answer_due (battle, &g_array_index (dues, MusterDue, 0),
                                  gtk_editable_get_text (self->dice), &error))
    gtk_editable_set_text (self->dice, "");

  muster_show_fault (GTK_WIDGET (self->dice), self->fault, error != NULL ? error->message : NULL);
}

static void
on_roll_all (MusterDueBar *self)
{
  g_autoptr (GError) error = NULL;

  muster_squadron_roll_dues (muster_view_get_object (MUSTER_VIEW (self)), &error);
  muster_tell_refusal (self, error);
}

static void
muster_due_bar_update (MusterView *view)
{
  MusterDueBar *self = MUSTER_DUE_BAR (view);
  MusterSquadron *battle = muster_view_get_object (view);
  g_autoptr (GArray) dues = muster_squadron_list_dues (battle);
  gboolean is_due = dues->len > 0 && muster_is_in_play (battle);
  g_autofree char *title = NULL;

  if (!is_due && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "fight.focus-line-up", NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), is_due);

  if (!is_due)
    {
      muster_editable_show (self->dice, "");
      muster_show_fault (GTK_WIDGET (self->dice), self->fault, NULL);
      return;
    }

  title = muster_squadron_describe_due (battle, &g_array_index (dues, MusterDue, 0));
  gtk_label_set_text (self->title, title);
  muster_label_printf (self->subtitle,
                       ngettext ("%u roll is due. Next Turn makes it if you do not.",
                                 "%u rolls are due. Next Turn makes any that are left.", dues->len),
                       dues->len);
  gtk_button_set_label (self->roll, dues->len > 1 ? _ ("Roll All") : _ ("Roll"));
}

static gboolean
muster_due_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_get_visible (widget) &&
         gtk_widget_grab_focus (GTK_WIDGET (MUSTER_DUE_BAR (widget)->dice));
}

static void
muster_due_bar_class_init (MusterDueBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_due_bar_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_due_bar_update;

  muster_set_template (klass, "muster-due-bar");
  muster_bind_children (klass, MusterDueBar, title, subtitle, dice, roll, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_all);
}

static void
muster_due_bar_init (MusterDueBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
