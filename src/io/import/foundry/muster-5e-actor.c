/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/foundry/muster-5e-actor.h"

#include <math.h>

#include "rules/muster-typical.h"

#define BASE_DC 8
#define BASE_PASSIVE 10

const Muster5eSkill muster_5e_skills[] = {
  { "acr", "Acrobatics", MUSTER_DEXTERITY },
  { "ani", "Animal Handling", MUSTER_WISDOM },
  { "arc", "Arcana", MUSTER_INTELLIGENCE },
  { "ath", "Athletics", MUSTER_STRENGTH },
  { "dec", "Deception", MUSTER_CHARISMA },
  { "his", "History", MUSTER_INTELLIGENCE },
  { "ins", "Insight", MUSTER_WISDOM },
  { "itm", "Intimidation", MUSTER_CHARISMA },
  { "inv", "Investigation", MUSTER_INTELLIGENCE },
  { "med", "Medicine", MUSTER_WISDOM },
  { "nat", "Nature", MUSTER_INTELLIGENCE },
  { "prc", "Perception", MUSTER_WISDOM },
  { "prf", "Performance", MUSTER_CHARISMA },
  { "per", "Persuasion", MUSTER_CHARISMA },
  { "rel", "Religion", MUSTER_INTELLIGENCE },
  { "slt", "Sleight of Hand", MUSTER_DEXTERITY },
  { "ste", "Stealth", MUSTER_DEXTERITY },
  { "sur", "Survival", MUSTER_WISDOM },
  { NULL },
};

static JsonNode *
find_score (Muster5eActor *self, int score)
{
  g_autofree char *key = g_ascii_strdown (muster_5e_scores[score], 3);

  return muster_node_find (muster_node_find (self->system, "abilities"), key);
}

static int
get_modifier (Muster5eActor *self, const char *score, int fallback)
{
  return muster_5e_find_score (score) >= 0 ? self->modifiers[muster_5e_find_score (score)]
                                           : fallback;
}

static int
get_spell_modifier (Muster5eActor *self)
{
  return get_modifier (self, muster_node_get_text (self->system, "attributes.spellcasting"), 0);
}

static int
scale_proficiency (Muster5eActor *self, JsonNode *node, const char *path)
{
  double multiple = muster_node_get_number (node, path);

  return multiple > 0 ? (int) (MIN (multiple, 2) * self->proficiency) : 0;
}

static gboolean
has_property (JsonNode *item, const char *name)
{
  return muster_node_lists (item, "properties", name) ||
         muster_node_get_int (muster_node_find (item, "properties"), name, 0);
}

/* What "@mod" means in its activity. */
static int
get_own_modifier (Muster5eActor *self)
{
  const char *named = muster_node_get_text (
      self->activity, "attack.ability|ability|save.dc.calculation|check.dc.calculation");
  const char *weapon = muster_node_get_text (self->item, "weaponType|type");
  gboolean is_old = self->activity == self->item;
  int strength = self->modifiers[MUSTER_STRENGTH];
  int dexterity = self->modifiers[MUSTER_DEXTERITY];

  if (muster_5e_find_score (named) >= 0 || g_str_equal (named, "none"))
    return get_modifier (self, named, 0);

  if (g_str_equal (named, "spellcasting") || muster_node_find (self->item, "school") != NULL ||
      muster_node_is (self->activity, "attack.type.classification", "spell") ||
      g_str_has_suffix (muster_node_get_text (self->item, "actionType"), "sak"))
    return get_spell_modifier (self);

  if (has_property (self->item, "fin") ||
      (!is_old && !g_str_has_prefix (weapon, "simple") && !g_str_has_prefix (weapon, "martial")))
    return MAX (strength, dexterity);

  return g_str_has_suffix (weapon, "R") || muster_node_is (self->item, "actionType", "rwak")
             ? dexterity
             : strength;
}

static double
look_up (const char *name, gpointer user_data)
{
  Muster5eActor *self = user_data;
  g_auto (GStrv) steps = g_strsplit (name, ".", 3);
  gboolean has_three = g_strv_length (steps) == 3;
  int score =
      has_three && g_str_equal (steps[0], "abilities") ? muster_5e_find_score (steps[1]) : -1;
  const Muster5eSkill *skill =
      has_three && g_str_equal (steps[0], "skills") ? muster_5e_find_skill (steps[1]) : NULL;

  if (g_str_equal (name, "mod"))
    return get_own_modifier (self);
  if (g_str_equal (name, "prof") || g_str_equal (name, "attributes.prof"))
    return self->proficiency;
  if (g_str_equal (name, "attributes.spell.dc") || g_str_equal (name, "attributes.spelldc"))
    return muster_5e_actor_get_spell_dc (self);
  if (g_str_equal (name, "attributes.spell.attack"))
    return self->proficiency + get_spell_modifier (self);
  if (g_str_equal (name, "attributes.spell.mod"))
    return get_spell_modifier (self);
  if (g_str_equal (name, "attributes.ac.armor") || g_str_equal (name, "attributes.ac.base"))
    return muster_5e_actor_find_armor (self).base;
  if (g_str_equal (name, "attributes.ac.dex"))
    return muster_5e_actor_find_armor (self).dexterity;
  if (score >= 0 && g_str_equal (steps[2], "mod"))
    return self->modifiers[score];
  if (score >= 0 && g_str_equal (steps[2], "dc"))
    return BASE_DC + self->proficiency + self->modifiers[score];
  if (skill != NULL)
    return muster_5e_actor_get_skill (self, skill) +
           (g_str_equal (steps[2], "passive") ? BASE_PASSIVE : 0);

  return g_str_has_prefix (name, "item.")
             ? muster_node_get_number (self->item, name + strlen ("item."))
             : muster_node_get_number (self->system, name);
}

static void
write_part (Muster5eActor *self, GString *text, JsonNode *part, gboolean is_base, gboolean as_prose)
{
  g_autofree char *bonus = muster_node_dup_text (part, "bonus");
  g_autoptr (GString) formula = g_string_new (NULL);
  g_autoptr (GString) types = g_string_new (NULL);
  int sides = muster_node_get_int (part, "denomination", 0);

  /* Before activities, a part was a formula and a type. */
  muster_node_foreach (item, part, JSON_NODE_HOLDS_ARRAY (part) ? "" : "types")
    muster_string_add (JSON_NODE_HOLDS_ARRAY (part) && item.position == 1 ? formula : types, " or ",
                       muster_node_get_text (item.node, ""));

  if (muster_node_get_int (part, "custom.enabled", 0))
    g_string_assign (formula, muster_node_get_text (part, "custom.formula"));
  else
    {
      if (sides > 0)
        g_string_printf (formula, "%dd%d", muster_node_get_int (part, "number", 1), sides);
      muster_string_add (formula, "+", bonus + (*bonus == '+'));
    }

  if (formula->len == 0)
    return;

  if (is_base && sides > 0 && strstr (formula->str, "@mod") == NULL &&
      strchr (formula->str, 'd') != NULL)
    g_string_append_printf (formula, "+@mod%+d",
                            muster_node_get_int (self->item, "magicalBonus", 0));

  muster_5e_actor_write_amount (self, text, formula->str, types->str, as_prose);
}

static gboolean
shoots (Muster5eActor *self)
{
  const char *type = muster_node_get_text (self->activity, "attack.type|actionType");

  return *type != '\0' ? *type == 'r'
                       : g_str_has_suffix (muster_node_get_text (self->item, "type"), "R");
}

Muster5eActor
muster_5e_actor_make (JsonNode *document, double challenge)
{
  Muster5eActor self = {
    .markup = { look_up, muster_5e_enrich },
    .document = document,
    .system = muster_foundry_get_system (document),
    .proficiency = muster_challenge_get_proficiency (isnan (challenge) ? 0 : challenge),
  };

  for (int i = 0; i < MUSTER_N_SCORES; i++)
    {
      self.scores[i] = muster_node_get_int (find_score (&self, i), "", MUSTER_AVERAGE_SCORE);
      self.modifiers[i] = (int) muster_score_get_modifier (self.scores[i]);
    }

  return self;
}

int
muster_5e_actor_evaluate (Muster5eActor *self, JsonNode *node, const char *path, int fallback)
{
  g_autofree char *formula = muster_node_dup_text (node, path);

  if (*formula != '\0')
    g_free (muster_formula_simplify (formula, look_up, self, &fallback));

  return fallback;
}

const Muster5eSkill *
muster_5e_find_skill (const char *key)
{
  for (const Muster5eSkill *skill = muster_5e_skills; skill->key != NULL; skill++)
    if (g_str_equal (skill->key, key) || g_ascii_strcasecmp (skill->name, key) == 0)
      return skill;

  return NULL;
}

int
muster_5e_actor_get_skill (Muster5eActor *self, const Muster5eSkill *skill)
{
  g_return_val_if_fail (self != NULL, 0);

  JsonNode *node = muster_node_find (muster_node_find (self->system, "skills"), skill->key);

  return get_modifier (self, muster_node_get_text (node, "ability"),
                       self->modifiers[skill->score]) +
         scale_proficiency (self, node, "value") +
         muster_node_get_int (node, "roll.bonus|bonuses.check", 0);
}

int
muster_5e_actor_get_save (Muster5eActor *self, int score)
{
  g_return_val_if_fail (self != NULL, 0);

  JsonNode *node = find_score (self, score);

  return self->modifiers[score] + scale_proficiency (self, node, "proficient") +
         muster_5e_actor_evaluate (self, node, "save.roll.bonus|bonuses.save", 0) +
         muster_5e_actor_evaluate (self, self->system,
                                   "rolls.ability.save.bonus|bonuses.abilities.save", 0);
}

int
muster_5e_actor_get_spell_dc (Muster5eActor *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return BASE_DC + self->proficiency + get_spell_modifier (self) +
         muster_node_get_int (self->system, "bonuses.spell.dc", 0);
}

int
muster_5e_actor_get_initiative (Muster5eActor *self)
{
  g_return_val_if_fail (self != NULL, 0);

  JsonNode *initiative = muster_node_find (self->system, "attributes.init");
  int bonus = muster_5e_actor_evaluate (self, initiative, "roll.bonus|bonus", 0);

  /* Early versions called the bonus "value". */
  return get_modifier (self, muster_node_get_text (initiative, "ability"),
                       self->modifiers[MUSTER_DEXTERITY]) +
         (bonus != 0 ? bonus : muster_node_get_int (initiative, "value", 0));
}

gboolean
muster_5e_actor_choose_activity (Muster5eActor *self, const char *type)
{
  g_return_val_if_fail (self != NULL, FALSE);

  static const char *const areas[] = {
    "cone", "cube", "cylinder", "line", "radius", "sphere", NULL
  };

  muster_node_foreach (activity, self->item, "activities")
    if (muster_node_is (activity.node, "type", type))
      {
        self->activity = activity.node;
        return TRUE;
      }

  /* The old kinds of attack are mwak, rwak, msak and rsak. A breath may be misfiled as one. */
  return g_str_equal (type, "attack") && self->activity == self->item &&
         g_str_has_suffix (muster_node_get_text (self->item, "actionType"), "ak") &&
         !g_strv_contains (areas, muster_node_get_text (self->item, "target.type"));
}

int
muster_5e_actor_get_attack_bonus (Muster5eActor *self)
{
  g_return_val_if_fail (self != NULL, 0);

  int extra = muster_5e_actor_evaluate (self, self->activity, "attack.bonus|attackBonus", 0);

  if (muster_node_get_int (self->activity, "attack.flat", 0))
    return extra;

  return get_own_modifier (self) + extra + muster_node_get_int (self->item, "magicalBonus", 0) +
         (muster_node_get_int (self->item, "proficient", 1) ? self->proficiency : 0);
}

int
muster_5e_actor_get_dc (Muster5eActor *self, const char *path)
{
  g_return_val_if_fail (self != NULL, 0);

  JsonNode *dc = muster_node_find (self->activity, path);
  const char *calculation = muster_node_get_text (dc, "calculation");
  int spell_dc = muster_5e_actor_get_spell_dc (self);

  if (muster_5e_find_score (calculation) >= 0)
    return BASE_DC + self->proficiency + get_modifier (self, calculation, 0);

  return *calculation != '\0' ? spell_dc
                              : muster_5e_actor_evaluate (self, dc, "formula|", spell_dc);
}

void
muster_5e_actor_write_amount (Muster5eActor *self,
                              GString *text,
                              const char *formula,
                              const char *type,
                              gboolean as_prose)
{
  int average = 0;
  g_autofree char *dice = muster_formula_simplify (formula, look_up, self, &average);

  if (dice != NULL && as_prose && strchr (dice, 'd') != NULL)
    muster_phrase_printf (text, " plus ", "%d (%s)", MAX (average, 1), dice);
  else
    muster_string_add (text, " plus ", dice != NULL ? dice : "variable");

  if (g_str_equal (type, "healing") || g_str_equal (type, "temphp"))
    return;

  muster_string_add (text, " ", type);
  if (as_prose)
    g_string_append (text, " damage");
}

void
muster_5e_actor_write_damage (Muster5eActor *self, GString *text, gboolean as_prose)
{
  g_return_if_fail (self != NULL);

  JsonNode *base = muster_node_find (self->item, "damage.base");
  JsonNode *healing = muster_node_find (self->activity, "healing");

  if (base != NULL && muster_node_is (self->activity, "type", "attack") &&
      muster_node_get_int (self->activity, "damage.includeBase", 1))
    write_part (self, text, base, TRUE, as_prose);

  muster_node_foreach (part, self->activity, "damage.parts")
    write_part (self, text, part.node, FALSE, as_prose);

  if (healing != NULL)
    write_part (self, text, healing, FALSE, as_prose);
}

void
muster_5e_actor_write_attack (Muster5eActor *self, GString *text)
{
  g_return_if_fail (self != NULL);

  gboolean is_ranged = shoots (self);
  gboolean has_own_range = muster_node_get_int (self->activity, "range.override", 0) ||
                           muster_node_find (self->item, "range") == NULL;
  JsonNode *range = muster_node_find (has_own_range ? self->activity : self->item, "range");
  int distance = muster_node_get_int (range, "value", 0);
  int far = muster_node_get_int (range, "long", 0);
  gboolean is_thrown =
      !is_ranged && (far > 0 || distance > muster_node_get_int (range, "reach", distance));

  g_string_append_printf (text, "%s Attack Roll: %+d", is_ranged ? "Ranged" : "Melee",
                          muster_reader_clamp (muster_5e_actor_get_attack_bonus (self)));

  if (!is_ranged)
    g_string_append_printf (text, ", reach %d ft",
                            muster_node_get_int (range, "reach",
                                                 distance > 0 && !is_thrown         ? distance
                                                 : has_property (self->item, "rch") ? 10
                                                                                    : 5));

  if (distance > 0 && (is_ranged || is_thrown))
    {
      g_string_append_printf (text, "%s range %d", is_thrown ? ". or" : ",", distance);
      if (far > 0)
        g_string_append_printf (text, "/%d", far);
      g_string_append (text, " ft");
    }
}
