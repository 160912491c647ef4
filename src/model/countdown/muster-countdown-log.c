/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/countdown/muster-countdown-log.h"

#include <glib/gi18n.h>

#include "model/war/muster-battle.h"

/* Gives @line the counters, and a title: the entry's first name, or else @fallback. */
static void
begin_line (MusterLogEntry *entry, MusterLogLine *line, const char *fallback)
{
  const char *name = muster_log_entry_get_name (entry, 0);

  line->title = g_strdup (*name != '\0' ? name : fallback);
  line->has_counters = TRUE;
  line->is_detail_public = TRUE;

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    {
      line->counters[side] = muster_log_entry_get_number (entry, MUSTER_STORY_COUNTERS + side);
      line->moved[side] = muster_log_entry_get_number (entry, MUSTER_STORY_CHANGES + side) != 0;
    }
}

/* A task's first number is its result. Returns whichever of the three texts fits it. */
static const char *
take_result (MusterLogEntry *entry,
             MusterLogLine *line,
             const char *win,
             const char *loss,
             const char *draw)
{
  int result = muster_log_entry_get_number (entry, MUSTER_STORY_FIRST);

  line->result = CLAMP (result, MUSTER_RESULT_WIN, MUSTER_RESULT_DRAW);
  line->icon_name = muster_result_get_icon_name (line->result);

  return (const char *[]) { win, loss, draw }[line->result - MUSTER_RESULT_WIN];
}

/* Numbers: each side's headcount. */
static void
describe_armies (MusterLogEntry *entry, MusterLogLine *line)
{
  int allies = muster_log_entry_get_number (entry, MUSTER_STORY_FIRST);
  int enemy = muster_log_entry_get_number (entry, MUSTER_STORY_SECOND);

  begin_line (entry, line, _ ("The armies meet"));

  if (allies > 0 || enemy > 0)
    /* Translators: the headcounts of the two sides */
    line->detail = g_strdup_printf (_ ("%'d against %'d"), allies, enemy);
}

static void
describe_mission (MusterLogEntry *entry, MusterLogLine *line)
{
  begin_line (entry, line, _ ("A mission"));
  line->detail = g_strdup (take_result (entry, line, _ ("Mission succeeded"), _ ("Mission failed"),
                                        _ ("Mission undecided")));
}

static void
describe_enemy_mission (MusterLogEntry *entry, MusterLogLine *line)
{
  begin_line (entry, line, _ ("An enemy mission"));
  line->detail =
      g_strdup (take_result (entry, line, _ ("Enemy mission foiled"), _ ("Enemy mission succeeded"),
                             _ ("Enemy mission undecided")));
}

/* Numbers: its result, and its place among the objectives. Only automatic play rolls for one. */
static void
describe_objective (MusterLogEntry *entry, MusterLogLine *line)
{
  int number = muster_log_entry_get_number (entry, MUSTER_STORY_SECOND);
  g_autofree char *won = g_strdup_printf (_ ("Objective %d succeeded"), number);
  g_autofree char *lost = g_strdup_printf (_ ("Objective %d failed"), number);
  g_autofree char *drawn = g_strdup_printf (_ ("Objective %d undecided"), number);
  const char *outcome = take_result (entry, line, won, lost, drawn);

  begin_line (entry, line, outcome);
  line->detail = *muster_log_entry_get_name (entry, 0) != '\0'
                     ? g_strdup (outcome)
                     : muster_log_entry_describe_roll (entry);
}

/* Names: the row's text, and the player who rolled. */
static void
describe_event (MusterLogEntry *entry, MusterLogLine *line)
{
  const char *player = muster_log_entry_get_name (entry, 1);

  begin_line (entry, line, _ ("An event"));
  /* Translators: %s is a player, and %d what their die showed */
  line->detail = *player != '\0' ? g_strdup_printf (_ ("%s rolled %d"), player, entry->kept)
                                 : muster_log_entry_describe_roll (entry);
}

static void
describe_elite (MusterLogEntry *entry, MusterLogLine *line)
{
  begin_line (entry, line, _ ("The enemy’s elite band strikes"));
}

/* Names: the unit's. Numbers: its side. */
static void
describe_unit (MusterLogEntry *entry, MusterLogLine *line)
{
  const char *loss = muster_log_entry_get_number (entry, MUSTER_STORY_FIRST) == MUSTER_SIDE_ALLIES
                         ? _ ("An allied unit is lost")
                         : _ ("An enemy unit is lost");

  begin_line (entry, line, loss);

  if (*muster_log_entry_get_name (entry, 0) != '\0')
    line->detail = g_strdup (loss);
}

static void
describe_counter (MusterLogEntry *entry, MusterLogLine *line)
{
  begin_line (entry, line, _ ("A counter is changed"));
  line->detail = g_strdup (_ ("Set by the GM"));
}

/* Names: the task's. Numbers: its battle's new result. */
static void
describe_correction (MusterLogEntry *entry, MusterLogLine *line)
{
  begin_line (entry, line, _ ("An objective"));

  if (muster_log_entry_get_number (entry, MUSTER_STORY_FIRST) == MUSTER_RESULT_NONE)
    line->detail = g_strdup (_ ("Its battle is reopened"));
  else
    line->detail = g_strdup (take_result (entry, line, _ ("Its battle is won after all"),
                                          _ ("Its battle is lost after all"),
                                          _ ("Its battle is a draw after all")));
}

static void
describe_return (MusterLogEntry *entry, MusterLogLine *line)
{
  begin_line (entry, line, _ ("A unit"));
  line->detail = g_strdup (_ ("Brought back by the GM"));
}

const MusterLogWording muster_countdown_wordings[] = {
  { "armies", "muster-armies-symbolic", describe_armies },
  { "mission", NULL, describe_mission },
  { "enemy-mission", NULL, describe_enemy_mission },
  { "objective", NULL, describe_objective },
  { "event", "muster-die-symbolic", describe_event },
  { "elite", "muster-squadron-symbolic", describe_elite },
  { "unit", "muster-field-symbolic", describe_unit },
  { "counter", "document-edit-symbolic", describe_counter },
  { "correction", "edit-undo-symbolic", describe_correction },
  { "return", "edit-undo-symbolic", describe_return },
  { NULL },
};
