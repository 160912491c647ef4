/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-history.h"

G_BEGIN_DECLS

/* The oldest steps are left out once the history takes more than half of this. */
#define MUSTER_JOURNAL_MAX_SIZE (64 * 1000 * 1000)

/**
 * MusterJournal:
 *
 * A campaign's undo history on disk, for one thread at a time. Each save appends what has changed
 * in the history, with a checksum and the digest of the file that it goes with. Undo is a
 * convenience beside the campaign itself, so no failure here is an error.
 */
typedef struct _MusterJournal MusterJournal;

MusterJournal *muster_journal_new (const char *folder);
void muster_journal_free (MusterJournal *self);

/**
 * muster_journal_restore:
 * @digest: of the file that @document was read from
 *
 * Gives @document the history that was last written for that very file, if there is one.
 */
void muster_journal_restore (MusterJournal *self, const char *digest, MusterDocument *document);

/**
 * muster_journal_write:
 * @digest: of the file that is about to be written
 * @steps: (element-type GVariant): with @n_done, from muster_document_list_steps()
 *
 * Call it before writing the file: then a crash between the two leaves the old file its history.
 */
void muster_journal_write (MusterJournal *self, const char *digest, GPtrArray *steps, guint n_done);

/**
 * muster_journal_compact:
 *
 * Call it once that file is written. A journal that has grown long is cut down to its last state.
 */
void muster_journal_compact (MusterJournal *self);

G_END_DECLS
