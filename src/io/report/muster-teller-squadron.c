/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "io/report/muster-forces.h"
#include "io/report/muster-teller.h"
#include "model/squadron/muster-squadron-forces.h"

static gboolean
is_told (MusterMember *member, MusterEdition edition)
{
  return edition == MUSTER_EDITION_GM || !member->is_hidden;
}

static void
tell_force (MusterSquad *squad, MusterEdition edition, GPtrArray *forces)
{
  g_autoptr (GStrvBuilder) groups = g_strv_builder_new ();
  g_autofree char *title = muster_squad_dup_title (squad);
  g_autofree char *list = NULL;

  muster_list_foreach (MusterGroup, group, squad->groups)
    {
      g_autofree char *label = muster_group_dup_label (group);
      int count = group->members->len == 0 && edition == MUSTER_EDITION_GM ? group->count : 0;

      muster_list_foreach (MusterMember, member, group->members)
        count += is_told (member, edition);

      if (count > 1 && muster_edition_has_figures (edition, squad->side))
        g_strv_builder_take (groups, g_strdup_printf ("%d\u00a0×\u00a0%s", count, label));
      else if (count > 0)
        g_strv_builder_add (groups, label);
    }

  list = muster_phrases_join (groups, ", ");

  if (*list != '\0' && edition == MUSTER_EDITION_GM && squad->side == MUSTER_SIDE_ENEMY)
    /* Translators: %s is a list of creatures */
    muster_passages_add (forces, title, g_strdup_printf (_ ("%s; morale %d"), list, squad->morale));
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
tell_losses (MusterSquad *squad, MusterEdition edition, GPtrArray *losses)
{
  g_autoptr (GPtrArray) members = muster_squad_list_members (squad);
  g_autofree char *title = muster_squad_dup_title (squad);
  int counts[MUSTER_FATE_CAPTURED + 1] = { 0 };
  int whole = 0;
  int lost;

  for (guint i = 0; i < members->len; i++)
    if (is_told (members->pdata[i], edition))
      {
        counts[MUSTER_MEMBER (members->pdata[i])->fate]++;
        whole++;
      }

  lost = counts[MUSTER_FATE_DEAD] + counts[MUSTER_FATE_CAPTURED];

  if (muster_edition_has_figures (edition, squad->side) && counts[MUSTER_FATE_FIGHTING] < whole)
    muster_passages_add (losses, title, describe_fates (counts));
  else if (lost > 0)
    muster_passages_add (losses, title, muster_describe_toll (lost, whole));
}

static void
tell_sides (MusterBattle *battle, MusterEdition edition, MusterChapter *chapter)
{
  muster_list_foreach (MusterSquad, squad, MUSTER_SQUADRON (battle)->squads)
    if (!squad->sits_out)
      {
        tell_force (squad, edition, chapter->forces[squad->side]);
        tell_losses (squad, edition, chapter->losses[squad->side]);
      }
}

/* Someone with a name of their own, or the only one of their kind. */
static gboolean
is_notable (MusterSquadron *battle, const char *name)
{
  muster_list_foreach (MusterSquad, squad, battle->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      muster_list_foreach (MusterMember, member, group->members)
        if (g_str_equal (member->name, name))
          return member->is_named || group->count == 1;

  return FALSE;
}

static gboolean
is_first_to_fall (MusterLogEntry *entry)
{
  muster_list_foreach (MusterLogEntry, other, muster_object_get_list (entry))
    if (g_str_equal (other->kind, entry->kind) && other->is_public)
      return other == entry;

  return FALSE;
}

static gboolean
is_turning_point (MusterLogEntry *entry)
{
  static const char *const kinds[] = {
    "guest", "hidden", "morale", "nerve", "reinforcements", "send-off", NULL,
  };

  if (g_str_equal (entry->kind, "fate"))
    return is_first_to_fall (entry) ||
           is_notable (muster_squadron_of (entry), muster_log_entry_get_name (entry, 0));

  if (g_str_equal (entry->kind, "check"))
    return muster_log_entry_get_number (entry, 1) != MUSTER_MORALE_OUTCOME_DUE;

  return g_strv_contains (kinds, entry->kind);
}

const MusterTeller muster_squadron_teller = {
  muster_squadron_get_type,
  tell_sides,
  is_turning_point,
};
