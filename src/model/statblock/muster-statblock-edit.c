/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/statblock/muster-statblock-edit.h"

#include <glib/gi18n.h>

#include "model/core/muster-history.h"
#include "rules/muster-locale.h"
#include "rules/muster-typical.h"

static const struct
{
  const char *key;
  const char *label;
  MusterEstimate estimate;
} singles[MUSTER_FIGURE_FIRST_SAVE] = {
  [MUSTER_FIGURE_AC] = { "ac", N_ ("Armor Class"), MUSTER_ESTIMATE_AC },
  [MUSTER_FIGURE_HP] = { "hp", N_ ("Hit Points"), MUSTER_ESTIMATE_HP },
  [MUSTER_FIGURE_INITIATIVE] = { "initiative", N_ ("Initiative"), MUSTER_ESTIMATE_INITIATIVE },
  [MUSTER_FIGURE_PERCEPTION] = { "perception", N_ ("Perception") },
};

static void
set_in_series (MusterStatblock *self, MusterFigure figure, int value)
{
  gboolean is_score = figure >= MUSTER_FIGURE_FIRST_SCORE;
  MusterFigure first = is_score ? MUSTER_FIGURE_FIRST_SCORE : MUSTER_FIGURE_FIRST_SAVE;
  guint length = is_score ? MUSTER_N_SCORES : muster_family_count_saves (self->family);
  g_autoptr (GArray) series = NULL;
  int values[MUSTER_N_SCORES];

  for (guint i = 0; i < length; i++)
    values[i] = first + i == figure ? value : muster_statblock_get_figure (self, first + i);

  series = muster_ints_new (values, length);
  g_object_set (self, is_score ? "scores" : "saves", series, "estimated",
                self->estimated & ~(is_score ? 0 : MUSTER_ESTIMATE_SAVES), NULL);
}

/* In 5e, a save with no training behind it is its score's modifier. */
static void
carry_to_save (MusterStatblock *self, MusterFigure score, int value)
{
  MusterFigure save = MUSTER_FIGURE_FIRST_SAVE + (score - MUSTER_FIGURE_FIRST_SCORE);
  int modifier = (int) muster_score_get_modifier (muster_statblock_get_figure (self, score));

  if (muster_statblock_get_figure (self, save) == modifier)
    set_in_series (self, save, (int) muster_score_get_modifier (value));
}

char *
muster_figure_dup_label (MusterFigure figure, MusterFamily family)
{
  if (figure >= MUSTER_FIGURE_FIRST_SCORE)
    return g_strdup (muster_score_get_label (figure - MUSTER_FIGURE_FIRST_SCORE));
  if (figure < MUSTER_FIGURE_FIRST_SAVE)
    return g_strdup (_ (singles[figure].label));

  /* Translators: a saving throw; %s is short for Fortitude, Dexterity or the like */
  return g_strdup_printf (_ ("%s Save"),
                          muster_family_get_save_label (family, figure - MUSTER_FIGURE_FIRST_SAVE));
}

int
muster_figure_get_lowest (MusterFigure figure)
{
  return figure <= MUSTER_FIGURE_HP ? 0 : -MUSTER_MAX_MODIFIER;
}

int
muster_figure_get_highest (MusterFigure figure)
{
  return figure == MUSTER_FIGURE_HP ? MUSTER_MAX_HIT_POINTS : MUSTER_MAX_MODIFIER;
}

MusterStatblock *
muster_statblock_new_blank (MusterFamily family)
{
  MusterTypical typical = muster_typical_for_level (family, 1);

  return g_object_new (MUSTER_TYPE_STATBLOCK, "name", _ ("New Creature"), "family", family, "level",
                       1.0, "ac", typical.ac, "hp", typical.hp, "initiative", typical.initiative,
                       "perception", typical.initiative, NULL);
}

MusterStatblock *
muster_statblock_new_variant (MusterStatblock *self, MusterAdjustment adjustment)
{
  MusterStatblock *variant = muster_statblock_adjust (self, adjustment, NULL);
  g_autofree char *name = muster_adjustment_name_creature (adjustment, self->name);

  g_object_set (variant, "name", name, NULL);

  return variant;
}

int
muster_statblock_get_figure (MusterStatblock *self, MusterFigure figure)
{
  guint score = figure - MUSTER_FIGURE_FIRST_SCORE;
  int value = self->family == MUSTER_FAMILY_5E ? MUSTER_AVERAGE_SCORE : 0;

  if (figure < MUSTER_FIGURE_FIRST_SAVE)
    g_object_get (self, singles[figure].key, &value, NULL);
  else if (figure < MUSTER_FIGURE_FIRST_SCORE)
    value = muster_statblock_get_save (self, figure - MUSTER_FIGURE_FIRST_SAVE);
  else if (score < self->scores->len)
    value = g_array_index (self->scores, int, score);

  return value;
}

void
muster_statblock_set_figure (MusterStatblock *self, MusterFigure figure, int value)
{
  g_autofree char *label = muster_figure_dup_label (figure, self->family);
  /* Translators: %s is one of a creature's figures, such as Hit Points */
  MUSTER_TRANSACTION (self, _ ("Change %s"), label);

  muster_transaction_coalesce (self);

  if (figure >= MUSTER_FIGURE_FIRST_SCORE && self->family == MUSTER_FAMILY_5E)
    carry_to_save (self, figure, value);

  if (figure < MUSTER_FIGURE_FIRST_SAVE)
    g_object_set (self, singles[figure].key, value, "estimated",
                  self->estimated & ~singles[figure].estimate, NULL);
  else
    set_in_series (self, figure, value);
}

GStrv
muster_traits_parse (const char *text)
{
  g_autoptr (GStrvBuilder) traits = g_strv_builder_new ();
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  for (GStrv part = parts; *part != NULL; part++)
    if (*g_strstrip (*part) != '\0')
      g_strv_builder_take (traits, muster_text_lower (*part));

  return g_strv_builder_end (traits);
}

void
muster_statblock_type_traits (MusterStatblock *self, const char *text)
{
  g_auto (GStrv) traits = muster_traits_parse (text);
  MUSTER_TRANSACTION (self, _ ("Edit Traits"));

  muster_transaction_coalesce (self);
  g_object_set (self, "traits", traits, NULL);
}
