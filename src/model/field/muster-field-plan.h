/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/field/muster-field-battle.h"

G_BEGIN_DECLS

/**
 * muster_field_battle_resize:
 *
 * Before the start, sets the map's size. Units beyond it go into reserve, while the ground there is
 * remembered.
 */
void muster_field_battle_resize (MusterFieldBattle *self, int width, int height);

/**
 * muster_field_battle_paint:
 *
 * Sets the ground of @hex, unless that would put a unit on impassable ground. Successive hexes are
 * undone together.
 */
gboolean muster_field_battle_paint (MusterFieldBattle *self,
                                    MusterHex hex,
                                    MusterTerrain terrain,
                                    GError **error);

/**
 * muster_field_battle_paint_own:
 * @ground: one of the campaign's kinds of terrain (F23)
 *
 * As muster_field_battle_paint(). The battle takes a fresh copy of @ground.
 */
gboolean muster_field_battle_paint_own (MusterFieldBattle *self,
                                        MusterHex hex,
                                        MusterRuling *ground,
                                        GError **error);

/**
 * muster_field_battle_set_scale:
 *
 * Before the start, splits or joins its units where they stand. The armies stay as they are.
 */
gboolean
muster_field_battle_set_scale (MusterFieldBattle *self, MusterFieldScale scale, GError **error);

/**
 * muster_field_battle_shift:
 * @pieces: (element-type MusterPiece): those of them that are on the map move
 *
 * Before the start, moves several units as far, and the same way, as from @from to @to.
 */
gboolean muster_field_battle_shift (MusterFieldBattle *self,
                                    const GPtrArray *pieces,
                                    MusterHex from,
                                    MusterHex to,
                                    GError **error);

/**
 * muster_field_battle_set_picture:
 * @bytes: (nullable): an image file of at most %MUSTER_PICTURE_MAX_BYTES
 *
 * Lays the grid over a picture, which at first spans the map. Pictures that no battle uses any more
 * leave the campaign.
 */
void muster_field_battle_set_picture (MusterFieldBattle *self, GBytes *bytes);

/**
 * muster_field_battle_deploy:
 * @source: an army, a formation or a troop in none, of a faction that is on a side
 *
 * Adds what is not yet in the battle of @source, whole or in parts as its scale says (F19). Before
 * the start they draw up in line, and afterwards they wait in reserve. A troop is first formed into
 * the companies that Muster proposes (T6), but an army leaves its loose troops behind.
 */
gboolean muster_field_battle_deploy (MusterFieldBattle *self, gpointer source, GError **error);

/**
 * muster_field_battle_withdraw:
 *
 * Before the start, takes @piece out of the battle.
 */
void muster_field_battle_withdraw (MusterFieldBattle *self, MusterPiece *piece);

/**
 * muster_field_plans_follow_move:
 * @unit: one that has just moved in the rosters, in the open transaction
 *
 * Where a planned battle has the formation that @unit joined as one piece, withdraws its own.
 */
void muster_field_plans_follow_move (MusterUnit *unit);

G_END_DECLS
