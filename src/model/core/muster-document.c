/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/muster-document-private.h"

#include <glib/gi18n.h>

#include "model/core/muster-referrers.h"
#include "rules/muster-error.h"

/* Short of what an ID can hold, so that a document that opens has IDs left to give out. */
#define MAX_OPENING_ID 1000000000

typedef struct
{
  MusterDocument *document;
  GError *error;
  GHashTable *holders;
} Inspection;

typedef struct
{
  MusterDocument *document;
  GHashTable *new_ids;
} Renumbering;

typedef struct
{
  MusterDocument *document;
  GHashTable *ids;
  gboolean is_refused;
} Claim;

enum
{
  SIGNAL_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE (MusterDocument, muster_document, MUSTER_TYPE_OBJECT)

static void
register_id (MusterDocument *self, MusterObject *object)
{
  self->highest_id = MAX (self->highest_id, object->id);

  if (object->id != 0)
    g_hash_table_insert (self->objects, GINT_TO_POINTER (object->id), object);
}

static void
enrol (MusterObject *object, gpointer user_data)
{
  MusterObjectClass *klass = muster_object_class_of (object);
  MusterDocument *self = user_data;

  object->document = self;
  register_id (self, object);

  for (guint i = 0; i < klass->n_properties; i++)
    muster_referrers_add (self->referrers, object, klass->properties[i]);
}

static void
orphan (MusterObject *object, gpointer user_data)
{
  object->document = NULL;
}

static void
dismiss (MusterObject *object, gpointer user_data)
{
  MusterObjectClass *klass = muster_object_class_of (object);
  MusterDocument *self = user_data;

  object->document = NULL;
  g_hash_table_remove (self->objects, GINT_TO_POINTER (object->id));

  for (guint i = 0; i < klass->n_properties; i++)
    muster_referrers_remove (self->referrers, object, klass->properties[i]);
}

static void
attach (MusterDocument *self, MusterList *list, guint position, MusterObject *item)
{
  muster_object_walk (item, enrol, self);
  muster_list_link (list, position, item);
}

static void
detach (MusterDocument *self, MusterObject *item)
{
  /* The queue keeps it alive for whoever is still reading it. */
  g_ptr_array_add (self->unannounced, muster_list_unlink (item));
  muster_object_walk (item, dismiss, self);
}

static void
renumber (MusterObject *object, gpointer user_data)
{
  Renumbering *renumbering = user_data;
  MusterId id = ++renumbering->document->highest_id;

  g_hash_table_insert (renumbering->new_ids, GINT_TO_POINTER (object->id), GINT_TO_POINTER (id));
  g_clear_pointer (&object->record, g_variant_unref);
  object->id = id;
}

static void
follow_new_ids (MusterObject *object, gpointer new_ids)
{
  MusterObjectClass *klass = muster_object_class_of (object);

  for (guint i = 0; i < klass->n_properties; i++)
    {
      guint n_ids = 0;
      MusterId *ids = NULL;
      gpointer new_id;

      if (klass->properties[i]->refers)
        ids = muster_property_peek_ids (klass->properties[i], object, &n_ids);

      for (guint j = 0; j < n_ids; j++)
        if ((new_id = g_hash_table_lookup (new_ids, GINT_TO_POINTER (ids[j]))))
          ids[j] = GPOINTER_TO_INT (new_id);
    }
}

static MusterObject *
get_enclosure (MusterObject *part)
{
  while (part->list != NULL)
    {
      part = part->list->owner;
      if (muster_object_class_of (part)->encloses)
        return part;
    }

  return NULL;
}

static gboolean
can_reach (MusterObject *object, MusterObject *target)
{
  MusterObject *enclosure = get_enclosure (target);

  if (enclosure != NULL && !muster_object_class_of (object)->encloses)
    object = get_enclosure (object);

  for (MusterObject *around = enclosure; around != NULL; around = get_enclosure (around))
    if (around == object)
      return TRUE;

  return enclosure == NULL;
}

static gboolean
check_reference (MusterObject *object, const MusterProperty *property, GError **error)
{
  guint n_ids;
  const MusterId *ids = muster_property_peek_ids (property, object, &n_ids);

  if (n_ids == 0 && property->depends)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("this key is missing"));

  for (guint i = 0; i < n_ids; i++)
    {
      gpointer target = muster_object_lookup (object, ids[i]);

      if (target == NULL)
        return muster_fail (error, MUSTER_ERROR_INVALID, _ ("nothing has the ID %d"), ids[i]);
      if (!G_TYPE_CHECK_INSTANCE_TYPE (target, property->get_type ()))
        return muster_fail (error, MUSTER_ERROR_INVALID,
                            _ ("the ID %d belongs to the wrong kind of thing"), ids[i]);
      if (!can_reach (object, target))
        /* Translators: %s is a battle */
        return muster_fail (error, MUSTER_ERROR_INVALID, _ ("the ID %d belongs to a part of “%s”"),
                            ids[i], muster_object_get_name (get_enclosure (target)));
    }

  return TRUE;
}

/* One holder's references are inspected in a row, so each ID's last holder is all that is kept. */
static gboolean
check_repeats (MusterObject *object, const MusterProperty *property, Inspection *inspection)
{
  MusterObject *holder = property->claims ? object->list->owner : object;
  guint n_ids;
  const MusterId *ids = muster_property_peek_ids (property, object, &n_ids);

  for (guint i = 0; i < n_ids && (property->claims || n_ids > 1); i++)
    {
      if (g_hash_table_lookup (inspection->holders, GINT_TO_POINTER (ids[i])) == holder)
        return muster_fail (&inspection->error, MUSTER_ERROR_INVALID, _ ("the ID %d is used twice"),
                            ids[i]);

      g_hash_table_insert (inspection->holders, GINT_TO_POINTER (ids[i]), holder);
    }

  return TRUE;
}

static void
inspect_id (MusterObject *object, gpointer user_data)
{
  Inspection *inspection = user_data;
  MusterDocument *self = inspection->document;

  if (inspection->error == NULL &&
      g_hash_table_contains (self->objects, GINT_TO_POINTER (object->id)))
    {
      g_set_error (&inspection->error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                   _ ("the ID %d is used twice"), object->id);
      muster_record_locate_error (object, "id", &inspection->error);
    }

  enrol (object, self);
}

/* New objects have no ID yet, and neither may ones that were typed into a file. */
static void
complete_id (MusterObject *object, gpointer user_data)
{
  MusterDocument *self = user_data;

  g_clear_pointer (&object->record, g_variant_unref);
  object->is_as_loaded = TRUE;

  if (object->id == 0)
    {
      object->id = ++self->highest_id;
      register_id (self, object);
    }
}

static void
inspect_references (MusterObject *object, gpointer user_data)
{
  MusterObjectClass *klass = muster_object_class_of (object);
  Inspection *inspection = user_data;

  for (guint i = 0; i < klass->n_properties && inspection->error == NULL; i++)
    if (klass->properties[i]->refers &&
        (!check_reference (object, klass->properties[i], &inspection->error) ||
         !check_repeats (object, klass->properties[i], inspection)))
      muster_record_locate_error (object, klass->properties[i]->key, &inspection->error);
}

static void
inspect_invariants (MusterObject *object, gpointer user_data)
{
  MusterObjectClass *klass = muster_object_class_of (object);
  Inspection *inspection = user_data;

  if (inspection->error == NULL && klass->validate != NULL &&
      !klass->validate (object, &inspection->error))
    muster_record_locate_error (object, "", &inspection->error);
}

/* Checking a whole battle is slow, and one that still has its record has not changed. */
static void
inspect_changed_invariants (MusterObject *object, gpointer inspection)
{
  if (!muster_object_class_of (object)->encloses || object->record == NULL)
    inspect_invariants (object, inspection);
}

static GVariant *
describe_place (MusterObject *item)
{
  return g_variant_ref_sink (g_variant_new ("(isu)", muster_object_get_id (item->list->owner),
                                            item->list->property->key, item->position));
}

static MusterChange
describe_splice (MusterObject *item)
{
  return (MusterChange) { MUSTER_CHANGE_SPLICE, muster_object_get_id (item->list->owner),
                          item->list->property->key, item->position };
}

static gboolean
replay_set (MusterObject *object, const char *key, GVariant *value, GVariant **was)
{
  const MusterProperty *property = muster_object_find_property (object, key);
  MusterDocument *self = muster_object_get_document (object);
  gboolean fits;

  if (property == NULL || property->storage == MUSTER_STORAGE_LIST || value == NULL)
    return FALSE;

  *was = muster_property_read (property, object);
  muster_referrers_remove (self->referrers, object, property);
  fits = muster_property_write (property, object, value, NULL);
  muster_referrers_add (self->referrers, object, property);

  if (fits)
    muster_object_touch (object, property);

  return fits;
}

static void
claim_id (MusterObject *object, gpointer user_data)
{
  Claim *claim = user_data;

  if (object->id == 0 || muster_object_lookup (claim->document, object->id) != NULL ||
      !g_hash_table_add (claim->ids, GINT_TO_POINTER (object->id)))
    claim->is_refused = TRUE;
}

static gboolean
has_free_ids (MusterDocument *self, MusterObject *item)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  Claim claim = { self, ids };

  muster_object_walk (item, claim_id, &claim);

  return !claim.is_refused;
}

static gboolean
replay_insert (MusterDocument *self, MusterList *list, guint position, GVariant *record)
{
  g_autoptr (MusterObject) item =
      list != NULL && position <= list->len ? muster_record_load_item (list, record, NULL) : NULL;

  if (item == NULL || !has_free_ids (self, item))
    return FALSE;

  attach (self, list, position, g_steal_pointer (&item));

  return TRUE;
}

static gboolean
replay_remove (MusterDocument *self, MusterList *list, guint position, GVariant **was)
{
  MusterObject *item = list != NULL ? muster_list_get (list, position) : NULL;

  if (item == NULL)
    return FALSE;

  *was = g_variant_ref (muster_object_get_record (item));
  detach (self, item);

  return TRUE;
}

static gboolean
may_hold (MusterList *list, MusterObject *item)
{
  for (MusterObject *owner = list->owner; owner->list != NULL; owner = owner->list->owner)
    if (owner == item)
      return FALSE;

  return G_TYPE_CHECK_INSTANCE_TYPE (item, list->property->get_type ());
}

static gboolean
replay_move (MusterObject *item, GVariant *place, GVariant **was)
{
  MusterList *list;
  const char *key;
  MusterId owner;
  guint position;

  if (item->list == NULL || place == NULL ||
      !g_variant_is_of_type (place, G_VARIANT_TYPE ("(isu)")))
    return FALSE;

  g_variant_get (place, "(i&su)", &owner, &key, &position);
  list = muster_object_find_list (muster_object_lookup (item, owner), key);
  if (list == NULL || position > list->len - (list == item->list) || !may_hold (list, item))
    return FALSE;

  *was = describe_place (item);
  muster_list_link (list, position, muster_list_unlink (item));

  return TRUE;
}

static gboolean
replay (MusterDocument *self, const MusterChange *change, GVariant *value, GVariant **was)
{
  MusterObject *object = muster_object_lookup (self, change->id);

  if (object == NULL)
    return FALSE;

  switch (change->kind)
    {
    case MUSTER_CHANGE_SET:
      return replay_set (object, change->key, value, was);
    case MUSTER_CHANGE_SPLICE:
      return value != NULL ? replay_insert (self, muster_object_find_list (object, change->key),
                                            change->position, value)
                           : replay_remove (self, muster_object_find_list (object, change->key),
                                            change->position, was);
    case MUSTER_CHANGE_MOVE:
      return replay_move (object, value, was);
    }

  return FALSE;
}

static void
muster_document_finalize (GObject *object)
{
  MusterDocument *self = MUSTER_DOCUMENT (object);

  muster_object_walk (self, orphan, NULL);
  g_hash_table_unref (self->objects);
  g_hash_table_unref (self->referrers);
  g_ptr_array_unref (self->unannounced);
  muster_history_free (self->history);

  G_OBJECT_CLASS (muster_document_parent_class)->finalize (object);
}

static void
muster_document_class_init (MusterDocumentClass *klass)
{
  static const MusterProperty properties[] = {
    MUSTER_INT (MusterDocument, last_id, 0, G_MAXINT / 2, 0),
  };

  G_OBJECT_CLASS (klass)->finalize = muster_document_finalize;
  muster_object_class_install (klass, properties, G_N_ELEMENTS (properties));

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_document_init (MusterDocument *self)
{
  self->objects = g_hash_table_new (NULL, NULL);
  self->referrers = muster_referrers_new ();
  self->unannounced = g_ptr_array_new_with_free_func (g_object_unref);
  self->history = muster_history_new ();
}

gboolean
muster_document_open (MusterDocument *self, GError **error)
{
  g_autoptr (GHashTable) holders = g_hash_table_new (NULL, NULL);
  Inspection inspection = { self, .holders = holders };

  g_return_val_if_fail (muster_object_get_document (self) == NULL, FALSE);

  self->highest_id = self->last_id;
  muster_object_walk (self, inspect_id, &inspection);

  /* References come first: a dangling one must not find an object that was only now numbered. */
  muster_object_skim (self, inspect_references, &inspection);
  if (inspection.error == NULL && self->highest_id > MAX_OPENING_ID)
    g_set_error (&inspection.error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE,
                 _ ("an ID can be at most %d"), MAX_OPENING_ID);

  muster_object_walk (self, complete_id, self);
  G_STRUCT_MEMBER (MusterId, self, G_STRUCT_OFFSET (MusterDocument, last_id)) = self->highest_id;
  muster_object_skim (self, inspect_invariants, &inspection);

  if (inspection.error == NULL)
    return TRUE;

  g_propagate_error (error, inspection.error);

  return FALSE;
}

void
muster_document_set (MusterDocument *self,
                     MusterObject *object,
                     const MusterProperty *property,
                     const GValue *value)
{
  g_autoptr (GVariant) before = muster_property_read (property, object);
  g_autoptr (GVariant) after = NULL;

  g_return_if_fail (muster_history_is_recording (self->history));

  muster_referrers_remove (self->referrers, object, property);
  muster_property_set_value (property, object, value);
  muster_referrers_add (self->referrers, object, property);

  after = muster_property_read (property, object);
  if (g_variant_equal (before, after))
    return;

  g_warn_if_fail (!property->refers || check_reference (object, property, NULL));

  muster_object_touch (object, property);
  muster_history_record (self->history,
                         (MusterChange) { MUSTER_CHANGE_SET, object->id, property->key, 0,
                                          g_steal_pointer (&before), g_steal_pointer (&after) });
}

void
muster_document_insert (MusterDocument *self, MusterList *list, guint position, MusterObject *item)
{
  g_autoptr (GHashTable) new_ids = g_hash_table_new (NULL, NULL);
  MusterChange change;

  g_return_if_fail (muster_history_is_recording (self->history));

  muster_object_walk (item, renumber, &(Renumbering) { self, new_ids });
  muster_object_walk (item, follow_new_ids, new_ids);
  attach (self, list, position, item);

  change = describe_splice (item);
  change.after = g_variant_ref (muster_object_get_record (item));
  muster_history_record (self->history, change);

  /* Saved, so that a deleted object's ID stays spent after a restart. */
  g_object_set (self, "last-id", self->highest_id, NULL);
}

void
muster_document_remove (MusterDocument *self, MusterObject *item)
{
  MusterChange change = describe_splice (item);

  g_return_if_fail (muster_history_is_recording (self->history));

  change.before = g_variant_ref (muster_object_get_record (item));
  detach (self, item);
  muster_history_record (self->history, change);
}

void
muster_document_move (MusterDocument *self, MusterObject *item, MusterList *list, guint position)
{
  MusterChange change = { MUSTER_CHANGE_MOVE, item->id, "" };

  g_return_if_fail (muster_history_is_recording (self->history));

  change.before = describe_place (item);
  muster_list_link (list, position, muster_list_unlink (item));
  change.after = describe_place (item);
  muster_history_record (self->history, change);
}

gboolean
muster_document_replay (MusterDocument *self, MusterChange *change, gboolean forward)
{
  GVariant **other = forward ? &change->before : &change->after;
  g_autoptr (GVariant) was = NULL;

  if (!replay (self, change, forward ? change->after : change->before, &was))
    return FALSE;

  g_clear_pointer (other, g_variant_unref);
  *other = g_steal_pointer (&was);

  return TRUE;
}

gboolean
muster_document_is_sound (MusterDocument *self)
{
  g_autoptr (GHashTable) holders = g_hash_table_new (NULL, NULL);
  Inspection inspection = { self, .holders = holders };
  g_autoptr (GError) error = NULL;

  muster_object_skim (self, inspect_references, &inspection);
  muster_object_skim (self, inspect_changed_invariants, &inspection);
  error = inspection.error;

  return error == NULL;
}

void
muster_document_queue_announcement (MusterDocument *self, MusterObject *object)
{
  g_ptr_array_add (self->unannounced, g_object_ref (object));
}

void
muster_document_announce (MusterDocument *self)
{
  g_autoptr (GPtrArray) objects = NULL;

  if (self->unannounced->len == 0)
    return;

  /* A handler may run a transaction of its own. */
  objects = g_steal_pointer (&self->unannounced);
  self->unannounced = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < objects->len; i++)
    muster_object_announce (objects->pdata[i]);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

MusterList *
muster_list_of (gpointer object, GType item_type)
{
  MusterDocument *self = MUSTER_IS_DOCUMENT (object) ? object : muster_object_get_document (object);
  MusterObjectClass *klass;

  g_return_val_if_fail (self != NULL, NULL);

  klass = muster_object_class_of (self);

  for (guint i = 0; i < klass->n_properties; i++)
    if (klass->properties[i]->storage == MUSTER_STORAGE_LIST &&
        klass->properties[i]->get_type () == item_type)
      return muster_property_slot (MusterList *, klass->properties[i], self);

  g_return_val_if_reached (NULL);
}
