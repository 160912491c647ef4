/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/squadron/muster-condition.h"

#include <glib/gi18n.h>

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterCondition, name),
  MUSTER_INT (MusterCondition, value, 0, MUSTER_MAX_CONDITION, 0),
  MUSTER_INT (MusterCondition, rounds, 0, MUSTER_MAX_CONDITION, 0),
  MUSTER_BOOLEAN (MusterCondition, fades),
  MUSTER_INT (MusterCondition, counted_round, 0, G_MAXINT, 0),
};

MUSTER_DEFINE_OBJECT (MusterCondition, muster_condition, MUSTER_TYPE_OBJECT, properties)

char *
muster_condition_describe (const char *name, int value, int rounds)
{
  g_autofree char *valued = value > 0 ? g_strdup_printf ("%s %d", name, value) : g_strdup (name);

  if (rounds <= 0)
    return g_steal_pointer (&valued);

  /* Translators: a condition, such as "Slowed 1", and how long it lasts */
  return g_strdup_printf (ngettext ("%s (%d round)", "%s (%d rounds)", rounds), valued, rounds);
}
