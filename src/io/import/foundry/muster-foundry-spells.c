/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/foundry/muster-foundry-spells.h"

#include "io/import/foundry/muster-foundry.h"
#include "model/statblock/muster-spellcasting.h"
#include "rules/combat/muster-lexicon.h"

/* For a spell that reaches “any number”: as many as a burst catches (K12). */
#define MANY_TARGETS 3
#define MAX_5E_PARTS 2

/* Returns a new entry, or %NULL if @item is no spell or is there already at another rank. */
static MusterAbility *
add_entry (MusterStatblock *statblock, JsonNode *item)
{
  const char *whole = muster_node_get_text (item, "name");
  g_autofree char *name = g_strstrip (g_strndup (whole, strcspn (whole, "(")));

  if (!muster_node_is (item, "type", "spell") || *name == '\0' ||
      muster_statblock_find_spell (statblock, name) != NULL)
    return NULL;

  return muster_list_add (statblock->spells, "name", name, NULL);
}

static gboolean
is_plain_amount (const char *formula)
{
  MusterDiceExpression dice;

  return muster_dice_expression_parse (formula, &dice, NULL) && dice.n_terms <= 1;
}

/* Before the remaster, cantrips added their caster's modifier. */
static int
get_casting_modifier (JsonNode *actor, JsonNode *spell)
{
  JsonNode *entry =
      muster_foundry_find_item (actor, "_id", muster_node_get_text (spell, "location"));
  g_autofree char *path = g_strdup_printf (
      "abilities.%s.mod", muster_node_get_text (muster_foundry_get_system (entry), "ability"));

  return muster_node_get_int (muster_foundry_get_system (actor), path, 0);
}

/* Returns whether every part is plain damage, or every part is plain healing. */
static gboolean
write_pf2e_amounts (GString *amounts, GString *growth, JsonNode *actor, JsonNode *spell)
{
  const char *path = muster_node_find (spell, "damage.value") != NULL ? "damage.value" : "damage";

  muster_node_foreach (part, spell, path)
    {
      g_autofree char *formula = muster_node_dup_text (part.node, "formula|value");
      g_autofree char *more = muster_node_dup_text (
          muster_node_find (spell, "heightening.damage|scaling.damage"), part.key);
      gboolean heals = muster_node_lists (part.node, "kinds", "healing");

      if (!is_plain_amount (formula) || (heals && muster_node_lists (part.node, "kinds", "damage")))
        return FALSE;

      muster_phrase_printf (amounts, " plus ", heals ? "heals %s" : "%s", formula);
      if (muster_node_get_int (part.node, "applyMod", 0))
        g_string_append_printf (amounts, "%+d", get_casting_modifier (actor, spell));
      if (!heals)
        {
          muster_string_add (amounts, " ",
                             muster_node_get_text (part.node, "category|type.subtype"));
          muster_string_add (amounts, " ", muster_node_get_text (part.node, "type"));
        }
      muster_phrase_printf (growth, ", ", "+%s", is_plain_amount (more) ? more : "0");
    }

  muster_node_foreach (level, spell, "heightening.levels")
    if (muster_node_find (level.node, "damage") != NULL)
      return FALSE;

  return amounts->len > 0;
}

static void
write_pf2e_reach (GString *text, JsonNode *spell)
{
  const char *target = muster_node_get_text (spell, "target");
  g_autoptr (GMatchInfo) count = muster_text_find (target, "^(?:1 or |up to )?(\\d+) ");
  int targets =
      strstr (target, "any number") != NULL ? MANY_TARGETS : muster_match_get_int (count, 1, 1);

  if (muster_node_get_int (spell, "area", 0) > 0)
    muster_phrase_printf (text, ", ", "%d-foot %s", muster_node_get_int (spell, "area", 0),
                          muster_node_get_text (spell, "area.type|area.areaType"));
  else if (targets > 1)
    muster_phrase_printf (text, ", ", "%d targets", targets);

  if (g_str_has_suffix (muster_node_get_text (spell, "range"), " feet"))
    muster_phrase_printf (text, ", ", "range %s", muster_node_get_text (spell, "range"));
}

static char *
write_pf2e_figures (JsonNode *actor, JsonNode *spell)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) amounts = g_string_new (NULL);
  g_autoptr (GString) growth = g_string_new (NULL);
  const char *save = muster_node_get_text (spell, "defense.save.statistic|save");
  gboolean is_attack = muster_node_lists (spell, "traits.value", "attack");
  int interval = muster_node_get_int (spell, "heightening.interval|scaling.interval", 0);

  if (!write_pf2e_amounts (amounts, growth, actor, spell) ||
      strlen (muster_node_get_text (spell, "time")) != 1)
    return g_strdup ("");

  if (is_attack && *save == '\0')
    g_string_append (text, "spell attack");
  else if (!is_attack && *save != '\0' &&
           (muster_node_get_int (spell, "defense.save.basic", 0) ||
            muster_node_is (spell, "save.basic", "basic")))
    g_string_printf (text, "basic %c%s save", g_ascii_toupper (*save), save + 1);
  else if (!g_str_has_prefix (amounts->str, "heals") || strchr (amounts->str, 'd') == NULL)
    return g_strdup ("");

  muster_string_add (text, ", ", amounts->str);
  write_pf2e_reach (text, spell);
  if (interval > 0)
    g_string_append_printf (text, interval > 1 ? "; %s per %d ranks" : "; %s per rank", growth->str,
                            interval);

  return g_string_free_and_steal (g_steal_pointer (&text));
}

static void
add_heading (GString *text, const char *label, const char *value)
{
  if (*value != '\0')
    muster_phrase_printf (text, "; ", "%s %s", label, value);
}

void
muster_pf2e_read_spell_entries (JsonNode *actor,
                                MusterStatblock *statblock,
                                MusterMarkupContext *context)
{
  muster_node_foreach (item, actor, "items")
    {
      MusterAbility *entry = add_entry (statblock, item.node);
      JsonNode *spell = muster_foundry_get_system (item.node);
      const char *time = muster_node_get_text (spell, "time");
      gboolean takes_actions = muster_text_has (time, "^[1-3](?:$| to | or )");
      int rank = muster_node_get_int (spell, "level", 1);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GString) traits = g_string_new (NULL);
      g_autofree char *description = NULL;
      g_autofree char *figures = NULL;

      if (entry == NULL)
        continue;

      description = muster_markup_to_text (muster_node_get_text (spell, "description"), context);
      figures = write_pf2e_figures (actor, spell);
      muster_node_foreach (trait, spell, "traits.value")
        muster_phrase_add_slug (traits, ", ", muster_node_get_text (trait.node, ""));

      add_heading (text, "Cast", strlen (time) > 1 ? time : "");
      add_heading (text, "Range", muster_node_get_text (spell, "range"));
      add_heading (text, "Targets", muster_node_get_text (spell, "target"));
      add_heading (text, "Save", muster_node_get_text (spell, "defense.save.statistic|save"));
      add_heading (text, "Duration", muster_node_get_text (spell, "duration"));
      muster_string_add (text, "\n", description);

      g_object_set (entry, "kind",
                    takes_actions                    ? MUSTER_ABILITY_ACTION
                    : g_str_equal (time, "reaction") ? MUSTER_ABILITY_REACTION
                                                     : MUSTER_ABILITY_PASSIVE,
                    "actions", takes_actions ? *time - '0' : 0, "rank",
                    muster_node_lists (spell, "traits.value", "cantrip")
                        ? 0
                        : CLAMP (rank, 0, MUSTER_MAX_SPELL_RANK),
                    "traits", traits->str, "text", text->str, "figures", figures, NULL);
    }
}

/* Returns how the spell reaches its target, in the words of a line of figures; or %NULL. */
static char *
choose_5e_activity (Muster5eActor *actor, const char *description)
{
  const char *old_type = muster_node_get_text (actor->item, "actionType");
  int save;

  if (muster_5e_actor_choose_activity (actor, "attack"))
    return g_strdup ("spell attack, ");

  if (!muster_5e_actor_choose_activity (actor, "save") && !g_str_equal (old_type, "save"))
    return muster_5e_actor_choose_activity (actor, "heal") || g_str_equal (old_type, "heal")
               ? g_strdup ("heals ")
               : NULL;

  save =
      muster_5e_find_score (muster_node_get_text (actor->activity, "save.ability.0|save.ability"));
  /* What a lasting spell deals is for those who later blunder into it. */
  if (save < 0 ||
      muster_text_has (muster_node_get_text (actor->item, "duration.units"), "^(?!inst)."))
    return NULL;

  return g_strdup_printf (
      "%s save %s, ", muster_5e_scores[save],
      muster_text_has (description, "\\bhalf (?:as much|the|that)\\b") ? "for half" : "negates");
}

static void
write_5e_growth (GString *text, Muster5eActor *actor, const char *amounts)
{
  JsonNode *part = muster_node_find (actor->activity, "damage.parts.0|healing");
  const char *formula = muster_node_get_text (actor->item, "scaling.formula");
  int n_dice = muster_node_get_int (part, "scaling.number", 0);

  if (muster_node_is (part, "scaling.mode", "whole") && n_dice > 0)
    g_string_append_printf (text, "; +%dd%d per rank", n_dice,
                            muster_node_get_int (part, "denomination", 0));
  else if (muster_node_is (actor->item, "scaling.mode", "cantrip"))
    g_string_append_printf (text, "; +%.*s per rank", (int) strcspn (amounts, " +"), amounts);
  else if (muster_node_is (actor->item, "scaling.mode", "level") && is_plain_amount (formula))
    g_string_append_printf (text, "; +%s per rank", formula);
}

static char *
write_5e_figures (Muster5eActor *actor, const char *description)
{
  g_autofree char *opening = choose_5e_activity (actor, description);
  g_autoptr (GString) amounts = g_string_new (NULL);
  g_auto (GStrv) parts = NULL;
  const char *shape = muster_node_get_text (actor->item, "target.template.type|target.type");
  int size = muster_node_get_int (actor->item, "target.template.size|target.value", 0);
  int targets = muster_5e_actor_evaluate (actor, actor->item, "target.affects.count", 1);
  int range = muster_node_get_int (actor->item, "range", 0);
  gboolean has_area =
      size > 0 && muster_text_has (shape, "^(?:cone|cube|cylinder|line|radius|sphere|square)$");
  GString *text;

  if (opening == NULL)
    return g_strdup ("");

  muster_5e_actor_write_damage (actor, amounts, FALSE);
  parts = g_strsplit (amounts->str, " plus ", -1);

  /* A smite is cast on oneself, and a list of many types is a table to roll on. */
  if (amounts->len == 0 || g_strv_length (parts) > MAX_5E_PARTS ||
      strstr (amounts->str, "variable") != NULL ||
      (*opening == 'h' && (strchr (amounts->str, 'd') == NULL ||
                           muster_text_has (description, "\\btemporary hit points\\b"))) ||
      (!has_area && muster_node_is (actor->item, "range.units", "self")))
    return g_strdup ("");

  text = g_string_new (opening);
  g_string_append (text, amounts->str);
  if (has_area && !g_str_has_prefix (opening, "spell attack"))
    g_string_append_printf (text, ", %d-foot %s", size, shape);
  else if (targets > 1)
    g_string_append_printf (text, ", %d targets", targets);
  if (range > 0 && muster_node_is (actor->item, "range.units", "ft"))
    g_string_append_printf (text, ", range %d feet", range);
  write_5e_growth (text, actor, amounts->str);

  return g_string_free_and_steal (text);
}

static MusterAbilityKind
get_5e_kind (JsonNode *spell)
{
  if (muster_node_is (spell, "activation.type", "action"))
    return MUSTER_ABILITY_ACTION;
  if (muster_node_is (spell, "activation.type", "bonus"))
    return MUSTER_ABILITY_BONUS_ACTION;

  return muster_node_is (spell, "activation.type", "reaction") ? MUSTER_ABILITY_REACTION
                                                               : MUSTER_ABILITY_PASSIVE;
}

void
muster_5e_read_spell_entries (Muster5eActor *actor, MusterStatblock *statblock)
{
  muster_node_foreach (item, actor->document, "items")
    {
      MusterAbility *entry = add_entry (statblock, item.node);
      g_autofree char *text = NULL;
      g_autofree char *figures = NULL;
      g_autofree char *range = NULL;
      const MusterKnownSpell *known;
      int rank;

      if (entry == NULL)
        continue;

      actor->item = actor->activity = muster_foundry_get_system (item.node);
      rank = muster_node_get_int (actor->item, "level", 0);
      text =
          muster_markup_to_text (muster_node_get_text (actor->item, "description"), &actor->markup);
      range = muster_node_is (actor->item, "range.units", "ft")
                  ? g_strdup_printf ("range %d ft.", muster_node_get_int (actor->item, "range", 0))
                  : g_strdup (muster_node_is (actor->item, "range.units", "touch") ? "touch" : "");

      /* Foundry has one ray of three, or one bolt of four, and leaves the count to the text. */
      known = muster_known_spell_find (MUSTER_FAMILY_5E, entry->name);
      figures = known != NULL && strstr (known->figures, " targets") != NULL
                    ? g_strdup ("")
                    : write_5e_figures (actor, text);

      g_object_set (entry, "kind", get_5e_kind (actor->item), "rank",
                    CLAMP (rank, 0, MUSTER_MAX_SPELL_RANK), "traits", range, "text", text,
                    "figures", figures, NULL);
    }
}
