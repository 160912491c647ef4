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
 * muster_battle_get_outermost:
 *
 * Returns: (transfer none): the battle that moves the war score, which may be @self
 */
MusterBattle *muster_battle_get_outermost (gpointer self);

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

gboolean muster_battle_can_hold (MusterBattle *self, GType type);

/**
 * muster_battle_add_inner:
 * @type: a kind that muster_battle_can_hold()
 *
 * Returns: (transfer none): a new planned battle inside @self
 */
MusterBattle *muster_battle_add_inner (MusterBattle *self, GType type, const char *name);

/**
 * muster_battle_find_unfinished_business:
 *
 * Returns: (transfer none) (nullable): a battle directly inside @self that is being fought or, once
 *   @self has ended, whose losses have yet to be dealt with
 */
MusterBattle *muster_battle_find_unfinished_business (MusterBattle *self);

/**
 * muster_battle_tell:
 * @self: (nullable): a battle directly around or inside @other
 *
 * Lets @self answer a change in @other, in the open transaction, so that one Undo takes back both.
 */
void muster_battle_tell (MusterBattle *self, MusterBattle *other);

G_END_DECLS
