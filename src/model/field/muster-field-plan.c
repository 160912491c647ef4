/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/field/muster-field-plan.h"

#include <glib/gi18n.h>

#include "model/armies/muster-ranks.h"
#include "model/field/muster-field-battle-private.h"
#include "model/game/muster-picture.h"
#include "model/war/muster-war.h"
#include "rules/muster-error.h"

static gboolean
overlaps (MusterFormation *formation, MusterId other_id)
{
  MusterFormation *other = muster_object_lookup (formation, other_id);

  return muster_object_is_within (other, formation) || muster_object_is_within (formation, other);
}

/* Whether any of @formation is in the battle, by itself or within a larger unit. */
static gboolean
has_formation (MusterFieldBattle *self, MusterFormation *formation)
{
  muster_list_foreach (MusterPiece, piece, self->pieces)
    {
      if (piece->parts->len == 0 && overlaps (formation, piece->formation))
        return TRUE;

      /* From the start on it has the parts that it brought, wherever the roster moves them. */
      muster_list_foreach (MusterPiecePart, part, piece->parts)
        if (overlaps (formation, part->formation))
          return TRUE;
    }

  return FALSE;
}

static void
drop_if_absorbed (MusterFieldBattle *self, MusterUnit *unit)
{
  gpointer owner = muster_object_get_ancestor (unit, MUSTER_TYPE_OBJECT);
  gboolean is_absorbed = FALSE;

  muster_list_foreach (MusterPiece, piece, self->pieces)
    is_absorbed |= muster_object_is_within (owner, muster_object_lookup (self, piece->formation));

  for (guint i = self->pieces->len; is_absorbed && i-- > 0;)
    {
      MusterPiece *piece = self->pieces->items[i];

      if (muster_object_is_within (muster_object_lookup (self, piece->formation), unit))
        muster_object_delete (piece);
    }
}

/* Returns the formations that the army of @source takes the field as. */
static GPtrArray *
list_deployable (MusterFieldBattle *self, gpointer source)
{
  MusterArmy *army =
      MUSTER_IS_ARMY (source) ? source : muster_object_get_ancestor (source, MUSTER_TYPE_ARMY);
  g_autoptr (GArray) deployable = muster_army_list_deployable (army, self->scale);
  GPtrArray *formations = g_ptr_array_new ();

  for (guint i = 0; i < deployable->len; i++)
    g_ptr_array_add (formations, g_array_index (deployable, MusterDeployable, i).formation);

  return formations;
}

/* Puts what stands for the formation of @old at the battle's scale in reserve, in its stead. Each
 * newcomer for the map is added to @moved, with the hex to be near. */
static void
rescale (MusterFieldBattle *self, MusterPiece *old, GPtrArray *moved)
{
  MusterFormation *formation = muster_object_lookup (self, old->formation);
  g_autoptr (GPtrArray) deployable = list_deployable (self, formation);

  if (g_ptr_array_find (deployable, formation, NULL) || muster_unit_get_strength (formation) == 0)
    return;

  muster_object_delete (old);

  for (guint i = 0; i < deployable->len; i++)
    if (overlaps (deployable->pdata[i], muster_object_get_id (formation)))
      {
        gboolean is_there = FALSE;
        MusterPiece *piece;

        muster_list_foreach (MusterPiece, other, self->pieces)
          is_there |= other->formation == muster_object_get_id (deployable->pdata[i]);
        if (is_there)
          continue;

        piece = muster_list_add (
            self->pieces, "formation", muster_object_get_id (deployable->pdata[i]), "side",
            old->side, "hidden", old->hidden, "column", old->column, "row", old->row, NULL);
        if (old->on_map)
          g_ptr_array_add (moved, piece);
      }
}

static gboolean
enlist (MusterFieldBattle *self, gpointer source, MusterSide side, GError **error)
{
  g_autoptr (GPtrArray) deployable = list_deployable (self, source);
  g_autoptr (GArray) newcomers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (MusterField) field = NULL;

  for (guint i = 0; i < deployable->len; i++)
    {
      MusterFormation *formation = deployable->pdata[i];
      int unit = (int) self->pieces->len;

      if (!muster_object_is_within (formation, source) || unit > MUSTER_FIELD_MAX_UNITS ||
          has_formation (self, formation))
        continue;

      g_array_append_val (newcomers, unit);
      muster_list_add (self->pieces, "formation", muster_object_get_id (formation), "side", side,
                       NULL);
    }

  for (guint i = 0; i < newcomers->len && MUSTER_BATTLE (self)->started; i++)
    muster_piece_copy_formation (self->pieces->items[g_array_index (newcomers, int, i)]);

  if (newcomers->len == 0)
    return muster_fail (error, MUSTER_ERROR_ILLEGAL,
                        _ ("%s has no more formations that can take the field"),
                        muster_object_get_name (source));

  field = muster_field_battle_try_pack (self, error);
  if (field == NULL || MUSTER_BATTLE (self)->started)
    return field != NULL;

  if (!muster_field_deploy (field, &g_array_index (newcomers, int, 0), (int) newcomers->len, error))
    return FALSE;

  muster_field_battle_unpack (self, field);

  return TRUE;
}

static gboolean
enlist_troop (MusterFieldBattle *self, MusterTroop *troop, MusterSide side, GError **error)
{
  MusterList *units = muster_object_get_list (troop);
  g_autoptr (GPtrArray) old =
      g_ptr_array_new_from_array (units->items, units->len, NULL, NULL, NULL);

  muster_troop_form_companies (troop, muster_troop_propose_company (troop).type, troop->count);

  muster_list_foreach (MusterUnit, unit, units)
    if (!g_ptr_array_find (old, unit, NULL) && !enlist (self, unit, side, error))
      return FALSE;

  return TRUE;
}

void
muster_field_battle_resize (MusterFieldBattle *self, int width, int height)
{
  MUSTER_TRANSACTION (self, _ ("Resize the Map"));

  g_return_if_fail (!MUSTER_BATTLE (self)->started);

  muster_transaction_coalesce (self);
  g_object_set (self, "width", width, "height", height, NULL);

  muster_list_foreach (MusterPiece, piece, self->pieces)
    if (piece->column >= width || piece->row >= height)
      g_object_set (piece, "on-map", FALSE, NULL);
}

gboolean
muster_field_battle_paint (MusterFieldBattle *self,
                           MusterHex hex,
                           MusterTerrain terrain,
                           GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Paint the Ground"));
  g_autoptr (MusterField) field = muster_field_battle_pack (self);
  g_autofree char *name = muster_hex_to_string (hex);
  int n_saved = (int) g_strv_length ((GStrv) self->terrain);
  g_auto (GStrv) rows = g_new0 (char *, MAX (n_saved, self->height) + 1);

  g_return_val_if_fail (muster_field_contains (field, hex), FALSE);

  if (muster_field_look_up_ground (field, terrain)->cost == 0 &&
      muster_field_get_unit_at (field, hex) != MUSTER_NO_UNIT)
    return muster_fail (error, MUSTER_ERROR_ILLEGAL,
                        _ ("A unit cannot stand on impassable ground"));

  /* A planned unit with no STR keeps its hex unseen, and would be back on it once reinforced. */
  muster_list_foreach (MusterPiece, piece, self->pieces)
    if (muster_field_look_up_ground (field, terrain)->cost == 0 &&
        muster_hex_equal ((MusterHex) { piece->column, piece->row }, hex))
      g_object_set (piece, "on-map", FALSE, NULL);

  for (int i = 0; i < MAX (n_saved, self->height); i++)
    {
      const char *saved = i < n_saved ? self->terrain[i] : "";
      g_autofree char *open = g_strnfill (MAX (self->width - (int) strlen (saved), 0),
                                          MUSTER_TERRAIN_SYMBOLS[MUSTER_TERRAIN_OPEN]);

      rows[i] = g_strconcat (saved, open, NULL);
    }

  if (field->terrain[hex.row][hex.column] != terrain && MUSTER_BATTLE (self)->started)
    muster_battle_log (MUSTER_BATTLE (self), NULL, NULL, "kind", MUSTER_FIELD_ENTRY_GROUND,
                       "terrain-before", field->terrain[hex.row][hex.column], "column", hex.column,
                       "row", hex.row, NULL);

  rows[hex.row][hex.column] = MUSTER_TERRAIN_SYMBOLS[terrain];
  muster_transaction_coalesce (self);
  g_object_set (self, "terrain", rows, NULL);

  return TRUE;
}

gboolean
muster_field_battle_paint_own (MusterFieldBattle *self,
                               MusterHex hex,
                               MusterRuling *ground,
                               GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Paint the Ground"));
  MusterRuling *copy = NULL;

  g_return_val_if_fail (ground->kind == MUSTER_RULING_KIND_TERRAIN, FALSE);

  muster_list_foreach (MusterRuling, it, self->grounds)
    if (it->source == muster_object_get_id (ground))
      copy = it;

  if (copy == NULL && self->grounds->len == MUSTER_MAX_OWN_TERRAINS)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                        _ ("This map has no room for another kind of terrain"));

  muster_transaction_coalesce (self);
  copy = copy != NULL ? copy : muster_list_add (self->grounds, NULL);
  muster_ruling_assign (copy, ground);

  if (muster_field_battle_paint (self, hex, MUSTER_N_TERRAINS + muster_object_get_position (copy),
                                 error))
    return TRUE;

  muster_transaction_abort (self);

  return FALSE;
}

gboolean
muster_field_battle_set_scale (MusterFieldBattle *self, MusterFieldScale scale, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Change the Scale"));
  g_autoptr (GPtrArray) old =
      g_ptr_array_new_from_array (self->pieces->items, self->pieces->len, NULL, NULL, NULL);
  g_autoptr (GPtrArray) moved = g_ptr_array_new ();
  g_autoptr (MusterField) field = NULL;

  g_return_val_if_fail (!MUSTER_BATTLE (self)->started, FALSE);

  g_object_set (self, "scale", scale, NULL);

  for (guint i = 0; i < old->len && self->pieces->len <= 2 * MUSTER_FIELD_MAX_UNITS; i++)
    if (!muster_piece_is_vacant (old->pdata[i]))
      rescale (self, old->pdata[i], moved);

  field = muster_field_battle_try_pack (self, error);
  if (field == NULL)
    {
      muster_transaction_abort (self);
      return FALSE;
    }

  for (guint i = 0; i < moved->len; i++)
    {
      int unit = (int) muster_object_get_position (moved->pdata[i]);

      muster_field_deploy_near (field, unit, field->units[unit].hex);
    }

  muster_field_battle_unpack (self, field);

  return TRUE;
}

gboolean
muster_field_battle_shift (MusterFieldBattle *self,
                           const GPtrArray *pieces,
                           MusterHex from,
                           MusterHex to,
                           GError **error)
{
  MUSTER_TRANSACTION (self, ngettext ("Move %u Unit", "Move %u Units", pieces->len), pieces->len);
  g_autoptr (MusterField) field = muster_field_battle_pack (self);
  g_autofree int *units = g_new (int, pieces->len);
  int n_units = 0;

  for (guint i = 0; i < pieces->len; i++)
    if (muster_piece_is_on_map (pieces->pdata[i]))
      units[n_units++] = (int) muster_object_get_position (pieces->pdata[i]);

  if (!muster_field_shift (field, units, n_units, from, to, error))
    return FALSE;

  muster_field_battle_unpack (self, field);

  return TRUE;
}

void
muster_field_battle_set_picture (MusterFieldBattle *self, GBytes *bytes)
{
  MUSTER_TRANSACTION (self, _ ("Change the Map Picture"));
  MusterList *pictures = muster_list_of (self, MUSTER_TYPE_PICTURE);
  MusterPicture *picture = bytes != NULL ? muster_picture_adopt (pictures, bytes) : NULL;

  /* Odd rows stick out by half a hex. */
  g_object_set (self, "picture", muster_object_get_id (picture), "picture-span", self->width + 0.5,
                "picture-x", 0.0, "picture-y", 0.0, NULL);
  muster_pictures_drop_unused (pictures);
}

gboolean
muster_field_battle_deploy (MusterFieldBattle *self, gpointer source, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Deploy %s"), muster_object_get_name (source));
  MusterFaction *faction = muster_object_get_ancestor (source, MUSTER_TYPE_FACTION);
  MusterSide side;

  if (!muster_war_find_side (muster_war_of (self), faction, &side))
    return muster_fail (error, MUSTER_ERROR_ILLEGAL, _ ("%s is on neither side of this war"),
                        faction->name);

  if (MUSTER_IS_TROOP (source) ? enlist_troop (self, source, side, error)
                               : enlist (self, source, side, error))
    return TRUE;

  muster_transaction_abort (self);

  return FALSE;
}

void
muster_field_battle_withdraw (MusterFieldBattle *self, MusterPiece *piece)
{
  MUSTER_TRANSACTION (self, _ ("Withdraw %s"), muster_piece_get_name (piece));

  g_return_if_fail (!MUSTER_BATTLE (self)->started);

  muster_object_delete (piece);
}

void
muster_field_plans_follow_move (MusterUnit *unit)
{
  g_autoptr (GPtrArray) battles =
      muster_list_battles (muster_game_of (unit), MUSTER_TYPE_FIELD_BATTLE);

  for (guint i = 0; i < battles->len; i++)
    if (!MUSTER_BATTLE (battles->pdata[i])->started)
      drop_if_absorbed (battles->pdata[i], unit);
}
