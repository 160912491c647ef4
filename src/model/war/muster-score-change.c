/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/war/muster-score-change.h"

#include "model/muster-enums.h"

static const MusterProperty properties[] = {
  MUSTER_ENUM (MusterScoreChange, side, muster_side),
  MUSTER_INT (MusterScoreChange, change, -MUSTER_MAX_WAR_SCORE, MUSTER_MAX_WAR_SCORE, 0),
};

MUSTER_DEFINE_OBJECT (MusterScoreChange, muster_score_change, MUSTER_TYPE_WAR_ENTRY, properties)
