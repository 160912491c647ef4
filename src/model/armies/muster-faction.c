/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/armies/muster-faction.h"

#include "model/armies/muster-army.h"
#include "model/muster-enums.h"
#include "rules/muster-morale.h"

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterFaction, name),
  MUSTER_ENUM (MusterFaction, colour, muster_colour),
  MUSTER_ENUM (MusterFaction, emblem, muster_emblem),
  MUSTER_INT (MusterFaction, morale, MUSTER_MIN_MORALE, MUSTER_MAX_MORALE, MUSTER_DEFAULT_MORALE),
  MUSTER_TEXT (MusterFaction, notes),
  MUSTER_LIST (MusterFaction, armies, muster_army),
};

MUSTER_DEFINE_OBJECT (MusterFaction, muster_faction, MUSTER_TYPE_OBJECT, properties)
