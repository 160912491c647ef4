/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"
#include "rules/muster-war-score.h"

G_BEGIN_DECLS

typedef enum /*< skip >*/
{
  MUSTER_AUDIENCE_KIND_TABLE,
  MUSTER_AUDIENCE_KIND_PLAYER,
  MUSTER_AUDIENCE_KIND_GM,
} MusterAudienceKind;

/**
 * MusterAudience:
 * @player: for %MUSTER_AUDIENCE_KIND_PLAYER, which one
 *
 * Whoever is looking: the GM, the whole table, or one player. The log, the display, the handouts
 * and the chronicle ask it what may be seen and under what name, and decide nothing themselves
 * (G4).
 */
typedef struct
{
  MusterAudienceKind kind;
  MusterId player;
} MusterAudience;

#define MUSTER_AUDIENCE_GM (&(const MusterAudience) { MUSTER_AUDIENCE_KIND_GM })
#define MUSTER_AUDIENCE_TABLE (&(const MusterAudience) { MUSTER_AUDIENCE_KIND_TABLE })
#define MUSTER_AUDIENCE_PLAYER(player) \
  (&(const MusterAudience) { MUSTER_AUDIENCE_KIND_PLAYER, muster_object_get_id (player) })

/**
 * MusterSecrecy:
 * @MUSTER_SECRECY_NONE: there is nothing to reveal
 * @MUSTER_SECRECY_PLAN: it is yet to happen, and the GM may announce it
 * @MUSTER_SECRECY_HIDDEN: the GM may well keep it from the players for good
 * @MUSTER_SECRECY_NEWS: it has happened, and the players have not been told
 */
typedef enum /*< skip >*/
{
  MUSTER_SECRECY_NONE,
  MUSTER_SECRECY_PLAN,
  MUSTER_SECRECY_HIDDEN,
  MUSTER_SECRECY_NEWS,
} MusterSecrecy;

/**
 * MusterSecretSearch:
 * @wants_one: whether to stop at the first
 *
 * A search for what waits for Reveal.
 */
typedef struct
{
  GPtrArray *found;
  gboolean wants_one;
} MusterSecretSearch;

/**
 * MusterSecretRule:
 * @get_type: the objects that it is about, subclasses included
 * @is_known: whether players who know its owners know of it
 * @dup_name: what it is called, where that is not simply its "name"
 * @get_secrecy: whether it has something that waits for Reveal
 * @describe: what that is, for the GM
 * @reveal: tells the players, in the open transaction
 * @list_parts: passes to muster_secrets_gather() each part that could have a secret
 *
 * What the audience knows about one type. Any of the functions may be %NULL.
 */
typedef struct
{
  MusterTypeFunc get_type;
  gboolean (*is_known) (MusterObject *object, const MusterAudience *audience);
  char *(*dup_name) (MusterObject *object, const MusterAudience *audience);
  MusterSecrecy (*get_secrecy) (MusterObject *object);
  char *(*describe) (MusterObject *object);
  void (*reveal) (MusterObject *object);
  void (*list_parts) (MusterObject *object, MusterSecretSearch *secrets);
} MusterSecretRule;

/**
 * muster_audience_learn:
 * @rules: a static table that ends with { NULL }
 *
 * The campaign's class calls this with the table of each folder that has secrets.
 */
void muster_audience_learn (const MusterSecretRule *rules);

/**
 * muster_audience_is_gm:
 *
 * Returns: whether it may read what is never revealed: notes, morale, and the enemy's dice
 */
gboolean muster_audience_is_gm (const MusterAudience *self);

/**
 * muster_audience_sees:
 * @object: (type MusterObject): any object of a campaign
 *
 * Returns: whether it may know of @object, and so of everything that owns it
 */
gboolean muster_audience_sees (const MusterAudience *self, gpointer object);

/**
 * muster_audience_sees_within:
 * @whole: (type MusterObject): an owner of @object
 *
 * Returns: whether it would see @object, if it saw @whole
 */
gboolean muster_audience_sees_within (const MusterAudience *self, gpointer object, gpointer whole);

/**
 * muster_audience_name:
 * @object: (type MusterObject): one that it sees
 *
 * Returns: (transfer full): what it calls @object
 */
char *muster_audience_name (const MusterAudience *self, gpointer object);

/**
 * muster_audience_has_figures:
 *
 * Returns: whether it may be given the numbers of @side, such as hit points and headcounts
 */
gboolean muster_audience_has_figures (const MusterAudience *self, MusterSide side);

/**
 * muster_audience_count:
 *
 * Returns: how many of @count like creatures on @side it can tell apart, which is fewer than
 *   @count if they are a crowd
 */
int muster_audience_count (const MusterAudience *self, MusterSide side, int count);

/**
 * muster_secret_get_secrecy:
 *
 * Returns: whether @object has something that waits for Reveal, and of what sort
 */
MusterSecrecy muster_secret_get_secrecy (MusterObject *object);

/**
 * muster_secret_describe:
 * @object: one that has a secret
 *
 * Returns: (transfer full): what the players do not know about it, in a phrase
 */
char *muster_secret_describe (MusterObject *object);

/**
 * muster_secret_reveal:
 *
 * Tells the players the secret of @object, if it has one, as one step.
 */
void muster_secret_reveal (MusterObject *object);

/**
 * muster_list_secrets:
 * @root: a campaign, a war or a battle
 *
 * Returns: (transfer container) (element-type MusterObject): all in @root that waits for Reveal.
 *   The parts of something unknown are left out until it is revealed.
 */
GPtrArray *muster_list_secrets (MusterObject *root);

/**
 * muster_has_secrets:
 *
 * Returns: whether muster_list_secrets() would give any
 */
gboolean muster_has_secrets (MusterObject *root);

/**
 * muster_secrets_gather:
 * @parts: a list of objects
 *
 * Adds to @secrets what muster_list_secrets() gives for each of @parts.
 */
void muster_secrets_gather (MusterSecretSearch *secrets, const MusterList *parts);

G_END_DECLS
