/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * muster_cli_run:
 * @argv: (array zero-terminated=1): the whole command line
 *
 * Returns: the exit status: 0, or 1 for bad input, or 2 for bad usage
 */
int muster_cli_run (char **argv);

G_END_DECLS
