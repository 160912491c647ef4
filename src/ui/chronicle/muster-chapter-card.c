/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/chronicle/muster-chapter-card.h"

#include <glib/gi18n.h>

#include "ui/widgets/muster-widget-utils.h"

#define ASIDE_CHARS 8
#define OUTCOME_CHARS 20

static GtkWidget *
new_label (GtkAccessibleRole role, const char *text, const char *css_classes)
{
  return muster_widget_add_classes (
      g_object_new (GTK_TYPE_LABEL, "accessible-role", role, "label", text, "wrap", TRUE,
                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL),
      css_classes);
}

static GtkWidget *
new_passage (const MusterPassage *passage)
{
  GtkWidget *label = new_label (GTK_ACCESSIBLE_ROLE_LABEL, NULL, "");

  muster_label_printf_markup (GTK_LABEL (label), "%s  <span alpha='65%%' size='92%%'>%s</span>",
                              passage->title, passage->detail);

  return label;
}

static void
add_part (GtkBox *card, const char *heading, gpointer body)
{
  gtk_box_append (card, new_label (GTK_ACCESSIBLE_ROLE_HEADING, heading, "part caption-heading"));
  gtk_box_append (card, body);
}

static void
add_sides (GtkBox *card,
           const char *heading,
           char *const *names,
           GPtrArray *const *sides,
           gboolean narrow)
{
  GtkBox *columns;

  if (sides[MUSTER_SIDE_ALLIES]->len + sides[MUSTER_SIDE_ENEMY]->len == 0)
    return;

  columns = g_object_new (GTK_TYPE_BOX, "orientation",
                          narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                          "homogeneous", !narrow, "spacing", narrow ? 6 : 24, NULL);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      GtkWidget *column;
      GtkWidget *name;

      if (sides[side]->len == 0)
        continue;

      column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
      name = new_label (GTK_ACCESSIBLE_ROLE_LABEL, names[side], "heading");
      muster_widget_set_tone (name, muster_side_get_tone (side));
      gtk_box_append (GTK_BOX (column), name);

      for (guint i = 0; i < sides[side]->len; i++)
        gtk_box_append (GTK_BOX (column), new_passage (sides[side]->pdata[i]));

      gtk_box_append (columns, column);
    }

  add_part (card, heading, columns);
}

static GtkWidget *
new_turning_point (const MusterPassage *passage)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *aside = g_object_new (GTK_TYPE_LABEL, "label", passage->aside, "width-chars",
                                   ASIDE_CHARS, "xalign", 1.0, "valign", GTK_ALIGN_START, NULL);
  GtkWidget *mark =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign",
                    GTK_ALIGN_START, NULL);

  if (passage->result != MUSTER_RESULT_NONE)
    {
      muster_image_set_icon (GTK_IMAGE (mark), muster_result_get_icon_name (passage->result));
      muster_widget_set_tone (mark, muster_result_get_tone (passage->result));
    }

  gtk_box_append (GTK_BOX (row), muster_widget_add_classes (aside, "dimmed numeric"));
  gtk_box_append (GTK_BOX (row), mark);
  gtk_box_append (GTK_BOX (row), new_passage (passage));

  return row;
}

static void
add_turning_points (GtkBox *card, GPtrArray *passages)
{
  GtkWidget *story;

  if (passages->len == 0)
    return;

  story = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  for (guint i = 0; i < passages->len; i++)
    gtk_box_append (GTK_BOX (story), new_turning_point (passages->pdata[i]));

  add_part (card, _ ("Turning Points"), story);
}

static GtkWidget *
new_header (const MusterChapter *chapter)
{
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *outcome =
      g_object_new (GTK_TYPE_LABEL, "label", chapter->outcome, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                    "max-width-chars", OUTCOME_CHARS, "valign", GTK_ALIGN_START, NULL);

  if (chapter->result != MUSTER_RESULT_NONE)
    muster_widget_set_tone (outcome, muster_result_get_tone (chapter->result));

  gtk_box_append (GTK_BOX (header),
                  new_label (GTK_ACCESSIBLE_ROLE_HEADING, chapter->title, "title-3"));
  gtk_box_append (GTK_BOX (header), muster_widget_add_classes (outcome, "tag"));

  return header;
}

static GtkWidget *
new_chapter (const MusterChapter *chapter, gboolean narrow)
{
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));

  gtk_box_append (card, new_header (chapter));
  gtk_box_append (card, new_label (GTK_ACCESSIBLE_ROLE_LABEL, chapter->byline, "dimmed minor"));

  if (*chapter->story != '\0')
    gtk_box_append (card, new_label (GTK_ACCESSIBLE_ROLE_LABEL, chapter->story, "tale"));

  if (*chapter->notes != '\0')
    gtk_box_append (card, new_label (GTK_ACCESSIBLE_ROLE_LABEL, chapter->notes, "gm-notes"));

  add_sides (card, _ ("Forces"), chapter->sides, chapter->forces, narrow);
  add_turning_points (card, chapter->turning_points);
  add_sides (card, _ ("Losses"), chapter->sides, chapter->losses, narrow);

  for (guint i = 0; i < chapter->inner->len; i++)
    gtk_box_append (
        card, muster_widget_add_classes (new_chapter (chapter->inner->pdata[i], narrow), "inner"));

  return muster_widget_add_classes (GTK_WIDGET (card), "chapter");
}

GtkWidget *
muster_volume_heading_new (const MusterVolume *volume)
{
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));

  g_return_val_if_fail (volume != NULL, NULL);

  gtk_box_append (heading, new_label (GTK_ACCESSIBLE_ROLE_HEADING, volume->title, "title-1"));
  gtk_box_append (heading, new_label (GTK_ACCESSIBLE_ROLE_LABEL, volume->summary, "dimmed"));

  return muster_widget_add_classes (GTK_WIDGET (heading), "volume");
}

GtkWidget *
muster_chapter_card_new (const MusterChapter *chapter, gboolean narrow)
{
  g_return_val_if_fail (chapter != NULL, NULL);

  return muster_widget_add_classes (new_chapter (chapter, narrow), "card");
}
