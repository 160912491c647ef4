/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/armies/muster-army.h"

#include "model/armies/muster-troop.h"

static const MusterSubtype unit_types[] = {
  { "troop", muster_troop_get_type },
  { NULL },
};

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterArmy, name),
  MUSTER_TEXT (MusterArmy, notes),
  MUSTER_MIXED_LIST (MusterArmy, units, muster_unit, unit_types),
};

MUSTER_DEFINE_OBJECT (MusterArmy, muster_army, MUSTER_TYPE_OBJECT, properties)

MusterHeads
muster_army_count_heads (MusterArmy *self)
{
  return muster_units_count_heads (self->units);
}
