/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What nearly every screen needs. */

#include "model/muster-campaign.h"
#include "ui/common/muster-badge.h"
#include "ui/common/muster-battle-menu.h"
#include "ui/common/muster-binding.h"
#include "ui/common/muster-chart.h"
#include "ui/common/muster-children.h"
#include "ui/common/muster-creature-filters.h"
#include "ui/common/muster-creature-picker.h"
#include "ui/common/muster-level-spin.h"
#include "ui/common/muster-levels.h"
#include "ui/common/muster-log-view.h"
#include "ui/common/muster-meter.h"
#include "ui/common/muster-page.h"
#include "ui/common/muster-pips.h"
#include "ui/common/muster-popups.h"
#include "ui/common/muster-roll-entry.h"
#include "ui/common/muster-stepper.h"
#include "ui/common/muster-unit-symbol.h"
#include "ui/common/muster-widgets.h"

G_BEGIN_DECLS

/**
 * muster_common_ensure_types:
 *
 * Lets any template name the widgets of this folder.
 */
void muster_common_ensure_types (void);

G_END_DECLS
