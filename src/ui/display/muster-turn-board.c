/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/display/muster-turn-board.h"

#include <glib/gi18n.h>

#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-widget-utils.h"

#define BADGE_SIZE 38
#define TITLE_CHARS 16
#define NAME_CHARS 22
#define CONDITIONS_CHARS 44

struct _MusterTurnBoard
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterTurnBoard, muster_turn_board, GTK_TYPE_BOX)

static const char *const health_tones[] = {
  [MUSTER_HEALTH_UNHURT] = "unhurt",
  [MUSTER_HEALTH_HURT] = "hurt",
  [MUSTER_HEALTH_BADLY_HURT] = "badly-hurt",
  [MUSTER_HEALTH_FAILING] = "failing",
  [MUSTER_HEALTH_OUT] = "out",
};

static GtkWidget *
add_label (GtkWidget *box, const char *css_class, int most_chars)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", most_chars, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);

  return label;
}

/* A badge, a title and the members. */
static GtkWidget *
add_row (MusterTurnBoard *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "css-name", "turn", "spacing", 12, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_box_append (GTK_BOX (row), g_object_new (MUSTER_TYPE_BADGE, "size", BADGE_SIZE, NULL));
  gtk_label_set_width_chars (GTK_LABEL (add_label (row, "who", TITLE_CHARS)), TITLE_CHARS);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (ADW_TYPE_WRAP_BOX, "child-spacing", 6, "line-spacing", 6, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (GTK_BOX (self), row);

  return row;
}

/* A name, a state and the conditions. */
static GtkWidget *
add_chip (GtkWidget *members)
{
  GtkWidget *chip = g_object_new (GTK_TYPE_BOX, "css-name", "shownmember", "orientation",
                                  GTK_ORIENTATION_VERTICAL, NULL);

  add_label (chip, "name", NAME_CHARS);
  add_label (chip, "state", NAME_CHARS);
  add_label (chip, "conditions", CONDITIONS_CHARS);
  adw_wrap_box_append (ADW_WRAP_BOX (members), chip);

  return chip;
}

static void
remove_from (GtkWidget *child)
{
  for (GtkWidget *next; child != NULL; child = next)
    {
      next = gtk_widget_get_next_sibling (child);
      gtk_widget_unparent (child);
    }
}

static void
show_member (GtkWidget *chip, const MusterShownMember *member)
{
  GtkWidget *name = gtk_widget_get_first_child (chip);

  if (member->has_more)
    /* Translators: more than so many of a kind of creature */
    muster_label_printf (GTK_LABEL (name), _ ("%d+ × %s"), member->count, member->name);
  else if (member->count > 1)
    /* Translators: how many creatures, and of what kind */
    muster_label_printf (GTK_LABEL (name), _ ("%d × %s"), member->count, member->name);
  else
    gtk_label_set_text (GTK_LABEL (name), member->name);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (name)), member->state);
  muster_label_set_or_hide (GTK_LABEL (gtk_widget_get_last_child (chip)), member->conditions);
  muster_widget_set_tone (chip, health_tones[member->health]);
}

static void
show_turn (GtkWidget *row, const MusterShownTurn *turn)
{
  GtkWidget *badge = gtk_widget_get_first_child (row);
  GtkWidget *members = gtk_widget_get_last_child (row);
  GtkWidget *chip = gtk_widget_get_first_child (members);

  muster_badge_show (MUSTER_BADGE (badge), (MusterShape) turn->side, turn->colour, turn->emblem);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (badge)), turn->title);
  muster_widget_set_class (row, "current", turn->is_current);
  muster_widget_set_class (row, "spent", turn->is_spent);
  /* Translators: %s is a player, a faction or a unit */
  muster_accessible_printf (row, turn->is_current ? _ ("%s, acting now") : "%s", turn->title);

  for (guint i = 0; i < turn->members->len; i++, chip = gtk_widget_get_next_sibling (chip))
    {
      if (chip == NULL)
        chip = add_chip (members);

      show_member (chip, &g_array_index (turn->members, MusterShownMember, i));
    }

  remove_from (chip);
}

static void
muster_turn_board_class_init (MusterTurnBoardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "turnboard");
}

static void
muster_turn_board_init (MusterTurnBoard *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
}

void
muster_turn_board_show (MusterTurnBoard *self, const MusterProjection *projection, guint most)
{
  g_return_if_fail (MUSTER_IS_TURN_BOARD (self));

  const GArray *turns = projection->turns;
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));
  guint first = 0;

  for (guint i = 0; i < turns->len; i++)
    if (turns->len > most && g_array_index (turns, MusterShownTurn, i).is_current)
      first = i;

  for (guint i = 0; i < MIN (turns->len, most); i++, row = gtk_widget_get_next_sibling (row))
    {
      if (row == NULL)
        row = add_row (self);

      show_turn (row, &g_array_index (turns, MusterShownTurn, (first + i) % turns->len));
    }

  remove_from (row);
}
