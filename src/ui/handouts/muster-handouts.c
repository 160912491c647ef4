/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/handouts/muster-handouts.h"

#include <glib/gi18n.h>

#include "model/countdown/muster-countdown.h"
#include "model/squadron/muster-squadron.h"

typedef void (*AddSheets) (MusterPaper *paper, MusterBattle *battle);

static const struct
{
  MusterTypeFunc get_type;
  AddSheets add_sheets;
} kinds[] = {
  { muster_countdown_get_type, muster_handouts_add_countdown },
  { muster_squadron_get_type, muster_handouts_add_squadron },
};

static AddSheets
find_sheets (gpointer entry)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].get_type () == G_OBJECT_TYPE (entry))
      return kinds[i].add_sheets;

  return NULL;
}

gboolean
muster_handouts_exist (gpointer entry)
{
  return find_sheets (entry) != NULL &&
         muster_battle_get_state (entry) != MUSTER_BATTLE_STATE_FINISHED;
}

MusterPaper *
muster_handouts_lay_out (MusterBattle *battle, double width, double height)
{
  AddSheets add_sheets = find_sheets (battle);
  MusterPaper *paper;

  g_return_val_if_fail (add_sheets != NULL, NULL);

  paper = muster_paper_new (width, height);
  add_sheets (paper, battle);

  return paper;
}

void
muster_handouts_begin_gm_sheet (MusterPaper *paper, MusterBattle *battle)
{
  MusterWarEntry *entry = MUSTER_WAR_ENTRY (battle);

  muster_paper_begin_sheet (paper, _ ("For the GM Only"), entry->name);

  if (*entry->notes != '\0')
    muster_paper_add_text (paper, entry->notes);
}
