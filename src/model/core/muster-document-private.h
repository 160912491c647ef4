/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-change.h"
#include "model/core/muster-document.h"
#include "model/core/muster-object-private.h"

G_BEGIN_DECLS

typedef struct _MusterHistory MusterHistory;

/* The four edits. Each changes the tree and records itself in the open transaction. */
void muster_document_set (MusterDocument *self,
                          MusterObject *object,
                          const MusterProperty *property,
                          const GValue *value);
void
muster_document_insert (MusterDocument *self, MusterList *list, guint position, MusterObject *item);
void muster_document_remove (MusterDocument *self, MusterObject *item);
void
muster_document_move (MusterDocument *self, MusterObject *item, MusterList *list, guint position);

/* Makes a recorded change again, or takes it back. Returns FALSE, having done nothing, if it does
 * not fit the tree. What it displaces becomes the change's other side, so that even a change from
 * outside can be reversed exactly. */
gboolean muster_document_replay (MusterDocument *self, MusterChange *change, gboolean forward);

/* Whether the references and invariants hold, as they must in a file. */
gboolean muster_document_is_sound (MusterDocument *self);

void muster_document_queue_announcement (MusterDocument *self, MusterObject *object);
void muster_document_announce (MusterDocument *self);

MusterHistory *muster_history_new (void);
void muster_history_free (MusterHistory *self);
gboolean muster_history_is_recording (MusterHistory *self);

/* Takes the references in @change. */
void muster_history_record (MusterHistory *self, MusterChange change);

G_END_DECLS
