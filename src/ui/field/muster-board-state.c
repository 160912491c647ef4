/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-board-state.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-effects.h"
#include "model/field/muster-field-play.h"
#include "model/field/muster-field-story.h"
#include "rules/muster-string.h"
#include "ui/map/muster-shown-scene.h"
#include "ui/widgets/muster-widget-utils.h"

static void
mark_unit (const MusterBoardState *self, MusterScene *scene, int index)
{
  MusterPiece *piece = muster_field_battle_get_piece (self->battle, index);
  MusterPiece *active = muster_board_state_get_active (self);
  const MusterFieldUnit *it = &self->field->units[index];
  MusterSceneUnit *unit = muster_scene_get_cell (scene, it->hex)->unit;
  MusterAttack attack;

  unit->ring = MUSTER_RING_NONE;

  if (piece == active)
    {
      unit->ring = MUSTER_RING_ACTIVE;
    }
  else if (muster_field_aim (self->field, index, &attack, NULL))
    {
      unit->ring = MUSTER_RING_TARGET;
      unit->badge = muster_format_chance (muster_attack_get_chance (&attack));
    }
  else if (self->target != MUSTER_NO_UNIT && active->side != it->side &&
           muster_field_is_in_melee (self->field, index))
    {
      unit->badge = g_strdup (_ ("In melee"));
    }

  if (piece != active && muster_board_state_is_selected (self, piece))
    unit->ring = MUSTER_RING_SELECTED;
}

static char *
describe_unit (const MusterBoardState *self, int unit)
{
  MusterPiece *piece = muster_field_battle_get_piece (self->battle, unit);
  const MusterUnitStats *stats = &self->field->units[unit].stats;
  g_autofree char *name = muster_piece_dup_label (piece);

  /* Translators: a unit’s name and type */
  return g_strdup_printf (piece->side == MUSTER_SIDE_ALLIES ? _ ("%s (allied: %s, STR %d)")
                                                            : _ ("%s (enemy: %s, STR %d)"),
                          name, muster_unit_type_get_name (stats->type), stats->strength);
}

static char *
describe_ground (const MusterBoardState *self, MusterHex hex)
{
  MusterTerrain terrain = self->field->terrain[hex.row][hex.column];
  GString *facts = g_string_new_take (muster_excerpt (
      muster_field_battle_name_terrain (self->battle, terrain), MUSTER_LONGEST_SHOWN_NAME));

  if (terrain > MUSTER_TERRAIN_IMPASSABLE)
    muster_string_take (facts, " · ", muster_field_battle_describe_terrain (self->battle, terrain));

  return g_string_free_and_steal (facts);
}

static char *
describe_aim (const MusterBoardState *self, int unit)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *chance = NULL;
  g_autofree char *edges = NULL;
  g_autofree char *odds = NULL;
  MusterAttack attack;

  if (!muster_field_aim (self->field, unit, &attack, &error))
    return g_strdup (error->message);

  chance = muster_format_chance (muster_attack_get_chance (&attack));

  /* Translators: %s is a percentage */
  odds = g_strdup_printf (_ ("%s to hit"), chance);
  edges = muster_board_state_describe_edges (self, unit, &attack);

  return g_strjoin (" · ", odds, edges, NULL);
}

/* With no target, why the nearest enemy cannot be one says the most. */
static int
find_nearest_enemy (const MusterField *field)
{
  int nearest = 0, least = G_MAXINT;

  for (int i = 0; i < field->n_units; i++)
    {
      const MusterFieldUnit *active = &field->units[field->state.active];
      int distance = muster_hex_distance (active->hex, field->units[i].hex);

      if (field->units[i].on_map && field->units[i].side != active->side && distance < least)
        {
          nearest = i;
          least = distance;
        }
    }

  return nearest;
}

/* With none, why an empty hex will not do says the most. */
static MusterHex
find_way_out (MusterField *field)
{
  g_autoptr (GArray) ways = muster_field_list_disengages (field);
  MusterHex hex;

  if (ways->len > 0)
    return g_array_index (ways, MusterMove, 0).hex;

  for (int i = 0; i < MUSTER_HEX_N_NEIGHBOURS; i++)
    {
      hex = muster_hex_neighbour (field->units[field->state.active].hex, i);

      if (muster_field_contains (field, hex) &&
          muster_field_get_unit_at (field, hex) == MUSTER_NO_UNIT)
        break;
    }

  return hex;
}

MusterSymbol
muster_piece_get_symbol (MusterPiece *piece)
{
  MusterFaction *faction = muster_piece_get_faction (piece);

  return (MusterSymbol) { muster_piece_get_stats (piece).type, muster_piece_get_echelon (piece),
                          (MusterShape) piece->side, faction != NULL,
                          faction != NULL ? faction->colour : 0 };
}

char *
muster_piece_dup_label (MusterPiece *piece)
{
  g_autofree char *name = muster_piece_dup_name (piece);

  return g_utf8_truncate_middle (name, MUSTER_LONGEST_SHOWN_NAME);
}

char *
muster_excerpt (const char *text, int length)
{
  const char *end = text;

  for (int i = 0; i < length && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}

gboolean
muster_board_state_is_selected (const MusterBoardState *self, MusterPiece *piece)
{
  return (int) muster_object_get_position (piece) == self->selected ||
         muster_ints_find (self->group, muster_object_get_id (piece)) >= 0;
}

GPtrArray *
muster_board_state_list_chosen (const MusterBoardState *self)
{
  MusterPiece *active = muster_board_state_get_active (self);
  GPtrArray *pieces = g_ptr_array_new ();

  muster_list_foreach (MusterPiece, piece, self->battle->pieces)
    if (self->selected != MUSTER_NO_UNIT ? muster_board_state_is_selected (self, piece)
                                         : piece == active)
      g_ptr_array_add (pieces, piece);

  return pieces;
}

MusterPiece *
muster_board_state_get_active (const MusterBoardState *self)
{
  const MusterFieldState *state = &self->field->state;

  return state->phase == MUSTER_FIELD_PHASE_FIGHTING
             ? muster_field_battle_get_piece (self->battle, state->active)
             : NULL;
}

GArray *
muster_board_state_list_moves (const MusterBoardState *self)
{
  if (self->tool == MUSTER_TOOL_COMMAND)
    return muster_field_list_moves (self->field);
  if (self->tool == MUSTER_TOOL_DISENGAGE)
    return muster_field_list_disengages (self->field);

  return g_array_new (FALSE, FALSE, sizeof (MusterMove));
}

MusterScene *
muster_board_state_build_scene (const MusterBoardState *self, gboolean dark)
{
  const MusterField *field = self->field;
  g_autoptr (MusterProjection) projection = muster_projection_begin (self->battle);
  MusterScene *scene;
  MusterPiece *active = muster_board_state_get_active (self);
  g_autoptr (GArray) moves = muster_board_state_list_moves (self);

  muster_field_project_position (self->battle, field, MUSTER_AUDIENCE_GM, projection);
  scene = muster_shown_map_build_scene (projection->map, NULL, dark);
  muster_scene_light (scene, moves);

  for (int i = 0; i < field->n_units; i++)
    if (field->units[i].on_map)
      mark_unit (self, scene, i);

  if (active != NULL)
    scene->side = active->side;

  if (self->target != MUSTER_NO_UNIT)
    {
      scene->aim = g_array_new (FALSE, FALSE, sizeof (MusterHex));
      g_array_append_vals (scene->aim, &field->units[field->state.active].hex, 1);
      g_array_append_vals (scene->aim, &field->units[self->target].hex, 1);
    }

  return scene;
}

char *
muster_board_state_describe_hex (const MusterBoardState *self, MusterHex hex)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GArray) moves = muster_board_state_list_moves (self);
  g_auto (GStrv) facts = NULL;
  MusterPiece *active = muster_board_state_get_active (self);
  int unit = muster_field_get_unit_at (self->field, hex);

  g_strv_builder_take (builder, muster_hex_to_string (hex));
  g_strv_builder_take (builder, describe_ground (self, hex));

  if (muster_field_is_marked (self->field, hex))
    g_strv_builder_add (builder, _ ("To hold"));

  if (unit != MUSTER_NO_UNIT)
    g_strv_builder_take (builder, describe_unit (self, unit));
  if (unit != MUSTER_NO_UNIT && self->field->units[unit].hidden)
    g_strv_builder_add (builder, _ ("Hidden from players"));
  if (unit != MUSTER_NO_UNIT && muster_field_battle_get_piece (self->battle, unit)->surprised)
    g_strv_builder_add (builder, _ ("Surprised"));
  if (unit != MUSTER_NO_UNIT && active != NULL && active->side != self->field->units[unit].side)
    g_strv_builder_take (builder, describe_aim (self, unit));

  for (guint i = 0; i < moves->len; i++)
    {
      const MusterMove *move = &g_array_index (moves, MusterMove, i);

      if (muster_hex_equal (move->hex, hex) && self->tool == MUSTER_TOOL_DISENGAGE)
        g_strv_builder_add (builder, _ ("Free to disengage to"));
      else if (muster_hex_equal (move->hex, hex))
        g_strv_builder_take (builder,
                             g_strdup_printf (move->into_melee ? _ ("Into melee for %d movement")
                                                               : _ ("In reach for %d movement"),
                                              move->cost));
    }

  facts = g_strv_builder_end (builder);

  return g_strjoinv (" · ", facts);
}

char *
muster_board_state_describe_edges (const MusterBoardState *self,
                                   int target,
                                   const MusterAttack *attack)
{
  MusterFieldCheck check = { MUSTER_FIELD_CHECK_KIND_ATTACK, self->field->state.active, target };
  g_autoptr (GArray) causes =
      muster_field_battle_list_causes (self->battle, self->field, &check, MUSTER_AUDIENCE_GM);

  return muster_edge_describe (attack->edges, causes);
}

gboolean
muster_board_state_check_order (const MusterBoardState *self, MusterOrderKind kind, GError **error)
{
  MusterOrder order = { kind, self->target };

  if (muster_board_state_get_active (self) == NULL)
    return muster_field_check_order (self->field, &(MusterOrder) { MUSTER_ORDER_KIND_END_TURN },
                                     error);

  if (order.unit == MUSTER_NO_UNIT)
    order.unit = find_nearest_enemy (self->field);
  if (kind == MUSTER_ORDER_KIND_DISENGAGE)
    order.hex = find_way_out (self->field);

  return muster_field_check_order (self->field, &order, error);
}

void
muster_show_refusal (gpointer widget, const GError *error)
{
  gtk_widget_activate_action (widget, "field.refuse", "s", error->message);
}

gboolean
muster_give_order (gpointer widget,
                   MusterFieldBattle *battle,
                   MusterOrder order,
                   const MusterRoll *typed)
{
  g_autoptr (GError) error = NULL;

  if (muster_field_battle_order (battle, &order, typed, &error))
    return TRUE;

  muster_show_refusal (widget, error);

  return FALSE;
}

double
muster_board_state_get_chance (const MusterBoardState *self, int target)
{
  MusterAttack attack;

  g_return_val_if_fail (self != NULL, -1);

  if (target < 0 || target >= self->field->n_units ||
      !muster_field_aim (self->field, target, &attack, NULL))
    return -1;

  return muster_attack_get_chance (&attack);
}
