/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-faction.h"

G_BEGIN_DECLS

/* What the views of factions, armies and units share. */

/**
 * muster_forces_actions_install:
 * @klass: the class of a #MusterView whose object is a faction, an army or a unit
 *
 * Gives it "forces.duplicate", "forces.move-up", "forces.move-down" and "forces.delete".
 */
void muster_forces_actions_install (GtkWidgetClass *klass);

/**
 * muster_forces_add_shortcuts:
 *
 * Gives those actions their keys, for a view that holds the focus.
 */
void muster_forces_add_shortcuts (GtkWidgetClass *klass);

/**
 * muster_forces_get_faction:
 * @forces: an army or a unit
 *
 * Returns: (transfer none): the faction that it belongs to
 */
MusterFaction *muster_forces_get_faction (gpointer forces);

/**
 * muster_forces_get_tone:
 * @forces: an army or a unit
 *
 * Returns: (transfer none): the style class of its faction's colour
 */
const char *muster_forces_get_tone (gpointer forces);

/**
 * muster_combo_row_show_names:
 * @objects: (array length=n_objects): model objects
 *
 * Makes @row offer the names of @objects, in order.
 */
void muster_combo_row_show_names (AdwComboRow *row, gpointer *objects, guint n_objects);

G_END_DECLS
