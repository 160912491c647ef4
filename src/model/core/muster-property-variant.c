/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a property's value passes to and from a record, and what a record may hold. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/core/muster-property-private.h"
#include "rules/muster-error.h"

#define SLOT(Type) muster_property_slot (Type, property, object)

static GVariant *
read_flags (const MusterProperty *property, gpointer object)
{
  GFlagsClass *flags = g_type_class_get (property->get_type ());
  g_autofree const char **nicks = g_new (const char *, flags->n_values);
  guint n_nicks = 0;

  for (const GFlagsValue *flag = flags->values; flag->value_nick != NULL; flag++)
    if ((SLOT (guint) & flag->value) != 0 && (flag->value & (flag->value - 1)) == 0)
      nicks[n_nicks++] = flag->value_nick;

  return g_variant_new_strv (nicks, n_nicks);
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
    case MUSTER_STORAGE_TEXTS:
      return g_variant_new_strv (SLOT (const char **), -1);
    case MUSTER_STORAGE_INTS:
      return g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, SLOT (GArray *)->data,
                                        SLOT (GArray *)->len, sizeof (int));
    default:
      return read_flags (property, object);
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
check_number (const MusterProperty *property, double number, GError **error)
{
  gboolean whole = property->storage != MUSTER_STORAGE_NUMBER;

  if (number >= property->minimum && number <= property->maximum &&
      (!whole || number == floor (number)))
    return TRUE;

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      whole ? _ ("expected a whole number from %.10g to %.10g")
                            : _ ("expected a number from %.10g to %.10g"),
                      property->minimum, property->maximum);
}

static gboolean
parse_number (const MusterProperty *property, GVariant *variant, double *number, GError **error)
{
  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_INT64))
    *number = (double) g_variant_get_int64 (variant);
  else if (g_variant_is_of_type (variant, G_VARIANT_TYPE_DOUBLE))
    *number = g_variant_get_double (variant);
  else
    *number = NAN;

  return check_number (property, *number, error);
}

static gboolean
parse_nick (const MusterProperty *property, const char *nick, int *number, GError **error)
{
  gpointer klass = g_type_class_get (property->get_type ());
  const GEnumValue *choice;
  const GFlagsValue *flag;

  if (G_IS_ENUM_CLASS (klass) && (choice = g_enum_get_value_by_nick (klass, nick)))
    *number = choice->value;
  else if (G_IS_FLAGS_CLASS (klass) && (flag = g_flags_get_value_by_nick (klass, nick)))
    *number = (int) flag->value;
  else
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is not one of the choices"), nick);

  return TRUE;
}

/* An empty list in a file is of no type in particular. */
static gboolean
is_empty_list (GVariant *variant)
{
  return g_variant_is_of_type (variant, G_VARIANT_TYPE_ARRAY) &&
         g_variant_n_children (variant) == 0;
}

static gboolean
parse_ints (const MusterProperty *property, GVariant *variant, GValue *value, GError **error)
{
  const int *ints = NULL;
  gsize n_ints = 0;

  if (g_variant_is_of_type (variant, G_VARIANT_TYPE ("ai")))
    ints = g_variant_get_fixed_array (variant, &n_ints, sizeof (int));
  else if (!is_empty_list (variant))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("expected a list of whole numbers from %.10g to %.10g"),
                        property->minimum, property->maximum);

  for (gsize i = 0; i < n_ints; i++)
    if (!check_number (property, ints[i], error))
      return FALSE;

  g_value_take_boxed (g_value_init (value, G_TYPE_ARRAY), muster_ints_new (ints, n_ints));

  return TRUE;
}

static gboolean
parse_texts (GVariant *variant, GValue *value, GError **error)
{
  g_value_init (value, G_TYPE_STRV);

  if (g_variant_is_of_type (variant, G_VARIANT_TYPE_STRING_ARRAY))
    g_value_take_boxed (value, g_variant_dup_strv (variant, NULL));
  else if (!is_empty_list (variant))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("expected a list of texts"));

  return TRUE;
}

static gboolean
parse_flags (const MusterProperty *property, GVariant *variant, GValue *value, GError **error)
{
  g_auto (GValue) nicks = G_VALUE_INIT;
  guint flags = 0;
  int flag;

  if (!parse_texts (variant, &nicks, error))
    return FALSE;

  for (GStrv nick = g_value_get_boxed (&nicks); nick != NULL && *nick != NULL; nick++)
    if (parse_nick (property, *nick, &flag, error))
      flags |= (guint) flag;
    else
      return FALSE;

  g_value_set_flags (g_value_init (value, property->get_type ()), flags);

  return TRUE;
}

static gboolean
parse (const MusterProperty *property, GVariant *variant, GValue *value, GError **error)
{
  const char *nick;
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
      nick = parse_text (variant, error);
      if (nick == NULL || !parse_nick (property, nick, &choice, error))
        return FALSE;
      g_value_set_enum (g_value_init (value, property->get_type ()), choice);
      return TRUE;

    case MUSTER_STORAGE_TEXTS:
      return parse_texts (variant, value, error);

    case MUSTER_STORAGE_INTS:
      return parse_ints (property, variant, value, error);

    default:
      return parse_flags (property, variant, value, error);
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
