/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-field-handouts.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-command.h"
#include "model/field/muster-field-effects.h"
#include "model/game/muster-picture.h"
#include "ui/map/muster-picture-file.h"
#include "ui/map/muster-shown-scene.h"
#include "ui/widgets/muster-widget-utils.h"

static const MusterColumn rule_columns[] = {
  { N_ ("Name"), 0.26 },
  { N_ ("What It Does"), 0.74 },
  { NULL },
};

static const struct
{
  const char *name;
  const char *rule;
} orders[] = {
  { N_ ("Move"),
    N_ ("Up to its speed, before or after its one action. It stops next to an enemy.") },
  { N_ ("Attack"),
    N_ ("An action. In melee, only an enemy next to it. Nobody shoots at a unit in melee.") },
  { N_ ("Dash"), N_ ("An action. It gains its speed again in movement.") },
  { N_ ("Disengage"),
    N_ ("An action. It steps one hex clear of the enemies that it is fighting.") },
  { N_ ("Withdraw"), N_ ("From its own edge of the map, it leaves with the STR that it has.") },
};

static void
add_rule (MusterPrintout *printout, const char *name, const char *rule)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();

  g_strv_builder_add_many (cells, name, rule, NULL);
  muster_printout_add_row (printout, cells);
}

static void
add_figures (MusterPrintout *printout, MusterUnitFigures figures)
{
  static const MusterColumn columns[] = {
    { N_ ("QR"), 0.1 },      { N_ ("AC"), 0.1 },
    { N_ ("Rolls"), 0.15 },  { N_ ("Speed"), 0.12 },
    { N_ ("Range"), 0.12 },  { N_ ("Damage"), 0.13 },
    { N_ ("STR"), 0.28, 5 }, { NULL },
  };
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();

  g_strv_builder_take (cells, g_strdup_printf ("%d", figures.quality));
  g_strv_builder_take (cells, g_strdup_printf ("%d", figures.armour_class));
  g_strv_builder_take (cells, g_strdup_printf (_ ("d20%+d"), figures.quality + figures.commander));
  g_strv_builder_take (cells, g_strdup_printf ("%d", figures.speed));
  g_strv_builder_take (cells, g_strdup_printf ("%d", figures.range));
  g_strv_builder_take (cells, g_strdup_printf ("%d", figures.damage));
  g_strv_builder_take (cells, g_strdup_printf ("%d", figures.strength));
  muster_printout_begin_table (printout, columns);
  muster_printout_add_row (printout, cells);
}

/* @bare has nobody on the map and no effects, since a card must hold wherever its unit goes. */
static void
add_card (MusterPrintout *printout, MusterPiece *piece, const MusterField *bare)
{
  MusterUnitStats stats = muster_piece_get_stats (piece);
  g_autoptr (GPtrArray) features = muster_piece_list_own_features (piece);
  g_autofree char *name = muster_piece_dup_name (piece);
  g_autofree char *charisma = muster_format_signed (muster_piece_get_charisma (piece));
  g_autofree char *command =
      g_strdup_printf (_ ("%s commands (%s)"), muster_piece_get_commander (piece)->name, charisma);

  muster_printout_begin_sheet (printout, name, command);
  if (muster_piece_get_player (piece) != NULL)
    muster_printout_set_reader (printout, muster_piece_get_player (piece)->name);

  muster_printout_add_heading (printout, _ ("Figures"), muster_unit_type_get_name (stats.type));
  add_figures (printout, muster_piece_get_figures (piece, bare));

  if (stats.features != 0 || features->len > 0)
    muster_printout_add_heading (printout, _ ("Features"), "");

  muster_printout_begin_table (printout, rule_columns);

  for (MusterFeature feature = 1; feature < 1 << MUSTER_N_FEATURES; feature <<= 1)
    if (stats.features & feature)
      add_rule (printout, muster_feature_get_name (feature),
                muster_feature_get_description (feature));

  for (guint i = 0; i < features->len; i++)
    {
      g_autofree char *rule = muster_ruling_describe (features->pdata[i]);

      add_rule (printout, muster_object_get_name (features->pdata[i]), rule);
    }

  muster_printout_add_heading (printout, _ ("On Its Turn"), "");
  muster_printout_begin_table (printout, rule_columns);

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    add_rule (printout, _ (orders[i].name), _ (orders[i].rule));

  muster_printout_add_heading (printout, _ ("Morale"), "");
  muster_printout_add_text (
      printout,
      _ ("It rolls against DC 10 when half its STR is gone, when a friend within 2 hexes is destroyed, and against Fear. A failure costs 1 STR."));
}

static void
add_key (MusterPrintout *printout, MusterFieldBattle *battle, const MusterField *field)
{
  gboolean is_used[MUSTER_MAX_TERRAINS] = { FALSE };
  g_autofree char *aim = g_strdup_printf (
      _ ("The side that stands on more of these at the end of round %d wins"), battle->aim_round);

  for (int row = 0; row < field->height; row++)
    for (int column = 0; column < field->width; column++)
      is_used[field->terrain[row][column]] = TRUE;

  muster_printout_begin_table (printout, rule_columns);

  for (int terrain = MUSTER_TERRAIN_OPEN + 1; terrain < MUSTER_MAX_TERRAINS; terrain++)
    if (is_used[terrain])
      {
        g_autofree char *rule = muster_field_battle_describe_terrain (battle, terrain);

        add_rule (printout, muster_field_battle_name_terrain (battle, terrain), rule);
      }

  if (muster_field_has_aim (field))
    add_rule (printout, _ ("To hold"), aim);
}

static void
add_map (MusterPrintout *printout, MusterFieldBattle *battle, const MusterField *field)
{
  g_autoptr (MusterProjection) projection = muster_projection_new_for_map (MUSTER_BATTLE (battle));
  g_autoptr (GdkTexture) picture = NULL;
  g_autoptr (MusterScene) scene = NULL;
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  PangoContext *text = pango_font_map_create_context (pango_cairo_font_map_get_default ());

  if (battle->picture != 0)
    {
      g_autoptr (GBytes) bytes =
          muster_picture_dup_bytes (muster_object_lookup (battle, battle->picture));

      /* The GM's own map tells of a picture that cannot be shown. */
      picture = muster_picture_decode (bytes, NULL);
    }

  /* Where the enemy stands in a plan is the GM's until it is revealed (G4). */
  for (guint i = projection->map->units->len;
       i-- > 0 && !muster_audience_sees (MUSTER_AUDIENCE_TABLE, battle);)
    if (g_array_index (projection->map->units, MusterShownUnit, i).side == MUSTER_SIDE_ENEMY)
      g_array_remove_index (projection->map->units, i);

  pango_context_set_font_description (text, font);
  scene = muster_shown_map_build_scene (projection->map, picture, FALSE);
  node = muster_scene_record_sheet (scene, text, 1);
  g_object_unref (text);
  muster_printout_begin_sheet (printout, projection->title, _ ("The field"));
  muster_printout_add_drawing (printout, node);
  add_key (printout, battle, field);
}

void
muster_field_handouts_add (MusterPrintout *printout, MusterBattle *battle)
{
  MusterFieldBattle *self = MUSTER_FIELD_BATTLE (battle);
  g_autoptr (MusterField) field = NULL;

  g_return_if_fail (MUSTER_IS_FIELD_BATTLE (battle));

  field = muster_field_battle_pack (self);
  add_map (printout, self, field);

  field->state.phase = MUSTER_FIELD_PHASE_DEPLOYING;
  field->n_effects = field->n_checks = 0;
  for (int i = 0; i < field->n_units; i++)
    field->units[i].on_map = FALSE;

  g_warn_if_fail (muster_field_refresh (field, NULL));

  muster_list_foreach (MusterPiece, piece, self->pieces)
    if (muster_piece_get_commander (piece) != NULL && muster_piece_get_stats (piece).strength > 0 &&
        muster_audience_has_figures (MUSTER_AUDIENCE_TABLE, piece->side) &&
        (muster_piece_get_player (piece) != NULL ||
         muster_audience_sees_within (MUSTER_AUDIENCE_TABLE, piece, battle)))
      add_card (printout, piece, field);
}
