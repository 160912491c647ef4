/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-war-row.h"

#include <glib/gi18n.h>

#include "model/war/muster-schedule.h"
#include "model/war/muster-score-change.h"
#include "ui/battle/muster-battle-menu.h"
#include "ui/view/muster-children.h"
#include "ui/war/muster-entry-marks.h"
#include "ui/war/muster-result-buttons.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define SPACING 24
#define NARROW_SPACING 12

struct _MusterWarRow
{
  MusterView parent_instance;

  GtkBox *columns;
  GtkLabel *name;
  GtkLabel *note;
  GtkWidget *marks;
  GtkWidget *kind_column;
  GtkImage *kind_icon;
  GtkLabel *kind;
  GtkLabel *worth;
  GtkWidget *result_column;
  GtkImage *result_icon;
  GtkLabel *result;
  GtkWidget *score_column;
  GtkLabel *score;
  GtkWidget *buttons;
  GtkMenuButton *more;
  GMenuModel *order;
};

G_DEFINE_FINAL_TYPE (MusterWarRow, muster_war_row, MUSTER_TYPE_VIEW)

static void
show_result (MusterWarRow *self, const char *icon_name, const char *label, const char *tone)
{
  muster_image_set_icon (self->result_icon, icon_name);
  gtk_label_set_text (self->result, label);
  muster_widget_set_tone (self->result_column, tone);
}

static void
show_battle (MusterWarRow *self, MusterBattle *battle)
{
  g_autofree char *progress = muster_battle_describe_progress (battle, FALSE);
  MusterBattleState state = muster_battle_get_state (battle);
  g_autofree char *date = muster_war_entry_describe_day (MUSTER_WAR_ENTRY (battle));
  const char *news = battle->unattended ? _ ("Played out without the party") : progress;

  muster_label_printf (self->note, "%s%s%s", date, *date != '\0' && *news != '\0' ? " · " : "",
                       news);
  muster_image_set_icon (self->kind_icon, muster_battle_get_icon_name (battle));
  gtk_label_set_text (self->kind, muster_battle_get_kind_label (battle));
  muster_label_printf (self->worth, "%d", battle->worth);
  muster_widget_set_class (GTK_WIDGET (self->result), "heading",
                           state == MUSTER_BATTLE_STATE_FINISHED);

  if (state == MUSTER_BATTLE_STATE_PLANNED)
    show_result (self, "muster-planned-symbolic", _ ("Planned"), "dimmed");
  else if (state == MUSTER_BATTLE_STATE_UNDER_WAY)
    show_result (self, "media-playback-start-symbolic", _ ("Under way"), "accent");
  else
    show_result (self, muster_result_get_icon_name (battle->result),
                 muster_result_get_label (battle->result), muster_result_get_tone (battle->result));
}

static void
show_score_change (MusterWarRow *self, MusterScoreChange *entry)
{
  g_autofree char *date = muster_war_entry_describe_day (MUSTER_WAR_ENTRY (entry));
  g_autofree char *change = muster_format_signed (entry->change);
  g_autofree char *label = g_strdup_printf (
      "%s %s", muster_war_get_side (muster_war_of (entry), entry->side)->name, change);

  gtk_label_set_text (self->note, date);
  muster_image_set_icon (self->kind_icon, "muster-war-symbolic");
  gtk_label_set_text (self->kind, C_ ("of a war score", "Adjustment"));
  show_result (self, "document-edit-symbolic", label, NULL);
}

/* A long war has hundreds of rows, so their menus are made only when wanted. */
static void
create_popup (GtkMenuButton *button, gpointer user_data)
{
  MusterWarRow *self = user_data;
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  menu = muster_battle_actions_create_menu ();
  g_menu_insert_section (menu, 2, NULL, self->order);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_war_move_entry (muster_view_get_object (MUSTER_VIEW (widget)),
                         g_str_equal (action, "entry.move-later") ? 1 : -1);
}

static void
muster_war_row_update (MusterView *view)
{
  MusterWarRow *self = MUSTER_WAR_ROW (view);
  MusterWarEntry *entry = muster_view_get_object (MUSTER_VIEW (self));
  gboolean is_open =
      MUSTER_IS_BATTLE (entry) && MUSTER_BATTLE (entry)->result == MUSTER_RESULT_NONE;

  gtk_label_set_text (self->name, entry->name);
  muster_view_set_label (MUSTER_VIEW (self), entry->name);
  /* Translators: %s is a battle */
  muster_accessible_printf (GTK_WIDGET (self->more), _ ("Menu for %s"), entry->name);
  muster_battle_actions_update (view);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entry.move-earlier",
                                 muster_war_can_move_entry (entry, -1));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entry.move-later",
                                 muster_war_can_move_entry (entry, 1));

  muster_children_sync_one (self->marks, MUSTER_TYPE_ENTRY_MARKS,
                            muster_entry_marks_apply_to (entry) ? entry : NULL);
  muster_children_sync_one (self->buttons, MUSTER_TYPE_RESULT_BUTTONS, is_open ? entry : NULL);

  if (MUSTER_IS_BATTLE (entry))
    show_battle (self, MUSTER_BATTLE (entry));
  else
    show_score_change (self, MUSTER_SCORE_CHANGE (entry));

  gtk_widget_set_visible (GTK_WIDGET (self->note), *gtk_label_get_text (self->note) != '\0');
}

static void
muster_war_row_class_init (MusterWarRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_war_row_update;

  muster_battle_actions_install (klass);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "entry.move-earlier", NULL, on_move);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "entry.move-later", NULL, on_move);

  muster_set_template (klass, "muster-war-row");
  muster_bind_children (klass, MusterWarRow, columns, name, note, marks, kind_column, kind_icon,
                        kind, worth, result_column, result_icon, result, score_column, score,
                        buttons, more, order);
}

static void
muster_war_row_init (MusterWarRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->more, create_popup, self, NULL);
}

void
muster_war_row_show_standing (MusterWarRow *self, const MusterStanding *standing)
{
  gboolean is_uncounted = standing != NULL && !standing->counted;

  g_return_if_fail (MUSTER_IS_WAR_ROW (self));

  if (is_uncounted)
    gtk_label_set_text (self->score, _ ("Not counted"));
  else if (standing != NULL)
    muster_label_printf (self->score, "%d – %d", standing->score.of[MUSTER_SIDE_ALLIES],
                         standing->score.of[MUSTER_SIDE_ENEMY]);

  muster_widget_set_class (GTK_WIDGET (self->score), "dimmed", is_uncounted);
  muster_widget_set_class (GTK_WIDGET (self->result), "uncounted", is_uncounted);
  gtk_widget_set_visible (GTK_WIDGET (self->score), standing != NULL);
}

void
muster_war_row_align (MusterWarRow *self, GtkSizeGroup *const *widths, gboolean narrow)
{
  g_return_if_fail (MUSTER_IS_WAR_ROW (self));

  GtkWidget *cells[MUSTER_WAR_ROW_N_COLUMNS] = { self->kind_column, GTK_WIDGET (self->worth),
                                                 self->result_column, self->score_column };

  gtk_box_set_spacing (self->columns, narrow ? NARROW_SPACING : SPACING);

  for (guint i = 0; i < MUSTER_WAR_ROW_N_COLUMNS; i++)
    {
      /* Adding a widget again would make the whole table measure itself anew. */
      if (g_slist_find (gtk_size_group_get_widgets (widths[i]), cells[i]) == NULL)
        gtk_size_group_add_widget (widths[i], cells[i]);

      gtk_widget_set_visible (cells[i], !narrow || cells[i] == self->result_column);
    }
}
