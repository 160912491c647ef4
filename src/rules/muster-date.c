/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/muster-date.h"

#include <glib/gi18n.h>

#include "rules/muster-error.h"

#define MAX_NUMBERS 3

static const char *const our_months[] = {
  NC_ ("month in a date", "January"),   NC_ ("month in a date", "February"),
  NC_ ("month in a date", "March"),     NC_ ("month in a date", "April"),
  NC_ ("month in a date", "May"),       NC_ ("month in a date", "June"),
  NC_ ("month in a date", "July"),      NC_ ("month in a date", "August"),
  NC_ ("month in a date", "September"), NC_ ("month in a date", "October"),
  NC_ ("month in a date", "November"),  NC_ ("month in a date", "December"),
};

static int
count_months (const MusterMonths *self)
{
  return (int) (self->n_months > 0 ? self->n_months : G_N_ELEMENTS (our_months));
}

static int
get_length (const MusterMonths *self, int year, int month)
{
  return self->n_months > 0 ? self->lengths[month - 1] : g_date_get_days_in_month (month, year);
}

static int
count_days_before (const MusterMonths *self, int month)
{
  int days = 0;

  for (int i = 0; i < month - 1; i++)
    days += self->lengths[i];

  return days;
}

static int
get_number (const MusterMonths *self, MusterDate date)
{
  GDate ours = { 0 };

  if (self->n_months > 0)
    return (date.year - 1) * count_days_before (self, count_months (self) + 1) +
           count_days_before (self, date.month) + date.day - 1;

  g_date_set_dmy (&ours, date.day, date.month, date.year);

  return (int) g_date_get_julian (&ours) - 1;
}

static int
get_last_number (const MusterMonths *self)
{
  return get_number (self, (MusterDate) { MUSTER_MAX_YEAR + 1, 1, 1 }) - 1;
}

static gboolean
exists (const MusterMonths *self, MusterDate date)
{
  return date.day >= 1 && date.day <= get_length (self, date.year, date.month);
}

/* The longest name wins, and is cut out of @text, since it may have digits of its own. */
static int
take_whole_month (const MusterMonths *self, char *text)
{
  char *place = NULL;
  gsize length = 0;
  int found = 0;

  for (int month = 1; month <= count_months (self); month++)
    {
      g_autofree char *name = g_utf8_casefold (muster_months_get_name (self, month), -1);

      if (strlen (name) > length && strstr (text, name) != NULL)
        {
          place = strstr (text, name);
          length = strlen (name);
          found = month;
        }
    }

  if (found != 0)
    memset (place, ' ', length);

  return found;
}

/* Returns the one month that begins with @word, or 0. */
static int
complete_month (const MusterMonths *self, const char *word)
{
  int found = 0;

  for (int month = 1; month <= count_months (self); month++)
    {
      g_autofree char *name = g_utf8_casefold (muster_months_get_name (self, month), -1);

      if (g_str_has_prefix (name, word))
        found = found == 0 ? month : -1;
    }

  return MAX (found, 0);
}

/* Leaves 0 for a month that @text does not give, and -1 for such a year. */
static gboolean
read_date (const MusterMonths *self, const char *text, MusterDate *date)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  int month = take_whole_month (self, folded);
  g_auto (GStrv) words = g_strsplit_set (folded, " \t,./-", -1);
  int numbers[MAX_NUMBERS + 1] = { -1, -1, -1 };
  gboolean has_words = FALSE;
  guint n = 0;

  for (char **word = words; *word != NULL && n <= MAX_NUMBERS; word++)
    if (g_ascii_isdigit (**word))
      numbers[n++] = (int) MIN (g_ascii_strtoull (*word, NULL, 10), G_MAXINT);
    else if (**word != '\0' && month == 0)
      {
        has_words = TRUE;
        month = complete_month (self, *word);
      }

  /* A feast between the months is a month of one day, and goes by its name alone. */
  if (month != 0 && n <= 1 && get_length (self, 1, month) == 1)
    *date = (MusterDate) { numbers[0], month, 1 };
  else if (month != 0 ? n == 1 || n == 2 : n == 1 && !has_words)
    *date = (MusterDate) { numbers[1], month, numbers[0] };
  else if (month == 0 && n == 3 && !has_words && strchr (text, '-') != NULL && numbers[1] >= 1 &&
           numbers[1] <= count_months (self))
    *date = (MusterDate) { numbers[0], numbers[1], numbers[2] };
  else
    return FALSE;

  return TRUE;
}

static int
find_nearest_year (const MusterMonths *self, MusterDate date, int today)
{
  int now = muster_months_get_date (self, today).year;
  int distance = G_MAXINT;
  int nearest = now;

  for (date.year = MAX (now - 1, 1); date.year <= MIN (now + 1, MUSTER_MAX_YEAR); date.year++)
    if (exists (self, date) && ABS (get_number (self, date) - today) < distance)
      {
        distance = ABS (get_number (self, date) - today);
        nearest = date.year;
      }

  return nearest;
}

static gboolean
fail_to_read (const MusterMonths *self, const char *text, int today, GError **error)
{
  g_autofree char *example = muster_months_format (self, today, TRUE);

  return muster_fail (
      error, MUSTER_ERROR_INVALID,
      /* Translators: what was typed, then today's date as an example */
      _ ("“%s” is not a date. Type one like “%s”, or “+3” for three days from today."), text,
      example);
}

static gboolean
fail_on_year (GError **error)
{
  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("The calendar runs from year 1 to year %d"),
                      MUSTER_MAX_YEAR);
}

static gboolean
parse_relative (const MusterMonths *self, const char *text, int today, int *number, GError **error)
{
  char *end;
  gint64 days = g_ascii_strtoll (text, &end, 10);

  if (end == text || end[strspn (end, " ")] != '\0')
    return fail_to_read (self, text, today, error);
  if (days < -today || days > get_last_number (self) - today)
    return fail_on_year (error);

  *number = today + (int) days;

  return TRUE;
}

const char *
muster_months_get_name (const MusterMonths *self, int month)
{
  g_return_val_if_fail (month >= 1 && month <= count_months (self), "");

  return self->n_months > 0 ? self->names[month - 1]
                            : g_dpgettext2 (NULL, "month in a date", our_months[month - 1]);
}

MusterDate
muster_months_get_date (const MusterMonths *self, gint64 number)
{
  g_return_val_if_fail (self != NULL, (MusterDate) { 0 });

  int day = (int) CLAMP (number, 0, get_last_number (self));
  MusterDate date = { .month = 1 };
  GDate ours = { 0 };
  int days_a_year;

  if (self->n_months == 0)
    {
      g_date_set_julian (&ours, day + 1);

      return (MusterDate) { g_date_get_year (&ours), g_date_get_month (&ours),
                            g_date_get_day (&ours) };
    }

  days_a_year = MAX (count_days_before (self, count_months (self) + 1), 1);
  date.year = day / days_a_year + 1;

  for (date.day = day % days_a_year + 1; date.day > self->lengths[date.month - 1]; date.month++)
    date.day -= self->lengths[date.month - 1];

  return date;
}

char *
muster_months_format (const MusterMonths *self, gint64 number, gboolean with_year)
{
  MusterDate date = muster_months_get_date (self, number);
  const char *month = muster_months_get_name (self, date.month);
  g_autofree char *day = get_length (self, date.year, date.month) == 1
                             ? g_strdup (month)
                             /* Translators: a day and a month, such as “14 March” */
                             : g_strdup_printf (C_ ("date", "%d %s"), date.day, month);

  if (!with_year || date.year == 1)
    return g_steal_pointer (&day);

  /* Translators: a day with its month, then the year */
  return g_strdup_printf (C_ ("date", "%s %d"), day, date.year);
}

gboolean
muster_months_parse (const MusterMonths *self,
                     const char *text,
                     int today,
                     int *number,
                     GError **error)
{
  MusterDate now = muster_months_get_date (self, today);
  MusterDate date;
  int length;

  g_return_val_if_fail (text != NULL && number != NULL, FALSE);

  if (muster_date_text_is_relative (text))
    return parse_relative (self, text, today, number, error);
  if (!read_date (self, text, &date))
    return fail_to_read (self, text, today, error);

  if (date.month == 0)
    date = (MusterDate) { now.year, now.month, date.day };
  else if (date.year < 0)
    date.year = find_nearest_year (self, date, today);

  if (date.year < 1 || date.year > MUSTER_MAX_YEAR)
    return fail_on_year (error);

  length = get_length (self, date.year, date.month);
  if (!exists (self, date))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        /* Translators: %s is a month */
                        ngettext ("There is no such date: %s has %d day",
                                  "There is no such date: %s has %d days", length),
                        muster_months_get_name (self, date.month), length);

  *number = get_number (self, date);

  return TRUE;
}

gboolean
muster_date_text_is_relative (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  text += strspn (text, " ");

  return *text == '+' || *text == '-';
}
