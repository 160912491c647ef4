/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/muster-record.h"

#include <glib/gi18n.h>

#include "model/core/muster-object-private.h"
#include "rules/muster-error.h"

/* In bytes. Building a record this small again costs next to nothing. */
#define MAX_FLAT_SIZE 2048

static const MusterProperty id_property = MUSTER_INT (MusterObject, id, 1, G_MAXINT / 2, 0);

static gboolean fill (MusterObject *self, GVariant *record, GError **error);

static GVariant *
build_list (MusterList *list)
{
  g_autofree GVariant **items = g_new (GVariant *, list->len);

  for (guint i = 0; i < list->len; i++)
    items[i] = muster_object_get_record (list->items[i]);

  return g_variant_new_array (G_VARIANT_TYPE_VARDICT, items, list->len);
}

static GVariant *
build (MusterObject *self)
{
  MusterRecordEntry entries[MUSTER_MAX_ENTRIES];
  GVariant *children[MUSTER_MAX_ENTRIES];
  guint n_entries = muster_object_list_entries (self, entries);
  GVariant *record;

  for (guint i = 0; i < n_entries; i++)
    {
      g_autoptr (GVariant) value = entries[i].value;

      children[i] = g_variant_new_dict_entry (
          entries[i].key,
          g_variant_new_variant (entries[i].list != NULL ? build_list (entries[i].list) : value));
    }

  record = g_variant_new_array (G_VARIANT_TYPE ("{sv}"), children, n_entries);

  /* A flat record shares nothing with its parts' own, but takes a tenth of the memory. */
  if (g_variant_get_size (record) <= MAX_FLAT_SIZE)
    g_variant_get_data (record);

  return record;
}

static void
drop_part_record (MusterObject *part, gpointer user_data)
{
  if (!muster_object_class_of (part)->encloses)
    g_clear_pointer (&part->record, g_variant_unref);
}

/* Most battles of a file never change again, so their parts need no records of their own. */
static void
flatten (MusterObject *self)
{
  g_variant_get_data (self->record);
  muster_object_walk (self, drop_part_record, NULL);
}

/* g_variant_lookup() would flatten the record, which then shares nothing. */
static char *
dup_type_name (MusterList *list, GVariant *record)
{
  g_autoptr (GVariant) type = list->property->subtypes != NULL
                                  ? g_variant_lookup_value (record, "type", G_VARIANT_TYPE_STRING)
                                  : NULL;

  return type != NULL ? g_variant_dup_string (type, NULL) : NULL;
}

static GType
find_item_type (const MusterProperty *list, const char *name, GError **error)
{
  if (list->subtypes == NULL)
    return list->get_type ();

  for (const MusterSubtype *subtype = list->subtypes; subtype->name != NULL; subtype++)
    if (g_strcmp0 (subtype->name, name) == 0)
      return subtype->get_type ();

  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("an item has the unknown type “%s”"),
                      name != NULL ? name : "");
}

static gboolean
check_depth (MusterList *list, GError **error)
{
  guint depth = 0;

  for (; list != NULL; list = MUSTER_OBJECT (list->owner)->list)
    if (++depth > MUSTER_MAX_DEPTH)
      return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("nested more than %d deep"),
                          MUSTER_MAX_DEPTH);

  return TRUE;
}

static gboolean
fill_list (MusterList *list, GVariant *records, GError **error)
{
  for (gsize i = 0; i < g_variant_n_children (records); i++)
    {
      g_autoptr (GVariant) record = g_variant_get_child_value (records, i);
      g_autofree char *type = dup_type_name (list, record);
      MusterObject *item = muster_list_load_item (list, type, error);

      if (item == NULL || !fill (item, record, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
fill (MusterObject *self, GVariant *record, GError **error)
{
  for (gsize i = 0, n = g_variant_n_children (record); i < n; i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (record, i);
      g_autoptr (GVariant) key = g_variant_get_child_value (entry, 0);
      g_autoptr (GVariant) box = g_variant_get_child_value (entry, 1);
      g_autoptr (GVariant) value = g_variant_get_variant (box);
      const char *name = g_variant_get_string (key, NULL);

      /* The record of an item names its type even when it is loaded apart from its list. */
      if (self->list == NULL && g_str_equal (name, "type"))
        continue;

      if (!muster_object_load_value (self, name, value, error))
        return FALSE;
    }

  return TRUE;
}

static void
clear_id (MusterObject *object, gpointer user_data)
{
  object->id = 0;
}

void
muster_record_locate_error (MusterObject *object, const char *key, GError **error)
{
  g_autoptr (GString) place = g_string_new (key);

  for (; object->list != NULL; object = object->list->owner)
    {
      g_autofree char *step = g_strdup_printf ("%s[%u]%s", object->list->property->key,
                                               object->position, place->len > 0 ? "." : "");

      g_string_prepend (place, step);
    }

  if (place->len > 0)
    g_prefix_error (error, "%s: ", place->str);
}

MusterObject *
muster_record_load_item (MusterList *list, GVariant *record, GError **error)
{
  g_autofree char *name =
      g_variant_is_of_type (record, G_VARIANT_TYPE_VARDICT) ? dup_type_name (list, record) : NULL;
  GType type = find_item_type (list->property, name, error);

  return type != G_TYPE_INVALID ? muster_object_new_from_record (type, record, error) : NULL;
}

guint
muster_object_list_entries (gpointer self, MusterRecordEntry entries[MUSTER_MAX_ENTRIES])
{
  MusterObject *object = self;
  const MusterSubtype *subtype = object->list != NULL ? object->list->property->subtypes : NULL;
  MusterObjectClass *klass = muster_object_class_of (self);
  guint n = 0;

  for (; subtype != NULL && subtype->name != NULL; subtype++)
    if (subtype->get_type () == G_OBJECT_TYPE (self))
      entries[n++] =
          (MusterRecordEntry) { klass->type_key,
                                g_variant_ref_sink (g_variant_new_string (subtype->name)) };

  if (object->id != 0)
    entries[n++] = (MusterRecordEntry) { klass->id_key, muster_property_read (&id_property, self) };

  /* Lists come last, which keeps an object's own values together in the file. */
  for (guint i = 0; i < 2 * klass->n_properties; i++)
    {
      guint index = i % klass->n_properties;
      const MusterProperty *property = klass->properties[index];
      gboolean is_list = property->storage == MUSTER_STORAGE_LIST;

      if (is_list == (i >= klass->n_properties) && !muster_property_is_default (property, self))
        entries[n++] = (MusterRecordEntry) {
          klass->keys[index],
          is_list ? NULL : muster_property_read (property, self),
          is_list ? muster_property_slot (MusterList *, property, self) : NULL,
        };
    }

  return n;
}

GVariant *
muster_object_get_record (gpointer self)
{
  MusterObject *object = self;

  if (object->record == NULL)
    {
      object->record = g_variant_ref_sink (build (object));

      if (object->is_as_loaded && muster_object_class_of (object)->encloses)
        flatten (object);
    }

  return object->record;
}

gboolean
muster_object_prepare_record (gpointer self, gint64 deadline)
{
  MusterObjectClass *klass = muster_object_class_of (self);

  if (MUSTER_OBJECT (self)->record != NULL)
    return TRUE;

  for (guint i = 0; i < klass->n_properties; i++)
    if (klass->properties[i]->storage == MUSTER_STORAGE_LIST)
      muster_list_foreach (MusterObject, item,
                           muster_property_slot (MusterList *, klass->properties[i], self))
        if (item->record == NULL &&
            (!muster_object_prepare_record (item, deadline) || g_get_monotonic_time () > deadline))
          return FALSE;

  muster_object_get_record (self);

  return TRUE;
}

gboolean
muster_object_load_value (gpointer self, const char *key, GVariant *value, GError **error)
{
  MusterList *list = MUSTER_OBJECT (self)->list;
  const MusterProperty *property =
      g_str_equal (key, "id") ? &id_property : muster_object_find_property (self, key);

  if (property == NULL)
    {
      /* The type was read when the object was made. */
      if (g_str_equal (key, "type") && list != NULL && list->property->subtypes != NULL)
        return TRUE;

      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("there is no such key"));
    }
  else if (property->storage == MUSTER_STORAGE_LIST)
    {
      if (g_variant_is_of_type (value, G_VARIANT_TYPE ("aa{sv}")))
        return fill_list (muster_property_slot (MusterList *, property, self), value, error);

      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                           _ ("expected a list of objects"));
    }
  else if (muster_property_write (property, self, value, error))
    return TRUE;

  muster_record_locate_error (self, key, error);

  return FALSE;
}

gpointer
muster_list_load_item (MusterList *self, const char *type_name, GError **error)
{
  GType type = check_depth (self, error) ? find_item_type (self->property, type_name, error) : 0;
  MusterObject *item;

  if (type == G_TYPE_INVALID)
    {
      muster_record_locate_error (self->owner, self->property->key, error);
      return NULL;
    }

  item = g_object_new (type, NULL);
  muster_list_link (self, self->len, item);

  return item;
}

gpointer
muster_object_new_from_record (GType type, GVariant *record, GError **error)
{
  g_autoptr (MusterObject) self = NULL;

  if (!g_variant_is_of_type (record, G_VARIANT_TYPE_VARDICT))
    {
      g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("expected an object"));
      return NULL;
    }

  self = g_object_new (type, NULL);

  return fill (self, record, error) ? g_steal_pointer (&self) : NULL;
}

gpointer
muster_object_copy (gpointer self)
{
  return muster_object_new_from_record (G_OBJECT_TYPE (self), muster_object_get_record (self),
                                        NULL);
}

gpointer
muster_object_copy_values (gpointer self)
{
  MusterObject *copy = muster_object_copy (self);

  muster_object_walk (copy, clear_id, NULL);

  return copy;
}

gboolean
muster_object_has_same_values (gpointer self, gpointer other)
{
  g_autoptr (MusterObject) a = muster_object_copy_values (self);
  g_autoptr (MusterObject) b = muster_object_copy_values (other);

  return g_variant_equal (muster_object_get_record (a), muster_object_get_record (b));
}

gpointer
muster_object_duplicate (gpointer self)
{
  gpointer copy = muster_object_copy (self);
  /* Translators: the name of a duplicate; %s is the original's */
  g_autofree char *name = g_strdup_printf (_ ("%s (Copy)"), muster_object_get_name (self));

  g_object_set (copy, "name", name, NULL);

  return muster_list_insert (muster_object_get_list (self), muster_object_get_position (self) + 1,
                             copy);
}

void
muster_object_assign (gpointer self, gpointer source)
{
  MusterObjectClass *klass = muster_object_class_of (self);

  g_return_if_fail (G_OBJECT_TYPE (self) == G_OBJECT_TYPE (source));

  for (guint i = 0; i < klass->n_properties; i++)
    {
      const MusterProperty *property = klass->properties[i];
      g_auto (GValue) value = G_VALUE_INIT;

      if (property->storage != MUSTER_STORAGE_LIST)
        {
          g_object_get_property (source, property->key, &value);
          g_object_set_property (self, property->key, &value);
          continue;
        }

      muster_list_clear (muster_property_slot (MusterList *, property, self));
      muster_list_foreach (MusterObject, item,
                           muster_property_slot (MusterList *, property, source))
        muster_list_append (muster_property_slot (MusterList *, property, self),
                            muster_object_copy_values (item));
    }
}

GVariant *
muster_object_peek_record (MusterObject *self)
{
  g_return_val_if_fail (MUSTER_IS_OBJECT (self), NULL);

  return self->record;
}
