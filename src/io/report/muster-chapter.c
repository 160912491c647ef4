/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/report/muster-chapter.h"

#include <glib/gi18n.h>

#include "io/report/muster-teller.h"
#include "model/war/muster-nesting.h"

/* A longer story keeps its beginning and its end. */
#define MAX_TURNING_POINTS 40

static const MusterTeller *const tellers[] = {
  &muster_countdown_teller,
  &muster_field_teller,
  &muster_squadron_teller,
};

static char *
describe_moment (MusterLogEntry *entry, const MusterLogLine *line)
{
  if (line->has_counters)
    return g_strdup_printf ("%d–%d", line->counters[MUSTER_SIDE_ALLIES],
                            line->counters[MUSTER_SIDE_ENEMY]);

  return entry->round > 0 ? g_strdup_printf (_ ("Round %d"), entry->round) : g_strdup ("");
}

static void
tell_entry (MusterChapter *self, MusterLogEntry *entry, MusterEdition edition)
{
  g_auto (MusterLogLine) line = edition == MUSTER_EDITION_GM
                                    ? muster_battle_describe_entry (entry)
                                    : muster_battle_describe_public_entry (entry);
  GString *detail = g_string_new (line.detail);
  MusterPassage *passage;

  /* A passage is one line, in which the figures of several would run together. */
  g_string_replace (detail, "\n", " · ", 0);
  passage =
      muster_passages_add (self->turning_points, line.title, g_string_free_and_steal (detail));

  g_free (passage->aside);
  passage->aside = describe_moment (entry, &line);
  passage->result = line.result;
}

static void
tell_log (MusterChapter *self,
          MusterBattle *battle,
          const MusterTeller *teller,
          MusterEdition edition)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  muster_list_foreach (MusterLogEntry, entry, battle->log)
    if ((edition == MUSTER_EDITION_GM || entry->is_public) && teller->is_turning_point (entry))
      g_ptr_array_add (entries, entry);

  for (guint i = 0; i < entries->len; i++)
    {
      if (i == MAX_TURNING_POINTS / 2 && entries->len > MAX_TURNING_POINTS)
        {
          guint n = entries->len - MAX_TURNING_POINTS;

          muster_passages_add (self->turning_points, _ ("The battle wears on"),
                               g_strdup_printf (ngettext ("%u more step", "%u more steps", n), n));
          i += n;
        }

      tell_entry (self, entries->pdata[i], edition);
    }
}

static const char *
get_outcome (MusterBattle *battle)
{
  if (battle->result != MUSTER_RESULT_NONE)
    return muster_result_get_label (battle->result);

  if (battle->started && muster_battle_is_suspended (battle))
    return _ ("Suspended");

  return battle->started ? _ ("Under way") : _ ("Planned");
}

static void
tell_battle (MusterChapter *self, MusterBattle *battle, MusterEdition edition)
{
  self->outcome = g_strdup (get_outcome (battle));
  self->result = battle->result;

  /* A result that was only recorded leaves behind a plan that nobody saw. */
  for (guint i = 0; i < G_N_ELEMENTS (tellers); i++)
    if (tellers[i]->get_type () == G_OBJECT_TYPE (battle) &&
        (edition == MUSTER_EDITION_GM || battle->started))
      {
        tellers[i]->tell_sides (battle, edition, self);
        tell_log (self, battle, tellers[i], edition);
      }

  for (MusterSide side = 0; edition == MUSTER_EDITION_GM && side < MUSTER_N_SIDES; side++)
    muster_chapter_tell_aftermath (self, battle, side);

  muster_list_foreach (MusterBattle, inner, battle->inner)
    if (muster_edition_has_battle (edition, inner))
      g_ptr_array_add (self->inner, muster_chapter_new (MUSTER_WAR_ENTRY (inner), NULL, edition));
}

static char *
describe_change (MusterScoreChange *entry)
{
  return g_strdup_printf ("%s %s%d", muster_war_get_side (muster_war_of (entry), entry->side)->name,
                          entry->change < 0 ? "−" : "+", ABS (entry->change));
}

static char *
write_byline (MusterWarEntry *entry, const MusterStanding *standing)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  g_strv_builder_add (parts, entry->date);
  g_strv_builder_add (parts, MUSTER_IS_BATTLE (entry)
                                 ? muster_battle_get_kind_label (MUSTER_BATTLE (entry))
                                 : C_ ("of a war score", "Adjustment"));

  if (standing != NULL && standing->counted)
    /* Translators: the allies' score and the enemy's, after a battle */
    g_strv_builder_take (parts, g_strdup_printf (_ ("War score %d–%d"),
                                                 standing->score.of[MUSTER_SIDE_ALLIES],
                                                 standing->score.of[MUSTER_SIDE_ENEMY]));
  else if (standing != NULL)
    g_strv_builder_add (parts, _ ("Not counted"));

  return muster_phrases_join (parts, " · ");
}

MusterChapter *
muster_chapter_new (MusterWarEntry *entry, const MusterStanding *standing, MusterEdition edition)
{
  MusterChapter *self = g_new0 (MusterChapter, 1);

  self->title = g_strdup (entry->name);
  self->byline = write_byline (entry, standing);
  self->notes = g_strstrip (g_strdup (edition == MUSTER_EDITION_GM ? entry->notes : ""));
  self->turning_points = muster_passages_new ();
  self->inner = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_chapter_free);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      self->forces[side] = muster_passages_new ();
      self->losses[side] = muster_passages_new ();
    }

  if (MUSTER_IS_BATTLE (entry))
    tell_battle (self, MUSTER_BATTLE (entry), edition);
  else
    self->outcome = describe_change (MUSTER_SCORE_CHANGE (entry));

  return self;
}

void
muster_chapter_free (MusterChapter *self)
{
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    {
      g_ptr_array_unref (self->forces[side]);
      g_ptr_array_unref (self->losses[side]);
    }

  g_ptr_array_unref (self->turning_points);
  g_ptr_array_unref (self->inner);
  g_free (self->title);
  g_free (self->byline);
  g_free (self->outcome);
  g_free (self->notes);
  g_free (self);
}

gboolean
muster_edition_has_battle (MusterEdition edition, MusterBattle *battle)
{
  return edition == MUSTER_EDITION_GM ||
         muster_battle_get_state (battle) != MUSTER_BATTLE_STATE_PLANNED;
}
