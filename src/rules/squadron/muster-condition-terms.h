/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/combat/muster-combatant.h"
#include "rules/combat/muster-typed-damage.h"

G_BEGIN_DECLS

#define MUSTER_MAX_CONDITION 99
#define MUSTER_ACTIONS_A_TURN 3

/**
 * MusterConditionKind:
 * @MUSTER_CONDITION_KIND_OWN: the GM's own, known by its name
 */
typedef enum
{
  MUSTER_CONDITION_KIND_OWN,
  MUSTER_CONDITION_KIND_BLINDED,
  MUSTER_CONDITION_KIND_CHARMED,
  MUSTER_CONDITION_KIND_CLUMSY,
  MUSTER_CONDITION_KIND_DRAINED,
  MUSTER_CONDITION_KIND_ENFEEBLED,
  MUSTER_CONDITION_KIND_FATIGUED,
  MUSTER_CONDITION_KIND_FRIGHTENED,
  MUSTER_CONDITION_KIND_GRABBED,
  MUSTER_CONDITION_KIND_GRAPPLED,
  MUSTER_CONDITION_KIND_INCAPACITATED,
  MUSTER_CONDITION_KIND_INVISIBLE,
  MUSTER_CONDITION_KIND_OFF_GUARD,
  MUSTER_CONDITION_KIND_PARALYZED,
  MUSTER_CONDITION_KIND_POISONED,
  MUSTER_CONDITION_KIND_PRONE,
  MUSTER_CONDITION_KIND_RESTRAINED,
  MUSTER_CONDITION_KIND_SICKENED,
  MUSTER_CONDITION_KIND_SLOWED,
  MUSTER_CONDITION_KIND_STUNNED,
  MUSTER_CONDITION_KIND_STUPEFIED,
  MUSTER_CONDITION_KIND_UNCONSCIOUS,
  MUSTER_CONDITION_KIND_PERSISTENT_DAMAGE,
  MUSTER_CONDITION_KIND_SHIELD_RAISED,
} MusterConditionKind;

#define MUSTER_N_CONDITION_KINDS (MUSTER_CONDITION_KIND_SHIELD_RAISED + 1)

/**
 * MusterExpiry:
 *
 * When a condition's rounds are counted (K5): at the start or the end of a turn, that of whoever
 * was acting when it began or that of its bearer. The turn in which it began is not counted.
 */
typedef enum
{
  MUSTER_EXPIRY_ACTOR_START,
  MUSTER_EXPIRY_ACTOR_END,
  MUSTER_EXPIRY_BEARER_START,
  MUSTER_EXPIRY_BEARER_END,
} MusterExpiry;

#define MUSTER_N_EXPIRIES (MUSTER_EXPIRY_BEARER_END + 1)

/**
 * MusterConditionTerms:
 * @name: (nullable): that of the GM's own, from g_intern_string()
 * @value: as in "Frightened 2", or 0; for a raised shield, its bonus
 * @rounds: how many are left, or 0 until it is removed
 * @fades: whether @value falls by 1 as its bearer's turn ends
 * @ac: with @attacks and @saves, what the GM's own adds
 * @is_status: whether those three are status modifiers in Pathfinder, and not circumstance ones
 * @damage: what persistent damage deals, @is_doubled after a critical hit (K6)
 *
 * A condition, whoever bears it.
 */
typedef struct
{
  const char *name;
  MusterConditionKind kind;
  int value;
  int rounds;
  MusterExpiry expiry;
  gboolean fades;

  int ac;
  int attacks;
  int saves;
  gboolean is_status;

  MusterDamagePart damage;
  gboolean is_doubled;
} MusterConditionTerms;

/**
 * MusterFigure:
 * @MUSTER_FIGURE_SAVE: the first of %MUSTER_MAX_SAVES
 *
 * A number that conditions change.
 */
typedef enum
{
  MUSTER_FIGURE_AC,
  MUSTER_FIGURE_MELEE,
  MUSTER_FIGURE_RANGED,
  MUSTER_FIGURE_SPELL_ATTACK,
  MUSTER_FIGURE_MELEE_DAMAGE,
  MUSTER_FIGURE_DC,
  MUSTER_FIGURE_SPELL_DC,
  MUSTER_FIGURE_SAVE,
} MusterFigure;

#define MUSTER_N_FIGURES (MUSTER_FIGURE_SAVE + MUSTER_MAX_SAVES)

/**
 * MusterPlight:
 * @MUSTER_PLIGHT_KEEN: it attacks with advantage
 * @MUSTER_PLIGHT_HAMPERED: it attacks with disadvantage
 * @MUSTER_PLIGHT_OPEN_IN_MELEE: melee attacks on it have advantage
 * @MUSTER_PLIGHT_OPEN_AT_RANGE: ranged attacks on it have advantage
 * @MUSTER_PLIGHT_ELUSIVE_IN_MELEE: melee attacks on it have disadvantage
 * @MUSTER_PLIGHT_ELUSIVE_AT_RANGE: ranged attacks on it have disadvantage
 * @MUSTER_PLIGHT_PINNED: it makes Dexterity saves with disadvantage
 * @MUSTER_PLIGHT_LIMP: it fails Strength and Dexterity saves
 * @MUSTER_PLIGHT_HELPLESS: a melee hit on it is critical
 *
 * What 5e's conditions do in place of changing a number.
 */
typedef enum /*< skip >*/
{
  MUSTER_PLIGHT_KEEN = 1 << 0,
  MUSTER_PLIGHT_HAMPERED = 1 << 1,
  MUSTER_PLIGHT_OPEN_IN_MELEE = 1 << 2,
  MUSTER_PLIGHT_OPEN_AT_RANGE = 1 << 3,
  MUSTER_PLIGHT_ELUSIVE_IN_MELEE = 1 << 4,
  MUSTER_PLIGHT_ELUSIVE_AT_RANGE = 1 << 5,
  MUSTER_PLIGHT_PINNED = 1 << 6,
  MUSTER_PLIGHT_LIMP = 1 << 7,
  MUSTER_PLIGHT_HELPLESS = 1 << 8,
} MusterPlight;

/**
 * MusterModifiers:
 * @to: what is added to each #MusterFigure
 * @actions_lost: out of %MUSTER_ACTIONS_A_TURN; all of them if it cannot act, in either game
 * @drained: the value of that condition
 * @has_shield_raised: whether it could block (K7)
 *
 * What all of one creature's conditions come to (K4). Begin with zeros.
 */
typedef struct
{
  gint16 to[MUSTER_N_FIGURES];
  gint16 actions_lost;
  gint16 drained;
  gint16 has_shield_raised;
  MusterPlight plight;

  /*< private >*/
  gint8 best[2][MUSTER_N_FIGURES];
  gint8 worst[2][MUSTER_N_FIGURES];
} MusterModifiers;

void muster_modifiers_add (MusterModifiers *self,
                           MusterFamily family,
                           const MusterConditionTerms *condition);

/**
 * muster_modifiers_get_max_hp:
 *
 * Returns: the hit points of @combatant, less what is drained
 */
int muster_modifiers_get_max_hp (const MusterModifiers *self, const MusterCombatant *combatant);

/**
 * muster_condition_kind_is_offered:
 *
 * Returns: whether @family has such a condition, to be picked by its name alone
 */
gboolean muster_condition_kind_is_offered (MusterConditionKind kind, MusterFamily family);
gboolean muster_condition_kind_has_value (MusterConditionKind kind, MusterFamily family);
const char *muster_condition_kind_get_label (MusterConditionKind kind);
const char *muster_expiry_get_label (MusterExpiry expiry);

/**
 * muster_condition_kind_find:
 * @name: in English or the user's language, in any case
 * @kind: (out): left alone if there is none
 *
 * Returns: whether @family offers a condition of that name
 */
gboolean
muster_condition_kind_find (const char *name, MusterFamily family, MusterConditionKind *kind);

/**
 * muster_condition_terms_for_kind:
 *
 * Returns: @kind as it is usually given, such as Frightened 1 that fades
 */
MusterConditionTerms muster_condition_terms_for_kind (MusterConditionKind kind,
                                                      MusterFamily family);

/**
 * muster_condition_terms_for_damage:
 *
 * Returns: @part as persistent damage
 */
MusterConditionTerms muster_condition_terms_for_damage (const MusterTypedPart *part);

/**
 * muster_condition_terms_parse:
 * @terms: (out): what @text says
 *
 * Reads "Frightened 2", "slowed 1, 3 rounds", "1d6 persistent fire", "Cover +2 AC" or "Blessed +1
 * status attacks". A name that the game does not have is the GM's own.
 */
gboolean muster_condition_terms_parse (const char *text,
                                       MusterFamily family,
                                       MusterConditionTerms *terms,
                                       GError **error);

/**
 * muster_condition_terms_complete:
 *
 * As muster_condition_terms_parse(), but the start of a name will do, as in "fright 2", if it fits
 * only one and has no modifier.
 */
gboolean muster_condition_terms_complete (const char *text,
                                          MusterFamily family,
                                          MusterConditionTerms *terms,
                                          GError **error);

/**
 * muster_condition_terms_check:
 *
 * Returns: whether its numbers are within %MUSTER_MAX_CONDITION
 */
gboolean muster_condition_terms_check (const MusterConditionTerms *self, GError **error);

/**
 * muster_condition_terms_match:
 *
 * Returns: whether they are one condition, of which a creature has no two
 */
gboolean muster_condition_terms_match (const MusterConditionTerms *self,
                                       const MusterConditionTerms *other);
gboolean muster_condition_terms_equal (const MusterConditionTerms *self,
                                       const MusterConditionTerms *other);

/**
 * muster_condition_terms_dup_name:
 *
 * Returns: (transfer full): such as "Frightened" or "Persistent fire"
 */
char *muster_condition_terms_dup_name (const MusterConditionTerms *self);

/**
 * muster_condition_terms_describe:
 *
 * Returns: (transfer full): such as "Slowed 1 (3 rounds)", "Persistent fire 1d6" or "Cover, +2 AC"
 */
char *muster_condition_terms_describe (const MusterConditionTerms *self);

G_END_DECLS
