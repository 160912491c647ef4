/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/squadron/muster-squad-check.h"

#include "model/muster-enums.h"
#include "model/war/muster-log-entry.h"

static const MusterProperty properties[] = {
  MUSTER_ENUM (MusterSquadCheck, outcome, muster_morale_outcome),
  MUSTER_REFERENCE (MusterSquadCheck, entry, muster_log_entry),
};

MUSTER_DEFINE_OBJECT (MusterSquadCheck, muster_squad_check, MUSTER_TYPE_OBJECT, properties)
