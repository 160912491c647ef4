/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/theatre/muster-theatre-secrets.h"

#include <glib/gi18n.h>

#include "model/game/muster-game.h"
#include "model/theatre/muster-situation.h"

static gboolean
place_is_known (MusterObject *object, const MusterAudience *audience)
{
  return !MUSTER_PLACE (object)->is_hidden;
}

static MusterSecrecy
place_get_secrecy (MusterObject *object)
{
  return MUSTER_PLACE (object)->is_hidden ? MUSTER_SECRECY_HIDDEN : MUSTER_SECRECY_NONE;
}

static char *
place_describe (MusterObject *object)
{
  return g_strdup (_ ("Not on the players’ map"));
}

static void
place_reveal (MusterObject *object)
{
  g_object_set (object, "is-hidden", FALSE, NULL);
}

static gboolean
holding_is_known (MusterObject *object, const MusterAudience *audience)
{
  MusterHolding *holding = MUSTER_HOLDING (object);

  return holding->battle != 0
             ? muster_audience_sees (audience, muster_object_lookup (holding, holding->battle))
             : !holding->is_secret;
}

static char *
holding_dup_name (MusterObject *object, const MusterAudience *audience)
{
  MusterHolding *holding = MUSTER_HOLDING (object);

  return muster_describe_handover (
      muster_object_get_name (muster_object_lookup (holding, holding->place)), holding->name);
}

static MusterSecrecy
holding_get_secrecy (MusterObject *object)
{
  MusterHolding *holding = MUSTER_HOLDING (object);

  return holding->is_secret && holding->place != 0 ? MUSTER_SECRECY_NEWS : MUSTER_SECRECY_NONE;
}

static char *
holding_describe (MusterObject *object)
{
  return g_strdup (_ ("Not yet revealed to the players"));
}

static void
holding_reveal (MusterObject *object)
{
  g_object_set (object, "is-secret", FALSE, NULL);
}

static char *
route_dup_name (MusterObject *object, const MusterAudience *audience)
{
  gpointer army = muster_object_lookup (object, MUSTER_ROUTE (object)->army);

  return g_strdup (muster_object_get_name (army != NULL ? army : object));
}

static MusterSecrecy
route_get_secrecy (MusterObject *object)
{
  MusterRoute *route = MUSTER_ROUTE (object);

  return route->army == 0 || muster_route_is_allied (route) || muster_route_is_sighted (route)
             ? MUSTER_SECRECY_NONE
             : MUSTER_SECRECY_HIDDEN;
}

static char *
route_describe (MusterObject *object)
{
  return g_strdup (_ ("The players do not know where it is now"));
}

static void
route_reveal (MusterObject *object)
{
  muster_route_add_sighting (MUSTER_ROUTE (object));
}

static void
game_list_parts (MusterObject *game, MusterSecretSearch *secrets)
{
  muster_secrets_gather (secrets, muster_list_of (game, MUSTER_TYPE_THEATRE));
}

static void
theatre_list_parts (MusterObject *object, MusterSecretSearch *secrets)
{
  muster_secrets_gather (secrets, MUSTER_THEATRE (object)->places);
  muster_secrets_gather (secrets, MUSTER_THEATRE (object)->holdings);
  muster_secrets_gather (secrets, MUSTER_THEATRE (object)->routes);
}

const MusterSecretRule muster_theatre_secrets[] = {
  { muster_game_get_type, .list_parts = game_list_parts },
  { muster_theatre_get_type, .list_parts = theatre_list_parts },
  { muster_place_get_type, .is_known = place_is_known, .get_secrecy = place_get_secrecy,
    .describe = place_describe, .reveal = place_reveal },
  { muster_holding_get_type, .is_known = holding_is_known, .dup_name = holding_dup_name,
    .get_secrecy = holding_get_secrecy, .describe = holding_describe, .reveal = holding_reveal },
  { muster_route_get_type, .dup_name = route_dup_name, .get_secrecy = route_get_secrecy,
    .describe = route_describe, .reveal = route_reveal },
  { NULL },
};

gboolean
muster_audience_locate (const MusterAudience *self,
                        MusterRoute *route,
                        int day,
                        MusterWhereabouts *where)
{
  g_return_val_if_fail (MUSTER_IS_ROUTE (route), FALSE);

  return muster_marches_locate (muster_audience_is_gm (self) || muster_route_is_allied (route)
                                    ? route->marches
                                    : route->sightings,
                                day, where);
}
