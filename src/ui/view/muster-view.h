/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/core/muster-history.h"
#include "ui/widgets/muster-template.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_VIEW (muster_view_get_type ())

/**
 * MusterView:
 *
 * A page, card, row or dialog body that shows one model object, its "object" property.
 *
 * It keeps no state of the model's. Its update() sets every widget from the object. That runs at
 * once when the view enters a window or gets another object. A transaction, undo or redo only marks
 * the view stale, and it updates once when the main loop resumes, before the next key or frame. So
 * no call into the model changes or destroys the widget that made it.
 *
 * It is not updated without an object or for a deleted one, and when undo remakes the object the
 * view follows.
 */
G_DECLARE_DERIVABLE_TYPE (MusterView, muster_view, MUSTER, VIEW, AdwBin)

struct _MusterViewClass
{
  AdwBinClass parent_class;

  void (*update) (MusterView *self);
};

gpointer muster_view_get_object (MusterView *self);
void muster_view_set_object (MusterView *self, gpointer object);

/**
 * muster_view_queue_update:
 *
 * Marks the view stale, for when something outside the model has changed, such as a selection.
 */
void muster_view_queue_update (MusterView *self);

/**
 * muster_view_update:
 *
 * Runs update() now. It is for the view itself and its parents, since it may destroy any child.
 */
void muster_view_update (MusterView *self);

typedef void (*MusterAfterUpdatesFunc) (GtkWidget *widget, gpointer object);

/**
 * muster_after_updates:
 * @object: (nullable): a model object
 *
 * Calls @func once no view is stale, as for focusing the row of an object that was just added.
 * It is not called if by then @widget is off the screen or @object is deleted.
 */
void muster_after_updates (GtkWidget *widget, MusterAfterUpdatesFunc func, gpointer object);
void muster_focus_after_updates (GtkWidget *widget);

/**
 * muster_view_is_editable:
 *
 * A widget's change signal must ask this before writing to the model: it is %FALSE during update().
 *
 * Returns: whether a change in the view's widgets is the GM's doing, and has an object to go to
 */
gboolean muster_view_is_editable (MusterView *self);

/**
 * muster_view_set_label:
 *
 * Names the view for screen readers, or the list row that wraps it.
 */
void muster_view_set_label (MusterView *self, const char *label);

/**
 * muster_view_new_part:
 * @type: a #MusterView
 *
 * Returns: (transfer floating): a view that always shows the object of the view that @widget is in
 */
GtkWidget *muster_view_new_part (GType type, GtkWidget *widget);

/**
 * muster_view_present:
 * @type: a #MusterView whose child is an #AdwToolbarView with a header bar
 * @parent: any widget in the window
 *
 * Shows @object in a dialog, which closes if @object is deleted.
 *
 * Returns: (transfer none): the view
 */
gpointer
muster_view_present (GType type, gpointer object, const char *title, int width, gpointer parent);

/**
 * muster_view_close_dialog:
 *
 * Closes the dialog that @self is in.
 */
void muster_view_close_dialog (MusterView *self);

G_END_DECLS
