/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/countdown/muster-event-die.h"

#include <glib/gi18n.h>

#include "rules/muster-error.h"

static const MusterEventFaces standard_rows[] = {
  { 1, 3, { -1, 0 } }, { 4, 6, { 0, -1 } },   { 7, 7, { 1, 0 } },
  { 8, 8, { 0, 1 } },  { 9, 10, { -1, -1 } },
};

static const char *const standard_texts[G_N_ELEMENTS (standard_rows)] = {
  N_ ("An allied unit is overrun"),        N_ ("An enemy unit is overrun"),
  N_ ("Fresh troops reach the allies"),    N_ ("Fresh troops reach the enemy"),
  N_ ("The weather turns on both armies"),
};

static gboolean
validate_row (const MusterEventDie *self, int index, GError **error)
{
  const MusterEventFaces *row = &self->rows[index];

  if (row->low > row->high)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Row %d runs backwards, from %d to %d"),
                        index + 1, row->low, row->high);

  if (row->low < 1 || row->high > self->sides)
    /* Translators: “d%d” is a die, such as d10 */
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        /* Translators: a row of the event table, a roll, and a die such as d10 */
                        _ ("Row %d covers %d, which a d%d never shows"), index + 1,
                        row->low < 1 ? row->low : row->high, self->sides);

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    if (row->changes[side] < -MUSTER_MAX_COUNTER || row->changes[side] > MUSTER_MAX_COUNTER)
      return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Row %d moves a counter by more than %d"),
                          index + 1, MUSTER_MAX_COUNTER);

  return TRUE;
}

/* Returns the first row from @start on that has @face, or the number of rows. */
static guint
find_row (const MusterEventDie *self, int face, guint start)
{
  guint row = start;

  while (row < self->n_rows && (face < self->rows[row].low || face > self->rows[row].high))
    row++;

  return row;
}

const MusterEventDie *
muster_event_die_get_standard (void)
{
  static const MusterEventDie standard = { 10, standard_rows, G_N_ELEMENTS (standard_rows) };

  return &standard;
}

const char *
muster_event_die_get_standard_text (guint row)
{
  g_return_val_if_fail (row < G_N_ELEMENTS (standard_texts), NULL);

  return _ (standard_texts[row]);
}

gboolean
muster_event_die_validate (const MusterEventDie *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->sides < MUSTER_MIN_EVENT_SIDES || self->sides > MUSTER_MAX_EVENT_SIDES)
    /* Translators: “d%d” is a die, such as d10 */
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("The die must be from d%d to d%d"),
                        MUSTER_MIN_EVENT_SIDES, MUSTER_MAX_EVENT_SIDES);

  for (guint row = 0; row < self->n_rows; row++)
    if (!validate_row (self, row, error))
      return FALSE;

  for (int face = 1; face <= self->sides; face++)
    {
      guint first = find_row (self, face, 0);
      guint second = find_row (self, face, first + 1);

      if (first == self->n_rows)
        return muster_fail (error, MUSTER_ERROR_INVALID, _ ("No row covers a roll of %d"), face);
      if (second < self->n_rows)
        return muster_fail (error, MUSTER_ERROR_INVALID,
                            _ ("Rows %u and %u both cover a roll of %d"), first + 1, second + 1,
                            face);
    }

  return TRUE;
}

MusterRollRequest
muster_event_die_request (const MusterEventDie *self)
{
  g_return_val_if_fail (self != NULL, (MusterRollRequest) { 0 });

  return (MusterRollRequest) { .n_dice = 1, .sides = self->sides };
}

guint
muster_event_die_resolve (const MusterEventDie *self, const MusterRoll *roll)
{
  guint row = find_row (self, roll->kept, 0);

  g_return_val_if_fail (row < self->n_rows, 0);

  return row;
}
