/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/shell/muster-window.h"

G_BEGIN_DECLS

/**
 * muster_window_actions_install:
 * @window_class: that of #MusterWindow
 *
 * Installs the commands that turn to a page or open a dialog.
 */
void muster_window_actions_install (GtkWidgetClass *window_class);

/**
 * muster_window_actions_update:
 *
 * Enables the commands that need a campaign while @window has one.
 */
void muster_window_actions_update (MusterWindow *window);

G_END_DECLS
