/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/view/muster-view.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FIRST_STEP (muster_first_step_get_type ())

/**
 * MusterFirstStep:
 *
 * What to do next in a war, its object, that has no battles yet.
 */
G_DECLARE_FINAL_TYPE (MusterFirstStep, muster_first_step, MUSTER, FIRST_STEP, MusterView)

G_END_DECLS
