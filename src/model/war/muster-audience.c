/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/war/muster-audience.h"

#include <glib/gi18n.h>

#include "model/core/muster-history.h"

/* Nobody could count more enemies than this at a glance. */
#define MOST_COUNTED 20

static GArray *learnt;
static GQuark rules_quark;

/* Returns the rules about @object, in the order that they were learnt. Each type keeps its own. */
static const MusterSecretRule *
list_rules (gpointer object)
{
  static GMutex lock;
  G_MUTEX_AUTO_LOCK (&lock, locker);
  GArray *rules = g_type_get_qdata (G_OBJECT_TYPE (object), rules_quark);

  if (rules == NULL)
    {
      rules = g_array_new (TRUE, FALSE, sizeof (MusterSecretRule));
      for (guint i = 0; i < learnt->len; i++)
        {
          const MusterSecretRule *rule = &g_array_index (learnt, MusterSecretRule, i);

          if (G_TYPE_CHECK_INSTANCE_TYPE (object, rule->get_type ()))
            g_array_append_vals (rules, rule, 1);
        }

      g_type_set_qdata (G_OBJECT_TYPE (object), rules_quark, rules);
    }

  return &g_array_index (rules, MusterSecretRule, 0);
}

static gboolean
is_known (const MusterAudience *self, MusterObject *object)
{
  for (const MusterSecretRule *rule = list_rules (object); rule->get_type != NULL; rule++)
    if (rule->is_known != NULL && !rule->is_known (object, self))
      return FALSE;

  return TRUE;
}

static const MusterSecretRule *
find_secret (MusterObject *object)
{
  for (const MusterSecretRule *rule = list_rules (object); rule->get_type != NULL; rule++)
    if (rule->get_secrecy != NULL && rule->get_secrecy (object) != MUSTER_SECRECY_NONE)
      return rule;

  return NULL;
}

static void
gather (MusterSecretSearch *secrets, MusterObject *object)
{
  /* A war becomes known by its battles, and has no Reveal of its own. */
  if (find_secret (object) != NULL)
    {
      g_ptr_array_add (secrets->found, object);

      if (!is_known (MUSTER_AUDIENCE_TABLE, object))
        return;
    }

  for (const MusterSecretRule *rule = list_rules (object); rule->get_type != NULL; rule++)
    if (rule->list_parts != NULL)
      rule->list_parts (object, secrets);
}

void
muster_audience_learn (const MusterSecretRule *rules)
{
  if (learnt == NULL)
    {
      learnt = g_array_new (FALSE, FALSE, sizeof (MusterSecretRule));
      rules_quark = g_quark_from_static_string ("muster-secret-rules");
    }

  for (const MusterSecretRule *rule = rules; rule->get_type != NULL; rule++)
    g_array_append_vals (learnt, rule, 1);
}

gboolean
muster_audience_is_gm (const MusterAudience *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->kind == MUSTER_AUDIENCE_KIND_GM;
}

gboolean
muster_audience_sees (const MusterAudience *self, gpointer object)
{
  return muster_audience_sees_within (self, object, NULL);
}

gboolean
muster_audience_sees_within (const MusterAudience *self, gpointer object, gpointer whole)
{
  g_return_val_if_fail (MUSTER_IS_OBJECT (object), FALSE);

  if (muster_audience_is_gm (self))
    return TRUE;

  for (; object != NULL && object != whole;
       object = muster_object_get_ancestor (object, MUSTER_TYPE_OBJECT))
    if (!is_known (self, object))
      return FALSE;

  return TRUE;
}

char *
muster_audience_name (const MusterAudience *self, gpointer object)
{
  g_return_val_if_fail (self != NULL && MUSTER_IS_OBJECT (object), NULL);

  for (const MusterSecretRule *rule = list_rules (object); rule->get_type != NULL; rule++)
    if (rule->dup_name != NULL)
      return rule->dup_name (object, self);

  return g_strdup (muster_object_get_name (object));
}

gboolean
muster_audience_has_figures (const MusterAudience *self, MusterSide side)
{
  return muster_audience_is_gm (self) || side == MUSTER_SIDE_ALLIES;
}

int
muster_audience_count (const MusterAudience *self, MusterSide side, int count)
{
  return muster_audience_has_figures (self, side) ? count : MIN (count, MOST_COUNTED);
}

MusterSecrecy
muster_secret_get_secrecy (MusterObject *object)
{
  const MusterSecretRule *rule;

  g_return_val_if_fail (MUSTER_IS_OBJECT (object), MUSTER_SECRECY_NONE);

  rule = find_secret (object);

  return rule != NULL ? rule->get_secrecy (object) : MUSTER_SECRECY_NONE;
}

char *
muster_secret_describe (MusterObject *object)
{
  g_return_val_if_fail (muster_secret_get_secrecy (object) != MUSTER_SECRECY_NONE, NULL);

  return find_secret (object)->describe (object);
}

void
muster_secret_reveal (MusterObject *object)
{
  g_autofree char *name = muster_audience_name (MUSTER_AUDIENCE_GM, object);
  MUSTER_TRANSACTION (object, _ ("Reveal %s"), name);
  const MusterSecretRule *rule = find_secret (object);

  if (rule != NULL)
    rule->reveal (object);
}

GPtrArray *
muster_list_secrets (MusterObject *root)
{
  MusterSecretSearch secrets = { NULL };

  g_return_val_if_fail (MUSTER_IS_OBJECT (root), NULL);

  secrets.found = g_ptr_array_new ();
  gather (&secrets, root);

  return secrets.found;
}

gboolean
muster_has_secrets (MusterObject *root)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  g_return_val_if_fail (MUSTER_IS_OBJECT (root), FALSE);

  gather (&(MusterSecretSearch) { found, .wants_one = TRUE }, root);

  return found->len > 0;
}

void
muster_secrets_gather (MusterSecretSearch *secrets, const MusterList *parts)
{
  g_return_if_fail (secrets != NULL && parts != NULL);

  for (guint i = 0; i < parts->len && !(secrets->wants_one && secrets->found->len > 0); i++)
    gather (secrets, parts->items[i]);
}
