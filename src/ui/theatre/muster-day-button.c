/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/theatre/muster-day-button.h"

#include <glib/gi18n.h>

#include "model/world/muster-calendar.h"
#include "ui/theatre/muster-calendar-dialog.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterDayButton
{
  MusterView parent_instance;

  GtkMenuButton *button;
  GtkWidget *icon;
  GtkLabel *date;
  GtkWidget *next;
  GtkWidget *back;
  GtkWidget *entry;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (MusterDayButton, muster_day_button, MUSTER_TYPE_VIEW)

static void
on_next (MusterView *self)
{
  gpointer object = muster_view_get_object (self);

  muster_calendar_set_today (object, muster_calendar_get_today (object) + 1);
}

/* Here a bare number is so many days, and not a day of the month. */
static void
on_typed (MusterDayButton *self)
{
  gpointer object = muster_view_get_object (MUSTER_VIEW (self));
  MUSTER_TRANSACTION (object, _ ("Change the Day"));
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  gboolean is_count = *typed != '\0' && typed[strspn (typed, "0123456789 ")] == '\0';
  g_autofree char *text = g_strconcat (is_count ? "+" : "", typed + strspn (typed, " "), NULL);
  g_autoptr (GError) error = NULL;
  int day;

  if (!muster_calendar_read_day (object, text, &day, &error))
    {
      muster_show_fault (self->entry, self->fault, error->message);
      return;
    }

  muster_calendar_set_today (object, day);
  gtk_menu_button_popdown (self->button);
}

static void
on_opened (MusterDayButton *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  muster_show_fault (self->entry, self->fault, NULL);
}

static void
on_calendar (MusterDayButton *self)
{
  gtk_menu_button_popdown (self->button);
  muster_calendar_dialog_present (muster_view_get_object (MUSTER_VIEW (self)), GTK_WIDGET (self));
}

static void
muster_day_button_class_init (MusterDayButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  muster_set_template (klass, "muster-day-button");
  muster_bind_children (klass, MusterDayButton, button, icon, date, next, back, entry, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_calendar);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
muster_day_button_init (MusterDayButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_day_button_show (MusterDayButton *self, int day, gboolean is_narrow)
{
  g_return_if_fail (MUSTER_IS_DAY_BUTTON (self));

  gpointer object = muster_view_get_object (MUSTER_VIEW (self));
  g_autofree char *date = muster_calendar_describe_day (object, day);
  gboolean is_today = day == muster_calendar_get_today (object);

  gtk_label_set_text (self->date, *date != '\0' ? date : _ ("Set the Date"));
  muster_accessible_printf (GTK_WIDGET (self->button), "%s", gtk_label_get_text (self->date));
  gtk_widget_set_visible (self->icon, !is_narrow);
  gtk_widget_set_visible (self->next, is_today && !is_narrow);
  gtk_widget_set_visible (self->back, !is_today);
  gtk_widget_set_visible (GTK_WIDGET (self->button), is_today || !is_narrow);
}
