/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  GFile *location;
  char *name;
  GDateTime *modified;
} MusterRecent;

/**
 * muster_recents_note:
 *
 * Remembers a campaign under its present name, and as the one to open at the next start.
 */
void muster_recents_note (GFile *location, const char *name);

/**
 * muster_recents_list:
 *
 * Returns: (transfer full) (element-type MusterRecent): every campaign in the data folder and those
 *   lately opened from elsewhere, last changed first
 */
GPtrArray *muster_recents_list (void);

G_END_DECLS
