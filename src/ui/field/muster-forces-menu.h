/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-war.h"

G_BEGIN_DECLS

/**
 * muster_forces_menu_new:
 *
 * Returns: (transfer full): each side's armies and formations, as targets of "field.deploy"
 */
GMenuModel *muster_forces_menu_new (MusterWar *war);

G_END_DECLS
