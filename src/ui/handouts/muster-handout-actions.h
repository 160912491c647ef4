/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/view/muster-view.h"

G_BEGIN_DECLS

/**
 * muster_handout_actions_install:
 * @klass: as for muster_battle_actions_install()
 *
 * Gives it the actions that take a battle out of Muster: "battle.print-handouts",
 * "battle.save-handouts", "battle.copy-list" and "battle.copy-macro". The first two are passed on
 * to the workspace, which knows each kind of battle's sheets.
 */
void muster_handout_actions_install (GtkWidgetClass *klass);
void muster_handout_actions_update (MusterView *view);

G_END_DECLS
