/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/handouts/muster-handouts.h"

G_BEGIN_DECLS

/**
 * muster_squadron_handouts_add:
 *
 * A #MusterAddSheets: a sheet for each player's squad, and the GM's.
 */
void muster_squadron_handouts_add (MusterPrintout *printout, MusterBattle *battle);

G_END_DECLS
