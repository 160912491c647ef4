/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MUSTER_JSON_MAX_NESTING 64
#define MUSTER_JSON_MAX_VALUES 3000000

/**
 * muster_json_describe_fault:
 * @syntax: an error from a #JsonParser
 *
 * Returns: (transfer full): its line, column and cause, fit to show
 */
char *muster_json_describe_fault (const GError *syntax);

/**
 * muster_json_check_limits:
 *
 * Refuses what would take too much memory to parse, and what json-glib would silently alter. It
 * reads @json once and allocates nothing.
 */
gboolean muster_json_check_limits (GBytes *json, GError **error);

/**
 * muster_json_write_record:
 * @format: the version to put under "format", ahead of the record's own keys
 *
 * Safe on any thread.
 *
 * Returns: (transfer full): @record as indented JSON, with its keys in order
 */
GBytes *muster_json_write_record (GVariant *record, int format);

/**
 * muster_json_read_record:
 * @newest: the latest format that this release knows
 * @format: (out) (optional): the format that @json is in
 *
 * Safe on any thread.
 *
 * Returns: (transfer full) (nullable): the record that muster_json_write_record() wrote
 */
GVariant *muster_json_read_record (GBytes *json, int newest, int *format, GError **error);

G_END_DECLS
