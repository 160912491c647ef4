/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/display/muster-theatre-board.h"

#include "rules/muster-string.h"
#include "ui/map/muster-war-map.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

#define NEWS_SECONDS 12
#define SCORE_MARKUP "<span size='40%%' rise='14pt'>%s </span>%d"

struct _MusterTheatreBoard
{
  AdwBin parent_instance;

  MusterWarMap *map;
  GtkLabel *allies;
  GtkLabel *allies_score;
  GtkLabel *enemy;
  GtkLabel *enemy_score;
  GtkLabel *news;

  guint news_timer;
};

G_DEFINE_FINAL_TYPE (MusterTheatreBoard, muster_theatre_board, ADW_TYPE_BIN)

static void
end_news (gpointer data)
{
  MusterTheatreBoard *self = data;

  self->news_timer = 0;
  muster_label_set_or_hide (self->news, NULL);
}

static void
announce (MusterTheatreBoard *self, const MusterSituation *before, const MusterSituation *now)
{
  g_autoptr (GString) news = g_string_new (NULL);

  for (guint i = 0; i < now->marks->len; i++)
    {
      const MusterMark *mark = &g_array_index (now->marks, MusterMark, i);
      const MusterMark *old = muster_situation_find (before, mark->id);
      g_autofree char *line = NULL;

      if (mark->kind != MUSTER_MARK_PLACE || old == NULL || old->faction == mark->faction)
        continue;

      line = muster_describe_handover (mark->name, mark->owner);
      muster_string_add (news, "\n", line);
    }

  if (news->len == 0)
    return;

  muster_label_set_or_hide (self->news, news->str);
  g_clear_handle_id (&self->news_timer, g_source_remove);
  self->news_timer = g_timeout_add_seconds_once (NEWS_SECONDS, end_news, self);
}

static void
muster_theatre_board_dispose (GObject *object)
{
  g_clear_handle_id (&MUSTER_THEATRE_BOARD (object)->news_timer, g_source_remove);

  G_OBJECT_CLASS (muster_theatre_board_parent_class)->dispose (object);
}

static void
muster_theatre_board_class_init (MusterTheatreBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_theatre_board_dispose;

  g_type_ensure (MUSTER_TYPE_WAR_MAP);
  muster_set_template (klass, "muster-theatre-board");
  muster_bind_children (klass, MusterTheatreBoard, map, allies, allies_score, enemy, enemy_score,
                        news);
}

static void
muster_theatre_board_init (MusterTheatreBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_theatre_board_show (MusterTheatreBoard *self,
                           const MusterProjection *projection,
                           GdkTexture *picture)
{
  g_return_if_fail (MUSTER_IS_THEATRE_BOARD (self) && projection->situation != NULL);

  if (muster_war_map_get_situation (self->map) != NULL)
    announce (self, muster_war_map_get_situation (self->map), projection->situation);

  muster_war_map_show (self->map, muster_situation_ref (projection->situation), picture);
  gtk_label_set_text (self->allies, projection->sides[MUSTER_SIDE_ALLIES].name);
  gtk_label_set_text (self->enemy, projection->sides[MUSTER_SIDE_ENEMY].name);
  muster_label_printf_markup (self->allies_score, SCORE_MARKUP, "■",
                              projection->sides[MUSTER_SIDE_ALLIES].value);
  muster_label_printf_markup (self->enemy_score, SCORE_MARKUP, "◆",
                              projection->sides[MUSTER_SIDE_ENEMY].value);
}
