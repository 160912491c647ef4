/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/preferences/muster-campaign-settings.h"

#include <glib/gi18n.h>

#include "model/game/muster-custom-system.h"
#include "ui/builder/muster-system-editor.h"
#include "ui/preferences/muster-system-row.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-delete.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-template.h"

G_DECLARE_FINAL_TYPE (MusterPlayerRow, muster_player_row, MUSTER, PLAYER_ROW, MusterView)
G_DECLARE_FINAL_TYPE (MusterCampaignSettings,
                      muster_campaign_settings,
                      MUSTER,
                      CAMPAIGN_SETTINGS,
                      MusterView)

struct _MusterPlayerRow
{
  MusterView parent_instance;

  GtkWidget *name;
};

struct _MusterCampaignSettings
{
  MusterView parent_instance;

  GtkWidget *name;
  AdwComboRow *system;
  AdwActionRow *custom_system;
  GtkListBox *players;
  GtkWidget *panic_desertion;
  GtkWidget *retreat_desertion;
  GtkWidget *countdown_losses;
  GtkWidget *flat_damage;
};

G_DEFINE_FINAL_TYPE (MusterPlayerRow, muster_player_row, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (MusterCampaignSettings, muster_campaign_settings, MUSTER_TYPE_VIEW)

static void
on_remove (MusterPlayerRow *self)
{
  muster_delete (GTK_WIDGET (self), muster_view_get_object (MUSTER_VIEW (self)));
}

static void
muster_player_row_update (MusterView *view)
{
  muster_view_set_label (view, muster_object_get_name (muster_view_get_object (view)));
}

static void
muster_player_row_class_init (MusterPlayerRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_player_row_update;

  muster_set_template (klass, "muster-player-row");
  muster_bind_children (klass, MusterPlayerRow, name);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_remove);
}

static void
muster_player_row_init (MusterPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename Player"));
}

static void
focus_player (GtkWidget *list, gpointer player)
{
  GtkListBoxRow *row =
      gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), muster_object_get_position (player));

  gtk_widget_grab_focus (MUSTER_PLAYER_ROW (gtk_list_box_row_get_child (row))->name);
}

static void
on_add_player (MusterCampaignSettings *self)
{
  muster_after_updates (GTK_WIDGET (self->players), focus_player,
                        muster_game_add_player (muster_view_get_object (MUSTER_VIEW (self)), NULL));
}

static void
on_system_selected (MusterCampaignSettings *self)
{
  MusterCampaign *campaign = muster_view_get_object (MUSTER_VIEW (self));

  if (muster_view_is_editable (MUSTER_VIEW (self)))
    {
      MUSTER_TRANSACTION (campaign, _ ("Change the Game System"));

      g_object_set (campaign, "system",
                    muster_game_system_list_stock ()[adw_combo_row_get_selected (self->system)]->id,
                    NULL);
    }
}

static void
on_customize (MusterCampaignSettings *self)
{
  muster_system_editor_present (muster_view_get_object (MUSTER_VIEW (self)), self);
}

static void
muster_campaign_settings_update (MusterView *view)
{
  MusterCampaignSettings *self = MUSTER_CAMPAIGN_SETTINGS (view);
  MusterCampaign *campaign = muster_view_get_object (MUSTER_VIEW (self));
  const MusterGameSystem *const *systems = muster_game_system_list_stock ();
  MusterCustomSystem *custom = muster_game_get_custom_system (MUSTER_GAME (campaign));

  adw_action_row_set_subtitle (
      self->custom_system, custom != NULL ? custom->name : _ ("Edit a copy of the game system"));

  for (guint i = 0; systems[i] != NULL; i++)
    if (g_str_equal (systems[i]->id, MUSTER_GAME (campaign)->system))
      adw_combo_row_set_selected (self->system, i);

  muster_children_sync (self->players, muster_player_row_get_type (), campaign->players->items,
                        campaign->players->len);
}

static void
muster_campaign_settings_class_init (MusterCampaignSettingsClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_campaign_settings_update;

  muster_set_template (klass, "muster-campaign-settings");
  muster_bind_children (klass, MusterCampaignSettings, name, system, custom_system, players,
                        panic_desertion, retreat_desertion, countdown_losses, flat_damage);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_add_player);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_customize);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_system_selected);
}

static void
muster_campaign_settings_init (MusterCampaignSettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_system_row_fill (self->system);

  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename Campaign"));
  muster_view_bind (MUSTER_VIEW (self), "panic-desertion", self->panic_desertion,
                    _ ("Change a House Rule"));
  muster_view_bind (MUSTER_VIEW (self), "retreat-desertion", self->retreat_desertion,
                    _ ("Change a House Rule"));
  muster_view_bind (MUSTER_VIEW (self), "countdown-losses", self->countdown_losses,
                    _ ("Change a House Rule"));
  muster_view_bind (MUSTER_VIEW (self), "flat-damage", self->flat_damage,
                    _ ("Change a House Rule"));
}

void
muster_campaign_settings_present (MusterCampaign *campaign, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_CAMPAIGN (campaign));

  muster_view_present (muster_campaign_settings_get_type (), campaign, _ ("Campaign Settings"), 540,
                       parent);
}
