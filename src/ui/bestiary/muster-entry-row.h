/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/bestiary/muster-bestiary-entry.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ENTRY_ROW (muster_entry_row_get_type ())

/**
 * MusterEntryRow:
 *
 * A creature in the bestiary's list: its level, name and traits.
 */
G_DECLARE_FINAL_TYPE (MusterEntryRow, muster_entry_row, MUSTER, ENTRY_ROW, AdwBin)

/**
 * muster_entry_row_show:
 * @family: the campaign's; a creature of the other game says so
 */
void muster_entry_row_show (MusterEntryRow *self, MusterBestiaryEntry *entry, MusterFamily family);

G_END_DECLS
