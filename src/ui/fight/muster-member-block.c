/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-member-block.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-turns.h"
#include "ui/fight/muster-condition-marks.h"
#include "ui/fight/muster-fight-selection.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-member-chip.h"
#include "ui/fight/muster-squad-mark.h"
#include "ui/view/muster-children.h"
#include "ui/widgets/muster-widget-utils.h"

#define GAP 5
#define MOST_IN_LEGEND 5
/* Above so few chips, a heading has room for little but the name. */
#define MOST_IN_A_NARROW_BLOCK 2
#define MAX_CHIP_WIDTH 210

struct _MusterMemberBlock
{
  MusterView parent_instance;

  GtkWidget *heading;
  MusterSquadMark *mark;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *acting;
  GtkWidget *acting_mark;
  GtkLabel *rout;
  GtkLabel *picked;
  GtkWidget *legend;
  GtkWidget *chips;
};

/* Chips of one size, in as few rows as fit and those as even as can be. */
typedef struct
{
  int n_chips;
  int chip_width;
  int chip_height;
  int n_rows;
  int n_columns;
} Grid;

G_DEFINE_FINAL_TYPE (MusterMemberBlock, muster_member_block, MUSTER_TYPE_VIEW)

static int
divide_up (int dividend, int divisor)
{
  return (dividend + divisor - 1) / divisor;
}

static Grid
plan_grid (GtkWidget *chips, int width)
{
  Grid grid = { 0 };

  for (GtkWidget *chip = gtk_widget_get_first_child (chips); chip != NULL;
       chip = gtk_widget_get_next_sibling (chip))
    {
      GtkRequisition size;

      gtk_widget_get_preferred_size (chip, &size, NULL);
      grid.chip_width = MAX (grid.chip_width, size.width);
      grid.chip_height = MAX (grid.chip_height, size.height);
      grid.n_chips++;
    }

  grid.n_chips = MAX (grid.n_chips, 1);
  grid.n_columns = width < 0 ? grid.n_chips : MAX ((width + GAP) / (grid.chip_width + GAP), 1);
  grid.n_rows = divide_up (grid.n_chips, grid.n_columns);
  grid.n_columns = divide_up (grid.n_chips, grid.n_rows);

  return grid;
}

static GtkSizeRequestMode
get_grid_request_mode (GtkWidget *chips)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_grid (GtkWidget *chips,
              GtkOrientation orientation,
              int for_size,
              int *minimum,
              int *natural,
              int *minimum_baseline,
              int *natural_baseline)
{
  Grid grid = plan_grid (chips, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = grid.n_rows * (grid.chip_height + GAP) - GAP;
  else
    {
      *minimum = grid.chip_width;
      *natural = grid.n_chips * (grid.chip_width + GAP) - GAP;
    }
}

static void
allocate_grid (GtkWidget *chips, int width, int height, int baseline)
{
  Grid grid = plan_grid (chips, width);
  gboolean is_rtl = gtk_widget_get_direction (chips) == GTK_TEXT_DIR_RTL;
  int span = MIN (width + GAP, grid.n_columns * (MAX (grid.chip_width, MAX_CHIP_WIDTH) + GAP));
  int chip_width = span / grid.n_columns - GAP;
  int index = 0;

  for (GtkWidget *chip = gtk_widget_get_first_child (chips); chip != NULL;
       chip = gtk_widget_get_next_sibling (chip), index++)
    {
      int start = span * (index % grid.n_columns) / grid.n_columns;
      GtkAllocation cell = {
        is_rtl ? width - start - chip_width : start,
        index / grid.n_columns * (grid.chip_height + GAP),
        chip_width,
        grid.chip_height,
      };

      gtk_widget_size_allocate (chip, &cell, -1);
    }
}

static GPtrArray *
list_members (MusterMemberBlock *self)
{
  gpointer object = muster_view_get_object (MUSTER_VIEW (self));

  if (MUSTER_IS_SQUAD (object))
    return muster_squad_list_members (object);

  return g_ptr_array_new_from_array (MUSTER_GROUP (object)->members->items,
                                     MUSTER_GROUP (object)->members->len, NULL, NULL, NULL);
}

static gboolean
is_acting (GPtrArray *members)
{
  MusterTurn *turn = muster_squadron_get_current_turn (muster_squadron_of (members->pdata[0]));

  for (guint i = 0; turn != NULL && i < members->len; i++)
    if (muster_ints_find (turn->members, muster_object_get_id (members->pdata[i])) >= 0)
      return muster_is_in_play (turn);

  return FALSE;
}

static gboolean
is_on_field (GPtrArray *members)
{
  for (guint i = 0; i < members->len; i++)
    if (MUSTER_MEMBER (members->pdata[i])->fate == MUSTER_FATE_FIGHTING)
      return muster_is_in_play (members->pdata[i]);

  return FALSE;
}

static void
show_group (MusterMemberBlock *self, MusterGroup *group)
{
  MusterStatblock *statblock = muster_group_get_statblock (group);
  MusterSquad *squad = muster_object_get_ancestor (group, MUSTER_TYPE_SQUAD);

  gtk_label_set_text (self->title, group->label);

  if (*squad->name != '\0')
    gtk_label_set_text (self->subtitle, squad->name);
  else if (group->weight == 1)
    muster_label_printf (self->subtitle, _ ("%d HP"), statblock->hp);
  else if (group->members->len <= MOST_IN_A_NARROW_BLOCK)
    muster_label_printf (self->subtitle, _ ("Weight %d"), group->weight);
  else
    muster_label_printf (self->subtitle, _ ("%d HP · weight %d"), statblock->hp, group->weight);
}

static void
show_squad (MusterMemberBlock *self, MusterSquad *squad)
{
  MusterGroup *first = squad->groups->items[0];

  gtk_label_set_text (self->title, squad->commander);
  gtk_label_set_text (self->subtitle,
                      *squad->name == '\0' && squad->groups->len == 1 ? first->label : squad->name);
}

/* An icon, and the words for it. */
static GtkWidget *
create_key (GtkWidget *legend)
{
  GtkWidget *key = muster_widget_add_classes (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3), "tag");

  gtk_box_append (GTK_BOX (key), g_object_new (GTK_TYPE_IMAGE, "pixel-size", 11, NULL));
  gtk_box_append (GTK_BOX (key),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));

  return key;
}

/* A chip has room only for marks, so the heading spells each of them out once. */
static gboolean
show_legend (MusterMemberBlock *self, GPtrArray *members)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GtkWidget *key = NULL;

  for (guint i = 0; i < members->len; i++)
    muster_list_foreach (MusterCondition, condition, MUSTER_MEMBER (members->pdata[i])->conditions)
      {
        g_autofree char *words = muster_condition_dup_description (condition);
        const char *icon = muster_condition_kind_get_icon_name (condition->kind);

        if (MUSTER_MEMBER (members->pdata[i])->fate != MUSTER_FATE_FIGHTING ||
            g_hash_table_size (seen) == MOST_IN_LEGEND ||
            !g_hash_table_add (seen, g_strdup (words)))
          continue;

        key = muster_widget_ensure_child (self->legend, key, create_key);
        muster_image_set_icon (GTK_IMAGE (gtk_widget_get_first_child (key)), icon);
        gtk_widget_set_visible (gtk_widget_get_first_child (key), icon != NULL);
        gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (key)), words);
        muster_widget_set_class (key, "boon",
                                 condition->kind == MUSTER_CONDITION_KIND_SHIELD_RAISED);
      }

  muster_widget_remove_after (self->legend, key);
  gtk_widget_set_visible (self->legend, key != NULL);

  return key != NULL;
}

static void
show_picked (MusterMemberBlock *self, GPtrArray *members)
{
  guint n_picked = 0;

  for (guint i = 0; i < members->len; i++)
    n_picked += muster_fight_selection_has (muster_fight_selection_of (self), members->pdata[i]);

  gtk_widget_set_visible (GTK_WIDGET (self->picked), n_picked > 1);

  if (n_picked > 1)
    muster_label_printf (self->picked, ngettext ("%u target", "%u targets", n_picked), n_picked);
}

static void
on_heading_clicked (MusterMemberBlock *self)
{
  muster_member_block_pick (
      self, muster_widget_is_held (GTK_WIDGET (self), GDK_CONTROL_MASK | GDK_SHIFT_MASK));
}

static void
muster_member_block_update (MusterView *view)
{
  MusterMemberBlock *self = MUSTER_MEMBER_BLOCK (view);
  gpointer object = muster_view_get_object (MUSTER_VIEW (self));
  g_autoptr (GPtrArray) members = list_members (self);
  gboolean is_narrow = members->len <= MOST_IN_A_NARROW_BLOCK;
  MusterSquad *squad;
  const char *rout;
  gboolean acts;

  squad = muster_member_get_squad (members->pdata[0]);
  rout = is_on_field (members) ? muster_squad_describe_rout (squad) : NULL;
  acts = is_acting (members);

  if (MUSTER_IS_SQUAD (object))
    show_squad (self, object);
  else
    show_group (self, object);

  muster_squad_mark_show (self->mark, squad, NULL);
  muster_label_set_or_hide (self->rout, rout);
  gtk_widget_set_visible (self->acting, acts && !is_narrow);
  gtk_widget_set_visible (self->acting_mark, acts && is_narrow);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle),
                          !show_legend (self, members) && rout == NULL && !(is_narrow && acts));
  show_picked (self, members);
  muster_accessible_printf (self->heading, _ ("Select All of %s"),
                            gtk_label_get_text (self->title));
  muster_children_sync (self->chips, MUSTER_TYPE_MEMBER_CHIP, members->pdata, members->len);
}

static void
muster_member_block_class_init (MusterMemberBlockClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_member_block_update;

  g_type_ensure (MUSTER_TYPE_SQUAD_MARK);
  muster_set_template (klass, "muster-member-block");
  muster_bind_children (klass, MusterMemberBlock, heading, mark, title, subtitle, acting,
                        acting_mark, rout, picked, legend, chips);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_heading_clicked);
}

static void
muster_member_block_init (MusterMemberBlock *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      self->chips, gtk_custom_layout_new (get_grid_request_mode, measure_grid, allocate_grid));
}

void
muster_member_block_pick (MusterMemberBlock *self, gboolean adds)
{
  g_autoptr (GPtrArray) members = list_members (self);

  for (guint i = members->len; i-- > 0;)
    if (MUSTER_MEMBER (members->pdata[i])->fate != MUSTER_FATE_FIGHTING)
      g_ptr_array_remove_index (members, i);

  muster_fight_selection_pick (muster_fight_selection_of (self), members->pdata, members->len,
                               adds);

  if (gtk_widget_get_focus_child (self->chips) == NULL)
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->chips));
}

const char *
muster_member_block_get_title (MusterMemberBlock *self)
{
  g_return_val_if_fail (MUSTER_IS_MEMBER_BLOCK (self), NULL);

  return gtk_label_get_text (self->title);
}
