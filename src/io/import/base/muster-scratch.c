/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/base/muster-scratch.h"

static void
delete_tree (GFile *file)
{
  g_autoptr (GFileEnumerator) enumerator = g_file_enumerate_children (
      file, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFile *child;

  while (enumerator != NULL && g_file_enumerator_iterate (enumerator, NULL, &child, NULL, NULL) &&
         child != NULL)
    if (!g_file_delete (child, NULL, NULL))
      delete_tree (child);

  g_file_delete (file, NULL, NULL);
}

MusterScratch *
muster_scratch_new (GError **error)
{
  g_autofree char *path = g_dir_make_tmp ("muster-import-XXXXXX", error);
  MusterScratch *self;

  if (path == NULL)
    return NULL;

  self = g_new (MusterScratch, 1);
  self->folder = g_file_new_for_path (path);

  return self;
}

void
muster_scratch_free (MusterScratch *self)
{
  g_return_if_fail (self != NULL);

  delete_tree (self->folder);
  g_object_unref (self->folder);
  g_free (self);
}
