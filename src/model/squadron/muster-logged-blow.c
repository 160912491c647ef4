/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/squadron/muster-logged-blow.h"

#include <glib/gi18n.h>

#include "model/muster-enums.h"
#include "model/squadron/muster-member.h"

#define MOST_NAMED 2

static const MusterProperty properties[] = {
  MUSTER_REFERENCE (MusterLoggedBlow, attacker, muster_member),
  MUSTER_DEPENDENCY (MusterLoggedBlow, target, muster_member),
  MUSTER_BOOLEAN (MusterLoggedBlow, was_unseen),
  MUSTER_TEXT (MusterLoggedBlow, action),
  MUSTER_ENUM (MusterLoggedBlow, effect, muster_effect),
  MUSTER_INT (MusterLoggedBlow, face, 0, MUSTER_D20, 0),
  MUSTER_INT (MusterLoggedBlow, other_face, 0, MUSTER_D20, 0),
  MUSTER_INT (MusterLoggedBlow, total, -MUSTER_MAX_FIGURE, MUSTER_MAX_FIGURE, 0),
  MUSTER_INT (MusterLoggedBlow, against, -MUSTER_MAX_FIGURE, MUSTER_MAX_FIGURE, 0),
  MUSTER_ENUM (MusterLoggedBlow, degree, muster_degree),
  MUSTER_BOOLEAN (MusterLoggedBlow, is_typed),
  MUSTER_INTS (MusterLoggedBlow, faces, 1, G_MAXINT16),
  MUSTER_INT (MusterLoggedBlow, rolled, 0, MUSTER_MAX_FIGURE, 0),
  MUSTER_INT (MusterLoggedBlow, blocked, 0, MUSTER_MAX_FIGURE, 0),
  MUSTER_INT (MusterLoggedBlow, amount, 0, MUSTER_MAX_FIGURE, 0),
  MUSTER_INT (MusterLoggedBlow, hp, 0, MUSTER_MAX_HIT_POINTS, 0),
  MUSTER_BOOLEAN (MusterLoggedBlow, persists),
  MUSTER_BOOLEAN (MusterLoggedBlow, falls),
};

MUSTER_DEFINE_OBJECT (MusterLoggedBlow, muster_logged_blow, MUSTER_TYPE_OBJECT, properties)

static MusterBlow
get_outcome (MusterLoggedBlow *self)
{
  return (MusterBlow) {
    .effect = self->effect, .degree = self->degree, .amount = self->amount, .falls = self->falls
  };
}

static void
append_roll (MusterLoggedBlow *self, GString *text)
{
  MusterBlow outcome = get_outcome (self);

  g_string_append_printf (
      text,
      /* Translators: Hit or Miss, an attack's total, and the armour class */
      self->effect == MUSTER_EFFECT_ATTACK
          ? _ ("%s, %d against AC %d")
          /* Translators: Success or Failure, a saving throw's total, and the DC */
          : _ ("%s, %d against DC %d"),
      muster_blow_get_outcome_label (&outcome), self->total, self->against);

  if (self->other_face > 0)
    g_string_append_printf (text, _ (" (rolled %d, not %d)"), self->face, self->other_face);
  else if (self->face > 0)
    g_string_append_printf (text, self->is_typed ? _ (" (the table’s %d)") : _ (" (rolled %d)"),
                            self->face);
}

static char *
describe (MusterLoggedBlow *self)
{
  const char *attacker = muster_object_get_name (muster_object_lookup (self, self->attacker));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s%s%s%s→ %s:", attacker,
                   *attacker != '\0' && *self->action != '\0' ? ", " : "", self->action,
                   *attacker != '\0' ? " " : "",
                   muster_object_get_name (muster_object_lookup (self, self->target)));

  if (self->effect == MUSTER_EFFECT_ATTACK || self->effect == MUSTER_EFFECT_SAVE)
    append_roll (self, g_string_append_c (text, ' '));

  if (self->rolled == 0 && self->amount == 0)
    return g_string_free_and_steal (text);

  g_string_append (text, g_str_has_suffix (text->str, ":") ? " " : " · ");

  if (self->effect == MUSTER_EFFECT_HEALING)
    g_string_append_printf (text, _ ("%d healed"), self->amount);
  else if (self->amount == self->rolled)
    g_string_append_printf (text, _ ("%d damage"), self->amount);
  else
    /* Translators: the damage that got through a shield or other defences, and what was rolled */
    g_string_append_printf (
        text, self->blocked > 0 ? _ ("%d damage from %d, with a block") : _ ("%d damage from %d"),
        self->amount, self->rolled);

  for (guint i = 0; i < self->faces->len; i++)
    g_string_append_printf (text, "%s%d%s", i == 0 ? " [" : ", ",
                            g_array_index (self->faces, int, i),
                            i + 1 == self->faces->len ? "]" : "");

  if (self->persists)
    g_string_append_printf (
        text, " · %s", muster_condition_kind_get_label (MUSTER_CONDITION_KIND_PERSISTENT_DAMAGE));

  g_string_append (text, " · ");
  if (self->falls)
    g_string_append (text, C_ ("creature", "falls"));
  else
    g_string_append_printf (text, ngettext ("%d hit point left", "%d hit points left", self->hp),
                            self->hp);

  return g_string_free_and_steal (text);
}

static gboolean
is_seen (MusterLoggedBlow *self, const MusterAudience *audience)
{
  gpointer attacker = muster_object_lookup (self, self->attacker);

  return muster_audience_is_gm (audience) ||
         (!self->was_unseen && (attacker == NULL || muster_audience_sees (audience, attacker)) &&
          muster_audience_sees (audience, muster_object_lookup (self, self->target)));
}

static void
add_once (GPtrArray *members, gpointer member)
{
  if (member != NULL && !g_ptr_array_find (members, member, NULL))
    g_ptr_array_add (members, member);
}

void
muster_blows_describe (const MusterList *blows,
                       const char *action,
                       const char *who,
                       const MusterAudience *audience,
                       MusterLogLine *line)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();
  g_autoptr (GPtrArray) attackers = g_ptr_array_new ();
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  gboolean is_gm = muster_audience_is_gm (audience);
  MusterVolleySum sum = { 0 };

  if (blows->len == 0)
    {
      /* Translators: a creature, and its ability or spell */
      line->title = is_gm ? g_strdup_printf (ngettext ("%s uses %s", "%s use %s", 1), who, action)
                          : g_strdup_printf (_ ("%s acts"), who);
      return;
    }

  muster_list_foreach (MusterLoggedBlow, blow, blows)
    {
      MusterMember *target = muster_object_lookup (blow, blow->target);
      MusterBlow outcome = get_outcome (blow);

      if (!is_seen (blow, audience))
        continue;

      if (!muster_audience_has_figures (audience, muster_member_get_squad (target)->side))
        outcome.amount = 0;

      add_once (attackers, muster_object_lookup (blow, blow->attacker));
      add_once (targets, target);
      muster_volley_sum_add (&sum, &outcome);
      if (is_gm)
        g_strv_builder_take (parts, describe (blow));
    }

  line->title = muster_members_describe_volley (attackers, targets,
                                                MUSTER_LOGGED_BLOW (blows->items[0])->effect,
                                                is_gm ? action : "", audience);
  line->detail = muster_volley_sum_describe (&sum);
  line->parts = is_gm ? g_strv_builder_end (parts) : NULL;

  if (*line->detail == '\0')
    g_clear_pointer (&line->detail, g_free);
}

char *
muster_members_describe (const GPtrArray *members, const MusterAudience *audience)
{
  MusterGroup *group = members->len > 0 ? muster_member_get_group (members->pdata[0]) : NULL;
  int count = (int) members->len;
  gboolean are_alike = count > 1;
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      MusterMember *member = members->pdata[i];

      are_alike &=
          !member->is_named && g_str_equal (muster_member_get_group (member)->label, group->label);
    }

  /* A crowd is not counted. */
  if (count > 0 && muster_audience_count (
                       audience, muster_member_get_squad (members->pdata[0])->side, count) < count)
    return g_strdup (_ ("A crowd"));

  if (are_alike)
    return g_strdup_printf ("%d × %s", count, group->label);
  if (count == 0 || count > MOST_NAMED)
    return g_strdup_printf (ngettext ("%d creature", "%d creatures", count), count);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = muster_audience_name (audience, members->pdata[i]);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }

  return g_strdup (names->str);
}

char *
muster_members_describe_volley (const GPtrArray *attackers,
                                const GPtrArray *targets,
                                MusterEffect effect,
                                const char *action,
                                const MusterAudience *audience)
{
  g_autofree char *who = muster_members_describe (attackers, audience);
  g_autofree char *whom = muster_members_describe (targets, audience);
  guint count = attackers->len;

  /* Translators: in these, each %s is one or more creatures, such as “Wren” or “8 × Pikeman” */
  if (count == 0)
    return g_strdup_printf (
        effect == MUSTER_EFFECT_ATTACK ? _ ("An attack on %s") : _ ("An effect on %s"), whom);
  if (*action != '\0' && targets->len == 0)
    /* Translators: one or more creatures, and an ability, a spell or a weapon */
    return g_strdup_printf (ngettext ("%s uses %s", "%s use %s", count), who, action);
  if (*action != '\0' && effect != MUSTER_EFFECT_ATTACK)
    /* Translators: one or more creatures, an ability or a spell, and its targets */
    return g_strdup_printf (ngettext ("%s uses %s on %s", "%s use %s on %s", count), who, action,
                            whom);
  if (effect == MUSTER_EFFECT_SAVE)
    /* Translators: one or more creatures, and those who must save against what they do */
    return g_strdup_printf (ngettext ("%s targets %s", "%s target %s", count), who, whom);
  if (effect == MUSTER_EFFECT_HEALING)
    return g_strdup_printf (ngettext ("%s heals %s", "%s heal %s", count), who, whom);

  return g_strdup_printf (ngettext ("%s attacks %s", "%s attack %s", count), who, whom);
}
