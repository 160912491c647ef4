/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-field-fixtures.h"

/* A battle in which the first unit, at C3, has the turn. The enemy has a unit far away. */
static MusterField *
new_scene (MusterUnitType type)
{
  MusterField *field = muster_field_new (12, 12);

  add_unit (field, ALLIES, type, "C3");
  ADD (field, ENEMY, INFANTRY, "L12");

  return field;
}

static guint
count (GArray *list)
{
  g_autoptr (GArray) owned = list;

  return owned->len;
}

static void
test_split_and_dash (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_UNIT_TYPE_INFANTRY);

  g_assert_cmpuint (count (muster_field_list_moves (field)), ==, 0);
  start_in_order (field);
  g_assert_cmpuint (count (muster_field_list_moves (field)), ==, 18);
  assert_refused (field, ORDER (MOVE, .hex = at ("F3")), "farther");
  assert_refused (field, ORDER (MOVE, .hex = { -1, 2 }), "on the map");

  give (field, ORDER (MOVE, .hex = at ("D3")));
  give (field, ORDER (DASH));
  assert_refused (field, ORDER (DASH), "one action");
  give (field, ORDER (MOVE, .hex = at ("G3")));
  g_assert_cmpuint (count (muster_field_list_moves (field)), ==, 0);
}

static void
test_through_friends (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_UNIT_TYPE_INFANTRY);
  g_autoptr (GArray) path = NULL;

  ADD (field, ALLIES, INFANTRY, "D3");
  start_in_order (field);
  assert_refused (field, ORDER (MOVE, .hex = at ("D3")), "empty hex");

  path = muster_field_find_path (field, at ("E3"));
  g_assert_cmpmem (path->data, path->len * sizeof (MusterHex),
                   ((MusterHex[]) { at ("C3"), at ("D3"), at ("E3") }), 3 * sizeof (MusterHex));
}

static void
test_only_step (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_UNIT_TYPE_FOOT_ARTILLERY);

  paint (field, MUSTER_TERRAIN_ROUGH, "D3 F3");
  start_in_order (field);
  give (field, ORDER (MOVE, .hex = at ("D3")));
  assert_refused (field, ORDER (DASH), "only step");
  assert_refused (field, ORDER (MOVE, .hex = at ("E3")), "only step");

  give (field, ORDER (END_TURN));
  give (field, ORDER (END_TURN));
  give (field, ORDER (MOVE, .hex = at ("E3")));
  give (field, ORDER (DASH));
  assert_refused (field, ORDER (MOVE, .hex = at ("F3")), "too slow");
}

static void
test_ground (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_UNIT_TYPE_LANCERS);

  paint (field, MUSTER_TERRAIN_ROUGH, "D3 E3");
  paint (field, MUSTER_TERRAIN_IMPASSABLE, "B3");
  start_in_order (field);
  assert_refused (field, ORDER (MOVE, .hex = at ("B3")), "impassable");

  /* Round the rough ground costs 4, and through it 5. */
  g_assert_cmpuint (count (muster_field_find_path (field, at ("F3"))), ==, 5);
  give (field, ORDER (MOVE, .hex = at ("D3")));
  g_assert_cmpint (field->state.movement, ==, 2);
}

static void
test_melee_stops (void)
{
  g_autoptr (MusterField) field = muster_field_new (12, 2);

  ADD (field, ALLIES, LANCERS, "A1");
  ADD (field, ENEMY, INFANTRY, "C2");
  ADD (field, ALLIES, INFANTRY, "C1");
  ADD (field, ENEMY, INFANTRY, "L1");
  start_in_order (field);
  assert_refused (field, ORDER (MOVE, .hex = at ("D1")), "would stop the unit");

  give (field, ORDER (MOVE, .hex = at ("B2")));
  g_assert_cmpint (field->state.movement, ==, 2);
  assert_refused (field, ORDER (MOVE, .hex = at ("A2")), "until it disengages");

  attack_with (field, 1, 20);
  give (field, ORDER (MOVE, .hex = at ("D2")));
}

static void
test_disengage (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_UNIT_TYPE_INFANTRY);
  int foe = ADD (field, ENEMY, INFANTRY, "D3");

  paint (field, MUSTER_TERRAIN_ROUGH, "B3");
  start_in_order (field);
  g_assert_cmpuint (count (muster_field_list_disengages (field)), ==, 3);
  assert_refused (field, ORDER (DISENGAGE, .hex = at ("C2")), "clear of every enemy");
  assert_refused (field, ORDER (DISENGAGE, .hex = at ("A3")), "one hex");

  give (field, ORDER (DISENGAGE, .hex = at ("B3")));
  g_assert_cmpint (field->state.movement, ==, 2);
  assert_refused (field, ORDER (ATTACK, .unit = foe), "one action");
  assert_refused (field, ORDER (DISENGAGE, .hex = at ("A3")), "Only a unit in melee");
  give (field, ORDER (MOVE, .hex = at ("B5")));
}

static void
test_surrounded (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_UNIT_TYPE_INFANTRY);

  ADD (field, ENEMY, INFANTRY, "D3");
  ADD (field, ENEMY, INFANTRY, "B3");
  start_in_order (field);
  g_assert_cmpuint (count (muster_field_list_disengages (field)), ==, 0);
}

static void
test_expeditious (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_UNIT_TYPE_LIGHT_CAVALRY);
  int second = ADD (field, ENEMY, INFANTRY, "A3");

  ADD (field, ENEMY, INFANTRY, "D3");
  start_in_order (field);
  give (field, ORDER (DISENGAGE, .hex = at ("B3")));
  assert_refused (field, ORDER (MOVE, .hex = at ("B4")), "until it disengages");
  attack_with (field, second, 1);
  assert_refused (field, ORDER (DISENGAGE, .hex = at ("B4")), "one action");
}

static void
test_charge_through (void)
{
  g_autoptr (MusterField) field = new_scene (MUSTER_UNIT_TYPE_HEAVY_CAVALRY);
  int foe = ADD (field, ENEMY, LANCERS, "D3");
  int blocker = ADD (field, ALLIES, INFANTRY, "E3");

  paint (field, MUSTER_TERRAIN_ROUGH, "E3");
  start_in_order (field);
  assert_refused (field, ORDER (CHARGE_THROUGH), "follow a hit");
  attack_with (field, foe, 20);
  assert_refused (field, ORDER (CHARGE_THROUGH), "roll is due");
  ROLL (field, HALF_STRENGTH, foe, 20);
  assert_refused (field, ORDER (CHARGE_THROUGH), "free hex");
  give (field, ORDER (REMOVE, .unit = blocker));

  field->state.movement = 1;
  assert_refused (field, ORDER (CHARGE_THROUGH), "2 movement");
  field->state.movement = 4;
  give (field, ORDER (CHARGE_THROUGH));
  g_assert_cmpint (muster_field_get_unit_at (field, at ("E3")), ==, 0);
  g_assert_cmpint (field->state.movement, ==, 2);
  assert_refused (field, ORDER (CHARGE_THROUGH), "follow a hit");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/field/movement/F8/F10/split-and-dash", test_split_and_dash);
  g_test_add_func ("/field/movement/F8/through-friends", test_through_friends);
  g_test_add_func ("/field/movement/F8/only-step", test_only_step);
  g_test_add_func ("/field/movement/F12/ground", test_ground);
  g_test_add_func ("/field/movement/F9/melee-stops", test_melee_stops);
  g_test_add_func ("/field/movement/F10/disengage", test_disengage);
  g_test_add_func ("/field/movement/F10/surrounded", test_surrounded);
  g_test_add_func ("/field/movement/F4/expeditious", test_expeditious);
  g_test_add_func ("/field/movement/F4/charge-through", test_charge_through);

  return g_test_run ();
}
