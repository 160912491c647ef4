/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/field/muster-field-terms.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-battle-private.h"
#include "model/game/muster-game.h"
#include "rules/muster-error.h"

/* Time for foot to reach the middle of a usual map, and to fight for it. */
#define ROUNDS_FOR_AN_AIM 5

void
muster_field_battle_set_breaking_point (MusterFieldBattle *self, MusterSide side, int percent)
{
  MUSTER_TRANSACTION (self, _ ("Change the Breaking Point"));
  g_autoptr (MusterField) field = muster_field_battle_pack (self);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (MusterFieldEvent));

  g_return_if_fail (MUSTER_BATTLE (self)->result == MUSTER_RESULT_NONE);

  muster_transaction_coalesce (self);
  muster_field_set_breaking_point (field, side, percent, events);
  muster_field_battle_log_events (self, field, events);
  g_object_set (self, side == MUSTER_SIDE_ALLIES ? "allied-breaking-point" : "enemy-breaking-point",
                percent, "proposal", field->state.proposal, NULL);
}

gboolean
muster_field_battle_mark (MusterFieldBattle *self, MusterHex hex, gboolean marked, GError **error)
{
  MUSTER_TRANSACTION (self, _ ("Mark Hexes to Hold"));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *name = muster_hex_to_string (hex);
  g_auto (GStrv) marks = NULL;

  for (const char *const *mark = self->marks; *mark != NULL; mark++)
    if (!g_str_equal (*mark, name))
      g_strv_builder_add (builder, *mark);

  if (marked)
    g_strv_builder_add (builder, name);

  marks = g_strv_builder_end (builder);
  if (g_strv_length (marks) > MUSTER_FIELD_MAX_MARKS)
    return muster_fail (error, MUSTER_ERROR_TOO_LARGE,
                        ngettext ("At most %d hex can be marked", "At most %d hexes can be marked",
                                  MUSTER_FIELD_MAX_MARKS),
                        MUSTER_FIELD_MAX_MARKS);

  muster_transaction_coalesce (self);
  g_object_set (self, "marks", marks, NULL);

  if (marked && self->aim_round == 0)
    g_object_set (self, "aim-round",
                  MIN (MUSTER_BATTLE (self)->round, MUSTER_MAX_AIM_ROUND - ROUNDS_FOR_AN_AIM) +
                      ROUNDS_FOR_AN_AIM,
                  NULL);

  return TRUE;
}

char *
muster_field_describe_aim (const MusterField *field)
{
  if (!muster_field_has_aim (field))
    return NULL;

  /* Translators: the round at whose end marked hexes count, and how many each side is on */
  return g_strdup_printf (_ ("Hold by round %d: allies %d, enemy %d"),
                          MAX (field->state.aim_round, field->state.round),
                          muster_field_count_held (field, MUSTER_SIDE_ALLIES),
                          muster_field_count_held (field, MUSTER_SIDE_ENEMY));
}
