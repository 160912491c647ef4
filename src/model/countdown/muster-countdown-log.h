/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-log-entry.h"

G_BEGIN_DECLS

/* Where a countdown's entry keeps its numbers. The first two of these are indexed by side. */
enum
{
  MUSTER_STORY_COUNTERS = 0,
  MUSTER_STORY_CHANGES = MUSTER_N_SIDES,
  MUSTER_STORY_FIRST = 2 * MUSTER_N_SIDES,
  MUSTER_STORY_SECOND,
};

extern const MusterLogWording muster_countdown_wordings[];

G_END_DECLS
