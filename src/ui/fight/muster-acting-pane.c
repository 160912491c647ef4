/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-acting-pane.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-turns.h"
#include "ui/fight/muster-fight-selection.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-uses-form.h"
#include "ui/fight/muster-volley-plan.h"
#include "ui/statblock/muster-statblock-view.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterActingPane
{
  MusterView parent_instance;

  GtkLabel *reminder;
  MusterView *statblock;
  GtkMenuButton *uses;
  AdwToggleGroup *choices;
};

G_DEFINE_FINAL_TYPE (MusterActingPane, muster_acting_pane, MUSTER_TYPE_VIEW)

static MusterMember *
get_shown (gpointer self)
{
  MusterMember *read = muster_fight_selection_get_read (muster_fight_selection_of (self));

  return read != NULL ? read : muster_volley_plan_get_attacker (muster_volley_plan_of (self));
}

static gboolean
is_same_kind (gconstpointer a, gconstpointer b)
{
  return muster_member_get_statblock ((gpointer) a) == muster_member_get_statblock ((gpointer) b);
}

/* One member of each kind that is acting. */
static GPtrArray *
list_acting (MusterActingPane *self)
{
  MusterTurn *turn = muster_squadron_get_current_turn (muster_view_get_object (MUSTER_VIEW (self)));
  GPtrArray *members = g_ptr_array_new ();

  for (guint i = 0; turn != NULL && i < turn->members->len; i++)
    {
      MusterMember *member = muster_turn_get_member (turn, i);

      if (member->fate == MUSTER_FATE_FIGHTING &&
          !g_ptr_array_find_with_equal_func (members, member, is_same_kind, NULL))
        g_ptr_array_add (members, member);
    }

  return members;
}

static void
show_choices (MusterActingPane *self, MusterMember *shown)
{
  g_autoptr (GPtrArray) members = list_acting (self);
  guint active = 0;
  gboolean offers = shown != NULL && members->len > 1 &&
                    g_ptr_array_find_with_equal_func (members, shown, is_same_kind, &active);

  gtk_widget_set_visible (GTK_WIDGET (self->choices), offers);
  if (!offers)
    return;

  while (adw_toggle_group_get_n_toggles (self->choices) > members->len)
    adw_toggle_group_remove (self->choices,
                             adw_toggle_group_get_toggle (self->choices, members->len));

  for (guint i = 0; i < members->len; i++)
    {
      if (i == adw_toggle_group_get_n_toggles (self->choices))
        adw_toggle_group_add (self->choices, adw_toggle_new ());

      adw_toggle_set_label (adw_toggle_group_get_toggle (self->choices, i),
                            muster_member_get_group (members->pdata[i])->label);
    }

  adw_toggle_group_set_active (self->choices, active);
}

static void
show_reminder (MusterActingPane *self, MusterMember *shown)
{
  const MusterRegeneration *regeneration =
      shown != NULL ? &muster_member_get_combatant (shown)->regeneration : NULL;
  gboolean is_due = regeneration != NULL && regeneration->is_conditional;

  gtk_widget_set_visible (GTK_WIDGET (self->reminder), is_due);

  if (is_due)
    /* Translators: %d is a number of hit points */
    muster_label_printf (self->reminder,
                         _ ("Heal it by %d as its turn starts, if its statblock allows."),
                         regeneration->amount);
}

static void
create_uses (GtkMenuButton *button, gpointer self)
{
  gtk_menu_button_set_popover (
      button,
      g_object_new (GTK_TYPE_POPOVER, "child",
                    g_object_new (MUSTER_TYPE_USES_FORM, "object", get_shown (self), NULL), NULL));
}

static void
on_chosen (MusterActingPane *self)
{
  g_autoptr (GPtrArray) members = NULL;

  if (!muster_view_is_editable (MUSTER_VIEW (self)))
    return;

  members = list_acting (self);
  muster_fight_selection_read (muster_fight_selection_of (self), NULL);
  muster_volley_plan_set_attackers (muster_volley_plan_of (self),
                                    members->pdata[adw_toggle_group_get_active (self->choices)],
                                    FALSE);
}

/* With someone else as its target, a click makes a volley. Otherwise the statblock rolls in place,
 * which is no step to undo. */
static gboolean
on_roll (MusterActingPane *self, MusterStatblockRoll *roll)
{
  MusterFightSelection *selection = muster_fight_selection_of (self);
  MusterMember *read = muster_fight_selection_get_read (selection);
  guint n_others = muster_fight_selection_count (selection) -
                   (read != NULL && muster_fight_selection_has (selection, read));

  if (roll->action < 0 || n_others == 0 || get_shown (self) == NULL ||
      !muster_is_in_play (muster_view_get_object (MUSTER_VIEW (self))))
    return FALSE;

  if (read != NULL)
    muster_volley_plan_set_attackers (muster_volley_plan_of (self), read, TRUE);

  return gtk_widget_activate_action (GTK_WIDGET (self), "line-up.attack", "i", roll->action);
}

static void
muster_acting_pane_update (MusterView *view)
{
  MusterActingPane *self = MUSTER_ACTING_PANE (view);
  MusterSquadron *battle = muster_view_get_object (view);
  MusterMember *member = get_shown (self);
  gpointer statblock = muster_view_get_object (self->statblock);
  gboolean is_shown = battle->statblocks->len > 0 && muster_volley_plan_of (self)->volley == NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);

  if (!is_shown)
    return;

  /* A guest has none, and the pane should not jump: what it showed stays. */
  if (member != NULL)
    statblock = muster_member_get_statblock (member);
  else if (statblock == NULL || muster_object_get_list (statblock) != battle->statblocks)
    statblock = battle->statblocks->items[0];

  muster_view_set_object (self->statblock, statblock);
  show_choices (self, member);
  show_reminder (self, member);
  gtk_widget_set_visible (GTK_WIDGET (self->uses),
                          member != NULL && muster_is_in_play (battle) &&
                              muster_member_get_combatant (member)->n_pools > 0);
}

static void
muster_acting_pane_class_init (MusterActingPaneClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_acting_pane_update;

  g_type_ensure (MUSTER_TYPE_STATBLOCK_VIEW);
  muster_set_template (klass, "muster-acting-pane");
  muster_bind_children (klass, MusterActingPane, reminder, statblock, uses, choices);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_chosen);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_roll);
}

static void
muster_acting_pane_init (MusterActingPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->uses, create_uses, self, NULL);
}
