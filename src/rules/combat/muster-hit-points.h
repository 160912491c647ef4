/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MUSTER_MAX_HIT_POINTS 99999

/**
 * MusterShare:
 *
 * How much of an area effect one target takes.
 */
typedef enum
{
  MUSTER_SHARE_NONE,
  MUSTER_SHARE_HALF,
  MUSTER_SHARE_FULL,
  MUSTER_SHARE_DOUBLE,
} MusterShare;

typedef struct
{
  int current;
  int temporary;
} MusterHitPoints;

/**
 * muster_hit_points_damage:
 *
 * Returns: what is left after @amount, which temporary hit points take first
 */
MusterHitPoints muster_hit_points_damage (MusterHitPoints self, int amount);

G_END_DECLS
