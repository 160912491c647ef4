/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/statblock/muster-statblock.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_BESTIARY_ENTRY (muster_bestiary_entry_get_type ())

G_DECLARE_FINAL_TYPE (MusterBestiaryEntry, muster_bestiary_entry, MUSTER, BESTIARY_ENTRY, GObject)

/**
 * MusterBestiaryEntry:
 * @statblock: (nullable): the loose statblock that it stands for; %NULL if the bestiary has it
 *
 * What a list shows of a statblock and what a search needs. It never changes: an edited statblock
 * gets a new entry with the same @key.
 */
struct _MusterBestiaryEntry
{
  GObject parent_instance;

  char *key;
  char *name;
  MusterFamily family;
  double level;
  int hp;
  int ac;
  gboolean casts_spells;
  GStrv traits;
  char *source;
  MusterStatblock *statblock;

  /*< private >*/
  char *folded;
  char *digest;
};

/**
 * muster_bestiary_entry_new:
 *
 * Returns: (transfer full): an entry for a roster's statblock, a quick troop or any other
 */
MusterBestiaryEntry *muster_bestiary_entry_new (MusterStatblock *statblock);

/**
 * muster_bestiary_entry_compare:
 *
 * A #GCompareDataFunc that sorts entries by name, whatever its case and accents.
 */
int muster_bestiary_entry_compare (gconstpointer a, gconstpointer b, gpointer unused);

/**
 * muster_search_fold:
 *
 * Returns: (transfer full): @text without case or accents, the same in every locale
 */
char *muster_search_fold (const char *text);

G_END_DECLS
