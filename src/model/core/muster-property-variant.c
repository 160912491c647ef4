/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a property's value passes to and from a record, and what a record may hold. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/core/muster-property-private.h"
#include "rules/muster-error.h"

#define SLOT(Type) muster_property_slot (Type, property, object)

static GVariant *
read_array (const MusterProperty *property, gpointer object)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  if (property->storage == MUSTER_STORAGE_TEXTS)
    {
      for (char **text = SLOT (GStrv); *text != NULL; text++)
        g_ptr_array_add (items, g_variant_new_string (*text));
    }
  else if (property->storage == MUSTER_STORAGE_INTS)
    {
      for (guint i = 0; i < SLOT (GArray *)->len; i++)
        g_ptr_array_add (items, g_variant_new_int64 (g_array_index (SLOT (GArray *), int, i)));
    }
  else
    {
      GFlagsClass *flags = g_type_class_get (property->get_type ());

      for (const GFlagsValue *flag = flags->values; flag->value_nick != NULL; flag++)
        if ((SLOT (guint) & flag->value) != 0 && (flag->value & (flag->value - 1)) == 0)
          g_ptr_array_add (items, g_variant_new_string (flag->value_nick));
    }

  for (guint i = 0; i < items->len; i++)
    items->pdata[i] = g_variant_new_variant (items->pdata[i]);

  return g_variant_new_array (G_VARIANT_TYPE_VARIANT, (GVariant **) items->pdata, items->len);
}

static GVariant *
read_floating (const MusterProperty *property, gpointer object)
{
  switch (property->storage)
    {
    case MUSTER_STORAGE_TEXT:
      return g_variant_new_string (SLOT (char *));
    case MUSTER_STORAGE_BOOLEAN:
      return g_variant_new_boolean (SLOT (gboolean));
    case MUSTER_STORAGE_INT:
      return g_variant_new_int64 (SLOT (int));
    case MUSTER_STORAGE_NUMBER:
      return g_variant_new_double (SLOT (double));
    case MUSTER_STORAGE_ENUM:
      return g_variant_new_string (
          g_enum_get_value (g_type_class_get (property->get_type ()), SLOT (int))->value_nick);
    default:
      return read_array (property, object);
    }
}

static const char *
parse_text (GVariant *variant, GError **error)
{
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_STRING))
    return g_variant_get_string (variant, NULL);

  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("expected text"));

  return NULL;
}

static gboolean
parse_number (const MusterProperty *property, GVariant *variant, double *number, GError **error)
{
  gboolean whole = property->storage != MUSTER_STORAGE_NUMBER;

  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_INT64))
    *number = (double) g_variant_get_int64 (variant);
  else if (g_variant_is_of_type (variant, G_VARIANT_TYPE_DOUBLE))
    *number = g_variant_get_double (variant);
  else
    *number = NAN;

  if (*number >= property->minimum && *number <= property->maximum &&
      (!whole || *number == floor (*number)))
    return TRUE;

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      whole ? _ ("expected a whole number from %.10g to %.10g")
                            : _ ("expected a number from %.10g to %.10g"),
                      property->minimum, property->maximum);
}

static gboolean
parse_nick (const MusterProperty *property, GVariant *variant, int *number, GError **error)
{
  gpointer klass = g_type_class_get (property->get_type ());
  const char *nick = parse_text (variant, error);
  const GEnumValue *choice;
  const GFlagsValue *flag;

  if (nick == NULL)
    return FALSE;

  if (G_IS_ENUM_CLASS (klass) && (choice = g_enum_get_value_by_nick (klass, nick)))
    *number = choice->value;
  else if (G_IS_FLAGS_CLASS (klass) && (flag = g_flags_get_value_by_nick (klass, nick)))
    *number = (int) flag->value;
  else
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is not one of the choices"), nick);

  return TRUE;
}

static gboolean
parse_array (const MusterProperty *property, GVariant *variant, GValue *value, GError **error)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  g_autoptr (GArray) ints = muster_ints_new (NULL, 0);
  guint flags = 0;

  if (!g_variant_is_of_type (variant, G_VARIANT_TYPE ("av")))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("expected a list"));

  for (gsize i = 0; i < g_variant_n_children (variant); i++)
    {
      g_autoptr (GVariant) box = g_variant_get_child_value (variant, i);
      g_autoptr (GVariant) item = g_variant_get_variant (box);
      double number;
      int flag;

      if (property->storage == MUSTER_STORAGE_TEXTS && parse_text (item, error))
        g_strv_builder_add (texts, g_variant_get_string (item, NULL));
      else if (property->storage == MUSTER_STORAGE_INTS &&
               parse_number (property, item, &number, error))
        g_array_append_vals (ints, &(int) { (int) number }, 1);
      else if (property->storage == MUSTER_STORAGE_FLAGS &&
               parse_nick (property, item, &flag, error))
        flags |= (guint) flag;
      else
        return FALSE;
    }

  if (property->storage == MUSTER_STORAGE_TEXTS)
    g_value_take_boxed (g_value_init (value, G_TYPE_STRV), g_strv_builder_end (texts));
  else if (property->storage == MUSTER_STORAGE_INTS)
    g_value_set_boxed (g_value_init (value, G_TYPE_ARRAY), ints);
  else
    g_value_set_flags (g_value_init (value, property->get_type ()), flags);

  return TRUE;
}

static gboolean
parse (const MusterProperty *property, GVariant *variant, GValue *value, GError **error)
{
  double number;
  int choice;

  switch (property->storage)
    {
    case MUSTER_STORAGE_TEXT:
      g_value_set_static_string (g_value_init (value, G_TYPE_STRING), parse_text (variant, error));
      return g_value_get_string (value) != NULL;

    case MUSTER_STORAGE_BOOLEAN:
      if (!g_variant_is_of_type (variant, G_VARIANT_TYPE_BOOLEAN))
        return muster_fail (error, MUSTER_ERROR_INVALID, _ ("expected true or false"));
      g_value_set_boolean (g_value_init (value, G_TYPE_BOOLEAN), g_variant_get_boolean (variant));
      return TRUE;

    case MUSTER_STORAGE_INT:
      if (!parse_number (property, variant, &number, error))
        return FALSE;
      g_value_set_int (g_value_init (value, G_TYPE_INT), (int) number);
      return TRUE;

    case MUSTER_STORAGE_NUMBER:
      if (!parse_number (property, variant, &number, error))
        return FALSE;
      g_value_set_double (g_value_init (value, G_TYPE_DOUBLE), number);
      return TRUE;

    case MUSTER_STORAGE_ENUM:
      if (!parse_nick (property, variant, &choice, error))
        return FALSE;
      g_value_set_enum (g_value_init (value, property->get_type ()), choice);
      return TRUE;

    default:
      return parse_array (property, variant, value, error);
    }
}

GVariant *
muster_property_read (const MusterProperty *property, gpointer object)
{
  return g_variant_ref_sink (read_floating (property, object));
}

gboolean
muster_property_write (const MusterProperty *property,
                       gpointer object,
                       GVariant *variant,
                       GError **error)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (!parse (property, variant, &value, error))
    return FALSE;

  muster_property_set_value (property, object, &value);

  return TRUE;
}
