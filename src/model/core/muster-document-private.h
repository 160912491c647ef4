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

/* Makes a recorded change again, or takes it back. Returns FALSE if it does not fit the tree. */
gboolean
muster_document_replay (MusterDocument *self, const MusterChange *change, gboolean forward);

void muster_document_queue_announcement (MusterDocument *self, MusterObject *object);
void muster_document_announce (MusterDocument *self);

MusterHistory *muster_history_new (void);
void muster_history_free (MusterHistory *self);
gboolean muster_history_is_recording (MusterHistory *self);

/* Takes the references in @change. */
void muster_history_record (MusterHistory *self, MusterChange change);

G_END_DECLS
