/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/base/muster-markup.h"

#include <math.h>

#include "io/import/base/muster-html.h"
#include "io/import/base/muster-phrase.h"

#define MAX_DEPTH 4
#define LONGEST_MARKUP 1000
#define FOUNDRY_ID_LENGTH 16
#define LETTERS G_CSET_a_2_z G_CSET_A_2_Z

/* `@Name[body]{label}`, `&Name[body]{label}` or `[[body]]{label}`. The label may be empty. */
typedef struct
{
  const char *body;
  const char *label;
  MusterMarkupContext *context;
} Markup;

typedef void (*WriteFunc) (GString *words, const Markup *markup);

static void expand (GString *text, const char *source, MusterMarkupContext *context, guint depth);

static char *
dup_first_word (const char *text, const char *delimiters)
{
  return g_strndup (text, strcspn (text, delimiters));
}

static gboolean
has_digit (const char *text)
{
  return strpbrk (text, G_CSET_DIGITS) != NULL;
}

/* A damage type within brackets parts the opening one from the closing one. */
static char *
drop_cut_brackets (char *formula)
{
  int depth = 0;

  for (const char *p = formula; *p != '\0'; p++)
    depth += (*p == '(') - (*p == ')');

  return depth != 0 ? g_strdelimit (formula, "()", ' ') : formula;
}

static void
write_amount (GString *words, const char *part, MusterMarkupContext *context)
{
  const char *start = part + strspn (part, " )}");
  g_autofree char *formula = g_strdelimit (g_strdup (start + strspn (start, ",+ ")), "{}", ' ');
  g_autofree char *simple = muster_formula_simplify (formula, context->lookup, context, NULL);
  const char *separator = *start == ',' || *start == '+' ? " plus " : " ";

  if (simple != NULL)
    muster_string_add (words, separator, simple);
  else if (strchr (formula, '@') != NULL)
    muster_string_add (words, separator, "variable");
  else
    muster_string_add (words, separator, g_strstrip (drop_cut_brackets (formula)));
}

/* A type may be one that Foundry looks up as it runs, and healing is told by the words around. */
static void
write_types (GString *words, const char *list)
{
  g_auto (GStrv) types = g_strsplit (list, ",", -1);

  for (GStrv type = types; *type != NULL; type++)
    if (strchr (*type, '@') == NULL && strstr (list, "healing") == NULL)
      muster_string_add (words, " ", *type);
}

/* "(1d8+4)[piercing],1d6[persistent,fire]" is "1d8+4 piercing plus 1d6 persistent fire". */
static void
write_roll (GString *words, const Markup *markup)
{
  g_autofree char *formula = dup_first_word (markup->body, "|#");
  g_auto (GStrv) parts = g_strsplit_set (formula, "[]", -1);
  const char *flavor = strchr (markup->body, '#');

  for (guint i = 0; parts[i] != NULL && !has_digit (markup->label); i++)
    if (i % 2 == 0)
      write_amount (words, parts[i], markup->context);
    else if (*markup->label == '\0')
      write_types (words, parts[i]);

  muster_string_add (words, " ", markup->label);

  /* Before damage types had a syntax, they were a roll's comment, in lower case. */
  if (*markup->label == '\0' && flavor != NULL && g_ascii_islower (flavor[1]))
    muster_string_add (words, " ", flavor + 1);
}

static char *
dup_type (const char *body)
{
  g_autofree char *type = muster_markup_dup_option (body, "type:");

  return *type != '\0' ? g_steal_pointer (&type) : dup_first_word (body, "|");
}

static void
write_check (GString *words, const Markup *markup)
{
  g_autofree char *type = dup_type (markup->body);
  g_autofree char *dc = muster_markup_dup_option (markup->body, "dc:");
  const char *basic = strstr (markup->body, "|basic");

  if (g_ascii_isdigit (*dc) && strstr (markup->label, "DC") == NULL)
    muster_phrase_printf (words, " ", "DC %s", dc);

  if (basic != NULL && !g_str_has_prefix (basic, "|basic:false") &&
      strstr (markup->label, "asic") == NULL)
    muster_string_add (words, " ", "basic");

  if (*markup->label != '\0')
    muster_string_add (words, " ", markup->label);
  else if (g_str_equal (type, "flat"))
    muster_string_add (words, " ", "flat check");
  else
    muster_phrase_add_title (words, " ", type);
}

static void
write_template (GString *words, const Markup *markup)
{
  g_autofree char *type = dup_type (markup->body);
  g_autofree char *distance = muster_markup_dup_option (markup->body, "distance:");

  g_string_append (words, markup->label);
  if (words->len > 0)
    return;

  if (g_ascii_isdigit (*distance))
    g_string_append_printf (words, "%s-foot", distance);
  muster_string_add (words, " ", type);
}

/* "OpportunityAttacks" is "Opportunity Attacks". */
static void
write_camel_case (GString *words, const char *name)
{
  for (const char *p = name; *p != '\0'; p++)
    {
      if (p > name && g_ascii_isupper (*p) && g_ascii_islower (p[-1]))
        g_string_append_c (words, ' ');
      g_string_append_c (words, p == name ? g_ascii_toupper (*p) : *p);
    }
}

static char *
enrich (const Markup *markup, const char *command, const char *arguments)
{
  MusterMarkupContext *context = markup->context;

  return context->enrich != NULL ? context->enrich (command, arguments, context) : NULL;
}

static gboolean
is_opaque_id (const char *name)
{
  guint n_capitals = 0;

  for (const char *p = name; *p != '\0'; p++)
    n_capitals += g_ascii_isupper (*p);

  return strspn (name, LETTERS G_CSET_DIGITS) == FOUNDRY_ID_LENGTH &&
         name[FOUNDRY_ID_LENGTH] == '\0' && (n_capitals > 1 || has_digit (name));
}

static void
write_link (GString *words, const Markup *markup)
{
  g_autofree char *target = dup_first_word (markup->body, "#");
  const char *name = strrchr (target, '.') != NULL ? strrchr (target, '.') + 1 : target;
  g_autofree char *known = NULL;

  /* An effect is a button for Foundry to apply, and no part of the printed text. */
  if (strstr (*markup->label != '\0' ? markup->label : target, "Effect: ") != NULL)
    return;

  if (*markup->label != '\0')
    g_string_append (words, markup->label);
  else if ((known = enrich (markup, "link", name)) != NULL)
    g_string_append (words, known);
  else
    g_string_append (words, is_opaque_id (name) ? "(see Foundry)" : name);
}

static void
write_reference (GString *words, const Markup *markup)
{
  g_auto (GStrv) parts = g_strsplit (markup->body, " ", -1);

  g_string_append (words, markup->label);

  for (guint i = 0; parts[i] != NULL && *markup->label == '\0'; i++)
    {
      const char *value = strchr (parts[i], '=');

      if (value == NULL || i == 0)
        write_camel_case (g_string_append_c (words, ' '), value != NULL ? value + 1 : parts[i]);
    }

  if (words->str[0] == ' ')
    g_string_erase (words, 0, 1);
}

/* The text behind these is not in the file. */
static void
write_label (GString *words, const Markup *markup)
{
  g_string_append (words, markup->label);
}

static void
write_action (GString *words, const Markup *markup)
{
  g_autofree char *action = dup_first_word (markup->body, " ");
  g_autofree char *dc = muster_markup_dup_option (markup->body, "dc=");

  if (*markup->label != '\0')
    g_string_append (words, markup->label);
  else
    muster_phrase_add_title (words, "", action);

  if (g_ascii_isdigit (*dc) && strstr (markup->label, "DC") == NULL)
    g_string_append_printf (words, " (DC %s)", dc);
}

static void
write_command (GString *words, const Markup *markup)
{
  static const char *const rolls[] = {
    "", "/r", "/roll", "/gmr", "/gmroll", "/br", "/blindroll", "/pr", "/sr", NULL,
  };
  gboolean is_lookup = g_str_has_prefix (markup->body, "lookup ");
  g_autofree char *command =
      dup_first_word (*markup->body == '/' || is_lookup ? markup->body : "", " ");
  const char *arguments = markup->body + strlen (command);
  Markup inner = { arguments + strspn (arguments, " "), markup->label, markup->context };
  g_autofree char *known = NULL;

  if (g_strv_contains (rolls, command) && (*command != '\0' || *markup->label == '\0'))
    write_roll (words, &inner);
  else if (g_str_equal (command, "/act"))
    write_action (words, &inner);
  /* A lookup's label is only its fallback. */
  else if ((is_lookup || *markup->label == '\0') &&
           (known = enrich (markup, command, inner.body)) != NULL)
    g_string_append (words, known);
  else if (is_lookup)
    write_label (words, markup);
  else
    write_reference (words, &inner);
}

static WriteFunc
find_writer (const char *opening, gsize length)
{
  static const struct
  {
    const char *opening;
    WriteFunc write;
  } writers[] = {
    { "[", write_command },
    { "@Check", write_check },
    { "@Damage", write_roll },
    { "@Template", write_template },
    { "@Localize", write_label },
    { "@Embed", write_label },
    { "&Reference", write_reference },
  };

  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    if (g_ascii_strncasecmp (writers[i].opening, opening, length) == 0 &&
        writers[i].opening[length] == '\0')
      return writers[i].write;

  return *opening == '@' && length > 1 ? write_link : NULL;
}

/* Returns what closes the bracket at @start. Real packs have slips, such as a brace for it. */
static const char *
find_closing (const char *start, char closing)
{
  const char *brace = NULL;
  guint depth = 0;

  for (const char *p = start; *p != '\0' && *p != '\n' && p < start + LONGEST_MARKUP; p++)
    if (*p == *start)
      depth++;
    else if (*p == closing && --depth == 0)
      return p;
    else if (*p == '}' && brace == NULL)
      brace = p;

  return brace;
}

/* The text around may repeat a word that the markup supplies, as in "a @Check[flat] check". */
static void
drop_repeats (GString *words, const GString *before, const char *after)
{
  const char *last = strrchr (words->str, ' ');
  g_autofree char *first = g_strdup_printf (" %.*s ", (int) strcspn (words->str, " "), words->str);

  if (last == NULL)
    return;

  if (g_str_has_prefix (after, last) && !g_ascii_isalnum (after[strlen (last)]))
    g_string_truncate (words, last - words->str);
  else if (before->len >= strlen (first) &&
           g_str_equal (before->str + before->len - strlen (first), first))
    g_string_erase (words, 0, (gssize) strlen (first) - 1);
}

/* Returns what follows the markup at @start, or @start if there is none. */
static const char *
expand_one (GString *text, const char *start, MusterMarkupContext *context, guint depth)
{
  const char *opening = start + 1 + (*start == '[' ? 0 : strspn (start + 1, LETTERS));
  WriteFunc write = *opening == '[' ? find_writer (start, opening - start) : NULL;
  const char *end = write != NULL ? find_closing (opening, ']') : NULL;
  g_autoptr (GString) words = NULL;
  g_autoptr (GString) label = NULL;
  g_autofree char *body = NULL;
  const char *label_end;

  if (end == NULL)
    return start;

  body = g_strstrip (g_strndup (opening + 1, end - opening - 1));
  end += 1 + (*start == '[' && end[1] == ']');

  label = g_string_new (NULL);
  if (*end == '{' && (label_end = find_closing (end, '}')) != NULL)
    {
      g_autofree char *source = g_strndup (end + 1, label_end - end - 1);

      expand (label, source, context, depth + 1);
      end = label_end + 1;
    }

  words = g_string_new (NULL);
  write (words, &(Markup) { body, label->str, context });
  drop_repeats (words, text, end);

  /* What is looked up may have markup of its own. */
  expand (text, words->str, context, depth + 1);

  return end;
}

static void
expand (GString *text, const char *source, MusterMarkupContext *context, guint depth)
{
  while (*source != '\0' && depth < MAX_DEPTH)
    {
      gsize plain = strcspn (source, "@&[{}*");
      const char *rest = source;

      /* Real packs have stray braces, and Markdown's bold type. */
      if (*source == '{' || *source == '}')
        rest++;
      else if (*source == '*')
        rest += source[1] == '*' ? strspn (source, "*") : g_ascii_isalpha (source[1]) != 0;
      else if (plain == 0)
        rest = expand_one (text, source, context, depth);

      if (rest == source)
        {
          rest += MAX (plain, 1);
          g_string_append_len (text, source, rest - source);
        }
      source = rest;
    }
}

/* Leaves one break, cell mark or space between words, and none at the ends or before a stop. */
static char *
tidy (const char *text)
{
  GString *result = g_string_sized_new (strlen (text));

  while (*text != '\0')
    {
      const char *gap = text;
      gsize length;

      while (g_ascii_isspace (*text) || g_str_has_prefix (text, "\u00a0"))
        text = g_utf8_next_char (text);

      if (text > gap && *text != '\0' && result->len > 0 &&
          (strchr (".,;)", *text) == NULL || g_ascii_isalnum (text[1])))
        {
          gboolean follows_bullet = result->len >= strlen ("•") &&
                                    g_str_equal (result->str + result->len - strlen ("•"), "•");

          if (memchr (gap, '\n', text - gap) != NULL && !follows_bullet)
            g_string_append_c (result, '\n');
          else
            g_string_append (result, memchr (gap, '\t', text - gap) != NULL ? " · " : " ");
        }

      for (length = *text != '\0'; text[length] > ' ' || (text[length] & 0x80) != 0; length++)
        if (text[length] == '\xc2')
          break;

      g_string_append_len (result, text, (gssize) length);
      text += length;

      /* A sentence that ends in "ft." is often given a second stop. */
      if (length > 2 && strncmp (text - 2, "..", 2) == 0 && text[-3] != '.')
        g_string_truncate (result, result->len - 1);
    }

  return g_string_free_and_steal (result);
}

static double
look_up_nothing (const char *name, gpointer user_data)
{
  return NAN;
}

char *
muster_markup_to_text (const char *html, MusterMarkupContext *context)
{
  g_autofree char *source = muster_html_to_text (html);
  g_autoptr (GString) text = g_string_sized_new (strlen (source));

  expand (text, source, context, 0);

  return tidy (text->str);
}

char *
muster_markdown_to_text (const char *markdown)
{
  MusterMarkupContext context = { look_up_nothing };
  g_autoptr (GString) html = g_string_new (NULL);

  for (const char *p = markdown; *p != '\0'; p++)
    {
      gboolean starts_line = p == markdown || p[-1] == '\n';

      if (*p == '\n')
        g_string_append (html, "<br>");
      else if (*p == '*' && starts_line && p[1] == ' ')
        g_string_append (html, "•");
      else if (*p != '*' && *p != '_')
        g_string_append_c (html, *p);
    }

  return muster_markup_to_text (html->str, &context);
}

char *
muster_markup_dup_option (const char *arguments, const char *prefix)
{
  for (const char *p = strstr (arguments, prefix); p != NULL; p = strstr (p + 1, prefix))
    if (p == arguments || p[-1] == '|' || p[-1] == ' ')
      return dup_first_word (p + strlen (prefix), "| ");

  return g_strdup ("");
}
