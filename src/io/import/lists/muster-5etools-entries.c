/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text of 5etools: entries that nest, with tags such as {@hit 5} in them. */

#include "io/import/base/muster-5e.h"
#include "io/import/lists/muster-lists.h"

#define MAX_NESTING 16

/* Tags that stand for fixed words, with their own text between the two. */
static const char *const wordings[][3] = {
  { "h", "Hit: ", "" },
  { "m", "Miss: ", "" },
  { "hom", "Hit or Miss: ", "" },
  { "dc", "DC ", "" },
  { "chance", "", " percent" },
  { "hitYourSpellAttack", "your spell attack modifier", "" },
  { "dcYourSpellSave", "your spell save DC", "" },
};

/* Those whose own text only chooses among wordings that differ little. */
static const char *const labels[][2] = {
  { "actSaveFail", "Failure:" },
  { "actSaveSuccess", "Success:" },
  { "actSaveSuccessOrFail", "Failure or Success:" },
  { "actTrigger", "Trigger:" },
  { "actResponse", "Response:" },
};

/* In any other tag, a third part is the words to show. */
static const char *const shows_first[] = {
  "5etools",   "adventure", "area", "book",   "color",    "filter", "font", "footnote", "help",
  "highlight", "homebrew",  "link", "loader", "quickref", "style",  "tip",  NULL,
};
static const char *const shows_second[] = { "autodice", "d20", "damage", "dice", NULL };

static void
write_attack (GString *text, const char *kinds, gboolean is_roll)
{
  g_autofree char *letters = g_ascii_strdown (kinds, -1);
  gboolean is_melee = strchr (letters, 'm') != NULL;
  gboolean is_ranged = strchr (letters, 'r') != NULL;

  g_string_append (text, is_melee && is_ranged ? "Melee or Ranged "
                         : is_ranged           ? "Ranged "
                                               : "Melee ");
  g_string_append (text, is_roll                         ? "Attack Roll:"
                         : strchr (letters, 's') != NULL ? "Spell Attack:"
                                                         : "Weapon Attack:");
}

static gboolean
write_worded_tag (GString *text, const char *tag, const char *value)
{
  for (guint i = 0; i < G_N_ELEMENTS (wordings); i++)
    if (g_str_equal (tag, wordings[i][0]))
      {
        g_string_append_printf (text, "%s%s%s", wordings[i][1], value, wordings[i][2]);
        return TRUE;
      }

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (g_str_equal (tag, labels[i][0]))
      {
        g_string_append (text, labels[i][1]);
        return TRUE;
      }

  return FALSE;
}

/* @body is what is between "{@" and "}". */
static void
write_tag (GString *text, const char *body)
{
  g_autofree char *tag = g_strndup (body, strcspn (body, " "));
  g_auto (GStrv) parts = g_strsplit (body + strlen (tag) + (body[strlen (tag)] == ' '), "|", 4);
  const char *value = parts[0] != NULL ? parts[0] : "";
  guint shown = g_strv_contains (shows_first, tag)    ? 0
                : g_strv_contains (shows_second, tag) ? 1
                                                      : 2;

  if (write_worded_tag (text, tag, value))
    return;

  if (g_str_equal (tag, "atk") || g_str_equal (tag, "atkr"))
    write_attack (text, value, g_str_equal (tag, "atkr"));
  else if (g_str_equal (tag, "hit"))
    g_string_append_printf (text, g_ascii_isdigit (*value) ? "+%s" : "%s", value);
  else if (g_str_equal (tag, "actSave") && muster_5e_find_score (value) >= 0)
    g_string_append_printf (text,
                            "%s Saving Throw:", muster_5e_scores[muster_5e_find_score (value)]);
  else if (g_str_equal (tag, "recharge"))
    {
      g_autofree char *recharge =
          muster_5e_describe_recharge (g_ascii_isdigit (*value) ? g_ascii_digit_value (*value) : 6);

      g_string_append_printf (text, "(%s)", recharge);
    }
  else
    g_string_append (text,
                     shown < g_strv_length (parts) && *parts[shown] != '\0' ? parts[shown] : value);
}

/* A tag is put into words when it closes, so those within it are words by then. */
static void
write_words (GString *text, const char *source)
{
  gsize openings[MAX_NESTING];
  guint depth = 0;

  for (const char *p = source; *p != '\0'; p++)
    if (p[0] == '{' && p[1] == '@' && depth < MAX_NESTING)
      {
        openings[depth++] = text->len;
        p++;
      }
    else if (*p == '}' && depth > 0)
      {
        g_autofree char *body = g_strdup (text->str + openings[--depth]);

        write_tag (g_string_truncate (text, openings[depth]), body);
      }
    else
      g_string_append_c (text, *p);
}

static void
write_object (GString *text, JsonNode *entry)
{
  g_autoptr (GString) body = g_string_new (NULL);

  write_words (text, muster_node_get_text (entry, "name|caption"));
  if (text->len > 0 && strchr (".:!?", text->str[text->len - 1]) == NULL)
    g_string_append_c (text, '.');

  if (muster_node_is (entry, "type", "attack"))
    {
      write_attack (body, muster_node_get_text (entry, "attackType"), FALSE);
      muster_5etools_write_entries (body, " ", muster_node_find (entry, "attackEntries"));
      g_string_append (body, " Hit:");
      muster_5etools_write_entries (body, " ", muster_node_find (entry, "hitEntries"));
    }

  muster_node_foreach (row, entry, "rows")
    {
      g_autoptr (GString) cells = g_string_new (NULL);

      muster_5etools_write_entries (cells, " · ", row.node);
      muster_string_add (body, "\n", cells->str);
    }

  muster_5etools_write_entries (body, "\n", muster_node_find (entry, "entries|entry|items|text"));
  muster_string_add (text, " ", body->str);
}

void
muster_5etools_write_entries (GString *text, const char *separator, JsonNode *entries)
{
  g_autoptr (GString) words = NULL;

  if (entries == NULL)
    return;

  if (JSON_NODE_HOLDS_ARRAY (entries))
    {
      muster_node_foreach (entry, entries, "")
        muster_5etools_write_entries (text, separator, entry.node);
      return;
    }

  words = g_string_new (NULL);
  if (JSON_NODE_HOLDS_OBJECT (entries))
    write_object (words, entries);
  else
    {
      g_autofree char *source = muster_node_dup_text (entries, "");

      write_words (words, source);
    }

  g_string_replace (words, ":  ", ": ", 0);
  muster_string_add (text, separator, words->str);
}
