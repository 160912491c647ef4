/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/muster-window.h"

G_BEGIN_DECLS

/* Ways back from a backup. Each works in the background, and reports how it went. */

/**
 * muster_recovery_offer:
 * @error: why @location cannot be opened
 *
 * Says so, and offers the newest backup that can.
 */
void muster_recovery_offer (MusterWindow *window, GFile *location, const GError *error);

void muster_recovery_open_backup (MusterWindow *window, const char *backup);
void muster_recovery_restore_bestiary (MusterWindow *window, const char *backup);

/**
 * muster_recovery_guard_bestiary:
 *
 * Backs the bestiary up if it has changed or, if it is damaged, offers the newest good backup.
 */
void muster_recovery_guard_bestiary (MusterWindow *window);

/**
 * muster_format_moment:
 *
 * Returns: (transfer full): the date and time of day
 */
char *muster_format_moment (GDateTime *time);

G_END_DECLS
