/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of Foundry's dnd5e system, such as [[/attack]], which stand for text that it works
 * out from the item. Each writer leaves the text empty if it cannot. */

#include <math.h>

#include "io/import/foundry/muster-5e-actor.h"

typedef void (*WriteFunc) (GString *text, Muster5eActor *self, const char *arguments);

static gboolean
has_word (const char *arguments, const char *word)
{
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);

  return g_strv_contains ((const char *const *) words, word);
}

static gboolean
choose_activity (Muster5eActor *self, const char *arguments, const char *const *types)
{
  g_autofree char *id = muster_markup_dup_option (arguments, "activity=");
  JsonNode *named =
      *id != '\0' ? muster_node_find (muster_node_find (self->item, "activities"), id) : NULL;

  if (named != NULL)
    self->activity = named;

  for (; named == NULL && *types != NULL; types++)
    if (muster_5e_actor_choose_activity (self, *types))
      return TRUE;

  return named != NULL;
}

static void
write_attack (GString *text, Muster5eActor *self, const char *arguments)
{
  if (*arguments == '+' || g_ascii_isdigit (*arguments))
    g_string_append_printf (text, "%+d", (int) g_ascii_strtoll (arguments, NULL, 10));
  else if (!choose_activity (self, arguments, (const char *const[]) { "attack", NULL }))
    g_string_append (text, "Attack");
  else if (strstr (arguments, "extended") != NULL)
    muster_5e_actor_write_attack (self, text);
  else
    g_string_append_printf (text, "%+d to hit", muster_5e_actor_get_attack_bonus (self));
}

static void
write_first_damage (GString *text, Muster5eActor *self)
{
  muster_node_foreach (activity, self->item, "activities")
    if (text->len == 0 && muster_node_find (activity.node, "healing") == NULL)
      {
        self->activity = activity.node;
        muster_5e_actor_write_damage (self, text, TRUE);
      }

  /* Before activities, the item had the damage itself. */
  if (text->len == 0 && (muster_5e_actor_choose_activity (self, "heal") || self->activity != NULL))
    muster_5e_actor_write_damage (self, text, TRUE);
}

/* Its arguments may spell out a formula and a type, in any order, with or without their keys. */
static void
write_damage (GString *text, Muster5eActor *self, const char *arguments)
{
  static const char *const flags[] = { "average", "extended", "long", "short", "&", NULL };
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);
  g_autofree char *type = muster_markup_dup_option (arguments, "type=");
  g_autoptr (GString) formula =
      g_string_new_take (muster_markup_dup_option (arguments, "formula="));

  for (GStrv word = words; *word != NULL; word++)
    if (strchr (*word, '=') != NULL || g_strv_contains (flags, *word))
      continue;
    else if (g_ascii_isalpha (**word) && strpbrk (*word, G_CSET_DIGITS "(") == NULL)
      g_set_str (&type, *word);
    else
      g_string_append (formula, *word);

  if (formula->len > 0)
    muster_5e_actor_write_amount (self, text, formula->str, type, TRUE);
  else if (choose_activity (self, arguments, (const char *const[]) { NULL }))
    muster_5e_actor_write_damage (self, text, TRUE);
  else
    write_first_damage (text, self);

  if (strstr (arguments, "extended") != NULL)
    g_string_prepend (text, "Hit: ");
  /* Only the long forms say the word, which the text around the others supplies. */
  else if (strstr (arguments, "long") == NULL && g_str_has_suffix (text->str, " damage"))
    g_string_truncate (text, text->len - strlen (" damage"));
}

static void
write_healing (GString *text, Muster5eActor *self, const char *arguments)
{
  if (g_ascii_isdigit (*arguments) ||
      !choose_activity (self, arguments, (const char *const[]) { "heal", NULL }))
    write_damage (text, self, arguments);
  else
    muster_5e_actor_write_damage (self, text, TRUE);
}

static void
add_statistic (GString *names, const char *key)
{
  const Muster5eSkill *skill = muster_5e_find_skill (key);
  int score = muster_5e_find_score (key);

  if (skill != NULL && names->len > 0 && muster_5e_find_score (names->str) >= 0)
    muster_phrase_add_aside (names, skill->name);
  else if (skill != NULL || score >= 0)
    muster_string_add (names, " or ", skill != NULL ? skill->name : muster_5e_scores[score]);
}

/* @type is "save" or "check". */
static void
write_test (GString *text, Muster5eActor *self, const char *arguments, const char *type)
{
  g_auto (GStrv) words = g_strsplit_set (arguments, " =/", -1);
  g_autofree char *formula = muster_markup_dup_option (arguments, "dc=");
  g_autoptr (GString) names = g_string_new (NULL);
  int dc = 0;

  g_free (muster_formula_simplify (formula, self->markup.lookup, self, &dc));
  for (GStrv word = words; *word != NULL; word++)
    if (g_ascii_isdigit (**word) && *formula == '\0')
      dc = (int) g_ascii_strtoll (*word, NULL, 10);
    else
      add_statistic (names, *word);

  if (names->len == 0 && choose_activity (self, arguments, (const char *const[]) { type, NULL }))
    {
      dc = muster_5e_actor_get_dc (self, "save.dc|check.dc");
      muster_node_foreach (score, self->activity, "save.ability|check.ability")
        add_statistic (names, muster_node_get_text (score.node, ""));
      muster_node_foreach (skill, self->activity, "check.associated")
        add_statistic (names, muster_node_get_text (skill.node, ""));
    }

  if (dc > 0)
    g_string_append_printf (text, "DC %d", dc);
  muster_string_add (text, " ", names->str);
  if (strstr (arguments, "long") != NULL || text->len == 0)
    muster_string_add (text, " ", g_str_equal (type, "save") ? "saving throw" : "check");
}

static void
write_save (GString *text, Muster5eActor *self, const char *arguments)
{
  write_test (text, self, arguments, "save");
}

static void
write_check (GString *text, Muster5eActor *self, const char *arguments)
{
  write_test (text, self, arguments, "check");
}

/* "mmGreatClub00000", a made-up ID of the kind that the newer packs use, is "Great Club". */
static void
write_readable_id (GString *text, const char *id)
{
  const char *name = id + strspn (id, G_CSET_a_2_z);

  if (!g_str_has_prefix (id, "mm") && !g_str_has_prefix (id, "phb"))
    return;

  for (const char *p = name; g_ascii_isalpha (*p); p++)
    {
      if (p > name && g_ascii_isupper (*p))
        g_string_append_c (text, ' ');
      g_string_append_c (text, *p);
    }
}

static void
write_link (GString *text, Muster5eActor *self, const char *id)
{
  muster_node_foreach (item, self->document, "items")
    if (text->len == 0 && *id != '\0' &&
        (muster_node_is (item.node, "_id", id) ||
         g_str_has_suffix (
             muster_node_get_text (item.node, "_stats.compendiumSource|flags.core.sourceId"), id)))
      g_string_append (text, muster_node_get_text (item.node, "name"));

  if (text->len == 0)
    write_readable_id (text, id);
}

/* Its argument is a name, an ID, or a path such as ".ITEM.Activity.ID". */
static void
write_item (GString *text, Muster5eActor *self, const char *arguments)
{
  g_auto (GStrv) parts = g_strsplit (arguments, " activity=", 2);
  g_auto (GStrv) steps = g_strsplit (*arguments != '\0' ? parts[0] : ".", ".Activity.", 2);
  const char *path = steps[0] != NULL ? steps[0] : "";
  const char *id = strrchr (path, '.') != NULL ? strrchr (path, '.') + 1 : path;

  if (strchr (path, ' ') != NULL || *id == '\0')
    {
      g_string_append (text, *id != '\0' ? path : "");
      return;
    }

  if (steps[1] != NULL)
    {
      JsonNode *item =
          muster_foundry_get_system (muster_foundry_find_item (self->document, "_id", id));
      JsonNode *activity = muster_node_find (muster_node_find (item, "activities"), steps[1]);
      const char *spell = strrchr (muster_node_get_text (activity, "spell.uuid"), '.');

      g_string_append (text, muster_node_get_text (activity, "name"));
      id = spell != NULL ? spell + 1 : id;
    }

  write_link (text, self, id);
  if (text->len == 0)
    g_string_append (text, id == path ? path : "an ability");
}

static void
write_targets (GString *text, JsonNode *target)
{
  const char *type = muster_node_get_text (target, "affects.type");
  int count = muster_node_get_int (target, "affects.count", 0);

  if (count > 1)
    g_string_append_printf (text, "%d", count);
  else
    g_string_append (text, count == 0 && muster_node_get_text (target, "template.type")[0] != '\0'
                               ? "each"
                               : "one");

  muster_phrase_printf (text, " ", count > 1 ? "%ss" : "%s", *type != '\0' ? type : "creature");
}

static void
write_value (GString *text, Muster5eActor *self, const char *path)
{
  g_autofree char *of_activity = muster_node_dup_text (self->activity, path);
  g_autofree char *of_item = muster_node_dup_text (
      self->item, path + (g_str_has_prefix (path, "item.") ? strlen ("item.") : 0));
  /* An activity has its item's range and targets unless it sets its own. */
  const char *stored =
      *of_activity != '\0' && (*of_item == '\0' || !g_str_equal (of_activity, "self")) ? of_activity
                                                                                       : of_item;
  double number = self->markup.lookup (path, self);
  g_autofree char *simple = muster_formula_simplify (stored, self->markup.lookup, self, NULL);

  if (simple != NULL || *stored != '\0')
    g_string_append (text, simple != NULL                 ? simple
                           : strchr (stored, '@') == NULL ? stored
                                                          : "variable");
  else if (fabs (number) <= MUSTER_MAX_HIT_POINTS)
    g_string_append_printf (text, "%d", (int) number);
  else if (g_str_has_suffix (path, "range.reach"))
    g_string_append (text, "5");

  g_string_replace (text, "creatureOrObject", "creature or object", 0);
}

static void
write_lookup (GString *text, Muster5eActor *self, const char *arguments)
{
  g_autofree char *item = muster_markup_dup_option (arguments, "item=");
  g_autofree char *path = muster_markup_dup_option (arguments, "@");

  if (muster_foundry_find_item (self->document, "_id", item) != NULL)
    self->item = muster_foundry_get_system (muster_foundry_find_item (self->document, "_id", item));
  choose_activity (self, arguments, (const char *const[]) { NULL });

  if (g_str_equal (path, "name"))
    g_string_append (text, muster_node_get_text (self->document, "name"));
  else if (g_str_has_prefix (path, "save.dc") || g_str_has_prefix (path, "check.dc"))
    g_string_append_printf (text, "%d", muster_5e_actor_get_dc (self, "save.dc|check.dc"));
  else if (g_str_has_prefix (path, "target.affects.labels"))
    write_targets (text, muster_node_find (self->activity, "target"));
  else if (g_str_equal (path, "healing.formula"))
    muster_5e_actor_write_damage (self, text, FALSE);
  else if (*path != '\0')
    write_value (text, self, path);

  if (has_word (arguments, "lowercase"))
    g_string_ascii_down (text);
  else if (has_word (arguments, "capitalize"))
    text->str[0] = g_ascii_toupper (text->str[0]);
}

char *
muster_5e_enrich (const char *command, const char *arguments, gpointer context)
{
  static const struct
  {
    const char *command;
    WriteFunc write;
  } writers[] = {
    { "/attack", write_attack }, { "/check", write_check },  { "/concentration", write_save },
    { "/damage", write_damage }, { "/heal", write_healing }, { "/healing", write_healing },
    { "/item", write_item },     { "/save", write_save },    { "/skill", write_check },
    { "/tool", write_check },    { "link", write_link },     { "lookup", write_lookup },
  };
  /* A command may turn to another item or activity, for itself alone. */
  Muster5eActor self = *(Muster5eActor *) context;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    if (g_str_equal (command, writers[i].command))
      writers[i].write (text, &self, arguments);

  return text->len > 0 ? g_strdup (text->str) : NULL;
}
