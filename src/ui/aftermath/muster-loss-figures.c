/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/aftermath/muster-loss-figures.h"

#include <glib/gi18n.h>

#include "ui/widgets/muster-widget-utils.h"

static const struct
{
  const char *heading;
  const char *label;
} columns[MUSTER_N_LOSSES] = {
  [MUSTER_LOSS_DEAD] = { N_ ("Dead"),
                         /* Translators: here and below, %s is an army's or a unit's name */
                         N_ ("Dead of %s") },
  [MUSTER_LOSS_CAPTURED] = { N_ ("Captured"), N_ ("Captured of %s") },
  [MUSTER_LOSS_DESERTED] = { N_ ("Deserters"), N_ ("Deserters of %s") },
};

struct _MusterLossFigures
{
  GtkBox parent_instance;

  GtkWidget *entries[MUSTER_N_LOSSES];
  GtkWidget *units[MUSTER_N_LOSSES];
  gint64 shown[MUSTER_N_LOSSES];
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (MusterLossFigures, muster_loss_figures, GTK_TYPE_BOX)

static void
show_figure (MusterLossFigures *self, MusterLoss loss)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, self->shown[loss]);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->entries[loss]))))
    gtk_editable_set_text (GTK_EDITABLE (self->entries[loss]), text);

  muster_widget_set_class (self->entries[loss], "none", self->shown[loss] == 0);
}

/* The old figure comes back first, since what was typed may be more than there is room for. */
static void
commit (MusterLossFigures *self)
{
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    {
      GtkEditable *entry = GTK_EDITABLE (self->entries[loss]);
      g_autofree char *text = g_strstrip (g_strdup (muster_editable_get_text_or (entry, "0")));
      gint64 typed;
      gboolean is_number = g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &typed, NULL);

      show_figure (self, loss);

      if (!is_number)
        gtk_widget_error_bell (GTK_WIDGET (entry));
      else if (typed != self->shown[loss])
        g_signal_emit (self, edited_signal, 0, loss, (int) typed);
    }
}

static void
muster_loss_figures_class_init (MusterLossFiguresClass *klass)
{
  edited_signal = g_signal_new ("edited", MUSTER_TYPE_LOSS_FIGURES, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
muster_loss_figures_init (MusterLossFigures *self)
{
  g_object_set (self, "homogeneous", TRUE, "valign", GTK_ALIGN_CENTER, "halign", GTK_ALIGN_END,
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "loss-figures");

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    {
      GtkEventController *focus = gtk_event_controller_focus_new ();
      GtkWidget *cell = gtk_overlay_new ();

      self->entries[loss] =
          g_object_new (GTK_TYPE_ENTRY, "width-chars", 1, "max-width-chars", 1, "xalign", 0.5,
                        "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL);
      g_signal_connect_swapped (self->entries[loss], "activate", G_CALLBACK (commit), self);
      g_signal_connect_object (focus, "leave", G_CALLBACK (commit), self, G_CONNECT_SWAPPED);
      gtk_widget_add_controller (self->entries[loss], focus);
      self->units[loss] = g_object_new (GTK_TYPE_LABEL, "label", _ ("STR"), "halign", GTK_ALIGN_END,
                                        "can-target", FALSE, "visible", FALSE, NULL);
      gtk_overlay_set_child (GTK_OVERLAY (cell), self->entries[loss]);
      gtk_overlay_add_overlay (GTK_OVERLAY (cell), self->units[loss]);
      gtk_box_append (GTK_BOX (self), cell);
    }
}

void
muster_loss_figures_show (MusterLossFigures *self,
                          const char *name,
                          const gint64 figures[MUSTER_N_LOSSES],
                          gboolean is_editable)
{
  g_return_if_fail (MUSTER_IS_LOSS_FIGURES (self));

  muster_widget_set_class (GTK_WIDGET (self), "settled", !is_editable);

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    {
      GtkEditable *entry = GTK_EDITABLE (self->entries[loss]);
      gboolean is_new =
          figures[loss] != self->shown[loss] || *gtk_editable_get_text (entry) == '\0';

      /* Otherwise the GM may be in the middle of typing it. */
      self->shown[loss] = figures[loss];
      if (is_new)
        show_figure (self, loss);

      gtk_editable_set_editable (entry, is_editable);
      muster_accessible_printf (self->entries[loss], _ (columns[loss].label), name);
    }
}

void
muster_loss_figures_set_in_strength (MusterLossFigures *self, gboolean in_strength)
{
  g_return_if_fail (MUSTER_IS_LOSS_FIGURES (self));

  muster_widget_set_class (GTK_WIDGET (self), "in-strength", in_strength);

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    gtk_widget_set_visible (self->units[loss], in_strength);
}

GtkWidget *
muster_loss_headings_new (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "valign", GTK_ALIGN_END, NULL);

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", _ (columns[loss].heading), "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));

  return muster_widget_add_classes (box, "loss-figures");
}
