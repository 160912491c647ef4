/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-army.h"
#include "model/war/muster-war.h"

G_BEGIN_DECLS

/**
 * MusterTimeline:
 * @armies: (element-type MusterArmy): those with a side in the war
 * @occasions: (element-type utf8): what changed any of them, in order; null-terminated
 * @heads: for each army in turn, its headcount after each occasion
 *
 * The armies' ledgers side by side, valid until the campaign changes.
 */
typedef struct
{
  GPtrArray *armies;
  GPtrArray *occasions;
  double *heads;
} MusterTimeline;

MusterTimeline *muster_timeline_new (MusterWar *war);
void muster_timeline_free (MusterTimeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterTimeline, muster_timeline_free)

G_END_DECLS
