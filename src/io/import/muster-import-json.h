/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "io/import/muster-import-report.h"

G_BEGIN_DECLS

/**
 * muster_import_json:
 * @file: what to call it in @report
 * @text: one record, a list, a wrapper around one, or a record on each line
 *
 * Returns: whether it could be read at all; a bad record is only reported
 */
gboolean muster_import_json (MusterImportReport *report,
                             const char *file,
                             const char *text,
                             GCancellable *cancellable,
                             GError **error);

G_END_DECLS
