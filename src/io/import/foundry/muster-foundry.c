/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/foundry/muster-foundry.h"

#include <glib/gi18n.h>

#include "rules/muster-error.h"

#define MAX_ITEMS 2000

/* An actor in a world recalls the compendium entry that it was made from. */
static void
set_foundry_identity (JsonNode *actor, MusterStatblock *statblock)
{
  const char *own =
      muster_node_get_text (actor, "uuid|_stats.exportSource.uuid|flags.exportSource.uuid");
  const char *origin = muster_node_get_text (actor, "_stats.compendiumSource|flags.core.sourceId");
  const char *id = muster_node_get_text (actor, "_id");

  if (*id == '\0' && strrchr (own, '.') != NULL)
    id = strrchr (own, '.') + 1;

  g_object_set (statblock, "uuid", *own != '\0' ? own : origin, NULL);
  muster_reader_set_key (statblock, id);
}

/* A pack keeps an actor's items apart from it, and may have lost some. */
static void
warn_of_lost_items (JsonNode *actor, MusterStatblock *statblock)
{
  guint n_lost = 0;

  muster_node_foreach (item, actor, "items")
    n_lost += JSON_NODE_HOLDS_VALUE (item.node);

  if (n_lost > 0)
    muster_reader_warn (statblock,
                        ngettext ("It lists %u item that is not in its pack",
                                  "It lists %u items that are not in its pack", n_lost),
                        n_lost);
}

/* Pathfinder's shields have figures of their own, and are broken at half their hit points. */
static void
write_shield (GString *gear, JsonNode *item)
{
  JsonNode *system = muster_foundry_get_system (item);
  int hp = muster_node_get_int (system, "hp.max|maxHp|hp", 0);

  if (hp > 0 && (muster_node_is (item, "type", "shield") ||
                 muster_node_is (system, "category|armorType", "shield")))
    g_string_append_printf (gear, " (Hardness %d, HP %d, BT %d)",
                            muster_node_get_int (system, "hardness", 0), hp, hp / 2);
}

gboolean
muster_foundry_recognize (JsonNode *record)
{
  return muster_foundry_get_system (record) != NULL && muster_node_find (record, "type") != NULL;
}

gboolean
muster_foundry_read (JsonNode *actor, MusterStatblock *statblock, GError **error)
{
  JsonNode *system = muster_foundry_get_system (actor);
  guint n_items = 0;
  gboolean is_read;

  if (!muster_node_is (actor, "type", "npc"))
    return muster_fail (
        error, MUSTER_ERROR_INVALID,
        /* Translators: %s is Foundry’s word for a kind of thing, such as “hazard” or “vehicle” */
        _ ("Its type in Foundry is “%s”, which is not on the creature scale"),
        muster_node_get_text (actor, "type"));

  muster_node_foreach (item, actor, "items")
    if (++n_items > MAX_ITEMS)
      return muster_fail (error, MUSTER_ERROR_TOO_LARGE, _ ("It has more than %d items"),
                          MAX_ITEMS);

  if (muster_node_find (system, "saves.fortitude") != NULL)
    is_read = muster_read_foundry_pf2e (actor, statblock, error);
  /* The games of the third edition have a CR too, but keep their saves apart. */
  else if (muster_node_find (system, "details.cr|abilities.str") != NULL &&
           muster_node_find (system, "saves|attributes.savingThrows|attributes.eac") == NULL)
    is_read = muster_read_foundry_5e (actor, statblock, error);
  else
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("It is a Foundry actor, but of neither Pathfinder 2e nor 5e"));

  if (!is_read)
    return FALSE;

  set_foundry_identity (actor, statblock);
  warn_of_lost_items (actor, statblock);

  return TRUE;
}

JsonNode *
muster_foundry_get_system (JsonNode *document)
{
  /* It was "data" until 2022. */
  JsonNode *system = muster_node_find (document, "system|data");

  return system != NULL && JSON_NODE_HOLDS_OBJECT (system) ? system : NULL;
}

JsonNode *
muster_foundry_find_item (JsonNode *actor, const char *path, const char *text)
{
  muster_node_foreach (item, actor, "items")
    if (*text != '\0' && g_str_equal (muster_node_get_text (item.node, path), text))
      return item.node;

  return NULL;
}

void
muster_foundry_read_gear (JsonNode *actor, MusterStatblock *statblock)
{
  g_autoptr (GString) gear = g_string_new (NULL);

  muster_node_foreach (item, actor, "items")
    {
      JsonNode *system = muster_foundry_get_system (item.node);
      int quantity = muster_node_get_int (system, "quantity", 0);

      if (quantity < 1 || muster_node_is (system, "activation.type", "legendary") ||
          muster_node_is (system, "weaponType|type|armor.type", "natural"))
        continue;

      muster_string_add (gear, ", ", muster_node_get_text (item.node, "name"));
      if (quantity > 1)
        g_string_append_printf (gear, " (%d)", quantity);
      write_shield (gear, item.node);
    }

  g_object_set (statblock, "gear", gear->str, NULL);
}
