/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/foundry/muster-pack.h"

#include <glib/gi18n.h>

#include "io/import/base/muster-node.h"

#define LARGEST_MANIFEST (2 * 1000 * 1000)

static GFileInfo *
look_at (GFile *file)
{
  return g_file_query_info (file, "standard::type,standard::size", G_FILE_QUERY_INFO_NONE, NULL,
                            NULL);
}

static gboolean
is_file (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

static JsonNode *
load_manifest (GFile *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  g_autoptr (GFileInfo) info = look_at (file);
  g_autofree char *text = NULL;

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR ||
      g_file_info_get_size (info) > LARGEST_MANIFEST ||
      !g_file_load_contents (file, NULL, &text, NULL, NULL, NULL))
    return NULL;

  return muster_node_parse (text, -1, NULL);
}

/* A manifest may still name the `.db` file that Foundry has since made a folder of. */
static GFile *
locate (GFile *package, const char *path)
{
  const char *start = path + strspn (path, "./");
  g_autofree char *stem =
      g_strndup (start, strlen (start) - (g_str_has_suffix (start, ".db") ? 3 : 0));
  g_autofree char *old_name = g_strconcat (stem, ".db", NULL);
  g_autoptr (GFile) folder = g_file_resolve_relative_path (package, stem);
  g_autoptr (GFile) old = g_file_resolve_relative_path (package, old_name);

  if (!g_file_has_prefix (folder, package))
    return NULL;

  if (muster_pack_is_database (folder))
    return g_steal_pointer (&folder);

  return is_file (old) ? g_steal_pointer (&old) : NULL;
}

/* @name is "" for a world's own actors. */
static void
add_pack (GPtrArray *packs,
          GFile *file,
          JsonNode *manifest,
          const char *scope,
          const char *name,
          const char *label)
{
  const char *id = muster_node_get_text (manifest, "id|name");
  MusterPack pack = {
    .file = g_object_ref (file),
    .id = g_strconcat (id, ".", name, NULL),
    .package = g_strdup (muster_node_get_text (manifest, "title|id|name")),
    .label = g_strdup (label),
    .uuid_prefix = *name != '\0' ? g_strdup_printf ("Compendium.%s.%s.Actor.", scope, name)
                                 : g_strdup ("Actor."),
  };

  g_ptr_array_add (packs, g_memdup2 (&pack, sizeof pack));
}

static void
list_packs (GPtrArray *packs, GFile *folder, JsonNode *manifest, gboolean is_world)
{
  const char *scope = is_world ? "world" : muster_node_get_text (manifest, "id|name");
  g_autoptr (GFile) own = is_world ? locate (folder, "data/actors") : NULL;
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);

  if (own != NULL)
    add_pack (packs, own, manifest, scope, "", _ ("The World’s Own Actors"));

  muster_node_foreach (pack, manifest, "packs")
    {
      const char *name = muster_node_get_text (pack.node, "name");
      const char *path = muster_node_get_text (pack.node, "path");
      g_autofree char *usual = g_strconcat ("packs/", name, NULL);
      GFile *file;

      if (*name == '\0' || (!muster_node_is (pack.node, "type|entity", "Actor") &&
                            !muster_node_is (pack.node, "type", "Adventure")))
        continue;

      file = locate (folder, *path != '\0' ? path : usual);
      if (file != NULL && g_hash_table_add (seen, file))
        add_pack (packs, file, manifest, scope, name,
                  muster_node_get_text (pack.node, "label|name"));
    }
}

void
muster_pack_free (MusterPack *self)
{
  g_return_if_fail (self != NULL);

  g_clear_object (&self->origin);
  g_object_unref (self->file);
  g_free (self->id);
  g_free (self->package);
  g_free (self->label);
  g_free (self->uuid_prefix);
  g_free (self);
}

gboolean
muster_pack_is_database (GFile *file)
{
  g_autoptr (GFileEnumerator) enumerator = g_file_enumerate_children (
      file, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info;

  while (enumerator != NULL && g_file_enumerator_iterate (enumerator, &info, NULL, NULL, NULL) &&
         info != NULL)
    if (g_str_has_prefix (g_file_info_get_name (info), "MANIFEST-0") ||
        g_str_has_suffix (g_file_info_get_name (info), ".ldb"))
      return TRUE;

  return FALSE;
}

MusterPack *
muster_pack_new_for_database (GFile *folder)
{
  g_autoptr (GFile) package = g_file_resolve_relative_path (folder, "../..");
  g_autoptr (GPtrArray) packs = muster_pack_list_package (package);
  g_autofree char *name = g_file_get_basename (folder);
  MusterPack pack = { NULL };

  for (guint i = 0; i < packs->len; i++)
    if (g_file_equal (((MusterPack *) packs->pdata[i])->file, folder))
      return g_ptr_array_steal_index (packs, i);

  pack.file = g_object_ref (folder);
  pack.label = g_filename_display_name (name);
  pack.id = g_strdup (pack.label);
  pack.package = g_strdup ("");
  pack.uuid_prefix = g_strdup ("");

  return g_memdup2 (&pack, sizeof pack);
}

GPtrArray *
muster_pack_list_package (GFile *folder)
{
  static const char *const names[] = { "world.json", "module.json", "system.json" };
  GPtrArray *packs = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_pack_free);

  g_return_val_if_fail (G_IS_FILE (folder), packs);

  for (guint i = 0; i < G_N_ELEMENTS (names) && packs->len == 0; i++)
    {
      g_autoptr (JsonNode) manifest = load_manifest (folder, names[i]);

      if (manifest != NULL)
        list_packs (packs, folder, manifest, i == 0);
    }

  return packs;
}
