/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/field/muster-field-battle.h"

G_BEGIN_DECLS

/**
 * muster_field_battle_list_broken:
 *
 * Returns: (transfer container) (element-type MusterPiecePart): the parts that lost all their STR,
 *   and so try to regroup after the battle (F14), whether or not they have yet
 */
GPtrArray *muster_field_battle_list_broken (MusterFieldBattle *self);

/**
 * muster_piece_part_may_regroup:
 * @self: a broken part
 *
 * Returns: whether it has yet to try, and the battle is over with its aftermath pending
 */
gboolean muster_piece_part_may_regroup (MusterPiecePart *self);

/**
 * muster_piece_part_regroup:
 * @typed: (nullable): the table's d20
 */
void muster_piece_part_regroup (MusterPiecePart *self, const MusterRoll *typed);
void muster_field_battle_regroup_all (MusterFieldBattle *self);

G_END_DECLS
