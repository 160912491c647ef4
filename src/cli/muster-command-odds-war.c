/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/muster-command.h"
#include "rules/muster-war-score.h"

static void
print_json (double win)
{
  g_autoptr (JsonObject) answer = json_object_new ();

  json_object_set_double_member (answer, "win", win);
  json_object_set_double_member (answer, "lose", 1 - win);
  muster_cli_print_json (answer);
}

static void
print_text (double win)
{
  muster_cli_print_chance (_ ("Win"), win);
  muster_cli_print_chance (_ ("Lose"), 1 - win);
}

static gboolean
run (MusterInvocation *call, GError **error)
{
  MusterWarScore score;
  double success;

  if (!muster_cli_read_race (call, N_ ("The allies’ chance in each battle, from 0 to 1"),
                             MUSTER_MAX_WAR_SCORE, score.of, &success, error))
    return FALSE;

  if (call->json)
    print_json (muster_war_score_chance (&score, success));
  else
    print_text (muster_war_score_chance (&score, success));

  return TRUE;
}

const MusterCommand muster_command_odds_war = {
  .name = "odds war",
  .synopsis = "ALLIES ENEMY --success P",
  .summary = N_ ("The chance of winning the war from these scores"),
  .min_operands = 2,
  .max_operands = 2,
  .has_json = TRUE,
  .run = run,
};
