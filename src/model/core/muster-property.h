/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/**
 * MusterId:
 *
 * Names an object within its document for good. 0 is no object.
 */
typedef int MusterId;

typedef GType (*MusterTypeFunc) (void);

typedef enum /*< skip >*/
{
  MUSTER_STORAGE_TEXT,
  MUSTER_STORAGE_TEXTS,
  MUSTER_STORAGE_BOOLEAN,
  MUSTER_STORAGE_INT,
  MUSTER_STORAGE_INTS,
  MUSTER_STORAGE_NUMBER,
  MUSTER_STORAGE_ENUM,
  MUSTER_STORAGE_FLAGS,
  MUSTER_STORAGE_LIST,
} MusterStorage;

/**
 * MusterSubtype:
 *
 * One of the types that a mixed list may hold, and the "type" that marks it in a record.
 */
typedef struct
{
  const char *name;
  MusterTypeFunc get_type;
} MusterSubtype;

/**
 * MusterProperty:
 *
 * One line of a model type's table. From it come the GObject property, its validation, its undo
 * and its place in the file. The struct member's name is the key, and a value at its default is
 * not saved, so both are part of the file format.
 */
typedef struct
{
  const char *key;
  gsize offset;
  MusterStorage storage;
  double minimum;
  double maximum;
  double fallback;
  MusterTypeFunc get_type;
  gboolean refers;
  gboolean depends;
  const MusterSubtype *subtypes;
  gboolean claims;
} MusterProperty;

/* clang-format off */
#define MUSTER_PROPERTY(Type, member, storage, ...) \
  { #member, G_STRUCT_OFFSET (Type, member), MUSTER_STORAGE_##storage, __VA_ARGS__ }
/* clang-format on */

/* `const char *const`, never NULL. */
#define MUSTER_TEXT(Type, member) MUSTER_PROPERTY (Type, member, TEXT)

/* `const char *const *const`, NULL-terminated and never NULL. */
#define MUSTER_TEXTS(Type, member) MUSTER_PROPERTY (Type, member, TEXTS)

/* `const gboolean`, FALSE by default. */
#define MUSTER_BOOLEAN(Type, member) MUSTER_PROPERTY (Type, member, BOOLEAN)

/* `const int`. */
#define MUSTER_INT(Type, member, minimum, maximum, fallback) \
  MUSTER_PROPERTY (Type, member, INT, minimum, maximum, fallback)

/* `const GArray *const` of int, never NULL. */
#define MUSTER_INTS(Type, member, minimum, maximum) \
  MUSTER_PROPERTY (Type, member, INTS, minimum, maximum)

/* `const double`. */
#define MUSTER_NUMBER(Type, member, minimum, maximum, fallback) \
  MUSTER_PROPERTY (Type, member, NUMBER, minimum, maximum, fallback)

/* A const enum, saved by its nick. The default is the value 0. */
#define MUSTER_ENUM(Type, member, enum_name) \
  MUSTER_PROPERTY (Type, member, ENUM, .get_type = enum_name##_get_type)

/* Const flags, saved as a list of nicks. */
#define MUSTER_FLAGS(Type, member, flags_name) \
  MUSTER_PROPERTY (Type, member, FLAGS, .get_type = flags_name##_get_type)

/* `const MusterId`, which becomes 0 when its target is deleted. */
#define MUSTER_REFERENCE(Type, member, target) \
  MUSTER_PROPERTY (Type, member, INT, 0, G_MAXINT, 0, target##_get_type, TRUE)

/* `const MusterId`, never 0: the object is deleted along with its target. */
#define MUSTER_DEPENDENCY(Type, member, target) \
  MUSTER_PROPERTY (Type, member, INT, 0, G_MAXINT, 0, target##_get_type, TRUE, TRUE)

/* `const GArray *const` of #MusterId, from which a deleted target drops out. */
#define MUSTER_REFERENCES(Type, member, target) \
  MUSTER_PROPERTY (Type, member, INTS, 1, G_MAXINT, 0, target##_get_type, TRUE)

/* A reference, or references, to what no other object of the same owner may refer to. */
#define MUSTER_CLAIM(Type, member, target) \
  MUSTER_PROPERTY (Type, member, INT, 0, G_MAXINT, 0, target##_get_type, TRUE, .claims = TRUE)
#define MUSTER_CLAIMS(Type, member, target) \
  MUSTER_PROPERTY (Type, member, INTS, 1, G_MAXINT, 0, target##_get_type, TRUE, .claims = TRUE)

/* `MusterList *const` of objects that this one owns. */
#define MUSTER_LIST(Type, member, item) \
  MUSTER_PROPERTY (Type, member, LIST, .get_type = item##_get_type)

/* The same, for an abstract item type; @table lists its #MusterSubtypes and ends with { NULL }. */
#define MUSTER_MIXED_LIST(Type, member, item, table) \
  MUSTER_PROPERTY (Type, member, LIST, .get_type = item##_get_type, .subtypes = (table))

/**
 * muster_ints_new:
 * @values: (array length=n_values) (nullable): the numbers
 *
 * Returns: (transfer full): a value for a MUSTER_INTS or MUSTER_REFERENCES property
 */
GArray *muster_ints_new (const int *values, guint n_values);

/**
 * muster_ints_find:
 *
 * Returns: the first position of @value, or -1
 */
int muster_ints_find (const GArray *ints, int value);

/**
 * muster_ints_toggle:
 *
 * Returns: (transfer full): a copy of @ints that has @value once, at the end, or not at all
 */
GArray *muster_ints_toggle (const GArray *ints, int value, gboolean present);

G_END_DECLS
