/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-skirmish-fixtures.h"
#include "rules/muster-error.h"
#include "rules/squadron/muster-skirmish-forecast.h"

#define N_RUNS 20000
#define MOST_HP 40

/* A forecast is this close at 95%, and a seeded test should not hang on the other 5%. */
#define MARGINS 1.5

typedef struct
{
  int hp;
  int ac;
  int bonus;
  int sides;
  int modifier;
} Duellist;

static MusterSkirmishForecast *
forecast (const MusterSkirmish *skirmish, int runs, guint64 seed, int n_threads)
{
  MusterForecastOptions options = { runs, seed, n_threads };
  MusterSkirmishForecast *result = muster_skirmish_forecast_run (skirmish, &options, NULL, NULL);

  g_assert_nonnull (result);

  return result;
}

static MusterSkirmish *
new_match (const MusterCombatant *ally, int n_allies, const MusterCombatant *enemy, int n_enemies)
{
  g_auto (MusterSkirmishSetup) setup = { 0 };

  muster_skirmish_setup_init (&setup, ally->family);
  setup.state.opening = MUSTER_DEFAULT_OPENING;
  add_squad (&setup, ally, ALLIES, n_allies, 0);
  add_squad (&setup, enemy, ENEMY, n_enemies, MUSTER_MAX_MORALE);

  return muster_skirmish_new (&setup);
}

/* From here to solve_duel(), K1, K2, S8 and K12 are written out again with nothing from the rules.
 * @dealt is the chance of each amount so far in a turn, with all that would kill as the last. */
static void
add_attack (MusterFamily family, const Duellist *own, int bonus, int ac, double dealt[MOST_HP + 1])
{
  double after[MOST_HP + 1] = { 0 };

  for (int face = 1; face <= 20; face++)
    for (int dice = 0; dice < own->sides * own->sides; dice++)
      {
        int hit = dice % own->sides + 1 + own->modifier;
        int margin = face + bonus - ac;
        int degree = (margin > -10) + (margin >= 0) + (margin >= 10) + (face == 20) - (face == 1);
        int amount = hit * CLAMP (degree - 1, 0, 2);

        if (family == FIVE_E)
          amount = face == 20 ? hit + dice / own->sides + 1 : hit * (face > 1 && margin >= 0);

        for (int before = 0; before <= MOST_HP; before++)
          after[MIN (before + amount, MOST_HP)] += dealt[before] / (20 * own->sides * own->sides);
      }

  memcpy (dealt, after, sizeof after);
}

static double
solve_duel (MusterFamily family, const Duellist duellists[2])
{
  double dealt[2][MOST_HP + 1] = { { 1 }, { 1 } };
  /* The ally's chance by who is to act, the ally's hit points and the enemy's. */
  double wins[2][MOST_HP + 1][MOST_HP + 1] = { 0 };
  double goes_first = family == PF2E ? 0.475 : 0.5;

  for (int side = 0; side < 2; side++)
    for (int i = 0; i < (family == PF2E ? 2 : 1); i++)
      add_attack (family, &duellists[side], duellists[side].bonus - 5 * i, duellists[!side].ac,
                  dealt[side]);

  for (int own = 1; own <= MOST_HP; own++)
    for (int other = 1; other <= MOST_HP; other++)
      {
        double after_hitting = 0;
        double after_being_hit = 0;

        for (int amount = 1; amount <= MOST_HP; amount++)
          {
            after_hitting +=
                dealt[0][amount] * (amount >= other ? 1 : wins[1][own][other - amount]);
            after_being_hit +=
                dealt[1][amount] * (amount >= own ? 0 : wins[0][own - amount][other]);
          }

        wins[0][own][other] =
            (after_hitting + dealt[0][0] * after_being_hit) / (1 - dealt[0][0] * dealt[1][0]);
        wins[1][own][other] = after_being_hit + dealt[1][0] * wins[0][own][other];
      }

  return goes_first * wins[0][duellists[0].hp][duellists[1].hp] +
         (1 - goes_first) * wins[1][duellists[0].hp][duellists[1].hp];
}

/* The enemy can deal 40 in a turn at the very most, and the ally never harms it in return. */
static void
test_regeneration (void)
{
  g_autoptr (MusterCombatant) ally = new_soldier (FIVE_E, 50, 10, 0, 0, 0, 0);
  g_autoptr (MusterCombatant) enemy = new_soldier (FIVE_E, 50, 10, 10, 1, 20, 0);

  ally->regeneration.amount = 40;

  for (int is_stopped = FALSE; is_stopped <= TRUE; is_stopped++)
    {
      g_autoptr (MusterSkirmish) skirmish = NULL;
      g_autofree MusterSkirmishForecast *odds = NULL;

      ally->regeneration.stopping_types = is_stopped ? MUSTER_TYPE_BIT (MUSTER_DAMAGE_SLASHING) : 0;
      skirmish = new_match (ally, 1, enemy, 1);
      odds = forecast (skirmish, 100, 1, 1);
      if (is_stopped)
        g_assert_cmpfloat (odds->deaths[ALLIES], >, 0.5);
      else
        g_assert_cmpfloat (odds->deaths[ALLIES], ==, 0);
    }
}

static void
test_duels (void)
{
  static const struct
  {
    MusterFamily family;
    Duellist duellists[2];
  } duels[] = {
    { PF2E, { { 40, 18, 12, 8, 4 }, { 40, 18, 10, 12, 4 } } },
    { PF2E, { { 20, 21, 7, 6, 1 }, { 35, 14, 9, 4, 2 } } },
    { FIVE_E, { { 11, 16, 3, 6, 1 }, { 15, 13, 5, 12, 3 } } },
    { FIVE_E, { { 38, 12, 6, 10, 4 }, { 22, 18, 4, 8, 2 } } },
  };

  g_assert_cmpfloat_with_epsilon (solve_duel (PF2E, duels[0].duellists), 0.5070, 0.00005);

  for (guint i = 0; i < G_N_ELEMENTS (duels); i++)
    {
      const Duellist *a = &duels[i].duellists[0];
      const Duellist *b = &duels[i].duellists[1];
      g_autoptr (MusterCombatant) ally =
          new_soldier (duels[i].family, a->hp, a->ac, a->bonus, 1, a->sides, a->modifier);
      g_autoptr (MusterCombatant) enemy =
          new_soldier (duels[i].family, b->hp, b->ac, b->bonus, 1, b->sides, b->modifier);
      g_autoptr (MusterSkirmish) skirmish = new_match (ally, 1, enemy, 1);
      g_autofree MusterSkirmishForecast *odds = forecast (skirmish, N_RUNS, 1, 0);

      g_assert_cmpfloat_with_epsilon (odds->win, solve_duel (duels[i].family, duels[i].duellists),
                                      MARGINS * odds->margin);
      g_assert_cmpfloat_with_epsilon (odds->deaths[ENEMY], odds->win, 1e-9);
    }
}

static void
test_mirrored (void)
{
  g_autoptr (MusterCombatant) soldier = new_soldier (FIVE_E, 11, 14, 4, 1, 8, 2);
  g_autoptr (MusterSkirmish) skirmish = new_match (soldier, 6, soldier, 6);
  g_autofree MusterSkirmishForecast *odds = forecast (skirmish, N_RUNS, 1, 0);

  g_assert_cmpfloat_with_epsilon (odds->win, 0.5, MARGINS * odds->margin);
  g_assert_cmpfloat_with_epsilon (odds->loss, 0.5, MARGINS * odds->margin);
}

/* Typical figures for levels 8 and 6. */
static void
test_two_levels (void)
{
  g_autoptr (MusterCombatant) veteran = new_soldier (PF2E, 135, 27, 20, 2, 10, 11);
  g_autoptr (MusterCombatant) regular = new_soldier (PF2E, 95, 24, 17, 2, 8, 9);
  g_autoptr (MusterSkirmish) skirmish = new_match (veteran, 1, regular, 2);
  g_autofree MusterSkirmishForecast *odds = forecast (skirmish, N_RUNS / 4, 1, 0);

  g_assert_cmpfloat_with_epsilon (odds->win, 0.5, 0.2);
}

static void
test_seeds (void)
{
  g_autoptr (MusterSkirmish) skirmish = new_reference_skirmish ();
  g_autofree MusterSkirmishForecast *on_one = forecast (skirmish, 500, 7, 1);
  g_autofree MusterSkirmishForecast *on_five = forecast (skirmish, 500, 7, 5);
  g_autofree MusterSkirmishForecast *other = forecast (skirmish, 500, 8, 1);
  gsize size = sizeof *on_one + on_one->n_squads * sizeof (MusterSquadForecast);
  double shares = 0;

  g_assert_cmpint (skirmish->n_fighters, ==, 47);
  g_assert_cmpmem (on_one, size, on_five, size);
  g_assert_cmpfloat (on_one->deaths[ALLIES], !=, other->deaths[ALLIES]);

  for (guint i = 0; i < 5; i++)
    shares += muster_skirmish_forecast_get_squad (on_one, i).damage_share;

  g_assert_cmpfloat_with_epsilon (shares, 1, 1e-9);
  g_assert_cmpfloat (on_one->squads[5].breaks, >, on_one->squads[6].breaks);
  g_assert_cmpint (muster_skirmish_forecast_get_squad (on_one, 7).n_fighting, ==, 0);
}

/* The enemy cannot hurt anyone and dies one at a time, so only its three checks decide. */
static void
test_breaking (void)
{
  g_autoptr (MusterCombatant) hero = new_soldier (FIVE_E, 99, 99, 99, 0, 0, 1);
  g_autoptr (MusterCombatant) rabble = new_soldier (FIVE_E, 2, 0, 0, 0, 0, 0);
  g_autoptr (MusterSkirmish) skirmish = new_match (hero, 1, rabble, 4);
  g_autofree MusterSkirmishForecast *odds = NULL;

  skirmish->factions[0].score = 7;
  odds = forecast (skirmish, N_RUNS, 1, 0);
  g_assert_cmpfloat (odds->win, ==, 1);
  g_assert_cmpfloat_with_epsilon (odds->squads[1].breaks, 1 - 40817.0 / 248832, 0.01);
}

static void
test_breaking_point (void)
{
  g_autoptr (MusterCombatant) rabble = new_soldier (FIVE_E, 1, 0, 0, 0, 0, 0);
  g_autoptr (MusterCombatant) ogre = new_soldier (FIVE_E, 99, 99, 99, 0, 0, 1);
  g_autoptr (MusterSkirmish) skirmish = new_match (rabble, 7, ogre, 1);
  g_autofree MusterSkirmishForecast *to_the_last = forecast (skirmish, 50, 1, 1);
  g_autofree MusterSkirmishForecast *to_half = NULL;

  skirmish->state.breaking_point = MUSTER_UNATTENDED_BREAKING_POINT;
  to_half = forecast (skirmish, 50, 1, 1);
  g_assert_cmpfloat (to_the_last->deaths[ALLIES], ==, 7);
  g_assert_cmpfloat (to_half->deaths[ALLIES], ==, 4);
  g_assert_cmpfloat (to_half->squads[0].breaks, ==, 1);
  g_assert_cmpfloat (to_half->loss, ==, 1);
}

static void
test_stalemate (void)
{
  g_autoptr (MusterCombatant) harmless = new_soldier (PF2E, 10, 10, 0, 0, 0, 0);
  g_autoptr (MusterSkirmish) skirmish = new_match (harmless, 1, harmless, 1);
  g_autoptr (MusterSkirmish) alone = new_match (harmless, 1, harmless, 0);
  g_autofree MusterSkirmishForecast *odds = forecast (skirmish, 10, 1, 1);
  g_autoptr (GError) error = NULL;

  g_assert_cmpfloat (odds->draw, ==, 1);
  g_assert_null (
      muster_skirmish_forecast_run (alone, &(MusterForecastOptions) { 10 }, NULL, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_ILLEGAL);
}

static GArray *
play (MusterSkirmish *skirmish, guint64 seed)
{
  g_autoptr (MusterTactics) tactics = muster_tactics_new (skirmish);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (MusterSkirmishEvent));

  muster_skirmish_play_out (skirmish, tactics, &(MusterDice) { seed }, events);

  return events;
}

static void
test_three_in_melee (void)
{
  g_autoptr (MusterCombatant) giant = new_soldier (FIVE_E, 200, 10, 0, 0, 0, 0);
  g_autoptr (MusterCombatant) rabble = new_soldier (FIVE_E, 5, 10, 5, 1, 6, 0);

  for (giant->size = MUSTER_SIZE_MEDIUM; giant->size <= MUSTER_SIZE_LARGE; giant->size++)
    {
      g_autoptr (MusterSkirmish) skirmish = new_match (giant, 1, rabble, 20);
      g_autoptr (GArray) events = play (skirmish, 1);
      int n_blows[3] = { 0 };

      for (guint i = 0; i < events->len; i++)
        {
          const MusterSkirmishEvent *event = &g_array_index (events, MusterSkirmishEvent, i);

          if (event->kind == MUSTER_SKIRMISH_EVENT_BLOW && event->round < 3)
            n_blows[event->round]++;
        }

      g_assert_cmpint (n_blows[1], ==, 0);
      g_assert_cmpint (n_blows[2], ==, giant->size == MUSTER_SIZE_MEDIUM ? 3 : 6);
    }
}

/* Fighter 2 is the healer and 3 the mage, each with three slots. */
static void
test_reference_conduct (void)
{
  int n_cures = 0;

  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (MusterSkirmish) skirmish = new_reference_skirmish ();
      g_autoptr (MusterSkirmish) silent = muster_skirmish_copy (skirmish);
      g_autoptr (MusterTactics) tactics = muster_tactics_new (silent);
      g_autoptr (GArray) events = play (skirmish, seed);
      gboolean is_broken[2] = { FALSE };
      int n_burnt[2] = { 0 };

      for (guint i = 0; i < events->len; i++)
        {
          const MusterSkirmishEvent *event = &g_array_index (events, MusterSkirmishEvent, i);
          const MusterFighter *attacker = &skirmish->fighters[event->blow.attacker];

          if (event->kind == MUSTER_SKIRMISH_EVENT_NERVE)
            is_broken[event->subject] = TRUE;
          if (event->kind != MUSTER_SKIRMISH_EVENT_BLOW)
            continue;

          g_assert_true (attacker->faction == MUSTER_NOBODY || !is_broken[attacker->faction]);
          g_assert_true (event->round > 1 ||
                         attacker->combatant->actions[event->blow.action].is_ranged);
          n_burnt[event->round == 1] += event->blow.effect == MUSTER_EFFECT_SAVE;

          if (event->blow.effect == MUSTER_EFFECT_HEALING && ++n_cures)
            g_assert_cmpint (2 * event->blow.hp_before, <,
                             skirmish->fighters[event->blow.target].combatant->hp);
        }

      g_assert_true (n_burnt[TRUE] == 3 || skirmish->fighters[3].fate == MUSTER_FATE_DEAD);
      g_assert_cmpint (n_burnt[FALSE], <=, 6);

      /* Keeping a log changes nothing (G3). */
      muster_skirmish_play_out (silent, tactics, &(MusterDice) { seed }, NULL);
      for (int i = 0; i < silent->n_fighters; i++)
        g_assert_cmpint (silent->fighters[i].hp, ==, skirmish->fighters[i].hp);
    }

  g_assert_cmpint (n_cures, >, 0);
}

static void
test_focus (void)
{
  g_autoptr (MusterCombatant) archer = new_soldier (FIVE_E, 30, 14, 4, 1, 8, 2);
  g_autoptr (MusterSkirmish) skirmish = NULL;
  g_autofree MusterSkirmishForecast *odds = NULL;

  archer->actions[0].is_ranged = TRUE;
  skirmish = new_match (archer, 8, archer, 8);
  skirmish->state.focuses[ALLIES] = TRUE;
  odds = forecast (skirmish, 1000, 1, 0);
  g_assert_cmpfloat (odds->win, >, 0.7);
}

static void
test_suggestion (void)
{
  /* The first squad: two riders with swords, the healer, and the mage's burst. */
  static const int expected[][4] = { { 2, 2, 0, 2 }, { 1, 1, 0, 2 }, { 1, 3, 1, 1 } };
  g_autoptr (MusterSkirmish) skirmish = new_reference_skirmish ();

  give (&skirmish, ORDER (NEXT_TURN), NULL);

  for (guint i = 0; i <= G_N_ELEMENTS (expected); i++)
    {
      g_autoptr (GArray) attackers = g_array_new (FALSE, FALSE, sizeof (int));
      g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (int));
      MusterVolleyChoice choice;

      g_assert_cmpint (
          muster_skirmish_suggest (skirmish, &(MusterDice) { i }, attackers, targets, &choice), ==,
          i < G_N_ELEMENTS (expected));
      if (i == G_N_ELEMENTS (expected))
        break;

      g_assert_cmpint (attackers->len, ==, expected[i][0]);
      g_assert_cmpint (targets->len, ==, expected[i][1]);
      g_assert_cmpint (choice.steps[0], ==, expected[i][2]);
      g_assert_cmpint (choice.n_steps, ==, expected[i][3]);
      give (&skirmish,
            ORDER (VOLLEY,
                   .volley = &(MusterVolleyOrder) { &choice, (int *) attackers->data,
                                                    (int) attackers->len, (int *) targets->data,
                                                    (int) targets->len }),
            NULL);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/skirmish-forecast/K12/exact-duels", test_duels);
  g_test_add_func ("/skirmish-forecast/K12/mirrored", test_mirrored);
  g_test_add_func ("/skirmish-forecast/K12/two-levels", test_two_levels);
  g_test_add_func ("/skirmish-forecast/K12/breaking", test_breaking);
  g_test_add_func ("/skirmish-forecast/K12/breaking-point", test_breaking_point);
  g_test_add_func ("/skirmish-forecast/K12/stalemate", test_stalemate);
  g_test_add_func ("/skirmish-forecast/K12/three-in-melee", test_three_in_melee);
  g_test_add_func ("/skirmish-forecast/K12/reference-conduct", test_reference_conduct);
  g_test_add_func ("/skirmish-forecast/K12/focus", test_focus);
  g_test_add_func ("/skirmish-forecast/K12/suggestion", test_suggestion);
  g_test_add_func ("/skirmish-forecast/G3/seeds", test_seeds);
  g_test_add_func ("/skirmish-forecast/K14/regeneration", test_regeneration);

  return g_test_run ();
}
