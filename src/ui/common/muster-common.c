/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/common/muster-common.h"

#include "ui/common/muster-page-controls.h"

void
muster_common_ensure_types (void)
{
  g_type_ensure (MUSTER_TYPE_BADGE);
  g_type_ensure (MUSTER_TYPE_BATTLE_MENU);
  g_type_ensure (MUSTER_TYPE_CHART);
  g_type_ensure (MUSTER_TYPE_CREATURE_FILTERS);
  g_type_ensure (MUSTER_TYPE_CREATURE_PICKER);
  g_type_ensure (MUSTER_TYPE_LEVEL_SPIN);
  g_type_ensure (MUSTER_TYPE_LOG_VIEW);
  g_type_ensure (MUSTER_TYPE_METER);
  g_type_ensure (MUSTER_TYPE_PAGE_CONTROLS);
  g_type_ensure (MUSTER_TYPE_PIPS);
  g_type_ensure (MUSTER_TYPE_ROLL_ENTRY);
  g_type_ensure (MUSTER_TYPE_STEPPER);
  g_type_ensure (MUSTER_TYPE_UNIT_SYMBOL);
}
