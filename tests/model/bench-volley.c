/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long the main thread is held by a volley of 16 attacks in the reference battle: proposing it,
 * and applying it with the record that a save would take. */

#include "muster-bench.h"
#include "muster-fight-fixture.h"
#include "muster-test.h"

#define N_TRIES 51
#define LIMIT_MS 8

#define EIGHT(name) \
  name " 1, " name " 2, " name " 3, " name " 4, " name " 5, " name " 6, " name " 7, " name " 8"

int
main (void)
{
  double proposing[N_TRIES];
  double applying[N_TRIES];
  MusterFight fight;
  double median;

  muster_fight_set_up (&fight);
  muster_fight_arm (&fight);
  muster_fight_start (&fight);

  for (int i = 0; i < N_TRIES; i++)
    {
      g_autoptr (MusterVolley) volley =
          muster_fight_propose (&fight, EIGHT ("Fusilier"), EIGHT ("Pike"));
      double start;

      muster_volley_choose_action (volley, 0, 2);
      muster_object_get_record (fight.campaign);

      start = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID);
      g_assert_true (muster_volley_resolve (volley, fight.battle, NULL));
      proposing[i] = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID) - start;

      start = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID);
      g_assert_true (muster_volley_apply (volley, fight.battle, NULL));
      muster_object_get_record (fight.campaign);
      applying[i] = muster_bench_read_clock (CLOCK_THREAD_CPUTIME_ID) - start;

      g_assert_cmpint (volley->sum.attacks.n_made, ==, 16);
      muster_fight_apply (&fight, MUSTER_HARM_HEALING, "999", EIGHT ("Pike"));
    }

  median = muster_bench_median (applying, N_TRIES);
  g_print ("Proposing a volley of 16 attacks: %.2f ms\n", muster_bench_median (proposing, N_TRIES));
  g_print ("Applying it: %.2f ms%s\n", median, muster_bench_judge (median, LIMIT_MS));
  muster_fight_tear_down (&fight);

  return median <= LIMIT_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
