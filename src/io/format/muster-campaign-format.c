/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/format/muster-campaign-format.h"

#include <glib/gi18n.h>

#include "io/format/muster-format-1-armies.h"
#include "io/format/muster-migration.h"
#include "io/text/muster-json-object.h"
#include "rules/muster-error.h"

static gboolean
check_size (GBytes *bytes, GError **error)
{
  g_autofree char *limit = g_format_size (MUSTER_CAMPAIGN_MAX_SIZE);

  if (g_bytes_get_size (bytes) > MUSTER_CAMPAIGN_MAX_SIZE)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("The file is larger than %s"), limit);

  return TRUE;
}

GBytes *
muster_campaign_encode (GVariant *record, GError **error)
{
  g_autoptr (MusterCampaign) reopened = muster_campaign_new_from_record (record, error);
  g_autoptr (GBytes) bytes = reopened != NULL ? muster_campaign_to_bytes (reopened) : NULL;

  if (bytes != NULL && check_size (bytes, error) && muster_json_check_limits (bytes, error))
    return g_steal_pointer (&bytes);

  /* Translators: followed by the reason */
  g_prefix_error_literal (error, _ ("Undo the last change, as the file would not open again: "));

  return NULL;
}

GBytes *
muster_campaign_to_bytes (MusterCampaign *self)
{
  return muster_json_write_object (self, MUSTER_CAMPAIGN_FORMAT);
}

MusterCampaign *
muster_campaign_new_from_bytes (GBytes *bytes, int *format, GError **error)
{
  int found = 0;
  g_autoptr (JsonObject) json = muster_campaign_parse (bytes, &found, error);

  if (format != NULL)
    *format = found;

  return json != NULL ? muster_campaign_new_from_json (json, found, error) : NULL;
}

JsonObject *
muster_campaign_parse (GBytes *bytes, int *format, GError **error)
{
  return check_size (bytes, error)
             ? muster_json_parse (bytes, MUSTER_CAMPAIGN_FORMAT, format, error)
             : NULL;
}

MusterCampaign *
muster_campaign_new_from_json (JsonObject *json, int format, GError **error)
{
  g_autoptr (MusterCampaign) self = NULL;

  muster_migrate (json, format);

  self = muster_json_read_object (json, MUSTER_TYPE_CAMPAIGN, error);
  if (self == NULL || !muster_document_open (MUSTER_DOCUMENT (self), error))
    return NULL;

  if (format == 1)
    muster_format_1_note_armies (self);

  return g_steal_pointer (&self);
}
