/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-field-fixtures.h"

enum
{
  FOOT,
  SCOUTS,
  VETERANS,
  RECRUITS,
};

static MusterField *
new_scene (MusterAmbush ambush, int dc)
{
  MusterField *field = muster_field_new (12, 12);

  ADD (field, ALLIES, INFANTRY, "A1");
  ADD (field, ALLIES, LIGHT_INFANTRY, "A3");
  ADD (field, ENEMY, INFANTRY, "L1");
  ADD (field, ENEMY, INFANTRY, "L3");
  field->units[VETERANS].stats.quality = 4;
  field->units[RECRUITS].stats.quality = 1;
  field->state.ambush = ambush;
  field->state.ambush_dc = dc;

  return field;
}

static void
assert_order (MusterField *field, const int *expected)
{
  gsize size = field->n_units * sizeof (int);

  g_assert_cmpmem (muster_field_get_turn_order (field), size, expected, size);
}

static void
test_typed_dc (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_AMBUSH_BY_ENEMY, 17);

  field->units[FOOT].commander = 5;
  start_in_order (field);
  g_assert_cmpint (field->state.active, ==, SCOUTS);

  for (int i = 0; i < 3; i++)
    give (field, ORDER (END_TURN));

  g_assert_cmpint (field->state.active, ==, FOOT);
  g_assert_cmpint (field->state.round, ==, 2);
}

static void
test_rolled_dc (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_AMBUSH_BY_ENEMY, 0);

  field->units[RECRUITS].commander = 3;
  give (field, ORDER (START));
  ROLL (field, AMBUSH, RECRUITS, 12);
  g_assert_cmpint (field->state.ambush_dc, ==, 13);
  g_assert_true (field->units[FOOT].surprised);
  g_assert_false (field->units[SCOUTS].surprised || field->units[RECRUITS].surprised);
}

static void
test_rolled_perception (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_AMBUSH_BY_ENEMY, 15);

  field->state.roll_perception = TRUE;
  give (field, ORDER (START));
  g_assert_cmpint (ROLL (field, PERCEPTION, FOOT, 13).dice.keep, ==, MUSTER_KEEP_ONLY);
  g_assert_cmpint (ROLL (field, PERCEPTION, SCOUTS, 12).dice.keep, ==, MUSTER_KEEP_HIGHER);
  g_assert_false (field->units[FOOT].surprised);
  g_assert_true (field->units[SCOUTS].surprised);
}

static void
test_ties (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_AMBUSH_NONE, 0);
  int horse = ADD (field, ENEMY, LANCERS, "L5");

  give (field, ORDER (START));
  for (int i = 0; i < field->n_units; i++)
    ROLL (field, INITIATIVE, i, 12 - field->units[i].stats.quality);

  ROLL (field, TIE, FOOT, 5);
  ROLL (field, TIE, SCOUTS, 5);
  ROLL (field, TIE, horse, 6);
  ROLL (field, TIE, FOOT, 19);
  assert_refused (field, ORDER (END_TURN), "roll is due");
  ROLL (field, TIE, SCOUTS, 20);

  assert_order (field, (int[]) { VETERANS, horse, SCOUTS, FOOT, RECRUITS });
  g_assert_cmpint (field->state.active, ==, VETERANS);
}

static void
test_latecomer (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_AMBUSH_NONE, 0);
  int late;

  start_in_order (field);
  late = ADD (field, ALLIES, LANCERS, "F6");
  ROLL (field, INITIATIVE, late, 18);
  assert_order (field, (int[]) { FOOT, late, SCOUTS, VETERANS, RECRUITS });

  give (field, ORDER (END_TURN));
  g_assert_cmpint (field->state.active, ==, late);
}

static void
test_latecomers_tie (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_AMBUSH_NONE, 0);
  int second = ADD (field, ALLIES, LANCERS, NULL);
  int first;

  start_in_order (field);
  first = ADD (field, ALLIES, LANCERS, "F6");
  ROLL (field, INITIATIVE, first, 18);
  give (field, ORDER (PLACE, .unit = second, .hex = { 6, 5 }));
  ROLL (field, INITIATIVE, second, 18);
  assert_order (field, (int[]) { FOOT, first, second, SCOUTS, VETERANS, RECRUITS });
}

static void
test_needs_both_sides (void)
{
  g_autoptr (MusterField) field = muster_field_new (5, 5);

  ADD (field, ALLIES, INFANTRY, "A1");
  ADD (field, ENEMY, INFANTRY, NULL);
  assert_refused (field, ORDER (START), "Each side");
  assert_refused (field, ORDER (DASH), "not begun");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/field/opening/F6/typed-dc", test_typed_dc);
  g_test_add_func ("/field/opening/F6/rolled-dc", test_rolled_dc);
  g_test_add_func ("/field/opening/F6/F4/rolled-perception", test_rolled_perception);
  g_test_add_func ("/field/opening/F7/ties", test_ties);
  g_test_add_func ("/field/opening/F7/latecomer", test_latecomer);
  g_test_add_func ("/field/opening/F7/latecomer-tie", test_latecomers_tie);
  g_test_add_func ("/field/opening/F18/needs-both-sides", test_needs_both_sides);

  return g_test_run ();
}
