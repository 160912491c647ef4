/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/report/muster-chronicle.h"

G_BEGIN_DECLS

/**
 * MusterTeller:
 * @tell_sides: fills a chapter's forces and losses. For the players it is asked only about a battle
 *   that was played.
 * @is_turning_point: picks from the log entries that the edition may see
 *
 * How one kind of battle is told.
 */
typedef struct
{
  MusterTypeFunc get_type;
  void (*tell_sides) (MusterBattle *battle, MusterEdition edition, MusterChapter *chapter);
  gboolean (*is_turning_point) (MusterLogEntry *entry);
} MusterTeller;

extern const MusterTeller muster_countdown_teller;
extern const MusterTeller muster_field_teller;
extern const MusterTeller muster_squadron_teller;

/**
 * muster_edition_has_figures:
 *
 * Returns: whether @side's numbers may be given
 */
gboolean muster_edition_has_figures (MusterEdition edition, MusterSide side);

/**
 * muster_passages_add:
 * @detail: (transfer full) (nullable): its detail
 *
 * Returns: (transfer none): the new passage
 */
MusterPassage *muster_passages_add (GPtrArray *passages, const char *title, char *detail);
GPtrArray *muster_passages_new (void);

/**
 * muster_phrases_join:
 *
 * Empties @phrases.
 *
 * Returns: (transfer full): those that are not "", with @separator between them
 */
char *muster_phrases_join (GStrvBuilder *phrases, const char *separator);

/**
 * muster_describe_toll:
 *
 * Returns: (transfer full): the loss of @lost out of @whole, in words that give neither away
 */
char *muster_describe_toll (int lost, int whole);

/**
 * muster_chapter_tell_aftermath:
 *
 * Adds to @side's losses what an applied aftermath took from each of its armies (W6).
 */
void muster_chapter_tell_aftermath (MusterChapter *self, MusterBattle *battle, MusterSide side);

G_END_DECLS
