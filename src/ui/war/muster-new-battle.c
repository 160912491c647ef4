/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-new-battle.h"

#include <glib/gi18n.h>

#include "model/campaign/muster-campaign.h"
#include "model/theatre/muster-route.h"
#include "ui/battle/muster-place-row.h"
#include "ui/view/muster-page.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterNewBattle, muster_new_battle, MUSTER, NEW_BATTLE, AdwDialog)

struct _MusterNewBattle
{
  AdwDialog parent_instance;

  GtkEditable *name;
  GtkWidget *day;
  AdwComboRow *place;
  GtkLabel *fault;
  GtkSpinButton *worth;
  AdwPreferencesGroup *kinds;
  AdwToggleGroup *result;

  GtkCheckButton *choices[MUSTER_MAX_BATTLE_KINDS];
  MusterWar *war;
};

G_DEFINE_FINAL_TYPE (MusterNewBattle, muster_new_battle, ADW_TYPE_DIALOG)

static void
add_kind_row (MusterNewBattle *self, guint index)
{
  MusterBattleClass *kind = g_type_class_get (muster_battle_kinds[index].get_type ());
  GtkCheckButton *choice = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                         self->choices[0], "active", index == 0, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (kind->kind_label), "subtitle",
                                    _ (kind->description), "activatable-widget", choice, NULL);

  self->choices[index] = choice;
  adw_action_row_add_prefix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", kind->icon_name,
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  adw_action_row_add_suffix (row, GTK_WIDGET (choice));
  adw_preferences_group_add (self->kinds, GTK_WIDGET (row));
}

static MusterBattle *
add_battle (MusterNewBattle *self, MusterResult result, GError **error)
{
  MusterPlace *place = muster_place_row_get_place (self->place, self->war);
  g_autofree char *fallback =
      /* Translators: %s is a place */
      place != NULL ? g_strdup_printf (_ ("Battle of %s"), place->name)
                    : g_strdup_printf (_ ("Battle %u"), self->war->entries->len + 1);
  const char *day = muster_editable_get_text_or (GTK_EDITABLE (self->day), "");
  const char *name = muster_editable_get_text_or (self->name, fallback);
  MUSTER_TRANSACTION (self->war, _ ("Add %s"), name);
  MusterBattle *battle;
  guint kind = 0;
  int number;

  if (*day != '\0' && !muster_calendar_read_day (self->war, day, &number, error))
    return NULL;

  while (!gtk_check_button_get_active (self->choices[kind]))
    kind++;

  gtk_spin_button_update (self->worth);
  battle = muster_war_add_battle (self->war, muster_battle_kinds[kind].get_type (), name);
  g_object_set (battle, "worth", gtk_spin_button_get_value_as_int (self->worth), NULL);

  if (*day != '\0')
    muster_war_entry_set_day (MUSTER_WAR_ENTRY (battle), number);
  muster_battle_set_place (battle, place);
  muster_battle_propose_armies (battle);

  if (result != MUSTER_RESULT_NONE)
    muster_battle_finish (battle, result, TRUE);

  return battle;
}

static void
on_create (MusterNewBattle *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  MusterResult result = adw_toggle_group_get_active (self->result);
  gpointer shown = NULL;

  /* The war may have been undone from under the dialog. */
  if (muster_campaign_of (self->war) != NULL)
    {
      g_autoptr (GError) error = NULL;
      MusterBattle *battle = add_battle (self, result, &error);

      if (battle == NULL)
        {
          muster_show_fault (self->day, self->fault, error->message);
          return;
        }

      shown = result == MUSTER_RESULT_NONE ? (gpointer) battle : self->war;
    }

  /* The new page can only take the focus once the dialog has given it up. */
  adw_dialog_close (ADW_DIALOG (self));

  if (shown != NULL)
    muster_show (GTK_WIDGET (window), shown);
}

static void
muster_new_battle_dispose (GObject *object)
{
  g_clear_object (&MUSTER_NEW_BATTLE (object)->war);

  G_OBJECT_CLASS (muster_new_battle_parent_class)->dispose (object);
}

static void
muster_new_battle_class_init (MusterNewBattleClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_new_battle_dispose;

  muster_set_template (klass, "muster-new-battle");
  muster_bind_children (klass, MusterNewBattle, name, day, place, fault, worth, kinds, result);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_create);
}

static void
muster_new_battle_init (MusterNewBattle *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_spin_button_set_range (self->worth, 0, MUSTER_MAX_WORTH);
  gtk_spin_button_set_value (self->worth, MUSTER_DEFAULT_BATTLE_WORTH);

  for (guint i = 0; muster_battle_kinds[i].name != NULL; i++)
    add_kind_row (self, i);
}

void
muster_new_battle_present (MusterWar *war, MusterPlace *place, GtkWidget *parent)
{
  g_return_if_fail (MUSTER_IS_WAR (war));

  MusterNewBattle *self = g_object_new (muster_new_battle_get_type (), NULL);

  self->war = g_object_ref (war);
  muster_place_row_fill (self->place, war, muster_object_get_id (place));

  /* The place gives it a name. */
  if (place != NULL)
    adw_dialog_set_focus (ADW_DIALOG (self), self->day);

  adw_dialog_present (ADW_DIALOG (self), parent);
}
