/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/base/muster-5e-print.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/muster-typical.h"

static const struct
{
  const char *key;
  Muster5eLine first;
  Muster5eLine last;
} texts[] = {
  { "speed", MUSTER_5E_SPEED, MUSTER_5E_SPEED },
  { "skills", MUSTER_5E_SKILLS, MUSTER_5E_SKILLS },
  { "weaknesses", MUSTER_5E_VULNERABILITIES, MUSTER_5E_VULNERABILITIES },
  { "resistances", MUSTER_5E_RESISTANCES, MUSTER_5E_RESISTANCES },
  { "immunities", MUSTER_5E_IMMUNITIES, MUSTER_5E_CONDITION_IMMUNITIES },
  { "gear", MUSTER_5E_GEAR, MUSTER_5E_GEAR },
  { "senses", MUSTER_5E_SENSES, MUSTER_5E_SENSES },
  { "languages", MUSTER_5E_LANGUAGES, MUSTER_5E_LANGUAGES },
};

/* What follows the figure joins @remarks. */
static double
read_figure (Muster5ePrint *self, Muster5eLine line, GString *remarks)
{
  const char *rest = self->lines[line]->str;
  double figure = muster_phrase_take_figure (&rest);
  g_autofree char *remark = muster_phrase_unwrap (rest);

  muster_string_add (remarks, "; ", remark);

  return figure;
}

static void
read_modifiers (Muster5ePrint *self, MusterStatblock *statblock)
{
  int typical = muster_typical_for_level (MUSTER_FAMILY_5E, statblock->level).middle_save;
  double perception =
      muster_phrase_find_modifier (self->lines[MUSTER_5E_SKILLS]->str, "Perception");
  int scores[MUSTER_N_SCORES], saves[MUSTER_N_SCORES];
  MusterEstimate estimated = statblock->estimated;
  gboolean has_scores = FALSE;

  for (int i = 0; i < MUSTER_N_SCORES; i++)
    {
      double save = muster_5e_find_save (self->lines[MUSTER_5E_SAVES]->str, i);

      if (isnan (save))
        save = muster_score_get_modifier (self->scores[i]);

      has_scores |= !isnan (self->scores[i]);
      estimated |= isnan (save) ? MUSTER_ESTIMATE_SAVES : 0;
      scores[i] = muster_reader_round (self->scores[i], MUSTER_AVERAGE_SCORE);
      saves[i] = muster_reader_round (save, typical);
    }

  muster_reader_set_modifiers (statblock, "scores", scores, has_scores ? MUSTER_N_SCORES : 0);
  muster_reader_set_modifiers (statblock, "saves", saves, MUSTER_N_SCORES);
  g_object_set (
      statblock, "estimated", estimated, "perception",
      muster_reader_round (perception, (int) muster_score_get_modifier (scores[MUSTER_WISDOM])),
      NULL);
}

Muster5ePrint *
muster_5e_print_new (void)
{
  Muster5ePrint *self = g_new (Muster5ePrint, 1);

  for (guint i = 0; i < MUSTER_5E_N_LINES; i++)
    self->lines[i] = g_string_new (NULL);
  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    self->scores[i] = NAN;

  return self;
}

void
muster_5e_print_free (Muster5ePrint *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < MUSTER_5E_N_LINES; i++)
    g_string_free (self->lines[i], TRUE);
  g_free (self);
}

gboolean
muster_5e_print_read (Muster5ePrint *self, MusterStatblock *statblock, GError **error)
{
  g_autoptr (GString) defenses = g_string_new (NULL);
  const char *initiative;
  MusterFigures figures;

  g_return_val_if_fail (self != NULL && MUSTER_IS_STATBLOCK (statblock), FALSE);

  initiative = self->lines[MUSTER_5E_INITIATIVE]->str;
  figures.ac = read_figure (self, MUSTER_5E_ARMOR_CLASS, defenses);
  figures.hp = read_figure (self, MUSTER_5E_HIT_POINTS, defenses);
  figures.initiative = muster_phrase_take_figure (&initiative);
  if (isnan (figures.initiative))
    figures.initiative = muster_score_get_modifier (self->scores[MUSTER_DEXTERITY]);

  if (!muster_5e_parse_challenge (self->lines[MUSTER_5E_CHALLENGE]->str, &figures.level, error) ||
      !muster_reader_set_figures (statblock, MUSTER_FAMILY_5E, &figures, error))
    return FALSE;

  muster_5e_read_kind (statblock, self->lines[MUSTER_5E_KIND]->str);
  read_modifiers (self, statblock);
  g_object_set (statblock, "defenses", defenses->str, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint line = texts[i].first; line <= texts[i].last; line++)
        if (!muster_phrase_is_blank (self->lines[line]->str) &&
            g_ascii_strcasecmp (self->lines[line]->str, "none") != 0)
          muster_string_add (text, "; ", self->lines[line]->str);

      g_object_set (statblock, texts[i].key, text->str, NULL);
    }

  return TRUE;
}
