/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-war-entry.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SCORE_CHANGE (muster_score_change_get_type ())

G_DECLARE_FINAL_TYPE (MusterScoreChange, muster_score_change, MUSTER, SCORE_CHANGE, MusterWarEntry)

/**
 * MusterScoreChange:
 *
 * The GM's adjustment to one side's score (W2). Its name is the reason.
 */
struct _MusterScoreChange
{
  MusterWarEntry parent_instance;

  const MusterSide side;
  const int change;
};

G_END_DECLS
