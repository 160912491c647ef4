/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/muster-game-system.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/muster-error.h"

#define LOWEST_PATHFINDER_RATING (-1)
#define MAX_COST 100000000

#define LADDER(...) \
  .n_rungs = G_N_ELEMENTS (((MusterRung[]) { __VA_ARGS__ })), .rungs = { __VA_ARGS__ }

/* clang-format off */
static const MusterGameSystem pathfinder = {
  .id = "pf2e",
  .name = N_("Pathfinder 2e"),
  .family = MUSTER_FAMILY_PF2E,
  .band = 2,
  .budget = 160,
  .doubling = 2,
  LADDER ({ -4, 10 }, { -3, 15 }, { -2, 20 }, { -1, 30 }, { 0, 40 },
          { 1, 60 }, { 2, 80 }, { 3, 120 }, { 4, 160 }),
};

static const MusterGameSystem pathfinder_without_level = {
  .id = "pf2e-pwl",
  .name = N_("Pathfinder 2e, Proficiency without Level"),
  .family = MUSTER_FAMILY_PF2E,
  .band = 4,
  .budget = 160,
  .doubling = 4,
  .without_level = TRUE,
  LADDER ({ -7, 9 }, { -6, 12 }, { -5, 14 }, { -4, 18 }, { -3, 21 }, { -2, 26 }, { -1, 32 },
          { 0, 40 },
          { 1, 48 }, { 2, 60 }, { 3, 72 }, { 4, 90 }, { 5, 108 }, { 6, 135 }, { 7, 160 }),
};

static const MusterGameSystem fifth_edition = {
  .id = "5e",
  .name = N_("5e"),
  .family = MUSTER_FAMILY_5E,
  .band = 4,
  LADDER ({ 0, 10 }, { 0.125, 25 }, { 0.25, 50 }, { 0.5, 100 },
          { 1, 200 }, { 2, 450 }, { 3, 700 }, { 4, 1100 }, { 5, 1800 },
          { 6, 2300 }, { 7, 2900 }, { 8, 3900 }, { 9, 5000 }, { 10, 5900 },
          { 11, 7200 }, { 12, 8400 }, { 13, 10000 }, { 14, 11500 }, { 15, 13000 },
          { 16, 15000 }, { 17, 18000 }, { 18, 20000 }, { 19, 22000 }, { 20, 25000 },
          { 21, 33000 }, { 22, 41000 }, { 23, 50000 }, { 24, 62000 }, { 25, 75000 },
          { 26, 90000 }, { 27, 105000 }, { 28, 120000 }, { 29, 135000 }, { 30, 155000 }),
};
/* clang-format on */

static const MusterGameSystem *const stock[] = {
  &pathfinder,
  &pathfinder_without_level,
  &fifth_edition,
  NULL,
};

static const struct
{
  double level;
  const char *text;
  const char *glyph;
} fractions[] = {
  { 0.125, "1/8", "⅛" },
  { 0.25, "1/4", "¼" },
  { 0.5, "1/2", "½" },
};

/* Whether the ladder is measured from the battle's rating, and so is not a list of ratings. */
static gboolean
is_relative (const MusterGameSystem *self)
{
  return self->family == MUSTER_FAMILY_PF2E;
}

/* Returns the index of the highest rung at or below @level, or else of the lowest. */
static int
find_rung (const MusterGameSystem *self, double level)
{
  int index = (int) self->n_rungs - 1;

  while (index > 0 && self->rungs[index].level > level)
    index--;

  return index;
}

static gboolean
read_number (const char *text, double *number)
{
  char *end;

  for (guint i = 0; i < G_N_ELEMENTS (fractions); i++)
    if (g_str_equal (text, fractions[i].text) || g_str_equal (text, fractions[i].glyph))
      {
        *number = fractions[i].level;
        return TRUE;
      }

  /* Adding 0 turns -0 into 0. */
  *number = g_ascii_strtod (text, &end) + 0.0;

  /* The C library also reads "nan" and hexadecimal. */
  return end != text && *end == '\0' && text[strspn (text, "+-.0123456789")] == '\0';
}

const MusterGameSystem *const *
muster_game_system_list_stock (void)
{
  return stock;
}

const MusterGameSystem *
muster_game_system_find (const char *id)
{
  for (guint i = 0; stock[i] != NULL; i++)
    if (g_strcmp0 (stock[i]->id, id) == 0)
      return stock[i];

  return NULL;
}

const MusterGameSystem *
muster_game_system_for_family (MusterFamily family)
{
  return family == MUSTER_FAMILY_5E ? &fifth_edition : &pathfinder;
}

MusterGameSystem *
muster_game_system_copy (const MusterGameSystem *self, const char *id, const char *name)
{
  g_return_val_if_fail (self != NULL, NULL);

  MusterGameSystem *copy = g_memdup2 (self, sizeof *self);

  copy->id = g_strdup (id != NULL ? id : self->id);
  copy->name = g_strdup (name != NULL ? name : muster_game_system_get_name (self));

  return copy;
}

void
muster_game_system_free (MusterGameSystem *self)
{
  g_return_if_fail (self != NULL);

  g_free ((char *) self->id);
  g_free ((char *) self->name);
  g_free (self);
}

const char *
muster_game_system_get_name (const MusterGameSystem *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return muster_game_system_find (self->id) == self ? _ (self->name) : self->name;
}

gboolean
muster_game_system_validate (const MusterGameSystem *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->n_rungs < 1 || self->n_rungs > MUSTER_MAX_RUNGS)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A game system lists from 1 to %d levels"),
                        MUSTER_MAX_RUNGS);

  if (self->band < 0 || self->budget < 0 || self->doubling < 0)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("The band, the budget and the doubling cannot be negative"));

  for (guint i = 0; i < self->n_rungs; i++)
    {
      const MusterRung *rung = &self->rungs[i];

      if (!isfinite (rung->level) || (i > 0 && rung->level <= rung[-1].level))
        return muster_fail (error, MUSTER_ERROR_INVALID,
                            _ ("Each level must be higher than the one before it"));
      if (rung->cost < 1 || rung->cost > MAX_COST)
        return muster_fail (error, MUSTER_ERROR_INVALID, _ ("Each cost must be from 1 to %d XP"),
                            MAX_COST);
    }

  return TRUE;
}

gboolean
muster_game_system_check_level (const MusterGameSystem *self, double level, GError **error)
{
  g_autofree char *text = NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  if (level == (is_relative (self) ? floor (level) : self->rungs[find_rung (self, level)].level))
    return TRUE;

  text = muster_level_format (level);

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      /* Translators: a game system, then a number such as 1/4 */
                      is_relative (self) ? _ ("%s has no level %s")
                                         /* Translators: a game system, then a number */
                                         : _ ("%s has no challenge rating %s"),
                      muster_game_system_get_name (self), text);
}

double
muster_game_system_step (const MusterGameSystem *self, double level, int steps)
{
  int index;

  g_return_val_if_fail (self != NULL, 0);

  if (is_relative (self))
    return CLAMP (floor (level) + steps, LOWEST_PATHFINDER_RATING, MUSTER_MAX_LEVEL);

  index = find_rung (self, level) + steps;

  return self->rungs[CLAMP (index, 0, (int) self->n_rungs - 1)].level;
}

int
muster_game_system_count_steps (const MusterGameSystem *self, double rating, double level)
{
  if (is_relative (self))
    return (int) (floor (level) - floor (rating));

  return find_rung (self, level) - find_rung (self, rating);
}

int
muster_game_system_price (const MusterGameSystem *self,
                          double rating,
                          double level,
                          gboolean *off_table)
{
  g_return_val_if_fail (self != NULL, 0);

  double wanted = is_relative (self) ? level - rating : level;
  double above = wanted - self->rungs[self->n_rungs - 1].level;
  double below = self->rungs[0].level - wanted;
  double doublings = 0;
  double cost;

  if (off_table != NULL)
    *off_table = self->rungs[find_rung (self, wanted)].level != wanted;

  if (self->doubling > 0 && above > 0)
    doublings = ceil (above / self->doubling);
  else if (self->doubling > 0 && below > 0)
    doublings = -ceil (below / self->doubling);

  cost = self->rungs[find_rung (self, wanted - doublings * self->doubling)].cost * exp2 (doublings);

  return (int) CLAMP (round (cost), 1, MAX_COST);
}

gboolean
muster_level_parse (const char *text, double *level, GError **error)
{
  g_autoptr (GString) plain = g_string_new (text);
  double number;

  g_string_replace (plain, "−", "-", 0);
  g_string_replace (plain, "–", "-", 0);
  g_string_replace (plain, "⁄", "/", 0);
  g_string_replace (plain, " / ", "/", 0);
  g_string_replace (plain, ",", ".", 0);

  if (!read_number (g_strstrip (plain->str), &number))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%s” is not a level, such as 3, -1 or 1/4"), text);

  if (number < MUSTER_MIN_LEVEL || number > MUSTER_MAX_LEVEL)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("A level is from %d to %d, never %s"),
                        MUSTER_MIN_LEVEL, MUSTER_MAX_LEVEL, text);

  *level = number;

  return TRUE;
}

char *
muster_level_format (double level)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS (fractions); i++)
    if (level == fractions[i].level)
      return g_strdup (fractions[i].text);

  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%g", level));
}
