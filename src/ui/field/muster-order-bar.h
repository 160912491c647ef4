/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/field/muster-board-state.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ORDER_BAR (muster_order_bar_get_type ())

/**
 * MusterOrderBar:
 *
 * What a battle under way is waiting for: the active unit's orders, or the roll that is due.
 * Grabbing its focus focuses that roll.
 */
G_DECLARE_FINAL_TYPE (MusterOrderBar, muster_order_bar, MUSTER, ORDER_BAR, AdwBin)

void muster_order_bar_show (MusterOrderBar *self, const MusterBoardState *state);

G_END_DECLS
