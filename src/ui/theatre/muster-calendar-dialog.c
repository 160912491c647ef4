/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/theatre/muster-calendar-dialog.h"

#include <glib/gi18n.h>

#include "model/world/muster-calendar.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterCalendarDialog,
                      muster_calendar_dialog,
                      MUSTER,
                      CALENDAR_DIALOG,
                      MusterView)

struct _MusterCalendarDialog
{
  MusterView parent_instance;

  GtkWidget *months;
  GtkTextBuffer *buffer;
  GtkWidget *today;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (MusterCalendarDialog, muster_calendar_dialog, MUSTER_TYPE_VIEW)

static void
on_apply (MusterCalendarDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *months = NULL;

  g_object_get (self->buffer, "text", &months, NULL);

  if (muster_calendar_define (muster_view_get_object (MUSTER_VIEW (self)), months,
                              gtk_editable_get_text (GTK_EDITABLE (self->today)), &error))
    muster_view_close_dialog (MUSTER_VIEW (self));
  else
    muster_show_fault (self->today, self->fault, error->message);
}

static void
muster_calendar_dialog_class_init (MusterCalendarDialogClass *klass)
{
  muster_set_template (klass, "muster-calendar-dialog");
  muster_bind_children (klass, MusterCalendarDialog, months, buffer, today, fault);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_apply);
}

static void
muster_calendar_dialog_init (MusterCalendarDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_calendar_dialog_present (gpointer object, GtkWidget *parent)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  MusterCalendarDialog *self =
      muster_view_present (muster_calendar_dialog_get_type (), muster_object_get_document (object),
                           _ ("Calendar"), 440, parent);
  g_autofree char *months = muster_calendar_dup_months (object);
  g_autofree char *today =
      muster_calendar_describe_day (object, muster_calendar_get_today (object));

  gtk_text_buffer_set_text (self->buffer, months, -1);
  gtk_editable_set_text (GTK_EDITABLE (self->today), today);
  muster_dialog_set_help_page (GTK_WIDGET (self), "calendar");
  gtk_widget_grab_focus (self->months);
}
