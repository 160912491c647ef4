/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"

G_BEGIN_DECLS

/**
 * MusterHeads:
 * @present: how many are with the colours
 * @full: how many there would be with no losses
 */
typedef struct
{
  gint64 present;
  gint64 full;
} MusterHeads;

#define MUSTER_TYPE_UNIT (muster_unit_get_type ())

MUSTER_DECLARE_BASE_TYPE (MusterUnit, muster_unit, UNIT)

/**
 * MusterUnit:
 *
 * A line of an army's roster.
 */
struct _MusterUnit
{
  MusterObject parent_instance;

  const char *const name;
  const char *const notes;
};

struct _MusterUnitClass
{
  MusterObjectClass parent_class;

  MusterHeads (*count_heads) (MusterUnit *self);
};

MusterHeads muster_unit_count_heads (MusterUnit *self);

/**
 * muster_units_count_heads:
 * @units: a list of #MusterUnit objects
 */
MusterHeads muster_units_count_heads (MusterList *units);

G_END_DECLS
