/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Muster writes, and what it makes of what it reads, does not depend on the locale. */

#include <locale.h>

#include "io/import/muster-export.h"
#include "io/storage/muster-campaign-file.h"
#include "model/statblock/muster-quick-troop.h"
#include "model/statblock/muster-statblock-edit.h"
#include "model/war/muster-battle.h"
#include "model/war/muster-war.h"
#include "muster-test-import.h"
#include "muster-test-storage.h"
#include "rules/muster-locale.h"
#include "rules/muster-typical.h"

/* Translated words and decimal commas; a dotless i; other digits. */
static const char *const locales[] = { "de_DE.UTF-8", "tr_TR.UTF-8", "ar_EG.UTF-8", "fa_IR" };

static gboolean
enter (const char *locale)
{
  if (setlocale (LC_ALL, locale) != NULL)
    return TRUE;

  g_test_skip_printf ("%s is not installed", locale);

  return FALSE;
}

/* The example with its battles played out, and with an army of fractional levels. */
static char *
play_campaign (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "../data/example.muster", NULL);
  g_autoptr (MusterImportReport) report = muster_test_import_file (NULL, "challenge.csv");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (MusterCampaign) campaign = NULL;
  g_autofree char *example = NULL;
  guint n_played = 0;

  g_assert_true (g_file_get_contents (path, &example, NULL, NULL));
  campaign = muster_test_load (example, NULL);

  muster_list_foreach (MusterObject, entry, muster_war_of (campaign)->entries)
    if (MUSTER_IS_BATTLE (entry) && muster_battle_can_play_out (MUSTER_BATTLE (entry)))
      n_played += muster_battle_play_out (MUSTER_BATTLE (entry), NULL);
  g_assert_cmpuint (n_played, >, 0);

  muster_army_add_imported (muster_test_pick (rand, campaign, MUSTER_TYPE_ARMY), report);
  muster_statblock_type_traits (muster_test_pick (rand, campaign, MUSTER_TYPE_STATBLOCK), "GIANT");

  return muster_test_save (campaign);
}

/* A warning is a sentence in the language of its import, so only their number can be compared. */
static void
count_warnings (MusterBestiary *bestiary, MusterBestiaryEntry *entry)
{
  g_autoptr (MusterStatblock) statblock = muster_bestiary_read (bestiary, entry, NULL);
  g_autofree char *count = g_strdup_printf ("%u", g_strv_length ((GStrv) statblock->warnings));

  if (*statblock->warnings == NULL)
    return;

  g_object_set (statblock, "warnings", (const char *[]) { count, NULL }, NULL);
  g_assert_nonnull (muster_bestiary_replace (bestiary, statblock, NULL));
}

static MusterBestiary *
fill_bestiary (const char *name)
{
  g_autofree char *path = muster_test_home_path (name);
  MusterBestiary *bestiary = muster_bestiary_new (path);

  muster_import_report_free (muster_test_import_file (bestiary, "."));
  muster_import_report_free (muster_test_import_text (bestiary, "NAME,CR,TRAITS\nIMP,1/8,FIEND"));

  g_assert_true (muster_bestiary_load (bestiary, NULL));
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (bestiary)); i++)
    {
      g_autoptr (MusterBestiaryEntry) entry = g_list_model_get_item (G_LIST_MODEL (bestiary), i);

      count_warnings (bestiary, entry);
    }

  g_assert_true (muster_bestiary_flush (bestiary));

  return bestiary;
}

static void
test_campaign (gconstpointer locale)
{
  g_autofree char *plain = play_campaign ();

  if (enter (locale))
    {
      g_autofree char *local = play_campaign ();
      g_autoptr (MusterCampaign) campaign = muster_test_load (plain, NULL);
      g_autofree char *saved_again = muster_test_save (campaign);

      g_assert_cmpstr (local, ==, plain);
      g_assert_cmpstr (saved_again, ==, plain);
    }

  setlocale (LC_ALL, "C");
}

/* The export holds every figure of every creature. */
static void
test_bestiary (gconstpointer locale)
{
  g_autoptr (MusterBestiary) plain = fill_bestiary ("plain.db");
  g_autofree char *expected = muster_test_take_text (muster_export_bestiary (plain, NULL));

  if (enter (locale))
    {
      g_autoptr (MusterBestiary) local = fill_bestiary ("local.db");
      g_autofree char *plain_read_here =
          muster_test_take_text (muster_export_bestiary (plain, NULL));
      g_autofree char *local_read_here =
          muster_test_take_text (muster_export_bestiary (local, NULL));
      g_autofree char *local_read_in_c = NULL;

      setlocale (LC_ALL, "C");
      local_read_in_c = muster_test_take_text (muster_export_bestiary (local, NULL));

      g_assert_cmpstr (plain_read_here, ==, expected);
      g_assert_cmpstr (local_read_here, ==, expected);
      g_assert_cmpstr (local_read_in_c, ==, expected);
    }
}

/* This also shows that the other cases meet the catalogue. */
static void
test_german_sheet (void)
{
  if (!g_test_subprocess ())
    {
      /* A process learns the headers of its language once. */
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
    }
  else if (enter (locales[0]))
    {
      g_autoptr (MusterImportReport) report = muster_test_import_text (
          NULL, "Name;HG;TP;RK;Zauberwirker\nWicht;0,25;7;12;nein\nHexe;2;30;13;ja\n");
      MusterStatblock *first = muster_test_get_creature (report, 0);

      g_assert_cmpfloat (first->level, ==, 0.25);
      g_assert_cmpint (first->hp, ==, 7);
      g_assert_cmpint (first->ac, ==, 12);
      g_assert_false (first->casts_spells);
      g_assert_true (muster_test_get_creature (report, 1)->casts_spells);
    }
}

static void
assert_elite_raises_dc (MusterStatblock *troop)
{
  g_autoptr (MusterStatblock) elite =
      muster_statblock_adjust (troop, MUSTER_ADJUSTMENT_ELITE, NULL);
  const MusterCombatant *combatant = muster_statblock_get_combatant (elite);
  const MusterAction *flame = &combatant->actions[combatant->n_strikes];

  g_assert_cmpint (flame->dc, ==, muster_typical_for_level (troop->family, troop->level).dc + 2);
  g_assert_cmpint (flame->damage.parts[0].type, ==, MUSTER_DAMAGE_FIRE);
  g_assert_cmpint (combatant->actions[0].damage.n_parts, ==, 1);
}

/* It keeps its German words, and is understood in whatever language it is played. */
static void
test_german_quick_troop (void)
{
  if (enter (locales[0]))
    {
      g_autoptr (MusterStatblock) mage =
          muster_quick_troop_new (MUSTER_FAMILY_PF2E, MUSTER_ROLE_BATTLE_MAGE, 5);
      g_autoptr (MusterStatblock) elite = NULL;

      assert_elite_raises_dc (mage);
      setlocale (LC_ALL, "C");
      assert_elite_raises_dc (mage);

      /* Earlier releases wrote the figures into the German text. */
      g_object_set (mage->abilities->items[0], "text", "Feuer (SG 22)", NULL);
      elite = muster_statblock_adjust (mage, MUSTER_ADJUSTMENT_ELITE, NULL);
      g_assert_cmpstr (MUSTER_ABILITY (elite->abilities->items[0])->text, ==, "Feuer (SG 24)");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  muster_bind_translations ();

  for (guint i = 0; i < G_N_ELEMENTS (locales); i++)
    {
      g_autofree char *campaign = g_strconcat ("/locale/campaign/", locales[i], NULL);
      g_autofree char *bestiary = g_strconcat ("/locale/bestiary/", locales[i], NULL);

      g_test_add_data_func (campaign, locales[i], test_campaign);
      g_test_add_data_func (bestiary, locales[i], test_bestiary);
    }
  g_test_add_func ("/locale/german-sheet", test_german_sheet);
  g_test_add_func ("/locale/german-quick-troop", test_german_quick_troop);

  return g_test_run ();
}
