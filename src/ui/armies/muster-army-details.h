/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-army.h"

G_BEGIN_DECLS

/**
 * muster_army_details_present:
 * @parent: any widget in the window
 *
 * Opens a dialog on an army's name, faction and notes.
 */
void muster_army_details_present (MusterArmy *army, gpointer parent);

G_END_DECLS
