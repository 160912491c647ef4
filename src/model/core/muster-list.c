/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/core/muster-list.h"

#include "model/core/muster-document-private.h"

static void
renumber_from (MusterList *self, guint position)
{
  self->items = self->array->pdata;
  self->len = self->array->len;

  for (guint i = position; i < self->len; i++)
    ((MusterObject *) self->items[i])->position = i;

  muster_object_touch (self->owner, self->property);
}

static gboolean
holds_at (GListStore *store, guint position, gpointer item)
{
  g_autoptr (GObject) held = g_list_model_get_item (G_LIST_MODEL (store), position);

  return held == item;
}

MusterList *
muster_list_new (MusterObject *owner, const MusterProperty *property)
{
  MusterList *self = g_new0 (MusterList, 1);

  self->owner = owner;
  self->property = property;

  return self;
}

void
muster_list_free (MusterList *self)
{
  /* A view may keep an item after its owner is gone. */
  for (guint i = 0; i < self->len; i++)
    ((MusterObject *) self->items[i])->list = NULL;

  g_clear_object (&self->model);
  g_clear_pointer (&self->array, g_ptr_array_unref);
  g_free (self);
}

void
muster_list_link (MusterList *self, guint position, MusterObject *item)
{
  /* Its record names its type only in a mixed list. */
  g_clear_pointer (&item->record, g_variant_unref);

  /* Most lists stay empty. */
  if (self->array == NULL)
    self->array = g_ptr_array_new_with_free_func (g_object_unref);

  item->list = self;
  g_ptr_array_insert (self->array, (int) position, item);
  renumber_from (self, position);
}

MusterObject *
muster_list_unlink (MusterObject *item)
{
  MusterList *self = g_steal_pointer (&item->list);

  g_ptr_array_steal_index (self->array, item->position);
  renumber_from (self, item->position);

  return item;
}

void
muster_list_publish (MusterList *self)
{
  if (self->model != NULL)
    muster_list_store_assign (self->model, self->items, self->len);
}

gpointer
muster_list_get (const MusterList *self, guint position)
{
  return position < self->len ? self->items[position] : NULL;
}

gpointer
muster_list_get_next (gpointer item)
{
  MusterObject *object = item;

  return muster_list_get (object->list, object->position + 1);
}

gpointer
muster_list_insert (MusterList *self, guint position, gpointer item)
{
  MusterDocument *document = MUSTER_OBJECT (self->owner)->document;

  g_return_val_if_fail (G_TYPE_CHECK_INSTANCE_TYPE (item, self->property->get_type ()), NULL);
  g_return_val_if_fail (MUSTER_OBJECT (item)->list == NULL && position <= self->len, NULL);

  if (document != NULL)
    muster_document_insert (document, self, position, item);
  else
    muster_list_link (self, position, item);

  return item;
}

gpointer
muster_list_append (MusterList *self, gpointer item)
{
  return muster_list_insert (self, self->len, item);
}

gpointer
muster_list_add (MusterList *self, const char *first_key, ...)
{
  GObject *item;
  va_list args;

  va_start (args, first_key);
  item = g_object_new_valist (self->property->get_type (), first_key, args);
  va_end (args);

  return muster_list_append (self, item);
}

void
muster_list_clear (MusterList *self)
{
  while (self->len > 0)
    muster_object_delete (self->items[self->len - 1]);
}

GListModel *
muster_list_get_model (MusterList *self)
{
  if (self->model == NULL)
    {
      self->model = g_list_store_new (self->property->get_type ());
      muster_list_publish (self);
    }

  return G_LIST_MODEL (self->model);
}

void
muster_list_store_assign (GListStore *store, gpointer *items, guint n_items)
{
  guint n_held = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint start = 0;

  while (start < MIN (n_held, n_items) && holds_at (store, start, items[start]))
    start++;

  while (start < MIN (n_held, n_items) && holds_at (store, n_held - 1, items[n_items - 1]))
    {
      n_held--;
      n_items--;
    }

  if (start < MAX (n_held, n_items))
    g_list_store_splice (store, start, n_held - start, start < n_items ? &items[start] : NULL,
                         n_items - start);
}

GType
muster_list_get_item_type (const MusterList *self)
{
  g_return_val_if_fail (self != NULL, G_TYPE_INVALID);

  return self->property->get_type ();
}
