/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/squadron/muster-squadron-forces.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-budget.h"
#include "model/squadron/muster-squadron-plan.h"
#include "model/squadron/muster-squadron-run-private.h"
#include "model/squadron/muster-squadron-turns.h"
#include "model/war/muster-war.h"
#include "rules/muster-error.h"

/* Each side numbers its own of a kind, through all its squads. */
static int
find_last_number (MusterGroup *self)
{
  MusterSquad *own = muster_object_get_ancestor (self, MUSTER_TYPE_SQUAD);
  int last = 0;

  muster_list_foreach (MusterSquad, squad, muster_object_get_list (own))
    muster_list_foreach (MusterGroup, group, squad->groups)
      if (squad->side == own->side && group->members->len > 0 &&
          g_str_equal (group->label, self->label))
        last = MAX (last, MUSTER_MEMBER (group->members->items[group->members->len - 1])->number);

  return last;
}

static void
name_member (MusterMember *self, const char *own_name)
{
  const char *kind = muster_member_get_group (self)->label;
  gboolean is_alone = self->number == 1 && find_last_number (muster_member_get_group (self)) == 1;
  /* Translators: a kind of creature and its number, such as "Pikeman 3" */
  g_autofree char *numbered = g_strdup_printf (C_ ("member", "%s %d"), kind, self->number);

  if (*own_name != '\0')
    g_object_set (self, "name", own_name, "is-named", TRUE, NULL);
  else
    g_object_set (self, "name", is_alone ? kind : numbered, "is-named", FALSE, NULL);
}

/* The first of a kind has no number until a second joins it. */
static void
number_firsts (MusterSquadron *self)
{
  muster_list_foreach (MusterSquad, squad, self->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      muster_list_foreach (MusterMember, member, group->members)
        if (member->number == 1 && !member->is_named)
          name_member (member, "");
}

static MusterStatblock *
copy_statblock (MusterSquadron *self, MusterGroup *planned)
{
  MusterStatblock *original = muster_group_get_statblock (planned);
  MusterRules *rules = muster_rules_of (self);
  g_autofree char *name = NULL;
  MusterStatblock *copy;

  muster_list_foreach (MusterSquad, squad, self->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      if (group->original == planned->statblock && group->adjustment == planned->adjustment)
        return muster_group_get_statblock (group);

  copy = muster_statblock_adjust (original, planned->adjustment, rules);

  if (copy->adjustment != original->adjustment)
    {
      name = muster_adjustment_name_creature (planned->adjustment, original->name);
      g_object_set (copy, "name", name, NULL);
    }

  return muster_list_append (self->statblocks, copy);
}

static void
copy_group (MusterSquadron *self, MusterGroup *group)
{
  MusterRules *rules = muster_rules_of (self);
  g_autofree char *label = muster_group_dup_label (group);
  MusterStatblock *copy = copy_statblock (self, group);

  g_object_set (group, "original", group->statblock, "statblock", muster_object_get_id (copy),
                "label", label, "cost", muster_rules_cost (rules, self->rating, copy->level).xp,
                NULL);
}

static void
copy_squad (MusterSquad *self)
{
  MusterFaction *faction = muster_object_lookup (self, self->faction);
  MusterSquad *keeper = muster_squad_get_morale_keeper (self);

  g_object_set (self, "commander", muster_squad_name_commander (self), NULL);

  if (faction != NULL)
    g_object_set (self, "colour", faction->colour, "emblem", faction->emblem, NULL);

  if (!muster_squad_would_be_faction (self))
    return;

  /* The first of a faction's squads to take the field keeps the morale of them all (S12). */
  g_object_set (self, "morale", keeper->morale, "modifier", keeper->modifier, "checks-morale",
                keeper->checks_morale, NULL);

  if (keeper->checks->len > 0)
    g_object_set (self, "morale-keeper", muster_object_get_id (keeper), NULL);
  else
    while (self->checks->len < MUSTER_N_MORALE_CHECKS)
      muster_list_add (self->checks, NULL);
}

/* Gives @group the members that it lacks. */
static void
fill_group (MusterSquadron *self, MusterGroup *group)
{
  guint n_names = g_strv_length ((GStrv) group->names);
  MusterStatblock *statblock;
  int number;

  if (group->members->len == 0)
    copy_group (self, group);

  statblock = muster_group_get_statblock (group);
  number = find_last_number (group);

  for (guint i = group->members->len; i < (guint) group->count; i++)
    {
      MusterMember *member = muster_list_add (group->members, "number", ++number, "hp",
                                              statblock->hp, "is-hidden", group->is_hidden, NULL);

      name_member (member, i < n_names ? group->names[i] : "");
      muster_squadron_seat (self, member);

      if (number == 2)
        number_firsts (self);
    }
}

static MusterGroup *
find_group_to_join (MusterSquad *self, MusterId original, const MusterArrival *arrival)
{
  muster_list_foreach (MusterGroup, group, self->groups)
    if (group->original == original && group->troop == muster_object_get_id (arrival->troop) &&
        group->weight == arrival->weight && group->adjustment == MUSTER_ADJUSTMENT_NONE &&
        !group->is_spy && group->is_hidden == arrival->is_hidden &&
        group->count + arrival->count <= MUSTER_MAX_GROUP_SIZE)
      return group;

  return NULL;
}

static gboolean
check_arrival (MusterSquadron *self, const MusterArrival *arrival, GError **error)
{
  if (arrival->count < 1 || arrival->count > MUSTER_MAX_GROUP_SIZE)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("From 1 to %d can arrive at once"),
                        MUSTER_MAX_GROUP_SIZE);

  return muster_squadron_check_order (self, MUSTER_SKIRMISH_ORDER_SETTLE, error);
}

void
muster_squadron_take_field (MusterSquadron *self)
{
  g_object_set (self, "round", 1, NULL);

  muster_list_foreach (MusterSquad, squad, self->squads)
    {
      if (squad->groups->len == 0 || squad->sits_out)
        continue;

      copy_squad (squad);

      muster_list_foreach (MusterGroup, group, squad->groups)
        fill_group (self, group);
    }
}

gboolean
muster_squad_reinforce (MusterSquad *self, const MusterArrival *arrival, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Reinforce With %s"), arrival->statblock->name);
  MusterSquadron *battle = muster_squadron_of (self);
  int count = arrival->count;
  MusterGroup *joined;
  MusterId original;

  if (!check_arrival (battle, arrival, error))
    return FALSE;

  original = muster_object_get_id (
      muster_game_adopt_statblock (muster_game_of (self), arrival->statblock));
  joined = find_group_to_join (self, original, arrival);

  if (!muster_squad_is_fielded (self))
    copy_squad (self);

  if (joined != NULL)
    g_object_set (joined, "count", joined->count + count, "n-late",
                  MIN (joined->n_late, joined->count) + count, NULL);
  else
    joined =
        muster_list_add (self->groups, "statblock", original, "troop",
                         muster_object_get_id (arrival->troop), "count", count, "weight",
                         arrival->weight, "is-hidden", arrival->is_hidden, "n-late", count, NULL);

  g_object_set (self, "sits-out", FALSE, NULL);

  muster_list_foreach (MusterGroup, group, self->groups)
    fill_group (battle, group);

  muster_battle_log (MUSTER_BATTLE (battle),
                     MUSTER_SUBJECTS (self, joined->members->items[joined->count - count]), NULL,
                     "kind", MUSTER_SQUADRON_ENTRY_REINFORCEMENTS, "was-unseen", arrival->is_hidden,
                     "text", joined->label, "amount", count, NULL);

  return muster_squadron_order (battle, NULL,
                                (MusterSkirmishOrder) { MUSTER_SKIRMISH_ORDER_SETTLE }, error);
}

gboolean
muster_squadron_bring_in (MusterSquadron *self,
                          MusterFaction *faction,
                          const MusterArrival *arrival,
                          GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Reinforce With %s"), arrival->statblock->name);
  MusterSide side;

  if (!muster_war_find_side (muster_war_of (self), faction, &side))
    return muster_fail (error, MUSTER_ERROR_ILLEGAL, _ ("%s is on neither side of this war"),
                        faction->name);

  return check_arrival (self, arrival, error) &&
         muster_squad_reinforce (muster_squadron_add_faction (self, faction, side), arrival, error);
}

const char *
muster_squad_name_commander (MusterSquad *self)
{
  MusterPlayer *player = muster_object_lookup (self, self->player);

  if (muster_squad_is_fielded (self))
    return self->commander;

  return player != NULL ? player->name : muster_squad_get_owner_name (self);
}

gboolean
muster_squad_hand_over (MusterSquad *self, MusterPlayer *player, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Hand Over the Squad of %s"), self->commander);
  const char *successor = player != NULL ? player->name : _ ("GM");

  if (!muster_squadron_check_order (muster_squadron_of (self), MUSTER_SKIRMISH_ORDER_SETTLE, error))
    return FALSE;
  if (self->player == muster_object_get_id (player))
    return TRUE;

  muster_squadron_log (self, MUSTER_SQUADRON_ENTRY_HAND_OVER, NULL, "detail", self->commander,
                       "text", successor, NULL);
  muster_squad_assign (self, player);
  g_object_set (self, "commander", successor, NULL);

  return TRUE;
}

void
muster_member_rename (MusterMember *self, const char *name)
{
  MUSTER_TRANSACTION (self, _ ("Rename %s"), self->name);
  g_autofree char *before = g_strdup (self->name);

  name_member (self, name);

  if (!g_str_equal (before, self->name))
    muster_squadron_log (self, MUSTER_SQUADRON_ENTRY_RENAME, NULL, "detail", before, "text",
                         self->name, NULL);
}

MusterResult
muster_squadron_propose_result (MusterSquadron *self)
{
  g_auto (MusterSquadronRun) run = muster_squadron_run_begin (self);

  return muster_skirmish_judge (run.skirmish);
}

char *
muster_squad_dup_title (MusterSquad *self)
{
  const char *commander = muster_squad_name_commander (self);

  if (*self->name == '\0')
    return g_strdup (commander);

  /* Translators: a squad's name, and its player's */
  return g_strdup_printf (C_ ("squad", "%s (%s)"), self->name, commander);
}

char *
muster_group_dup_label (MusterGroup *self)
{
  MusterStatblock *statblock = muster_group_get_statblock (self);
  gpointer troop = muster_object_lookup (self, self->troop);

  if (self->members->len > 0)
    return g_strdup (self->label);

  return muster_adjustment_name_creature (
      statblock->family == MUSTER_FAMILY_PF2E ? self->adjustment : MUSTER_ADJUSTMENT_NONE,
      muster_object_get_name (troop != NULL ? troop : statblock));
}
