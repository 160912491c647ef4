/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/war/muster-roll-call.h"

#include "model/armies/muster-formation.h"
#include "model/war/muster-war.h"

static MusterContingent *
ensure_contingent (MusterBattle *self, MusterArmy *army, MusterSide side, gboolean is_added)
{
  MusterContingent *contingent = muster_battle_find_contingent (self, army);
  MusterFaction *faction = muster_object_get_ancestor (army, MUSTER_TYPE_FACTION);

  if (contingent != NULL)
    return contingent;

  g_object_set (army, "has-fought", TRUE, NULL);

  return muster_list_add (self->contingents, "army", muster_object_get_id (army), "faction",
                          muster_object_get_id (faction), "name", army->name, "faction-name",
                          faction->name, "side", side, "is-added", is_added, NULL);
}

static gboolean
is_enrolled (MusterBattle *self, MusterUnit *unit)
{
  g_autoptr (GPtrArray) referrers = muster_object_find_referrers (unit);

  for (guint i = 0; i < referrers->len; i++)
    if (muster_object_get_list (referrers->pdata[i]) == self->casualties)
      return TRUE;

  return FALSE;
}

static void
enrol_unit (MusterBattle *self, MusterUnit *unit, MusterContingent *contingent, int brought)
{
  g_autofree char *name = muster_unit_dup_full_name (unit);
  MusterCasualties *row;

  row = muster_list_add (self->casualties, "unit", muster_object_get_id (unit), "contingent",
                         muster_object_get_id (contingent), "name", name, "heads-each",
                         MUSTER_UNIT_GET_CLASS (unit)->heads_per_point, "brought", brought, NULL);

  if (muster_unit_is_monstrous (unit))
    g_object_set (row, "monsters", MUSTER_FORMATION (unit)->heads, "full-strength",
                  muster_unit_get_full_strength (unit), NULL);
}

MusterProposal *
muster_battle_propose_losses (MusterBattle *self)
{
  MusterProposal *proposal;

  g_return_val_if_fail (MUSTER_IS_BATTLE (self), NULL);

  proposal = g_array_new (FALSE, FALSE, sizeof (MusterAftermathRow));
  muster_list_foreach (MusterCasualties, kept, self->casualties)
    g_array_append_vals (
        proposal, &(MusterAftermathRow) { muster_object_lookup (self, kept->unit), kept }, 1);

  MUSTER_BATTLE_GET_CLASS (self)->propose_aftermath (self, proposal);

  return proposal;
}

void
muster_battle_call_roll (MusterBattle *self)
{
  g_autoptr (GArray) proposal = NULL;

  g_return_if_fail (MUSTER_IS_BATTLE (self));

  muster_war_entry_note_sides (MUSTER_WAR_ENTRY (self));
  proposal = muster_battle_propose_losses (self);

  muster_proposal_foreach (row, proposal)
    if (row->kept == NULL)
      enrol_unit (self, row->unit,
                  ensure_contingent (self, muster_object_get_ancestor (row->unit, MUSTER_TYPE_ARMY),
                                     row->side, FALSE),
                  muster_unit_get_strength (row->unit));
}

void
muster_battle_enrol_army (MusterBattle *self, MusterArmy *army, MusterSide side, gboolean is_added)
{
  g_autoptr (GPtrArray) units = NULL;
  MusterContingent *contingent;

  g_return_if_fail (MUSTER_IS_BATTLE (self) && MUSTER_IS_ARMY (army));

  units = muster_list_undivided_units (army);
  contingent = ensure_contingent (self, army, side, is_added);

  for (guint i = 0; i < units->len; i++)
    if (!is_enrolled (self, units->pdata[i]))
      enrol_unit (self, units->pdata[i], contingent,
                  is_added ? 0 : muster_unit_get_strength (units->pdata[i]));
}

void
muster_battle_forget_roll (MusterBattle *self)
{
  g_return_if_fail (MUSTER_IS_BATTLE (self));

  if (muster_battle_has_taken_losses (self))
    return;

  muster_list_clear (self->casualties);
  muster_list_clear (self->contingents);
  g_object_set (self, "side-names", NULL, NULL);
}

MusterContingent *
muster_battle_find_contingent (MusterBattle *self, MusterArmy *army)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (self) && MUSTER_IS_ARMY (army), NULL);

  muster_list_foreach (MusterContingent, contingent, self->contingents)
    if (contingent->army == muster_object_get_id (army))
      return contingent;

  return NULL;
}

gboolean
muster_battle_has_taken_losses (MusterBattle *self)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (self), FALSE);

  muster_list_foreach (MusterCasualties, row, self->casualties)
    if (row->dead > 0 || row->captured > 0 || row->deserted > 0)
      return TRUE;

  return FALSE;
}
