/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-characters-dialog.h"

#include <glib/gi18n.h>

#include "ui/armies/muster-character-details.h"
#include "ui/view/muster-children.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterCharacterRow, muster_character_row, MUSTER, CHARACTER_ROW, MusterView)
G_DECLARE_FINAL_TYPE (MusterCharactersDialog,
                      muster_characters_dialog,
                      MUSTER,
                      CHARACTERS_DIALOG,
                      MusterView)

struct _MusterCharacterRow
{
  MusterView parent_instance;

  MusterBadge *badge;
  GtkLabel *name;
  GtkLabel *detail;
  GtkLabel *charisma;
};

struct _MusterCharactersDialog
{
  MusterView parent_instance;

  GtkEditable *new_name;
  GtkWidget *fit;
  GtkWidget *captured;
  GtkWidget *dead;
};

G_DEFINE_FINAL_TYPE (MusterCharacterRow, muster_character_row, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (MusterCharactersDialog, muster_characters_dialog, MUSTER_TYPE_VIEW)

static void
muster_character_row_update (MusterView *view)
{
  MusterCharacterRow *self = MUSTER_CHARACTER_ROW (view);
  MusterCharacter *character = muster_view_get_object (view);
  MusterFaction *faction = muster_object_lookup (character, character->faction);
  g_autofree char *charisma = muster_format_signed (character->charisma);
  g_autofree char *detail = muster_character_describe (character);

  if (faction != NULL)
    muster_badge_show_faction (self->badge, faction);
  else if (character->player != 0)
    muster_badge_show (self->badge, MUSTER_SHAPE_SQUARE, MUSTER_COLOUR_BLUE, MUSTER_EMBLEM_STAR);
  else
    muster_badge_show (self->badge, MUSTER_SHAPE_DISC, MUSTER_COLOUR_SLATE, MUSTER_EMBLEM_BANNER);

  gtk_label_set_text (self->name, character->name);
  muster_label_set_or_hide (self->detail, detail);
  /* Translators: %s is a modifier, such as +2 */
  muster_label_printf (self->charisma, _ ("Cha %s"), charisma);
  muster_view_set_label (view, character->name);
}

static void
muster_character_row_class_init (MusterCharacterRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_character_row_update;

  g_type_ensure (MUSTER_TYPE_BADGE);
  muster_set_template (klass, "muster-character-row");
  muster_bind_children (klass, MusterCharacterRow, badge, name, detail, charisma);
}

static void
muster_character_row_init (MusterCharacterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_row_activated (GtkWidget *self, GtkListBoxRow *row)
{
  muster_character_details_present (muster_children_get_object (row), self);
}

static void
on_named (MusterCharactersDialog *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->new_name)));
  gpointer campaign = muster_view_get_object (MUSTER_VIEW (self));
  MusterCharacter *known = muster_character_find (campaign, name);

  if (*name == '\0')
    return;

  gtk_editable_set_text (self->new_name, "");
  muster_character_details_present (known != NULL ? known : muster_character_add (campaign, name),
                                    GTK_WIDGET (self));
}

static void
muster_characters_dialog_update (MusterView *view)
{
  MusterCharactersDialog *self = MUSTER_CHARACTERS_DIALOG (view);
  GtkWidget *lists[MUSTER_N_CHARACTER_FATES] = { self->fit, self->captured, self->dead };

  for (MusterCharacterFate fate = 0; fate < MUSTER_N_CHARACTER_FATES; fate++)
    {
      g_autoptr (GPtrArray) some = g_ptr_array_new ();

      muster_list_foreach (MusterCharacter, each,
                           muster_list_characters (muster_view_get_object (view)))
        if (each->fate == fate)
          g_ptr_array_add (some, each);

      muster_children_sync (lists[fate], muster_character_row_get_type (), some->pdata, some->len);
      gtk_widget_set_visible (gtk_widget_get_ancestor (lists[fate], ADW_TYPE_PREFERENCES_GROUP),
                              some->len > 0);
    }
}

static void
muster_characters_dialog_class_init (MusterCharactersDialogClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_characters_dialog_update;

  muster_set_template (klass, "muster-characters-dialog");
  muster_bind_children (klass, MusterCharactersDialog, new_name, fit, captured, dead);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_named);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_row_activated);
}

static void
muster_characters_dialog_init (MusterCharactersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_characters_dialog_present (gpointer object, GtkWidget *parent)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  MusterCharactersDialog *self =
      muster_view_present (muster_characters_dialog_get_type (),
                           muster_object_get_document (object), _ ("Characters"), 500, parent);

  muster_dialog_set_help_page (GTK_WIDGET (self), "characters");
  gtk_widget_grab_focus (GTK_WIDGET (self->new_name));
}
