/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-harm-bar.h"

#include <glib/gi18n.h>

#include "model/muster-enums.h"
#include "model/squadron/muster-squadron-conditions.h"
#include "model/squadron/muster-squadron-forces.h"
#include "ui/fight/muster-condition-marks.h"
#include "ui/fight/muster-conditions-form.h"
#include "ui/fight/muster-fight-selection.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-volley-plan.h"
#include "ui/view/muster-popups.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterHarmBar
{
  MusterView parent_instance;

  GtkWidget *line;
  GtkWidget *clear;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *controls;
  GtkEditable *amount;
  GtkMenuButton *conditions;
  GtkMenuButton *more;
  GMenuModel *commands;
  GtkLabel *defenses;
  GtkLabel *fault;
  GtkEditable *name;
};

static const char *const effect_actions[] = {
  [MUSTER_HARM_DAMAGE] = "harm.damage",
  [MUSTER_HARM_HEALING] = "harm.heal",
  [MUSTER_HARM_TEMPORARY] = "harm.temporary",
  [MUSTER_HARM_SET] = "harm.set",
  [MUSTER_HARM_SET_TEMPORARY] = "harm.set-temporary",
};

G_DEFINE_FINAL_TYPE (MusterHarmBar, muster_harm_bar, MUSTER_TYPE_VIEW)

static GPtrArray *
list_targets (gpointer self)
{
  return muster_fight_selection_list (muster_fight_selection_of (self));
}

static MusterMember *
member_at (GPtrArray *targets, guint index)
{
  return targets->pdata[index];
}

static void
finish (gpointer self)
{
  gtk_widget_activate_action (self, "line-up.clear", NULL);
}

static void
conclude (gpointer self, const GError *error)
{
  if (muster_tell_refusal (self, error))
    finish (self);
}

static void
clear_fault (MusterHarmBar *self)
{
  muster_show_fault (GTK_WIDGET (self->amount), self->fault, NULL);
}

static void
focus_amount (MusterHarmBar *self)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->amount));
}

static void
refuse (MusterHarmBar *self, const GError *error)
{
  muster_show_fault (GTK_WIDGET (self->amount), self->fault, error->message);
  focus_amount (self);
}

static void
call (MusterHarmBar *self, const char *text, gboolean is_save)
{
  g_autoptr (GError) error = NULL;

  if (muster_volley_plan_call (muster_volley_plan_of (self), text, is_save, &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "line-up.called", NULL);
  else
    refuse (self, error);
}

/* An attack that a player calls out is shown against the AC first. */
static void
apply (MusterHarmBar *self, MusterHarm harm)
{
  const char *amount = gtk_editable_get_text (self->amount);
  g_autoptr (GPtrArray) targets = list_targets (self);
  g_autoptr (GError) error = NULL;
  MusterTypedDamage typed;

  if (harm == MUSTER_HARM_DAMAGE && muster_typed_damage_parse (amount, &typed, NULL) &&
      typed.has_attack)
    call (self, amount, FALSE);
  else if (muster_squadron_apply (muster_view_get_object (MUSTER_VIEW (self)), harm,
                                  amount + (*amount == '+'), targets, &error))
    finish (self);
  else
    refuse (self, error);
}

static void
append_defense (GString *text, const char *format, const char *defense)
{
  if (*defense == '\0')
    return;

  g_string_append (text, "  ");
  g_string_append_printf (text, format, defense);
}

static char *
describe_defenses (GPtrArray *targets)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < targets->len; i++)
    {
      MusterStatblock *statblock = muster_member_get_statblock (member_at (targets, i));
      g_autoptr (GString) line = g_string_new (NULL);

      if (g_ptr_array_find (seen, statblock, NULL))
        continue;

      g_ptr_array_add (seen, statblock);
      /* Translators: here and below, %s lists kinds of damage, such as “fire 5” */
      append_defense (line, _ ("Weak to %s."), statblock->weaknesses);
      append_defense (line, _ ("Resists %s."), statblock->resistances);
      append_defense (line, _ ("Immune to %s."), statblock->immunities);

      if (line->len > 0)
        g_string_append_printf (text, "%s%s%s", text->len > 0 ? "  ·  " : "", statblock->name,
                                line->str);
    }

  return g_string_free_and_steal (text);
}

static gboolean
has_any_defenses (MusterSquadron *battle)
{
  muster_list_foreach (MusterStatblock, statblock, battle->statblocks)
    if (*statblock->weaknesses != '\0' || *statblock->resistances != '\0' ||
        *statblock->immunities != '\0')
      return TRUE;

  return FALSE;
}

static void
show_names (MusterHarmBar *self, GPtrArray *targets)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (targets->len == 0)
    {
      gtk_label_set_text (self->title, _ ("No selection"));
      gtk_label_set_text (self->subtitle, _ ("Select, type, Enter"));
      return;
    }

  for (guint i = 0; i < targets->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", member_at (targets, i)->name);

  /* One creature has its conditions spelled out. */
  if (targets->len == 1)
    muster_list_foreach (MusterCondition, condition, member_at (targets, 0)->conditions)
      {
        g_autofree char *words = muster_condition_dup_description (condition);

        g_string_append_printf (names, " · %s", words);
      }

  muster_label_printf (self->title, ngettext ("%u selected", "%u selected", targets->len),
                       targets->len);
  gtk_label_set_text (self->subtitle, names->str);
}

static void
on_effect (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterHarm effect = 0;

  while (!g_str_equal (effect_actions[effect], action))
    effect++;

  apply (MUSTER_HARM_BAR (widget), effect);
}

static void
on_saves (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterHarmBar *self = MUSTER_HARM_BAR (widget);

  call (self, muster_editable_get_text_or (self->amount, "0"), TRUE);
}

static void
on_raise_shields (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) targets = list_targets (widget);
  g_autoptr (GError) error = NULL;

  muster_squadron_raise_shields (muster_view_get_object (MUSTER_VIEW (widget)), targets, &error);
  conclude (widget, error);
}

static void
on_amount_entered (MusterHarmBar *self)
{
  apply (self,
         *gtk_editable_get_text (self->amount) == '+' ? MUSTER_HARM_HEALING : MUSTER_HARM_DAMAGE);
}

static void
on_fate (GtkWidget *widget, const char *action, GVariant *nick)
{
  g_autoptr (GPtrArray) targets = list_targets (widget);
  g_autoptr (GError) error = NULL;

  muster_squadron_set_fate (muster_view_get_object (MUSTER_VIEW (widget)),
                            muster_enum_from_target (MUSTER_TYPE_FATE, nick), targets, &error);
  conclude (widget, error);
}

static void
on_hide (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) targets = list_targets (widget);
  g_autoptr (GError) error = NULL;

  muster_squadron_set_hidden (muster_view_get_object (MUSTER_VIEW (widget)),
                              g_str_equal (action, "harm.hide"), targets, &error);
  conclude (widget, error);
}

static void
on_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterHarmBar *self = MUSTER_HARM_BAR (widget);
  g_autoptr (GPtrArray) targets = list_targets (self);

  gtk_editable_set_text (self->name, member_at (targets, 0)->name);
  gtk_widget_set_visible (GTK_WIDGET (self->name), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
on_name_entered (MusterHarmBar *self)
{
  g_autoptr (GPtrArray) targets = list_targets (self);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));

  if (!g_str_equal (name, member_at (targets, 0)->name))
    muster_member_rename (member_at (targets, 0), name);

  finish (self);
}

static void
muster_harm_bar_update (MusterView *view)
{
  MusterHarmBar *self = MUSTER_HARM_BAR (view);
  MusterSquadron *battle = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GPtrArray) targets = list_targets (self);
  g_autofree char *defenses = describe_defenses (targets);
  gboolean can_rename = targets->len == 1 && muster_is_in_play (battle);
  gboolean has_volley = muster_volley_plan_of (self)->volley != NULL;
  gboolean has_shield = FALSE;
  guint n_hidden = 0;

  for (guint i = 0; i < targets->len; i++)
    {
      n_hidden += member_at (targets, i)->is_hidden;
      has_shield |= muster_member_get_combatant (member_at (targets, i))->shield.bonus > 0;
    }

  gtk_widget_set_visible (GTK_WIDGET (self), muster_is_in_play (battle) && !has_volley);
  muster_widget_set_class (GTK_WIDGET (self), "active", targets->len > 0);
  gtk_widget_set_visible (self->clear, targets->len > 0);
  gtk_widget_set_sensitive (self->controls, targets->len > 0);
  show_names (self, targets);

  /* The line keeps its room, or a click on a creature would move the buttons about. */
  gtk_widget_set_visible (GTK_WIDGET (self->defenses), has_any_defenses (battle));
  gtk_label_set_text (self->defenses, defenses);
  muster_widget_set_tooltip (GTK_WIDGET (self->defenses), *defenses != '\0' ? defenses : NULL);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "harm.hide", n_hidden < targets->len);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "harm.reveal", n_hidden > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "harm.rename", can_rename);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "harm.raise-shields", has_shield);

  if (!can_rename)
    gtk_widget_set_visible (GTK_WIDGET (self->name), FALSE);

  if (targets->len == 0 || has_volley)
    {
      muster_editable_show (self->amount, "");
      clear_fault (self);
    }
}

static void
muster_harm_bar_class_init (MusterHarmBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_harm_bar_update;

  for (guint i = 0; i < G_N_ELEMENTS (effect_actions); i++)
    gtk_widget_class_install_action (widget_class, effect_actions[i], NULL, on_effect);

  gtk_widget_class_install_action (widget_class, "harm.fate", "s", on_fate);
  gtk_widget_class_install_action (widget_class, "harm.hide", NULL, on_hide);
  gtk_widget_class_install_action (widget_class, "harm.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "harm.reveal", NULL, on_hide);
  gtk_widget_class_install_action (widget_class, "harm.raise-shields", NULL, on_raise_shields);
  gtk_widget_class_install_action (widget_class, "harm.saves", NULL, on_saves);

  muster_set_template (klass, "muster-harm-bar");
  muster_bind_children (klass, MusterHarmBar, line, clear, title, subtitle, controls, amount,
                        conditions, more, commands, defenses, fault, name);
  gtk_widget_class_bind_template_callback (widget_class, clear_fault);
  gtk_widget_class_bind_template_callback (widget_class, on_amount_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
}

static void
muster_harm_bar_init (MusterHarmBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_wrap_box_mend (ADW_WRAP_BOX (self->line));
  muster_menu_button_defer_view (self->conditions, MUSTER_TYPE_CONDITIONS_FORM);
  muster_menu_button_defer_menu (self->more, self->commands);
}

void
muster_harm_bar_begin_amount (MusterHarmBar *self, const char *text)
{
  gtk_editable_set_text (self->amount, text);
  focus_amount (self);
  gtk_editable_set_position (self->amount, -1);
}
