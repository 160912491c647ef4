/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/muster-campaign-file.h"

G_BEGIN_DECLS

/* The dialogs in which a campaign is a file. Each reports its own failure. */

void muster_campaign_dialogs_open (GtkWindow *window);
void muster_campaign_dialogs_save_copy (GtkWindow *window, MusterCampaignFile *file);
void muster_campaign_dialogs_show_file (GtkWindow *window, GFile *location);

/**
 * muster_campaign_dialogs_ask_unsaved:
 * @error: why the campaign cannot be saved
 *
 * Returns: (transfer none): the dialog, whose response is "discard" if the GM leaves all the same
 */
AdwDialog *muster_campaign_dialogs_ask_unsaved (GtkWindow *window, const GError *error);

G_END_DECLS
