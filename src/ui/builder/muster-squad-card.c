/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/builder/muster-squad-card.h"

#include <glib/gi18n.h>

#include "io/text/muster-escape.h"
#include "model/squadron/muster-squadron-budget.h"
#include "model/squadron/muster-squadron-fill.h"
#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-plan.h"
#include "model/squadron/muster-squadron-scale.h"
#include "model/squadron/muster-standing-squad.h"
#include "ui/builder/muster-group-row.h"
#include "ui/builder/muster-squad-details.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-page.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-widget-utils.h"

#define SOURCE_UNCHOSEN (-1)

struct _MusterSquadCard
{
  MusterView parent_instance;

  AdwAvatar *avatar;
  MusterBadge *badge;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *xp;
  GtkMenuButton *menu_button;
  MusterMeter *meter;
  GtkBox *groups;
  GtkWidget *empty;
  GtkLabel *casualties;
  GtkLabel *outlook;
  GtkLabel *size;
  GtkImage *load_icon;
  GtkLabel *load;
  GtkWidget *fill_button;
  GtkWidget *morale_box;
  GtkLabel *odds;
  GtkWidget *morale;
  GtkWidget *warning_box;
  GtkLabel *warnings;
  GtkWidget *scale_button;
  GMenuModel *commands;
  GMenu *fill_menu;

  MusterId fill_source;
};

G_DEFINE_FINAL_TYPE (MusterSquadCard, muster_squad_card, MUSTER_TYPE_VIEW)

static gboolean
has_troops (gpointer owner)
{
  g_autoptr (GPtrArray) troops = muster_list_troops (owner);

  return troops->len > 0;
}

/* Returns the army or faction to fill from, or NULL for the search. */
static gpointer
get_fill_source (MusterSquadCard *self)
{
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (self));
  MusterFaction *faction = muster_object_lookup (squad, squad->faction);

  if (self->fill_source != SOURCE_UNCHOSEN)
    return muster_object_lookup (squad, self->fill_source);

  return faction != NULL && has_troops (faction) ? faction : NULL;
}

static char *
describe_fill (gpointer source)
{
  /* Translators: %s is an army or a faction */
  return source != NULL ? g_strdup_printf (_ ("Fill from %s"), muster_object_get_name (source))
                        : g_strdup (_ ("Fill from the Search"));
}

static void
offer_fill (MusterSquadCard *self, gpointer source)
{
  g_autofree char *label = describe_fill (source);

  muster_menu_append_object (self->fill_menu, label, "squad.fill", source);
}

static char *
describe_squad (MusterSquad *squad)
{
  if (squad->sits_out)
    return g_strdup (_ ("Sitting out"));

  /* Translators: %s is an absent player */
  return squad->absentee != 0 ? g_strdup_printf (_ ("Standing in for %s"),
                                                 muster_squad_get_usual_player (squad)->name)
                              : g_strdup (squad->name);
}

static void
show_heading (MusterSquadCard *self, MusterSquad *squad)
{
  MusterFaction *faction = muster_object_lookup (squad, squad->faction);
  const char *name = muster_squad_get_owner_name (squad);
  g_autofree char *subtitle = describe_squad (squad);
  g_autofree char *label = muster_squad_get_morale_keeper (squad) != squad
                               ? muster_squad_dup_title (squad)
                               : g_strdup (name);

  gtk_widget_set_visible (GTK_WIDGET (self->avatar), faction == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), faction != NULL);

  if (faction != NULL)
    muster_badge_show (self->badge, (MusterShape) squad->side, faction->colour, faction->emblem);
  else
    adw_avatar_set_text (self->avatar, name);

  gtk_label_set_text (self->title, name);
  muster_label_set_or_hide (self->subtitle, subtitle);
  muster_view_set_label (MUSTER_VIEW (self), label);
  /* Translators: %s is a player or a faction */
  muster_accessible_printf (GTK_WIDGET (self->menu_button), _ ("Menu for %s"), label);
  muster_accessible_printf (self->fill_button, _ ("Fill the Ranks of %s"), label);
}

static void
show_groups (MusterSquadCard *self, MusterSquad *squad)
{
  GtkWidget *groups = GTK_WIDGET (self->groups);
  gboolean had_focus = gtk_widget_get_focus_child (groups) != NULL;

  muster_children_sync (groups, MUSTER_TYPE_GROUP_ROW, squad->groups->items, squad->groups->len);
  gtk_widget_set_visible (self->empty, squad->groups->len == 0);

  if (had_focus && gtk_widget_get_focus_child (groups) == NULL &&
      !gtk_widget_child_focus (groups, GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus (self->fill_button);
}

static void
show_spending (MusterSquadCard *self, MusterSquad *squad, const MusterSquadAssessment *assessment)
{
  MusterFaction *faction = muster_object_lookup (squad, squad->faction);
  const char *tone = faction != NULL ? muster_colour_get_tone (faction->colour)
                                     : muster_side_get_tone (squad->side);
  int budget = muster_squad_get_budget (squad);
  double excess = assessment->over_budget / (double) MAX (assessment->xp, 1);
  const MusterSegment overspent[] = { { 1 - excess, tone }, { excess, "warning" } };

  if (budget == MUSTER_NO_BUDGET)
    muster_label_printf_markup (self->xp, _ ("<b>%'d</b> XP"), assessment->xp);
  else
    /* Translators: the XP spent, then the budget */
    muster_label_printf_markup (self->xp, _ ("<b>%'d</b> / %'d XP"), assessment->xp, budget);

  muster_widget_set_class (GTK_WIDGET (self->xp), "warning", excess > 0);

  if (budget == MUSTER_NO_BUDGET)
    budget = muster_squadron_get_spending (muster_squadron_of (squad), squad->side).budget;

  if (excess > 0)
    muster_meter_show_segments (self->meter, overspent, G_N_ELEMENTS (overspent));
  else
    muster_meter_show (self->meter, assessment->xp, MAX (budget, 1), tone);
}

static void
show_load (MusterSquadCard *self, MusterSquad *squad, const MusterSquadAssessment *assessment)
{
  static const char *const icons[] = {
    [MUSTER_LOAD_LIGHT] = "muster-load-light-symbolic",
    [MUSTER_LOAD_MODERATE] = "muster-load-moderate-symbolic",
    [MUSTER_LOAD_HEAVY] = "muster-load-heavy-symbolic",
  };
  gboolean has_load = assessment->size > 0 && !muster_squad_is_force (squad);

  muster_label_printf (self->size, ngettext ("%d creature", "%d creatures", assessment->size),
                       assessment->size);
  muster_label_printf (self->load, "%s (%d)", muster_load_get_label (assessment->load),
                       assessment->load_points);
  muster_image_set_icon (self->load_icon, icons[assessment->load]);
  gtk_widget_set_visible (GTK_WIDGET (self->load), has_load);
  gtk_widget_set_visible (GTK_WIDGET (self->load_icon), has_load);
}

static gboolean
checks_morale (MusterSquad *squad)
{
  return squad->side == MUSTER_SIDE_ENEMY ||
         (squad->faction != 0 && muster_squad_get_morale_keeper (squad)->checks_morale);
}

static void
show_morale (MusterSquadCard *self, MusterSquad *squad)
{
  g_autofree char *chance = muster_format_chance (muster_morale_chance_to_hold_all (squad->morale));

  gtk_widget_set_visible (self->morale_box,
                          muster_squad_get_morale_keeper (squad) == squad && checks_morale (squad));
  /* Translators: %s is a percentage */
  muster_label_printf (self->odds, _ ("%s to hold all three checks"), chance);
  muster_accessible_printf (self->morale, _ ("Morale of %s"), muster_squad_get_owner_name (squad));
}

static void
show_warnings (MusterSquadCard *self, MusterSquad *squad)
{
  g_auto (GStrv) warnings = muster_squad_list_warnings (squad);
  g_autofree char *text = g_strjoinv ("\n", warnings);
  g_autofree char *casualties = g_strjoinv (", ", (GStrv) squad->casualties);

  /* An empty card already says what to do. */
  gtk_widget_set_visible (self->warning_box, *warnings != NULL && squad->groups->len > 0);
  gtk_label_set_text (self->warnings, text);
  gtk_widget_set_visible (self->scale_button, muster_squad_is_out_of_band (squad));

  gtk_widget_set_visible (GTK_WIDGET (self->casualties), *casualties != '\0');
  /* Translators: %s is a list of names */
  muster_label_printf (self->casualties, _ ("Lost last time: %s"), casualties);
}

static void
enable_actions (GtkWidget *self, MusterSquad *squad)
{
  MusterPlayer *player = muster_squad_get_usual_player (squad);

  gtk_widget_action_set_enabled (self, "squad.sit-out", !squad->sits_out);
  gtk_widget_action_set_enabled (self, "squad.take-part", squad->sits_out);
  gtk_widget_action_set_enabled (self, "squad.keep", player != NULL);
  gtk_widget_action_set_enabled (
      self, "squad.bring", player != NULL && muster_player_get_standing_squad (player) != NULL);
}

static void
fill (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterSquadCard *self = MUSTER_SQUAD_CARD (widget);

  if (parameter != NULL)
    self->fill_source = g_variant_get_int32 (parameter);

  gtk_widget_activate_action (widget, "builder.fill", "(ii)",
                              muster_object_get_id (muster_view_get_object (MUSTER_VIEW (self))),
                              muster_object_get_id (get_fill_source (self)));
}

static void
show_details (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (widget));

  muster_view_present (MUSTER_TYPE_SQUAD_DETAILS, squad, muster_squad_get_owner_name (squad), 460,
                       widget);
}

static void
toggle_sitting_out (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (widget));
  MUSTER_TRANSACTION (squad, squad->sits_out ? _ ("Take Part") : _ ("Sit Out"));

  g_object_set (squad, "sits-out", !squad->sits_out, NULL);
}

static void
keep_standing (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (widget));

  muster_squad_keep_standing (squad);
  muster_toast (widget, _ ("%s will bring this squad to each new battle"),
                muster_squad_get_usual_player (squad)->name);
}

static void
duplicate (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterSquad *copy = muster_squad_duplicate (muster_view_get_object (MUSTER_VIEW (widget)));

  gtk_widget_activate_action (widget, "builder.select", "i", muster_object_get_id (copy));
}

static void
scale_to_fit (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_widget_grab_focus (MUSTER_SQUAD_CARD (widget)->fill_button);
  muster_squad_scale_to_fit (muster_view_get_object (MUSTER_VIEW (widget)));
}

static void
bring_standing (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  muster_squad_bring_standing (muster_view_get_object (MUSTER_VIEW (widget)));
}

static void
remove_squad (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (widget));
  g_autofree char *name = g_strdup (muster_squad_get_owner_name (squad));
  GtkWidget *page = gtk_widget_get_ancestor (widget, MUSTER_TYPE_PAGE);

  muster_squad_remove (squad);
  /* Translators: %s is a player or a faction */
  muster_toast_undoable (page, _ ("%s removed from the battle"), name);
}

/* A faction draws on its own armies, and a player on those of every ally. */
static void
on_menu_opening (GtkMenuButton *button, gpointer user_data)
{
  MusterSquadCard *self = user_data;
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (self));
  MusterSide side;

  g_menu_remove_all (self->fill_menu);
  offer_fill (self, NULL);

  muster_list_foreach (MusterFaction, faction, muster_campaign_of (squad)->factions)
    if (squad->faction != 0
            ? squad->faction == muster_object_get_id (faction)
            : muster_war_find_side (muster_war_of (squad), faction, &side) && side == squad->side)
      muster_list_foreach (MusterArmy, army, faction->armies)
        if (has_troops (army))
          offer_fill (self, army);

  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, self->commands);
}

static void
on_focus_entered (GtkWidget *self)
{
  gtk_widget_activate_action (self, "builder.select", "i",
                              muster_object_get_id (muster_view_get_object (MUSTER_VIEW (self))));
}

static void
muster_squad_card_update (MusterView *view)
{
  MusterSquadCard *self = MUSTER_SQUAD_CARD (view);
  MusterSquad *squad = muster_view_get_object (MUSTER_VIEW (self));
  MusterSquadAssessment assessment = muster_squad_assess (squad);
  g_autofree char *source = describe_fill (get_fill_source (self));
  /* Translators: %s is “Fill from” and a source of creatures */
  g_autofree char *tooltip = g_strdup_printf (_ ("%s; Again for Another Mix"), source);

  muster_widget_set_class (GTK_WIDGET (self), "sitting-out", squad->sits_out);
  show_groups (self, squad);
  muster_widget_describe (self->fill_button, tooltip);

  show_heading (self, squad);
  show_spending (self, squad, &assessment);
  show_load (self, squad, &assessment);
  show_morale (self, squad);
  show_warnings (self, squad);
  enable_actions (GTK_WIDGET (self), squad);
}

static void
muster_squad_card_class_init (MusterSquadCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_squad_card_update;

  gtk_widget_class_install_action (widget_class, "squad.bring", NULL, bring_standing);
  gtk_widget_class_install_action (widget_class, "squad.details", NULL, show_details);
  gtk_widget_class_install_action (widget_class, "squad.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "squad.fill", "i", fill);
  gtk_widget_class_install_action (widget_class, "squad.fill-again", NULL, fill);
  gtk_widget_class_install_action (widget_class, "squad.keep", NULL, keep_standing);
  gtk_widget_class_install_action (widget_class, "squad.remove", NULL, remove_squad);
  gtk_widget_class_install_action (widget_class, "squad.scale-to-fit", NULL, scale_to_fit);
  gtk_widget_class_install_action (widget_class, "squad.sit-out", NULL, toggle_sitting_out);
  gtk_widget_class_install_action (widget_class, "squad.take-part", NULL, toggle_sitting_out);

  gtk_widget_class_set_css_name (widget_class, "squadcard");
  muster_set_template (klass, "muster-squad-card");
  muster_bind_children (klass, MusterSquadCard, avatar, badge, title, subtitle, xp, menu_button,
                        meter, groups, empty, casualties, outlook, size, load_icon, load,
                        fill_button, morale_box, odds, morale, warning_box, warnings, scale_button,
                        commands, fill_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_entered);
}

static void
muster_squad_card_init (MusterSquadCard *self)
{
  self->fill_source = SOURCE_UNCHOSEN;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, on_menu_opening, self, NULL);
  muster_view_bind (MUSTER_VIEW (self), "morale", self->morale, _ ("Change Morale"));
}

void
muster_squad_card_show_forecast (MusterSquadCard *self, const MusterSkirmishForecast *forecast)
{
  static const char *const parts[] = {
    [MUSTER_SQUAD_PART_CARRIES] = N_ ("Carries the fight"),
    [MUSTER_SQUAD_PART_BORED] = N_ ("Has little effect"),
    [MUSTER_SQUAD_PART_SLAUGHTERED] = N_ ("Slaughtered"),
  };
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autofree char *breaks = NULL;
  MusterSquadForecast own = { 0 };
  MusterSquad *squad;

  g_return_if_fail (MUSTER_IS_SQUAD_CARD (self));

  squad = muster_view_get_object (MUSTER_VIEW (self));
  if (forecast != NULL && muster_object_get_document (squad) != NULL)
    own = muster_skirmish_forecast_get_squad (forecast, muster_object_get_position (squad));
  breaks = muster_format_chance (own.breaks);

  if (own.part != MUSTER_SQUAD_PART_USUAL)
    muster_string_append_escaped (markup, "<b>%s</b> · ", _ (parts[own.part]));

  if (own.n_fighting > 0 && (own.breaks > 0 || checks_morale (squad)))
    /* Translators: the deaths to expect, such as 2.5 of 8, then the chance that morale fails */
    muster_string_append_escaped (markup, _ ("Loses %.1f of %d · breaks %s"), own.deaths,
                                  own.n_fighting, breaks);
  else if (own.n_fighting > 0)
    muster_string_append_escaped (markup, _ ("Loses %.1f of %d"), own.deaths, own.n_fighting);

  gtk_label_set_markup (self->outlook, markup->str);
}
