/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/import/base/muster-5e-print.h"
#include "io/import/lists/muster-lists.h"
#include "rules/muster-typical.h"

static const struct
{
  const char *key;
  MusterAbilityKind kind;
} features[] = {
  { "trait", MUSTER_ABILITY_PASSIVE },       { "action", MUSTER_ABILITY_ACTION },
  { "bonus", MUSTER_ABILITY_BONUS_ACTION },  { "reaction", MUSTER_ABILITY_REACTION },
  { "legendary", MUSTER_ABILITY_LEGENDARY }, { "mythic", MUSTER_ABILITY_LEGENDARY },
  { "lairActions", MUSTER_ABILITY_LAIR },
};

static const struct
{
  const char *key;
  Muster5eLine line;
} lists[] = {
  { "vulnerable", MUSTER_5E_VULNERABILITIES },
  { "resist", MUSTER_5E_RESISTANCES },
  { "immune", MUSTER_5E_IMMUNITIES },
  { "conditionImmune", MUSTER_5E_CONDITION_IMMUNITIES },
  { "senses", MUSTER_5E_SENSES },
  { "languages", MUSTER_5E_LANGUAGES },
};

static void
add_words (GString *text, const char *separator, JsonNode *node, const char *path)
{
  muster_5etools_write_entries (text, separator, muster_node_find (node, path));
}

/* An item is a word, or more of the same list between two remarks. */
static void
write_list (GString *text, JsonNode *owner, const char *key)
{
  muster_node_foreach (item, owner, key)
    {
      g_autoptr (GString) group = g_string_new (NULL);
      g_autoptr (GString) inner = g_string_new (NULL);

      if (JSON_NODE_HOLDS_VALUE (item.node))
        {
          add_words (text, ", ", item.node, "");
          continue;
        }

      write_list (inner, item.node, key);
      add_words (group, " ", item.node, "special|preNote");
      muster_string_add (group, " ", inner->str);
      add_words (group, " ", item.node, "note");
      muster_string_add (text, "; ", group->str);
    }
}

static void
write_kind (GString *text, JsonNode *record)
{
  static const char *const sizes[] = { "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan" };
  g_autoptr (GString) tags = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (*muster_node_get_text (record, "size.0|size") == *sizes[i])
      g_string_append (text, sizes[i]);

  muster_string_add (text, " ", muster_node_get_text (record, "type|type.type|type.type.choose.0"));
  muster_node_foreach (tag, record, "type.tags")
    muster_string_add (tags, ", ", muster_node_get_text (tag.node, "tag|"));
  if (muster_node_find (record, "type.swarmSize") != NULL)
    muster_string_add (tags, ", ", "swarm");
  muster_phrase_add_aside (text, tags->str);
}

static void
write_armor (GString *text, JsonNode *record)
{
  muster_node_foreach (armor, record, "ac")
    {
      g_autoptr (GString) from = g_string_new (NULL);

      add_words (text, ", ", armor.node, "ac|special|");
      add_words (from, ", ", armor.node, "from");
      muster_phrase_add_aside (text, from->str);
      add_words (text, " ", armor.node, "condition");
    }
}

static void
write_speed (GString *text, JsonNode *record)
{
  muster_node_foreach (speed, record, "speed")
    {
      int distance = muster_node_get_int (speed.node, "number|", 0);
      gboolean is_walk = g_str_equal (speed.key, "walk");

      if (*speed.key == '\0')
        add_words (text, ", ", speed.node, "");
      else if (distance > 1)
        {
          muster_phrase_printf (text, ", ", "%s%s%d ft.", is_walk ? "" : speed.key,
                                is_walk ? "" : " ", distance);
          add_words (text, " ", speed.node, "condition");
        }
    }
}

static void
write_modifiers (GString *text, JsonNode *record, const char *key)
{
  muster_node_foreach (item, record, key)
    if (!isnan (muster_node_get_number (item.node, "")))
      {
        muster_phrase_add_title (text, ", ", item.key);
        g_string_append_printf (text, " %+d", muster_node_get_int (item.node, "", 0));
      }
}

static void
write_head (Muster5ePrint *print, JsonNode *record)
{
  GString **lines = print->lines;

  write_kind (lines[MUSTER_5E_KIND], record);
  write_armor (lines[MUSTER_5E_ARMOR_CLASS], record);
  add_words (lines[MUSTER_5E_HIT_POINTS], "", record, "hp.average|hp.special|hp");
  add_words (lines[MUSTER_5E_HIT_POINTS], "; ", record, "hp.formula");
  add_words (lines[MUSTER_5E_INITIATIVE], "", record, "initiative.initiative|initiative");
  add_words (lines[MUSTER_5E_CHALLENGE], "", record, "cr.cr|cr");
  write_speed (lines[MUSTER_5E_SPEED], record);
  write_modifiers (lines[MUSTER_5E_SAVES], record, "save");
  write_modifiers (lines[MUSTER_5E_SKILLS], record, "skill");

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    write_list (lines[lists[i].line], record, lists[i].key);

  if (muster_node_get_int (record, "passive", 0) > 0)
    muster_phrase_printf (lines[MUSTER_5E_SENSES], ", ", "passive Perception %d",
                          muster_node_get_int (record, "passive", 0));

  muster_node_foreach (item, record, "gear")
    {
      const char *uid = muster_node_get_text (item.node, "item|");

      muster_phrase_printf (lines[MUSTER_5E_GEAR], ", ", "%.*s", (int) strcspn (uid, "|"), uid);
    }

  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    {
      g_autofree char *key = g_ascii_strdown (muster_5e_scores[i], 3);

      print->scores[i] = muster_node_get_number (record, key);
    }
}

static void
add_spell_line (GString *text, const char *label, JsonNode *spells)
{
  g_autoptr (GString) names = g_string_new (NULL);

  muster_5etools_write_entries (names, ", ", spells);
  if (names->len > 0)
    muster_phrase_printf (text, "\n", "%s: %s", label, names->str);
}

static void
read_spellcasting (JsonNode *entry, MusterStatblock *statblock)
{
  static const char *const periods[][2] = {
    { "daily", "day" },   { "rest", "rest" },       { "restLong", "long rest" },
    { "weekly", "week" }, { "charges", "charges" }, { "recharge", "recharge" },
  };
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  MusterAbilityKind kind = MUSTER_ABILITY_PASSIVE;

  add_words (name, "", entry, "name");
  add_words (text, "\n", entry, "headerEntries");
  add_spell_line (text, "Constant", muster_node_find (entry, "constant"));
  if (!muster_node_lists (entry, "hidden", "will"))
    add_spell_line (text, "At will", muster_node_find (entry, "will"));

  for (guint i = 0; i < G_N_ELEMENTS (periods); i++)
    muster_node_foreach (group, entry, periods[i][0])
      {
        g_autofree char *label =
            g_strdup_printf ("%.*s/%s%s", (int) strspn (group.key, G_CSET_DIGITS), group.key,
                             periods[i][1], g_str_has_suffix (group.key, "e") ? " each" : "");

        if (!muster_node_lists (entry, "hidden", periods[i][0]))
          add_spell_line (text, label, group.node);
      }

  muster_node_foreach (level, entry, "spells")
    {
      g_autoptr (GString) names = g_string_new (NULL);

      add_words (names, ", ", level.node, "spells");
      muster_reader_add_rank (text, CLAMP (g_ascii_digit_value (*level.key), 0, 9),
                              muster_node_get_int (level.node, "slots", 0), names->str);
    }

  add_spell_line (text, "Rituals", muster_node_find (entry, "ritual"));
  add_words (text, "\n", entry, "footerEntries");

  for (guint i = 0; i < G_N_ELEMENTS (features); i++)
    if (muster_node_is (entry, "displayAs", features[i].key))
      kind = features[i].kind;

  muster_5e_add_feature (statblock, kind, name->str, "", text->str);
  g_object_set (statblock, "casts-spells", TRUE, NULL);
}

static void
read_features (JsonNode *record, MusterStatblock *statblock)
{
  g_autoptr (GString) header = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (features); i++)
    muster_node_foreach (feature, record, features[i].key)
      {
        g_autoptr (GString) name = g_string_new (NULL);
        g_autoptr (GString) text = g_string_new (NULL);

        add_words (name, "", feature.node, "name");
        add_words (text, "\n", feature.node, "entries|text|");
        muster_5e_add_feature (statblock, features[i].kind, name->str, "", text->str);
      }

  muster_node_foreach (entry, record, "spellcasting")
    read_spellcasting (entry.node, statblock);

  add_words (header, "\n", record, "legendaryHeader");
  if (header->len > 0)
    muster_5e_add_feature (statblock, MUSTER_ABILITY_PASSIVE, "Legendary Actions", "", header->str);
  else if (muster_node_find (record, "legendary.0") != NULL)
    muster_5e_add_legendary_count (statblock, muster_node_get_int (record, "legendaryActions", 3));
}

gboolean
muster_5etools_recognize (JsonNode *record)
{
  return muster_node_find (record, "_copy.name") != NULL ||
         (muster_node_find (record, "hp.average|hp.special") != NULL &&
          muster_node_find (record, "str") != NULL && muster_node_find (record, "ac") != NULL);
}

gboolean
muster_5etools_read (JsonNode *record, MusterStatblock *statblock, GError **error)
{
  static const char *const known[] = {
    "trait",       "action",       "bonus",   "reaction",  "legendary", "mythic",
    "lairActions", "spellcasting", "variant", "_versions", NULL,
  };
  g_autoptr (Muster5ePrint) print = muster_5e_print_new ();
  g_autoptr (GString) notes = g_string_new (NULL);
  int proficiency;

  g_return_val_if_fail (MUSTER_IS_STATBLOCK (statblock), FALSE);

  if (muster_node_find (record, "_copy") != NULL)
    return muster_reader_refuse_copy (muster_node_get_text (record, "_copy.name"), error);

  write_head (print, record);
  if (!muster_5e_print_read (print, statblock, error))
    return FALSE;

  read_features (record, statblock);
  add_words (notes, "\n", record, "variant");
  proficiency = muster_node_get_int (record, "initiative.proficiency", 0) *
                muster_challenge_get_proficiency (statblock->level);
  g_object_set (statblock, "initiative", muster_reader_clamp (statblock->initiative + proficiency),
                "notes", notes->str, "source", muster_node_get_text (record, "source"), NULL);

  if (muster_node_find (record, "_partial") != NULL)
    muster_reader_warn (
        statblock, "%s",
        _ ("It is a copy of another creature, and not all of its changes were made"));
  muster_reader_warn_of_lists (statblock, record, known);
  muster_reader_set_key (statblock, "");

  return TRUE;
}
