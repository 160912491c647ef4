/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/world/muster-calendar.h"

#include <glib/gi18n.h>

#include "model/core/muster-history.h"
#include "rules/muster-error.h"

static const MusterProperty properties[] = {
  MUSTER_TEXTS (MusterCalendar, month_names),
  MUSTER_INTS (MusterCalendar, month_lengths, 1, MUSTER_MAX_MONTH_LENGTH),
  MUSTER_INT (MusterCalendar, origin, -MUSTER_MAX_DAY, G_MAXINT - MUSTER_MAX_DAY, 0),
  MUSTER_DAY (MusterCalendar, today),
};

G_DEFINE_FINAL_TYPE (MusterCalendar, muster_calendar, MUSTER_TYPE_OBJECT)

static MusterList *
get_calendars (gpointer object)
{
  return muster_list_of (object, MUSTER_TYPE_CALENDAR);
}

static MusterCalendar *
find (gpointer object)
{
  return muster_object_get_document (object) != NULL ? muster_list_get (get_calendars (object), 0)
                                                     : NULL;
}

static MusterCalendar *
ensure (gpointer object)
{
  return find (object) != NULL ? find (object) : muster_list_add (get_calendars (object), NULL);
}

static MusterMonths
get_months (MusterCalendar *self)
{
  if (self == NULL)
    return (MusterMonths) { NULL };

  return (MusterMonths) { self->month_names, (const int *) self->month_lengths->data,
                          self->month_lengths->len };
}

static int
get_number (MusterCalendar *self, int day)
{
  return MAX ((self != NULL ? self->origin : 0) + day, 0);
}

static char *
format (gpointer object, int day, gboolean with_year)
{
  MusterCalendar *self = find (object);
  MusterMonths months = get_months (self);

  return self != NULL ? muster_months_format (&months, get_number (self, day), with_year)
                      : g_strdup ("");
}

static gboolean
read_month (const char *line, GPtrArray *names, GArray *lengths, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^(.*\\pL.*?)[\\s,;:]+([0-9]{1,9})$", line, 0, 0);
  int length = g_strv_length (parts) > 2 ? (int) g_ascii_strtoll (parts[2], NULL, 10) : 0;

  if (length < 1 || length > MUSTER_MAX_MONTH_LENGTH)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%s” is not a month’s name followed by a length of 1 to %d days"), line,
                        MUSTER_MAX_MONTH_LENGTH);
  if (g_ptr_array_find_with_equal_func (names, parts[1], g_str_equal, NULL))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Two months are called “%s”"), parts[1]);
  if (names->len == MUSTER_MAX_MONTHS)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("A year can have at most %d months"),
                        MUSTER_MAX_MONTHS);

  g_ptr_array_add (names, g_strdup (parts[1]));
  g_array_append_val (lengths, length);

  return TRUE;
}

static gboolean
muster_calendar_validate (MusterObject *object, GError **error)
{
  MusterCalendar *self = MUSTER_CALENDAR (object);

  if (g_strv_length ((GStrv) self->month_names) != self->month_lengths->len)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("each month needs a name and a length"));
  if (self->month_lengths->len > MUSTER_MAX_MONTHS)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("A year can have at most %d months"),
                        MUSTER_MAX_MONTHS);

  return TRUE;
}

static void
muster_calendar_class_init (MusterCalendarClass *klass)
{
  MUSTER_OBJECT_CLASS (klass)->validate = muster_calendar_validate;
  muster_object_class_install (klass, properties, G_N_ELEMENTS (properties));
}

static void
muster_calendar_init (MusterCalendar *self)
{
}

int
muster_calendar_get_today (gpointer object)
{
  MusterCalendar *self = find (object);

  return self != NULL ? self->today : 0;
}

void
muster_calendar_set_today (gpointer object, int day)
{
  MUSTER_TRANSACTION (object, _ ("Change the Day"));

  g_object_set (ensure (object), "today", CLAMP (day, -MUSTER_MAX_DAY, MUSTER_MAX_DAY), NULL);
}

MusterDate
muster_calendar_get_date (gpointer object, int day)
{
  MusterMonths months = get_months (find (object));

  return muster_months_get_date (&months, get_number (find (object), day));
}

const char *
muster_calendar_get_month_name (gpointer object, int month)
{
  MusterMonths months = get_months (find (object));

  return muster_months_get_name (&months, month);
}

char *
muster_calendar_describe_day (gpointer object, int day)
{
  return format (object, day, TRUE);
}

char *
muster_calendar_describe_day_briefly (gpointer object, int day)
{
  return format (object, day,
                 muster_calendar_get_date (object, day).year !=
                     muster_calendar_get_date (object, muster_calendar_get_today (object)).year);
}

char *
muster_calendar_describe_wait (gpointer object, int day)
{
  g_autofree char *date = muster_calendar_describe_day_briefly (object, day);
  int wait = day - muster_calendar_get_today (object);

  if (*date == '\0')
    return g_steal_pointer (&date);
  if (wait == 0)
    return g_strdup (_ ("Today"));
  if (wait < 0)
    /* Translators: %s is a date */
    return g_strdup_printf (ngettext ("%s, %d day ago", "%s, %d days ago", -wait), date, -wait);

  /* Translators: %s is a date */
  return g_strdup_printf (ngettext ("%s, in %d day", "%s, in %d days", wait), date, wait);
}

gboolean
muster_calendar_read_day (gpointer object, const char *text, int *day, GError **error)
{
  MusterCalendar *self = find (object);
  MusterMonths months = get_months (self);
  int origin = self != NULL ? self->origin : 0;
  int number;

  g_return_val_if_fail (text != NULL && day != NULL, FALSE);

  if (!muster_months_parse (&months, text, get_number (self, muster_calendar_get_today (object)),
                            &number, error))
    return FALSE;

  if (self == NULL && !muster_date_text_is_relative (text))
    origin = number;
  if (ABS (number - origin) > MUSTER_MAX_DAY)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                        _ ("That is too far from the campaign’s first day. Check the year."));

  g_object_set (ensure (object), "origin", origin, NULL);
  *day = number - origin;

  return TRUE;
}

char *
muster_calendar_dup_months (gpointer object)
{
  MusterMonths months = get_months (find (object));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < months.n_months; i++)
    g_string_append_printf (text, "%s%s %d", i > 0 ? "\n" : "", months.names[i], months.lengths[i]);

  return g_string_free_and_steal (text);
}

gboolean
muster_calendar_define (gpointer object, const char *months, const char *today, GError **error)
{
  MUSTER_TRANSACTION (object, _ ("Change the Calendar"));
  g_auto (GStrv) lines = g_strsplit_set (months, "\r\n", -1);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GArray) lengths = muster_ints_new (NULL, 0);
  int day = muster_calendar_get_today (object);
  MusterDate now = muster_calendar_get_date (object, day);
  g_autofree char *first = g_strdup_printf ("%d-1-1", now.year);
  g_autofree char *next = g_strdup_printf ("%d-1-1", MIN (now.year + 1, MUSTER_MAX_YEAR));
  MusterMonths year;
  int next_number;
  int number;

  for (char **line = lines; *line != NULL; line++)
    if (*g_strstrip (*line) != '\0' && !read_month (*line, names, lengths, error))
      return FALSE;

  year = (MusterMonths) { (const char *const *) names->pdata, (int *) lengths->data, lengths->len };

  /* Blank is New Year's Day. Seen from the middle of this year, a date with no year is in it. */
  muster_months_parse (&year, first, 0, &number, NULL);
  muster_months_parse (&year, next, 0, &next_number, NULL);
  if (*today != '\0' &&
      !muster_months_parse (&year, today, number + (next_number - number) / 2, &number, error))
    return FALSE;

  g_object_set (ensure (object), "month-names", names->pdata, "month-lengths", lengths, "origin",
                number - day, NULL);

  return TRUE;
}
