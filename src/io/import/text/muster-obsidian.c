/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/text/muster-obsidian.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/import/base/muster-5e-print.h"
#include "io/import/base/muster-yaml.h"
#include "io/import/text/muster-pf2e-print.h"
#include "io/import/text/muster-text-lines.h"
#include "rules/muster-error.h"
#include "rules/muster-pattern.h"

#define PATHFINDER_KEYS "abilityMods|attributes|armorclass|attacks|abilities_top|abilities_mid"

static const char *const lines_5e[MUSTER_5E_N_LINES] = {
  [MUSTER_5E_ARMOR_CLASS] = "ac",
  [MUSTER_5E_HIT_POINTS] = "hp",
  [MUSTER_5E_INITIATIVE] = "initiative|modifier",
  [MUSTER_5E_SPEED] = "speed",
  [MUSTER_5E_SAVES] = "saves",
  [MUSTER_5E_SKILLS] = "skillsaves|skills",
  [MUSTER_5E_VULNERABILITIES] = "damage_vulnerabilities",
  [MUSTER_5E_RESISTANCES] = "damage_resistances",
  [MUSTER_5E_IMMUNITIES] = "damage_immunities",
  [MUSTER_5E_CONDITION_IMMUNITIES] = "condition_immunities",
  [MUSTER_5E_GEAR] = "gear",
  [MUSTER_5E_SENSES] = "senses",
  [MUSTER_5E_LANGUAGES] = "languages",
  [MUSTER_5E_CHALLENGE] = "cr",
};

static const struct
{
  const char *key;
  MusterAbilityKind kind;
} features_5e[] = {
  { "traits", MUSTER_ABILITY_PASSIVE },
  { "actions", MUSTER_ABILITY_ACTION },
  { "bonus_actions", MUSTER_ABILITY_BONUS_ACTION },
  { "reactions", MUSTER_ABILITY_REACTION },
  { "legendary_actions", MUSTER_ABILITY_LEGENDARY },
  { "mythic_actions", MUSTER_ABILITY_LEGENDARY },
  { "lair_actions", MUSTER_ABILITY_LAIR },
  { "regional_effects", MUSTER_ABILITY_PASSIVE },
};

/* Notes repeat a figure in brackets for the dice roller: "+5 (1d20+5)" and "1d4+1 (1d4+1)". */
static MusterPattern roller_pattern = {
  " ?\\(1?d20 ?[-+]+ ?\\d+\\)|(?<![\\d])(\\d+d\\d+(?: ?[-+] ?\\d+)?) ?\\(\\1\\)",
};
static MusterPattern colon_pattern = { "(?<=\\pL): (?=[-+]\\d)" };
static MusterPattern label_pattern = { "^(?:Perception|Skills|AC|HP):? " };
static MusterPattern level_pattern = { "^\\D*?(-?\\d{1,2})\\s*$" };
static MusterPattern strike_pattern = { "^(?:Melee|Ranged)\\b" };

static char *
dup_words (JsonNode *node, const char *path)
{
  g_autofree char *markdown = muster_node_dup_text (node, path);
  GString *text = g_string_new_take (muster_text_clean (markdown));

  muster_pattern_replace (&roller_pattern, text, "\\1");

  return g_string_free_and_steal (text);
}

static void
add_words (GString *text, const char *separator, JsonNode *node, const char *path)
{
  g_autofree char *words = dup_words (node, path);

  muster_string_add (text, separator, words);
}

/* Takes a value, a list, or pairs such as "Stealth: 5". */
static void
write_list (GString *text, JsonNode *list)
{
  muster_node_foreach (item, list, "")
    {
      g_autofree char *words = dup_words (item.node, "desc|");
      g_autofree char *name =
          *item.key != '\0' ? g_strdup (item.key) : dup_words (item.node, "name");

      if (*words == '\0' && !JSON_NODE_HOLDS_VALUE (item.node))
        write_list (text, item.node);
      else if (*name == '\0' || g_str_equal (name, "note") || g_str_equal (name, "Skills"))
        muster_string_add (text, ", ", words);
      else
        {
          muster_phrase_add_title (text, ", ", name);
          muster_phrase_printf (text, " ", g_ascii_isdigit (*words) ? "+%s" : "%s", words);
        }
    }
}

static void
add_list (GString *text, const char *label, JsonNode *record, const char *path)
{
  g_autoptr (GString) list = g_string_new (NULL);

  write_list (list, muster_node_find (record, path));
  if (list->len > 0)
    muster_phrase_printf (text, "; ", "%s%s", label, list->str);
}

static void
read_spells_5e (JsonNode *record, MusterStatblock *statblock)
{
  g_autoptr (GString) text = g_string_new (NULL);

  muster_node_foreach (entry, record, "spells")
    muster_node_foreach (line, entry.node, "")
      {
        g_autofree char *words = dup_words (line.node, "");

        muster_phrase_printf (text, "\n", "%s%s%s", line.key, *line.key != '\0' ? ": " : "", words);
      }

  if (text->len > 0)
    muster_5e_add_feature (statblock, MUSTER_ABILITY_PASSIVE, "Spellcasting", "", text->str);
}

static void
read_features_5e (JsonNode *record, MusterStatblock *statblock)
{
  g_autofree char *legend = dup_words (record, "legendary_description");

  for (guint i = 0; i < G_N_ELEMENTS (features_5e); i++)
    muster_node_foreach (feature, record, features_5e[i].key)
      {
        /* The plugin's first releases wrote each as a pair. */
        MusterNodeIter pair = muster_node_iterate (feature.node, "");
        gboolean is_pair = JSON_NODE_HOLDS_ARRAY (feature.node) && muster_node_next (&pair);
        g_autofree char *name =
            dup_words (is_pair ? pair.node : feature.node, is_pair ? "" : "name");
        g_autoptr (GString) text = g_string_new_take (dup_words (feature.node, "desc|"));

        while (is_pair && muster_node_next (&pair))
          add_words (text, ", ", pair.node, "");

        if (g_str_has_suffix (name, "."))
          name[strlen (name) - 1] = '\0';
        if (*name != '\0' || text->len > 0)
          muster_5e_add_feature (statblock, features_5e[i].kind, name, "", text->str);
      }

  if (*legend != '\0')
    muster_5e_add_feature (statblock, MUSTER_ABILITY_PASSIVE, "Legendary Actions", "", legend);
}

static gboolean
read_5e (JsonNode *record, MusterStatblock *statblock, GError **error)
{
  g_autoptr (Muster5ePrint) print = muster_5e_print_new ();
  g_autofree char *subtype = dup_words (record, "subtype");
  g_autofree char *source = dup_words (record, "source|source.0");

  for (guint i = 0; i < MUSTER_5E_N_LINES; i++)
    if (lines_5e[i] != NULL)
      write_list (print->lines[i], muster_node_find (record, lines_5e[i]));

  add_words (print->lines[MUSTER_5E_KIND], " ", record, "size");
  add_words (print->lines[MUSTER_5E_KIND], " ", record, "type");
  muster_phrase_add_aside (print->lines[MUSTER_5E_KIND], subtype);
  add_words (print->lines[MUSTER_5E_ARMOR_CLASS], "; ", record, "ac_class");
  add_words (print->lines[MUSTER_5E_HIT_POINTS], "; ", record, "hit_dice");

  muster_node_foreach (score, record, "stats")
    if (score.position >= 1 && score.position <= MUSTER_N_SCORES)
      print->scores[score.position - 1] = muster_node_get_number (score.node, "");

  if (!muster_5e_print_read (print, statblock, error))
    return FALSE;

  read_features_5e (record, statblock);
  read_spells_5e (record, statblock);
  g_object_set (statblock, "source", source, NULL);

  return TRUE;
}

/* The basic layout words each entry as the book does; the other has a key for each figure. */
static void
add_entry (GString *text,
           const char *label,
           JsonNode *record,
           const char *entries,
           const char *figure)
{
  g_autoptr (GString) words = g_string_new (NULL);
  const char *start;

  muster_node_foreach (entry, record, entries)
    add_words (words, " ", entry.node, "desc");

  muster_pattern_replace (&label_pattern, words, "");
  start = words->str;
  if (isnan (muster_phrase_take_figure (&start)))
    {
      g_autofree char *number = dup_words (record, figure);

      g_string_prepend (g_string_prepend (words, words->len > 0 ? "; " : ""), number);
    }

  muster_phrase_printf (text, "; ", "%s%s", label, words->str);
}

static void
write_head_pf2e (JsonNode *record, MusterPf2ePrint *print)
{
  GString **lines = print->lines;

  muster_node_foreach (member, record, "")
    if (g_str_has_prefix (member.key, "trait") || g_str_has_prefix (member.key, "rar") ||
        g_str_equal (member.key, "size"))
      write_list (lines[MUSTER_PF2E_TRAITS], member.node);

  add_words (lines[MUSTER_PF2E_SOURCE], "", record, "sourcebook|source");
  add_entry (lines[MUSTER_PF2E_PERCEPTION], "", record, "perception", "modifier|perception");
  add_list (lines[MUSTER_PF2E_PERCEPTION], "", record, "senses");
  add_list (lines[MUSTER_PF2E_LANGUAGES], "", record, "languages");
  add_list (lines[MUSTER_PF2E_SKILLS], "", record, "skills");
  muster_pattern_replace (&colon_pattern, lines[MUSTER_PF2E_SKILLS], " ");
  g_string_replace (lines[MUSTER_PF2E_SKILLS], "; ", ", ", 0);
  add_list (lines[MUSTER_PF2E_ITEMS], "", record, "items");
  add_list (lines[MUSTER_PF2E_SPEED], "", record, "speed");

  add_list (lines[MUSTER_PF2E_SCORES], "", record, "attributes");
  muster_node_foreach (score, record, "abilityMods")
    if (score.position >= 1 && score.position <= MUSTER_N_SCORES)
      muster_phrase_printf (lines[MUSTER_PF2E_SCORES], ", ", "%s %+d",
                            muster_5e_scores[score.position - 1],
                            muster_node_get_int (score.node, "", 0));

  add_entry (lines[MUSTER_PF2E_DEFENSES], "AC ", record, "armorclass", "ac");
  add_list (lines[MUSTER_PF2E_DEFENSES], "", record, "acNote");
  add_list (lines[MUSTER_PF2E_DEFENSES], "", record, "saves");
  add_entry (lines[MUSTER_PF2E_DEFENSES], "HP ", record, "health", "hp");
  add_list (lines[MUSTER_PF2E_DEFENSES], "", record, "hpNote");
  add_list (lines[MUSTER_PF2E_DEFENSES], "Hardness ", record, "hardness");
  add_list (lines[MUSTER_PF2E_DEFENSES], "Immunities ", record, "immunities");
  add_list (lines[MUSTER_PF2E_DEFENSES], "Weaknesses ", record, "weaknesses");
  add_list (lines[MUSTER_PF2E_DEFENSES], "Resistances ", record, "resistances");
}

static void
read_entry_pf2e (JsonNode *entry, MusterStatblock *statblock, gboolean is_spells)
{
  g_autofree char *name = dup_words (entry, "name");
  g_autoptr (GString) text = g_string_new (NULL);
  char *mark = strstr (name, " [");

  if (muster_node_find (entry, "dc") != NULL)
    g_string_printf (text, "DC %d", muster_node_get_int (entry, "dc", 0));
  if (muster_node_find (entry, "bonus|attack") != NULL)
    muster_phrase_printf (text, ", ", is_spells ? "attack %+d" : "%+d",
                          muster_node_get_int (entry, "bonus|attack", 0));
  add_words (text, is_spells ? "; " : " ", entry, "desc|");
  add_list (text, "Damage ", entry, "damage");

  if (muster_pattern_test (&strike_pattern, name))
    {
      g_string_prepend (g_string_prepend_c (text, ' '), name);
      muster_pf2e_add_strike (statblock, g_strdelimit (text->str, "\n", ' '));
      return;
    }

  if (mark != NULL)
    {
      g_string_prepend (g_string_prepend_c (text, ' '), mark);
      *mark = '\0';
    }

  if (g_str_equal (name, "Items"))
    g_object_set (statblock, "gear", text->str, NULL);
  else if (is_spells || g_str_has_suffix (name, " Spells"))
    muster_pf2e_add_spells (statblock, name, text->str);
  else if (*name != '\0' || text->len > 0)
    muster_pf2e_add_ability (statblock, name, text->str, MUSTER_ABILITY_PASSIVE);
}

static gboolean
read_pf2e (JsonNode *record, MusterStatblock *statblock, GError **error)
{
  static const char *const lists[] = {
    "abilities_top", "abilities_mid", "attacks", "spellcasting", "abilities_bot",
  };
  g_autofree char *level = dup_words (record, "level");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&level_pattern, level);
  g_autofree char *figure = match != NULL ? muster_match_dup (match, 1) : g_strdup ("");
  g_autoptr (MusterPf2ePrint) print = muster_pf2e_print_new (muster_phrase_parse_figure (figure));

  if (g_ascii_strncasecmp (level, "hazard", strlen ("hazard")) == 0)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("It is a hazard, which is not on the creature scale"));

  write_head_pf2e (record, print);
  if (!muster_pf2e_print_read (print, statblock, error))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    muster_node_foreach (entry, record, lists[i])
      read_entry_pf2e (entry.node, statblock, g_str_equal (lists[i], "spellcasting"));

  return TRUE;
}

static gboolean
is_pathfinder (JsonNode *record)
{
  return muster_node_find (record, "cr") == NULL &&
         (strstr (muster_node_get_text (record, "layout"), "2e") != NULL ||
          (muster_node_find (record, "level") != NULL &&
           muster_node_find (record, PATHFINDER_KEYS) != NULL));
}

JsonNode *
muster_obsidian_parse (const char *yaml, GError **error)
{
  g_auto (GStrv) lines = muster_text_split (yaml);
  g_autoptr (GString) text = g_string_new (NULL);

  for (GStrv each = lines; *each != NULL; each++)
    {
      g_autoptr (GString) line = g_string_new (*each);

      muster_text_unlink (line);
      g_string_append_c (g_string_append (text, line->str), '\n');
    }

  return muster_yaml_parse (text->str, error);
}

gboolean
muster_obsidian_recognize (JsonNode *record)
{
  JsonNode *stats = muster_node_find (record, "stats");

  return (stats != NULL && JSON_NODE_HOLDS_ARRAY (stats) &&
          muster_node_find (record, "cr|hp") != NULL) ||
         (is_pathfinder (record) && muster_node_find (record, "modifier|layout") != NULL);
}

gboolean
muster_obsidian_read (JsonNode *record, MusterStatblock *statblock, GError **error)
{
  static const char *const known[] = {
    "traits",         "actions",      "bonus_actions",    "reactions",     "legendary_actions",
    "mythic_actions", "lair_actions", "regional_effects", "abilities_top", "abilities_mid",
    "abilities_bot",  "attacks",      "spellcasting",     "perception",    "skills",
    "skillsaves",     "saves",        "armorclass",       "health",        NULL,
  };
  const char *original = muster_node_get_text (record, "monster|creature|extends");

  g_return_val_if_fail (MUSTER_IS_STATBLOCK (statblock), FALSE);

  if (*original != '\0' && muster_node_find (record, "stats|" PATHFINDER_KEYS) == NULL)
    return muster_reader_refuse_copy (original, error);

  if (!(is_pathfinder (record) ? read_pf2e : read_5e) (record, statblock, error))
    return FALSE;

  if (*original != '\0')
    muster_reader_warn (statblock, _ ("What it takes from “%s” is not in this file"), original);
  muster_reader_warn_of_lists (statblock, record, known);
  muster_reader_set_key (statblock, "");

  return TRUE;
}
