/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any sequence of edits saves and loads unchanged, and undone, restores the same file. */

#include "model/aftermath/muster-aftermath.h"
#include "model/armies/muster-formation.h"
#include "model/armies/muster-ledger.h"
#include "model/countdown/muster-countdown.h"
#include "model/squadron/muster-squadron-harm.h"
#include "model/squadron/muster-squadron-plan.h"
#include "muster-reference.h"

#define N_SEEDS 25
#define N_EDITS 150

static GRand *dice;

static int
roll (int below)
{
  return g_rand_int_range (dice, 0, below);
}

static gpointer
pick (gpointer anywhere, GType type)
{
  return muster_test_pick (dice, muster_campaign_of (anywhere), type);
}

static MusterBattleState
get_state_around (gpointer part)
{
  return muster_battle_get_state (muster_object_get_ancestor (part, MUSTER_TYPE_BATTLE));
}

static void
rename_it (gpointer object)
{
  static const char *const names[] = { "", "Smith & <Sons>", "**x** | y", "Ærø 軍",
                                       "a\"b\\c\n\td" };

  g_object_set (object, "name", names[roll (G_N_ELEMENTS (names))], NULL);
}

static void
duplicate (gpointer object)
{
  muster_object_duplicate (object);
}

static void
shuffle (gpointer object)
{
  muster_object_move (object, muster_object_get_list (object), roll (4));
}

static void
add_faction (gpointer war)
{
  MusterFaction *faction = muster_campaign_add_faction (muster_campaign_of (war), "New");

  muster_war_enlist (war, faction, muster_list_get (MUSTER_WAR (war)->sides, roll (3)));
  muster_list_add (faction->armies, NULL);
}

static void
add_troop (gpointer army)
{
  g_autoptr (MusterStatblock) statblock =
      muster_test_statblock_new ("Levy", roll (4) / 4.0, 1 + roll (3));

  muster_army_add_troop (army, statblock, roll (100));
}

static void
add_formation (gpointer army)
{
  muster_army_add_template (army, MUSTER_TEMPLATE_LINE_BATTALION);
}

static void
move_army (gpointer army)
{
  muster_object_move (army, MUSTER_FACTION (pick (army, MUSTER_TYPE_FACTION))->armies, roll (3));
}

static void
move_unit (gpointer unit)
{
  muster_unit_move (unit, pick (unit, MUSTER_TYPE_ARMY));
}

static void
delete_campaign_statblock (gpointer statblock)
{
  if (muster_object_get_list (statblock) == muster_campaign_of (statblock)->statblocks)
    muster_object_delete (statblock);
}

static void
add_battle (gpointer war)
{
  muster_war_add_battle (war, roll (2) ? MUSTER_TYPE_SQUADRON : MUSTER_TYPE_COUNTDOWN, "Battle");
}

static void
add_creatures (gpointer squad)
{
  MusterTroop *troop = pick (squad, MUSTER_TYPE_TROOP);

  if (troop != NULL && get_state_around (squad) == MUSTER_BATTLE_STATE_PLANNED)
    muster_squad_add_creatures (squad, muster_object_lookup (troop, troop->statblock), troop,
                                1 + roll (3));
}

static void
advance (gpointer battle)
{
  MusterBattleState state = muster_battle_get_state (battle);

  if (state == MUSTER_BATTLE_STATE_PLANNED && roll (4) == 0)
    muster_battle_duplicate (battle);
  else if (state == MUSTER_BATTLE_STATE_PLANNED)
    muster_battle_start (battle);
  else if (state == MUSTER_BATTLE_STATE_UNDER_WAY)
    muster_battle_finish (battle, MUSTER_RESULT_WIN + roll (3), TRUE);
  else if (roll (2))
    muster_aftermath_apply (battle);
  else
    muster_battle_reopen (battle);
}

static void
kill_some (gpointer group)
{
  if (get_state_around (group) == MUSTER_BATTLE_STATE_UNDER_WAY)
    muster_group_tally_fate (group, MUSTER_FATE_DEAD, roll (MUSTER_GROUP (group)->count + 1));
}

static void
count_down (gpointer countdown)
{
  if (muster_battle_get_state (countdown) != MUSTER_BATTLE_STATE_UNDER_WAY)
    return;

  if (MUSTER_COUNTDOWN (countdown)->event_due)
    muster_countdown_roll_event (countdown, NULL);
  else
    muster_countdown_settle (countdown, NULL, MUSTER_RESULT_WIN + roll (2));
}

static void
abort_an_edit (gpointer faction)
{
  muster_transaction_abort (faction);
  duplicate (faction);
  muster_object_delete (faction);
}

static const struct
{
  MusterTypeFunc get_type;
  void (*edit) (gpointer object);
} edits[] = {
  { muster_war_get_type, add_faction },
  { muster_war_get_type, add_battle },
  { muster_war_get_type, add_battle },
  { muster_faction_get_type, rename_it },
  { muster_faction_get_type, muster_object_delete },
  { muster_faction_get_type, abort_an_edit },
  { muster_player_get_type, muster_object_delete },
  { muster_army_get_type, add_troop },
  { muster_army_get_type, add_formation },
  { muster_army_get_type, duplicate },
  { muster_army_get_type, move_army },
  { muster_army_get_type, muster_object_delete },
  { muster_unit_get_type, rename_it },
  { muster_unit_get_type, shuffle },
  { muster_unit_get_type, move_unit },
  { muster_unit_get_type, muster_object_delete },
  { muster_statblock_get_type, delete_campaign_statblock },
  { muster_squad_get_type, add_creatures },
  { muster_squad_get_type, add_creatures },
  { muster_battle_get_type, advance },
  { muster_battle_get_type, advance },
  { muster_battle_get_type, advance },
  { muster_war_entry_get_type, shuffle },
  { muster_war_entry_get_type, muster_object_delete },
  { muster_group_get_type, kill_some },
  { muster_countdown_get_type, count_down },
};

static void
make_an_edit (MusterCampaign *campaign)
{
  int choice = roll (G_N_ELEMENTS (edits));
  gpointer object = pick (campaign, edits[choice].get_type ());
  MUSTER_TRANSACTION (campaign, "Edit %d", choice);

  if (object != NULL)
    edits[choice].edit (object);
}

static void
test_random_edits (void)
{
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      MusterCampaign *campaign = muster_test_campaign_new ();
      g_autofree char *start = muster_test_save (campaign);

      dice = g_rand_new_with_seed (seed);
      muster_reference_add_battle (campaign);

      for (guint i = 0; i < N_EDITS; i++)
        {
          if (roll (12) == 0)
            muster_document_undo (MUSTER_DOCUMENT (campaign));
          else if (roll (12) == 0)
            muster_document_redo (MUSTER_DOCUMENT (campaign));
          else
            make_an_edit (campaign);

          if (i % 25 == 0)
            g_assert_finalize_object (muster_test_reload (campaign));
        }

      muster_test_assert_reversible (campaign, start);
      g_assert_finalize_object (campaign);
      g_rand_free (dice);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/campaign/random-edits", test_random_edits);

  return g_test_run ();
}
