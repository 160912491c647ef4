/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/statblock/muster-statblock.h"

#include "model/muster-enums.h"

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterStatblock, name),
  MUSTER_ENUM (MusterStatblock, family, muster_family),
  MUSTER_NUMBER (MusterStatblock, level, MUSTER_MIN_LEVEL, MUSTER_MAX_LEVEL, 0),
  MUSTER_INT (MusterStatblock, hp, 0, MUSTER_MAX_HIT_POINTS, 0),
  MUSTER_INT (MusterStatblock, ac, 0, MUSTER_MAX_MODIFIER, 0),
  MUSTER_INT (MusterStatblock, initiative, -MUSTER_MAX_MODIFIER, MUSTER_MAX_MODIFIER, 0),
  MUSTER_BOOLEAN (MusterStatblock, casts_spells),
};

MUSTER_DEFINE_OBJECT (MusterStatblock, muster_statblock, MUSTER_TYPE_OBJECT, properties)
