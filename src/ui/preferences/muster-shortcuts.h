/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/**
 * muster_shortcuts_present:
 *
 * Opens the searchable list of keyboard shortcuts.
 */
void muster_shortcuts_present (GtkWidget *parent);

G_END_DECLS
