/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/core/muster-referrers.h"

#include "model/core/muster-object-private.h"

typedef struct
{
  MusterReferrers *referrers;
  MusterObject *whole;
  GHashTable *found;
} Search;

static void
collect (MusterObject *part, gpointer user_data)
{
  Search *search = user_data;
  GPtrArray *objects = g_hash_table_lookup (search->referrers, GINT_TO_POINTER (part->id));

  for (guint i = 0; objects != NULL && i < objects->len; i++)
    if (!muster_object_is_within (objects->pdata[i], search->whole))
      g_hash_table_add (search->found, g_object_ref (objects->pdata[i]));
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return ((const MusterObject *) a)->id - ((const MusterObject *) b)->id;
}

MusterReferrers *
muster_referrers_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
}

void
muster_referrers_add (MusterReferrers *self, MusterObject *object, const MusterProperty *property)
{
  guint n_ids = 0;
  const MusterId *ids =
      property->refers ? muster_property_peek_ids (property, object, &n_ids) : NULL;

  for (guint i = 0; i < n_ids; i++)
    {
      GPtrArray *objects = g_hash_table_lookup (self, GINT_TO_POINTER (ids[i]));

      if (objects == NULL)
        {
          objects = g_ptr_array_sized_new (1);
          g_hash_table_insert (self, GINT_TO_POINTER (ids[i]), objects);
        }

      g_ptr_array_add (objects, object);
    }
}

void
muster_referrers_remove (MusterReferrers *self,
                         MusterObject *object,
                         const MusterProperty *property)
{
  guint n_ids = 0;
  const MusterId *ids =
      property->refers ? muster_property_peek_ids (property, object, &n_ids) : NULL;

  for (guint i = 0; i < n_ids; i++)
    {
      GPtrArray *objects = g_hash_table_lookup (self, GINT_TO_POINTER (ids[i]));

      g_ptr_array_remove_fast (objects, object);
      if (objects->len == 0)
        g_hash_table_remove (self, GINT_TO_POINTER (ids[i]));
    }
}

GPtrArray *
muster_referrers_list (MusterReferrers *self, MusterObject *whole)
{
  g_autoptr (GHashTable) found = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  GPtrArray *objects;

  muster_object_walk (whole, collect, &(Search) { self, whole, found });
  objects = g_hash_table_steal_all_keys (found);
  g_ptr_array_sort_values (objects, compare_ids);

  return objects;
}
