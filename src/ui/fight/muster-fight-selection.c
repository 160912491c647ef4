/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/fight/muster-fight-selection.h"

#define SELECTION_KEY "muster-fight-selection"

/* By ID, since undo makes a member anew. */
typedef struct
{
  MusterId member;
  MusterShare share;
} Pick;

struct _MusterFightSelection
{
  GObject parent_instance;

  MusterView *view;
  GArray *picks;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterFightSelection, muster_fight_selection, G_TYPE_OBJECT)

static Pick *
pick_at (MusterFightSelection *self, guint index)
{
  return &g_array_index (self->picks, Pick, index);
}

static int
find_index (MusterFightSelection *self, MusterMember *member)
{
  for (guint i = 0; i < self->picks->len; i++)
    if (pick_at (self, i)->member == muster_object_get_id (member))
      return (int) i;

  return -1;
}

static void
add (MusterFightSelection *self, MusterMember *member)
{
  Pick pick = { muster_object_get_id (member), MUSTER_SHARE_FULL };

  if (find_index (self, member) < 0)
    g_array_append_val (self->picks, pick);
}

static void
muster_fight_selection_finalize (GObject *object)
{
  g_array_unref (MUSTER_FIGHT_SELECTION (object)->picks);

  G_OBJECT_CLASS (muster_fight_selection_parent_class)->finalize (object);
}

static void
muster_fight_selection_class_init (MusterFightSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_fight_selection_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_fight_selection_init (MusterFightSelection *self)
{
  self->picks = g_array_new (FALSE, FALSE, sizeof (Pick));
}

MusterFightSelection *
muster_fight_selection_attach (gpointer view)
{
  MusterFightSelection *self = g_object_new (MUSTER_TYPE_FIGHT_SELECTION, NULL);

  self->view = view;
  g_object_set_data_full (view, SELECTION_KEY, self, g_object_unref);

  return self;
}

MusterFightSelection *
muster_fight_selection_of (gpointer widget)
{
  while (g_object_get_data (widget, SELECTION_KEY) == NULL)
    widget = gtk_widget_get_parent (widget);

  return g_object_get_data (widget, SELECTION_KEY);
}

GArray *
muster_fight_selection_list (MusterFightSelection *self)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (MusterTarget));
  gpointer battle = muster_view_get_object (self->view);

  for (guint i = 0; i < self->picks->len; i++)
    {
      MusterTarget target = { muster_object_lookup (battle, pick_at (self, i)->member),
                              pick_at (self, i)->share };

      if (MUSTER_IS_MEMBER (target.member))
        g_array_append_val (targets, target);
    }

  return targets;
}

gboolean
muster_fight_selection_find (MusterFightSelection *self, MusterMember *member, MusterShare *share)
{
  int index = find_index (self, member);

  if (index >= 0 && share != NULL)
    *share = pick_at (self, index)->share;

  return index >= 0;
}

void
muster_fight_selection_toggle (MusterFightSelection *self, gpointer *members, guint n_members)
{
  guint n_before = self->picks->len;

  for (guint i = 0; i < n_members; i++)
    add (self, members[i]);

  if (self->picks->len == n_before)
    for (guint i = 0; i < n_members; i++)
      g_array_remove_index (self->picks, find_index (self, members[i]));

  g_signal_emit (self, changed_signal, 0);
}

void
muster_fight_selection_extend (MusterFightSelection *self, GPtrArray *members, MusterMember *member)
{
  MusterId anchor = self->picks->len > 0 ? pick_at (self, self->picks->len - 1)->member : 0;
  guint from;
  guint to;

  if (!g_ptr_array_find (members, member, &to))
    g_return_if_reached ();

  if (!g_ptr_array_find (members, muster_object_lookup (member, anchor), &from))
    from = to;

  for (guint i = MIN (from, to); i <= MAX (from, to); i++)
    if (MUSTER_MEMBER (members->pdata[i])->fate == MUSTER_FATE_FIGHTING)
      add (self, members->pdata[i]);

  g_signal_emit (self, changed_signal, 0);
}

void
muster_fight_selection_set_shares (MusterFightSelection *self,
                                   const MusterTarget *targets,
                                   guint n_targets)
{
  for (guint i = 0; i < n_targets; i++)
    pick_at (self, find_index (self, targets[i].member))->share = targets[i].share;

  g_signal_emit (self, changed_signal, 0);
}

void
muster_fight_selection_clear (MusterFightSelection *self)
{
  g_array_set_size (self->picks, 0);
  g_signal_emit (self, changed_signal, 0);
}
