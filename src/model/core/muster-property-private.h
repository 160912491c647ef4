/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-property.h"

G_BEGIN_DECLS

/* A property's value travels as the GVariant that mirrors its JSON: s, b, x, d, as or ai. */

#define muster_property_slot(Type, property, object) \
  G_STRUCT_MEMBER (Type, object, (property)->offset)

GParamSpec *muster_property_create_spec (const MusterProperty *property);

void muster_property_init (const MusterProperty *property, gpointer object);
void muster_property_clear (const MusterProperty *property, gpointer object);
gboolean muster_property_is_default (const MusterProperty *property, gpointer object);

void muster_property_get_value (const MusterProperty *property, gpointer object, GValue *value);
void
muster_property_set_value (const MusterProperty *property, gpointer object, const GValue *value);

/* Returns a full reference. */
GVariant *muster_property_read (const MusterProperty *property, gpointer object);

/* Leaves @object as it was if @variant has the wrong type or is out of range. */
gboolean muster_property_write (const MusterProperty *property,
                                gpointer object,
                                GVariant *variant,
                                GError **error);

/* The IDs that a reference holds, in place. */
MusterId *muster_property_peek_ids (const MusterProperty *property, gpointer object, guint *n_ids);

G_END_DECLS
