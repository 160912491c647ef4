/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/report/muster-chronicle-map.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "io/text/muster-escape.h"

#define SNIFFED_CHARACTERS 64

#define put muster_string_append_escaped

static const char *const side_classes[MUSTER_N_SIDES + 1] = { "allies", "enemy", "neutral" };

static void
put_picture (GString *html, const char *base64)
{
  g_autofree char *start = g_strndup (base64, SNIFFED_CHARACTERS);
  gsize size;
  g_autofree guchar *head = g_base64_decode (start, &size);
  g_autofree char *type = g_content_type_guess (NULL, head, size, NULL);

  put (html, "<img alt=\"\" src=\"data:%s;base64,%s\"/>\n", type, base64);
}

static gboolean
is_at (const MusterMark *mark, MusterSpot spot)
{
  return mark->at.x == spot.x && mark->at.y == spot.y;
}

/* All that is on one spot is stacked below it, so that none of it overlaps. */
static void
put_spot (GString *html, const GArray *marks, guint first)
{
  const MusterMark *top = &g_array_index (marks, MusterMark, first);
  int across = (int) (top->at.x * 1000);
  int down = (int) (top->at.y * 1000);

  put (html, "<p class=\"%s\" style=\"left: %d.%d%%; top: %d.%d%%\">", side_classes[top->side],
       across / 10, across % 10, down / 10, down % 10);

  for (guint i = first; i < marks->len; i++)
    {
      const MusterMark *mark = &g_array_index (marks, MusterMark, i);
      g_autofree char *words = is_at (mark, top->at) ? muster_mark_describe (mark) : NULL;

      if (words != NULL && mark->kind == MUSTER_MARK_PLACE)
        put (html, "<i></i><b title=\"%s\">%s</b>", words, mark->name);
      else if (words != NULL && mark->kind == MUSTER_MARK_ARMY)
        put (html, "<span class=\"%s\" title=\"%s\"><i></i> %s</span>", side_classes[mark->side],
             words, mark->name);
    }

  put (html, "</p>\n");
}

void
muster_chronicle_append_map (const MusterChronicle *self, GString *html)
{
  g_return_if_fail (self != NULL);

  const GArray *marks = self->map->marks;

  if (marks->len == 0)
    return;

  put (html, "<figure>\n<div class=\"map%s\">\n", self->picture != NULL ? "" : " ground");
  if (self->picture != NULL)
    put_picture (html, self->picture);

  for (guint i = 0; i < marks->len; i++)
    {
      guint first = 0;

      while (!is_at (&g_array_index (marks, MusterMark, first),
                     g_array_index (marks, MusterMark, i).at))
        first++;

      if (first == i)
        put_spot (html, marks, i);
    }

  put (html, "</div>\n<figcaption>%s</figcaption>\n</figure>\n",
       *self->map_date != '\0' ? self->map_date : _ ("Map of the War"));
}
