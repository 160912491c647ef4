/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/text/muster-pf2e-print.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/import/base/muster-5e.h"
#include "rules/muster-pattern.h"
#include "rules/muster-typical.h"

#define RANK "\\d{1,2}(?:st|nd|rd|th)"

static const char *const save_names[] = { "Fort", "Ref", "Will" };

static const struct
{
  const char *mark;
  MusterAbilityKind kind;
  int actions;
} marks[] = {
  { "[one-action]", MUSTER_ABILITY_ACTION, 1 },    { "[two-actions]", MUSTER_ABILITY_ACTION, 2 },
  { "[three-actions]", MUSTER_ABILITY_ACTION, 3 }, { "[reaction]", MUSTER_ABILITY_REACTION },
  { "[free-action]", MUSTER_ABILITY_FREE_ACTION }, { "Single Action", MUSTER_ABILITY_ACTION, 1 },
  { "Two Actions", MUSTER_ABILITY_ACTION, 2 },     { "Three Actions", MUSTER_ABILITY_ACTION, 3 },
  { "Reaction", MUSTER_ABILITY_REACTION },         { "Free Action", MUSTER_ABILITY_FREE_ACTION },
};

/* Web pages give the later attacks' bonuses too, as in "+10 [+5/+0]". */
static MusterPattern strike_pattern = {
  "^(Melee|Ranged)(?: Strike)?:? ?(?:" MUSTER_PF2E_ACTION_MARK "|Single Action|[1Aa](?= ))? ?"
  "(.{0,120}?) ?(?<![^ ])([-+]\\d{1,2})(?: ?/ ?[-+]\\d+)*+(?: ?[\\[(][-+\\d/, ]+[\\])])?+"
  "(?: ?\\(((?:[^()]|\\([^()]*\\)){0,400}+)\\))?+[,;.]? ?"
  "(?:(Damage|Effect):? ?|(?=\\d+d\\d)|$)",
};
/* Some notes run one damage on from another, as in "2d6 slashing 1d6 fire". */
static MusterPattern run_on_pattern = {
  "(\\b\\d+(?:d\\d+)?(?: ?[-+] ?\\d+)? (?:persistent )?(?!(?:plus|and|or|to)\\b)[a-z]+) (?=\\d)",
};
static MusterPattern traits_pattern = { "^ ?\\(([^().]{1,200})\\)[;.]? ?" };
static MusterPattern defense_label_pattern = {
  "[;,]? ?(?<![^ ;,])(HP|Immunities|Weaknesses|Resistances|Immunity|Weakness|Resistance)\\b:? ?"
  "(?![^()]*\\))",
};
static MusterPattern save_pattern = {
  "(?:^|[;,] ?| )(?:Fort(?:itude)?|Ref(?:lex)?|Will):? [-+]\\d++(?! ?\\()",
};
static MusterPattern rank_pattern = {
  "(?:[;,.] ?|^|(?<=\\)) |(?<=\\d) |\\n)(" RANK
  "(?: [Rr]ank| [Ll]evel)?|(?:Cantrips?|Constant)(?: \\(" RANK "\\))?|\\(" RANK
  "\\))( \\(\\d+ slots?\\))?:? (?!\\(" RANK "\\))",
};
static MusterPattern slots_pattern = { "(?m)^(" RANK "):([^\\n]*?) \\((\\d+ slots?)\\)" };
static MusterPattern copies_pattern = { "\\([x×]?(\\d)\\)" };
static MusterPattern outcome_pattern = {
  "(?<=[.;]) ((?:Critical )?(?:Success|Failure)):? (?=[A-Z\\d])",
};
static MusterPattern size_pattern = { "(?i)^(?:" MUSTER_SIZE_WORDS ")$" };
static MusterPattern alignment_pattern = { "(?i)^(?:[LNC][GNE]|N|common|any)$" };
static MusterPattern page_pattern = { ",? (?:pg?\\.|page) ?\\d.*" };

static void
set_text (MusterStatblock *statblock, const char *key, const char *text)
{
  g_autofree char *words = muster_phrase_trim (text);

  g_object_set (statblock, key, muster_phrase_is_blank (words) ? "" : words, NULL);
}

static void
read_traits (MusterStatblock *statblock, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, ",", -1);
  g_autoptr (GString) traits = g_string_new (NULL);

  for (GStrv word = words; *word != NULL; word++)
    if (muster_pattern_test (&size_pattern, g_strstrip (*word)))
      muster_reader_set_size (statblock, *word);
    else if (!muster_pattern_test (&alignment_pattern, *word))
      muster_string_add (traits, ",", *word);

  muster_reader_set_traits (statblock, traits->str);
}

/* Returns: (transfer full): the entry on its AC and saves, which comes before any label */
static char *
read_defenses (const char *line, MusterStatblock *statblock, MusterFigures *figures)
{
  g_auto (GStrv) parts = g_regex_split (muster_pattern_get_regex (&defense_label_pattern), line,
                                        G_REGEX_MATCH_DEFAULT);
  const char *armor = parts[0] != NULL ? parts[0] : "";
  const char *rest = g_str_has_prefix (armor, "AC") ? armor + 2 + strspn (armor + 2, ": ") : armor;
  g_autoptr (GString) remarks = NULL;
  g_autofree char *of_armor = NULL;

  figures->ac = muster_phrase_take_figure (&rest);
  remarks = g_string_new (rest);
  muster_pattern_replace (&save_pattern, remarks, "");
  of_armor = muster_phrase_unwrap (remarks->str);
  g_string_assign (remarks, of_armor);

  for (guint i = 1; i + 1 < g_strv_length (parts); i += 2)
    {
      const char *key = *parts[i] == 'I'   ? "immunities"
                        : *parts[i] == 'W' ? "weaknesses"
                                           : "resistances";
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *words = NULL;

      rest = parts[i + 1];
      if (*parts[i] == 'H' && isnan (figures->hp))
        figures->hp = muster_phrase_take_figure (&rest);
      else if (*parts[i] == 'H')
        muster_string_add (remarks, "; ", "HP");
      else
        g_object_get (statblock, key, &words, NULL);

      /* A hydra's heads have hit points and weaknesses of their own. */
      if (words != NULL && *words == '\0')
        set_text (statblock, key, rest);
      else
        {
          g_autofree char *remark = muster_phrase_unwrap (rest);

          muster_phrase_printf (text, "", "%s %s", words != NULL ? parts[i] : "", remark);
          muster_string_add (remarks, g_str_has_suffix (remarks->str, "HP") ? " " : "; ",
                             g_strstrip (text->str));
        }
    }

  set_text (statblock, "defenses", remarks->str);

  return g_strdup (armor);
}

static void
read_modifiers (MusterPf2ePrint *self, MusterStatblock *statblock, const char *armor)
{
  int typical = muster_typical_for_level (MUSTER_FAMILY_PF2E, statblock->level).middle_save;
  int saves[G_N_ELEMENTS (save_names)], scores[MUSTER_N_SCORES];
  MusterEstimate estimated = statblock->estimated;

  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      double save = muster_phrase_find_modifier (armor, save_names[i]);

      estimated |= isnan (save) ? MUSTER_ESTIMATE_SAVES : 0;
      saves[i] = muster_reader_round (save, typical);
    }

  for (int i = 0; i < MUSTER_N_SCORES; i++)
    scores[i] =
        muster_reader_round (muster_5e_find_save (self->lines[MUSTER_PF2E_SCORES]->str, i), 0);

  muster_reader_set_modifiers (statblock, "saves", saves, G_N_ELEMENTS (saves));
  muster_reader_set_modifiers (statblock, "scores", scores,
                               self->lines[MUSTER_PF2E_SCORES]->len > 0 ? MUSTER_N_SCORES : 0);
  g_object_set (statblock, "estimated", estimated, "perception", statblock->initiative, NULL);
}

MusterPf2ePrint *
muster_pf2e_print_new (double level)
{
  MusterPf2ePrint *self = g_new (MusterPf2ePrint, 1);

  self->level = level;
  for (guint i = 0; i < MUSTER_PF2E_N_LINES; i++)
    self->lines[i] = g_string_new (NULL);

  return self;
}

void
muster_pf2e_print_free (MusterPf2ePrint *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < MUSTER_PF2E_N_LINES; i++)
    g_string_free (self->lines[i], TRUE);
  g_free (self);
}

gboolean
muster_pf2e_print_read (MusterPf2ePrint *self, MusterStatblock *statblock, GError **error)
{
  MusterFigures figures = { .hp = NAN };
  g_autofree char *armor = NULL;
  const char *senses;

  g_return_val_if_fail (self != NULL && MUSTER_IS_STATBLOCK (statblock), FALSE);

  senses = self->lines[MUSTER_PF2E_PERCEPTION]->str;
  figures.level = self->level;
  figures.initiative = muster_phrase_take_figure (&senses);
  armor = read_defenses (self->lines[MUSTER_PF2E_DEFENSES]->str, statblock, &figures);
  if (!muster_reader_set_figures (statblock, MUSTER_FAMILY_PF2E, &figures, error))
    return FALSE;

  read_modifiers (self, statblock, armor);
  read_traits (statblock, self->lines[MUSTER_PF2E_TRAITS]->str);
  muster_pattern_replace (&page_pattern, self->lines[MUSTER_PF2E_SOURCE], "");
  set_text (statblock, "senses", senses);
  set_text (statblock, "source", self->lines[MUSTER_PF2E_SOURCE]->str);
  set_text (statblock, "languages", self->lines[MUSTER_PF2E_LANGUAGES]->str);
  set_text (statblock, "skills", self->lines[MUSTER_PF2E_SKILLS]->str);
  set_text (statblock, "gear", self->lines[MUSTER_PF2E_ITEMS]->str);
  set_text (statblock, "speed", self->lines[MUSTER_PF2E_SPEED]->str);

  return TRUE;
}

gboolean
muster_pf2e_add_strike (MusterStatblock *statblock, const char *text)
{
  g_autoptr (GMatchInfo) match = muster_pattern_match (&strike_pattern, text);
  g_autofree char *name = NULL;
  g_autofree char *bonus = NULL;
  g_autofree char *traits = NULL;
  g_autoptr (GString) damage = NULL;
  g_autofree char *sentence = NULL;
  const char *rest;
  char *stop;

  if (match == NULL)
    {
      name = g_strndup (text, strcspn (text, " "));
      muster_pf2e_add_ability (statblock, name, text + strlen (name), MUSTER_ABILITY_ACTION);
      muster_reader_warn_of_attack (statblock, name);
      return FALSE;
    }

  name = muster_match_dup (match, 2);
  bonus = muster_match_dup (match, 3);
  traits = muster_match_dup (match, 4);
  sentence = g_strdup (muster_match_get_rest (match));
  stop = strstr (sentence, ". ");
  rest = stop != NULL ? stop + 2 : "";
  if (stop != NULL)
    *stop = '\0';
  damage = g_string_new_take (muster_phrase_trim (sentence));
  muster_pattern_replace (&run_on_pattern, damage, "\\1 plus ");
  name[0] = g_ascii_toupper (name[0]);

  muster_list_add (statblock->strikes, "name", *name != '\0' ? name : "Strike", "ranged",
                   *text == 'R', "bonus",
                   muster_reader_round (muster_phrase_parse_figure (bonus), 0), "traits", traits,
                   "damage", damage->str, "text", rest, NULL);

  return TRUE;
}

void
muster_pf2e_add_ability (MusterStatblock *statblock,
                         const char *name,
                         const char *text,
                         MusterAbilityKind unmarked)
{
  MusterAbilityKind kind = strstr (text, "Trigger ") != NULL ? MUSTER_ABILITY_REACTION : unmarked;
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GString) body = NULL;
  g_autofree char *traits = NULL;
  int actions = 0;

  text += strspn (text, " :.");
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (g_str_has_prefix (text, marks[i].mark) && !g_ascii_isalpha (text[strlen (marks[i].mark)]))
      {
        const char *rest = text + strlen (marks[i].mark);

        kind = marks[i].kind;
        actions = marks[i].actions;

        /* One that takes from one to three actions keeps its marks. */
        if (!g_str_has_prefix (rest, " to ") && !g_str_has_prefix (rest, " or "))
          text = rest;
        break;
      }

  match = muster_pattern_match (&traits_pattern, text);
  traits = match != NULL ? muster_match_dup (match, 1) : g_strdup ("");
  text = match != NULL ? muster_match_get_rest (match) : text;
  body = g_string_new (text + strspn (text, " ;"));
  muster_pattern_replace (&outcome_pattern, body, "\n\\1 ");

  muster_list_add (statblock->abilities, "name", name, "kind", kind, "actions", actions, "traits",
                   traits, "text", body->str, NULL);
}

void
muster_pf2e_add_spells (MusterStatblock *statblock, const char *name, const char *text)
{
  g_autoptr (GString) list = g_string_new_take (muster_phrase_trim (text));

  muster_pattern_replace (&rank_pattern, list, "\n\\1\\2: ");
  muster_pattern_replace (&slots_pattern, list, "\\1 (\\3):\\2");
  muster_pattern_replace (&copies_pattern, list, "(×\\1)");
  muster_list_add (statblock->abilities, "name", name, "kind", MUSTER_ABILITY_SPELLS, "text",
                   list->str + strspn (list->str, "\n"), NULL);

  if (strstr (name, "Ritual") == NULL)
    g_object_set (statblock, "casts-spells", TRUE, NULL);
}
