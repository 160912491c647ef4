/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"

G_BEGIN_DECLS

#define MUSTER_MAX_CONDITION 99

#define MUSTER_TYPE_CONDITION (muster_condition_get_type ())

G_DECLARE_FINAL_TYPE (MusterCondition, muster_condition, MUSTER, CONDITION, MusterObject)

/**
 * MusterCondition:
 * @value: as in "Frightened 2", or 0
 * @rounds: how many more of its bearer's turns it lasts, or 0 until it is removed
 * @fades: whether @value falls by 1 after each of those turns
 * @counted_round: the last round in which it was counted down
 *
 * Something that ails or helps a member for a while.
 */
struct _MusterCondition
{
  MusterObject parent_instance;

  const char *const name;
  const int value;
  const int rounds;
  const gboolean fades;
  const int counted_round;
};

/**
 * muster_condition_describe:
 *
 * Returns: (transfer full): such as "Frightened 2" or "Slowed 1 (3 rounds)"
 */
char *muster_condition_describe (const char *name, int value, int rounds);

G_END_DECLS
