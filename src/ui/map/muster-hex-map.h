/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/map/muster-scene.h"
#include "ui/map/muster-viewport.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_HEX_MAP (muster_hex_map_get_type ())

/**
 * MusterHexMap:
 *
 * Shows a #MusterScene, with rulers and a cursor that the pointer and the arrow keys move.
 *
 * Its signals are about the cursor's hex: `pointed (gboolean by_key)` when the cursor moves,
 * `activated` for a click or Enter, `inspected` for a secondary click or the Menu key, and
 * `dropped (const MusterHex *from)` when a unit is dragged there.
 */
G_DECLARE_FINAL_TYPE (MusterHexMap, muster_hex_map, MUSTER, HEX_MAP, MusterViewport)

/**
 * muster_hex_map_show:
 * @scene: (transfer full): what to show; a map of another size is fitted to the view
 */
void muster_hex_map_show (MusterHexMap *self, MusterScene *scene);

/**
 * muster_hex_map_get_scene:
 *
 * Returns: (transfer none): what it shows; queue a draw after changing it
 */
MusterScene *muster_hex_map_get_scene (MusterHexMap *self);

MusterHex muster_hex_map_get_cursor (MusterHexMap *self);

/**
 * muster_hex_map_move_cursor:
 *
 * Moves the cursor as a key would, and brings @hex into view.
 */
void muster_hex_map_move_cursor (MusterHexMap *self, MusterHex hex);

/**
 * muster_hex_map_reveal:
 *
 * Pans, if need be, to bring @hex and its surroundings into view.
 */
void muster_hex_map_reveal (MusterHexMap *self, MusterHex hex);

/**
 * muster_hex_map_follow:
 * @action: (element-type MusterHex): what is going on; none shows the whole map
 *
 * Moves in on @action and the lit hexes, close enough for names to be read across a room.
 */
void muster_hex_map_follow (MusterHexMap *self, const GArray *action);

/**
 * muster_hex_map_get_hex_at:
 *
 * Returns: the hex at a point of the widget, which may be off the map
 */
MusterHex muster_hex_map_get_hex_at (MusterHexMap *self, double x, double y);

/**
 * muster_hex_map_set_close:
 * @is_close: whether to open at a zoom where names read well, even if that leaves some of the map
 * out
 */
void muster_hex_map_set_close (MusterHexMap *self, gboolean is_close);

/**
 * muster_hex_map_set_painting:
 * @painting: whether a drag activates each hex that it crosses, rather than panning
 */
void muster_hex_map_set_painting (MusterHexMap *self, gboolean painting);

G_END_DECLS
