/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What players know of a countdown (C1, C3, G4). */

#include "config.h"

#include <glib/gi18n.h>

#include "model/countdown/muster-countdown-log.h"
#include "model/countdown/muster-countdown-private.h"
#include "model/countdown/muster-countdown-story.h"
#include "model/countdown/muster-countdown.h"

static gboolean
is_in_hand (MusterTask *task)
{
  MusterCountdown *battle = muster_countdown_of (task);
  g_autoptr (GPtrArray) queue = muster_tasks_list_queue (muster_object_get_list (task));

  return muster_battle_get_state (battle) == MUSTER_BATTLE_STATE_UNDER_WAY && !battle->event_due &&
         queue->len > 0 && queue->pdata[0] == task;
}

/* The party knows what it has done, and the objective in hand. The rest waits for Reveal. */
static gboolean
is_task_known (MusterObject *object, const MusterAudience *audience)
{
  MusterTask *task = MUSTER_TASK (object);
  MusterCountdown *countdown = muster_countdown_of (task);
  gpointer battle = muster_object_lookup (task, task->battle);

  if (task->revealed ||
      (battle != NULL && muster_audience_sees_within (audience, battle, countdown)))
    return TRUE;
  if (task->kind == MUSTER_TASK_KIND_ENEMY_MISSION)
    return FALSE;

  return task->result != MUSTER_RESULT_NONE || (task->kind == MUSTER_TASK_KIND_OBJECTIVE &&
                                                countdown->missions_over && is_in_hand (task));
}

static MusterSecrecy
get_task_secrecy (MusterObject *object)
{
  MusterTask *task = MUSTER_TASK (object);
  MusterCountdown *countdown = muster_countdown_of (task);
  MusterBattle *battle = muster_object_lookup (task, task->battle);

  /* A battle that is held back is the news, and tells of its task too. */
  if (is_task_known (object, MUSTER_AUDIENCE_TABLE) ||
      (battle != NULL && muster_countdown_holds_back (countdown, battle)))
    return MUSTER_SECRECY_NONE;
  if (task->result != MUSTER_RESULT_NONE)
    return MUSTER_SECRECY_HIDDEN;

  return task == muster_countdown_get_next_task (countdown) && is_in_hand (task)
             ? MUSTER_SECRECY_PLAN
             : MUSTER_SECRECY_NONE;
}

static char *
describe_task (MusterObject *task)
{
  static const char *const phrases[] = {
    [MUSTER_TASK_KIND_OBJECTIVE] = N_ ("The next objective"),
    [MUSTER_TASK_KIND_MISSION] = N_ ("The next mission"),
    [MUSTER_TASK_KIND_ENEMY_MISSION] = N_ ("An enemy mission"),
  };

  return g_strdup (_ (phrases[MUSTER_TASK (task)->kind]));
}

static void
reveal_task (MusterObject *task)
{
  MusterBattle *battle = muster_object_lookup (task, MUSTER_TASK (task)->battle);

  g_object_set (task, "revealed", TRUE, NULL);
  muster_battle_disclose (MUSTER_BATTLE (muster_countdown_of (task)));

  /* The mission's battle is told with it, but a plan for one is still a plan. */
  if (battle != NULL && muster_battle_get_state (battle) != MUSTER_BATTLE_STATE_PLANNED)
    muster_battle_disclose (battle);
  else if (battle != NULL)
    g_object_set (battle, "disclosure", MUSTER_DISCLOSURE_PLAN, NULL);
}

static void
list_tasks (MusterObject *battle, MusterSecretSearch *secrets)
{
  muster_secrets_gather (secrets, MUSTER_COUNTDOWN (battle)->missions);
  muster_secrets_gather (secrets, MUSTER_COUNTDOWN (battle)->objectives);

  /* A task and its battle are one secret. */
  for (guint i = secrets->found->len; !secrets->wants_one && i-- > 0;)
    if (MUSTER_IS_BATTLE (secrets->found->pdata[i]) &&
        muster_battle_get_outer (secrets->found->pdata[i]) == MUSTER_BATTLE (battle))
      {
        MusterTask *task =
            muster_countdown_find_task (MUSTER_COUNTDOWN (battle), secrets->found->pdata[i]);

        if (task != NULL && get_task_secrecy (MUSTER_OBJECT (task)) != MUSTER_SECRECY_NONE)
          g_ptr_array_remove_index (secrets->found, i);
      }
}

/* Deleting a task does not tell the players of it. */
static gboolean
is_entry_known (MusterObject *object, const MusterAudience *audience)
{
  MusterCountdownEventKind kind = MUSTER_COUNTDOWN_ENTRY (object)->kind;

  return (kind != MUSTER_COUNTDOWN_EVENT_ENEMY_MISSION &&
          kind != MUSTER_COUNTDOWN_EVENT_CORRECTION) ||
         muster_log_entry_get_subject (MUSTER_LOG_ENTRY (object), 0) != NULL;
}

const MusterSecretRule muster_countdown_secrets[] = {
  { muster_countdown_get_type, .list_parts = list_tasks },
  { muster_task_get_type, is_task_known, NULL, get_task_secrecy, describe_task, reveal_task },
  { muster_countdown_entry_get_type, is_entry_known },
  { NULL },
};
