/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-forces-menu.h"

#include <glib/gi18n.h>

#include "model/armies/muster-formation.h"
#include "model/armies/muster-troop.h"
#include "ui/widgets/muster-widget-utils.h"

static gboolean
is_empty (GMenu *menu)
{
  return g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0;
}

static void
append_army (GMenu *menu, MusterArmy *army)
{
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autoptr (GMenu) formations = g_menu_new ();
  g_autoptr (GMenu) troops = g_menu_new ();
  g_autoptr (GString) name = g_string_new (army->name);
  g_autofree char *whole = g_strdup_printf ("field.deploy(%d)", muster_object_get_id (army));

  muster_list_foreach (MusterUnit, unit, army->units)
    if (MUSTER_IS_FORMATION (unit))
      muster_menu_append_object (formations, unit->name, "field.deploy", unit);
    else if (MUSTER_TROOP (unit)->count > 0)
      {
        g_autofree char *label =
            g_strdup_printf ("%d × %s", MUSTER_TROOP (unit)->count, unit->name);

        muster_menu_append_object (troops, label, "field.deploy", unit);
      }

  if (is_empty (formations) && is_empty (troops))
    return;

  /* A menu takes an underscore for a mnemonic. */
  g_string_replace (name, "_", "__", 0);

  if (!is_empty (formations))
    g_menu_append (submenu, _ ("The _Whole Army"), whole);

  g_menu_append_section (submenu, NULL, G_MENU_MODEL (formations));
  g_menu_append_section (submenu, _ ("Form Companies and Add Them"), G_MENU_MODEL (troops));
  g_menu_append_submenu (menu, name->str, G_MENU_MODEL (submenu));
}

GMenuModel *
muster_forces_menu_new (MusterWar *war)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();

  muster_list_foreach (MusterWarSide, side, war->sides)
    {
      g_autoptr (GMenu) armies = g_menu_new ();

      for (guint i = 0; i < side->factions->len; i++)
        {
          MusterFaction *faction =
              muster_object_lookup (war, g_array_index (side->factions, MusterId, i));

          muster_list_foreach (MusterArmy, army, faction->armies)
            append_army (armies, army);
        }

      g_menu_append_section (menu, side->name, G_MENU_MODEL (armies));
    }

  g_menu_append (rest, _ ("_Raise Formations in Armies"), "win.show-armies");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));

  return G_MENU_MODEL (menu);
}
