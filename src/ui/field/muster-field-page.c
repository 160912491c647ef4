/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-field-page.h"
#include "ui/field/muster-map-export.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-command.h"
#include "model/field/muster-field-plan.h"
#include "model/field/muster-field-play.h"
#include "model/field/muster-field-terms.h"
#include "ui/aftermath/muster-regroup-card.h"
#include "ui/battle/muster-log-view.h"
#include "ui/field/muster-autoplay.h"
#include "ui/field/muster-battle-map.h"
#include "ui/field/muster-brush-bar.h"
#include "ui/field/muster-field-setup.h"
#include "ui/field/muster-forces-menu.h"
#include "ui/field/muster-forecast-button.h"
#include "ui/field/muster-order-bar.h"
#include "ui/field/muster-piece-card.h"
#include "ui/field/muster-piece-list.h"
#include "ui/field/muster-replay-bar.h"
#include "ui/field/muster-target-card.h"
#include "ui/field/muster-terms-form.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-page.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterFieldPage
{
  MusterPage parent_instance;

  AdwWindowTitle *round;
  GtkMenuButton *add;
  AdwStatusPage *empty;
  GtkButton *first_step;
  MusterPieceList *pieces;
  GtkLabel *outlook;

  AdwWindowTitle *title;
  GtkWidget *autoplay;
  GtkWidget *pause;
  GtkWidget *typed_dice;
  GtkWidget *forecast;
  GtkWidget *menu;
  AdwBanner *paused;
  AdwBanner *broken;
  GtkWidget *aftermath;
  AdwToastOverlay *refusals;
  MusterBattleMap *map;
  GtkWidget *tool_bar;
  MusterBrushBar *brushes;
  GtkMenuButton *add_folded;
  GtkWidget *start;
  MusterOrderBar *orders;
  GtkWidget *replay;

  AdwWindowTitle *pane;
  GtkWidget *back;
  GtkWidget *cards;
  MusterPieceCard *piece;
  MusterTargetCard *target;
  GtkWidget *regroup;
  GtkWidget *setup;
  GtkWidget *terms;
  GtkWidget *log;

  GSimpleAction *who_rolls;
};

G_DEFINE_FINAL_TYPE (MusterFieldPage, muster_field_page, MUSTER_TYPE_PAGE)

static const struct
{
  const char *action;
  MusterOrderKind kind;
} orders[] = {
  { "field.attack", MUSTER_ORDER_KIND_ATTACK },
  { "field.charge", MUSTER_ORDER_KIND_CHARGE_THROUGH },
  { "field.dash", MUSTER_ORDER_KIND_DASH },
  { "field.end-turn", MUSTER_ORDER_KIND_END_TURN },
  { "field.fear", MUSTER_ORDER_KIND_FEAR },
  { "field.start", MUSTER_ORDER_KIND_START },
  { "field.withdraw", MUSTER_ORDER_KIND_WITHDRAW },
};

/* They work wherever on the page the focus is, short of an entry. */
static const struct
{
  guint key;
  const char *action;
} keys[] = {
  { GDK_KEY_a, "field.attack" },  { GDK_KEY_c, "field.charge" },
  { GDK_KEY_d, "field.dash" },    { GDK_KEY_e, "field.end-turn" },
  { GDK_KEY_f, "field.fear" },    { GDK_KEY_g, "field.disengage" },
  { GDK_KEY_m, "field.place" },   { GDK_KEY_w, "field.withdraw" },
  { GDK_KEY_x, "field.effects" }, { GDK_KEY_Escape, "field.deselect" },
};

/* The orders stay enabled, so that a key can say which rule forbids one. */
static gboolean
is_allowed (MusterFieldPage *self, MusterOrderKind kind)
{
  g_autoptr (GError) error = NULL;

  if (kind == MUSTER_ORDER_KIND_START ||
      muster_board_state_check_order (muster_battle_map_get_state (self->map), kind, &error))
    return TRUE;

  muster_show_refusal (self, error);

  return FALSE;
}

static char *
name_pane (const MusterBoardState *state)
{
  MusterBattle *battle = MUSTER_BATTLE (state->battle);
  MusterPiece *active = muster_board_state_get_active (state);
  MusterPlayer *commander = active != NULL ? muster_piece_get_player (active) : NULL;

  if (state->selected != MUSTER_NO_UNIT)
    return g_strdup (_ ("Selected Unit"));
  if (state->moment >= 0)
    return g_strdup (_ ("Replay"));
  if (state->tool == MUSTER_TOOL_PAINT)
    return g_strdup (_ ("Battlefield"));
  if (battle->result != MUSTER_RESULT_NONE)
    return g_strdup (muster_result_get_label (battle->result));
  if (commander != NULL)
    /* Translators: %s is the player who commands the unit whose turn it is */
    return g_strdup_printf (_ ("Waiting for %s"), muster_object_get_name (commander));

  return g_strdup (active != NULL ? _ ("Acting Now") : _ ("Battlefield"));
}

static void
show_pane (MusterFieldPage *self, const MusterBoardState *state)
{
  MusterBattle *battle = MUSTER_BATTLE (state->battle);
  MusterPiece *selected = muster_field_battle_get_piece (state->battle, state->selected);
  gboolean has_terms = selected == NULL && battle->result == MUSTER_RESULT_NONE &&
                       (!battle->started || state->tool == MUSTER_TOOL_PAINT);
  MusterPiece *shown =
      selected != NULL || has_terms ? selected : muster_board_state_get_active (state);
  gboolean is_aiming = selected == NULL && !has_terms && state->target != MUSTER_NO_UNIT;
  g_autofree char *title = name_pane (state);
  g_autofree char *progress = muster_battle_describe_progress (battle, TRUE);

  adw_window_title_set_title (self->pane, title);
  adw_window_title_set_subtitle (self->pane, state->moment < 0 ? progress : "");
  muster_piece_card_show (self->piece, state, shown);
  if (is_aiming)
    muster_target_card_show (self->target, state);

  gtk_widget_set_visible (self->back, selected != NULL);
  gtk_widget_set_visible (self->terms, has_terms);
  gtk_widget_set_visible (GTK_WIDGET (self->target), is_aiming);
  gtk_widget_set_visible (self->regroup, selected == NULL && battle->started && state->moment < 0 &&
                                             battle->result != MUSTER_RESULT_NONE);
  gtk_widget_set_visible (self->setup, selected == NULL && !battle->started);
  gtk_widget_set_visible (self->cards, shown != NULL || has_terms || !battle->started ||
                                           gtk_widget_get_visible (self->regroup));
  gtk_widget_set_visible (self->log, battle->started);
  muster_log_view_stop_at (MUSTER_LOG_VIEW (self->log), state->moment);
}

/* How near each side is to losing short of its last unit. */
static void
show_outlook (MusterFieldPage *self, const MusterField *field)
{
  gboolean is_fighting = field->state.phase == MUSTER_FIELD_PHASE_FIGHTING;
  gboolean has_won = field->state.proposal == MUSTER_RESULT_WIN;
  g_autoptr (GString) text =
      g_string_new_take (is_fighting ? muster_field_describe_aim (field) : NULL);

  for (MusterSide side = 0; side < MUSTER_N_SIDES && is_fighting; side++)
    if (field->state.breaking_points[side] > 0)
      {
        g_string_append (text, text->len > 0 ? "\n" : "");
        g_string_append_printf (text,
                                side == MUSTER_SIDE_ALLIES ? _ ("Allies: %d%% lost, break at %d%%")
                                                           : _ ("Enemy: %d%% lost, breaks at %d%%"),
                                muster_field_get_share_lost (field, side),
                                field->state.breaking_points[side]);
      }

  muster_label_set_or_hide (self->outlook, text->str);
  adw_banner_set_revealed (self->broken,
                           is_fighting && field->state.proposal != MUSTER_RESULT_NONE);
  if (!adw_banner_get_revealed (self->broken))
    return;

  adw_banner_set_title (self->broken, has_won ? _ ("The enemy has reached its breaking point")
                                              : _ ("The allies have reached their breaking point"));
  adw_banner_set_button_label (self->broken, has_won ? _ ("End as a Win") : _ ("End as a Loss"));
}

/* Whatever had the keyboard may just have been hidden. A closing menu hands it back by itself. */
static void
keep_focus (MusterFieldPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus != NULL && !gtk_widget_is_visible (focus) &&
      !GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_map_updated (MusterFieldPage *self)
{
  const MusterBoardState *state = muster_battle_map_get_state (self->map);
  gboolean is_painting = state->tool == MUSTER_TOOL_PAINT;

  muster_piece_list_show (self->pieces, state);
  muster_order_bar_show (self->orders, state);
  show_pane (self, state);
  show_outlook (self, state->field);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "field.place",
                                 state->selected != MUSTER_NO_UNIT);

  gtk_widget_set_visible (self->tool_bar,
                          is_painting || state->field->state.phase == MUSTER_FIELD_PHASE_DEPLOYING);
  if (!is_painting)
    muster_brush_bar_choose (self->brushes, NULL);

  /* The keyboard goes from what gave the order to a roll that is due. */
  if (state->field->n_checks > 0 && (gtk_widget_get_focus_child (GTK_WIDGET (self->map)) != NULL ||
                                     gtk_widget_get_focus_child (self->autoplay) != NULL))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else
    keep_focus (self);
}

static void
on_piece_chosen (MusterFieldPage *self, MusterPiece *piece)
{
  /* A unit's card is of the present. */
  if (muster_battle_map_get_state (self->map)->moment < 0)
    muster_battle_map_select (self->map, piece);
}

static void
on_brush_chosen (MusterFieldPage *self, const MusterBrush *brush)
{
  if (brush != NULL)
    muster_battle_map_paint (self->map, brush);
  else if (muster_battle_map_get_state (self->map)->tool == MUSTER_TOOL_PAINT)
    muster_battle_map_set_tool (self->map, MUSTER_TOOL_COMMAND);
}

static void
on_replay_moved (MusterFieldPage *self, int n_entries)
{
  muster_battle_map_replay (self->map, n_entries);
}

static void
on_who_rolls (GSimpleAction *action, GVariant *who, gpointer self)
{
  MusterFieldBattle *battle = muster_view_get_object (self);
  MUSTER_TRANSACTION (battle, _ ("Change Who Rolls"));

  g_object_set (battle, "typed-dice", !g_str_equal (g_variant_get_string (who, NULL), "muster"),
                "only-players-type", g_str_equal (g_variant_get_string (who, NULL), "players"),
                NULL);
}

static void
on_accept (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterFieldBattle *battle = muster_view_get_object (MUSTER_VIEW (widget));

  if (muster_battle_is_open (battle) && battle->proposal != MUSTER_RESULT_NONE)
    muster_battle_finish (MUSTER_BATTLE (battle), battle->proposal, FALSE);
}

static void
on_focus_map (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (MUSTER_FIELD_PAGE (widget)->map));
}

static void
on_effects (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_piece_card_offer_effects (MUSTER_FIELD_PAGE (widget)->piece);
}

static void
on_forces_wanted (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenuModel) menu =
      muster_forces_menu_new (muster_war_of (muster_view_get_object (self)));

  gtk_menu_button_set_menu_model (button, menu);
}

static void
on_order (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterFieldPage *self = MUSTER_FIELD_PAGE (widget);
  const MusterBoardState *state = muster_battle_map_get_state (self->map);
  guint i = 0;

  while (!g_str_equal (orders[i].action, action))
    i++;

  if (!is_allowed (self, orders[i].kind))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  muster_battle_map_set_tool (self->map, MUSTER_TOOL_COMMAND);
  muster_battle_map_select (self->map, NULL);
  muster_give_order (self, state->battle, (MusterOrder) { orders[i].kind, state->target }, NULL);
}

static void
on_take_tool (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterBattleMap *map = MUSTER_FIELD_PAGE (widget)->map;
  MusterTool tool = g_str_equal (action, "field.place") ? MUSTER_TOOL_PLACE : MUSTER_TOOL_DISENGAGE;

  if (tool == MUSTER_TOOL_DISENGAGE &&
      !is_allowed (MUSTER_FIELD_PAGE (widget), MUSTER_ORDER_KIND_DISENGAGE))
    return;

  muster_battle_map_set_tool (
      map, muster_battle_map_get_state (map)->tool == tool ? MUSTER_TOOL_COMMAND : tool);
  gtk_widget_grab_focus (GTK_WIDGET (map));
}

static void
on_paint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_battle_map_select (MUSTER_FIELD_PAGE (widget)->map, NULL);
  muster_brush_bar_choose (MUSTER_FIELD_PAGE (widget)->brushes,
                           &(MusterBrush) { .marks = g_str_equal (action, "field.mark") });
}

static void
on_deselect (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (MUSTER_FIELD_PAGE (widget)->map));
  muster_battle_map_select (MUSTER_FIELD_PAGE (widget)->map, NULL);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (MUSTER_FIELD_PAGE (widget)->add);
}

static int
count_loose_heads (MusterArmy *army)
{
  gint64 heads = 0;

  muster_list_foreach (MusterUnit, unit, army->units)
    if (!MUSTER_IS_FORMATION (unit))
      heads += muster_unit_get_strength (unit);

  return (int) MIN (heads, G_MAXINT);
}

static void
on_deploy (GtkWidget *widget, const char *action, GVariant *id)
{
  MusterFieldBattle *battle = muster_view_get_object (MUSTER_VIEW (widget));
  gpointer source = muster_object_lookup (battle, g_variant_get_int32 (id));
  int n_left = MUSTER_IS_ARMY (source) ? count_loose_heads (source) : 0;
  g_autoptr (GError) error = NULL;

  if (source == NULL)
    return;

  if (!muster_field_battle_deploy (battle, source, &error))
    {
      muster_show_refusal (widget, error);
      return;
    }

  if (n_left > 0)
    muster_toast (widget,
                  ngettext ("%d soldier is in no company, and stays behind",
                            "%d soldiers are in no company, and stay behind", n_left),
                  n_left);

  if (MUSTER_BATTLE (battle)->started)
    muster_toast (widget, "%s", _ ("The reinforcements are in the list; drag them onto the map"));
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_map_export (MUSTER_FIELD_PAGE (widget)->map,
                     g_str_equal (action, "field.export-for-players"));
}

static void
on_refuse (GtkWidget *widget, const char *action, GVariant *reason)
{
  AdwToastOverlay *refusals = MUSTER_FIELD_PAGE (widget)->refusals;

  adw_toast_overlay_dismiss_all (refusals);
  adw_toast_overlay_add_toast (refusals, g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "title",
                                                       g_variant_get_string (reason, NULL), NULL));
}

static void
on_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterFieldBattle *battle = muster_view_get_object (MUSTER_VIEW (widget));

  gtk_widget_grab_focus (widget);
  muster_field_battle_set_paused (battle, !battle->paused);
}

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_show (widget, muster_field_battle_zoom (muster_view_get_object (MUSTER_VIEW (widget))));
}

static void
show_first_step (MusterFieldPage *self, MusterBattle *battle)
{
  g_autoptr (GPtrArray) armies = muster_list_armies (battle);
  gboolean has_formations = FALSE;

  for (guint i = 0; i < armies->len; i++)
    muster_list_foreach (MusterUnit, unit, MUSTER_ARMY (armies->pdata[i])->units)
      has_formations |= MUSTER_IS_FORMATION (unit);

  adw_status_page_set_description (
      self->empty, has_formations
                       ? _ ("Bring on an army for each side, and it draws up in line")
                       : _ ("Only formations stand on the map. Add one, such as a line battalion, "
                            "to an army on each side."));
  gtk_button_set_label (self->first_step,
                        has_formations ? _ ("Choose an Army") : _ ("Raise Formations"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->first_step),
                                  has_formations ? "field.add" : "win.show-armies");
}

static void
muster_field_page_update (MusterView *view)
{
  MusterFieldPage *self = MUSTER_FIELD_PAGE (view);
  MusterFieldBattle *field_battle = muster_view_get_object (MUSTER_VIEW (self));
  MusterBattle *battle = MUSTER_BATTLE (field_battle);
  MusterBattleState state = muster_battle_get_state (battle);
  gboolean is_under_way = state == MUSTER_BATTLE_STATE_UNDER_WAY;
  gpointer views[] = { self->map,     self->autoplay, self->forecast, self->menu,
                       self->regroup, self->setup,    self->log,      self->aftermath,
                       self->brushes, self->terms,    self->replay };
  g_autofree char *progress = muster_battle_describe_progress (battle, TRUE);
  g_autofree char *subtitle = muster_battle_describe_standing (battle);

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    muster_view_set_object (views[i], battle);

  if (field_battle->pieces->len == 0)
    show_first_step (self, battle);

  g_simple_action_set_state (self->who_rolls,
                             g_variant_new_string (!field_battle->typed_dice         ? "muster"
                                                   : field_battle->only_players_type ? "players"
                                                                                     : "table"));
  adw_toast_overlay_dismiss_all (self->refusals);
  adw_window_title_set_title (self->title, muster_object_get_name (battle));
  adw_window_title_set_subtitle (self->title, subtitle);
  adw_window_title_set_title (self->round, is_under_way ? progress : _ ("Units"));
  adw_banner_set_revealed (self->paused, muster_battle_is_open (battle) && field_battle->paused);

  gtk_widget_set_visible (GTK_WIDGET (self->empty), field_battle->pieces->len == 0);
  gtk_widget_set_visible (self->autoplay, is_under_way);
  gtk_widget_set_visible (self->pause, is_under_way);
  gtk_widget_set_visible (self->forecast, state != MUSTER_BATTLE_STATE_FINISHED);
  gtk_widget_set_visible (self->start, !battle->started);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "field.pause", is_under_way);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "field.zoom", is_under_way);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "field.paint", is_under_way);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "field.deploy",
                                 state != MUSTER_BATTLE_STATE_FINISHED);
}

static gboolean
muster_field_page_grab_focus (GtkWidget *widget)
{
  MusterFieldPage *self = MUSTER_FIELD_PAGE (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->orders)) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->map));
}

/* The window's toasts would cover the dice. */
static void
lift_toasts (GtkWidget *self, gboolean is_lifted)
{
  muster_widget_set_class (gtk_widget_get_ancestor (self, ADW_TYPE_TOAST_OVERLAY), "above-orders",
                           is_lifted);
}

static void
muster_field_page_root (GtkWidget *widget)
{
  lift_toasts (widget, TRUE);

  GTK_WIDGET_CLASS (muster_field_page_parent_class)->root (widget);
}

static void
muster_field_page_unroot (GtkWidget *widget)
{
  lift_toasts (widget, FALSE);

  GTK_WIDGET_CLASS (muster_field_page_parent_class)->unroot (widget);
}

static void
muster_field_page_class_init (MusterFieldPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = muster_field_page_grab_focus;
  widget_class->root = muster_field_page_root;
  widget_class->unroot = muster_field_page_unroot;
  MUSTER_VIEW_CLASS (klass)->update = muster_field_page_update;
  MUSTER_PAGE_CLASS (klass)->help_page = "field-battle";
  MUSTER_PAGE_CLASS (klass)->has_pane = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    gtk_widget_class_install_action (widget_class, orders[i].action, NULL, on_order);
  gtk_widget_class_install_action (widget_class, "field.accept", NULL, on_accept);
  gtk_widget_class_install_action (widget_class, "field.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "field.deploy", "i", on_deploy);
  gtk_widget_class_install_action (widget_class, "field.deselect", NULL, on_deselect);
  gtk_widget_class_install_action (widget_class, "field.disengage", NULL, on_take_tool);
  gtk_widget_class_install_action (widget_class, "field.effects", NULL, on_effects);
  gtk_widget_class_install_action (widget_class, "field.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "field.export-for-players", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "field.focus-map", NULL, on_focus_map);
  gtk_widget_class_install_action (widget_class, "field.mark", NULL, on_paint);
  gtk_widget_class_install_action (widget_class, "field.paint", NULL, on_paint);
  gtk_widget_class_install_action (widget_class, "field.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "field.place", NULL, on_take_tool);
  gtk_widget_class_install_action (widget_class, "field.refuse", "s", on_refuse);
  gtk_widget_class_install_action (widget_class, "field.zoom", NULL, on_zoom);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, 0, keys[i].action, NULL);

  g_type_ensure (MUSTER_TYPE_AUTOPLAY);
  g_type_ensure (MUSTER_TYPE_BATTLE_MAP);
  g_type_ensure (MUSTER_TYPE_BRUSH_BAR);
  g_type_ensure (MUSTER_TYPE_FIELD_SETUP);
  g_type_ensure (MUSTER_TYPE_FORECAST_BUTTON);
  g_type_ensure (MUSTER_TYPE_ORDER_BAR);
  g_type_ensure (MUSTER_TYPE_PIECE_CARD);
  g_type_ensure (MUSTER_TYPE_PIECE_LIST);
  g_type_ensure (MUSTER_TYPE_REGROUP_CARD);
  g_type_ensure (MUSTER_TYPE_REPLAY_BAR);
  g_type_ensure (MUSTER_TYPE_TARGET_CARD);
  g_type_ensure (MUSTER_TYPE_TERMS_FORM);

  muster_set_template (klass, "muster-field-page");
  muster_bind_children (klass, MusterFieldPage, round, add, empty, first_step, pieces, title,
                        autoplay, pause, typed_dice, forecast, menu, paused, aftermath, refusals,
                        map, tool_bar, brushes, add_folded, start, orders, pane, back, piece,
                        target, regroup, setup, log);
  muster_bind_children (klass, MusterFieldPage, outlook, broken, replay, terms, cards);
  gtk_widget_class_bind_template_callback (widget_class, keep_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_map_updated);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_brush_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_replay_moved);
}

static void
muster_field_page_init (MusterFieldPage *self)
{
  g_autoptr (GSimpleActionGroup) dice = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) who =
      g_simple_action_new_stateful ("who", G_VARIANT_TYPE_STRING, g_variant_new_string ("muster"));

  gtk_widget_init_template (GTK_WIDGET (self));

  self->who_rolls = who;
  g_signal_connect (who, "change-state", G_CALLBACK (on_who_rolls), self);
  g_action_map_add_action (G_ACTION_MAP (dice), G_ACTION (who));
  gtk_widget_insert_action_group (self->menu, "dice", G_ACTION_GROUP (dice));
  muster_view_bind (MUSTER_VIEW (self), "typed-dice", self->typed_dice, _ ("Change Who Rolls"));
  gtk_menu_button_set_create_popup_func (self->add, on_forces_wanted, self, NULL);
  gtk_menu_button_set_create_popup_func (self->add_folded, on_forces_wanted, self, NULL);
}
