/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes only what is secret, at random, and finds all that players are given unchanged (G4). */

#include <adwaita.h>

#include "io/report/muster-chronicle-export.h"
#include "model/armies/muster-character.h"
#include "model/armies/muster-ledger.h"
#include "model/field/muster-field-plan.h"
#include "model/field/muster-field-play.h"
#include "model/field/muster-regrouping.h"
#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-conditions.h"
#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-plan.h"
#include "model/squadron/muster-squadron-turns.h"
#include "model/theatre/muster-holding.h"
#include "model/theatre/muster-route.h"
#include "model/war/muster-aftermath.h"
#include "muster-secrets.h"
#include "muster-spell-projection.h"
#include "ui/workspace/muster-pages.h"

#define N_CHANGES 40
#define PAGE_WIDTH 595
#define PAGE_HEIGHT 842

typedef struct
{
  GRand *rand;
  MusterCampaign *campaign;
  MusterWar *war;
  MusterSecrets open;
  MusterFieldBattle *rout;
} Plot;

static int
choose (Plot *self, int low, int high)
{
  return g_rand_int_range (self->rand, low, high + 1);
}

static gpointer
pick (Plot *self, GType type)
{
  return muster_test_pick (self->rand, self->campaign, type);
}

/* Returns an object that is secret by the model's own flags, which the audience is not asked. */
static gpointer
pick_if (Plot *self, GType type, gboolean (*is_secret) (gpointer object))
{
  for (int i = 0; i < 30; i++)
    {
      gpointer object = pick (self, type);

      if (object != NULL && is_secret (object))
        return object;
    }

  return NULL;
}

static MusterFaction *
get_enemy (Plot *self)
{
  return self->campaign->factions->items[MUSTER_SIDE_ENEMY];
}

static void
rename_at_random (Plot *self, gpointer object)
{
  g_autofree char *name = g_strdup_printf ("Secret %d", choose (self, 1, 999));

  if (object != NULL)
    g_object_set (object, "name", name, NULL);
}

static void
deploy (Plot *self, MusterFieldBattle *battle, MusterSide side)
{
  MusterArmy *army = muster_faction_add_army (self->campaign->factions->items[side], "Column");

  g_assert_true (muster_field_battle_deploy (
      battle, muster_army_add_formation (army, MUSTER_UNIT_TYPE_INFANTRY), NULL));
}

static gboolean
has_notes (gpointer object)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (object), "notes") != NULL;
}

static void
write_notes (Plot *self)
{
  static const MusterTypeFunc types[] = { muster_battle_get_type, muster_army_get_type,
                                          muster_task_get_type, muster_place_get_type,
                                          muster_faction_get_type };
  gpointer object = pick_if (self, types[choose (self, 0, G_N_ELEMENTS (types) - 1)](), has_notes);

  if (object != NULL)
    g_object_set (object, "notes", choose (self, 0, 1) ? "A traitor" : "", NULL);
}

static MusterBattle *
plan (Plot *self, GType type)
{
  MusterBattle *battle = muster_war_add_battle (self->war, type, "Secret plan");

  muster_war_entry_set_day (MUSTER_WAR_ENTRY (battle),
                            muster_calendar_get_today (battle) + choose (self, 0, 9));
  muster_battle_set_place (battle, pick (self, MUSTER_TYPE_PLACE));
  g_object_set (battle, "worth", choose (self, 0, 12), NULL);

  return battle;
}

static void
plan_battle (Plot *self)
{
  plan (self, muster_battle_kinds[choose (self, 0, 2)].get_type ());
}

static gboolean
is_untold (gpointer battle)
{
  return MUSTER_BATTLE (battle)->disclosure != MUSTER_DISCLOSURE_REVEALED &&
         muster_battle_get_outer (battle) == NULL;
}

static void
change_plan (Plot *self)
{
  MusterBattle *battle = pick_if (self, MUSTER_TYPE_BATTLE, is_untold);

  if (battle != NULL && choose (self, 0, 2) == 0)
    muster_object_delete (battle);
  else
    rename_at_random (self, battle);
}

static void
fight_alone (Plot *self, MusterBattle *battle)
{
  g_autoptr (MusterStatblock) statblock = muster_test_statblock_new ("Scout", 1, 5);

  for (MusterSide side = 0; MUSTER_IS_FIELD_BATTLE (battle) && side < MUSTER_N_SIDES; side++)
    deploy (self, MUSTER_FIELD_BATTLE (battle), side);

  if (MUSTER_IS_SQUADRON (battle))
    muster_list_foreach (MusterSquad, squad, MUSTER_SQUADRON (battle)->squads)
      muster_squad_add_creatures (squad, statblock, NULL, 1);

  g_assert_true (muster_battle_play_out (battle, NULL));

  if (muster_battle_get_stake (battle, &(MusterStake) { NULL }))
    muster_battle_hand_over (battle, TRUE);
  muster_aftermath_apply (battle);
}

static void
play_out (Plot *self)
{
  fight_alone (self, plan (self, muster_battle_kinds[choose (self, 0, 2)].get_type ()));
}

static void
play_out_task (Plot *self)
{
  MusterCountdown *countdown = self->open.countdown;
  MusterTask *task = muster_countdown_get_next_task (countdown);

  if (task->battle != 0 || task->kind == MUSTER_TASK_KIND_ENEMY_MISSION)
    task = muster_countdown_add_task (
        countdown, choose (self, MUSTER_TASK_KIND_OBJECTIVE, MUSTER_TASK_KIND_MISSION), "Sally");

  fight_alone (self, muster_countdown_ensure_squadron (countdown, task));
}

static void
play_out_flank (Plot *self)
{
  fight_alone (self, muster_battle_add_inner (MUSTER_BATTLE (self->open.countdown),
                                              MUSTER_TYPE_FIELD_BATTLE, "Secret flank"));
}

static void
queue_task (Plot *self)
{
  MusterTaskKind kind = choose (self, MUSTER_TASK_KIND_OBJECTIVE, MUSTER_TASK_KIND_ENEMY_MISSION);
  MusterTask *task = muster_countdown_add_task (self->open.countdown, kind, "Secret task");

  if (choose (self, 0, 1))
    {
      MusterBattle *battle = muster_countdown_ensure_squadron (self->open.countdown, task);

      if (kind == MUSTER_TASK_KIND_ENEMY_MISSION)
        muster_battle_start (battle);
    }
}

static gboolean
is_enemy_mission (gpointer task)
{
  return MUSTER_TASK (task)->kind == MUSTER_TASK_KIND_ENEMY_MISSION;
}

static void
rename_enemy_mission (Plot *self)
{
  rename_at_random (self, pick_if (self, MUSTER_TYPE_TASK, is_enemy_mission));
}

static void
change_morale (Plot *self)
{
  MusterSquad *raiders = self->open.squadron->squads->items[MUSTER_REFERENCE_RAIDERS];

  muster_squad_set_morale (raiders, choose (self, 2, 12), choose (self, -2, 2), "Rumours");
}

static void
send_hidden_reinforcements (Plot *self)
{
  g_autoptr (MusterStatblock) stranger = muster_test_statblock_new ("Assassin", 8, 30);
  MusterSquad *squad =
      self->open.squadron->squads->items[choose (self, 0, MUSTER_REFERENCE_RAIDERS)];
  MusterStatblock *like =
      muster_object_lookup (squad, MUSTER_GROUP (squad->groups->items[0])->original);

  g_assert_true (muster_squad_reinforce (squad,
                                         &(MusterArrival) { choose (self, 0, 1) ? like : stranger,
                                                            NULL, choose (self, 1, 3), 1, TRUE },
                                         NULL));
}

static gboolean
is_hidden_member (gpointer member)
{
  return MUSTER_MEMBER (member)->is_hidden && muster_battle_is_open (muster_squadron_of (member));
}

static void
affect_hidden_member (Plot *self)
{
  MusterMember *member = pick_if (self, MUSTER_TYPE_MEMBER, is_hidden_member);
  g_autoptr (GPtrArray) targets =
      g_ptr_array_new_from_array ((gpointer *) &member, 1, NULL, NULL, NULL);
  int what = choose (self, 0, 2);

  if (member == NULL)
    return;

  if (what == 0)
    muster_member_rename (member, choose (self, 0, 1) ? "Shade" : "");
  else if (what == 1)
    muster_squadron_apply (muster_squadron_of (member), MUSTER_HARM_DAMAGE, "2d20", targets, NULL);
  else
    muster_squadron_set_fate (muster_squadron_of (member),
                              choose (self, MUSTER_FATE_FIGHTING, MUSTER_FATE_CAPTURED), targets,
                              NULL);
}

static gboolean
is_hidden_piece (gpointer piece)
{
  return MUSTER_PIECE (piece)->hidden && MUSTER_PIECE (piece)->on_map;
}

static void
move_hidden_unit (Plot *self)
{
  MusterPiece *piece = pick_if (self, MUSTER_TYPE_PIECE, is_hidden_piece);

  if (piece != NULL)
    muster_field_battle_order (self->open.field,
                               &(MusterOrder) { MUSTER_ORDER_KIND_PLACE,
                                                (int) muster_object_get_position (piece),
                                                { choose (self, 0, 19), choose (self, 0, 14) } },
                               NULL, NULL);
}

static void
add_reserve (Plot *self)
{
  deploy (self, self->open.field, MUSTER_SIDE_ENEMY);
}

static void
regroup_enemy (Plot *self)
{
  muster_field_battle_regroup_all (self->rout);
}

static void
change_enemy_roster (Plot *self)
{
  MusterList *armies = get_enemy (self)->armies;
  MusterArmy *army = armies->items[choose (self, 0, (int) armies->len - 1)];
  g_autoptr (MusterStatblock) statblock = muster_test_statblock_new ("Ogre", 3, 50);

  muster_army_add_troop (army, statblock, choose (self, 1, 500));
  muster_reinforce (army);
}

static void
march_enemy (Plot *self)
{
  MusterArmy *army = get_enemy (self)->armies->items[0];

  muster_army_march (army, pick (self, MUSTER_TYPE_PLACE),
                     muster_calendar_get_today (army) + choose (self, 0, 5));
}

static void
add_hidden_place (Plot *self)
{
  MusterPlace *place = muster_theatre_add_place (
      self->war, "Secret camp",
      (MusterSpot) { g_rand_double (self->rand), g_rand_double (self->rand) });

  g_object_set (place, "is-hidden", TRUE, NULL);
  muster_place_set_holder (place, get_enemy (self));
}

static void
add_enemy_character (Plot *self)
{
  MusterCharacter *character = muster_character_add (get_enemy (self), "Secret marshal");

  muster_character_set_fate (character, choose (self, 0, MUSTER_N_CHARACTER_FATES - 1));
}

static void
begin_next_war (Plot *self)
{
  rename_at_random (self, muster_campaign_add_war (self->campaign));
}

static void (*const changes[]) (Plot *self) = {
  write_notes,          plan_battle,          change_plan,      play_out,
  queue_task,           rename_enemy_mission, change_morale,    send_hidden_reinforcements,
  affect_hidden_member, affect_hidden_member, move_hidden_unit, add_reserve,
  regroup_enemy,        change_enemy_roster,  march_enemy,      add_hidden_place,
  add_enemy_character,  begin_next_war,       play_out_task,    play_out_flank,
};

static void
set_scene (Plot *self)
{
  MUSTER_TRANSACTION (self->campaign, "Set the Scene");

  self->war = muster_war_of (self->campaign);
  self->open = muster_secrets_plant (self->campaign);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      MusterFaction *faction = self->campaign->factions->items[side];
      MusterPlace *place = muster_theatre_add_place (self->war, faction->name,
                                                     (MusterSpot) { 0.2 + side / 2.0, 0.5 });

      muster_army_march (faction->armies->items[0], place, muster_calendar_get_today (place));
      muster_route_add_sighting (muster_army_get_route (faction->armies->items[0]));
    }

  self->rout =
      MUSTER_FIELD_BATTLE (muster_war_add_battle (self->war, MUSTER_TYPE_FIELD_BATTLE, "Rout"));
  deploy (self, self->rout, MUSTER_SIDE_ALLIES);
  deploy (self, self->rout, MUSTER_SIDE_ENEMY);
  muster_battle_start (MUSTER_BATTLE (self->rout));
  muster_field_battle_order (
      self->rout, &(MusterOrder) { MUSTER_ORDER_KIND_DAMAGE, 1, .amount = 2 }, NULL, NULL);

  /* Only the second leaves no event due. */
  for (int i = choose (self, 0, 3); i > 0; i--)
    muster_countdown_roll_event (self->open.countdown, MUSTER_TEST_TYPED (7), NULL);

  muster_squadron_roll_initiative (self->open.squadron, NULL);
  for (int i = choose (self, 0, 12); i > 0; i--)
    muster_squadron_next_turn (self->open.squadron, NULL);
}

static char *
tell (Plot *self, const MusterAudience *audience)
{
  g_autoptr (MusterChronicle) chronicle =
      muster_chronicle_new (MUSTER_GAME (self->campaign), audience);
  g_autofree char *markdown = muster_chronicle_to_markdown (chronicle);
  g_autofree char *html = muster_chronicle_to_html (chronicle);

  return g_strconcat (markdown, html, NULL);
}

static char *
show_and_tell (Plot *self)
{
  gpointer subjects[] = { self->campaign, self->open.squadron, self->open.countdown,
                          self->open.field, self->rout };
  GString *text = g_string_new_take (tell (self, MUSTER_AUDIENCE_TABLE));

  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *shown = muster_spell_projection (subjects[i]);

      g_string_append (text, shown);
    }

  return g_string_free_and_steal (text);
}

/* A PDF holds the time that it was made, so it is compared by how it looks. */
static char *
sum_up_pages (GBytes *pdf)
{
  g_autoptr (GSubprocess) renderer =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "pdftoppm", "-gray", "-r", "50", "-", NULL);
  g_autoptr (GBytes) pages = NULL;

  g_assert_true (g_subprocess_communicate (renderer, pdf, NULL, &pages, NULL, NULL));
  g_assert_cmpuint (g_bytes_get_size (pages), >, 0);

  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, pages);
}

static char *
hand_out (Plot *self)
{
  gpointer battles[] = { self->open.squadron, self->open.countdown, self->open.field };
  GString *sums = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      g_autoptr (MusterPrintout) printout = muster_printout_new (PAGE_WIDTH, PAGE_HEIGHT);
      g_auto (GStrv) readers = NULL;

      muster_pages_get_handouts (battles[i]) (printout, battles[i]);
      muster_handouts_choose (printout, FALSE);
      readers = muster_printout_list_readers (printout);

      for (GStrv reader = readers; *reader != NULL; reader++)
        {
          g_autoptr (GBytes) pdf = muster_printout_to_pdf (printout, *reader);
          g_autofree char *sum = sum_up_pages (pdf);

          g_string_append_printf (sums, "battle %u, %s: %s\n", i, *reader, sum);
        }
    }

  return g_string_free_and_steal (sums);
}

static void
assert_same (const char *before, const char *after, guint32 seed, int change)
{
  gsize i = 0;

  while (before[i] != '\0' && before[i] == after[i])
    i++;

  if (before[i] != after[i])
    g_error ("Seed %u, change %d: players were given\n%.300s\nand are now given\n%.300s", seed,
             change, before + i - MIN (i, 100), after + i - MIN (i, 100));
}

static void
keep_secrets (guint32 seed)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Plot plot = { rand, campaign };
  g_autofree char *known = NULL;
  g_autofree char *truth = NULL;
  g_autofree char *new_truth = NULL;
  g_autofree char *handouts = NULL;
  g_autofree char *new_handouts = NULL;

  set_scene (&plot);
  known = show_and_tell (&plot);
  truth = tell (&plot, MUSTER_AUDIENCE_GM);
  handouts = hand_out (&plot);

  for (int i = 0; i < N_CHANGES; i++)
    {
      MUSTER_TRANSACTION (campaign, "Plot");
      int change = choose (&plot, 0, G_N_ELEMENTS (changes) - 1);
      g_autofree char *now = NULL;

      changes[change](&plot);
      now = show_and_tell (&plot);
      assert_same (known, now, seed, change);
    }

  new_handouts = hand_out (&plot);
  new_truth = tell (&plot, MUSTER_AUDIENCE_GM);

  g_assert_cmpstr (handouts, !=, "");
  assert_same (handouts, new_handouts, seed, -1);
  g_assert_cmpstr (new_truth, !=, truth);
}

static void
test_secrets (void)
{
  g_autofree char *renderer = g_find_program_in_path ("pdftoppm");

  if (renderer == NULL)
    {
      g_test_skip ("This needs pdftoppm");
      return;
    }

  for (guint32 seed = 1; seed <= (g_test_thorough () ? 300 : 12); seed++)
    keep_secrets (seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/secrets/G4/players-notice-nothing", test_secrets);

  return g_test_run ();
}
