/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/countdown/muster-countdown-handouts.h"

#include <glib/gi18n.h>

#include "model/countdown/muster-countdown.h"
#include "ui/widgets/muster-widget-utils.h"

static void
add_counters (MusterPrintout *printout, MusterCountdown *battle)
{
  static const MusterColumn columns[] = {
    { N_ ("Side"), 0.22 },
    { N_ ("Counter"), 0.78, 20 },
    { NULL },
  };
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  MusterCounters counters = muster_countdown_get_counters (battle);

  muster_printout_add_heading (printout, _ ("Counters"), _ ("The first side to reach 0 loses"));
  muster_printout_begin_table (printout, columns);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      g_strv_builder_add (cells, muster_war_get_side (muster_war_of (battle), side)->name);
      g_strv_builder_take (cells, g_strdup_printf ("%d", counters.of[side]));
      muster_printout_add_row (printout, cells);
    }
}

static void
add_queue (MusterPrintout *printout, const char *heading, MusterList *tasks)
{
  static const MusterColumn columns[] = {
    { N_ ("Name"), 0.8 },
    { N_ ("Result"), 0.2, 1 },
    { NULL },
  };
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_autoptr (GPtrArray) queue = muster_tasks_list_queue (tasks);

  if (queue->len == 0)
    return;

  muster_printout_add_heading (printout, heading, "");
  muster_printout_begin_table (printout, columns);

  for (guint i = 0; i < queue->len; i++)
    {
      MusterTask *task = queue->pdata[i];

      g_strv_builder_take (cells, task->kind == MUSTER_TASK_KIND_ENEMY_MISSION
                                      ? g_strdup_printf (_ ("%s (the enemy’s)"), task->name)
                                      : g_strdup (task->name));
      g_strv_builder_add (cells, "");
      muster_printout_add_row (printout, cells);
    }
}

static char *
format_change (int change)
{
  return change != 0 ? muster_format_signed (change) : g_strdup ("");
}

static void
add_events (MusterPrintout *printout, MusterEventTable *table)
{
  static const MusterColumn columns[] = {
    { N_ ("Roll"), 0.1 },  { N_ ("Event"), 0.42 },    { N_ ("Allies"), 0.1 },
    { N_ ("Enemy"), 0.1 }, { N_ ("Leads To"), 0.28 }, { NULL },
  };
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_autofree char *rule = g_strdup_printf (_ ("Roll a d%d after each objective"), table->die);

  muster_printout_add_heading (printout, _ ("Event Table"), rule);
  muster_printout_begin_table (printout, columns);

  muster_list_foreach (MusterEventRow, row, table->rows)
    {
      g_strv_builder_take (cells, row->low == row->high
                                      ? g_strdup_printf ("%d", row->low)
                                      : g_strdup_printf ("%d–%d", row->low, row->high));
      g_strv_builder_add (cells, row->name);
      g_strv_builder_take (cells, format_change (row->allies));
      g_strv_builder_take (cells, format_change (row->enemy));
      g_strv_builder_add (cells, row->leads_to);
      muster_printout_add_row (printout, cells);
    }
}

void
muster_countdown_handouts_add (MusterPrintout *printout, MusterBattle *battle)
{
  MusterCountdown *countdown = MUSTER_COUNTDOWN (battle);

  g_return_if_fail (MUSTER_IS_COUNTDOWN (battle));

  muster_handouts_begin_gm_sheet (printout, battle);
  add_counters (printout, countdown);
  add_events (printout, muster_countdown_get_table (countdown));
  add_queue (printout, _ ("Missions"), countdown->missions);
  add_queue (printout, _ ("Objectives"), countdown->objectives);
}
