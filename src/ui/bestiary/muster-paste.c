/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bestiary/muster-paste.h"

#include <glib/gi18n.h>

#include "io/import/muster-import.h"
#include "ui/bestiary/muster-import-dialog.h"
#include "ui/bestiary/muster-paste-dialog.h"
#include "ui/view/muster-undo.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-widget-utils.h"

#define FUNC_KEY "muster-pasted-func"

static void
note_additions (GtkWidget *page, GPtrArray *creatures)
{
  MusterUndo *undo = muster_undo_of (muster_view_get_object (MUSTER_VIEW (page)));

  for (guint i = 0; i < creatures->len; i++)
    {
      MusterStatblock *statblock = ((MusterImported *) creatures->pdata[i])->statblock;
      g_autofree char *name = g_strdup_printf (_ ("Add %s"), statblock->name);

      muster_undo_note_creature (undo, name, statblock->key, NULL);
    }
}

static void
on_imported (GtkWidget *page, MusterImportReport *report)
{
  MusterPastedFunc on_pasted = g_object_get_data (G_OBJECT (page), FUNC_KEY);
  MusterStatblock *first = ((MusterImported *) report->creatures->pdata[0])->statblock;
  guint n_creatures = report->creatures->len;

  if (gtk_widget_get_root (page) == NULL)
    return;

  /* A report does not keep the creatures that it has replaced. */
  if (report->n_added == n_creatures)
    note_additions (page, report->creatures);

  if (n_creatures == 1)
    /* Translators: %s is a creature */
    muster_toast (page, _ ("%s is in the bestiary"), first->name);
  else
    muster_toast (page,
                  ngettext ("%u creature is in the bestiary", "%u creatures are in the bestiary",
                            n_creatures),
                  n_creatures);

  on_pasted (page, first, n_creatures == 1);
}

static void
paste (GtkWidget *page, const char *text)
{
  MusterPasteDialog *dialog;

  if (!muster_import_is_in_words (text))
    {
      muster_import_dialog_present_with_text (ADW_APPLICATION_WINDOW (gtk_widget_get_root (page)),
                                              text);
      return;
    }

  dialog = muster_paste_dialog_new (text);
  g_signal_connect_object (dialog, "imported", G_CALLBACK (on_imported), page, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), page);
}

/* Returns: (transfer full) (nullable): the text, unless @page has left the window meanwhile */
static char *
finish_reading (GtkWidget *page, GObject *clipboard, GAsyncResult *result)
{
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  return gtk_widget_get_root (page) != NULL ? g_utf8_make_valid (text != NULL ? text : "", -1)
                                            : NULL;
}

static void
on_read_for_action (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) page = user_data;
  g_autofree char *text = finish_reading (page, clipboard, result);

  if (text != NULL)
    paste (page, text);
}

static void
on_read_for_key (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) page = user_data;
  g_autofree char *text = finish_reading (page, clipboard, result);
  GtkWidget *focus = text != NULL ? gtk_root_get_focus (gtk_widget_get_root (page)) : NULL;

  if (text == NULL)
    return;

  if (GTK_IS_TEXT (focus) && strpbrk (g_strchomp (text), "\r\n{") == NULL)
    gtk_widget_activate_action (focus, "clipboard.paste", NULL);
  else
    paste (page, text);
}

static void
on_action (GtkWidget *page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_read_for_action,
                                 g_object_ref (page));
}

static gboolean
on_key (GtkWidget *page, GVariant *arguments, gpointer user_data)
{
  if (GTK_IS_TEXT_VIEW (gtk_root_get_focus (gtk_widget_get_root (page))))
    return FALSE;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_read_for_key,
                                 g_object_ref (page));

  return TRUE;
}

void
muster_paste_accept (GtkWidget *page, MusterPastedFunc on_pasted)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("paste", NULL);
  GtkEventController *keys;

  g_return_if_fail (GTK_IS_WIDGET (page) && on_pasted != NULL);

  g_object_set_data (G_OBJECT (page), FUNC_KEY, on_pasted);
  g_signal_connect_object (action, "activate", G_CALLBACK (on_action), page, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (page, "creatures", G_ACTION_GROUP (actions));

  /* Before the search entry, which is where the keyboard starts. */
  keys = gtk_shortcut_controller_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_callback_action_new (on_key, NULL, NULL)));
  gtk_widget_add_controller (page, keys);
}
