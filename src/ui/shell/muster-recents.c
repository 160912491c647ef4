/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/shell/muster-recents.h"

#include "io/disk/muster-disk.h"
#include "io/storage/muster-shelf.h"
#include "ui/shell/muster-application.h"

#define RECENTS_KEY "recent-campaigns"
#define BATTLE_KEY "last-battle"
#define MAX_RECENTS 50

static GSettings *
get_settings (void)
{
  return muster_application_get_settings (muster_application_get_default ());
}

/* Takes a floating @value. Where settings are a file, as in a Flatpak, each write waits for the
 * disk. */
static void
set_if_changed (const char *key, GVariant *value)
{
  g_autoptr (GVariant) wanted = g_variant_ref_sink (value);
  g_autoptr (GVariant) present = g_settings_get_value (get_settings (), key);

  if (!g_variant_equal (wanted, present))
    g_settings_set_value (get_settings (), key, wanted);
}

static void
recent_free (gpointer data)
{
  MusterRecent *recent = data;

  g_object_unref (recent->location);
  g_free (recent->name);
  g_date_time_unref (recent->modified);
  g_free (recent);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (((const MusterRecent *) b)->modified,
                              ((const MusterRecent *) a)->modified);
}

static char *
keep_letters (const char *text)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\W", text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  return g_strjoinv ("", words);
}

/* A file's name lacks some punctuation, but may also say more, as that it is another version. */
static char *
read_name (const char *path)
{
  g_autoptr (MusterCampaign) campaign = muster_shelf_read (path, NULL, NULL);
  g_autofree char *stem = muster_disk_get_stem (path);
  g_autofree char *in_stem = keep_letters (stem);
  g_autofree char *in_name = campaign != NULL ? keep_letters (campaign->name) : NULL;

  return g_strdup (g_strcmp0 (in_name, in_stem) == 0 ? campaign->name : stem);
}

/* @name is "" for one that the settings do not know. */
static void
add_if_present (GPtrArray *recents, GFile *location, const char *name, gboolean is_deleted)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (location, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  MusterRecent *recent;

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) ||
      g_file_peek_path (location) == NULL)
    return;

  for (guint i = 0; i < recents->len; i++)
    if (g_file_equal (((MusterRecent *) recents->pdata[i])->location, location))
      return;

  recent = g_new (MusterRecent, 1);
  *recent =
      (MusterRecent) { g_object_ref (location),
                       *name != '\0' ? g_strdup (name) : read_name (g_file_peek_path (location)),
                       g_file_info_get_modification_date_time (info), is_deleted };
  g_ptr_array_add (recents, recent);
}

static void
add_paths (GPtrArray *recents, GPtrArray *paths, gboolean are_deleted)
{
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GFile) location = g_file_new_for_path (paths->pdata[i]);

      add_if_present (recents, location, "", are_deleted);
    }
}

/* NULL while saving fails, as the file may then be missing or not have the campaign's name. */
static char *
get_saved_uri (MusterCampaignFile *file)
{
  GFile *location = muster_campaign_file_get_location (file);

  if (location == NULL || muster_campaign_file_get_error (file) != NULL)
    return NULL;

  return g_file_get_uri (location);
}

void
muster_recents_note (MusterCampaignFile *file)
{
  g_auto (GVariantBuilder) recents = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));
  g_autofree char *uri = NULL;
  g_autoptr (GVariantIter) older = NULL;
  const char *older_uri;
  const char *older_name;

  g_return_if_fail (MUSTER_IS_CAMPAIGN_FILE (file));

  uri = get_saved_uri (file);
  if (uri == NULL)
    return;

  g_variant_builder_add (&recents, "(ss)", uri, muster_campaign_file_get_campaign (file)->name);

  g_settings_get (get_settings (), RECENTS_KEY, "a(ss)", &older);
  for (guint i = 0;
       i < MAX_RECENTS && g_variant_iter_next (older, "(&s&s)", &older_uri, &older_name); i++)
    if (!g_str_equal (older_uri, uri))
      g_variant_builder_add (&recents, "(ss)", older_uri, older_name);

  set_if_changed (RECENTS_KEY, g_variant_builder_end (&recents));
}

void
muster_recents_set_last (MusterCampaignFile *file)
{
  g_autofree char *uri = NULL;

  g_return_if_fail (MUSTER_IS_CAMPAIGN_FILE (file));

  uri = get_saved_uri (file);
  if (uri != NULL)
    set_if_changed ("last-campaign", g_variant_new_string (uri));
}

void
muster_recents_set_battle (MusterCampaignFile *file, MusterBattle *battle)
{
  g_autofree char *uri = get_saved_uri (file);

  if (battle != NULL && muster_battle_get_state (battle) != MUSTER_BATTLE_STATE_UNDER_WAY)
    battle = NULL;

  if (uri != NULL && battle != muster_recents_get_battle (file))
    g_settings_set (get_settings (), BATTLE_KEY, "(si)", uri, muster_object_get_id (battle));
}

MusterBattle *
muster_recents_get_battle (MusterCampaignFile *file)
{
  g_autofree char *uri = get_saved_uri (file);
  g_autofree char *last_uri = NULL;
  gpointer battle;
  MusterId id;

  g_settings_get (get_settings (), BATTLE_KEY, "(si)", &last_uri, &id);
  battle = muster_object_lookup (muster_campaign_file_get_campaign (file), id);

  return g_strcmp0 (uri, last_uri) == 0 && MUSTER_IS_BATTLE (battle) ? battle : NULL;
}

GPtrArray *
muster_recents_list (void)
{
  GPtrArray *recents = g_ptr_array_new_with_free_func (recent_free);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GPtrArray) deleted = muster_shelf_list_deleted (now);
  g_autoptr (GPtrArray) shelved = muster_shelf_list ();
  g_autoptr (GVariantIter) remembered = NULL;
  const char *uri;
  const char *name;

  g_settings_get (get_settings (), RECENTS_KEY, "a(ss)", &remembered);
  while (g_variant_iter_next (remembered, "(&s&s)", &uri, &name))
    {
      g_autoptr (GFile) location = g_file_new_for_uri (uri);

      add_if_present (recents, location, name, FALSE);
    }

  /* These have no other way in, so they are listed even if the settings have forgotten them. */
  add_paths (recents, shelved, FALSE);
  add_paths (recents, deleted, TRUE);
  g_ptr_array_sort_values (recents, compare_newest_first);

  return recents;
}
