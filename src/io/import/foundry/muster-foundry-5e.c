/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A 5e actor from any generation of Foundry. Paths give today's place first. */

#include "io/import/foundry/muster-5e-actor.h"
#include "io/import/foundry/muster-foundry-spells.h"

#define SPELL_DC_TO_ATTACK 8

static void
add_text (GString *text, const char *separator, Muster5eActor *self, const char *path)
{
  g_autofree char *words =
      muster_markup_to_text (muster_node_get_text (self->system, path), &self->markup);

  muster_string_add (text, separator, words);
}

static void
add_damage_types (GString *text, Muster5eActor *self, const char *path)
{
  static const char *const physical[] = { "bludgeoning", "piercing", "slashing", NULL };
  static const char *const bypasses[][2] = {
    { "sil", "silvered" },
    { "ada", "adamantine" },
  };
  JsonNode *trait = muster_node_find (self->system, path);
  g_autoptr (GString) always = g_string_new (NULL);
  g_autoptr (GString) mundane = g_string_new (NULL);
  g_autoptr (GString) except = g_string_new (NULL);
  gboolean is_bypassed = muster_node_find (trait, "bypasses.0") != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (bypasses); i++)
    if (muster_node_lists (trait, "bypasses", bypasses[i][0]))
      muster_string_add (except, " or ", bypasses[i][1]);

  muster_node_foreach (item, trait, "value")
    {
      const char *type = muster_node_get_text (item.node, "");

      if (g_str_equal (type, "physical"))
        muster_string_add (mundane, ", ", "bludgeoning, piercing, slashing");
      else if (!g_str_equal (type, "custom"))
        muster_string_add (is_bypassed && g_strv_contains (physical, type) ? mundane : always, ", ",
                           type);
    }

  if (mundane->len > 0)
    g_string_append (mundane, is_bypassed && !muster_node_lists (trait, "bypasses", "mgc")
                                  ? " from attacks"
                                  : " from nonmagical attacks");
  if (mundane->len > 0 && except->len > 0)
    g_string_append_printf (mundane, " that aren't %s", except->str);

  muster_string_add (text, "; ", always->str);
  muster_string_add (text, "; ", mundane->str);
  muster_string_add (text, "; ", muster_node_get_text (trait, "custom"));
}

static void
write_immunities (GString *text, gpointer actor)
{
  add_damage_types (text, actor, "traits.di");
  add_damage_types (text, actor, "traits.ci");
}

static void
write_weaknesses (GString *text, gpointer actor)
{
  add_damage_types (text, actor, "traits.dv");
}

static void
write_resistances (GString *text, gpointer actor)
{
  add_damage_types (text, actor, "traits.dr");
}

static void
add_distances (GString *text, JsonNode *node, const char *const *keys)
{
  const char *units = muster_node_is (node, "units", "m") ? "m" : "ft.";

  for (; *keys != NULL; keys++)
    {
      int distance = muster_node_get_int (muster_node_find (node, "speeds|ranges|"), *keys, 0);

      if (distance > 0 && g_str_equal (*keys, "walk"))
        muster_phrase_printf (text, ", ", "%d %s", distance, units);
      else if (distance > 0)
        muster_phrase_printf (text, ", ", "%s %d %s", *keys, distance, units);
    }
}

static void
write_speed (GString *text, gpointer actor)
{
  Muster5eActor *self = actor;

  add_distances (text, muster_node_find (self->system, "attributes.movement"),
                 (const char *const[]) { "walk", "burrow", "climb", "swim", "fly", NULL });
  if (muster_node_get_int (self->system, "attributes.movement.hover", 0))
    muster_phrase_add_aside (text, "hover");

  if (text->len > 0)
    return;

  add_text (text, "", self, "attributes.speed");
  add_text (text, ", ", self, "attributes.speed.special");
}

static void
write_senses (GString *text, gpointer actor)
{
  Muster5eActor *self = actor;

  add_distances (
      text, muster_node_find (self->system, "attributes.senses"),
      (const char *const[]) { "blindsight", "darkvision", "tremorsense", "truesight", NULL });
  add_text (text, ", ", self,
            text->len > 0 ? "attributes.senses.special"
                          : "attributes.senses.special|traits.senses");
}

static void
write_languages (GString *text, gpointer actor)
{
  Muster5eActor *self = actor;
  int telepathy = muster_node_get_int (self->system, "traits.languages.communication.telepathy", 0);

  muster_node_foreach (language, self->system, "traits.languages.value")
    if (muster_node_is (language.node, "", "deep"))
      muster_string_add (text, ", ", "Deep Speech");
    else if (!muster_node_is (language.node, "", "custom"))
      muster_phrase_add_title (text, ", ", muster_node_get_text (language.node, ""));

  add_text (text, ", ", self, "traits.languages.custom");
  if (telepathy > 0)
    muster_phrase_printf (text, "; ", "telepathy %d ft.", telepathy);
}

static void
write_skills (GString *text, gpointer actor)
{
  Muster5eActor *self = actor;

  for (const Muster5eSkill *skill = muster_5e_skills; skill->key != NULL; skill++)
    if (muster_node_get_number (muster_node_find (self->system, "skills"), skill->key) > 0)
      muster_phrase_printf (text, ", ", "%s %+d", skill->name,
                            muster_5e_actor_get_skill (self, skill));
}

static void
write_defenses (GString *text, gpointer actor)
{
  Muster5eActor *self = actor;

  if (muster_node_is (self->system, "attributes.ac.calc", "natural") ||
      muster_node_lists (self->system, "attributes.ac.calcs", "natural"))
    g_string_append (text, "natural armor");
  add_text (text, "; ", self, "attributes.hp.formula");
}

static void
write_notes (GString *text, gpointer actor)
{
  add_text (text, "", actor, "details.biography");
}

static void
write_source (GString *text, gpointer actor)
{
  Muster5eActor *self = actor;

  add_text (text, "", self,
            "source.book|source.custom|details.source.book|details.source.custom|details.source");

  /* A page number would make a source of each creature. */
  if (strstr (text->str, " pg") != NULL)
    g_string_truncate (text, strstr (text->str, " pg") - text->str);

  if (text->len == 0 && *muster_node_get_text (self->system, "source.rules") != '\0')
    g_string_printf (text, "5e (%s)", muster_node_get_text (self->system, "source.rules"));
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

static MusterAbilityKind
get_kind (Muster5eActor *self)
{
  static const struct
  {
    const char *activation;
    MusterAbilityKind kind;
  } kinds[] = {
    { "action", MUSTER_ABILITY_ACTION },     { "bonus", MUSTER_ABILITY_BONUS_ACTION },
    { "reaction", MUSTER_ABILITY_REACTION }, { "legendary", MUSTER_ABILITY_LEGENDARY },
    { "mythic", MUSTER_ABILITY_LEGENDARY },  { "lair", MUSTER_ABILITY_LAIR },
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (muster_node_is (self->activity, "activation.type", kinds[i].activation) &&
        !muster_node_lists (self->item, "properties", "trait"))
      return kinds[i].kind;

  return MUSTER_ABILITY_PASSIVE;
}

static char *
describe_usage (Muster5eActor *self, JsonNode *item)
{
  JsonNode *owner =
      muster_node_find (self->activity, "uses.recovery.0") != NULL ? self->activity : self->item;
  const char *period = muster_node_get_text (owner, "uses.recovery.0.period|uses.per");
  gboolean recharges = g_str_equal (period, "recharge");
  int recharge = muster_node_get_int (owner, recharges ? "uses.recovery.0.formula" : "recharge",
                                      recharges ? 6 : 0);
  int times = muster_5e_actor_evaluate (self, owner, "uses.max", 0);
  int cost = muster_node_get_int (self->activity, "activation.value|activation.cost", 1);

  if (times == 0 && muster_node_is (item, "name", "Legendary Resistance"))
    return g_strdup_printf ("%d/Day",
                            muster_node_get_int (self->system, "resources.legres.max", 1));
  if (recharge > 0)
    return muster_5e_describe_recharge (recharge);
  if (times > 0 &&
      (g_str_equal (period, "day") || g_str_equal (period, "lr") || g_str_equal (period, "sr")))
    return g_strdup_printf (*period == 's' ? "%d/Rest" : "%d/Day", times);
  if (cost > 1 && get_kind (self) == MUSTER_ABILITY_LEGENDARY)
    return g_strdup_printf ("Costs %d Actions", cost);

  return g_strdup ("");
}

/* Leaves out each paragraph that opens with a sentence already said. */
static char *
drop_retellings (const char *text)
{
  g_auto (GStrv) paragraphs = g_strsplit (text, "\n", -1);
  GString *told = g_string_new (NULL);

  for (GStrv paragraph = paragraphs; *paragraph != NULL; paragraph++)
    {
      g_autofree char *opening = g_strndup (*paragraph, strcspn (*paragraph, ".") + 1);

      if (!g_str_has_suffix (opening, ".") || strstr (told->str, opening) == NULL)
        muster_string_add (told, "\n", *paragraph);
    }

  return g_string_free_and_steal (told);
}

/* Older packs open with the book's text as a secret, and follow it with a version for players.
 * Newer ones end with a note on working the item in Foundry. */
static char *
read_description (Muster5eActor *self)
{
  g_autofree char *html = g_strdup (muster_node_get_text (self->item, "description"));
  char *end = strstr (html, "<strong>Foundry Note");
  gboolean is_old = end == NULL && g_str_has_prefix (html, "<section") &&
                    strstr (html, "class=\"secret\"") != NULL;
  g_autofree char *text = NULL;

  if (is_old)
    end = strstr (html, "</section>");
  if (end != NULL)
    *end = '\0';

  text = muster_markup_to_text (html, &self->markup);

  /* The version for players sometimes slips into the secret. */
  return is_old ? drop_retellings (text) : g_steal_pointer (&text);
}

/* The printed attack is truer than an old pack's figures, which only stand in where there is none,
 * as for a weapon from the equipment list. */
static char *
describe_item (Muster5eActor *self, JsonNode *item, gboolean is_attack)
{
  g_autofree char *text = read_description (self);
  g_autoptr (GString) hit = g_string_new (NULL);
  GString *attack;

  if (!is_attack || strstr (text, "Hit:") != NULL || get_kind (self) == MUSTER_ABILITY_LEGENDARY)
    return g_steal_pointer (&text);

  muster_5e_actor_write_damage (self, hit, TRUE);
  if (hit->len == 0 || !muster_node_is (item, "type", "weapon") ||
      muster_node_is (self->item, "weaponType|type", "natural"))
    muster_string_add (hit, ". ", text);

  attack = g_string_new (NULL);
  muster_5e_actor_write_attack (self, attack);
  g_string_append_printf (attack, ". Hit: %s", hit->str);

  return g_string_free_and_steal (attack);
}

static void
read_feature (Muster5eActor *self, MusterStatblock *statblock, JsonNode *item)
{
  MusterNodeIter first;
  g_autofree char *usage = NULL;
  g_autofree char *text = NULL;
  gboolean is_attack;

  self->item = muster_foundry_get_system (item);
  first = muster_node_iterate (self->item, "activities");
  self->activity = muster_node_next (&first) ? first.node : self->item;
  is_attack = muster_5e_actor_choose_activity (self, "attack");

  usage = describe_usage (self, item);
  text = describe_item (self, item, is_attack);
  muster_5e_add_feature (statblock,
                         is_attack && get_kind (self) == MUSTER_ABILITY_PASSIVE
                             ? MUSTER_ABILITY_ACTION
                             : get_kind (self),
                         muster_node_get_text (item, "name"), usage, text);
}

static void
read_spells (Muster5eActor *self, MusterStatblock *statblock)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int dc = muster_5e_actor_get_spell_dc (self);

  if (muster_foundry_find_item (self->document, "type", "spell") == NULL)
    return;

  g_object_set (statblock, "casts-spells", TRUE, NULL);

  /* The book's own list says more, such as how often each can be cast. */
  muster_list_foreach (MusterAbility, ability, statblock->abilities)
    if (strstr (ability->name, "pellcasting") != NULL && *ability->text != '\0')
      return;

  g_string_printf (text, "DC %d, attack %+d", dc, dc - SPELL_DC_TO_ATTACK);
  for (int rank = 0; rank < MUSTER_N_SPELL_RANKS; rank++)
    {
      g_autoptr (GString) names = g_string_new (NULL);

      muster_node_foreach (item, self->document, "items")
        if (muster_node_is (item.node, "type", "spell") &&
            muster_node_get_int (item.node, "system.level|data.level", 0) == rank)
          muster_string_add (names, ", ", muster_node_get_text (item.node, "name"));

      muster_reader_add_rank (text, rank, 0, names->str);
    }

  muster_list_add (statblock->abilities, "name", "Spells", "kind", MUSTER_ABILITY_SPELLS, "text",
                   text->str, NULL);
}

static void
read_modifiers (Muster5eActor *self, MusterStatblock *statblock)
{
  int saves[MUSTER_N_SCORES];
  int perception = muster_5e_actor_get_skill (self, muster_5e_find_skill ("prc"));

  for (int i = 0; i < MUSTER_N_SCORES; i++)
    saves[i] = muster_5e_actor_get_save (self, i);

  muster_reader_set_modifiers (statblock, "scores", self->scores, MUSTER_N_SCORES);
  muster_reader_set_modifiers (statblock, "saves", saves, MUSTER_N_SCORES);
  g_object_set (statblock, "perception", muster_reader_clamp (perception), NULL);
}

static void
read_traits (Muster5eActor *self, MusterStatblock *statblock)
{
  g_autoptr (GString) traits = g_string_new (NULL);

  add_text (traits, ",", self,
            muster_node_is (self->system, "details.type", "custom") ? "details.type.custom"
                                                                    : "details.type");
  add_text (traits, ",", self, "details.type.subtype");
  if (*muster_node_get_text (self->system, "details.type.swarm") != '\0')
    muster_string_add (traits, ",", "swarm");

  muster_reader_set_traits (statblock, traits->str);
  muster_reader_set_size (statblock, muster_node_get_text (self->system, "traits.size"));
}

gboolean
muster_read_foundry_5e (JsonNode *actor, MusterStatblock *statblock, GError **error)
{
  MusterFigures figures;
  Muster5eActor self;

  if (!muster_5e_read_challenge (muster_foundry_get_system (actor), "details.cr", &figures.level,
                                 error))
    return FALSE;

  muster_foundry_apply_effects (actor, statblock);
  self = muster_5e_actor_make (actor, figures.level);
  figures.hp = muster_node_get_number (self.system, "attributes.hp.max|attributes.hp");
  figures.ac = muster_5e_actor_get_ac (&self);
  figures.initiative = muster_5e_actor_get_initiative (&self);

  if (!muster_reader_set_figures (statblock, MUSTER_FAMILY_5E, &figures, error))
    return FALSE;

  read_modifiers (&self, statblock);
  read_traits (&self, statblock);

  muster_reader_write_texts (statblock, texts, &self);
  muster_foundry_read_gear (actor, statblock);
  muster_node_foreach (item, actor, "items")
    if (muster_node_is (item.node, "type", "feat") || muster_node_is (item.node, "type", "weapon"))
      read_feature (&self, statblock, item.node);
  read_spells (&self, statblock);
  if (muster_node_get_int (self.system, "resources.legact.max", 0) > 0)
    muster_5e_add_legendary_count (statblock,
                                   muster_node_get_int (self.system, "resources.legact.max", 0));
  muster_5e_read_spell_entries (&self, statblock);

  return TRUE;
}
