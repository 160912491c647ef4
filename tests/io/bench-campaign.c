/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loading, saving and holding a campaign ten times the usual size, against the usual one. */

#include <glib/gstdio.h>
#include <malloc.h>

#include "model/armies/muster-army.h"
#include "model/game/muster-picture.h"
#include "muster-bench-campaign.h"
#include "muster-bench.h"
#include "muster-test-storage.h"

#define N_RUNS 5
#define TARGET 11

enum
{
  LOAD,
  SAVE,
  MEMORY,
  N_COSTS
};

static double
count_allocated_megabytes (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return (double) (info.uordblks + info.hblkhd) / 1e6;
}

/* The history is left out: it is as long at either size, and would flatter the ratios. */
static char *
generate (guint scale)
{
  g_autoptr (MusterCampaign) campaign = muster_bench_campaign_new (scale);
  g_autoptr (GPtrArray) armies = muster_list_armies (campaign);
  MusterList *battles = muster_war_of (campaign)->entries;
  guint n_units = 0, n_lines = 0;
  GStatBuf file;
  char *path;

  for (guint i = 0; i < armies->len; i++)
    n_units += MUSTER_ARMY (armies->pdata[i])->units->len;
  muster_list_foreach (MusterBattle, battle, battles)
    n_lines += battle->log->len;

  muster_document_forget_history (MUSTER_DOCUMENT (campaign));
  path = muster_bench_save (campaign);
  g_assert_no_errno (g_stat (path, &file));
  g_print ("%u armies, %u units, %u battles, %u log lines: %.1f MB\n", armies->len, n_units,
           battles->len, n_lines, (double) file.st_size / 1e6);

  return path;
}

static void
measure (const char *path, guint run, double costs[N_COSTS][N_RUNS])
{
  double allocated = count_allocated_megabytes ();
  double start = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID);
  g_autoptr (MusterCampaign) campaign = NULL;
  g_autoptr (MusterCampaignStore) store = muster_campaign_store_open (path, &campaign, NULL);
  g_autofree char *name = g_strdup_printf ("Run %u", run);

  muster_object_get_record (campaign);
  costs[LOAD][run] = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID) - start;
  costs[MEMORY][run] = count_allocated_megabytes () - allocated;

  muster_test_rename (campaign, name);
  start = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID);
  g_assert_true (muster_test_store_save (store, campaign, NULL));
  costs[SAVE][run] = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID) - start;
}

static void
bench (void)
{
  static const char *const labels[] = { "load, ms", "save, ms", "memory, MB" };
  g_autofree char *usual_path = generate (1);
  g_autofree char *large_path = generate (MUSTER_BENCH_LARGE);
  double usual_costs[N_COSTS][N_RUNS], large_costs[N_COSTS][N_RUNS];

  for (guint run = 0; run < N_RUNS; run++)
    {
      measure (usual_path, run, usual_costs);
      measure (large_path, run, large_costs);
    }

  g_print ("%-10s %8s %9s %6s (target: at most %d)\n", "", "usual", "ten times", "ratio", TARGET);
  for (guint i = 0; i < N_COSTS; i++)
    {
      double usual = muster_bench_median (usual_costs[i], N_RUNS);
      double large = muster_bench_median (large_costs[i], N_RUNS);

      g_print ("%-10s %8.1f %9.1f %6.1f%s\n", labels[i], usual, large, large / usual,
               muster_bench_judge (large / usual, TARGET));
    }
}

/* The first write after pictures change encodes them, and is left out. */
static void
report_saves (MusterCampaignStore *store, MusterCampaign *campaign)
{
  double changes[N_RUNS], writes[N_RUNS];

  g_assert_true (muster_test_store_save (store, campaign, NULL));

  for (guint run = 0; run < N_RUNS; run++)
    {
      double start = muster_bench_read_clock (CLOCK_PROCESS_CPUTIME_ID);

      muster_game_add_player (MUSTER_GAME (campaign), NULL);
      muster_campaign_store_record (store, campaign);
      changes[run] = muster_bench_read_clock (CLOCK_PROCESS_CPUTIME_ID) - start;

      start = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID);
      g_assert_true (muster_test_store_save (store, campaign, NULL));
      writes[run] = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID) - start;
    }

  g_print ("a file of %.0f MB: %.2f ms to make a change safe, and %.0f ms to write the file\n",
           (double) muster_campaign_store_get_size (store) / 1e6,
           muster_bench_median (changes, N_RUNS), muster_bench_median (writes, N_RUNS));
}

static void
bench_pictures (void)
{
  g_autoptr (MusterCampaign) campaign = muster_bench_campaign_new (1);
  g_autoptr (MusterCampaignStore) store = muster_campaign_store_new ();

  report_saves (store, campaign);

  for (guint i = 0; i < MUSTER_PICTURES_MAX_BYTES / MUSTER_PICTURE_MAX_BYTES; i++)
    {
      g_autoptr (GBytes) picture = g_bytes_new_take (
          g_strnfill (MUSTER_PICTURE_MAX_BYTES, (char) ('a' + i)), MUSTER_PICTURE_MAX_BYTES);

      {
        MUSTER_TRANSACTION (campaign, "Picture");

        muster_picture_adopt (campaign->pictures, picture);
      }
      muster_campaign_store_record (store, campaign);
    }

  report_saves (store, campaign);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/campaign", bench);
  g_test_add_func ("/pictures", bench_pictures);

  return g_test_run ();
}
