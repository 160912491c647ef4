/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/squadron/muster-skirmish-private.h"

/* One blow can leave persistent damage of each of its types, and one order adds no more. */
#define ROOM_FOR_EACH (MUSTER_MAX_DAMAGE_PARTS + 1)

/* While the turn passes once, a condition is counted at the end of one turn and the start of
 * another, and may be passed over as the round changes. */
#define LAPSES_OF_EACH 3

/* Points the arrays into the block, and returns its size. Those that need no copying in full come
 * last. */
static gsize
lay_out (MusterSkirmish *self, gpointer block)
{
  gsize size = sizeof *self;

#define PLACE(member, count)                                                             \
  self->member = block != NULL ? G_STRUCT_MEMBER_P (block, size) : NULL;                 \
  size += (sizeof *self->member * (count) + sizeof (gpointer) - 1) / sizeof (gpointer) * \
          sizeof (gpointer)

  PLACE (fighters, self->n_fighters);
  PLACE (turns, self->n_turns);
  PLACE (factions, self->n_factions);
  PLACE (uses, self->n_pools);
  PLACE (order, self->n_turns);
  PLACE (standing[MUSTER_SIDE_ALLIES], self->n_fighters);
  PLACE (standing[MUSTER_SIDE_ENEMY], self->n_fighters);
  PLACE (conditions, self->most_conditions);
  PLACE (lapsed, self->most_lapsed);

#undef PLACE

  return size;
}

static MusterSkirmish *
allocate (MusterSkirmish shape)
{
  MusterSkirmish *self = g_malloc0 (lay_out (&shape, NULL));

  *self = shape;
  lay_out (self, self);

  return self;
}

static void
take (gpointer to, GArray *from, int most)
{
  if (from->len > 0)
    memcpy (to, from->data, (gsize) MIN ((int) from->len, most) * g_array_get_element_size (from));
}

static void
ref_combatants (MusterSkirmish *self)
{
  for (int i = 0; i < self->n_fighters; i++)
    muster_combatant_ref (self->fighters[i].combatant);
}

static void
seat_fighters (MusterSkirmish *self)
{
  for (int i = 0; i < self->n_turns; i++)
    {
      self->order[i] = i;
      self->turns[i].first = MUSTER_NOBODY;
    }

  for (int i = self->n_fighters; i-- > 0;)
    {
      self->fighters[i].next = self->turns[self->fighters[i].turn].first;
      self->turns[self->fighters[i].turn].first = i;
    }

  /* A guest fights on for all that Muster knows. */
  for (int i = 0; i < self->n_turns; i++)
    self->turns[i].n_fighting = self->turns[i].first == MUSTER_NOBODY;
}

/* These spare most creatures most of the work of a turn. */
static void
note_talents (MusterFighter *fighter)
{
  const MusterCombatant *combatant = fighter->combatant;

  for (int i = 0; i < combatant->n_actions; i++)
    {
      fighter->can_heal |= combatant->actions[i].effect == MUSTER_EFFECT_HEALING;
      fighter->can_shoot |= combatant->actions[i].is_ranged;
    }

  for (int i = 0; i < combatant->n_pools; i++)
    fighter->regains_uses |= combatant->pools[i].kind >= MUSTER_POOL_RECHARGE;

  fighter->regenerates =
      combatant->regeneration.amount > 0 && !combatant->regeneration.is_conditional;
}

static void
count_fighters (MusterSkirmish *self)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  int n_pools = 0;

  for (int i = 0; i < self->n_fighters; i++)
    {
      MusterFighter *fighter = &self->fighters[i];
      guint kind = kinds->len;

      if (!g_ptr_array_find (kinds, fighter->combatant, &kind))
        g_ptr_array_add (kinds, (gpointer) fighter->combatant);

      fighter->kind = (int) kind;
      fighter->first_pool = n_pools;
      fighter->engaged = MUSTER_NOBODY;
      note_talents (fighter);
      n_pools += fighter->combatant->n_pools;
      self->n_members[fighter->side]++;
      muster_skirmish_count_in (self, i);
    }

  self->n_kinds = (int) kinds->len;
}

static inline void
count (MusterSkirmish *self, const MusterFighter *fighter, int sign)
{
  MusterMoraleTally own = { 0 };
  MusterNerve *nerve;

  self->n_dead[fighter->side] += fighter->fate == MUSTER_FATE_DEAD ? sign : 0;
  self->turns[fighter->turn].n_fighting += fighter->fate == MUSTER_FATE_FIGHTING ? sign : 0;

  if (fighter->faction == MUSTER_NOBODY)
    return;

  muster_morale_tally_add (&own, fighter->weight, fighter->fate, fighter->is_hurt);
  nerve = &self->factions[fighter->faction];
  nerve->is_settled = FALSE;
  nerve->tally.weight += sign * own.weight;
  nerve->tally.dead_weight += sign * own.dead_weight;
  nerve->tally.n_hurt += sign * own.n_hurt;
  nerve->tally.n_fighting += sign * own.n_fighting;
  nerve->tally.n_survivors += sign * own.n_survivors;
}

void
muster_skirmish_count_in (MusterSkirmish *self, int fighter)
{
  MusterFighter *counted = &self->fighters[fighter];

  count (self, counted, 1);

  if (counted->fate == MUSTER_FATE_FIGHTING)
    {
      counted->standing_at = self->n_standing[counted->side]++;
      self->standing[counted->side][counted->standing_at] = fighter;
    }
}

void
muster_skirmish_count_out (MusterSkirmish *self, int fighter)
{
  MusterFighter *counted = &self->fighters[fighter];

  count (self, counted, -1);

  if (counted->fate == MUSTER_FATE_FIGHTING)
    {
      int last = self->standing[counted->side][--self->n_standing[counted->side]];

      self->standing[counted->side][counted->standing_at] = last;
      self->fighters[last].standing_at = counted->standing_at;
    }
}

void
muster_skirmish_setup_init (MusterSkirmishSetup *self, MusterFamily family)
{
  *self = (MusterSkirmishSetup) {
    .state = { .family = family, .round = 1, .acting = MUSTER_NOBODY },
    .fighters = g_array_new (FALSE, TRUE, sizeof (MusterFighter)),
    .turns = g_array_new (FALSE, TRUE, sizeof (MusterSkirmishTurn)),
    .factions = g_array_new (FALSE, TRUE, sizeof (MusterNerve)),
    .conditions = g_array_new (FALSE, TRUE, sizeof (MusterBorneCondition)),
    .lapsed = g_array_new (FALSE, TRUE, sizeof (MusterBorneCondition)),
    .uses = g_array_new (FALSE, TRUE, sizeof (MusterUses)),
  };
}

void
muster_skirmish_setup_clear (MusterSkirmishSetup *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->fighters, g_array_unref);
  g_clear_pointer (&self->turns, g_array_unref);
  g_clear_pointer (&self->factions, g_array_unref);
  g_clear_pointer (&self->conditions, g_array_unref);
  g_clear_pointer (&self->lapsed, g_array_unref);
  g_clear_pointer (&self->uses, g_array_unref);
}

MusterSkirmish *
muster_skirmish_new (const MusterSkirmishSetup *setup)
{
  MusterSkirmish shape = {
    .state = setup->state,
    .n_fighters = (int) setup->fighters->len,
    .n_turns = (int) setup->turns->len,
    .n_factions = (int) setup->factions->len,
    .n_conditions = (int) setup->conditions->len,
    .n_lapsed = (int) setup->lapsed->len,
    .bloody_round = setup->state.round,
    .may_owe_rolls = TRUE,
    .may_count_down = setup->conditions->len + setup->lapsed->len > 0,
  };
  MusterSkirmish *self;

  shape.most_conditions = shape.n_conditions + shape.n_lapsed + ROOM_FOR_EACH * shape.n_fighters;
  shape.most_lapsed = shape.n_lapsed + LAPSES_OF_EACH * shape.n_conditions;

  for (int i = 0; i < shape.n_fighters; i++)
    shape.n_pools += g_array_index (setup->fighters, MusterFighter, i).combatant->n_pools;

  self = allocate (shape);
  take (self->fighters, setup->fighters, self->n_fighters);
  take (self->turns, setup->turns, self->n_turns);
  take (self->factions, setup->factions, self->n_factions);
  take (self->uses, setup->uses, self->n_pools);
  take (self->conditions, setup->conditions, self->n_conditions);
  take (self->lapsed, setup->lapsed, self->n_lapsed);

  ref_combatants (self);
  seat_fighters (self);
  count_fighters (self);

  for (int i = 0; i < self->n_conditions; i++)
    {
      MusterFighter *bearer = &self->fighters[self->conditions[i].bearer];

      bearer->n_conditions++;
      muster_modifiers_add (&bearer->modifiers, self->state.family, &self->conditions[i].terms);
    }

  return self;
}

MusterSkirmish *
muster_skirmish_copy (const MusterSkirmish *self)
{
  MusterSkirmish *copy = allocate (*self);

  muster_skirmish_rewind (copy, self);
  ref_combatants (copy);

  return copy;
}

void
muster_skirmish_free (MusterSkirmish *self)
{
  g_return_if_fail (self != NULL);

  for (int i = 0; i < self->n_fighters; i++)
    muster_combatant_unref (self->fighters[i].combatant);

  g_free (self);
}

void
muster_skirmish_rewind (MusterSkirmish *self, const MusterSkirmish *origin)
{
  g_return_if_fail (self != NULL);

  memcpy (self, origin,
          (const char *) (origin->conditions + origin->n_conditions) - (const char *) origin);
  lay_out (self, self);
  memcpy (self->lapsed, origin->lapsed, origin->n_lapsed * sizeof *self->lapsed);
}

MusterResult
muster_skirmish_judge (const MusterSkirmish *self)
{
  int remaining[MUSTER_N_SIDES];

  g_return_val_if_fail (self != NULL, 0);

  /* A side that the GM did not enter is played elsewhere, and cannot be seen to lose. */
  for (int side = 0; side < MUSTER_N_SIDES; side++)
    remaining[side] = self->n_members[side] > 0 ? self->n_standing[side] : 1;

  return muster_result_from_remaining (remaining[MUSTER_SIDE_ALLIES], remaining[MUSTER_SIDE_ENEMY]);
}

gboolean
muster_initiative_is_shared (MusterEnemyInitiative sharing, gboolean is_faction, gboolean are_alike)
{
  return !is_faction || sharing == MUSTER_ENEMY_INITIATIVE_BY_SQUAD ||
         (sharing == MUSTER_ENEMY_INITIATIVE_BY_STATBLOCK && are_alike);
}

int
muster_initiative_modifier (const MusterCombatant *combatant, const char *skill)
{
  const MusterSkill *found = *skill != '\0' ? muster_combatant_find_skill (combatant, skill) : NULL;

  return found != NULL ? found->modifier : combatant->initiative;
}

int
muster_troop_count_segments_lost (const MusterCombatant *combatant, int hp)
{
  int n_lost = 0;

  for (int i = 0; i < MUSTER_N_THRESHOLDS; i++)
    n_lost += combatant->thresholds[i] > 0 && hp <= combatant->thresholds[i];

  return n_lost;
}
