/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/squadron/muster-squadron.h"
#include "rules/squadron/muster-blow.h"

G_BEGIN_DECLS

/**
 * MusterVolley:
 * @attackers: (element-type MusterId): members who share a statblock; none for what a guest calls
 * out
 * @targets: (element-type MusterId): members, in the order that they are attacked
 * @choice: what they do; change it freely
 * @blows: (element-type MusterBlow): what muster_volley_resolve() last found. In them, the attacker
 *   and the target are the IDs of members, and no attacker is 0.
 * @sum: what @blows come to
 *
 * A volley as it is proposed (K11). It is no part of the campaign, and nothing counts until it is
 * applied. Its dice are fixed when it is made: change its members, then resolve it again.
 */
typedef struct
{
  GArray *attackers;
  GArray *targets;
  MusterVolleyChoice choice;

  GArray *blows;
  MusterVolleySum sum;

  /*< private >*/
  GArray *edits;
  guint64 seed;
  MusterId entry;
} MusterVolley;

/**
 * muster_volley_new:
 *
 * Returns: (transfer full): a volley of nobody at nobody
 */
MusterVolley *muster_volley_new (MusterSquadron *battle);
void muster_volley_free (MusterVolley *self);

/**
 * muster_volley_suggest:
 *
 * Chooses as automatic play would (K12). Attackers and targets that are already given are kept;
 * otherwise it takes the next group that has yet to act in this turn, and their targets.
 *
 * Returns: whether there is anything to suggest
 */
gboolean muster_volley_suggest (MusterVolley *self, MusterSquadron *battle);

/**
 * muster_volley_choose_action:
 * @action: a place among the actions of the attackers' combatant
 * @times: how often each does it, from 1 to %MUSTER_MAX_ROUTINE_STEPS
 */
void muster_volley_choose_action (MusterVolley *self, int action, int times);
void muster_volley_choose_routine (MusterVolley *self, const MusterRoutine *routine);

/**
 * muster_volley_call:
 * @text: such as "27 for 18 slashing", or "6d6 fire" for an effect whose DC is then set in its
 * choice
 *
 * Returns: whether @text could be read; if not, nothing changes
 */
gboolean muster_volley_call (MusterVolley *self, const char *text, GError **error);

/**
 * muster_volley_edit:
 * @blow: one of its blows
 *
 * Returns: (transfer none): what the GM has changed in @blow, to be written at once
 */
MusterBlowEdit *muster_volley_edit (MusterVolley *self, const MusterBlow *blow);

/**
 * muster_volley_type_roll:
 * @text: the table's d20; or its total, if that is over 20 or follows "="; or "" for Muster's own
 */
gboolean muster_volley_type_roll (MusterVolley *self,
                                  const MusterBlow *blow,
                                  const char *text,
                                  GError **error);

/**
 * muster_volley_type_damage:
 * @blow: (nullable): one of its blows, or %NULL for the roll that all of an effect's targets share
 * @text: the table's damage before defences, such as "18" or "9*2"; or "" for Muster's own
 */
gboolean muster_volley_type_damage (MusterVolley *self,
                                    const MusterBlow *blow,
                                    const char *text,
                                    GError **error);

/**
 * muster_volley_resolve:
 *
 * Works out its blows against the battle as it stands, and changes nothing else.
 *
 * Returns: whether it could be applied; if not, it has no blows and @error says why
 */
gboolean muster_volley_resolve (MusterVolley *self, MusterSquadron *battle, GError **error);

/**
 * muster_volley_apply:
 *
 * Makes it count, as one step and one line of the log.
 */
gboolean muster_volley_apply (MusterVolley *self, MusterSquadron *battle, GError **error);

/**
 * muster_volley_is_applied:
 *
 * Returns: whether it counts. After Undo it is a proposal again, with all its dice and edits.
 */
gboolean muster_volley_is_applied (MusterVolley *self, MusterSquadron *battle);

/**
 * muster_volley_list_shared_rolls:
 *
 * Returns: (transfer full) (element-type int): what each use of an effect rolled, in order
 */
GArray *muster_volley_list_shared_rolls (MusterVolley *self);

/**
 * muster_volley_describe:
 *
 * Returns: (transfer full): who attacks whom, for the GM
 */
char *muster_volley_describe (MusterVolley *self, MusterSquadron *battle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterVolley, muster_volley_free)

G_END_DECLS
