/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-entry-marks.h"

#include "model/war/muster-aftermath.h"
#include "model/war/muster-audience.h"
#include "ui/aftermath/muster-aftermath-dialog.h"
#include "ui/view/muster-reveal-button.h"

struct _MusterEntryMarks
{
  MusterView parent_instance;

  GtkWidget *owing;
  MusterView *reveal;
};

G_DEFINE_FINAL_TYPE (MusterEntryMarks, muster_entry_marks, MUSTER_TYPE_VIEW)

static MusterBattle *
find_owing (MusterWarEntry *entry)
{
  return MUSTER_IS_BATTLE (entry) ? muster_battle_find_owing (MUSTER_BATTLE (entry)) : NULL;
}

static gboolean
is_news (MusterWarEntry *entry)
{
  return muster_secret_get_secrecy (MUSTER_OBJECT (entry)) == MUSTER_SECRECY_NEWS;
}

static void
on_owing_clicked (MusterView *self)
{
  muster_aftermath_dialog_present (find_owing (muster_view_get_object (self)), GTK_WIDGET (self));
}

static void
muster_entry_marks_update (MusterView *view)
{
  MusterEntryMarks *self = MUSTER_ENTRY_MARKS (view);
  MusterWarEntry *entry = muster_view_get_object (view);

  gtk_widget_set_visible (self->owing, find_owing (entry) != NULL);
  muster_view_set_object (self->reveal, is_news (entry) ? entry : NULL);
}

static void
muster_entry_marks_class_init (MusterEntryMarksClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_entry_marks_update;

  g_type_ensure (MUSTER_TYPE_REVEAL_BUTTON);
  muster_set_template (klass, "muster-entry-marks");
  muster_bind_children (klass, MusterEntryMarks, owing, reveal);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_owing_clicked);
}

static void
muster_entry_marks_init (MusterEntryMarks *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
muster_entry_marks_apply_to (MusterWarEntry *entry)
{
  g_return_val_if_fail (MUSTER_IS_WAR_ENTRY (entry), FALSE);

  return find_owing (entry) != NULL || is_news (entry);
}
