/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-bench-campaign.h"

#include "io/storage/muster-campaign-store.h"
#include "model/armies/muster-formation.h"
#include "model/armies/muster-troop.h"
#include "model/countdown/muster-countdown.h"
#include "model/field/muster-field-plan.h"
#include "model/field/muster-field-play.h"
#include "model/game/muster-picture.h"
#include "model/squadron/muster-squadron-harm.h"
#include "model/squadron/muster-squadron-turns.h"
#include "model/squadron/muster-volley.h"
#include "model/statblock/muster-quick-troop.h"
#include "model/theatre/muster-route.h"
#include "model/war/muster-aftermath.h"
#include "muster-reference.h"

#define N_ARMIES 20
#define N_UNITS 300
#define N_BATTLES 30
#define N_LOG_LINES 5000
#define N_PLACES 20

#define N_FORMATIONS 12
#define N_FIELD_LOG_LINES 150
#define N_OPEN_BATTLES 5
#define N_VOLLEYS 3
#define N_IN_VOLLEY 8
#define N_DAYS_BETWEEN_BATTLES 3

static guint
count_log_lines (MusterCampaign *campaign)
{
  guint n_lines = 0;

  muster_list_foreach (MusterBattle, battle, muster_war_of (campaign)->entries)
    n_lines += battle->log->len;

  return n_lines;
}

/* The reference battle's armies are there already, and stay as they are. */
static void
raise_armies (MusterCampaign *campaign, guint scale)
{
  MUSTER_TRANSACTION (campaign, "Raise Armies");
  g_autoptr (GPtrArray) known = muster_list_armies (campaign);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  guint n_units = N_UNITS * scale;

  for (guint i = 0; i < known->len; i++)
    n_units -= MUSTER_ARMY (known->pdata[i])->units->len;

  for (guint i = known->len; i < N_ARMIES * scale; i++)
    {
      g_autofree char *name = g_strdup_printf ("Army %u", i);

      g_ptr_array_add (
          armies, muster_faction_add_army (campaign->factions->items[i % MUSTER_N_SIDES], name));
    }

  for (guint i = 0; i < n_units; i++)
    {
      MusterArmy *army = armies->pdata[i % armies->len];
      g_autoptr (MusterStatblock) statblock = muster_quick_troop_new (
          MUSTER_FAMILY_PF2E, i % MUSTER_N_ROLES, i / MUSTER_N_ROLES % (2 * scale));

      if (army->units->len < N_FORMATIONS)
        muster_army_add_formation (army, army->units->len % MUSTER_N_UNIT_TYPES);
      else
        muster_army_add_troop (army, statblock, 40);
    }
}

static void
arm (MusterSquadron *battle)
{
  MUSTER_TRANSACTION (battle, "Arm");

  muster_list_foreach (MusterStatblock, statblock, muster_campaign_of (battle)->statblocks)
    muster_list_add (statblock->strikes, "name", "Blade", "bonus", 17, "damage", "1d6+2 slashing",
                     NULL);
}

static void
draw_map (MusterCampaign *campaign, guint scale)
{
  MUSTER_TRANSACTION (campaign, "Draw the Map");
  g_autoptr (MusterCampaign) example = muster_shelf_read (EXAMPLE_PATH, NULL, NULL);
  g_autoptr (GBytes) picture = muster_picture_dup_bytes (example->pictures->items[0]);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  muster_theatre_set_picture (campaign, picture);

  for (guint i = 0; i < N_PLACES * scale; i++)
    {
      g_autofree char *name = g_strdup_printf ("Place %u", i);

      muster_theatre_add_place (campaign, name,
                                (MusterSpot) { g_rand_double (rand), g_rand_double (rand) });
    }
}

/* Some days pass, and another army marches to another place. */
static void
march_on (MusterCampaign *campaign, guint number)
{
  MUSTER_TRANSACTION (campaign, "March On");
  g_autoptr (GPtrArray) armies = muster_list_armies (campaign);
  MusterList *places = muster_theatre_of (campaign)->places;
  int day = N_DAYS_BETWEEN_BATTLES * (int) number;

  muster_army_march (armies->pdata[number % armies->len], places->items[number % places->len], day);
  muster_calendar_set_today (campaign, day);
}

static MusterBattle *
start_squadron (MusterCampaign *campaign, const char *name)
{
  MUSTER_TRANSACTION (campaign, "Start %s", name);
  MusterBattle *battle = muster_battle_duplicate (muster_bench_find_battle (campaign, "Reference"));

  g_object_set (battle, "name", name, NULL);
  muster_battle_start (battle);
  muster_squadron_roll_initiative (MUSTER_SQUADRON (battle), NULL);

  return battle;
}

/* It has as many armies at any scale. A battle keeps a line for each of its units, so ten times the
 * countdowns with ten times the armies would be a hundred times the size. */
static MusterBattle *
start_countdown (MusterCampaign *campaign, const char *name)
{
  MUSTER_TRANSACTION (campaign, "Start %s", name);
  MusterWar *war = muster_war_of (campaign);
  MusterBattle *battle = muster_war_add_battle (war, MUSTER_TYPE_COUNTDOWN, name);
  g_autoptr (GPtrArray) armies = muster_list_armies (campaign);
  g_autoptr (GPtrArray) present = g_ptr_array_new ();
  guint stride = armies->len / N_ARMIES;

  for (guint i = war->entries->len % stride; i < armies->len; i += stride)
    g_ptr_array_add (present, armies->pdata[i]);

  MUSTER_BATTLE_GET_CLASS (battle)->take_armies (battle, present);
  muster_battle_start (battle);

  return battle;
}

static MusterBattle *
plan_field (MusterCampaign *campaign, const char *name)
{
  MUSTER_TRANSACTION (campaign, "Plan %s", name);
  MusterWar *war = muster_war_of (campaign);
  MusterBattle *battle = muster_war_add_battle (war, MUSTER_TYPE_FIELD_BATTLE, name);

  for (guint i = 0; i < MUSTER_N_SIDES; i++)
    {
      /* Each faction's first army is the reference battle's, which has no formations. The second
       * takes no losses, and the rest take turns so that none is wiped out. */
      MusterList *armies = MUSTER_FACTION (campaign->factions->items[i])->armies;
      guint army =
          war->entries->len <= N_OPEN_BATTLES ? 1 : 2 + war->entries->len / 3 % (armies->len - 2);

      g_assert_true (
          muster_field_battle_deploy (MUSTER_FIELD_BATTLE (battle), armies->items[army], NULL));
    }

  return battle;
}

static MusterBattle *
start_field (MusterCampaign *campaign, const char *name)
{
  MusterBattle *battle = plan_field (campaign, name);

  g_assert_true (muster_field_battle_order (
      MUSTER_FIELD_BATTLE (battle), &(MusterOrder) { MUSTER_ORDER_KIND_START }, NULL, NULL));

  return battle;
}

static void
fight_squadron (MusterBattle *battle, guint n_campaign_lines)
{
  guint n_other_lines = count_log_lines (muster_campaign_of (battle)) - battle->log->len;

  for (guint i = 0; i < N_VOLLEYS; i++)
    muster_bench_shoot (battle);

  for (guint i = 0; n_other_lines + battle->log->len < n_campaign_lines; i++)
    {
      muster_bench_strike (battle, i, "1");
      muster_squadron_next_turn (MUSTER_SQUADRON (battle), NULL);
    }
}

static void
fight_field (MusterBattle *battle)
{
  while (battle->log->len < N_FIELD_LOG_LINES)
    if (!muster_field_battle_play (MUSTER_FIELD_BATTLE (battle),
                                   &(MusterAutomatic) { { TRUE, TRUE } }))
      break;
}

/* The kinds take turns, and the last is a squadron battle, which makes up the count of lines. */
static void
fight_battles (MusterCampaign *campaign, guint scale)
{
  static MusterBattle *(*const starts[]) (MusterCampaign *, const char *) = {
    start_squadron,
    start_countdown,
    start_field,
  };
  guint n_battles = N_BATTLES * scale - N_OPEN_BATTLES;

  for (guint i = 1; i <= n_battles; i++)
    {
      g_autofree char *name = g_strdup_printf ("Battle %u", i);
      MusterList *places = muster_theatre_of (campaign)->places;
      MusterBattle *battle;

      march_on (campaign, i);
      battle = starts[(n_battles - i) % G_N_ELEMENTS (starts)](campaign, name);
      muster_battle_set_place (battle, places->items[i % places->len]);

      if (MUSTER_IS_SQUADRON (battle))
        fight_squadron (battle, N_LOG_LINES * scale * i / n_battles - 1);
      else if (MUSTER_IS_FIELD_BATTLE (battle))
        fight_field (battle);
      else
        g_assert_true (muster_battle_play_out (battle, NULL));

      /* Mostly draws, so that the war lasts. */
      if (battle->result == MUSTER_RESULT_NONE)
        muster_battle_finish (battle, MUSTER_RESULT_DRAW, TRUE);
      if (MUSTER_IS_FIELD_BATTLE (battle))
        muster_aftermath_apply (battle);
    }
}

MusterCampaign *
muster_bench_campaign_new (guint scale)
{
  MusterCampaign *campaign = muster_test_campaign_new ();

  muster_list_foreach (MusterWarSide, side, muster_war_of (campaign)->sides)
    {
      MUSTER_TRANSACTION (side, "Lengthen the War");

      g_object_set (side, "start", (int) MIN (10 * scale, MUSTER_MAX_WAR_SCORE), NULL);
    }

  arm (muster_reference_add_battle (campaign));
  raise_armies (campaign, scale);
  draw_map (campaign, scale);

  plan_field (campaign, "Planned Field");
  start_squadron (campaign, "Fight");
  start_countdown (campaign, "Countdown");
  start_field (campaign, "Field");
  fight_battles (campaign, scale);

  return campaign;
}

gpointer
muster_bench_find_battle (MusterCampaign *campaign, const char *name)
{
  muster_list_foreach (MusterWarEntry, entry, muster_war_of (campaign)->entries)
    if (g_str_equal (entry->name, name))
      return entry;

  g_error ("no battle is called %s", name);
}

void
muster_bench_strike (gpointer battle, guint target, const char *damage)
{
  MusterSquad *squad = MUSTER_SQUADRON (battle)->squads->items[MUSTER_REFERENCE_CONSCRIPTS];
  MusterList *spears = MUSTER_GROUP (squad->groups->items[0])->members;
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();

  g_ptr_array_add (targets, spears->items[target % spears->len]);
  g_assert_true (muster_squadron_apply (battle, MUSTER_HARM_DAMAGE, damage, targets, NULL));
}

void
muster_bench_shoot (gpointer battle)
{
  g_autoptr (MusterVolley) volley = muster_volley_new (battle);

  muster_list_foreach (MusterSquad, squad, MUSTER_SQUADRON (battle)->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      for (guint i = 0; group->members->len == N_IN_VOLLEY && i < N_IN_VOLLEY; i++)
        g_array_append_vals (squad->side == MUSTER_SIDE_ENEMY ? volley->attackers : volley->targets,
                             &(MusterId) { muster_object_get_id (group->members->items[i]) }, 1);

  muster_volley_choose_action (volley, 0, 2);
  g_assert_true (muster_volley_apply (volley, battle, NULL));
  g_assert_cmpuint (volley->blows->len, ==, 2 * N_IN_VOLLEY);
}

char *
muster_bench_save (MusterCampaign *campaign)
{
  g_autoptr (MusterCampaignStore) store = muster_campaign_store_new ();
  g_autoptr (MusterSnapshot) snapshot = muster_campaign_store_snapshot (store, campaign);

  g_assert_true (muster_campaign_store_save_as (store, snapshot, NULL, FALSE, NULL));

  return g_strdup (muster_campaign_store_get_path (store));
}
