/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a statblock into a combatant, once for each state that it is in. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/core/muster-record.h"
#include "model/statblock/muster-spellcasting.h"
#include "rules/combat/muster-lexicon.h"
#include "rules/combat/muster-prose.h"

#define USUAL_LEGENDARY_ACTIONS 3

#define VOID_HEALING "\\b(?:void|negative) healing\\b"
#define KINDS_OF_CREATURE                                                                      \
  "\\b(?:aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|fungus|giant|" \
  "humanoid|monitor|ooze|plant)\\b"

#define CACHE_KEY "muster-combatant"

typedef struct
{
  GVariant *record;
  const MusterCombatant *combatant;
} Cache;

static void
cache_free (gpointer data)
{
  Cache *cache = data;

  g_variant_unref (cache->record);
  muster_combatant_unref (cache->combatant);
  g_free (cache);
}

static MusterSize
read_size (const char *text)
{
  static const char *const sizes[] = {
    N_ ("Tiny"), N_ ("Small"), N_ ("Medium"), N_ ("Large"), N_ ("Huge"), N_ ("Gargantuan"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (muster_skip_word (&text, sizes[i]) || muster_skip_word (&text, _ (sizes[i])))
      return i;

  return MUSTER_SIZE_MEDIUM;
}

static void
read_skills (MusterCombatant *self, const char *text)
{
  for (; *text != '\0'; text += strspn (text, ",; \n"))
    {
      const char *end = muster_find_item_end (text, ",;\n");
      g_autofree char *item = g_strndup (text, end - text);
      g_autoptr (GMatchInfo) skill = muster_text_find (item, "^(.+?) ([-+−]\\d{1,2})\\b");
      g_autofree char *name = skill != NULL ? g_match_info_fetch (skill, 1) : NULL;

      if (name != NULL)
        muster_combatant_add_skill (self, name, muster_match_get_int (skill, 2, 0));
      text = end;
    }
}

/* Pathfinder's statblocks take it as read that void spares the undead and vitality all others (K3).
 * Returns "" if this one does not say what it is. */
static const char *
find_natural_immunity (MusterStatblock *statblock)
{
  g_autofree char *traits = g_strjoinv (",", (GStrv) statblock->traits);

  if (statblock->family != MUSTER_FAMILY_PF2E)
    return "";

  if (g_strv_contains (statblock->traits, "undead") ||
      muster_text_has (statblock->defenses, VOID_HEALING))
    return "void";

  muster_list_foreach (MusterAbility, ability, statblock->abilities)
    if (muster_text_has (ability->name, VOID_HEALING))
      return "void";

  return muster_text_has (traits, KINDS_OF_CREATURE) ? "vitality" : "";
}

/* Returns whether @wording is about regeneration. Foundry gives a creature's twice. */
static gboolean
read_regeneration (MusterCombatant *self, const MusterWording *wording)
{
  MusterRegeneration read;

  if (!muster_read_regeneration (wording, &read))
    return FALSE;

  if (self->regeneration.amount == 0)
    self->regeneration = read;
  if (self->regeneration.amount == read.amount)
    self->regeneration.is_conditional |= read.is_conditional;

  if (read.is_conditional || self->regeneration.amount != read.amount)
    muster_combatant_add_unread (self, wording->name);
  else if (read.defies_death)
    muster_combatant_add_unread (self, _ ("Regeneration at 0 hit points"));

  return TRUE;
}

static gboolean
read_regenerating_trait (MusterCombatant *self, MusterAbility *ability)
{
  MusterWording wording = muster_ability_get_wording (ability);

  return ability->kind == MUSTER_ABILITY_PASSIVE && read_regeneration (self, &wording);
}

static void
read_remarks_on_hit_points (MusterCombatant *self, const char *text)
{
  for (; *text != '\0'; text += strspn (text, ",; \n"))
    {
      const char *end = muster_find_item_end (text, ",;\n");
      g_autofree char *item = g_strndup (text, end - text);

      if (!read_regeneration (self, &(MusterWording) { item, "", "", "" }) &&
          muster_text_has (item, "\\b(?:regeneration|fast healing)\\b"))
        muster_combatant_add_unread (self, item);
      text = end;
    }
}

static void
read_defences (MusterCombatant *self, MusterStatblock *statblock)
{
  g_autoptr (GPtrArray) unread = muster_statblock_read_defences (statblock, &self->defences);
  g_autoptr (GMatchInfo) hardness =
      muster_text_find (statblock->defenses, "(?:^|; )(Hardness \\d+)");

  muster_defences_read (&self->defences, statblock->family, MUSTER_DEFENCE_IMMUNITY,
                        find_natural_immunity (statblock), NULL);

  if (hardness != NULL)
    g_ptr_array_add (unread, g_match_info_fetch (hardness, 1));
  for (guint i = 0; i < unread->len; i++)
    muster_combatant_add_unread (self, unread->pdata[i]);

  read_remarks_on_hit_points (self, statblock->defenses);
}

static void
read_shield (MusterCombatant *self, MusterStatblock *statblock)
{
  g_autoptr (GString) text = g_string_new (statblock->gear);
  gboolean can_block = FALSE;

  g_string_append_printf (text, "\n%s", statblock->defenses);
  muster_list_foreach (MusterAbility, ability, statblock->abilities)
    {
      g_string_append_printf (text, "\n%s", ability->figures);
      can_block |= muster_text_has (ability->name, "^Shield Block\\b") ||
                   muster_read_shield (ability->figures).hardness > 0;
    }

  self->shield = muster_read_shield (text->str);
  self->shield.can_block = can_block && self->shield.hardness > 0;
}

static int
add_uses (MusterCombatant *self, const MusterWording *wording)
{
  MusterPool pool;

  return muster_read_uses (wording, &pool) ? muster_combatant_add_pool (self, &pool)
                                           : MUSTER_NO_POOL;
}

static gboolean
gives_magic_weapons (MusterAbility *ability)
{
  return muster_text_has (ability->text, "\\bweapon attacks are magical\\b");
}

static void
read_strikes (MusterCombatant *self, MusterStatblock *statblock)
{
  MusterDamageTraits traits = 0;

  muster_list_foreach (MusterAbility, ability, statblock->abilities)
    traits |= gives_magic_weapons (ability) ? MUSTER_TRAIT_MAGICAL : 0;

  muster_list_foreach (MusterStrike, strike, statblock->strikes)
    {
      MusterAction action = {
        .name = strike->name,
        .position = self->n_strikes++,
        .actions = 1,
        .is_melee = !strike->ranged,
        .is_ranged = strike->ranged,
        .bonus = strike->bonus,
        .targets = 1,
        .pool = add_uses (self, &(MusterWording) { strike->name, strike->traits, "", "" }),
        .cost = 1,
      };
      g_autofree char *rest = muster_read_strike (&action, strike->damage, strike->traits);
      g_auto (GStrv) riders = g_strsplit (rest, " plus ", -1);

      action.damage.traits |= traits;
      muster_combatant_add_action (self, &action);
      for (GStrv rider = riders; *rider != NULL; rider++)
        muster_combatant_add_unread (self, *rider);
    }
}

/* A 5e attack's text may call for a save against more damage, such as a sting's poison. */
static void
read_rider (MusterCombatant *self, MusterStrike *strike)
{
  /* Translators: what an attack, such as a Bite, does besides its damage */
  g_autofree char *name = g_strdup_printf (_ ("%s, further effect"), strike->name);
  MusterAction variants[MUSTER_MAX_VARIANTS];
  MusterAction base = {
    .name = name,
    .position = (int) muster_object_get_position (strike),
    .timing = MUSTER_TIMING_TRIGGERED,
    .pool = MUSTER_NO_POOL,
  };
  MusterWording wording = { "", "", strike->text, "" };

  if (*strike->text == '\0' || g_str_has_prefix (strike->text, "or "))
    return;

  if (muster_read_effect (self, &wording, &base, variants) > 0 &&
      variants[0].effect == MUSTER_EFFECT_SAVE)
    muster_combatant_add_action (self, &variants[0]);
  else
    muster_combatant_add_unread (self, name);
}

static gboolean
read_multiattack (MusterCombatant *self, MusterStatblock *statblock, MusterAbility *ability)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  g_ptr_array_add (names, (gpointer) "Spellcasting");
  muster_list_foreach (MusterAbility, other, statblock->abilities)
    if (other->kind != MUSTER_ABILITY_LEGENDARY)
      g_ptr_array_add (names, (gpointer) other->name);

  return muster_read_routines (self, *ability->figures != '\0' ? ability->figures : ability->text,
                               (const char *const *) names->pdata);
}

static int
find_legendary_pool (MusterCombatant *self, MusterStatblock *statblock)
{
  MusterPool pool = { _ ("Legendary Actions"), MUSTER_POOL_LEGENDARY, USUAL_LEGENDARY_ACTIONS };

  for (int i = 0; i < self->n_pools; i++)
    if (self->pools[i].kind == MUSTER_POOL_LEGENDARY)
      return i;

  muster_list_foreach (MusterAbility, ability, statblock->abilities)
    {
      g_autoptr (GMatchInfo) count = muster_text_find (
          ability->text,
          "(?|\\btake ([1-9]|\\w+) legendary action|Legendary Action Uses: ([1-9]))");

      pool.size = muster_match_get_int (count, 1, pool.size);
    }

  return muster_combatant_add_pool (self, &pool);
}

/* One with a limit of its own spends that, and through it the legendary actions. */
static void
read_legendary_cost (MusterCombatant *self,
                     MusterStatblock *statblock,
                     const MusterWording *wording,
                     MusterAction *action)
{
  g_autofree char *heading = g_strconcat (wording->name, " ", wording->traits, NULL);
  g_autoptr (GMatchInfo) cost = muster_text_find (heading, "\\bCosts ([1-9]) Actions");
  int own;

  action->pool = find_legendary_pool (self, statblock);
  action->cost = muster_match_get_int (cost, 1, 1);

  if ((own = add_uses (self, wording)) != MUSTER_NO_POOL)
    {
      self->pools[own].shared_pool = action->pool;
      self->pools[own].shared_cost = action->cost;
      action->pool = own;
      action->cost = 1;
    }
}

static MusterAction
begin_action (MusterCombatant *self, MusterStatblock *statblock, MusterAbility *ability)
{
  MusterWording wording = muster_ability_get_wording (ability);
  MusterAction action = {
    .name = ability->name,
    .origin = MUSTER_ORIGIN_ABILITY,
    .position = (int) muster_object_get_position (ability),
    .timing = muster_ability_kind_get_timing (ability->kind),
    .actions = MAX (ability->actions, 1),
    .targets = 1,
    .cost = 1,
  };

  if (ability->kind == MUSTER_ABILITY_LEGENDARY)
    read_legendary_cost (self, statblock, &wording, &action);
  else
    action.pool = add_uses (self, &wording);

  return action;
}

/* “The dragon makes a tail attack”, as a legendary action. */
static int
borrow_strike (MusterCombatant *self, MusterAbility *ability, MusterAction *action)
{
  g_autoptr (GMatchInfo) attack = muster_text_find (
      ability->text, "\\A(?:The|It)\\b[^.,]{0,80} makes (?:a|an|one) ([^.,]{1,40})\\.?\\z");
  int found = attack != NULL && ability->kind == MUSTER_ABILITY_LEGENDARY
                  ? muster_find_named_strike (self, muster_match_get_text (attack, 1))
                  : -1;
  const MusterAction *strike = found >= 0 ? &self->actions[found] : NULL;

  if (strike == NULL)
    return 0;

  action->effect = MUSTER_EFFECT_ATTACK;
  action->is_melee = strike->is_melee;
  action->is_ranged = strike->is_ranged;
  action->bonus = strike->bonus;
  action->damage = strike->damage;

  return 1;
}

/* Whether its meaning is in the combatant already, or is nothing to a fight. */
static gboolean
is_accounted_for (MusterCombatant *self, MusterAbility *ability)
{
  return (gives_magic_weapons (ability) && strchr (ability->text, '(') == NULL) ||
         (self->shield.can_block && (muster_text_has (ability->name, "^Shield Block\\b") ||
                                     muster_read_shield (ability->figures).hardness > 0)) ||
         muster_text_has (ability->name,
                          "^(?:Legendary Actions|Troop (?:Defenses|Movement)|Form Up|"
                          "(?:Constant|At-Will) Spells|Telepathy|Amphibious|Keen |"
                          "Hold Breath|Water Breathing|\\w*(?:sense|vision)\\b)");
}

static void
read_ability (MusterCombatant *self, MusterStatblock *statblock, MusterAbility *ability)
{
  MusterWording wording = muster_ability_get_wording (ability);
  MusterAction base = begin_action (self, statblock, ability);
  MusterAction variants[MUSTER_MAX_VARIANTS] = { base };
  int n_variants = muster_read_effect (self, &wording, &base, variants);

  if (n_variants == 0 && *ability->figures == '\0')
    n_variants = borrow_strike (self, ability, &variants[0]);

  for (int i = 0; i < n_variants; i++)
    muster_combatant_add_action (self, &variants[i]);

  if (n_variants == 0 && base.pool != MUSTER_NO_POOL)
    muster_combatant_add_action (self, &base);
  if (n_variants == 0 && !is_accounted_for (self, ability))
    muster_combatant_add_unread (self, ability->name);
}

static MusterCombatant *
read_combatant (MusterStatblock *statblock)
{
  MusterCombatant *self = muster_combatant_new (statblock->family);

  self->level = statblock->level;
  self->size = read_size (statblock->size);
  self->hp = statblock->hp;
  self->ac = statblock->ac;
  self->initiative = statblock->initiative;
  for (guint i = 0; i < muster_family_count_saves (self->family); i++)
    self->saves[i] = muster_statblock_get_save (statblock, i);

  if (self->family == MUSTER_FAMILY_PF2E)
    {
      read_shield (self, statblock);
      for (int i = 0; i < MUSTER_N_THRESHOLDS && g_strv_contains (statblock->traits, "troop"); i++)
        self->thresholds[i] = muster_troop_threshold (self->hp, i);
    }

  read_skills (self, statblock->skills);
  read_strikes (self, statblock);
  muster_list_foreach (MusterStrike, strike, statblock->strikes)
    read_rider (self, strike);

  muster_list_foreach (MusterAbility, ability, statblock->abilities)
    if (muster_ability_is_multiattack (ability))
      {
        if (!read_multiattack (self, statblock, ability))
          muster_combatant_add_unread (self, ability->name);
      }
    else if (!muster_spellcasting_read (self, statblock, ability) &&
             !read_regenerating_trait (self, ability))
      read_ability (self, statblock, ability);

  read_defences (self, statblock);

  return self;
}

const MusterCombatant *
muster_statblock_get_combatant (MusterStatblock *self)
{
  GVariant *record;
  Cache *cache;

  g_return_val_if_fail (MUSTER_IS_STATBLOCK (self), NULL);

  record = muster_object_get_record (self);
  cache = g_object_get_data (G_OBJECT (self), CACHE_KEY);
  if (cache != NULL && cache->record != record && g_variant_equal (cache->record, record))
    {
      g_variant_unref (cache->record);
      cache->record = g_variant_ref (record);
    }
  else if (cache == NULL || cache->record != record)
    {
      cache = g_new (Cache, 1);
      *cache = (Cache) { g_variant_ref (record), read_combatant (self) };
      g_object_set_data_full (G_OBJECT (self), CACHE_KEY, cache, cache_free);
    }

  return cache->combatant;
}

GPtrArray *
muster_statblock_read_defences (MusterStatblock *self, MusterDefences *defences)
{
  GPtrArray *unread;

  g_return_val_if_fail (MUSTER_IS_STATBLOCK (self), NULL);

  unread = g_ptr_array_new_with_free_func (g_free);
  muster_defences_read (defences, self->family, MUSTER_DEFENCE_IMMUNITY, self->immunities, unread);
  muster_defences_read (defences, self->family, MUSTER_DEFENCE_WEAKNESS, self->weaknesses, unread);
  muster_defences_read (defences, self->family, MUSTER_DEFENCE_RESISTANCE, self->resistances,
                        unread);

  return unread;
}
