/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/view/muster-view.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_TACTICS_FORM (muster_tactics_form_get_type ())

/**
 * MusterTacticsForm:
 *
 * Sets how a squadron battle, its object, goes on automatic (K12).
 */
G_DECLARE_FINAL_TYPE (MusterTacticsForm, muster_tactics_form, MUSTER, TACTICS_FORM, MusterView)

/**
 * muster_tactics_form_offer:
 * @button: in a view of the battle, with a popover that holds a #GtkBox
 *
 * Ends that box with the form, which is built when the popover first opens.
 */
void muster_tactics_form_offer (GtkMenuButton *button);

G_END_DECLS
