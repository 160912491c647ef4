/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/field/muster-board-state.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_TARGET_CARD (muster_target_card_get_type ())

/**
 * MusterTargetCard:
 *
 * The attack that the active unit is aiming: its chance, the reasons, and its roll.
 */
G_DECLARE_FINAL_TYPE (MusterTargetCard, muster_target_card, MUSTER, TARGET_CARD, AdwBin)

/**
 * muster_target_card_show:
 * @state: (transfer none): one with a target
 */
void muster_target_card_show (MusterTargetCard *self, const MusterBoardState *state);

G_END_DECLS
