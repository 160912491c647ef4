/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/aftermath/muster-aftermath-dialog.h"

#include <glib/gi18n.h>

#include "model/field/muster-regrouping.h"
#include "model/theatre/muster-holding.h"
#include "model/war/muster-aftermath.h"
#include "ui/aftermath/muster-contingent-card.h"
#include "ui/aftermath/muster-loss-figures.h"
#include "ui/aftermath/muster-named-list.h"
#include "ui/aftermath/muster-regroup-card.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define DIALOG_WIDTH 1000
#define DIALOG_HEIGHT 700

G_DECLARE_FINAL_TYPE (MusterAftermathDialog,
                      muster_aftermath_dialog,
                      MUSTER,
                      AFTERMATH_DIALOG,
                      MusterView)

struct _MusterAftermathDialog
{
  MusterView parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *add_army;
  GMenu *armies;
  AdwActionRow *result_row;
  AdwToggleGroup *result;
  GtkWidget *stake;
  AdwSwitchRow *handover;
  MusterBadge *loser, *winner;
  GtkWidget *regroup;

  GtkWidget *sides;
  GtkBox *allied_head, *enemy_head;
  GtkLabel *allied_name, *enemy_name;
  GtkLabel *allied_lost, *enemy_lost;
  GtkWidget *allied_armies, *enemy_armies;
  GtkLabel *hint;

  GtkWidget *named;
  GtkListBox *allied_named, *enemy_named;

  GtkWidget *story;
  GtkLabel *status;
  GtkWidget *give_back;
  GtkButton *reset;
  GtkWidget *apply;
};

G_DEFINE_FINAL_TYPE (MusterAftermathDialog, muster_aftermath_dialog, MUSTER_TYPE_VIEW)

static void
show_side (MusterAftermathDialog *self, MusterBattle *battle, MusterProposal *rows, MusterSide side)
{
  gboolean is_allied = side == MUSTER_SIDE_ALLIES;
  GtkWidget *armies = is_allied ? self->allied_armies : self->enemy_armies;
  g_autoptr (GPtrArray) contingents = g_ptr_array_new ();
  gulong lost = 0;

  muster_list_foreach (MusterContingent, contingent, battle->contingents)
    if (contingent->side == side)
      g_ptr_array_add (contingents, contingent);

  muster_proposal_foreach (row, rows)
    for (MusterLoss loss = 0; row->side == side && loss < MUSTER_N_LOSSES; loss++)
      lost += muster_casualties_count_heads (row->kept, row->figures[loss]);

  gtk_label_set_text (is_allied ? self->allied_name : self->enemy_name,
                      muster_war_entry_get_side_name (MUSTER_WAR_ENTRY (battle), side));
  muster_label_printf (is_allied ? self->allied_lost : self->enemy_lost,
                       contingents->len > 0 ? ngettext ("%'lu lost", "%'lu lost", lost)
                                            : _ ("No army took part"),
                       lost);
  gtk_widget_set_visible (
      gtk_widget_get_last_child (GTK_WIDGET (is_allied ? self->allied_head : self->enemy_head)),
      contingents->len > 0);
  muster_children_sync (armies, MUSTER_TYPE_CONTINGENT_CARD, contingents->pdata, contingents->len);
}

static const char *
choose_hint (MusterAftermathDialog *self, MusterBattle *battle)
{
  if (!gtk_widget_get_visible (self->add_army))
    return NULL;
  if (battle->contingents->len == 0)
    return _ ("To enter losses by hand, add an army.");
  if (muster_battle_has_taken_losses (battle))
    return _ ("These figures are for the whole battle. Only the difference from what was taken "
              "before reaches the rosters.");

  return _ ("Type over any figure, or unfold an army to see its units.");
}

static void
show_losses (MusterAftermathDialog *self, MusterBattle *battle)
{
  g_autoptr (GArray) rows = muster_aftermath_list_rows (battle);
  g_autoptr (GArray) named = muster_aftermath_list_named (battle);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    show_side (self, battle, rows, side);

  gtk_widget_set_visible (self->sides, battle->contingents->len > 0);
  muster_label_set_or_hide (self->hint, choose_hint (self, battle));

  muster_named_list_show (self->allied_named, battle, named, MUSTER_SIDE_ALLIES);
  muster_named_list_show (self->enemy_named, battle, named, MUSTER_SIDE_ENEMY);
  gtk_widget_set_visible (self->named, named->len > 0);
}

static char *
describe_score (MusterWarScore before, MusterWarScore after, MusterSide side)
{
  return before.of[side] != after.of[side]
             ? g_strdup_printf ("%d → %d", before.of[side], after.of[side])
             : g_strdup_printf ("%d", after.of[side]);
}

/* Returns %NULL for a battle inside another, which moves no score. */
static char *
describe_standing (MusterBattle *battle)
{
  MusterWarEntry *entry = MUSTER_WAR_ENTRY (battle);
  g_autoptr (GArray) standings = muster_war_list_standings (muster_war_of (battle));
  MusterWarScore before = muster_war_get_starting_score (muster_war_of (battle));

  for (guint i = 0; i < standings->len; i++)
    {
      const MusterStanding *standing = &g_array_index (standings, MusterStanding, i);

      if (standing->entry == entry)
        {
          g_autofree char *allies = describe_score (before, standing->score, MUSTER_SIDE_ALLIES);
          g_autofree char *enemy = describe_score (before, standing->score, MUSTER_SIDE_ENEMY);

          /* Translators: each side's name and its war score, such as “7” or “6 → 5” */
          return g_strdup_printf (_ ("War score: %s %s, %s %s"),
                                  muster_war_entry_get_side_name (entry, MUSTER_SIDE_ALLIES),
                                  allies, muster_war_entry_get_side_name (entry, MUSTER_SIDE_ENEMY),
                                  enemy);
        }

      before = standing->score;
    }

  return NULL;
}

static void
show_result (MusterAftermathDialog *self, MusterBattle *battle)
{
  g_autofree char *standing = describe_standing (battle);
  g_autofree char *subtitle = muster_battle_describe_standing (battle);

  adw_window_title_set_subtitle (self->heading, subtitle);
  adw_action_row_set_subtitle (self->result_row, standing != NULL ? standing : "");
  adw_toggle_group_set_active (self->result, battle->result - MUSTER_RESULT_WIN);
}

static gboolean
has_broken_units (MusterBattle *battle)
{
  g_autoptr (GPtrArray) broken = NULL;

  if (MUSTER_IS_FIELD_BATTLE (battle))
    broken = muster_field_battle_list_broken (MUSTER_FIELD_BATTLE (battle));

  return broken != NULL && broken->len > 0;
}

static void
show_stake (MusterAftermathDialog *self, MusterBattle *battle)
{
  g_autofree char *title = NULL;
  g_autofree char *subtitle = NULL;
  MusterStake stake;

  gtk_widget_set_visible (self->stake, muster_battle_get_stake (battle, &stake));
  if (!gtk_widget_get_visible (self->stake))
    return;

  /* Translators: a place, and the faction that won a battle there */
  title = g_strdup_printf (_ ("%s passes to %s"), stake.place->name, stake.to->name);
  subtitle = stake.from != NULL ? g_strdup_printf (_ ("It was held by %s"), stake.from->name)
                                : g_strdup (_ ("Nobody held it"));
  g_object_set (self->handover, "title", title, "subtitle", subtitle, "active",
                stake.is_handed_over, NULL);

  muster_badge_show_faction (self->winner, stake.to);
  if (stake.from != NULL)
    muster_badge_show_faction (self->loser, stake.from);
  gtk_widget_set_visible (GTK_WIDGET (self->loser), stake.from != NULL);
}

static void
on_handover_switched (MusterAftermathDialog *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_battle_hand_over (muster_view_get_object (MUSTER_VIEW (self)),
                             adw_switch_row_get_active (self->handover));
}

static void
on_result_changed (MusterAftermathDialog *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_battle_finish (muster_view_get_object (MUSTER_VIEW (self)),
                          MUSTER_RESULT_WIN + adw_toggle_group_get_active (self->result), TRUE);
}

static void
on_add_army (GtkWidget *self, const char *action, GVariant *id)
{
  MusterBattle *battle = muster_view_get_object (MUSTER_VIEW (self));
  MusterArmy *army = muster_object_lookup (battle, g_variant_get_int32 (id));

  if (army != NULL)
    muster_aftermath_add_army (battle, army);
}

static void
on_apply (MusterAftermathDialog *self)
{
  /* A figure that is still being typed counts, even if a mnemonic brought us here. */
  gtk_widget_grab_focus (self->apply);

  muster_aftermath_apply (muster_view_get_object (MUSTER_VIEW (self)));
  muster_toast_undoable (GTK_WIDGET (self), "%s", _ ("Aftermath applied to the rosters"));
  muster_view_close_dialog (MUSTER_VIEW (self));
}

static void
on_decline (MusterAftermathDialog *self)
{
  gtk_widget_grab_focus (self->apply);

  muster_aftermath_decline (muster_view_get_object (MUSTER_VIEW (self)));
  muster_view_close_dialog (MUSTER_VIEW (self));
}

static void
on_later (MusterAftermathDialog *self)
{
  gtk_widget_grab_focus (self->apply);

  muster_view_close_dialog (MUSTER_VIEW (self));
}

static void
on_reset (MusterAftermathDialog *self)
{
  muster_aftermath_reset (muster_view_get_object (MUSTER_VIEW (self)));
  muster_focus_after_updates (self->apply);
}

static void
on_give_back (MusterAftermathDialog *self)
{
  muster_aftermath_give_back (muster_view_get_object (MUSTER_VIEW (self)));
  muster_focus_after_updates (self->apply);
}

static void
muster_aftermath_dialog_update (MusterView *view)
{
  MusterAftermathDialog *self = MUSTER_AFTERMATH_DIALOG (view);
  MusterBattle *battle = muster_view_get_object (MUSTER_VIEW (self));
  gboolean pending = battle->aftermath == MUSTER_AFTERMATH_PENDING;
  gboolean regroups = pending && has_broken_units (battle);
  g_autofree char *status = muster_aftermath_describe (battle);
  g_autoptr (GPtrArray) armies = muster_list_armies (battle);

  /* Undo can take the result back from under the dialog. */
  if (battle->result == MUSTER_RESULT_NONE)
    {
      g_autoptr (GObject) alive = g_object_ref (G_OBJECT (self));

      muster_view_close_dialog (MUSTER_VIEW (self));
      return;
    }

  gtk_widget_set_visible (self->add_army, pending && armies->len > 0);
  show_result (self, battle);
  show_stake (self, battle);
  show_losses (self, battle);
  muster_view_set_object (MUSTER_VIEW (self->regroup), regroups ? battle : NULL);
  gtk_widget_set_visible (self->regroup, regroups);
  gtk_label_set_text (self->status, status);
  gtk_button_set_label (self->reset, pending ? _ ("_Reset") : _ ("_Reconsider"));
  gtk_widget_set_visible (GTK_WIDGET (self->reset),
                          pending ? muster_aftermath_is_edited (battle)
                                  : battle->aftermath == MUSTER_AFTERMATH_DECLINED);
  gtk_widget_set_visible (self->give_back, battle->aftermath == MUSTER_AFTERMATH_APPLIED ||
                                               muster_battle_has_taken_losses (battle));
  gtk_widget_set_visible (self->apply, pending);
}

static void
muster_aftermath_dialog_class_init (MusterAftermathDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_aftermath_dialog_update;

  gtk_widget_class_install_action (widget_class, "aftermath.add-army", "i", on_add_army);
  g_type_ensure (MUSTER_TYPE_REGROUP_CARD);
  muster_set_template (klass, "muster-aftermath-dialog");
  muster_bind_children (klass, MusterAftermathDialog, heading, add_army, armies, result_row, result,
                        stake, handover, loser, winner, story, regroup, sides, allied_head,
                        enemy_head, allied_name, enemy_name, allied_lost, enemy_lost, allied_armies,
                        enemy_armies, hint, named, allied_named, enemy_named, status, give_back,
                        reset, apply);
  gtk_widget_class_bind_template_callback (widget_class, on_give_back);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, on_decline);
  gtk_widget_class_bind_template_callback (widget_class, on_handover_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_later);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
  gtk_widget_class_bind_template_callback (widget_class, on_result_changed);
}

static void
muster_aftermath_dialog_init (MusterAftermathDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_view_bind (MUSTER_VIEW (self), "story", self->story, _ ("Write for the Chronicle"));
  gtk_box_append (self->allied_head, muster_loss_headings_new ());
  gtk_box_append (self->enemy_head, muster_loss_headings_new ());
}

void
muster_aftermath_dialog_present (MusterBattle *battle, gpointer parent)
{
  g_return_if_fail (MUSTER_IS_BATTLE (battle));

  g_autofree char *title = g_strdup_printf (_ ("Aftermath of %s"), muster_object_get_name (battle));
  g_autoptr (GPtrArray) armies = muster_list_armies (battle);
  MusterAftermathDialog *self = muster_view_present (muster_aftermath_dialog_get_type (), battle,
                                                     title, DIALOG_WIDTH, parent);

  adw_window_title_set_title (self->heading, title);
  muster_dialog_set_help_page (GTK_WIDGET (self), "armies-aftermath");
  for (guint i = 0; i < armies->len; i++)
    muster_menu_append_object (self->armies, muster_object_get_name (armies->pdata[i]),
                               "aftermath.add-army", armies->pdata[i]);

  /* A dialog keeps the height that it opens with, and adding an army adds rows. */
  adw_dialog_set_content_height (
      ADW_DIALOG (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_DIALOG)), DIALOG_HEIGHT);
  gtk_widget_grab_focus (gtk_widget_get_visible (self->apply) ? self->apply
                                                              : GTK_WIDGET (self->result_row));
}

static void
offer_aftermath (GtkWidget *window, gpointer battle)
{
  muster_aftermath_dialog_present (battle, window);
}

void
muster_end_battle (gpointer widget, MusterBattle *battle, MusterResult result, gboolean by_hand)
{
  g_return_if_fail (MUSTER_IS_BATTLE (battle));

  gboolean was_under_way = muster_battle_get_state (battle) == MUSTER_BATTLE_STATE_UNDER_WAY;

  muster_battle_finish (battle, result, by_hand);

  /* A dialog hands the focus back to where it was, so the page places that first. */
  if (was_under_way && muster_aftermath_awaits (battle))
    muster_after_updates (GTK_WIDGET (gtk_widget_get_root (widget)), offer_aftermath, battle);
}
