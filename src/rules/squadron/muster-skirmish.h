/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/squadron/muster-condition-terms.h"
#include "rules/squadron/muster-morale.h"

G_BEGIN_DECLS

/* In place of the index of a fighter, a turn or a faction. */
#define MUSTER_NOBODY (-1)

#define MUSTER_MAX_INITIATIVE 199
#define MUSTER_DEFAULT_OPENING 1
#define MUSTER_MAX_OPENING 3
#define MUSTER_MOST_FACES 40

/**
 * MusterEnemyInitiative:
 *
 * Which enemies share an initiative roll (S8).
 */
typedef enum
{
  MUSTER_ENEMY_INITIATIVE_BY_STATBLOCK,
  MUSTER_ENEMY_INITIATIVE_BY_SQUAD,
  MUSTER_ENEMY_INITIATIVE_SINGLY,
} MusterEnemyInitiative;

/**
 * MusterConditionDue:
 *
 * The roll that persistent damage is waiting for (K6).
 */
typedef enum
{
  MUSTER_CONDITION_DUE_NOTHING,
  MUSTER_CONDITION_DUE_DAMAGE,
  MUSTER_CONDITION_DUE_FLAT_CHECK,
} MusterConditionDue;

/**
 * MusterBorneCondition:
 * @turn: the one that was acting when it began, or %MUSTER_NOBODY
 * @since: the clock at which the turn in which it began would end
 * @dealt_round: the last round in which its damage fell due
 * @lapsed_at: in a lapsed one, the clock at which it was counted down
 * @has_ended: in a lapsed one, whether that ended it; otherwise, whether it ends once it is dealt
 *
 * A condition on a fighter. A lapsed one is a copy from before a turn's start or end changed it,
 * which going back a turn restores (K5).
 */
typedef struct
{
  MusterConditionTerms terms;
  int bearer;
  int turn;
  int since;
  MusterConditionDue due;
  int dealt_round;
  int lapsed_at;
  gboolean has_ended;
} MusterBorneCondition;

/**
 * MusterUses:
 * @back_round: the first round in which it comes back or may recharge
 * @is_due: whether a roll is due, to recharge it or to say how long it must wait
 *
 * Where one of a fighter's pools stands (K9).
 */
typedef struct
{
  int spent;
  int back_round;
  gboolean is_due;
} MusterUses;

/**
 * MusterFighter:
 * @id: the caller's number for it, which keeps a volley's dice with it
 * @squad: the caller's number for its squad, from 0
 * @faction: whose morale it shares, or %MUSTER_NOBODY
 * @n_attacks: how many it has made in its latest turn (K1)
 * @has_acted: whether it has joined a volley in that turn
 * @target: whom it last attacked, or %MUSTER_NOBODY
 * @regenerated_round: the last round whose regeneration it has had, or lost to damage (K14)
 * @kind: the same for all who share @combatant
 * @next: the next who acts in its turn, or %MUSTER_NOBODY
 * @engaged: the enemy around whom it takes up a place in melee, or %MUSTER_NOBODY (K12)
 * @dealt: the hit points that it has taken from others
 *
 * One creature. The members from @modifiers on are worked out by the rules.
 */
typedef struct
{
  const MusterCombatant *combatant;
  int id;
  MusterSide side;
  int squad;
  int faction;
  int turn;
  int weight;
  gboolean is_named;

  int hp;
  int temporary_hp;
  MusterFate fate;
  gboolean is_hurt;
  gboolean is_hidden;
  int n_attacks;
  gboolean has_acted;
  int target;
  int regenerated_round;

  MusterModifiers modifiers;
  int n_conditions;
  int first_pool;
  int kind;
  int next;
  int standing_at;
  int engaged;
  int n_engaging;
  int dealt;
  gboolean can_heal;
  gboolean can_shoot;
  gboolean regains_uses;
  gboolean regenerates;
} MusterFighter;

/**
 * MusterSkirmishTurn:
 * @is_newcomer: whether it joined in mid-round and has no place yet
 * @ended_round: the last round in which it has had its turn, or been passed over
 * @ended_at: the clock at that time, or 0 if that is not known
 * @first: the first fighter who acts in it; %MUSTER_NOBODY for a guest (S11)
 *
 * A place in the turn order. The members from @first on are worked out by the rules.
 */
typedef struct
{
  MusterSide side;
  int modifier;
  gboolean is_rolled;
  int initiative;
  gboolean is_newcomer;
  gboolean is_delaying;
  int ended_round;
  int ended_at;

  int first;
  int n_fighting;
} MusterSkirmishTurn;

/**
 * MusterNerve:
 * @score: the effective one (M2)
 *
 * The morale of one faction that makes checks. The rules work out @tally.
 */
typedef struct
{
  int score;
  MusterMoraleChecks checks;

  MusterMoraleTally tally;
  gboolean is_settled;
} MusterNerve;

/**
 * MusterFaces:
 * @n_faces: how many dice were rolled, of which @of has as many as it can hold
 */
typedef struct
{
  int n_faces;
  gint16 of[MUSTER_MOST_FACES];
} MusterFaces;

typedef enum /*< skip >*/
{
  MUSTER_SKIRMISH_PHASE_FIGHTING,
  MUSTER_SKIRMISH_PHASE_PLANNED,
  MUSTER_SKIRMISH_PHASE_OVER,
} MusterSkirmishPhase;

/**
 * MusterSkirmishState:
 * @clock: how many times the turn has passed
 * @acting: the turn that is being played, or %MUSTER_NOBODY before the first
 * @opening: for how many rounds automatic play keeps the sides apart (K12)
 * @focuses: whether a side on automatic goes for the weakest, and not for anyone
 * @breaking_point: the percentage of the allies at whose death they withdraw, or 0
 */
typedef struct
{
  MusterFamily family;
  MusterSkirmishPhase phase;
  int round;
  int clock;
  int acting;

  int opening;
  gboolean focuses[MUSTER_N_SIDES];
  int breaking_point;
} MusterSkirmishState;

/**
 * MusterSkirmishSetup:
 * @fighters: (element-type MusterFighter): all of them, whatever their fate, squad by squad
 * @turns: (element-type MusterSkirmishTurn): in the order that they act
 * @factions: (element-type MusterNerve): those that make checks
 * @conditions: (element-type MusterBorneCondition): those in force
 * @lapsed: (element-type MusterBorneCondition): oldest first for each bearer
 * @uses: (element-type MusterUses): each pool of each fighter, in order; the rest are unspent
 *
 * What a #MusterSkirmish is made from.
 */
typedef struct
{
  MusterSkirmishState state;
  GArray *fighters;
  GArray *turns;
  GArray *factions;
  GArray *conditions;
  GArray *lapsed;
  GArray *uses;
} MusterSkirmishSetup;

/**
 * MusterSkirmish:
 * @order: the indexes of @turns, in the order that they act
 * @have_allies_withdrawn: whether automatic play took them to their breaking point
 * @standing: for each side, those who are fighting, in no order
 *
 * A squadron battle as the rules see it: one block of memory, in which play allocates nothing and
 * which points at nothing else but combatants, which never change.
 */
typedef struct
{
  MusterSkirmishState state;

  int n_fighters;
  int n_turns;
  int n_factions;
  int n_kinds;
  int n_conditions;
  int n_lapsed;
  int n_pools;
  int n_members[MUSTER_N_SIDES];
  int n_standing[MUSTER_N_SIDES];
  int n_dead[MUSTER_N_SIDES];
  gboolean have_allies_withdrawn;

  /*< private >*/
  int most_conditions;
  int most_lapsed;
  int first_waiting;
  int bloody_round;
  gboolean may_owe_rolls;
  gboolean may_count_down;
  gboolean is_unattended;
  GArray *events;
  MusterFaces last_damage;

  /*< public >*/
  MusterFighter *fighters;
  MusterSkirmishTurn *turns;
  MusterNerve *factions;
  MusterUses *uses;
  int *order;
  int *standing[MUSTER_N_SIDES];
  MusterBorneCondition *conditions;
  MusterBorneCondition *lapsed;
} MusterSkirmish;

/**
 * muster_skirmish_setup_init:
 *
 * Makes @self an empty battle in its first round.
 */
void muster_skirmish_setup_init (MusterSkirmishSetup *self, MusterFamily family);
void muster_skirmish_setup_clear (MusterSkirmishSetup *self);

/**
 * muster_skirmish_new:
 *
 * Returns: (transfer full): a battle with room for what any one order can add
 */
MusterSkirmish *muster_skirmish_new (const MusterSkirmishSetup *setup);
MusterSkirmish *muster_skirmish_copy (const MusterSkirmish *self);
void muster_skirmish_free (MusterSkirmish *self);

/**
 * muster_skirmish_rewind:
 * @self: a copy of @origin
 *
 * Makes @self the same as @origin again.
 */
void muster_skirmish_rewind (MusterSkirmish *self, const MusterSkirmish *origin);

/**
 * muster_skirmish_judge:
 *
 * Returns: the result, once a side that had members has nobody fighting (S10)
 */
MusterResult muster_skirmish_judge (const MusterSkirmish *self);

/**
 * muster_initiative_is_shared:
 * @is_faction: whether their squad is a faction's, and not a player's
 * @are_alike: whether they have the same statblock
 *
 * Returns: whether two members of one squad act on one roll (S8, S12)
 */
gboolean muster_initiative_is_shared (MusterEnemyInitiative sharing,
                                      gboolean is_faction,
                                      gboolean are_alike);

/**
 * muster_initiative_modifier:
 * @skill: the name of one, or ""
 *
 * Returns: that of @skill if @combatant has it, and otherwise its usual one (S12)
 */
int muster_initiative_modifier (const MusterCombatant *combatant, const char *skill);

/**
 * muster_troop_count_segments_lost:
 *
 * Returns: how many thresholds a troop at @hp has passed; 0 for any other creature (K8)
 */
int muster_troop_count_segments_lost (const MusterCombatant *combatant, int hp);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterSkirmishSetup, muster_skirmish_setup_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSkirmish, muster_skirmish_free)

G_END_DECLS
