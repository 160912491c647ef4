/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/statblock/muster-strike.h"

#include "rules/muster-typical.h"

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterStrike, name),
  MUSTER_BOOLEAN (MusterStrike, ranged),
  MUSTER_INT (MusterStrike, bonus, -MUSTER_MAX_MODIFIER, MUSTER_MAX_MODIFIER, 0),
  MUSTER_TEXT (MusterStrike, traits),
  MUSTER_TEXT (MusterStrike, damage),
  MUSTER_TEXT (MusterStrike, text),
};

MUSTER_DEFINE_OBJECT (MusterStrike, muster_strike, MUSTER_TYPE_OBJECT, properties)

char *
muster_strike_dup_damage_dice (MusterStrike *self)
{
  g_autoptr (GRegex) term =
      g_regex_new ("(?:^|plus |and )\\s*((?>\\d*d?\\d+(?:\\s*[-+]\\s*\\d*d?\\d+)*))"
                   "(?! persistent| \\w+ splash| splash)",
                   G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  const char *alternative = strstr (self->damage, ", or ");
  GString *dice = g_string_new (NULL);

  g_regex_match_full (term, self->damage, alternative != NULL ? alternative - self->damage : -1, 0,
                      G_REGEX_MATCH_DEFAULT, &match, NULL);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *amount = g_match_info_fetch (match, 1);

      g_string_append_printf (dice, "%s%s", dice->len > 0 ? "+" : "", amount);
    }
  g_string_replace (dice, " ", "", 0);

  return g_string_free_and_steal (dice);
}

int
muster_strike_get_later_bonus (MusterStrike *self, guint n_earlier)
{
  gboolean is_agile =
      g_regex_match_simple ("\\bagile\\b", self->traits, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);

  return self->bonus + muster_multiple_attack_penalty (n_earlier, is_agile);
}
