/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/field/muster-piece.h"

#include <glib/gi18n.h>

#include "model/core/muster-history.h"
#include "model/field/muster-field-battle-private.h"
#include "model/field/muster-field-command.h"
#include "model/muster-enums.h"

#define MAX_TOTAL 99

static const MusterProperty part_properties[] = {
  MUSTER_REFERENCE (MusterPiecePart, formation, muster_formation),
  MUSTER_TEXT (MusterPiecePart, name),
  MUSTER_INT (MusterPiecePart, quality, 0, MUSTER_MAX_QUALITY, 0),
  MUSTER_INT (MusterPiecePart, strength, 0, MUSTER_MAX_STRENGTH, 0),
  MUSTER_INT (MusterPiecePart, full_strength, 0, MUSTER_MAX_STRENGTH, 0),
  MUSTER_ENUM (MusterPiecePart, regrouping, muster_regrouping),
};

static const MusterProperty properties[] = {
  MUSTER_REFERENCE (MusterPiece, formation, muster_formation),
  MUSTER_ENUM (MusterPiece, side, muster_side),
  MUSTER_BOOLEAN (MusterPiece, on_map),
  MUSTER_INT (MusterPiece, column, 0, MUSTER_MAP_MAX_SIZE - 1, 0),
  MUSTER_INT (MusterPiece, row, 0, MUSTER_MAP_MAX_SIZE - 1, 0),
  MUSTER_BOOLEAN (MusterPiece, hidden),
  MUSTER_REFERENCE (MusterPiece, commander, muster_character),
  MUSTER_ENUM (MusterPiece, commander_fate, muster_named_fate),
  MUSTER_INT (MusterPiece,
              charisma,
              -MUSTER_MAX_COMMANDER_MODIFIER,
              MUSTER_MAX_COMMANDER_MODIFIER,
              0),
  MUSTER_TEXT (MusterPiece, name),
  MUSTER_ENUM (MusterPiece, echelon, muster_echelon),
  MUSTER_ENUM (MusterPiece, unit_type, muster_unit_type),
  MUSTER_INT (MusterPiece, quality, 0, MUSTER_MAX_QUALITY, 0),
  MUSTER_INT (MusterPiece, strength, 0, MUSTER_MAX_STRENGTH, 0),
  MUSTER_INT (MusterPiece, speed, 0, MUSTER_MAX_SPEED, 1),
  MUSTER_INT (MusterPiece, range, 1, MUSTER_MAX_RANGE, 1),
  MUSTER_INT (MusterPiece, damage_bonus, 0, MUSTER_MAX_DAMAGE_BONUS, 0),
  MUSTER_FLAGS (MusterPiece, features, muster_feature),
  MUSTER_LIST (MusterPiece, parts, muster_piece_part),
  MUSTER_LIST (MusterPiece, own_features, muster_ruling),
  MUSTER_TEXT (MusterPiece, starting_hex),
  MUSTER_BOOLEAN (MusterPiece, started_hidden),
  MUSTER_INT (MusterPiece, starting_strength, 0, MUSTER_MAX_STRENGTH, 0),
  MUSTER_BOOLEAN (MusterPiece, checked_at_half),
  MUSTER_BOOLEAN (MusterPiece, surprised),
  MUSTER_BOOLEAN (MusterPiece, has_initiative),
  MUSTER_INT (MusterPiece, initiative, -MAX_TOTAL, MAX_TOTAL, 0),
  MUSTER_INT (MusterPiece, tie_place, 0, MUSTER_FIELD_MAX_UNITS, 0),
  MUSTER_INT (MusterPiece, tie_roll, -MAX_TOTAL, MAX_TOTAL, 0),
  MUSTER_REFERENCE (MusterPiece, barrage_target, muster_piece),
  MUSTER_BOOLEAN (MusterPiece, withdrawn),
};

MUSTER_DEFINE_OBJECT (MusterPiecePart, muster_piece_part, MUSTER_TYPE_OBJECT, part_properties)
MUSTER_DEFINE_OBJECT (MusterPiece, muster_piece, MUSTER_TYPE_OBJECT, properties)

static MusterFormation *
get_followed (MusterPiece *self)
{
  return self->parts->len == 0 ? muster_object_lookup (self, self->formation) : NULL;
}

static const char *
name_owner (MusterFormation *formation, GType type)
{
  return muster_object_get_name (muster_object_get_ancestor (formation, type));
}

gboolean
muster_piece_is_vacant (MusterPiece *self)
{
  return self->formation == 0 && self->parts->len == 0;
}

const char *
muster_piece_get_name (MusterPiece *self)
{
  MusterFormation *followed = get_followed (self);

  return followed != NULL ? MUSTER_UNIT (followed)->name : self->name;
}

char *
muster_piece_dup_name (MusterPiece *self)
{
  MusterFormation *own = get_followed (self);
  const char *name = muster_piece_get_name (self);
  gboolean needs_whole = FALSE, needs_army = FALSE;
  g_autofree char *owners = NULL;

  if (own == NULL)
    return g_strdup (name);

  muster_list_foreach (MusterPiece, other, muster_object_get_list (self))
    {
      MusterFormation *twin =
          other->side == self->side ? muster_object_lookup (self, other->formation) : NULL;

      if (twin == NULL || twin == own || !g_str_equal (MUSTER_UNIT (twin)->name, name))
        continue;

      if (!g_str_equal (name_owner (twin, MUSTER_TYPE_FORMATION),
                        name_owner (own, MUSTER_TYPE_FORMATION)))
        needs_whole |= *name_owner (own, MUSTER_TYPE_FORMATION) != '\0';
      else
        needs_army |=
            !g_str_equal (name_owner (twin, MUSTER_TYPE_ARMY), name_owner (own, MUSTER_TYPE_ARMY));
    }

  if (!needs_whole && !needs_army)
    return g_strdup (name);

  owners =
      g_strjoin (", ", name_owner (own, needs_whole ? MUSTER_TYPE_FORMATION : MUSTER_TYPE_ARMY),
                 needs_whole && needs_army ? name_owner (own, MUSTER_TYPE_ARMY) : NULL, NULL);

  /* Translators: a company, and the battalion or army that tells it from another of its name */
  return g_strdup_printf (C_ ("unit (whole)", "%s (%s)"), name, owners);
}

MusterFaction *
muster_piece_get_faction (MusterPiece *self)
{
  MusterFormation *formation = muster_object_lookup (self, self->formation);

  return formation != NULL ? muster_object_get_ancestor (formation, MUSTER_TYPE_FACTION) : NULL;
}

const char *
muster_piece_get_notes (MusterPiece *self)
{
  MusterUnit *formation = muster_object_lookup (self, self->formation);

  return formation != NULL ? formation->notes : "";
}

MusterUnitFigures
muster_piece_get_figures (MusterPiece *self, const MusterField *field)
{
  int index = (int) muster_object_get_position (self);
  const MusterFieldUnit *unit = &field->units[index];

  return (MusterUnitFigures) {
    .quality = unit->stats.quality,
    .strength = unit->stats.strength,
    .full_strength = muster_piece_get_full_strength (self),
    .armour_class = muster_unit_stats_get_armour_class (&unit->stats),
    .speed = muster_field_get_speed (field, index),
    .range = muster_field_get_range (field, index),
    .damage = muster_field_get_damage (field, index),
    .commander = unit->commander,
  };
}

GPtrArray *
muster_piece_list_own_features (MusterPiece *self)
{
  MusterFormation *followed = get_followed (self);
  GPtrArray *features =
      followed != NULL ? muster_formation_list_own_features (followed) : g_ptr_array_new ();

  muster_list_foreach (MusterRuling, feature, self->own_features)
    g_ptr_array_add (features, feature);

  return features;
}

MusterEchelon
muster_piece_get_echelon (MusterPiece *self)
{
  MusterFormation *followed = get_followed (self);

  return followed != NULL ? followed->echelon : self->echelon;
}

MusterUnitStats
muster_piece_get_stats (MusterPiece *self)
{
  MusterFormation *followed = get_followed (self);

  if (followed != NULL)
    return muster_formation_get_stats (followed);

  return (MusterUnitStats) {
    .type = self->unit_type,
    .quality = self->quality,
    .strength = muster_piece_is_vacant (self) ? 0 : self->strength,
    .speed = self->speed,
    .range = self->range,
    .damage_bonus = self->damage_bonus,
    .features = self->features,
  };
}

int
muster_piece_get_full_strength (MusterPiece *self)
{
  MusterFormation *followed = get_followed (self);
  gint64 full = 0;

  if (followed != NULL)
    full = muster_unit_get_full_strength (followed);

  muster_list_foreach (MusterPiecePart, part, self->parts)
    full += part->full_strength;

  return (int) CLAMP (full, self->strength, MUSTER_MAX_STRENGTH);
}

gboolean
muster_piece_is_on_map (MusterPiece *self)
{
  MusterFormation *followed = get_followed (self);

  if (followed != NULL)
    return self->on_map && muster_formation_get_stats (followed).strength > 0;

  return self->on_map && !muster_piece_is_vacant (self);
}

char *
muster_field_unit_describe_place (const MusterFieldUnit *unit)
{
  if (unit->on_map)
    return muster_hex_to_string (unit->hex);

  if (unit->withdrawn)
    return g_strdup (_ ("Withdrawn"));

  return g_strdup (unit->stats.strength > 0 ? _ ("In reserve") : _ ("Destroyed"));
}

static char *
describe_place (MusterPiece *self)
{
  return muster_field_unit_describe_place (&(MusterFieldUnit) {
      .stats = muster_piece_get_stats (self),
      .hex = { self->column, self->row },
      .on_map = muster_piece_is_on_map (self),
      .withdrawn = self->withdrawn,
  });
}

void
muster_piece_copy_formation (MusterPiece *self)
{
  MusterFormation *formation = get_followed (self);
  MusterUnitStats stats = muster_formation_get_stats (formation);
  g_autoptr (GPtrArray) parts = muster_formation_list_smallest (formation);
  g_autoptr (GPtrArray) features = muster_formation_list_own_features (formation);
  g_autofree char *name = muster_piece_dup_name (self);
  g_autofree char *hex = muster_piece_is_on_map (self) ? describe_place (self) : g_strdup ("");

  for (guint i = 0; i < features->len; i++)
    muster_ruling_assign (muster_list_add (self->own_features, NULL), features->pdata[i]);

  g_object_set (self, "commander", muster_object_get_id (muster_piece_get_commander (self)),
                "charisma", muster_piece_get_charisma (self), "starting-hex", hex, "started-hidden",
                self->hidden, NULL);
  g_object_set (self, "on-map", muster_piece_is_on_map (self), "name", name, "echelon",
                formation->echelon, "unit-type", stats.type, "quality", stats.quality, "strength",
                stats.strength, "starting-strength", stats.strength, "speed", stats.speed, "range",
                stats.range, "damage-bonus", stats.damage_bonus, "features", stats.features, NULL);

  for (guint i = 0; i < parts->len; i++)
    {
      MusterFormation *part = parts->pdata[i];

      muster_list_add (self->parts, "formation", muster_object_get_id (part), "name",
                       MUSTER_UNIT (part)->name, "quality", part->quality, "strength",
                       muster_unit_get_strength (part), "full-strength",
                       muster_unit_get_full_strength (part), NULL);
    }
}

void
muster_piece_set_hidden (MusterPiece *self, gboolean hidden)
{
  MUSTER_TRANSACTION (self, hidden ? _ ("Hide %s") : _ ("Reveal %s"), muster_piece_get_name (self));

  g_object_set (self, "hidden", hidden, NULL);
  muster_piece_log_change (self, MUSTER_FIELD_ENTRY_HIDE, NULL, hidden);
}

int
muster_piece_part_get_losses (MusterPiecePart *self)
{
  MusterPiece *piece = muster_object_get_ancestor (self, MUSTER_TYPE_PIECE);
  g_autofree MusterUnitStats *parts = g_new0 (MusterUnitStats, piece->parts->len);
  gint64 brought = 0;

  muster_list_foreach (MusterPiecePart, part, piece->parts)
    brought += parts[muster_object_get_position (part)].strength = part->strength;

  muster_unit_stats_share_losses (parts, piece->parts->len,
                                  (int) MIN (brought, MUSTER_MAX_STRENGTH) - piece->strength);

  return self->strength - parts[muster_object_get_position (self)].strength;
}
