/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bestiary/muster-entry-row.h"

#include <glib/gi18n.h>

#include "rules/muster-string.h"
#include "ui/widgets/muster-template.h"

struct _MusterEntryRow
{
  AdwBin parent_instance;

  GtkLabel *level;
  GtkInscription *name;
  GtkInscription *traits;
  GtkWidget *spells;
};

G_DEFINE_FINAL_TYPE (MusterEntryRow, muster_entry_row, ADW_TYPE_BIN)

/* An inscription would align an English name to the left in a right-to-left list. */
static void
inscribe (GtkInscription *inscription, const char *text)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (inscription)) == GTK_TEXT_DIR_RTL;
  g_autofree char *marked = is_rtl ? g_strdup_printf ("\u200f\u2068%s\u2069", text) : NULL;

  gtk_inscription_set_text (inscription, is_rtl ? marked : text);
}

static void
muster_entry_row_class_init (MusterEntryRowClass *klass)
{
  muster_set_template (klass, "muster-entry-row");
  muster_bind_children (klass, MusterEntryRow, level, name, traits, spells);
}

static void
muster_entry_row_init (MusterEntryRow *self)
{
  g_autoptr (PangoAttrList) small = pango_attr_list_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* A recycled inscription can lose the size that a style class gives it. */
  pango_attr_list_insert (small, pango_attr_scale_new (PANGO_SCALE_SMALL));
  gtk_inscription_set_attributes (self->traits, small);
}

void
muster_entry_row_show (MusterEntryRow *self, MusterBestiaryEntry *entry, MusterFamily family)
{
  g_return_if_fail (MUSTER_IS_ENTRY_ROW (self) && MUSTER_IS_BESTIARY_ENTRY (entry));

  g_autofree char *level = muster_level_format (entry->level);
  g_autofree char *traits = g_strjoinv (", ", entry->traits);
  g_autoptr (GString) line = g_string_new (NULL);

  if (entry->family != family)
    muster_string_add (line, " · ",
                       muster_game_system_get_name (muster_game_system_for_family (entry->family)));
  muster_string_add (line, " · ", traits);
  muster_string_add (line, " · ", entry->source);
  if (line->len == 0)
    g_string_printf (line, _ ("AC %d · HP %d"), entry->ac, entry->hp);

  gtk_label_set_text (self->level, level);
  inscribe (self->name, entry->name);
  inscribe (self->traits, line->str);
  gtk_widget_set_visible (self->spells, entry->casts_spells);
}
