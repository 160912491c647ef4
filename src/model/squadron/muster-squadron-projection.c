/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turn order as it would be if the hidden members were not in the battle (S9). */

#include "config.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-log.h"
#include "model/squadron/muster-squadron-story.h"
#include "model/squadron/muster-squadron-turns.h"
#include "rules/muster-string.h"

/* Those alike are counted rather than named, but the wounded only in a turn of more than this. */
#define CROWD 10

static const char *const health_words[] = {
  [MUSTER_HEALTH_UNHURT] = N_ ("Unhurt"),
  [MUSTER_HEALTH_HURT] = N_ ("Hurt"),
  [MUSTER_HEALTH_BADLY_HURT] = N_ ("Badly hurt"),
  [MUSTER_HEALTH_FAILING] = N_ ("Near death"),
};

static const char *
get_kind (MusterMember *member)
{
  return muster_member_get_group (member)->label;
}

static MusterHealth
judge (MusterMember *member)
{
  if (member->fate != MUSTER_FATE_FIGHTING)
    return MUSTER_HEALTH_OUT;
  if (muster_squadron_of (member)->is_tallied)
    return member->is_hurt ? MUSTER_HEALTH_HURT : MUSTER_HEALTH_UNHURT;

  return muster_health_judge (member->hp, muster_member_get_max_hp (member));
}

static char *
describe_state (MusterMember *member)
{
  MusterHealth health = judge (member);

  if (health == MUSTER_HEALTH_OUT)
    return g_strdup (muster_fate_get_label (member->fate));
  if (!muster_audience_has_figures (MUSTER_AUDIENCE_TABLE,
                                    muster_member_get_squad (member)->side) ||
      muster_squadron_of (member)->is_tallied)
    return g_strdup (_ (health_words[health]));

  /* Translators: hit points, left and in all */
  return g_strdup_printf (_ ("%d/%d HP"), member->hp, muster_member_get_max_hp (member));
}

/* Players see troops run, and never whether that is a retreat or a panic (M4). Nor do they see how
 * long a condition will last. */
static char *
describe_conditions (MusterMember *member)
{
  GString *text = g_string_new (NULL);

  if (member->fate != MUSTER_FATE_FIGHTING)
    return g_string_free_and_steal (text);

  if (muster_morale_outcome_is_broken (
          muster_squad_get_morale_state (muster_member_get_squad (member))))
    g_string_append (text, _ ("Retreating"));

  muster_list_foreach (MusterCondition, condition, member->conditions)
    if (muster_audience_sees (MUSTER_AUDIENCE_TABLE, condition))
      {
        MusterConditionTerms terms = muster_condition_get_terms (condition);
        g_autofree char *name = muster_condition_terms_dup_name (&terms);

        muster_string_add (text, ", ", name);

        if (terms.value > 0 && terms.kind != MUSTER_CONDITION_KIND_SHIELD_RAISED)
          g_string_append_printf (text, " %d", terms.value);
      }

  return g_string_free_and_steal (text);
}

static void
add_members (MusterShownTurn *turn, GPtrArray *members)
{
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < members->len; i++)
    {
      MusterMember *member = members->pdata[i];
      MusterHealth health = judge (member);
      gboolean is_wounded = health != MUSTER_HEALTH_UNHURT && health != MUSTER_HEALTH_OUT;
      gboolean is_counted = !member->is_named && (!is_wounded || members->len > CROWD);
      g_autofree char *state = describe_state (member);
      g_autofree char *conditions = describe_conditions (member);
      g_autofree char *key = g_strjoin ("\n", state, conditions, get_kind (member), NULL);
      MusterShownMember shown = { .health = health, .count = 1 };
      gpointer place;

      turn->is_spent &= health == MUSTER_HEALTH_OUT;

      if (is_counted && g_hash_table_lookup_extended (places, key, NULL, &place))
        {
          MusterShownMember *like =
              &g_array_index (turn->members, MusterShownMember, GPOINTER_TO_UINT (place));

          g_set_str (&like->name, get_kind (member));
          like->has_more = muster_audience_count (MUSTER_AUDIENCE_TABLE, turn->side,
                                                  like->count + 1) == like->count;
          like->count += !like->has_more;
          continue;
        }

      if (is_counted)
        g_hash_table_insert (places, g_steal_pointer (&key), GUINT_TO_POINTER (turn->members->len));

      shown.name = muster_audience_name (MUSTER_AUDIENCE_TABLE, member);
      shown.state = g_steal_pointer (&state);
      shown.conditions = g_steal_pointer (&conditions);
      g_array_append_val (turn->members, shown);
    }
}

static void
add_turn (MusterProjection *self, MusterTurn *turn)
{
  MusterSquad *squad = muster_turn_get_squad (turn);
  g_autoptr (GPtrArray) known = g_ptr_array_new ();
  g_autofree char *title = muster_audience_name (MUSTER_AUDIENCE_TABLE, turn);
  MusterShownTurn *shown;

  for (guint i = 0; i < turn->members->len; i++)
    if (muster_audience_sees (MUSTER_AUDIENCE_TABLE, muster_turn_get_member (turn, i)))
      g_ptr_array_add (known, muster_turn_get_member (turn, i));

  shown = muster_projection_add_turn (self, title, turn->side);
  shown->is_spent = squad != NULL;

  if (squad != NULL && muster_squad_is_faction (squad))
    {
      shown->colour = squad->colour;
      shown->emblem = squad->emblem;
    }

  add_members (shown, known);
}

/* A turn of the fallen that is passed over ends at the same moment as the one before it. */
static gboolean
fell_after_taking (MusterTurn *turn, int round)
{
  MusterList *turns = muster_object_get_list (turn);
  MusterTurn *before =
      turns->items[(muster_object_get_position (turn) + turns->len - 1) % turns->len];

  for (guint i = 0; i < turn->members->len; i++)
    if (muster_turn_get_member (turn, i)->fate == MUSTER_FATE_FIGHTING)
      return FALSE;

  return turn == muster_squadron_get_current_turn (muster_squadron_of (turn)) ||
         (turn->ended_round == round && turn->ended_at > before->ended_at && !before->is_delaying);
}

/* While only the hidden act, the mark stays on the turn before, and so does the round. */
static void
mark_current (MusterProjection *self, const GPtrArray *seen, int latest, int round)
{
  int n_turns = (int) self->turns->len;

  for (int i = latest; i > latest - n_turns && (i >= 0 || round > 1); i--)
    {
      int place = (i + n_turns) % n_turns;
      int its_round = i >= 0 ? round : round - 1;
      MusterShownTurn *turn = &g_array_index (self->turns, MusterShownTurn, place);

      if (!turn->is_spent || fell_after_taking (seen->pdata[place], its_round))
        {
          turn->is_current = TRUE;
          muster_projection_set_round (self, its_round);
          return;
        }
    }
}

static char *
describe_last_volley (MusterBattle *battle)
{
  for (guint i = battle->log->len; i-- > 0;)
    {
      MusterSquadronEntry *entry = battle->log->items[i];

      if (entry->kind == MUSTER_SQUADRON_ENTRY_VOLLEY &&
          muster_audience_sees (MUSTER_AUDIENCE_TABLE, entry))
        {
          g_auto (MusterLogLine) line =
              muster_log_entry_describe (MUSTER_LOG_ENTRY (entry), MUSTER_AUDIENCE_TABLE);

          return g_strjoin (": ", line.title, line.detail, NULL);
        }
    }

  return NULL;
}

static void
project (MusterProjection *self, MusterSquadron *battle)
{
  MusterTurn *current = muster_squadron_get_current_turn (battle);
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();
  int latest = -1;

  self->kind = MUSTER_PROJECTION_TURNS;
  self->event = describe_last_volley (MUSTER_BATTLE (battle));

  muster_list_foreach (MusterTurn, turn, battle->turns)
    {
      if (muster_audience_sees (MUSTER_AUDIENCE_TABLE, turn))
        {
          add_turn (self, turn);
          g_ptr_array_add (seen, turn);
        }

      if (turn == current)
        latest = (int) self->turns->len - 1;
    }

  if (current != NULL && muster_battle_is_open (battle))
    mark_current (self, seen, latest, MUSTER_BATTLE (battle)->round);
}

void
muster_squadron_project (MusterBattle *battle, MusterProjection *projection)
{
  if (battle->started)
    project (projection, MUSTER_SQUADRON (battle));
}
