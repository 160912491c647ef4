/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-new-campaign.h"

#include <glib/gi18n.h>

#include "ui/preferences/muster-system-row.h"
#include "ui/shell/muster-window.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterNewCampaign, muster_new_campaign, MUSTER, NEW_CAMPAIGN, AdwDialog)

struct _MusterNewCampaign
{
  AdwDialog parent_instance;

  GtkEditable *name;
  AdwComboRow *system;
  GtkEditable *players;
  GtkEditable *allies;
  GtkEditable *enemy;
  MusterBadge *allies_badge;
  MusterBadge *enemy_badge;
};

G_DEFINE_FINAL_TYPE (MusterNewCampaign, muster_new_campaign, ADW_TYPE_DIALOG)

static GStrv
split_names (const char *text)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) parts = g_strsplit_set (text, ",;", -1);

  for (char **part = parts; *part != NULL; part++)
    if (*g_strstrip (*part) != '\0')
      g_strv_builder_add (names, *part);

  return g_strv_builder_end (names);
}

static void
on_create (MusterNewCampaign *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  g_auto (GStrv) players = split_names (gtk_editable_get_text (self->players));
  g_autoptr (MusterCampaign) campaign = muster_campaign_new (&(MusterCampaignSetup) {
      .name = muster_editable_get_text_or (self->name, _ ("New Campaign")),
      .system = muster_game_system_list_stock ()[adw_combo_row_get_selected (self->system)]->id,
      .players = (const char *const *) players,
      .sides = { muster_editable_get_text_or (self->allies, _ ("Allies")),
                 muster_editable_get_text_or (self->enemy, _ ("Enemy")) },
      .dice_seed = g_random_int_range (0, G_MAXINT),
  });

  adw_dialog_close (ADW_DIALOG (self));
  muster_window_adopt (MUSTER_WINDOW (window), campaign);
}

static void
muster_new_campaign_class_init (MusterNewCampaignClass *klass)
{
  muster_set_template (klass, "muster-new-campaign");
  muster_bind_children (klass, MusterNewCampaign, name, system, players, allies, enemy,
                        allies_badge, enemy_badge);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_create);
}

static void
muster_new_campaign_init (MusterNewCampaign *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  muster_system_row_fill (self->system);
  muster_badge_show (self->allies_badge, MUSTER_SHAPE_SQUARE, MUSTER_COLOUR_BLUE,
                     MUSTER_EMBLEM_BANNER);
  muster_badge_show (self->enemy_badge, MUSTER_SHAPE_DIAMOND, MUSTER_COLOUR_RED,
                     MUSTER_EMBLEM_CROWN);
}

void
muster_new_campaign_present (MusterWindow *window)
{
  g_return_if_fail (MUSTER_IS_WINDOW (window));

  adw_dialog_present (g_object_new (muster_new_campaign_get_type (), NULL), GTK_WIDGET (window));
}
