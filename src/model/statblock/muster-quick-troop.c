/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/statblock/muster-quick-troop.h"

#include <glib/gi18n.h>

#include "rules/muster-typical.h"

#define N_WEAPONS 2
#define N_TRICKS 2

/* Pathfinder's saves, and the 5e scores that stand for them. */
typedef enum
{
  BODY,
  AGILITY,
  MIND,
} Save;

/* @power is its damage as a percentage of the typical. */
typedef struct
{
  const char *name;
  const char *damage_type;
  int die;
  int power;
  int range;
} Weapon;

/* @actions is Pathfinder's count, and @power sizes the {dice} in its text. */
typedef struct
{
  const char *name;
  MusterAbilityKind kind;
  int actions;
  int power;
  const char *text;
} Trick;

/* @hp is a percentage of the typical; @ac, @attack and @initiative are added to it. */
typedef struct
{
  const char *name;
  const char *summary;
  const char *trait;
  gboolean is_large;
  gboolean casts_spells;
  int hp;
  int ac;
  int attack;
  int initiative;
  int speed;
  Save best;
  Save worst;
  Weapon weapons[N_WEAPONS];
  Trick tricks[N_TRICKS];
} Role;

#define BLUDGEONING N_ ("bludgeoning")
#define PIERCING N_ ("piercing")
#define SLASHING N_ ("slashing")
#define HUMANOID N_ ("humanoid")

/* clang-format off */
static const Role roles[MUSTER_N_ROLES] = {
  { N_("Shield Infantry"), N_("Holds the line and covers its neighbors"), HUMANOID,
    .hp = 105, .ac = 2, .initiative = -1, .speed = 20, .best = BODY, .worst = AGILITY,
    .weapons = { { N_("Spear"), PIERCING, 6, 85 } },
    .tricks = { { N_("Lock Shields"), MUSTER_ABILITY_PASSIVE, 0, 0,
                  N_("It has +1 AC while it stands next to an ally with a shield.") },
                { N_("Take the Blow"), MUSTER_ABILITY_REACTION, 0, 0,
                  N_("When an ally next to it is hit, it takes half of the damage in the ally’s place.") } } },

  { N_("Skirmisher"), N_("Darts in, throws and gets away"), HUMANOID,
    .hp = 90, .initiative = 2, .speed = 30, .best = AGILITY, .worst = MIND,
    .weapons = { { N_("Hatchet"), SLASHING, 6, 95 }, { N_("Javelin"), PIERCING, 6, 85, 30 } },
    .tricks = { { N_("Give Ground"), MUSTER_ABILITY_REACTION, 0, 0,
                  N_("When a melee attack misses it, it moves 10 feet without provoking reactions.") } } },

  { N_("Archer"), N_("Deadly from afar and frail up close"), HUMANOID,
    .hp = 80, .ac = -1, .attack = 1, .initiative = 1, .speed = 25, .best = AGILITY, .worst = BODY,
    .weapons = { { N_("War Bow"), PIERCING, 8, 100, 100 }, { N_("Knife"), PIERCING, 4, 60 } },
    .tricks = { { N_("Loose Together"), MUSTER_ABILITY_PASSIVE, 0, 25,
                  /* Translators: here and below, leave {dice}, {dc} and {save} as they are */
                  N_("Once a turn, its bow deals {dice} more damage to a target that another archer has hit this round.") } } },

  { N_("Cavalry"), N_("Fast, and hardest on the charge"), HUMANOID, .is_large = TRUE,
    .hp = 105, .speed = 45, .best = BODY, .worst = MIND,
    .weapons = { { N_("Lance"), PIERCING, 8, 100 } },
    .tricks = { { N_("Full Tilt"), MUSTER_ABILITY_PASSIVE, 0, 40,
                  N_("After it moves 20 feet in a straight line, its next hit this turn deals {dice} more damage.") } } },

  { N_("Healer"), N_("Keeps the squad on its feet"), HUMANOID, .casts_spells = TRUE,
    .hp = 85, .ac = -1, .attack = -2, .speed = 25, .best = MIND, .worst = AGILITY,
    .weapons = { { N_("Cudgel"), BLUDGEONING, 6, 65 } },
    .tricks = { { N_("Mending Word"), MUSTER_ABILITY_ACTION, 2, 150,
                  N_("Three times a battle, a living ally within 30 feet regains {dice} hit points.") },
                { N_("Steady Now"), MUSTER_ABILITY_PASSIVE, 0, 0,
                  N_("Allies within 15 feet have +1 to saves against fear.") } } },

  { N_("Battle Mage"), N_("Burns whole ranks, if it is kept safe"), HUMANOID, .casts_spells = TRUE,
    .hp = 70, .ac = -2, .speed = 25, .best = MIND, .worst = BODY,
    .weapons = { { N_("Cinder Dart"), N_("fire"), 6, 85, 60 }, { N_("Staff"), BLUDGEONING, 4, 50 } },
    .tricks = { { N_("Sheet of Flame"), MUSTER_ABILITY_ACTION, 2, 140,
                  N_("Twice a battle, all within 10 feet of a point up to 90 feet away take {dice} fire damage (DC {dc} {save}).") } } },

  { N_("Scoundrel"), N_("Slips round the flank to strike the distracted"), HUMANOID,
    .hp = 85, .initiative = 2, .speed = 30, .best = AGILITY, .worst = BODY,
    .weapons = { { N_("Dirk"), PIERCING, 4, 80 }, { N_("Thrown Knife"), PIERCING, 4, 65, 20 } },
    .tricks = { { N_("Low Blow"), MUSTER_ABILITY_PASSIVE, 0, 50,
                  N_("Once a turn, it deals {dice} more damage to a target next to one of its allies.") } } },

  { N_("Artillery"), N_("A slow engine and its crew, with a long reach"), N_("siege engine"), .is_large = TRUE,
    .hp = 115, .ac = -3, .attack = -2, .initiative = -2, .speed = 10, .best = BODY, .worst = AGILITY,
    .weapons = { { N_("Crew’s Mallets"), BLUDGEONING, 6, 60 } },
    .tricks = { { N_("Bombard"), MUSTER_ABILITY_ACTION, 3, 160,
                  N_("All within 10 feet of a point 30 to 300 feet away take {dice} bludgeoning damage (DC {dc} {save}). It cannot bombard on its next turn.") } } },

  { N_("War Beast"), N_("A mass of muscle that breaks formations"), N_("beast"), .is_large = TRUE,
    .hp = 130, .ac = -2, .speed = 35, .best = BODY, .worst = MIND,
    .weapons = { { N_("Tusks"), PIERCING, 10, 115 } },
    .tricks = { { N_("Plow Through"), MUSTER_ABILITY_ACTION, 3, 90,
                  N_("It moves its speed through smaller foes, each of whom takes {dice} bludgeoning damage (DC {dc} {save}).") } } },

  { N_("Undead Thrall"), N_("Slow, tireless and hard to put down"), N_("undead"),
    .hp = 140, .ac = -3, .attack = -1, .initiative = -3, .speed = 20, .best = BODY, .worst = AGILITY,
    .weapons = { { N_("Rusted Blade"), SLASHING, 8, 95 } },
    .tricks = { { N_("One Last Swing"), MUSTER_ABILITY_REACTION, 0, 0,
                  N_("When it drops to 0 hit points, it makes one attack before it falls.") },
                { N_("Past Caring"), MUSTER_ABILITY_PASSIVE, 0, 0,
                  N_("Fear, poison, disease and sleep have no effect on it.") } } },
};
/* clang-format on */

/* Dice make up about two thirds of @average, as they do in print. */
static char *
format_dice (double average, int die)
{
  double face = (die + 1) / 2.0;
  int n_dice = MAX ((int) (average * 2 / 3 / face + 0.5), 1);
  int rest = (int) (average - n_dice * face + 0.5);

  if (average < 2)
    return g_strdup ("1");

  if (average < face && die > 4)
    return format_dice (average, 4);

  return rest > 0 ? g_strdup_printf ("%dd%d+%d", n_dice, die, rest)
                  : g_strdup_printf ("%dd%d", n_dice, die);
}

static void
add_weapon (MusterStatblock *self, const Weapon *weapon, const MusterTypical *typical, int bonus)
{
  g_autofree char *dice = format_dice (typical->damage * weapon->power / 100.0, weapon->die);
  g_autofree char *damage = g_strjoin (" ", dice, _ (weapon->damage_type), NULL);
  g_autofree char *range =
      weapon->range > 0 ? g_strdup_printf (_ ("range %d feet"), weapon->range) : NULL;

  muster_list_add (self->strikes, "name", _ (weapon->name), "ranged", range != NULL, "bonus", bonus,
                   "traits", range, "damage", damage, NULL);
}

static void
add_trick (MusterStatblock *self, const Trick *trick, const MusterTypical *typical)
{
  gboolean is_5e = self->family == MUSTER_FAMILY_5E;
  /* A 5e action takes the place of all its attacks. */
  double average = typical->damage * (trick->actions > 0 ? (typical->attacks + 1) / 2.0 : 1);
  g_autofree char *dice = format_dice (average * trick->power / 100, 6);
  g_autofree char *dc = g_strdup_printf ("%d", typical->dc);
  g_autoptr (GString) text = g_string_new (_ (trick->text));

  g_string_replace (text, "{dice}", dice, 0);
  g_string_replace (text, "{dc}", dc, 0);
  g_string_replace (text, "{save}", is_5e ? _ ("Dexterity save for half") : _ ("basic Reflex save"),
                    0);
  muster_list_add (self->abilities, "name", _ (trick->name), "kind", trick->kind, "actions",
                   is_5e ? 0 : trick->actions, "text", text->str, NULL);
}

static void
add_multiattack (MusterStatblock *self, int attacks)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("It makes %d attack.", "It makes %d attacks.", attacks), attacks);

  muster_list_add (self->abilities, "name", _ ("Multiattack"), "kind", MUSTER_ABILITY_ACTION,
                   "text", text, NULL);
}

static GArray *
list_saves (MusterFamily family, const Role *role, const MusterTypical *typical)
{
  static const Save pathfinder[MUSTER_N_SCORES] = { BODY, AGILITY, MIND };
  static const Save fifth_edition[] = { BODY, AGILITY, BODY, MIND, MIND, MIND };
  GArray *saves = muster_ints_new (NULL, 0);

  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    {
      Save kind = (family == MUSTER_FAMILY_5E ? fifth_edition : pathfinder)[i];
      int save = kind == role->best    ? typical->best_save
                 : kind == role->worst ? typical->worst_save
                                       : typical->middle_save;

      g_array_append_val (saves, save);
    }

  return g_array_set_size (saves, muster_family_count_saves (family));
}

const char *
muster_role_get_label (MusterRole role)
{
  return _ (roles[role].name);
}

const char *
muster_role_get_summary (MusterRole role)
{
  return _ (roles[role].summary);
}

MusterStatblock *
muster_quick_troop_new (MusterFamily family, MusterRole role, double level)
{
  const Role *shade = &roles[role];
  MusterTypical typical = muster_typical_for_level (family, level);
  gboolean is_5e = family == MUSTER_FAMILY_5E;
  int initiative = typical.initiative + shade->initiative;
  /* A 5e soldier walks 30 feet where Pathfinder's walks 25. */
  g_autofree char *speed = g_strdup_printf (_ ("%d feet"), shade->speed + (is_5e ? 5 : 0));
  g_autoptr (GArray) saves = list_saves (family, shade, &typical);
  const char *traits[] = { _ (shade->trait), NULL };
  MusterStatblock *self = g_object_new (
      MUSTER_TYPE_STATBLOCK, "name", _ (shade->name), "family", family, "level", level, "hp",
      MAX ((typical.hp * shade->hp + 50) / 100, 1), "ac", typical.ac + shade->ac, "initiative",
      initiative, "perception", is_5e ? typical.middle_save : initiative, "casts-spells",
      shade->casts_spells, "size", shade->is_large ? _ ("Large") : _ ("Medium"), "traits", traits,
      "saves", saves, "speed", speed, "source", _ ("Quick Troops"), NULL);

  if (typical.attacks > 1)
    add_multiattack (self, typical.attacks);

  for (guint i = 0; i < N_WEAPONS && shade->weapons[i].name != NULL; i++)
    add_weapon (self, &shade->weapons[i], &typical, typical.attack + shade->attack);

  for (guint i = 0; i < N_TRICKS && shade->tricks[i].name != NULL; i++)
    add_trick (self, &shade->tricks[i], &typical);

  return self;
}
