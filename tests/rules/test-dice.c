/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-error.h"
#include "rules/muster-rules.h"

static const MusterRollRequest d20 = { 1, 20 };
static const MusterRollRequest lower_2d6 = { 2, 6, MUSTER_KEEP_LOWER };
static const MusterRollRequest higher_2d6 = { 2, 6, MUSTER_KEEP_HIGHER };

static MusterRoll
type_in (const MusterRollRequest *request, const char *text)
{
  MusterRoll roll;

  g_assert_true (muster_roll_request_parse (request, text, &roll, NULL));
  g_assert_true (roll.typed);

  return roll;
}

static void
test_resume (void)
{
  g_autoptr (MusterRules) first = muster_rules_new ();
  g_autoptr (MusterRules) second = muster_rules_new ();
  MusterDice other = { .seed = 6, .count = 4 };
  int n_same = 0;

  muster_rules_set_dice (first, (MusterDice) { .seed = 5 });
  muster_rules_roll (first, &lower_2d6);
  g_assert_cmpuint (muster_rules_get_dice (first).count, ==, 4);
  muster_rules_set_dice (second, muster_rules_get_dice (first));

  for (int i = 0; i < 100; i++)
    {
      int face = muster_rules_roll_die (first, 20);

      g_assert_cmpint (muster_rules_roll_die (second, 20), ==, face);
      n_same += muster_dice_roll (&other, 20) == face;
    }

  g_assert_cmpint (n_same, <, 20);
}

static void
test_fair (void)
{
  const MusterRollRequest *requests[] = { &d20, &lower_2d6, &higher_2d6 };
  const int n_rolls = 40000;
  MusterDice dice = { .seed = 1 };

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      int seen[21] = { 0 };
      double at_most = 0;

      for (int j = 0; j < n_rolls; j++)
        seen[muster_dice_answer (&dice, requests[i]).kept]++;

      for (int total = 0; total <= 20; total++)
        {
          at_most += (double) seen[total] / n_rolls;
          g_assert_cmpfloat_with_epsilon (at_most, muster_roll_request_chance (requests[i], total),
                                          0.01);
        }
    }
}

static void
test_scripted (void)
{
  g_autoptr (MusterRules) rules = muster_rules_new ();
  MusterRoll roll;

  muster_rules_script_dice (rules, (int[]) { 6, 5, 1, 2, 6, 5, 1, 2 }, 8);
  g_assert_cmpint (muster_rules_roll (rules, &higher_2d6).kept, ==, 11);

  roll = muster_rules_roll (rules, &lower_2d6);
  g_assert_cmpint (roll.kept, ==, 3);
  g_assert_cmpint (roll.totals[0], ==, 11);
  g_assert_cmpint (roll.faces[1][1], ==, 2);
  g_assert_false (roll.typed);
  g_assert_cmpuint (muster_rules_get_dice (rules).count, ==, 0);

  muster_rules_roll (rules, &d20);
  g_assert_cmpuint (muster_rules_get_dice (rules).count, ==, 1);
}

static void
test_typed (void)
{
  g_assert_cmpint (type_in (&d20, " 20 ").faces[0][0], ==, 20);
  g_assert_cmpint (type_in (&(MusterRollRequest) { 2, 6 }, "3+4").kept, ==, 7);
  g_assert_cmpint (type_in (&lower_2d6, "9").kept, ==, 9);
  g_assert_cmpint (type_in (&lower_2d6, "9, 4").kept, ==, 4);
  g_assert_cmpint (type_in (&higher_2d6, "4 9").kept, ==, 9);
  g_assert_cmpint (type_in (&higher_2d6, "1+2 / 6+5").kept, ==, 11);
  g_assert_cmpint (type_in (&higher_2d6, "1 2 6 5").faces[1][0], ==, 6);
}

static void
test_impossible (void)
{
  const char *texts[] = { "", "x", "1", "13", "-7", "7.5", "2 3 4", "1 2 3 7", "1 1 1 1 1" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      MusterRoll roll;

      g_assert_false (muster_roll_request_parse (&lower_2d6, texts[i], &roll, &error));
      g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dice/seeded/resume", test_resume);
  g_test_add_func ("/dice/G3/seeded-dice-match-the-odds", test_fair);
  g_test_add_func ("/dice/scripted", test_scripted);
  g_test_add_func ("/dice/G2/typed", test_typed);
  g_test_add_func ("/dice/G2/impossible", test_impossible);

  return g_test_run ();
}
