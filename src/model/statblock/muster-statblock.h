/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"
#include "rules/muster-game-system.h"

G_BEGIN_DECLS

#define MUSTER_MAX_HIT_POINTS 99999
#define MUSTER_MAX_MODIFIER 99

#define MUSTER_TYPE_STATBLOCK (muster_statblock_get_type ())

G_DECLARE_FINAL_TYPE (MusterStatblock, muster_statblock, MUSTER, STATBLOCK, MusterObject)

/**
 * MusterStatblock:
 * @level: its level, or in 5e its challenge rating
 *
 * A kind of creature. The bestiary's stand alone; a campaign owns copies of those that it uses.
 */
struct _MusterStatblock
{
  MusterObject parent_instance;

  const char *const name;
  const MusterFamily family;
  const double level;
  const int hp;
  const int ac;
  const int initiative;
  const gboolean casts_spells;
};

G_END_DECLS
