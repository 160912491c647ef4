/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-unit.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ARMY (muster_army_get_type ())

G_DECLARE_FINAL_TYPE (MusterArmy, muster_army, MUSTER, ARMY, MusterObject)

/**
 * MusterArmy:
 * @units: its roster, of #MusterUnit objects
 */
struct _MusterArmy
{
  MusterObject parent_instance;

  const char *const name;
  const char *const notes;
  MusterList *const units;
};

/**
 * muster_army_count_heads:
 *
 * Returns: the headcount of its whole roster
 */
MusterHeads muster_army_count_heads (MusterArmy *self);

G_END_DECLS
