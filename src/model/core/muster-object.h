/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-list.h"

G_BEGIN_DECLS

/**
 * MUSTER_DECLARE_BASE_TYPE:
 *
 * Like G_DECLARE_DERIVABLE_TYPE(), but the header goes on to define the instance struct too.
 */
#define MUSTER_DECLARE_BASE_TYPE(Name, name, NAME)                            \
  GType name##_get_type (void);                                               \
  typedef struct _##Name Name;                                                \
  typedef struct _##Name##Class Name##Class;                                  \
  G_DEFINE_AUTOPTR_CLEANUP_FUNC (Name, g_object_unref)                        \
  static inline Name *MUSTER_##NAME (gpointer self)                           \
  {                                                                           \
    return G_TYPE_CHECK_INSTANCE_CAST (self, name##_get_type (), Name);       \
  }                                                                           \
  static inline gboolean MUSTER_IS_##NAME (gpointer self)                     \
  {                                                                           \
    return G_TYPE_CHECK_INSTANCE_TYPE (self, name##_get_type ());             \
  }                                                                           \
  static inline Name##Class *MUSTER_##NAME##_CLASS (gpointer klass)           \
  {                                                                           \
    return G_TYPE_CHECK_CLASS_CAST (klass, name##_get_type (), Name##Class);  \
  }                                                                           \
  static inline Name##Class *MUSTER_##NAME##_GET_CLASS (gpointer self)        \
  {                                                                           \
    return G_TYPE_INSTANCE_GET_CLASS (self, name##_get_type (), Name##Class); \
  }

/**
 * MUSTER_DEFINE_OBJECT:
 * @table: its static array of #MusterProperty
 *
 * Defines a final model type that overrides nothing. One that does calls
 * muster_object_class_install() from a class_init of its own.
 */
#define MUSTER_DEFINE_OBJECT(Name, name, PARENT, table)               \
  G_DEFINE_FINAL_TYPE (Name, name, PARENT)                            \
  static void name##_class_init (Name##Class *klass)                  \
  {                                                                   \
    muster_object_class_install (klass, table, G_N_ELEMENTS (table)); \
  }                                                                   \
  static void name##_init (Name *self) {}

/* One for each bit of `unannounced`. */
#define MUSTER_MAX_PROPERTIES 64

#define MUSTER_TYPE_OBJECT (muster_object_get_type ())

MUSTER_DECLARE_BASE_TYPE (MusterObject, muster_object, OBJECT)

/**
 * MusterObject:
 *
 * The base of everything in a campaign.
 *
 * A subtype's struct is public and its members are const: read them in place, and write them with
 * g_object_set(). Inside a #MusterDocument a write needs an open transaction, which records it for
 * undo and holds back its notification. An object outside one is a plain value.
 *
 * Undo makes a deleted object anew, so keep the ID of what must outlast a change, not the pointer.
 */
struct _MusterObject
{
  GObject parent_instance;

  /*< private >*/
  MusterId id;
  guint position : 31;
  guint is_as_loaded : 1;
  MusterList *list;
  struct _MusterDocument *document;
  GVariant *record;
  guint64 unannounced;
};

/**
 * MusterObjectClass:
 * @validate: checks, once a whole document is loaded, what the table cannot express
 * @release: just before it or an owner is deleted, deletes what the document kept only for it
 * @encloses: whether its parts may be referred to only from within it, or from within another such
 *   object that owns it
 */
struct _MusterObjectClass
{
  GObjectClass parent_class;

  gboolean (*validate) (MusterObject *self, GError **error);
  void (*release) (MusterObject *self);
  gboolean encloses;

  /*< private >*/
  const MusterProperty *properties[MUSTER_MAX_PROPERTIES];
  GParamSpec *specs[MUSTER_MAX_PROPERTIES];
  GVariant *keys[MUSTER_MAX_PROPERTIES];
  GVariant *type_key;
  GVariant *id_key;
  guint n_properties;
};

typedef void (*MusterObjectFunc) (MusterObject *object, gpointer user_data);

/**
 * muster_object_class_install:
 * @properties: (array length=n_properties): a static table
 */
void
muster_object_class_install (gpointer klass, const MusterProperty *properties, guint n_properties);

/**
 * muster_object_get_id:
 * @self: (nullable): an object
 *
 * Returns: its ID, or 0 for %NULL
 */
MusterId muster_object_get_id (gpointer self);

/**
 * muster_object_get_name:
 * @self: (nullable): an object
 *
 * Returns: (transfer none): its "name", or "" if it has none
 */
const char *muster_object_get_name (gpointer self);

/**
 * muster_object_get_position:
 *
 * Returns: its place in its owner's list
 */
guint muster_object_get_position (gpointer self);

/**
 * muster_object_get_list:
 *
 * Returns: (transfer none) (nullable): the list that holds it
 */
MusterList *muster_object_get_list (gpointer self);

/**
 * muster_object_find_list:
 * @self: (nullable): an object
 *
 * Returns: (transfer none) (nullable): the list that it owns under @key
 */
MusterList *muster_object_find_list (gpointer self, const char *key);

/**
 * muster_object_get_ancestor:
 *
 * Returns: (transfer none) (nullable): the nearest owner of @type, never @self
 */
gpointer muster_object_get_ancestor (gpointer self, GType type);

/**
 * muster_object_is_within:
 * @self: (nullable): an object
 * @whole: (nullable): another
 *
 * Returns: whether @self is @whole or a part of it
 */
gboolean muster_object_is_within (gpointer self, gpointer whole);

/**
 * muster_object_get_document:
 *
 * Returns: (transfer none) (nullable): the document that it is in; %NULL once it is deleted
 */
gpointer muster_object_get_document (gpointer self);

/**
 * muster_object_lookup:
 *
 * Follows a reference: `muster_object_lookup (troop, troop->statblock)`.
 *
 * Returns: (transfer none) (nullable): the object with @id in the same document as @self
 */
gpointer muster_object_lookup (gpointer self, MusterId id);

/**
 * muster_object_walk:
 * @func: (scope call): called for @self and all that it owns, owners first
 */
void muster_object_walk (gpointer self, MusterObjectFunc func, gpointer user_data);

/**
 * muster_object_find_referrers:
 *
 * Returns: (transfer full) (element-type MusterObject): the objects outside @self that refer to it
 *   or to something that it owns
 */
GPtrArray *muster_object_find_referrers (gpointer self);

/**
 * muster_object_move:
 * @position: where it is to stand afterwards; past the end means last
 *
 * Moves @self within its list or to another, keeping its ID.
 */
void muster_object_move (gpointer self, MusterList *list, guint position);

/**
 * muster_object_delete:
 *
 * Removes @self with all that it owns or that depends on it, and clears other references to them.
 * In a document, it stays readable until the transaction ends.
 */
void muster_object_delete (gpointer self);

/**
 * muster_object_discard:
 * @self: an object of a document, of a type that no property refers to and that releases nothing
 *
 * muster_object_delete(), without its search of the document.
 */
void muster_object_discard (gpointer self);

G_END_DECLS
