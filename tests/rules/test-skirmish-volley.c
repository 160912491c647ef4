/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-skirmish-fixtures.h"

#define N_TRIALS 20000

/* The attackers' actions, after their sword. */
enum
{
  BREATH = 1,
  BOW,
  TORCH,
  RAYS,
};

/* Fighters 0 to 3 are acting: +15 for 2d8+4. Fighters 4 to 7 have AC 20, 60 hit points, saves of
 * +11 and shields, and are weak to fire. Fighter 8 is a troop of 90, immune to fire. */
static MusterSkirmish *
new_lines (MusterFamily family)
{
  g_autoptr (MusterCombatant) attacker = new_soldier (family, 60, 20, 15, 2, 8, 4);
  g_autoptr (MusterCombatant) defender = new_soldier (family, 60, 20, 15, 2, 8, 4);
  g_autoptr (MusterCombatant) troop = new_soldier (family, 90, 20, 15, 2, 8, 4);
  MusterPool pool = { "Breath", family == PF2E ? MUSTER_POOL_COOLDOWN : MUSTER_POOL_RECHARGE,
                      1,        5,
                      1,        4 };
  MusterAction breath = { "Breath",
                          MUSTER_ORIGIN_ABILITY,
                          .effect = MUSTER_EFFECT_SAVE,
                          .actions = 2,
                          .is_ranged = TRUE,
                          .dc = 26,
                          .save = 1,
                          .area = MUSTER_AREA_CONE,
                          .targets = 1,
                          .damage = damage_of (6, 6, 0, MUSTER_DAMAGE_FIRE),
                          .cost = 1 };
  MusterAction other = attacker->actions[0];
  g_auto (MusterSkirmishSetup) setup = { 0 };
  MusterSkirmish *skirmish;

  breath.pool = muster_combatant_add_pool (attacker, &pool);
  muster_combatant_add_action (attacker, &breath);
  other.is_melee = FALSE;
  other.is_ranged = TRUE;
  muster_combatant_add_action (attacker, &other);
  other.damage.parts[other.damage.n_parts++] =
      (MusterDamagePart) { 1, 6, 0, MUSTER_DAMAGE_FIRE, MUSTER_TRAIT_PERSISTENT };
  muster_combatant_add_action (attacker, &other);
  other.actions = 2;
  other.targets = 3;
  other.pool = breath.pool;
  other.cost = 1;
  muster_combatant_add_action (attacker, &other);

  defender->saves[1] = 11;
  defender->shield = (MusterShield) { 2, 5, TRUE };
  muster_defences_read (&defender->defences, family, MUSTER_DEFENCE_WEAKNESS,
                        family == PF2E ? "fire 5" : "fire", NULL);
  muster_defences_read (&troop->defences, family, MUSTER_DEFENCE_IMMUNITY, "fire", NULL);
  for (int i = 0; i < MUSTER_N_THRESHOLDS; i++)
    troop->thresholds[i] = muster_troop_threshold (troop->hp, i);

  muster_skirmish_setup_init (&setup, family);
  add_squad (&setup, attacker, ALLIES, 4, 0);
  add_squad (&setup, defender, ENEMY, 4, 7);
  add_squad (&setup, troop, ENEMY, 1, 0);
  skirmish = muster_skirmish_new (&setup);
  give (&skirmish, ORDER (NEXT_TURN), NULL);

  return skirmish;
}

/* Returns the blows that @volley would strike. */
static GArray *
propose (const MusterSkirmish *skirmish, const MusterVolleyOrder *volley)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (MusterSkirmishEvent));
  g_autoptr (MusterSkirmish) copy = muster_skirmish_copy (skirmish);
  GArray *blows = g_array_new (FALSE, FALSE, sizeof (MusterBlow));

  g_assert_true (muster_skirmish_order (copy, ORDER (VOLLEY, .volley = volley), events, NULL));

  for (guint i = 0; i < events->len; i++)
    if (g_array_index (events, MusterSkirmishEvent, i).kind == MUSTER_SKIRMISH_EVENT_BLOW)
      g_array_append_val (blows, g_array_index (events, MusterSkirmishEvent, i).blow);

  return blows;
}

static MusterBlow *
blow_at (GArray *blows, guint index)
{
  g_assert_cmpuint (index, <, blows->len);

  return &g_array_index (blows, MusterBlow, index);
}

/* Fighter 0 on fighter 4. */
static MusterBlow
strike (const MusterSkirmish *skirmish, MusterVolleyChoice choice, MusterBlowEdit edit)
{
  g_autoptr (GArray) blows = NULL;

  edit.attacker = 1;
  edit.target = choice.n_steps == 0 || choice.steps[0] == BREATH ? 5 : 0;
  blows = propose (skirmish, &(MusterVolleyOrder) { &choice, LIST (0), LIST (4), &edit, 1 });

  return *blow_at (blows, 0);
}

#define USING(action, ...) ((MusterVolleyChoice) { { action }, 1, __VA_ARGS__ })
#define EDIT(...) ((MusterBlowEdit) { __VA_ARGS__ })

static void
put (MusterSkirmish **skirmish, int fighter, const char *text)
{
  MusterConditionTerms terms;

  g_assert_true (muster_condition_terms_parse (text, (*skirmish)->state.family, &terms, NULL));
  give (skirmish, ORDER (ADD_CONDITION, LIST (fighter), .condition = &terms), NULL);
}

static void
harm (MusterSkirmish **skirmish, int fighter, MusterHarm kind, int amount)
{
  give (skirmish,
        ORDER (HARM, LIST (fighter), .harm = kind,
               .damage = &(MusterDamageRoll) { { { amount } }, 1 }),
        NULL);
}

static void
assert_targets (const MusterSkirmish *skirmish,
                const MusterVolleyOrder *volley,
                const char *expected)
{
  g_autoptr (GArray) blows = propose (skirmish, volley);
  g_autoptr (GString) targets = g_string_new (NULL);

  for (guint i = 0; i < blows->len; i++)
    g_string_append_printf (targets, "%d", blow_at (blows, i)->target);

  g_assert_cmpstr (targets->str, ==, expected);
}

static void
test_aim (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);
  MusterVolleyChoice choice = { { 0, 0 }, 2, .modifier = -99 };
  MusterBlowEdit kill = {
    2, 0, .has_degree = TRUE, .degree = MUSTER_DEGREE_SUCCESS, .has_damage = TRUE, .damage = 60
  };

  assert_targets (skirmish, &(MusterVolleyOrder) { &choice, LIST (0, 1, 2, 3), LIST (4, 5, 6, 7) },
                  "44556677");
  assert_targets (skirmish, &(MusterVolleyOrder) { &choice, LIST (0, 1, 2, 3), LIST (4, 5, 6) },
                  "44455566");
  assert_targets (skirmish, &(MusterVolleyOrder) { &choice, LIST (0), LIST (7, 5) }, "75");

  choice.aim = MUSTER_AIM_FOCUS;
  assert_targets (skirmish, &(MusterVolleyOrder) { &choice, LIST (0, 1, 2), LIST (4, 5), &kill, 1 },
                  "444555");

  put (&skirmish, 0, "Slowed 2");
  put (&skirmish, 1, "Paralyzed");
  assert_targets (skirmish, &(MusterVolleyOrder) { &choice, LIST (0, 1, 2), LIST (4) }, "444");
  assert_refused (skirmish,
                  ORDER (VOLLEY, .volley = &(MusterVolleyOrder) { &choice, LIST (1), LIST (4) }),
                  "None of the attackers is able to do that now");
  assert_refused (skirmish,
                  ORDER (VOLLEY, .volley = &(MusterVolleyOrder) { &choice, LIST (0, 5), LIST (4) }),
                  "Only creatures of one kind attack together");
}

static void
test_keeps_its_dice (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (FIVE_E);
  MusterVolleyChoice choice = { { 0, 0 }, 2, .modifier = 10 };
  g_autoptr (GArray) before = propose (
      skirmish, &(MusterVolleyOrder) { &choice, LIST (0, 1, 2), LIST (4, 5, 6), .seed = 3 });
  g_autoptr (GArray) after = NULL;
  g_autoptr (GArray) other = NULL;
  int n_same = 0;

  choice = (MusterVolleyChoice) { { 0, 0, 0 }, 3, .modifier = 11, .edge = MUSTER_KEEP_HIGHER };
  after = propose (skirmish, &(MusterVolleyOrder) { &choice, LIST (1, 2), LIST (7, 8), .seed = 3 });
  other = propose (skirmish, &(MusterVolleyOrder) { &choice, LIST (1, 2), LIST (7, 8), .seed = 4 });

  for (guint i = 0; i < 4; i++)
    {
      MusterBlow *old = blow_at (before, 2 + i);
      MusterBlow *new = blow_at (after, i + i / 2);

      g_assert_true (old->face == new->face || old->face == new->other_face);
      g_assert_cmpint (new->face, >=, new->other_face);
      if (old->degree == new->degree)
        g_assert_cmpint (old->rolled, ==, new->rolled);
      n_same += new->face == blow_at (other, i + i / 2)->face;
    }

  g_assert_cmpint (n_same, <, 4);
}

static void
test_penalty_runs_on (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);

  give (&skirmish,
        ORDER (VOLLEY, .volley = &(MusterVolleyOrder) { &USING (0), LIST (0), LIST (5) }), NULL);
  g_assert_cmpint (strike (skirmish, USING (0), EDIT (0)).modifier, ==, 10);
  g_assert_cmpint (strike (skirmish, USING (0, .has_earlier = TRUE), EDIT (0)).modifier, ==, 15);

  give (&skirmish, ORDER (NEXT_TURN), NULL);
  g_assert_cmpint (strike (skirmish, USING (0), EDIT (0)).modifier, ==, 15);
}

static void
test_rays (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);
  MusterVolleyChoice choice = { { RAYS, RAYS, RAYS, RAYS, 0 }, 5 };
  g_autoptr (GArray) blows =
      propose (skirmish, &(MusterVolleyOrder) { &choice, LIST (0), LIST (4, 5, 6, 7, 8) });

  /* One use gives three at the same penalty, and there is none for a fourth. */
  g_assert_cmpuint (blows->len, ==, 4);
  g_assert_cmpint (blow_at (blows, 2)->modifier, ==, 15);
  g_assert_cmpint (blow_at (blows, 3)->modifier, ==, 5);
}

/* The table of K1 to K3: two Strikes at +15 against AC 20 come to 14.3 and 7.8. */
static void
test_frequencies (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);
  MusterVolleyChoice choice = { { 0, 0 }, 2 };
  MusterVolleySum sums[2] = { 0 };

  harm (&skirmish, 4, MUSTER_HARM_SET, 999);

  for (int seed = 0; seed < N_TRIALS; seed++)
    {
      g_autoptr (GArray) blows =
          propose (skirmish, &(MusterVolleyOrder) { &choice, LIST (0), LIST (4), .seed = seed });

      for (int i = 0; i < 2; i++)
        muster_volley_sum_add (&sums[i], blow_at (blows, i));
    }

  g_assert_cmpfloat_with_epsilon ((double) sums[0].attacks.n_landed / N_TRIALS, 0.8, 0.01);
  g_assert_cmpfloat_with_epsilon ((double) sums[0].attacks.n_critical / N_TRIALS, 0.3, 0.01);
  g_assert_cmpfloat_with_epsilon ((double) sums[0].damage / N_TRIALS, 14.3, 0.25);
  g_assert_cmpfloat_with_epsilon ((double) sums[1].damage / N_TRIALS, 7.8, 0.25);
}

static void
test_area (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);
  MusterVolleyChoice breath = USING (BREATH, .has_amount = TRUE, .amount = 21);
  MusterBlow blow;

  g_assert_cmpint (strike (skirmish, breath, EDIT (.face = 15)).amount, ==, 10 + 5);
  g_assert_cmpint (strike (skirmish, breath, EDIT (.face = 5)).amount, ==, 42 + 5);
  g_assert_cmpint (strike (skirmish, breath, EDIT (.has_total = TRUE, .total = 36)).amount, ==, 0);
  assert_targets (skirmish, &(MusterVolleyOrder) { &breath, LIST (0), LIST (4, 5, 8) }, "458");

  put (&skirmish, 4, "Frightened 2");
  blow = strike (skirmish, breath, EDIT (.face = 15));
  g_assert_cmpint (blow.total, ==, 24);
  g_assert_cmpint (blow.degree, ==, MUSTER_DEGREE_FAILURE);

  put (&skirmish, 0, "Sickened 2");
  g_assert_cmpint (strike (skirmish, breath, EDIT (.face = 15)).degree, ==, MUSTER_DEGREE_SUCCESS);
}

static int
call (MusterFamily family, const char *text)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (family);
  MusterVolleyChoice choice = { 0 };

  g_assert_true (muster_typed_damage_parse (text, &choice.called, NULL));

  return strike (skirmish, choice, EDIT (0)).amount;
}

static void
test_called (void)
{
  g_assert_cmpint (call (PF2E, "27 for 18 slashing"), ==, 18);
  g_assert_cmpint (call (PF2E, "19 for 18 slashing"), ==, 0);
  g_assert_cmpint (call (PF2E, "30 for 18 fire"), ==, 36 + 5);
  g_assert_cmpint (call (FIVE_E, "30 for 9 fire"), ==, 18);
  g_assert_cmpint (call (FIVE_E, "nat 20 for 18"), ==, 18);
}

static void
test_five_e_conditions (void)
{
  static const struct
  {
    int bearer;
    const char *condition;
    MusterKeep melee;
    MusterKeep ranged;
    MusterKeep save;
    gboolean fails;
    gboolean is_critical;
  } cases[] = {
    { 0, "Blinded", MUSTER_KEEP_LOWER, MUSTER_KEEP_LOWER },
    { 0, "Frightened", MUSTER_KEEP_LOWER, MUSTER_KEEP_LOWER },
    { 0, "Poisoned", MUSTER_KEEP_LOWER, MUSTER_KEEP_LOWER },
    { 0, "Invisible", MUSTER_KEEP_HIGHER, MUSTER_KEEP_HIGHER },
    { 4, "Invisible", MUSTER_KEEP_LOWER, MUSTER_KEEP_LOWER },
    { 4, "Prone", MUSTER_KEEP_HIGHER, MUSTER_KEEP_LOWER },
    { 4, "Restrained", MUSTER_KEEP_HIGHER, MUSTER_KEEP_HIGHER, MUSTER_KEEP_LOWER },
    { 4, "Stunned", MUSTER_KEEP_HIGHER, MUSTER_KEEP_HIGHER, .fails = TRUE },
    { 4, "Paralyzed", MUSTER_KEEP_HIGHER, MUSTER_KEEP_HIGHER, .fails = TRUE, .is_critical = TRUE },
    { 4, "Unconscious", MUSTER_KEEP_HIGHER, MUSTER_KEEP_ONLY, .fails = TRUE, .is_critical = TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterSkirmish) skirmish = new_lines (FIVE_E);
      MusterBlow melee;
      MusterBlow save;

      put (&skirmish, cases[i].bearer, cases[i].condition);
      melee = strike (skirmish, USING (0), EDIT (.face = 10));
      save = strike (skirmish, USING (BREATH), EDIT (.face = 20));

      g_assert_cmpint (melee.keep, ==, cases[i].melee);
      g_assert_cmpint (melee.degree == MUSTER_DEGREE_CRITICAL_SUCCESS, ==, cases[i].is_critical);
      g_assert_cmpint (strike (skirmish, USING (BOW), EDIT (0)).keep, ==, cases[i].ranged);
      g_assert_cmpint (save.keep, ==, cases[i].save);
      g_assert_cmpint (save.degree == MUSTER_DEGREE_FAILURE, ==, cases[i].fails);

      if (cases[i].melee == MUSTER_KEEP_LOWER)
        g_assert_cmpint (strike (skirmish, USING (0, .edge = MUSTER_KEEP_HIGHER), EDIT (0)).keep,
                         ==, MUSTER_KEEP_ONLY);
    }
}

static void
test_critical_persists_doubly (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);
  MusterBlowEdit edit = { 1, .face = 20, .has_damage = TRUE, .damage = 10 };

  give (&skirmish,
        ORDER (VOLLEY,
               .volley = &(MusterVolleyOrder) { &USING (TORCH), LIST (0), LIST (4), &edit, 1 }),
        NULL);
  g_assert_cmpint (skirmish->fighters[4].hp, ==, 50);
  g_assert_cmpint (skirmish->n_conditions, ==, 1);
  g_assert_true (skirmish->conditions[0].terms.is_doubled);
  g_assert_cmpint (skirmish->factions[0].checks.of[0], ==, MUSTER_MORALE_OUTCOME_DUE);

  give (&skirmish,
        ORDER (VOLLEY,
               .volley = &(MusterVolleyOrder) { &USING (TORCH), LIST (0), LIST (8), &edit, 1 }),
        NULL);
  g_assert_cmpint (skirmish->fighters[8].hp, ==, 80);
  g_assert_cmpint (skirmish->n_conditions, ==, 1);
}

static void
test_shields (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);
  MusterBlowEdit block = { .face = 10, .has_damage = TRUE, .damage = 13, .is_blocked = TRUE };

  g_assert_cmpint (strike (skirmish, USING (0), block).amount, ==, 13);
  assert_refused (skirmish, ORDER (RAISE_SHIELDS, LIST (0)), "None of them has a shield to raise");

  give (&skirmish, ORDER (NEXT_TURN), NULL);
  give (&skirmish, ORDER (RAISE_SHIELDS, LIST (4, 5, 8)), NULL);
  put (&skirmish, 4, "Cover +1 AC");
  give (&skirmish, ORDER (NEXT_TURN), NULL);
  give (&skirmish, ORDER (NEXT_TURN), NULL);
  g_assert_cmpint (strike (skirmish, USING (0), block).against, ==, 22);
  g_assert_cmpint (strike (skirmish, USING (0), block).amount, ==, 8);

  give (&skirmish, ORDER (NEXT_TURN), NULL);
  g_assert_cmpint (strike (skirmish, USING (0), block).against, ==, 21);
}

static void
test_troop (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);
  static const int steps[][2] = { { 29, 90 }, { 30, 60 }, { 31, 30 } };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      harm (&skirmish, 8, MUSTER_HARM_DAMAGE, steps[i][0]);
      harm (&skirmish, 8, MUSTER_HARM_HEALING, 99);
      g_assert_cmpint (skirmish->fighters[8].hp, ==, steps[i][1]);
      g_assert_cmpint (
          muster_troop_count_segments_lost (skirmish->fighters[8].combatant, steps[i][1]), ==, i);
    }
}

static void
test_temporary (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_lines (PF2E);

  harm (&skirmish, 0, MUSTER_HARM_TEMPORARY, 6);
  harm (&skirmish, 0, MUSTER_HARM_TEMPORARY, 3);
  g_assert_cmpint (skirmish->fighters[0].temporary_hp, ==, 6);
  harm (&skirmish, 0, MUSTER_HARM_SET_TEMPORARY, 3);
  g_assert_cmpint (skirmish->fighters[0].temporary_hp, ==, 3);
}

static void
pass_round (MusterSkirmish **skirmish)
{
  for (int i = 0; i < (*skirmish)->n_turns; i++)
    give (skirmish, ORDER (NEXT_TURN), NULL);
}

static void
answer (MusterSkirmish **skirmish, int total)
{
  MusterDue due;

  g_assert_true (muster_skirmish_get_due (*skirmish, 0, &due));
  give (skirmish, ORDER (ANSWER, .amount = total, .due = &due), NULL);
}

static void
test_uses (void)
{
  const MusterSkirmishOrder *breathe =
      ORDER (VOLLEY, .volley = &(MusterVolleyOrder) { &USING (BREATH, .has_amount = TRUE), LIST (1),
                                                      LIST (8) });
  g_autoptr (MusterSkirmish) waiting = new_lines (PF2E);
  g_autoptr (MusterSkirmish) recharging = new_lines (FIVE_E);

  give (&waiting, breathe, NULL);
  answer (&waiting, 2);
  for (int i = 0; i < 3; i++)
    {
      assert_refused (waiting, breathe, "No use of that is left");
      pass_round (&waiting);
    }
  give (&waiting, breathe, NULL);

  give (&recharging, breathe, NULL);
  for (int face = 4; face <= 5; face++)
    {
      assert_refused (recharging, breathe, "No use of that is left");
      pass_round (&recharging);
      answer (&recharging, face);
    }
  give (&recharging, breathe, NULL);

  assert_refused (recharging, ORDER (SET_USES, LIST (1), .amount = 2),
                  "It does not have that many uses");
  give (&recharging, ORDER (SET_USES, LIST (1), .amount = 0), NULL);
  give (&recharging, breathe, NULL);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/skirmish-volley/K1/penalty-runs-on", test_penalty_runs_on);
  g_test_add_func ("/skirmish-volley/K1-K2/frequencies", test_frequencies);
  g_test_add_func ("/skirmish-volley/K4/five-e-conditions", test_five_e_conditions);
  g_test_add_func ("/skirmish-volley/K6/critical-persists-doubly", test_critical_persists_doubly);
  g_test_add_func ("/skirmish-volley/K7/shields", test_shields);
  g_test_add_func ("/skirmish-volley/K8/troop", test_troop);
  g_test_add_func ("/skirmish-volley/K9/uses", test_uses);
  g_test_add_func ("/skirmish-volley/K11/rays", test_rays);
  g_test_add_func ("/skirmish-volley/K11/aim", test_aim);
  g_test_add_func ("/skirmish-volley/K11/keeps-its-dice", test_keeps_its_dice);
  g_test_add_func ("/skirmish-volley/K11/area", test_area);
  g_test_add_func ("/skirmish-volley/K11/called", test_called);
  g_test_add_func ("/skirmish-volley/S10/temporary", test_temporary);

  return g_test_run ();
}
