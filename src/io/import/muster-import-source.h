/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "io/import/muster-import-report.h"

G_BEGIN_DECLS

/**
 * MusterImportSource:
 * @name: what to call it in the report
 * @fault: why it cannot be read, if that is known already
 * @is_found: whether it was met in a folder, rather than chosen
 *
 * One thing to import, which has one of @file, @text and @sheet.
 */
typedef struct
{
  char *name;
  GFile *file;
  char *text;
  MusterSheet *sheet;
  GError *fault;
  gboolean is_found;
} MusterImportSource;

/**
 * muster_import_source_add:
 * @sources: (element-type MusterImportSource): the list to join
 *
 * Returns: (transfer none): a source that has only its name
 */
MusterImportSource *muster_import_source_add (GPtrArray *sources, const char *name);
void muster_import_source_free (MusterImportSource *self);

/**
 * muster_import_source_add_file:
 *
 * Adds @file or, if it is a folder, every file under it.
 *
 * Returns: %FALSE if that makes too many, or it is cancelled
 */
gboolean muster_import_source_add_file (GPtrArray *sources,
                                        GFile *file,
                                        GCancellable *cancellable,
                                        GError **error);

/**
 * muster_import_source_read:
 *
 * Safe on any thread.
 *
 * Returns: (transfer full): what it holds, none of which is stored yet
 */
MusterImportReport *muster_import_source_read (MusterImportSource *self,
                                               gboolean hold_sheets,
                                               GCancellable *cancellable);

G_END_DECLS
