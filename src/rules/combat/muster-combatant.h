/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/combat/muster-defences.h"

G_BEGIN_DECLS

#define MUSTER_MAX_SAVES 6
#define MUSTER_MAX_POOLS 64
#define MUSTER_MAX_ROUTINES 6
#define MUSTER_MAX_ROUTINE_STEPS 12
#define MUSTER_N_SEGMENTS 4
#define MUSTER_N_THRESHOLDS 2
#define MUSTER_NO_POOL (-1)

/**
 * MusterEffect:
 * @MUSTER_EFFECT_OTHER: Muster knows only what it costs
 * @MUSTER_EFFECT_ATTACK: a d20 against AC
 * @MUSTER_EFFECT_SAVE: each target saves against a DC
 * @MUSTER_EFFECT_DAMAGE: damage with no roll to hit or to save
 * @MUSTER_EFFECT_HEALING: the target regains hit points
 */
typedef enum
{
  MUSTER_EFFECT_OTHER,
  MUSTER_EFFECT_ATTACK,
  MUSTER_EFFECT_SAVE,
  MUSTER_EFFECT_DAMAGE,
  MUSTER_EFFECT_HEALING,
} MusterEffect;

/**
 * MusterOrigin:
 *
 * The list of its statblock that an action was read from.
 */
typedef enum
{
  MUSTER_ORIGIN_STRIKE,
  MUSTER_ORIGIN_ABILITY,
  MUSTER_ORIGIN_SPELL,
} MusterOrigin;

/**
 * MusterTiming:
 * @MUSTER_TIMING_ACTION: on its own turn, for its action or its actions
 * @MUSTER_TIMING_TRIGGERED: a reaction, a free action, an aura, or what follows from something else
 *   such as a grab; only the GM can tell when
 */
typedef enum
{
  MUSTER_TIMING_ACTION,
  MUSTER_TIMING_BONUS_ACTION,
  MUSTER_TIMING_LEGENDARY,
  MUSTER_TIMING_TRIGGERED,
} MusterTiming;

/**
 * MusterArea:
 * @MUSTER_AREA_NONE: it has `targets` targets
 * @MUSTER_AREA_BURST: also a sphere, a cube or a cylinder
 */
typedef enum
{
  MUSTER_AREA_NONE,
  MUSTER_AREA_BURST,
  MUSTER_AREA_CONE,
  MUSTER_AREA_EMANATION,
  MUSTER_AREA_LINE,
} MusterArea;

/**
 * MusterPoolKind:
 * @MUSTER_POOL_DAILY: uses that do not come back within a battle, a prepared spell's among them
 * @MUSTER_POOL_SLOTS: the spell slots of one rank
 * @MUSTER_POOL_RECHARGE: back when a d6 shows `recharge` or more as its turn starts
 * @MUSTER_POOL_COOLDOWN: back after `wait_dice` d `wait_sides` + `wait_rounds` rounds without it
 * @MUSTER_POOL_ROUND: back as its turn starts
 * @MUSTER_POOL_LEGENDARY: legendary actions, back as its turn starts
 */
typedef enum
{
  MUSTER_POOL_DAILY,
  MUSTER_POOL_SLOTS,
  MUSTER_POOL_FOCUS,
  MUSTER_POOL_RECHARGE,
  MUSTER_POOL_COOLDOWN,
  MUSTER_POOL_ROUND,
  MUSTER_POOL_LEGENDARY,
} MusterPoolKind;

/**
 * MusterPool:
 * @name: what to call it beside its boxes, such as "Breath Weapon" or "Rank 3 slots"
 * @size: how many uses it holds
 * @shared_cost: what each use also spends of the pool at @shared_pool, as a legendary action with a
 *   limit of its own does; 0 for others
 *
 * Uses that are counted for each creature (K9).
 */
typedef struct
{
  const char *name;
  MusterPoolKind kind;
  int size;
  int recharge;
  int wait_dice;
  int wait_sides;
  int wait_rounds;
  int shared_pool;
  int shared_cost;
} MusterPool;

/**
 * MusterAction:
 * @position: its place in the list that @origin names; for a spell, that of its spell list among
 *   the abilities. An ability that may take one to three actions gives one action for each.
 * @rank: the rank at which a spell is cast; 0 for a cantrip
 * @actions: how many of Pathfinder's three it takes; 1 in 5e
 * @is_melee: whether it is for close quarters; a weapon that can also be thrown is both
 * @is_ranged: whether it reaches an enemy who has not closed
 * @bonus: that of an attack
 * @save: 0 to 2 in Pathfinder (Fortitude, Reflex, Will), and in 5e the score's place
 * @feet: the size of @area
 * @targets: how many it affects if it has no area; at least 1
 * @damage: what it deals or heals
 * @pool: what it spends, as a place among the combatant's pools, or %MUSTER_NO_POOL
 * @cost: how many of that pool's uses
 *
 * Something that a creature can do. The name is only for showing.
 */
typedef struct
{
  const char *name;
  MusterOrigin origin;
  int position;
  int rank;

  MusterEffect effect;
  MusterTiming timing;
  int actions;
  gboolean is_melee;
  gboolean is_ranged;

  int bonus;
  gboolean is_agile;

  int dc;
  int save;
  MusterSaveRule save_rule;
  MusterArea area;
  int feet;
  int targets;

  MusterDamage damage;
  int pool;
  int cost;
} MusterAction;

/**
 * MusterRoutine:
 * @steps: each attack in order, as a place among the combatant's actions. All are Strikes.
 *
 * One way to take a Multiattack.
 */
typedef struct
{
  int steps[MUSTER_MAX_ROUTINE_STEPS];
  int n_steps;
} MusterRoutine;

/**
 * MusterShield:
 * @bonus: what raising it adds to AC; 0 if there is no shield
 * @hardness: what a block takes off a hit (K7); 0 if it is not known
 * @can_block: whether its bearer has Shield Block
 */
typedef struct
{
  int bonus;
  int hardness;
  gboolean can_block;
} MusterShield;

/**
 * MusterRegeneration:
 * @amount: the hit points regained as each of its turns starts; 0 if there are none
 * @stopping_types: with @stopping_traits, the damage that costs it the next turn's
 * @is_conditional: whether it hangs on something that only the GM can tell, such as sunlight
 * @defies_death: whether it is said to work at 0 hit points, where Muster's creatures die (S10)
 *
 * Regeneration, or fast healing (K14).
 */
typedef struct
{
  int amount;
  guint32 stopping_types;
  MusterDamageTraits stopping_traits;
  gboolean is_conditional;
  gboolean defies_death;
} MusterRegeneration;

typedef struct
{
  const char *name;
  int modifier;
} MusterSkill;

typedef enum
{
  MUSTER_SIZE_TINY,
  MUSTER_SIZE_SMALL,
  MUSTER_SIZE_MEDIUM,
  MUSTER_SIZE_LARGE,
  MUSTER_SIZE_HUGE,
  MUSTER_SIZE_GARGANTUAN,
} MusterSize;

/**
 * MusterCombatant:
 * @thresholds: the hit points at which a troop loses a segment, higher first (K8); 0 for others
 * @actions: its Strikes first, each at its place in the statblock; then the saves that
 *   follow a hit, which keep the Strike's origin; then its abilities and spells
 * @routines: the ways to take its Multiattack
 * @skills: for initiative (S12)
 * @unread: (array zero-terminated=1): the names of the abilities, spells, riders on Strikes and
 *   defences that are only text to Muster (K13)
 *
 * A statblock, read once. It never changes and is counted atomically, so threads can share it.
 */
typedef struct
{
  MusterFamily family;
  double level;
  MusterSize size;
  int hp;
  int ac;
  int initiative;
  int saves[MUSTER_MAX_SAVES];
  MusterDefences defences;
  MusterShield shield;
  MusterRegeneration regeneration;
  int thresholds[MUSTER_N_THRESHOLDS];

  MusterAction *actions;
  int n_actions;
  int n_strikes;
  MusterRoutine routines[MUSTER_MAX_ROUTINES];
  int n_routines;
  MusterPool pools[MUSTER_MAX_POOLS];
  int n_pools;
  MusterSkill *skills;
  int n_skills;
  const char **unread;

  /*< private >*/
  GStringChunk *names;
} MusterCombatant;

/**
 * muster_combatant_new:
 *
 * Returns: (transfer full): a Medium creature with no figures and no actions, to be filled in
 */
MusterCombatant *muster_combatant_new (MusterFamily family);
const MusterCombatant *muster_combatant_ref (const MusterCombatant *self);
void muster_combatant_unref (const MusterCombatant *self);

/**
 * muster_combatant_add_action:
 * @action: copied, with its name
 *
 * Returns: its place
 */
int muster_combatant_add_action (MusterCombatant *self, const MusterAction *action);

/**
 * muster_combatant_add_pool:
 * @pool: copied, with its name
 *
 * Returns: its place, or %MUSTER_NO_POOL if there are too many
 */
int muster_combatant_add_pool (MusterCombatant *self, const MusterPool *pool);
void muster_combatant_add_skill (MusterCombatant *self, const char *name, int modifier);
void muster_combatant_add_unread (MusterCombatant *self, const char *name);

/**
 * muster_combatant_find_skill:
 *
 * Returns: (transfer none) (nullable): the skill called @name, in any case
 */
const MusterSkill *muster_combatant_find_skill (const MusterCombatant *self, const char *name);

/**
 * muster_troop_threshold:
 * @which: 0 or 1
 *
 * Returns: the hit points at which a troop of @hp loses its first or its second segment (K8)
 */
int muster_troop_threshold (int hp, int which);

/**
 * muster_combatant_find_action:
 * @after: the place of the last one found, or -1
 *
 * Returns: the place of the next action that was read from @position among those of @origin, or -1
 */
int muster_combatant_find_action (const MusterCombatant *self,
                                  MusterOrigin origin,
                                  guint position,
                                  int after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCombatant, muster_combatant_unref)

G_END_DECLS
