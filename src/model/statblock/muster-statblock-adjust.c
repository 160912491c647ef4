/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Elite, weak and Proficiency without Level, applied to a statblock's figures and its text. */

#include "model/core/muster-record.h"
#include "model/statblock/muster-statblock.h"

/* A flat check's DC never changes. German says "SG" for DC, and "einfacher Wurf". */
#define NOT_AFTER_FLAT "(?<![Ff]lat [Cc]heck |[Ff]lat [Cc]heck \\(|[Ee]infache[nr] Wurf gegen )"
#define NOT_BEFORE_FLAT "(?! [Ff]lat| [Ee]infache[nr] Wurf)"

/* Each pattern matches just the number to change. */
#define MODIFIER_PATTERN "(?<![\\w)])[-+]\\d{1,3}\\b"
#define DC_PATTERN \
  NOT_AFTER_FLAT "\\b(?:DC|SG) \\K\\d{1,3}\\b" NOT_BEFORE_FLAT "|\\b[Aa]ttack \\K[-+]\\d{1,3}\\b"
#define DAMAGE_PATTERN "^\\s*\\d*d\\d+\\K(?:\\s*[-+]\\s*\\d{1,4}\\b)?|^\\d{1,4}\\b"

typedef void (*WriteFunc) (GString *text, const char *number, int shift);

typedef struct
{
  WriteFunc write;
  int shift;
} Rewrite;

static int
add (int modifier, int shift)
{
  return CLAMP (modifier + shift, -MUSTER_MAX_MODIFIER, MUSTER_MAX_MODIFIER);
}

static int
read_number (const char *number)
{
  int size = (int) g_ascii_strtoll (number + strspn (number, " +-"), NULL, 10);

  return strchr (number, '-') != NULL ? -size : size;
}

static void
write_check (GString *text, const char *number, int shift)
{
  if (g_ascii_isdigit (*number))
    g_string_append_printf (text, "%d", MAX (read_number (number) + shift, 1));
  else
    g_string_append_printf (text, "%+d", read_number (number) + shift);
}

static void
write_damage (GString *text, const char *number, int shift)
{
  if (g_ascii_isdigit (*number) || read_number (number) + shift != 0)
    write_check (text, number, shift);
}

static gboolean
rewrite_match (const GMatchInfo *match, GString *text, gpointer user_data)
{
  g_autofree char *number = g_match_info_fetch (match, 0);
  const Rewrite *rewrite = user_data;

  rewrite->write (text, number, rewrite->shift);

  return FALSE;
}

static void
shift_text (gpointer object, const char *key, GRegex *numbers, WriteFunc write, int shift)
{
  Rewrite rewrite = { write, shift };
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (shift == 0)
    return;

  g_object_get (object, key, &before, NULL);
  after = g_regex_replace_eval (numbers, before, -1, 0, G_REGEX_MATCH_DEFAULT, rewrite_match,
                                &rewrite, NULL);
  g_object_set (object, key, after != NULL ? after : before, NULL);
}

static GRegex *
compile (const char *pattern)
{
  return g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
}

static void
shift_figures (MusterStatblock *self, int checks, int damage)
{
  g_autoptr (GRegex) modifiers = compile (MODIFIER_PATTERN);
  g_autoptr (GRegex) dcs = compile (DC_PATTERN);
  g_autoptr (GRegex) dice = compile (DAMAGE_PATTERN);
  g_autoptr (GArray) saves = muster_ints_new (NULL, 0);

  for (guint i = 0; i < self->saves->len; i++)
    {
      int save = add (muster_statblock_get_save (self, i), checks);

      g_array_append_val (saves, save);
    }

  g_object_set (self, "ac", MAX (add (self->ac, checks), 0), "initiative",
                add (self->initiative, checks), "perception", add (self->perception, checks),
                "saves", saves, NULL);
  shift_text (self, "skills", modifiers, write_check, checks);

  muster_list_foreach (MusterStrike, strike, self->strikes)
    {
      g_object_set (strike, "bonus", add (strike->bonus, checks), NULL);
      shift_text (strike, "damage", dice, write_damage, damage);
      shift_text (strike, "text", dcs, write_check, checks);
    }

  muster_list_foreach (MusterAbility, ability, self->abilities)
    shift_text (ability, "text", dcs, write_check, checks);
}

MusterStatblock *
muster_statblock_adjust (MusterStatblock *self, MusterAdjustment adjustment, MusterRules *rules)
{
  MusterStatblock *copy = muster_object_copy_values (self);
  int shift = muster_adjustment_modifier (adjustment);
  int checks = shift + (rules != NULL ? muster_rules_level_modifier (rules, self->level) : 0);

  if (self->family != MUSTER_FAMILY_PF2E)
    return copy;

  if (checks != 0 || shift != 0)
    shift_figures (copy, checks, shift);

  if (adjustment != MUSTER_ADJUSTMENT_NONE)
    {
      gboolean cancels = shift + muster_adjustment_modifier (self->adjustment) == 0;
      double level = muster_adjustment_level (adjustment, self->level);
      int hp = muster_adjustment_hp (adjustment, self->level, self->hp);

      g_object_set (copy, "level", CLAMP (level, MUSTER_MIN_LEVEL, MUSTER_MAX_LEVEL), "hp",
                    MIN (hp, MUSTER_MAX_HIT_POINTS), "adjustment",
                    cancels ? MUSTER_ADJUSTMENT_NONE : adjustment, NULL);
    }

  return copy;
}
