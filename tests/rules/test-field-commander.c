/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-field-fixtures.h"

static void
play_turn (MusterField *field)
{
  MusterDice dice = { .seed = 1 };
  int unit = field->state.active;

  while (field->state.active == unit && field->state.phase != MUSTER_FIELD_PHASE_OVER)
    muster_commander_step (field, &dice, NULL);
}

/* Returns whom the active unit goes for, after any move. */
static int
find_victim (MusterField *field)
{
  MusterOrder order = muster_commander_choose (field);

  if (order.kind == MUSTER_ORDER_KIND_MOVE)
    {
      give (field, order);
      order = muster_commander_choose (field);
    }

  g_assert_cmpint (order.kind, ==, MUSTER_ORDER_KIND_ATTACK);

  return order.unit;
}

static void
test_concentrates_fire (void)
{
  g_autoptr (MusterField) field = muster_field_new (12, 12);
  int wounded;

  ADD (field, ALLIES, INFANTRY, "C5");
  ADD (field, ENEMY, INFANTRY, "E5");
  wounded = ADD (field, ENEMY, INFANTRY, "D7");
  field->units[wounded].stats.strength = 1;
  start_in_order (field);
  g_assert_cmpint (find_victim (field), ==, wounded);
}

static void
test_avoids_squares (void)
{
  g_autoptr (MusterField) field = muster_field_new (12, 12);
  int guns;

  ADD (field, ALLIES, HEAVY_CAVALRY, "F5");
  ADD (field, ENEMY, INFANTRY, "H5");
  guns = ADD (field, ENEMY, FOOT_ARTILLERY, "A5");
  start_in_order (field);
  g_assert_cmpint (find_victim (field), ==, guns);
}

static void
test_takes_over (void)
{
  g_autoptr (MusterField) field = muster_field_new (12, 12);

  ADD (field, ALLIES, LANCERS, "A5");
  ADD (field, ENEMY, INFANTRY, "F5");
  start_in_order (field);
  give (field, ORDER (MOVE, .hex = at ("B5")));
  g_assert_cmpint (find_victim (field), ==, 1);
}

static void
test_guns_take_hills (void)
{
  g_autoptr (MusterField) field = muster_field_new (14, 12);

  ADD (field, ALLIES, HORSE_ARTILLERY, "E5");
  ADD (field, ENEMY, LANCERS, "J5");
  paint (field, MUSTER_TERRAIN_HILL, "C5");
  start_in_order (field);
  g_assert_cmpint (find_victim (field), ==, 1);
  play_turn (field);
  g_assert_cmpint (muster_field_get_unit_at (field, at ("C5")), ==, 0);
}

static void
test_goes_round (void)
{
  g_autoptr (MusterField) field = muster_field_new (12, 9);

  ADD (field, ALLIES, LANCERS, "E3");
  ADD (field, ENEMY, INFANTRY, "H3");
  paint (field, MUSTER_TERRAIN_IMPASSABLE, "F1 F2 F3 F4 F5 F6 F7 F8 E7 D7 C7");
  start_in_order (field);

  while (field->state.phase != MUSTER_FIELD_PHASE_OVER && !muster_field_is_in_melee (field, 0))
    {
      g_assert_cmpint (field->state.round, <=, 4);
      play_turn (field);
      if (field->state.active == 1)
        give (field, ORDER (END_TURN));
    }
}

static void
test_stalemate (void)
{
  g_autoptr (MusterField) field = muster_field_new (5, 1);

  ADD (field, ALLIES, LANCERS, "A1");
  ADD (field, ENEMY, LANCERS, "E1");
  paint (field, MUSTER_TERRAIN_IMPASSABLE, "C1");
  field->state.unattended = TRUE;
  start_in_order (field);

  while (field->state.phase != MUSTER_FIELD_PHASE_OVER)
    play_turn (field);

  g_assert_cmpint (field->state.result, ==, MUSTER_RESULT_DRAW);
  g_assert_cmpint (field->state.round, ==, 20);
}

static void
test_largest_battle (void)
{
  g_autoptr (MusterField) field = muster_field_new (MUSTER_MAP_MAX_SIZE, MUSTER_MAP_MAX_SIZE);
  g_autoptr (GError) error = NULL;
  int armies[2][MUSTER_FIELD_MAX_UNITS / 2];
  MusterDice dice = { .seed = 1 };

  for (int i = 0; i < MUSTER_FIELD_MAX_UNITS; i++)
    armies[i % 2][i / 2] = add_unit (field, i % 2, i / 2 % MUSTER_N_UNIT_TYPES, NULL);

  g_assert_cmpint (muster_field_add_unit (field, &field->units[0].stats, ALLIES, &error), ==,
                   MUSTER_NO_UNIT);
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_TOO_LARGE);
  g_assert_true (muster_field_deploy (field, armies[ALLIES], G_N_ELEMENTS (armies[0]), NULL));
  g_assert_true (muster_field_deploy (field, armies[ENEMY], G_N_ELEMENTS (armies[0]), NULL));
  field->state.unattended = TRUE;
  give (field, ORDER (START));

  while (field->state.phase != MUSTER_FIELD_PHASE_OVER)
    muster_commander_step (field, &dice, NULL);

  g_assert_cmpint (field->state.result, !=, MUSTER_RESULT_DRAW);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/field/commander/F20/concentrates-fire", test_concentrates_fire);
  g_test_add_func ("/field/commander/F20/avoids-squares", test_avoids_squares);
  g_test_add_func ("/field/commander/F20/takes-over-mid-turn", test_takes_over);
  g_test_add_func ("/field/commander/F20/guns-take-hills", test_guns_take_hills);
  g_test_add_func ("/field/commander/F20/goes-round-obstacles", test_goes_round);
  g_test_add_func ("/field/commander/F20/stalemate", test_stalemate);
  g_test_add_func ("/field/commander/F20/largest-battle", test_largest_battle);

  return g_test_run ();
}
