/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-morale-row.h"

#include <glib/gi18n.h>

#include "model/muster-enums.h"
#include "model/squadron/muster-squad-morale.h"
#include "model/squadron/muster-squadron-log.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/view/muster-popups.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-roll-entry.h"
#include "ui/widgets/muster-widget-utils.h"

#define REVEAL_DELAY_MS 50

struct _MusterMoraleRow
{
  MusterView parent_instance;

  GtkLabel *title;
  GtkLabel *due;
  GtkLabel *detail;
  GtkLabel *outcome;
  MusterMeter *progress;
  GtkWidget *menu;
  GtkWidget *odds;
  MusterMeter *chances;
  GtkLabel *hold;
  GtkLabel *retreat;
  GtkLabel *panic;
  AdwBin *dice;
  GMenuModel *by_hand;
};

G_DEFINE_FINAL_TYPE (MusterMoraleRow, muster_morale_row, MUSTER_TYPE_VIEW)

static MusterSquad *
get_squad (gpointer self)
{
  return muster_object_get_ancestor (muster_view_get_object (self), MUSTER_TYPE_SQUAD);
}

static MusterMoraleCheck
get_check (gpointer self)
{
  return muster_object_get_position (muster_view_get_object (self));
}

static void
show_chance (GtkLabel *label, const char *outcome, const char *percent)
{
  muster_label_printf_markup (label, "%s <b>%s</b>", outcome, percent);
}

static void
show_odds (MusterMoraleRow *self, MusterMoraleOdds odds)
{
  const MusterSegment segments[] = {
    { odds.hold, "success" },
    { odds.retreat, "warning" },
    { odds.panic, "error" },
  };
  g_auto (GStrv) percents =
      muster_format_chances ((double[]) { odds.hold, odds.retreat, odds.panic }, 3);

  muster_meter_show_segments (self->chances, segments, G_N_ELEMENTS (segments));
  /* Translators: the chance that a faction passes a morale check */
  show_chance (self->hold, _ ("Hold"), percents[0]);
  show_chance (self->retreat, _ ("Retreat"), percents[1]);
  show_chance (self->panic, _ ("Panic"), percents[2]);
}

static char *
describe_dice (MusterMoraleCheck check, int effective)
{
  static const char *const sentences[] = {
    [MUSTER_KEEP_ONLY] = N_ ("2d6: holds on %d or less"),
    [MUSTER_KEEP_LOWER] = N_ ("Lower of 2d6 twice: holds on %d or less"),
    [MUSTER_KEEP_HIGHER] = N_ ("Higher of 2d6 twice: holds on %d or less"),
  };

  return g_strdup_printf (_ (sentences[muster_morale_request (check).keep]), effective);
}

static char *
describe_progress (MusterSquad *squad, const MusterMoraleTally *tally)
{
  gboolean is_weighted = FALSE;

  muster_list_foreach (MusterGroup, group, squad->groups)
    is_weighted |= group->weight != 1;

  return g_strdup_printf (
      /* Translators: progress to Decimation, such as "1 of 18 dead, due at 9" */
      is_weighted ? _ ("%d of %d dead by weight, due at %d") : _ ("%d of %d dead, due at %d"),
      tally->dead_weight, tally->weight, muster_morale_tally_get_threshold (tally));
}

static char *
describe_taken (MusterSquadCheck *check)
{
  MusterLogEntry *entry = muster_object_lookup (check, check->entry);
  g_auto (MusterLogLine) line = { NULL };

  if (entry != NULL && muster_object_get_ancestor (entry, MUSTER_TYPE_BATTLE) != NULL)
    line = muster_log_entry_describe (entry, MUSTER_AUDIENCE_GM);

  return g_steal_pointer (&line.detail);
}

static void
on_answered (MusterMoraleRow *self, const MusterRoll *typed)
{
  g_autoptr (GError) error = NULL;

  muster_squad_take_check (get_squad (self), typed, &error);
  gtk_widget_activate_action (GTK_WIDGET (self), "fight.go-on", "i",
                              muster_object_get_id (get_squad (self)));

  muster_tell_refusal (self, error);
}

static void
on_set (GtkWidget *self, const char *action, GVariant *nick)
{
  g_autoptr (GError) error = NULL;

  muster_squad_set_check (get_squad (self), get_check (self),
                          muster_enum_from_target (MUSTER_TYPE_MORALE_OUTCOME, nick), &error);

  muster_tell_refusal (self, error);
}

/* Once it has been laid out. Not in the tally, which would scroll from under the GM's pointer. */
static gboolean
reveal (gpointer self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (self, GTK_TYPE_VIEWPORT);

  if (viewport != NULL && gtk_widget_get_mapped (self) && !muster_is_in_tally (self))
    gtk_viewport_scroll_to (GTK_VIEWPORT (viewport), self, NULL);

  return G_SOURCE_REMOVE;
}

/* It is made only when the check falls due, which most never do. */
static MusterRollEntry *
ensure_entry (MusterMoraleRow *self)
{
  if (adw_bin_get_child (self->dice) == NULL)
    {
      adw_bin_set_child (self->dice, g_object_new (MUSTER_TYPE_ROLL_ENTRY, NULL));
      g_signal_connect_swapped (adw_bin_get_child (self->dice), "answered",
                                G_CALLBACK (on_answered), self);
    }

  return MUSTER_ROLL_ENTRY (adw_bin_get_child (self->dice));
}

static void
show_dice (MusterMoraleRow *self, gboolean is_next)
{
  g_autofree char *subject =
      /* Translators: a morale check and a faction, as in "Roll First Loss of Conscripts" */
      g_strdup_printf (_ ("%s of %s"), muster_morale_check_get_label (get_check (self)),
                       get_squad (self)->commander);
  g_autofree char *news = g_strdup_printf (_ ("%s is due"), subject);
  gboolean was_next = gtk_widget_get_visible (GTK_WIDGET (self->dice));

  muster_accessible_printf (self->menu, _ ("Set %s by Hand"), subject);
  gtk_widget_set_visible (GTK_WIDGET (self->dice), is_next);

  if (!is_next || was_next)
    return;

  muster_roll_entry_clear (ensure_entry (self));
  muster_roll_entry_ask (ensure_entry (self), muster_morale_request (get_check (self)), subject);
  gtk_accessible_announce (GTK_ACCESSIBLE (self), news,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  g_timeout_add_full (G_PRIORITY_LOW, REVEAL_DELAY_MS, reveal, g_object_ref (self), g_object_unref);
}

static void
muster_morale_row_update (MusterView *view)
{
  static const char *const tones[] = {
    [MUSTER_MORALE_OUTCOME_SKIPPED] = "dimmed",
    [MUSTER_MORALE_OUTCOME_HOLD] = "success",
    [MUSTER_MORALE_OUTCOME_RETREAT] = "warning",
    [MUSTER_MORALE_OUTCOME_PANIC] = "error",
  };
  MusterMoraleRow *self = MUSTER_MORALE_ROW (view);
  MusterSquadCheck *record = muster_view_get_object (MUSTER_VIEW (self));
  MusterSquad *squad = get_squad (self);
  MusterMoraleCheck check = get_check (self);
  MusterMoraleTally tally = muster_squad_get_tally (squad);
  int effective = muster_squad_get_effective_morale (squad);
  MusterMoraleCheck next;
  gboolean has_due = muster_is_in_play (squad) && muster_squad_get_due_check (squad, &next);
  gboolean is_taken = record->outcome > MUSTER_MORALE_OUTCOME_DUE;
  gboolean is_due = has_due && record->outcome == MUSTER_MORALE_OUTCOME_DUE;
  gboolean is_next = is_due && next == check;
  gboolean is_ahead = !is_taken && muster_is_in_play (squad) && tally.n_fighting > 0 &&
                      muster_squad_describe_rout (squad) == NULL;
  gboolean shows_progress = is_ahead && !is_due && check == MUSTER_MORALE_CHECK_DECIMATION;
  g_autofree char *detail = NULL;

  if (!muster_view_note_inputs (self, squad, muster_is_in_play (squad)))
    return;

  if (is_taken)
    detail = describe_taken (record);
  else if (is_next)
    detail = describe_dice (check, effective);
  else if (shows_progress)
    detail = describe_progress (squad, &tally);

  gtk_label_set_text (self->title, muster_morale_check_get_label (check));
  muster_widget_set_class (GTK_WIDGET (self->title), "heading", is_next);
  muster_widget_set_class (GTK_WIDGET (self), "attention", is_next);
  muster_label_set_or_hide (self->due, is_next ? _ ("Due now") : is_due ? _ ("Due next") : NULL);
  muster_label_set_or_hide (self->detail, detail);
  muster_widget_set_class (GTK_WIDGET (self->detail), "dimmed", !is_next);

  muster_label_set_or_hide (self->outcome, is_taken
                                               ? muster_morale_outcome_get_label (record->outcome)
                                           : is_ahead || is_due ? NULL
                                                                : _ ("Not taken"));
  muster_widget_set_tone (GTK_WIDGET (self->outcome), is_taken ? tones[record->outcome] : "dimmed");

  gtk_widget_set_visible (GTK_WIDGET (self->progress), shows_progress);
  muster_meter_show_steps (self->progress, tally.dead_weight,
                           muster_morale_tally_get_threshold (&tally), "losses");

  gtk_widget_set_visible (self->odds, is_ahead || is_due);
  show_odds (self, muster_morale_odds (check, effective));
  gtk_widget_set_visible (self->menu, muster_is_in_play (squad));
  show_dice (self, is_next);
}

static void
muster_morale_row_class_init (MusterMoraleRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_morale_row_update;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "check.set", "s", on_set);

  muster_set_template (klass, "muster-morale-row");
  muster_bind_children (klass, MusterMoraleRow, title, due, detail, outcome, progress, menu, odds,
                        chances, hold, retreat, panic, dice, by_hand);
}

static void
muster_morale_row_init (MusterMoraleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_menu_button_defer_menu (GTK_MENU_BUTTON (self->menu), self->by_hand);
}
