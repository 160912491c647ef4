/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * muster_ensure_shared_widgets:
 *
 * Registers the widgets that any screen's template may name.
 */
void muster_ensure_shared_widgets (void);

G_END_DECLS
