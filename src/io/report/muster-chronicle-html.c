/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "io/muster-report-resources.h"
#include "io/report/muster-chronicle-export.h"
#include "io/report/muster-chronicle-map.h"
#include "io/text/muster-escape.h"

#define CHAPTER_LEVEL 3
#define DEEPEST_HEADING 6

/* The chart is drawn in whole units, which read the same in every locale. */
#define CHART_WIDTH 800
#define CHART_HEIGHT 250
#define PLOT_LEFT 44
#define PLOT_TOP 14
#define PLOT_WIDTH 740
#define PLOT_HEIGHT 200
#define MAX_GRID_LINES 5
#define MAX_NUMBERED_POINTS 24

/* The two lines stand this far off their true height, so that neither hides the other. */
#define LINE_OFFSET 2

static const char *const side_classes[MUSTER_N_SIDES] = { "allies", "enemy" };
static const char *const result_classes[] = {
  [MUSTER_RESULT_NONE] = "plain",
  [MUSTER_RESULT_WIN] = "win",
  [MUSTER_RESULT_LOSS] = "loss",
  [MUSTER_RESULT_DRAW] = "draw",
};

typedef struct
{
  GString *text;
  const MusterVolume *volume;
  guint n_volumes;
} Writer;

#define put(self, ...) muster_string_append_escaped ((self)->text, __VA_ARGS__)

static void
put_heading (Writer *self, int level, const char *css_class, const char *title)
{
  level = MIN (level, DEEPEST_HEADING);
  put (self, "<h%d class=\"%s\">%s</h%d>\n", level, css_class, title, level);
}

static int
get_score (const MusterVolume *volume, guint index, MusterSide side)
{
  return g_array_index (volume->scores, MusterWarScore, index).of[side];
}

static int
place_x (const MusterVolume *volume, guint index)
{
  return PLOT_LEFT + (int) (PLOT_WIDTH * 2 * index / (2 * volume->scores->len - 1));
}

static int
place_y (int score, int top)
{
  return PLOT_TOP + PLOT_HEIGHT - PLOT_HEIGHT * score / top;
}

static void
put_line (Writer *self, MusterSide side, int top)
{
  static const char *const markers[MUSTER_N_SIDES] = { "m-5-5h10v10h-10z", "m0-7l7 7-7 7-7-7z" };
  const MusterVolume *volume = self->volume;
  int offset = side == MUSTER_SIDE_ALLIES ? LINE_OFFSET : -LINE_OFFSET;

  put (self, "<g class=\"%s\"><path class=\"line\" d=\"M%d %d", side_classes[side], PLOT_LEFT,
       place_y (get_score (volume, 0, side), top) + offset);
  for (guint i = 1; i < volume->scores->len; i++)
    put (self, "H%dV%d", place_x (volume, i), place_y (get_score (volume, i, side), top) + offset);
  put (self, "H%d\"/>\n", PLOT_LEFT + PLOT_WIDTH);

  for (guint i = 1; i < volume->scores->len; i++)
    put (self, "<path class=\"point\" d=\"M%d %d%s\"><title>%s: %d</title></path>\n",
         place_x (volume, i), place_y (get_score (volume, i, side), top) + offset, markers[side],
         muster_volume_name_point (volume, i), get_score (volume, i, side));

  put (self, "</g>\n");
}

static void
put_chart (Writer *self)
{
  const MusterVolume *volume = self->volume;
  guint stride = 1 + volume->scores->len / MAX_NUMBERED_POINTS;
  int top = 1;

  for (guint i = 0; i < volume->scores->len; i++)
    for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
      top = MAX (top, get_score (volume, i, side));

  put (self, "<svg role=\"img\" aria-label=\"%s\" viewBox=\"0 0 %d %d\">\n", _ ("Score by Battle"),
       CHART_WIDTH, CHART_HEIGHT);

  for (int score = 0; score <= top; score += (top + MAX_GRID_LINES - 1) / MAX_GRID_LINES)
    put (self,
         "<path class=\"grid\" d=\"M%d %dh%d\"/><text class=\"y\" x=\"%d\" y=\"%d\" dx=\"-10\" "
         "dy=\"4\">%d</text>\n",
         PLOT_LEFT, place_y (score, top), PLOT_WIDTH, PLOT_LEFT, place_y (score, top), score);

  for (guint i = stride; i < volume->scores->len; i += stride)
    put (self, "<text x=\"%d\" y=\"%d\" dy=\"-10\">%u</text>\n", place_x (volume, i), CHART_HEIGHT,
         i);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    put_line (self, side, top);

  put (self, "</svg>\n");
}

static void
put_overview (Writer *self)
{
  const MusterVolume *volume = self->volume;

  put (self, "<div class=\"card overview\">\n<div class=\"sides\">\n");
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    put (self, "<p class=\"score side %s\"><span>%s</span> <b>%d</b></p>\n", side_classes[side],
         volume->sides[side], get_score (volume, volume->scores->len - 1, side));
  put (self, "</div>\n");

  put_chart (self);

  put (self, "<ol class=\"contents\">\n");
  for (guint i = 0; i < volume->chapters->len; i++)
    {
      MusterChapter *chapter = volume->chapters->pdata[i];

      put (self, "<li><a href=\"#c%u-%u\">%s</a> <small class=\"%s\">%s</small></li>\n",
           self->n_volumes, i + 1, chapter->title, result_classes[chapter->result],
           chapter->outcome);
    }
  put (self, "</ol>\n</div>\n");
}

static void
put_sides (Writer *self,
           int level,
           const char *heading,
           char *const *names,
           GPtrArray *const *sides)
{
  if (sides[MUSTER_SIDE_ALLIES]->len + sides[MUSTER_SIDE_ENEMY]->len == 0)
    return;

  put_heading (self, level, "part", heading);
  put (self, "<div class=\"sides\">\n");

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      if (sides[side]->len == 0)
        continue;

      put (self, "<div><p class=\"side %s\">%s</p>\n<ul>\n", side_classes[side], names[side]);

      for (guint i = 0; i < sides[side]->len; i++)
        {
          MusterPassage *passage = sides[side]->pdata[i];

          put (self, "<li>%s <small>%s</small></li>\n", passage->title, passage->detail);
        }

      put (self, "</ul></div>\n");
    }

  put (self, "</div>\n");
}

static void
put_turning_points (Writer *self, int level, GPtrArray *passages)
{
  if (passages->len == 0)
    return;

  put_heading (self, level, "part", _ ("Turning Points"));
  put (self, "<ol class=\"story\">\n");

  for (guint i = 0; i < passages->len; i++)
    {
      MusterPassage *passage = passages->pdata[i];

      put (self, "<li><b>%s</b> <i class=\"%s\"></i><span>%s <small>%s</small></span></li>\n",
           passage->aside, result_classes[passage->result], passage->title, passage->detail);
    }

  put (self, "</ol>\n");
}

static void
put_chapter (Writer *self, int level, const MusterChapter *chapter)
{
  put (self, "<header>\n");
  put_heading (self, level, "title", chapter->title);
  put (self, "<p class=\"outcome %s\">%s</p>\n<p class=\"byline\">%s</p>\n</header>\n",
       result_classes[chapter->result], chapter->outcome, chapter->byline);

  if (*chapter->story != '\0')
    put (self, "<p class=\"tale\">%s</p>\n", chapter->story);
  if (*chapter->notes != '\0')
    put (self, "<blockquote>%s</blockquote>\n", chapter->notes);

  put_sides (self, level + 1, _ ("Forces"), chapter->sides, chapter->forces);
  put_turning_points (self, level + 1, chapter->turning_points);
  put_sides (self, level + 1, _ ("Losses"), chapter->sides, chapter->losses);

  for (guint i = 0; i < chapter->inner->len; i++)
    {
      put (self, "<article class=\"inner\">\n");
      put_chapter (self, level + 1, chapter->inner->pdata[i]);
      put (self, "</article>\n");
    }
}

static void
put_volume (Writer *self, const MusterVolume *volume)
{
  self->volume = volume;
  self->n_volumes++;

  put (self, "<section>\n<h2>%s</h2>\n<p class=\"summary\">%s</p>\n", volume->title,
       volume->summary);
  put_overview (self);

  for (guint i = 0; i < volume->chapters->len; i++)
    {
      put (self, "<article class=\"card\" id=\"c%u-%u\">\n", self->n_volumes, i + 1);
      put_chapter (self, CHAPTER_LEVEL, volume->chapters->pdata[i]);
      put (self, "</article>\n");
    }

  put (self, "</section>\n");
}

char *
muster_chronicle_to_html (const MusterChronicle *self)
{
  g_autoptr (GBytes) style =
      g_resource_lookup_data (muster_report_get_resource (), "/muster/report/chronicle-page.css",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  Writer writer = { g_string_new (NULL) };

  g_return_val_if_fail (self != NULL, NULL);

  put (&writer,
       "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\"/>\n"
       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
       "<title>%s</title>\n<style>\n",
       /* Translators: the code of your language, such as “pt-BR” */
       C_ ("language code", "en"), self->title);
  g_string_append (writer.text, g_bytes_get_data (style, NULL));
  put (&writer, "</style>\n</head>\n<body>\n<p class=\"edition\">%s</p>\n<h1>%s</h1>\n",
       self->subtitle, self->title);

  muster_chronicle_append_map (self, writer.text);

  if (self->volumes->len == 0)
    put (&writer, "<p class=\"summary\">%s</p>\n", _ ("No battle has been fought yet."));

  for (guint i = 0; i < self->volumes->len; i++)
    put_volume (&writer, self->volumes->pdata[i]);

  put (&writer, "</body>\n</html>\n");

  return g_string_free_and_steal (writer.text);
}
