/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Between model objects and JSON. Going by way of a record would take several times as long. */

#include "io/text/muster-json-object.h"

#include <math.h>

typedef struct
{
  GString *text;
  JsonGenerator *generator;
  guint depth;
} Writer;

static void write_object (Writer *self, gpointer object, int format);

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

  /* The file's order would cost a search for every key. */
  json_object_iter_init (&members, json);
  while (json_object_iter_next (&members, &key, &node))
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

static void
write_value (Writer *self, GVariant *value)
{
  if (!g_variant_is_container (value))
    {
      json_generator_take_root (self->generator, json_gvariant_serialize (value));
      json_generator_to_gstring (self->generator, self->text);
      return;
    }

  g_string_append_c (self->text, '[');
  for (gsize i = 0, n = g_variant_n_children (value); i < n; i++)
    {
      g_autoptr (GVariant) item = g_variant_get_child_value (value, i);

      g_string_append (self->text, i > 0 ? ", " : "");
      write_value (self, item);
    }
  g_string_append_c (self->text, ']');
}

static void
write_list (Writer *self, MusterList *list)
{
  g_string_append_c (self->text, '[');
  self->depth++;
  for (guint i = 0; i < list->len; i++)
    {
      g_string_append (self->text, i > 0 ? "," : "");
      start_line (self);
      write_object (self, list->items[i], 0);
    }
  self->depth--;
  start_line (self);
  g_string_append_c (self->text, ']');
}

/* A key is a C identifier, and needs no escaping. */
static void
write_key (Writer *self, const char *key, gboolean is_first, gboolean is_tall)
{
  if (!is_first)
    g_string_append (self->text, is_tall ? "," : ", ");
  if (is_tall)
    start_line (self);

  g_string_append_c (self->text, '"');
  g_string_append (self->text, key);
  g_string_append (self->text, "\" : ");
}

/* Only the outermost object has a @format. */
static void
write_object (Writer *self, gpointer object, int format)
{
  MusterRecordEntry entries[MUSTER_MAX_ENTRIES];
  guint n_entries = muster_object_list_entries (object, entries);
  gboolean is_tall = n_entries > 0 && entries[n_entries - 1].list != NULL;

  g_string_append_c (self->text, '{');
  self->depth++;

  if (format != 0)
    {
      write_key (self, MUSTER_JSON_FORMAT_KEY, TRUE, is_tall);
      g_string_append_printf (self->text, "%d", format);
    }

  for (guint i = 0; i < n_entries; i++)
    {
      g_autoptr (GVariant) value = entries[i].value;

      write_key (self, g_variant_get_string (entries[i].key, NULL), i == 0 && format == 0, is_tall);
      if (value != NULL)
        write_value (self, value);
      else
        write_list (self, entries[i].list);
    }

  self->depth--;
  if (is_tall)
    start_line (self);
  g_string_append_c (self->text, '}');
}

gpointer
muster_json_read_object (JsonObject *json, GType type, GError **error)
{
  g_autoptr (MusterObject) object = g_object_new (type, NULL);

  return read_members (object, json, error) ? g_steal_pointer (&object) : NULL;
}

GBytes *
muster_json_write_object (gpointer object, int format)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  Writer writer = { g_string_new (NULL), generator };

  write_object (&writer, object, format);

  return g_string_free_to_bytes (g_string_append_c (writer.text, '\n'));
}
