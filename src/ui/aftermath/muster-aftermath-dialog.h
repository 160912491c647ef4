/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-battle.h"

G_BEGIN_DECLS

/**
 * muster_aftermath_dialog_present:
 * @battle: a finished battle
 * @parent: any widget in the window
 *
 * Opens a dialog in which the GM edits the result and the losses, and applies them, declines them
 * or takes them back (W6).
 */
void muster_aftermath_dialog_present (MusterBattle *battle, gpointer parent);

/**
 * muster_end_battle:
 * @widget: any widget in the window
 *
 * Calls muster_battle_finish() and, if that ends a battle under way that cost anyone, offers its
 * aftermath.
 */
void
muster_end_battle (gpointer widget, MusterBattle *battle, MusterResult result, gboolean by_hand);

G_END_DECLS
