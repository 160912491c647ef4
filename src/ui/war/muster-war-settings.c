/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-war-settings.h"

#include <glib/gi18n.h>

#include "ui/view/muster-binding.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-template.h"

G_DECLARE_FINAL_TYPE (MusterSideSettings, muster_side_settings, MUSTER, SIDE_SETTINGS, MusterView)
G_DECLARE_FINAL_TYPE (MusterWarSettings, muster_war_settings, MUSTER, WAR_SETTINGS, MusterView)

struct _MusterSideSettings
{
  MusterView parent_instance;

  AdwPreferencesGroup *group;
  MusterBadge *badge;
  GtkWidget *name;
  GtkWidget *start;
};

struct _MusterWarSettings
{
  MusterView parent_instance;

  GtkWidget *name;
  GtkWidget *sides;
};

G_DEFINE_FINAL_TYPE (MusterSideSettings, muster_side_settings, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (MusterWarSettings, muster_war_settings, MUSTER_TYPE_VIEW)

static void
muster_side_settings_update (MusterView *view)
{
  MusterSideSettings *self = MUSTER_SIDE_SETTINGS (view);
  MusterWarSide *side = muster_view_get_object (MUSTER_VIEW (self));

  muster_badge_show_side (self->badge, side);
  adw_preferences_group_set_title (
      self->group, muster_object_get_position (side) == MUSTER_SIDE_ALLIES ? _ ("The Players’ Side")
                                                                           : _ ("The Enemy"));
}

static void
muster_side_settings_class_init (MusterSideSettingsClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_side_settings_update;

  muster_set_template (klass, "muster-side-settings");
  muster_bind_children (klass, MusterSideSettings, group, badge, name, start);
}

static void
muster_side_settings_init (MusterSideSettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename Side"));
  muster_view_bind (MUSTER_VIEW (self), "start", self->start, _ ("Change the Starting Score"));
}

static void
muster_war_settings_update (MusterView *view)
{
  MusterWar *war = muster_view_get_object (view);

  muster_children_sync (MUSTER_WAR_SETTINGS (view)->sides, muster_side_settings_get_type (),
                        war->sides->items, war->sides->len);
}

static void
muster_war_settings_class_init (MusterWarSettingsClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_war_settings_update;

  muster_set_template (klass, "muster-war-settings");
  muster_bind_children (klass, MusterWarSettings, name, sides);
}

static void
muster_war_settings_init (MusterWarSettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename War"));
}

void
muster_war_settings_present (MusterWar *war, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_WAR (war));

  muster_view_present (muster_war_settings_get_type (), war, _ ("War Settings"), 460, parent);
}
