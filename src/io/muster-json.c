/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/muster-json.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "rules/muster-error.h"

#define FORMAT_KEY "format"

static gboolean
parse (JsonParser *parser, GBytes *json, GError **error)
{
  gsize size;
  const char *text = g_bytes_get_data (json, &size);

  if (size == 0)
    return muster_fail (error, MUSTER_ERROR_INVALID, _("The file is empty"));

  json_parser_set_strict (parser, TRUE);

  return json_parser_load_from_data (parser, text, (gssize) size, error);
}

static gboolean
take_format (JsonNode *root, int newest, int *format, GError **error)
{
  JsonObject *object =
      root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
  JsonNode *node = object != NULL ? json_object_get_member (object, FORMAT_KEY) : NULL;

  if (node == NULL || json_node_get_value_type (node) != G_TYPE_INT64 ||
      json_node_get_int (node) < 1)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _("Muster did not write this file: it has no “format” number"));

  if (json_node_get_int (node) > newest)
    return muster_fail (error, MUSTER_ERROR_TOO_NEW,
                        _("A newer version of Muster saved this file. Update Muster to open it."));

  if (format != NULL)
    *format = (int) json_node_get_int (node);

  json_object_remove_member (object, FORMAT_KEY);

  return TRUE;
}

GBytes *
muster_json_write_record (GVariant *record, int format)
{
  g_auto (GVariantBuilder) versioned = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (GVariant) whole = NULL;
  GString *text = g_string_new (NULL);

  g_variant_builder_add (&versioned, "{sv}", FORMAT_KEY, g_variant_new_int64 (format));
  for (gsize i = 0; i < g_variant_n_children (record); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (record, i);

      g_variant_builder_add_value (&versioned, entry);
    }
  whole = g_variant_ref_sink (g_variant_builder_end (&versioned));

  json_generator_set_pretty (generator, TRUE);
  json_generator_take_root (generator, json_gvariant_serialize (whole));
  json_generator_to_gstring (generator, text);

  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

GVariant *
muster_json_read_record (GBytes *json, int newest, int *format, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  GVariant *record;

  if (!parse (parser, json, error) ||
      !take_format (json_parser_get_root (parser), newest, format, error))
    return NULL;

  record = json_gvariant_deserialize (json_parser_get_root (parser), NULL, error);

  return record != NULL ? g_variant_ref_sink (record) : NULL;
}
