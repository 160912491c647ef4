/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The test program that includes this defines the struct. */
typedef struct _Fixture Fixture;

typedef struct
{
  const char *path;
  void (*run) (Fixture *fixture, gconstpointer data);
} MusterTestCase;

/**
 * muster_test_add_cases:
 * @cases: an array of #MusterTestCase, each of which gets a fresh fixture
 */
#define muster_test_add_cases(cases, set_up, tear_down) \
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)      \
  g_test_add ((cases)[i].path, Fixture, NULL, set_up, (cases)[i].run, tear_down)

G_END_DECLS
