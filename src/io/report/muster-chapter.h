/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/report/muster-chronicle.h"

G_BEGIN_DECLS

/**
 * muster_chapter_new:
 * @standing: (nullable): the war's score after @entry, if it has a say in that
 *
 * Returns: (transfer full): the story of @entry and of the battles within it
 */
MusterChapter *
muster_chapter_new (MusterWarEntry *entry, const MusterStanding *standing, MusterEdition edition);
void muster_chapter_free (MusterChapter *self);

/**
 * muster_edition_has_battle:
 *
 * Returns: whether @battle is told at all; a plan is the GM's secret
 */
gboolean muster_edition_has_battle (MusterEdition edition, MusterBattle *battle);

G_END_DECLS
