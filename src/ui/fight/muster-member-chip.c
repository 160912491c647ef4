/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-member-chip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/fight/muster-chip-line.h"
#include "ui/fight/muster-condition-marks.h"
#include "ui/fight/muster-fight-selection.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-volley-plan.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-widget-utils.h"

#define PADDING 4
#define LARGE 0.96
#define SMALL 0.8
#define TINY 0.62

/* A fight has dozens, so a chip draws its own text over a bare button. A label for each figure
 * would be much slower to build, and would lay out the page again at every blow. */
struct _MusterMemberChip
{
  MusterView parent_instance;

  GtkToggleButton *button;
  MusterMeter *meter;

  char *name;
  GArray *marks;
  const char *secret_icon;
  const char *fate_icon;
  const char *fate;
  int hp;
  int ac;
  gboolean is_ac_changed;
  gboolean goes_by_number;
};

G_DEFINE_FINAL_TYPE (MusterMemberChip, muster_member_chip, MUSTER_TYPE_VIEW)

static gboolean
goes_by_number (MusterMember *member)
{
  MusterSquad *squad = muster_member_get_squad (member);

  return !member->is_named && (muster_squad_is_faction (squad) || squad->groups->len == 1);
}

static int
count_segments_lost (MusterMember *member)
{
  return muster_troop_count_segments_lost (muster_member_get_combatant (member), member->hp);
}

/* All that the chip shows by shape and colour. */
static char *
describe (MusterMember *member, const char *separator)
{
  const char *rout = muster_squad_describe_rout (muster_member_get_squad (member));
  gboolean is_fighting = member->fate == MUSTER_FATE_FIGHTING;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  g_strv_builder_add (builder, member->name);

  if (!is_fighting)
    g_strv_builder_add (builder, muster_fate_get_label (member->fate));
  else
    g_strv_builder_take (builder, g_strdup_printf (_ ("%d of %d HP"), member->hp,
                                                   muster_member_get_max_hp (member)));

  if (member->temporary_hp > 0)
    g_strv_builder_take (builder, g_strdup_printf (_ ("%d temporary HP"), member->temporary_hp));
  if (is_fighting && count_segments_lost (member) > 0)
    g_strv_builder_take (builder, g_strdup_printf (ngettext ("%d segment lost", "%d segments lost",
                                                             count_segments_lost (member)),
                                                   count_segments_lost (member)));
  if (is_fighting && rout != NULL)
    g_strv_builder_add (builder, rout);
  if (muster_member_get_group (member)->is_spy)
    g_strv_builder_add (builder, _ ("A spy among the enemy"));
  if (member->is_hidden)
    g_strv_builder_add (builder, _ ("Hidden from players"));

  muster_list_foreach (MusterCondition, condition, member->conditions)
    g_strv_builder_take (builder, muster_condition_dup_description (condition));

  if (is_fighting)
    g_strv_builder_take (builder, g_strdup_printf (_ ("AC %d"), muster_member_get_ac (member)));

  lines = g_strv_builder_end (builder);

  return g_strjoinv (separator, lines);
}

static MusterChipLine
begin_line (MusterMemberChip *self, GtkSnapshot *snapshot, double baseline)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MusterChipLine line = { widget, snapshot,
                          .baseline = (int) round (baseline * gtk_widget_get_height (widget)),
                          .start = PADDING, .end = gtk_widget_get_width (widget) - PADDING };

  gtk_widget_get_color (GTK_WIDGET (self->button), &line.colour);

  return line;
}

static void
dim (MusterChipLine *line)
{
  if (!adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    line->colour.alpha *= 0.75f;
}

static void
clear_mark (gpointer mark)
{
  g_free (((MusterChipMark *) mark)->letters);
}

static void
show_marks (MusterMemberChip *self, MusterMember *member)
{
  g_array_set_size (self->marks, 0);

  if (member->fate != MUSTER_FATE_FIGHTING)
    return;

  if (member->temporary_hp > 0)
    g_array_append_vals (
        self->marks,
        &(MusterChipMark) { "muster-heart-symbolic", NULL, member->temporary_hp, TRUE }, 1);

  muster_list_foreach (MusterCondition, condition, member->conditions)
    {
      gboolean is_shield = condition->kind == MUSTER_CONDITION_KIND_SHIELD_RAISED;
      MusterChipMark mark = { muster_condition_kind_get_icon_name (condition->kind), NULL,
                              is_shield ? 0 : condition->value, is_shield };

      if (mark.icon_name == NULL)
        mark.letters = muster_condition_dup_letters (condition);

      g_array_append_val (self->marks, mark);
    }
}

/* What is left, then what the volley on show would take, with a break at each of a troop's
 * thresholds (K8). */
static void
show_health (MusterMemberChip *self, MusterMember *member, int hp_after)
{
  const int *thresholds = muster_member_get_combatant (member)->thresholds;
  int most = MAX (muster_member_get_max_hp (member), 1);
  int safe = MIN (member->hp, hp_after);
  int at_stake = MAX (member->hp, hp_after);
  const char *tone = 2 * safe > most ? "success" : 4 * safe > most ? "warning" : "error";
  const int breaks[] = { thresholds[1], thresholds[0], safe, at_stake };
  MusterSegment segments[G_N_ELEMENTS (breaks) + 1];
  guint n_segments = 0;

  if (safe == at_stake && thresholds[0] == 0)
    {
      muster_meter_show (self->meter, safe, most, tone);
      return;
    }

  for (int from = 0, to; from < most; from = to)
    {
      to = most;

      for (guint i = 0; i < G_N_ELEMENTS (breaks); i++)
        if (breaks[i] > from)
          to = MIN (to, breaks[i]);

      segments[n_segments++] =
          (MusterSegment) { (double) (to - from) / most, to <= safe              ? tone
                                                         : to > at_stake         ? "empty"
                                                         : hp_after < member->hp ? "pending"
                                                                                 : "allies" };
    }

  muster_meter_show_segments (self->meter, segments, n_segments);
}

static void
show_figures (MusterMemberChip *self, MusterMember *member)
{
  gboolean is_out = member->fate != MUSTER_FATE_FIGHTING;
  gboolean is_routed = muster_squad_describe_rout (muster_member_get_squad (member)) != NULL;
  const char *spy = muster_member_get_group (member)->is_spy ? "muster-spy-symbolic" : NULL;

  g_free (self->name);
  self->goes_by_number = goes_by_number (member);
  /* Translators: a creature's number among its kind */
  self->name =
      self->goes_by_number ? g_strdup_printf (_ ("#%d"), member->number) : g_strdup (member->name);
  self->secret_icon = member->is_hidden ? "view-conceal-symbolic" : spy;
  self->hp = member->hp;
  self->ac = muster_member_get_ac (member);
  self->is_ac_changed = self->ac != muster_member_get_combatant (member)->ac;
  self->fate = is_out ? muster_fate_get_label (member->fate) : NULL;
  self->fate_icon = is_out || is_routed
                        ? muster_fate_get_icon_name (is_out ? member->fate : MUSTER_FATE_FLED)
                        : NULL;

  muster_widget_set_class (GTK_WIDGET (self), "out", is_out);
  muster_widget_set_class (GTK_WIDGET (self), "named", !self->goes_by_number);
}

static void
send (MusterMemberChip *self, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "i",
                              muster_object_get_id (muster_view_get_object (MUSTER_VIEW (self))));
}

static void
on_clicked (MusterMemberChip *self)
{
  send (self, "line-up.pick");
}

static void
on_secondary_click (MusterMemberChip *self)
{
  send (self, "line-up.read");
}

static void
muster_member_chip_update (MusterView *view)
{
  MusterMemberChip *self = MUSTER_MEMBER_CHIP (view);
  MusterMember *member = muster_view_get_object (view);
  MusterFightSelection *selection = muster_fight_selection_of (self);
  int hp_after = muster_volley_plan_get_hp_after (muster_volley_plan_of (self), member);
  gboolean is_routed = muster_squad_describe_rout (muster_member_get_squad (member)) != NULL;
  g_autofree char *description = NULL;

  gtk_toggle_button_set_active (self->button, muster_fight_selection_has (selection, member));
  muster_widget_set_class (GTK_WIDGET (self), "read",
                           muster_fight_selection_get_read (selection) == member);

  if (!muster_view_note_inputs (self, muster_member_get_squad (member), 2 * hp_after + is_routed))
    return;

  description = describe (member, ";");
  muster_accessible_printf (GTK_WIDGET (self->button), "%s", description);
  show_figures (self, member);
  show_marks (self, member);
  show_health (self, member, hp_after);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_name (MusterMemberChip *self, MusterChipLine *line)
{
  g_auto (GStrv) names = muster_list_short_names (self->name);
  GStrv name = names;
  int width = muster_chip_line_measure (line, self->name, SMALL, PANGO_WEIGHT_NORMAL);

  dim (line);
  muster_chip_line_draw_icon (line, GTK_ALIGN_END, self->secret_icon);

  if (self->fate == NULL)
    muster_chip_line_draw_icon (line, GTK_ALIGN_END, self->fate_icon);

  /* The marks may reach into the padding. */
  line->end += self->marks->len > 0 ? PADDING - 2 : 0;
  muster_chip_line_draw_marks (line, self->marks,
                               self->goes_by_number ? width - 1
                                                    : MIN (width, (line->end - line->start) / 2));

  while (name[1] != NULL && muster_chip_line_measure (line, *name, SMALL, PANGO_WEIGHT_NORMAL) >
                                line->end - line->start)
    name++;

  muster_chip_line_draw_text (line, GTK_ALIGN_START, *name, SMALL, PANGO_WEIGHT_NORMAL);
}

static void
draw_figures (MusterMemberChip *self, MusterChipLine *line)
{
  PangoWeight weight = self->is_ac_changed ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL;
  g_autofree char *hp = g_strdup_printf ("%d", self->hp);
  g_autofree char *ac = g_strdup_printf ("%d", self->ac);

  muster_chip_line_draw_text (line, GTK_ALIGN_START, hp, LARGE, PANGO_WEIGHT_BOLD);

  if (!self->is_ac_changed)
    dim (line);

  muster_chip_line_draw_text (line, GTK_ALIGN_END, ac, SMALL, weight);
  line->end += 1;

  if (muster_chip_line_measure (line, _ ("AC"), TINY, weight) <= line->end - line->start)
    muster_chip_line_draw_text (line, GTK_ALIGN_END, _ ("AC"), TINY, weight);
}

static void
muster_member_chip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterMemberChip *self = MUSTER_MEMBER_CHIP (widget);
  MusterChipLine top = begin_line (self, snapshot, 0.32);
  MusterChipLine bottom = begin_line (self, snapshot, 0.68);

  GTK_WIDGET_CLASS (muster_member_chip_parent_class)->snapshot (widget, snapshot);

  draw_name (self, &top);

  if (self->fate == NULL)
    {
      draw_figures (self, &bottom);
      return;
    }

  muster_chip_line_draw_icon (&bottom, GTK_ALIGN_START, self->fate_icon);

  /* The icon says more than the ends of a word do. */
  if (muster_chip_line_measure (&bottom, self->fate, SMALL, PANGO_WEIGHT_NORMAL) <=
      bottom.end - bottom.start)
    muster_chip_line_draw_text (&bottom, GTK_ALIGN_START, self->fate, SMALL, PANGO_WEIGHT_NORMAL);
}

static gboolean
muster_member_chip_query_tooltip (GtkWidget *widget,
                                  int x,
                                  int y,
                                  gboolean by_keyboard,
                                  GtkTooltip *tooltip)
{
  /* GTK may ask in the middle of an undo that has taken the member away. */
  g_autofree char *text = muster_view_is_editable (MUSTER_VIEW (widget))
                              ? describe (muster_view_get_object (MUSTER_VIEW (widget)), "\n")
                              : NULL;

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL;
}

static gboolean
muster_member_chip_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_MEMBER_CHIP (widget)->button));
}

static void
muster_member_chip_finalize (GObject *object)
{
  MusterMemberChip *self = MUSTER_MEMBER_CHIP (object);

  g_array_unref (self->marks);
  g_free (self->name);

  G_OBJECT_CLASS (muster_member_chip_parent_class)->finalize (object);
}

static void
muster_member_chip_class_init (MusterMemberChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_member_chip_finalize;
  widget_class->grab_focus = muster_member_chip_grab_focus;
  widget_class->query_tooltip = muster_member_chip_query_tooltip;
  widget_class->snapshot = muster_member_chip_snapshot;
  MUSTER_VIEW_CLASS (klass)->update = muster_member_chip_update;

  gtk_widget_class_set_css_name (widget_class, "member");
}

static void
muster_member_chip_init (MusterMemberChip *self)
{
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  self->marks = g_array_new (FALSE, FALSE, sizeof (MusterChipMark));
  g_array_set_clear_func (self->marks, clear_mark);
  self->meter = g_object_new (MUSTER_TYPE_METER, "valign", GTK_ALIGN_END, NULL);
  self->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", self->meter, NULL);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_secondary_click), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  g_object_set (self, "child", self->button, "has-tooltip", TRUE, NULL);
}
