/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/storage/muster-campaign-store.h"
#include "muster-test.h"

G_BEGIN_DECLS

/* For tests run with %G_TEST_OPTION_ISOLATE_DIRS. */

/**
 * muster_test_home_path:
 *
 * Returns: (transfer full): the path of @name in the test's home, with the folders above it made
 */
char *muster_test_home_path (const char *name);

/**
 * muster_test_rename:
 *
 * Renames @campaign in a step called @name.
 */
void muster_test_rename (MusterCampaign *campaign, const char *name);

/**
 * muster_test_write_campaign:
 *
 * Writes a new campaign called @name, as another program would.
 */
void muster_test_write_campaign (const char *path, const char *name);

void muster_test_assert_file_named (const char *path, const char *name);
void muster_test_assert_file_holds (const char *path, const char *text);

/**
 * muster_test_store_save:
 *
 * Saves @campaign, and asserts that no other version was in the way.
 */
gboolean
muster_test_store_save (MusterCampaignStore *store, MusterCampaign *campaign, GError **error);

/**
 * muster_test_release:
 * @object: (transfer full): one that work in the background may still hold
 *
 * Drops it, and waits until it is gone.
 */
void muster_test_release (gpointer object);

/**
 * muster_test_cap_memory:
 *
 * Ends the program if it ever asks for more than 500 MB, besides its threads' stacks.
 */
void muster_test_cap_memory (void);

G_END_DECLS
