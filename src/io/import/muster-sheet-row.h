/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/import/muster-column.h"

G_BEGIN_DECLS

/**
 * muster_sheet_row_read:
 * @cells: a row's text under each of muster_columns, or %NULL where the sheet has no such column
 * @count: (out): its headcount, or -1
 *
 * Returns: (transfer full) (nullable): its statblock, with a key unless it was exported with none
 */
MusterStatblock *
muster_sheet_row_read (const char *const cells[MUSTER_N_COLUMNS], int *count, GError **error);

/**
 * muster_sheet_row_write:
 * @count: a headcount, or -1
 *
 * Returns: (transfer full): the text under each of muster_columns that reads back as @statblock
 */
GStrv muster_sheet_row_write (MusterStatblock *statblock, int count);

G_END_DECLS
