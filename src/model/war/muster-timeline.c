/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/war/muster-timeline.h"

#include "model/armies/muster-ledger.h"

typedef struct
{
  MusterStrengthPoint point;
  guint army;
  guint occasion;
} Mark;

static int
compare_moments (gconstpointer a, gconstpointer b)
{
  return ((const Mark *) a)->point.moment - ((const Mark *) b)->point.moment;
}

/* What no ledger dates goes before the whole of the next occasion, so as not to split it. */
static void
hoist_unrecorded (GArray *marks)
{
  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, Mark, i).point.is_unrecorded)
      {
        Mark *all = &g_array_index (marks, Mark, 0);
        Mark mark = all[i];
        guint place = i;

        for (; place > 0 && all[place - 1].army != mark.army &&
               g_str_equal (all[place - 1].point.label, all[i + 1].point.label);
             place--)
          all[place] = all[place - 1];

        all[place] = mark;
      }
}

static GArray *
list_marks (GPtrArray *armies)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (Mark));

  for (guint i = 0; i < armies->len; i++)
    {
      g_autoptr (GArray) points = muster_army_list_strengths (armies->pdata[i]);

      for (guint j = 0; j < points->len; j++)
        g_array_append_vals (marks, &(Mark) { g_array_index (points, MusterStrengthPoint, j), i },
                             1);
    }

  g_array_sort (marks, compare_moments);
  hoist_unrecorded (marks);

  return marks;
}

/* What befalls several armies at once, as a battle does, is one occasion. */
static void
place_marks (GArray *marks, GPtrArray *occasions)
{
  for (guint i = 0; i < marks->len; i++)
    {
      Mark *mark = &g_array_index (marks, Mark, i);

      if (i == 0 || !g_str_equal (mark->point.label, occasions->pdata[occasions->len - 1]))
        g_ptr_array_add (occasions, (char *) mark->point.label);

      mark->occasion = occasions->len - 1;
    }
}

MusterTimeline *
muster_timeline_new (MusterWar *war)
{
  MusterTimeline *self = g_new0 (MusterTimeline, 1);
  g_autoptr (GArray) marks = NULL;
  guint n_occasions;

  self->armies = muster_list_armies (war);
  self->occasions = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = self->armies->len; i-- > 0;)
    if (!muster_war_find_side (
            war, muster_object_get_ancestor (self->armies->pdata[i], MUSTER_TYPE_FACTION), NULL))
      g_ptr_array_remove_index (self->armies, i);

  marks = list_marks (self->armies);
  place_marks (marks, self->occasions);
  n_occasions = self->occasions->len;
  self->heads = g_new0 (double, (gsize) self->armies->len *n_occasions);

  for (guint i = 0; i < marks->len; i++)
    {
      const Mark *mark = &g_array_index (marks, Mark, i);

      for (guint j = mark->occasion; j < n_occasions; j++)
        self->heads[mark->army * n_occasions + j] = (double) mark->point.heads;
    }

  return self;
}

void
muster_timeline_free (MusterTimeline *self)
{
  g_ptr_array_unref (self->armies);
  g_ptr_array_unref (self->occasions);
  g_free (self->heads);
  g_free (self);
}
