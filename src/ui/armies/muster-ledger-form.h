/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-ledger.h"

G_BEGIN_DECLS

/**
 * muster_ledger_form_present:
 * @unit: an undivided unit; a troop, for a transfer or a promotion
 * @kind: a transfer, a promotion, or any other to let the GM choose among losses and gains
 * @parent: any widget in the window
 *
 * Opens a dialog that makes an entry in the ledger of @unit's army.
 */
void muster_ledger_form_present (MusterUnit *unit, MusterLedgerKind kind, gpointer parent);

G_END_DECLS
