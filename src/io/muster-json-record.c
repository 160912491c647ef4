/* SPDX-License-Identifier: GPL-3.0-or-later */

/* json_gvariant_serialize() and its inverse would do, but take several times as long. */

#include "io/muster-json-record.h"

#include <math.h>

typedef struct
{
  GString *text;
  JsonGenerator *generator;
  guint depth;
} Writer;

static void write_value (Writer *self, GVariant *value);

static gboolean
is_text (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_STRING;
}

static gboolean
is_int (JsonNode *node)
{
  GType type = json_node_get_value_type (node);
  double number = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;

  return number >= G_MININT && number <= G_MAXINT && number == floor (number);
}

static gboolean
is_object (JsonNode *node)
{
  return JSON_NODE_HOLDS_OBJECT (node);
}

/* Returns the array in @node if all its elements pass @test. */
static JsonArray *
get_array_of (JsonNode *node, gboolean (*test) (JsonNode *element))
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    if (!test (json_array_get_element (array, i)))
      return NULL;

  return array;
}

static GVariant *
read_ints (JsonArray *array)
{
  guint length = json_array_get_length (array);
  g_autofree int *ints = g_new (int, length);

  for (guint i = 0; i < length; i++)
    ints[i] = (int) json_array_get_double_element (array, i);

  return g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, ints, length, sizeof (int));
}

static GVariant *
read_texts (JsonArray *array)
{
  guint length = json_array_get_length (array);
  g_autofree const char **texts = g_new (const char *, length);

  for (guint i = 0; i < length; i++)
    texts[i] = json_array_get_string_element (array, i);

  return g_variant_new_strv (texts, length);
}

/* What no property could hold becomes an empty tuple, which each refuses in its own words. */
static GVariant *
read_value (JsonNode *node)
{
  JsonArray *array;

  switch (json_node_get_value_type (node))
    {
    case G_TYPE_STRING:
      return g_variant_new_string (json_node_get_string (node));
    case G_TYPE_INT64:
      return g_variant_new_int64 (json_node_get_int (node));
    case G_TYPE_DOUBLE:
      return g_variant_new_double (json_node_get_double (node));
    case G_TYPE_BOOLEAN:
      return g_variant_new_boolean (json_node_get_boolean (node));
    default:
      if ((array = get_array_of (node, is_int)) != NULL)
        return read_ints (array);
      if ((array = get_array_of (node, is_text)) != NULL)
        return read_texts (array);
      return g_variant_new_tuple (NULL, 0);
    }
}

static gboolean
read_members (gpointer object, JsonObject *json, GError **error)
{
  JsonObjectIter members;
  const char *key;
  JsonNode *node;

  json_object_iter_init_ordered (&members, json);
  while (json_object_iter_next_ordered (&members, &key, &node))
    {
      JsonArray *items = get_array_of (node, is_object);
      MusterList *list = items != NULL ? muster_object_find_list (object, key) : NULL;
      g_autoptr (GVariant) value = list == NULL ? g_variant_ref_sink (read_value (node)) : NULL;

      if (value != NULL && !muster_object_load_value (object, key, value, error))
        return FALSE;

      for (guint i = 0; list != NULL && i < json_array_get_length (items); i++)
        {
          JsonObject *source = json_array_get_object_element (items, i);
          JsonNode *type = json_object_get_member (source, "type");
          gpointer item = muster_list_load_item (
              list, type != NULL && is_text (type) ? json_node_get_string (type) : NULL, error);

          if (item == NULL || !read_members (item, source, error))
            return FALSE;
        }
    }

  return TRUE;
}

static void
start_line (Writer *self)
{
  g_string_append_c (self->text, '\n');
  for (guint i = 0; i < self->depth; i++)
    g_string_append (self->text, "  ");
}

/* Lists come last in a record. */
static gboolean
has_lists (GVariant *record)
{
  gsize n_entries = g_variant_n_children (record);
  g_autoptr (GVariant) value = NULL;

  if (n_entries > 0)
    g_variant_get_child (record, n_entries - 1, "{&sv}", NULL, &value);

  return value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE (MUSTER_RECORDS_TYPE));
}

/* Writes all that comes after the opening bracket. */
static void
write_children (Writer *self, GVariant *container, gboolean is_tall, char closing)
{
  self->depth++;
  for (gsize i = 0, n = g_variant_n_children (container); i < n; i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (container, i);

      if (i > 0)
        g_string_append (self->text, is_tall ? "," : ", ");
      if (is_tall)
        start_line (self);
      write_value (self, child);
    }
  self->depth--;

  if (is_tall)
    start_line (self);
  g_string_append_c (self->text, closing);
}

static void
write_member (Writer *self, GVariant *entry)
{
  g_autoptr (GVariant) key = g_variant_get_child_value (entry, 0);
  g_autoptr (GVariant) box = g_variant_get_child_value (entry, 1);
  g_autoptr (GVariant) value = g_variant_get_variant (box);

  /* A key is a C identifier. */
  g_string_append_c (self->text, '"');
  g_string_append (self->text, g_variant_get_string (key, NULL));
  g_string_append (self->text, "\" : ");
  write_value (self, value);
}

static void
write_value (Writer *self, GVariant *value)
{
  const char *type = g_variant_get_type_string (value);

  if (*type == G_VARIANT_CLASS_DICT_ENTRY)
    write_member (self, value);
  else if (g_str_equal (type, "a{sv}"))
    {
      g_string_append_c (self->text, '{');
      write_children (self, value, has_lists (value), '}');
    }
  else if (*type == G_VARIANT_CLASS_ARRAY)
    {
      g_string_append_c (self->text, '[');
      write_children (self, value, g_str_equal (type, MUSTER_RECORDS_TYPE), ']');
    }
  else
    {
      json_generator_take_root (self->generator, json_gvariant_serialize (value));
      json_generator_to_gstring (self->generator, self->text);
    }
}

gpointer
muster_json_read_object (JsonObject *json, GType type, GError **error)
{
  g_autoptr (MusterObject) object = g_object_new (type, NULL);

  return read_members (object, json, error) ? g_steal_pointer (&object) : NULL;
}

GBytes *
muster_json_write_record (GVariant *record, int format)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  Writer writer = { g_string_new (NULL), generator };

  g_string_printf (writer.text, "{\n  \"" MUSTER_JSON_FORMAT_KEY "\" : %d%s", format,
                   g_variant_n_children (record) > 0 ? "," : "");
  write_children (&writer, record, TRUE, '}');

  return g_string_free_to_bytes (g_string_append_c (writer.text, '\n'));
}
