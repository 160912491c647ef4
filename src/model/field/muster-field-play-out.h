/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/field/muster-field-battle.h"

G_BEGIN_DECLS

/**
 * muster_field_battle_play_out_async:
 *
 * muster_battle_play_out(), a few turns whenever the main loop is idle, since a large battle takes
 * seconds. It is one step unless the GM takes another meanwhile. It ends as cancelled if the GM
 * undoes, or pauses, ends or deletes the battle.
 */
void muster_field_battle_play_out_async (MusterFieldBattle *self,
                                         GCancellable *cancellable,
                                         GAsyncReadyCallback callback,
                                         gpointer user_data);

gboolean muster_field_battle_play_out_finish (GAsyncResult *result, GError **error);

G_END_DECLS
