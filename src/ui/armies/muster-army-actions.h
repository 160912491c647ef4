/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/view/muster-view.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ARMY_CONTROLS (muster_army_controls_get_type ())

/**
 * MusterArmyControls:
 *
 * Add Unit and the menu of an army, its object, for a header bar. With "narrow", the first is only
 * an icon.
 */
G_DECLARE_FINAL_TYPE (MusterArmyControls, muster_army_controls, MUSTER, ARMY_CONTROLS, MusterView)

/**
 * muster_army_actions_install:
 * @klass: the class of a #MusterView whose object is an army
 *
 * Gives it the "army" actions, which add units and reinforce, edit and export it.
 */
void muster_army_actions_install (GtkWidgetClass *klass);

G_END_DECLS
