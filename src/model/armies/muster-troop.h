/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-army.h"
#include "model/statblock/muster-statblock.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_TROOP (muster_troop_get_type ())

G_DECLARE_FINAL_TYPE (MusterTroop, muster_troop, MUSTER, TROOP, MusterUnit)

/**
 * MusterTroop:
 * @count: its headcount today
 * @full_count: its headcount with no losses
 *
 * So many creatures of one statblock, which squads draw on.
 */
struct _MusterTroop
{
  MusterUnit parent_instance;

  const MusterId statblock;
  const int count;
  const int full_count;
};

/**
 * muster_army_add_troop:
 * @statblock: the campaign's own, or any other, of which the campaign then keeps a copy
 *
 * Returns: (transfer none): a new troop at full strength, named after @statblock
 */
MusterTroop *muster_army_add_troop (MusterArmy *self, MusterStatblock *statblock, int count);

G_END_DECLS
