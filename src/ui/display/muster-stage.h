/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_STAGE (muster_stage_get_type ())

/**
 * MusterStage:
 *
 * Lays its child out for a screen of one size, and magnifies that to fill the window. A child that
 * needs more room is shrunk until it fits, since nobody scrolls a television.
 */
G_DECLARE_FINAL_TYPE (MusterStage, muster_stage, MUSTER, STAGE, AdwBin)

G_END_DECLS
