/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A creature from 5e-bits, Open5e, Improved Initiative or Kobold+. They differ in little but the
 * names of their keys, so each path lists them all. */

#include <math.h>

#include "io/import/base/muster-5e.h"
#include "io/import/lists/muster-lists.h"
#include "rules/muster-typical.h"

#define CHALLENGE "challenge_rating|Challenge|cr"
#define HIT_POINTS "hit_points|HP.Value|hp"
#define ARMOR_CLASS "armor_class|armor_class.0|AC.Value|ac"

static const struct
{
  const char *key;
  const char *paths[2];
} lists[] = {
  { "speed", { "speed|speed_json|Speed" } },
  { "senses", { "senses|Senses" } },
  { "languages", { "languages|Languages" } },
  { "weaknesses", { "damage_vulnerabilities|DamageVulnerabilities" } },
  { "resistances", { "damage_resistances|DamageResistances" } },
  { "immunities",
    { "damage_immunities|DamageImmunities", "condition_immunities|ConditionImmunities" } },
  { "defenses",
    { "armor_desc|AC.Notes|armor_class.0.armor", "hit_points_roll|hit_dice|HP.Notes" } },
  { "notes", { "desc|Description" } },
};

static const struct
{
  MusterAbilityKind kind;
  const char *path;
} features[] = {
  { MUSTER_ABILITY_PASSIVE, "special_abilities|special_abilities_json|traits|Traits" },
  { MUSTER_ABILITY_ACTION, "actions|actions_json|Actions" },
  { MUSTER_ABILITY_BONUS_ACTION, "bonus_actions|bonus_actions_json|BonusActions" },
  { MUSTER_ABILITY_REACTION, "reactions|reactions_json|Reactions" },
  { MUSTER_ABILITY_LEGENDARY, "legendary_actions|legendary_actions_json|LegendaryActions" },
  { MUSTER_ABILITY_LEGENDARY, "MythicActions" },
  { MUSTER_ABILITY_LAIR, "lair_actions" },
};

/* Open5e's fixtures keep lists as JSON in a string. */
static JsonNode *
unpack (JsonNode *record, const char *path)
{
  JsonNode *node = muster_node_find (record, path);
  const char *text =
      node != NULL && JSON_NODE_HOLDS_VALUE (node) ? muster_node_get_text (node, "") : "";

  if (*text == '[' || *text == '{' || g_str_equal (text, "null"))
    return muster_node_parse (text, -1, NULL);

  return node != NULL ? json_node_ref (node) : NULL;
}

/* Takes a string, a list of strings or of named things, or an object such as {"fly": 60}. */
static void
write_list (GString *text, JsonNode *list)
{
  muster_node_foreach (item, list, "")
    {
      g_autofree char *value = muster_node_dup_text (item.node, "name|");
      gboolean is_flag = json_node_get_value_type (item.node) == G_TYPE_BOOLEAN;
      gboolean is_distance = *item.key != '\0' && !g_str_has_prefix (item.key, "passive") &&
                             value[strspn (value, G_CSET_DIGITS)] == '\0';
      g_autofree char *plain = muster_markdown_to_text (value);
      g_autofree char *words = muster_phrase_unwrap (plain);
      g_autoptr (GString) phrase = g_string_new (NULL);

      if (muster_phrase_is_blank (value) || g_str_equal (value, "0") ||
          g_str_equal (item.key, "unit"))
        continue;

      if (!g_str_equal (item.key, "walk") && !g_str_equal (item.key, "notes"))
        muster_phrase_add_slug (phrase, "", item.key);
      if (!is_flag)
        muster_phrase_printf (phrase, " ", is_distance ? "%s ft." : "%s", words);
      muster_string_add (text, ", ", phrase->str);
    }
}

static void
read_lists (JsonNode *record, MusterStatblock *statblock)
{
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; j < G_N_ELEMENTS (lists[i].paths) && lists[i].paths[j] != NULL; j++)
        {
          g_autoptr (JsonNode) list = unpack (record, lists[i].paths[j]);
          g_autoptr (GString) part = g_string_new (NULL);

          write_list (part, list);
          muster_string_add (text, "; ", part->str);
        }

      g_object_set (statblock, lists[i].key, text->str, NULL);
    }
}

/* Kobold+ may have prose, such as "natural armor 15" or "12/15", whose first number serves. */
static double
get_figure (JsonNode *record, const char *path)
{
  const char *digits = strpbrk (muster_node_get_text (record, path), G_CSET_DIGITS);
  double figure = muster_node_get_number (record, path);

  if (isnan (figure) && digits != NULL &&
      strchr ("/+ ", digits[strspn (digits, G_CSET_DIGITS)]) != NULL)
    return (double) g_ascii_strtoull (digits, NULL, 10);

  return figure;
}

static double
get_score (JsonNode *record, int score)
{
  const char *title = muster_5e_scores[score];
  g_autofree char *name = g_ascii_strdown (title, -1);
  g_autofree char *path = g_strdup_printf ("%s|Abilities.%.3s", name, title);

  return muster_node_get_number (record, path);
}

/* Saves and skills are told apart by name, since 5e-bits has them in one list. */
static void
read_proficiencies (JsonNode *list, MusterStatblock *statblock, int *saves, GString *skills)
{
  muster_node_foreach (item, list, "")
    {
      const char *label = *item.key != '\0'
                              ? item.key
                              : muster_node_get_text (item.node, "proficiency.name|Name|name");
      const char *name = strstr (label, ": ") != NULL ? strstr (label, ": ") + 2 : label;
      int modifier = muster_reader_clamp (muster_node_get_int (item.node, "Modifier|", 0));

      if (muster_5e_find_score (name) >= 0)
        saves[muster_5e_find_score (name)] = modifier;
      else if (*name != '\0')
        {
          muster_phrase_add_title (skills, ", ", name);
          g_string_append_printf (skills, " %+d", modifier);
        }

      if (g_ascii_strcasecmp (name, "perception") == 0)
        g_object_set (statblock, "perception", modifier, NULL);
    }
}

static void
read_modifiers (JsonNode *record, MusterStatblock *statblock)
{
  g_autoptr (JsonNode) skill_list = unpack (record, "skills|skills_json|Skills");
  g_autoptr (GString) skills = g_string_new (NULL);
  int scores[MUSTER_N_SCORES], saves[MUSTER_N_SCORES];
  gboolean has_scores = !isnan (get_score (record, MUSTER_STRENGTH));

  for (int i = 0; i < MUSTER_N_SCORES; i++)
    {
      g_autofree char *name = g_ascii_strdown (muster_5e_scores[i], -1);
      g_autofree char *save = g_strconcat (name, "_save", NULL);
      double score = get_score (record, i);
      int fallback = muster_typical_for_level (MUSTER_FAMILY_5E, statblock->level).middle_save;

      scores[i] = muster_reader_round (score, MUSTER_AVERAGE_SCORE);
      saves[i] = muster_node_get_int (
          record, save, has_scores ? (int) muster_score_get_modifier (scores[i]) : fallback);
    }

  g_object_set (statblock, "perception", (int) muster_score_get_modifier (scores[MUSTER_WISDOM]),
                NULL);
  read_proficiencies (muster_node_find (record, "proficiencies|Saves"), statblock, saves, skills);
  read_proficiencies (skill_list, statblock, saves, skills);

  muster_reader_set_modifiers (statblock, "scores", scores, has_scores ? MUSTER_N_SCORES : 0);
  muster_reader_set_modifiers (statblock, "saves", saves, MUSTER_N_SCORES);
  g_object_set (statblock, "skills", skills->str, "estimated",
                statblock->estimated | (has_scores ? 0 : MUSTER_ESTIMATE_SAVES), NULL);
}

static char *
describe_usage (JsonNode *feature)
{
  int recharge = muster_node_get_int (feature, "usage.min_value", 0);
  int times = muster_node_get_int (feature, "usage.times", 0);

  if (recharge > 0)
    return muster_5e_describe_recharge (recharge);

  if (times > 0)
    return g_strdup_printf ("%d/Day", times);

  return g_strdup (muster_node_get_text (feature, "usage.type|Usage"));
}

static void
read_features (JsonNode *record, MusterStatblock *statblock)
{
  g_autofree char *legend =
      muster_markdown_to_text (muster_node_get_text (record, "legendary_desc"));

  for (guint i = 0; i < G_N_ELEMENTS (features); i++)
    {
      g_autoptr (JsonNode) list = unpack (record, features[i].path);

      muster_node_foreach (feature, list, "")
        {
          g_autofree char *name =
              muster_markdown_to_text (muster_node_get_text (feature.node, "name|Name"));
          g_autofree char *text =
              muster_markdown_to_text (muster_node_get_text (feature.node, "desc|Content"));
          g_autofree char *usage = describe_usage (feature.node);

          if (*name == '\0' && *text == '\0')
            continue;

          muster_5e_add_feature (statblock, features[i].kind, name, usage, text);
        }
    }

  if (*legend != '\0')
    muster_5e_add_feature (statblock, MUSTER_ABILITY_PASSIVE, "Legendary Actions", "", legend);
}

/* Improved Initiative has one line, such as "Medium humanoid (any race), any alignment". */
static void
read_traits (JsonNode *record, MusterStatblock *statblock)
{
  g_autoptr (GString) line = g_string_new (muster_node_get_text (record, "Type|size"));
  g_autoptr (GString) tags = g_string_new (NULL);

  muster_string_add (line, " ", muster_node_get_text (record, "type"));
  write_list (tags, muster_node_find (record, "subtype|tags"));
  muster_phrase_add_aside (line, tags->str);
  muster_5e_read_kind (statblock, line->str);
}

/* Kobold+ cites pages, as in "A Book: 12, Another: 40". */
static void
read_source (JsonNode *record, MusterStatblock *statblock)
{
  g_autofree char *source = g_strdup (muster_node_get_text (
      record, "Source|document__title|document.name|sources|sources.0.name|source"));

  for (char *p = strchr (source, ':'); p != NULL; p = strchr (p + 1, ':'))
    if (g_ascii_isdigit (p[1 + strspn (p + 1, " ")]) || g_str_has_prefix (p, ": http"))
      *p = '\0';

  /* Its lists for the two editions have the same indexes. */
  if (*source == '\0' && muster_node_find (record, "index") != NULL)
    g_set_str (&source, strstr (muster_node_get_text (record, "url"), "/2024/") != NULL
                            ? "5e-bits (2024)"
                            : "5e-bits");
  else if (*source == '\0' && muster_node_find (record, "document") != NULL)
    g_set_str (&source, "Open5e");

  g_object_set (statblock, "source", source, NULL);
}

/* Kobold+ has only what it takes to choose a creature. A record with more is of some other tool. */
static gboolean
is_kobold (JsonNode *record)
{
  static const char *const nested[] = { "sources",      "tags",      "environment",
                                        "environments", "alignment", NULL };

  muster_node_foreach (member, record, "")
    if (!JSON_NODE_HOLDS_VALUE (member.node) && !JSON_NODE_HOLDS_NULL (member.node) &&
        !g_strv_contains (nested, member.key))
      return FALSE;

  return muster_node_find (record, "cr") != NULL &&
         muster_node_find (record, "str|STR|actions|attacks|abilities") == NULL;
}

gboolean
muster_listed_5e_recognize (JsonNode *record)
{
  return (muster_node_find (record, "challenge_rating") != NULL &&
          muster_node_find (record, "hit_points") != NULL) ||
         (muster_node_find (record, "HP.Value") != NULL &&
          muster_node_find (record, "Abilities") != NULL) ||
         is_kobold (record);
}

gboolean
muster_listed_5e_read (JsonNode *record, MusterStatblock *statblock, GError **error)
{
  static const char *const known[] = {
    "armor_class",       "special_abilities", "traits",        "Traits",       "actions",
    "Actions",           "bonus_actions",     "BonusActions",  "reactions",    "Reactions",
    "legendary_actions", "LegendaryActions",  "MythicActions", "lair_actions", NULL,
  };
  MusterFigures figures = {
    .hp = get_figure (record, HIT_POINTS),
    .ac = get_figure (record, ARMOR_CLASS),
    .initiative = muster_node_get_number (record, "init"),
  };

  if (isnan (figures.initiative))
    figures.initiative = muster_score_get_modifier (get_score (record, MUSTER_DEXTERITY)) +
                         muster_node_get_int (record, "InitiativeModifier", 0);

  if (!muster_5e_read_challenge (record, CHALLENGE, &figures.level, error) ||
      !muster_reader_set_figures (statblock, MUSTER_FAMILY_5E, &figures, error))
    return FALSE;

  read_traits (record, statblock);
  read_lists (record, statblock);
  read_modifiers (record, statblock);
  read_features (record, statblock);
  read_source (record, statblock);
  muster_reader_warn_of_lists (statblock, record, known);
  muster_reader_set_key (statblock, muster_node_get_text (record, "index|Id"));

  return TRUE;
}
