/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/statblock/muster-statblock.h"

G_BEGIN_DECLS

/* What a GM does to a statblock by hand. In a campaign, each edit is a step of its undo. */

/**
 * MusterFigure:
 *
 * One of a statblock's numbers. The saves and the scores run on from their first.
 */
typedef enum
{
  MUSTER_FIGURE_AC,
  MUSTER_FIGURE_HP,
  MUSTER_FIGURE_INITIATIVE,
  MUSTER_FIGURE_PERCEPTION,
  MUSTER_FIGURE_FIRST_SAVE,
  MUSTER_FIGURE_FIRST_SCORE = MUSTER_FIGURE_FIRST_SAVE + MUSTER_N_SCORES,
  MUSTER_N_FIGURES = MUSTER_FIGURE_FIRST_SCORE + MUSTER_N_SCORES,
} MusterFigure;

char *muster_figure_dup_label (MusterFigure figure, MusterFamily family);
int muster_figure_get_lowest (MusterFigure figure);
int muster_figure_get_highest (MusterFigure figure);

/**
 * muster_statblock_new_blank:
 *
 * Returns: (transfer full): a loose statblock of level 1, to be filled in
 */
MusterStatblock *muster_statblock_new_blank (MusterFamily family);

/**
 * muster_statblock_new_variant:
 * @self: a Pathfinder statblock
 *
 * Returns: (transfer full): an elite or weak copy, named as one
 */
MusterStatblock *muster_statblock_new_variant (MusterStatblock *self, MusterAdjustment adjustment);

/**
 * muster_statblock_get_figure:
 *
 * Returns: @figure, or an average one if @self lists no saves or no scores
 */
int muster_statblock_get_figure (MusterStatblock *self, MusterFigure figure);

/**
 * muster_statblock_set_figure:
 *
 * Sets @figure, which is no longer an estimate.
 */
void muster_statblock_set_figure (MusterStatblock *self, MusterFigure figure, int value);

/**
 * muster_traits_parse:
 * @text: traits between commas
 *
 * Returns: (transfer full): the traits as a statblock has them
 */
GStrv muster_traits_parse (const char *text);
void muster_statblock_type_traits (MusterStatblock *self, const char *text);

G_END_DECLS
