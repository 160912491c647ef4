/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-faction.h"
#include "model/core/muster-history.h"
#include "model/muster-player.h"
#include "model/statblock/muster-statblock.h"
#include "model/war/muster-war.h"
#include "rules/muster-dice-expression.h"
#include "rules/muster-rules.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CAMPAIGN (muster_campaign_get_type ())

G_DECLARE_FINAL_TYPE (MusterCampaign, muster_campaign, MUSTER, CAMPAIGN, MusterDocument)

/**
 * MusterCampaign:
 * @system: the ID of its game system
 * @dice_seed: with @dice_rolled, the state of its #MusterDice
 * @current_war: the war that the window shows, or 0 for the first; see muster_war_of()
 * @custom_systems: the GM's edited copies of game systems; see muster_custom_system_of()
 * @wars: never empty
 * @event_tables: the #MusterEventTable objects that the GM has kept for reuse (C7)
 * @statblocks: its own copies of the creatures that it uses
 * @pictures: those under its maps; the last list, so that the rest of the file stays readable
 *
 * All that one group plays with, and all that one file holds.
 */
struct _MusterCampaign
{
  MusterDocument parent_instance;

  const char *const name;
  const char *const system;
  const int dice_seed;
  const int dice_rolled;
  const MusterId current_war;

  const int panic_desertion;
  const int retreat_desertion;
  const int countdown_losses;
  const gboolean flat_damage;

  MusterList *const custom_systems;
  MusterList *const players;
  MusterList *const factions;
  MusterList *const wars;
  MusterList *const event_tables;
  MusterList *const statblocks;
  MusterList *const pictures;

  /*< private >*/
  MusterRules *rules;
  GVariant *custom_record;
};

/**
 * MusterCampaignSetup:
 * @system: (nullable): a stock system's ID; Pathfinder 2e by default
 * @players: (nullable) (array zero-terminated=1): their names
 * @sides: the names of the allies and the enemy, each of which starts as one faction
 *
 * What a GM is asked for a new campaign.
 */
typedef struct
{
  const char *name;
  const char *system;
  const char *const *players;
  const char *sides[MUSTER_N_SIDES];
  int dice_seed;
} MusterCampaignSetup;

/**
 * muster_campaign_new:
 *
 * Returns: (transfer full): an open campaign with nothing to undo
 */
MusterCampaign *muster_campaign_new (const MusterCampaignSetup *setup);

/**
 * muster_campaign_new_from_record:
 *
 * Returns: (transfer full) (nullable): an open campaign with nothing to undo
 */
MusterCampaign *muster_campaign_new_from_record (GVariant *record, GError **error);

/**
 * muster_campaign_of:
 *
 * Returns: (transfer none) (nullable): the campaign that @object is in
 */
MusterCampaign *muster_campaign_of (gpointer object);

/**
 * muster_campaign_get_rules:
 *
 * Returns: (transfer none): the rules service, under the campaign's system and house rules as they
 *   stand. Roll through muster_campaign_roll() instead, which saves the state of the dice.
 */
MusterRules *muster_campaign_get_rules (MusterCampaign *self);

/**
 * muster_campaign_roll:
 * @typed: (nullable): the table's own dice (G2)
 *
 * Call it in the transaction that uses the roll: undoing that puts the dice back too.
 *
 * Returns: @typed if given, or else @request rolled with the campaign's dice
 */
MusterRoll muster_campaign_roll (MusterCampaign *self,
                                 const MusterRollRequest *request,
                                 const MusterRoll *typed);

/**
 * muster_campaign_roll_expression:
 *
 * Like muster_campaign_roll(), for an amount. A plain number is the table's own dice.
 *
 * Returns: @expression, rolled with the campaign's dice
 */
MusterDiceResult muster_campaign_roll_expression (MusterCampaign *self,
                                                  const MusterDiceExpression *expression);

/**
 * muster_campaign_adopt_statblock:
 * @statblock: (transfer none): any statblock
 *
 * Returns: (transfer none): the campaign's own copy of @statblock, made now if it has none
 */
MusterStatblock *muster_campaign_adopt_statblock (MusterCampaign *self, MusterStatblock *statblock);

/**
 * muster_campaign_reseed:
 *
 * Gives a fresh copy of a campaign dice of its own, leaving nothing to undo.
 */
void muster_campaign_reseed (MusterCampaign *self, int seed);

/**
 * muster_campaign_add_player:
 * @name: (nullable): their name; they are numbered if there is none
 *
 * Returns: (transfer none): the new player
 */
MusterPlayer *muster_campaign_add_player (MusterCampaign *self, const char *name);

/**
 * muster_campaign_add_faction:
 *
 * Returns: (transfer none): a new faction on neither side, with the next colour and emblem
 */
MusterFaction *muster_campaign_add_faction (MusterCampaign *self, const char *name);

/**
 * muster_campaign_add_war:
 *
 * Begins another war, between the sides as they now stand, and makes it the current one.
 *
 * Returns: (transfer none): the new war
 */
MusterWar *muster_campaign_add_war (MusterCampaign *self);
void muster_campaign_turn_to_war (MusterCampaign *self, MusterWar *war);

G_END_DECLS
