/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/view/muster-view.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_RESULT_BUTTONS (muster_result_buttons_get_type ())

/**
 * MusterResultButtons:
 *
 * The ways to end a battle, its object, from a view that has muster_battle_actions_install().
 */
G_DECLARE_FINAL_TYPE (MusterResultButtons,
                      muster_result_buttons,
                      MUSTER,
                      RESULT_BUTTONS,
                      MusterView)

G_END_DECLS
