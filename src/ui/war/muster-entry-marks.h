/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-war.h"
#include "ui/view/muster-view.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ENTRY_MARKS (muster_entry_marks_get_type ())

/**
 * MusterEntryMarks:
 *
 * What an entry of the war, its object, still needs: its aftermath, and telling to the players.
 */
G_DECLARE_FINAL_TYPE (MusterEntryMarks, muster_entry_marks, MUSTER, ENTRY_MARKS, MusterView)

gboolean muster_entry_marks_apply_to (MusterWarEntry *entry);

G_END_DECLS
