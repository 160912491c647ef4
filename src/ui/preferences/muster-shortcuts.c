/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GtkShortcutsWindow is deprecated, and AdwShortcutsDialog needs libadwaita 1.8. */

#include "config.h"

#include "ui/preferences/muster-shortcuts.h"

#include <glib/gi18n.h>

/* A line with no keys heads a group. Keys are accelerators, with a space between alternatives. */
static const struct
{
  const char *title;
  const char *keys;
} lines[] = {
  { N_ ("General") },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y" },
  { N_ ("New battle"), "<Control>n" },
  { N_ ("Import creatures"), "<Control>i" },
  { N_ ("Paste a statblock, in the Bestiary or the builder"), "<Control>v" },
  { N_ ("New campaign"), "<Control><Shift>n" },
  { N_ ("Open a campaign"), "<Control>o" },
  { N_ ("Help with this screen"), "F1" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Getting Around") },
  { N_ ("War"), "<Alt>1" },
  { N_ ("Armies"), "<Alt>2" },
  { N_ ("Bestiary"), "<Alt>3" },
  { N_ ("Chronicle"), "<Alt>4" },
  { N_ ("Map"), "<Alt>5" },
  { N_ ("Back to the outer battle"), "<Alt>Left" },
  { N_ ("Show the sidebar"), "F9" },

  { N_ ("Player Display") },
  { N_ ("Open the display"), "F5" },
  { N_ ("Blank it, from either window"), "F12" },
  { N_ ("Blank it, in the display"), "b period" },
  { N_ ("Full screen, in the display"), "F11" },

  { N_ ("Armies") },
  { N_ ("Search the roster"), "<Control>f" },
  { N_ ("Duplicate"), "<Control>d" },
  { N_ ("Move up or down"), "<Alt>Up <Alt>Down" },
  { N_ ("Delete"), "Delete" },

  { N_ ("Bestiary") },
  { N_ ("Search creatures"), "<Control>f" },

  { N_ ("Building Squads") },
  { N_ ("Search creatures"), "<Control>f" },
  { N_ ("Add the creature"), "Return" },
  { N_ ("One more or one fewer"), "plus minus" },
  { N_ ("Delete"), "Delete" },
  { N_ ("Previous or next squad"), "<Alt>Up <Alt>Down" },

  { N_ ("Squadron Battles") },
  { N_ ("Next turn"), "<Control>t" },
  { N_ ("Previous turn"), "<Control><Shift>t" },
  { N_ ("Go to the turn order"), "<Control>j" },
  { N_ ("Move a turn"), "<Alt>Up <Alt>Down" },
  { N_ ("Go to the creatures"), "<Control>l" },
  { N_ ("Add the creature to the selection"), "space" },
  { N_ ("Select more creatures"), "<Shift>Left <Shift>Right" },
  { N_ ("Select the whole group"), "<Control>a" },
  { N_ ("Select a group by its first letter, such as A"), "<Shift>a" },
  { N_ ("Read a creature without selecting it"), "i" },
  { N_ ("Propose the suggested attack, then apply it"), "Return" },
  { N_ ("Propose the first or second attack, and so on"), "<Control>1 <Control>2" },
  { N_ ("Clear the selection, or discard the attack"), "Escape" },
  { N_ ("Go to the roll that is due"), "<Control>d" },
  { N_ ("Delay the turn"), "<Control>h" },
  { N_ ("Rename the selected creature"), "F2" },
  { N_ ("Go to the morale check that is due"), "<Control>m" },
  { N_ ("Reinforcements"), "<Control>r" },
  { N_ ("Accept the proposed result"), "<Control>e" },

  { N_ ("Countdowns") },
  { N_ ("Move a mission or an objective"), "<Alt>Up <Alt>Down" },

  { N_ ("The Map") },
  { N_ ("Move, attack, place or paint at the cursor"), "Return" },
  { N_ ("Go to the next target"), "n" },
  { N_ ("Go to the acting unit"), "Home" },
  { N_ ("Attack"), "a" },
  { N_ ("Cause Fear"), "f" },
  { N_ ("Dash"), "d" },
  { N_ ("Disengage"), "g" },
  { N_ ("Charge Through"), "c" },
  { N_ ("Withdraw"), "w" },
  { N_ ("Give an Effect"), "x" },
  { N_ ("End the turn"), "e" },
  { N_ ("Select the unit at the cursor"), "i" },
  { N_ ("Add the unit at the cursor to the selection"), "s" },
  { N_ ("Add its whole side to the selection"), "<Control>a" },
  { N_ ("Place the selected unit"), "m" },
  { N_ ("Clear the selection and the tool"), "Escape" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Show the whole map"), "0" },
};

static GtkWidget *
create_row (const char *title, const char *keys)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);

  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
    {
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint key;

      gtk_accelerator_parse (*accelerator, &key, &modifiers);
      label = gtk_accelerator_get_label (key, modifiers);
      adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_LABEL, "label", label, "valign",
                                                    GTK_ALIGN_CENTER, "css-classes",
                                                    (const char *[]) { "figure", NULL }, NULL));
    }

  return GTK_WIDGET (row);
}

void
muster_shortcuts_present (GtkWidget *parent)
{
  AdwPreferencesDialog *dialog = g_object_new (
      ADW_TYPE_PREFERENCES_DIALOG, "title", _ ("Keyboard Shortcuts"), "search-enabled", TRUE, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i].keys != NULL)
      {
        adw_preferences_group_add (group, create_row (_ (lines[i].title), lines[i].keys));
      }
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (lines[i].title), NULL);
        adw_preferences_page_add (page, group);
      }

  adw_preferences_dialog_add (dialog, page);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}
