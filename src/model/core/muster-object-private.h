/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"
#include "model/core/muster-property-private.h"

G_BEGIN_DECLS

#define muster_object_class_of(object) ((MusterObjectClass *) ((GTypeInstance *) (object))->g_class)

const MusterProperty *muster_object_find_property (MusterObject *self, const char *key);

/* A walk that passes over objects with no references, parts or invariants, which most are. */
void muster_object_skim (gpointer self, MusterObjectFunc func, gpointer user_data);

/* Drops the cached records that held @property's old value, and queues its notification. */
void muster_object_touch (MusterObject *self, const MusterProperty *property);
void muster_object_announce (MusterObject *self);

/* An object of one of the types that @list takes, with the IDs in @record. */
MusterObject *muster_record_load_item (MusterList *list, GVariant *record, GError **error);

/* Starts @error's message with the place of @object's @key in the file. */
void muster_record_locate_error (MusterObject *object, const char *key, GError **error);

MusterList *muster_list_new (MusterObject *owner, const MusterProperty *property);
void muster_list_free (MusterList *self);
void muster_list_publish (MusterList *self);

/* These two change a list unrecorded, and pass its reference to @item in and out. */
void muster_list_link (MusterList *self, guint position, MusterObject *item);
MusterObject *muster_list_unlink (MusterObject *item);

G_END_DECLS
