/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/field/muster-field-step.h"

G_BEGIN_DECLS

/**
 * muster_commander_choose:
 * @field: a battle that is waiting for an order
 *
 * Asks the automatic commander (F20). It remembers nothing between orders, so it can take over or
 * hand back at any point, and the same position always gets the same answer.
 *
 * Returns: a legal order for the active unit
 */
MusterOrder muster_commander_choose (MusterField *field);

/**
 * muster_commander_step:
 * @field: a battle that has begun, and is neither paused nor over
 * @events: (nullable) (element-type MusterFieldEvent): gains what happened
 *
 * Answers the pending request with @dice or, if there is none, gives the commander's next order.
 */
void muster_commander_step (MusterField *field, MusterDice *dice, GArray *events);

G_END_DECLS
