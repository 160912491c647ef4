/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/handouts/muster-handouts.h"
#include "ui/view/muster-page.h"

G_BEGIN_DECLS

/**
 * MusterSection:
 *
 * The fixed places at the top of the sidebar, in its order.
 */
typedef enum
{
  MUSTER_SECTION_WAR,
  MUSTER_SECTION_MAP,
  MUSTER_SECTION_ARMIES,
  MUSTER_SECTION_BESTIARY,
  MUSTER_SECTION_CHRONICLE,
  MUSTER_N_SECTIONS
} MusterSection;

/**
 * muster_pages_get_section_type:
 *
 * Returns: the #MusterPage for @section. The war's has the war as its object, and the map's the
 *   theatre if there is one; the others have the campaign.
 */
GType muster_pages_get_section_type (MusterSection section);

/**
 * muster_pages_get_section_subject:
 *
 * Returns: the type of the objects that are edited there
 */
GType muster_pages_get_section_subject (MusterSection section);

/**
 * muster_pages_get_battle_type:
 *
 * Returns: the #MusterPage for @battle before or after Start, whose object is @battle
 */
GType muster_pages_get_battle_type (MusterBattle *battle, gboolean is_started);

MusterAddSheets muster_pages_get_handouts (MusterBattle *battle);

G_END_DECLS
