/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small pieces of statblock text. It is content, as its source wrote it, and is not translated. */

#pragma once

#include "rules/muster-string.h"

G_BEGIN_DECLS

/**
 * muster_phrase_printf:
 *
 * Like muster_string_add(), with a format.
 */
void muster_phrase_printf (GString *phrase, const char *separator, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/**
 * muster_phrase_add_slug:
 *
 * Like muster_string_add(), with "cold-iron" written as "cold iron".
 */
void muster_phrase_add_slug (GString *phrase, const char *separator, const char *slug);

/**
 * muster_phrase_add_title:
 *
 * Like muster_string_add(), with "force-open" written as "Force Open".
 */
void muster_phrase_add_title (GString *phrase, const char *separator, const char *slug);

/**
 * muster_phrase_add_aside:
 *
 * Appends @words in brackets, unless they are empty or have their own.
 */
void muster_phrase_add_aside (GString *phrase, const char *words);

/**
 * muster_phrase_is_blank:
 *
 * Returns: whether @text is empty, or a placeholder such as "--" or "n/a"
 */
gboolean muster_phrase_is_blank (const char *text);

/**
 * muster_phrase_parse_figure:
 *
 * Reads "15", "+5", "−1", "95.0", "1,380" or "59 (7d10+21)", but not "7d10", "2.5" or "8.000".
 *
 * Returns: a whole number, or NaN
 */
double muster_phrase_parse_figure (const char *text);

/**
 * muster_phrase_take_figure:
 * @text: (inout): moved past the figure, if there is one
 *
 * Reads the number that begins an entry such as "12/15" or "+9; darkvision", unless it is dice.
 *
 * Returns: a whole number, or NaN
 */
double muster_phrase_take_figure (const char **text);

/**
 * muster_phrase_find_modifier:
 * @name: a word or its beginning, such as "Fort"
 *
 * Returns: the figure that follows @name in @text, or NaN
 */
double muster_phrase_find_modifier (const char *text, const char *name);

/**
 * muster_phrase_trim:
 *
 * Returns: (transfer full): @text without the commas and semicolons at its ends
 */
char *muster_phrase_trim (const char *text);

/**
 * muster_phrase_unwrap:
 *
 * Returns: (transfer full): the same, and without any brackets around all of it
 */
char *muster_phrase_unwrap (const char *text);

G_END_DECLS
