/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"
#include "rules/muster-dice.h"
#include "rules/muster-war-score.h"

G_BEGIN_DECLS

/**
 * MusterLogFacts:
 * @kind: what happened, from the wording table of the battle's type; saved in files
 * @names: who or what it happened to, as they were called at the time
 * @numbers: the figures that the wording of @kind expects
 * @roll: (nullable): the dice behind it
 * @is_public: whether the players may know, as muster_battle_describe_public_entry() tells it
 *
 * What goes into a battle's log. It is put into words only when shown.
 */
typedef struct
{
  const char *kind;
  const char *names[4];
  int numbers[8];
  const MusterRoll *roll;
  gboolean is_public;
} MusterLogFacts;

#define MUSTER_TYPE_LOG_ENTRY (muster_log_entry_get_type ())

G_DECLARE_FINAL_TYPE (MusterLogEntry, muster_log_entry, MUSTER, LOG_ENTRY, MusterObject)

/**
 * MusterLogEntry:
 * @round: the battle's round at the time, or 0
 * @throws: each throw's total; empty if nothing was rolled
 * @faces: each die, where known
 * @kept: the total that counted
 * @typed: whether those were the table's own dice
 */
struct _MusterLogEntry
{
  MusterObject parent_instance;

  const char *const kind;
  const int round;
  const char *const *const names;
  const GArray *const numbers;
  const GArray *const throws;
  const GArray *const faces;
  const int kept;
  const gboolean typed;
  const gboolean is_public;
};

/**
 * MusterLogLine:
 * @detail: (nullable): the dice and figures behind @title
 * @is_detail_public: whether players who may see @title may see @detail too
 * @public_title: (nullable): what players read in place of @title
 * @result: whether it tells of a success or a failure, if either
 * @has_counters: whether @counters holds a countdown's afterwards, and @moved which of them changed
 *
 * An entry in words, as plain text. Declare it with g_auto().
 */
typedef struct
{
  const char *icon_name;
  char *title;
  char *detail;
  gboolean is_detail_public;
  char *public_title;
  MusterResult result;

  gboolean has_counters;
  int counters[MUSTER_N_SIDES];
  gboolean moved[MUSTER_N_SIDES];
} MusterLogLine;

/**
 * MusterLogWording:
 * @describe: sets the line's title, and may set its detail or change its icon
 *
 * How one kind of entry is put into words. A table of them ends with { NULL }.
 */
typedef struct
{
  const char *kind;
  const char *icon_name;
  void (*describe) (MusterLogEntry *entry, MusterLogLine *line);
} MusterLogWording;

/**
 * muster_log_entry_new:
 *
 * Returns: (transfer full): an entry for muster_list_append(); see also muster_battle_log()
 */
MusterLogEntry *muster_log_entry_new (const MusterLogFacts *facts, int round);

/**
 * muster_log_entry_get_name:
 *
 * Returns: (transfer none): the name at @index, or "" if there is none
 */
const char *muster_log_entry_get_name (MusterLogEntry *self, guint index);

/**
 * muster_log_entry_get_number:
 *
 * A file may hold any number here, so check one before using it as an index.
 *
 * Returns: the number at @index, or 0 if there is none
 */
int muster_log_entry_get_number (MusterLogEntry *self, guint index);

/**
 * muster_log_entry_describe_roll:
 *
 * Returns: (transfer full) (nullable): such as "Rolled 9 and 5, kept 5"; %NULL if nothing was
 * rolled
 */
char *muster_log_entry_describe_roll (MusterLogEntry *self);

void muster_log_line_clear (MusterLogLine *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterLogLine, muster_log_line_clear)

G_END_DECLS
