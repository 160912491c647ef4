/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A squadron battle as the rules take it. */

#include "model/game/muster-game.h"
#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-run-private.h"
#include "model/war/muster-nesting.h"

static void
add_index (MusterSquadronRun *self, GPtrArray *objects, gpointer object)
{
  g_ptr_array_add (objects, object);
  g_hash_table_insert (self->indexes, GINT_TO_POINTER (muster_object_get_id (object)),
                       GUINT_TO_POINTER (objects->len));
}

static int
get_int (const GArray *ints, int index)
{
  return index < (int) ints->len ? g_array_index (ints, int, index) : 0;
}

static void
pack_conditions (MusterSquadronRun *self, MusterList *conditions, int bearer, GArray *packed)
{
  muster_list_foreach (MusterCondition, condition, conditions)
    {
      MusterBorneCondition borne = {
        .terms = muster_condition_get_terms (condition),
        .bearer = bearer,
        .turn = muster_squadron_run_find (self, condition->turn),
        .since = condition->since,
        .due = condition->due,
        .dealt_round = condition->dealt_round,
        .lapsed_at = condition->lapsed_at,
        .has_ended = condition->has_ended,
      };

      g_array_append_val (packed, borne);
    }
}

/* @fighter has what the whole group shares. */
static void
pack_member (MusterSquadronRun *self,
             MusterSkirmishSetup *setup,
             MusterMember *member,
             MusterFighter fighter)
{
  int index = (int) self->members->len;

  add_index (self, self->members, member);
  fighter.id = muster_object_get_id (member);
  fighter.is_named = member->is_named;
  fighter.hp = member->hp;
  fighter.temporary_hp = member->temporary_hp;
  fighter.fate = member->fate;
  fighter.is_hurt = member->is_hurt;
  fighter.is_hidden = member->is_hidden;
  fighter.n_attacks = member->n_attacks;
  fighter.has_acted = member->has_acted;
  fighter.regenerated_round = member->regenerated_round;
  g_array_append_val (setup->fighters, fighter);

  pack_conditions (self, member->conditions, index, setup->conditions);
  pack_conditions (self, member->lapsed, index, setup->lapsed);

  for (int i = 0; i < fighter.combatant->n_pools; i++)
    {
      MusterUses uses = { MIN (get_int (member->uses_spent, i), fighter.combatant->pools[i].size),
                          get_int (member->uses_back, i), get_int (member->uses_due, i) };

      g_array_append_val (setup->uses, uses);
    }
}

static void
pack_squad (MusterSquadronRun *self, MusterSkirmishSetup *setup, MusterSquad *squad)
{
  MusterFighter fighter = {
    .side = squad->side,
    .squad = (int) muster_object_get_position (squad),
    .faction = muster_squadron_run_find (
        self, muster_object_get_id (muster_squad_get_morale_keeper (squad))),
  };

  muster_list_foreach (MusterGroup, group, squad->groups)
    {
      fighter.combatant = muster_statblock_get_combatant (muster_group_get_statblock (group));
      fighter.weight = group->weight;

      muster_list_foreach (MusterMember, member, group->members)
        pack_member (self, setup, member, fighter);
    }
}

static void
pack_turn (MusterSquadronRun *self, MusterSkirmishSetup *setup, MusterTurn *turn)
{
  MusterSkirmishTurn packed = {
    .side = turn->side,
    .modifier = turn->modifier,
    .is_rolled = turn->is_rolled,
    .initiative = turn->initiative,
    .is_newcomer = turn->is_newcomer,
    .is_delaying = turn->is_delaying,
    .ended_round = MIN (turn->ended_round, MUSTER_BATTLE (self->battle)->round),
    .ended_at = turn->ended_at,
  };

  add_index (self, self->turns, turn);
  g_array_append_val (setup->turns, packed);
}

static void
link_fighters (MusterSquadronRun *self, MusterSkirmishSetup *setup)
{
  MusterFighter *fighters = (MusterFighter *) setup->fighters->data;

  for (guint i = 0; i < self->members->len; i++)
    fighters[i].target =
        muster_squadron_run_find (self, ((MusterMember *) self->members->pdata[i])->target);

  muster_list_foreach (MusterTurn, turn, self->battle->turns)
    for (guint i = 0; i < turn->members->len; i++)
      fighters[muster_squadron_run_find (self, g_array_index (turn->members, MusterId, i))].turn =
          (int) muster_object_get_position (turn);
}

MusterSkirmishState
muster_squadron_pack_state (MusterSquadron *self)
{
  MusterBattle *battle = MUSTER_BATTLE (self);
  MusterSkirmishState state = {
    .family = muster_squadron_get_family (self),
    .phase = battle->started ? MUSTER_SKIRMISH_PHASE_FIGHTING : MUSTER_SKIRMISH_PHASE_PLANNED,
    .round = MAX (battle->round, 1),
    .clock = self->clock,
    .acting = MUSTER_NOBODY,
    .opening = self->opening,
    .focuses = { self->allies_focus, self->enemy_focus },
    .breaking_point = self->breaking_point,
  };

  if (!muster_battle_is_open (battle))
    state.phase = MUSTER_SKIRMISH_PHASE_OVER;

  return state;
}

MusterSquadronRun
muster_squadron_run_begin (MusterSquadron *battle)
{
  g_auto (MusterSkirmishSetup) setup = { 0 };
  MusterSquadronRun self = {
    .battle = battle,
    .members = g_ptr_array_new (),
    .turns = g_ptr_array_new (),
    .factions = g_ptr_array_new (),
    .events = g_array_new (FALSE, FALSE, sizeof (MusterSkirmishEvent)),
    .indexes = g_hash_table_new (NULL, NULL),
  };

  muster_skirmish_setup_init (&setup, muster_squadron_get_family (battle));
  setup.state = muster_squadron_pack_state (battle);

  muster_list_foreach (MusterTurn, turn, battle->turns)
    pack_turn (&self, &setup, turn);

  muster_list_foreach (MusterSquad, squad, battle->squads)
    if (muster_squad_has_morale (squad))
      {
        MusterNerve nerve = { muster_squad_get_effective_morale (squad),
                              muster_squad_get_checks (squad) };

        add_index (&self, self.factions, squad);
        g_array_append_val (setup.factions, nerve);
      }

  muster_list_foreach (MusterSquad, squad, battle->squads)
    if (muster_squad_is_fielded (squad))
      pack_squad (&self, &setup, squad);

  link_fighters (&self, &setup);
  setup.state.acting = muster_squadron_run_find (&self, battle->current_turn);
  self.skirmish = muster_skirmish_new (&setup);

  return self;
}

void
muster_squadron_run_clear (MusterSquadronRun *self)
{
  g_clear_pointer (&self->skirmish, muster_skirmish_free);
  g_clear_pointer (&self->members, g_ptr_array_unref);
  g_clear_pointer (&self->turns, g_ptr_array_unref);
  g_clear_pointer (&self->factions, g_ptr_array_unref);
  g_clear_pointer (&self->events, g_array_unref);
  g_clear_pointer (&self->indexes, g_hash_table_unref);
}

int
muster_squadron_run_find (const MusterSquadronRun *self, MusterId id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->indexes, GINT_TO_POINTER (id))) - 1;
}

GArray *
muster_squadron_run_find_all (const MusterSquadronRun *self, const GArray *ids)
{
  GArray *indexes = muster_ints_new (NULL, 0);

  for (guint i = 0; i < ids->len; i++)
    {
      MusterId id = g_array_index (ids, MusterId, i);
      int index = MUSTER_IS_MEMBER (muster_object_lookup (self->battle, id))
                      ? muster_squadron_run_find (self, id)
                      : MUSTER_NOBODY;

      g_array_append_val (indexes, index);
    }

  return indexes;
}

guint64
muster_squadron_draw_seed (MusterSquadron *self)
{
  MusterGame *game = muster_game_of (self);
  const int parts[] = { game->dice_seed, game->dice_rolled, muster_object_get_id (self),
                        (int) MUSTER_BATTLE (self)->log->len, self->clock };
  guint64 seed = 0;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    seed = (seed + (guint) parts[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return seed;
}
