/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/muster-dice.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ROLL_ENTRY (muster_roll_entry_get_type ())

/**
 * MusterRollEntry:
 *
 * Answers a roll request: a Roll button beside an entry for the table's own dice (G2), which
 * explains a number that the dice could not show.
 *
 * It emits `answered (const MusterRoll *typed)`, where @typed is %NULL if Muster is to roll, just
 * as muster_campaign_roll() takes it. Grabbing its focus focuses the entry, where Enter alone
 * rolls.
 */
G_DECLARE_FINAL_TYPE (MusterRollEntry, muster_roll_entry, MUSTER, ROLL_ENTRY, AdwBin)

/**
 * muster_roll_entry_ask:
 * @subject: what the roll is for; the controls are named "Roll @subject" and "Dice for @subject"
 */
void muster_roll_entry_ask (MusterRollEntry *self, MusterRollRequest request, const char *subject);
void muster_roll_entry_clear (MusterRollEntry *self);

G_END_DECLS
