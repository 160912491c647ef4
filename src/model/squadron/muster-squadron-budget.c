/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/squadron/muster-squadron-budget.h"

#include <glib/gi18n.h>

static MusterRules *
get_rules (gpointer object)
{
  return muster_rules_of (object);
}

static int
add_xp (int xp, gint64 more)
{
  return (int) MIN (xp + more, G_MAXINT);
}

static int
count_drawn (MusterSquadron *battle, MusterTroop *troop)
{
  int count = 0;

  muster_list_foreach (MusterSquad, squad, battle->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      if (group->troop == muster_object_get_id (troop) && !squad->sits_out)
        count += group->count;

  return count;
}

static char *
describe_shortage (MusterTroop *troop, MusterSquadron *battle)
{
  MusterCommitment commitment = muster_troop_get_commitment (troop, battle);

  if (commitment.here > troop->count)
    /* Translators: a kind of troop, how many this battle takes, and how many there are */
    return g_strdup_printf (_ ("%s: %d needed, but the roster holds %d"),
                            muster_object_get_name (troop), commitment.here, troop->count);

  if (commitment.spare < 0)
    /* Translators: a kind of troop, how many, and another battle */
    return g_strdup_printf (ngettext ("%s: %d is already committed to %s",
                                      "%s: %d are already committed to %s", -commitment.spare),
                            muster_object_get_name (troop), -commitment.spare,
                            muster_object_get_name (commitment.rival));

  return NULL;
}

gboolean
muster_squad_is_force (MusterSquad *self)
{
  return self->side == MUSTER_SIDE_ENEMY || self->faction != 0;
}

const char *
muster_squad_get_owner_name (MusterSquad *self)
{
  gpointer owner = muster_object_lookup (self, self->faction != 0 ? self->faction : self->player);

  if (owner != NULL)
    return muster_object_get_name (owner);

  return self->side == MUSTER_SIDE_ENEMY ? _ ("Enemy") : _ ("GM");
}

MusterPlayer *
muster_squad_get_usual_player (MusterSquad *self)
{
  return muster_object_lookup (self, self->absentee != 0 ? self->absentee : self->player);
}

double
muster_group_get_adjusted_level (MusterGroup *self)
{
  MusterStatblock *statblock = muster_group_get_statblock (self);

  if (statblock->family != MUSTER_FAMILY_PF2E)
    return statblock->level;

  return muster_adjustment_level (self->adjustment, statblock->level);
}

MusterCost
muster_squadron_price (MusterSquadron *self, double level)
{
  return muster_rules_cost (get_rules (self), self->rating, level);
}

char *
muster_group_describe_origin (MusterGroup *self)
{
  MusterTroop *troop = muster_object_lookup (self, self->troop);

  if (troop == NULL)
    return g_strdup (_ ("Not from a roster"));

  /* Translators: %s is an army or a company */
  return g_strdup_printf (_ ("From %s"), muster_object_get_name (muster_object_get_ancestor (
                                             troop, MUSTER_TYPE_OBJECT)));
}

int
muster_group_count_xp (MusterGroup *self)
{
  MusterCost cost =
      muster_squadron_price (muster_squadron_of (self), muster_group_get_adjusted_level (self));

  return add_xp (0, (gint64) cost.xp * self->count);
}

int
muster_squadron_get_player_budget (MusterSquadron *self)
{
  return self->budget > 0 ? self->budget
                          : muster_rules_default_budget (get_rules (self), self->rating);
}

int
muster_squadron_get_usual_enemy_budget (MusterSquadron *self)
{
  g_autofree int *budgets = g_new (int, self->squads->len);
  guint n_budgets = 0;

  muster_list_foreach (MusterSquad, squad, self->squads)
    if (!muster_squad_is_force (squad) && !squad->sits_out)
      budgets[n_budgets++] = muster_squad_get_budget (squad);

  return muster_enemy_budget (budgets, n_budgets);
}

MusterSpending
muster_squadron_get_spending (MusterSquadron *self, MusterSide side)
{
  MusterSpending spending = { 0 };

  muster_list_foreach (MusterSquad, squad, self->squads)
    if (squad->side == side && !squad->sits_out)
      {
        int xp = muster_squad_assess (squad).xp;
        int budget = muster_squad_get_budget (squad);

        spending.xp = add_xp (spending.xp, xp);
        spending.budget = add_xp (spending.budget, budget != MUSTER_NO_BUDGET ? budget : xp);
      }

  if (side == MUSTER_SIDE_ENEMY)
    spending.budget =
        self->enemy_budget > 0 ? self->enemy_budget : muster_squadron_get_usual_enemy_budget (self);

  return spending;
}

int
muster_squad_get_budget (MusterSquad *self)
{
  if (self->budget > 0)
    return self->budget;

  return muster_squad_is_force (self)
             ? MUSTER_NO_BUDGET
             : muster_squadron_get_player_budget (muster_squadron_of (self));
}

int
muster_squad_count_xp_left (MusterSquad *self)
{
  MusterSpending spending = { muster_squad_assess (self).xp, self->budget };

  if (self->budget == 0 && self->side == MUSTER_SIDE_ENEMY)
    spending = muster_squadron_get_spending (muster_squadron_of (self), MUSTER_SIDE_ENEMY);
  else if (self->budget == 0)
    spending.budget = muster_squadron_get_player_budget (muster_squadron_of (self));

  return spending.budget - spending.xp;
}

MusterSquadAssessment
muster_squad_assess (MusterSquad *self)
{
  g_autofree MusterSquadLine *lines = g_new (MusterSquadLine, self->groups->len);

  muster_list_foreach (MusterGroup, group, self->groups)
    {
      MusterStatblock *statblock = muster_group_get_statblock (group);

      lines[muster_object_get_position (group)] =
          (MusterSquadLine) { statblock, muster_group_get_adjusted_level (group), group->count,
                              statblock->casts_spells };
    }

  /* The GM runs an allied faction, so it is as free in size as the enemy's groups (S3). */
  return muster_rules_assess_squad (get_rules (self), muster_squadron_of (self)->rating,
                                    muster_squad_is_force (self) ? MUSTER_SIDE_ENEMY
                                                                 : MUSTER_SIDE_ALLIES,
                                    muster_squad_get_budget (self), lines, self->groups->len);
}

GStrv
muster_squad_list_warnings (MusterSquad *self)
{
  MusterSquadAssessment assessment = muster_squad_assess (self);
  g_auto (GStrv) bent_rules = muster_squad_assessment_list_warnings (&assessment);
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();
  g_autoptr (GHashTable) troops = g_hash_table_new (NULL, NULL);

  if (self->sits_out)
    return g_strv_builder_end (warnings);

  g_strv_builder_addv (warnings, (const char **) bent_rules);

  muster_list_foreach (MusterGroup, group, self->groups)
    {
      MusterTroop *troop = muster_object_lookup (self, group->troop);
      MusterStatblock *statblock = muster_group_get_statblock (group);
      char *shortage = troop != NULL && g_hash_table_add (troops, troop)
                           ? describe_shortage (troop, muster_squadron_of (self))
                           : NULL;

      if (shortage != NULL)
        g_strv_builder_take (warnings, shortage);

      if (statblock->family != muster_rules_get_system (get_rules (self))->family)
        /* Translators: %s is a creature */
        g_strv_builder_take (
            warnings, g_strdup_printf (_ ("%s is written for another game"), statblock->name));
    }

  return g_strv_builder_end (warnings);
}

MusterCommitment
muster_troop_get_commitment (MusterTroop *self, MusterSquadron *battle)
{
  MusterCommitment commitment = { .here = battle != NULL ? count_drawn (battle, self) : 0 };
  g_autoptr (GPtrArray) others = muster_list_battles (muster_game_of (self), MUSTER_TYPE_SQUADRON);

  for (guint i = 0; i < others->len; i++)
    if (others->pdata[i] != battle && muster_battle_is_open (others->pdata[i]))
      {
        commitment.elsewhere += count_drawn (others->pdata[i], self);

        if (commitment.rival == NULL && commitment.elsewhere > 0)
          commitment.rival = others->pdata[i];
      }

  commitment.spare = self->count - commitment.here - commitment.elsewhere;

  return commitment;
}

gboolean
muster_troop_opposes (MusterTroop *self, MusterSquad *squad)
{
  MusterSide side;

  return muster_war_find_side (muster_war_of (squad),
                               muster_object_get_ancestor (self, MUSTER_TYPE_FACTION), &side) &&
         side != squad->side;
}
