/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads how often something can be used, and what a shield is good for. */

#include "rules/combat/muster-lexicon.h"
#include "rules/combat/muster-reading.h"

#define MAX_USES 99

static gboolean
read_limit (const char *text, gboolean is_prose, MusterPool *pool)
{
  g_autoptr (GMatchInfo) recharge = muster_text_find (text, "\\bRecharges? (?:on a )?([1-6])\\b");
  g_autoptr (GMatchInfo) wait =
      muster_text_find (text, "(?:\\bagain (?:for|in|after)|\\bcan(?:['’]|no)t use [^.]{1,40} for) "
                              "(?:(\\d)d([1-9]\\d?)(?:\\+(\\d))?|(\\d{1,2})) rounds?\\b");
  g_autoptr (GMatchInfo) often = muster_pattern_match (
      is_prose ? MUSTER_PATTERN ("(?:\\bFrequency:? |\\A)" MUSTER_COUNT_PATTERN
                                 "(?: times)? (?:per|a|every) (round|turn)?")
               : MUSTER_PATTERN ("\\b" MUSTER_COUNT_PATTERN
                                 "(?: times)?(?: ?/ ?| per | a )(?:(round|turn)|day|rest|"
                                 "battle|(?:short|long) rest)|\\bRecharges after\\b"),
      text);

  if (recharge != NULL && !is_prose)
    {
      pool->kind = MUSTER_POOL_RECHARGE;
      pool->recharge = muster_match_get_int (recharge, 1, 0);
    }
  else if (often != NULL)
    {
      int size = muster_match_get_int (often, 1, 1);

      pool->kind = muster_match_get_text (often, 2) != NULL ? MUSTER_POOL_ROUND : MUSTER_POOL_DAILY;
      pool->size = CLAMP (size, 1, MAX_USES);
    }
  else if (wait != NULL)
    {
      pool->kind = MUSTER_POOL_COOLDOWN;
      pool->wait_dice = muster_match_get_int (wait, 1, 0);
      pool->wait_sides = muster_match_get_int (wait, 2, 0);
      pool->wait_rounds = muster_match_get_int (wait, 3, muster_match_get_int (wait, 4, 0));
    }
  else if (muster_text_has (text,
                            "\\bcan(?:['’]|no)t (?:take|use) this \\w+ again until the start of "
                            "(?:its|his|her|their) next turn"))
    pool->kind = MUSTER_POOL_ROUND;
  else
    return FALSE;

  return TRUE;
}

gboolean
muster_read_uses (const MusterWording *wording, MusterPool *pool)
{
  g_return_val_if_fail (wording != NULL && pool != NULL, FALSE);

  *pool = (MusterPool) { .name = wording->name, .size = 1 };

  return !muster_text_has (wording->figures, "\\bat will\\b") &&
         (read_limit (wording->figures, FALSE, pool) || read_limit (wording->name, FALSE, pool) ||
          read_limit (wording->traits, FALSE, pool) || read_limit (wording->text, TRUE, pool));
}

MusterShield
muster_read_shield (const char *text)
{
  g_autoptr (GMatchInfo) any = NULL;
  g_autoptr (GMatchInfo) stated = NULL;
  g_autoptr (GMatchInfo) bonus = NULL;
  g_autoptr (GMatchInfo) stock = NULL;
  MusterShield shield = { 0 };

  g_return_val_if_fail (text != NULL, shield);

  any = muster_text_find (text, "(?<!of )\\b(?:(buckler)|shield)s?\\b(?! (?:boss|spikes))");
  stated =
      muster_text_find (text, "\\b(?:buckler|shield)s?\\b[^\\n,(]{0,20}[,(] ?Hardness (\\d{1,2})");
  bonus = muster_text_find (text, "\\bshield \\+([1-9])\\b");
  stock = muster_text_find (text, "(?:^|, )(?:((?:steel|tower) shield)|wooden shield|buckler)");
  if (any == NULL)
    return shield;

  /* The figures of the ordinary shields are the game's own. */
  shield.bonus = muster_match_get_int (bonus, 1, muster_match_get_text (any, 1) != NULL ? 1 : 2);
  shield.hardness = muster_match_get_int (stated, 1,
                                          stock == NULL                              ? 0
                                          : muster_match_get_text (stock, 1) != NULL ? 5
                                                                                     : 3);

  return shield;
}
