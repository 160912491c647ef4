/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/theatre/muster-holding.h"

#include <glib/gi18n.h>

#include "model/core/muster-history.h"
#include "model/muster-enums.h"
#include "model/theatre/muster-route.h"

static const MusterProperty properties[] = {
  MUSTER_REFERENCE (MusterHolding, place, muster_place),
  MUSTER_REFERENCE (MusterHolding, faction, muster_faction),
  MUSTER_TEXT (MusterHolding, name),
  MUSTER_DAY (MusterHolding, day),
  MUSTER_REFERENCE (MusterHolding, battle, muster_battle),
  MUSTER_ENUM (MusterHolding, result, muster_result),
  MUSTER_BOOLEAN (MusterHolding, is_first),
  MUSTER_BOOLEAN (MusterHolding, is_secret),
};

MUSTER_DEFINE_OBJECT (MusterHolding, muster_holding, MUSTER_TYPE_OBJECT, properties)

static MusterHolding *
find_holding (MusterPlace *place, int day, MusterHolding *ignored)
{
  MusterHolding *found = NULL;

  muster_list_foreach (MusterHolding, holding, muster_theatre_of (place)->holdings)
    if (holding->place == muster_object_get_id (place) && holding != ignored &&
        muster_holding_supersedes (holding, found, day))
      found = holding;

  return found;
}

static MusterFaction *
get_faction (MusterHolding *self)
{
  return self != NULL ? muster_object_lookup (self, self->faction) : NULL;
}

static MusterHolding *
add_holding (MusterPlace *place, MusterFaction *faction)
{
  return muster_list_add (muster_theatre_of (place)->holdings, "place",
                          muster_object_get_id (place), "faction", muster_object_get_id (faction),
                          "name", muster_object_get_name (faction), "day",
                          muster_calendar_get_today (place), NULL);
}

/* A faction with an army on the spot comes before the first of its side. */
static MusterFaction *
choose_taker (MusterBattle *battle, MusterSide side)
{
  const GArray *factions = muster_war_get_side (muster_war_of (battle), side)->factions;
  g_autoptr (GPtrArray) armies = muster_battle_list_armies_there (battle);

  for (guint i = 0; i < factions->len; i++)
    for (guint j = 0; j < armies->len; j++)
      {
        MusterFaction *faction = muster_object_get_ancestor (armies->pdata[j], MUSTER_TYPE_FACTION);

        if (muster_object_get_id (faction) == g_array_index (factions, MusterId, i))
          return faction;
      }

  return factions->len > 0 ? muster_object_lookup (battle, g_array_index (factions, MusterId, 0))
                           : NULL;
}

static gboolean
is_in_force (MusterHolding *self)
{
  MusterBattle *battle;

  battle = muster_object_lookup (self, self->battle);

  return self->result == (battle != NULL ? battle->result : MUSTER_RESULT_NONE);
}

static int
get_day (MusterHolding *self)
{
  MusterBattle *battle;

  battle = muster_object_lookup (self, self->battle);

  /* A battle that was settled ahead of its day has still happened. */
  return battle != NULL ? MIN (muster_battle_get_day (battle), muster_calendar_get_today (self))
                        : self->day;
}

gboolean
muster_holding_supersedes (MusterHolding *self, MusterHolding *earlier, int day)
{
  int own_day = get_day (self);

  if (!is_in_force (self))
    return FALSE;
  if (earlier == NULL)
    return self->is_first || own_day <= day;

  return !self->is_first && own_day <= day && (earlier->is_first || own_day >= get_day (earlier));
}

MusterFaction *
muster_place_get_holder (MusterPlace *self)
{
  g_return_val_if_fail (MUSTER_IS_PLACE (self), NULL);

  return get_faction (find_holding (self, muster_calendar_get_today (self), NULL));
}

void
muster_place_set_holder (MusterPlace *self, MusterFaction *faction)
{
  MUSTER_TRANSACTION (self, _ ("Change the Holder of %s"), self->name);
  int today = muster_calendar_get_today (self);
  MusterHolding *last = find_holding (self, today, NULL);

  if (last != NULL && get_faction (last) == faction)
    return;

  if (last != NULL && last->battle == 0 && last->day >= today &&
      (last->is_secret || last->is_first))
    {
      muster_object_discard (last);
      last = last->is_first ? NULL : find_holding (self, today, NULL);
    }

  if (last == NULL)
    {
      MusterHolding *first = add_holding (self, faction);

      g_object_set (first, "is-first", TRUE, NULL);
      muster_object_move (first, muster_object_get_list (first), 0);
    }
  else if (get_faction (last) != faction)
    g_object_set (add_holding (self, faction), "is-secret", TRUE, NULL);
}

gboolean
muster_battle_get_stake (MusterBattle *battle, MusterStake *stake)
{
  MusterSide winner = battle->result == MUSTER_RESULT_WIN ? MUSTER_SIDE_ALLIES : MUSTER_SIDE_ENEMY;
  MusterHolding *handover = muster_battle_find_handover (battle);
  MusterPlace *place = muster_object_lookup (battle, handover ? handover->place : battle->place);
  MusterSide side;

  if (place == NULL || battle->result == MUSTER_RESULT_NONE || battle->result == MUSTER_RESULT_DRAW)
    return FALSE;

  /* Like the war's score, a place follows only the outermost battle (W5). */
  if (muster_battle_get_outer (battle) != NULL)
    return FALSE;

  *stake = (MusterStake) {
    .place = place,
    .from = get_faction (find_holding (place, muster_battle_get_day (battle), handover)),
    .to = handover != NULL ? get_faction (handover) : choose_taker (battle, winner),
    .is_handed_over = handover != NULL,
  };

  return stake->to != NULL &&
         (handover != NULL || !muster_war_find_side (muster_war_of (battle), stake->from, &side) ||
          side != winner);
}

MusterHolding *
muster_battle_find_handover (MusterBattle *battle)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), NULL);

  if (muster_theatre_of (battle) != NULL)
    muster_list_foreach (MusterHolding, holding, muster_theatre_of (battle)->holdings)
      if (holding->battle == muster_object_get_id (battle) && is_in_force (holding))
        return holding;

  return NULL;
}

void
muster_battle_hand_over (MusterBattle *battle, gboolean is_handed_over)
{
  MUSTER_TRANSACTION (battle, _ ("Hand Over %s"), muster_battle_get_place_name (battle));
  MusterStake stake;

  if (!muster_battle_get_stake (battle, &stake) || stake.is_handed_over == is_handed_over)
    return;

  muster_transaction_lead_up (battle);

  if (is_handed_over)
    g_object_set (add_holding (stake.place, stake.to), "battle", muster_object_get_id (battle),
                  "result", battle->result, NULL);
  else
    muster_object_discard (muster_battle_find_handover (battle));
}
