/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-battle-private.h"
#include "model/field/muster-field-log.h"
#include "model/field/muster-field-plan.h"
#include "model/field/muster-field-play.h"
#include "model/field/muster-field-story.h"
#include "model/game/muster-picture.h"
#include "model/muster-enums.h"
#include "rules/field/muster-forecast.h"
#include "rules/muster-error.h"

#define DEFAULT_WIDTH 20
#define DEFAULT_HEIGHT 15
#define MAX_PICTURE_SPAN 1000
#define MAX_DC 99

static const MusterProperty roll_properties[] = {
  MUSTER_ENUM (MusterDueRoll, kind, muster_field_check_kind),
  MUSTER_DEPENDENCY (MusterDueRoll, piece, muster_piece),
  MUSTER_REFERENCE (MusterDueRoll, other, muster_piece),
};

MUSTER_DEFINE_OBJECT (MusterDueRoll, muster_due_roll, MUSTER_TYPE_OBJECT, roll_properties)

static const MusterProperty properties[] = {
  MUSTER_INT (MusterFieldBattle, width, 2, MUSTER_MAP_MAX_SIZE, DEFAULT_WIDTH),
  MUSTER_INT (MusterFieldBattle, height, 1, MUSTER_MAP_MAX_SIZE, DEFAULT_HEIGHT),
  MUSTER_TEXTS (MusterFieldBattle, terrain),
  MUSTER_REFERENCE (MusterFieldBattle, picture, muster_picture),
  MUSTER_NUMBER (MusterFieldBattle, picture_span, 1, MAX_PICTURE_SPAN, DEFAULT_WIDTH),
  MUSTER_NUMBER (MusterFieldBattle, picture_x, -MAX_PICTURE_SPAN, MAX_PICTURE_SPAN, 0),
  MUSTER_NUMBER (MusterFieldBattle, picture_y, -MAX_PICTURE_SPAN, MAX_PICTURE_SPAN, 0),
  MUSTER_BOOLEAN (MusterFieldBattle, typed_dice),
  MUSTER_BOOLEAN (MusterFieldBattle, only_players_type),
  MUSTER_ENUM (MusterFieldBattle, scale, muster_field_scale),
  MUSTER_TEXTS (MusterFieldBattle, marks),
  MUSTER_BOOLEAN (MusterFieldBattle, regrouping_revealed),
  MUSTER_ENUM (MusterFieldBattle, ambush, muster_ambush),
  MUSTER_INT (MusterFieldBattle, ambush_dc, 0, MAX_DC, 0),
  MUSTER_BOOLEAN (MusterFieldBattle, roll_perception),
  MUSTER_INT (MusterFieldBattle, allied_breaking_point, 0, 100, 0),
  MUSTER_INT (MusterFieldBattle, enemy_breaking_point, 0, 100, 0),
  MUSTER_ENUM (MusterFieldBattle, allied_edge, muster_map_edge),
  MUSTER_INT (MusterFieldBattle, aim_round, 0, MUSTER_MAX_AIM_ROUND, 0),
  MUSTER_ENUM (MusterFieldBattle, proposal, muster_result),
  MUSTER_BOOLEAN (MusterFieldBattle, paused),
  MUSTER_INT (MusterFieldBattle, last_loss_round, 0, G_MAXINT, 0),
  MUSTER_REFERENCE (MusterFieldBattle, active, muster_piece),
  MUSTER_INT (MusterFieldBattle, movement, 0, 2 * MUSTER_MAX_SPEED, 0),
  MUSTER_FLAGS (MusterFieldBattle, turn, muster_turn_flags),
  MUSTER_INT (MusterFieldBattle, charge_column, -1, MUSTER_MAP_MAX_SIZE, 0),
  MUSTER_INT (MusterFieldBattle, charge_row, -1, MUSTER_MAP_MAX_SIZE, 0),
  MUSTER_LIST (MusterBattle, log, muster_field_entry),
  MUSTER_LIST (MusterFieldBattle, pieces, muster_piece),
  MUSTER_LIST (MusterFieldBattle, due, muster_due_roll),
  MUSTER_LIST (MusterFieldBattle, grounds, muster_ruling),
  MUSTER_LIST (MusterFieldBattle, effects, muster_piece_effect),
};

G_DEFINE_FINAL_TYPE (MusterFieldBattle, muster_field_battle, MUSTER_TYPE_BATTLE)

static gboolean
check_map (MusterFieldBattle *self, GError **error)
{
  g_autofree char *symbols = g_strndup (
      MUSTER_TERRAIN_SYMBOLS, MIN (MUSTER_N_TERRAINS + self->grounds->len, MUSTER_MAX_TERRAINS));
  MusterHex hex;

  if (self->grounds->len > MUSTER_MAX_OWN_TERRAINS ||
      self->effects->len > MUSTER_FIELD_MAX_EFFECTS ||
      g_strv_length ((GStrv) self->marks) > MUSTER_FIELD_MAX_MARKS)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                        _ ("it has too many kinds of terrain, effects or marked hexes"));

  for (const char *const *row = self->terrain; *row != NULL; row++)
    if ((*row)[strspn (*row, symbols)] != '\0')
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("its terrain may only have the characters “%s”"), symbols);

  for (const char *const *mark = self->marks; *mark != NULL; mark++)
    if (!muster_hex_parse (*mark, &hex))
      return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is not the name of a hex"), *mark);

  return TRUE;
}

static gboolean
check_stage (MusterFieldBattle *self, GError **error)
{
  gboolean started = MUSTER_BATTLE (self)->started;

  if (!started && (self->due->len > 0 || self->active != 0))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("it has a turn or a roll due, but has not started"));
  if (self->last_loss_round > MUSTER_BATTLE (self)->round)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("its last loss is in a round still to come"));

  muster_list_foreach (MusterPiece, piece, self->pieces)
    if (started != (piece->parts->len > 0))
      return muster_fail (error, MUSTER_ERROR_INVALID,
                          _ ("its units must have parts once it has started, and not before"));

  return TRUE;
}

static gboolean
muster_field_battle_validate (MusterObject *object, GError **error)
{
  MusterFieldBattle *self = MUSTER_FIELD_BATTLE (object);
  g_autoptr (MusterField) field = NULL;

  if (!MUSTER_OBJECT_CLASS (muster_field_battle_parent_class)->validate (object, error))
    return FALSE;

  if (self->due->len > MUSTER_FIELD_MAX_CHECKS)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("it has too many rolls due"));

  if (check_map (self, error) && check_stage (self, error))
    field = muster_field_battle_try_pack (self, error);

  return field != NULL;
}

/* An army of neither side, or with no formations, is simply left out. */
static void
muster_field_battle_take_armies (MusterBattle *battle, GPtrArray *armies)
{
  if (MUSTER_FIELD_BATTLE (battle)->pieces->len == 0)
    for (guint i = 0; i < armies->len; i++)
      muster_field_battle_deploy (MUSTER_FIELD_BATTLE (battle), armies->pdata[i], NULL);
}

static gboolean
muster_field_battle_awaits_roll (MusterBattle *battle)
{
  return MUSTER_FIELD_BATTLE (battle)->due->len > 0;
}

static void
free_field (gpointer state)
{
  muster_field_free (state);
}

static gboolean
work_out_prospect (gpointer field, MusterProspect *prospect)
{
  const MusterForecastOptions options = { .runs = MUSTER_FORESIGHT_RUNS, .n_threads = 1 };
  MusterForecast forecast;

  if (!muster_forecast_run (field, &options, NULL, &forecast, NULL))
    return FALSE;

  *prospect = (MusterProspect) { forecast.win, forecast.loss };

  return TRUE;
}

static MusterForesight
muster_field_battle_foresee (MusterBattle *battle)
{
  return (
      MusterForesight) { muster_field_battle_pack_undecided (MUSTER_FIELD_BATTLE (battle), NULL),
                         free_field, work_out_prospect };
}

static void
muster_field_battle_release (MusterObject *object)
{
  muster_field_battle_set_picture (MUSTER_FIELD_BATTLE (object), NULL);
}

/* A battle from before there were breaking points has none, so the file's default is none too
 * (F21). */
static void
muster_field_battle_prepare (MusterBattle *battle)
{
  g_object_set (battle, "allied-breaking-point", MUSTER_DEFAULT_BREAKING_POINT,
                "enemy-breaking-point", MUSTER_DEFAULT_BREAKING_POINT, NULL);
}

static char *
muster_field_battle_describe_progress (MusterBattle *battle, gboolean brief)
{
  if (MUSTER_FIELD_BATTLE (battle)->paused)
    return g_strdup (_ ("Paused"));

  return battle->round > 0 ? g_strdup_printf (_ ("Round %d"), battle->round)
                           : g_strdup (_ ("Initiative"));
}

static const char *
muster_field_battle_describe_inner (MusterBattle *battle, MusterBattle *inner)
{
  return inner->result != MUSTER_RESULT_NONE
             ? _ ("Decided. Make any changes to the units on the field by hand.")
             : _ ("The field waits until this is decided");
}

static void
muster_field_battle_class_init (MusterFieldBattleClass *klass)
{
  MusterBattleClass *battle_class = MUSTER_BATTLE_CLASS (klass);

  MUSTER_OBJECT_CLASS (klass)->validate = muster_field_battle_validate;
  MUSTER_OBJECT_CLASS (klass)->release = muster_field_battle_release;
  battle_class->kind_label = N_ ("Field");
  battle_class->description = N_ ("Whole formations move and fight on a hex map");
  battle_class->icon_name = "muster-field-symbolic";
  battle_class->scale = 2;
  battle_class->waits_for_inner = TRUE;
  battle_class->take_armies = muster_field_battle_take_armies;
  battle_class->awaits_roll = muster_field_battle_awaits_roll;
  battle_class->foresee = muster_field_battle_foresee;
  battle_class->prepare = muster_field_battle_prepare;
  battle_class->start = muster_field_battle_open;
  battle_class->reopen = muster_field_battle_reopen;
  battle_class->play_out = muster_field_battle_play_out;
  battle_class->play_out_async = muster_field_battle_play_out_async;
  battle_class->describe_inner = muster_field_battle_describe_inner;
  battle_class->follow = muster_field_battle_follow;
  battle_class->project = muster_field_project;
  battle_class->tell_sides = muster_field_tell_sides;
  battle_class->mark_rosters = muster_field_battle_mark_scattered;
  battle_class->propose_aftermath = muster_field_battle_propose_aftermath;
  battle_class->list_named = muster_field_battle_list_named;
  battle_class->set_fate = muster_field_battle_set_fate;
  battle_class->describe_progress = muster_field_battle_describe_progress;
  muster_object_class_install (klass, properties, G_N_ELEMENTS (properties));
}

static void
muster_field_battle_init (MusterFieldBattle *self)
{
}

MusterPiece *
muster_field_battle_get_piece (MusterFieldBattle *self, int unit)
{
  return unit != MUSTER_NO_UNIT ? muster_list_get (self->pieces, unit) : NULL;
}
