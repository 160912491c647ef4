/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-history.h"
#include "model/statblock/muster-statblock.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_UNDO (muster_undo_get_type ())

/**
 * MusterUndo:
 *
 * What Undo and Redo act on: a campaign's steps, and among them, in the order that they were made,
 * the changes to the bestiary since the campaign was opened.
 *
 * It emits `changed` when one of those is made, undone or redone, with the statblock that it has
 * put back, if any.
 */
G_DECLARE_FINAL_TYPE (MusterUndo, muster_undo, MUSTER, UNDO, GObject)

/**
 * muster_undo_of:
 * @object: any object of a campaign
 *
 * Returns: (transfer none): the campaign's
 */
MusterUndo *muster_undo_of (gpointer object);

/**
 * muster_undo_note_creature:
 * @name: what to call the step
 * @before: (nullable): what the bestiary had under @key
 *
 * Makes a step of a change that the bestiary has just taken.
 */
void muster_undo_note_creature (MusterUndo *self,
                                const char *name,
                                const char *key,
                                MusterStatblock *before);

/**
 * muster_undo_get_name:
 *
 * Returns: (transfer none) (nullable): the name of the step that Undo, or else Redo, would act on
 */
const char *muster_undo_get_name (MusterUndo *self, gboolean is_undo);

/**
 * muster_undo_step:
 * @subject: (out): the campaign's object that the step was about, or 0
 *
 * Returns: whether a step was undone or redone; @error is set only if the bestiary refused
 */
gboolean muster_undo_step (MusterUndo *self, gboolean is_undo, MusterId *subject, GError **error);

G_END_DECLS
