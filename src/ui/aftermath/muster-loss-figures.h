/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/war/muster-casualties.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_LOSS_FIGURES (muster_loss_figures_get_type ())

/**
 * MusterLossFigures:
 *
 * The dead, the captured and the deserters of an army or a unit, to be typed over. It emits
 * `edited` with a #MusterLoss and its new figure on Enter, and when the focus leaves a changed one.
 */
G_DECLARE_FINAL_TYPE (MusterLossFigures, muster_loss_figures, MUSTER, LOSS_FIGURES, GtkBox)

/**
 * muster_loss_figures_show:
 * @name: whose they are, for screen readers
 */
void muster_loss_figures_show (MusterLossFigures *self,
                               const char *name,
                               const gint64 figures[MUSTER_N_LOSSES],
                               gboolean is_editable);

/**
 * muster_loss_figures_set_in_strength:
 *
 * Marks the figures as a formation's STR, which share their columns with heads.
 */
void muster_loss_figures_set_in_strength (MusterLossFigures *self, gboolean in_strength);

/**
 * muster_loss_headings_new:
 *
 * Returns: (transfer floating): headings that line up with the figures below them
 */
GtkWidget *muster_loss_headings_new (void);

G_END_DECLS
