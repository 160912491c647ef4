/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * muster_string_add:
 * @words: (nullable): the next item of a list
 *
 * Appends @words, after @separator if @text has begun. Empty @words add nothing.
 */
void muster_string_add (GString *text, const char *separator, const char *words);

/**
 * muster_string_take:
 * @words: (transfer full) (nullable): as for muster_string_add()
 */
void muster_string_take (GString *text, const char *separator, char *words);

G_END_DECLS
