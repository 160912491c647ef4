/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/bestiary/muster-bestiary-entry.h"

G_DEFINE_FINAL_TYPE (MusterBestiaryEntry, muster_bestiary_entry, G_TYPE_OBJECT)

/* Decomposition leaves the likes of æ, ø and ’ as they are. */
static void
append_plainly (GString *folded, gunichar character)
{
  char utf8[8] = "";
  g_autofree char *ascii = NULL;

  g_unichar_to_utf8 (character, utf8);
  ascii = g_str_to_ascii (utf8, "C");
  g_string_append (folded, *ascii == '?' ? utf8 : ascii);
}

static void
muster_bestiary_entry_finalize (GObject *object)
{
  MusterBestiaryEntry *self = MUSTER_BESTIARY_ENTRY (object);

  g_free (self->key);
  g_free (self->name);
  g_strfreev (self->traits);
  g_free (self->source);
  g_clear_object (&self->statblock);
  g_free (self->folded);
  g_free (self->digest);

  G_OBJECT_CLASS (muster_bestiary_entry_parent_class)->finalize (object);
}

static void
muster_bestiary_entry_class_init (MusterBestiaryEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_bestiary_entry_finalize;
}

static void
muster_bestiary_entry_init (MusterBestiaryEntry *self)
{
}

MusterBestiaryEntry *
muster_bestiary_entry_new (MusterStatblock *statblock)
{
  MusterBestiaryEntry *self = g_object_new (MUSTER_TYPE_BESTIARY_ENTRY, NULL);
  g_autofree char *traits = g_strjoinv (" ", (GStrv) statblock->traits);
  g_autofree char *words = g_strconcat (statblock->name, "\n", traits, NULL);

  self->key = g_strdup (statblock->key);
  self->name = g_strdup (statblock->name);
  self->family = statblock->family;
  self->level = statblock->level;
  self->hp = statblock->hp;
  self->ac = statblock->ac;
  self->casts_spells = statblock->casts_spells;
  self->traits = g_strdupv ((GStrv) statblock->traits);
  self->source = g_strdup (statblock->source);
  self->statblock = g_object_ref (statblock);
  self->folded = muster_search_fold (words);

  return self;
}

int
muster_bestiary_entry_compare (gconstpointer a, gconstpointer b, gpointer unused)
{
  const MusterBestiaryEntry *first = a;
  const MusterBestiaryEntry *second = b;
  int order = strcmp (first->folded, second->folded);

  return order != 0 ? order : strcmp (first->key, second->key);
}

char *
muster_search_fold (const char *text)
{
  g_autofree char *lower = NULL;
  g_autofree char *decomposed = NULL;
  GString *folded;

  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
  lower = g_utf8_casefold (decomposed, -1);
  folded = g_string_new (NULL);

  for (const char *p = lower; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_ismark (g_utf8_get_char (p)))
      append_plainly (folded, g_utf8_get_char (p));

  return g_string_free_and_steal (folded);
}
