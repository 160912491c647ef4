/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/squadron/muster-squadron.h"

G_BEGIN_DECLS

/* Who takes part in a squadron battle, planned or begun, for setting it up in a virtual tabletop.
 */

/**
 * muster_squad_dup_title:
 *
 * Returns: (transfer full): its commander's name, after its own if it has one
 */
char *muster_squad_dup_title (MusterSquad *self);

/**
 * muster_group_dup_label:
 *
 * Returns: (transfer full): what its members are called together, such as "Elite Pikeman"
 */
char *muster_group_dup_label (MusterGroup *self);

/**
 * muster_squadron_to_list:
 *
 * Returns: (transfer full): plain text, with a line for each group under its squad and side
 */
char *muster_squadron_to_list (MusterSquadron *self);

/**
 * muster_squadron_to_foundry_macro:
 *
 * Returns: (transfer full): a script macro that makes a folder of actors for each squad
 */
char *muster_squadron_to_foundry_macro (MusterSquadron *self);

G_END_DECLS
