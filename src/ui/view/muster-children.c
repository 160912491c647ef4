/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/view/muster-children.h"

#define MOVING_KEY "muster-children-moving"
#define STORE_KEY "muster-children-store"
#define TYPE_KEY "muster-children-type"

/* Returns a full reference. */
static GtkWidget *
create_view (gpointer object, gpointer container)
{
  GtkWidget *view;

  if (g_hash_table_steal_extended (g_object_get_data (container, MOVING_KEY), object, NULL,
                                   (gpointer *) &view))
    return view;

  return g_object_ref_sink (g_object_new (
      GPOINTER_TO_TYPE (g_object_get_data (container, TYPE_KEY)), "object", object, NULL));
}

/* Plain boxes cannot be bound to a model. */
static void
splice_box (GListModel *store, guint position, guint removed, guint added, GtkWidget *box)
{
  GtkWidget *before = NULL;
  GtkWidget *next = gtk_widget_get_first_child (box);

  for (guint i = 0; i < position + removed; i++)
    {
      GtkWidget *child = next;

      next = gtk_widget_get_next_sibling (child);

      if (i < position)
        before = child;
      else
        gtk_widget_unparent (child);
    }

  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GObject) object = g_list_model_get_item (store, i);
      g_autoptr (GtkWidget) child = create_view (object, box);

      gtk_widget_insert_after (child, box, before);
      before = child;
    }
}

static GListStore *
bind_store (gpointer container, GType view_type)
{
  GListStore *store = g_list_store_new (MUSTER_TYPE_OBJECT);

  g_object_set_data_full (container, STORE_KEY, store, g_object_unref);
  g_object_set_data_full (container, MOVING_KEY,
                          g_hash_table_new_full (NULL, NULL, NULL, g_object_unref),
                          (GDestroyNotify) g_hash_table_unref);
  g_object_set_data (container, TYPE_KEY, GTYPE_TO_POINTER (view_type));

  if (GTK_IS_LIST_BOX (container))
    gtk_list_box_bind_model (container, G_LIST_MODEL (store), create_view, container, NULL);
  else if (GTK_IS_FLOW_BOX (container))
    gtk_flow_box_bind_model (container, G_LIST_MODEL (store), create_view, container, NULL);
  else
    g_signal_connect_object (store, "items-changed", G_CALLBACK (splice_box), container, 0);

  return store;
}

static gpointer
peek (GListStore *store, guint position)
{
  g_autoptr (GObject) object = g_list_model_get_item (G_LIST_MODEL (store), position);

  return object;
}

static gboolean
is_among (gpointer object, gpointer *objects, guint n_objects)
{
  for (guint i = 0; i < n_objects; i++)
    if (objects[i] == object)
      return TRUE;

  return FALSE;
}

/* Returns 0 unless @object comes after @position. */
static guint
find_after (GListStore *store, guint position, gpointer object)
{
  while (++position < g_list_model_get_n_items (G_LIST_MODEL (store)))
    if (peek (store, position) == object)
      return position;

  return 0;
}

static GtkWidget *
get_view (gpointer container, guint position)
{
  GtkWidget *child = gtk_widget_get_first_child (container);

  if (GTK_IS_LIST_BOX (container))
    return gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (container, (int) position));
  if (GTK_IS_FLOW_BOX (container))
    return gtk_flow_box_child_get_child (
        gtk_flow_box_get_child_at_index (container, (int) position));

  while (position-- > 0)
    child = gtk_widget_get_next_sibling (child);

  return child;
}

/* Views are dear to build, so one that is moving waits to be put back. */
static void
lift (gpointer container, GListStore *store, guint position)
{
  GtkWidget *view = g_object_ref (get_view (container, position));

  g_hash_table_insert (g_object_get_data (container, MOVING_KEY), peek (store, position), view);
  g_list_store_remove (store, position);

  /* Its row may have left the list without yet being freed. */
  if (gtk_widget_get_parent (view) != NULL)
    g_object_set (gtk_widget_get_parent (view), "child", NULL, NULL);
}

void
muster_children_sync (gpointer container, GType view_type, gpointer *objects, guint n_objects)
{
  GListStore *store = g_object_get_data (container, STORE_KEY);

  if (store == NULL)
    store = bind_store (container, view_type);

  for (guint i = 0; i < n_objects; i++)
    while (peek (store, i) != objects[i])
      {
        guint later = find_after (store, i, objects[i]);

        if (peek (store, i) != NULL && !is_among (peek (store, i), &objects[i], n_objects - i))
          g_list_store_remove (store, i);
        else if (later == 0)
          g_list_store_insert (store, i, objects[i]);
        else
          /* One has moved down or another up, and all that it passed stay where they are. */
          lift (container, store, later == i + 1 ? i : later);
      }

  muster_list_store_assign (store, objects, n_objects);
}

void
muster_children_sync_one (GtkWidget *box, GType view_type, gpointer object)
{
  g_return_if_fail (GTK_IS_BOX (box));

  muster_children_sync (box, view_type, &object, object != NULL ? 1 : 0);
  gtk_widget_set_visible (box, object != NULL);
}

gpointer
muster_children_get_object (gpointer child)
{
  return muster_view_get_object (
      MUSTER_VIEW (MUSTER_IS_VIEW (child) ? child : gtk_widget_get_first_child (child)));
}
