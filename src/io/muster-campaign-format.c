/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/muster-campaign-format.h"

#include "io/muster-json.h"

GBytes *
muster_campaign_to_bytes (MusterCampaign *self)
{
  return muster_json_write_record (muster_object_get_record (self), MUSTER_CAMPAIGN_FORMAT);
}

MusterCampaign *
muster_campaign_new_from_bytes (GBytes *bytes, int *format, GError **error)
{
  g_autoptr (GVariant) record =
      muster_json_read_record (bytes, MUSTER_CAMPAIGN_FORMAT, format, error);

  return record != NULL ? muster_campaign_new_from_record (record, error) : NULL;
}
