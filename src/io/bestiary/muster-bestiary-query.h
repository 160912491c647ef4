/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/bestiary/muster-bestiary-entry.h"

G_BEGIN_DECLS

/**
 * MusterBestiaryQuery:
 * @by_family: whether only @family is wanted
 * @trait: (nullable): a trait that it must have; the query frees it
 * @source: (nullable): the source that it must have; the query frees it
 * @spellcasters: whether only those who cast spells are wanted
 *
 * A search for creatures. Write its members in place, the strings with g_set_str().
 */
typedef struct
{
  gboolean by_family;
  MusterFamily family;
  double min_level;
  double max_level;
  char *trait;
  char *source;
  gboolean spellcasters;

  /*< private >*/
  GStrv words;
} MusterBestiaryQuery;

/**
 * muster_bestiary_query_new:
 *
 * Returns: (transfer full): a query that matches everything
 */
MusterBestiaryQuery *muster_bestiary_query_new (void);
void muster_bestiary_query_free (MusterBestiaryQuery *self);

/**
 * muster_bestiary_query_set_text:
 * @text: words that must all be in the name or traits, whatever their order, case and accents
 */
void muster_bestiary_query_set_text (MusterBestiaryQuery *self, const char *text);

gboolean muster_bestiary_query_matches (const MusterBestiaryQuery *self,
                                        const MusterBestiaryEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterBestiaryQuery, muster_bestiary_query_free)

G_END_DECLS
