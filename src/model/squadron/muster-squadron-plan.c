/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/squadron/muster-squadron-plan.h"

#include <glib/gi18n.h>

void
muster_squadron_add_usual_squads (MusterSquadron *self)
{
  const GArray *enemies = muster_war_get_side (muster_war_of (self), MUSTER_SIDE_ENEMY)->factions;

  muster_list_foreach (MusterPlayer, player, muster_campaign_of (self)->players)
    muster_squadron_add_player (self, player);

  for (guint i = 0; i < enemies->len; i++)
    muster_squadron_add_faction (
        self, muster_object_lookup (self, g_array_index (enemies, MusterId, i)), MUSTER_SIDE_ENEMY);
}

MusterSquad *
muster_squadron_add_player (MusterSquadron *self, MusterPlayer *player)
{
  MUSTER_TRANSACTION (self, _("Add %s"), player->name);

  return muster_list_add (self->squads, "player", muster_object_get_id (player), NULL);
}

MusterSquad *
muster_squadron_add_faction (MusterSquadron *self, MusterFaction *faction, MusterSide side)
{
  MUSTER_TRANSACTION (self, _("Add %s"), faction->name);

  return muster_list_add (self->squads, "side", side, "faction", muster_object_get_id (faction),
                          "morale", faction->morale, NULL);
}

MusterGroup *
muster_squad_add_creatures (MusterSquad *self,
                            MusterStatblock *statblock,
                            MusterTroop *troop,
                            int count)
{
  MUSTER_TRANSACTION (self, _("Add %s"), statblock->name);
  MusterId own =
      muster_object_get_id (muster_campaign_adopt_statblock (muster_campaign_of (self), statblock));

  muster_list_foreach (MusterGroup, group, self->groups)
    if (group->statblock == own && group->troop == muster_object_get_id (troop) &&
        group->adjustment == MUSTER_ADJUSTMENT_NONE && !group->is_spy)
      {
        g_object_set (group, "count", MIN (group->count + count, MUSTER_MAX_GROUP_SIZE), NULL);
        return group;
      }

  return muster_list_add (self->groups, "statblock", own, "troop", muster_object_get_id (troop),
                          "count", count, NULL);
}
