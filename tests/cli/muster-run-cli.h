/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/**
 * muster_run_cli:
 * @arguments: quoted as for a shell
 * @complaint: (out) (optional): standard error; without it, that must be empty
 *
 * Runs the built muster-cli in the C locale, and asserts that it exits with @status and writes
 * UTF-8.
 *
 * Returns: (transfer full): standard output
 */
char *muster_run_cli (const char *arguments, int status, char **complaint);
char *muster_run_cli_in (const char *locale, const char *arguments, int status, char **complaint);

/**
 * muster_run_cli_json:
 *
 * Returns: (transfer full): what a successful run with --json prints
 */
JsonObject *muster_run_cli_json (const char *arguments);

/**
 * muster_assert_cli_prints:
 *
 * Asserts that a run succeeds and prints exactly @expected.
 */
void muster_assert_cli_prints (const char *arguments, const char *expected);

/**
 * muster_assert_cli_refuses:
 *
 * Asserts that a run exits with @status, prints no answer, and names @cause on standard error.
 */
void muster_assert_cli_refuses (const char *arguments, int status, const char *cause);

/**
 * muster_cli_write_campaign:
 *
 * Returns: (transfer full): the path of war.muster in the test's own folder, which now holds @text
 */
char *muster_cli_write_campaign (const char *text);

G_END_DECLS
