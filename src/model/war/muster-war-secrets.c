/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/war/muster-war-secrets.h"

#include <glib/gi18n.h>

#include "model/war/muster-war.h"

static void
list_wars (MusterObject *game, MusterSecretSearch *secrets)
{
  muster_secrets_gather (secrets, muster_list_of (game, MUSTER_TYPE_WAR));
}

/* A later war in which nothing has happened yet may be the GM's surprise. */
static gboolean
is_war_known (MusterObject *war, const MusterAudience *audience)
{
  muster_list_foreach (MusterWarEntry, entry, MUSTER_WAR (war)->entries)
    if (muster_audience_sees_within (audience, entry, war))
      return TRUE;

  return muster_object_get_position (war) == 0;
}

static void
list_entries (MusterObject *war, MusterSecretSearch *secrets)
{
  muster_secrets_gather (secrets, MUSTER_WAR (war)->entries);
}

static gboolean
is_battle_known (MusterObject *battle, const MusterAudience *audience)
{
  return MUSTER_BATTLE (battle)->disclosure == MUSTER_DISCLOSURE_REVEALED;
}

static MusterSecrecy
get_battle_secrecy (MusterObject *battle)
{
  if (is_battle_known (battle, MUSTER_AUDIENCE_TABLE))
    return MUSTER_SECRECY_NONE;

  return muster_battle_get_state (battle) == MUSTER_BATTLE_STATE_PLANNED ? MUSTER_SECRECY_PLAN
                                                                         : MUSTER_SECRECY_NEWS;
}

static char *
describe_battle (MusterObject *object)
{
  MusterBattle *battle = MUSTER_BATTLE (object);

  if (muster_battle_get_state (battle) == MUSTER_BATTLE_STATE_PLANNED)
    return g_strdup (_ ("A planned battle"));
  if (battle->unattended)
    return g_strdup (_ ("A battle fought without the party"));

  return g_strdup (battle->result != MUSTER_RESULT_NONE ? _ ("A battle and its result")
                                                        : _ ("A battle under way"));
}

static void
reveal_battle (MusterObject *object)
{
  for (MusterBattle *battle = MUSTER_BATTLE (object); battle != NULL;
       battle = muster_battle_get_outer (battle))
    muster_battle_disclose (battle);
}

static void
list_inner (MusterObject *battle, MusterSecretSearch *secrets)
{
  muster_secrets_gather (secrets, MUSTER_BATTLE (battle)->inner);
}

/* A line is struck out again when the GM hides whom it is about. */
static gboolean
is_entry_known (MusterObject *object, const MusterAudience *audience)
{
  MusterLogEntry *entry = MUSTER_LOG_ENTRY (object);
  gpointer battle = muster_object_get_ancestor (entry, MUSTER_TYPE_BATTLE);

  if (entry->was_unseen || !(muster_log_entry_get_event_type (entry)->flags & MUSTER_EVENT_SEEN))
    return FALSE;

  for (guint i = 0; i < entry->subjects->len; i++)
    {
      gpointer subject = muster_log_entry_get_subject (entry, i);

      if (subject != NULL && !muster_audience_sees_within (audience, subject, battle))
        return FALSE;
    }

  return TRUE;
}

const MusterSecretRule muster_war_secrets[] = {
  { muster_game_get_type, .list_parts = list_wars },
  { muster_war_get_type, .is_known = is_war_known, .list_parts = list_entries },
  { muster_battle_get_type, is_battle_known, NULL, get_battle_secrecy, describe_battle,
    reveal_battle, list_inner },
  { muster_log_entry_get_type, .is_known = is_entry_known },
  { NULL },
};
