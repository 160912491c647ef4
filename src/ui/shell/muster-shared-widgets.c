/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/shell/muster-shared-widgets.h"

#include "ui/aftermath/muster-aftermath-bar.h"
#include "ui/battle/muster-battle-menu.h"
#include "ui/battle/muster-log-view.h"
#include "ui/creatures/muster-creature-filters.h"
#include "ui/creatures/muster-creature-picker.h"
#include "ui/statblock/muster-level-spin.h"
#include "ui/view/muster-page-controls.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-chart.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-pips.h"
#include "ui/widgets/muster-roll-entry.h"
#include "ui/widgets/muster-stepper.h"
#include "ui/widgets/muster-unit-symbol.h"

void
muster_ensure_shared_widgets (void)
{
  g_type_ensure (MUSTER_TYPE_BADGE);
  g_type_ensure (MUSTER_TYPE_CHART);
  g_type_ensure (MUSTER_TYPE_METER);
  g_type_ensure (MUSTER_TYPE_PIPS);
  g_type_ensure (MUSTER_TYPE_ROLL_ENTRY);
  g_type_ensure (MUSTER_TYPE_STEPPER);
  g_type_ensure (MUSTER_TYPE_UNIT_SYMBOL);
  g_type_ensure (MUSTER_TYPE_PAGE_CONTROLS);
  g_type_ensure (MUSTER_TYPE_LEVEL_SPIN);
  g_type_ensure (MUSTER_TYPE_CREATURE_FILTERS);
  g_type_ensure (MUSTER_TYPE_CREATURE_PICKER);
  g_type_ensure (MUSTER_TYPE_AFTERMATH_BAR);
  g_type_ensure (MUSTER_TYPE_BATTLE_MENU);
  g_type_ensure (MUSTER_TYPE_LOG_VIEW);
}
