/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MUSTER_ERROR (muster_error_quark ())

/**
 * MusterError:
 * @MUSTER_ERROR_INVALID: typed text or a file's content makes no sense
 * @MUSTER_ERROR_ILLEGAL: the rules forbid an order
 * @MUSTER_ERROR_TOO_LARGE: the input is past a documented limit
 * @MUSTER_ERROR_TOO_NEW: a later release wrote the file
 *
 * Every message in this domain is translated and fit to show to the GM.
 */
typedef enum
{
  MUSTER_ERROR_INVALID,
  MUSTER_ERROR_ILLEGAL,
  MUSTER_ERROR_TOO_LARGE,
  MUSTER_ERROR_TOO_NEW,
} MusterError;

GQuark muster_error_quark (void);

/**
 * muster_fail:
 *
 * Sets @error, so that a refusal is one statement: `return muster_fail (error, …)`.
 *
 * Returns: %FALSE
 */
#define muster_fail(error, code, ...) (g_set_error (error, MUSTER_ERROR, code, __VA_ARGS__), FALSE)

G_END_DECLS
