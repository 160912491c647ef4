/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/bestiary/muster-bestiary-query.h"

MusterBestiaryQuery *
muster_bestiary_query_new (void)
{
  MusterBestiaryQuery *self = g_new0 (MusterBestiaryQuery, 1);

  self->min_level = MUSTER_MIN_LEVEL;
  self->max_level = MUSTER_MAX_LEVEL;
  self->words = g_new0 (char *, 1);

  return self;
}

void
muster_bestiary_query_free (MusterBestiaryQuery *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->trait);
  g_free (self->source);
  g_strfreev (self->words);
  g_free (self);
}

void
muster_bestiary_query_set_text (MusterBestiaryQuery *self, const char *text)
{
  g_autofree char *folded = muster_search_fold (text);

  g_return_if_fail (self != NULL);

  g_strfreev (self->words);
  self->words = g_strsplit_set (folded, " \t\n,", -1);
}

gboolean
muster_bestiary_query_matches (const MusterBestiaryQuery *self, const MusterBestiaryEntry *entry)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if ((self->by_family && entry->family != self->family) || entry->level < self->min_level ||
      entry->level > self->max_level || (self->spellcasters && !entry->casts_spells))
    return FALSE;

  for (GStrv word = self->words; *word != NULL; word++)
    if (strstr (entry->folded, *word) == NULL)
      return FALSE;

  return (self->source == NULL || g_str_equal (self->source, entry->source)) &&
         (self->trait == NULL ||
          g_strv_contains ((const char *const *) entry->traits, self->trait));
}
