/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/armies/muster-character.h"

#include <glib/gi18n.h>

#include "model/core/muster-history.h"
#include "model/muster-enums.h"

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterCharacter, name),
  MUSTER_REFERENCE (MusterCharacter, player, muster_player),
  MUSTER_REFERENCE (MusterCharacter, faction, muster_faction),
  MUSTER_INT (MusterCharacter,
              charisma,
              -MUSTER_MAX_COMMANDER_MODIFIER,
              MUSTER_MAX_COMMANDER_MODIFIER,
              0),
  MUSTER_ENUM (MusterCharacter, fate, muster_character_fate),
  MUSTER_CLAIM (MusterCharacter, formation, muster_formation),
  MUSTER_TEXT (MusterCharacter, notes),
};

MUSTER_DEFINE_OBJECT (MusterCharacter, muster_character, MUSTER_TYPE_OBJECT, properties)

const char *
muster_character_fate_get_label (MusterCharacterFate fate)
{
  static const char *const labels[] = {
    [MUSTER_CHARACTER_FATE_FIT] = N_ ("Fit"),
    [MUSTER_CHARACTER_FATE_CAPTURED] = N_ ("Captured"),
    [MUSTER_CHARACTER_FATE_DEAD] = N_ ("Dead"),
  };

  g_return_val_if_fail (fate < G_N_ELEMENTS (labels), "");

  return _ (labels[fate]);
}

MusterList *
muster_list_characters (gpointer object)
{
  return muster_list_of (object, MUSTER_TYPE_CHARACTER);
}

MusterCharacter *
muster_character_add (gpointer owner, const char *name)
{
  MUSTER_TRANSACTION (owner, _ ("Add %s"), name);
  MusterCharacter *self = muster_list_add (muster_list_characters (owner), "name", name, NULL);

  muster_character_set_owner (self, owner);

  return self;
}

MusterCharacter *
muster_character_find (gpointer object, const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  muster_list_foreach (MusterCharacter, character, muster_list_characters (object))
    if (g_str_equal (character->name, name))
      return character;

  return NULL;
}

MusterCharacter *
muster_player_ensure_character (MusterPlayer *self)
{
  g_return_val_if_fail (MUSTER_IS_PLAYER (self), NULL);

  muster_list_foreach (MusterCharacter, character, muster_list_characters (self))
    if (character->player == muster_object_get_id (self) &&
        character->fate == MUSTER_CHARACTER_FATE_FIT)
      return character;

  return muster_character_add (self, self->name);
}

char *
muster_character_describe (MusterCharacter *self)
{
  GString *words;

  g_return_val_if_fail (MUSTER_IS_CHARACTER (self), NULL);

  words = g_string_new (muster_object_get_name (muster_object_lookup (self, self->faction)));

  if (self->player != 0)
    /* Translators: %s is a player */
    g_string_printf (words, _ ("Played by %s"),
                     muster_object_get_name (muster_object_lookup (self, self->player)));

  if (self->formation != 0 && self->fate == MUSTER_CHARACTER_FATE_FIT)
    /* Translators: %s is a unit */
    g_string_append_printf (g_string_append (words, words->len > 0 ? " · " : ""), _ ("Commands %s"),
                            muster_object_get_name (muster_object_lookup (self, self->formation)));

  return g_string_free_and_steal (words);
}

void
muster_character_set_owner (MusterCharacter *self, gpointer owner)
{
  MUSTER_TRANSACTION (self, _ ("Edit %s"), self->name);
  MusterId id = muster_object_get_id (owner);

  g_object_set (self, "player", MUSTER_IS_PLAYER (owner) ? id : 0, "faction",
                MUSTER_IS_FACTION (owner) ? id : 0, NULL);
}

void
muster_character_set_fate (MusterCharacter *self, MusterCharacterFate fate)
{
  MUSTER_TRANSACTION (self, _ ("Change the Fate of %s"), self->name);

  g_object_set (self, "fate", fate, NULL);
}

void
muster_character_command (MusterCharacter *self, MusterFormation *formation)
{
  MUSTER_TRANSACTION (self, _ ("Change the Command of %s"), self->name);
  MusterId id = muster_object_get_id (formation);

  muster_list_foreach (MusterCharacter, other, muster_object_get_list (self))
    if (other != self && other->formation == id)
      g_object_set (other, "formation", 0, NULL);

  g_object_set (self, "formation", id, NULL);
}
