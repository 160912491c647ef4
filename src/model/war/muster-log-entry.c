/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/war/muster-log-entry.h"

#include <glib/gi18n.h>

#define MAX_ROLL 1000000

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterLogEntry, kind),
  MUSTER_INT (MusterLogEntry, round, 0, G_MAXINT, 0),
  MUSTER_TEXTS (MusterLogEntry, names),
  MUSTER_INTS (MusterLogEntry, numbers, G_MININT, G_MAXINT),
  MUSTER_INTS (MusterLogEntry, throws, 0, MAX_ROLL),
  MUSTER_INTS (MusterLogEntry, faces, 0, MAX_ROLL),
  MUSTER_INT (MusterLogEntry, kept, 0, MAX_ROLL, 0),
  MUSTER_BOOLEAN (MusterLogEntry, typed),
  MUSTER_BOOLEAN (MusterLogEntry, is_public),
};

MUSTER_DEFINE_OBJECT (MusterLogEntry, muster_log_entry, MUSTER_TYPE_OBJECT, properties)

/* A missing number reads as 0, so trailing zeros need no saving. */
static void
set_numbers (MusterLogEntry *self, const char *key, const int *values, guint n_values)
{
  g_autoptr (GArray) ints = NULL;

  while (n_values > 0 && values[n_values - 1] == 0)
    n_values--;

  ints = muster_ints_new (values, n_values);
  g_object_set (self, key, ints, NULL);
}

static void
set_roll (MusterLogEntry *self, const MusterRoll *roll)
{
  int faces[G_N_ELEMENTS (roll->faces) * MUSTER_ROLL_MAX_DICE];
  guint n_faces = 0;

  for (guint i = 0; i < G_N_ELEMENTS (roll->faces); i++)
    for (guint j = 0; j < MUSTER_ROLL_MAX_DICE && roll->faces[i][j] != 0; j++)
      faces[n_faces++] = roll->faces[i][j];

  set_numbers (self, "throws", roll->totals, G_N_ELEMENTS (roll->totals));
  set_numbers (self, "faces", faces, n_faces);
  g_object_set (self, "kept", roll->kept, "typed", roll->typed, NULL);
}

MusterLogEntry *
muster_log_entry_new (const MusterLogFacts *facts, int round)
{
  const char *names[G_N_ELEMENTS (facts->names) + 1] = { NULL };
  MusterLogEntry *self;

  memcpy (names, facts->names, sizeof facts->names);
  self = g_object_new (MUSTER_TYPE_LOG_ENTRY, "kind", facts->kind, "round", round, "names", names,
                       "is-public", facts->is_public, NULL);

  set_numbers (self, "numbers", facts->numbers, G_N_ELEMENTS (facts->numbers));
  if (facts->roll != NULL)
    set_roll (self, facts->roll);

  return self;
}

const char *
muster_log_entry_get_name (MusterLogEntry *self, guint index)
{
  return index < g_strv_length ((GStrv) self->names) ? self->names[index] : "";
}

int
muster_log_entry_get_number (MusterLogEntry *self, guint index)
{
  return index < self->numbers->len ? g_array_index (self->numbers, int, index) : 0;
}

char *
muster_log_entry_describe_roll (MusterLogEntry *self)
{
  if (self->throws->len == 0)
    return NULL;

  if (self->throws->len == 1)
    return g_strdup_printf (_ ("Rolled %d"), self->kept);

  return g_strdup_printf (_ ("Rolled %d and %d, kept %d"), g_array_index (self->throws, int, 0),
                          g_array_index (self->throws, int, 1), self->kept);
}

void
muster_log_line_clear (MusterLogLine *line)
{
  g_clear_pointer (&line->title, g_free);
  g_clear_pointer (&line->detail, g_free);
  g_clear_pointer (&line->public_title, g_free);
}
