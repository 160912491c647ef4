/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "rules/muster-error.h"

G_BEGIN_DECLS

typedef struct _MusterInvocation MusterInvocation;

/**
 * MusterCommand:
 * @name: one word or several, such as "odds war"
 * @synopsis: its operands and required options
 * @summary: one line, marked with N_()
 * @has_json: whether it offers --json
 * @run: calls muster_invocation_parse(), then prints its answer with g_print(). An error of
 *   %G_OPTION_ERROR is bad usage, and any other is bad input.
 *
 * One thing that muster-cli does. Each has its own file and a line in the list in muster-cli.c.
 */
typedef struct
{
  const char *name;
  const char *synopsis;
  const char *summary;
  guint min_operands;
  guint max_operands;
  gboolean has_json;
  gboolean (*run) (MusterInvocation *call, GError **error);
} MusterCommand;

/**
 * MusterInvocation:
 * @operands: once parsed, the arguments that are not options, as bytes fit for file names
 * @json: once parsed, whether --json was given
 *
 * One run of a command.
 */
struct _MusterInvocation
{
  const MusterCommand *command;
  GStrv arguments;
  GStrv operands;
  gboolean json;
};

/**
 * muster_fail_usage:
 *
 * Like muster_fail(), for a command line of the wrong shape.
 */
#define muster_fail_usage(error, ...) \
  (g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__), FALSE)

/**
 * muster_invocation_parse:
 * @options: (nullable): the command's own. Take numbers as strings and read them with the functions
 *   below, so that a bad one is bad input.
 *
 * Reads the options and counts the operands. With --help, it prints that and exits.
 */
gboolean
muster_invocation_parse (MusterInvocation *self, const GOptionEntry *options, GError **error);
void muster_invocation_clear (MusterInvocation *self);

/**
 * muster_cli_require:
 * @value: (nullable): what was given for @option
 *
 * Returns: whether anything was
 */
gboolean muster_cli_require (const char *option, const char *value, GError **error);

/**
 * muster_cli_read_int:
 * @name: the operand or option, as the synopsis spells it
 * @text: (nullable): %NULL, for an option not given, leaves @value as it is
 */
gboolean muster_cli_read_int (const char *name,
                              const char *text,
                              int min,
                              int max,
                              int *value,
                              GError **error);

/**
 * muster_cli_read_race:
 * @max: the most that a side can start with
 * @sides: (out) (array fixed-size=2): the allies' figure and the enemy's
 * @success: (out): the allies' chance at each step
 *
 * Parses the whole of a command line of the form `ALLIES ENEMY --success P`.
 */
gboolean muster_cli_read_race (MusterInvocation *call,
                               const char *success_help,
                               int max,
                               int *sides,
                               double *success,
                               GError **error);

/**
 * muster_cli_format_chance:
 *
 * Returns: (transfer full): a percentage, which is 0 or 100 only for a certainty
 */
char *muster_cli_format_chance (double chance);

/**
 * muster_cli_print_chance:
 *
 * Prints a line such as "Win: 49.09%".
 */
void muster_cli_print_chance (const char *label, double chance);
void muster_cli_print_json (JsonObject *object);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterInvocation, muster_invocation_clear)

G_END_DECLS
