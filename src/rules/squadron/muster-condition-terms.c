/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/squadron/muster-condition-terms.h"

#include <glib/gi18n.h>

#define PF2E (1 << MUSTER_FAMILY_PF2E)
#define FIVE_E (1 << MUSTER_FAMILY_5E)

/* Sets of MusterFigure. */
#define FIGURE(name) (1U << MUSTER_FIGURE_##name)
#define FORTITUDE FIGURE (SAVE)
#define REFLEX (FIGURE (SAVE) << 1)
#define WILL (FIGURE (SAVE) << 2)
#define SAVES (((1U << MUSTER_MAX_SAVES) - 1) << MUSTER_FIGURE_SAVE)
#define ATTACKS (FIGURE (MELEE) | FIGURE (RANGED) | FIGURE (SPELL_ATTACK))
#define CHECKS_AND_DCS (FIGURE (AC) | ATTACKS | SAVES | FIGURE (DC) | FIGURE (SPELL_DC))

#define HAMPERED MUSTER_PLIGHT_HAMPERED
#define OPEN (MUSTER_PLIGHT_OPEN_IN_MELEE | MUSTER_PLIGHT_OPEN_AT_RANGE)
#define ELUSIVE (MUSTER_PLIGHT_ELUSIVE_IN_MELEE | MUSTER_PLIGHT_ELUSIVE_AT_RANGE)
#define PRONE (HAMPERED | MUSTER_PLIGHT_OPEN_IN_MELEE | MUSTER_PLIGHT_ELUSIVE_AT_RANGE)
#define HELPLESS (OPEN | MUSTER_PLIGHT_LIMP | MUSTER_PLIGHT_HELPLESS)

#define CIRCUMSTANCE_PENALTY 2

/* Anything shorter may well be a mark of the GM's own. */
#define SHORTEST_PREFIX 3

/* In Pathfinder, `status` takes a penalty of `penalty` or else of the value, and `circumstance` the
 * usual one. In 5e there is only `plight`. */
static const struct
{
  const char *label;
  guint families;
  gboolean has_value;
  guint status;
  int penalty;
  guint circumstance;
  MusterPlight plight;
  guint cannot_act;
} kinds[MUSTER_N_CONDITION_KINDS] = {
  [MUSTER_CONDITION_KIND_OWN] = { N_ ("Condition") },
  [MUSTER_CONDITION_KIND_BLINDED] = { N_ ("Blinded"), PF2E | FIVE_E, .plight = HAMPERED | OPEN },
  [MUSTER_CONDITION_KIND_CHARMED] = { N_ ("Charmed"), FIVE_E },
  [MUSTER_CONDITION_KIND_CLUMSY] = { N_ ("Clumsy"), PF2E, TRUE,
                                     FIGURE (AC) | REFLEX | FIGURE (RANGED) },
  [MUSTER_CONDITION_KIND_DRAINED] = { N_ ("Drained"), PF2E, TRUE, FORTITUDE },
  [MUSTER_CONDITION_KIND_ENFEEBLED] = { N_ ("Enfeebled"), PF2E, TRUE,
                                        FIGURE (MELEE) | FIGURE (MELEE_DAMAGE) },
  [MUSTER_CONDITION_KIND_FATIGUED] = { N_ ("Fatigued"), PF2E, FALSE, FIGURE (AC) | SAVES, 1 },
  [MUSTER_CONDITION_KIND_FRIGHTENED] = { N_ ("Frightened"), PF2E | FIVE_E, TRUE, CHECKS_AND_DCS,
                                         .plight = HAMPERED },
  [MUSTER_CONDITION_KIND_GRABBED] = { N_ ("Grabbed"), PF2E, .circumstance = FIGURE (AC) },
  [MUSTER_CONDITION_KIND_GRAPPLED] = { N_ ("Grappled"), FIVE_E },
  [MUSTER_CONDITION_KIND_INCAPACITATED] = { N_ ("Incapacitated"), FIVE_E, .cannot_act = FIVE_E },
  [MUSTER_CONDITION_KIND_INVISIBLE] = { N_ ("Invisible"), PF2E | FIVE_E,
                                        .plight = MUSTER_PLIGHT_KEEN | ELUSIVE },
  [MUSTER_CONDITION_KIND_OFF_GUARD] = { N_ ("Off-Guard"), PF2E, .circumstance = FIGURE (AC) },
  [MUSTER_CONDITION_KIND_PARALYZED] = { N_ ("Paralyzed"), PF2E | FIVE_E,
                                        .circumstance = FIGURE (AC), .plight = HELPLESS,
                                        .cannot_act = PF2E | FIVE_E },
  [MUSTER_CONDITION_KIND_POISONED] = { N_ ("Poisoned"), FIVE_E, .plight = HAMPERED },
  [MUSTER_CONDITION_KIND_PRONE] = { N_ ("Prone"), PF2E | FIVE_E,
                                    .circumstance = FIGURE (AC) | ATTACKS, .plight = PRONE },
  [MUSTER_CONDITION_KIND_RESTRAINED] = { N_ ("Restrained"), PF2E | FIVE_E,
                                         .circumstance = FIGURE (AC),
                                         .plight = HAMPERED | OPEN | MUSTER_PLIGHT_PINNED },
  [MUSTER_CONDITION_KIND_SICKENED] = { N_ ("Sickened"), PF2E, TRUE, CHECKS_AND_DCS },
  [MUSTER_CONDITION_KIND_SLOWED] = { N_ ("Slowed"), PF2E, TRUE },
  [MUSTER_CONDITION_KIND_STUNNED] = { N_ ("Stunned"), PF2E | FIVE_E, TRUE,
                                      .plight = OPEN | MUSTER_PLIGHT_LIMP, .cannot_act = FIVE_E },
  [MUSTER_CONDITION_KIND_STUPEFIED] = { N_ ("Stupefied"), PF2E, TRUE,
                                        WILL | FIGURE (SPELL_ATTACK) | FIGURE (SPELL_DC) },
  [MUSTER_CONDITION_KIND_UNCONSCIOUS] = { N_ ("Unconscious"), PF2E | FIVE_E, FALSE,
                                          FIGURE (AC) | REFLEX, 4, FIGURE (AC),
                                          HELPLESS | HAMPERED | MUSTER_PLIGHT_ELUSIVE_AT_RANGE,
                                          PF2E | FIVE_E },
  [MUSTER_CONDITION_KIND_PERSISTENT_DAMAGE] = { N_ ("Persistent damage") },
  [MUSTER_CONDITION_KIND_SHIELD_RAISED] = { N_ ("Shield raised") },
};

/* In Pathfinder only the best bonus and the worst penalty of each type count. */
static void
modify (MusterModifiers *self, MusterFamily family, guint figures, gboolean is_status, int amount)
{
  for (guint left = amount != 0 ? figures : 0; left != 0; left &= left - 1)
    {
      int figure = __builtin_ctz (left);
      gint8 *counting =
          amount > 0 ? &self->best[is_status][figure] : &self->worst[is_status][figure];

      if (family != MUSTER_FAMILY_PF2E)
        self->to[figure] += amount;
      else if (ABS (amount) > ABS (*counting))
        {
          self->to[figure] += amount - *counting;
          *counting = amount;
        }
    }
}

static void
add_pathfinder (MusterModifiers *self, const MusterConditionTerms *condition)
{
  MusterConditionKind kind = condition->kind;

  modify (self, MUSTER_FAMILY_PF2E, kinds[kind].status, TRUE,
          kinds[kind].has_value ? -condition->value : -kinds[kind].penalty);
  modify (self, MUSTER_FAMILY_PF2E, kinds[kind].circumstance, FALSE, -CIRCUMSTANCE_PENALTY);

  /* Actions lost to being stunned count toward those lost to being slowed. */
  if (kind == MUSTER_CONDITION_KIND_SLOWED || kind == MUSTER_CONDITION_KIND_STUNNED)
    self->actions_lost = CLAMP (condition->value, self->actions_lost, MUSTER_ACTIONS_A_TURN);
  /* Stunned for a time, with no value, takes them all. */
  if (kind == MUSTER_CONDITION_KIND_STUNNED && condition->value == 0)
    self->actions_lost = MUSTER_ACTIONS_A_TURN;
  if (kind == MUSTER_CONDITION_KIND_DRAINED)
    self->drained = condition->value;
}

static gboolean
is_called (MusterConditionKind kind, const char *sought, gboolean is_prefix)
{
  const char *labels[] = { kinds[kind].label, _ (kinds[kind].label),
                           kind == MUSTER_CONDITION_KIND_OFF_GUARD ? "Flat-Footed" : NULL, NULL };

  for (guint i = 0; labels[i] != NULL; i++)
    {
      g_autofree char *label = g_strdelimit (g_utf8_casefold (labels[i], -1), "-", ' ');

      if (is_prefix ? g_str_has_prefix (label, sought) : g_str_equal (label, sought))
        return TRUE;
    }

  return FALSE;
}

/* A prefix that fits two kinds finds neither. */
static gboolean
find_kind (const char *name, MusterFamily family, gboolean is_prefix, MusterConditionKind *kind)
{
  g_autofree char *sought = g_strdelimit (g_utf8_casefold (name, -1), "-", ' ');
  int n_found = 0;

  for (MusterConditionKind each = 0; each < MUSTER_N_CONDITION_KINDS; each++)
    if (muster_condition_kind_is_offered (each, family) && is_called (each, sought, is_prefix) &&
        n_found++ == 0)
      *kind = each;

  return is_prefix ? n_found == 1 : n_found > 0;
}

void
muster_modifiers_add (MusterModifiers *self,
                      MusterFamily family,
                      const MusterConditionTerms *condition)
{
  gboolean is_status = condition->is_status != FALSE;

  if (condition->kind == MUSTER_CONDITION_KIND_SHIELD_RAISED)
    {
      modify (self, family, FIGURE (AC), FALSE, condition->value);
      self->has_shield_raised = TRUE;
      return;
    }

  modify (self, family, FIGURE (AC), is_status, condition->ac);
  modify (self, family, ATTACKS, is_status, condition->attacks);
  modify (self, family, SAVES, is_status, condition->saves);

  if (family == MUSTER_FAMILY_PF2E)
    add_pathfinder (self, condition);
  else
    self->plight |= kinds[condition->kind].plight;

  if (kinds[condition->kind].cannot_act & (1 << family))
    self->actions_lost = MUSTER_ACTIONS_A_TURN;
}

int
muster_modifiers_get_max_hp (const MusterModifiers *self, const MusterCombatant *combatant)
{
  return MAX (combatant->hp - self->drained * MAX ((int) combatant->level, 1), 0);
}

gboolean
muster_condition_kind_is_offered (MusterConditionKind kind, MusterFamily family)
{
  g_return_val_if_fail (kind < MUSTER_N_CONDITION_KINDS, FALSE);

  return (kinds[kind].families & (1 << family)) != 0;
}

gboolean
muster_condition_kind_has_value (MusterConditionKind kind, MusterFamily family)
{
  g_return_val_if_fail (kind < MUSTER_N_CONDITION_KINDS, FALSE);

  return family == MUSTER_FAMILY_PF2E && kinds[kind].has_value;
}

const char *
muster_condition_kind_get_label (MusterConditionKind kind)
{
  g_return_val_if_fail (kind < MUSTER_N_CONDITION_KINDS, "");

  return _ (kinds[kind].label);
}

gboolean
muster_condition_kind_find (const char *name, MusterFamily family, MusterConditionKind *kind)
{
  return find_kind (name, family, FALSE, kind);
}

gboolean
muster_condition_terms_complete (const char *text,
                                 MusterFamily family,
                                 MusterConditionTerms *terms,
                                 GError **error)
{
  g_autoptr (GString) whole = NULL;
  MusterConditionKind kind;

  if (!muster_condition_terms_parse (text, family, terms, error))
    return FALSE;

  if (terms->name == NULL || terms->ac != 0 || terms->attacks != 0 || terms->saves != 0 ||
      g_utf8_strlen (terms->name, -1) < SHORTEST_PREFIX ||
      !find_kind (terms->name, family, TRUE, &kind))
    return TRUE;

  whole = g_string_new (text);
  g_string_replace (whole, terms->name, kinds[kind].label, 1);

  return muster_condition_terms_parse (whole->str, family, terms, error);
}

MusterConditionTerms
muster_condition_terms_for_kind (MusterConditionKind kind, MusterFamily family)
{
  gboolean has_value = muster_condition_kind_has_value (kind, family);

  return (MusterConditionTerms) {
    .kind = kind,
    .value = has_value ? 1 : 0,
    .fades = has_value && kind == MUSTER_CONDITION_KIND_FRIGHTENED,
  };
}

MusterConditionTerms
muster_condition_terms_for_damage (const MusterTypedPart *part)
{
  MusterConditionTerms terms = { .kind = MUSTER_CONDITION_KIND_PERSISTENT_DAMAGE };
  int times = part->times;

  /* Dice of a second size, and a divisor, are more than a condition holds. */
  if (times == 2)
    {
      terms.is_doubled = TRUE;
      times = 1;
    }

  terms.damage.type = part->type;
  terms.damage.modifier = CLAMP (part->dice.modifier * (gint64) times / part->over,
                                 -MUSTER_EXPRESSION_MAX_NUMBER, MUSTER_EXPRESSION_MAX_NUMBER);

  if (part->dice.n_terms > 0)
    {
      terms.damage.sides = part->dice.terms[0].sides;
      terms.damage.n_dice = CLAMP (part->dice.terms[0].n_dice * (gint64) times / part->over, 1,
                                   MUSTER_EXPRESSION_MAX_DICE);
    }

  return terms;
}

gboolean
muster_condition_terms_match (const MusterConditionTerms *self, const MusterConditionTerms *other)
{
  return self->kind == other->kind && self->damage.type == other->damage.type &&
         (self->name == other->name || (self->name != NULL && other->name != NULL &&
                                        g_ascii_strcasecmp (self->name, other->name) == 0));
}

gboolean
muster_condition_terms_equal (const MusterConditionTerms *self, const MusterConditionTerms *other)
{
  /* They are whole numbers, with nothing between them. */
  return self->name == other->name &&
         memcmp (&self->kind, &other->kind,
                 G_STRUCT_OFFSET (MusterConditionTerms, is_doubled) + sizeof self->is_doubled -
                     G_STRUCT_OFFSET (MusterConditionTerms, kind)) == 0;
}
