/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-effect-row.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-effects.h"
#include "rules/muster-string.h"
#include "ui/field/muster-board-state.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterEffectRow
{
  MusterView parent_instance;

  GtkLabel *name;
  GtkLabel *summary;
  GtkWidget *end;
};

G_DEFINE_FINAL_TYPE (MusterEffectRow, muster_effect_row, MUSTER_TYPE_VIEW)

static void
on_end (MusterEffectRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "field.focus-map", NULL);
  muster_piece_effect_end (muster_view_get_object (MUSTER_VIEW (self)));
}

static void
muster_effect_row_update (MusterView *view)
{
  MusterEffectRow *self = MUSTER_EFFECT_ROW (view);
  MusterRuling *ruling = muster_view_get_object (view);
  MusterBattle *battle = muster_object_get_ancestor (ruling, MUSTER_TYPE_BATTLE);
  gboolean is_laid = MUSTER_IS_PIECE_EFFECT (ruling);
  g_autoptr (GString) summary = g_string_new_take (muster_ruling_describe (ruling));
  g_autofree char *name = muster_excerpt (ruling->name, MUSTER_LONGEST_SHOWN_NAME);

  muster_string_take (summary, " · ",
                      is_laid ? muster_piece_effect_describe_duration (MUSTER_PIECE_EFFECT (ruling))
                              : NULL);
  muster_string_take (summary, " · ", muster_excerpt (ruling->notes, MUSTER_LONGEST_SHOWN_NOTES));
  gtk_label_set_text (self->name, name);
  muster_label_set_or_hide (self->summary, summary->str);
  muster_accessible_printf (self->end, C_ ("effect", "End %s"), name);
  gtk_widget_set_visible (self->end, is_laid && battle->result == MUSTER_RESULT_NONE);
}

static void
muster_effect_row_class_init (MusterEffectRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_effect_row_update;

  muster_set_template (klass, "muster-effect-row");
  muster_bind_children (klass, MusterEffectRow, name, summary, end);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_end);
}

static void
muster_effect_row_init (MusterEffectRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
