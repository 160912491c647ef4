/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/field/muster-board-state.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_PIECE_LIST (muster_piece_list_get_type ())

/**
 * MusterPieceList:
 *
 * A field battle's units: by side until the start, and then in turn order. It emits
 * `chosen (MusterPiece *piece)` when one is clicked, and a row can be dragged onto the map.
 */
G_DECLARE_FINAL_TYPE (MusterPieceList, muster_piece_list, MUSTER, PIECE_LIST, AdwBin)

void muster_piece_list_show (MusterPieceList *self, const MusterBoardState *state);

G_END_DECLS
