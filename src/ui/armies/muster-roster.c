/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-roster.h"

#include "model/armies/muster-formation.h"
#include "ui/armies/muster-unit-details.h"
#include "ui/armies/muster-unit-row.h"

struct _MusterRoster
{
  MusterView parent_instance;

  GtkWidget *kind;
  GtkWidget *quality;
  GtkWidget *meter;
  GtkWidget *heads;
  GtkListView *list;
  GtkSingleSelection *selection;

  MusterId selected;
  MusterId newest;
};

/* IDs only grow, so a unit with a higher one than any seen has just been added. */
typedef struct
{
  MusterId known;
  MusterId newest;
  gpointer first;
} Newcomers;

G_DEFINE_FINAL_TYPE (MusterRoster, muster_roster, MUSTER_TYPE_VIEW)

static GtkTreeListModel *
get_tree (MusterRoster *self)
{
  return (GtkTreeListModel *) gtk_single_selection_get_model (self->selection);
}

/* A formation with no strength of its own may be given parts later. */
static GListModel *
list_parts (gpointer unit, gpointer user_data)
{
  if (!MUSTER_IS_FORMATION (unit) ||
      !(muster_unit_is_divided (unit) || muster_unit_get_full_strength (unit) == 0))
    return NULL;

  return g_object_ref (muster_list_get_model (MUSTER_FORMATION (unit)->parts));
}

/* Expands @unit and all above it. */
static GtkTreeListRow *
open_row (MusterRoster *self, gpointer unit)
{
  MusterUnit *parent = muster_object_get_ancestor (unit, MUSTER_TYPE_UNIT);
  g_autoptr (GtkTreeListRow) above = parent != NULL ? open_row (self, parent) : NULL;
  guint position = muster_object_get_position (unit);
  GtkTreeListRow *row = above != NULL
                            ? gtk_tree_list_row_get_child_row (above, position)
                            : gtk_tree_list_model_get_child_row (get_tree (self), position);

  if (row != NULL)
    gtk_tree_list_row_set_expanded (row, TRUE);

  return row;
}

static void
reveal (MusterRoster *self, gpointer unit)
{
  g_autoptr (GtkTreeListRow) row = open_row (self, unit);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean in_dialog = focus != NULL && gtk_widget_get_ancestor (focus, ADW_TYPE_DIALOG) != NULL;

  if (row != NULL)
    gtk_list_view_scroll_to (self->list, gtk_tree_list_row_get_position (row),
                             GTK_LIST_SCROLL_SELECT | (in_dialog ? 0 : GTK_LIST_SCROLL_FOCUS),
                             NULL);
}

static void
notice_unit (MusterObject *object, gpointer data)
{
  Newcomers *newcomers = data;

  if (!MUSTER_IS_UNIT (object) || muster_object_get_id (object) <= newcomers->known)
    return;

  newcomers->newest = MAX (newcomers->newest, muster_object_get_id (object));
  if (newcomers->first == NULL)
    newcomers->first = object;
}

static void
show_army (MusterRoster *self, MusterArmy *army)
{
  g_autoptr (GtkTreeListModel) tree = gtk_tree_list_model_new (
      g_object_ref (muster_list_get_model (army->units)), FALSE, FALSE, list_parts, NULL, NULL);

  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (tree));
  self->selected = 0;

  muster_list_foreach (MusterUnit, unit, army->units)
    g_object_unref (open_row (self, unit));

  if (army->units->len > 0)
    gtk_list_view_scroll_to (self->list, 0, GTK_LIST_SCROLL_NONE, NULL);
}

static void
on_setup (MusterRoster *self, GtkListItem *item)
{
  muster_unit_row_attach (
      item, &(MusterRosterHeadings) { self->kind, self->quality, self->meter, self->heads });
}

static void
on_selected (MusterRoster *self)
{
  GtkTreeListRow *row = gtk_single_selection_get_selected_item (self->selection);
  g_autoptr (GObject) unit = row != NULL ? gtk_tree_list_row_get_item (row) : NULL;

  if (unit != NULL)
    self->selected = muster_object_get_id (unit);
}

static void
on_activate (MusterRoster *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (get_tree (self), position);
  g_autoptr (MusterUnit) unit = gtk_tree_list_row_get_item (row);

  muster_unit_details_present (unit, self);
}

static void
muster_roster_update (MusterView *view)
{
  MusterRoster *self = MUSTER_ROSTER (view);
  MusterArmy *army = muster_view_get_object (self);
  Newcomers newcomers = { .known = self->newest, .newest = self->newest };
  gpointer selected = muster_object_lookup (army, self->selected);

  muster_object_walk (army, notice_unit, &newcomers);
  self->newest = newcomers.newest;

  if (get_tree (self) == NULL ||
      gtk_tree_list_model_get_model (get_tree (self)) != muster_list_get_model (army->units))
    show_army (self, army);
  else if (newcomers.first != NULL)
    reveal (self, newcomers.first);
  else if (gtk_single_selection_get_selected_item (self->selection) == NULL && selected != NULL &&
           muster_object_get_ancestor (selected, MUSTER_TYPE_ARMY) == army)
    reveal (self, selected);
}

static void
muster_roster_class_init (MusterRosterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_roster_update;

  muster_set_template (klass, "muster-roster");
  muster_bind_children (klass, MusterRoster, kind, quality, meter, heads, list, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
}

static void
muster_roster_init (MusterRoster *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
