/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/story/muster-passage.h"

#include <glib/gi18n.h>

#include "rules/muster-string.h"

static void
passage_free (gpointer data)
{
  MusterPassage *self = data;

  g_free (self->title);
  g_free (self->detail);
  g_free (self->aside);
  g_free (self);
}

GPtrArray *
muster_passages_new (void)
{
  return g_ptr_array_new_with_free_func (passage_free);
}

MusterPassage *
muster_passages_add (GPtrArray *passages, const char *title, char *detail)
{
  MusterPassage *passage = g_new0 (MusterPassage, 1);

  passage->title = g_strdup (title);
  passage->detail = detail != NULL ? detail : g_strdup ("");
  passage->aside = g_strdup ("");
  g_ptr_array_add (passages, passage);

  return passage;
}

char *
muster_phrases_join (GStrvBuilder *phrases, const char *separator)
{
  g_auto (GStrv) parts = g_strv_builder_end (phrases);
  GString *text = g_string_new (NULL);

  for (GStrv part = parts; *part != NULL; part++)
    muster_string_add (text, separator, *part);

  return g_string_free_and_steal (text);
}

char *
muster_describe_toll (int lost, int whole)
{
  if (lost >= whole)
    return g_strdup (_ ("wiped out"));

  return g_strdup (2 * lost >= whole ? _ ("heavy losses") : _ ("some losses"));
}
