/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/storage/muster-campaign-file.h"
#include "ui/workspace/muster-workspace.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_WINDOW (muster_window_get_type ())

/**
 * MusterWindow:
 *
 * The GM's window, on one campaign or on the welcome page.
 */
G_DECLARE_FINAL_TYPE (MusterWindow, muster_window, MUSTER, WINDOW, AdwApplicationWindow)

/**
 * muster_window_new:
 * @welcome: %FALSE if a campaign is about to be opened, which spares building the welcome page
 */
MusterWindow *muster_window_new (GtkApplication *application, gboolean welcome);

/**
 * muster_window_shows:
 * @location: (nullable): a campaign's file, or %NULL to ask whether the window is free
 */
gboolean muster_window_shows (MusterWindow *self, GFile *location);

/**
 * muster_window_open:
 * @self: a free window
 *
 * Loads a campaign in the background, and shows it or says why it cannot. A window that is not yet
 * on the screen presents itself.
 */
void muster_window_open (MusterWindow *self, GFile *location);

/**
 * muster_window_begin_opening:
 *
 * The two halves of muster_window_open(), for a file that the caller is already loading.
 */
void muster_window_begin_opening (MusterWindow *self, GFile *location);
void muster_window_finish_opening (MusterWindow *self, GAsyncResult *result);

/**
 * muster_window_adopt:
 * @campaign: one that has no file yet
 *
 * Saves @campaign in the data folder and shows it, here if the window is free and else in a new
 * one.
 */
void muster_window_adopt (MusterWindow *self, MusterCampaign *campaign);

/**
 * muster_window_get_file:
 *
 * Returns: (transfer none) (nullable): the campaign that is showing
 */
MusterCampaignFile *muster_window_get_file (MusterWindow *self);

/* Each is %NULL on the welcome page. */
MusterCampaign *muster_window_get_campaign (MusterWindow *self);
MusterWorkspace *muster_window_get_workspace (MusterWindow *self);

/**
 * muster_window_show_file:
 * @file: (nullable): a campaign, or %NULL for the welcome page
 *
 * Drops the campaign that was showing, saved or not; muster_leave() is the careful way.
 */
void muster_window_show_file (MusterWindow *self, MusterCampaignFile *file);

/**
 * muster_window_close_dialogs:
 * @force: whether even a dialog that would ask about its draft goes
 *
 * Returns: whether all have closed
 */
gboolean muster_window_close_dialogs (MusterWindow *self, gboolean force);

/**
 * muster_window_add_toast:
 * @toast: (transfer full): one with a button of its own; for any other, see muster_toast()
 */
void muster_window_add_toast (MusterWindow *self, AdwToast *toast);

G_END_DECLS
