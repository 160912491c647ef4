/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-volley-controls.h"

#include <glib/gi18n.h>

#include "rules/combat/muster-combat-words.h"
#include "rules/muster-string.h"
#include "ui/fight/muster-attack-options.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-volley-plan.h"
#include "ui/widgets/muster-stepper.h"
#include "ui/widgets/muster-widget-utils.h"

#define MOST_MODIFIER 20

struct _MusterVolleyControls
{
  MusterView parent_instance;

  GtkMenuButton *option;
  GtkLabel *option_label;
  GtkWidget *save_box;
  GtkDropDown *save;
  GtkSpinButton *dc;
  GtkWidget *amount_box;
  GtkLabel *amount_label;
  GtkEditable *amount;
  GtkWidget *strikes_box;
  AdwToggleGroup *strikes;
  AdwToggleGroup *aim;
  GtkWidget *edges;
  GtkToggleButton *advantage;
  GtkToggleButton *disadvantage;
  GtkToggleButton *thrown;
  MusterStepper *modifier;

  /* Whose figure the amount's entry holds. It is only compared. */
  gconstpointer shown;
};

G_DEFINE_FINAL_TYPE (MusterVolleyControls, muster_volley_controls, MUSTER_TYPE_VIEW)

/* Returns NULL if the change was not the GM's. */
static MusterVolley *
begin_edit (MusterVolleyControls *self)
{
  if (!muster_view_is_editable (MUSTER_VIEW (self)))
    return NULL;

  muster_volley_plan_changed (muster_volley_plan_of (self));

  return muster_volley_plan_of (self)->volley;
}

static gboolean
is_called_save (const MusterVolleyChoice *choice)
{
  return choice->n_steps == 0 && choice->dc > 0;
}

static void
create_options_menu (GtkMenuButton *button, gpointer self)
{
  MusterMember *attacker = muster_volley_plan_get_attacker (muster_volley_plan_of (self));
  g_autoptr (GMenuModel) menu =
      muster_attack_options_create_menu (muster_member_get_combatant (attacker), "line-up.attack");

  gtk_menu_button_set_menu_model (button, menu);
}

static void
on_changed (MusterVolleyControls *self)
{
  static const MusterKeep edges[] = { MUSTER_KEEP_LOWER, MUSTER_KEEP_ONLY, MUSTER_KEEP_HIGHER };
  MusterVolley *volley = begin_edit (self);
  MusterKeep edge = edges[1 + gtk_toggle_button_get_active (self->advantage) -
                          gtk_toggle_button_get_active (self->disadvantage)];

  if (volley == NULL)
    return;

  volley->choice.aim = adw_toggle_group_get_active (self->aim);
  volley->choice.edge = edge;
  volley->choice.is_thrown = gtk_toggle_button_get_active (self->thrown);
  volley->choice.modifier = muster_stepper_get_value (self->modifier);

  if (is_called_save (&volley->choice))
    {
      volley->choice.save = (int) gtk_drop_down_get_selected (self->save);
      volley->choice.dc = gtk_spin_button_get_value_as_int (self->dc);
    }
}

static void
on_strikes_chosen (MusterVolleyControls *self)
{
  MusterVolley *volley = begin_edit (self);

  if (volley == NULL)
    return;

  muster_volley_plan_of (self)->n_strikes = (int) adw_toggle_group_get_active (self->strikes) + 1;
  muster_volley_choose_action (volley, volley->choice.steps[0],
                               muster_volley_plan_of (self)->n_strikes);
}

/* What was called out takes dice and types. A statblock's effect has its own, and takes a total. */
static gboolean
read_amount (MusterVolleyControls *self, GError **error)
{
  const char *text = gtk_editable_get_text (self->amount);
  MusterVolley *volley = begin_edit (self);

  if (volley == NULL)
    return TRUE;

  if (is_called_save (&volley->choice))
    return *text == '\0' || muster_volley_call (volley, text, error);

  return muster_volley_type_damage (volley, NULL, text, error);
}

static void
on_amount_typed (MusterVolleyControls *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->amount), "error");
  read_amount (self, NULL);
}

static void
on_amount_entered (MusterVolleyControls *self)
{
  g_autoptr (GError) error = NULL;

  muster_widget_set_class (GTK_WIDGET (self->amount), "error", !read_amount (self, &error));

  if (muster_tell_refusal (self, error))
    gtk_widget_activate_action (GTK_WIDGET (self), "volley.focus-apply", NULL);
}

static void
on_dc_entered (MusterVolleyControls *self)
{
  gtk_spin_button_update (self->dc);
  gtk_widget_grab_focus (GTK_WIDGET (self->amount));
}

static gboolean
is_one_action (const MusterVolleyChoice *choice)
{
  for (int i = 1; i < choice->n_steps; i++)
    if (choice->steps[i] != choice->steps[0])
      return FALSE;

  return TRUE;
}

static void
show_option (MusterVolleyControls *self,
             const MusterVolleyChoice *choice,
             const MusterCombatant *combatant)
{
  MusterRoutine routine = { .n_steps = choice->n_steps };
  const MusterAction *action = &combatant->actions[choice->steps[0]];
  gboolean is_pf2e = combatant->family == MUSTER_FAMILY_PF2E;
  g_autofree char *figures = muster_action_describe (action, combatant->family);
  g_autofree char *steps = NULL;

  memcpy (routine.steps, choice->steps, sizeof routine.steps);
  steps = muster_routine_describe (&routine, combatant);

  if (!is_one_action (choice))
    muster_label_printf_markup (self->option_label, "<b>%s</b>", steps);
  else
    muster_label_printf_markup (self->option_label, "<b>%s</b> %s", is_pf2e ? action->name : steps,
                                figures);

  muster_widget_set_tooltip (GTK_WIDGET (self->option), gtk_label_get_text (self->option_label));
  adw_toggle_group_set_active (self->strikes,
                               CLAMP (choice->n_steps, 1, MUSTER_ACTIONS_A_TURN) - 1);
}

static void
show_save (MusterVolleyControls *self, const MusterVolleyChoice *choice, MusterFamily family)
{
  if (gtk_drop_down_get_model (self->save) == NULL)
    {
      g_autoptr (GtkStringList) saves = gtk_string_list_new (NULL);

      for (guint i = 0; i < muster_family_count_saves (family); i++)
        gtk_string_list_append (saves, muster_family_get_save_label (family, i));

      gtk_drop_down_set_model (self->save, G_LIST_MODEL (saves));
    }

  gtk_drop_down_set_selected (self->save, choice->save);

  if (gtk_spin_button_get_value_as_int (self->dc) != choice->dc)
    gtk_spin_button_set_value (self->dc, choice->dc);
}

static void
show_amount (MusterVolleyControls *self, MusterVolley *volley)
{
  g_autoptr (GArray) rolls = muster_volley_list_shared_rolls (volley);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rolls->len; i++)
    muster_string_take (text, ", ", g_strdup_printf ("%d", g_array_index (rolls, int, i)));

  if (rolls->len == 0)
    g_string_assign (text, is_called_save (&volley->choice) ? _ ("6d6 fire") : _ ("Rolled"));

  gtk_label_set_text (self->amount_label, rolls->len > 1 ? _ ("Damage Each") : _ ("Damage"));
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->amount), text->str);
}

static void
muster_volley_controls_update (MusterView *view)
{
  MusterVolleyControls *self = MUSTER_VOLLEY_CONTROLS (view);
  MusterVolley *volley = muster_volley_plan_of (self)->volley;
  MusterMember *attacker = muster_volley_plan_get_attacker (muster_volley_plan_of (self));
  MusterFamily family = muster_squadron_get_family (muster_view_get_object (view));
  const MusterAction *action = NULL;
  const MusterVolleyChoice *choice;
  gboolean is_attack;
  gboolean has_d20;

  if (volley != self->shown)
    gtk_editable_set_text (self->amount, "");

  self->shown = volley;

  if (volley == NULL)
    return;

  choice = &volley->choice;

  if (attacker != NULL && choice->n_steps > 0)
    {
      action = &muster_member_get_combatant (attacker)->actions[choice->steps[0]];
      show_option (self, choice, muster_member_get_combatant (attacker));
    }

  if (is_called_save (choice))
    show_save (self, choice, family);

  is_attack = action != NULL ? action->effect == MUSTER_EFFECT_ATTACK : choice->called.has_attack;
  has_d20 = is_attack || is_called_save (choice) ||
            (action != NULL && action->effect == MUSTER_EFFECT_SAVE);
  show_amount (self, volley);
  adw_toggle_group_set_active (self->aim, choice->aim);
  gtk_toggle_button_set_active (self->advantage, choice->edge == MUSTER_KEEP_HIGHER);
  gtk_toggle_button_set_active (self->disadvantage, choice->edge == MUSTER_KEEP_LOWER);
  gtk_toggle_button_set_active (self->thrown, choice->is_thrown);
  muster_stepper_set_value (self->modifier, choice->modifier);

  gtk_widget_set_visible (GTK_WIDGET (self->option), action != NULL);
  gtk_widget_set_visible (self->save_box, is_called_save (choice));
  gtk_widget_set_visible (self->amount_box, !is_attack);
  gtk_widget_set_visible (self->strikes_box, action != NULL &&
                                                 action->origin == MUSTER_ORIGIN_STRIKE &&
                                                 family == MUSTER_FAMILY_PF2E);
  gtk_widget_set_visible (GTK_WIDGET (self->aim),
                          is_attack && action != NULL && volley->targets->len > 1);
  gtk_widget_set_visible (self->edges,
                          has_d20 && family == MUSTER_FAMILY_5E && !choice->called.has_attack);
  gtk_widget_set_visible (GTK_WIDGET (self->thrown),
                          is_attack && action != NULL && action->is_melee && action->is_ranged);
  gtk_widget_set_visible (GTK_WIDGET (self->modifier), has_d20);
}

static gboolean
muster_volley_controls_grab_focus (GtkWidget *widget)
{
  MusterVolleyControls *self = MUSTER_VOLLEY_CONTROLS (widget);

  return gtk_widget_get_visible (self->save_box) && gtk_widget_grab_focus (GTK_WIDGET (self->dc));
}

static void
muster_volley_controls_class_init (MusterVolleyControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_volley_controls_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_volley_controls_update;

  muster_set_template (klass, "muster-volley-controls");
  muster_bind_children (klass, MusterVolleyControls, option, option_label, save_box, save, dc,
                        amount_box, amount_label, amount, strikes_box, strikes, aim, edges,
                        advantage, disadvantage, thrown, modifier);
  gtk_widget_class_bind_template_callback (widget_class, on_amount_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_amount_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_strikes_chosen);
}

static void
muster_volley_controls_init (MusterVolleyControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->option, create_options_menu, self, NULL);
  muster_spin_button_on_enter (self->dc, G_CALLBACK (on_dc_entered), self);
  g_object_set (self->modifier, "lower", -MOST_MODIFIER, "upper", MOST_MODIFIER, NULL);
  muster_accessible_printf (GTK_WIDGET (self->save), "%s", C_ ("saving throw", "Save"));
  muster_stepper_set_subject (self->modifier, _ ("Modifier to the Rolls"));
}
