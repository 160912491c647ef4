/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/builder/muster-group-row.h"

#include <glib/gi18n.h>

#include "model/squadron/muster-squadron-budget.h"
#include "model/squadron/muster-squadron-forces.h"
#include "model/squadron/muster-squadron-plan.h"
#include "rules/muster-string.h"
#include "ui/builder/muster-group-details.h"
#include "ui/widgets/muster-stepper.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterGroupRow
{
  MusterView parent_instance;

  GtkWidget *button;
  GtkLabel *level;
  GtkLabel *name;
  GtkLabel *remarks;
  GtkWidget *spells;
  GtkLabel *xp;
  MusterStepper *count;
};

G_DEFINE_FINAL_TYPE (MusterGroupRow, muster_group_row, MUSTER_TYPE_VIEW)

static gboolean
has_namesake_from_elsewhere (MusterGroup *group)
{
  const char *name = muster_group_get_statblock (group)->name;

  muster_list_foreach (MusterGroup, other, muster_object_get_list (group))
    if (other->troop != group->troop &&
        g_str_equal (muster_group_get_statblock (other)->name, name))
      return TRUE;

  return FALSE;
}

static char *
list_remarks (MusterGroup *group)
{
  g_autofree char *origin = muster_group_describe_origin (group);
  g_autofree char *weight = g_strdup_printf (_ ("Weight %d"), group->weight);
  g_autofree char *names = g_strjoinv (", ", (GStrv) group->names);
  const struct
  {
    gboolean applies;
    const char *text;
  } remarks[] = {
    { group->is_spy, _ ("Spy") },   { group->is_hidden, _ ("Hidden") },
    { group->weight != 1, weight }, { *group->initiative_skill != '\0', group->initiative_skill },
    { *names != '\0', names },      { has_namesake_from_elsewhere (group), origin },
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (remarks); i++)
    if (remarks[i].applies)
      muster_string_add (text, " · ", remarks[i].text);

  return g_string_free_and_steal (text);
}

static char *
describe_cost (MusterGroup *group)
{
  return muster_rules_describe_cost (muster_rules_of (group), muster_squadron_of (group)->rating,
                                     muster_group_get_adjusted_level (group));
}

static char *
describe (MusterGroup *group)
{
  MusterStatblock *statblock = muster_group_get_statblock (group);
  g_autofree char *origin = muster_group_describe_origin (group);
  g_autofree char *warning = describe_cost (group);

  if (statblock->casts_spells)
    return g_strjoin ("\n", statblock->name, origin, _ ("Casts Spells"), warning, NULL);

  return g_strjoin ("\n", statblock->name, origin, warning, NULL);
}

static void
step (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  MusterGroup *group = muster_view_get_object (MUSTER_VIEW (widget));

  muster_group_set_count (group, group->count + g_variant_get_int32 (parameter));
}

static void
on_count_changed (MusterGroupRow *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_group_set_count (muster_view_get_object (MUSTER_VIEW (self)),
                            muster_stepper_get_value (self->count));
}

static void
on_clicked (MusterGroupRow *self)
{
  muster_view_present (MUSTER_TYPE_GROUP_DETAILS, muster_view_get_object (MUSTER_VIEW (self)),
                       gtk_label_get_text (self->name), 520, self);
}

static gboolean
on_tooltip (MusterGroupRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  /* GTK may ask in the middle of a change that has deleted the group. */
  g_autofree char *text = muster_view_is_editable (MUSTER_VIEW (self))
                              ? describe (muster_view_get_object (MUSTER_VIEW (self)))
                              : NULL;

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL;
}

static void
muster_group_row_update (MusterView *view)
{
  MusterGroupRow *self = MUSTER_GROUP_ROW (view);
  MusterGroup *group = muster_view_get_object (MUSTER_VIEW (self));
  MusterStatblock *statblock = muster_group_get_statblock (group);
  g_autofree char *figure = muster_level_format (muster_group_get_adjusted_level (group));
  g_autofree char *name = muster_group_dup_label (group);
  g_autofree char *remarks = list_remarks (group);
  g_autofree char *warning = describe_cost (group);

  gtk_label_set_text (self->level, figure);
  muster_widget_set_class (GTK_WIDGET (self->level), "warning", warning != NULL);
  gtk_label_set_text (self->name, name);
  muster_label_set_or_hide (self->remarks, remarks);
  gtk_widget_set_visible (self->spells, statblock->casts_spells);
  muster_label_printf (self->xp, _ ("%'d XP"), muster_group_count_xp (group));
  muster_stepper_set_value (self->count, group->count);
  muster_stepper_set_subject (self->count, name);
  /* Translators: %s is a kind of creature */
  muster_accessible_printf (self->button, _ ("Details of %s"), name);
}

static void
muster_group_row_class_init (MusterGroupRowClass *klass)
{
  static const struct
  {
    guint key;
    int change;
  } keys[] = { { GDK_KEY_plus, 1 },
               { GDK_KEY_KP_Add, 1 },
               { GDK_KEY_minus, -1 },
               { GDK_KEY_KP_Subtract, -1 },
               { GDK_KEY_Delete, -MUSTER_MAX_GROUP_SIZE } };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_group_row_update;

  gtk_widget_class_install_action (widget_class, "group.step", "i", step);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, 0, "group.step", "i",
                                         keys[i].change);

  gtk_widget_class_set_css_name (widget_class, "grouprow");
  muster_set_template (klass, "muster-group-row");
  muster_bind_children (klass, MusterGroupRow, button, level, name, remarks, spells, xp, count);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_count_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_tooltip);
}

static void
muster_group_row_init (MusterGroupRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->count, "upper", MUSTER_MAX_GROUP_SIZE, NULL);
}
