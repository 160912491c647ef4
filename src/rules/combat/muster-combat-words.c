/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/combat/muster-combat-words.h"

#include <glib/gi18n.h>

#include "rules/combat/muster-lexicon.h"
#include "rules/muster-string.h"

#define RECHARGE_DIE 6

static char *
list_terms (guint32 types, MusterDamageTraits traits, MusterFamily family)
{
  GString *list = g_string_new (NULL);

  muster_lexicon_list (list, (MusterTerm) { types, traits }, family);

  return g_string_free_and_steal (list);
}

static char *
describe_save (const MusterAction *self, MusterFamily family)
{
  static const char *const saves[][MUSTER_MAX_SAVES] = {
    [MUSTER_FAMILY_PF2E] = { N_ ("Fortitude"), N_ ("Reflex"), N_ ("Will") },
    [MUSTER_FAMILY_5E] = { N_ ("Strength"), N_ ("Dexterity"), N_ ("Constitution"),
                           N_ ("Intelligence"), N_ ("Wisdom"), N_ ("Charisma") },
  };
  const char *save = _ (saves[family][self->save]);

  if (self->save_rule == MUSTER_SAVE_NEGATES)
    /* Translators: %s is a saving throw, such as Reflex; a success takes no damage */
    return g_strdup_printf (_ ("DC %d %s negates"), self->dc, save);
  if (self->save_rule == MUSTER_SAVE_SPARES_NONE)
    /* Translators: %s is a saving throw, made against something else, such as falling prone */
    return g_strdup_printf (_ ("DC %d %s (damage regardless)"), self->dc, save);

  return g_strdup_printf (
      family == MUSTER_FAMILY_5E ? _ ("DC %d %s for half") : _ ("DC %d basic %s"), self->dc, save);
}

static char *
describe_area (const MusterAction *self, MusterFamily family)
{
  static const char *const shapes[] = {
    [MUSTER_AREA_BURST] = N_ ("%d-foot burst"),
    [MUSTER_AREA_CONE] = N_ ("%d-foot cone"),
    [MUSTER_AREA_EMANATION] = N_ ("%d-foot emanation"),
    [MUSTER_AREA_LINE] = N_ ("%d-foot line"),
  };

  if (self->area == MUSTER_AREA_NONE)
    return self->targets > 1 ? g_strdup_printf (ngettext ("%d target", "%d targets", self->targets),
                                                self->targets)
                             : g_strdup ("");

  if (self->feet == 0)
    return g_strdup (_ ("an area"));
  if (self->area == MUSTER_AREA_BURST && family == MUSTER_FAMILY_5E)
    return g_strdup_printf (_ ("%d-foot area"), self->feet);

  return g_strdup_printf (_ (shapes[self->area]), self->feet);
}

char *
muster_damage_part_format (const MusterDamagePart *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->n_dice == 0)
    return g_strdup_printf ("%d", self->modifier);
  if (self->modifier == 0)
    return g_strdup_printf ("%dd%d", self->n_dice, self->sides);

  return g_strdup_printf ("%dd%d%+d", self->n_dice, self->sides, self->modifier);
}

char *
muster_defence_describe (const MusterDefence *self, MusterFamily family)
{
  g_autofree char *what = NULL;
  g_autofree char *past = NULL;
  gboolean is_5e = family == MUSTER_FAMILY_5E;
  GString *text;

  g_return_val_if_fail (self != NULL, NULL);

  what = list_terms (self->needs != 0 && self->types == MUSTER_ALL_DAMAGE ? 0 : self->types,
                     self->needs, family);
  past = list_terms (self->except_types, self->except_traits, family);
  text = g_string_new (NULL);

  if (self->kind == MUSTER_DEFENCE_WEAKNESS)
    g_string_printf (text, is_5e ? _ ("vulnerability to %s") : _ ("weakness to %s"), what);
  else
    g_string_printf (
        text, self->kind == MUSTER_DEFENCE_IMMUNITY ? _ ("immunity to %s") : _ ("resistance to %s"),
        what);

  if (self->amount > 0)
    g_string_append_printf (text, " %d", self->amount);

  if (*past != '\0' || self->has_unread_exception)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("(except %s)"),
                              *past != '\0' ? past : _ ("as its statblock says"));
    }

  if (self->doubles_unless != 0)
    g_string_append_printf (text, " %s", _ ("(double against nonmagical)"));

  return g_string_free_and_steal (text);
}

static char *
describe_damage (const MusterDamage *self, MusterFamily family)
{
  GString *text;

  text = g_string_new (NULL);
  for (const MusterDamagePart *part = self->parts; part < self->parts + self->n_parts; part++)
    {
      g_autofree char *dice = muster_damage_part_format (part);
      g_autofree char *manner = list_terms (0, part->traits, family);
      const char *type = muster_damage_type_get_label (part->type, family);

      if (text->len > 0)
        /* Translators: joins the parts of some damage, as in “2d6 slashing plus 1d6 fire” */
        g_string_append_printf (text, " %s ", C_ ("damage", "plus"));
      g_string_append_printf (text, "%s%s%s%s%s", dice, *manner != '\0' ? " " : "", manner,
                              *type != '\0' ? " " : "", type);
    }

  return g_string_free_and_steal (text);
}

char *
muster_action_describe (const MusterAction *self, MusterFamily family)
{
  g_autofree char *damage = NULL;
  GString *text;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->effect == MUSTER_EFFECT_OTHER)
    return g_strdup ("");

  damage = describe_damage (&self->damage, family);
  text = g_string_new (NULL);

  if (self->effect == MUSTER_EFFECT_ATTACK)
    g_string_printf (text, "%s%d", self->bonus < 0 ? "−" : "+", ABS (self->bonus));
  else if (self->effect == MUSTER_EFFECT_SAVE)
    muster_string_take (text, ", ", describe_save (self, family));

  muster_string_take (text, ", ",
                      self->effect == MUSTER_EFFECT_HEALING
                          ? g_strdup_printf (_ ("heals %s"), damage)
                          : g_steal_pointer (&damage));
  muster_string_take (text, ", ", describe_area (self, family));

  return g_string_free_and_steal (text);
}

char *
muster_pool_describe (const MusterPool *self)
{
  g_autofree char *wait = NULL;
  int size;

  g_return_val_if_fail (self != NULL, NULL);

  size = self->size;
  switch (self->kind)
    {
    case MUSTER_POOL_SLOTS:
      return g_strdup_printf (ngettext ("%d slot", "%d slots", size), size);
    case MUSTER_POOL_FOCUS:
      return g_strdup_printf (ngettext ("%d focus point", "%d focus points", size), size);
    case MUSTER_POOL_RECHARGE:
      return g_strdup_printf (
          self->recharge < RECHARGE_DIE ? _ ("recharge %d–6") : _ ("recharge %d"), self->recharge);
    case MUSTER_POOL_COOLDOWN:
      wait = muster_damage_part_format (
          &(MusterDamagePart) { self->wait_dice, self->wait_sides, self->wait_rounds });
      /* Translators: %s is a number or dice, such as 1d4 */
      return g_strdup_printf (ngettext ("again after %s round", "again after %s rounds",
                                        self->wait_dice > 0 ? 2 : self->wait_rounds),
                              wait);
    case MUSTER_POOL_ROUND:
    case MUSTER_POOL_LEGENDARY:
      return g_strdup_printf (ngettext ("%d use a round", "%d uses a round", size), size);
    case MUSTER_POOL_DAILY:
    default:
      return g_strdup_printf (ngettext ("%d use", "%d uses", size), size);
    }
}

char *
muster_regeneration_describe (const MusterRegeneration *self, MusterFamily family)
{
  g_autofree char *stopping = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->is_conditional)
    /* Translators: here and below, %d is a number of hit points */
    return g_strdup_printf (_ ("may regain %d a turn, which is up to the GM"), self->amount);

  stopping = list_terms (self->stopping_types, self->stopping_traits, family);
  if (*stopping == '\0')
    return g_strdup_printf (_ ("regains %d a turn"), self->amount);

  /* Translators: %s is a list of kinds of damage */
  return g_strdup_printf (_ ("regains %d a turn unless it has taken %s"), self->amount, stopping);
}

char *
muster_routine_describe (const MusterRoutine *self, const MusterCombatant *combatant)
{
  GString *text;

  g_return_val_if_fail (self != NULL && combatant != NULL, NULL);

  text = g_string_new (NULL);
  for (int first = 0, next = 0; first < self->n_steps; first = next)
    {
      const char *name = combatant->actions[self->steps[first]].name;

      while (next < self->n_steps && self->steps[next] == self->steps[first])
        next++;
      muster_string_take (text, ", ",
                          next - first > 1 ? g_strdup_printf ("%s × %d", name, next - first)
                                           : g_strdup (name));
    }

  return g_string_free_and_steal (text);
}
