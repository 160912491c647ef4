/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-field-fixtures.h"

static MusterField *
new_battle (void)
{
  MusterField *field = muster_field_new (12, 12);

  ADD (field, ALLIES, INFANTRY, "A1");
  ADD (field, ENEMY, INFANTRY, "C1");
  ADD (field, ENEMY, INFANTRY, "D1");
  start_in_order (field);

  return field;
}

static void
assert_makes_no_sense (MusterField *field)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_field_refresh (field, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
}

static void
test_remove (void)
{
  g_autoptr (MusterField) field = new_battle ();

  give (field, ORDER (ATTACK, .unit = 1));
  give (field, ORDER (REMOVE, .unit = 1));
  g_assert_cmpint (field->n_checks, ==, 0);
  g_assert_false (muster_field_has_fallen (field, 1));

  give (field, ORDER (REMOVE, .unit = 0));
  g_assert_cmpint (field->state.result, ==, MUSTER_RESULT_LOSS);
}

static void
test_restore (void)
{
  g_autoptr (MusterField) field = new_battle ();

  give (field, ORDER (DAMAGE, .unit = 1, .amount = 50));
  ROLL (field, FRIEND_DESTROYED, 2, 20);
  assert_refused (field, ORDER (PLACE, .unit = 1, .hex = at ("H8")), "no STR");

  give (field, ORDER (DAMAGE, .unit = 1, .amount = -1));
  assert_refused (field, ORDER (PLACE, .unit = 1, .hex = at ("A1")), "empty hex");
  give (field, ORDER (PLACE, .unit = 1, .hex = at ("H8")));
  give (field, ORDER (END_TURN));
  g_assert_cmpint (field->state.active, ==, 1);
}

static void
test_called_morale (void)
{
  g_autoptr (MusterField) field = new_battle ();

  give (field, ORDER (CALL_MORALE, .unit = 0));
  give (field, ORDER (REMOVE, .unit = 1));
  give (field, ORDER (REMOVE, .unit = 2));
  g_assert_cmpint (field->state.result, ==, MUSTER_RESULT_NONE);
  ROLL (field, CALLED, 0, 1);
  ROLL (field, HALF_STRENGTH, 0, 1);
  g_assert_cmpint (field->state.result, ==, MUSTER_RESULT_DRAW);
}

static void
test_pause (void)
{
  g_autoptr (MusterField) field = new_battle ();

  give (field, ORDER (MOVE, .hex = at ("A2")));
  field->state.paused = TRUE;
  assert_refused (field, ORDER (END_TURN), "paused");
  give (field, ORDER (REMOVE, .unit = 2));

  field->state.paused = FALSE;
  give (field, ORDER (MOVE, .hex = at ("A3")));
  g_assert_cmpint (field->state.movement, ==, 0);
}

static void
test_hidden (void)
{
  g_autoptr (MusterField) field = new_battle ();
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (MusterFieldEvent));

  field->units[0].hidden = field->units[1].hidden = TRUE;
  g_assert_true (muster_field_order (field, &ORDER (END_TURN), events, NULL));
  g_assert_true (g_array_index (events, MusterFieldEvent, 0).secret);
  give (field, ORDER (MOVE, .hex = at ("C2")));
  g_assert_true (field->units[0].hidden);
  g_assert_false (field->units[1].hidden);
}

static void
test_damaged_state (void)
{
  g_autoptr (MusterField) field = new_battle ();
  MusterFieldUnit sound = field->units[1];

  field->units[1].hex = at ("A1");
  assert_makes_no_sense (field);
  field->units[1].hex = at ("M1");
  assert_makes_no_sense (field);
  field->units[1] = sound;
  field->state.active = 3;
  assert_makes_no_sense (field);
  field->state.active = 0;
  field->checks[field->n_checks++] =
      (MusterFieldCheck) { MUSTER_FIELD_CHECK_KIND_ATTACK, 0, MUSTER_NO_UNIT };
  assert_makes_no_sense (field);
  field->n_checks = 0;
  g_assert_true (muster_field_refresh (field, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/field/overrides/G1/remove-under-attack", test_remove);
  g_test_add_func ("/field/overrides/G1/destroy-and-restore", test_restore);
  g_test_add_func ("/field/overrides/F13/F18/queue-empties-first", test_called_morale);
  g_test_add_func ("/field/overrides/F17/pause", test_pause);
  g_test_add_func ("/field/overrides/hidden-until-it-acts", test_hidden);
  g_test_add_func ("/field/overrides/damaged-state", test_damaged_state);

  return g_test_run ();
}
