/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-record.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_DOCUMENT (muster_document_get_type ())

MUSTER_DECLARE_BASE_TYPE (MusterDocument, muster_document, DOCUMENT)

/**
 * MusterDocument:
 *
 * The root of a tree of objects. Once opened it gives them IDs, and lets them change only in
 * transactions (muster-history.h). It emits `changed` after each transaction, undo and redo.
 */
struct _MusterDocument
{
  MusterObject parent_instance;

  /*< private >*/
  const MusterId last_id;
  MusterId highest_id;
  GHashTable *objects;
  GHashTable *referrers;
  GPtrArray *unannounced;
  struct _MusterHistory *history;
};

struct _MusterDocumentClass
{
  MusterObjectClass parent_class;
};

/**
 * muster_document_open:
 *
 * Checks the IDs, references and invariants of a new or loaded tree, and starts its history.
 *
 * Returns: whether the tree is sound; if not, @error names the place and @self is of no use
 */
gboolean muster_document_open (MusterDocument *self, GError **error);

/**
 * muster_list_of:
 * @object: any object of a document
 *
 * Lets a part of a document find the others of a type without knowing the document's own type.
 *
 * Returns: (transfer none): the list in which the document itself keeps objects of @item_type
 */
MusterList *muster_list_of (gpointer object, GType item_type);

G_END_DECLS
