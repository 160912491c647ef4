/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A Pathfinder 2e actor from any generation of Foundry. Paths give today's place first. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/import/foundry/muster-foundry-spells.h"
#include "io/import/foundry/muster-pf2e-items.h"
#include "model/core/muster-record.h"

#define TRAITS "traits.value|traits.traits.value"

/* In a rule's selector: the figures that a fight uses. */
#define FIGURES \
  "\\b(ac|all|attack|based|damage|dc|fortitude|hp|initiative|perception|reflex|saving-throw|will)\\b"

typedef struct
{
  MusterMarkupContext markup;
  JsonNode *actor;
  JsonNode *system;
} Actor;

static double
look_up (const char *name, gpointer user_data)
{
  Actor *self = user_data;

  if (g_str_has_suffix (name, ".level") || g_str_has_suffix (name, ".level.value"))
    return muster_node_get_number (self->system, "details.level");

  if (g_str_has_prefix (name, "actor."))
    name += strlen ("actor.");

  return muster_node_get_number (g_str_has_prefix (name, "system.") ? self->actor : self->system,
                                 name);
}

static void
add_text (GString *text, const char *separator, Actor *self, const char *path)
{
  g_autofree char *words =
      muster_markup_to_text (muster_node_get_text (self->system, path), &self->markup);

  muster_string_add (text, separator, words);
}

static void
add_slugs (GString *text, JsonNode *node, const char *path)
{
  muster_node_foreach (slug, node, path)
    muster_phrase_add_slug (text, ", ", muster_node_get_text (slug.node, "|label"));
}

/* Writes each as "physical 10 (except silver)". */
static void
add_damage_types (GString *text, Actor *self, const char *path)
{
  JsonNode *list = muster_node_find (self->system, path);

  muster_node_foreach (item, list, "value|")
    {
      g_autoptr (GString) except = g_string_new (NULL);
      g_autoptr (GString) doubled = g_string_new (NULL);
      g_autoptr (GString) aside = g_string_new (NULL);
      int amount = muster_node_get_int (item.node, "value", 0);

      muster_phrase_add_slug (text, ", ", muster_node_get_text (item.node, "type|"));
      if (amount > 0)
        g_string_append_printf (text, " %d", amount);

      add_slugs (except, item.node, "exceptions");
      add_slugs (doubled, item.node, "doubleVs");
      if (except->len > 0 && g_ascii_strncasecmp (except->str, "except", strlen ("except")) != 0)
        g_string_append (aside, "except ");
      g_string_append (aside, except->str);
      if (doubled->len > 0)
        muster_phrase_printf (aside, "; ", "double against %s", doubled->str);
      muster_phrase_add_aside (text, aside->str);
    }

  muster_string_add (text, ", ", muster_node_get_text (list, "custom"));
}

/* An exception's label is a key such as "PF2E.IWR.Custom.MagicalSilver". */
static void
add_exception (GString *text, JsonNode *exception)
{
  const char *label = muster_node_get_text (exception, "|label");
  const char *dot = strrchr (label, '.');
  g_autoptr (GString) slug = g_string_new (NULL);

  for (const char *p = dot != NULL ? dot + 1 : label; *p != '\0'; p++)
    {
      if (slug->len > 0 && g_ascii_isupper (*p) && g_ascii_islower (p[-1]))
        g_string_append_c (slug, '-');
      g_string_append_c (slug, g_ascii_tolower (*p));
    }

  muster_phrase_add_slug (text, ", ", slug->str);
}

static gboolean
is_immunity (JsonNode *rule)
{
  return muster_node_is (rule, "key", "Immunity");
}

/* Whether it is an immunity, a weakness or a resistance that a statblock can list. */
static gboolean
is_plain_defence (JsonNode *item, JsonNode *rule)
{
  const char *type = muster_node_get_text (rule, "type");

  return muster_node_is (item, "type", "action") &&
         (is_immunity (rule) || muster_node_get_int (rule, "value", 0) > 0) && *type != '\0' &&
         *type != '{' && !g_str_equal (type, "custom") &&
         muster_node_find (rule, "predicate") == NULL && !muster_node_is (rule, "mode", "remove");
}

/* A bonus that depends on the situation is the GM's to judge from its ability, as in a book. */
static gboolean
is_standing_bonus (JsonNode *rule)
{
  JsonNode *selector = muster_node_find (rule, "selector");
  g_autofree char *targets = selector != NULL ? json_to_string (selector, FALSE) : g_strdup ("");

  return (muster_node_is (rule, "key", "FlatModifier") ||
          (muster_node_is (rule, "key", "DamageDice") &&
           muster_node_find (rule, "diceNumber") != NULL)) &&
         muster_node_find (rule, "predicate") == NULL &&
         g_regex_match_simple (FIGURES, targets, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static void
warn_of_rules (Actor *self, MusterStatblock *statblock)
{
  muster_node_foreach (item, self->actor, "items")
    muster_node_foreach (rule, item.node, "system.rules")
      {
        gboolean is_defence = is_immunity (rule.node) ||
                              muster_node_is (rule.node, "key", "Weakness") ||
                              muster_node_is (rule.node, "key", "Resistance");

        if (is_defence ? !is_plain_defence (item.node, rule.node) : is_standing_bonus (rule.node))
          muster_reader_warn (statblock, _ ("“%s” is not counted in its figures"),
                              muster_node_get_text (item.node, "name"));
      }
}

static void
add_rule (GString *text, JsonNode *rule)
{
  g_autoptr (GString) what = g_string_new (NULL);
  g_autoptr (GString) except = g_string_new (NULL);

  muster_phrase_add_slug (what, "", muster_node_get_text (rule, "type"));
  if (!is_immunity (rule))
    g_string_append_printf (what, " %d", muster_node_get_int (rule, "value", 0));

  if (strstr (text->str, what->str) != NULL)
    return;

  muster_node_foreach (exception, rule, "exceptions")
    add_exception (except, exception.node);
  muster_string_add (except, ", ", muster_node_get_text (rule, "exception"));

  muster_string_add (text, ", ", what->str);
  if (except->len > 0)
    g_string_append_printf (text, " (except %s)", except->str);
}

/* What Foundry's lists cannot say, such as a vampire's resistance, is a rule on an ability. */
static void
add_rules (GString *text, Actor *self, const char *key)
{
  muster_node_foreach (item, self->actor, "items")
    muster_node_foreach (rule, item.node, "system.rules")
      if (muster_node_is (rule.node, "key", key) && is_plain_defence (item.node, rule.node))
        add_rule (text, rule.node);
}

static void
write_immunities (GString *text, gpointer actor)
{
  Actor *self = actor;

  add_damage_types (text, self, "attributes.immunities|traits.di");
  add_slugs (text, self->system, "traits.ci.value|traits.ci");
  add_rules (text, self, "Immunity");
}

static void
write_weaknesses (GString *text, gpointer actor)
{
  add_damage_types (text, actor, "attributes.weaknesses|traits.dv");
  add_rules (text, actor, "Weakness");
}

static void
write_resistances (GString *text, gpointer actor)
{
  add_damage_types (text, actor, "attributes.resistances|traits.dr");
  add_rules (text, actor, "Resistance");
}

static void
write_defenses (GString *text, gpointer actor)
{
  Actor *self = actor;

  add_text (text, "; ", self, "attributes.ac.details");
  add_text (text, "; ", self, "attributes.allSaves");
  add_text (text, "; ", self, "attributes.hp.details");

  if (muster_node_get_int (self->system, "attributes.hardness", 0) > 0)
    muster_phrase_printf (text, "; ", "Hardness %d",
                          muster_node_get_int (self->system, "attributes.hardness", 0));
}

static void
write_senses (GString *text, gpointer actor)
{
  Actor *self = actor;

  muster_node_foreach (sense, self->system, "perception.senses")
    {
      muster_phrase_add_slug (text, ", ", muster_node_get_text (sense.node, "type"));
      if (!muster_node_is (sense.node, "acuity", "precise"))
        muster_phrase_add_aside (text, muster_node_get_text (sense.node, "acuity"));
      if (muster_node_get_int (sense.node, "range", 0) > 0)
        g_string_append_printf (text, " %d feet", muster_node_get_int (sense.node, "range", 0));
    }

  g_string_replace (text, "low light", "low-light", 0);
  add_text (text, ", ", self, "perception.details|traits.senses");
}

static void
write_languages (GString *text, gpointer actor)
{
  Actor *self = actor;

  muster_node_foreach (language, self->system, "details.languages.value|traits.languages.value")
    muster_phrase_add_title (text, ", ", muster_node_get_text (language.node, ""));

  add_text (text, "; ", self, "details.languages.details|traits.languages.custom");
}

static void
write_skills (GString *text, gpointer actor)
{
  Actor *self = actor;

  muster_node_foreach (skill, self->system, "skills")
    {
      if (muster_node_find (skill.node, "base") == NULL)
        continue;

      muster_phrase_add_title (text, ", ", skill.key);
      g_string_append_printf (text, " %+d", muster_node_get_int (skill.node, "base", 0));

      muster_node_foreach (special, skill.node, "special")
        g_string_append_printf (text, " (%+d %s)", muster_node_get_int (special.node, "base", 0),
                                muster_node_get_text (special.node, "label"));
    }

  /* Older files keep every skill this way. */
  muster_node_foreach (item, self->actor, "items")
    if (muster_node_is (item.node, "type", "lore"))
      muster_phrase_printf (text, ", ", "%s %+d", muster_node_get_text (item.node, "name"),
                            muster_node_get_int (item.node, "system.mod|data.mod", 0));
}

static void
add_distance (GString *text, const char *separator, JsonNode *speed)
{
  g_autofree char *distance = muster_node_dup_text (speed, "value");

  if (*g_strstrip (distance) == '\0' || g_str_equal (distance, "0"))
    return;

  muster_string_add (text, separator, distance);
  if (g_ascii_isdigit (text->str[text->len - 1]))
    g_string_append (text, " feet");
}

static void
write_speed (GString *text, gpointer actor)
{
  Actor *self = actor;

  add_distance (text, "", muster_node_find (self->system, "attributes.speed"));
  g_string_replace (text, " ,", " feet,", 0);

  muster_node_foreach (speed, self->system, "attributes.speed.otherSpeeds")
    {
      muster_string_add (text, ", ", muster_node_get_text (speed.node, "type"));
      add_distance (text, " ", speed.node);
    }

  add_text (text, "; ", self, "attributes.speed.details");
}

static void
write_notes (GString *text, gpointer actor)
{
  add_text (text, "\n", actor, "details.blurb");
  add_text (text, "\n", actor, "details.publicNotes|details.flavorText");
  add_text (text, "\n", actor, "details.privateNotes");
}

static void
write_source (GString *text, gpointer actor)
{
  add_text (text, "", actor, "details.publication.title|details.source");
}

static const MusterTextWriter texts[] = {
  { "senses", write_senses },
  { "languages", write_languages },
  { "skills", write_skills },
  { "defenses", write_defenses },
  { "immunities", write_immunities },
  { "weaknesses", write_weaknesses },
  { "resistances", write_resistances },
  { "speed", write_speed },
  { "notes", write_notes },
  { "source", write_source },
  { NULL },
};

/* Returns NaN unless it rolls initiative with a skill. */
static double
get_skill_initiative (Actor *self)
{
  const char *slug = muster_node_get_text (
      self->system,
      "initiative.statistic|attributes.initiative.statistic|attributes.initiative.ability");
  g_autoptr (GString) name = g_string_new (NULL);

  if (*slug == '\0' || g_str_equal (slug, "perception"))
    return NAN;

  muster_node_foreach (skill, self->system, "skills")
    if (g_str_equal (skill.key, slug))
      return muster_node_get_number (skill.node, "base");

  /* Older files name a skill by three letters, nearly always its first. */
  muster_phrase_add_slug (name, "",
                          g_str_equal (slug, "itm")   ? "int"
                          : g_str_equal (slug, "prf") ? "perf"
                                                      : slug);
  muster_node_foreach (item, self->actor, "items")
    if (muster_node_is (item.node, "type", "lore") &&
        g_ascii_strncasecmp (muster_node_get_text (item.node, "name"), name->str, name->len) == 0)
      return muster_node_get_number (item.node, "system.mod|data.mod");

  return NAN;
}

static void
read_modifiers (Actor *self, MusterStatblock *statblock, const char *key, const char *const *paths)
{
  int values[MUSTER_N_SCORES];
  guint n = 0;

  for (; paths[n] != NULL; n++)
    values[n] = muster_node_get_int (self->system, paths[n], 0);

  muster_reader_set_modifiers (statblock, key, values, n);
}

static void
read_traits (Actor *self, MusterStatblock *statblock)
{
  g_autoptr (GString) traits = g_string_new (NULL);

  if (!muster_node_is (self->system, "traits.rarity", "common"))
    g_string_append (traits, muster_node_get_text (self->system, "traits.rarity"));

  muster_node_foreach (trait, self->system, TRAITS)
    if (!muster_node_is (trait.node, "", "elite") && !muster_node_is (trait.node, "", "weak"))
      muster_phrase_add_slug (traits, ",", muster_node_get_text (trait.node, ""));
  muster_string_add (traits, ",", muster_node_get_text (self->system, "traits.traits.custom"));

  muster_reader_set_traits (statblock, traits->str);
  muster_reader_set_size (statblock, muster_node_get_text (self->system, "traits.size"));
}

static gboolean
is_flagged (Actor *self, const char *adjustment)
{
  return muster_node_is (self->system, "attributes.adjustment", adjustment) ||
         muster_node_lists (self->system, TRAITS, adjustment);
}

/* Foundry keeps the figures unadjusted, beside a flag. */
static void
apply_adjustment (Actor *self, MusterStatblock *statblock)
{
  g_autoptr (MusterStatblock) adjusted = NULL;

  if (!is_flagged (self, "elite") && !is_flagged (self, "weak"))
    return;

  adjusted = muster_statblock_adjust (
      statblock, is_flagged (self, "elite") ? MUSTER_ADJUSTMENT_ELITE : MUSTER_ADJUSTMENT_WEAK,
      NULL);
  muster_object_assign (statblock, adjusted);
}

gboolean
muster_read_foundry_pf2e (JsonNode *actor, MusterStatblock *statblock, GError **error)
{
  static const char *const saves[] = { "saves.fortitude", "saves.reflex", "saves.will", NULL };
  static const char *const scores[] = {
    "abilities.str.mod",
    "abilities.dex.mod",
    "abilities.con.mod",
    "abilities.int.mod",
    "abilities.wis.mod",
    "abilities.cha.mod",
    NULL,
  };
  const char *perception = "perception.mod|attributes.perception";
  Actor self = { { look_up }, actor, muster_foundry_get_system (actor) };
  MusterFigures figures = {
    .level = muster_node_get_number (self.system, "details.level"),
    .hp = muster_node_get_number (self.system, "attributes.hp.max|attributes.hp"),
    .ac = muster_node_get_number (self.system, "attributes.ac"),
    .initiative = get_skill_initiative (&self),
  };

  if (isnan (figures.initiative))
    figures.initiative = muster_node_get_number (self.system, perception);

  if (!muster_reader_set_figures (statblock, MUSTER_FAMILY_PF2E, &figures, error))
    return FALSE;

  g_object_set (statblock, "perception",
                muster_reader_clamp (muster_node_get_int (self.system, perception, 0)), NULL);
  read_modifiers (&self, statblock, "saves", saves);
  read_modifiers (&self, statblock, "scores", scores);
  read_traits (&self, statblock);

  muster_reader_write_texts (statblock, texts, &self);
  muster_foundry_read_gear (actor, statblock);
  muster_pf2e_read_items (actor, statblock, &self.markup);
  muster_pf2e_read_spell_entries (actor, statblock, &self.markup);
  warn_of_rules (&self, statblock);
  apply_adjustment (&self, statblock);

  return TRUE;
}
