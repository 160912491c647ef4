/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/battle/muster-entry-details.h"

#include <glib/gi18n.h>

#include "model/theatre/muster-route.h"
#include "ui/battle/muster-place-row.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-notes.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterEntryDetails, muster_entry_details, MUSTER, ENTRY_DETAILS, MusterView)

struct _MusterEntryDetails
{
  MusterView parent_instance;

  GtkWidget *add;
  GtkWidget *name;
  GtkWidget *date;
  AdwComboRow *place;
  GtkLabel *fault;
  GtkWidget *worth_row;
  GtkWidget *worth;
  GtkWidget *side_row;
  GtkWidget *side;
  GtkWidget *change_row;
  GtkWidget *change;
  AdwPreferencesGroup *notes;
  AdwPreferencesGroup *story;

  MusterWar *war;
  char *shown_date;
};

G_DEFINE_FINAL_TYPE (MusterEntryDetails, muster_entry_details, MUSTER_TYPE_VIEW)

static void
on_add (MusterEntryDetails *self)
{
  gtk_spin_button_update (GTK_SPIN_BUTTON (self->change));
  muster_war_adjust (self->war, muster_view_get_object (MUSTER_VIEW (self)));
  muster_view_close_dialog (MUSTER_VIEW (self));
}

/* A date that was typed as free text stays until it is edited. */
static void
on_dated (MusterEntryDetails *self)
{
  MusterWarEntry *entry = muster_view_get_object (MUSTER_VIEW (self));
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->date));
  g_autoptr (GError) error = NULL;

  if (muster_view_is_editable (MUSTER_VIEW (self)) && g_strcmp0 (text, self->shown_date) != 0)
    {
      MUSTER_TRANSACTION (entry, _ ("Change the Date"));

      if (muster_war_entry_read_day (entry, text, &error) && MUSTER_IS_BATTLE (entry))
        muster_battle_propose_armies (MUSTER_BATTLE (entry));
    }

  muster_show_fault (self->date, self->fault, error != NULL ? error->message : NULL);
}

static void
on_placed (MusterEntryDetails *self)
{
  MusterBattle *battle = muster_view_get_object (MUSTER_VIEW (self));

  if (muster_view_is_editable (MUSTER_VIEW (self)))
    {
      MUSTER_TRANSACTION (battle, _ ("Change the Place of %s"), muster_object_get_name (battle));

      muster_battle_set_place (battle, muster_place_row_get_place (self->place, battle));
      muster_battle_propose_armies (battle);
    }
}

static void
muster_entry_details_update (MusterView *view)
{
  MusterEntryDetails *self = MUSTER_ENTRY_DETAILS (view);
  MusterWarEntry *entry = muster_view_get_object (view);
  g_autofree char *date = muster_war_entry_describe_day (entry);

  /* A new adjustment is today's. */
  gtk_widget_set_visible (self->date, muster_object_get_document (entry) != NULL);

  if (g_set_str (&self->shown_date, date))
    gtk_editable_set_text (GTK_EDITABLE (self->date), date);
  if (MUSTER_IS_BATTLE (entry))
    muster_place_row_fill (self->place, entry, MUSTER_BATTLE (entry)->place);
}

static void
muster_entry_details_dispose (GObject *object)
{
  g_clear_object (&MUSTER_ENTRY_DETAILS (object)->war);
  g_clear_pointer (&MUSTER_ENTRY_DETAILS (object)->shown_date, g_free);

  G_OBJECT_CLASS (muster_entry_details_parent_class)->dispose (object);
}

static void
muster_entry_details_class_init (MusterEntryDetailsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_entry_details_dispose;
  MUSTER_VIEW_CLASS (klass)->update = muster_entry_details_update;

  muster_set_template (klass, "muster-entry-details");
  muster_bind_children (klass, MusterEntryDetails, add, name, date, place, fault, story, worth_row,
                        worth, side_row, side, change_row, change, notes);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_add);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_dated);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_placed);
}

static void
muster_entry_details_init (MusterEntryDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename"));
  muster_view_bind_notes (MUSTER_VIEW (self), self->notes);
  adw_preferences_group_add (
      self->story, muster_view_create_notes (MUSTER_VIEW (self), "story", _ ("For the Chronicle")));
}

static MusterEntryDetails *
present (MusterWarEntry *entry, gpointer parent)
{
  gboolean is_battle = MUSTER_IS_BATTLE (entry);
  MusterEntryDetails *self =
      muster_view_present (muster_entry_details_get_type (), entry,
                           is_battle ? _ ("Battle Details") : _ ("Score Adjustment"), 460, parent);

  gtk_widget_set_visible (self->worth_row, is_battle && muster_battle_get_outer (entry) == NULL);
  gtk_widget_set_visible (self->side_row, !is_battle);
  gtk_widget_set_visible (self->change_row, !is_battle);

  if (is_battle)
    muster_view_bind (MUSTER_VIEW (self), "worth", self->worth, _ ("Change the Worth"));
  else
    {
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->name),
                                     _ ("Reason, for the Players"));
      muster_view_bind (MUSTER_VIEW (self), "side", self->side, _ ("Adjust the Score"));
      muster_view_bind (MUSTER_VIEW (self), "change", self->change, _ ("Adjust the Score"));
    }

  muster_view_update (MUSTER_VIEW (self));

  return self;
}

void
muster_entry_details_present (MusterWarEntry *entry, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_WAR_ENTRY (entry));

  present (entry, parent);
}

void
muster_entry_details_ask_adjustment (MusterWar *war, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_WAR (war));

  g_autoptr (MusterWarEntry) entry =
      g_object_new (MUSTER_TYPE_SCORE_CHANGE, "side", MUSTER_SIDE_ENEMY, "change", -1, NULL);
  MusterEntryDetails *self = present (entry, parent);

  self->war = g_object_ref (war);
  gtk_widget_set_visible (self->add, TRUE);
  gtk_widget_grab_focus (self->name);
}
