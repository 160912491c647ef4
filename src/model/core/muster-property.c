/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a property's value lives in its object, and how it passes to and from GObject. */

#include "model/core/muster-property-private.h"

#include <gio/gio.h>

#include "model/core/muster-object-private.h"

#define SLOT(Type) muster_property_slot (Type, property, object)

/* Most texts and arrays are empty, and share these rather than allocate. */
static char no_text[] = "";
static char *no_texts[] = { NULL };
static GArray no_ints;

static void
set_ints (const MusterProperty *property, gpointer object, const GArray *ints)
{
  GArray *copy = &no_ints;

  if (ints != NULL && ints->len > 0)
    copy = muster_ints_new ((const int *) (gconstpointer) ints->data, ints->len);

  muster_property_clear (property, object);
  SLOT (GArray *) = copy;
}

static void
set_text (const MusterProperty *property, gpointer object, const char *text)
{
  char *copy = text != NULL && *text != '\0' ? g_utf8_make_valid (text, -1) : no_text;

  muster_property_clear (property, object);
  SLOT (char *) = copy;
}

static void
set_texts (const MusterProperty *property, gpointer object, GStrv texts)
{
  GStrv copy = texts != NULL && *texts != NULL ? g_strdupv (texts) : no_texts;

  muster_property_clear (property, object);
  SLOT (GStrv) = copy;
}

GParamSpec *
muster_property_create_spec (const MusterProperty *property)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY;
  const char *key = property->key;

  switch (property->storage)
    {
    case MUSTER_STORAGE_TEXT:
      return g_param_spec_string (key, NULL, NULL, "", flags);
    case MUSTER_STORAGE_TEXTS:
      return g_param_spec_boxed (key, NULL, NULL, G_TYPE_STRV, flags);
    case MUSTER_STORAGE_BOOLEAN:
      return g_param_spec_boolean (key, NULL, NULL, FALSE, flags);
    case MUSTER_STORAGE_INT:
      return g_param_spec_int (key, NULL, NULL, (int) property->minimum, (int) property->maximum,
                               (int) property->fallback, flags);
    case MUSTER_STORAGE_INTS:
      return g_param_spec_boxed (key, NULL, NULL, G_TYPE_ARRAY, flags);
    case MUSTER_STORAGE_NUMBER:
      return g_param_spec_double (key, NULL, NULL, property->minimum, property->maximum,
                                  property->fallback, flags);
    case MUSTER_STORAGE_ENUM:
      return g_param_spec_enum (key, NULL, NULL, property->get_type (), 0, flags);
    case MUSTER_STORAGE_FLAGS:
      return g_param_spec_flags (key, NULL, NULL, property->get_type (), 0, flags);
    case MUSTER_STORAGE_LIST:
      return g_param_spec_object (key, NULL, NULL, G_TYPE_LIST_MODEL, G_PARAM_READABLE);
    }

  g_return_val_if_reached (NULL);
}

void
muster_property_init (const MusterProperty *property, gpointer object)
{
  switch (property->storage)
    {
    case MUSTER_STORAGE_TEXT:
      SLOT (char *) = no_text;
      break;
    case MUSTER_STORAGE_TEXTS:
      SLOT (GStrv) = no_texts;
      break;
    case MUSTER_STORAGE_INTS:
      SLOT (GArray *) = &no_ints;
      break;
    case MUSTER_STORAGE_NUMBER:
      SLOT (double) = property->fallback;
      break;
    case MUSTER_STORAGE_LIST:
      SLOT (MusterList *) = muster_list_new (object, property);
      break;
    default:
      SLOT (int) = (int) property->fallback;
    }
}

void
muster_property_clear (const MusterProperty *property, gpointer object)
{
  if (property->storage == MUSTER_STORAGE_LIST)
    muster_list_free (SLOT (MusterList *));
  else if (muster_property_is_default (property, object))
    return;
  else if (property->storage == MUSTER_STORAGE_TEXT)
    g_free (SLOT (char *));
  else if (property->storage == MUSTER_STORAGE_TEXTS)
    g_strfreev (SLOT (GStrv));
  else if (property->storage == MUSTER_STORAGE_INTS)
    g_array_unref (SLOT (GArray *));
}

gboolean
muster_property_is_default (const MusterProperty *property, gpointer object)
{
  switch (property->storage)
    {
    case MUSTER_STORAGE_TEXT:
      return SLOT (char *) == no_text;
    case MUSTER_STORAGE_TEXTS:
      return SLOT (GStrv) == no_texts;
    case MUSTER_STORAGE_INTS:
      return SLOT (GArray *) == &no_ints;
    case MUSTER_STORAGE_NUMBER:
      return SLOT (double) == property->fallback;
    case MUSTER_STORAGE_LIST:
      return SLOT (MusterList *)->len == 0;
    default:
      return SLOT (int) == (int) property->fallback;
    }
}

void
muster_property_get_value (const MusterProperty *property, gpointer object, GValue *value)
{
  switch (property->storage)
    {
    case MUSTER_STORAGE_TEXT:
      g_value_set_string (value, SLOT (char *));
      break;
    case MUSTER_STORAGE_TEXTS:
      g_value_set_boxed (value, SLOT (GStrv));
      break;
    case MUSTER_STORAGE_BOOLEAN:
      g_value_set_boolean (value, SLOT (gboolean));
      break;
    case MUSTER_STORAGE_INT:
      g_value_set_int (value, SLOT (int));
      break;
    case MUSTER_STORAGE_INTS:
      g_value_take_boxed (value, muster_ints_new ((const int *) (gpointer) SLOT (GArray *)->data,
                                                  SLOT (GArray *)->len));
      break;
    case MUSTER_STORAGE_NUMBER:
      g_value_set_double (value, SLOT (double));
      break;
    case MUSTER_STORAGE_ENUM:
      g_value_set_enum (value, SLOT (int));
      break;
    case MUSTER_STORAGE_FLAGS:
      g_value_set_flags (value, SLOT (guint));
      break;
    case MUSTER_STORAGE_LIST:
      g_value_set_object (value, muster_list_get_model (SLOT (MusterList *)));
      break;
    }
}

void
muster_property_set_value (const MusterProperty *property, gpointer object, const GValue *value)
{
  switch (property->storage)
    {
    case MUSTER_STORAGE_TEXT:
      set_text (property, object, g_value_get_string (value));
      break;
    case MUSTER_STORAGE_TEXTS:
      set_texts (property, object, g_value_get_boxed (value));
      break;
    case MUSTER_STORAGE_BOOLEAN:
      SLOT (gboolean) = g_value_get_boolean (value);
      break;
    case MUSTER_STORAGE_INT:
      SLOT (int) = g_value_get_int (value);
      break;
    case MUSTER_STORAGE_INTS:
      set_ints (property, object, g_value_get_boxed (value));
      break;
    case MUSTER_STORAGE_NUMBER:
      SLOT (double) = g_value_get_double (value);
      break;
    case MUSTER_STORAGE_ENUM:
      SLOT (int) = g_value_get_enum (value);
      break;
    case MUSTER_STORAGE_FLAGS:
      SLOT (guint) = g_value_get_flags (value);
      break;
    case MUSTER_STORAGE_LIST:
      g_return_if_reached ();
    }
}

MusterId *
muster_property_peek_ids (const MusterProperty *property, gpointer object, guint *n_ids)
{
  if (property->storage == MUSTER_STORAGE_INTS)
    {
      *n_ids = SLOT (GArray *)->len;
      return (gpointer) SLOT (GArray *)->data;
    }

  *n_ids = SLOT (MusterId) != 0;

  return &SLOT (MusterId);
}

GArray *
muster_ints_new (const int *values, guint n_values)
{
  return g_array_append_vals (g_array_sized_new (FALSE, FALSE, sizeof (int), n_values), values,
                              n_values);
}

int
muster_ints_find (const GArray *ints, int value)
{
  for (guint i = 0; i < ints->len; i++)
    if (g_array_index (ints, int, i) == value)
      return (int) i;

  return -1;
}

GArray *
muster_ints_toggle (const GArray *ints, int value, gboolean present)
{
  GArray *copy = muster_ints_new (NULL, 0);

  for (guint i = 0; i < ints->len; i++)
    if (g_array_index (ints, int, i) != value)
      g_array_append_val (copy, g_array_index (ints, int, i));

  return present ? g_array_append_val (copy, value) : copy;
}
