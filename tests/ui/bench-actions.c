/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long each table action holds the main thread, in the real window, at both sizes of campaign.
 * An argument picks the actions whose names hold it, for profiling. */

#include "config.h"

#include "io/format/muster-campaign-format.h"
#include "io/storage/muster-campaign-store.h"
#include "model/armies/muster-formation.h"
#include "model/countdown/muster-countdown.h"
#include "model/field/muster-field-plan.h"
#include "model/field/muster-field-play.h"
#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-plan.h"
#include "model/squadron/muster-squadron-turns.h"
#include "muster-bench-campaign.h"
#include "muster-bench-window.h"
#include "muster-reference.h"
#include "rules/field/muster-commander.h"
#include "ui/builder/muster-builder-odds.h"
#include "ui/shell/muster-application.h"
#include "ui/shell/muster-window.h"
#include "ui/view/muster-page.h"

#define N_RUNS 7
#define TARGET_MS 8
#define PAGE_TARGET_MS 25
#define ODDS_TARGET_MS 200
#define N_HUGE_UNITS 400

/* Longer than the wait for a frame, so that by its end the window has done all that it put off. */
#define QUIET_MS 60

enum
{
  ACTION,   /* the change, its undo record, every view's update and the autosave's snapshot */
  DEFERRED, /* the longest hold after that, frames apart; X11 measures the window in one */
  LAYOUT,   /* of all the frames that follow */
  PAINTING,
  WHOLE, /* until the window is idle again */
  N_COSTS
};

enum
{
  DOING,
  UNDOING,
  N_STEPS
};

typedef double Costs[N_STEPS][N_COSTS];

typedef struct
{
  const char *name;
  const char *battle;
  void (*act) (gpointer battle);
  void (*prepare) (gpointer battle);
  gboolean is_on_war_page;
  gboolean turns_page;
} Action;

static MusterOrder next_order;

static void
wound (gpointer battle)
{
  muster_bench_strike (battle, 0, "5");
}

static void
slay (gpointer battle)
{
  muster_bench_strike (battle, 1, "500");
}

static void
pass_turn (gpointer battle)
{
  muster_squadron_next_turn (battle, NULL);
}

static void
roll_morale (gpointer battle)
{
  muster_squad_take_check (MUSTER_SQUADRON (battle)->squads->items[MUSTER_REFERENCE_CONSCRIPTS],
                           NULL, NULL);
}

static void
win_objective (gpointer battle)
{
  muster_countdown_settle (battle, NULL, MUSTER_RESULT_WIN, NULL);
}

static void
give_order (gpointer battle)
{
  g_assert_true (muster_field_battle_order (battle, &next_order, NULL, NULL));
}

/* Plays on until the commander would give an order of this kind. */
static void
await_order (gpointer battle, MusterOrderKind kind)
{
  MUSTER_TRANSACTION (battle, "Play On");

  for (;;)
    {
      g_autoptr (MusterField) field = muster_field_battle_pack (battle);

      next_order = muster_commander_choose (field);
      if (next_order.kind == kind)
        return;

      give_order (battle);
    }
}

static void
await_move (gpointer battle)
{
  await_order (battle, MUSTER_ORDER_KIND_MOVE);
}

static void
await_attack (gpointer battle)
{
  await_order (battle, MUSTER_ORDER_KIND_ATTACK);
}

static void
start_and_await_move (gpointer battle)
{
  muster_battle_start (battle);
  await_move (battle);
}

static void
start (gpointer battle)
{
  muster_battle_start (battle);
}

static void
start_with_typed_dice (gpointer battle)
{
  MUSTER_TRANSACTION (battle, "Start");

  g_object_set (battle, "typed-dice", TRUE, NULL);
  muster_battle_start (battle);
}

static void
roll_all (gpointer battle)
{
  muster_field_battle_roll_all (battle);
}

static void
record_win (gpointer battle)
{
  muster_battle_finish (battle, MUSTER_RESULT_WIN, TRUE);
}

static void
discard (gpointer battle)
{
  MUSTER_TRANSACTION (battle, "Delete");

  muster_object_delete (battle);
}

static const Action actions[] = {
  { "a blow", "Fight", wound },
  { "a lethal blow", "Fight", slay },
  { "a volley of 16 attacks", "Fight", muster_bench_shoot },
  { "next turn", "Fight", pass_turn },
  { "a morale roll", "Fight", roll_morale, wound },
  { "an objective", "Countdown", win_objective },
  { "a field move", "Field", give_order, await_move },
  { "a field attack", "Field", give_order, await_attack },
  { "starting a squadron battle", "Reference", start, .turns_page = TRUE },
  { "starting a field battle", "Planned Field", start },
  { "a result, in the fight", "Fight", record_win },
  { "a result, on the War page", "Fight", record_win, .is_on_war_page = TRUE },
  { "deleting a battle", "Planned Field", discard, .is_on_war_page = TRUE },
  { "a field's Roll All", "Planned Field", roll_all, start_with_typed_dice },
};

static const Action huge_actions[] = {
  { "starting with 400 units", "Huge", start },
  { "a move among 400 units", "Huge", give_order, start_and_await_move },
};

static void
plan_huge_battle (MusterCampaign *campaign)
{
  MUSTER_TRANSACTION (campaign, "Plan a Huge Battle");
  MusterFieldBattle *battle = MUSTER_FIELD_BATTLE (
      muster_war_add_battle (muster_war_of (campaign), MUSTER_TYPE_FIELD_BATTLE, "Huge"));

  muster_field_battle_resize (battle, MUSTER_MAP_MAX_SIZE, MUSTER_MAP_MAX_SIZE);

  for (guint side = 0; side < MUSTER_N_SIDES; side++)
    {
      MusterArmy *army = muster_faction_add_army (campaign->factions->items[side], "Host");

      for (guint i = 0; i < N_HUGE_UNITS / MUSTER_N_SIDES; i++)
        muster_army_add_formation (army, i % MUSTER_N_UNIT_TYPES);
      g_assert_true (muster_field_battle_deploy (battle, army, NULL));
    }
}

static MusterCampaign *
get_campaign (MusterWindow *window)
{
  return muster_campaign_file_get_campaign (muster_window_get_file (window));
}

static MusterWindow *
open_window (MusterCampaign *campaign)
{
  g_autofree char *path = muster_bench_save (campaign);
  g_autoptr (GFile) location = g_file_new_for_path (path);
  MusterWindow *window = muster_window_new (GTK_APPLICATION (g_application_get_default ()), FALSE);

  muster_window_open (window, location);
  gtk_window_present (GTK_WINDOW (window));

  while (muster_window_get_file (window) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return window;
}

static void
note_time (double *time)
{
  *time = muster_bench_now ();
}

static gboolean
end_wait (gpointer is_over)
{
  *(gboolean *) is_over = TRUE;

  return G_SOURCE_REMOVE;
}

/* Fills in the costs of a step that began at @start, and has just returned. */
static void
follow (MusterWindow *window, double start, double costs[N_COSTS])
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean is_quiet = FALSE;
  double laid_out;

  /* The views' updates outrank every other source, so this runs them and nothing else. */
  g_main_context_iteration (NULL, FALSE);
  muster_snapshot_free (muster_snapshot_new (get_campaign (window)));
  costs[ACTION] = muster_bench_now () - start;

  g_signal_connect_data (clock, "layout", G_CALLBACK (note_time), &laid_out, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_timeout_add_full (G_MAXINT, QUIET_MS, end_wait, &is_quiet, NULL);

  while (!is_quiet)
    {
      gint64 frame = gdk_frame_clock_get_frame_counter (clock);
      double begun = laid_out = muster_bench_now ();

      g_main_context_iteration (NULL, TRUE);

      if (gdk_frame_clock_get_frame_counter (clock) == frame)
        costs[DEFERRED] = fmax (costs[DEFERRED], muster_bench_now () - begun);
      else
        {
          costs[LAYOUT] += laid_out - begun;
          costs[PAINTING] += muster_bench_now () - laid_out;
        }
    }

  costs[WHOLE] = muster_bench_now () - start;
  g_signal_handlers_disconnect_by_data (clock, &laid_out);
}

static void
measure (MusterWindow *window, const Action *action, Costs medians)
{
  MusterCampaign *campaign = get_campaign (window);
  Costs runs[N_RUNS] = { 0 };

  if (action->is_on_war_page)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.show-war", NULL);
  else
    muster_show (GTK_WIDGET (window), muster_bench_find_battle (campaign, action->battle));

  if (action->prepare != NULL)
    action->prepare (muster_bench_find_battle (campaign, action->battle));

  muster_bench_settle (window);

  for (guint run = 0; run < N_RUNS; run++)
    {
      gpointer battle = muster_bench_find_battle (campaign, action->battle);
      double start = muster_bench_now ();

      action->act (battle);
      follow (window, start, runs[run][DOING]);
      g_assert_null (muster_document_get_redo_name (MUSTER_DOCUMENT (campaign)));

      start = muster_bench_now ();
      gtk_widget_activate_action (GTK_WIDGET (window), "win.undo", NULL);
      follow (window, start, runs[run][UNDOING]);
    }

  for (guint step = 0; step < N_STEPS; step++)
    for (guint cost = 0; cost < N_COSTS; cost++)
      {
        double values[N_RUNS];

        for (guint run = 0; run < N_RUNS; run++)
          values[run] = runs[run][step][cost];

        medians[step][cost] = muster_bench_median (values, N_RUNS);
      }
}

/* It plays in slices, between which the window draws and takes input. */
static void
measure_play_out (MusterWindow *window, const char *title, const char *name)
{
  MusterDocument *document = MUSTER_DOCUMENT (get_campaign (window));
  MusterBattle *battle = muster_bench_find_battle (get_campaign (window), name);
  g_autoptr (GArray) slices = g_array_new (FALSE, FALSE, sizeof (double));
  double start, at_once, longest = 0;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-war", NULL);
  muster_bench_settle (window);
  start = muster_bench_now ();
  muster_battle_play_out (battle, NULL);
  g_main_context_iteration (NULL, FALSE);
  at_once = muster_bench_now () - start;
  muster_document_undo (document);
  muster_bench_settle (window);

  if (!battle->started)
    muster_battle_start (battle);

  muster_battle_play_out_async (battle, NULL, NULL, NULL);

  while (battle->result == MUSTER_RESULT_NONE)
    {
      guint n_lines = battle->log->len;
      double cost;

      start = muster_bench_now ();
      g_main_context_iteration (NULL, TRUE);

      if (battle->log->len > n_lines)
        {
          g_main_context_iteration (NULL, FALSE);
          cost = muster_bench_now () - start;
          g_array_append_val (slices, cost);
          longest = MAX (longest, cost);
        }
    }

  g_print ("%-26s | %.1f at once; in %u slices, median %.1f and longest %.1f%s\n", title, at_once,
           slices->len, muster_bench_median (&g_array_index (slices, double, 0), slices->len),
           longest, muster_bench_judge (longest, TARGET_MS));
}

static gboolean
on_settled (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer is_settled)
{
  g_assert_nonnull (g_value_get_pointer (&values[1]));
  *(gboolean *) is_settled = TRUE;

  return FALSE;
}

/* Returns the milliseconds, by the clock, from a change in @group's count until the odds show it.
 * @hold is the longest that the main thread was held meanwhile, frames apart. */
static double
time_odds (MusterWindow *window, MusterGroup *group, int count, double *hold)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 start = g_get_monotonic_time ();
  double begun = muster_bench_now ();
  gboolean is_settled = FALSE;

  muster_group_set_count (group, count);
  g_main_context_iteration (NULL, FALSE);
  *hold = muster_bench_now () - begun;
  g_signal_add_emission_hook (g_signal_lookup ("settled", MUSTER_TYPE_BUILDER_ODDS), 0, on_settled,
                              &is_settled, NULL);

  while (!is_settled)
    {
      gint64 frame = gdk_frame_clock_get_frame_counter (clock);

      begun = muster_bench_now ();
      g_main_context_iteration (NULL, TRUE);

      if (gdk_frame_clock_get_frame_counter (clock) == frame)
        *hold = fmax (*hold, muster_bench_now () - begun);
    }

  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

/* The example has the reference battle with real attacks and spells. */
static MusterWindow *
open_example (void)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (APP_PATH "/example.muster", 0, NULL);
  g_autoptr (MusterCampaign) example = muster_campaign_new_from_bytes (bytes, NULL, NULL);

  return open_window (example);
}

/* It plays in one go, with @scale times the reference battle's creatures. */
static void
measure_squadron_play_out (int scale)
{
  MusterWindow *window = open_example ();
  MusterBattle *battle = muster_bench_find_battle (get_campaign (window), "Heron Sluice");
  g_autofree char *title = NULL;
  double costs[N_COSTS] = { 0 };
  int n_creatures = 0;
  double start;

  muster_list_foreach (MusterSquad, squad, MUSTER_SQUADRON (battle)->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      {
        muster_group_set_count (group, scale * group->count);
        n_creatures += group->count;
      }

  muster_bench_settle (window);
  start = muster_bench_now ();
  g_assert_true (muster_battle_play_out (battle, NULL));
  follow (window, start, costs);

  title = g_strdup_printf ("playing %d creatures out", n_creatures);
  g_print ("%-26s | %.1f at once, for %u lines of log\n", title, costs[ACTION], battle->log->len);
}

static void
measure_odds (const char *title)
{
  MusterWindow *window = open_example ();
  gpointer battle = muster_bench_find_battle (get_campaign (window), "Heron Sluice");
  MusterSquad *squad = MUSTER_SQUADRON (battle)->squads->items[MUSTER_REFERENCE_CONSCRIPTS];
  MusterGroup *group = squad->groups->items[0];
  int count = group->count;
  double waits[N_RUNS], holds[N_RUNS], wait, hold;

  muster_show (GTK_WIDGET (window), battle);

  for (int run = 0; run < N_RUNS; run++)
    {
      muster_bench_settle (window);
      waits[run] = time_odds (window, group, count + 1 - run % 2, &holds[run]);
    }

  wait = muster_bench_median (waits, N_RUNS);
  hold = muster_bench_median (holds, N_RUNS);
  g_print ("%-26s | settle in %.0f by the clock (target: %d)%s", title, wait, ODDS_TARGET_MS,
           muster_bench_judge (wait, ODDS_TARGET_MS));
  g_print ("; longest hold %.1f%s\n", hold, muster_bench_judge (hold, TARGET_MS));
}

/* Returns the longest hold. */
static double
print_costs (const double costs[N_COSTS])
{
  g_print (" |");

  for (guint cost = 0; cost < N_COSTS; cost++)
    g_print (" %6.1f", costs[cost]);

  return fmax (costs[ACTION], costs[DEFERRED]);
}

/* An action that is too big for the usual campaign has no @usual_window. */
static void
report (const Action *action, MusterWindow *usual_window, MusterWindow *large_window)
{
  Costs usual, large;

  if (usual_window != NULL)
    measure (usual_window, action, usual);

  measure (large_window, action, large);

  for (guint step = 0; step < N_STEPS; step++)
    {
      double longest = 0;

      g_print ("%-26s", step == DOING ? action->name : "  undone");

      if (usual_window != NULL)
        longest = print_costs (usual[step]);
      else
        g_print (" |%35s", "");

      longest = fmax (longest, print_costs (large[step]));

      if (usual_window != NULL)
        g_print (" | %5.1f", large[step][ACTION] / usual[step][ACTION]);

      g_print ("%s\n",
               muster_bench_judge (longest, action->turns_page ? PAGE_TARGET_MS : TARGET_MS));
    }
}

static void
compare_sizes (const char *wanted)
{
  g_autoptr (MusterCampaign) usual_campaign = muster_bench_campaign_new (1);
  g_autoptr (MusterCampaign) large_campaign = muster_bench_campaign_new (MUSTER_BENCH_LARGE);
  MusterWindow *usual_window = open_window (usual_campaign);
  MusterWindow *large_window = open_window (large_campaign);
  const char *columns = "action  later layout  paint  whole";

  g_print ("%-26s | %-34s | %-34s |\n", "ms of the main thread", "usual", "ten times");
  g_print ("(under %d; a new page, %d)  | %s | %s | ratio\n", TARGET_MS, PAGE_TARGET_MS, columns,
           columns);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (strstr (actions[i].name, wanted) != NULL)
      report (&actions[i], usual_window, large_window);

  plan_huge_battle (get_campaign (large_window));

  for (guint i = 0; i < G_N_ELEMENTS (huge_actions); i++)
    if (strstr (huge_actions[i].name, wanted) != NULL)
      report (&huge_actions[i], NULL, large_window);

  if (strstr ("playing a field battle out", wanted) != NULL)
    measure_play_out (large_window, "playing a field battle out", "Field");
  if (strstr ("playing 400 units out", wanted) != NULL)
    measure_play_out (large_window, "playing 400 units out", "Huge");
  for (int scale = 1; scale <= 10 && strstr ("playing creatures out", wanted) != NULL; scale *= 10)
    measure_squadron_play_out (scale);
  if (strstr ("the builder's odds", wanted) != NULL)
    measure_odds ("the builder's odds");
}

int
main (int argc, char **argv)
{
  MusterApplication *application = muster_application_new ();

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  compare_sizes (argc > 1 ? argv[1] : "");

  return EXIT_SUCCESS;
}
