/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/countdown/muster-host-card.h"

#include <glib/gi18n.h>

#include "model/armies/muster-formation.h"
#include "model/countdown/muster-countdown.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-pips.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

/* Room for two digits at a scale of 1. An entry does not measure its attributes. */
#define COUNTER_WIDTH 22

G_DECLARE_FINAL_TYPE (MusterArmyCheck, muster_army_check, MUSTER, ARMY_CHECK, MusterView)

struct _MusterArmyCheck
{
  MusterView parent_instance;

  GtkCheckButton *button;
  GtkLabel *label;
};

struct _MusterHostCard
{
  MusterView parent_instance;

  MusterBadge *badge;
  GtkLabel *name;
  GtkWidget *decrease;
  GtkEditable *counter;
  GtkWidget *increase;
  MusterPips *pips;
  GtkLabel *caption;
  GtkButton *proposal;
  GtkWidget *armies;

  double scale;
};

enum
{
  PROP_SCALE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterArmyCheck, muster_army_check, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (MusterHostCard, muster_host_card, MUSTER_TYPE_VIEW)

static MusterHost *
get_host (gpointer widget)
{
  return muster_view_get_object (
      MUSTER_VIEW (gtk_widget_get_ancestor (widget, MUSTER_TYPE_HOST_CARD)));
}

static void
on_army_toggled (MusterArmyCheck *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_host_set_army (get_host (self), muster_view_get_object (MUSTER_VIEW (self)),
                          gtk_check_button_get_active (self->button));
}

static void
muster_army_check_update (MusterView *view)
{
  MusterArmyCheck *self = MUSTER_ARMY_CHECK (view);
  MusterArmy *army = muster_view_get_object (MUSTER_VIEW (self));

  /* Translators: an army's name and its headcount */
  muster_label_printf (self->label, _ ("%s (%'lld)"), army->name,
                       (long long) muster_army_weigh (army));
  muster_accessible_printf (GTK_WIDGET (self->button), "%s", gtk_label_get_text (self->label));
  gtk_check_button_set_active (self->button, muster_host_has_army (get_host (self), army));
}

static void
muster_army_check_class_init (MusterArmyCheckClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_army_check_update;
}

static void
muster_army_check_init (MusterArmyCheck *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, "margin-start", 4, NULL);
  self->button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", self->label, NULL);

  g_signal_connect_swapped (self->button, "toggled", G_CALLBACK (on_army_toggled), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

static int
get_counter (MusterHost *host)
{
  return muster_countdown_get_counters (muster_countdown_of (host))
      .of[muster_object_get_position (host)];
}

static void
set_counter (MusterHost *host, int value)
{
  muster_countdown_set_counter (muster_countdown_of (host), muster_object_get_position (host),
                                value, NULL);
}

static void
on_decrease (MusterHostCard *self)
{
  set_counter (get_host (self), get_counter (get_host (self)) - 1);
}

static void
on_increase (MusterHostCard *self)
{
  set_counter (get_host (self), get_counter (get_host (self)) + 1);
}

static void
on_propose (MusterHostCard *self)
{
  set_counter (get_host (self), 0);
}

static void
on_typed (MusterHostCard *self)
{
  gint64 value;

  if (!muster_view_is_editable (MUSTER_VIEW (self)))
    return;

  if (g_ascii_string_to_signed (gtk_editable_get_text (self->counter), 10, 0, MUSTER_MAX_COUNTER,
                                &value, NULL) &&
      value != get_counter (get_host (self)))
    set_counter (get_host (self), (int) value);
  else
    muster_view_update (MUSTER_VIEW (self));
}

static void
update_counter (MusterHostCard *self, MusterHost *host, MusterBattleState state)
{
  const char *name = muster_host_get_war_side (host)->name;
  MusterSide side = muster_object_get_position (host);
  gboolean is_open = state != MUSTER_BATTLE_STATE_FINISHED;
  int value = get_counter (host);
  g_autofree char *text = g_strdup_printf ("%d", value);

  muster_editable_show (self->counter, text);
  muster_widget_set_tone (GTK_WIDGET (self->counter), muster_side_get_tone (side));
  muster_pips_show (self->pips, side, value, MAX (value, host->first));

  gtk_widget_set_sensitive (GTK_WIDGET (self->counter), is_open);
  gtk_widget_set_visible (self->decrease, is_open);
  gtk_widget_set_visible (self->increase, is_open);
  gtk_widget_set_sensitive (self->decrease, value > 1 || state == MUSTER_BATTLE_STATE_UNDER_WAY);
  gtk_widget_set_sensitive (self->increase, value < MUSTER_MAX_COUNTER);

  /* Translators: %s is a side in the war */
  muster_accessible_printf (GTK_WIDGET (self->counter), _ ("Counter for %s"), name);
  muster_accessible_printf (self->decrease, _ ("Lower the counter for %s"), name);
  muster_accessible_printf (self->increase, _ ("Raise the counter for %s"), name);
}

static void
update_planned (MusterHostCard *self, MusterHost *host)
{
  g_autoptr (GPtrArray) armies = muster_host_list_candidates (host);
  long long heads = muster_host_count_heads (host);
  MusterCounters proposed = muster_countdown_propose_counters (muster_countdown_of (host));
  g_autofree char *offer =
      g_strdup_printf (_ ("Use the Proposed %d"), proposed.of[muster_object_get_position (host)]);

  if (armies->len == 0)
    gtk_label_set_text (self->caption, _ ("Type a counter, or raise an army under Armies"));
  else
    muster_label_printf (self->caption, ngettext ("%'lld head", "%'lld heads", heads), heads);

  gtk_button_set_label (self->proposal, offer);
  muster_children_sync (self->armies, muster_army_check_get_type (), armies->pdata, armies->len);
}

static void
update_started (MusterHostCard *self, MusterHost *host)
{
  MusterCountdown *countdown = muster_countdown_of (host);
  int duty = muster_countdown_get_duties (countdown).counters[muster_object_get_position (host)];

  if (duty == MUSTER_DUTY_GM)
    muster_label_printf (self->caption, _ ("Began at %d"), host->first);
  else
    /* Translators: %s is the player who looks after this counter */
    muster_label_printf (self->caption, _ ("Began at %d · Kept by %s"), host->first,
                         muster_countdown_get_duty_name (countdown, duty));
}

static void
muster_host_card_update (MusterView *view)
{
  MusterHostCard *self = MUSTER_HOST_CARD (view);
  MusterHost *host = muster_view_get_object (MUSTER_VIEW (self));
  MusterBattle *battle = MUSTER_BATTLE (muster_countdown_of (host));
  MusterBattleState state = muster_battle_get_state (battle);
  MusterWarSide *side = muster_host_get_war_side (host);

  muster_view_set_label (MUSTER_VIEW (self), side->name);
  muster_badge_show_side (self->badge, side);
  gtk_label_set_text (self->name, side->name);
  update_counter (self, host, state);

  if (state == MUSTER_BATTLE_STATE_PLANNED)
    update_planned (self, host);
  else if (battle->started)
    update_started (self, host);
  else
    gtk_label_set_text (self->caption, _ ("Not played"));

  gtk_widget_set_visible (self->armies, state == MUSTER_BATTLE_STATE_PLANNED);
  gtk_widget_set_visible (GTK_WIDGET (self->proposal),
                          state == MUSTER_BATTLE_STATE_PLANNED && host->first != 0);
}

static void
muster_host_card_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_double (value, MUSTER_HOST_CARD (object)->scale);
}

/* Not a style class: a breakpoint measures the page before a new style has taken effect. */
static void
muster_host_card_set_property (GObject *object,
                               guint prop_id,
                               const GValue *value,
                               GParamSpec *pspec)
{
  MusterHostCard *self = MUSTER_HOST_CARD (object);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  self->scale = g_value_get_double (value);
  pango_attr_list_insert (attributes, pango_attr_scale_new (self->scale));
  gtk_entry_set_attributes (GTK_ENTRY (self->counter), attributes);
  gtk_widget_set_size_request (GTK_WIDGET (self->counter), (int) (self->scale * COUNTER_WIDTH), -1);
}

static void
muster_host_card_class_init (MusterHostCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = muster_host_card_get_property;
  G_OBJECT_CLASS (klass)->set_property = muster_host_card_set_property;
  MUSTER_VIEW_CLASS (klass)->update = muster_host_card_update;

  properties[PROP_SCALE] = g_param_spec_double ("scale", NULL, NULL, 1, 20, 1,
                                                G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  muster_set_template (klass, "muster-host-card");
  muster_bind_children (klass, MusterHostCard, badge, name, decrease, counter, increase, pips,
                        caption, proposal, armies);
  gtk_widget_class_bind_template_callback (widget_class, on_decrease);
  gtk_widget_class_bind_template_callback (widget_class, on_increase);
  gtk_widget_class_bind_template_callback (widget_class, on_propose);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
muster_host_card_init (MusterHostCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
