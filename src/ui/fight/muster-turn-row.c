/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-turn-row.h"

#include <glib/gi18n.h>

#include "model/campaign/muster-campaign.h"
#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-turns.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-squad-mark.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterTurnRow
{
  MusterView parent_instance;

  GtkDropTarget *drop;
  GtkMenuButton *menu;
  MusterSquadMark *mark;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkButton *wait;
  GtkEditable *initiative;

  gboolean is_typed;
};

G_DEFINE_FINAL_TYPE (MusterTurnRow, muster_turn_row, MUSTER_TYPE_VIEW)

static void
offer_leaders (GMenu *menu, MusterTurn *turn)
{
  g_autoptr (GMenu) leaders = g_menu_new ();
  MusterStatblock *last = NULL;

  for (guint i = 0; i < turn->members->len; i++)
    {
      MusterMember *member = muster_turn_get_member (turn, i);
      MusterStatblock *statblock = muster_member_get_statblock (member);
      g_autofree char *label = g_strdup_printf ("%s (%+d)", member->name, statblock->initiative);

      if (statblock != last)
        muster_menu_append_object (leaders, label, "turn.lead", member);

      last = statblock;
    }

  if (g_menu_model_get_n_items (G_MENU_MODEL (leaders)) > 1)
    g_menu_append_submenu (menu, _ ("Use the _Initiative Of"), G_MENU_MODEL (leaders));
}

static const MusterCombatant *
get_leader (MusterTurn *turn)
{
  MusterMember *leader = muster_object_lookup (turn, turn->leader);

  return leader != NULL ? muster_member_get_combatant (leader) : NULL;
}

static void
offer_skills (GMenu *menu, const MusterCombatant *leader)
{
  g_autoptr (GMenu) skills = g_menu_new ();

  if (leader == NULL || leader->n_skills == 0)
    return;

  for (int i = -1; i < leader->n_skills; i++)
    {
      g_autofree char *label =
          g_strdup_printf ("%s (%+d)", i < 0 ? _ ("Initiative") : leader->skills[i].name,
                           i < 0 ? leader->initiative : leader->skills[i].modifier);

      muster_menu_append_number (skills, label, "turn.skill", i);
    }

  g_menu_append_submenu (menu, _ ("Use a _Skill"), G_MENU_MODEL (skills));
}

static void
offer_successors (GMenu *menu, MusterSquad *squad)
{
  g_autoptr (GMenu) players = g_menu_new ();

  muster_list_foreach (MusterPlayer, player, muster_campaign_of (squad)->players)
    if (muster_object_get_id (player) != squad->player)
      muster_menu_append_object (players, player->name, "turn.hand-over", player);

  if (squad->player != 0)
    muster_menu_append_object (players, _ ("GM"), "turn.hand-over", NULL);

  g_menu_append_submenu (menu, _ ("_Hand the Squad To"), G_MENU_MODEL (players));
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  MusterTurn *turn = muster_view_get_object (self);
  MusterSquad *squad = muster_turn_get_squad (turn);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *roll = g_strdup_printf (_ ("_Roll Initiative (%+d)"), turn->modifier);

  g_menu_append (menu, roll, "turn.roll");
  g_menu_append (menu, _ ("Move _Up"), "turn.move(-1)");
  g_menu_append (menu, _ ("Move _Down"), "turn.move(1)");
  offer_leaders (menu, turn);
  offer_skills (menu, get_leader (turn));

  if (squad == NULL)
    g_menu_append (menu, _ ("Re_move Guest"), "turn.remove");
  else if (!muster_squad_is_faction (squad))
    offer_successors (menu, squad);

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static const MusterSkill *
find_chosen_skill (MusterTurn *turn)
{
  MusterMember *leader = muster_object_lookup (turn, turn->leader);

  return leader != NULL
             ? muster_combatant_find_skill (muster_member_get_combatant (leader),
                                            muster_member_get_group (leader)->initiative_skill)
             : NULL;
}

static char *
describe_forces (MusterTurn *turn)
{
  MusterSquad *squad = muster_turn_get_squad (turn);
  int n_fighting = muster_turn_count_fighting (turn);

  if (turn->is_delaying)
    return g_strdup (_ ("Delaying"));

  if (squad == NULL)
    return g_strdup (_ ("Guest"));

  if (n_fighting > 0 && muster_squad_describe_rout (squad) != NULL)
    return g_strdup (muster_squad_describe_rout (squad));

  if (!turn->is_rolled && find_chosen_skill (turn) != NULL)
    return g_strdup_printf ("%s (%+d)", find_chosen_skill (turn)->name, turn->modifier);

  if (n_fighting > 0 && !muster_squad_is_faction (squad) && *squad->name != '\0')
    return g_strdup (squad->name);

  return muster_describe_standing (n_fighting, turn->members->len);
}

/* Returns whether the entry held a number. */
static gboolean
commit (MusterTurnRow *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->initiative)));
  gint64 total;
  g_autoptr (GError) error = NULL;

  if (!muster_view_is_editable (MUSTER_VIEW (self)) ||
      !g_ascii_string_to_signed (text, 10, -MUSTER_MAX_INITIATIVE, MUSTER_MAX_INITIATIVE, &total,
                                 NULL))
    return FALSE;

  self->is_typed = FALSE;
  muster_turn_set_initiative (muster_view_get_object (MUSTER_VIEW (self)), (int) total, &error);

  return muster_tell_refusal (self, error);
}

static void
on_entered (MusterTurnRow *self)
{
  g_autoptr (GError) error = NULL;

  if (*gtk_editable_get_text (self->initiative) == '\0')
    muster_turn_roll (muster_view_get_object (MUSTER_VIEW (self)), &error);
  else if (!commit (self))
    {
      muster_toast (GTK_WIDGET (self), _ ("Initiative is a whole number up to %d"),
                    MUSTER_MAX_INITIATIVE);
      return;
    }

  gtk_widget_activate_action (GTK_WIDGET (self), "order.go-on", NULL);
  muster_tell_refusal (self, error);
}

static void
on_typed (MusterTurnRow *self)
{
  self->is_typed = muster_view_is_editable (MUSTER_VIEW (self));
}

static void
on_left (MusterTurnRow *self)
{
  gtk_editable_select_region (self->initiative, 0, 0);

  if (self->is_typed && !commit (self))
    muster_view_queue_update (MUSTER_VIEW (self));
}

static GdkContentProvider *
on_drag (MusterTurnRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (self));
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);

  return gdk_content_provider_new_typed (MUSTER_TYPE_TURN,
                                         muster_view_get_object (MUSTER_VIEW (self)));
}

static gboolean
on_drop (MusterTurnRow *self, const GValue *value)
{
  MusterTurn *dragged = g_value_get_object (value);
  MusterTurn *turn = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GError) error = NULL;

  if (muster_object_get_list (dragged) != muster_object_get_list (turn))
    return FALSE;

  muster_turn_move (dragged, muster_object_get_position (turn), &error);

  return muster_tell_refusal (self, error);
}

static void
on_roll (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  muster_turn_roll (muster_view_get_object (MUSTER_VIEW (self)), &error);
  muster_tell_refusal (self, error);
}

static void
on_move (GtkWidget *self, const char *action, GVariant *offset)
{
  MusterTurn *turn = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GError) error = NULL;

  muster_turn_move (turn,
                    MAX ((int) muster_object_get_position (turn) + g_variant_get_int32 (offset), 0),
                    &error);

  muster_tell_refusal (self, error);
}

static void
on_lead (GtkWidget *self, const char *action, GVariant *id)
{
  MusterTurn *turn = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GError) error = NULL;

  muster_turn_set_leader (turn, muster_object_lookup (turn, g_variant_get_int32 (id)), &error);
  muster_tell_refusal (self, error);
}

static void
on_hand_over (GtkWidget *self, const char *action, GVariant *id)
{
  MusterTurn *turn = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GError) error = NULL;

  muster_squad_hand_over (muster_turn_get_squad (turn),
                          muster_object_lookup (turn, g_variant_get_int32 (id)), &error);
  muster_tell_refusal (self, error);
}

static void
on_remove (GtkWidget *self, const char *action, GVariant *parameter)
{
  MusterTurn *turn = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GError) error = NULL;

  muster_squadron_remove_guest (muster_squadron_of (turn), turn, &error);
  muster_tell_refusal (self, error);
}

static void
on_skill (GtkWidget *self, const char *action, GVariant *parameter)
{
  MusterTurn *turn = muster_view_get_object (MUSTER_VIEW (self));
  int skill = g_variant_get_int32 (parameter);
  g_autoptr (GError) error = NULL;

  muster_turn_set_skill (turn, skill < 0 ? "" : get_leader (turn)->skills[skill].name, &error);
  muster_tell_refusal (self, error);
}

static void
on_wait (MusterTurnRow *self)
{
  MusterTurn *turn = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GError) error = NULL;

  if (turn->is_delaying)
    muster_turn_resume (turn, &error);
  else
    muster_squadron_delay (muster_squadron_of (turn), &error);

  muster_tell_refusal (self, error);
}

static void
show_wait (MusterTurnRow *self, MusterTurn *turn, gboolean is_acting)
{
  gboolean is_offered =
      turn->is_delaying || (is_acting && muster_squadron_can_delay (muster_squadron_of (turn)));

  gtk_widget_set_visible (GTK_WIDGET (self->wait), is_offered);

  if (is_offered)
    gtk_button_set_label (self->wait, turn->is_delaying ? _ ("Act Now") : _ ("Delay"));
}

static void
muster_turn_row_update (MusterView *view)
{
  MusterTurnRow *self = MUSTER_TURN_ROW (view);
  MusterTurn *turn = muster_view_get_object (MUSTER_VIEW (self));
  const char *title = muster_turn_get_title (turn);
  gboolean is_acting = turn == muster_squadron_get_current_turn (muster_squadron_of (turn)) &&
                       muster_is_in_play (turn);
  g_autofree char *forces = describe_forces (turn);
  g_autofree char *total =
      turn->is_rolled ? g_strdup_printf ("%d", turn->initiative) : g_strdup ("");
  g_autofree char *label = g_strdup_printf (is_acting ? _ ("%s, acting now") : "%s", title);
  GtkWidget *row = gtk_widget_get_parent (GTK_WIDGET (self));

  muster_squad_mark_show (self->mark, muster_turn_get_squad (turn), title);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, is_acting ? _ ("Acting now") : forces);
  muster_widget_set_tone (GTK_WIDGET (self->subtitle), is_acting ? "accent" : "dimmed");
  show_wait (self, turn, is_acting);
  muster_editable_show (self->initiative, total);

  muster_widget_set_class (GTK_WIDGET (self->initiative), "rolled", turn->is_rolled);
  muster_widget_set_class (row, "acting", is_acting);
  muster_widget_set_class (row, "spent", muster_turn_is_spent (turn));
  muster_view_set_label (MUSTER_VIEW (self), label);
  muster_accessible_printf (GTK_WIDGET (self->initiative), _ ("Initiative of %s"), title);
  muster_accessible_printf (GTK_WIDGET (self->menu), _ ("Turn of %s"), title);
}

static void
muster_turn_row_class_init (MusterTurnRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_turn_row_update;

  gtk_widget_class_install_action (widget_class, "turn.hand-over", "i", on_hand_over);
  gtk_widget_class_install_action (widget_class, "turn.lead", "i", on_lead);
  gtk_widget_class_install_action (widget_class, "turn.move", "i", on_move);
  gtk_widget_class_install_action (widget_class, "turn.remove", NULL, on_remove);
  gtk_widget_class_install_action (widget_class, "turn.roll", NULL, on_roll);
  gtk_widget_class_install_action (widget_class, "turn.skill", "i", on_skill);

  g_type_ensure (MUSTER_TYPE_SQUAD_MARK);
  muster_set_template (klass, "muster-turn-row");
  muster_bind_children (klass, MusterTurnRow, drop, menu, mark, title, subtitle, wait, initiative);
  gtk_widget_class_bind_template_callback (widget_class, on_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_wait);
}

static void
muster_turn_row_init (MusterTurnRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_target_set_gtypes (self->drop, (GType[]) { MUSTER_TYPE_TURN }, 1);
  gtk_menu_button_set_create_popup_func (self->menu, create_menu, self, NULL);
}

void
muster_turn_row_show_menu (MusterTurnRow *self)
{
  gtk_menu_button_popup (self->menu);
}
