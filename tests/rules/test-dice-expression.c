/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-dice-expression.h"
#include "rules/muster-error.h"

static void
assert_refused (const char *text, MusterError code)
{
  g_autoptr (GError) error = NULL;
  MusterDiceExpression expression;

  g_test_message ("“%s”", text);
  g_assert_false (muster_dice_expression_parse (text, &expression, &error));
  g_assert_error (error, MUSTER_ERROR, (int) code);
}

static void
test_roll (void)
{
  static const int faces[] = { 4, 2, 6, 1 };
  static const struct
  {
    const char *text;
    int total;
    const char *working;
  } cases[] = {
    { "12", 12, "12" },
    { " -3 ", -3, "−3" },
    { "10 + 2", 12, "12" },
    { "d6", 4, "[4]" },
    { "4d6+3", 16, "[4, 2, 6, 1] + 3" },
    { "3W6+w6", 13, "[4, 2, 6, 1]" },
    { "2d8+1d6-1", 11, "[4, 2, 6] − 1" },
    { "2D8 − d6 − 5", -5, "[4, 2, −6] − 5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterRules) rules = muster_rules_new ();
      g_autofree char *working = NULL;
      MusterDiceExpression expression;
      MusterDiceResult result;

      muster_rules_script_dice (rules, faces, G_N_ELEMENTS (faces));
      g_assert_true (muster_dice_expression_parse (cases[i].text, &expression, NULL));
      result = muster_dice_expression_roll (&expression, rules);
      working = muster_dice_result_format (&result);

      g_assert_cmpint (result.total, ==, cases[i].total);
      g_assert_cmpstr (working, ==, cases[i].working);
    }
}

static void
test_nonsense (void)
{
  static const char *const texts[] = {
    "",     " ",   "+",    "d",    "2d",  "0d6",   "2d0",
    "2d6+", "1 2", "2 d6", "1--2", "1.5", "2d6d6", "2d6 fire",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (texts[i], MUSTER_ERROR_INVALID);
}

static void
test_limits (void)
{
  g_autoptr (MusterRules) rules = muster_rules_new ();
  g_autoptr (GString) groups = g_string_new ("d4");
  MusterDiceExpression expression;

  g_assert_true (muster_dice_expression_parse ("100d1000-100d6+99999", &expression, NULL));
  g_assert_cmpuint (muster_dice_expression_roll (&expression, rules).n_faces, ==, 200);

  assert_refused ("100d6-101d6", MUSTER_ERROR_TOO_LARGE);
  assert_refused ("d1001", MUSTER_ERROR_TOO_LARGE);
  assert_refused ("99999+1", MUSTER_ERROR_TOO_LARGE);
  assert_refused ("5-99999999999999999999", MUSTER_ERROR_TOO_LARGE);

  for (int i = 1; i < MUSTER_EXPRESSION_MAX_TERMS; i++)
    g_string_append (groups, "+d4");
  g_assert_true (muster_dice_expression_parse (groups->str, &expression, NULL));
  assert_refused (g_string_append (groups, "+d4")->str, MUSTER_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dice-expression/roll", test_roll);
  g_test_add_func ("/dice-expression/nonsense", test_nonsense);
  g_test_add_func ("/dice-expression/limits", test_limits);

  return g_test_run ();
}
