/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/war/muster-nesting.h"

#include "model/muster-campaign.h"

static void
collect_battles (gpointer owner, GType type, GPtrArray *battles)
{
  MusterList *list = MUSTER_IS_CAMPAIGN (owner) ? MUSTER_CAMPAIGN (owner)->wars
                     : MUSTER_IS_WAR (owner)    ? MUSTER_WAR (owner)->entries
                                                : MUSTER_BATTLE (owner)->inner;

  muster_list_foreach (MusterObject, item, list)
    {
      if (G_TYPE_CHECK_INSTANCE_TYPE (item, type))
        g_ptr_array_add (battles, item);
      if (!MUSTER_IS_SCORE_CHANGE (item))
        collect_battles (item, type, battles);
    }
}

GPtrArray *
muster_list_battles (gpointer root, GType type)
{
  GPtrArray *battles = g_ptr_array_new ();

  collect_battles (root, type, battles);

  return battles;
}

MusterBattle *
muster_battle_get_outer (gpointer self)
{
  return muster_object_get_ancestor (self, MUSTER_TYPE_BATTLE);
}

gboolean
muster_battle_is_suspended (gpointer self)
{
  return MUSTER_BATTLE (self)->result == MUSTER_RESULT_NONE && !muster_battle_is_open (self);
}

gboolean
muster_battle_is_open (gpointer self)
{
  for (MusterBattle *battle = self; battle != NULL; battle = muster_battle_get_outer (battle))
    if (battle->result != MUSTER_RESULT_NONE)
      return FALSE;

  return TRUE;
}
