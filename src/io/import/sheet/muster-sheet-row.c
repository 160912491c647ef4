/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/sheet/muster-sheet-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/import/base/muster-5e.h"
#include "model/armies/muster-troop.h"
#include "rules/muster-error.h"
#include "rules/muster-pattern.h"
#include "rules/muster-typical.h"

typedef struct
{
  /* Trimmed, and "" for a placeholder. */
  char *cells[MUSTER_N_COLUMNS];
  /* For the columns before the keyed ones; NaN where there is none. */
  double figures[MUSTER_COLUMN_KEYED];
  /* Whether Muster wrote it, so that there is nothing to tidy or work out. */
  gboolean is_export;
} Row;

static void
row_clear (Row *row)
{
  for (guint i = 0; i < MUSTER_N_COLUMNS; i++)
    g_free (row->cells[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Row, row_clear)

static guint
find_saves (MusterFamily family)
{
  return family == MUSTER_FAMILY_5E ? MUSTER_COLUMN_5E_SAVES : MUSTER_COLUMN_FORTITUDE;
}

/* Normalizing turns full-width digits into plain ones, and ¼ into a fraction with a slash. */
static char *
tidy (const char *cell, gboolean is_text)
{
  static MusterPattern exponent_pattern = { "^[-+]?\\d(?:\\.\\d+)?[eE][-+]\\d\\d$" };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autoptr (GString) text =
      g_string_new_take (is_text ? g_strdup (cell) : g_utf8_normalize (cell, -1, G_NORMALIZE_NFKC));

  g_string_replace (text, "\u00a0", " ", 0);
  g_string_replace (text, "\r\n", "\n", 0);

  if (!is_text && muster_pattern_test (&exponent_pattern, text->str))
    return g_strdup (
        g_ascii_formatd (digits, sizeof digits, "%.15g", g_ascii_strtod (text->str, NULL)));

  return g_strdup (muster_phrase_is_blank (g_strstrip (text->str)) ? "" : text->str);
}

static gboolean
refuse_cell (const Row *row, guint column, GError **error)
{
  /* Translators: a cell of a spreadsheet, then the name of its column, such as “HP” */
  return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” cannot be read as %s"),
                      row->cells[column], _ (muster_columns[column].title));
}

static gboolean
check_name (const Row *row, GError **error)
{
  static const char *const summaries[] = { "total", "totals",  "grand total", "subtotal",
                                           "sum",   "average", NULL };
  g_autofree char *name = g_ascii_strdown (row->cells[MUSTER_COLUMN_NAME], -1);

  if (*name == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("It has no name"));

  if (!row->is_export && g_strv_contains (summaries, g_strchomp (g_strdelimit (name, ":", ' '))))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("It is a row of totals"));

  return TRUE;
}

static gboolean
read_figures (Row *row, GError **error)
{
  for (guint i = MUSTER_COLUMN_COUNT; i < MUSTER_COLUMN_KEYED; i++)
    {
      double figure = muster_phrase_parse_figure (row->cells[i]);
      gboolean is_sound = i <= MUSTER_COLUMN_FULL_COUNT  ? figure >= 0 && figure <= MUSTER_MAX_HEADS
                          : i < MUSTER_COLUMN_PERCEPTION ? !isnan (figure)
                                                         : fabs (figure) <= MUSTER_MAX_MODIFIER;

      row->figures[i] = figure;
      if (!is_sound && *row->cells[i] != '\0' && i != MUSTER_COLUMN_LEVEL && i != MUSTER_COLUMN_CR)
        return refuse_cell (row, i, error);
    }

  return TRUE;
}

/* Pathfinder prints modifiers, and 5e scores. */
static void
read_5e_scores (Row *row, gboolean has_modifiers)
{
  for (guint i = MUSTER_COLUMN_SCORES; i < MUSTER_COLUMN_5E_SAVES; i++)
    has_modifiers |= *row->cells[i] == '+' || row->figures[i] < 0;

  for (guint i = MUSTER_COLUMN_SCORES; has_modifiers && i < MUSTER_COLUMN_5E_SAVES; i++)
    row->figures[i] = MUSTER_AVERAGE_SCORE + 2 * row->figures[i];
}

static void
fill_from_list (Row *row, guint column, const char *list, const char *name)
{
  double modifier = muster_phrase_find_modifier (list, name);

  if (isnan (row->figures[column]) && !isnan (modifier))
    row->figures[column] = muster_reader_round (modifier, 0);
}

static void
append_cell (Row *row, const char *key, const char *separator, const char *text)
{
  char **cell = &row->cells[muster_column_find (key)];
  GString *both = g_string_new_take (*cell);

  muster_string_add (both, separator, text);
  *cell = g_string_free_and_steal (both);
}

/* A bonus and a damage in columns of their own belong to the attack beside them. */
static void
join_attack (Row *row)
{
  const char *attack = row->cells[muster_column_find ("strikes")];
  gboolean is_bare = !isnan (muster_phrase_parse_figure (attack)) && strchr (attack, 'd') == NULL;
  double bonus =
      muster_phrase_parse_figure (is_bare ? attack : row->cells[MUSTER_COLUMN_ATTACK_BONUS]);
  g_autofree char *signed_bonus = g_strdup_printf ("%+d", muster_reader_round (bonus, 0));

  if (is_bare)
    g_set_str (&row->cells[muster_column_find ("strikes")], "");

  append_cell (row, "strikes", " ",
               isnan (bonus) ? row->cells[MUSTER_COLUMN_ATTACK_BONUS] : signed_bonus);
  append_cell (row, "strikes", " ", row->cells[MUSTER_COLUMN_DAMAGE]);
}

/* Moves what somebody's own columns say into those that Muster would have written. */
static void
rearrange (Row *row, gboolean has_modifiers)
{
  static const char *const saves[] = { "Fort", "Ref", "Will" };

  if (*row->cells[MUSTER_COLUMN_CR] != '\0')
    read_5e_scores (row, has_modifiers);

  /* A formula that looks up nothing gives 0. */
  for (guint i = MUSTER_COLUMN_HP; i <= MUSTER_COLUMN_AC; i++)
    if (row->figures[i] == 0)
      row->figures[i] = NAN;

  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    fill_from_list (row, MUSTER_COLUMN_FORTITUDE + i, row->cells[MUSTER_COLUMN_SAVES], saves[i]);
  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    fill_from_list (row, MUSTER_COLUMN_5E_SAVES + i, row->cells[MUSTER_COLUMN_SAVES],
                    muster_columns[MUSTER_COLUMN_SCORES + i].title);
  fill_from_list (row, MUSTER_COLUMN_PERCEPTION, row->cells[muster_column_find ("skills")],
                  "Perception");

  append_cell (row, "immunities", "; ", row->cells[MUSTER_COLUMN_CONDITION_IMMUNITIES]);
  join_attack (row);
}

/* Reads "Creature 5" and "CR 1/4 (50 XP)" too. */
static gboolean
read_level (const char *cell, double *level, GError **error)
{
  static const char *const prefixes[] = { "creature", "level", "lvl", "cr" };
  g_autofree char *text = g_ascii_strdown (cell, (gssize) strcspn (cell, "("));
  const char *number = text;

  for (guint i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (text, prefixes[i]) && number == text)
      number += strlen (prefixes[i]);

  if (muster_level_parse (number, level, NULL))
    return TRUE;

  return muster_fail (
      error, MUSTER_ERROR_INVALID,
      _ ("“%s” is not a level from %d to %d. If a spreadsheet turned a fraction into a date, write 0.25 for 1/4."),
      cell, MUSTER_MIN_LEVEL, MUSTER_MAX_LEVEL);
}

static gboolean
read_main_figures (Row *row, MusterStatblock *statblock, GError **error)
{
  gboolean is_5e = *row->cells[MUSTER_COLUMN_CR] != '\0';
  const char *level = row->cells[is_5e ? MUSTER_COLUMN_CR : MUSTER_COLUMN_LEVEL];
  MusterFigures figures = {
    .hp = row->figures[MUSTER_COLUMN_HP],
    .ac = row->figures[MUSTER_COLUMN_AC],
    .initiative = row->figures[MUSTER_COLUMN_INITIATIVE],
  };

  if (*level == '\0')
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” has no level or CR"),
                        statblock->name);

  if (is_5e && *row->cells[MUSTER_COLUMN_LEVEL] != '\0')
    return muster_fail (
        error, MUSTER_ERROR_INVALID,
        _ ("It has both a level, which means Pathfinder, and a CR, which means 5e. Leave out one of those columns."));

  if (isnan (figures.initiative))
    figures.initiative = is_5e ? muster_score_get_modifier (row->figures[MUSTER_COLUMN_SCORES + 1])
                               : row->figures[MUSTER_COLUMN_PERCEPTION];

  return read_level (level, &figures.level, error) &&
         muster_reader_set_figures (statblock, is_5e ? MUSTER_FAMILY_5E : MUSTER_FAMILY_PF2E,
                                    &figures, error);
}

static gboolean
has_any (const double *figures, guint n)
{
  for (guint i = 0; i < n; i++)
    if (!isnan (figures[i]))
      return TRUE;

  return FALSE;
}

static int
get_or (double figure, double fallback)
{
  return (int) (isnan (figure) ? fallback : figure);
}

static void
read_modifiers (Row *row, MusterStatblock *statblock)
{
  gboolean is_5e = statblock->family == MUSTER_FAMILY_5E;
  const double *scores = &row->figures[MUSTER_COLUMN_SCORES];
  const double *saves = &row->figures[find_saves (statblock->family)];
  guint n_saves = muster_family_count_saves (statblock->family);
  MusterTypical typical = muster_typical_for_level (statblock->family, statblock->level);
  MusterEstimate estimated = statblock->estimated;
  int score_values[MUSTER_N_SCORES], save_values[MUSTER_N_SCORES];

  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    score_values[i] = get_or (scores[i], is_5e ? MUSTER_AVERAGE_SCORE : 0);

  for (guint i = 0; i < n_saves; i++)
    {
      double save = is_5e && isnan (saves[i]) ? muster_score_get_modifier (scores[i]) : saves[i];

      save_values[i] = get_or (save, typical.middle_save);
      estimated |= isnan (save) ? MUSTER_ESTIMATE_SAVES : 0;
    }

  if (has_any (scores, MUSTER_N_SCORES))
    muster_reader_set_modifiers (statblock, "scores", score_values, MUSTER_N_SCORES);
  if (has_any (saves, n_saves) || !row->is_export)
    muster_reader_set_modifiers (statblock, "saves", save_values, n_saves);

  g_object_set (
      statblock, "estimated", row->is_export ? statblock->estimated : estimated, "perception",
      get_or (row->figures[MUSTER_COLUMN_PERCEPTION],
              is_5e ? muster_score_get_modifier (score_values[4]) : statblock->initiative),
      NULL);
}

/* Some sheets only name the saves that a 5e creature is good at, as in "Con, Wis". */
static void
add_proficiencies (const Row *row, MusterStatblock *statblock)
{
  g_autofree char *names = g_ascii_strdown (row->cells[MUSTER_COLUMN_SAVES], -1);
  int saves[MUSTER_N_SCORES];

  if (statblock->family != MUSTER_FAMILY_5E)
    return;

  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    {
      g_autofree char *name = g_ascii_strdown (muster_5e_scores[i], 3);
      gboolean is_good =
          strstr (names, name) != NULL && isnan (row->figures[MUSTER_COLUMN_5E_SAVES + i]);

      saves[i] = muster_statblock_get_save (statblock, i) +
                 (is_good ? muster_challenge_get_proficiency (statblock->level) : 0);
    }

  muster_reader_set_modifiers (statblock, "saves", saves, MUSTER_N_SCORES);
}

static void
write_modifiers (GStrv cells, const GArray *modifiers, guint limit)
{
  for (guint i = 0; i < MIN (modifiers->len, limit); i++)
    cells[i] = g_strdup_printf ("%d", g_array_index (modifiers, int, i));
}

static MusterTroop *
read_troop (const Row *row)
{
  int count = get_or (row->figures[MUSTER_COLUMN_COUNT], 1);

  return g_object_new (MUSTER_TYPE_TROOP, "name", row->cells[MUSTER_COLUMN_ROSTER_NAME], "notes",
                       row->cells[MUSTER_COLUMN_ROSTER_NOTES], "count", count, "full-count",
                       get_or (row->figures[MUSTER_COLUMN_FULL_COUNT], count), NULL);
}

MusterStatblock *
muster_sheet_row_read (const char *const cells[MUSTER_N_COLUMNS],
                       gboolean has_modifiers,
                       MusterTroop **troop,
                       GError **error)
{
  g_auto (Row) row = { .is_export = cells[MUSTER_COLUMN_KEY] != NULL };
  g_autoptr (MusterStatblock) statblock = g_object_new (MUSTER_TYPE_STATBLOCK, NULL);

  for (guint i = 0; i < MUSTER_N_COLUMNS; i++)
    {
      const char *cell = muster_cell_unguard (cells[i] != NULL ? cells[i] : "");
      gboolean is_text = i < MUSTER_COLUMN_COUNT || i >= MUSTER_COLUMN_KEYED;

      row.cells[i] = row.is_export && is_text ? g_strdup (cell) : tidy (cell, is_text);
    }

  g_object_set (statblock, "name", g_strdelimit (row.cells[MUSTER_COLUMN_NAME], "\r\n", ' '), NULL);
  if (!check_name (&row, error) || !read_figures (&row, error))
    return NULL;

  if (!row.is_export)
    rearrange (&row, has_modifiers);
  if (!read_main_figures (&row, statblock, error))
    return NULL;

  read_modifiers (&row, statblock);

  if (row.is_export)
    g_object_set (statblock, "warnings", (const char *[]) { NULL }, NULL);
  if (*row.cells[MUSTER_COLUMN_SAVES] != '\0' &&
      strpbrk (row.cells[MUSTER_COLUMN_SAVES], G_CSET_DIGITS) == NULL)
    add_proficiencies (&row, statblock);

  for (guint i = MUSTER_COLUMN_KEYED; i <= MUSTER_COLUMN_KEY; i++)
    if (*row.cells[i] == '\0')
      continue;
    else if (!row.is_export && g_str_equal (muster_columns[i].key, "traits"))
      muster_reader_set_traits (statblock, row.cells[i]);
    else if (!muster_cell_read (statblock, muster_columns[i].key, row.cells[i]))
      {
        refuse_cell (&row, i, error);
        return NULL;
      }

  if (*statblock->key == '\0' && !row.is_export)
    muster_reader_set_key (statblock, "");

  if (troop != NULL)
    *troop = read_troop (&row);

  return g_steal_pointer (&statblock);
}

GStrv
muster_sheet_row_write (MusterStatblock *statblock, MusterTroop *troop)
{
  GStrv cells = g_new0 (char *, MUSTER_N_COLUMNS + 1);
  char level[G_ASCII_DTOSTR_BUF_SIZE];

  /* A spreadsheet would take 1/4 for a date. */
  cells[statblock->family == MUSTER_FAMILY_5E ? MUSTER_COLUMN_CR : MUSTER_COLUMN_LEVEL] =
      g_strdup (g_ascii_formatd (level, sizeof level, "%g", statblock->level));
  cells[MUSTER_COLUMN_NAME] = g_strdup (statblock->name);
  cells[MUSTER_COLUMN_HP] = muster_cell_write (statblock, "hp");
  cells[MUSTER_COLUMN_AC] = muster_cell_write (statblock, "ac");
  cells[MUSTER_COLUMN_INITIATIVE] = muster_cell_write (statblock, "initiative");
  cells[MUSTER_COLUMN_PERCEPTION] = muster_cell_write (statblock, "perception");
  write_modifiers (cells + MUSTER_COLUMN_SCORES, statblock->scores, MUSTER_N_SCORES);
  write_modifiers (cells + find_saves (statblock->family), statblock->saves,
                   muster_family_count_saves (statblock->family));

  if (troop != NULL)
    {
      cells[MUSTER_COLUMN_ROSTER_NAME] = g_strdup (MUSTER_UNIT (troop)->name);
      cells[MUSTER_COLUMN_ROSTER_NOTES] = g_strdup (MUSTER_UNIT (troop)->notes);
      cells[MUSTER_COLUMN_COUNT] = g_strdup_printf ("%d", troop->count);
      cells[MUSTER_COLUMN_FULL_COUNT] = g_strdup_printf ("%d", troop->full_count);
    }

  for (guint i = 0; i < MUSTER_N_COLUMNS; i++)
    if (muster_columns[i].key != NULL)
      cells[i] = muster_cell_write (statblock, muster_columns[i].key);
    else if (cells[i] == NULL)
      cells[i] = g_strdup ("");

  return cells;
}
