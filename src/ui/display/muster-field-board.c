/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/display/muster-field-board.h"

#include <glib/gi18n.h>

#include "ui/display/muster-turn-board.h"
#include "ui/map/muster-hex-map.h"
#include "ui/map/muster-shown-scene.h"
#include "ui/widgets/muster-figure-row.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define MOST_TURNS 7
#define MOST_TURNS_UNDER_CARD 4

struct _MusterFieldBoard
{
  AdwBin parent_instance;

  MusterHexMap *map;
  GtkWidget *side;
  GtkLabel *aim;
  GtkWidget *card;
  GtkLabel *commander;
  GtkLabel *name;
  MusterFigureRow *figures;
  GtkLabel *left;
  GtkLabel *traits;
  MusterTurnBoard *turns;
  GtkWidget *news;
  GtkLabel *before;
  GtkLabel *latest;
};

G_DEFINE_FINAL_TYPE (MusterFieldBoard, muster_field_board, ADW_TYPE_BIN)

static void
show_card (MusterFieldBoard *self, const MusterShownCard *card)
{
  g_autofree char *traits = g_strjoinv (" · ", card->traits);
  g_autofree char *charisma = muster_format_signed (card->figures.commander);

  if (card->commander != NULL)
    /* Translators: a character, and their modifier such as “+2” */
    muster_label_printf (self->commander, _ ("%s commands (%s)"), card->commander, charisma);

  gtk_widget_set_visible (GTK_WIDGET (self->commander), card->commander != NULL);
  gtk_label_set_text (self->name, card->name);
  muster_figure_row_show (self->figures, &card->figures);
  muster_label_printf (self->left,
                       card->has_acted ? _ ("Movement left: %d · Action spent")
                                       : _ ("Movement left: %d · Action ready"),
                       card->movement);
  muster_label_set_or_hide (self->traits, traits);
}

/* A roll that is due takes the place of the last one's outcome, which moves up a line. */
static void
show_news (MusterFieldBoard *self, const MusterProjection *projection)
{
  gboolean is_due = projection->up_next != NULL;

  muster_label_set_or_hide (self->before, is_due ? projection->headline : projection->caption);
  muster_label_set_or_hide (self->latest, is_due ? projection->up_next : projection->headline);
  muster_widget_set_class (self->news, "due", is_due);
  gtk_widget_set_visible (self->news, is_due || projection->headline != NULL);
}

static void
muster_field_board_class_init (MusterFieldBoardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "fieldboard");

  g_type_ensure (MUSTER_TYPE_FIGURE_ROW);
  g_type_ensure (MUSTER_TYPE_HEX_MAP);
  g_type_ensure (MUSTER_TYPE_TURN_BOARD);
  muster_set_template (klass, "muster-field-board");
  muster_bind_children (klass, MusterFieldBoard, map, side, aim, card, commander, name, figures,
                        left, traits, turns, news, before, latest);
}

static void
muster_field_board_init (MusterFieldBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_field_board_show (MusterFieldBoard *self,
                         const MusterProjection *projection,
                         GdkTexture *picture)
{
  const MusterShownMap *map = projection->map;

  g_return_if_fail (MUSTER_IS_FIELD_BOARD (self));
  g_return_if_fail (map != NULL);

  muster_hex_map_show (self->map, muster_shown_map_build_scene (map, picture, TRUE));
  muster_hex_map_follow (self->map, map->action);
  muster_label_set_or_hide (self->aim, map->aim);
  muster_turn_board_show (self->turns, projection,
                          map->card != NULL ? MOST_TURNS_UNDER_CARD : MOST_TURNS);
  show_news (self, projection);

  gtk_widget_set_visible (self->side, projection->turns->len > 0 || map->aim != NULL);
  gtk_widget_set_visible (self->card, map->card != NULL);
  if (map->card != NULL)
    show_card (self, map->card);
}
