/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-attack-bar.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-logged-blow.h"
#include "model/squadron/muster-squadron-conditions.h"
#include "model/squadron/muster-squadron-turns.h"
#include "ui/fight/muster-attack-options.h"
#include "ui/fight/muster-fight-selection.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-volley-plan.h"
#include "ui/widgets/muster-widget-utils.h"

#define MOST_BUTTONS 4
#define NAME_CHARS 16

struct _MusterAttackBar
{
  MusterView parent_instance;

  GtkMenuButton *attackers;
  GtkLabel *attackers_label;
  GtkWidget *options;
  GtkMenuButton *more;
  GtkWidget *shields;
  GtkWidget *suggestion;
  GtkLabel *suggestion_label;
};

G_DEFINE_FINAL_TYPE (MusterAttackBar, muster_attack_bar, MUSTER_TYPE_VIEW)

static MusterMember *
look_up (gpointer self, MusterId id)
{
  return muster_object_lookup (muster_view_get_object (self), id);
}

static const MusterCombatant *
get_combatant (gpointer self)
{
  return muster_member_get_combatant (
      muster_volley_plan_get_attacker (muster_volley_plan_of (self)));
}

/* One item for each kind of creature that is fighting in @turn. */
static void
offer_kinds (GMenu *menu, MusterTurn *turn)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < turn->members->len; i++)
    {
      MusterMember *member = muster_turn_get_member (turn, i);

      if (member->fate == MUSTER_FATE_FIGHTING &&
          g_hash_table_add (seen, muster_member_get_statblock (member)))
        muster_menu_append_object (
            menu, turn->members->len > 1 ? muster_member_get_group (member)->label : member->name,
            "attack.together", member);
    }
}

static void
create_attackers_menu (GtkMenuButton *button, gpointer self)
{
  MusterSquadron *battle = muster_view_get_object (self);
  MusterMember *leader = muster_volley_plan_get_attacker (muster_volley_plan_of (self));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) singles = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();

  muster_list_foreach (MusterTurn, turn, battle->turns)
    offer_kinds (turn == muster_squadron_get_current_turn (battle) ? menu : others, turn);

  muster_list_foreach (MusterMember, member, muster_member_get_group (leader)->members)
    if (member->fate == MUSTER_FATE_FIGHTING)
      muster_menu_append_object (singles, member->name, "attack.alone", member);

  g_menu_append_submenu (menu, _ ("_One Attacker"), G_MENU_MODEL (singles));
  g_menu_append_submenu (menu, _ ("Out of _Turn"), G_MENU_MODEL (others));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
create_options_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenuModel) menu =
      muster_attack_options_create_menu (get_combatant (self), "line-up.attack");

  gtk_menu_button_set_menu_model (button, menu);
}

static GtkWidget *
create_button (GtkWidget *box)
{
  return g_object_new (GTK_TYPE_BUTTON, "child",
                       g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", NAME_CHARS, NULL),
                       NULL);
}

static void
show_option (GtkWidget *button, int option, guint position, MusterMember *member)
{
  const MusterCombatant *combatant = muster_member_get_combatant (member);
  int pool = option >= 0 ? combatant->actions[option].pool : MUSTER_NO_POOL;
  g_autofree char *name = muster_attack_option_dup_name (option, combatant);
  g_autofree char *figures = muster_attack_option_describe (option, combatant);
  g_autofree char *key = gtk_accelerator_get_label (GDK_KEY_1 + position, GDK_CONTROL_MASK);
  g_autofree char *tooltip = g_strdup_printf ("%s (%s)", figures, key);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));

  if (pool == MUSTER_NO_POOL)
    gtk_label_set_text (label, name);
  else
    muster_label_printf (label, "%s %d/%d", name, muster_member_get_uses_left (member, pool),
                         combatant->pools[pool].size);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", option);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "line-up.attack");
  muster_widget_describe (button, tooltip);
  /* Translators: %s is a weapon, an ability or a spell */
  muster_accessible_printf (button, _ ("Use %s"), name);
}

static void
show_options (MusterAttackBar *self, MusterMember *member)
{
  g_autoptr (GArray) options = muster_attack_options_list (muster_member_get_combatant (member));
  GtkWidget *button = NULL;

  for (guint i = 0; i < MIN (options->len, MOST_BUTTONS); i++)
    {
      button = muster_widget_ensure_child (self->options, button, create_button);
      show_option (button, g_array_index (options, int, i), i, member);
    }

  muster_widget_remove_after (self->options, button);
  gtk_widget_set_visible (GTK_WIDGET (self->more), options->len > MOST_BUTTONS);
}

static char *
describe_suggestion (MusterAttackBar *self, MusterVolley *volley)
{
  MusterMember *attacker = look_up (self, g_array_index (volley->attackers, MusterId, 0));
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  g_autofree char *whom = NULL;

  for (guint i = 0; i < volley->targets->len; i++)
    g_ptr_array_add (targets, look_up (self, g_array_index (volley->targets, MusterId, i)));

  whom = muster_members_describe (targets, MUSTER_AUDIENCE_GM);

  /* Translators: a weapon, an ability or a spell, and its targets */
  return g_strdup_printf (
      _ ("%s on %s"), muster_member_get_combatant (attacker)->actions[volley->choice.steps[0]].name,
      whom);
}

static void
on_attackers (GtkWidget *self, const char *action, GVariant *id)
{
  muster_volley_plan_set_attackers (muster_volley_plan_of (self),
                                    look_up (self, g_variant_get_int32 (id)),
                                    g_str_equal (action, "attack.alone"));
}

static void
on_raise_shields (GtkWidget *self, const char *action, GVariant *parameter)
{
  GArray *ids = muster_volley_plan_of (self)->attackers;
  g_autoptr (GPtrArray) bearers = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < ids->len; i++)
    g_ptr_array_add (bearers, look_up (self, g_array_index (ids, MusterId, i)));

  muster_squadron_raise_shields (muster_view_get_object (MUSTER_VIEW (self)), bearers, &error);
  muster_tell_refusal (self, error);
}

static void
muster_attack_bar_update (MusterView *view)
{
  MusterAttackBar *self = MUSTER_ATTACK_BAR (view);
  MusterVolleyPlan *plan = muster_volley_plan_of (self);
  MusterMember *member = muster_volley_plan_get_attacker (plan);
  g_autofree char *suggested = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), member != NULL && plan->volley == NULL);

  if (member == NULL || plan->volley != NULL)
    return;

  if (plan->attackers->len > 1)
    /* Translators: how many creatures, and of what kind */
    muster_label_printf (self->attackers_label, _ ("%u × %s"), plan->attackers->len,
                         muster_member_get_group (member)->label);
  else
    gtk_label_set_text (self->attackers_label, member->name);

  if (plan->suggestion != NULL)
    suggested = describe_suggestion (self, plan->suggestion);

  show_options (self, member);
  muster_accessible_printf (GTK_WIDGET (self->attackers), _ ("Attackers: %s"),
                            gtk_label_get_text (self->attackers_label));
  gtk_widget_set_visible (self->shields,
                          get_combatant (self)->shield.bonus > 0 &&
                              !muster_member_get_modifiers (member).has_shield_raised);
  gtk_widget_set_visible (self->suggestion, suggested != NULL);
  muster_label_set_or_hide (self->suggestion_label, suggested);
  muster_widget_describe (self->suggestion, suggested);
}

static void
muster_attack_bar_class_init (MusterAttackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_attack_bar_update;

  gtk_widget_class_install_action (widget_class, "attack.alone", "i", on_attackers);
  gtk_widget_class_install_action (widget_class, "attack.together", "i", on_attackers);
  gtk_widget_class_install_action (widget_class, "attack.raise-shields", NULL, on_raise_shields);

  muster_set_template (klass, "muster-attack-bar");
  muster_bind_children (klass, MusterAttackBar, attackers, attackers_label, options, more, shields,
                        suggestion, suggestion_label);
}

static void
muster_attack_bar_init (MusterAttackBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->attackers, create_attackers_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->more, create_options_menu, self, NULL);
}

gboolean
muster_attack_bar_choose (MusterAttackBar *self, guint position)
{
  g_autoptr (GArray) options = NULL;

  g_return_val_if_fail (MUSTER_IS_ATTACK_BAR (self), FALSE);

  if (muster_volley_plan_get_attacker (muster_volley_plan_of (self)) == NULL)
    return FALSE;

  options = muster_attack_options_list (get_combatant (self));

  return position < options->len &&
         gtk_widget_activate_action (GTK_WIDGET (self), "line-up.attack", "i",
                                     g_array_index (options, int, position));
}
