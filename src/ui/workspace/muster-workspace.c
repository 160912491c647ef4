/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/workspace/muster-workspace.h"

#include "model/campaign/muster-campaign.h"
#include "model/theatre/muster-theatre.h"
#include "ui/workspace/muster-battle-notes.h"
#include "ui/workspace/muster-sidebar.h"
#include "ui/workspace/muster-trail.h"

#define SIDEBAR_WIDTH 236.0

struct _MusterWorkspace
{
  MusterView parent_instance;

  AdwOverlaySplitView *split;
  MusterSidebar *sidebar;
  AdwToolbarView *content;
  GtkWidget *trail;
  GtkWidget *notes;

  /* These pages keep their selections while they are out of the window, where they cost nothing. */
  MusterPage *sections[MUSTER_N_SECTIONS];
  /* Where Start has a page of its own, the one that Start or its undoing would turn to. */
  MusterPage *spare;
  guint spare_source;

  MusterSection section;
  MusterId battle;
  MusterId outer;
  gboolean narrow;
};

enum
{
  PROP_NARROW = 1,
  PROP_SIDEBAR_FOLDED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterWorkspace, muster_workspace, MUSTER_TYPE_VIEW)

static MusterPage *
create_section_page (MusterSection section)
{
  return g_object_ref_sink (g_object_new (muster_pages_get_section_type (section), NULL));
}

static gpointer
get_section_object (MusterSection section, MusterCampaign *campaign)
{
  if (section == MUSTER_SECTION_MAP && muster_theatre_of (campaign) != NULL)
    return muster_theatre_of (campaign);

  return section == MUSTER_SECTION_WAR ? (gpointer) muster_war_of (campaign) : campaign;
}

static MusterPage *
ensure_section_page (MusterWorkspace *self)
{
  MusterCampaign *campaign = muster_view_get_object (MUSTER_VIEW (self));
  MusterPage **page = &self->sections[self->section];

  if (*page == NULL)
    *page = create_section_page (self->section);

  muster_view_set_object (MUSTER_VIEW (*page), get_section_object (self->section, campaign));

  return *page;
}

static gboolean
is_page_for (MusterPage *page, MusterBattle *battle, gboolean is_started)
{
  return page != NULL && battle != NULL &&
         G_OBJECT_TYPE (page) == muster_pages_get_battle_type (battle, is_started) &&
         muster_object_get_id (muster_view_get_object (MUSTER_VIEW (page))) ==
             muster_object_get_id (battle);
}

static MusterPage *
create_battle_page (MusterBattle *battle, gboolean is_started)
{
  return g_object_new (muster_pages_get_battle_type (battle, is_started), "object", battle, NULL);
}

static MusterPage *
ensure_battle_page (MusterWorkspace *self, MusterBattle *battle)
{
  if (is_page_for (muster_workspace_get_page (self), battle, battle->started))
    return muster_workspace_get_page (self);

  if (is_page_for (self->spare, battle, battle->started))
    return self->spare;

  return create_battle_page (battle, battle->started);
}

/* If an inner battle is deleted or undone, the GM lands in the one that was around it. */
static MusterBattle *
find_battle (MusterWorkspace *self)
{
  MusterCampaign *campaign = muster_view_get_object (MUSTER_VIEW (self));
  MusterBattle *battle = muster_object_lookup (campaign, self->battle);

  if (battle == NULL)
    return muster_object_lookup (campaign, self->outer);

  self->outer = muster_object_get_id (muster_battle_get_outer (battle));

  return battle;
}

static gpointer
find_holder (gpointer object, GType type)
{
  if (object == NULL || G_TYPE_CHECK_INSTANCE_TYPE (object, type))
    return object;

  return muster_object_get_ancestor (object, type);
}

static void
fold_sidebar (MusterWorkspace *self, gboolean fold)
{
  if (adw_overlay_split_view_get_collapsed (self->split) == fold)
    return;

  adw_overlay_split_view_set_collapsed (self->split, fold);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SIDEBAR_FOLDED]);
}

/* Freeing a page takes as long as a frame, so the new one is drawn first. */
static void
release_page (MusterPage *page)
{
  g_idle_add_once (g_object_unref, page);
}

static gboolean
prepare_start (gpointer user_data)
{
  MusterWorkspace *self = user_data;
  MusterBattle *battle = find_battle (self);

  self->spare_source = 0;

  if (battle != NULL && !is_page_for (muster_workspace_get_page (self), battle, TRUE))
    self->spare = g_object_ref_sink (create_battle_page (battle, TRUE));

  return G_SOURCE_REMOVE;
}

static void
show_page (MusterWorkspace *self, MusterPage *page, MusterBattle *battle)
{
  MusterPage *old = muster_workspace_get_page (self);

  if (page == old)
    return;

  g_clear_handle_id (&self->spare_source, g_source_remove);
  g_clear_pointer (&self->spare, release_page);

  if (is_page_for (old, battle, FALSE))
    self->spare = g_object_ref (old);
  else if (old != NULL)
    release_page (g_object_ref (old));

  adw_toolbar_view_set_content (self->content, GTK_WIDGET (page));

  if (battle != NULL && !battle->started)
    self->spare_source = g_idle_add_full (G_PRIORITY_LOW, prepare_start, self, NULL);
}

static void
go_to (MusterWorkspace *self, MusterSection section, MusterId battle)
{
  self->section = section;
  self->battle = battle;
  self->outer = 0;
  muster_view_queue_update (MUSTER_VIEW (self));

  if (adw_overlay_split_view_get_collapsed (self->split))
    adw_overlay_split_view_set_show_sidebar (self->split, FALSE);
}

static void
on_print_handouts (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterBattle *battle = muster_object_lookup (muster_view_get_object (MUSTER_VIEW (widget)),
                                               g_variant_get_int32 (id));

  muster_handouts_print (widget, battle, muster_pages_get_handouts (battle),
                         g_str_equal (action, "workspace.print-gm-sheet"));
}

static void
on_save_handouts (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterBattle *battle = muster_object_lookup (muster_view_get_object (MUSTER_VIEW (widget)),
                                               g_variant_get_int32 (id));

  muster_handouts_save (widget, battle, muster_pages_get_handouts (battle));
}

static void
muster_workspace_update (MusterView *view)
{
  MusterWorkspace *self = MUSTER_WORKSPACE (view);
  MusterCampaign *campaign = muster_view_get_object (MUSTER_VIEW (self));
  MusterBattle *battle = find_battle (self);
  MusterPage *page =
      battle != NULL ? ensure_battle_page (self, battle) : ensure_section_page (self);

  fold_sidebar (self, self->narrow || MUSTER_PAGE_GET_CLASS (page)->has_pane);
  show_page (self, page, battle);
  muster_view_set_object (MUSTER_VIEW (self->trail), battle);
  muster_view_set_object (MUSTER_VIEW (self->notes), battle);
  if (battle == NULL)
    {
      gtk_widget_set_visible (self->trail, FALSE);
      gtk_widget_set_visible (self->notes, FALSE);
    }
  muster_view_set_object (MUSTER_VIEW (self->sidebar), campaign);
  muster_sidebar_select (self->sidebar, self->section, battle);
}

static void
muster_workspace_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  MusterWorkspace *self = MUSTER_WORKSPACE (object);

  g_value_set_boolean (value, prop_id == PROP_NARROW
                                  ? self->narrow
                                  : adw_overlay_split_view_get_collapsed (self->split));
}

static void
muster_workspace_set_property (GObject *object,
                               guint prop_id,
                               const GValue *value,
                               GParamSpec *pspec)
{
  MUSTER_WORKSPACE (object)->narrow = g_value_get_boolean (value);
  muster_view_update (MUSTER_VIEW (object));
}

static void
muster_workspace_dispose (GObject *object)
{
  MusterWorkspace *self = MUSTER_WORKSPACE (object);

  g_clear_handle_id (&self->spare_source, g_source_remove);
  g_clear_object (&self->spare);

  for (guint i = 0; i < MUSTER_N_SECTIONS; i++)
    g_clear_object (&self->sections[i]);

  G_OBJECT_CLASS (muster_workspace_parent_class)->dispose (object);
}

static void
muster_workspace_class_init (MusterWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = muster_workspace_get_property;
  object_class->set_property = muster_workspace_set_property;
  object_class->dispose = muster_workspace_dispose;
  MUSTER_VIEW_CLASS (klass)->update = muster_workspace_update;

  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                                                  G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SIDEBAR_FOLDED] = g_param_spec_boolean (
      "sidebar-folded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "workspace.print-handouts", "i",
                                   on_print_handouts);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "workspace.print-gm-sheet", "i",
                                   on_print_handouts);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "workspace.save-handouts", "i",
                                   on_save_handouts);
}

static void
muster_workspace_init (MusterWorkspace *self)
{
  self->sections[MUSTER_SECTION_WAR] = create_section_page (MUSTER_SECTION_WAR);
  self->sidebar = g_object_new (MUSTER_TYPE_SIDEBAR, NULL);
  self->trail = g_object_new (MUSTER_TYPE_TRAIL, NULL);
  self->notes = g_object_new (MUSTER_TYPE_BATTLE_NOTES, NULL);
  self->content =
      g_object_new (ADW_TYPE_TOOLBAR_VIEW, "bottom-bar-style", ADW_TOOLBAR_RAISED, NULL);
  self->split =
      g_object_new (ADW_TYPE_OVERLAY_SPLIT_VIEW, "sidebar", self->sidebar, "content", self->content,
                    "min-sidebar-width", SIDEBAR_WIDTH, "max-sidebar-width", SIDEBAR_WIDTH, NULL);

  adw_toolbar_view_add_bottom_bar (self->content, self->notes);
  adw_toolbar_view_add_bottom_bar (self->content, self->trail);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->split));
}

void
muster_workspace_show_section (MusterWorkspace *self, MusterSection section)
{
  g_return_if_fail (MUSTER_IS_WORKSPACE (self));

  go_to (self, section, 0);
}

/* The war is where a GM lands if the battle is deleted, and redo or undo brings it back. */
void
muster_workspace_show_battle (MusterWorkspace *self, MusterBattle *battle)
{
  g_return_if_fail (MUSTER_IS_WORKSPACE (self));

  go_to (self, MUSTER_SECTION_WAR, muster_object_get_id (battle));
}

gboolean
muster_workspace_follow_step (MusterWorkspace *self, MusterId subject)
{
  g_return_val_if_fail (MUSTER_IS_WORKSPACE (self), FALSE);

  gpointer object = muster_object_lookup (muster_view_get_object (MUSTER_VIEW (self)), subject);
  MusterBattle *battle = find_holder (object, MUSTER_TYPE_BATTLE);

  if (find_battle (self) == NULL)
    return find_holder (object, muster_pages_get_section_subject (self->section)) != NULL;

  if (battle != NULL && battle != find_battle (self))
    muster_workspace_show_battle (self, battle);

  return battle != NULL;
}

void
muster_workspace_toggle_sidebar (MusterWorkspace *self)
{
  g_return_if_fail (MUSTER_IS_WORKSPACE (self));

  if (adw_overlay_split_view_get_collapsed (self->split))
    adw_overlay_split_view_set_show_sidebar (
        self->split, !adw_overlay_split_view_get_show_sidebar (self->split));
}

MusterPage *
muster_workspace_get_page (MusterWorkspace *self)
{
  g_return_val_if_fail (MUSTER_IS_WORKSPACE (self), NULL);

  return MUSTER_PAGE (adw_toolbar_view_get_content (self->content));
}
