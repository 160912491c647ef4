/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/**
 * muster_preferences_apply:
 *
 * Makes the application's look follow @settings from now on.
 */
void muster_preferences_apply (GSettings *settings);

/**
 * muster_preferences_present:
 *
 * Opens a dialog on what holds for every campaign. House rules are each campaign's own.
 */
void muster_preferences_present (GSettings *settings, GtkWidget *parent);

G_END_DECLS
