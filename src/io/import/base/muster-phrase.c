/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/base/muster-phrase.h"

#include <math.h>

#define DIGITS "0123456789"

static const char *const minus_signs[] = { "-", "−", "–", "‐", NULL };
static const char *const spaces[] = { " ", "\u00a0", "\u202f", NULL };
static const char *const group_marks[] = { ",", ".", "'", "’", " ", "\u00a0", "\u202f", NULL };

/* Returns what follows the first of @prefixes that begins @text, or @text. */
static const char *
skip (const char *text, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (g_str_has_prefix (text, *prefixes))
      return text + strlen (*prefixes);

  return text;
}

static const char *
skip_spaces (const char *text)
{
  while (skip (text, spaces) != text)
    text = skip (text, spaces);

  return text;
}

/* As in "2 d8", "2 x 20" or "2 to 5". */
static gboolean
goes_on_counting (const char *word)
{
  gsize length =
      g_str_has_prefix (word, "to") ? 2 : *word != '\0' && strchr ("dDxX", *word) != NULL;

  return length > 0 && g_ascii_isdigit (*skip_spaces (word + length));
}

static gboolean
begins_remark (const char *rest)
{
  const char *word = skip_spaces (rest);

  if (*word == ',')
    return !g_ascii_isdigit (word[1]);

  return *word == '\0' || strchr ("(;*\n", *word) != NULL ||
         (word != rest && g_ascii_isalpha (*word) && !goes_on_counting (word));
}

void
muster_phrase_printf (GString *phrase, const char *separator, const char *format, ...)
{
  g_autofree char *words = NULL;
  va_list arguments;

  va_start (arguments, format);
  words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  muster_string_add (phrase, separator, words);
}

void
muster_phrase_add_slug (GString *phrase, const char *separator, const char *slug)
{
  muster_string_add (phrase, separator, slug);

  if (strchr (slug, ' ') == NULL)
    g_strdelimit (phrase->str + phrase->len - strlen (slug), "-_", ' ');
}

void
muster_phrase_add_title (GString *phrase, const char *separator, const char *slug)
{
  char *words;

  muster_phrase_add_slug (phrase, separator, slug);
  words = phrase->str + phrase->len - strlen (slug);

  for (char *p = words; *p != '\0'; p++)
    if (p == words || (p[-1] == ' ' && !g_str_has_prefix (p, "of ")))
      *p = g_ascii_toupper (*p);
}

void
muster_phrase_add_aside (GString *phrase, const char *words)
{
  if (*words != '\0')
    muster_phrase_printf (phrase, " ", *words == '(' ? "%s" : "(%s)", words);
}

gboolean
muster_phrase_is_blank (const char *text)
{
  static const char *const blanks[] = { "", "-", "--", "–", "—", "⏤", "?", "n/a", "na", "null" };

  for (guint i = 0; i < G_N_ELEMENTS (blanks); i++)
    if (g_ascii_strcasecmp (text, blanks[i]) == 0)
      return TRUE;

  return FALSE;
}

double
muster_phrase_parse_figure (const char *text)
{
  const char *start = skip_spaces (text);
  const char *p = *start == '+' ? start + 1 : skip (start, minus_signs);
  double sign = p != start && *start != '+' ? -1 : 1;
  const char *after_mark;
  double figure = 0;

  p = skip_spaces (p);
  if (!g_ascii_isdigit (*p))
    return NAN;

  for (; g_ascii_isdigit (*p); p++)
    figure = figure * 10 + (*p - '0');

  /* Three digits after a mark can only be thousands in a whole number, unless all are zero. */
  after_mark = skip (p, group_marks);
  if (after_mark != p && strspn (after_mark, DIGITS) == 3 && figure > 0)
    {
      if (strspn (after_mark, "0") == 3 && (*p == '.' || *p == ','))
        return NAN;

      for (p = after_mark; g_ascii_isdigit (*p); p++)
        figure = figure * 10 + (*p - '0');
    }

  if ((*p == '.' || *p == ',') && p[1] == '0')
    p += 1 + strspn (p + 1, "0");

  return begins_remark (p) ? sign * figure : NAN;
}

double
muster_phrase_take_figure (const char **text)
{
  const char *start = skip_spaces (*text);
  const char *digits = skip_spaces (*start == '+' ? start + 1 : skip (start, minus_signs));
  const char *end = digits + strspn (digits, DIGITS);
  g_autofree char *figure = NULL;

  if (*end == ',' && strspn (end + 1, DIGITS) == 3)
    end += 4;
  if (end == digits || goes_on_counting (skip_spaces (end)) ||
      (*end == '.' && g_ascii_isdigit (end[1])))
    return NAN;

  figure = g_strndup (start, end - start);
  *text = end;

  return muster_phrase_parse_figure (figure);
}

double
muster_phrase_find_modifier (const char *text, const char *name)
{
  gsize length = strlen (name);

  for (const char *p = text; *p != '\0'; p++)
    if ((p == text || !g_ascii_isalpha (p[-1])) && g_ascii_strncasecmp (p, name, length) == 0)
      {
        const char *rest = p + strspn (p, G_CSET_a_2_z G_CSET_A_2_Z);
        double figure;

        rest += strspn (rest, " :.=");
        figure = muster_phrase_take_figure (&rest);
        if (!isnan (figure))
          return figure;
      }

  return NAN;
}

char *
muster_phrase_trim (const char *text)
{
  const char *start = text + strspn (text, " ,;\n");
  const char *end = start + strlen (start);

  while (end > start && strchr (" ,;\n", end[-1]) != NULL)
    end--;

  return g_strndup (start, end - start);
}

char *
muster_phrase_unwrap (const char *text)
{
  char *words = muster_phrase_trim (text);

  if (*words == '(' && strpbrk (words + 1, "()") == words + strlen (words) - 1)
    g_strstrip (g_strdelimit (words, "()", ' '));

  return words;
}
