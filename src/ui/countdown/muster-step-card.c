/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/countdown/muster-step-card.h"

#include <glib/gi18n.h>

#include "ui/battle/muster-battle-menu.h"
#include "ui/countdown/muster-plans.h"
#include "ui/view/muster-delete.h"
#include "ui/view/muster-page.h"
#include "ui/view/muster-reveal-button.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-roll-entry.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterStepCard
{
  MusterView parent_instance;

  GtkWidget *heading;
  GtkLabel *kicker;
  GtkLabel *title;
  GtkLabel *hint;
  MusterView *reveal;
  GtkMenuButton *change;
  GtkEditable *own;
  GMenu *queued;
  GMenu *stock;
  GtkStack *controls;
  GtkWidget *start;
  GtkWidget *outcomes;
  GtkWidget *succeed;
  GtkLabel *if_succeeds;
  GtkLabel *if_fails;
  MusterRollEntry *roll;
  GtkWidget *ending;
  GtkButton *award_allies;
  GtkButton *award_enemy;
  GtkWidget *footer;
  GtkLabel *aside;
  GtkWidget *squadron;
  AdwButtonContent *squadron_content;

  MusterOutlook *outlook;
  gpointer focus;
};

G_DEFINE_FINAL_TYPE (MusterStepCard, muster_step_card, MUSTER_TYPE_VIEW)

static MusterTask *
get_task (gpointer self)
{
  return muster_countdown_get_next_task (muster_view_get_object (self));
}

static MusterTaskKind
get_kind (MusterTask *task)
{
  return task != NULL ? task->kind : MUSTER_TASK_KIND_OBJECTIVE;
}

/* The buttons speak of whoever ran the task, and results of the allies. */
static MusterResult
get_result (MusterTask *task, gboolean succeeds)
{
  gboolean is_ours = get_kind (task) != MUSTER_TASK_KIND_ENEMY_MISSION;

  return succeeds == is_ours ? MUSTER_RESULT_WIN : MUSTER_RESULT_LOSS;
}

static const char *
get_side_name (MusterCountdown *countdown, MusterSide side)
{
  return muster_war_get_side (muster_war_of (countdown), side)->name;
}

static const char *
get_roller (MusterCountdown *countdown)
{
  return muster_countdown_get_duty_name (countdown, muster_countdown_get_duties (countdown).roll);
}

static void
on_start (GtkWidget *card, const char *action, GVariant *parameter)
{
  muster_battle_start (muster_view_get_object (MUSTER_VIEW (card)));
}

static void
on_settle (GtkWidget *card, const char *action, GVariant *parameter)
{
  MusterResult result = g_str_equal (action, "step.draw")
                            ? MUSTER_RESULT_DRAW
                            : get_result (get_task (card), g_str_equal (action, "step.succeed"));
  g_autoptr (GError) error = NULL;

  if (!muster_countdown_settle (muster_view_get_object (MUSTER_VIEW (card)), get_task (card),
                                result, &error))
    muster_toast (card, "%s", error->message);
}

static void
on_squadron (GtkWidget *card, const char *action, GVariant *parameter)
{
  muster_show (card, muster_countdown_ensure_squadron (muster_view_get_object (MUSTER_VIEW (card)),
                                                       get_task (card)));
}

static void
on_drop (GtkWidget *card, const char *action, GVariant *parameter)
{
  muster_delete (card, get_task (card));
}

static void
on_take (GtkWidget *card, const char *action, GVariant *id)
{
  muster_task_shift (
      muster_object_lookup (muster_view_get_object (MUSTER_VIEW (card)), g_variant_get_int32 (id)),
      G_MININT);
}

static void
on_bring (GtkWidget *card, const char *action, GVariant *name)
{
  muster_countdown_bring_objective (muster_view_get_object (MUSTER_VIEW (card)),
                                    g_variant_get_string (name, NULL));
}

static void
on_own_objective (MusterStepCard *self)
{
  if (*gtk_editable_get_text (self->own) != '\0')
    muster_countdown_bring_objective (muster_view_get_object (MUSTER_VIEW (self)),
                                      gtk_editable_get_text (self->own));

  gtk_editable_set_text (self->own, "");
  gtk_menu_button_popdown (self->change);
}

static void
on_elite (GtkWidget *card, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  if (!muster_countdown_record_elite (muster_view_get_object (MUSTER_VIEW (card)), &error))
    muster_toast (card, "%s", error->message);
}

static void
on_unit_lost (GtkWidget *card, const char *action, GVariant *parameter)
{
  gboolean is_allied = g_str_equal (action, "step.lose-allied-unit");
  g_autoptr (GError) error = NULL;

  if (!muster_countdown_lose_unit (muster_view_get_object (MUSTER_VIEW (card)),
                                   is_allied ? MUSTER_SIDE_ALLIES : MUSTER_SIDE_ENEMY, NULL,
                                   &error))
    muster_toast (card, "%s", error->message);
}

static void
on_answered (MusterStepCard *self, const MusterRoll *typed)
{
  g_autoptr (GError) error = NULL;

  if (!muster_countdown_roll_event (muster_view_get_object (MUSTER_VIEW (self)), typed, &error))
    muster_toast (GTK_WIDGET (self), "%s", error->message);
}

static void
fill_change_menu (GtkMenuButton *button, gpointer card)
{
  MusterStepCard *self = card;
  MusterTask *task = get_task (self);
  gboolean is_objective = get_kind (task) == MUSTER_TASK_KIND_OBJECTIVE;
  g_autoptr (GPtrArray) queue =
      task != NULL ? muster_tasks_list_queue (muster_object_get_list (task)) : g_ptr_array_new ();

  g_menu_remove_all (self->queued);
  g_menu_remove_all (self->stock);

  for (guint i = 1; i < queue->len; i++)
    muster_menu_append_object (self->queued, muster_object_get_name (queue->pdata[i]), "step.take",
                               queue->pdata[i]);

  if (is_objective)
    muster_menu_append_stock_objectives (self->stock, "step.bring");

  gtk_widget_set_visible (GTK_WIDGET (self->own), is_objective);
}

/* The keyboard follows the step, so that a whole battle can be played without reaching for it. */
static void
show_controls (MusterStepCard *self, gpointer controls, gpointer focus)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->controls)) != NULL ||
                       gtk_widget_is_focus (self->heading);

  if (self->focus == focus)
    return;

  self->focus = focus;
  gtk_stack_set_visible_child (self->controls, controls);
  gtk_widget_set_focusable (self->heading, focus == self->heading);

  if (had_focus)
    gtk_widget_grab_focus (focus);
}

static void
show_planned (MusterStepCard *self)
{
  gtk_label_set_text (self->kicker, _ ("Planned"));
  gtk_label_set_text (self->title, _ ("The armies gather"));
  muster_label_set_or_hide (
      self->hint,
      _ ("Starting fixes the armies and their counters. The missions come first, and then the objectives."));
  show_controls (self, self->start, self->start);
}

static void
show_stakes (MusterStepCard *self, GtkLabel *label, MusterTask *task, MusterResult result)
{
  MusterCountdown *countdown = muster_view_get_object (MUSTER_VIEW (self));
  const MusterCountdownOdds *odds = muster_outlook_get_odds (self->outlook, result);
  g_autofree char *chance = odds != NULL ? muster_format_chance (odds->win) : g_strdup ("…");
  MusterCounters after = muster_counters_tick (muster_countdown_get_counters (countdown),
                                               muster_task_kind_get_tick (get_kind (task), result));

  /* Translators: the allies' counter and the enemy's after this outcome, and a percentage */
  muster_label_printf (label, _ ("%d–%d · %s to win"), after.of[MUSTER_SIDE_ALLIES],
                       after.of[MUSTER_SIDE_ENEMY], chance);
}

static const char *
find_description (const char *title)
{
  for (guint i = 0; i < MUSTER_N_STOCK_OBJECTIVES; i++)
    if (g_str_equal (title, muster_stock_objective_get_title (i)))
      return muster_stock_objective_get_description (i);

  return NULL;
}

/* Returns the task's battle, if it is what waits for Reveal. */
static MusterBattle *
find_untold_battle (MusterTask *task)
{
  MusterObject *battle = task != NULL ? muster_object_lookup (task, task->battle) : NULL;

  return battle != NULL && muster_secret_get_secrecy (battle) == MUSTER_SECRECY_NEWS &&
                 muster_secret_get_secrecy (MUSTER_OBJECT (task)) == MUSTER_SECRECY_NONE
             ? MUSTER_BATTLE (battle)
             : NULL;
}

static void
show_task (MusterStepCard *self, MusterCountdown *countdown, MusterTask *task)
{
  const char *name = muster_object_get_name (task);
  MusterBattle *untold = find_untold_battle (task);

  muster_view_set_object (self->reveal, untold != NULL ? (gpointer) untold : task);

  if (get_kind (task) != MUSTER_TASK_KIND_OBJECTIVE)
    {
      gtk_label_set_text (self->kicker, task->kind == MUSTER_TASK_KIND_MISSION
                                            ? _ ("Mission")
                                            : _ ("Enemy Mission"));
      gtk_label_set_text (self->aside, _ ("No event follows a mission"));
    }
  else
    {
      muster_label_printf (self->kicker, _ ("Objective %d"), countdown->objectives_taken + 1);

      if (*get_roller (countdown) == '\0')
        gtk_label_set_text (self->aside, _ ("Then you roll the event"));
      else
        muster_label_printf_markup (self->aside, _ ("Then <b>%s</b> rolls the event"),
                                    get_roller (countdown));
    }

  gtk_label_set_text (self->title, *name != '\0' ? name : _ ("The party’s next move"));
  muster_label_set_or_hide (
      self->hint, untold != NULL ? _ ("Its battle is secret, and will count when you reveal it")
                                 : find_description (name));
  adw_button_content_set_label (self->squadron_content, task != NULL && task->battle != 0
                                                            ? _ ("Go to Its Battle")
                                                            : _ ("Play as Squadron Battle"));

  muster_outlook_ask (self->outlook, countdown);
  show_stakes (self, self->if_succeeds, task, get_result (task, TRUE));
  show_stakes (self, self->if_fails, task, get_result (task, FALSE));

  /* Not on a button, where Enter would overrule the battle. */
  show_controls (self, self->outcomes, untold != NULL ? self->heading : self->succeed);
}

static void
show_event (MusterStepCard *self, MusterCountdown *countdown)
{
  MusterEventTable *table = muster_countdown_get_table (countdown);

  gtk_label_set_text (self->kicker, _ ("Event"));

  if (*get_roller (countdown) == '\0')
    /* Translators: “d%d” is a die, such as d10 */
    muster_label_printf (self->title, _ ("Roll the d%d"), table->die);
  else
    /* Translators: %s is a player, and “d%d” a die, such as d10 */
    muster_label_printf (self->title, _ ("%s rolls the d%d"), get_roller (countdown), table->die);

  muster_label_set_or_hide (self->hint, NULL);
  gtk_label_set_text (self->aside, _ ("Then comes the next objective"));
  /* Translators: what a roll is for, in “Roll %s” and “Dice for %s” */
  muster_roll_entry_ask (self->roll, muster_event_table_request (table), _ ("the event"));
  show_controls (self, self->roll, self->roll);
}

static void
offer_award (GtkButton *button, MusterCountdown *countdown, MusterSide side)
{
  /* Translators: %s is the side that gets a drawn battle */
  g_autofree char *label = g_strdup_printf (_ ("Award to %s"), get_side_name (countdown, side));

  gtk_button_set_label (button, label);
  gtk_widget_set_visible (GTK_WIDGET (button),
                          MUSTER_BATTLE (countdown)->result == MUSTER_RESULT_DRAW);
}

static void
show_finished (MusterStepCard *self, MusterCountdown *countdown)
{
  MusterBattle *battle = MUSTER_BATTLE (countdown);
  MusterWarScore score = muster_war_get_score (muster_war_of (battle));
  MusterSide victor = battle->result == MUSTER_RESULT_WIN ? MUSTER_SIDE_ALLIES : MUSTER_SIDE_ENEMY;
  g_autofree char *hint =
      g_strdup_printf (_ ("The war now stands at %d to %d"), score.of[MUSTER_SIDE_ALLIES],
                       score.of[MUSTER_SIDE_ENEMY]);

  gtk_label_set_text (self->kicker, _ ("Finished"));

  if (battle->result == MUSTER_RESULT_DRAW)
    gtk_label_set_text (self->title, _ ("The battle is a draw"));
  else
    muster_label_printf (self->title, _ ("Victory for %s"), get_side_name (countdown, victor));

  muster_label_set_or_hide (self->hint, hint);
  offer_award (self->award_allies, countdown, MUSTER_SIDE_ALLIES);
  offer_award (self->award_enemy, countdown, MUSTER_SIDE_ENEMY);

  /* Not on a button, where one Enter too many would reopen the battle. */
  show_controls (self, self->ending, self->heading);
}

static void
muster_step_card_update (MusterView *view)
{
  MusterStepCard *self = MUSTER_STEP_CARD (view);
  MusterCountdown *countdown = muster_view_get_object (MUSTER_VIEW (self));
  MusterBattleState state = muster_battle_get_state (countdown);
  gboolean is_task = state == MUSTER_BATTLE_STATE_UNDER_WAY && !countdown->event_due;

  muster_battle_actions_update (MUSTER_VIEW (self));

  if (state == MUSTER_BATTLE_STATE_PLANNED)
    show_planned (self);
  else if (state == MUSTER_BATTLE_STATE_FINISHED)
    show_finished (self, countdown);
  else if (is_task)
    show_task (self, countdown, get_task (self));
  else
    show_event (self, countdown);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "step.drop", get_task (self) != NULL);
  if (!is_task)
    muster_view_set_object (self->reveal, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->change), is_task);
  gtk_widget_set_visible (self->squadron, is_task);
  gtk_widget_set_visible (self->footer, state == MUSTER_BATTLE_STATE_UNDER_WAY);
}

static gboolean
muster_step_card_grab_focus (GtkWidget *widget)
{
  MusterStepCard *self = MUSTER_STEP_CARD (widget);

  return self->focus != NULL && gtk_widget_grab_focus (self->focus);
}

static void
muster_step_card_dispose (GObject *object)
{
  g_clear_object (&MUSTER_STEP_CARD (object)->outlook);

  G_OBJECT_CLASS (muster_step_card_parent_class)->dispose (object);
}

static void
muster_step_card_class_init (MusterStepCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_step_card_dispose;
  widget_class->grab_focus = muster_step_card_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_step_card_update;

  muster_battle_actions_install (klass);
  gtk_widget_class_install_action (widget_class, "step.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "step.succeed", NULL, on_settle);
  gtk_widget_class_install_action (widget_class, "step.fail", NULL, on_settle);
  gtk_widget_class_install_action (widget_class, "step.draw", NULL, on_settle);
  gtk_widget_class_install_action (widget_class, "step.squadron", NULL, on_squadron);
  gtk_widget_class_install_action (widget_class, "step.drop", NULL, on_drop);
  gtk_widget_class_install_action (widget_class, "step.take", "i", on_take);
  gtk_widget_class_install_action (widget_class, "step.bring", "s", on_bring);
  gtk_widget_class_install_action (widget_class, "step.elite", NULL, on_elite);
  gtk_widget_class_install_action (widget_class, "step.lose-allied-unit", NULL, on_unit_lost);
  gtk_widget_class_install_action (widget_class, "step.lose-enemy-unit", NULL, on_unit_lost);

  g_type_ensure (MUSTER_TYPE_REVEAL_BUTTON);
  muster_set_template (klass, "muster-step-card");
  muster_bind_children (klass, MusterStepCard, reveal, heading, kicker, title, hint, change, own,
                        queued, stock, controls, start, outcomes, succeed, if_succeeds, if_fails,
                        roll, ending, award_allies, award_enemy, footer, aside, squadron,
                        squadron_content);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_own_objective);
}

static void
muster_step_card_init (MusterStepCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_menu_button_set_create_popup_func (self->change, fill_change_menu, self, NULL);
}

void
muster_step_card_set_outlook (MusterStepCard *self, MusterOutlook *outlook)
{
  g_set_object (&self->outlook, outlook);
  g_signal_connect_object (outlook, "ready", G_CALLBACK (muster_view_queue_update), self,
                           G_CONNECT_SWAPPED);
}
