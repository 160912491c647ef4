/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/core/muster-object.h"

#include "model/core/muster-document-private.h"
#include "model/core/muster-referrers.h"

G_DEFINE_ABSTRACT_TYPE (MusterObject, muster_object, G_TYPE_OBJECT)

static MusterObject *
get_owner (MusterObject *self)
{
  return self->list != NULL ? self->list->owner : NULL;
}

/* Returns the first ID under @property that names @target or a part of it, or 0. */
static MusterId
find_reference (MusterObject *self, const MusterProperty *property, MusterObject *target)
{
  guint n_ids = 0;
  const MusterId *ids = property->refers ? muster_property_peek_ids (property, self, &n_ids) : NULL;

  for (guint i = 0; i < n_ids; i++)
    if (muster_object_is_within (muster_object_lookup (self, ids[i]), target))
      return ids[i];

  return 0;
}

static gboolean
holds_plain_values (MusterList *list)
{
  MusterObjectClass *klass;

  if (list->len == 0 || list->property->subtypes != NULL)
    return FALSE;

  klass = muster_object_class_of (list->items[0]);
  for (guint i = 0; i < klass->n_properties; i++)
    if (klass->properties[i]->refers || klass->properties[i]->storage == MUSTER_STORAGE_LIST)
      return FALSE;

  return klass->validate == NULL;
}

static void
walk (MusterObject *self, gboolean is_thorough, MusterObjectFunc func, gpointer user_data)
{
  MusterObjectClass *klass = muster_object_class_of (self);

  func (self, user_data);

  for (guint i = 0; i < klass->n_properties; i++)
    {
      MusterList *list = klass->properties[i]->storage == MUSTER_STORAGE_LIST
                             ? muster_property_slot (MusterList *, klass->properties[i], self)
                             : NULL;

      if (list != NULL && (is_thorough || !holds_plain_values (list)))
        muster_list_foreach (MusterObject, item, list)
          walk (item, is_thorough, func, user_data);
    }
}

static void
forget (MusterObject *self, MusterObject *target)
{
  MusterObjectClass *klass = muster_object_class_of (self);

  for (guint i = 0; i < klass->n_properties; i++)
    {
      const MusterProperty *property = klass->properties[i];
      MusterId id;

      while ((id = find_reference (self, property, target)) != 0)
        {
          g_autoptr (GArray) rest = NULL;

          if (property->depends)
            muster_object_delete (self);
          else if (property->storage == MUSTER_STORAGE_INT)
            g_object_set (self, property->key, 0, NULL);
          else
            {
              rest =
                  muster_ints_toggle (muster_property_slot (GArray *, property, self), id, FALSE);
              g_object_set (self, property->key, rest, NULL);
            }
        }
    }
}

static void
release (MusterObject *self, gpointer user_data)
{
  if (muster_object_class_of (self)->release != NULL)
    muster_object_class_of (self)->release (self);
}

static void
muster_object_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  muster_property_get_value (muster_object_class_of (object)->properties[prop_id - 1], object,
                             value);
}

static void
muster_object_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  MusterObject *self = MUSTER_OBJECT (object);
  const MusterProperty *property = muster_object_class_of (self)->properties[prop_id - 1];

  if (self->document != NULL)
    {
      muster_document_set (self->document, self, property, value);
      return;
    }

  muster_property_set_value (property, self, value);
  muster_object_touch (self, property);
}

/* Unlike init, this runs once the instance has its final class, and before any property is set. */
static GObject *
muster_object_constructor (GType type, guint n_params, GObjectConstructParam *params)
{
  GObject *self = G_OBJECT_CLASS (muster_object_parent_class)->constructor (type, n_params, params);
  MusterObjectClass *klass = muster_object_class_of (self);

  for (guint i = 0; i < klass->n_properties; i++)
    muster_property_init (klass->properties[i], self);

  return self;
}

static void
muster_object_finalize (GObject *object)
{
  MusterObject *self = MUSTER_OBJECT (object);
  MusterObjectClass *klass = muster_object_class_of (self);

  for (guint i = 0; i < klass->n_properties; i++)
    muster_property_clear (klass->properties[i], self);

  g_clear_pointer (&self->record, g_variant_unref);

  G_OBJECT_CLASS (muster_object_parent_class)->finalize (object);
}

static void
muster_object_class_init (MusterObjectClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructor = muster_object_constructor;
  object_class->finalize = muster_object_finalize;

  klass->type_key = g_variant_ref_sink (g_variant_new_string ("type"));
  klass->id_key = g_variant_ref_sink (g_variant_new_string ("id"));
}

static void
muster_object_init (MusterObject *self)
{
}

void
muster_object_class_install (gpointer klass, const MusterProperty *properties, guint n_properties)
{
  MusterObjectClass *self = MUSTER_OBJECT_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  g_return_if_fail (self->n_properties + n_properties <= G_N_ELEMENTS (self->properties));

  object_class->get_property = muster_object_get_property;
  object_class->set_property = muster_object_set_property;

  for (guint i = 0; i < n_properties; i++)
    {
      guint index = self->n_properties++;

      self->properties[index] = &properties[i];
      self->specs[index] = muster_property_create_spec (&properties[i]);
      self->keys[index] = g_variant_ref_sink (g_variant_new_string (properties[i].key));
      g_object_class_install_property (object_class, index + 1, self->specs[index]);
    }
}

const MusterProperty *
muster_object_find_property (MusterObject *self, const char *key)
{
  MusterObjectClass *klass = muster_object_class_of (self);

  for (guint i = 0; i < klass->n_properties; i++)
    if (g_str_equal (klass->properties[i]->key, key))
      return klass->properties[i];

  return NULL;
}

MusterList *
muster_object_find_list (gpointer self, const char *key)
{
  const MusterProperty *property = self != NULL ? muster_object_find_property (self, key) : NULL;

  if (property == NULL || property->storage != MUSTER_STORAGE_LIST)
    return NULL;

  return muster_property_slot (MusterList *, property, self);
}

void
muster_object_touch (MusterObject *self, const MusterProperty *property)
{
  MusterObjectClass *klass = muster_object_class_of (self);
  gboolean is_queued = self->unannounced != 0;

  for (MusterObject *stale = self; stale != NULL; stale = get_owner (stale))
    {
      g_clear_pointer (&stale->record, g_variant_unref);
      stale->is_as_loaded = FALSE;
    }

  for (guint i = 0; i < klass->n_properties; i++)
    if (klass->properties[i] == property)
      self->unannounced |= G_GUINT64_CONSTANT (1) << i;

  if (self->document == NULL)
    muster_object_announce (self);
  else if (!is_queued)
    muster_document_queue_announcement (self->document, self);
}

void
muster_object_announce (MusterObject *self)
{
  MusterObjectClass *klass = muster_object_class_of (self);
  guint64 bits = self->unannounced;

  self->unannounced = 0;

  for (guint i = 0; bits != 0; i++, bits >>= 1)
    {
      if ((bits & 1) == 0)
        continue;

      if (klass->properties[i]->storage == MUSTER_STORAGE_LIST)
        muster_list_publish (muster_property_slot (MusterList *, klass->properties[i], self));
      else
        g_object_notify_by_pspec (G_OBJECT (self), klass->specs[i]);
    }
}

MusterId
muster_object_get_id (gpointer self)
{
  return self != NULL ? MUSTER_OBJECT (self)->id : 0;
}

const char *
muster_object_get_name (gpointer self)
{
  const MusterProperty *property = self != NULL ? muster_object_find_property (self, "name") : NULL;

  return property != NULL ? muster_property_slot (char *, property, self) : "";
}

guint
muster_object_get_position (gpointer self)
{
  return MUSTER_OBJECT (self)->position;
}

MusterList *
muster_object_get_list (gpointer self)
{
  return MUSTER_OBJECT (self)->list;
}

gpointer
muster_object_get_ancestor (gpointer self, GType type)
{
  MusterObject *owner = get_owner (MUSTER_OBJECT (self));

  while (owner != NULL && !G_TYPE_CHECK_INSTANCE_TYPE (owner, type))
    owner = get_owner (owner);

  return owner;
}

gboolean
muster_object_is_within (gpointer self, gpointer whole)
{
  while (self != NULL && self != whole)
    self = get_owner (self);

  return self != NULL;
}

gpointer
muster_object_get_document (gpointer self)
{
  return MUSTER_OBJECT (self)->document;
}

gpointer
muster_object_lookup (gpointer self, MusterId id)
{
  MusterDocument *document = MUSTER_OBJECT (self)->document;

  return document != NULL ? g_hash_table_lookup (document->objects, GINT_TO_POINTER (id)) : NULL;
}

void
muster_object_walk (gpointer self, MusterObjectFunc func, gpointer user_data)
{
  walk (self, TRUE, func, user_data);
}

void
muster_object_skim (gpointer self, MusterObjectFunc func, gpointer user_data)
{
  walk (self, FALSE, func, user_data);
}

GPtrArray *
muster_object_find_referrers (gpointer self)
{
  MusterDocument *document = muster_object_get_document (self);

  return document != NULL ? muster_referrers_list (document->referrers, self) : g_ptr_array_new ();
}

void
muster_object_move (gpointer self, MusterList *list, guint position)
{
  MusterObject *object = MUSTER_OBJECT (self);

  g_return_if_fail (object->list != NULL && !muster_object_is_within (list->owner, object));
  g_return_if_fail (G_TYPE_CHECK_INSTANCE_TYPE (self, list->property->get_type ()));
  g_return_if_fail (muster_object_get_document (list->owner) == object->document);

  position = MIN (position, list->len - (list == object->list));

  if (list == object->list && position == object->position)
    return;

  if (object->document != NULL)
    muster_document_move (object->document, object, list, position);
  else
    muster_list_link (list, position, muster_list_unlink (object));
}

void
muster_object_delete (gpointer self)
{
  MusterObject *object = MUSTER_OBJECT (self);
  g_autoptr (GPtrArray) referrers = NULL;

  g_return_if_fail (object->list != NULL);

  if (object->document == NULL)
    {
      g_object_unref (muster_list_unlink (object));
      return;
    }

  muster_object_walk (object, release, NULL);
  referrers = muster_object_find_referrers (object);
  for (guint i = 0; i < referrers->len; i++)
    forget (referrers->pdata[i], object);

  /* One of its owners may have depended on it. */
  if (object->document != NULL)
    muster_document_remove (object->document, object);
}

void
muster_object_discard (gpointer self)
{
  g_return_if_fail (muster_object_get_document (self) != NULL);

  muster_document_remove (muster_object_get_document (self), self);
}
