/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/handouts/muster-handouts.h"

G_BEGIN_DECLS

/**
 * muster_countdown_handouts_add:
 *
 * A #MusterAddSheets: the GM's sheet, with the counters, the event table and the tasks.
 */
void muster_countdown_handouts_add (MusterPrintout *printout, MusterBattle *battle);

G_END_DECLS
