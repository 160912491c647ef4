/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "io/report/muster-teller.h"
#include "model/field/muster-field-battle.h"

static gboolean
is_told (MusterPiece *piece, MusterEdition edition)
{
  return edition == MUSTER_EDITION_GM ? !muster_piece_is_vacant (piece)
                                      : muster_piece_is_known (piece);
}

static void
tell_piece (MusterPiece *piece, gboolean has_figures, MusterChapter *chapter)
{
  const char *name = muster_piece_get_name (piece);
  MusterUnitStats stats = muster_piece_get_stats (piece);
  int brought = MAX (piece->starting_strength, stats.strength);
  int lost = brought - stats.strength;

  muster_passages_add (chapter->forces[piece->side], name,
                       /* Translators: a unit's quality and strength */
                       has_figures ? g_strdup_printf (_ ("QR %d · STR %d"), stats.quality, brought)
                                   : NULL);

  if (lost > 0)
    muster_passages_add (chapter->losses[piece->side], name,
                         has_figures && lost < brought
                             ? g_strdup_printf (_ ("STR %d → %d"), brought, stats.strength)
                             : muster_describe_toll (lost, brought));
}

static void
tell_sides (MusterBattle *battle, MusterEdition edition, MusterChapter *chapter)
{
  muster_list_foreach (MusterPiece, piece, MUSTER_FIELD_BATTLE (battle)->pieces)
    if (is_told (piece, edition))
      tell_piece (piece, muster_edition_has_figures (edition, piece->side), chapter);
}

static gboolean
is_turning_point (MusterLogEntry *entry)
{
  static const char *const kinds[] = { "ambush", "regroup", "reveal", "stalemate", NULL };

  return g_strv_contains (kinds, entry->kind) || muster_field_entry_is_destruction (entry);
}

const MusterTeller muster_field_teller = {
  muster_field_battle_get_type,
  tell_sides,
  is_turning_point,
};
