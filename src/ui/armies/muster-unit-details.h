/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-unit.h"

G_BEGIN_DECLS

/**
 * muster_unit_details_present:
 * @parent: any widget in the window
 *
 * Opens a dialog on a unit's name, size and notes, with a troop's statblock or a formation's
 * figures.
 */
void muster_unit_details_present (MusterUnit *unit, gpointer parent);

G_END_DECLS
