/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "model/countdown/muster-countdown-log.h"
#include "model/projection/muster-projection-private.h"

static MusterLogEntry *
find_last_public (MusterCountdown *battle, const char *kind)
{
  MusterList *log = MUSTER_BATTLE (battle)->log;

  for (guint i = log->len; i-- > 0;)
    {
      MusterLogEntry *entry = log->items[i];

      if (entry->is_public && g_str_equal (entry->kind, kind))
        return entry;
    }

  return NULL;
}

static void
show_last_objective (MusterProjection *self, MusterCountdown *battle)
{
  MusterLogEntry *entry = find_last_public (battle, "objective");
  g_auto (MusterLogLine) line = { NULL };

  if (entry == NULL)
    return;

  line = muster_battle_describe_entry (entry);
  self->caption = g_steal_pointer (&line.detail);
  self->headline = g_steal_pointer (&line.title);
}

/* Only the task in hand is the party's to know: not the queue behind it, nor the enemy's (C3). */
static void
show_next_task (MusterProjection *self, MusterCountdown *battle)
{
  MusterTask *task = muster_countdown_get_next_task (battle);
  MusterTaskKind kind = task != NULL ? task->kind : MUSTER_TASK_KIND_OBJECTIVE;

  if (kind == MUSTER_TASK_KIND_ENEMY_MISSION)
    return;

  self->caption = kind == MUSTER_TASK_KIND_MISSION
                      ? g_strdup (_ ("Mission"))
                      : g_strdup_printf (_ ("Objective %d"), battle->objectives_taken + 1);
  self->headline = task != NULL && *task->name != '\0' ? g_strdup (task->name)
                                                       : g_steal_pointer (&self->caption);
}

static void
show_last_event (MusterProjection *self, MusterCountdown *battle)
{
  MusterLogEntry *entry = find_last_public (battle, "event");
  g_auto (MusterLogLine) line = { NULL };

  if (entry == NULL)
    return;

  line = muster_battle_describe_entry (entry);
  self->event = line.detail != NULL
                    /* Translators: a roll, such as “Ana rolled 7”, and the event that it brought */
                    ? g_strdup_printf (C_ ("event", "%s: %s"), line.detail, line.title)
                    : g_strdup (line.title);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    self->changes[side] = muster_log_entry_get_number (entry, MUSTER_STORY_CHANGES + side);
}

static void
show_roller (MusterProjection *self, MusterCountdown *battle)
{
  const char *player =
      muster_countdown_get_duty_name (battle, muster_countdown_get_duties (battle).roll);

  if (*player == '\0')
    return;

  /* Translators: %s is a player */
  self->up_next = battle->event_due ? g_strdup_printf (_ ("%s, roll the event"), player)
                                    : g_strdup_printf (_ ("%s rolls next"), player);
}

void
muster_project_countdown (MusterProjection *self, MusterCountdown *battle)
{
  gboolean is_open = muster_battle_is_open (battle);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      self->sides[side].value = muster_countdown_get_host (battle, side)->counter;
      self->sides[side].start = muster_countdown_get_host (battle, side)->first;
    }

  if (is_open && !battle->event_due)
    show_next_task (self, battle);
  else
    show_last_objective (self, battle);

  show_last_event (self, battle);

  if (is_open)
    show_roller (self, battle);
}
