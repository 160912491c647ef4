/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/countdown/muster-countdown.h"

G_BEGIN_DECLS

/**
 * muster_table_editor_present:
 * @parent: any widget in the window
 *
 * Opens a dialog on a draft of @countdown's event table, which reaches the battle only once it can
 * be rolled (C7).
 */
void muster_table_editor_present (MusterCountdown *countdown, gpointer parent);

G_END_DECLS
