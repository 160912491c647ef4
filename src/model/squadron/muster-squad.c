/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/squadron/muster-squad.h"

#include "model/muster-campaign.h"
#include "model/muster-enums.h"
#include "rules/muster-morale.h"

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterSquad, name),
  MUSTER_ENUM (MusterSquad, side, muster_side),
  MUSTER_REFERENCE (MusterSquad, player, muster_player),
  MUSTER_REFERENCE (MusterSquad, faction, muster_faction),
  MUSTER_INT (MusterSquad, budget, 0, MUSTER_MAX_BUDGET, 0),
  MUSTER_BOOLEAN (MusterSquad, sits_out),
  MUSTER_INT (MusterSquad, morale, MUSTER_MIN_MORALE, MUSTER_MAX_MORALE, MUSTER_DEFAULT_MORALE),
  MUSTER_BOOLEAN (MusterSquad, checks_morale),
  MUSTER_LIST (MusterSquad, groups, muster_group),
};

MUSTER_DEFINE_OBJECT (MusterSquad, muster_squad, MUSTER_TYPE_OBJECT, properties)
