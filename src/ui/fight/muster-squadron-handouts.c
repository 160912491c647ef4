/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-squadron-handouts.h"

#include <glib/gi18n.h>

#include "io/report/muster-forces.h"
#include "model/campaign/muster-campaign.h"
#include "model/core/muster-record.h"
#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-log.h"
#include "model/war/muster-audience.h"
#include "rules/muster-string.h"
#include "ui/statblock/muster-levels.h"
#include "ui/statblock/muster-statblock-text.h"
#include "ui/widgets/muster-widget-utils.h"

/* Takes a paragraph of label markup, whose links mean nothing on paper. */
static void
add_paragraph (MusterPrintout *printout, char *markup)
{
  g_auto (GStrv) pieces =
      g_regex_split_simple ("</?a\\b[^>]*>", markup, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  g_autofree char *unlinked = g_strjoinv ("", pieces);

  muster_printout_add_markup (printout, unlinked);
  g_free (markup);
}

/* Takes @value. */
static void
append_figure (GString *markup, const char *name, char *value, gboolean is_estimated)
{
  g_autofree char *figure =
      g_markup_printf_escaped ("<b>%s</b>\u00a0%s%s     ", name, is_estimated ? "≈" : "", value);

  g_string_append (markup, figure);
  g_free (value);
}

static char *
write_defences (MusterStatblock *statblock)
{
  guint n_saves = MIN (statblock->saves->len, muster_family_count_saves (statblock->family));
  GString *markup = g_string_new (NULL);

  append_figure (markup, _ ("AC"), g_strdup_printf ("%d", statblock->ac),
                 statblock->estimated & MUSTER_ESTIMATE_AC);
  append_figure (markup, _ ("HP"), g_strdup_printf ("%d", statblock->hp),
                 statblock->estimated & MUSTER_ESTIMATE_HP);
  append_figure (markup, _ ("Init"), muster_format_signed (statblock->initiative),
                 statblock->estimated & MUSTER_ESTIMATE_INITIATIVE);

  /* In 5e they are among the facts. */
  for (guint i = 0; statblock->family != MUSTER_FAMILY_5E && i < n_saves; i++)
    append_figure (markup, muster_family_get_save_label (statblock->family, i),
                   muster_format_signed (muster_statblock_get_save (statblock, i)),
                   statblock->estimated & MUSTER_ESTIMATE_SAVES);

  return g_string_free_and_steal (markup);
}

static char *
write_scores (MusterStatblock *statblock)
{
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < MUSTER_N_SCORES; i++)
    append_figure (markup, muster_score_get_label (i), muster_statblock_format_score (statblock, i),
                   FALSE);

  return g_string_free_and_steal (markup);
}

/* Pathfinder's glyphs say how an ability is used; in 5e it takes a word. */
static char *
write_ability (MusterAbility *ability, MusterFamily family)
{
  g_autofree char *markup = muster_ability_to_markup (ability);
  g_autofree char *kind =
      g_markup_printf_escaped ("<i>%s</i> · ", muster_ability_kind_get_label (ability->kind));

  return g_strconcat (family == MUSTER_FAMILY_5E ? kind : "", markup, NULL);
}

static void
add_statblock (MusterPrintout *printout, MusterStatblock *statblock)
{
  g_auto (GStrv) facts = muster_statblock_list_facts (statblock, FALSE);
  g_autofree char *level = muster_family_describe_level (statblock->family, statblock->level);
  g_autoptr (GString) aside = g_string_new (level);

  if (*statblock->size != '\0')
    g_string_append_printf (aside, " · %s", statblock->size);
  for (const char *const *trait = statblock->traits; *trait != NULL; trait++)
    g_string_append_printf (aside, " · %s", *trait);

  muster_printout_add_heading (printout, statblock->name, aside->str);
  add_paragraph (printout, write_defences (statblock));

  if (statblock->scores->len == MUSTER_N_SCORES)
    add_paragraph (printout, write_scores (statblock));
  for (GStrv fact = facts; *fact != NULL; fact++)
    muster_printout_add_markup (printout, *fact);

  muster_list_foreach (MusterStrike, strike, statblock->strikes)
    add_paragraph (printout, muster_strike_to_markup (strike));
  muster_list_foreach (MusterAbility, ability, statblock->abilities)
    add_paragraph (printout, write_ability (ability, statblock->family));
}

/* Each spell once, as it is cast at the highest rank. */
static void
add_spells (MusterPrintout *printout, MusterStatblock *statblock)
{
  const MusterCombatant *combatant = muster_statblock_get_combatant (statblock);
  g_autoptr (GHashTable) printed = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < combatant->n_actions; i++)
    {
      const MusterAction *action = &combatant->actions[i];
      g_autofree char *markup =
          action->origin == MUSTER_ORIGIN_SPELL ? muster_spell_to_markup (statblock, i) : NULL;

      if (markup == NULL || g_hash_table_contains (printed, action->name))
        continue;

      if (g_hash_table_size (printed) == 0)
        muster_printout_add_heading (printout, _ ("Spells"), statblock->name);
      g_hash_table_add (printed, (gpointer) action->name);
      add_paragraph (printout, g_steal_pointer (&markup));
    }
}

static void
add_statblocks (MusterPrintout *printout, GPtrArray *statblocks, const MusterAudience *audience)
{
  for (guint i = 0; i < statblocks->len; i++)
    add_statblock (printout, statblocks->pdata[i]);

  /* The GM has them a click away, and a dozen casters' spells would fill a book. */
  for (guint i = 0; i < statblocks->len && !muster_audience_is_gm (audience); i++)
    add_spells (printout, statblocks->pdata[i]);
}

static char *
name_member (MusterMember *member, const MusterAudience *audience)
{
  GString *name = g_string_new_take (muster_audience_name (audience, member));

  if (member->is_named)
    g_string_append_printf (name, " · %s", muster_member_get_statblock (member)->name);
  if (muster_member_get_group (member)->is_spy)
    g_string_append_printf (name, " · %s", _ ("Spy"));
  if (member->fate != MUSTER_FATE_FIGHTING)
    g_string_append_printf (name, " · %s", muster_fate_get_label (member->fate));

  return g_string_free_and_steal (name);
}

/* Adds a row for each of @members, and their statblocks to @statblocks. */
static void
add_hit_points (MusterPrintout *printout,
                GPtrArray *members,
                GPtrArray *statblocks,
                const MusterAudience *audience)
{
  static const MusterColumn columns[] = {
    { N_ ("Member"), 0.28 },
    /* Translators: a column of each creature’s full hit points */
    { N_ ("Full"), 0.08 },
    { N_ ("Hit Points"), 0.64, 10 },
    { NULL },
  };
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();

  muster_printout_begin_table (printout, columns);
  for (guint i = 0; i < members->len; i++)
    {
      MusterMember *member = members->pdata[i];
      MusterStatblock *statblock = muster_member_get_statblock (member);

      g_strv_builder_take (cells, name_member (member, audience));
      g_strv_builder_take (cells, g_strdup_printf ("%d", statblock->hp));
      g_strv_builder_take (cells, g_strdup_printf ("%d", member->hp));
      muster_printout_add_row (printout, cells);

      if (!g_ptr_array_find (statblocks, statblock, NULL))
        g_ptr_array_add (statblocks, statblock);
    }
}

/* A box for each slot and use that lasts the battle. */
static char *
list_boxes (MusterMember *member)
{
  const MusterCombatant *combatant =
      muster_statblock_get_combatant (muster_member_get_statblock (member));
  GString *text = g_string_new (NULL);

  for (int i = 0; i < combatant->n_pools; i++)
    {
      const MusterPool *pool = &combatant->pools[i];
      g_autoptr (GString) name = g_string_new (pool->name);

      if (pool->kind > MUSTER_POOL_FOCUS)
        continue;

      g_string_replace (name, " ", "\u00a0", 0);
      muster_string_add (text, "      ", name->str);
      for (int use = 0; use < pool->size; use++)
        g_string_append (text, "\u00a0☐");
    }

  return g_string_free_and_steal (text);
}

static void
add_uses (MusterPrintout *printout, GPtrArray *members, const MusterAudience *audience)
{
  static const MusterColumn columns[] = {
    { N_ ("Member"), 0.28 },
    { N_ ("Slots and Uses"), 0.72 },
    { NULL },
  };
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();

  muster_printout_begin_table (printout, columns);
  for (guint i = 0; i < members->len; i++)
    {
      g_autofree char *boxes = list_boxes (members->pdata[i]);

      if (*boxes == '\0')
        continue;

      g_strv_builder_take (cells, muster_audience_name (audience, members->pdata[i]));
      g_strv_builder_add (cells, boxes);
      muster_printout_add_row (printout, cells);
    }
}

/* The GM runs whoever the squad's player does not know of. */
static GPtrArray *
list_members (MusterSquad *squad, gboolean for_player)
{
  MusterPlayer *player = muster_object_lookup (squad, squad->player);
  GPtrArray *members = muster_squad_list_members (squad);

  for (guint i = members->len; i-- > 0;)
    if (for_player !=
        (player != NULL &&
         muster_audience_sees_within (MUSTER_AUDIENCE_PLAYER (player), members->pdata[i], squad)))
      g_ptr_array_remove_index (members, i);

  return members;
}

static void
add_spies (MusterPrintout *printout, GPtrArray *members, const MusterAudience *audience)
{
  for (guint i = 0; i < members->len; i++)
    if (muster_member_get_group (members->pdata[i])->is_spy)
      {
        g_autofree char *name = muster_audience_name (audience, members->pdata[i]);

        add_paragraph (printout,
                       g_markup_printf_escaped (
                           _ ("<b>%s is your spy</b>, and starts among the enemy."), name));
      }
}

/* Two players of one name must not share a file, nor a player and the GM. */
static char *
name_reader (MusterPlayer *player)
{
  gboolean is_taken = *player->name == '\0' || g_str_equal (player->name, _ ("For the GM Only"));

  muster_list_foreach (MusterPlayer, other, muster_object_get_list (player))
    is_taken |= other != player && g_str_equal (other->name, player->name);

  return is_taken
             ? g_strdup_printf ("%s (%u)", player->name, muster_object_get_position (player) + 1)
             : g_strdup (player->name);
}

static void
add_player_sheet (MusterPrintout *printout, MusterSquad *squad)
{
  MusterPlayer *player = muster_object_lookup (squad, squad->player);
  const MusterAudience *audience = MUSTER_AUDIENCE_PLAYER (player);
  g_autoptr (GPtrArray) members = list_members (squad, TRUE);
  g_autoptr (GPtrArray) statblocks = g_ptr_array_new ();
  g_autofree char *title = muster_squad_dup_title (squad);
  g_autofree char *reader = NULL;

  if (members->len == 0)
    return;

  reader = name_reader (player);
  muster_printout_begin_sheet (printout, title,
                               muster_object_get_name (muster_squadron_of (squad)));
  muster_printout_set_reader (printout, reader);
  add_spies (printout, members, audience);
  add_hit_points (printout, members, statblocks, audience);
  add_uses (printout, members, audience);
  add_statblocks (printout, statblocks, audience);
}

static char *
describe_trigger (MusterSquad *squad, MusterMoraleCheck check)
{
  MusterMoraleTally tally = muster_squad_get_tally (squad);

  if (check == MUSTER_MORALE_CHECK_DECIMATION)
    /* Translators: each creature has a weight, which is usually 1 */
    return g_strdup_printf (_ ("The dead weigh %d of %d"),
                            muster_morale_tally_get_threshold (&tally), tally.weight);

  return g_strdup (check == MUSTER_MORALE_CHECK_FIRST_BLOOD ? _ ("A member is hurt")
                                                            : _ ("A member is killed"));
}

static char *
describe_dice (MusterRollRequest request)
{
  /* Translators: dice, such as 2d6 */
  const char *format = _ ("%dd%d");

  if (request.keep != MUSTER_KEEP_ONLY)
    format = request.keep == MUSTER_KEEP_LOWER ? _ ("%dd%d twice, the lower")
                                               : _ ("%dd%d twice, the higher");

  return g_strdup_printf (format, request.n_dice, request.sides);
}

static void
add_morale (MusterPrintout *printout, MusterSquad *squad)
{
  static const MusterColumn columns[] = {
    /* Translators: columns about morale checks; “Holds” is the chance of passing */
    { N_ ("Check"), 0.16 }, { N_ ("When"), 0.3 },       { N_ ("Roll"), 0.28 },
    { N_ ("Holds"), 0.1 },  { N_ ("Result"), 0.16, 1 }, { NULL },
  };
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  MusterMoraleChecks checks = muster_squad_get_checks (squad);
  int score = muster_squad_get_effective_morale (squad);
  g_autofree char *rule =
      /* Translators: the morale score, and the lowest rolls that mean retreat and panic */
      g_strdup_printf (_ ("Morale %d: retreats on %d or more, panics on %d or more"), score,
                       score + 1, score + MUSTER_PANIC_MARGIN);

  muster_printout_add_text (printout,
                            muster_morale_needs_roll (score) ? rule : _ ("They never break"));

  if (squad->modifier != 0)
    /* Translators: a morale score, its modifier, and the reason for that */
    add_paragraph (printout,
                   g_markup_printf_escaped (_ ("Usually %d, modifier %+d <i>%s</i>"), squad->morale,
                                            squad->modifier, squad->reason));

  muster_printout_begin_table (printout, columns);

  for (MusterMoraleCheck check = 0; check < MUSTER_N_MORALE_CHECKS; check++)
    {
      g_strv_builder_add (cells, muster_morale_check_get_label (check));
      g_strv_builder_take (cells, describe_trigger (squad, check));
      g_strv_builder_take (cells, describe_dice (muster_morale_request (check)));
      g_strv_builder_take (cells, muster_format_chance (muster_morale_odds (check, score).hold));
      g_strv_builder_add (cells, checks.of[check] != MUSTER_MORALE_OUTCOME_NONE
                                     ? muster_morale_outcome_get_label (checks.of[check])
                                     : "");
      muster_printout_add_row (printout, cells);
    }
}

static void
add_gm_sheet (MusterPrintout *printout, MusterSquadron *battle)
{
  g_autoptr (GPtrArray) statblocks = g_ptr_array_new ();

  muster_handouts_begin_gm_sheet (printout, MUSTER_BATTLE (battle));

  muster_list_foreach (MusterSquad, squad, battle->squads)
    {
      g_autoptr (GPtrArray) members = list_members (squad, FALSE);
      g_autofree char *title = muster_squad_dup_title (squad);
      const char *side = muster_war_get_side (muster_war_of (battle), squad->side)->name;

      if (members->len == 0)
        continue;

      muster_printout_add_heading (printout, title, g_str_equal (side, title) ? "" : side);
      if (muster_squad_has_morale (squad))
        add_morale (printout, squad);
      add_hit_points (printout, members, statblocks, MUSTER_AUDIENCE_GM);
      add_uses (printout, members, MUSTER_AUDIENCE_GM);
    }

  add_statblocks (printout, statblocks, MUSTER_AUDIENCE_GM);
}

void
muster_squadron_handouts_add (MusterPrintout *printout, MusterBattle *battle)
{
  g_autoptr (MusterCampaign) copy = NULL;
  MusterSquadron *squadron;

  g_return_if_fail (MUSTER_IS_SQUADRON (battle));

  /* A plan takes the field in a copy, so that the sheets have the names and figures of the day. */
  copy = muster_campaign_new_from_record (muster_object_get_record (muster_campaign_of (battle)),
                                          NULL);
  squadron = muster_object_lookup (copy, muster_object_get_id (battle));

  if (!battle->started)
    {
      MUSTER_TRANSACTION (copy, _ ("Start %s"), muster_object_get_name (battle));

      muster_squadron_take_field (squadron);
    }

  muster_list_foreach (MusterSquad, squad, squadron->squads)
    add_player_sheet (printout, squad);

  add_gm_sheet (printout, squadron);
}
