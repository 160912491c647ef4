/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-faction.h"
#include "model/armies/muster-ruling.h"
#include "model/game/muster-player.h"
#include "model/war/muster-battle.h"
#include "rules/field/muster-field.h"

G_BEGIN_DECLS

typedef enum
{
  MUSTER_REGROUPING_UNTRIED,
  MUSTER_REGROUPING_FAILED,
  MUSTER_REGROUPING_SUCCEEDED,
} MusterRegrouping;

#define MUSTER_TYPE_PIECE_PART (muster_piece_part_get_type ())

G_DECLARE_FINAL_TYPE (MusterPiecePart, muster_piece_part, MUSTER, PIECE_PART, MusterObject)

/**
 * MusterPiecePart:
 * @strength: the STR that it brought
 *
 * An undivided formation as it took the field. Losses fall on it (F19).
 */
struct _MusterPiecePart
{
  MusterObject parent_instance;

  const MusterId formation;
  const char *const name;
  const int quality;
  const int strength;
  const int full_strength;
  const MusterRegrouping regrouping;
};

#define MUSTER_TYPE_PIECE (muster_piece_get_type ())

G_DECLARE_FINAL_TYPE (MusterPiece, muster_piece, MUSTER, PIECE, MusterObject)

/**
 * MusterPiece:
 * @commander: the character who commands it and lends it @charisma (F16)
 * @commander_fate: what became of them, as the aftermath has it (T5)
 * @own_features: its copies of the #MusterRuling objects that its formation was trained in
 * @starting_hex: the name of the hex that it stood on at the start, if any, for a replay
 * @parts: its #MusterPiecePart objects, once it has its own copy of its formation
 *
 * A unit of a field battle. Until the start it has no name or figures of its own and follows its
 * formation, so read them with the functions below. The members from @starting_strength on are
 * those of #MusterFieldUnit.
 */
struct _MusterPiece
{
  MusterObject parent_instance;

  const MusterId formation;
  const MusterSide side;
  const gboolean on_map;
  const int column;
  const int row;
  const gboolean hidden;
  const MusterId commander;
  const int charisma;
  const MusterNamedFate commander_fate;

  const char *const name;
  const MusterEchelon echelon;
  const MusterUnitType unit_type;
  const int quality;
  const int strength;
  const int speed;
  const int range;
  const int damage_bonus;
  const MusterFeature features;
  MusterList *const parts;
  MusterList *const own_features;
  const char *const starting_hex;
  const gboolean started_hidden;

  const int starting_strength;
  const gboolean checked_at_half;
  const gboolean surprised;
  const gboolean has_initiative;
  const int initiative;
  const int tie_place;
  const int tie_roll;
  const MusterId barrage_target;
  const gboolean withdrawn;
};

/**
 * muster_piece_is_vacant:
 *
 * Returns: whether its formation was deleted before the start. Such a piece has no STR and is not
 *   shown, and the start drops it.
 */
gboolean muster_piece_is_vacant (MusterPiece *self);

const char *muster_piece_get_name (MusterPiece *self);
MusterEchelon muster_piece_get_echelon (MusterPiece *self);
MusterUnitStats muster_piece_get_stats (MusterPiece *self);
int muster_piece_get_full_strength (MusterPiece *self);
gboolean muster_piece_is_on_map (MusterPiece *self);

/**
 * muster_piece_dup_name:
 *
 * Returns: (transfer full): its name, with that of its battalion or its army if a friend has the
 * same
 */
char *muster_piece_dup_name (MusterPiece *self);

/**
 * muster_piece_get_faction:
 *
 * Returns: (transfer none) (nullable): that of its formation, while the rosters have that
 */
MusterFaction *muster_piece_get_faction (MusterPiece *self);

/**
 * muster_piece_get_notes:
 *
 * Returns: (transfer none): the GM's notes on its formation
 */
const char *muster_piece_get_notes (MusterPiece *self);

/**
 * muster_piece_get_figures:
 * @field: its battle, packed
 */
MusterUnitFigures muster_piece_get_figures (MusterPiece *self, const MusterField *field);

/**
 * muster_piece_list_own_features:
 *
 * Returns: (transfer container) (element-type MusterRuling): its features of the GM's own (F23)
 */
GPtrArray *muster_piece_list_own_features (MusterPiece *self);

char *muster_field_unit_describe_place (const MusterFieldUnit *unit);

/**
 * muster_piece_copy_formation:
 *
 * Gives @self its own figures and parts, which no later edit to the roster changes.
 */
void muster_piece_copy_formation (MusterPiece *self);

void muster_piece_set_hidden (MusterPiece *self, gboolean hidden);

/**
 * muster_piece_part_get_losses:
 *
 * Returns: its share of the STR that its piece has lost, before regrouping
 */
int muster_piece_part_get_losses (MusterPiecePart *self);

G_END_DECLS
