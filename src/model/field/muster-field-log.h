/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-log-entry.h"

G_BEGIN_DECLS

typedef enum
{
  MUSTER_FIELD_ENTRY_AMBUSH,
  MUSTER_FIELD_ENTRY_AIM,
  MUSTER_FIELD_ENTRY_ATTACK,
  MUSTER_FIELD_ENTRY_BREAK,
  MUSTER_FIELD_ENTRY_CHARGE,
  MUSTER_FIELD_ENTRY_COMMAND,
  MUSTER_FIELD_ENTRY_DASH,
  MUSTER_FIELD_ENTRY_DISENGAGE,
  MUSTER_FIELD_ENTRY_EFFECT,
  MUSTER_FIELD_ENTRY_EFFECT_END,
  MUSTER_FIELD_ENTRY_FEAR,
  MUSTER_FIELD_ENTRY_GROUND,
  MUSTER_FIELD_ENTRY_HIDE,
  MUSTER_FIELD_ENTRY_INITIATIVE,
  MUSTER_FIELD_ENTRY_INITIATIVES,
  MUSTER_FIELD_ENTRY_LOST_TURN,
  MUSTER_FIELD_ENTRY_MORALE,
  MUSTER_FIELD_ENTRY_MORALE_FEAR,
  MUSTER_FIELD_ENTRY_MORALE_FRIEND,
  MUSTER_FIELD_ENTRY_MORALE_HALF,
  MUSTER_FIELD_ENTRY_MOVE,
  MUSTER_FIELD_ENTRY_PAUSE,
  MUSTER_FIELD_ENTRY_PERCEPTION,
  MUSTER_FIELD_ENTRY_PLACE,
  MUSTER_FIELD_ENTRY_REGROUP,
  MUSTER_FIELD_ENTRY_REMOVE,
  MUSTER_FIELD_ENTRY_REVEAL,
  MUSTER_FIELD_ENTRY_STALEMATE,
  MUSTER_FIELD_ENTRY_STRENGTH,
  MUSTER_FIELD_ENTRY_SURPRISE,
  MUSTER_FIELD_ENTRY_TIE,
  MUSTER_FIELD_ENTRY_TIES,
  MUSTER_FIELD_ENTRY_WITHDRAW,
} MusterFieldEntryKind;

#define MUSTER_TYPE_FIELD_ENTRY (muster_field_entry_get_type ())

G_DECLARE_FINAL_TYPE (MusterFieldEntry, muster_field_entry, MUSTER, FIELD_ENTRY, MusterLogEntry)

/**
 * MusterFieldEntry:
 * @success: whether the roll reached @dc; for the GM's change, whether something was given or set
 * @strength_before: with @strength_after, the STR of an attack's target, or else of the subject
 * @edges: the #MusterEdge flags of the roll
 * @harmed_side: whose STR fell, who broke, or who lost the marked hexes; for an effect, whose it is
 * @from_column: with @from_row, the hex that the subject left, or -1
 * @column: with @row, the hex that it is about, or -1
 * @text: the name of a commander or an effect
 * @terrain_before: the #MusterTerrain that the GM painted over
 * @causes: the names of the effects on the roll, with the #MusterLean and the modifier of each in
 * @sways
 * @modifiers: for a run of rolls, what each subject added to its face
 *
 * An event of a field battle. Its subjects are pieces.
 */
struct _MusterFieldEntry
{
  MusterLogEntry parent_instance;

  const MusterFieldEntryKind kind;
  const int modifier;
  const int dc;
  const gboolean success;
  const int strength_before;
  const int strength_after;
  const int edges;
  const gboolean in_melee;
  const MusterSide harmed_side;
  const int from_column;
  const int from_row;
  const int column;
  const int row;
  const char *const text;
  const GArray *const modifiers;
  const int terrain_before;
  const char *const *const causes;
  const GArray *const sways;
};

/**
 * muster_field_entry_describe_sum:
 * @self: an entry with a roll
 *
 * Returns: (transfer full): such as "11 + 2 = 13"
 */
char *muster_field_entry_describe_sum (MusterFieldEntry *self);

G_END_DECLS
