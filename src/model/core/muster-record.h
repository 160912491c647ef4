/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"

G_BEGIN_DECLS

/* How deep objects may nest, which is far past any order of battle. */
#define MUSTER_MAX_DEPTH 24

/* An object's properties, its type and its ID. */
#define MUSTER_MAX_ENTRIES (MUSTER_MAX_PROPERTIES + 2)

/**
 * MusterRecordEntry:
 * @key: (transfer none): a string
 * @value: (transfer full) (nullable): its value, unless that is a @list
 */
typedef struct
{
  GVariant *key;
  GVariant *value;
  MusterList *list;
} MusterRecordEntry;

/**
 * muster_object_list_entries:
 * @entries: (out caller-allocates): all that is saved of @self, in order, with its lists last
 *
 * Returns: how many there are
 */
guint muster_object_list_entries (gpointer self, MusterRecordEntry entries[MUSTER_MAX_ENTRIES]);

/**
 * muster_object_get_record:
 *
 * A record is an immutable `a{sv}` that mirrors an object's JSON, and is safe to hand to a thread.
 * It is cached and shares its unchanged parts with the last one, so asking is cheap, and the same
 * pointer means that nothing in the object has changed. A new pointer need not mean a change.
 *
 * Returns: (transfer none): the record of @self and all that it owns
 */
GVariant *muster_object_get_record (gpointer self);

/**
 * muster_object_peek_record:
 *
 * Returns: (transfer none) (nullable): the record of @self, if it is built and still true
 */
GVariant *muster_object_peek_record (MusterObject *self);

/**
 * muster_object_prepare_record:
 * @deadline: the monotonic time at which to stop
 *
 * Builds some of the record, which is a long job just after a campaign is loaded.
 *
 * Returns: whether it is whole
 */
gboolean muster_object_prepare_record (gpointer self, gint64 deadline);

/**
 * muster_object_load_value:
 * @self: an object outside any document
 *
 * With muster_list_load_item(), reads an object from a file without first making a record of it.
 * An error names the faulty value's place, such as `factions[1].morale`.
 */
gboolean muster_object_load_value (gpointer self, const char *key, GVariant *value, GError **error);

/**
 * muster_list_load_item:
 * @type_name: (nullable): the "type" that the item claims
 *
 * Returns: (transfer none) (nullable): a new last item, with nothing set
 */
gpointer muster_list_load_item (MusterList *self, const char *type_name, GError **error);

/**
 * muster_object_new_from_record:
 * @type: a final type
 *
 * Returns: (transfer full) (nullable): an object outside any document
 */
gpointer muster_object_new_from_record (GType type, GVariant *record, GError **error);

/**
 * muster_object_copy:
 *
 * Returns: (transfer full): a deep copy outside any document, ready for muster_list_insert()
 */
gpointer muster_object_copy (gpointer self);

/**
 * muster_object_copy_values:
 *
 * Returns: (transfer full): a deep copy with no IDs, so that equal objects give equal records
 */
gpointer muster_object_copy_values (gpointer self);

gboolean muster_object_has_same_values (gpointer self, gpointer other);

/**
 * muster_object_duplicate:
 * @self: an object with a "name"
 *
 * Puts a copy, named as one, after @self in its list.
 *
 * Returns: (transfer none): the copy
 */
gpointer muster_object_duplicate (gpointer self);

/**
 * muster_object_assign:
 * @source: an object of the same type, with no references among its parts
 *
 * Gives @self the values of @source and copies of all that it owns. @self keeps its ID.
 */
void muster_object_assign (gpointer self, gpointer source);

G_END_DECLS
