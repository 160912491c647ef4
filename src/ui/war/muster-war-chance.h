/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/view/muster-view.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_WAR_CHANCE (muster_war_chance_get_type ())

/**
 * MusterWarChance:
 *
 * The allies' chance to win a war, its object. It is blank in the first frame that it is in.
 */
G_DECLARE_FINAL_TYPE (MusterWarChance, muster_war_chance, MUSTER, WAR_CHANCE, MusterView)

G_END_DECLS
