/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/armies/muster-army.h"

#include <glib/gi18n.h>

#include "model/armies/muster-formation.h"
#include "model/armies/muster-ledger.h"
#include "model/muster-campaign.h"

static const MusterSubtype unit_types[] = {
  { "formation", muster_formation_get_type },
  { "troop", muster_troop_get_type },
  { NULL },
};

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterArmy, name),
  MUSTER_TEXT (MusterArmy, notes),
  MUSTER_MIXED_LIST (MusterArmy, units, muster_unit, unit_types),
  MUSTER_LIST (MusterArmy, ledger, muster_ledger_entry),
};

MUSTER_DEFINE_OBJECT (MusterArmy, muster_army, MUSTER_TYPE_OBJECT, properties)

static void
forget_past (MusterObject *object, gpointer user_data)
{
  if (MUSTER_IS_ARMY (object))
    muster_list_clear (MUSTER_ARMY (object)->ledger);
  else if (MUSTER_IS_UNIT (object))
    g_object_set (object, "prisoners", 0, NULL);
}

MusterArmy *
muster_faction_add_army (MusterFaction *self, const char *name)
{
  MUSTER_TRANSACTION (self, _ ("Add Army"));

  return muster_list_add (self->armies, "name", name, NULL);
}

GPtrArray *
muster_list_armies (gpointer object)
{
  GPtrArray *armies = g_ptr_array_new ();

  muster_list_foreach (MusterFaction, faction, muster_campaign_of (object)->factions)
    muster_list_foreach (MusterArmy, army, faction->armies)
      g_ptr_array_add (armies, army);

  return armies;
}

gpointer
muster_forces_duplicate (gpointer forces)
{
  MUSTER_TRANSACTION (forces, _ ("Duplicate %s"), muster_object_get_name (forces));
  gpointer copy = muster_object_duplicate (forces);
  MusterSide side;

  muster_object_walk (copy, forget_past, NULL);

  muster_list_foreach (MusterWar, war, muster_campaign_of (copy)->wars)
    if (MUSTER_IS_FACTION (copy) && muster_war_find_side (war, forces, &side))
      muster_war_enlist (war, copy, muster_war_get_side (war, side));

  return copy;
}

gpointer
muster_army_find_battle (MusterArmy *self)
{
  g_autoptr (GPtrArray) referrers = muster_object_find_referrers (self);

  for (guint i = 0; i < referrers->len; i++)
    {
      MusterBattle *battle = muster_object_get_ancestor (referrers->pdata[i], MUSTER_TYPE_BATTLE);

      if (battle != NULL && muster_battle_get_state (battle) == MUSTER_BATTLE_STATE_UNDER_WAY)
        return battle;
    }

  return NULL;
}

MusterHeads
muster_army_count_heads (MusterArmy *self)
{
  return muster_units_count_heads (self->units);
}
