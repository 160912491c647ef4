/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/field/muster-field-battle.h"
#include "ui/map/muster-scene.h"

G_BEGIN_DECLS

/* A narrow pane cannot show more, and laying out the rest would only cost time. */
#define MUSTER_LONGEST_SHOWN_NAME 80
#define MUSTER_LONGEST_SHOWN_NOTES 400

/**
 * MusterTool:
 * @MUSTER_TOOL_COMMAND: move or attack with the active unit, or else select
 * @MUSTER_TOOL_PLACE: put the selected unit down
 *
 * What a click on the map does.
 */
typedef enum
{
  MUSTER_TOOL_COMMAND,
  MUSTER_TOOL_DISENGAGE,
  MUSTER_TOOL_PLACE,
  MUSTER_TOOL_PAINT,
} MusterTool;

/**
 * MusterBrush:
 * @ruling: a kind of terrain of the GM's own, in place of @terrain, or 0
 * @marks: whether it marks hexes to hold instead
 *
 * What %MUSTER_TOOL_PAINT paints.
 */
typedef struct
{
  MusterTerrain terrain;
  MusterId ruling;
  gboolean marks;
} MusterBrush;

/**
 * MusterBoardState:
 * @field: @battle, packed
 * @selected: the unit that the GM is looking at, or %MUSTER_NO_UNIT
 * @group: (element-type MusterId): the pieces that are selected along with it
 * @target: one that the active unit may attack now, or %MUSTER_NO_UNIT
 * @moment: in a replay, how much of the log has happened; otherwise -1
 *
 * A battle as the GM's screen has it, until the next change.
 */
typedef struct
{
  MusterFieldBattle *battle;
  MusterField *field;
  MusterTool tool;
  int selected;
  GArray *group;
  int target;
  int moment;
} MusterBoardState;

MusterSymbol muster_piece_get_symbol (MusterPiece *piece);

/**
 * muster_piece_dup_label:
 *
 * Returns: (transfer full): its name, cut in the middle if it is too long to show
 */
char *muster_piece_dup_label (MusterPiece *piece);

/**
 * muster_excerpt:
 *
 * Returns: (transfer full): the first @length characters of @text, and an ellipsis for any more
 */
char *muster_excerpt (const char *text, int length);

/**
 * muster_board_state_is_selected:
 *
 * Returns: whether @piece is the selected one, or in its group
 */
gboolean muster_board_state_is_selected (const MusterBoardState *self, MusterPiece *piece);

/**
 * muster_board_state_list_chosen:
 *
 * Returns: (transfer container) (element-type MusterPiece): the selected pieces, or else the active
 * one
 */
GPtrArray *muster_board_state_list_chosen (const MusterBoardState *self);

/**
 * muster_board_state_get_active:
 *
 * Returns: (transfer none) (nullable): the piece whose turn it is
 */
MusterPiece *muster_board_state_get_active (const MusterBoardState *self);

/**
 * muster_board_state_get_chance:
 *
 * Returns: the active unit's chance to hit @target, or -1 if it may not attack that now
 */
double muster_board_state_get_chance (const MusterBoardState *self, int target);

/**
 * muster_board_state_list_moves:
 *
 * Returns: (transfer full) (element-type MusterMove): where a click would take the active unit
 */
GArray *muster_board_state_list_moves (const MusterBoardState *self);

/**
 * muster_board_state_build_scene:
 *
 * Returns: (transfer full): the map as the GM sees it, secrets and odds included
 */
MusterScene *muster_board_state_build_scene (const MusterBoardState *self, gboolean dark);

/**
 * muster_board_state_describe_hex:
 *
 * Returns: (transfer full): its name, its ground, who is there, and what a click would come to
 */
char *muster_board_state_describe_hex (const MusterBoardState *self, MusterHex hex);

/**
 * muster_board_state_describe_edges:
 * @attack: the active unit's, on @target
 *
 * Returns: (transfer full) (nullable): the features, effects and ground that sway it, if any do
 */
char *muster_board_state_describe_edges (const MusterBoardState *self,
                                         int target,
                                         const MusterAttack *attack);

/**
 * muster_board_state_check_order:
 * @kind: one that needs no hex, or Disengage
 *
 * Returns: whether the active unit may carry it out now, on the target or by any way out; if not,
 *   @error names the rule
 */
gboolean
muster_board_state_check_order (const MusterBoardState *self, MusterOrderKind kind, GError **error);

/**
 * muster_show_refusal:
 * @widget: any widget of the field's page
 *
 * A toast over the map, clear of the orders, which leaves at the next change.
 */
void muster_show_refusal (gpointer widget, const GError *error);

/**
 * muster_give_order:
 * @widget: any widget of the field's page
 * @typed: (nullable): the table's dice
 *
 * muster_field_battle_order(), with a toast for the rule that forbids an illegal one.
 */
gboolean muster_give_order (gpointer widget,
                            MusterFieldBattle *battle,
                            MusterOrder order,
                            const MusterRoll *typed);

G_END_DECLS
