/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "io/report/muster-chronicle-export.h"

#define CHAPTER_LEVEL 3
#define DEEPEST_HEADING "######"

/* What is markup anywhere, in CommonMark or in the dialects of notes vaults; then what is markup
 * only before a word or when doubled; then what would start a list or underline a heading. */
#define MARKUP_PATTERN "[\\\\`*_\\[\\]<>|#~$^]|&(?=[#\\w])|=(?==)|%(?=%)|^[-+=]|^\\d+\\K[.)](?= |$)"

typedef struct
{
  GString *text;
  GRegex *markup;
} Writer;

/* Appends @format, in which each %s is replaced by the next argument as literal text. */
static void put (Writer *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
put (Writer *self, const char *format, ...)
{
  g_auto (GStrv) pieces = g_strsplit (format, "%s", -1);
  va_list args;

  va_start (args, format);
  g_string_append (self->text, pieces[0]);

  for (GStrv piece = pieces + 1; *piece != NULL; piece++)
    {
      g_autofree char *line = g_strdup (va_arg (args, const char *));
      g_autofree char *literal =
          g_regex_replace (self->markup, g_strstrip (g_strdelimit (line, "\r\n", ' ')), -1, 0,
                           "\\\\\\0", G_REGEX_MATCH_DEFAULT, NULL);

      g_string_append (self->text, literal);
      g_string_append (self->text, *piece);
    }

  va_end (args);
}

static void
put_heading (Writer *self, int level, const char *title)
{
  g_string_append_printf (self->text, "\n%.*s ", level, DEEPEST_HEADING);
  put (self, "%s\n", title);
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

  put_heading (self, level, heading);
  put (self, "\n");

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    for (guint i = 0; i < sides[side]->len; i++)
      {
        MusterPassage *passage = sides[side]->pdata[i];

        if (i == 0)
          put (self, "- **%s**\n", names[side]);

        if (*passage->detail != '\0')
          put (self, "  - %s: %s\n", passage->title, passage->detail);
        else
          put (self, "  - %s\n", passage->title);
      }
}

static void
put_turning_points (Writer *self, int level, GPtrArray *passages)
{
  if (passages->len == 0)
    return;

  put_heading (self, level, _ ("Turning Points"));
  put (self, "\n");

  for (guint i = 0; i < passages->len; i++)
    {
      MusterPassage *passage = passages->pdata[i];

      put (self, "- ");
      if (*passage->aside != '\0')
        put (self, "**%s** ", passage->aside);
      put (self, "%s", passage->title);
      if (*passage->detail != '\0')
        put (self, " (%s)", passage->detail);
      put (self, "\n");
    }
}

static void
put_chapter (Writer *self, int level, const MusterChapter *chapter)
{
  g_auto (GStrv) notes = g_strsplit (chapter->notes, "\n", -1);

  put_heading (self, level, chapter->title);
  put (self, "\n**%s** · %s\n", chapter->outcome, chapter->byline);

  if (*chapter->story != '\0')
    g_string_append_printf (self->text, "\n%s\n", chapter->story);

  /* Like the story, the GM's notes are Markdown of their own, and keep their links. */
  for (GStrv line = notes; *line != NULL; line++)
    if (**line != '\0')
      g_string_append_printf (self->text, line == notes ? "\n> %s\n" : ">\n> %s\n",
                              g_strstrip (*line));

  put_sides (self, level + 1, _ ("Forces"), chapter->sides, chapter->forces);
  put_turning_points (self, level + 1, chapter->turning_points);
  put_sides (self, level + 1, _ ("Losses"), chapter->sides, chapter->losses);

  for (guint i = 0; i < chapter->inner->len; i++)
    put_chapter (self, level + 1, chapter->inner->pdata[i]);
}

static void
put_volume (Writer *self, const MusterVolume *volume)
{
  put (self, "\n## %s\n\n%s\n\n", volume->title, volume->summary);
  put (self, "| %s | %s | %s |\n| --- | ---: | ---: |\n", _ ("Score by Battle"),
       volume->sides[MUSTER_SIDE_ALLIES], volume->sides[MUSTER_SIDE_ENEMY]);

  for (guint i = 0; i < volume->scores->len; i++)
    {
      MusterWarScore score = g_array_index (volume->scores, MusterWarScore, i);

      put (self, "| %s ", muster_volume_name_point (volume, i));
      g_string_append_printf (self->text, "| %d | %d |\n", score.of[MUSTER_SIDE_ALLIES],
                              score.of[MUSTER_SIDE_ENEMY]);
    }

  for (guint i = 0; i < volume->chapters->len; i++)
    put_chapter (self, CHAPTER_LEVEL, volume->chapters->pdata[i]);
}

char *
muster_chronicle_to_markdown (const MusterChronicle *self)
{
  g_autoptr (GRegex) markup =
      g_regex_new (MARKUP_PATTERN, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  Writer writer = { g_string_new (NULL), markup };

  g_return_val_if_fail (self != NULL, NULL);

  put (&writer, "# %s\n\n*%s*\n", self->title, self->subtitle);

  if (self->volumes->len == 0)
    put (&writer, "\n%s\n", _ ("No battle has been fought yet."));

  for (guint i = 0; i < self->volumes->len; i++)
    put_volume (&writer, self->volumes->pdata[i]);

  return g_string_free_and_steal (writer.text);
}
