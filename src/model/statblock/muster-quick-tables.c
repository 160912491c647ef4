/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The quick troops. model-quick-troops holds each to about the strength of its level. */

#include "config.h"

#include "model/statblock/muster-quick-tables-private.h"

#include <glib/gi18n.h>

#define BODY MUSTER_QUICK_BODY
#define AGILITY MUSTER_QUICK_AGILITY
#define MIND MUSTER_QUICK_MIND
#define BLUDGEONING MUSTER_DAMAGE_BLUDGEONING
#define PIERCING MUSTER_DAMAGE_PIERCING
#define SLASHING MUSTER_DAMAGE_SLASHING
#define FIRE MUSTER_DAMAGE_FIRE
#define POISON MUSTER_DAMAGE_POISON
#define PASSIVE MUSTER_ABILITY_PASSIVE
#define ACTION MUSTER_ABILITY_ACTION
#define REACTION MUSTER_ABILITY_REACTION
#define HUMANOID N_ ("humanoid")

/* clang-format off */
const MusterQuickRole muster_quick_roles[MUSTER_N_ROLES] = {
  { { N_("Shield Infantry"), HUMANOID, .initiative = -1, .speed = 20,
      .tricks = { { N_("Take the Blow"), N_("When an ally next to it is hit, it takes half of the damage in the ally’s place."), REACTION } } },
    N_("Holds the line and covers its neighbours"), BODY, AGILITY,
    { { N_("Spear"), PIERCING, 6, 80 } }, .has_shield = TRUE },

  { { N_("Skirmisher"), HUMANOID, .hp = -10, .initiative = 2, .speed = 30,
      .tricks = { { N_("Give Ground"), N_("When a melee attack misses it, it moves 10 feet without provoking reactions."), REACTION } } },
    N_("Darts in, throws and gets away"), AGILITY, MIND,
    { { N_("Hatchet"), SLASHING, 6, 90 }, { N_("Javelin"), PIERCING, 6, 75, 30 } } },

  { { N_("Archer"), HUMANOID, .hp = -20, .ac = -1, .attack = 1, .initiative = 1, .speed = 25,
      .tricks = { { N_("Loose Together"), N_("Once a turn, its bow adds this damage against a target that another archer has hit this round."),
                    PASSIVE, 0, 25, "{dice} piercing" } } },
    N_("Deadly from afar and frail up close"), AGILITY, BODY,
    { { N_("War Bow"), PIERCING, 8, 90, 100 }, { N_("Knife"), PIERCING, 4, 60 } } },

  { { N_("Cavalry"), HUMANOID, N_("Large"), .hp = 5, .speed = 45,
      .tricks = { { N_("Full Tilt"), N_("After it moves 20 feet in a straight line, its next hit this turn adds this damage."),
                    PASSIVE, 0, 40, "{dice} piercing" } } },
    N_("Fast, and hardest on the charge"), BODY, MIND,
    { { N_("Lance"), PIERCING, 8, 100 } } },

  { { N_("Healer"), HUMANOID, .hp = -5, .ac = -1, .attack = -2, .speed = 25,
      .tricks = { { N_("Mending Word"), N_("A living ally within 30 feet regains hit points."),
                    ACTION, 2, 220, "heals {dice}, range 30 feet, 3/day" },
                  { N_("Steady Now"), N_("Allies within 15 feet have +1 to saves against fear.") } } },
    N_("Keeps the squad on its feet"), MIND, AGILITY,
    { { N_("Cudgel"), BLUDGEONING, 6, 75 } }, .casts_spells = TRUE },

  { { N_("Battle Mage"), HUMANOID, .hp = -30, .ac = -2, .speed = 25,
      .tricks = { { N_("Sheet of Flame"), N_("Fire falls on a point up to 90 feet away."),
                    ACTION, 2, 110, "{save}, {dice} fire, 10-foot burst, range 90 feet, 2/day" } } },
    N_("Burns whole ranks, if it is kept safe"), MIND, BODY,
    { { N_("Cinder Dart"), FIRE, 6, 85, 60 }, { N_("Staff"), BLUDGEONING, 4, 50 } }, .casts_spells = TRUE },

  { { N_("Scoundrel"), HUMANOID, .hp = -15, .initiative = 2, .speed = 30,
      .tricks = { { N_("Low Blow"), N_("Once a turn, it adds this damage against a target next to one of its allies."),
                    PASSIVE, 0, 50, "{dice} precision piercing" } } },
    N_("Slips round the flank to strike the distracted"), AGILITY, BODY,
    { { N_("Dirk"), PIERCING, 4, 88 }, { N_("Thrown Knife"), PIERCING, 4, 65, 20 } } },

  { { N_("Spearman"), HUMANOID, .speed = 25,
      .tricks = { { N_("Set Against the Charge"), N_("When an enemy ends a charge within 10 feet, it makes one attack at that enemy."), REACTION } } },
    N_("The plain rank and file"), BODY, MIND,
    { { N_("Long Spear"), PIERCING, 8, 100 } } },

  { { N_("Artillery"), N_("siege engine"), N_("Large"), .hp = 15, .ac = -3, .attack = -2, .initiative = -2, .speed = 10,
      .tricks = { { N_("Bombard"), N_("A shot lands on a point 30 to 300 feet away."),
                    ACTION, 3, 100, "{save}, {dice} bludgeoning, 10-foot burst, range 300 feet, again after 1 round" } } },
    N_("A slow engine and its crew, with a long reach"), BODY, AGILITY,
    { { N_("Crew’s Mallets"), BLUDGEONING, 6, 60 } } },

  { { N_("War Beast"), N_("beast"), N_("Large"), .hp = 30, .ac = -2, .speed = 35,
      .tricks = { { N_("Plow Through"), N_("It moves its speed through smaller foes."),
                    ACTION, 3, 85, "{save}, {dice} bludgeoning, 25-foot line" } } },
    N_("A mass of muscle that breaks formations"), BODY, MIND,
    { { N_("Tusks"), PIERCING, 10, 105 } } },

  { { N_("Undead Thrall"), N_("undead"), .hp = 45, .ac = -2, .attack = -1, .initiative = -3, .speed = 20, .immunity = POISON,
      .tricks = { { N_("One Last Swing"), N_("When it drops to 0 hit points, it makes one attack before it falls."), REACTION },
                  { N_("Past Caring"), N_("Fear, poison, disease and sleep have no effect on it.") } } },
    N_("Slow, tireless and hard to put down"), BODY, AGILITY,
    { { N_("Rusted Blade"), SLASHING, 8, 95 } } },

  { { N_("Ogre"), N_("giant"), N_("Large"), .hp = 20, .ac = -2, .attack = -1, .initiative = -2, .speed = 30, .has_darkvision = TRUE,
      .tricks = { { N_("Wild Swing"), N_("It sweeps its club through the front rank."),
                    ACTION, 2, 80, "{save}, {dice} bludgeoning, 10-foot cone, 1/day" } } },
    N_("Easy to hit, and hard to stand in front of"), BODY, MIND,
    { { N_("Tree Limb"), BLUDGEONING, 10, 115 } } },

  { { N_("Troll"), N_("giant"), N_("Large"), .hp = 35, .ac = -2, .attack = -1, .speed = 30, .has_darkvision = TRUE, .weakness = FIRE,
      .tricks = { { N_("Will Not Stay Down"), N_("Unless it is burned, it gets up again a minute after it falls.") } } },
    N_("Shrugs off everything but fire"), BODY, MIND,
    { { N_("Claws"), SLASHING, 8, 100 } } },

  { { N_("Giant"), N_("giant"), N_("Huge"), .hp = 10, .ac = -2, .initiative = -1, .speed = 35,
      .tricks = { { N_("Long Stride"), N_("It steps over walls, ditches and smaller creatures.") } } },
    N_("Throws boulders, then wades in"), BODY, AGILITY,
    { { N_("Great Maul"), BLUDGEONING, 12, 98 }, { N_("Boulder"), BLUDGEONING, 10, 80, 120 } } },

  { { N_("Wolf Rider"), N_("goblin"), N_("Large"), .hp = -10, .initiative = 2, .speed = 40, .has_darkvision = TRUE,
      .tricks = { { N_("Drag Down"), N_("When its wolf’s bite is a critical hit, the target falls prone.") } } },
    N_("A goblin on a wolf, quick to harry a flank"), AGILITY, MIND,
    { { N_("Wolf’s Bite"), PIERCING, 8, 90 }, { N_("Short Bow"), PIERCING, 6, 70, 60 } } },

  { { N_("Mammoth"), N_("animal"), N_("Huge"), .hp = 30, .ac = -2, .attack = -1, .initiative = -2, .speed = 40, .resistance = MUSTER_DAMAGE_COLD,
      .tricks = { { N_("Stampede"), N_("It moves its speed through smaller foes."),
                    ACTION, 3, 110, "{save}, {dice} bludgeoning, 25-foot line, again after 1d4 rounds" } } },
    N_("A walking wall that tramples a line"), BODY, AGILITY,
    { { N_("Tusks"), PIERCING, 10, 100 } } },

  { { N_("Dragon"), N_("dragon"), N_("Huge"), .hp = -10, .initiative = 1, .speed = 40, .has_darkvision = TRUE, .immunity = FIRE,
      .tricks = { { N_("Fiery Breath"), N_("It breathes flame over the ranks in front of it."),
                    ACTION, 2, 75, "{save}, {dice} fire, 30-foot cone, {recharge}" },
                  { N_("Wings"), N_("It flies at twice its speed.") } } },
    N_("Opens with fire, and finishes with teeth"), BODY, AGILITY,
    { { N_("Jaws"), PIERCING, 10, 85 } } },

  { { N_("Siege Engine"), N_("construct"), N_("Huge"), .hp = 25, .ac = -3, .attack = -1, .initiative = -3, .speed = 10, .immunity = POISON, .weakness = FIRE,
      .tricks = { { N_("Wall Breaker"), N_("It deals double damage to gates and walls.") } } },
    N_("A great bolt thrower on wheels"), BODY, AGILITY,
    { { N_("Great Bolt"), PIERCING, 12, 92, 300 }, { N_("Iron Ram"), BLUDGEONING, 10, 90 } } },
};

const MusterQuickShade muster_quick_peoples[MUSTER_N_PEOPLES] = {
  { NC_("people", "Any People") },
  { NC_("people", "Human"), N_("human"),
    .tricks = { { N_("Close Ranks"), N_("It has +1 to saves against fear while an ally is next to it.") } } },
  { NC_("people", "Dwarf"), N_("dwarf"), .hp = 10, .attack = -1, .initiative = -1, .speed = -5, .has_darkvision = TRUE, .resistance = POISON,
    .tricks = { { N_("Rooted"), N_("It has +2 against being pushed or knocked down.") } } },
  { NC_("people", "Elf"), N_("elf"), .hp = -12, .attack = 1, .initiative = 1, .speed = 5,
    .tricks = { { N_("Light Step"), N_("Undergrowth and rubble do not slow it.") } } },
  { NC_("people", "Halfling"), N_("halfling"), N_("Small"), .hp = -12, .ac = 1,
    .tricks = { { N_("Lucky"), N_("Once a battle, it rolls a failed save again.") } } },
  { NC_("people", "Gnome"), N_("gnome"), N_("Small"), .hp = -12, .ac = 1, .has_darkvision = TRUE,
    .tricks = { { N_("Hard to Fool"), N_("It has +2 to saves against illusions.") } } },
  { NC_("people", "Goblin"), N_("goblin"), N_("Small"), .hp = -12, .ac = 1, .initiative = 1, .has_darkvision = TRUE,
    .tricks = { { N_("Scatter"), N_("When an ally next to it falls, it moves 5 feet without provoking reactions."), REACTION } } },
  { NC_("people", "Hobgoblin"), N_("hobgoblin"), .has_darkvision = TRUE,
    .tricks = { { N_("Drilled"), N_("It has +1 AC while two of its allies are next to it.") } } },
  { NC_("people", "Orc"), N_("orc"), .hp = 12, .ac = -1, .has_darkvision = TRUE,
    .tricks = { { N_("Headlong"), N_("It moves 10 feet farther when it moves toward an enemy.") } } },
  { NC_("people", "Kobold"), N_("kobold"), N_("Small"), .hp = -12, .attack = 1, .has_darkvision = TRUE,
    .tricks = { { N_("Underfoot"), N_("It can share an ally’s space and squeeze through any gap.") } } },
  { NC_("people", "Lizardfolk"), N_("lizardfolk"), .ac = 1, .attack = -1,
    .tricks = { { N_("Marsh Born"), N_("It swims at its speed, and mud does not slow it.") } } },
  { NC_("people", "Gnoll"), N_("gnoll"), .ac = -1, .attack = 1, .has_darkvision = TRUE,
    .tricks = { { N_("Blood Scent"), N_("It knows where every wounded creature within 30 feet is.") } } },
  { NC_("people", "Skeleton"), N_("undead"), .hp = -10, .ac = 1, .has_darkvision = TRUE, .immunity = POISON, .weakness = BLUDGEONING,
    .tricks = { { N_("Past Caring"), N_("Fear, poison, disease and sleep have no effect on it.") } } },
  { NC_("people", "Zombie"), N_("undead"), .hp = 35, .ac = -2, .attack = -1, .initiative = -3, .speed = -5, .has_darkvision = TRUE, .immunity = POISON,
    .tricks = { { N_("Past Caring"), N_("Fear, poison, disease and sleep have no effect on it.") } } },
};
/* clang-format on */
