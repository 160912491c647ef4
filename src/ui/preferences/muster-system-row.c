/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/preferences/muster-system-row.h"

#include "rules/muster-game-system.h"

void
muster_system_row_fill (AdwComboRow *row)
{
  g_return_if_fail (ADW_IS_COMBO_ROW (row));

  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const MusterGameSystem *const *system = muster_game_system_list_stock (); *system; system++)
    gtk_string_list_append (names, muster_game_system_get_name (*system));

  adw_combo_row_set_model (row, G_LIST_MODEL (names));
}
