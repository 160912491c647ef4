/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/builder/muster-builder-page.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-aim.h"
#include "model/squadron/muster-squadron-fill.h"
#include "model/squadron/muster-squadron-plan.h"
#include "model/squadron/muster-standing-squad.h"
#include "ui/bestiary/muster-paste.h"
#include "ui/builder/muster-builder-summary.h"
#include "ui/builder/muster-squad-adder.h"
#include "ui/builder/muster-squad-card.h"
#include "ui/creatures/muster-creature-picker.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-popups.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterBuilderPage
{
  MusterPage parent_instance;

  AdwOverlaySplitView *split;
  MusterCreaturePicker *picker;
  AdwWindowTitle *title;
  MusterView *battle_menu;
  AdwBanner *last_banner;
  MusterView *summary;
  GtkFlowBox *allies;
  MusterView *ally_adder;
  GtkLabel *trim;
  GtkFlowBox *enemies;
  MusterView *enemy_adder;
  GtkLabel *budget_origin;
  GtkWidget *budget_reset;
  GtkSpinButton *budget;
  GtkWidget *initiative;
  GtkWidget *aiming;
  GtkMenuButton *aim_button;
  GMenu *aim_menu;

  MusterId chosen;
  MusterFiller filler;
  GCancellable *cancellable;
};

static const struct
{
  const char *label;
  double win;
} difficulties[] = {
  /* Translators: these five say how hard a battle is; %s is the allies’ chance to win */
  { N_ ("A Walkover (%s)"), 0.95 },       { N_ ("The Upper Hand (%s)"), 0.75 },
  { N_ ("An Even Fight (%s)"), 0.5 },     { N_ ("An Uphill Fight (%s)"), 0.3 },
  { N_ ("A Desperate Stand (%s)"), 0.1 },
};

G_DEFINE_FINAL_TYPE (MusterBuilderPage, muster_builder_page, MUSTER_TYPE_PAGE)

/* The squad that creatures go to: the one last chosen while it exists, and otherwise the first. */
static MusterSquad *
get_chosen (MusterBuilderPage *self)
{
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));
  MusterSquad *squad = muster_object_lookup (battle, self->chosen);

  return squad != NULL ? squad : muster_list_get (battle->squads, 0);
}

static GPtrArray *
list_cards (MusterBuilderPage *self)
{
  GtkFlowBox *boxes[] = { self->allies, self->enemies };
  GPtrArray *cards = g_ptr_array_new ();
  GtkFlowBoxChild *child;

  for (guint i = 0; i < G_N_ELEMENTS (boxes); i++)
    for (int j = 0; (child = gtk_flow_box_get_child_at_index (boxes[i], j)) != NULL; j++)
      g_ptr_array_add (cards, gtk_flow_box_child_get_child (child));

  return cards;
}

static void
show_chosen (MusterBuilderPage *self)
{
  g_autoptr (GPtrArray) cards = list_cards (self);
  MusterSquad *squad = get_chosen (self);

  for (guint i = 0; i < cards->len; i++)
    muster_widget_set_class (GTK_WIDGET (cards->pdata[i]), "chosen",
                             muster_view_get_object (MUSTER_VIEW (cards->pdata[i])) == squad);

  muster_view_set_object (MUSTER_VIEW (self->picker),
                          squad != NULL ? squad : muster_view_get_object (MUSTER_VIEW (self)));
}

static void
choose (MusterBuilderPage *self, MusterId squad)
{
  self->chosen = squad;
  show_chosen (self);
}

/* The search, or the chosen card while that is folded away. */
static void
focus_work (MusterBuilderPage *self)
{
  g_autoptr (GPtrArray) cards = list_cards (self);

  if (adw_overlay_split_view_get_show_sidebar (self->split))
    gtk_widget_grab_focus (GTK_WIDGET (self->picker));
  else
    for (guint i = 0; i < cards->len; i++)
      if (muster_view_get_object (MUSTER_VIEW (cards->pdata[i])) == get_chosen (self))
        gtk_widget_grab_focus (gtk_widget_get_parent (cards->pdata[i]));
}

static void
show_squads (MusterBuilderPage *self, MusterSide side, GtkFlowBox *box)
{
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (box)) != NULL;
  g_autoptr (GPtrArray) squads = g_ptr_array_new ();

  muster_list_foreach (MusterSquad, squad, battle->squads)
    if (squad->side == side)
      g_ptr_array_add (squads, squad);

  muster_children_sync (box, MUSTER_TYPE_SQUAD_CARD, squads->pdata, squads->len);
  gtk_widget_set_visible (GTK_WIDGET (box), squads->len > 0);

  if (had_focus && gtk_widget_get_focus_child (GTK_WIDGET (box)) == NULL)
    focus_work (self);
}

static void
show_enemy_budget (MusterBuilderPage *self, MusterSquadron *battle)
{
  MusterSpending enemy = muster_squadron_get_spending (battle, MUSTER_SIDE_ENEMY);
  int excess = enemy.xp - enemy.budget;
  g_autofree char *trim =
      g_strdup_printf (ngettext ("The enemy is over budget: trim %'d XP",
                                 "The enemy is over budget: trim %'d XP", excess),
                       excess);

  gtk_spin_button_set_value (self->budget, enemy.budget);
  gtk_label_set_text (self->budget_origin,
                      battle->enemy_budget > 0 ? _ ("Set by the GM") : _ ("Sum of the players’"));
  gtk_widget_set_visible (self->budget_reset, battle->enemy_budget > 0);
  muster_label_set_or_hide (self->trim, excess > 0 ? trim : NULL);
}

static void
show_last_battle (MusterBuilderPage *self, MusterSquadron *battle)
{
  MusterSquadron *last = muster_squadron_find_last (battle);
  /* Translators: %s is an earlier battle */
  g_autofree char *offer =
      g_strdup_printf (_ ("Start from the survivors of %s?"), muster_object_get_name (last));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "builder.start-from-last", last != NULL);
  adw_banner_set_title (self->last_banner, offer);
  adw_banner_set_revealed (self->last_banner,
                           last != NULL &&
                               muster_squadron_get_spending (battle, MUSTER_SIDE_ALLIES).xp == 0);
}

static void
search (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterBuilderPage *self = MUSTER_BUILDER_PAGE (widget);

  adw_overlay_split_view_set_show_sidebar (self->split, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->picker));
}

static void
select_squad (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  choose (MUSTER_BUILDER_PAGE (widget), g_variant_get_int32 (parameter));
}

static void
step_squad (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterBuilderPage *self = MUSTER_BUILDER_PAGE (widget);
  g_autoptr (GPtrArray) cards = list_cards (self);

  for (guint i = 0; i < cards->len; i++)
    if (muster_view_get_object (MUSTER_VIEW (cards->pdata[i])) == get_chosen (self))
      {
        GtkWidget *card =
            cards->pdata[(i + cards->len + g_variant_get_int32 (parameter)) % cards->len];

        choose (self, muster_object_get_id (muster_view_get_object (MUSTER_VIEW (card))));

        gtk_viewport_scroll_to (GTK_VIEWPORT (gtk_widget_get_ancestor (card, GTK_TYPE_VIEWPORT)),
                                card, NULL);
        search (widget, NULL, NULL);
        return;
      }
}

static void
fill (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterBuilderPage *self = MUSTER_BUILDER_PAGE (widget);
  g_autoptr (GPtrArray) sources = NULL;
  g_autoptr (GError) error = NULL;
  MusterId squad_id, source_id;
  MusterSquad *squad;
  gpointer source;

  g_variant_get (parameter, "(ii)", &squad_id, &source_id);
  choose (self, squad_id);
  squad = get_chosen (self);
  muster_filler_take_back (&self->filler, squad);

  source = muster_object_lookup (squad, source_id);
  sources =
      source != NULL ? muster_list_troops (source) : muster_creature_picker_sample (self->picker);

  if (!muster_filler_fill (&self->filler, squad, sources, &error))
    muster_toast (GTK_WIDGET (self), "%s", error->message);
}

static void
stop_aiming (MusterBuilderPage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  gtk_widget_set_visible (self->aiming, FALSE);
}

static void
on_aimed (GObject *battle, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterBuilderPage) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *chance = NULL;
  double reached;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  gtk_widget_set_visible (self->aiming, FALSE);
  if (!muster_squadron_aim_finish (MUSTER_SQUADRON (battle), result, &reached, &error))
    {
      muster_toast (GTK_WIDGET (self), "%s", error->message);
      return;
    }

  chance = muster_format_chance (reached);
  muster_toast_undoable (GTK_WIDGET (self),
                         _ ("The nearest enemy found leaves the allies about %s"), chance);
}

/* Each faction prefers its own troops, and falls back on what the search finds. */
static void
aim (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterBuilderPage *self = MUSTER_BUILDER_PAGE (widget);
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GPtrArray) sources = muster_creature_picker_sample (self->picker);
  g_autoptr (GPtrArray) troops = muster_list_troops (muster_game_of (battle));

  for (guint i = 0; i < troops->len; i++)
    if (!g_ptr_array_find (sources, troops->pdata[i], NULL))
      g_ptr_array_add (sources, g_object_ref (troops->pdata[i]));

  stop_aiming (self);
  self->cancellable = g_cancellable_new ();
  gtk_widget_set_visible (self->aiming, TRUE);
  muster_squadron_aim_async (battle, g_variant_get_double (parameter), sources, g_random_int (),
                             self->cancellable, on_aimed, g_object_ref (self));
}

static void
start_from_last (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (widget));

  muster_squadron_start_from (battle, muster_squadron_find_last (battle));
}

static void
start (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  muster_battle_start (muster_view_get_object (MUSTER_VIEW (widget)));
}

static void
on_chosen (MusterBuilderPage *self, MusterStatblock *statblock, MusterTroop *troop)
{
  int count = muster_creature_picker_get_count (self->picker);

  if (count > MUSTER_MAX_GROUP_SIZE)
    muster_toast (GTK_WIDGET (self), _ ("A group can have at most %d members"),
                  MUSTER_MAX_GROUP_SIZE);
  else if (get_chosen (self) != NULL)
    muster_squad_add_creatures (get_chosen (self), statblock, troop, MAX (count, 1));
  else
    muster_toast (GTK_WIDGET (self), "%s", _ ("Add a player or a faction first"));
}

static void
on_pasted (GtkWidget *widget, MusterStatblock *statblock, gboolean is_alone)
{
  MusterBuilderPage *self = MUSTER_BUILDER_PAGE (widget);
  MusterRules *rules = muster_rules_of (muster_view_get_object (MUSTER_VIEW (self)));

  if (is_alone && get_chosen (self) != NULL &&
      statblock->family == muster_rules_get_system (rules)->family)
    muster_squad_add_creatures (get_chosen (self), statblock, NULL, 1);
}

static void
on_settled (MusterBuilderPage *self, const MusterSkirmishForecast *forecast)
{
  g_autoptr (GPtrArray) cards = list_cards (self);

  for (guint i = 0; i < cards->len; i++)
    muster_squad_card_show_forecast (cards->pdata[i], forecast);
}

static void
on_card_activated (MusterBuilderPage *self, GtkFlowBoxChild *child)
{
  choose (self, muster_object_get_id (muster_children_get_object (child)));
  search (GTK_WIDGET (self), NULL, NULL);
}

static void
on_budget_changed (MusterBuilderPage *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_squadron_set_budget (muster_view_get_object (MUSTER_VIEW (self)), MUSTER_SIDE_ENEMY,
                                gtk_spin_button_get_value_as_int (self->budget));
}

static void
on_budget_reset (MusterBuilderPage *self)
{
  muster_squadron_set_budget (muster_view_get_object (MUSTER_VIEW (self)), MUSTER_SIDE_ENEMY, 0);
}

static void
muster_builder_page_update (MusterView *view)
{
  MusterBuilderPage *self = MUSTER_BUILDER_PAGE (view);
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));
  MusterView *parts[] = { self->battle_menu, self->summary, self->ally_adder, self->enemy_adder };
  MusterResult result = MUSTER_BATTLE (battle)->result;
  const MusterGameSystem *system = muster_rules_get_system (muster_rules_of (battle));
  g_autofree char *subtitle =
      g_strdup_printf ("%s · %s",
                       result == MUSTER_RESULT_NONE ? _ ("Planned squadron battle")
                                                    : muster_result_get_label (result),
                       muster_game_system_get_name (system));

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    muster_view_set_object (parts[i], battle);

  adw_window_title_set_title (self->title, muster_object_get_name (battle));
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "builder.start", result == MUSTER_RESULT_NONE);

  show_squads (self, MUSTER_SIDE_ALLIES, self->allies);
  show_squads (self, MUSTER_SIDE_ENEMY, self->enemies);
  show_enemy_budget (self, battle);
  show_last_battle (self, battle);
  show_chosen (self);
}

static gboolean
muster_builder_page_grab_focus (GtkWidget *widget)
{
  focus_work (MUSTER_BUILDER_PAGE (widget));

  return gtk_widget_get_focus_child (widget) != NULL;
}

static void
muster_builder_page_unroot (GtkWidget *widget)
{
  stop_aiming (MUSTER_BUILDER_PAGE (widget));

  GTK_WIDGET_CLASS (muster_builder_page_parent_class)->unroot (widget);
}

static void
muster_builder_page_finalize (GObject *object)
{
  muster_filler_clear (&MUSTER_BUILDER_PAGE (object)->filler);

  G_OBJECT_CLASS (muster_builder_page_parent_class)->finalize (object);
}

static void
muster_builder_page_class_init (MusterBuilderPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_builder_page_finalize;
  widget_class->unroot = muster_builder_page_unroot;
  widget_class->grab_focus = muster_builder_page_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_builder_page_update;
  MUSTER_PAGE_CLASS (klass)->help_page = "squad-builder";
  MUSTER_PAGE_CLASS (klass)->has_pane = TRUE;

  gtk_widget_class_install_action (widget_class, "builder.aim", "d", aim);
  gtk_widget_class_install_action (widget_class, "builder.fill", "(ii)", fill);
  gtk_widget_class_install_action (widget_class, "builder.search", NULL, search);
  gtk_widget_class_install_action (widget_class, "builder.select", "i", select_squad);
  gtk_widget_class_install_action (widget_class, "builder.start", NULL, start);
  gtk_widget_class_install_action (widget_class, "builder.start-from-last", NULL, start_from_last);
  gtk_widget_class_install_action (widget_class, "builder.step", "i", step_squad);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "builder.search",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "builder.step",
                                       "i", 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "builder.step", "i",
                                       -1);

  g_type_ensure (MUSTER_TYPE_BUILDER_SUMMARY);
  g_type_ensure (MUSTER_TYPE_SQUAD_ADDER);
  muster_set_template (klass, "muster-builder-page");
  muster_bind_children (klass, MusterBuilderPage, split, picker, title, battle_menu, last_banner,
                        summary, allies, ally_adder, trim, enemies, enemy_adder, budget_origin,
                        budget_reset, budget, initiative, aiming, aim_button, aim_menu);
  gtk_widget_class_bind_template_callback (widget_class, focus_work);
  gtk_widget_class_bind_template_callback (widget_class, on_budget_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_budget_reset);
  gtk_widget_class_bind_template_callback (widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
muster_builder_page_init (MusterBuilderPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (difficulties); i++)
    {
      g_autofree char *chance = muster_format_chance (difficulties[i].win);
      g_autofree char *label = g_strdup_printf (_ (difficulties[i].label), chance);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "builder.aim", "d", difficulties[i].win);
      g_menu_append_item (self->aim_menu, item);
    }

  muster_menu_button_defer_menu (self->aim_button, self->aim_menu);
  g_signal_connect_object (muster_builder_summary_get_odds (MUSTER_BUILDER_SUMMARY (self->summary)),
                           "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  muster_budget_button_set_up (self->budget);
  muster_creature_picker_capture_keys (self->picker, GTK_WIDGET (self));
  muster_paste_accept (GTK_WIDGET (self), on_pasted);
  muster_view_bind (MUSTER_VIEW (self), "enemy-initiative", self->initiative,
                    _ ("Change the Enemy’s Initiative"));
}
