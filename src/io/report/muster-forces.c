/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/report/muster-forces.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "io/muster-report-resources.h"
#include "model/campaign/muster-campaign.h"
#include "model/squadron/muster-squadron-forces.h"

static gboolean
takes_part (MusterSquad *squad)
{
  return !squad->sits_out && squad->groups->len > 0;
}

/* From Start on, a group's own statblock is adjusted and renamed. */
static MusterStatblock *
get_original (MusterGroup *group)
{
  MusterStatblock *original = muster_object_lookup (group, group->original);

  return original != NULL ? original : muster_group_get_statblock (group);
}

static int
count_hidden (MusterGroup *group)
{
  int count = group->members->len == 0 && group->is_hidden ? group->count : 0;

  muster_list_foreach (MusterMember, member, group->members)
    count += member->is_hidden;

  return count;
}

/* Goes by the statblock's name, which is what the tabletop knows it by. */
static char *
describe_group (MusterGroup *group)
{
  MusterStatblock *statblock = muster_group_get_statblock (group);
  g_autofree char *name = muster_adjustment_name_creature (
      group->members->len == 0 ? group->adjustment : MUSTER_ADJUSTMENT_NONE, statblock->name);
  int n_hidden = count_hidden (group);

  if (n_hidden == 0)
    return g_strdup_printf ("%d × %s", group->count, name);

  /* Translators: a headcount, a creature, and how many of those the players do not know of */
  return g_strdup_printf (ngettext ("%d × %s (%d hidden)", "%d × %s (%d hidden)", n_hidden),
                          group->count, name, n_hidden);
}

static JsonObject *
creature_to_json (MusterGroup *group)
{
  MusterStatblock *original = get_original (group);
  g_autoptr (MusterStatblock) played = muster_statblock_adjust (original, group->adjustment, NULL);
  g_autofree char *line = describe_group (group);
  JsonObject *creature = json_object_new ();

  json_object_set_string_member (creature, "line", line);
  json_object_set_string_member (creature, "name", original->name);
  json_object_set_string_member (creature, "uuid", original->uuid);

  if (played->adjustment == MUSTER_ADJUSTMENT_NONE)
    json_object_set_null_member (creature, "adjustment");
  else
    json_object_set_string_member (
        creature, "adjustment", played->adjustment == MUSTER_ADJUSTMENT_ELITE ? "elite" : "weak");

  return creature;
}

/* Foundry refuses a folder with no name. */
static JsonObject *
new_folder (const char *name)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  JsonObject *folder = json_object_new ();

  json_object_set_string_member (folder, "name", *trimmed != '\0' ? trimmed : _ ("Unnamed"));

  return folder;
}

static JsonObject *
squad_to_json (MusterSquad *squad)
{
  g_autofree char *title = muster_squad_dup_title (squad);
  JsonObject *folder = new_folder (title);
  JsonArray *creatures = json_array_new ();

  muster_list_foreach (MusterGroup, group, squad->groups)
    json_array_add_object_element (creatures, creature_to_json (group));

  json_object_set_array_member (folder, "creatures", creatures);

  return folder;
}

static char *
battle_to_json (MusterSquadron *self)
{
  g_autoptr (JsonObject) battle = new_folder (muster_object_get_name (self));
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), battle);
  JsonObject *words = json_object_new ();
  JsonArray *squads = json_array_new ();

  muster_list_foreach (MusterSquad, squad, self->squads)
    if (takes_part (squad))
      json_array_add_object_element (squads, squad_to_json (squad));

  json_object_set_string_member (words, "title", _ ("Forces From Muster"));
  json_object_set_string_member (words, "missing", _ ("(not found)"));
  json_object_set_string_member (words, "ambiguous", _ ("(several have this name, so check it)"));
  json_object_set_string_member (words, "unadjusted", _ ("(adjust it by hand)"));
  json_object_set_array_member (battle, "squads", squads);
  json_object_set_object_member (battle, "words", words);

  return json_to_string (root, TRUE);
}

char *
muster_squadron_to_list (MusterSquadron *self)
{
  g_return_val_if_fail (MUSTER_IS_SQUADRON (self), NULL);

  GString *text = g_string_new (muster_object_get_name (self));

  g_string_append_c (text, '\n');

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      g_string_append_printf (text, "\n%s\n",
                              muster_war_get_side (muster_war_of (self), side)->name);

      muster_list_foreach (MusterSquad, squad, self->squads)
        {
          g_autofree char *title = muster_squad_dup_title (squad);

          if (squad->side != side || !takes_part (squad))
            continue;

          g_string_append_printf (text, "  %s\n", title);

          muster_list_foreach (MusterGroup, group, squad->groups)
            {
              g_autofree char *line = describe_group (group);

              g_string_append_printf (text, "    %s\n", line);
            }
        }
    }

  return g_string_free_and_steal (text);
}

char *
muster_squadron_to_foundry_macro (MusterSquadron *self)
{
  g_return_val_if_fail (MUSTER_IS_SQUADRON (self), NULL);

  g_autofree char *battle = battle_to_json (self);
  g_autoptr (GBytes) script =
      g_resource_lookup_data (muster_report_get_resource (), "/muster/report/foundry-forces.js",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strdup_printf ("const battle = %s;\n\n%s", battle,
                          (const char *) g_bytes_get_data (script, NULL));
}
