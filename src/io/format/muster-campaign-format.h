/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "model/campaign/muster-campaign.h"

G_BEGIN_DECLS

/* Raise it whenever a released version could not read what this one writes. */
#define MUSTER_CAMPAIGN_FORMAT 2

#define MUSTER_CAMPAIGN_SUFFIX ".muster"
#define MUSTER_CAMPAIGN_MAX_SIZE (128 * 1000 * 1000)

/**
 * muster_campaign_encode:
 * @record: a campaign's record
 *
 * Safe on any thread.
 *
 * Returns: (transfer full) (nullable): its file, unless Muster would refuse to open that
 */
GBytes *muster_campaign_encode (GVariant *record, GError **error);

/**
 * muster_campaign_to_bytes:
 *
 * Returns: (transfer full): what its `.muster` file holds
 */
GBytes *muster_campaign_to_bytes (MusterCampaign *self);

/**
 * muster_campaign_new_from_bytes:
 * @format: (out) (optional): the format version that @bytes are in
 *
 * Safe on any thread.
 *
 * Returns: (transfer full) (nullable): the campaign
 */
MusterCampaign *muster_campaign_new_from_bytes (GBytes *bytes, int *format, GError **error);

/* The two halves of muster_campaign_new_from_bytes(). The second migrates @json in place. */
JsonObject *muster_campaign_parse (GBytes *bytes, int *format, GError **error);
MusterCampaign *muster_campaign_new_from_json (JsonObject *json, int format, GError **error);

G_END_DECLS
