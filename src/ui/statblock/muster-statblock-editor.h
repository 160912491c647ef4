/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/statblock/muster-statblock.h"

G_BEGIN_DECLS

/**
 * MusterStatblockFunc:
 * @parent: the widget that opened the dialog; if that is gone, there is no call
 * @statblock: (transfer none): what the GM made or edited
 */
typedef void (*MusterStatblockFunc) (gpointer parent, MusterStatblock *statblock);

/**
 * muster_statblock_editor_present:
 * @statblock: a campaign's, where each edit is a step of its undo, or a loose one
 * @parent: any widget in the window
 * @on_edited: (nullable): called when the dialog closes, if anything was changed
 *
 * Opens a dialog that edits @statblock in place.
 */
void muster_statblock_editor_present (MusterStatblock *statblock,
                                      gpointer parent,
                                      MusterStatblockFunc on_edited);

/**
 * muster_statblock_editor_present_new:
 * @on_written: called with a loose statblock, unless the GM cancels
 *
 * Opens the same dialog on a new statblock.
 */
void muster_statblock_editor_present_new (MusterFamily family,
                                          gpointer parent,
                                          MusterStatblockFunc on_written);

G_END_DECLS
