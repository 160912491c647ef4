/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/handouts/muster-handouts.h"

G_BEGIN_DECLS

/**
 * muster_field_handouts_add:
 *
 * A #MusterAddSheets: the map, and a card for each unit that has a commander.
 */
void muster_field_handouts_add (MusterPrintout *printout, MusterBattle *battle);

G_END_DECLS
