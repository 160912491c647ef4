/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/field/muster-unit-stats.h"

G_BEGIN_DECLS

/**
 * MusterEdge:
 * @MUSTER_EDGE_LOOSE_IN_MELEE: advantage, since the target is in Loose Formation
 * @MUSTER_EDGE_SCOUTS: advantage on Perception
 * @MUSTER_EDGE_LOOSE_AT_RANGE: disadvantage, since the target is in Loose Formation
 * @MUSTER_EDGE_FORM_SQUARE: disadvantage for cavalry in melee
 * @MUSTER_EDGE_BARRAGED: disadvantage, since a Barrage hit the attacker
 *
 * The reasons for advantage and disadvantage (F4).
 */
typedef enum
{
  MUSTER_EDGE_LOOSE_IN_MELEE = 1 << 0,
  MUSTER_EDGE_SCOUTS = 1 << 1,
  MUSTER_EDGE_LOOSE_AT_RANGE = 1 << 2,
  MUSTER_EDGE_FORM_SQUARE = 1 << 3,
  MUSTER_EDGE_BARRAGED = 1 << 4,
} MusterEdge;

/**
 * MusterAttack:
 * @modifier: QR and the commander's Charisma
 * @needed: the lowest face that hits; it may lie outside 1 to 20
 * @damage: the STR that a hit takes, which may be more than the target has
 *
 * An attack before its roll. The odds shown and the roll resolved both come from this (G3).
 */
typedef struct
{
  int distance;
  MusterEdge edges;
  MusterKeep keep;
  int modifier;
  int armour_class;
  int needed;
  int damage;
} MusterAttack;

/**
 * MusterAttackSetting:
 * @commander: the Charisma modifier of the attacker's commander (F16)
 * @barraged: whether the attacker is under a Barrage
 * @flat_damage: the house rule (F2)
 */
typedef struct
{
  int distance;
  int commander;
  gboolean barraged;
  gboolean flat_damage;
} MusterAttackSetting;

/**
 * muster_attack_plan:
 *
 * Returns: the attack of @attacker on @target (F11), whether or not that is within range
 */
MusterAttack muster_attack_plan (const MusterUnitStats *attacker,
                                 const MusterUnitStats *target,
                                 const MusterAttackSetting *setting);

double muster_attack_get_chance (const MusterAttack *attack);

/**
 * muster_edge_get_keep:
 *
 * Returns: which d20 counts once @edges have cancelled out (F5)
 */
MusterKeep muster_edge_get_keep (MusterEdge edges);

/**
 * muster_edge_describe:
 *
 * Returns: (transfer full) (nullable): @edges in words, such as "Disadvantage: Form Square", or
 *   %NULL if there are none
 */
char *muster_edge_describe (MusterEdge edges);

G_END_DECLS
