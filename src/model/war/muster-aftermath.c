/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/war/muster-aftermath.h"

#include <glib/gi18n.h>

#include "model/armies/muster-character.h"
#include "model/armies/muster-ledger.h"
#include "model/game/muster-game.h"
#include "model/war/muster-schedule.h"
#include "model/war/muster-war.h"
#include "rules/muster-share-out.h"

#define DEBT_KEY "muster-debt"

/* The units whose losses a battle owed, as of a record of it and the house rules' shares. */
typedef struct
{
  GVariant *record;
  int shares[3];
  GArray *units;
} Debt;

static const MusterLedgerKind ledger_kinds[MUSTER_N_LOSSES] = {
  [MUSTER_LOSS_DEAD] = MUSTER_LEDGER_KIND_LOSSES,
  [MUSTER_LOSS_CAPTURED] = MUSTER_LEDGER_KIND_CAPTURED,
  [MUSTER_LOSS_DESERTED] = MUSTER_LEDGER_KIND_DESERTERS,
};

static int
count_due (const MusterAftermathRow *row, MusterLoss loss)
{
  return row->figures[loss] - muster_casualties_get_taken (row->kept, loss);
}

static gboolean
differs (const MusterAftermathRow *row)
{
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    if (count_due (row, loss) != 0)
      return TRUE;

  return FALSE;
}

static GArray *
work_out_debt (MusterBattle *battle)
{
  g_autoptr (GArray) rows = muster_aftermath_list_rows (battle);
  GArray *units = muster_ints_new (NULL, 0);

  muster_proposal_foreach (row, rows)
    if (differs (row))
      g_array_append_val (units, row->kept->unit);

  return units;
}

static void
debt_free (gpointer data)
{
  Debt *debt = data;

  g_clear_pointer (&debt->record, g_variant_unref);
  g_array_unref (debt->units);
  g_free (debt);
}

/* The sidebar and the War page ask about every battle after every step. The answer follows from the
 * battle's own rows and the house rules, so it stands for as long as they do. */
static const GArray *
recall_debt (MusterBattle *battle)
{
  MusterGame *game = muster_game_of (battle);
  Debt *known = g_object_get_data (G_OBJECT (battle), DEBT_KEY);
  Debt debt = { muster_object_peek_record (MUSTER_OBJECT (battle)),
                { game->panic_desertion, game->retreat_desertion, game->countdown_losses } };

  if (known != NULL && known->record != NULL && known->record == debt.record &&
      memcmp (known->shares, debt.shares, sizeof debt.shares) == 0)
    return known->units;

  debt.units = work_out_debt (battle);
  if (debt.record != NULL)
    g_variant_ref (debt.record);
  g_object_set_data_full (G_OBJECT (battle), DEBT_KEY, g_memdup2 (&debt, sizeof debt), debt_free);

  return debt.units;
}

static void
drop_edits (MusterBattle *battle)
{
  muster_list_foreach (MusterCasualties, row, battle->casualties)
    if (row->edits->len > 0)
      g_object_set (row, "edits", NULL, NULL);
}

/* muster_unit_record(), under the battle's name and on its day. */
static int
record (MusterBattle *battle, MusterUnit *unit, MusterLedgerKind kind, int change)
{
  MusterList *ledger = MUSTER_ARMY (muster_object_get_ancestor (unit, MUSTER_TYPE_ARMY))->ledger;
  guint n_lines = ledger->len;

  change = muster_unit_record (unit, kind, change, muster_object_get_name (battle));
  if (ledger->len > n_lines)
    g_object_set (ledger->items[ledger->len - 1], "day", muster_battle_get_day (battle), NULL);

  return change;
}

/* Returns what was really taken. A formation may have been given parts since it fought. */
static int
take (MusterBattle *battle, MusterUnit *unit, MusterLoss loss, int count)
{
  g_autoptr (GArray) shares = g_array_new (FALSE, FALSE, sizeof (MusterAftermathRow));
  int each = MUSTER_UNIT_GET_CLASS (unit)->heads_per_point;
  gint64 taken = 0;

  muster_proposal_add (shares, unit, MUSTER_SIDE_ALLIES, loss, count);
  muster_proposal_foreach (share, shares)
    taken -= record (battle, share->unit, ledger_kinds[loss], -share->figures[loss]) *
             (gint64) MUSTER_UNIT_GET_CLASS (share->unit)->heads_per_point;

  return (int) ((taken + each - 1) / each);
}

/* Prisoners who have been returned are home already, and recruits may have filled the ranks. */
static void
give_back (MusterBattle *battle, MusterUnit *unit, MusterLoss loss, int count)
{
  g_autoptr (GPtrArray) parts = muster_list_undivided_units (unit);

  if (loss == MUSTER_LOSS_CAPTURED)
    {
      count = MIN (count, unit->prisoners);
      g_object_set (unit, "prisoners", unit->prisoners - count, NULL);
    }

  /* A formation that has since been given ranks lost STR, and gets back heads. */
  count *= MUSTER_UNIT_GET_CLASS (unit)->heads_per_point;

  for (guint i = 0; i < parts->len && count > 0; i++)
    {
      MusterUnit *part = parts->pdata[i];
      int each = MUSTER_UNIT_GET_CLASS (part)->heads_per_point;
      int room = muster_unit_get_full_strength (part) - muster_unit_get_strength (part);

      count -=
          each * record (battle, part, MUSTER_LEDGER_KIND_GIVEN_BACK, MIN (count / each, room));
    }
}

/* Giving back comes first, so that the dead who prove to be prisoners are there to be taken. */
static void
apply_row (MusterBattle *battle, const MusterAftermathRow *row)
{
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    if (count_due (row, loss) < 0)
      {
        give_back (battle, row->unit, loss, -count_due (row, loss));
        muster_casualties_set_taken (row->kept, loss, row->figures[loss]);
      }

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    if (count_due (row, loss) > 0)
      muster_casualties_set_taken (row->kept, loss,
                                   muster_casualties_get_taken (row->kept, loss) +
                                       take (battle, row->unit, loss, count_due (row, loss)));
}

static MusterCharacter *
find_character (const MusterNamed *named)
{
  return MUSTER_IS_CHARACTER (named->person)
             ? MUSTER_CHARACTER (named->person)
             : muster_character_find (named->person, muster_object_get_name (named->person));
}

/* A prisoner becomes a character, so as to be listed by name. A first aftermath only ever harms,
 * since someone who survived it may have fallen in a later battle (T5). */
static void
apply_fate (MusterBattle *battle, const MusterNamed *named)
{
  static const MusterCharacterFate fates[] = {
    [MUSTER_NAMED_FATE_SURVIVED] = MUSTER_CHARACTER_FATE_FIT,
    [MUSTER_NAMED_FATE_CAPTURED] = MUSTER_CHARACTER_FATE_CAPTURED,
    [MUSTER_NAMED_FATE_DEAD] = MUSTER_CHARACTER_FATE_DEAD,
  };
  const char *name = muster_object_get_name (named->person);
  MusterCharacter *character = find_character (named);

  if (character == NULL && named->fate == MUSTER_NAMED_FATE_CAPTURED)
    character = muster_character_add (
        named->unit != NULL ? muster_object_get_ancestor (named->unit, MUSTER_TYPE_FACTION)
                            : battle,
        name);

  if (character != NULL && (battle->was_reopened || fates[named->fate] > character->fate))
    muster_character_set_fate (character, fates[named->fate]);
}

static void
note_unit (MusterObject *object, gpointer ids)
{
  if (MUSTER_IS_UNIT (object))
    g_hash_table_add (ids, GINT_TO_POINTER (muster_object_get_id (object)));
}

static gboolean
is_fielded (MusterId id, GHashTable *fielded)
{
  return g_hash_table_contains (fielded, GINT_TO_POINTER (id));
}

/* Returns the IDs of every unit of the armies that have one in @battle. */
static GHashTable *
list_fielded (MusterBattle *battle)
{
  g_autoptr (GArray) rows = muster_battle_propose_losses (battle);
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  muster_proposal_foreach (row, rows)
    if (row->unit != NULL && !is_fielded (muster_object_get_id (row->unit), ids))
      muster_object_walk (muster_object_get_ancestor (row->unit, MUSTER_TYPE_ARMY), note_unit, ids);

  return ids;
}

/* Returns the army of a unit in @fielded whose losses @debtor owes. */
static MusterArmy *
find_owing_army (MusterBattle *debtor, GHashTable *fielded)
{
  const GArray *units = recall_debt (debtor);

  for (guint i = 0; i < units->len; i++)
    if (is_fielded (g_array_index (units, MusterId, i), fielded))
      return muster_object_get_ancestor (
          muster_object_lookup (debtor, g_array_index (units, MusterId, i)), MUSTER_TYPE_ARMY);

  return NULL;
}

gboolean
muster_aftermath_is_pending (MusterBattle *battle)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), FALSE);

  return battle->result != MUSTER_RESULT_NONE && battle->aftermath == MUSTER_AFTERMATH_PENDING;
}

MusterProposal *
muster_aftermath_list_rows (MusterBattle *battle)
{
  MusterProposal *rows;

  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), NULL);

  rows = g_array_set_size (muster_battle_propose_losses (battle), battle->casualties->len);

  muster_proposal_foreach (row, rows)
    {
      MusterContingent *contingent = muster_object_lookup (battle, row->kept->contingent);
      gboolean is_open = battle->aftermath == MUSTER_AFTERMATH_PENDING && row->unit != NULL;

      row->side = contingent != NULL ? contingent->side : row->side;

      for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
        row->figures[loss] = is_open ? muster_casualties_weigh (row->kept, loss, row->figures[loss])
                                     : muster_casualties_get_taken (row->kept, loss);
    }

  return rows;
}

int
muster_aftermath_row_count_due (const MusterAftermathRow *row)
{
  int due = 0;

  g_return_val_if_fail (row != NULL && row->kept != NULL, 0);

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    due += count_due (row, loss);

  return due;
}

void
muster_aftermath_edit (MusterBattle *battle, MusterUnit *unit, MusterLoss loss, int count)
{
  MUSTER_TRANSACTION (battle, _ ("Edit the Losses of %s"), unit->name);
  g_autoptr (GArray) rows = muster_aftermath_list_rows (battle);
  MusterAftermathRow *row = muster_proposal_find (rows, unit);

  g_return_if_fail (muster_aftermath_is_pending (battle) && row != NULL);

  muster_transaction_coalesce (unit);
  muster_transaction_lead_up (battle);
  muster_casualties_set_edit (row->kept, loss, count);
}

void
muster_aftermath_edit_total (MusterContingent *contingent, MusterLoss loss, int heads)
{
  MusterBattle *battle = muster_object_get_ancestor (contingent, MUSTER_TYPE_BATTLE);
  MUSTER_TRANSACTION (battle, _ ("Edit the Losses of %s"), contingent->name);
  g_autoptr (GArray) rows = muster_aftermath_list_rows (battle);
  g_autofree MusterPortion *portions = g_new0 (MusterPortion, rows->len);
  gint64 change = heads;

  g_return_if_fail (muster_aftermath_is_pending (battle) && heads >= 0);

  muster_transaction_coalesce (contingent);
  muster_transaction_lead_up (battle);

  muster_proposal_foreach (row, rows)
    if (row->kept->contingent == muster_object_get_id (contingent))
      change -= muster_casualties_count_heads (row->kept, row->figures[loss]);

  for (guint i = 0; i < rows->len; i++)
    {
      const MusterAftermathRow *row = &g_array_index (rows, MusterAftermathRow, i);

      portions[i].heads_each = row->kept->heads_each;
      if (row->unit != NULL && row->kept->monsters == 0 &&
          row->kept->contingent == muster_object_get_id (contingent))
        portions[i].room =
            change < 0
                ? row->figures[loss]
                : MAX (muster_unit_get_strength (row->unit) - muster_aftermath_row_count_due (row),
                       0);
    }

  muster_share_out (ABS (change), portions, rows->len);

  for (guint i = 0; i < rows->len; i++)
    {
      const MusterAftermathRow *row = &g_array_index (rows, MusterAftermathRow, i);

      if (portions[i].points > 0)
        muster_casualties_set_edit (
            row->kept, loss, row->figures[loss] + (change < 0 ? -1 : 1) * portions[i].points);
    }
}

void
muster_aftermath_add_army (MusterBattle *battle, MusterArmy *army)
{
  MUSTER_TRANSACTION (battle, _ ("Add %s to the Aftermath"), army->name);
  MusterSide side = MUSTER_SIDE_ENEMY;

  g_return_if_fail (muster_aftermath_is_pending (battle));

  muster_transaction_lead_up (battle);
  muster_war_find_side (muster_war_of (battle),
                        muster_object_get_ancestor (army, MUSTER_TYPE_FACTION), &side);
  muster_battle_enrol_army (battle, army, side, TRUE);
}

GArray *
muster_aftermath_list_named (MusterBattle *battle)
{
  g_autoptr (GArray) rows = NULL;
  GArray *named;

  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), NULL);

  named = g_array_new (FALSE, FALSE, sizeof (MusterNamed));
  rows = muster_aftermath_is_pending (battle) ? muster_aftermath_list_rows (battle) : NULL;

  if (MUSTER_BATTLE_GET_CLASS (battle)->list_named != NULL)
    MUSTER_BATTLE_GET_CLASS (battle)->list_named (battle, rows, named);

  return named;
}

static MusterNamed
find_named (MusterBattle *battle, MusterObject *person)
{
  g_autoptr (GArray) named = muster_aftermath_list_named (battle);

  for (guint i = 0; i < named->len; i++)
    if (g_array_index (named, MusterNamed, i).person == person)
      return g_array_index (named, MusterNamed, i);

  return (MusterNamed) { NULL };
}

/* A figure that the GM has not set follows the battle by itself. */
static void
shift_edit (MusterCasualties *row, MusterNamedFate fate, int change)
{
  MusterLoss loss = fate == MUSTER_NAMED_FATE_DEAD ? MUSTER_LOSS_DEAD : MUSTER_LOSS_CAPTURED;

  if (fate != MUSTER_NAMED_FATE_SURVIVED && muster_casualties_get_edit (row, loss) >= 0)
    muster_casualties_set_edit (row, loss, muster_casualties_get_edit (row, loss) + change);
}

void
muster_aftermath_set_fate (MusterBattle *battle, MusterObject *person, MusterNamedFate fate)
{
  MUSTER_TRANSACTION (battle, _ ("Change the Fate of %s"), muster_object_get_name (person));
  MusterBattleClass *klass = MUSTER_BATTLE_GET_CLASS (battle);
  g_autoptr (GArray) rows = muster_aftermath_list_rows (battle);
  MusterNamed named = find_named (battle, person);
  MusterAftermathRow *row = named.unit != NULL ? muster_proposal_find (rows, named.unit) : NULL;

  g_return_if_fail (muster_aftermath_is_pending (battle) && named.person != NULL);

  muster_transaction_lead_up (battle);

  /* Whoever the figures have spared stays so, and this one alone changes. */
  if (klass->follow_figures != NULL)
    klass->follow_figures (battle, rows);
  klass->set_fate (battle, person, fate);

  if (row != NULL)
    {
      shift_edit (row->kept, named.fate, -1);
      shift_edit (row->kept, fate, +1);
    }
}

void
muster_aftermath_apply (MusterBattle *battle)
{
  MUSTER_TRANSACTION (battle, _ ("Apply the Aftermath of %s"), muster_object_get_name (battle));
  g_autoptr (GArray) rows = muster_aftermath_list_rows (battle);
  g_autoptr (GArray) named = muster_aftermath_list_named (battle);

  if (!muster_aftermath_is_pending (battle))
    return;

  muster_transaction_conclude (battle);

  if (MUSTER_BATTLE_GET_CLASS (battle)->follow_figures != NULL)
    MUSTER_BATTLE_GET_CLASS (battle)->follow_figures (battle, rows);

  muster_proposal_foreach (row, rows)
    apply_row (battle, row);
  for (guint i = 0; i < named->len; i++)
    apply_fate (battle, &g_array_index (named, MusterNamed, i));

  if (MUSTER_BATTLE_GET_CLASS (battle)->mark_rosters != NULL)
    MUSTER_BATTLE_GET_CLASS (battle)->mark_rosters (battle);

  drop_edits (battle);
  g_object_set (battle, "aftermath", MUSTER_AFTERMATH_APPLIED, NULL);
}

void
muster_aftermath_decline (MusterBattle *battle)
{
  MUSTER_TRANSACTION (battle, _ ("Decline the Aftermath of %s"), muster_object_get_name (battle));

  if (muster_aftermath_is_pending (battle))
    g_object_set (battle, "aftermath", MUSTER_AFTERMATH_DECLINED, NULL);
}

void
muster_aftermath_reset (MusterBattle *battle)
{
  MUSTER_TRANSACTION (battle, _ ("Reset the Aftermath of %s"), muster_object_get_name (battle));

  g_return_if_fail (battle->aftermath != MUSTER_AFTERMATH_APPLIED);

  if (muster_aftermath_is_pending (battle))
    muster_transaction_lead_up (battle);

  drop_edits (battle);
  g_object_set (battle, "aftermath", MUSTER_AFTERMATH_PENDING, NULL);
}

gboolean
muster_aftermath_is_edited (MusterBattle *battle)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), FALSE);

  muster_list_foreach (MusterCasualties, row, battle->casualties)
    if (row->edits->len > 0)
      return TRUE;

  return FALSE;
}

void
muster_aftermath_give_back (MusterBattle *battle)
{
  MUSTER_TRANSACTION (battle, _ ("Give Back the Losses of %s"), muster_object_get_name (battle));
  g_autoptr (GArray) named = muster_aftermath_list_named (battle);

  for (guint i = 0; i < named->len; i++)
    {
      const MusterNamed *one = &g_array_index (named, MusterNamed, i);
      MusterCharacter *character = find_character (one);

      if (character != NULL && one->fate != MUSTER_NAMED_FATE_SURVIVED)
        muster_character_set_fate (character, MUSTER_CHARACTER_FATE_FIT);
    }

  muster_list_foreach (MusterCasualties, row, battle->casualties)
    {
      MusterUnit *unit = muster_object_lookup (row, row->unit);

      if (unit != NULL)
        apply_row (battle, &(MusterAftermathRow) { unit, row });

      g_object_set (row, "dead", 0, "captured", 0, "deserted", 0, "edits", NULL, "settled", NULL,
                    NULL);
    }

  g_object_set (battle, "aftermath", MUSTER_AFTERMATH_PENDING, NULL);
}

void
muster_aftermath_note_reopening (MusterBattle *battle)
{
  g_autoptr (GArray) proposal = muster_battle_propose_losses (battle);

  muster_proposal_foreach (row, proposal)
    if (row->kept != NULL && battle->aftermath != MUSTER_AFTERMATH_PENDING)
      {
        g_autoptr (GArray) settled = muster_ints_new (row->figures, MUSTER_N_LOSSES);

        g_object_set (row->kept, "settled", settled, NULL);
      }

  drop_edits (battle);
  g_object_set (battle, "aftermath", MUSTER_AFTERMATH_PENDING, NULL);
}

void
muster_aftermath_note_ending (MusterBattle *battle)
{
  gboolean was_settled = FALSE;

  muster_battle_call_roll (battle);

  muster_list_foreach (MusterCasualties, row, battle->casualties)
    was_settled |= row->settled->len > 0;

  if (was_settled && muster_aftermath_is_pending (battle) && !muster_aftermath_awaits (battle))
    g_object_set (battle, "aftermath", MUSTER_AFTERMATH_APPLIED, NULL);
}

gboolean
muster_aftermath_awaits (MusterBattle *battle)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), FALSE);

  return muster_aftermath_is_pending (battle) && recall_debt (battle)->len > 0;
}

MusterBattle *
muster_battle_find_owing (MusterBattle *self)
{
  MusterBattle *owing = NULL;

  g_return_val_if_fail (MUSTER_IS_BATTLE (self), NULL);

  if (muster_aftermath_awaits (self))
    return self;

  for (guint i = 0; owing == NULL && i < self->inner->len; i++)
    owing = muster_battle_find_owing (self->inner->items[i]);

  return owing;
}

MusterBattle *
muster_aftermath_find_debt (MusterBattle *battle, MusterArmy **army)
{
  g_autoptr (GPtrArray) battles = NULL;
  g_autoptr (GHashTable) fielded = NULL;

  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), NULL);

  battles = muster_list_battles (muster_game_of (battle), MUSTER_TYPE_BATTLE);

  for (guint i = 0; i < battles->len; i++)
    {
      MusterBattle *debtor = battles->pdata[i];
      MusterArmy *owing;

      /* What is lost inside a battle is still part of that battle. */
      if (!muster_aftermath_awaits (debtor) || muster_object_is_within (debtor, battle))
        continue;

      if (fielded == NULL)
        fielded = list_fielded (battle);

      owing = find_owing_army (debtor, fielded);
      if (owing != NULL && army != NULL)
        *army = owing;
      if (owing != NULL)
        return debtor;
    }

  return NULL;
}
