/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Armor Class in Foundry's dnd5e. An actor had one way of reckoning it until the system's sixth
 * release, and since then has a list of ways, of which the best counts. */

#include <math.h>

#include "io/import/foundry/muster-5e-actor.h"

#define BASE_AC 10

typedef enum
{
  WITH_ANY,
  WITH_ARMOR,
  WITH_NO_ARMOR,
  WITH_NOTHING,
} Wear;

static const struct
{
  const char *name;
  const char *formula;
  Wear wear;
} calculations[] = {
  { "default", "@attributes.ac.armor + @attributes.ac.dex", WITH_ANY },
  { "armored", "@attributes.ac.armor + @attributes.ac.dex", WITH_ARMOR },
  { "natural", "@attributes.ac.flat", WITH_ANY },
  { "unarmoredMonk", "10 + @abilities.dex.mod + @abilities.wis.mod", WITH_NOTHING },
  { "unarmoredBarb", "10 + @abilities.dex.mod + @abilities.con.mod", WITH_NO_ARMOR },
  { "unarmoredBard", "10 + @abilities.dex.mod + @abilities.cha.mod", WITH_NOTHING },
  { "unarmored", "10 + @abilities.dex.mod", WITH_NO_ARMOR },
  { "mage", "13 + @abilities.dex.mod", WITH_NO_ARMOR },
  { "draconic", "13 + @abilities.dex.mod", WITH_NO_ARMOR },
};

static double
evaluate (Muster5eActor *self, const char *formula)
{
  int value;
  g_autofree char *simple = muster_formula_simplify (formula, self->markup.lookup, self, &value);

  return simple != NULL ? (double) value : NAN;
}

/* With no @armor to check against, the way is the actor's only one. Published packs have a sum
 * such as "mage + 2" in place of a name. */
static double
calculate (Muster5eActor *self, const char *name, const Muster5eArmor *armor)
{
  for (guint i = 0; i < G_N_ELEMENTS (calculations); i++)
    {
      Wear wear = armor != NULL ? calculations[i].wear : WITH_ANY;
      g_autofree char *formula = NULL;

      if (!g_str_has_prefix (name, calculations[i].name))
        continue;

      if (wear != WITH_ANY &&
          (armor->is_worn != (wear == WITH_ARMOR) || (wear == WITH_NOTHING && armor->shield > 0)))
        return NAN;

      formula = g_strconcat (calculations[i].formula, name + strlen (calculations[i].name), NULL);
      return evaluate (self, formula);
    }

  return NAN;
}

/* A formula may ask for armour or a shield, or for their absence. */
static gboolean
fits (JsonNode *formula, const char *key, gboolean has)
{
  return muster_node_get_int (formula, key, has) == has;
}

static double
find_best (Muster5eActor *self, JsonNode *ac, const Muster5eArmor *armor)
{
  double best = calculate (self, muster_node_get_text (ac, "calc"), NULL);

  if (muster_node_is (ac, "calc", "custom"))
    best = evaluate (self, muster_node_get_text (ac, "formula"));

  muster_node_foreach (name, ac, "calcs")
    best = fmax (best, calculate (self, muster_node_get_text (name.node, ""), armor));

  muster_node_foreach (formula, ac, "formulas")
    if (fits (formula.node, "armored", armor->is_worn) &&
        fits (formula.node, "shielded", armor->shield > 0))
      best = fmax (best, evaluate (self, muster_node_get_text (formula.node, "formula|")));

  return best;
}

Muster5eArmor
muster_5e_actor_find_armor (Muster5eActor *self)
{
  g_return_val_if_fail (self != NULL, (Muster5eArmor) { 0 });

  static const char *const types[] = { "light", "medium", "heavy", "natural", NULL };
  Muster5eArmor armor = { BASE_AC, self->modifiers[MUSTER_DEXTERITY] };

  muster_node_foreach (item, self->document, "items")
    {
      JsonNode *system = muster_foundry_get_system (item.node);
      const char *type = muster_node_get_text (system, "armor.type|type");
      int value = muster_node_get_int (system, "armor", 0);
      int cap = muster_node_get_int (system, "armor.dex", MUSTER_MAX_MODIFIER);

      if (!muster_node_is (item.node, "type", "equipment") || value == 0 ||
          !muster_node_get_int (system, "equipped", 0))
        continue;

      value += muster_node_get_int (system, "armor.magicalBonus", 0);
      if (g_str_equal (type, "shield"))
        armor.shield = value;
      else if (g_strv_contains (types, type))
        {
          armor.is_worn = TRUE;
          armor.base = value;
          armor.dexterity =
              g_str_equal (type, "heavy") ? 0 : MIN (self->modifiers[MUSTER_DEXTERITY], cap);
        }
    }

  return armor;
}

double
muster_5e_actor_get_ac (Muster5eActor *self)
{
  g_return_val_if_fail (self != NULL, 0);

  JsonNode *ac = muster_node_find (self->system, "attributes.ac");
  Muster5eArmor armor = muster_5e_actor_find_armor (self);
  double sum;

  if (!isnan (muster_node_get_number (ac, "override")))
    return muster_node_get_number (ac, "override");

  if (muster_node_is (ac, "calc", "flat") || muster_node_find (ac, "calc|calcs|formulas") == NULL)
    return muster_node_get_number (ac, "flat|");

  sum =
      find_best (self, ac, &armor) + armor.shield + muster_5e_actor_evaluate (self, ac, "bonus", 0);

  /* Where nothing can be worked out, an actor may yet have the figure that it last showed. */
  return isnan (sum) ? muster_node_get_number (ac, "value|flat")
                     : fmax (sum, muster_5e_actor_evaluate (self, ac, "min", 0));
}
