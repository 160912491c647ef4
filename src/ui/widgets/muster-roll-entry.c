/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/muster-roll-entry.h"

#include <glib/gi18n.h>

#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterRollEntry
{
  AdwBin parent_instance;

  GtkWidget *button;
  GtkEditable *entry;
  GtkLabel *fault;

  MusterRollRequest request;
};

static guint answered_signal;

G_DEFINE_FINAL_TYPE (MusterRollEntry, muster_roll_entry, ADW_TYPE_BIN)

static void
answer (MusterRollEntry *self, const MusterRoll *typed)
{
  muster_roll_entry_clear (self);
  g_signal_emit (self, answered_signal, 0, typed);
}

static void
clear_fault (MusterRollEntry *self)
{
  muster_show_fault (GTK_WIDGET (self->entry), self->fault, NULL);
}

/* The button honours typed dice too: a GM who types and then clicks means what they typed. */
static void
on_submitted (MusterRollEntry *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;
  MusterRoll roll;

  if (*text == '\0')
    answer (self, NULL);
  else if (muster_roll_request_parse (&self->request, text, &roll, &error))
    answer (self, &roll);
  else
    muster_show_fault (GTK_WIDGET (self->entry), self->fault, error->message);
}

static gboolean
muster_roll_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_ROLL_ENTRY (widget)->entry));
}

static void
muster_roll_entry_class_init (MusterRollEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_roll_entry_grab_focus;

  answered_signal = g_signal_new ("answered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "rollentry");
  muster_set_template (klass, "muster-roll-entry");
  muster_bind_children (klass, MusterRollEntry, button, entry, fault);
  gtk_widget_class_bind_template_callback (widget_class, clear_fault);
  gtk_widget_class_bind_template_callback (widget_class, on_submitted);
}

static void
muster_roll_entry_init (MusterRollEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_roll_entry_ask (MusterRollEntry *self, MusterRollRequest request, const char *subject)
{
  g_return_if_fail (MUSTER_IS_ROLL_ENTRY (self));

  self->request = request;

  /* Translators: %s is what the roll is for, such as “First Loss” */
  muster_accessible_printf (self->button, _ ("Roll %s"), subject);
  muster_accessible_printf (GTK_WIDGET (self->entry), _ ("Dice for %s"), subject);
}

void
muster_roll_entry_clear (MusterRollEntry *self)
{
  g_return_if_fail (MUSTER_IS_ROLL_ENTRY (self));

  muster_editable_show (self->entry, "");
}
