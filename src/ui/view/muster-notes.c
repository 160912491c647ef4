/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/view/muster-notes.h"

#include <glib/gi18n.h>

#include "ui/view/muster-binding.h"
#include "ui/widgets/muster-widget-utils.h"

#define MOST_LINKS 12

/* Returns text and addresses in turn. Any scheme counts, since notes apps have their own. */
static GStrv
split_at_addresses (const char *notes)
{
  return g_regex_split_simple ("\\b([a-z][a-z0-9+.-]{1,20}://[^\\s<>\"“”]*[^\\s<>\"“”.,;:!?)\\]])",
                               notes, 0, 0);
}

static void
append_link (GString *markup, const char *address)
{
  g_autofree char *escaped = g_markup_escape_text (address, -1);

  g_string_append_printf (markup, "<a href=\"%s\">%s</a>", escaped, escaped);
}

static void
list_links (GtkTextBuffer *buffer, GtkLabel *links)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) parts = NULL;

  g_object_get (buffer, "text", &text, NULL);
  parts = split_at_addresses (text);

  for (guint i = 1; i < MIN (g_strv_length (parts), 2 * MOST_LINKS); i += 2)
    append_link (g_string_append (markup, i > 1 ? "\n" : ""), parts[i]);

  gtk_label_set_markup (links, markup->str);
  gtk_widget_set_visible (GTK_WIDGET (links), markup->len > 0);
}

char *
muster_notes_to_markup (const char *notes)
{
  g_auto (GStrv) parts = split_at_addresses (notes);
  GString *markup = g_string_new (NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *escaped = g_markup_escape_text (parts[i], -1);

      if (i % 2 == 1)
        append_link (markup, parts[i]);
      else
        g_string_append (markup, escaped);
    }

  return g_string_free_and_steal (markup);
}

GtkWidget *
muster_view_create_notes (MusterView *self, const char *key, const char *name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *notes = g_object_new (GTK_TYPE_TEXT_VIEW, "accepts-tab", FALSE, "wrap-mode",
                                   GTK_WRAP_WORD_CHAR, "vexpand", TRUE, NULL);
  GtkWidget *links = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "xalign", 0.f, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);

  muster_accessible_printf (notes, "%s", name);
  gtk_box_append (GTK_BOX (box), muster_widget_add_classes (notes, "card notes"));
  gtk_box_append (GTK_BOX (box), muster_widget_add_classes (links, "minor"));
  gtk_widget_set_vexpand (box, FALSE);

  g_signal_connect_object (gtk_text_view_get_buffer (GTK_TEXT_VIEW (notes)), "changed",
                           G_CALLBACK (list_links), links, 0);
  muster_view_bind (self, key, notes, _ ("Edit Notes"));

  return box;
}

void
muster_view_bind_notes (MusterView *self, AdwPreferencesGroup *group)
{
  adw_preferences_group_add (
      group, muster_view_create_notes (self, "notes", adw_preferences_group_get_title (group)));
}
