/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/base/muster-reader.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/muster-error.h"
#include "rules/muster-locale.h"
#include "rules/muster-typical.h"

#define KEY_LENGTH 20
#define MAX_WARNINGS 12

static gboolean
check_figure (double figure, int minimum, int maximum, const char *name, GError **error)
{
  if (isnan (figure) || (figure >= minimum && figure <= maximum && figure == floor (figure)))
    return TRUE;

  return muster_fail (
      error, MUSTER_ERROR_INVALID,
      /* Translators: the name of a figure, such as “HP”, its two limits, and what a file had */
      _ ("%s must be a whole number from %d to %d, not %g"), name, minimum, maximum, figure);
}

static gboolean
check_level (MusterFamily family, double level, GError **error)
{
  if (isnan (level))
    return muster_fail (error, MUSTER_ERROR_INVALID, "%s",
                        family == MUSTER_FAMILY_5E ? _ ("It has no challenge rating")
                                                   : _ ("It has no level"));

  if (level < MUSTER_MIN_LEVEL || level > MUSTER_MAX_LEVEL)
    return check_figure (level, MUSTER_MIN_LEVEL, MUSTER_MAX_LEVEL, _ ("Level"), error);

  return muster_game_system_check_level (muster_game_system_for_family (family), level, error);
}

gboolean
muster_reader_set_figures (MusterStatblock *statblock,
                           MusterFamily family,
                           const MusterFigures *figures,
                           GError **error)
{
  MusterEstimate estimated = (isnan (figures->hp) ? MUSTER_ESTIMATE_HP : 0) |
                             (isnan (figures->ac) ? MUSTER_ESTIMATE_AC : 0) |
                             (isnan (figures->initiative) ? MUSTER_ESTIMATE_INITIATIVE : 0);
  MusterTypical typical;

  if (!check_level (family, figures->level, error) ||
      !check_figure (figures->hp, 0, MUSTER_MAX_HIT_POINTS, _ ("HP"), error) ||
      !check_figure (figures->ac, 0, MUSTER_MAX_MODIFIER, _ ("AC"), error) ||
      !check_figure (figures->initiative, -MUSTER_MAX_MODIFIER, MUSTER_MAX_MODIFIER,
                     _ ("Initiative"), error))
    return FALSE;

  if (figures->hp == 0 || figures->ac == 0)
    muster_reader_warn (statblock, "%s", _ ("Its source gives it an AC or hit points of 0"));

  typical = muster_typical_for_level (family, figures->level);
  g_object_set (statblock, "family", family, "level", figures->level, "estimated", estimated, "hp",
                isnan (figures->hp) ? typical.hp : (int) figures->hp, "ac",
                isnan (figures->ac) ? typical.ac : (int) figures->ac, "initiative",
                isnan (figures->initiative) ? typical.initiative : (int) figures->initiative, NULL);

  return TRUE;
}

void
muster_reader_set_key (MusterStatblock *statblock, const char *id)
{
  g_autofree char *level = muster_level_format (statblock->level);
  g_autofree char *identity =
      g_strjoin ("\n", muster_game_system_for_family (statblock->family)->id, statblock->source,
                 *id != '\0' ? id : level, statblock->name, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, identity, -1);

  /* The letter keeps a spreadsheet from taking the key for a number. */
  digest[0] = 'k';
  digest[KEY_LENGTH] = '\0';
  g_object_set (statblock, "key", digest, NULL);
}

void
muster_reader_set_size (MusterStatblock *statblock, const char *size)
{
  static const char *const sizes[][2] = {
    { "sm", "Small" },
    { "med", "Medium" },
    { "lg", "Large" },
    { "grg", "Gargantuan" },
  };
  g_autofree char *word = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (g_str_equal (size, sizes[i][0]))
      size = sizes[i][1];

  word = g_ascii_strdown (size, -1);
  word[0] = g_ascii_toupper (word[0]);
  g_object_set (statblock, "size", word, NULL);
}

void
muster_reader_set_traits (MusterStatblock *statblock, const char *traits)
{
  g_autofree char *lower = muster_text_lower (traits);
  g_auto (GStrv) parts = g_strsplit_set (lower, ",;()\n", -1);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (GStrv part = parts; *part != NULL; part++)
    if (!muster_phrase_is_blank (g_strstrip (*part)) &&
        !g_ptr_array_find_with_equal_func (kept, *part, g_str_equal, NULL))
      g_ptr_array_add (kept, *part);

  g_object_set (statblock, "traits", kept->pdata, NULL);
}

void
muster_reader_set_modifiers (MusterStatblock *statblock,
                             const char *key,
                             const int *values,
                             guint n)
{
  g_autoptr (GArray) ints = muster_ints_new (values, n);

  for (guint i = 0; i < n; i++)
    g_array_index (ints, int, i) = muster_reader_clamp (values[i]);

  g_object_set (statblock, key, ints, NULL);
}

void
muster_reader_write_texts (MusterStatblock *statblock,
                           const MusterTextWriter *table,
                           gpointer actor)
{
  for (; table->key != NULL; table++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      table->write (text, actor);
      g_object_set (statblock, table->key, text->str, NULL);
    }
}

int
muster_reader_clamp (int modifier)
{
  return CLAMP (modifier, -MUSTER_MAX_MODIFIER, MUSTER_MAX_MODIFIER);
}

void
muster_reader_add_rank (GString *text, int rank, int slots, const char *spells)
{
  static const char *const ranks[MUSTER_N_SPELL_RANKS] = {
    "Cantrips", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th", "10th",
  };

  if (*spells == '\0')
    return;

  muster_string_add (text, "\n", ranks[rank]);
  if (slots > 0 && rank > 0)
    g_string_append_printf (text, slots == 1 ? " (%d slot)" : " (%d slots)", slots);
  g_string_append_printf (text, ": %s", spells);
}

int
muster_reader_round (double figure, int fallback)
{
  return isnan (figure) ? fallback
                        : (int) CLAMP (figure, -MUSTER_MAX_MODIFIER, MUSTER_MAX_MODIFIER);
}

void
muster_reader_warn (MusterStatblock *statblock, const char *format, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *warning = NULL;
  g_auto (GStrv) warnings = NULL;
  guint n_warnings = g_strv_length ((GStrv) statblock->warnings);
  va_list arguments;

  va_start (arguments, format);
  warning = g_strdelimit (g_strdup_vprintf (format, arguments), "\r\n", ' ');
  va_end (arguments);

  if (n_warnings > MAX_WARNINGS || g_strv_contains (statblock->warnings, warning))
    return;

  g_strv_builder_addv (builder, (const char **) statblock->warnings);
  g_strv_builder_add (builder, n_warnings < MAX_WARNINGS ? warning : _ ("There is more like this"));
  warnings = g_strv_builder_end (builder);
  g_object_set (statblock, "warnings", warnings, NULL);
}

void
muster_reader_warn_of_attack (MusterStatblock *statblock, const char *name)
{
  muster_reader_warn (statblock, _ ("An attack under “%s” was not understood, and is kept as text"),
                      name);
}

void
muster_reader_warn_of_lists (MusterStatblock *statblock, JsonNode *record, const char *const *known)
{
  muster_node_foreach (member, record, "")
    if (muster_node_find (member.node,
                          "0.desc|0.description|0.entries|0.text|0.Content|0.damage") != NULL &&
        !g_strv_contains (known, member.key) && g_utf8_validate (member.key, -1, NULL))
      /* Translators: %s is a key in a file, such as “villain_actions” */
      muster_reader_warn (statblock, _ ("What it has under “%s” was not read"), member.key);
}

gboolean
muster_reader_refuse_copy (const char *original, GError **error)
{
  return muster_fail (
      error, MUSTER_ERROR_INVALID,
      _ ("It only says how it differs from “%s”, which is not in this file. Copy the statblock’s text and paste that instead."),
      original);
}
