/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-battle.h"

G_BEGIN_DECLS

/**
 * muster_list_battles:
 * @root: a campaign, a war or a battle
 * @type: %MUSTER_TYPE_BATTLE, or one kind of it
 *
 * Returns: (transfer container) (element-type MusterBattle): the battles within @root at every
 *   depth, oldest first, each followed by those inside it
 */
GPtrArray *muster_list_battles (gpointer root, GType type);

/**
 * muster_battle_get_outer:
 *
 * Returns: (transfer none) (nullable): the battle that @self is fought inside
 */
MusterBattle *muster_battle_get_outer (gpointer self);

/**
 * muster_battle_is_suspended:
 *
 * Returns: whether it has no result, while a battle around it has (W5)
 */
gboolean muster_battle_is_suspended (gpointer self);

/**
 * muster_battle_is_open:
 *
 * Returns: whether it is still to be decided: neither finished nor suspended
 */
gboolean muster_battle_is_open (gpointer self);

G_END_DECLS
