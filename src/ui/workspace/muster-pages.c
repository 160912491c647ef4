/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/workspace/muster-pages.h"

#include "model/campaign/muster-campaign.h"
#include "model/countdown/muster-countdown.h"
#include "model/field/muster-field-battle.h"
#include "model/squadron/muster-squadron.h"
#include "model/theatre/muster-theatre.h"
#include "ui/armies/muster-armies-page.h"
#include "ui/bestiary/muster-bestiary-page.h"
#include "ui/builder/muster-builder-page.h"
#include "ui/chronicle/muster-chronicle-page.h"
#include "ui/countdown/muster-countdown-handouts.h"
#include "ui/countdown/muster-countdown-page.h"
#include "ui/field/muster-field-handouts.h"
#include "ui/field/muster-field-page.h"
#include "ui/fight/muster-fight-page.h"
#include "ui/fight/muster-squadron-handouts.h"
#include "ui/theatre/muster-map-page.h"
#include "ui/war/muster-war-page.h"

static const struct
{
  MusterTypeFunc page;
  MusterTypeFunc subject;
} sections[MUSTER_N_SECTIONS] = {
  [MUSTER_SECTION_WAR] = { muster_war_page_get_type, muster_war_get_type },
  [MUSTER_SECTION_MAP] = { muster_map_page_get_type, muster_theatre_get_type },
  [MUSTER_SECTION_ARMIES] = { muster_armies_page_get_type, muster_faction_get_type },
  [MUSTER_SECTION_BESTIARY] = { muster_bestiary_page_get_type, muster_statblock_get_type },
  [MUSTER_SECTION_CHRONICLE] = { muster_chronicle_page_get_type, muster_war_get_type },
};

/* A kind of battle's one entry: its page before and after it starts, and its handouts. */
typedef struct
{
  MusterTypeFunc battle;
  MusterTypeFunc planning;
  MusterTypeFunc playing;
  MusterAddSheets add_sheets;
} BattleKind;

static const BattleKind battles[] = {
  { muster_squadron_get_type, muster_builder_page_get_type, muster_fight_page_get_type,
    muster_squadron_handouts_add },
  { muster_countdown_get_type, muster_countdown_page_get_type, muster_countdown_page_get_type,
    muster_countdown_handouts_add },
  { muster_field_battle_get_type, muster_field_page_get_type, muster_field_page_get_type,
    muster_field_handouts_add },
};

static const BattleKind *
get_kind (MusterBattle *battle)
{
  for (guint i = 0; i < G_N_ELEMENTS (battles); i++)
    if (battles[i].battle () == G_OBJECT_TYPE (battle))
      return &battles[i];

  g_assert_not_reached ();
}

GType
muster_pages_get_section_type (MusterSection section)
{
  return sections[section].page ();
}

GType
muster_pages_get_section_subject (MusterSection section)
{
  return sections[section].subject ();
}

GType
muster_pages_get_battle_type (MusterBattle *battle, gboolean is_started)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), 0);

  return is_started ? get_kind (battle)->playing () : get_kind (battle)->planning ();
}

MusterAddSheets
muster_pages_get_handouts (MusterBattle *battle)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE (battle), NULL);

  return get_kind (battle)->add_sheets;
}
