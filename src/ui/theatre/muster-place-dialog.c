/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/theatre/muster-place-dialog.h"

#include <glib/gi18n.h>

#include "model/theatre/muster-holding.h"
#include "model/war/muster-audience.h"
#include "ui/theatre/muster-march-dialog.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-delete.h"
#include "ui/view/muster-notes.h"
#include "ui/war/muster-new-battle.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterPlaceDialog, muster_place_dialog, MUSTER, PLACE_DIALOG, MusterView)

struct _MusterPlaceDialog
{
  MusterView parent_instance;

  GtkWidget *add;
  GtkWidget *name;
  AdwComboRow *holder;
  GtkStringList *holders;
  GtkWidget *hidden;
  GtkWidget *deeds;
  GtkWidget *bring;
  GMenu *armies;
  AdwPreferencesGroup *notes;

  /* While the object is a draft that no campaign holds yet. */
  MusterObject *campaign;
};

G_DEFINE_FINAL_TYPE (MusterPlaceDialog, muster_place_dialog, MUSTER_TYPE_VIEW)

static MusterFaction *
get_chosen_holder (MusterPlaceDialog *self, gpointer object)
{
  return muster_list_get (muster_list_of (object, MUSTER_TYPE_FACTION),
                          adw_combo_row_get_selected (self->holder) - 1);
}

static void
add_draft (MusterPlaceDialog *self)
{
  MusterPlace *draft = muster_view_get_object (MUSTER_VIEW (self));
  const char *name = muster_editable_get_text_or (GTK_EDITABLE (self->name), _ ("Unnamed Place"));
  MUSTER_TRANSACTION (self->campaign, _ ("Add %s"), name);
  MusterPlace *place =
      muster_theatre_add_place (self->campaign, name, muster_place_get_spot (draft));

  g_object_set (place, "is-hidden", draft->is_hidden, "notes", draft->notes, NULL);
  muster_place_set_holder (place, get_chosen_holder (self, place));
}

static void
on_done (MusterPlaceDialog *self)
{
  if (self->campaign != NULL)
    add_draft (self);

  muster_view_close_dialog (MUSTER_VIEW (self));
}

static void
on_holder_changed (MusterPlaceDialog *self)
{
  MusterPlace *place = muster_view_get_object (MUSTER_VIEW (self));

  if (self->campaign == NULL && muster_view_is_editable (MUSTER_VIEW (self)))
    muster_place_set_holder (place, get_chosen_holder (self, place));
}

static void
on_plan (MusterView *self)
{
  MusterPlace *place = muster_view_get_object (self);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  muster_view_close_dialog (self);
  muster_new_battle_present (muster_war_of (place), place, window);
}

/* An army that is already on the map has to march. */
static void
on_bring (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterPlace *place = muster_view_get_object (MUSTER_VIEW (widget));
  MusterArmy *army = muster_object_lookup (place, g_variant_get_int32 (id));
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  MusterWhereabouts where;

  muster_view_close_dialog (MUSTER_VIEW (widget));

  if (muster_army_locate (army, muster_calendar_get_today (army), &where))
    muster_march_dialog_present (army, place, window);
  else
    muster_army_march (army, place, 0);
}

static void
on_delete (MusterView *self)
{
  muster_delete (GTK_WIDGET (self), muster_view_get_object (self));
}

static void
muster_place_dialog_update (MusterView *view)
{
  MusterPlaceDialog *self = MUSTER_PLACE_DIALOG (view);
  MusterPlace *place = muster_view_get_object (view);
  MusterFaction *holder;

  if (muster_object_get_document (place) == NULL)
    return;

  holder = muster_place_get_holder (place);
  adw_combo_row_set_selected (self->holder, holder ? muster_object_get_position (holder) + 1 : 0);
}

static void
muster_place_dialog_dispose (GObject *object)
{
  g_clear_object (&MUSTER_PLACE_DIALOG (object)->campaign);

  G_OBJECT_CLASS (muster_place_dialog_parent_class)->dispose (object);
}

static void
muster_place_dialog_class_init (MusterPlaceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_place_dialog_dispose;
  MUSTER_VIEW_CLASS (klass)->update = muster_place_dialog_update;

  gtk_widget_class_install_action (widget_class, "place.bring", "i", on_bring);

  muster_set_template (klass, "muster-place-dialog");
  muster_bind_children (klass, MusterPlaceDialog, add, name, holder, holders, hidden, deeds, bring,
                        armies, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
  gtk_widget_class_bind_template_callback (widget_class, on_holder_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_plan);
}

static void
muster_place_dialog_init (MusterPlaceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  muster_view_bind (MUSTER_VIEW (self), "name", self->name, _ ("Rename"));
  muster_view_bind (MUSTER_VIEW (self), "is-hidden", self->hidden, _ ("Hide or Show a Place"));
  muster_view_bind_notes (MUSTER_VIEW (self), self->notes);
}

static MusterPlaceDialog *
present (MusterPlace *place, gpointer object, const char *title, GtkWidget *parent)
{
  MusterPlaceDialog *self =
      muster_view_present (muster_place_dialog_get_type (), place, title, 440, parent);

  muster_list_foreach (MusterFaction, faction, muster_list_of (object, MUSTER_TYPE_FACTION))
    {
      g_autoptr (GMenu) section = g_menu_new ();

      gtk_string_list_append (self->holders, faction->name);
      muster_list_foreach (MusterArmy, army, faction->armies)
        muster_menu_append_object (section, army->name, "place.bring", army);

      g_menu_append_section (self->armies, NULL, G_MENU_MODEL (section));
      if (faction->armies->len > 0)
        gtk_widget_set_sensitive (self->bring, TRUE);
    }

  muster_view_update (MUSTER_VIEW (self));

  return self;
}

void
muster_place_dialog_present (MusterPlace *place, GtkWidget *parent)
{
  g_return_if_fail (MUSTER_IS_PLACE (place));

  gtk_widget_child_focus (present (place, place, _ ("Place"), parent)->deeds, GTK_DIR_TAB_FORWARD);
}

void
muster_place_dialog_ask_new (gpointer object, MusterSpot spot, GtkWidget *parent)
{
  g_autoptr (MusterPlace) draft = g_object_new (MUSTER_TYPE_PLACE, NULL);
  MusterPlaceDialog *self;

  g_return_if_fail (GTK_IS_WIDGET (parent));

  muster_place_move (draft, spot);
  self = present (draft, object, _ ("New Place"), parent);
  self->campaign = g_object_ref (muster_object_get_document (object));
  gtk_widget_set_visible (self->add, TRUE);
  gtk_widget_grab_focus (self->name);
}
