/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-war-page.h"

#include <glib/gi18n.h>

#include "model/theatre/muster-agenda.h"
#include "model/war/muster-schedule.h"
#include "ui/battle/muster-entry-details.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-delete.h"
#include "ui/view/muster-page.h"
#include "ui/view/muster-popups.h"
#include "ui/view/muster-view.h"
#include "ui/war/muster-first-step.h"
#include "ui/war/muster-next-session.h"
#include "ui/war/muster-score-card.h"
#include "ui/war/muster-strength-chart.h"
#include "ui/war/muster-war-chance.h"
#include "ui/war/muster-war-row.h"
#include "ui/war/muster-war-settings.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-chart.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define RESULTS_AT_FIRST 12

struct _MusterWarPage
{
  MusterPage parent_instance;

  AdwBreakpointBin *bin;
  AdwOverlaySplitView *split;
  GtkLabel *n_loose_ends;
  AdwWindowTitle *title;
  GtkWidget *outcome;
  MusterBadge *victor;
  GtkLabel *outcome_title;
  GtkLabel *outcome_detail;
  GtkWidget *scores;
  MusterView *chance;
  MusterChart *chart;
  GtkWidget *strength;
  GtkListBox *table;
  GtkWidget *columns;
  GtkWidget *earlier;
  GtkWidget *first_step;
  GtkWidget *menu_button;
  GMenu *war_menu;
  GMenu *other_wars;

  GtkSizeGroup *widths[MUSTER_WAR_ROW_N_COLUMNS];
  guint n_results_wanted;
};

G_DEFINE_FINAL_TYPE (MusterWarPage, muster_war_page, MUSTER_TYPE_PAGE)

static void
show_title (MusterWarPage *self, MusterWar *war)
{
  guint counts[MUSTER_BATTLE_STATE_FINISHED + 1] = { 0 };
  g_autoptr (GString) subtitle = g_string_new (NULL);
  guint n;

  muster_list_foreach (MusterWarEntry, entry, war->entries)
    if (MUSTER_IS_BATTLE (entry))
      counts[muster_battle_get_state (entry)]++;

  n = counts[MUSTER_BATTLE_STATE_FINISHED];
  g_string_printf (subtitle, ngettext ("%u battle fought", "%u battles fought", n), n);

  n = counts[MUSTER_BATTLE_STATE_UNDER_WAY];
  if (n > 0)
    g_string_append_printf (g_string_append (subtitle, " · "),
                            ngettext ("%u under way", "%u under way", n), n);

  adw_window_title_set_title (self->title, war->name);
  adw_window_title_set_subtitle (self->title, subtitle->str);
}

static void
show_outlook (MusterWarPage *self, MusterWar *war, GArray *standings)
{
  MusterWarScore score = muster_war_get_score (war);
  MusterResult result = muster_war_score_get_result (&score);
  MusterWarSide *victor = muster_war_get_side (
      war, result == MUSTER_RESULT_WIN ? MUSTER_SIDE_ALLIES : MUSTER_SIDE_ENEMY);

  gtk_widget_set_visible (self->outcome, result != MUSTER_RESULT_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->chance), result == MUSTER_RESULT_NONE);
  muster_view_set_object (self->chance, result == MUSTER_RESULT_NONE ? war : NULL);

  if (result == MUSTER_RESULT_NONE)
    return;

  muster_badge_show_side (self->victor, victor);
  /* Translators: %s is the side that has won the war */
  muster_label_printf (self->outcome_title, _ ("Victory for %s"), victor->name);

  for (guint i = 0; i < standings->len && g_array_index (standings, MusterStanding, i).counted; i++)
    /* Translators: %s is a battle */
    muster_label_printf (self->outcome_detail,
                         _ ("The war ended with “%s”. Later results are kept, but not counted."),
                         g_array_index (standings, MusterStanding, i).entry->name);
}

static void
show_chart (MusterWarPage *self, MusterWar *war, GArray *standings)
{
  guint n_slots = standings->len + 1;
  g_autofree const char **points = g_new0 (const char *, n_slots + 1);
  g_autofree double *values = g_new (double, MUSTER_N_SIDES *n_slots);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  MusterSeries series[MUSTER_N_SIDES];

  points[0] = C_ ("of a war", "Start");

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      double *line = &values[side * n_slots];
      guint n = 0;

      line[0] = muster_war_get_side (war, side)->start;
      for (; n < standings->len && g_array_index (standings, MusterStanding, n).counted; n++)
        {
          points[n + 1] = g_array_index (standings, MusterStanding, n).entry->name;
          line[n + 1] = g_array_index (standings, MusterStanding, n).score.of[side];
        }

      g_ptr_array_add (labels,
                       g_strdup_printf ("%s %.0f", muster_war_get_side (war, side)->name, line[n]));
      series[side] = (MusterSeries) { labels->pdata[side], muster_side_get_tone (side),
                                      (MusterShape) side, line };
    }

  muster_chart_show (self->chart, points, series, MUSTER_N_SIDES);
}

/* What is still to be fought comes first, then the results from the latest back. */
static void
show_table (MusterWarPage *self, MusterWar *war, GArray *standings)
{
  gboolean narrow = adw_breakpoint_bin_get_current_breakpoint (self->bin) != NULL;
  g_autoptr (GPtrArray) entries = muster_war_list_open (war);
  guint n_hidden = standings->len - MIN (standings->len, self->n_results_wanted);
  guint n_open = entries->len;

  for (guint i = standings->len; i-- > n_hidden;)
    g_ptr_array_add (entries, g_array_index (standings, MusterStanding, i).entry);

  muster_children_sync (self->table, MUSTER_TYPE_WAR_ROW, entries->pdata, entries->len);
  gtk_widget_set_visible (GTK_WIDGET (self->table), entries->len > 0);
  gtk_widget_set_visible (gtk_widget_get_parent (self->columns), entries->len > 0);
  gtk_widget_set_visible (self->earlier, n_hidden > 0);
  muster_children_sync_one (self->first_step, MUSTER_TYPE_FIRST_STEP,
                            entries->len == 0 ? war : NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      MusterWarRow *row = MUSTER_WAR_ROW (
          gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->table, i)));
      guint place = n_hidden + entries->len - 1 - i;

      muster_war_row_show_standing (
          row, i < n_open ? NULL : &g_array_index (standings, MusterStanding, place));
      muster_war_row_align (row, self->widths, narrow);
    }
}

/* The pane is built when it is first opened. */
static void
show_next_session (MusterWarPage *self, MusterWar *war)
{
  g_autoptr (GPtrArray) ends = muster_war_list_loose_ends (war);
  gboolean is_open = adw_overlay_split_view_get_show_sidebar (self->split);

  muster_label_printf (self->n_loose_ends, "%u", ends->len);
  gtk_widget_set_visible (GTK_WIDGET (self->n_loose_ends), ends->len > 0);

  if (is_open && adw_overlay_split_view_get_sidebar (self->split) == NULL)
    adw_overlay_split_view_set_sidebar (self->split, g_object_new (MUSTER_TYPE_NEXT_SESSION, NULL));
  if (adw_overlay_split_view_get_sidebar (self->split) != NULL)
    muster_view_set_object (MUSTER_VIEW (adw_overlay_split_view_get_sidebar (self->split)),
                            is_open ? war : NULL);
}

static void
list_other_wars (MusterWarPage *self, MusterWar *war)
{
  MusterList *wars = muster_object_get_list (war);

  g_menu_remove_all (self->other_wars);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "war.delete", wars->len > 1);

  muster_list_foreach (MusterWar, other, wars)
    if (other != war)
      {
        g_autofree char *label = g_strdup_printf (_ ("Turn to %s"), other->name);

        muster_menu_append_object (self->other_wars, label, "war.turn-to", other);
      }
}

static void
on_row_activated (MusterWarPage *self, GtkListBoxRow *row)
{
  MusterWarEntry *entry = muster_children_get_object (row);

  if (MUSTER_IS_BATTLE (entry))
    muster_show (GTK_WIDGET (self), entry);
  else
    muster_entry_details_present (entry, self);
}

static void
on_earlier_clicked (MusterWarPage *self)
{
  self->n_results_wanted *= 4;
  muster_view_update (MUSTER_VIEW (self));
}

static void
on_adjust (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_entry_details_ask_adjustment (muster_view_get_object (MUSTER_VIEW (widget)), widget);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_war_settings_present (
      muster_campaign_add_war (muster_campaign_of (muster_view_get_object (MUSTER_VIEW (widget)))),
      widget);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_delete (widget, muster_view_get_object (MUSTER_VIEW (widget)));
}

static void
on_turn_to (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterCampaign *campaign = muster_campaign_of (muster_view_get_object (MUSTER_VIEW (widget)));

  muster_campaign_turn_to_war (campaign, muster_object_lookup (campaign, g_variant_get_int32 (id)));
}

static void
on_settings (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_war_settings_present (muster_view_get_object (MUSTER_VIEW (widget)), widget);
}

static void
muster_war_page_update (MusterView *view)
{
  MusterWarPage *self = MUSTER_WAR_PAGE (view);
  MusterWar *war = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GArray) standings = muster_war_list_standings (war);

  muster_children_sync (self->scores, MUSTER_TYPE_SCORE_CARD, war->sides->items, war->sides->len);
  show_title (self, war);
  list_other_wars (self, war);
  show_outlook (self, war, standings);
  show_chart (self, war, standings);
  show_table (self, war, standings);
  show_next_session (self, war);

  /* It goes through every army's ledger, so it has the war only while it is showing. */
  muster_view_set_object (MUSTER_VIEW (self->strength),
                          gtk_widget_get_child_visible (self->strength) ? war : NULL);
}

/* In a narrow window the table is out of sight, below the scores. */
static gboolean
muster_war_page_grab_focus (GtkWidget *widget)
{
  MusterWarPage *self = MUSTER_WAR_PAGE (widget);
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->table, 0);

  if (adw_breakpoint_bin_get_current_breakpoint (self->bin) != NULL)
    return gtk_widget_grab_focus (self->menu_button);

  return gtk_widget_grab_focus (first != NULL ? GTK_WIDGET (first)
                                              : gtk_widget_get_first_child (self->first_step));
}

static void
muster_war_page_finalize (GObject *object)
{
  for (guint i = 0; i < MUSTER_WAR_ROW_N_COLUMNS; i++)
    g_object_unref (MUSTER_WAR_PAGE (object)->widths[i]);

  G_OBJECT_CLASS (muster_war_page_parent_class)->finalize (object);
}

static void
muster_war_page_class_init (MusterWarPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_war_page_finalize;
  widget_class->grab_focus = muster_war_page_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_war_page_update;
  MUSTER_PAGE_CLASS (klass)->help_page = "war-score";

  gtk_widget_class_install_action (widget_class, "war.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "war.adjust", NULL, on_adjust);
  gtk_widget_class_install_action (widget_class, "war.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "war.turn-to", "i", on_turn_to);
  gtk_widget_class_install_action (widget_class, "war.settings", NULL, on_settings);

  g_type_ensure (MUSTER_TYPE_STRENGTH_CHART);
  g_type_ensure (MUSTER_TYPE_WAR_CHANCE);
  muster_set_template (klass, "muster-war-page");
  muster_bind_children (klass, MusterWarPage, bin, split, n_loose_ends, title, outcome, victor,
                        outcome_title, outcome_detail, scores, chance, chart, strength, table,
                        columns, earlier, first_step, menu_button, war_menu, other_wars);
  gtk_widget_class_bind_template_callback (widget_class, muster_view_update);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
muster_war_page_init (MusterWarPage *self)
{
  GtkWidget *heading;

  self->n_results_wanted = RESULTS_AT_FIRST;

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer_menu (GTK_MENU_BUTTON (self->menu_button), self->war_menu);

  heading = gtk_widget_get_first_child (self->columns);
  for (guint i = 0; i < MUSTER_WAR_ROW_N_COLUMNS; i++)
    {
      self->widths[i] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
      gtk_size_group_add_widget (self->widths[i], heading);
      heading = gtk_widget_get_next_sibling (heading);
    }
}
