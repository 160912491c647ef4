/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads regeneration and fast healing, as either game prints them. */

#include "rules/combat/muster-lexicon.h"
#include "rules/combat/muster-reading.h"

/* Returns whether @list, such as "acid or fire", was all understood. */
static gboolean
read_stopping_damage (MusterRegeneration *self, const char *list)
{
  MusterTerm term;

  while (*(list += strspn (list, " ,")) != '\0')
    if (muster_lexicon_read (&list, &term))
      {
        self->stopping_types |= term.types;
        self->stopping_traits |= term.traits;
      }
    else if (!muster_skip_word (&list, "or|damage"))
      return FALSE;

  return TRUE;
}

/* “regeneration 20 (deactivated by acid or fire)” */
static gboolean
read_remark (MusterRegeneration *self, const char *text)
{
  g_autoptr (GMatchInfo) remark =
      muster_text_find (text, "\\A *(?:(regeneration)|fast healing) (\\d{1,3})\\b"
                              "(?:,? \\(?deactivated by ([^()]+)\\)?)?(.*[^ .])?");
  g_autofree char *stopping = remark != NULL ? g_match_info_fetch (remark, 3) : NULL;

  if (remark == NULL)
    return FALSE;

  self->amount = muster_match_get_int (remark, 2, 0);
  self->defies_death = muster_match_get_text (remark, 1) != NULL;
  self->is_conditional = muster_match_get_text (remark, 4) != NULL ||
                         (stopping != NULL && !read_stopping_damage (self, stopping));

  return TRUE;
}

/* “The troll regains 10 hit points at the start of its turn.” Two more sentences are usual. */
static gboolean
read_sentences (MusterRegeneration *self, const char *text)
{
  g_autoptr (GMatchInfo) trait = muster_text_find (
      text, "(?s)\\A((?:While|If|When|As long as) [^.]+, )?(?:The(?: [^ .,]+){1,4}|[^ .,]+) "
            "regains (\\d{1,3}) hit points at the start of "
            "(?:each of )?(?:its|his|her|their) turns?(?: if \\w+ ha(?:s|ve) at least 1 hit point)?"
            "(?:\\.\\s*If [^.,]+ takes ([^.]+) damage, this trait doesn['’]t function[^.]+)?"
            "(\\.\\s*[^.]+ only if [^.]+ with 0 hit points[^.]*)?(.*[^\\s.])?");
  g_autofree char *stopping = trait != NULL ? g_match_info_fetch (trait, 3) : NULL;

  if (trait == NULL)
    return FALSE;

  self->amount = muster_match_get_int (trait, 2, 0);
  self->defies_death = muster_match_get_text (trait, 4) != NULL;
  self->is_conditional = muster_match_get_text (trait, 1) != NULL ||
                         muster_match_get_text (trait, 5) != NULL ||
                         (stopping != NULL && !read_stopping_damage (self, stopping));

  return TRUE;
}

gboolean
muster_read_regeneration (const MusterWording *wording, MusterRegeneration *regeneration)
{
  g_return_val_if_fail (wording != NULL && regeneration != NULL, FALSE);

  *regeneration = (MusterRegeneration) { 0 };

  if (*wording->figures != '\0')
    return read_remark (regeneration, wording->figures);

  return read_remark (regeneration, wording->name) || read_sentences (regeneration, wording->text);
}
