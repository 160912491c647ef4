/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * MusterRosterHeadings:
 *
 * The headings of the columns that a narrow roster hides.
 */
typedef struct
{
  GtkWidget *kind;
  GtkWidget *quality;
  GtkWidget *meter;
  GtkWidget *heads;
} MusterRosterHeadings;

/**
 * muster_unit_row_attach:
 * @item: of a list whose items are the #GtkTreeListRow objects of units
 *
 * Gives @item a line of the roster, whose cells are as wide and as visible as their headings. While
 * it is selected, its strength is edited in place.
 */
void muster_unit_row_attach (GtkListItem *item, const MusterRosterHeadings *headings);

G_END_DECLS
