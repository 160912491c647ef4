/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-first-step.h"

#include <glib/gi18n.h>

#include "model/campaign/muster-campaign.h"

struct _MusterFirstStep
{
  MusterView parent_instance;

  AdwStatusPage *status;
  GtkWidget *raise_armies;
  GtkWidget *plan_battle;
};

G_DEFINE_FINAL_TYPE (MusterFirstStep, muster_first_step, MUSTER_TYPE_VIEW)

static gboolean
has_both_armies (MusterWar *war)
{
  gboolean has_army[MUSTER_N_SIDES] = { FALSE };
  MusterSide side;

  muster_list_foreach (MusterFaction, faction, muster_campaign_of (war)->factions)
    if (faction->armies->len > 0 && muster_war_find_side (war, faction, &side))
      has_army[side] = TRUE;

  return has_army[MUSTER_SIDE_ALLIES] && has_army[MUSTER_SIDE_ENEMY];
}

static void
muster_first_step_update (MusterView *view)
{
  MusterFirstStep *self = MUSTER_FIRST_STEP (view);
  gboolean is_ready = has_both_armies (muster_view_get_object (view));

  gtk_widget_set_visible (self->raise_armies, !is_ready);
  adw_status_page_set_description (
      self->status,
      is_ready ? NULL : _ ("Raise armies for both sides, then plan the first battle"));
}

static gboolean
muster_first_step_grab_focus (GtkWidget *widget)
{
  MusterFirstStep *self = MUSTER_FIRST_STEP (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->raise_armies) ? self->raise_armies
                                                                            : self->plan_battle);
}

static void
muster_first_step_class_init (MusterFirstStepClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = muster_first_step_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_first_step_update;

  muster_set_template (klass, "muster-first-step");
  muster_bind_children (klass, MusterFirstStep, status, raise_armies, plan_battle);
}

static void
muster_first_step_init (MusterFirstStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
