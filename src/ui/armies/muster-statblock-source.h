/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/statblock/muster-statblock-editor.h"

G_BEGIN_DECLS

/**
 * muster_statblock_source_present:
 * @source: "bestiary", "quick" or "written"
 * @view: a #MusterView of something in a campaign, whose game system counts
 * @level: where a quick troop starts from
 *
 * Opens the dialog that gets a statblock from @source.
 */
void muster_statblock_source_present (const char *source,
                                      gpointer view,
                                      double level,
                                      MusterStatblockFunc on_chosen);

G_END_DECLS
