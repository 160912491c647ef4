/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"
#include "rules/muster-date.h"

G_BEGIN_DECLS

/* How far a day may lie from the campaign's first, either way. */
#define MUSTER_MAX_DAY 1000000

/* A `const int` that holds a day. */
#define MUSTER_DAY(Type, member) MUSTER_INT (Type, member, -MUSTER_MAX_DAY, MUSTER_MAX_DAY, 0)

#define MUSTER_TYPE_CALENDAR (muster_calendar_get_type ())

G_DECLARE_FINAL_TYPE (MusterCalendar, muster_calendar, MUSTER, CALENDAR, MusterObject)

/**
 * MusterCalendar:
 * @month_names: with @month_lengths, the GM's own months; none for ours
 * @origin: the number that #MusterMonths gives to day 0
 *
 * A campaign's calendar (T1), which it has only once the GM has given a date. A day counts from the
 * campaign's first, so other months rename the days and move nothing.
 *
 * The functions below take any object of the campaign.
 */
struct _MusterCalendar
{
  MusterObject parent_instance;

  const char *const *const month_names;
  const GArray *const month_lengths;
  const int origin;
  const int today;
};

int muster_calendar_get_today (gpointer object);
void muster_calendar_set_today (gpointer object, int day);
MusterDate muster_calendar_get_date (gpointer object, int day);
const char *muster_calendar_get_month_name (gpointer object, int month);

/**
 * muster_calendar_describe_day:
 *
 * Returns: (transfer full): such as "14 March 412", or "" if no calendar is kept
 */
char *muster_calendar_describe_day (gpointer object, int day);

/**
 * muster_calendar_describe_day_briefly:
 *
 * Returns: (transfer full): the same, less the year if that is today's
 */
char *muster_calendar_describe_day_briefly (gpointer object, int day);

/**
 * muster_calendar_describe_wait:
 *
 * Returns: (transfer full): such as "16 March, in 2 days", or "" if no calendar is kept
 */
char *muster_calendar_describe_wait (gpointer object, int day);

/**
 * muster_calendar_read_day:
 * @text: as for muster_months_parse()
 * @day: (out): the day that it names
 *
 * Call it in the transaction that uses @day, because the first date that a GM types starts the
 * calendar on that date. A failure changes nothing.
 */
gboolean muster_calendar_read_day (gpointer object, const char *text, int *day, GError **error);

/**
 * muster_calendar_dup_months:
 *
 * Returns: (transfer full): the GM's own months, as muster_calendar_define() takes them
 */
char *muster_calendar_dup_months (gpointer object);

/**
 * muster_calendar_define:
 * @months: a line for each, with its name and then its length; no lines for our own
 * @today: what today is called from now on
 *
 * Gives the days other names. Everything stays as many days from today as it was.
 */
gboolean
muster_calendar_define (gpointer object, const char *months, const char *today, GError **error);

G_END_DECLS
