/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Giving the rules an order, and writing back what it changed. */

#include "model/squadron/muster-squadron-run-private.h"

/* Most of a battle is as it was, and comparing costs far less than setting. */
#define WRITE(object, member, value)           \
  if ((int) (object)->member != (int) (value)) \
  g_object_set (object, #member, value, NULL)

static MusterId
get_id (const GPtrArray *objects, int index)
{
  return index != MUSTER_NOBODY ? muster_object_get_id (objects->pdata[index]) : 0;
}

static void
write_condition (MusterSquadronRun *self,
                 MusterCondition *condition,
                 const MusterBorneCondition *borne)
{
  muster_condition_set_terms (condition, &borne->terms);
  WRITE (condition, turn, get_id (self->turns, borne->turn));
  WRITE (condition, since, borne->since);
  WRITE (condition, due, borne->due);
  WRITE (condition, dealt_round, borne->dealt_round);
  WRITE (condition, lapsed_at, borne->lapsed_at);
  WRITE (condition, has_ended, borne->has_ended);
}

static MusterList *
get_conditions (MusterMember *member, gboolean are_lapsed)
{
  return are_lapsed ? member->lapsed : member->conditions;
}

/* The rules keep each bearer's in order, and add only at the end. */
static void
write_conditions (MusterSquadronRun *self, gboolean are_lapsed)
{
  const MusterSkirmish *skirmish = self->skirmish;
  const MusterBorneCondition *all = are_lapsed ? skirmish->lapsed : skirmish->conditions;
  g_autofree guint *n_written = g_new0 (guint, skirmish->n_fighters);

  for (int i = 0; i < (are_lapsed ? skirmish->n_lapsed : skirmish->n_conditions); i++)
    {
      MusterList *list = get_conditions (self->members->pdata[all[i].bearer], are_lapsed);
      guint position = n_written[all[i].bearer]++;
      MusterCondition *condition;

      while ((condition = muster_list_get (list, position)) != NULL &&
             condition->kind != all[i].terms.kind)
        muster_object_discard (condition);

      write_condition (self, condition != NULL ? condition : muster_list_add (list, NULL), &all[i]);
    }

  for (int i = 0; i < skirmish->n_fighters; i++)
    {
      MusterList *list = get_conditions (self->members->pdata[i], are_lapsed);

      while (list->len > n_written[i])
        muster_object_discard (list->items[list->len - 1]);
    }
}

/* A missing number reads as 0, so trailing zeros need no saving. */
static void
write_ints (MusterMember *member,
            const char *key,
            const GArray *old,
            const int *values,
            guint n_values)
{
  g_autoptr (GArray) ints = NULL;

  while (n_values > 0 && values[n_values - 1] == 0)
    n_values--;

  if (old->len == n_values &&
      (n_values == 0 || memcmp (old->data, values, n_values * sizeof *values) == 0))
    return;

  ints = muster_ints_new (values, n_values);
  g_object_set (member, key, ints, NULL);
}

static void
write_uses (MusterMember *member, const MusterUses *uses, int n_pools)
{
  int spent[MUSTER_MAX_POOLS];
  int back[MUSTER_MAX_POOLS];
  int due[MUSTER_MAX_POOLS];

  for (int i = 0; i < n_pools; i++)
    {
      spent[i] = uses[i].spent;
      back[i] = CLAMP (uses[i].back_round, 0, MUSTER_MAX_CLOCK);
      due[i] = uses[i].is_due;
    }

  write_ints (member, "uses-spent", member->uses_spent, spent, n_pools);
  write_ints (member, "uses-back", member->uses_back, back, n_pools);
  write_ints (member, "uses-due", member->uses_due, due, n_pools);
}

static void
write_member (MusterSquadronRun *self, MusterMember *member, const MusterFighter *fighter)
{
  WRITE (member, hp, fighter->hp);
  WRITE (member, temporary_hp, fighter->temporary_hp);
  WRITE (member, fate, fighter->fate);
  WRITE (member, is_hurt, fighter->is_hurt);
  WRITE (member, is_hidden, fighter->is_hidden);
  WRITE (member, n_attacks, fighter->n_attacks);
  WRITE (member, has_acted, fighter->has_acted);
  WRITE (member, target, get_id (self->members, fighter->target));
  WRITE (member, regenerated_round, MIN (fighter->regenerated_round, MUSTER_MAX_CLOCK));

  if (fighter->combatant->n_pools > 0)
    write_uses (member, &self->skirmish->uses[fighter->first_pool], fighter->combatant->n_pools);
}

static void
write_turn (MusterTurn *turn, const MusterSkirmishTurn *played)
{
  WRITE (turn, is_rolled, played->is_rolled);
  WRITE (turn, initiative, played->initiative);
  WRITE (turn, is_newcomer, played->is_newcomer);
  WRITE (turn, is_delaying, played->is_delaying);
  WRITE (turn, ended_round, played->ended_round);
  WRITE (turn, ended_at, played->ended_at);
}

static void
add_members (GArray *ids, MusterGroup *group)
{
  muster_list_foreach (MusterMember, member, group->members)
    g_array_append_vals (ids, &(MusterId) { muster_object_get_id (member) }, 1);
}

static GArray *
list_members (gpointer subject)
{
  GArray *ids = muster_ints_new (NULL, 0);

  if (MUSTER_IS_MEMBER (subject))
    g_array_append_vals (ids, &(MusterId) { muster_object_get_id (subject) }, 1);
  else if (MUSTER_IS_GROUP (subject))
    add_members (ids, subject);
  else if (MUSTER_IS_SQUAD (subject))
    muster_list_foreach (MusterSquad, squad, muster_object_get_list (subject))
      if (muster_squad_get_morale_keeper (squad) == muster_squad_get_morale_keeper (subject))
        muster_list_foreach (MusterGroup, group, squad->groups)
          add_members (ids, group);

  return ids;
}

void
muster_squadron_run_commit (MusterSquadronRun *self)
{
  const MusterSkirmish *skirmish = self->skirmish;
  MusterSquadron *battle = self->battle;

  for (int i = 0; i < skirmish->n_fighters; i++)
    write_member (self, self->members->pdata[i], &skirmish->fighters[i]);

  write_conditions (self, FALSE);
  write_conditions (self, TRUE);

  for (int i = 0; i < skirmish->n_turns; i++)
    {
      MusterTurn *turn = self->turns->pdata[skirmish->order[i]];

      write_turn (turn, &skirmish->turns[skirmish->order[i]]);
      if (battle->turns->items[i] != turn)
        muster_object_move (turn, battle->turns, i);
    }

  /* Each check that changed has an event, which writes it. */
  muster_squadron_run_log (self);
  g_array_set_size (self->events, 0);

  WRITE (MUSTER_BATTLE (battle), round, skirmish->state.round);
  WRITE (battle, clock, MIN (skirmish->state.clock, MUSTER_MAX_CLOCK));
  WRITE (battle, current_turn, get_id (self->turns, skirmish->state.acting));
}

gboolean
muster_squadron_run_order (MusterSquadronRun *self,
                           const MusterSkirmishOrder *order,
                           GError **error)
{
  if (!muster_skirmish_order (self->skirmish, order, self->events, error))
    {
      /* Dice may have been rolled for it. */
      muster_transaction_abort (self->battle);
      return FALSE;
    }

  muster_squadron_run_commit (self);

  return TRUE;
}

gboolean
muster_squadron_order (MusterSquadron *self,
                       gpointer subject,
                       MusterSkirmishOrder order,
                       GError **error)
{
  g_auto (MusterSquadronRun) run = muster_squadron_run_begin (self);
  g_autoptr (GArray) ids = list_members (subject);
  g_autoptr (GArray) fighters = muster_squadron_run_find_all (&run, ids);

  order.fighters = (const int *) fighters->data;
  order.n_fighters = (int) fighters->len;

  if (MUSTER_IS_TURN (subject))
    order.turn = muster_squadron_run_find (&run, muster_object_get_id (subject));
  else if (MUSTER_IS_SQUAD (subject))
    order.faction = muster_squadron_run_find (
        &run, muster_object_get_id (muster_squad_get_morale_keeper (subject)));

  return muster_squadron_run_order (&run, &order, error);
}

gboolean
muster_squadron_order_targets (MusterSquadron *self,
                               const GPtrArray *targets,
                               MusterSkirmishOrder order,
                               GError **error)
{
  g_auto (MusterSquadronRun) run = muster_squadron_run_begin (self);
  g_autofree int *fighters = g_new (int, targets->len);

  for (guint i = 0; i < targets->len; i++)
    fighters[i] = muster_squadron_run_find (&run, muster_object_get_id (targets->pdata[i]));

  order.fighters = fighters;
  order.n_fighters = (int) targets->len;

  return muster_squadron_run_order (&run, &order, error);
}

gboolean
muster_squadron_check_order (MusterSquadron *self, MusterSkirmishOrderKind kind, GError **error)
{
  g_auto (MusterSquadronRun) run = muster_squadron_run_begin (self);

  /* Whatever is due would be rolled first. */
  for (int i = 0; i < run.skirmish->n_conditions; i++)
    run.skirmish->conditions[i].due = MUSTER_CONDITION_DUE_NOTHING;
  for (int i = 0; i < run.skirmish->n_pools; i++)
    run.skirmish->uses[i].is_due = FALSE;

  return muster_skirmish_check_order (run.skirmish, &(MusterSkirmishOrder) { kind }, error);
}
