/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/report/muster-forces.h"
#include "model/squadron/muster-squadron-plan.h"
#include "muster-test-import.h"
#include "muster-test.h"

/* Returns what the mock prints. */
static char *
run_macro (const char *macro, const char *version, const char *label)
{
  g_autofree char *mock = g_test_build_filename (G_TEST_DIST, "io", "foundry-mock.js", NULL);
  const char *arguments[] = { "gjs", "-m", mock, macro, version, label, NULL };
  char *saved;
  int status;

  g_assert_true (g_spawn_sync (NULL, (GStrv) arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &saved, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);

  return saved;
}

static gboolean
skip_without_gjs (void)
{
  g_autofree char *gjs = g_find_program_in_path ("gjs");

  if (gjs == NULL)
    g_test_skip ("gjs is not installed");

  return gjs == NULL;
}

static void
test_export (gconstpointer version)
{
  static const char *const cases[][2] = {
    { "Folder: <Van>", "Actor.a Actor.b " },
    { "Compendium: Levies", "Compendium.x.y.Actor.c " },
    { "none of them", "" },
  };
  g_autofree char *macro = muster_import_dup_foundry_macro ();

  if (skip_without_gjs ())
    return;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *saved = run_macro (macro, version, cases[i][0]);
      g_autoptr (MusterImportReport) report = muster_test_import_text (NULL, saved);
      g_autoptr (GString) uuids = g_string_new (NULL);

      for (guint j = 0; j < report->creatures->len; j++)
        g_string_append_printf (uuids, "%s ", muster_test_get_creature (report, j)->uuid);

      g_assert_cmpstr (uuids->str, ==, cases[i][1]);
    }
}

static MusterSquadron *
plan_battle (MusterCampaign *campaign)
{
  static const struct
  {
    guint squad;
    const char *name;
    const char *uuid;
    MusterAdjustment adjustment;
  } groups[] = {
    { 0, "Renamed", "Compendium.x.y.Actor.c", MUSTER_ADJUSTMENT_ELITE },
    { 0, "PIKES", "Compendium.gone.y.Actor.z", MUSTER_ADJUSTMENT_NONE },
    { 5, "Carter", "nonsense", MUSTER_ADJUSTMENT_WEAK },
    { 5, "Smith & <Sons> \"`${x}`\\", "", MUSTER_ADJUSTMENT_NONE },
  };
  MUSTER_TRANSACTION (campaign, "Plan");
  MusterSquadron *battle = MUSTER_SQUADRON (
      muster_war_add_battle (muster_war_of (campaign), MUSTER_TYPE_SQUADRON, "Ærø 軍"));

  g_object_set (battle->squads->items[0], "name", "**x** | y", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_autoptr (MusterStatblock) statblock = muster_test_statblock_new (groups[i].name, 3, 40);

      g_object_set (statblock, "uuid", groups[i].uuid, NULL);
      g_object_set (muster_squad_add_creatures (battle->squads->items[groups[i].squad], statblock,
                                                NULL, (int) i + 1),
                    "adjustment", groups[i].adjustment, NULL);
    }

  return battle;
}

static void
test_forces (gconstpointer version)
{
  static const char expected[] = "/Ærø 軍\n"
                                 "/Ærø 軍/**x** | y (North)\n"
                                 "/Ærø 軍/**x** | y (North)/Pikes\n"
                                 "  elite\n"
                                 "/Ærø 軍/**x** | y (North)/Pikes\n"
                                 "/Ærø 軍/Enemy\n"
                                 "/Ærø 軍/Enemy/Carter\n"
                                 "  weak\n"
                                 "**x** | y (North)\n1 × Elite Renamed\n"
                                 "2 × PIKES (several have this name, so check it)\n"
                                 "Enemy\n3 × Weak Carter\n"
                                 "4 × Smith & <Sons> \"`${x}`\\ (not found)\n\n";
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterSquadron *battle = plan_battle (campaign);
  g_autofree char *planned = muster_squadron_to_foundry_macro (battle);
  g_autofree char *started = NULL;
  g_autofree char *made = NULL;
  g_autofree char *unadjusted = NULL;

  muster_battle_start (MUSTER_BATTLE (battle));
  started = muster_squadron_to_foundry_macro (battle);
  g_assert_cmpstr (started, ==, planned);

  if (skip_without_gjs ())
    return;

  made = run_macro (planned, version, "pf2e");
  g_assert_cmpstr (made, ==, expected);

  unadjusted = run_macro (planned, version, "dnd5e");
  g_assert_nonnull (strstr (unadjusted, "Weak Carter (adjust it by hand)"));
}

static void
test_list (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autofree char *list = muster_squadron_to_list (plan_battle (campaign));

  g_assert_cmpstr (list, ==,
                   "Ærø 軍\n\n"
                   "Allies\n  **x** | y (North)\n    1 × Elite Renamed\n    2 × PIKES\n\n"
                   "Enemy\n  Enemy\n    3 × Weak Carter\n    4 × Smith & <Sons> \"`${x}`\\\n");
}

static void
test_hidden (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  MusterSquadron *battle = plan_battle (campaign);
  MusterGroup *pikes = MUSTER_SQUAD (battle->squads->items[0])->groups->items[1];
  g_autofree char *planned = NULL;
  g_autofree char *started = NULL;

  muster_test_set (pikes, "is-hidden", TRUE, NULL);
  planned = muster_squadron_to_list (battle);
  g_assert_nonnull (strstr (planned, "2 × PIKES (2 hidden)\n"));

  muster_battle_start (MUSTER_BATTLE (battle));
  muster_test_set (pikes->members->items[0], "is-hidden", FALSE, NULL);
  started = muster_squadron_to_foundry_macro (battle);
  g_assert_nonnull (strstr (started, "2 × PIKES (1 hidden)"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/foundry/export/version-12", "12", test_export);
  g_test_add_data_func ("/foundry/export/version-13", "13", test_export);
  g_test_add_data_func ("/foundry/S5/forces/version-12", "12", test_forces);
  g_test_add_data_func ("/foundry/S5/forces/version-13", "13", test_forces);
  g_test_add_func ("/foundry/list", test_list);
  g_test_add_func ("/foundry/S9/hidden", test_hidden);

  return g_test_run ();
}
