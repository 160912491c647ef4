/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/view/muster-view.h"

G_BEGIN_DECLS

/**
 * muster_children_sync:
 * @container: a #GtkBox, #GtkListBox, #GtkFlowBox or #AdwWrapBox with no other children
 * @view_type: a #MusterView
 * @objects: (array length=n_objects): the model objects, such as `list->items` or `array->pdata`
 *
 * Gives @container one view per object, from an update(). An object keeps its view, and unless it
 * moves, the focus too. For a list that may run to hundreds, use a #GtkListView instead.
 */
void muster_children_sync (gpointer container, GType view_type, gpointer *objects, guint n_objects);

/**
 * muster_children_sync_one:
 * @object: (nullable): a model object
 *
 * For a part that is seldom wanted: without @object, @box is hidden and has no view.
 */
void muster_children_sync_one (GtkWidget *box, GType view_type, gpointer object);

/**
 * muster_children_get_object:
 * @child: a view, or the row or flow box child that wraps one
 *
 * Returns: (transfer none): the object that it shows
 */
gpointer muster_children_get_object (gpointer child);

G_END_DECLS
