/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What players know of a squadron battle (S9, G4). */

#include "config.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-harm.h"
#include "model/squadron/muster-squadron-story.h"

/* A player runs their own spy, whom only the others must not know of. */
static gboolean
is_member_known (MusterObject *object, const MusterAudience *audience)
{
  MusterMember *member = MUSTER_MEMBER (object);

  return !member->is_hidden || (audience->kind == MUSTER_AUDIENCE_KIND_PLAYER &&
                                muster_member_get_group (member)->is_spy &&
                                muster_member_get_squad (member)->player == audience->player);
}

/* A gap in the numbers would give away someone who is hidden, or the kind of a named enemy. */
static gboolean
shares_numbers (MusterMember *member, MusterMember *other, gboolean has_figures)
{
  return other->is_hidden == member->is_hidden && (has_figures || !other->is_named) &&
         (!other->is_hidden || muster_member_get_group (other) == muster_member_get_group (member));
}

static char *
name_member (MusterObject *object, const MusterAudience *audience)
{
  MusterMember *member = MUSTER_MEMBER (object);
  MusterSide side = muster_member_get_squad (member)->side;
  const char *kind = muster_member_get_group (member)->label;
  int count = 0;
  int number = 0;

  if (member->is_named || muster_audience_is_gm (audience))
    return g_strdup (member->name);

  muster_list_foreach (MusterSquad, squad, muster_squadron_of (member)->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      if (squad->side == side && g_str_equal (group->label, kind))
        muster_list_foreach (MusterMember, other, group->members)
          if (shares_numbers (member, other, muster_audience_has_figures (audience, side)))
            {
              count++;
              number += other->number <= member->number;
            }

  /* Nobody in a crowd has a number, since that would tell how large it is. */
  if (count == 1 || muster_audience_count (audience, side, count) < count)
    return g_strdup (kind);

  return g_strdup_printf (C_ ("member", "%s %d"), kind, number);
}

static gboolean
is_group_known (MusterObject *group, const MusterAudience *audience)
{
  muster_list_foreach (MusterObject, member, MUSTER_GROUP (group)->members)
    if (is_member_known (member, audience))
      return TRUE;

  return FALSE;
}

static char *
name_group (MusterObject *group, const MusterAudience *audience)
{
  return muster_group_dup_label (MUSTER_GROUP (group));
}

static MusterSecrecy
get_group_secrecy (MusterObject *group)
{
  muster_list_foreach (MusterMember, member, MUSTER_GROUP (group)->members)
    if (member->is_hidden && member->fate == MUSTER_FATE_FIGHTING)
      return MUSTER_SECRECY_HIDDEN;

  return MUSTER_SECRECY_NONE;
}

static GPtrArray *
list_hidden (MusterGroup *group)
{
  GPtrArray *targets = g_ptr_array_new ();

  muster_list_foreach (MusterMember, member, group->members)
    if (member->is_hidden)
      g_ptr_array_add (targets, member);

  return targets;
}

static char *
describe_group (MusterObject *group)
{
  g_autoptr (GPtrArray) hidden = list_hidden (MUSTER_GROUP (group));

  return g_strdup_printf (ngettext ("%u hidden creature", "%u hidden creatures", hidden->len),
                          hidden->len);
}

static void
reveal_group (MusterObject *group)
{
  g_autoptr (GPtrArray) hidden = list_hidden (MUSTER_GROUP (group));

  muster_squadron_set_hidden (muster_squadron_of (group), FALSE, hidden, NULL);
}

static gboolean
is_squad_known (MusterObject *squad, const MusterAudience *audience)
{
  muster_list_foreach (MusterObject, group, MUSTER_SQUAD (squad)->groups)
    if (is_group_known (group, audience))
      return TRUE;

  return FALSE;
}

static char *
name_squad (MusterObject *squad, const MusterAudience *audience)
{
  return g_strdup (muster_squad_name_commander (MUSTER_SQUAD (squad)));
}

static gboolean
is_turn_known (MusterObject *object, const MusterAudience *audience)
{
  MusterTurn *turn = MUSTER_TURN (object);

  for (guint i = 0; i < turn->members->len; i++)
    if (is_member_known (MUSTER_OBJECT (muster_turn_get_member (turn, i)), audience))
      return TRUE;

  return turn->members->len == 0;
}

/* The GM's title for a turn can be the name of a hidden member, or tell that there are several. */
static char *
name_turn (MusterObject *object, const MusterAudience *audience)
{
  MusterSquad *squad = muster_turn_get_squad (MUSTER_TURN (object));

  if (squad != NULL && !muster_audience_is_gm (audience))
    return name_squad (MUSTER_OBJECT (squad), audience);

  return g_strdup (muster_turn_get_title (MUSTER_TURN (object)));
}

/* The game's conditions can be seen. The GM's own, on an enemy, may be a note of anything. */
static gboolean
is_condition_known (MusterObject *condition, const MusterAudience *audience)
{
  MusterSquad *squad = muster_object_get_ancestor (condition, MUSTER_TYPE_SQUAD);

  return MUSTER_CONDITION (condition)->kind != MUSTER_CONDITION_KIND_OWN ||
         muster_audience_has_figures (audience, squad->side);
}

static void
list_groups (MusterObject *battle, MusterSecretSearch *secrets)
{
  if (muster_battle_is_open (battle))
    muster_list_foreach (MusterSquad, squad, MUSTER_SQUADRON (battle)->squads)
      muster_secrets_gather (secrets, squad->groups);
}

const MusterSecretRule muster_squadron_secrets[] = {
  { muster_squadron_get_type, .list_parts = list_groups },
  { muster_squad_get_type, is_squad_known, name_squad },
  { muster_group_get_type, is_group_known, name_group, get_group_secrecy, describe_group,
    reveal_group },
  { muster_member_get_type, is_member_known, name_member },
  { muster_condition_get_type, is_condition_known },
  { muster_turn_get_type, is_turn_known, name_turn },
  { NULL },
};
