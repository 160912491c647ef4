/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/field/muster-attack.h"
#include "rules/field/muster-hex.h"
#include "rules/field/muster-terrain.h"
#include "rules/muster-war-score.h"

G_BEGIN_DECLS

#define MUSTER_FIELD_MAX_UNITS 1000
/* A unit can cause its own check and those of eighteen friends, and the GM may call more. */
#define MUSTER_FIELD_MAX_CHECKS (21 * MUSTER_FIELD_MAX_UNITS)
#define MUSTER_FIELD_MAX_EFFECTS (2 * MUSTER_FIELD_MAX_UNITS)
#define MUSTER_FIELD_MAX_MARKS 100
#define MUSTER_DEFAULT_BREAKING_POINT 50
#define MUSTER_MAX_AIM_ROUND 999
#define MUSTER_NO_UNIT (-1)

/**
 * MusterFieldPhase:
 * @MUSTER_FIELD_PHASE_OPENING: surprise and initiative are being rolled
 */
typedef enum
{
  MUSTER_FIELD_PHASE_DEPLOYING,
  MUSTER_FIELD_PHASE_OPENING,
  MUSTER_FIELD_PHASE_FIGHTING,
  MUSTER_FIELD_PHASE_OVER,
} MusterFieldPhase;

/**
 * MusterAmbush:
 *
 * Who lies in wait (F6).
 */
typedef enum
{
  MUSTER_AMBUSH_NONE,
  MUSTER_AMBUSH_BY_ALLIES,
  MUSTER_AMBUSH_BY_ENEMY,
} MusterAmbush;

/**
 * MusterMapEdge:
 * @MUSTER_MAP_EDGE_NEAREST: not chosen, so the start takes the one at the allies' backs
 *
 * The edge of the map that a side withdraws by (F21).
 */
typedef enum
{
  MUSTER_MAP_EDGE_NEAREST,
  MUSTER_MAP_EDGE_WEST,
  MUSTER_MAP_EDGE_EAST,
  MUSTER_MAP_EDGE_NORTH,
  MUSTER_MAP_EDGE_SOUTH,
} MusterMapEdge;

/**
 * MusterTurnFlags:
 * @MUSTER_TURN_FLAGS_ACTED: the action is spent (F10)
 * @MUSTER_TURN_FLAGS_MOVED: a step has been taken
 * @MUSTER_TURN_FLAGS_HALTED: that was the one step that any unit may take, and no more follow (F8)
 * @MUSTER_TURN_FLAGS_SLIPPED_AWAY: an Expeditious unit has had its free Disengage (F4)
 * @MUSTER_TURN_FLAGS_MAY_CHARGE: it has just hit in melee, and has Charge Through (F4)
 * @MUSTER_TURN_FLAGS_DASHED: the action was Dash
 *
 * What the active unit has done this turn.
 */
typedef enum
{
  MUSTER_TURN_FLAGS_ACTED = 1 << 0,
  MUSTER_TURN_FLAGS_MOVED = 1 << 1,
  MUSTER_TURN_FLAGS_HALTED = 1 << 2,
  MUSTER_TURN_FLAGS_SLIPPED_AWAY = 1 << 3,
  MUSTER_TURN_FLAGS_MAY_CHARGE = 1 << 4,
  MUSTER_TURN_FLAGS_DASHED = 1 << 5,
} MusterTurnFlags;

/**
 * MusterFieldCheckKind:
 * @MUSTER_FIELD_CHECK_KIND_AMBUSH: sets the ambush DC; the unit is the ambusher of lowest QR
 * @MUSTER_FIELD_CHECK_KIND_TIE: the re-roll of tied initiative
 * @MUSTER_FIELD_CHECK_KIND_ATTACK: the other unit is the target
 * @MUSTER_FIELD_CHECK_KIND_HALF_STRENGTH: morale, as are those that follow (F13)
 * @MUSTER_FIELD_CHECK_KIND_FRIEND_DESTROYED: the other unit is the friend
 * @MUSTER_FIELD_CHECK_KIND_FEAR: the other unit caused it
 * @MUSTER_FIELD_CHECK_KIND_CALLED: the GM called for it
 */
typedef enum
{
  MUSTER_FIELD_CHECK_KIND_AMBUSH,
  MUSTER_FIELD_CHECK_KIND_PERCEPTION,
  MUSTER_FIELD_CHECK_KIND_INITIATIVE,
  MUSTER_FIELD_CHECK_KIND_TIE,
  MUSTER_FIELD_CHECK_KIND_ATTACK,
  MUSTER_FIELD_CHECK_KIND_HALF_STRENGTH,
  MUSTER_FIELD_CHECK_KIND_FRIEND_DESTROYED,
  MUSTER_FIELD_CHECK_KIND_FEAR,
  MUSTER_FIELD_CHECK_KIND_CALLED,
} MusterFieldCheckKind;

/**
 * MusterFieldCheck:
 * @other: a second unit, or %MUSTER_NO_UNIT
 *
 * A d20 that @unit has yet to roll.
 */
typedef struct
{
  MusterFieldCheckKind kind;
  int unit;
  int other;
} MusterFieldCheck;

/**
 * MusterFieldUnit:
 * @stats: at STR 0 the unit is destroyed
 * @commander: the Charisma modifier of whoever commands it (F16)
 * @hidden: from the players, until it takes an order or is attacked
 * @on_map: false while it is in reserve, removed, withdrawn or destroyed
 * @hex: where it stands, or last stood
 * @starting_strength: the STR that it took the field with (F13)
 * @checked_at_half: whether it has had the check for losing half of that
 * @surprised: whether it is yet to lose its first turn (F6)
 * @tie_place: among units of the same initiative and QR, the lowest goes first (F7)
 * @tie_roll: its re-roll, while others in the tie have theirs to make
 * @barrage_target: the unit under its Barrage, or %MUSTER_NO_UNIT (F4)
 * @withdrawn: whether it left by its own edge (F21)
 * @innate: the features of the GM's own that it has, together (F23)
 */
typedef struct
{
  MusterUnitStats stats;
  MusterSide side;
  int commander;
  gboolean hidden;
  gboolean on_map;
  MusterHex hex;
  int starting_strength;
  gboolean checked_at_half;
  gboolean surprised;
  gboolean has_initiative;
  int initiative;
  int tie_place;
  int tie_roll;
  int barrage_target;
  gboolean withdrawn;
  MusterFieldEffect innate;
} MusterFieldUnit;

/**
 * MusterLaidEffect:
 * @ends_round: the round in which it ends, or 0 if it lasts the battle
 * @ends_before: the unit before whose turn it then ends, or %MUSTER_NO_UNIT for the round's start
 *
 * An effect that lies on @unit (F23).
 */
typedef struct
{
  MusterFieldEffect effect;
  int unit;
  int ends_round;
  int ends_before;
  gboolean has_ended;
} MusterLaidEffect;

/**
 * MusterFieldState:
 * @flat_damage: the house rule, from #MusterHouseRules (F2)
 * @unattended: whether both sides are on automatic, so that a stalemate is a draw (F20)
 * @paused: whether the party is fighting at its own scale (F17)
 * @ambush_dc: typed before the start, or 0 to have it rolled (F6)
 * @roll_perception: whether the ambushed roll, rather than use passive Perception
 * @breaking_points: by side, the percentage of its starting STR at whose loss it breaks, or 0 (F21)
 * @allied_edge: the enemy's is the opposite one
 * @aim_round: the round at whose end the marked hexes count (F22)
 * @proposal: the result that follows from a side having broken
 * @result: for the allies, once the battle is over
 * @last_loss_round: the last round in which a unit lost STR
 * @active: the unit whose turn it is, or %MUSTER_NO_UNIT
 * @movement: what it has left
 * @charge_hex: where Charge Through would take it, given %MUSTER_TURN_FLAGS_MAY_CHARGE
 *
 * The GM's settings, and then what the rules keep.
 */
typedef struct
{
  gboolean flat_damage;
  gboolean unattended;
  gboolean paused;
  MusterAmbush ambush;
  int ambush_dc;
  gboolean roll_perception;
  int breaking_points[MUSTER_N_SIDES];
  MusterMapEdge allied_edge;
  int aim_round;

  MusterFieldPhase phase;
  MusterResult result;
  MusterResult proposal;
  int round;
  int last_loss_round;
  int active;
  int movement;
  MusterTurnFlags turn;
  MusterHex charge_hex;
} MusterFieldState;

/**
 * MusterField:
 * @terrain: a #MusterTerrain for each row and column
 * @own_grounds: what the GM's own kinds of terrain do
 * @marks: the hexes to hold (F22)
 * @units: known everywhere by their index, so they are never taken out once the battle starts
 * @checks: the rolls that are due; the first is the pending request
 *
 * A field battle: all that needs saving, and nothing else. Read it freely. After writing to it,
 * call muster_field_refresh(). Derived tables follow it in memory, so only muster_field_new() and
 * muster_field_copy() can make one, and it serves one thread at a time.
 */
typedef struct
{
  int width;
  int height;
  MusterFieldState state;
  int n_units;
  int n_checks;
  int n_effects;
  int n_marks;
  guint8 terrain[MUSTER_MAP_MAX_SIZE][MUSTER_MAP_MAX_SIZE];
  MusterGround own_grounds[MUSTER_MAX_OWN_TERRAINS];
  MusterHex marks[MUSTER_FIELD_MAX_MARKS];
  MusterFieldUnit units[MUSTER_FIELD_MAX_UNITS];
  MusterFieldCheck checks[MUSTER_FIELD_MAX_CHECKS];
  MusterLaidEffect effects[MUSTER_FIELD_MAX_EFFECTS];
} MusterField;

/**
 * MusterMove:
 * @cost: the movement that it takes to get there
 * @into_melee: whether @hex is next to an enemy
 */
typedef struct
{
  MusterHex hex;
  int cost;
  gboolean into_melee;
} MusterMove;

/**
 * MusterUnitFigures:
 *
 * What a unit's card says: its figures where it stands, with all that bears on them.
 */
typedef struct
{
  int quality;
  int strength;
  int full_strength;
  int armour_class;
  int speed;
  int range;
  int damage;
  int commander;
} MusterUnitFigures;

/**
 * muster_field_new:
 *
 * Returns: (transfer full): open ground with nobody on it
 */
MusterField *muster_field_new (int width, int height);
MusterField *muster_field_copy (const MusterField *self);
void muster_field_free (MusterField *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterField, muster_field_free)

/**
 * muster_field_add_unit:
 *
 * Adds a unit off the map, at any time. %MUSTER_ORDER_KIND_PLACE brings it on.
 *
 * Returns: its index, or %MUSTER_NO_UNIT if the battle is full
 */
int muster_field_add_unit (MusterField *self,
                           const MusterUnitStats *stats,
                           MusterSide side,
                           GError **error);

/**
 * muster_field_refresh:
 *
 * Derives the tables again after @self was written to.
 *
 * Returns: whether @self makes sense; if not, it can only be mended or freed
 */
gboolean muster_field_refresh (MusterField *self, GError **error);

/**
 * muster_field_deploy:
 * @units: (array length=n_units): units of one side
 *
 * Before the battle, draws @units up in line in their side's half: the allies to the west, foot in
 * the centre, horse on the wings and guns behind. If they do not all fit, none moves.
 */
gboolean muster_field_deploy (MusterField *self, const int *units, int n_units, GError **error);

/**
 * muster_field_shift:
 * @units: (array length=n_units): units on the map
 *
 * Before the battle, moves @units together, each as far and in the same direction as from @from to
 * @to. If any of them could not stand there, none moves.
 */
gboolean muster_field_shift (MusterField *self,
                             const int *units,
                             int n_units,
                             MusterHex from,
                             MusterHex to,
                             GError **error);

/**
 * muster_field_deploy_near:
 *
 * Before the battle, puts @unit on the free hex that is nearest to @hex, if the map has one.
 */
void muster_field_deploy_near (MusterField *self, int unit, MusterHex hex);

gboolean muster_field_contains (const MusterField *self, MusterHex hex);

/**
 * muster_field_get_unit_at:
 *
 * Returns: the unit that stands on @hex, or %MUSTER_NO_UNIT
 */
int muster_field_get_unit_at (const MusterField *self, MusterHex hex);

/**
 * muster_field_has_fallen:
 *
 * Returns: whether @unit was destroyed on the map, so that its hex is its grave
 */
gboolean muster_field_has_fallen (const MusterField *self, int unit);

/**
 * muster_field_unit_is_known:
 *
 * Returns: whether the players know of @unit: it is not hidden, nor an enemy that never came on
 */
gboolean muster_field_unit_is_known (const MusterFieldUnit *unit);

gboolean muster_field_is_in_melee (const MusterField *self, int unit);
gboolean muster_field_is_barraged (const MusterField *self, int unit);

/**
 * muster_field_get_range:
 *
 * Returns: how far @unit attacks from where it stands (F12)
 */
int muster_field_get_range (const MusterField *self, int unit);

/**
 * muster_field_get_speed:
 *
 * Returns: the movement that @unit would begin a turn with, where it stands
 */
int muster_field_get_speed (const MusterField *self, int unit);

/**
 * muster_field_get_damage:
 *
 * Returns: the STR that a hit by @unit takes now
 */
int muster_field_get_damage (const MusterField *self, int unit);

/**
 * muster_field_look_up_ground:
 * @terrain: a stock kind, or one of the battle's own
 */
const MusterGround *muster_field_look_up_ground (const MusterField *self, MusterTerrain terrain);
const MusterGround *muster_field_get_ground (const MusterField *self, MusterHex hex);

/**
 * muster_field_lay_effect:
 * @rounds: how long it lasts, counted from the turn in hand; 0 for the whole battle
 *
 * Returns: (transfer none) (nullable): the last of the field's effects, unless it had no room
 */
const MusterLaidEffect *muster_field_lay_effect (MusterField *self,
                                                 int unit,
                                                 const MusterFieldEffect *effect,
                                                 int rounds,
                                                 GError **error);
void muster_field_end_effect (MusterField *self, int effect);

MusterMapEdge muster_field_get_edge (const MusterField *self, MusterSide side);

/**
 * muster_field_measure_to_edge:
 *
 * Returns: how many hexes lie between @hex and the edge that @side withdraws by
 */
int muster_field_measure_to_edge (const MusterField *self, MusterSide side, MusterHex hex);

/**
 * muster_field_get_share_lost:
 *
 * Returns: the percentage that @side has lost of the STR that it brought on, rounded down (F21)
 */
int muster_field_get_share_lost (const MusterField *self, MusterSide side);
gboolean muster_field_is_broken (const MusterField *self, MusterSide side);

/**
 * muster_field_has_aim:
 *
 * Returns: whether marked hexes can still decide the battle, which they cannot once a side has
 *   broken (F22)
 */
gboolean muster_field_has_aim (const MusterField *self);
gboolean muster_field_is_marked (const MusterField *self, MusterHex hex);

/**
 * muster_field_count_held:
 *
 * Returns: on how many marked hexes a unit of @side stands
 */
int muster_field_count_held (const MusterField *self, MusterSide side);

/**
 * muster_field_get_turn_order:
 *
 * Returns: (transfer none) (array): all the units, on the map or not, in the order of their turns
 */
const int *muster_field_get_turn_order (const MusterField *self);

/**
 * muster_field_list_moves:
 *
 * Returns: (transfer full) (element-type MusterMove): where the active unit may move now
 */
GArray *muster_field_list_moves (MusterField *self);

/**
 * muster_field_list_disengages:
 *
 * Returns: (transfer full) (element-type MusterMove): where the active unit may Disengage to now
 */
GArray *muster_field_list_disengages (MusterField *self);

/**
 * muster_field_find_path:
 *
 * Returns: (transfer full) (element-type MusterHex): the cheapest way for the active unit to
 *   @hex, with both ends; empty if it may not move there
 */
GArray *muster_field_find_path (MusterField *self, MusterHex hex);

/**
 * muster_field_aim:
 * @attack: (out): what the active unit's attack on @target would be
 *
 * Returns: whether it may make that attack now
 */
gboolean muster_field_aim (MusterField *self, int target, MusterAttack *attack, GError **error);

G_END_DECLS
