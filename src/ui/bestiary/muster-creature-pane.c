/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bestiary/muster-creature-pane.h"

#include <glib/gi18n.h>

#include "io/bestiary/muster-bestiary.h"
#include "model/core/muster-record.h"
#include "model/statblock/muster-statblock-edit.h"
#include "ui/bestiary/muster-army-chooser.h"
#include "ui/statblock/muster-scale-button.h"
#include "ui/statblock/muster-statblock-editor.h"
#include "ui/statblock/muster-statblock-view.h"
#include "ui/view/muster-delete.h"
#include "ui/view/muster-undo.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterCreaturePane
{
  MusterView parent_instance;

  GtkWidget *body;
  GtkWidget *back;
  GtkLabel *place;
  MusterArmyChooser *chooser;
  GtkAdjustment *scroll;
  MusterView *statblock;
};

static guint stored_signal;

G_DEFINE_FINAL_TYPE (MusterCreaturePane, muster_creature_pane, MUSTER_TYPE_VIEW)

/* A reference, since any change to the list may show another. */
static MusterStatblock *
ref_statblock (gpointer self)
{
  return g_object_ref (muster_view_get_object (MUSTER_CREATURE_PANE (self)->statblock));
}

static gboolean
is_own (MusterStatblock *statblock)
{
  return muster_campaign_of (statblock) != NULL;
}

static void
show_write_error (gpointer self, const GError *error)
{
  muster_show_error (self, _ ("Could Not Change the Bestiary"), error);
}

static void
announce (gpointer self, MusterStatblock *statblock)
{
  g_signal_emit (self, stored_signal, 0, statblock);
}

static void
on_undo_changed (MusterCreaturePane *self, MusterStatblock *restored)
{
  if (restored != NULL)
    announce (self, restored);
}

static void
on_campaign_changed (MusterView *self)
{
  if (muster_view_get_object (self) != NULL)
    g_signal_connect_object (muster_undo_of (muster_view_get_object (self)), "changed",
                             G_CALLBACK (on_undo_changed), self, G_CONNECT_SWAPPED);
}

/* @format names the step, given the name of @statblock. */
static void
note_step (gpointer self, const char *format, MusterStatblock *statblock, MusterStatblock *before)
{
  g_autofree char *name = g_strdup_printf (format, statblock->name);

  muster_undo_note_creature (muster_undo_of (muster_view_get_object (self)), name, statblock->key,
                             before);
}

static void
replace_in_bestiary (gpointer self, MusterStatblock *statblock)
{
  MusterBestiary *bestiary = muster_bestiary_get_default ();
  MusterBestiaryEntry *entry = muster_bestiary_lookup (bestiary, statblock->key);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterStatblock) before =
      entry != NULL ? muster_bestiary_read (bestiary, entry, &error) : NULL;

  if (error != NULL || muster_bestiary_replace (bestiary, statblock, &error) == NULL)
    {
      show_write_error (self, error);
      return;
    }

  note_step (self, _ ("Edit %s"), statblock, before);
  announce (self, statblock);
}

static void
add_beside (gpointer self, MusterStatblock *original, MusterStatblock *copy)
{
  if (is_own (original))
    announce (self, muster_game_adopt_statblock (muster_game_of (original), copy));
  else
    muster_creature_pane_add_to_bestiary (self, copy);
}

static void
on_edit (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (MusterStatblock) statblock = ref_statblock (self);

  muster_statblock_editor_present (statblock, self,
                                   is_own (statblock) ? announce : replace_in_bestiary);
}

static void
on_duplicate (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (MusterStatblock) statblock = ref_statblock (self);
  g_autoptr (MusterStatblock) copy = muster_object_copy_values (statblock);
  g_autofree char *name = g_strdup_printf (_ ("%s (Copy)"), statblock->name);

  /* With its original's key, an update from the bestiary would undo what is made of it. */
  g_object_set (copy, "name", name, "key", "", NULL);
  add_beside (self, statblock, copy);
}

static void
on_adjust (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (MusterStatblock) statblock = ref_statblock (self);
  g_autoptr (MusterStatblock) variant = muster_statblock_new_variant (
      statblock,
      g_str_equal (action, "creature.elite") ? MUSTER_ADJUSTMENT_ELITE : MUSTER_ADJUSTMENT_WEAK);

  add_beside (self, statblock, variant);
}

/* Every campaign shares an original in the bestiary, so it gets a scaled copy beside it. */
static gboolean
on_scale (MusterCreaturePane *self, double level)
{
  g_autoptr (MusterStatblock) statblock = ref_statblock (self);
  g_autoptr (MusterStatblock) scaled = NULL;

  if (is_own (statblock))
    return FALSE;

  scaled = muster_statblock_new_scaled (statblock, level);
  if (statblock->unscaled->len > 0)
    replace_in_bestiary (self, scaled);
  else
    muster_creature_pane_add_to_bestiary (self, scaled);

  return TRUE;
}

static void
on_save (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (MusterStatblock) statblock = ref_statblock (self);
  g_autoptr (MusterStatblock) replaced = NULL;
  g_autoptr (GError) error = NULL;

  if (!muster_bestiary_keep (muster_bestiary_get_default (), statblock, &replaced, &error))
    {
      show_write_error (self, error);
      return;
    }

  note_step (self, _ ("Save %s to the Bestiary"), statblock, replaced);
  muster_toast_undoable (self,
                         replaced != NULL ? _ ("“%s” replaced in the bestiary")
                                          : _ ("“%s” saved to the bestiary"),
                         statblock->name);
}

static void
on_delete (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (MusterStatblock) statblock = ref_statblock (self);
  g_autoptr (GError) error = NULL;

  if (is_own (statblock))
    muster_delete (self, statblock);
  else if (muster_bestiary_delete (muster_bestiary_get_default (), statblock->key, &error))
    {
      note_step (self, _ ("Delete %s"), statblock, statblock);
      muster_toast_undoable (self, _ ("“%s” deleted"), statblock->name);
    }
  else
    show_write_error (self, error);
}

static const char *
describe_place (MusterStatblock *statblock, gboolean is_playable)
{
  if (!is_playable)
    return _ ("For another game than this campaign’s");

  return is_own (statblock) ? _ ("This campaign’s own copy") : _ ("Shared by all campaigns");
}

static void
muster_creature_pane_update (MusterView *view)
{
  MusterCreaturePane *self = MUSTER_CREATURE_PANE (view);
  MusterCampaign *campaign = muster_view_get_object (view);
  MusterStatblock *statblock = muster_view_get_object (self->statblock);
  GtkWidget *split = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_NAVIGATION_SPLIT_VIEW);
  gboolean is_playable;
  gboolean can_adjust;

  gtk_widget_set_visible (self->body, statblock != NULL);
  if (statblock == NULL)
    return;

  is_playable = statblock->family == muster_rules_get_system (muster_rules_of (campaign))->family;
  can_adjust =
      statblock->family == MUSTER_FAMILY_PF2E && statblock->adjustment == MUSTER_ADJUSTMENT_NONE;

  muster_view_set_object (MUSTER_VIEW (self->chooser), campaign);
  muster_army_chooser_offer (self->chooser, statblock);
  gtk_widget_set_sensitive (GTK_WIDGET (self->chooser), is_playable);
  gtk_label_set_text (self->place, describe_place (statblock, is_playable));
  gtk_widget_set_visible (
      self->back, adw_navigation_split_view_get_collapsed (ADW_NAVIGATION_SPLIT_VIEW (split)));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "creature.elite", can_adjust);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "creature.weak", can_adjust);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "creature.save", is_own (statblock));
}

static void
muster_creature_pane_class_init (MusterCreaturePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_creature_pane_update;

  stored_signal = g_signal_new ("stored", MUSTER_TYPE_CREATURE_PANE, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, MUSTER_TYPE_STATBLOCK);

  gtk_widget_class_install_action (widget_class, "creature.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "creature.duplicate", NULL, on_duplicate);
  gtk_widget_class_install_action (widget_class, "creature.edit", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "creature.elite", NULL, on_adjust);
  gtk_widget_class_install_action (widget_class, "creature.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "creature.weak", NULL, on_adjust);

  g_type_ensure (MUSTER_TYPE_ARMY_CHOOSER);
  g_type_ensure (MUSTER_TYPE_SCALE_BUTTON);
  g_type_ensure (MUSTER_TYPE_STATBLOCK_VIEW);
  muster_set_template (klass, "muster-creature-pane");
  muster_bind_children (klass, MusterCreaturePane, body, back, place, chooser, scroll, statblock);
  gtk_widget_class_bind_template_callback (widget_class, on_scale);
}

static void
muster_creature_pane_init (MusterCreaturePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::object", G_CALLBACK (on_campaign_changed), NULL);
}

void
muster_creature_pane_show (MusterCreaturePane *self, MusterStatblock *statblock)
{
  g_return_if_fail (MUSTER_IS_CREATURE_PANE (self));

  MusterStatblock *shown = muster_view_get_object (self->statblock);

  /* An edited creature is a new object, and keeps its place. */
  if (shown == NULL || statblock == NULL || !g_str_equal (shown->key, statblock->key) ||
      !g_str_equal (shown->name, statblock->name))
    gtk_adjustment_set_value (self->scroll, 0);

  muster_view_set_object (self->statblock, statblock);
  muster_view_update (MUSTER_VIEW (self));
}

void
muster_creature_pane_add_to_bestiary (gpointer self, MusterStatblock *statblock)
{
  g_return_if_fail (MUSTER_IS_CREATURE_PANE (self) && MUSTER_IS_STATBLOCK (statblock));

  g_autoptr (GError) error = NULL;
  MusterBestiaryEntry *entry =
      muster_bestiary_add (muster_bestiary_get_default (), statblock, &error);

  if (entry == NULL)
    {
      show_write_error (self, error);
      return;
    }

  g_object_set (statblock, "key", entry->key, NULL);
  note_step (self, _ ("Add %s"), statblock, NULL);
  announce (self, statblock);
}
