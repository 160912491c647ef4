/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-fight-page.h"

#include <glib/gi18n.h>

#include "model/muster-enums.h"
#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-harm.h"
#include "model/squadron/muster-squadron-turns.h"
#include "ui/aftermath/muster-aftermath-dialog.h"
#include "ui/battle/muster-battle-menu.h"
#include "ui/battle/muster-log-view.h"
#include "ui/fight/muster-fight-forecast.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-line-up.h"
#include "ui/fight/muster-morale-card.h"
#include "ui/fight/muster-reinforcements-form.h"
#include "ui/fight/muster-turn-pane.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-page-controls.h"
#include "ui/view/muster-popups.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterFightPage
{
  MusterPage parent_instance;

  AdwBreakpointBin *bin;
  AdwBreakpoint *narrow;
  AdwOverlaySplitView *order_split;
  AdwOverlaySplitView *morale_split;
  AdwBin *order_slot;
  AdwBin *line_up_slot;
  GtkWidget *morale_cards;
  GtkWidget *no_morale;
  GtkWidget *tally;
  GtkWidget *tally_cards;
  MusterPageControls *controls;
  AdwWindowTitle *title;
  MusterBattleMenu *menu;
  GtkWidget *morale_button;
  GtkMenuButton *reinforcements;
  AdwBanner *proposal;

  /* Those with a state, which a widget's own actions cannot have. */
  GActionMap *options;
};

static const struct
{
  const char *sentence;
  const char *button;
} proposals[] = {
  [MUSTER_RESULT_WIN] = { N_ ("No enemy is left fighting"), N_ ("Record as _Won") },
  [MUSTER_RESULT_LOSS] = { N_ ("No ally is left fighting"), N_ ("Record as _Lost") },
  [MUSTER_RESULT_DRAW] = { N_ ("Nobody is left fighting"), N_ ("Record as a D_raw") },
};

G_DEFINE_FINAL_TYPE (MusterFightPage, muster_fight_page, MUSTER_TYPE_PAGE)

static gboolean
is_narrow (MusterFightPage *self)
{
  return adw_breakpoint_bin_get_current_breakpoint (self->bin) == self->narrow;
}

static gboolean
is_tallying (MusterFightPage *self)
{
  return is_narrow (self) ||
         MUSTER_SQUADRON (muster_view_get_object (MUSTER_VIEW (self)))->is_tallied;
}

/* A view that is not wanted is dropped, and so costs nothing at each change. */
static void
fill_slot (AdwBin *slot, GType type, MusterSquadron *battle)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (slot));

  /* Tab could not get past a hidden widget that still counted as holding the focus. */
  if (battle == NULL && gtk_widget_get_focus_child (parent) == GTK_WIDGET (slot))
    {
      gtk_root_set_focus (gtk_widget_get_root (parent), NULL);
      gtk_widget_set_focus_child (parent, NULL);
    }

  gtk_widget_set_visible (GTK_WIDGET (slot), battle != NULL);

  if (battle == NULL)
    adw_bin_set_child (slot, NULL);
  else if (adw_bin_get_child (slot) == NULL)
    adw_bin_set_child (slot, g_object_new (type, "object", battle, NULL));
  else
    muster_view_set_object (MUSTER_VIEW (adw_bin_get_child (slot)), battle);
}

static GPtrArray *
list_squads (MusterSquadron *battle, gboolean factions_only)
{
  GPtrArray *squads = g_ptr_array_new ();

  for (int side = MUSTER_N_SIDES; side-- > 0;)
    muster_list_foreach (MusterSquad, squad, battle->squads)
      if ((int) squad->side == side && muster_squad_is_fielded (squad) &&
          (!factions_only ||
           (muster_squad_is_faction (squad) && muster_squad_get_morale_keeper (squad) == squad)))
        g_ptr_array_add (squads, squad);

  return squads;
}

static void
show_morale_button (MusterFightPage *self, gboolean has_due)
{
  const char *name = has_due ? _ ("A Morale Check Is Due") : _ ("Morale");

  muster_widget_set_class (self->morale_button, "suggested-action", has_due);
  muster_widget_set_tooltip (self->morale_button, name);
  muster_accessible_printf (self->morale_button, "%s", name);
}

static void
show_panes (MusterFightPage *self, MusterSquadron *battle)
{
  gboolean tallies = is_tallying (self);
  gboolean has_changed = tallies != gtk_widget_get_visible (self->tally);
  gboolean is_folded = adw_overlay_split_view_get_collapsed (self->morale_split);
  g_autoptr (GPtrArray) squads = list_squads (battle, !tallies);
  gboolean has_due = FALSE;

  for (guint i = 0; i < squads->len; i++)
    has_due |= muster_squad_get_due_check (squads->pdata[i], NULL);

  fill_slot (self->order_slot, MUSTER_TYPE_TURN_PANE, tallies ? NULL : battle);
  fill_slot (self->line_up_slot, MUSTER_TYPE_LINE_UP, tallies ? NULL : battle);
  gtk_widget_set_visible (self->tally, tallies);
  gtk_widget_set_visible (adw_overlay_split_view_get_sidebar (self->morale_split), !tallies);
  adw_overlay_split_view_set_show_sidebar (self->order_split, !tallies);
  g_object_set (self->controls, "offers-sidebar", tallies, NULL);

  if (tallies || has_changed || !is_folded)
    adw_overlay_split_view_set_show_sidebar (self->morale_split, !tallies && !is_folded);

  gtk_widget_set_visible (self->morale_button, !tallies && is_folded);
  show_morale_button (self, has_due);
  gtk_widget_set_visible (self->no_morale, squads->len == 0);

  muster_children_sync (self->morale_cards, MUSTER_TYPE_MORALE_CARD, squads->pdata,
                        tallies ? 0 : squads->len);
  muster_children_sync (self->tally_cards, MUSTER_TYPE_MORALE_CARD, squads->pdata,
                        tallies ? squads->len : 0);

  if (has_changed && gtk_widget_get_mapped (GTK_WIDGET (self)))
    muster_widget_focus_soon (self);
}

static void
show_proposal (MusterFightPage *self, MusterSquadron *battle)
{
  MusterResult result =
      muster_is_in_play (battle) ? muster_squadron_propose_result (battle) : MUSTER_RESULT_NONE;

  adw_banner_set_revealed (self->proposal, result != MUSTER_RESULT_NONE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "fight.confirm", result != MUSTER_RESULT_NONE);

  if (result == MUSTER_RESULT_NONE)
    return;

  adw_banner_set_title (self->proposal, _ (proposals[result].sentence));
  adw_banner_set_button_label (self->proposal, _ (proposals[result].button));
}

static void
show_option (MusterFightPage *self, const char *name, GVariant *state, gboolean enabled)
{
  GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (self->options, name));

  g_simple_action_set_state (action, state);
  g_simple_action_set_enabled (action, enabled);
}

static void
show_actions (MusterFightPage *self, MusterSquadron *battle)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_turns = muster_is_in_play (battle) && !is_tallying (self);
  const GEnumValue *sharing =
      g_enum_get_value (g_type_class_get (MUSTER_TYPE_ENEMY_INITIATIVE), battle->enemy_initiative);

  gtk_widget_set_visible (GTK_WIDGET (self->reinforcements), muster_is_in_play (battle));
  gtk_widget_action_set_enabled (widget, "fight.reinforce", muster_is_in_play (battle));
  gtk_widget_action_set_enabled (widget, "fight.advance", has_turns);
  gtk_widget_action_set_enabled (widget, "fight.previous",
                                 has_turns && muster_squadron_has_previous_turn (battle));
  gtk_widget_action_set_enabled (widget, "fight.focus-order", has_turns);
  gtk_widget_action_set_enabled (widget, "fight.focus-dues", has_turns);
  gtk_widget_action_set_enabled (widget, "fight.delay", has_turns);
  show_option (self, "sharing", g_variant_new_string (sharing->value_nick), has_turns);
  show_option (self, "tally", g_variant_new_boolean (is_tallying (self)), !is_narrow (self));
}

static gboolean
is_due (MusterSquad *squad)
{
  return muster_squad_get_due_check (squad, NULL);
}

static gboolean
is_to_be_sent_off (MusterSquad *squad)
{
  return muster_squad_describe_rout (squad) != NULL && muster_faction_is_on_field (squad);
}

static gboolean
focus_card (MusterFightPage *self, gboolean (*wanted) (MusterSquad *squad))
{
  GtkWidget *cards = is_tallying (self) ? self->tally_cards : self->morale_cards;

  for (GtkWidget *card = gtk_widget_get_first_child (cards); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    if (wanted (muster_view_get_object (MUSTER_VIEW (card))))
      {
        adw_overlay_split_view_set_show_sidebar (self->morale_split, !is_tallying (self));
        return gtk_widget_grab_focus (card);
      }

  return FALSE;
}

static void
on_layout_changed (MusterFightPage *self)
{
  muster_view_update (MUSTER_VIEW (self));
}

static void
on_advance (GtkWidget *self, const char *action, GVariant *parameter)
{
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GError) error = NULL;

  if (muster_squadron_awaits_initiative (battle))
    muster_squadron_roll_initiative (battle, &error);
  else
    muster_squadron_next_turn (battle, &error);

  /* After a click, Enter should take the suggested attack, and not pass another turn. */
  if (battle->current_turn != 0 &&
      !gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (self))))
    muster_focus_after_updates (self);

  muster_tell_refusal (self, error);
}

static void
on_previous (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  muster_squadron_previous_turn (muster_view_get_object (MUSTER_VIEW (self)), &error);
  muster_tell_refusal (self, error);
}

static void
on_confirm (GtkWidget *self, const char *action, GVariant *parameter)
{
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));

  muster_end_battle (self, MUSTER_BATTLE (battle), muster_squadron_propose_result (battle), FALSE);
}

static void
on_focus_order (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (adw_bin_get_child (MUSTER_FIGHT_PAGE (self)->order_slot));
}

static void
on_focus_dues (GtkWidget *self, const char *action, GVariant *parameter)
{
  muster_line_up_focus_dues (
      MUSTER_LINE_UP (adw_bin_get_child (MUSTER_FIGHT_PAGE (self)->line_up_slot)));
}

static void
on_delay (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  muster_squadron_delay (muster_view_get_object (MUSTER_VIEW (self)), &error);
  muster_tell_refusal (self, error);
}

static void
on_focus_line_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterFightPage *self = MUSTER_FIGHT_PAGE (widget);

  if (adw_overlay_split_view_get_collapsed (self->morale_split))
    adw_overlay_split_view_set_show_sidebar (self->morale_split, FALSE);

  gtk_widget_grab_focus (widget);
}

static void
on_focus_morale (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterFightPage *self = MUSTER_FIGHT_PAGE (widget);

  if (!focus_card (self, is_due) && !focus_card (self, is_to_be_sent_off))
    focus_card (self, muster_squad_has_morale);
}

/* After a check: on to the next that is due, or back to the fight, which in the tally is that
 * squad's own card. */
static void
go_on (GtkWidget *widget, gpointer squad)
{
  MusterFightPage *self = MUSTER_FIGHT_PAGE (widget);

  if (focus_card (self, is_due))
    return;

  for (GtkWidget *card = gtk_widget_get_first_child (self->tally_cards); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    if (muster_view_get_object (MUSTER_VIEW (card)) == squad && gtk_widget_grab_focus (card))
      return;

  gtk_widget_activate_action (widget, "fight.focus-line-up", NULL);
}

static void
on_go_on (GtkWidget *self, const char *action, GVariant *id)
{
  muster_after_updates (
      self, go_on,
      muster_object_lookup (muster_view_get_object (MUSTER_VIEW (self)), g_variant_get_int32 (id)));
}

static void
on_reinforce (GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (MUSTER_FIGHT_PAGE (self)->reinforcements);
}

static void
on_log (GtkWidget *self, const char *action, GVariant *parameter)
{
  AdwToolbarView *view =
      g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content",
                    g_object_new (MUSTER_TYPE_LOG_VIEW, "object",
                                  muster_view_get_object (MUSTER_VIEW (self)), NULL),
                    NULL);

  adw_toolbar_view_add_top_bar (view, adw_header_bar_new ());
  adw_dialog_present (g_object_new (ADW_TYPE_DIALOG, "title", _ ("Log"), "content-width", 420,
                                    "content-height", 640, "child", view, NULL),
                      self);
}

static void
on_sharing_chosen (GSimpleAction *action, GVariant *nick, gpointer self)
{
  g_autoptr (GError) error = NULL;

  muster_squadron_share_initiative (muster_view_get_object (self),
                                    muster_enum_from_target (MUSTER_TYPE_ENEMY_INITIATIVE, nick),
                                    &error);
  muster_tell_refusal (self, error);
}

static void
on_tally_chosen (GSimpleAction *action, GVariant *state, gpointer self)
{
  muster_squadron_set_tallied (muster_view_get_object (self), g_variant_get_boolean (state));
}

static void
muster_fight_page_update (MusterView *view)
{
  MusterFightPage *self = MUSTER_FIGHT_PAGE (view);
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));

  adw_window_title_set_title (self->title, muster_object_get_name (battle));
  adw_window_title_set_subtitle (self->title,
                                 muster_is_in_play (battle)
                                     ? _ ("Squadron battle")
                                     : muster_result_get_label (MUSTER_BATTLE (battle)->result));

  muster_view_set_object (MUSTER_VIEW (self->menu), battle);
  show_panes (self, battle);
  show_proposal (self, battle);
  show_actions (self, battle);
}

static gboolean
muster_fight_page_grab_focus (GtkWidget *widget)
{
  MusterFightPage *self = MUSTER_FIGHT_PAGE (widget);

  if (is_tallying (self))
    return focus_card (self, is_due) || focus_card (self, muster_squad_is_fielded);

  return gtk_widget_grab_focus (adw_bin_get_child (self->line_up_slot)) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->reinforcements));
}

static void
muster_fight_page_class_init (MusterFightPageClass *klass)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
    { "fight.advance", on_advance },
    { "fight.confirm", on_confirm },
    { "fight.delay", on_delay },
    { "fight.focus-dues", on_focus_dues },
    { "fight.focus-line-up", on_focus_line_up },
    { "fight.focus-morale", on_focus_morale },
    { "fight.focus-order", on_focus_order },
    { "fight.log", on_log },
    { "fight.previous", on_previous },
    { "fight.reinforce", on_reinforce },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_fight_page_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_fight_page_update;
  MUSTER_PAGE_CLASS (klass)->help_page = "fight";
  MUSTER_PAGE_CLASS (klass)->has_pane = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);

  gtk_widget_class_install_action (widget_class, "fight.go-on", "i", on_go_on);

  g_type_ensure (MUSTER_TYPE_FIGHT_FORECAST);
  g_type_ensure (MUSTER_TYPE_LINE_UP);
  g_type_ensure (MUSTER_TYPE_TURN_PANE);
  muster_set_template (klass, "muster-fight-page");
  muster_bind_children (klass, MusterFightPage, bin, narrow, order_split, morale_split, order_slot,
                        line_up_slot, morale_cards, no_morale, tally, tally_cards, controls, title,
                        menu, morale_button, reinforcements, proposal);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_changed);
}

static void
muster_fight_page_init (MusterFightPage *self)
{
  static const GActionEntry entries[] = {
    { "sharing", NULL, "s", "''", on_sharing_chosen },
    { "tally", NULL, NULL, "false", on_tally_chosen },
  };
  g_autoptr (GSimpleActionGroup) options = g_simple_action_group_new ();

  self->options = G_ACTION_MAP (options);
  g_action_map_add_action_entries (self->options, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "options", G_ACTION_GROUP (options));

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer_view (self->reinforcements, MUSTER_TYPE_REINFORCEMENTS_FORM);
}
