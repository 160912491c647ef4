/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-story.h"

typedef struct
{
  char *name;
  int count;
} Kind;

/* Takes @name. Groups of one kind, drawn from several companies, are told as one. */
static void
add_kind (GArray *kinds, char *name, int count)
{
  for (guint i = 0; i < kinds->len; i++)
    if (g_str_equal (g_array_index (kinds, Kind, i).name, name))
      {
        g_array_index (kinds, Kind, i).count += count;
        g_free (name);
        return;
      }

  g_array_append_vals (kinds, &(Kind) { name, count }, 1);
}

/* Players know a named enemy by that name only. */
static void
count_group (MusterGroup *group,
             const MusterAudience *audience,
             gboolean has_figures,
             GArray *kinds)
{
  int count = group->members->len == 0 && muster_audience_sees (audience, group) ? group->count : 0;

  muster_list_foreach (MusterMember, member, group->members)
    if (muster_audience_sees (audience, member) && member->is_named && !has_figures)
      add_kind (kinds, muster_audience_name (audience, member), 1);
    else
      count += muster_audience_sees (audience, member);

  if (count > 0)
    add_kind (kinds, muster_audience_name (audience, group), count);
}

static char *
list_creatures (MusterSquad *squad, const MusterAudience *audience)
{
  g_autoptr (GArray) kinds = g_array_new (FALSE, FALSE, sizeof (Kind));
  g_autoptr (GStrvBuilder) phrases = g_strv_builder_new ();
  gboolean has_figures = muster_audience_has_figures (audience, squad->side);

  muster_list_foreach (MusterGroup, group, squad->groups)
    count_group (group, audience, has_figures, kinds);

  for (guint i = 0; i < kinds->len; i++)
    {
      g_autofree char *name = g_array_index (kinds, Kind, i).name;
      int count = g_array_index (kinds, Kind, i).count;

      if (count > 1 && has_figures)
        g_strv_builder_take (phrases, g_strdup_printf ("%d\u00a0×\u00a0%s", count, name));
      else
        g_strv_builder_add (phrases, name);
    }

  return muster_phrases_join (phrases, ", ");
}

static void
tell_force (MusterSquad *squad, const MusterAudience *audience, GPtrArray *forces)
{
  g_autofree char *title = muster_squad_dup_title (squad);
  g_autofree char *list = list_creatures (squad, audience);

  if (*list != '\0' && muster_audience_is_gm (audience) && squad->side == MUSTER_SIDE_ENEMY)
    /* Translators: %s is a list of creatures */
    muster_passages_add (forces, title,
                         g_strdup_printf (_ ("%s; morale %d"), list,
                                          muster_squad_get_morale_keeper (squad)->morale));
  else if (*list != '\0')
    muster_passages_add (forces, title, g_steal_pointer (&list));
}

static char *
describe_fates (const int *counts)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();
  int n;

  if ((n = counts[MUSTER_FATE_DEAD]) > 0)
    g_strv_builder_take (parts, g_strdup_printf (ngettext ("%d dead", "%d dead", n), n));
  if ((n = counts[MUSTER_FATE_CAPTURED]) > 0)
    g_strv_builder_take (parts, g_strdup_printf (ngettext ("%d captured", "%d captured", n), n));
  if ((n = counts[MUSTER_FATE_FLED]) > 0)
    g_strv_builder_take (parts, g_strdup_printf (ngettext ("%d fled", "%d fled", n), n));

  return muster_phrases_join (parts, " · ");
}

static void
tell_losses (MusterSquad *squad, const MusterAudience *audience, GPtrArray *losses)
{
  g_autoptr (GPtrArray) members = muster_squad_list_members (squad);
  g_autofree char *title = muster_squad_dup_title (squad);
  int counts[MUSTER_FATE_CAPTURED + 1] = { 0 };
  int whole = 0;
  int lost;

  for (guint i = 0; i < members->len; i++)
    if (muster_audience_sees (audience, members->pdata[i]))
      {
        counts[MUSTER_MEMBER (members->pdata[i])->fate]++;
        whole++;
      }

  lost = counts[MUSTER_FATE_DEAD] + counts[MUSTER_FATE_CAPTURED];

  if (muster_audience_has_figures (audience, squad->side) && counts[MUSTER_FATE_FIGHTING] < whole)
    muster_passages_add (losses, title, describe_fates (counts));
  else if (lost > 0)
    muster_passages_add (losses, title, muster_describe_toll (lost, whole));
}

void
muster_squadron_tell_sides (MusterBattle *battle,
                            const MusterAudience *audience,
                            MusterChapter *chapter)
{
  muster_list_foreach (MusterSquad, squad, MUSTER_SQUADRON (battle)->squads)
    if (!squad->sits_out)
      {
        tell_force (squad, audience, chapter->forces[squad->side]);
        tell_losses (squad, audience, chapter->losses[squad->side]);
      }
}
