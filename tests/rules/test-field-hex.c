/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-field-fixtures.h"

static void
test_distance (void)
{
  g_assert_cmpint (muster_hex_distance (at ("C3"), at ("C3")), ==, 0);
  g_assert_cmpint (muster_hex_distance (at ("C3"), at ("B4")), ==, 1);
  g_assert_cmpint (muster_hex_distance (at ("C3"), at ("D4")), ==, 2);
  g_assert_cmpint (muster_hex_distance (at ("C4"), at ("D5")), ==, 1);
  g_assert_cmpint (muster_hex_distance (at ("A1"), (MusterHex) { 99, 99 }), ==, 149);
}

static void
test_neighbours (void)
{
  static const char *const around_c4[] = { "D4", "D5", "C5", "B4", "C3", "D3" };

  for (int i = 0; i < MUSTER_HEX_N_NEIGHBOURS; i++)
    {
      MusterHex next = muster_hex_neighbour (at ("C4"), i);

      g_assert_true (muster_hex_equal (next, at (around_c4[i])));
      g_assert_true (
          muster_hex_equal (muster_hex_behind (next, at ("C4")), at (around_c4[(i + 3) % 6])));
    }
}

static void
test_hit_test (void)
{
  /* Just inside the top and bottom corners, the flat sides, and a slanted one. */
  static const double inside[][2] = {
    { 0, -9.9 }, { 0, 9.9 }, { 8.6, 4.9 }, { -8.6, 0 }, { 4.3, -7.4 }
  };

  for (MusterHex hex = { -2, -2 }; hex.row < 4; hex.row++)
    for (hex.column = -2; hex.column < 4; hex.column++)
      for (guint i = 0; i < G_N_ELEMENTS (inside); i++)
        {
          double x, y;

          muster_hex_get_centre (hex, 10, &x, &y);
          g_assert_true (
              muster_hex_equal (muster_hex_at_point (x + inside[i][0], y + inside[i][1], 10), hex));
          g_assert_cmpint (
              muster_hex_distance (
                  muster_hex_at_point (x + 1.1 * inside[i][0], y + 1.1 * inside[i][1], 10), hex),
              ==, 1);
        }
}

static void
test_call_outs (void)
{
  static const struct
  {
    MusterHex hex;
    const char *name;
  } cases[] = {
    { { 0, 0 }, "A1" },   { { 2, 6 }, "C7" },      { { 25, 9 }, "Z10" },
    { { 26, 0 }, "AA1" }, { { 99, 99 }, "CV100" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = muster_hex_to_string (cases[i].hex);

      g_assert_cmpstr (name, ==, cases[i].name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/field/hex/distance", test_distance);
  g_test_add_func ("/field/hex/F4/neighbours-and-behind", test_neighbours);
  g_test_add_func ("/field/hex/hit-test", test_hit_test);
  g_test_add_func ("/field/hex/call-outs", test_call_outs);

  return g_test_run ();
}
