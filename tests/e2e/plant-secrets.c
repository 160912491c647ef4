/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints a campaign file with a marker in every secret field. */

#include <stdio.h>

#include "muster-secrets.h"

int
main (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autofree char *text = NULL;

  muster_secrets_plant (campaign);
  text = muster_test_save (campaign);

  return fputs (text, stdout) == EOF;
}
