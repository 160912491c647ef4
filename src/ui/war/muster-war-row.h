/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-war.h"
#include "ui/common/muster-page.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_WAR_ROW (muster_war_row_get_type ())

/**
 * MusterWarRow:
 *
 * A battle or an adjustment, its object, in the war's table.
 */
G_DECLARE_FINAL_TYPE (MusterWarRow, muster_war_row, MUSTER, WAR_ROW, MusterView)

/**
 * muster_war_row_show_standing:
 * @standing: (nullable): the score after its entry, if that has a result
 * @narrow: whether to leave out the lesser columns
 *
 * The page works out every standing in one pass and hands each row its own.
 */
void
muster_war_row_show_standing (MusterWarRow *self, const MusterStanding *standing, gboolean narrow);

G_END_DECLS
