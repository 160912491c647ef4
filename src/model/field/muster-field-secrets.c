/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What players know of a field battle (F6, F14, G4). */

#include "config.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-log.h"
#include "model/field/muster-field-story.h"

static gboolean
answers_to (MusterPiece *self, const char *name)
{
  muster_list_foreach (MusterPiecePart, part, self->parts)
    if (g_str_equal (part->name, name))
      return TRUE;

  return g_str_equal (self->name, name);
}

/* In a sentence no colour shows a unit's side, and two templates give the same names. */
static char *
tell_apart (MusterPiece *piece, const char *name)
{
  if (piece->side == MUSTER_SIDE_ENEMY)
    muster_list_foreach (MusterPiece, other, muster_object_get_list (piece))
      if (other->side != piece->side && !other->hidden && answers_to (other, name))
        /* Translators: %s is a unit that has the same name as one of the allies’ */
        return g_strdup_printf (C_ ("unit", "Enemy %s"), name);

  return g_strdup (name);
}

static gboolean
is_piece_known (MusterObject *object, const MusterAudience *audience)
{
  MusterPiece *piece = MUSTER_PIECE (object);

  return !muster_piece_is_vacant (piece) && muster_field_unit_is_known (&(MusterFieldUnit) {
                                                .side = piece->side,
                                                .hidden = piece->hidden,
                                                .on_map = muster_piece_is_on_map (piece),
                                                .has_initiative = piece->has_initiative,
                                            });
}

static char *
name_piece (MusterObject *piece, const MusterAudience *audience)
{
  g_autofree char *name = muster_piece_dup_name (MUSTER_PIECE (piece));

  return tell_apart (MUSTER_PIECE (piece), name);
}

static char *
name_part (MusterObject *part, const MusterAudience *audience)
{
  return tell_apart (muster_object_get_ancestor (part, MUSTER_TYPE_PIECE),
                     MUSTER_PIECE_PART (part)->name);
}

static MusterSecrecy
get_piece_secrecy (MusterObject *piece)
{
  return MUSTER_PIECE (piece)->hidden && muster_piece_is_on_map (MUSTER_PIECE (piece))
             ? MUSTER_SECRECY_HIDDEN
             : MUSTER_SECRECY_NONE;
}

static char *
describe_piece (MusterObject *piece)
{
  return g_strdup (_ ("A hidden unit"));
}

static void
reveal_piece (MusterObject *piece)
{
  muster_piece_set_hidden (MUSTER_PIECE (piece), FALSE);
}

static MusterSecrecy
get_regrouping_secrecy (MusterObject *battle)
{
  muster_list_foreach (MusterPiece, piece, MUSTER_FIELD_BATTLE (battle)->pieces)
    muster_list_foreach (MusterPiecePart, part, piece->parts)
      if (part->regrouping != MUSTER_REGROUPING_UNTRIED &&
          !muster_audience_sees_regrouping (MUSTER_AUDIENCE_TABLE, piece))
        return MUSTER_SECRECY_HIDDEN;

  return MUSTER_SECRECY_NONE;
}

static char *
describe_regrouping (MusterObject *battle)
{
  return g_strdup (_ ("The enemy’s regrouping"));
}

static void
reveal_regrouping (MusterObject *battle)
{
  g_object_set (battle, "regrouping-revealed", TRUE, NULL);
}

static void
list_pieces (MusterObject *battle, MusterSecretSearch *secrets)
{
  if (muster_battle_is_open (battle))
    muster_secrets_gather (secrets, MUSTER_FIELD_BATTLE (battle)->pieces);
}

/* Players learn of the enemy's ambush when it catches one of them. */
static gboolean
is_ambush_known (MusterFieldBattle *battle, const MusterAudience *audience)
{
  muster_list_foreach (MusterFieldEntry, entry, MUSTER_BATTLE (battle)->log)
    if (entry->kind == MUSTER_FIELD_ENTRY_SURPRISE &&
        muster_audience_sees_within (audience, entry, battle))
      return TRUE;

  return battle->ambush == MUSTER_AMBUSH_BY_ALLIES;
}

static gboolean
is_entry_known (MusterObject *object, const MusterAudience *audience)
{
  MusterLogEntry *entry = MUSTER_LOG_ENTRY (object);
  gpointer subject;

  if (entry->milestone != MUSTER_MILESTONE_NONE)
    return TRUE;
  if (MUSTER_FIELD_ENTRY (entry)->kind == MUSTER_FIELD_ENTRY_AMBUSH)
    return is_ambush_known (muster_object_get_ancestor (entry, MUSTER_TYPE_FIELD_BATTLE), audience);
  if (MUSTER_FIELD_ENTRY (entry)->kind == MUSTER_FIELD_ENTRY_EFFECT ||
      MUSTER_FIELD_ENTRY (entry)->kind == MUSTER_FIELD_ENTRY_EFFECT_END)
    return muster_audience_has_figures (audience, MUSTER_FIELD_ENTRY (entry)->harmed_side);
  if (MUSTER_FIELD_ENTRY (entry)->kind != MUSTER_FIELD_ENTRY_REGROUP)
    return TRUE;

  /* Under the first rules, each part of a unit regrouped by itself. */
  subject = muster_log_entry_get_subject (entry, 0);
  if (MUSTER_IS_PIECE_PART (subject))
    subject = muster_object_get_ancestor (subject, MUSTER_TYPE_PIECE);

  return MUSTER_IS_PIECE (subject) && muster_audience_sees_regrouping (audience, subject);
}

const MusterSecretRule muster_field_secrets[] = {
  { muster_field_battle_get_type, NULL, NULL, get_regrouping_secrecy, describe_regrouping,
    reveal_regrouping, list_pieces },
  { muster_piece_get_type, is_piece_known, name_piece, get_piece_secrecy, describe_piece,
    reveal_piece },
  { muster_piece_part_get_type, .dup_name = name_part },
  { muster_field_entry_get_type, is_entry_known },
  { NULL },
};

gboolean
muster_audience_sees_regrouping (const MusterAudience *self, MusterPiece *piece)
{
  MusterFieldBattle *battle = muster_object_get_ancestor (piece, MUSTER_TYPE_FIELD_BATTLE);

  g_return_val_if_fail (battle != NULL, FALSE);

  return muster_audience_has_figures (self, piece->side) || battle->regrouping_revealed;
}
