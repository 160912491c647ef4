/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-field-fixtures.h"

#define WIDTH 20
#define HEIGHT 15
#define N_TERRAIN_PATCHES 14

static MusterHex
mirror (MusterHex hex)
{
  /* Odd rows sit to the right, so their mirror image is one column further left. */
  return (MusterHex) { WIDTH - 1 - hex.column - hex.row % 2, hex.row };
}

static gboolean
is_legal (MusterField *field, MusterOrder order)
{
  return muster_field_check_order (field, &order, NULL);
}

static void
list_orders (MusterField *field, MusterOrderKind kind, GArray *orders)
{
  if (kind == MUSTER_ORDER_KIND_MOVE || kind == MUSTER_ORDER_KIND_DISENGAGE)
    {
      g_autoptr (GArray) moves = kind == MUSTER_ORDER_KIND_MOVE
                                     ? muster_field_list_moves (field)
                                     : muster_field_list_disengages (field);

      for (guint i = 0; i < moves->len; i++)
        g_array_append_vals (
            orders,
            &(MusterOrder) { .kind = kind, .hex = g_array_index (moves, MusterMove, i).hex }, 1);
    }
  else
    {
      gboolean is_aimed = kind == MUSTER_ORDER_KIND_ATTACK || kind == MUSTER_ORDER_KIND_FEAR;

      for (MusterOrder order = { .kind = kind }; order.unit < (is_aimed ? field->n_units : 1);
           order.unit++)
        if (is_legal (field, order))
          g_array_append_val (orders, order);
    }
}

static int
measure_to_enemy (MusterField *field, MusterHex hex)
{
  int nearest = G_MAXINT;

  for (const MusterFieldUnit *unit = field->units; unit < field->units + field->n_units; unit++)
    if (unit->on_map && unit->side != field->units[field->state.active].side)
      nearest = MIN (nearest, muster_hex_distance (hex, unit->hex));

  return nearest;
}

MusterOrder
play_automatically (MusterField *field, MusterDice *dice)
{
  return muster_commander_choose (field);
}

MusterOrder
play_at_random (MusterField *field, MusterDice *dice)
{
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));
  int chosen;

  while (orders->len == 0)
    list_orders (field, pick (dice, MUSTER_ORDER_KIND_MOVE, MUSTER_ORDER_KIND_END_TURN), orders);

  chosen = pick (dice, 0, (int) orders->len - 1);

  return g_array_index (orders, MusterOrder, chosen);
}

MusterOrder
play_nearest (MusterField *field, MusterDice *dice)
{
  const MusterFieldUnit *unit = &field->units[field->state.active];
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));
  MusterOrder best = { .kind = MUSTER_ORDER_KIND_END_TURN };
  MusterOrder dash = { .kind = MUSTER_ORDER_KIND_DASH };
  int range = muster_field_get_range (field, field->state.active);
  int least = G_MAXINT;

  list_orders (field, MUSTER_ORDER_KIND_ATTACK, orders);
  if (orders->len == 0)
    {
      least = MAX (measure_to_enemy (field, unit->hex), range);
      list_orders (field, MUSTER_ORDER_KIND_MOVE, orders);
    }

  for (guint i = 0; i < orders->len; i++)
    {
      MusterOrder order = g_array_index (orders, MusterOrder, i);
      int distance = order.kind == MUSTER_ORDER_KIND_ATTACK
                         ? muster_hex_distance (unit->hex, field->units[order.unit].hex)
                         : MAX (measure_to_enemy (field, order.hex), range);

      if (distance < least)
        {
          least = distance;
          best = order;
        }
    }

  return best.kind == MUSTER_ORDER_KIND_END_TURN && is_legal (field, dash) ? dash : best;
}

int
pick (MusterDice *dice, int lowest, int highest)
{
  return lowest - 1 + muster_dice_roll (dice, highest - lowest + 1);
}

MusterField *
new_mirrored_battle (guint64 seed)
{
  static const MusterUnitType army[] = {
    MUSTER_UNIT_TYPE_INFANTRY,       MUSTER_UNIT_TYPE_INFANTRY,
    MUSTER_UNIT_TYPE_INFANTRY,       MUSTER_UNIT_TYPE_INFANTRY,
    MUSTER_UNIT_TYPE_INFANTRY,       MUSTER_UNIT_TYPE_LIGHT_INFANTRY,
    MUSTER_UNIT_TYPE_LIGHT_INFANTRY, MUSTER_UNIT_TYPE_HEAVY_CAVALRY,
    MUSTER_UNIT_TYPE_LIGHT_CAVALRY,  MUSTER_UNIT_TYPE_LANCERS,
    MUSTER_UNIT_TYPE_FOOT_ARTILLERY, MUSTER_UNIT_TYPE_HORSE_ARTILLERY,
  };
  MusterField *field = muster_field_new (WIDTH, HEIGHT);
  MusterDice dice = { .seed = seed };
  int allies[G_N_ELEMENTS (army)];

  for (int i = 0; i < N_TERRAIN_PATCHES; i++)
    {
      MusterHex hex = { 0 };

      hex.column = pick (&dice, 0, WIDTH / 2 - 1);
      hex.row = pick (&dice, 0, HEIGHT - 1);
      field->terrain[hex.row][hex.column] = field->terrain[hex.row][mirror (hex).column] =
          pick (&dice, MUSTER_TERRAIN_HILL, MUSTER_TERRAIN_IMPASSABLE);
    }

  /* These have no mirror image. */
  for (int row = 1; row < HEIGHT; row += 2)
    field->terrain[row][WIDTH - 1] = MUSTER_TERRAIN_IMPASSABLE;

  g_assert_true (muster_field_refresh (field, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (army); i++)
    {
      MusterUnitStats stats = muster_unit_type_get_stats (army[i], pick (&dice, 1, 3));

      allies[i] = muster_field_add_unit (field, &stats, MUSTER_SIDE_ALLIES, NULL);
    }

  g_assert_true (muster_field_deploy (field, allies, G_N_ELEMENTS (army), NULL));

  for (guint i = 0; i < G_N_ELEMENTS (army); i++)
    {
      MusterOrder place = { .kind = MUSTER_ORDER_KIND_PLACE, .hex = mirror (field->units[i].hex) };

      place.unit = muster_field_add_unit (field, &field->units[i].stats, MUSTER_SIDE_ENEMY, NULL);
      g_assert_true (muster_field_order (field, &place, NULL, NULL));
    }

  field->state.unattended = TRUE;

  return field;
}

void
roll_all (MusterField *field, MusterDice *dice, GArray *events)
{
  while (field->n_checks > 0)
    muster_commander_step (field, dice, events);
}

MusterHex
at (const char *name)
{
  return (MusterHex) { name[0] - 'A', (int) g_ascii_strtoll (name + 1, NULL, 10) - 1 };
}

int
add_unit (MusterField *field, MusterSide side, MusterUnitType type, const char *hex)
{
  MusterUnitStats stats = muster_unit_type_get_stats (type, 2);
  int unit = muster_field_add_unit (field, &stats, side, NULL);

  if (hex != NULL)
    give (field, ORDER (PLACE, .unit = unit, .hex = at (hex)));

  return unit;
}

void
paint (MusterField *field, MusterTerrain terrain, const char *hexes)
{
  g_auto (GStrv) names = g_strsplit (hexes, " ", -1);

  for (char **name = names; *name != NULL; name++)
    field->terrain[at (*name).row][at (*name).column] = terrain;

  g_assert_true (muster_field_refresh (field, NULL));
}

void
start_in_order (MusterField *field)
{
  give (field, ORDER (START));

  while (field->n_checks > 0)
    {
      int unit = field->checks[0].unit;

      ROLL (field, INITIATIVE, unit,
            20 - unit - field->units[unit].stats.quality - field->units[unit].commander);
    }
}

void
give (MusterField *field, MusterOrder order)
{
  g_autoptr (GError) error = NULL;

  muster_field_order (field, &order, NULL, &error);
  g_assert_no_error (error);
}

void
assert_refused (MusterField *field, MusterOrder order, const char *reason)
{
  g_autoptr (MusterField) before = muster_field_copy (field);
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_field_order (field, &order, NULL, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_ILLEGAL);
  g_assert_cmpmem (field, sizeof *field, before, sizeof *before);

  if (strstr (error->message, reason) == NULL)
    g_test_fail_printf ("“%s” does not say “%s”", error->message, reason);
}

MusterFieldRequest
roll_check (MusterField *field, MusterFieldCheckKind kind, int unit, int face)
{
  MusterFieldRequest request;

  g_assert_true (muster_field_get_request (field, &request));
  g_assert_cmpint (request.check.kind, ==, kind);
  g_assert_cmpint (request.check.unit, ==, unit);
  muster_field_answer (field, &(MusterRoll) { .kept = face, .typed = TRUE }, NULL);

  return request;
}

void
attack_with (MusterField *field, int target, int face)
{
  give (field, ORDER (ATTACK, .unit = target));
  ROLL (field, ATTACK, field->state.active, face);
}
