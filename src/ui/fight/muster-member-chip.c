/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-member-chip.h"

#include <glib/gi18n.h>

#include "ui/fight/muster-fight-selection.h"
#include "ui/fight/muster-fight-widgets.h"

struct _MusterMemberChip
{
  MusterView parent_instance;

  GtkToggleButton *button;
  GtkLabel *name;
  GtkImage *secret;
  GtkLabel *share;
  GtkImage *fate;
  GtkLabel *hp;
  GtkLabel *temporary;
  MusterMeter *meter;
  GtkLabel *conditions;
};

G_DEFINE_FINAL_TYPE (MusterMemberChip, muster_member_chip, MUSTER_TYPE_VIEW)

static const char *
find_last_word (MusterGroup *group)
{
  const char *name = muster_group_get_statblock (group)->name;
  const char *space = strrchr (name, ' ');

  return space != NULL ? space + 1 : name;
}

/* As much of its name as tells it from the others under the same heading. */
static char *
shorten_name (MusterMember *member)
{
  MusterGroup *group = muster_member_get_group (member);
  MusterSquad *squad = muster_member_get_squad (member);
  const char *word = find_last_word (group);

  if (member->is_named)
    return g_strdup (member->name);

  if (muster_squad_is_faction (squad) || squad->groups->len == 1)
    /* Translators: a creature's number among its kind */
    return g_strdup_printf (_ ("#%d"), member->number);

  muster_list_foreach (MusterGroup, other, squad->groups)
    if (other->statblock != group->statblock && g_str_equal (find_last_word (other), word))
      return g_strdup (member->name);

  return g_strdup (strstr (member->name, word) != NULL ? g_strrstr (member->name, word)
                                                       : member->name);
}

static char *
list_conditions (MusterMember *member, const char *separator)
{
  GString *text = g_string_new (NULL);

  muster_list_foreach (MusterCondition, condition, member->conditions)
    {
      g_autofree char *one =
          muster_condition_describe (condition->name, condition->value, condition->rounds);

      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", one);
    }

  return g_string_free_and_steal (text);
}

/* All that the chip shows by shape and colour, a line for each. */
static char *
describe (MusterMember *member)
{
  g_autofree char *conditions = list_conditions (member, "\n");
  const char *rout = muster_squad_describe_rout (muster_member_get_squad (member));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  g_strv_builder_add (builder, member->name);

  if (member->fate != MUSTER_FATE_FIGHTING)
    g_strv_builder_add (builder, muster_fate_get_label (member->fate));
  else
    g_strv_builder_take (builder, g_strdup_printf (_ ("%d of %d HP"), member->hp,
                                                   muster_member_get_statblock (member)->hp));

  if (member->temporary_hp > 0)
    g_strv_builder_take (builder, g_strdup_printf (_ ("%d temporary HP"), member->temporary_hp));
  if (member->fate == MUSTER_FATE_FIGHTING && rout != NULL)
    g_strv_builder_add (builder, rout);
  if (muster_member_get_group (member)->is_spy)
    g_strv_builder_add (builder, _ ("A spy among the enemy"));
  if (member->is_hidden)
    g_strv_builder_add (builder, _ ("Hidden from players"));
  if (*conditions != '\0')
    g_strv_builder_add (builder, conditions);

  lines = g_strv_builder_end (builder);

  return g_strjoinv ("\n", lines);
}

static void
show_icon (GtkImage *image, const char *icon_name)
{
  gtk_widget_set_visible (GTK_WIDGET (image), icon_name != NULL);

  muster_image_set_icon (image, icon_name);
}

static void
show_health (MusterMemberChip *self, MusterMember *member)
{
  gboolean is_out = member->fate != MUSTER_FATE_FIGHTING;
  gboolean is_routed = muster_squad_describe_rout (muster_member_get_squad (member)) != NULL;
  int most = muster_member_get_statblock (member)->hp;
  g_autofree char *hp = g_strdup_printf ("%d", member->hp);
  g_autofree char *temporary = muster_format_signed (member->temporary_hp);
  g_autofree char *conditions = list_conditions (member, ", ");
  const char *tone = 2 * member->hp > most ? "success" : "warning";

  muster_widget_set_class (self->button, "out", is_out);
  show_icon (self->fate, is_out || is_routed
                             ? muster_fate_get_icon_name (is_out ? member->fate : MUSTER_FATE_FLED)
                             : NULL);
  gtk_label_set_text (self->hp, is_out ? muster_fate_get_label (member->fate) : hp);
  muster_label_set_or_hide (self->temporary,
                            !is_out && member->temporary_hp > 0 ? temporary : NULL);
  muster_label_set_or_hide (self->conditions, is_out ? NULL : conditions);
  gtk_widget_set_opacity (GTK_WIDGET (self->meter), is_out ? 0 : 1);
  muster_meter_show (self->meter, member->hp, most, 4 * member->hp > most ? tone : "error");
}

static void
on_clicked (MusterMemberChip *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "line-up.pick", "i",
                              muster_object_get_id (muster_view_get_object (self)));
}

static void
muster_member_chip_update (MusterView *view)
{
  static const char *const marks[MUSTER_N_SHARES] = { "×0", "½", "✓", "×2" };
  MusterMemberChip *self = MUSTER_MEMBER_CHIP (view);
  MusterMember *member = muster_view_get_object (self);
  g_autofree char *name = NULL;
  g_autofree char *description = NULL;
  MusterShare share = MUSTER_SHARE_FULL;
  gboolean is_picked =
      muster_fight_selection_find (muster_fight_selection_of (self), member, &share);
  const char *spy = muster_member_get_group (member)->is_spy ? "muster-spy-symbolic" : NULL;

  gtk_toggle_button_set_active (self->button, is_picked);

  if (!muster_view_is_stale (self, muster_member_get_squad (member), is_picked ? share + 1 : 0))
    return;

  name = shorten_name (member);
  description = describe (member);
  muster_label_set_or_hide (self->share, is_picked ? marks[share] : NULL);
  gtk_label_set_text (self->name, name);
  muster_widget_set_class (self->button, "named", *name != '#');
  show_icon (self->secret, member->is_hidden ? "view-conceal-symbolic" : spy);
  show_health (self, member);

  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self->button)), description) != 0)
    {
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), description);
      muster_accessible_printf (self->button, "%s", g_strdelimit (description, "\n", ';'));
    }
}

static gboolean
muster_member_chip_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_MEMBER_CHIP (widget)->button));
}

static void
muster_member_chip_class_init (MusterMemberChipClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = muster_member_chip_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_member_chip_update;

  muster_set_template (klass, "muster-member-chip");
  muster_bind_children (klass, MusterMemberChip, button, name, secret, share, fate, hp, temporary,
                        meter, conditions);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_clicked);
}

static void
muster_member_chip_init (MusterMemberChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
