/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever is typed for dice is refused with a reason, or is something that they could show. */

#include "muster-fuzz.h"
#include "rules/muster-dice-expression.h"

static const MusterRollRequest requests[] = {
  { 1, 20, MUSTER_KEEP_ONLY }, { 1, 20, MUSTER_KEEP_HIGHER }, { 2, 6, MUSTER_KEEP_ONLY },
  { 2, 6, MUSTER_KEEP_LOWER }, { 2, 6, MUSTER_KEEP_HIGHER },  { 1, 100, MUSTER_KEEP_ONLY },
};

static void
try_expression (const char *text)
{
  g_autoptr (MusterRules) rules = muster_rules_new ();
  g_autoptr (GError) error = NULL;
  MusterDiceExpression expression;
  MusterDiceResult result;
  int total;

  if (!muster_dice_expression_parse (text, &expression, &error))
    {
      muster_fuzz_check_text (g_strdup (error->message));
      return;
    }

  result = muster_dice_expression_roll (&expression, rules);
  muster_fuzz_check_text (muster_dice_result_format (&result));

  total = result.modifier;
  for (guint i = 0; i < result.n_faces; i++)
    total += result.faces[i];
  g_assert_cmpint (result.total, ==, total);
}

static void
try_roll (const MusterRollRequest *request, const char *text)
{
  g_autoptr (GError) error = NULL;
  MusterRoll roll;

  if (!muster_roll_request_parse (request, text, &roll, &error))
    {
      muster_fuzz_check_text (g_strdup (error->message));
      return;
    }

  g_assert_cmpint (roll.kept, >=, request->n_dice);
  g_assert_cmpint (roll.kept, <=, (gint64) request->n_dice * request->sides);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = muster_fuzz_dup_text (data, size);

  try_expression (text);
  for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
    try_roll (&requests[i], text);

  return 0;
}
