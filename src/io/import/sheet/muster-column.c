/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/sheet/muster-column.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/bestiary/muster-bestiary-entry.h"
#include "io/import/base/muster-reader.h"
#include "io/import/sheet/muster-sheet-attacks.h"

#define FIELD_SEPARATOR " | "
#define LONGEST_HEADER 80

/* clang-format off */
const MusterColumn muster_columns[MUSTER_N_COLUMNS] = {
  /* Translators: from here on, what a spreadsheet’s column can mean */
  { N_("Ignore"), "" },
  { N_("Name"), "creaturename monstername npcname creature monster npc unitname unit troop title" },
  { N_("Roster Name"), "" },
  { N_("Roster Notes"), "" },
  { N_("Count"), "headcount quantity qty heads" },
  { N_("Full Count"), "fullstrength" },
  { N_("Level"), "lvl lv creaturelevel monsterlevel" },
  { N_("CR"), "challengerating challenge" },
  { N_("HP"), "hitpoints maxhp hpmax maxhitpoints maximumhp hitpointmaximum totalhp averagehp avghp hpavg hitpoint health" },
  { N_("AC"), "armorclass armourclass" },
  { N_("Initiative"), "init initiativemodifier initiativebonus initmod initbonus ini" },
  { N_("Perception"), "perc per perceptionmodifier" },
  { N_("Fortitude"), "fort fortitudesave fortsave" },
  { N_("Reflex"), "ref reflexsave refsave" },
  { N_("Will"), "willsave" },
  { N_("Str"), "strength" },
  { N_("Dex"), "dexterity" },
  { N_("Con"), "constitution" },
  { N_("Int"), "intelligence" },
  { N_("Wis"), "wisdom" },
  { N_("Cha"), "charisma" },
  { N_("Str Save"), "strengthsave" },
  { N_("Dex Save"), "dexteritysave" },
  { N_("Con Save"), "constitutionsave" },
  { N_("Int Save"), "intelligencesave" },
  { N_("Wis Save"), "wisdomsave" },
  { N_("Cha Save"), "charismasave" },
  { N_("Size"), "creaturesize", "size" },
  { N_("Traits"), "creaturetype type tags", "traits" },
  { N_("Speed"), "speeds movement", "speed" },
  { N_("Senses"), "", "senses" },
  { N_("Languages"), "language", "languages" },
  { N_("Skills"), "", "skills" },
  { N_("Gear"), "items equipment", "gear" },
  { N_("Defenses"), "defences", "defenses" },
  { N_("Immunities"), "immunity damageimmunities", "immunities" },
  { N_("Weaknesses"), "weakness vulnerabilities damagevulnerabilities", "weaknesses" },
  { N_("Resistances"), "resistance damageresistances", "resistances" },
  { N_("Attacks"), "strikes attack", "strikes" },
  { N_("Abilities"), "specialabilities actions", "abilities" },
  { N_("Spellcaster"), "castsspells caster", "casts-spells" },
  { N_("Notes"), "note description comments", "notes" },
  { N_("Source"), "sources book sourcebook", "source" },
  { N_("Adjustment"), "", "adjustment" },
  { N_("Estimated"), "", "estimated" },
  { N_("Warnings"), "", "warnings" },
  { N_("Foundry UUID"), "uuid", "uuid" },
  { N_("Muster Key"), "", "key" },
  { N_("Saving Throws"), "saves savingthrow savthrows" },
  { N_("Condition Immunities"), "conditionimmunity condimmunities" },
  { N_("Attack Bonus"), "tohit attackmodifier attackmod atkbonus atk hitbonus" },
  { N_("Damage"), "dmg damagedice" },
};
/* clang-format on */

static const char *const strike_fields[] = {
  "name", "ranged", "bonus", "traits", "damage", "text", NULL,
};

/* An ability's line stops after its text if it has no figures. One that has a rank is a spell's. */
static const char *const ability_fields[] = {
  "name", "kind", "actions", "traits", "text", "figures", "rank", NULL,
};

#define N_PLAIN_FIELDS 5
#define N_SPELL_FIELDS 7

/* "Hit Points (avg.)" is "hitpoints". */
static char *
fold_header (const char *header)
{
  g_autofree char *folded = muster_search_fold (header);
  GString *letters = g_string_new (NULL);

  for (const char *p = folded; *p != '\0' && (letters->len == 0 || strchr ("([", *p) == NULL); p++)
    if (g_ascii_isalnum (*p) || (*p & 0x80) != 0)
      g_string_append_c (letters, *p);

  return g_string_free_and_steal (letters);
}

static void
index_header (GHashTable *headers, const char *header, guint meaning, guint doubt)
{
  g_autofree char *folded = fold_header (header);

  if (!g_hash_table_contains (headers, folded))
    g_hash_table_insert (headers, g_steal_pointer (&folded),
                         GUINT_TO_POINTER (doubt * MUSTER_N_COLUMNS + meaning));
}

static gpointer
index_headers (gpointer unused)
{
  GHashTable *headers = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint meaning = 1; meaning < MUSTER_N_COLUMNS; meaning++)
    {
      g_auto (GStrv) synonyms = g_strsplit (muster_columns[meaning].synonyms, " ", -1);

      index_header (headers, muster_columns[meaning].title, meaning, 0);
      for (guint i = 0; synonyms[i] != NULL; i++)
        index_header (headers, synonyms[i], meaning, i + 1);
    }

  for (guint meaning = 1; meaning < MUSTER_N_COLUMNS; meaning++)
    index_header (headers, _ (muster_columns[meaning].title), meaning, 1);

  return headers;
}

static guint
count_fields (gpointer item)
{
  MusterStatblock *statblock = muster_object_get_ancestor (item, MUSTER_TYPE_STATBLOCK);

  if (MUSTER_IS_STRIKE (item))
    return G_N_ELEMENTS (strike_fields) - 1;
  if (muster_object_get_list (item) == statblock->spells)
    return N_SPELL_FIELDS;

  return N_PLAIN_FIELDS + (*MUSTER_ABILITY (item)->figures != '\0');
}

static GString *
write_list (GString *text, MusterList *list, const char *const *fields)
{
  muster_list_foreach (MusterObject, item, list)
    for (guint i = 0; i < count_fields (item); i++)
      {
        g_autoptr (GString) field = g_string_new_take (muster_cell_write (item, fields[i]));

        g_string_replace (field, "\\", "\\\\", 0);
        g_string_replace (field, "\n", "\\n", 0);
        g_string_replace (field, "|", "\\!", 0);
        g_string_append (text, i > 0 ? FIELD_SEPARATOR : text->len > 0 ? "\n" : "");
        g_string_append (text, field->str);
      }

  return text;
}

static gboolean
read_item (gpointer item, GStrv values, const char *const *fields)
{
  for (guint i = 0; values[i] != NULL; i++)
    {
      /* These are the spaces of the separator, which an editor may have trimmed. */
      const char *start = values[i] + (i > 0 && *values[i] == ' ');
      const char *end =
          start + strlen (start) - (values[i + 1] != NULL && g_str_has_suffix (start, " "));
      g_autoptr (GString) field = g_string_new (NULL);

      for (const char *p = start; p < end; p++)
        if (*p == '\\' && p + 1 < end && strchr ("\\n!", p[1]) != NULL)
          {
            p++;
            g_string_append_c (field, *p == 'n' ? '\n' : *p == '!' ? '|' : '\\');
          }
        else
          g_string_append_c (field, *p);

      if (!muster_cell_read (item, fields[i], field->str))
        return FALSE;
    }

  return TRUE;
}

/* A line that is not in our form is somebody's own words, and is kept as they are. */
static gboolean
read_list (MusterStatblock *statblock,
           MusterList *list,
           const char *const *fields,
           const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) values = g_strsplit (*line, "|", -1);
      guint n_values = g_strv_length (values);

      if (n_values == g_strv_length ((GStrv) fields) ||
          (fields == ability_fields && n_values >= N_PLAIN_FIELDS && n_values < N_SPELL_FIELDS))
        {
          MusterList *home = n_values == N_SPELL_FIELDS ? statblock->spells : list;

          if (!read_item (muster_list_add (home, NULL), values, fields))
            return FALSE;
        }
      else if (**line != '\0' && !muster_sheet_add_attacks (statblock, *line))
        {
          muster_list_add (statblock->abilities, "name",
                           list == statblock->strikes ? "Attack" : "Ability", "text", *line, NULL);
          if (list == statblock->strikes)
            muster_reader_warn_of_attack (statblock, "Attack");
        }
    }

  return TRUE;
}

static char *
write_flags (GFlagsClass *flags, guint value)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < flags->n_values; i++)
    if ((value & flags->values[i].value) != 0)
      muster_string_add (text, " ", flags->values[i].value_nick);

  return g_string_free_and_steal (text);
}

static guint
read_flags (GFlagsClass *flags, const char *text)
{
  g_auto (GStrv) nicks = g_strsplit_set (text, " ,", -1);
  guint value = 0;

  for (guint i = 0; i < flags->n_values; i++)
    if (g_strv_contains ((const char *const *) nicks, flags->values[i].value_nick))
      value |= flags->values[i].value;

  return value;
}

static gboolean
is_no (const char *word)
{
  /* Translators: in lower case, what a spreadsheet’s cell says for “no” */
  return muster_phrase_is_blank (word) || g_str_equal (word, _ ("no")) ||
         g_strv_contains ((const char *const[]) { "no", "n", "false", "0", "none", "melee", NULL },
                          word);
}

static const char *
get_separator (GParamSpec *spec)
{
  return g_str_equal (spec->name, "warnings") ? "\n" : ", ";
}

static gboolean
read_value (GParamSpec *spec, const char *text, GValue *value)
{
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));

  if (G_IS_PARAM_SPEC_STRING (spec))
    g_value_set_string (value, text);
  else if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    g_value_set_boolean (value, !is_no (word));
  else if (G_IS_PARAM_SPEC_FLAGS (spec))
    g_value_set_flags (value, read_flags (G_PARAM_SPEC_FLAGS (spec)->flags_class, word));
  else if (G_IS_PARAM_SPEC_BOXED (spec))
    g_value_take_boxed (value, g_strsplit (text, get_separator (spec), -1));
  else if (G_IS_PARAM_SPEC_ENUM (spec) && !is_no (word))
    {
      GEnumValue *known = g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (spec)->enum_class, word);

      if (known == NULL)
        return FALSE;
      g_value_set_enum (value, known->value);
    }
  else if (G_IS_PARAM_SPEC_INT (spec))
    {
      double figure = muster_phrase_parse_figure (text);

      if (isnan (figure) || figure < G_PARAM_SPEC_INT (spec)->minimum ||
          figure > G_PARAM_SPEC_INT (spec)->maximum)
        return FALSE;
      g_value_set_int (value, (int) figure);
    }

  return TRUE;
}

static gboolean
needs_guard (const char *text)
{
  if (*text == '-' && text[1] != '\0' && text[1 + strspn (text + 1, G_CSET_DIGITS)] == '\0')
    return FALSE;

  /* Some programs trim spaces first, and some know the full-width signs too. */
  return *text != '\0' && (strchr ("=+-@' \t\r\n", *text) != NULL ||
                           g_utf8_strchr ("＝＋－＠", -1, g_utf8_get_char (text)) != NULL);
}

guint
muster_column_match (const char *header, guint *doubt)
{
  static const char *const lesser[] = { "cur", "now", "left", "temp", "dice", "formula", "min)" };
  static GOnce headers = G_ONCE_INIT;
  g_autofree char *folded = fold_header (strlen (header) <= LONGEST_HEADER ? header : "");
  guint found =
      GPOINTER_TO_UINT (g_hash_table_lookup (g_once (&headers, index_headers, NULL), folded));
  g_autofree char *whole = found != 0 ? g_ascii_strdown (header, -1) : g_strdup ("");

  /* Beside a column of maximums, a plain "HP" is what is left of them. */
  *doubt = strstr (whole, "max") != NULL ? 0 : found / MUSTER_N_COLUMNS + 1;
  for (guint i = 0; i < G_N_ELEMENTS (lesser); i++)
    *doubt += strstr (whole, lesser[i]) != NULL ? MUSTER_N_COLUMNS : 0;

  return found % MUSTER_N_COLUMNS;
}

guint
muster_column_find (const char *key)
{
  for (guint i = MUSTER_COLUMN_KEYED; i <= MUSTER_COLUMN_KEY; i++)
    if (g_str_equal (muster_columns[i].key, key))
      return i;

  g_return_val_if_reached (MUSTER_COLUMN_IGNORED);
}

gboolean
muster_column_is_trivia (const char *header)
{
  static const char *const trivia[] = {
    "",        "align", "alignment", "author",   "environment", "environments", "exp", "experience",
    "habitat", "id",    "image",     "index",    "link",        "no",           "nr",  "number",
    "page",    "pg",    "row",       "unnamed0", "url",         "xp",           NULL,
  };
  g_autofree char *folded = fold_header (header);

  return g_strv_contains (trivia, folded);
}

char *
muster_cell_write (gpointer object, const char *key)
{
  GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (object), key);
  g_auto (GValue) value = G_VALUE_INIT;

  if (g_str_equal (key, "strikes"))
    return g_string_free_and_steal (
        write_list (g_string_new (NULL), MUSTER_STATBLOCK (object)->strikes, strike_fields));
  if (g_str_equal (key, "abilities"))
    return g_string_free_and_steal (write_list (
        write_list (g_string_new (NULL), MUSTER_STATBLOCK (object)->abilities, ability_fields),
        MUSTER_STATBLOCK (object)->spells, ability_fields));

  g_object_get_property (object, key, &value);

  if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    return g_strdup (!g_value_get_boolean (&value) ? "" : MUSTER_IS_STRIKE (object) ? key : "yes");
  if (G_IS_PARAM_SPEC_FLAGS (spec))
    return write_flags (G_PARAM_SPEC_FLAGS (spec)->flags_class, g_value_get_flags (&value));
  if (G_IS_PARAM_SPEC_BOXED (spec))
    return g_strjoinv (get_separator (spec), g_value_get_boxed (&value));
  if (G_IS_PARAM_SPEC_ENUM (spec))
    return g_strdup (
        g_enum_get_value (G_PARAM_SPEC_ENUM (spec)->enum_class, g_value_get_enum (&value))
            ->value_nick);
  if (G_IS_PARAM_SPEC_INT (spec))
    return g_strdup_printf ("%d", g_value_get_int (&value));

  return g_value_dup_string (&value);
}

gboolean
muster_cell_read (gpointer object, const char *key, const char *text)
{
  GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (object), key);
  g_auto (GValue) value = G_VALUE_INIT;

  if (g_str_equal (key, "strikes"))
    return read_list (object, MUSTER_STATBLOCK (object)->strikes, strike_fields, text);
  if (g_str_equal (key, "abilities"))
    return read_list (object, MUSTER_STATBLOCK (object)->abilities, ability_fields, text);

  if (!read_value (spec, text, g_value_init (&value, spec->value_type)))
    return FALSE;

  g_object_set_property (object, key, &value);

  return TRUE;
}

char *
muster_cell_guard (const char *text)
{
  return g_strconcat (needs_guard (text) ? "'" : "", text, NULL);
}

const char *
muster_cell_unguard (const char *cell)
{
  return *cell == '\'' && (needs_guard (cell + 1) || cell[1] == '-') ? cell + 1 : cell;
}
