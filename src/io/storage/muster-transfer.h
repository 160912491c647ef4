/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* An export is a plain folder: the campaigns' files as they are, and a copy of the bestiary. */

/**
 * MusterRestored:
 *
 * What restoring added.
 */
typedef struct
{
  guint n_campaigns;
  guint n_creatures;
} MusterRestored;

/**
 * muster_transfer_export:
 * @parent: (type filename): the folder to make the export in
 * @campaigns: (element-type filename): the campaigns' files
 * @unsaved: (nullable) (element-type MusterSnapshot): open campaigns that their files do not hold
 * @bestiary: (type filename): the bestiary's, which need not exist
 *
 * What cannot be copied does not keep the rest from being copied, but the export fails.
 *
 * Returns: (transfer full) (nullable) (type filename): the new folder
 */
char *muster_transfer_export (const char *parent,
                              GPtrArray *campaigns,
                              GPtrArray *unsaved,
                              const char *bestiary,
                              GError **error);

/**
 * muster_transfer_restore:
 * @folder: (type filename): an export
 * @restored: (out caller-allocates): what was added, even if something else failed
 *
 * Adds to the data folder and to the bestiary what they lack. It replaces nothing.
 */
gboolean muster_transfer_restore (const char *folder,
                                  const char *bestiary,
                                  MusterRestored *restored,
                                  GError **error);

G_END_DECLS
