/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-skirmish-fixtures.h"

#define FORTITUDE MUSTER_FIGURE_SAVE
#define REFLEX (MUSTER_FIGURE_SAVE + 1)
#define WILL (MUSTER_FIGURE_SAVE + 2)

/* Three of level 4 with 40 hit points, each with a turn; the first is acting. */
static MusterSkirmish *
new_trio (void)
{
  g_autoptr (MusterCombatant) soldier = new_soldier (PF2E, 40, 18, 10, 1, 8, 4);
  g_auto (MusterSkirmishSetup) setup = { 0 };
  MusterSkirmish *skirmish;

  soldier->level = 4;
  muster_defences_read (&soldier->defences, PF2E, MUSTER_DEFENCE_WEAKNESS, "fire 5", NULL);
  muster_skirmish_setup_init (&setup, PF2E);
  for (int i = 0; i < 3; i++)
    add_squad (&setup, soldier, i == 0 ? ALLIES : ENEMY, 1, 0);

  skirmish = muster_skirmish_new (&setup);
  give (&skirmish, ORDER (NEXT_TURN), NULL);

  return skirmish;
}

static MusterConditionTerms
parse (const char *text, MusterFamily family)
{
  g_autoptr (GError) error = NULL;
  MusterConditionTerms terms;

  muster_condition_terms_parse (text, family, &terms, &error);
  g_assert_no_error (error);

  return terms;
}

static void
put_until (MusterSkirmish **skirmish, int fighter, const char *text, MusterExpiry expiry)
{
  MusterConditionTerms terms = parse (text, PF2E);

  terms.expiry = expiry;
  give (skirmish, ORDER (ADD_CONDITION, LIST (fighter), .condition = &terms), NULL);
}

static void
put (MusterSkirmish **skirmish, int fighter, const char *text)
{
  put_until (skirmish, fighter, text, MUSTER_EXPIRY_ACTOR_START);
}

static void
pass (MusterSkirmish **skirmish, int n_turns)
{
  for (int i = 0; i < ABS (n_turns); i++)
    give (skirmish, n_turns > 0 ? ORDER (NEXT_TURN) : ORDER (PREVIOUS_TURN), NULL);
}

static void
assert_bears (MusterSkirmish *skirmish, int fighter, const char *expected)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (int i = 0; i < skirmish->n_conditions; i++)
    if (skirmish->conditions[i].bearer == fighter)
      {
        g_autofree char *one = muster_condition_terms_describe (&skirmish->conditions[i].terms);

        g_string_append_printf (all, "%s%s", all->len > 0 ? "; " : "", one);
      }

  g_assert_cmpstr (all->str, ==, expected);
}

static MusterModifiers
sum (MusterFamily family, const char *texts)
{
  g_auto (GStrv) each = g_strsplit (texts, "; ", 0);
  MusterModifiers modifiers = { 0 };

  for (guint i = 0; each[i] != NULL; i++)
    {
      MusterConditionTerms terms = parse (each[i], family);

      muster_modifiers_add (&modifiers, family, &terms);
    }

  return modifiers;
}

static void
test_figures (void)
{
  /* AC, melee, ranged, spell attacks, melee damage, DCs, spell DCs, Fortitude, Reflex, Will. */
  static const struct
  {
    const char *conditions;
    int to[WILL + 1];
    int actions_lost;
  } cases[] = {
    { "Frightened 2", { -2, -2, -2, -2, 0, -2, -2, -2, -2, -2 } },
    { "sickened; frightened 3", { -3, -3, -3, -3, 0, -3, -3, -3, -3, -3 } },
    { "off-guard; Grabbed; restrained; flat-footed", { -2 } },
    { "Prone; Frightened 1", { -3, -3, -3, -3, 0, -1, -1, -1, -1, -1 } },
    { "Clumsy 2; Enfeebled 1", { -2, -1, -2, 0, -1, 0, 0, 0, -2, 0 } },
    { "Drained 1; Stupefied 2", { 0, 0, 0, -2, 0, 0, -2, -1, 0, -2 } },
    { "Fatigued", { -1, 0, 0, 0, 0, 0, 0, -1, -1, -1 } },
    { "Unconscious; Fatigued", { -6, 0, 0, 0, 0, 0, 0, -1, -4, -1 }, 3 },
    { "Paralyzed", { -2 }, 3 },
    { "Slowed 1; Stunned 2", { 0 }, 2 },
    { "Stunned for 1 round", { 0 }, 3 },
    { "Cover +2 AC; Wall +4 AC; Ward +1 status AC; Off-Guard", { 3 } },
    { "Blessed +1 status to attacks, +1 saves", { 0, 1, 1, 1, 0, 0, 0, 1, 1, 1 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MusterModifiers modifiers = sum (PF2E, cases[i].conditions);

      g_test_message ("%s", cases[i].conditions);
      for (int figure = 0; figure <= WILL; figure++)
        g_assert_cmpint (modifiers.to[figure], ==, cases[i].to[figure]);
      g_assert_cmpint (modifiers.actions_lost, ==, cases[i].actions_lost);
    }

  g_assert_cmpint (sum (FIVE_E, "Cover +2 AC; Haste +2 AC; Prone").to[MUSTER_FIGURE_AC], ==, 4);
}

static void
test_words (void)
{
  static const char *const read[][2] = {
    { " FRIGHTENED2 ", "Frightened 2" },
    { "slowed 1, 3 rounds", "Slowed 1 (3 rounds)" },
    { "Prone for 1 round", "Prone (1 round)" },
    { "1d6+2 persistent fire", "Persistent fire 1d6+2" },
    { "persistent bleed 4", "Persistent bleed 4" },
    { "Smith & <Sons> −1 saves", "Smith & <Sons>, -1 saves" },
    { "Hexed 2", "Hexed 2" },
  };
  static const char *const refused[] = { "", "+2 AC", "Frightened 100",
                                         "Slowed 1 99999999999 rounds", "persistent" };
  MusterConditionTerms terms;

  for (guint i = 0; i < G_N_ELEMENTS (read); i++)
    for (guint j = 0; j < 2; j++)
      {
        g_autofree char *words = NULL;

        terms = parse (read[i][j], PF2E);
        words = muster_condition_terms_describe (&terms);
        g_assert_cmpstr (words, ==, read[i][1]);
      }

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (muster_condition_terms_parse (refused[i], PF2E, &terms, NULL));
}

static void
test_shortened (void)
{
  static const char *const read[][2] = {
    { "fright 2", "Frightened 2" },
    { "Slow, 3 rounds", "Slowed 1 (3 rounds)" },
    { "stun for 1 round", "Stunned (1 round)" },
    { "flat", "Off-Guard" },
    { "stu 2", "stu 2" },
    { "Pr", "Pr" },
    { "Charm", "Charm" },
    { "Rest +1 saves", "Rest, +1 saves" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (read); i++)
    {
      g_autofree char *words = NULL;
      MusterConditionTerms terms;

      g_assert_true (muster_condition_terms_complete (read[i][0], PF2E, &terms, NULL));
      words = muster_condition_terms_describe (&terms);
      g_assert_cmpstr (words, ==, read[i][1]);
    }

  /* Old campaigns are read with this, and keep the names that they have. */
  g_assert_cmpint (parse ("Slow", PF2E).kind, ==, MUSTER_CONDITION_KIND_OWN);
}

static void
test_stronger_stands (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_trio ();
  MusterConditionTerms mild = parse ("Frightened 1", PF2E);

  put (&skirmish, 1, "Frightened 3");
  put (&skirmish, 1, "Frightened 1");
  put (&skirmish, 1, "Slowed 2, 1 round");
  put (&skirmish, 1, "Slowed 1, 4 rounds");
  assert_bears (skirmish, 1, "Frightened 3; Slowed 2 (4 rounds)");

  give (&skirmish, ORDER (SET_CONDITION, LIST (1), .condition = &mild), NULL);
  assert_bears (skirmish, 1, "Frightened 1; Slowed 2 (4 rounds)");
}

static void
test_fading (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_trio ();

  put (&skirmish, 0, "Frightened 2");
  put (&skirmish, 0, "Stunned 4");
  pass (&skirmish, 1);
  assert_bears (skirmish, 0, "Frightened 1; Stunned 4");
  pass (&skirmish, 3);
  assert_bears (skirmish, 0, "Stunned 1");
}

static void
test_drained (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_trio ();
  MusterDamageRoll plenty = { { { 99 } }, 1 };

  put (&skirmish, 1, "Drained 1");
  put (&skirmish, 1, "Drained 2");
  give (&skirmish, ORDER (HARM, LIST (1), .harm = MUSTER_HARM_HEALING, .damage = &plenty), NULL);
  g_assert_cmpint (skirmish->fighters[1].hp, ==, 32);
  g_assert_false (skirmish->fighters[1].is_hurt);
}

static void
test_durations (void)
{
  /* How many turns pass before one round is over, put on the one who acts and on the next. */
  static const int lasts[MUSTER_N_EXPIRIES][2] = {
    [MUSTER_EXPIRY_ACTOR_START] = { 3, 3 },
    [MUSTER_EXPIRY_ACTOR_END] = { 4, 4 },
    [MUSTER_EXPIRY_BEARER_START] = { 3, 1 },
    [MUSTER_EXPIRY_BEARER_END] = { 4, 2 },
  };

  for (MusterExpiry expiry = 0; expiry < MUSTER_N_EXPIRIES; expiry++)
    for (int bearer = 0; bearer < 2; bearer++)
      {
        g_autoptr (MusterSkirmish) skirmish = new_trio ();

        put_until (&skirmish, bearer, "Prone, 1 round", expiry);
        pass (&skirmish, lasts[expiry][bearer] - 1);
        assert_bears (skirmish, bearer, "Prone (1 round)");
        pass (&skirmish, 1);
        assert_bears (skirmish, bearer, "");
      }
}

static void
test_outlasts_its_maker (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_trio ();

  put (&skirmish, 1, "Prone, 1 round");
  give (&skirmish, ORDER (SET_FATE, LIST (0), .fate = MUSTER_FATE_DEAD), NULL);
  pass (&skirmish, 3);
  assert_bears (skirmish, 1, "");

  pass (&skirmish, -1);
  assert_bears (skirmish, 1, "Prone (1 round)");
  pass (&skirmish, 1);
  assert_bears (skirmish, 1, "");
}

static void
test_going_back (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_trio ();
  MusterConditionTerms fear = parse ("Frightened", PF2E);

  put (&skirmish, 1, "Frightened 3");
  put (&skirmish, 2, "Slowed 1, 2 rounds");

  for (int i = 0; i < 2; i++)
    {
      pass (&skirmish, 8);
      g_assert_cmpint (skirmish->n_conditions, ==, 0);
      pass (&skirmish, -1);
      assert_bears (skirmish, 1, "Frightened 1");
      pass (&skirmish, -7);
      assert_bears (skirmish, 1, "Frightened 3");
      assert_bears (skirmish, 2, "Slowed 1 (2 rounds)");
      g_assert_cmpint (skirmish->state.round, ==, 1);
    }

  assert_refused (skirmish, ORDER (PREVIOUS_TURN), "This is the first turn");

  pass (&skirmish, 2);
  give (&skirmish, ORDER (REMOVE_CONDITION, LIST (1), .condition = &fear), NULL);
  pass (&skirmish, -1);
  assert_bears (skirmish, 1, "");
}

static void
answer (MusterSkirmish **skirmish, MusterDueKind kind, int total)
{
  MusterDue due;

  g_assert_true (muster_skirmish_get_due (*skirmish, 0, &due));
  g_assert_cmpint (due.kind, ==, kind);
  give (skirmish, ORDER (ANSWER, .amount = total, .due = &due), NULL);
}

static void
test_persistent (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_trio ();
  MusterDue due;

  put (&skirmish, 0, "2d6 persistent fire");
  put (&skirmish, 0, "1d6 persistent fire");
  assert_bears (skirmish, 0, "Persistent fire 2d6");

  pass (&skirmish, 1);
  assert_refused (skirmish, ORDER (NEXT_TURN), "A roll is due first");
  muster_skirmish_get_due (skirmish, 0, &due);
  assert_refused (skirmish, ORDER (ANSWER, .amount = 13, .due = &due),
                  "Those dice cannot show that");
  answer (&skirmish, MUSTER_DUE_KIND_DAMAGE, 7);
  answer (&skirmish, MUSTER_DUE_KIND_FLAT_CHECK, 14);
  g_assert_cmpint (skirmish->fighters[0].hp, ==, 40 - 7 - 5);

  /* It is dealt once a round, however often the GM steps back. */
  pass (&skirmish, -1);
  pass (&skirmish, 4);
  answer (&skirmish, MUSTER_DUE_KIND_DAMAGE, 2);
  answer (&skirmish, MUSTER_DUE_KIND_FLAT_CHECK, 15);
  assert_bears (skirmish, 0, "");
  g_assert_cmpint (skirmish->fighters[0].hp, ==, 21);
}

static void
test_persistent_for_a_round (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_trio ();

  put_until (&skirmish, 1, "3 persistent acid, 1 round", MUSTER_EXPIRY_BEARER_END);
  pass (&skirmish, 2);
  answer (&skirmish, MUSTER_DUE_KIND_DAMAGE, 3);
  assert_bears (skirmish, 1, "");
  g_assert_cmpint (skirmish->fighters[1].hp, ==, 37);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/skirmish-conditions/K4/figures", test_figures);
  g_test_add_func ("/skirmish-conditions/K4/words", test_words);
  g_test_add_func ("/skirmish-conditions/K4/shortened", test_shortened);
  g_test_add_func ("/skirmish-conditions/K4/stronger-stands", test_stronger_stands);
  g_test_add_func ("/skirmish-conditions/K4/fading", test_fading);
  g_test_add_func ("/skirmish-conditions/K4/drained", test_drained);
  g_test_add_func ("/skirmish-conditions/K5/durations", test_durations);
  g_test_add_func ("/skirmish-conditions/K5/outlasts-its-maker", test_outlasts_its_maker);
  g_test_add_func ("/skirmish-conditions/K5/going-back", test_going_back);
  g_test_add_func ("/skirmish-conditions/K6/persistent", test_persistent);
  g_test_add_func ("/skirmish-conditions/K6/for-a-round", test_persistent_for_a_round);

  return g_test_run ();
}
