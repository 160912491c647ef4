/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-line-up.h"

#include "ui/fight/muster-acting-pane.h"
#include "ui/fight/muster-attack-bar.h"
#include "ui/fight/muster-due-bar.h"
#include "ui/fight/muster-fight-selection.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-harm-bar.h"
#include "ui/fight/muster-member-block.h"
#include "ui/fight/muster-member-chip.h"
#include "ui/fight/muster-volley-pane.h"
#include "ui/fight/muster-volley-plan.h"
#include "ui/view/muster-children.h"
#include "ui/widgets/muster-widget-utils.h"

/* The most of the height that the statblock takes unasked. */
#define STATBLOCK_SHARE 0.4

/* The most that a volley takes from the members. */
#define VOLLEY_SHARE 0.55

struct _MusterLineUp
{
  MusterView parent_instance;

  GtkPaned *paned;
  GtkWidget *sides;
  GtkWidget *enemy;
  GtkWidget *allies;
  GtkWidget *empty;
  GtkWidget *bars;
  GtkWidget *dues;
  MusterHarmBar *bar;
  MusterAttackBar *attacks;
  GtkWidget *panes;
  GtkWidget *acting;
  MusterVolleyPane *volley;

  MusterFightSelection *selection;
  MusterVolleyPlan *plan;
  MusterId last_focused;
  int width;
  gboolean is_allocating;
  gboolean was_divided_by_hand;
};

G_DEFINE_FINAL_TYPE (MusterLineUp, muster_line_up, MUSTER_TYPE_VIEW)

static GtkWidget *
get_focused (MusterLineUp *self, GType type)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return focus != NULL ? gtk_widget_get_ancestor (focus, type) : NULL;
}

/* It is a third of the line-up's own widgets, and a GM who only types damage never sees it. */
static MusterVolleyPane *
ensure_volley_pane (MusterLineUp *self)
{
  if (self->volley == NULL)
    {
      self->volley =
          g_object_new (MUSTER_TYPE_VOLLEY_PANE, "vexpand", TRUE, "visible", FALSE, NULL);
      gtk_box_append (GTK_BOX (self->panes), GTK_WIDGET (self->volley));
    }

  return self->volley;
}

static void
remember_focus (MusterLineUp *self)
{
  GtkWidget *chip = get_focused (self, MUSTER_TYPE_MEMBER_CHIP);

  if (chip != NULL)
    self->last_focused = muster_object_get_id (muster_view_get_object (MUSTER_VIEW (chip)));
}

static gboolean
restore_focus (MusterLineUp *self)
{
  g_autoptr (GPtrArray) chips =
      muster_widget_list_descendants (self->sides, MUSTER_TYPE_MEMBER_CHIP);

  for (guint i = 0; i < chips->len; i++)
    if (muster_object_get_id (muster_view_get_object (MUSTER_VIEW (chips->pdata[i]))) ==
        self->last_focused)
      return gtk_widget_grab_focus (chips->pdata[i]);

  return chips->len > 0 && gtk_widget_grab_focus (chips->pdata[0]);
}

static void
extend_to (MusterLineUp *self, MusterMember *member)
{
  g_autoptr (GPtrArray) members =
      muster_widget_list_descendants (self->sides, MUSTER_TYPE_MEMBER_CHIP);

  for (guint i = 0; i < members->len; i++)
    members->pdata[i] = muster_view_get_object (MUSTER_VIEW (members->pdata[i]));

  muster_fight_selection_extend (self->selection, members, member);
}

/* Left and Right follow the reading order, from one row on to the next. */
static void
step (MusterLineUp *self, GtkWidget *chip, int offset, gboolean extends)
{
  g_autoptr (GPtrArray) chips =
      muster_widget_list_descendants (self->sides, MUSTER_TYPE_MEMBER_CHIP);
  gpointer member = muster_view_get_object (MUSTER_VIEW (chip));
  guint index;

  if (!g_ptr_array_find (chips, chip, &index) || index + offset >= chips->len)
    return;

  if (extends && !muster_fight_selection_has (self->selection, member))
    muster_fight_selection_pick (self->selection, &member, 1, TRUE);

  gtk_widget_grab_focus (chips->pdata[index + offset]);

  if (extends)
    extend_to (self, muster_view_get_object (MUSTER_VIEW (chips->pdata[index + offset])));
}

/* With nobody picked, the amount is for the member under the focus. With a volley on show, it is
 * the table's first die. */
static void
begin_amount (MusterLineUp *self, gpointer member, char typed)
{
  const char text[] = { typed, '\0' };

  if (self->plan->volley != NULL)
    {
      muster_volley_pane_type_dice (self->volley, text);
      return;
    }

  if (muster_fight_selection_count (self->selection) == 0)
    muster_fight_selection_pick (self->selection, &member, 1, TRUE);

  muster_view_update (MUSTER_VIEW (self->bar));
  muster_harm_bar_begin_amount (self->bar, text);
}

/* The first heading that begins with @initial or, if that has the focus and is picked, the next. */
static gboolean
pick_by_initial (MusterLineUp *self, gunichar initial)
{
  g_autoptr (GPtrArray) blocks =
      muster_widget_list_descendants (self->sides, MUSTER_TYPE_MEMBER_BLOCK);
  guint start = 0;

  if (muster_fight_selection_count (self->selection) > 0 &&
      g_ptr_array_find (blocks, get_focused (self, MUSTER_TYPE_MEMBER_BLOCK), &start))
    start++;

  for (guint i = 0; i < blocks->len; i++)
    {
      MusterMemberBlock *block = blocks->pdata[(start + i) % blocks->len];

      if (g_unichar_toupper (g_utf8_get_char (muster_member_block_get_title (block))) == initial)
        {
          muster_member_block_pick (block, FALSE);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
enter (MusterLineUp *self)
{
  if (self->plan->volley != NULL)
    return gtk_widget_activate_action (GTK_WIDGET (self), "line-up.apply", NULL);

  return muster_volley_plan_take_suggestion (self->plan);
}

static gboolean
on_key_pressed (MusterLineUp *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *chip = get_focused (self, MUSTER_TYPE_MEMBER_CHIP);
  int forward = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  gunichar typed = gdk_keyval_to_unicode (keyval);
  gpointer member;

  remember_focus (self);

  if (chip == NULL || (state & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (state & GDK_CONTROL_MASK)
    {
      if (keyval == GDK_KEY_a)
        muster_member_block_pick (
            MUSTER_MEMBER_BLOCK (get_focused (self, MUSTER_TYPE_MEMBER_BLOCK)), TRUE);

      return keyval == GDK_KEY_a;
    }

  if ((state & GDK_SHIFT_MASK) && g_unichar_isalpha (typed))
    return pick_by_initial (self, g_unichar_toupper (typed));

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    return enter (self);

  member = muster_view_get_object (MUSTER_VIEW (chip));

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    step (self, chip, keyval == GDK_KEY_Right ? forward : -forward, state & GDK_SHIFT_MASK);
  else if (keyval == GDK_KEY_space && !(state & GDK_SHIFT_MASK))
    muster_fight_selection_pick (self->selection, &member, 1, TRUE);
  else if (keyval == GDK_KEY_i || keyval == GDK_KEY_Menu)
    muster_fight_selection_read (self->selection, member);
  else if (typed != 0 &&
           g_utf8_strchr (self->plan->volley != NULL ? "0123456789=" : "0123456789+d(n", -1,
                          typed) != NULL)
    begin_amount (self, member, (char) typed);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
on_divider_moved (MusterLineUp *self)
{
  if (self->is_allocating)
    return;

  self->was_divided_by_hand = TRUE;
  g_object_set (self->paned, "resize-start-child", TRUE, "resize-end-child", FALSE, NULL);
}

static gpointer
look_up (GtkWidget *self, GVariant *id)
{
  return muster_object_lookup (muster_view_get_object (MUSTER_VIEW (self)),
                               g_variant_get_int32 (id));
}

/* A plain click leaves nobody else picked, so that one who was only looked at is never hurt. */
static void
on_pick (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterLineUp *self = MUSTER_LINE_UP (widget);
  gpointer member = look_up (widget, id);

  self->last_focused = muster_object_get_id (member);

  if (muster_widget_is_held (widget, GDK_SHIFT_MASK))
    extend_to (self, member);
  else
    muster_fight_selection_pick (self->selection, &member, 1,
                                 muster_widget_is_held (widget, GDK_CONTROL_MASK));
}

static void
on_read (GtkWidget *self, const char *action, GVariant *id)
{
  muster_fight_selection_read (MUSTER_LINE_UP (self)->selection, look_up (self, id));
}

/* A menu that is closing hands the focus to its button first. */
static void
return_to_members (GtkWidget *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self));
  gboolean is_in_menu =
      focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL;

  gtk_widget_grab_focus (self);

  if (is_in_menu)
    muster_widget_focus_soon (self);
}

static void
on_attack (GtkWidget *self, const char *action, GVariant *option)
{
  muster_volley_plan_attack (MUSTER_LINE_UP (self)->plan, g_variant_get_int32 (option));
  return_to_members (self);
}

static void
on_suggest (GtkWidget *self, const char *action, GVariant *parameter)
{
  muster_volley_plan_take_suggestion (MUSTER_LINE_UP (self)->plan);
  return_to_members (self);
}

static void
on_called (GtkWidget *self, const char *action, GVariant *parameter)
{
  return_to_members (self);
  muster_focus_after_updates (GTK_WIDGET (ensure_volley_pane (MUSTER_LINE_UP (self))));
}

static void
on_apply (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  return_to_members (self);
  muster_volley_plan_apply (MUSTER_LINE_UP (self)->plan, &error);
  muster_tell_refusal (self, error);
}

static void
on_clear (GtkWidget *self, const char *action, GVariant *parameter)
{
  return_to_members (self);
  muster_volley_plan_discard (MUSTER_LINE_UP (self)->plan);
}

static gboolean
on_attack_key (GtkWidget *self, GVariant *position, gpointer user_data)
{
  return muster_attack_bar_choose (MUSTER_LINE_UP (self)->attacks, g_variant_get_uint32 (position));
}

static gboolean
on_rename_key (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  return gtk_widget_activate_action (GTK_WIDGET (MUSTER_LINE_UP (widget)->bar), "harm.rename",
                                     NULL);
}

static guint
show_side (MusterSquadron *battle, MusterSide side, GtkWidget *box)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new ();

  muster_list_foreach (MusterSquad, squad, battle->squads)
    muster_list_foreach (MusterGroup, group, squad->groups)
      {
        gpointer block = muster_squad_is_faction (squad) ? (gpointer) group : squad;

        if (squad->side == side && group->members->len > 0 &&
            !g_ptr_array_find (blocks, block, NULL))
          g_ptr_array_add (blocks, block);
      }

  muster_children_sync (box, MUSTER_TYPE_MEMBER_BLOCK, blocks->pdata, blocks->len);

  return blocks->len;
}

static GtkRequestedSize
measure_height (GtkWidget *widget, int width)
{
  GtkRequestedSize size = { widget };

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &size.minimum_size,
                      &size.natural_size, NULL, NULL);

  return size;
}

static void
measure_panes (GtkWidget *self,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline,
               int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (MUSTER_LINE_UP (self)->paned), orientation, for_size, minimum,
                      natural, NULL, NULL);
}

/* Until the GM moves the divider, the statblock has what room the members leave. A volley may also
 * push some of them out of sight. */
static void
allocate_panes (GtkWidget *widget, int width, int height, int baseline)
{
  MusterLineUp *self = MUSTER_LINE_UP (widget);
  GtkRequestedSize panes = measure_height (self->panes, width);
  int members = measure_height (self->sides, width).minimum_size +
                measure_height (self->bars, width).minimum_size;
  int below = MAX (panes.minimum_size, MIN (height - members, (int) (height * STATBLOCK_SHARE)));

  if (self->plan->volley != NULL)
    below = MAX (MAX (below, MIN (height - members, panes.natural_size + 1)),
                 MIN (panes.natural_size + 1, (int) (height * VOLLEY_SHARE)));

  /* The volley's columns depend on it. */
  if (self->width != width && self->volley != NULL)
    muster_widget_queue_updates (GTK_WIDGET (self->volley));

  self->width = width;
  self->is_allocating = TRUE;

  if (!self->was_divided_by_hand)
    gtk_paned_set_position (self->paned, height - below);

  gtk_widget_allocate (GTK_WIDGET (self->paned), width, height, baseline, NULL);
  self->is_allocating = FALSE;
}

static void
muster_line_up_update (MusterView *view)
{
  MusterLineUp *self = MUSTER_LINE_UP (view);
  MusterSquadron *battle = muster_view_get_object (view);
  gpointer parts[] = { self->dues, self->bar, self->attacks, self->acting };
  gboolean was_below = gtk_widget_get_focus_child (self->panes) != NULL ||
                       gtk_widget_get_focus_child (self->bars) != NULL;
  gboolean had_volley = self->volley != NULL && gtk_widget_get_visible (GTK_WIDGET (self->volley));
  guint n_blocks;

  muster_volley_plan_refresh (self->plan);
  n_blocks = show_side (battle, MUSTER_SIDE_ENEMY, self->enemy) +
             show_side (battle, MUSTER_SIDE_ALLIES, self->allies);
  gtk_widget_set_visible (self->empty, n_blocks == 0);
  gtk_paned_set_shrink_end_child (self->paned, self->plan->volley == NULL);

  /* Undo or the turn's passing is about to hide whatever has the keyboard. */
  if (was_below && had_volley != (self->plan->volley != NULL))
    restore_focus (self);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    muster_view_set_object (parts[i], battle);

  if (self->plan->volley != NULL)
    muster_view_set_object (MUSTER_VIEW (ensure_volley_pane (self)), battle);
}

static gboolean
muster_line_up_grab_focus (GtkWidget *widget)
{
  remember_focus (MUSTER_LINE_UP (widget));

  return restore_focus (MUSTER_LINE_UP (widget));
}

/* To Tab, all the members are one stop. */
static gboolean
muster_line_up_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MusterLineUp *self = MUSTER_LINE_UP (widget);
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  gboolean was_on_chip = get_focused (self, MUSTER_TYPE_MEMBER_CHIP) != NULL;
  gboolean moved;

  remember_focus (self);

  do
    moved = GTK_WIDGET_CLASS (muster_line_up_parent_class)->focus (widget, direction);
  while (moved && is_tab && was_on_chip && get_focused (self, MUSTER_TYPE_MEMBER_CHIP) != NULL);

  if (moved && is_tab && get_focused (self, MUSTER_TYPE_MEMBER_CHIP) != NULL)
    restore_focus (self);

  return moved;
}

static void
muster_line_up_class_init (MusterLineUpClass *klass)
{
  static const struct
  {
    const char *name;
    const char *parameter;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
    { "line-up.apply", NULL, on_apply },     { "line-up.attack", "i", on_attack },
    { "line-up.called", NULL, on_called },   { "line-up.clear", NULL, on_clear },
    { "line-up.pick", "i", on_pick },        { "line-up.read", "i", on_read },
    { "line-up.suggest", NULL, on_suggest },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = muster_line_up_focus;
  widget_class->grab_focus = muster_line_up_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_line_up_update;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                     actions[i].activate);

  for (guint i = 0; i < 9; i++)
    gtk_widget_class_add_binding (widget_class, GDK_KEY_1 + i, GDK_CONTROL_MASK, on_attack_key, "u",
                                  i);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "line-up.clear", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, on_rename_key, NULL);

  g_type_ensure (MUSTER_TYPE_ACTING_PANE);
  g_type_ensure (MUSTER_TYPE_ATTACK_BAR);
  g_type_ensure (MUSTER_TYPE_DUE_BAR);
  g_type_ensure (MUSTER_TYPE_HARM_BAR);
  muster_set_template (klass, "muster-line-up");
  muster_bind_children (klass, MusterLineUp, paned, sides, enemy, allies, empty, bars, dues, bar,
                        attacks, panes, acting);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_divider_moved);
}

static void
muster_line_up_init (MusterLineUp *self)
{
  self->selection = muster_fight_selection_attach (MUSTER_VIEW (self));
  self->plan = muster_volley_plan_attach (MUSTER_VIEW (self));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure_panes, allocate_panes));
  muster_wrap_box_mend (ADW_WRAP_BOX (self->enemy));
  muster_wrap_box_mend (ADW_WRAP_BOX (self->allies));
}

gboolean
muster_line_up_focus_dues (MusterLineUp *self)
{
  g_return_val_if_fail (MUSTER_IS_LINE_UP (self), FALSE);

  return gtk_widget_grab_focus (self->dues);
}
