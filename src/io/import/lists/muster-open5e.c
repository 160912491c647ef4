/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A creature from the second version of Open5e. Paths give the API's place first, then that of
 * its fixtures. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/import/base/muster-5e-print.h"
#include "io/import/lists/muster-lists.h"

#define MODEL_PREFIX "api_v2."
#define SKILL_PREFIX "skill_bonus_"

static const struct
{
  const char *type;
  MusterAbilityKind kind;
} kinds[] = {
  { "BONUS_ACTION", MUSTER_ABILITY_BONUS_ACTION },
  { "REACTION", MUSTER_ABILITY_REACTION },
  { "LEGENDARY_ACTION", MUSTER_ABILITY_LEGENDARY },
  { "LAIR_ACTION", MUSTER_ABILITY_LAIR },
};

static const struct
{
  Muster5eLine line;
  const char *key;
  const char *mundane;
} defenses[] = {
  { MUSTER_5E_VULNERABILITIES, "damage_vulnerabilities", "" },
  { MUSTER_5E_RESISTANCES, "damage_resistances", "nonmagical_attack_resistance" },
  { MUSTER_5E_IMMUNITIES, "damage_immunities", "nonmagical_attack_immunity" },
  { MUSTER_5E_CONDITION_IMMUNITIES, "condition_immunities", "" },
};

static void
add_text (GString *text, const char *separator, JsonNode *node, const char *path)
{
  g_autofree char *words = muster_node_dup_text (node, path);

  muster_string_add (text, separator, words);
}

static void
write_defenses (Muster5ePrint *print, JsonNode *record)
{
  JsonNode *owner = muster_node_find (record, "resistances_and_immunities|");

  for (guint i = 0; i < G_N_ELEMENTS (defenses); i++)
    {
      g_autofree char *display = g_strconcat (defenses[i].key, "_display", NULL);
      GString *line = print->lines[defenses[i].line];

      add_text (line, "", owner, display);
      if (line->len > 0)
        continue;

      muster_node_foreach (type, owner, defenses[i].key)
        add_text (line, ", ", type.node, "key|name|");
      if (line->len > 0 && muster_node_get_int (record, defenses[i].mundane, 0))
        g_string_append (line, " from nonmagical attacks");
    }
}

static void
write_distances (Muster5ePrint *print, JsonNode *record)
{
  static const char *const speeds[] = { "walk", "burrow", "climb", "swim", "fly" };
  static const char *const senses[] = { "blindsight", "darkvision", "tremorsense", "truesight" };
  JsonNode *speed = muster_node_find (record, "speed|");

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (muster_node_get_int (speed, speeds[i], 0) > 0)
      muster_phrase_printf (print->lines[MUSTER_5E_SPEED], ", ", "%s%s%d ft.",
                            i > 0 ? speeds[i] : "", i > 0 ? " " : "",
                            muster_node_get_int (speed, speeds[i], 0));
  if (muster_node_get_int (speed, "hover", 0))
    muster_phrase_add_aside (print->lines[MUSTER_5E_SPEED], "hover");

  for (guint i = 0; i < G_N_ELEMENTS (senses); i++)
    {
      g_autofree char *key = g_strconcat (senses[i], "_range", NULL);

      if (muster_node_get_int (record, key, 0) > 0)
        muster_phrase_printf (print->lines[MUSTER_5E_SENSES], ", ", "%s %d ft.", senses[i],
                              muster_node_get_int (record, key, 0));
    }

  if (muster_node_get_int (record, "passive_perception", 0) > 0)
    muster_phrase_printf (print->lines[MUSTER_5E_SENSES], ", ", "passive Perception %d",
                          muster_node_get_int (record, "passive_perception", 0));
}

static void
write_modifiers (Muster5ePrint *print, JsonNode *record)
{
  gboolean is_nested = muster_node_find (record, "skill_bonuses") != NULL;

  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    {
      g_autofree char *name = g_ascii_strdown (muster_5e_scores[i], -1);
      g_autofree char *score = g_strdup_printf ("ability_scores.%s|ability_score_%s", name, name);
      g_autofree char *save = g_strdup_printf ("saving_throws.%s|saving_throw_%s", name, name);

      print->scores[i] = muster_node_get_number (record, score);
      if (!isnan (muster_node_get_number (record, save)))
        muster_phrase_printf (print->lines[MUSTER_5E_SAVES], ", ", "%s %+d", name,
                              muster_node_get_int (record, save, 0));
    }

  muster_node_foreach (skill, record, "skill_bonuses|")
    if ((is_nested || g_str_has_prefix (skill.key, SKILL_PREFIX)) &&
        !isnan (muster_node_get_number (skill.node, "")))
      {
        muster_phrase_add_title (print->lines[MUSTER_5E_SKILLS], ", ",
                                 skill.key + (is_nested ? 0 : strlen (SKILL_PREFIX)));
        g_string_append_printf (print->lines[MUSTER_5E_SKILLS], " %+d",
                                muster_node_get_int (skill.node, "", 0));
      }
}

static char *
describe_usage (JsonNode *action, MusterAbilityKind kind)
{
  const char *type = muster_node_get_text (action, "usage_limits.type|uses_type");
  int figure = muster_node_get_int (action, "usage_limits.param|uses_param", 0);
  int cost = muster_node_get_int (action, "legendary_action_cost|legendary_cost", 1);
  GString *usage = g_string_new (NULL);

  if (g_str_equal (type, "PER_DAY"))
    g_string_printf (usage, "%d/Day", MAX (figure, 1));
  else if (g_str_equal (type, "RECHARGE_AFTER_REST"))
    g_string_append (usage, "Recharges after a Short or Long Rest");
  else if (g_str_has_prefix (type, "RECHARGE"))
    {
      g_autofree char *recharge = muster_5e_describe_recharge (figure > 0 ? figure : 6);

      g_string_append (usage, recharge);
    }

  if (kind == MUSTER_ABILITY_LEGENDARY && cost > 1)
    muster_phrase_printf (usage, "; ", "Costs %d Actions", cost);
  add_text (usage, "; ", action, "limited_to_form");

  return g_string_free_and_steal (usage);
}

static void
add_feature (MusterStatblock *statblock, JsonNode *feature, MusterAbilityKind kind)
{
  g_autofree char *text = muster_markdown_to_text (muster_node_get_text (feature, "desc"));
  g_autofree char *usage = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (muster_node_is (feature, "action_type", kinds[i].type))
      kind = kinds[i].kind;

  usage = describe_usage (feature, kind);
  muster_5e_add_feature (statblock, kind, muster_node_get_text (feature, "name"), usage, text);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return muster_node_get_int ((JsonNode *) a, "order_in_statblock|order", 0) -
         muster_node_get_int ((JsonNode *) b, "order_in_statblock|order", 0);
}

static void
read_features (JsonNode *record, MusterStatblock *statblock)
{
  g_autoptr (GPtrArray) actions = g_ptr_array_new ();

  muster_node_foreach (trait, record, "traits")
    add_feature (statblock, trait.node, MUSTER_ABILITY_PASSIVE);

  muster_node_foreach (action, record, "actions")
    g_ptr_array_add (actions, action.node);

  g_ptr_array_sort_values (actions, compare_places);
  for (guint i = 0; i < actions->len; i++)
    add_feature (statblock, actions->pdata[i], MUSTER_ABILITY_ACTION);

  if (muster_node_find (record, "actions") == NULL)
    muster_reader_warn (statblock, "%s",
                        _ ("Its actions and traits are in other files. Import the whole folder."));
  else if (muster_node_find (record, "traits") == NULL)
    muster_reader_warn (statblock, "%s",
                        _ ("Any traits that it has are in another file. Import the whole folder."));
}

/* Returns the list that rows of this model join, if they are a creature's parts. */
static const char *
find_list (JsonNode *row)
{
  if (muster_node_is (row, "model", MODEL_PREFIX "creatureaction"))
    return "actions";

  return muster_node_is (row, "model", MODEL_PREFIX "creaturetrait") ? "traits" : NULL;
}

gboolean
muster_open5e_recognize (JsonNode *record)
{
  return muster_node_find (record, "ability_scores.strength|ability_score_strength") != NULL &&
         muster_node_find (record, "hit_points") != NULL;
}

gboolean
muster_open5e_read (JsonNode *record, MusterStatblock *statblock, GError **error)
{
  g_autoptr (Muster5ePrint) print = muster_5e_print_new ();
  GString **lines = print->lines;

  g_return_val_if_fail (MUSTER_IS_STATBLOCK (statblock), FALSE);

  add_text (lines[MUSTER_5E_KIND], " ", record, "size.name|size");
  add_text (lines[MUSTER_5E_KIND], " ", record, "type.name|type");
  add_text (lines[MUSTER_5E_ARMOR_CLASS], "", record, "armor_class");
  add_text (lines[MUSTER_5E_ARMOR_CLASS], "; ", record, "armor_detail");
  add_text (lines[MUSTER_5E_HIT_POINTS], "", record, "hit_points");
  add_text (lines[MUSTER_5E_HIT_POINTS], "; ", record, "hit_dice");
  add_text (lines[MUSTER_5E_INITIATIVE], "", record, "initiative_bonus");
  add_text (lines[MUSTER_5E_LANGUAGES], "", record, "languages.as_string|languages_desc");
  add_text (lines[MUSTER_5E_CHALLENGE], "", record,
            "challenge_rating|challenge_rating_decimal|challenge_rating_text");
  write_modifiers (print, record);
  write_distances (print, record);
  write_defenses (print, record);

  if (!muster_5e_print_read (print, statblock, error))
    return FALSE;

  read_features (record, statblock);
  g_object_set (statblock, "source", muster_node_get_text (record, "document.name|document"), NULL);
  muster_reader_set_key (statblock, "");

  return TRUE;
}

gboolean
muster_open5e_is_fixture (JsonNode *record)
{
  return g_str_has_prefix (muster_node_get_text (record, "model"), MODEL_PREFIX "creature");
}

guint
muster_open5e_join (GPtrArray *rows, gboolean is_one_file)
{
  g_autoptr (GHashTable) creatures = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) lists = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < rows->len; i++)
    if (find_list (rows->pdata[i]) != NULL)
      g_hash_table_add (lists, (char *) find_list (rows->pdata[i]));

  if (is_one_file && g_hash_table_contains (lists, "actions"))
    g_hash_table_add (lists, (char *) "traits");

  for (guint i = 0; i < rows->len; i++)
    {
      JsonNode *fields = muster_node_find (rows->pdata[i], "fields");
      GHashTableIter iter;
      gpointer list;

      if (!muster_node_is (rows->pdata[i], "model", MODEL_PREFIX "creature") || fields == NULL ||
          !JSON_NODE_HOLDS_OBJECT (fields))
        continue;

      g_hash_table_insert (creatures, (char *) muster_node_get_text (rows->pdata[i], "pk"),
                           json_node_get_object (fields));
      for (g_hash_table_iter_init (&iter, lists); g_hash_table_iter_next (&iter, &list, NULL);)
        json_object_set_array_member (json_node_get_object (fields), list, json_array_new ());
    }

  for (guint i = 0; i < rows->len; i++)
    {
      JsonObject *creature =
          g_hash_table_lookup (creatures, muster_node_get_text (rows->pdata[i], "fields.parent"));

      if (creature != NULL && find_list (rows->pdata[i]) != NULL)
        json_array_add_element (json_object_get_array_member (creature, find_list (rows->pdata[i])),
                                json_node_copy (muster_node_find (rows->pdata[i], "fields|")));
    }

  return g_hash_table_size (creatures);
}
