/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/muster-campaign.h"

#include <glib/gi18n.h>

#include "model/countdown/muster-event-table.h"
#include "model/field/muster-picture.h"
#include "model/muster-custom-system.h"
#include "rules/muster-error.h"

#define DEFAULT_SYSTEM "pf2e"

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterCampaign, name),
  MUSTER_TEXT (MusterCampaign, system),
  MUSTER_INT (MusterCampaign, dice_seed, 0, G_MAXINT, 0),
  MUSTER_INT (MusterCampaign, dice_rolled, 0, G_MAXINT, 0),
  MUSTER_REFERENCE (MusterCampaign, current_war, muster_war),
  MUSTER_INT (MusterCampaign, panic_desertion, 0, 100, MUSTER_DEFAULT_PANIC_DESERTION),
  MUSTER_INT (MusterCampaign, retreat_desertion, 0, 100, 0),
  MUSTER_INT (MusterCampaign, countdown_losses, 0, 100, MUSTER_DEFAULT_COUNTDOWN_LOSSES),
  MUSTER_BOOLEAN (MusterCampaign, flat_damage),
  MUSTER_LIST (MusterCampaign, custom_systems, muster_custom_system),
  MUSTER_LIST (MusterCampaign, players, muster_player),
  MUSTER_LIST (MusterCampaign, factions, muster_faction),
  MUSTER_LIST (MusterCampaign, wars, muster_war),
  MUSTER_LIST (MusterCampaign, event_tables, muster_event_table),
  MUSTER_LIST (MusterCampaign, statblocks, muster_statblock),
  MUSTER_LIST (MusterCampaign, pictures, muster_picture),
};

G_DEFINE_FINAL_TYPE (MusterCampaign, muster_campaign, MUSTER_TYPE_DOCUMENT)

static void
save_dice (MusterCampaign *self)
{
  g_object_set (self, "dice-rolled", (int) (muster_rules_get_dice (self->rules).count & G_MAXINT),
                NULL);
}

/* A record is replaced whenever its object changes, so comparing pointers is enough. */
static void
update_system (MusterCampaign *self)
{
  MusterCustomSystem *custom = muster_custom_system_of (self);
  GVariant *record = custom != NULL ? muster_object_get_record (custom) : NULL;
  g_autoptr (MusterGameSystem) built = NULL;

  if (custom != NULL ? record == self->custom_record
                     : g_str_equal (muster_rules_get_system (self->rules)->id, self->system))
    return;

  g_clear_pointer (&self->custom_record, g_variant_unref);

  if (custom != NULL)
    {
      built = muster_custom_system_build (custom);
      self->custom_record = g_variant_ref (record);
    }

  muster_rules_set_system (self->rules,
                           built != NULL ? built : muster_game_system_find (self->system));
}

static gboolean
muster_campaign_validate (MusterObject *object, GError **error)
{
  MusterCampaign *self = MUSTER_CAMPAIGN (object);

  if (muster_game_system_find (self->system) == NULL)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” is not a known game system"),
                        self->system);

  if (self->wars->len == 0)
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("a campaign needs at least one war"));

  return TRUE;
}

static void
muster_campaign_finalize (GObject *object)
{
  g_clear_object (&MUSTER_CAMPAIGN (object)->rules);
  g_clear_pointer (&MUSTER_CAMPAIGN (object)->custom_record, g_variant_unref);

  G_OBJECT_CLASS (muster_campaign_parent_class)->finalize (object);
}

static void
muster_campaign_class_init (MusterCampaignClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_campaign_finalize;
  MUSTER_OBJECT_CLASS (klass)->validate = muster_campaign_validate;
  muster_object_class_install (klass, properties, G_N_ELEMENTS (properties));
}

static void
muster_campaign_init (MusterCampaign *self)
{
  self->rules = muster_rules_new ();
}

MusterCampaign *
muster_campaign_new (const MusterCampaignSetup *setup)
{
  MusterCampaign *self =
      g_object_new (MUSTER_TYPE_CAMPAIGN, "name", setup->name, "dice-seed", setup->dice_seed,
                    "system", setup->system != NULL ? setup->system : DEFAULT_SYSTEM, NULL);
  MusterWar *war;

  for (const char *const *name = setup->players; name != NULL && *name != NULL; name++)
    muster_campaign_add_player (self, *name);

  war =
      muster_list_append (self->wars, muster_war_new (setup->name, setup->sides[MUSTER_SIDE_ALLIES],
                                                      setup->sides[MUSTER_SIDE_ENEMY]));
  g_warn_if_fail (muster_document_open (MUSTER_DOCUMENT (self), NULL));

  muster_list_foreach (MusterWarSide, side, war->sides)
    muster_war_enlist (war, muster_campaign_add_faction (self, side->name), side);

  muster_document_forget_history (MUSTER_DOCUMENT (self));

  return self;
}

MusterCampaign *
muster_campaign_new_from_record (GVariant *record, GError **error)
{
  g_autoptr (MusterCampaign) self =
      muster_object_new_from_record (MUSTER_TYPE_CAMPAIGN, record, error);

  if (self == NULL || !muster_document_open (MUSTER_DOCUMENT (self), error))
    return NULL;

  return g_steal_pointer (&self);
}

MusterCampaign *
muster_campaign_of (gpointer object)
{
  return muster_object_get_document (object);
}

MusterRules *
muster_campaign_get_rules (MusterCampaign *self)
{
  const MusterHouseRules house_rules = {
    .panic_desertion = self->panic_desertion,
    .retreat_desertion = self->retreat_desertion,
    .countdown_losses = self->countdown_losses,
    .flat_damage = self->flat_damage,
  };

  update_system (self);
  muster_rules_set_house_rules (self->rules, &house_rules);
  muster_rules_set_dice (self->rules, (MusterDice) { self->dice_seed, self->dice_rolled });

  return self->rules;
}

MusterRoll
muster_campaign_roll (MusterCampaign *self,
                      const MusterRollRequest *request,
                      const MusterRoll *typed)
{
  MusterRoll roll;

  if (typed != NULL)
    return *typed;

  roll = muster_rules_roll (muster_campaign_get_rules (self), request);
  save_dice (self);

  return roll;
}

MusterDiceResult
muster_campaign_roll_expression (MusterCampaign *self, const MusterDiceExpression *expression)
{
  MusterDiceResult result =
      muster_dice_expression_roll (expression, muster_campaign_get_rules (self));

  save_dice (self);

  return result;
}

MusterStatblock *
muster_campaign_adopt_statblock (MusterCampaign *self, MusterStatblock *statblock)
{
  MUSTER_TRANSACTION (self, _ ("Add %s"), statblock->name);

  if (muster_object_get_list (statblock) == self->statblocks)
    return statblock;

  muster_list_foreach (MusterStatblock, own, self->statblocks)
    if (g_str_equal (own->name, statblock->name) && muster_object_has_same_values (own, statblock))
      return own;

  return muster_list_append (self->statblocks, muster_object_copy (statblock));
}

void
muster_campaign_reseed (MusterCampaign *self, int seed)
{
  {
    MUSTER_TRANSACTION (self, "%s", "");

    g_object_set (self, "dice-seed", seed, "dice-rolled", 0, NULL);
  }

  muster_document_forget_history (MUSTER_DOCUMENT (self));
}

MusterPlayer *
muster_campaign_add_player (MusterCampaign *self, const char *name)
{
  MUSTER_TRANSACTION (self, _ ("Add Player"));
  g_autofree char *numbered = g_strdup_printf (_ ("Player %u"), self->players->len + 1);

  return muster_list_add (self->players, "name", name != NULL ? name : numbered, NULL);
}

MusterFaction *
muster_campaign_add_faction (MusterCampaign *self, const char *name)
{
  MUSTER_TRANSACTION (self, _ ("Add Faction"));
  guint n_factions = self->factions->len;

  return muster_list_add (self->factions, "name", name, "colour", n_factions % MUSTER_N_COLOURS,
                          "emblem", n_factions % MUSTER_N_EMBLEMS, NULL);
}

MusterWar *
muster_campaign_add_war (MusterCampaign *self)
{
  MUSTER_TRANSACTION (self, _ ("Begin a New War"));
  g_autofree char *name = g_strdup_printf (_ ("War %u"), self->wars->len + 1);
  MusterWar *war = g_object_new (MUSTER_TYPE_WAR, "name", name, NULL);

  muster_list_foreach (MusterWarSide, side, muster_war_of (self)->sides)
    muster_list_add (war->sides, "name", side->name, "factions", side->factions, NULL);

  muster_campaign_turn_to_war (self, muster_list_append (self->wars, war));

  return war;
}

void
muster_campaign_turn_to_war (MusterCampaign *self, MusterWar *war)
{
  MUSTER_TRANSACTION (self, _ ("Turn to %s"), war->name);

  if (muster_war_of (self) != war)
    g_object_set (self, "current-war", muster_object_get_id (war), NULL);
}
