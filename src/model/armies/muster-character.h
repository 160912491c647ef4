/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/armies/muster-formation.h"
#include "model/game/muster-player.h"

G_BEGIN_DECLS

typedef enum
{
  MUSTER_CHARACTER_FATE_FIT,
  MUSTER_CHARACTER_FATE_CAPTURED,
  MUSTER_CHARACTER_FATE_DEAD,
} MusterCharacterFate;

#define MUSTER_N_CHARACTER_FATES (MUSTER_CHARACTER_FATE_DEAD + 1)

#define MUSTER_TYPE_CHARACTER (muster_character_get_type ())

G_DECLARE_FINAL_TYPE (MusterCharacter, muster_character, MUSTER, CHARACTER, MusterObject)

/**
 * MusterCharacter:
 * @player: whose own character it is, or 0
 * @faction: whose named figure it is, or 0
 * @charisma: the modifier that it lends to a unit under its command (F16)
 * @formation: the one that it commands from battle to battle, or 0
 *
 * Someone with a name and a fate (T5). A squad's member of the same name is this character.
 */
struct _MusterCharacter
{
  MusterObject parent_instance;

  const char *const name;
  const MusterId player;
  const MusterId faction;
  const int charisma;
  const MusterCharacterFate fate;
  const MusterId formation;
  const char *const notes;
};

const char *muster_character_fate_get_label (MusterCharacterFate fate);

/**
 * muster_list_characters:
 * @object: any object of a campaign
 *
 * Returns: (transfer none): the campaign's characters
 */
MusterList *muster_list_characters (gpointer object);

/**
 * muster_character_add:
 * @owner: a player or a faction; or any other object of the campaign, for someone of neither
 *
 * Returns: (transfer none): the new character
 */
MusterCharacter *muster_character_add (gpointer owner, const char *name);

/**
 * muster_character_find:
 * @object: any object of a campaign
 *
 * Returns: (transfer none) (nullable): the character called @name
 */
MusterCharacter *muster_character_find (gpointer object, const char *name);

/**
 * muster_player_ensure_character:
 *
 * Returns: (transfer none): their first fit character, made now under their name if they have none
 */
MusterCharacter *muster_player_ensure_character (MusterPlayer *self);

/**
 * muster_character_describe:
 *
 * Returns: (transfer full): whose it is and what it commands, for a subtitle
 */
char *muster_character_describe (MusterCharacter *self);

/**
 * muster_character_set_owner:
 * @owner: (nullable): a player or a faction
 */
void muster_character_set_owner (MusterCharacter *self, gpointer owner);
void muster_character_set_fate (MusterCharacter *self, MusterCharacterFate fate);

/**
 * muster_character_command:
 * @formation: (nullable): what it commands from now on, in place of whoever did
 */
void muster_character_command (MusterCharacter *self, MusterFormation *formation);

G_END_DECLS
