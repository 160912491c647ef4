/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds the schema in docs/ and the frozen files to what the property tables say. */

#include "io/storage/muster-campaign-file.h"
#include "io/text/muster-json.h"
#include "model/core/muster-object-private.h"
#include "muster-test.h"

#define N_RELEASED_FORMATS 2

typedef struct
{
  GType type;
  const char *tag;
} Kind;

static void
add_kind (GArray *kinds, Kind kind)
{
  MusterObjectClass *klass = g_type_class_get (kind.type);

  for (guint i = 0; i < kinds->len; i++)
    if (g_array_index (kinds, Kind, i).type == kind.type)
      {
        if (kind.tag != NULL)
          g_array_index (kinds, Kind, i).tag = kind.tag;
        return;
      }

  g_array_append_val (kinds, kind);

  for (guint i = 0; i < klass->n_properties; i++)
    {
      const MusterProperty *list = klass->properties[i];

      if (list->storage == MUSTER_STORAGE_LIST && list->subtypes == NULL)
        add_kind (kinds, (Kind) { list->get_type () });

      for (const MusterSubtype *subtype = list->subtypes; subtype && subtype->name; subtype++)
        add_kind (kinds, (Kind) { subtype->get_type (), subtype->name });
    }
}

static GArray *
list_kinds (void)
{
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (Kind));

  add_kind (kinds, (Kind) { MUSTER_TYPE_CAMPAIGN });

  return kinds;
}

static const char *
get_short_name (GType type)
{
  return g_type_name (type) + strlen ("Muster");
}

static void
append_choices (GString *schema, GType type)
{
  GEnumClass *choices = g_type_class_get (type);
  GFlagsClass *flags = g_type_class_get (type);
  guint n_values = G_TYPE_IS_ENUM (type) ? choices->n_values : flags->n_values;

  g_string_append (schema, "\"enum\": [");
  for (guint i = 0; i < n_values; i++)
    g_string_append_printf (schema, "%s\"%s\"", i > 0 ? ", " : "",
                            G_TYPE_IS_ENUM (type) ? choices->values[i].value_nick
                                                  : flags->values[i].value_nick);
  g_string_append (schema, "]");
}

static void
append_range (GString *schema, const char *type, const MusterProperty *property)
{
  if (property->refers)
    g_string_append_printf (schema, "\"description\": \"%s ID\", ",
                            get_short_name (property->get_type ()));

  g_string_append_printf (schema, "\"type\": \"%s\", \"minimum\": %.10g, \"maximum\": %.10g", type,
                          property->minimum, property->maximum);
}

static void
append_item_types (GString *schema, const MusterProperty *list)
{
  if (list->subtypes == NULL)
    {
      g_string_append_printf (schema, "\"$ref\": \"#/$defs/%s\"",
                              get_short_name (list->get_type ()));
      return;
    }

  g_string_append (schema, "\"required\": [\"type\"], \"anyOf\": [");
  for (const MusterSubtype *subtype = list->subtypes; subtype->name != NULL; subtype++)
    g_string_append_printf (schema, "%s{ \"$ref\": \"#/$defs/%s\" }",
                            subtype > list->subtypes ? ", " : "",
                            get_short_name (subtype->get_type ()));
  g_string_append (schema, "]");
}

static void
append_value (GString *schema, const MusterProperty *property)
{
  switch (property->storage)
    {
    case MUSTER_STORAGE_TEXT:
    case MUSTER_STORAGE_TEXTS:
      g_string_append (schema, "\"type\": \"string\"");
      break;
    case MUSTER_STORAGE_BOOLEAN:
      g_string_append (schema, "\"type\": \"boolean\"");
      break;
    case MUSTER_STORAGE_INT:
    case MUSTER_STORAGE_INTS:
      append_range (schema, "integer", property);
      break;
    case MUSTER_STORAGE_NUMBER:
      append_range (schema, "number", property);
      break;
    case MUSTER_STORAGE_ENUM:
    case MUSTER_STORAGE_FLAGS:
      append_choices (schema, property->get_type ());
      break;
    case MUSTER_STORAGE_LIST:
      append_item_types (schema, property);
      break;
    }
}

static void
append_property (GString *schema, const MusterProperty *property)
{
  gboolean is_array =
      property->storage == MUSTER_STORAGE_TEXTS || property->storage == MUSTER_STORAGE_INTS ||
      property->storage == MUSTER_STORAGE_FLAGS || property->storage == MUSTER_STORAGE_LIST;

  g_string_append_printf (schema, ",\n        \"%s\": { %s", property->key,
                          is_array ? "\"type\": \"array\", \"items\": { " : "");
  append_value (schema, property);

  if (property->storage == MUSTER_STORAGE_ENUM)
    g_string_append_printf (
        schema, ", \"default\": \"%s\"",
        g_enum_get_value (g_type_class_get (property->get_type ()), 0)->value_nick);
  else if (property->fallback != 0)
    g_string_append_printf (schema, ", \"default\": %.10g", property->fallback);

  g_string_append (schema, is_array ? " } }" : " }");
}

static char *
build_schema (void)
{
  g_autoptr (GArray) kinds = list_kinds ();
  GString *schema =
      g_string_new ("{\n"
                    "  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n"
                    "  \"title\": \"Muster campaign\",\n"
                    "  \"$ref\": \"#/$defs/Campaign\",\n"
                    "  \"required\": [\"format\", \"system\", \"wars\"],\n"
                    "  \"$defs\": {");

  for (guint i = 0; i < kinds->len; i++)
    {
      Kind kind = g_array_index (kinds, Kind, i);
      MusterObjectClass *klass = g_type_class_get (kind.type);

      g_string_append_printf (schema,
                              "%s\n    \"%s\": {\n"
                              "      \"type\": \"object\",\n"
                              "      \"additionalProperties\": false,\n"
                              "      \"properties\": {\n"
                              "        \"id\": { \"type\": \"integer\", \"minimum\": 1 }",
                              i > 0 ? "," : "", get_short_name (kind.type));

      if (kind.type == MUSTER_TYPE_CAMPAIGN)
        g_string_append_printf (schema, ",\n        \"format\": { \"const\": %d }",
                                MUSTER_CAMPAIGN_FORMAT);
      if (kind.tag != NULL)
        g_string_append_printf (schema, ",\n        \"type\": { \"const\": \"%s\" }", kind.tag);

      for (guint j = 0; j < klass->n_properties; j++)
        append_property (schema, klass->properties[j]);

      g_string_append (schema, "\n      }\n    }");
    }

  return g_string_free_and_steal (g_string_append (schema, "\n  }\n}\n"));
}

/* Asserts that the file loads, and that the app would save the same JSON. */
static MusterCampaign *
load_unchanged (const char *path)
{
  g_autofree char *text = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) before = NULL;
  g_autoptr (JsonNode) after = NULL;
  MusterCampaign *campaign;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  campaign = muster_test_load (text, &error);
  g_assert_no_error (error);

  saved = muster_test_save (campaign);
  before = json_from_string (text, NULL);
  after = json_from_string (saved, NULL);
  g_assert_true (json_node_equal (before, after));

  return campaign;
}

static void
note_used_keys (MusterObject *object, gpointer used)
{
  MusterObjectClass *klass = muster_object_class_of (object);

  for (guint i = 0; i < klass->n_properties; i++)
    if (!muster_property_is_default (klass->properties[i], object))
      g_hash_table_add (used, (gpointer) klass->properties[i]);
}

static void
test_schema (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "docs", "campaign.schema.json", NULL);
  g_autofree char *schema = build_schema ();
  g_autofree char *published = NULL;

  if (g_getenv ("MUSTER_UPDATE_SCHEMA") != NULL)
    g_assert_true (g_file_set_contents (path, schema, -1, NULL));

  g_assert_true (g_file_get_contents (path, &published, NULL, NULL));
  if (!g_str_equal (published, schema))
    g_test_fail_printf ("The format has changed: see “Changing the format” in docs/format.md");
}

static void
test_frozen_file_uses_every_key (void)
{
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) kinds = list_kinds ();
  g_autoptr (MusterCampaign) campaign = NULL;

  if (N_RELEASED_FORMATS < MUSTER_CAMPAIGN_FORMAT)
    {
      g_test_skip ("The newest format is frozen when it is released");
      return;
    }

  campaign = load_unchanged (g_test_get_filename (
      G_TEST_DIST, "io", "frozen", "format-" G_STRINGIFY (MUSTER_CAMPAIGN_FORMAT) ".muster", NULL));
  muster_object_walk (campaign, note_used_keys, used);

  for (guint i = 0; i < kinds->len; i++)
    {
      MusterObjectClass *klass = g_type_class_get (g_array_index (kinds, Kind, i).type);

      for (guint j = 0; j < klass->n_properties; j++)
        if (!g_hash_table_contains (used, klass->properties[j]))
          {
            g_test_message ("%s never has “%s”", G_OBJECT_CLASS_NAME (klass),
                            klass->properties[j]->key);
            g_test_fail ();
          }
    }
}

static void
test_frozen_files_open (void)
{
  for (int format = 1; format <= N_RELEASED_FORMATS; format++)
    {
      g_autofree char *name = g_strdup_printf ("format-%d.muster", format);
      g_autoptr (GFile) file =
          g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "io", "frozen", name, NULL));
      g_autoptr (GError) error = NULL;
      int found;
      g_autoptr (MusterCampaign) campaign = muster_campaign_load (file, &found, &error);

      g_assert_no_error (error);
      g_assert_cmpint (found, ==, format);
      g_assert_cmpint (muster_war_get_score (muster_war_of (campaign)).of[MUSTER_SIDE_ENEMY], ==,
                       5);
    }
}

static void
test_example (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "data", "example.muster", NULL);

  if (g_getenv ("MUSTER_UPDATE_SCHEMA") != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (MusterCampaign) campaign = muster_campaign_load (file, NULL, NULL);
      g_autofree char *saved = muster_test_save (campaign);

      g_assert_true (g_file_set_contents (path, saved, -1, NULL));
    }

  g_assert_finalize_object (load_unchanged (path));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/format/schema", test_schema);
  g_test_add_func ("/format/frozen-file-uses-every-key", test_frozen_file_uses_every_key);
  g_test_add_func ("/format/frozen-files-open", test_frozen_files_open);
  g_test_add_func ("/format/example", test_example);

  return g_test_run ();
}
