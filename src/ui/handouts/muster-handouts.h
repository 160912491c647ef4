/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/war/muster-battle.h"
#include "ui/handouts/muster-printout.h"

G_BEGIN_DECLS

/**
 * MusterAddSheets:
 *
 * Lays out the handouts of one kind of battle: the players' sheets, and then the GM's.
 */
typedef void (*MusterAddSheets) (MusterPrintout *printout, MusterBattle *battle);

/**
 * muster_handouts_choose:
 *
 * Keeps either the GM's sheet or the players' sheets, since one stack of paper must not hold both.
 */
void muster_handouts_choose (MusterPrintout *printout, gboolean is_for_gm);

void muster_handouts_print (GtkWidget *parent,
                            MusterBattle *battle,
                            MusterAddSheets add_sheets,
                            gboolean is_for_gm);

/**
 * muster_handouts_save:
 *
 * Asks for a folder, and saves a PDF there for each reader.
 */
void muster_handouts_save (GtkWidget *parent, MusterBattle *battle, MusterAddSheets add_sheets);

/**
 * muster_handouts_begin_gm_sheet:
 *
 * Begins the sheet that only the GM may see, with the battle's notes.
 */
void muster_handouts_begin_gm_sheet (MusterPrintout *printout, MusterBattle *battle);

G_END_DECLS
