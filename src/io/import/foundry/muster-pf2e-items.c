/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/foundry/muster-pf2e-items.h"

static gboolean
is_distance (const char *trait)
{
  return g_str_has_prefix (trait, "reach-") || g_str_has_prefix (trait, "range-") ||
         g_str_has_prefix (trait, "thrown-") || g_str_has_prefix (trait, "volley-");
}

static void
write_traits (GString *traits, JsonNode *system)
{
  muster_node_foreach (trait, system, "traits.value")
    {
      const char *slug = muster_node_get_text (trait.node, "");

      muster_phrase_add_slug (traits, ", ", slug);
      if (is_distance (slug))
        g_string_append (traits, " feet");
      else if (g_str_has_prefix (slug, "versatile-") && traits->str[traits->len - 2] == ' ')
        traits->str[traits->len - 1] = g_ascii_toupper (traits->str[traits->len - 1]);
    }

  if (muster_node_get_int (system, "range.increment", 0) > 0)
    muster_phrase_printf (traits, ", ", "range increment %d feet",
                          muster_node_get_int (system, "range.increment", 0));
  else if (muster_node_get_int (system, "range.max", 0) > 0)
    muster_phrase_printf (traits, ", ", "range %d feet",
                          muster_node_get_int (system, "range.max", 0));
}

static void
write_damage (GString *damage, JsonNode *actor, JsonNode *system)
{
  /* The main damage comes first, since that is where elite and weak apply. */
  for (int extras = 0; extras < 2; extras++)
    muster_node_foreach (roll, system, "damageRolls")
      {
        g_autofree char *dice = muster_node_dup_text (roll.node, "damage");
        const char *category = muster_node_get_text (roll.node, "category");

        if (*dice == '\0' || extras != (*category != '\0'))
          continue;

        muster_string_add (damage, " plus ", dice);
        muster_string_add (damage, " ", category);
        muster_phrase_add_slug (damage, " ", muster_node_get_text (roll.node, "damageType"));
      }

  muster_node_foreach (effect, system, "attackEffects.value")
    {
      const char *slug = muster_node_get_text (effect.node, "");
      JsonNode *item = muster_foundry_find_item (actor, "system.slug|data.slug", slug);

      if (item != NULL)
        muster_string_add (damage, " plus ", muster_node_get_text (item, "name"));
      else
        muster_phrase_add_title (damage, " plus ", slug);
    }

  muster_string_add (damage, " plus ", muster_node_get_text (system, "attackEffects.custom"));
}

static void
add_strike (MusterStatblock *statblock, JsonNode *actor, JsonNode *item, const char *text)
{
  JsonNode *system = muster_foundry_get_system (item);
  g_autoptr (GString) traits = g_string_new (NULL);
  g_autoptr (GString) damage = g_string_new (NULL);
  gboolean ranged;

  write_traits (traits, system);
  write_damage (damage, actor, system);

  if (muster_node_find (system, "weaponType") != NULL)
    ranged = muster_node_is (system, "weaponType", "ranged") || strstr (traits->str, "range ");
  else
    ranged = strstr (traits->str, "range ") != NULL || strstr (traits->str, "thrown ") != NULL;

  muster_list_add (statblock->strikes, "name", muster_node_get_text (item, "name"), "ranged",
                   ranged, "bonus", muster_reader_clamp (muster_node_get_int (system, "bonus", 0)),
                   "traits", traits->str, "damage", damage->str, "text", text, NULL);
}

/* Foundry lists a sense or a save's bonus again as an ability, for the sake of its rules text. */
static gboolean
is_said_already (MusterStatblock *statblock, const char *name)
{
  g_autofree char *said = g_strconcat (statblock->senses, "\n", statblock->defenses, NULL);
  g_autofree char *haystack = g_strdelimit (g_ascii_strdown (said, -1), "-", ' ');
  g_autofree char *needle = g_strdelimit (g_ascii_strdown (name, -1), "-", ' ');

  return strstr (haystack, needle) != NULL;
}

/* Foundry keeps how often an ability can be used apart from its text, which may not say. */
static char *
add_frequency (JsonNode *system, const char *text)
{
  static const char *const periods[][2] = {
    { "PT1M", "minute" }, { "PT10M", "10 minutes" }, { "PT1H", "hour" }, { "PT24H", "day" },
    { "P1W", "week" },    { "P1M", "month" },        { "P1Y", "year" },
  };
  int times = muster_node_get_int (system, "frequency.max", 0);
  const char *period = muster_node_get_text (system, "frequency.per");
  GString *whole = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (periods); i++)
    if (g_str_equal (period, periods[i][0]))
      period = periods[i][1];

  if (times > 0 && *period != '\0' && strstr (text, "Frequency") == NULL &&
      strstr (text, "nce per ") == NULL)
    {
      if (times > 2)
        g_string_printf (whole, "Frequency %d times per %s", times, period);
      else
        g_string_printf (whole, "Frequency %s per %s", times == 1 ? "once" : "twice", period);
    }

  muster_string_add (whole, "\n", text);

  return g_string_free_and_steal (whole);
}

static void
add_ability (MusterStatblock *statblock, JsonNode *item, const char *description)
{
  JsonNode *system = muster_foundry_get_system (item);
  g_autofree char *text = add_frequency (system, description);
  const char *name = muster_node_get_text (item, "name");
  g_autoptr (GString) traits = g_string_new (NULL);
  MusterAbilityKind kind = MUSTER_ABILITY_PASSIVE;
  int actions = 0;

  if (muster_node_is (system, "actionType", "action"))
    {
      kind = MUSTER_ABILITY_ACTION;
      actions = muster_node_get_int (system, "actions", 1);
    }
  else if (muster_node_is (system, "actionType", "reaction"))
    kind = MUSTER_ABILITY_REACTION;
  else if (muster_node_is (system, "actionType", "free"))
    kind = MUSTER_ABILITY_FREE_ACTION;
  else if (*text == '\0' && is_said_already (statblock, name))
    return;

  write_traits (traits, system);
  muster_list_add (statblock->abilities, "name", name, "kind", kind, "actions",
                   CLAMP (actions, 0, MUSTER_MAX_ACTIONS), "traits", traits->str, "text", text,
                   NULL);
}

static int
count_prepared (JsonNode *slot, const char *id)
{
  int count = 0;

  muster_node_foreach (prepared, slot, "prepared")
    count += g_str_equal (muster_node_get_text (prepared.node, "id"), id);

  return count;
}

static int
get_rank (JsonNode *spell)
{
  JsonNode *system = muster_foundry_get_system (spell);
  int rank = muster_node_get_int (system, "location.heightenedLevel|heightenedLevel|level", 1);

  return muster_node_lists (system, "traits.value", "cantrip")
             ? 0
             : CLAMP (rank, 0, MUSTER_N_SPELL_RANKS - 1);
}

static void
write_rank (GString *text, JsonNode *entry, GPtrArray *spells, int rank, gboolean by_slot)
{
  g_autofree char *path = g_strdup_printf ("slots.slot%d", rank);
  JsonNode *slot = muster_node_find (entry, path);
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean is_spontaneous = muster_node_is (entry, "prepared", "spontaneous");

  for (guint i = 0; i < spells->len; i++)
    {
      JsonNode *spell = spells->pdata[i];
      int count = by_slot ? count_prepared (slot, muster_node_get_text (spell, "_id"))
                          : get_rank (spell) == rank;

      if (count == 0)
        continue;

      muster_string_add (names, ", ", muster_node_get_text (spell, "name"));
      count = muster_node_get_int (spell, "system.location.uses.max|data.location.uses.max", count);
      if (count > 1)
        g_string_append_printf (names, " (×%d)", count);
    }

  muster_reader_add_rank (text, rank, is_spontaneous ? muster_node_get_int (slot, "max", 0) : 0,
                          names->str);
}

static gboolean
is_listed_in (JsonNode *actor, JsonNode *spell, JsonNode *entry)
{
  const char *location = muster_node_get_text (spell, "system.location|data.location");

  if (entry == NULL)
    return muster_foundry_find_item (actor, "_id", location) == NULL;

  return *location != '\0' && g_str_equal (location, muster_node_get_text (entry, "_id"));
}

/* @entry is a spellcasting entry, or NULL for the spells in none, which are rituals. */
static void
add_spell_list (MusterStatblock *statblock, JsonNode *actor, JsonNode *entry)
{
  JsonNode *system = muster_foundry_get_system (entry);
  g_autoptr (GPtrArray) spells = g_ptr_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  int focus = muster_node_get_int (
      actor, "system.resources.focus.max|system.resources.focus|data.resources.focus.max", 0);
  gboolean by_slot = FALSE;

  muster_node_foreach (item, actor, "items")
    if (muster_node_is (item.node, "type", "spell") && is_listed_in (actor, item.node, entry))
      g_ptr_array_add (spells, item.node);

  if (spells->len == 0)
    return;

  muster_node_foreach (slot, system, "slots")
    muster_node_foreach (prepared, slot.node, "prepared")
      by_slot |= muster_node_is (system, "prepared", "prepared") &&
                 muster_node_find (prepared.node, "id") != NULL;

  if (muster_node_get_int (system, "spelldc.dc", 0) > 0)
    g_string_append_printf (text, "DC %d", muster_node_get_int (system, "spelldc.dc", 0));
  if (muster_node_get_int (system, "spelldc.value", 0) > 0)
    muster_phrase_printf (text, ", ", "attack %+d",
                          muster_node_get_int (system, "spelldc.value", 0));
  if (muster_node_is (system, "prepared", "focus") && focus > 0)
    muster_phrase_printf (text, " ", focus == 1 ? "(%d focus point)" : "(%d focus points)", focus);

  for (int rank = MUSTER_N_SPELL_RANKS - 1; rank >= 0; rank--)
    write_rank (text, system, spells, rank, by_slot);

  muster_list_add (statblock->abilities, "name",
                   entry != NULL ? muster_node_get_text (entry, "name") : "Rituals", "kind",
                   MUSTER_ABILITY_SPELLS, "text", text->str, NULL);

  if (entry != NULL)
    g_object_set (statblock, "casts-spells", TRUE, NULL);
}

void
muster_pf2e_read_items (JsonNode *actor, MusterStatblock *statblock, MusterMarkupContext *context)
{
  muster_node_foreach (item, actor, "items")
    if (muster_node_is (item.node, "type", "spellcastingEntry"))
      add_spell_list (statblock, actor, item.node);
  add_spell_list (statblock, actor, NULL);

  muster_node_foreach (item, actor, "items")
    {
      /* Ranged Strikes are "melee" too; a "weapon" is only something carried. */
      gboolean is_strike = muster_node_is (item.node, "type", "melee");
      g_autofree char *text = NULL;

      if (!is_strike && !muster_node_is (item.node, "type", "action"))
        continue;

      text = muster_markup_to_text (
          muster_node_get_text (item.node, "system.description|data.description"), context);

      if (is_strike)
        add_strike (statblock, actor, item.node, text);
      else
        add_ability (statblock, item.node, text);
    }
}
