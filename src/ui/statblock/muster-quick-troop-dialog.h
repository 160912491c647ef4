/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/statblock/muster-statblock-editor.h"

G_BEGIN_DECLS

/**
 * muster_quick_troop_dialog_present:
 * @level: the level or challenge rating to start from
 * @parent: any widget in the window
 * @on_chosen: called with a loose statblock, unless the GM cancels
 *
 * Opens a dialog that makes a statblock from a role and a level.
 */
void muster_quick_troop_dialog_present (MusterFamily family,
                                        double level,
                                        gpointer parent,
                                        MusterStatblockFunc on_chosen);

G_END_DECLS
