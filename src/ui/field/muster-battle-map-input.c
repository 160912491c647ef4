/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What clicks, drags and keys on the GM's map of a field battle do. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-plan.h"
#include "model/field/muster-field-terms.h"
#include "ui/field/muster-battle-map-private.h"
#include "ui/widgets/muster-widget-utils.h"

static gboolean
give (MusterBattleMap *self, MusterOrderKind kind, int unit)
{
  MusterOrder order = { kind, unit, muster_hex_map_get_cursor (self->map) };

  if (!muster_give_order (self, self->state.battle, order, NULL))
    return FALSE;

  muster_battle_map_select (self, NULL);

  return TRUE;
}

static void
on_inspected (MusterBattleMap *self)
{
  if (self->state.moment < 0)
    muster_battle_map_select (
        self, muster_field_battle_get_piece (self->state.battle,
                                             muster_battle_map_get_pointed_unit (self)));
}

static void
paint (MusterBattleMap *self)
{
  MusterFieldBattle *battle = self->state.battle;
  MusterHex hex = muster_hex_map_get_cursor (self->map);
  MusterRuling *ground = muster_object_lookup (battle, self->brush.ruling);
  g_autoptr (GError) error = NULL;

  if (self->stroke == 0 || !self->is_pressed)
    self->stroke = muster_field_is_marked (self->state.field, hex) ? -1 : 1;

  if (self->brush.marks)
    muster_field_battle_mark (battle, hex, self->stroke > 0, &error);
  else if (ground != NULL)
    muster_field_battle_paint_own (battle, hex, ground, &error);
  else
    muster_field_battle_paint (battle, hex, self->brush.terrain, &error);

  if (error != NULL)
    muster_show_refusal (self, error);
}

static void
set_gathered (MusterBattleMap *self, MusterPiece *piece, gboolean is_gathered)
{
  GArray *group = self->state.group;
  MusterId id = muster_object_get_id (piece);
  int place = muster_ints_find (group, id);

  if (is_gathered && self->selected == 0)
    self->selected = id;
  else if (is_gathered && self->selected != id && place < 0)
    g_array_append_val (group, id);
  else if (!is_gathered && place >= 0)
    g_array_remove_index (group, place);
  else if (!is_gathered && self->selected == id)
    {
      self->selected = group->len > 0 ? g_array_index (group, MusterId, group->len - 1) : 0;
      g_array_set_size (group, group->len - (group->len > 0));
    }
}

/* Adds the unit under the cursor to the selection, or takes it out. */
static void
gather (MusterBattleMap *self)
{
  MusterPiece *piece =
      muster_field_battle_get_piece (self->state.battle, muster_battle_map_get_pointed_unit (self));

  if (piece == NULL || self->state.moment >= 0)
    return;

  if (self->stroke == 0 || !self->is_pressed)
    self->stroke = muster_board_state_is_selected (&self->state, piece) ? -1 : 1;

  set_gathered (self, piece, self->stroke > 0);
  muster_view_update (MUSTER_VIEW (self));
}

/* Returns whether several units were selected to move together, with @unit leading. */
static gboolean
shift_group (MusterBattleMap *self, int unit)
{
  const MusterBoardState *state = &self->state;
  g_autoptr (GPtrArray) pieces = muster_board_state_list_chosen (state);
  g_autoptr (GError) error = NULL;

  if (MUSTER_BATTLE (state->battle)->started || pieces->len < 2 ||
      !state->field->units[unit].on_map ||
      !g_ptr_array_find (pieces, muster_field_battle_get_piece (state->battle, unit), NULL))
    return FALSE;

  if (!muster_field_battle_shift (state->battle, pieces, state->field->units[unit].hex,
                                  muster_hex_map_get_cursor (self->map), &error))
    muster_show_refusal (self, error);

  return TRUE;
}

static void
place (MusterBattleMap *self, int unit)
{
  if (!shift_group (self, unit))
    give (self, MUSTER_ORDER_KIND_PLACE, unit);
}

static void
on_activated (MusterBattleMap *self)
{
  const MusterBoardState *state = &self->state;
  MusterPiece *active = muster_board_state_get_active (state);
  int unit = muster_battle_map_get_pointed_unit (self);
  gboolean is_placing = state->tool == MUSTER_TOOL_PLACE || !MUSTER_BATTLE (state->battle)->started;

  if (state->tool == MUSTER_TOOL_PAINT)
    paint (self);
  else if (self->is_gathering && self->is_pressed)
    gather (self);
  else if (unit == MUSTER_NO_UNIT && is_placing && state->selected != MUSTER_NO_UNIT)
    place (self, state->selected);
  else if (active == NULL ||
           (unit != MUSTER_NO_UNIT && state->field->units[unit].side == active->side))
    on_inspected (self);
  else if (unit != MUSTER_NO_UNIT)
    give (self, MUSTER_ORDER_KIND_ATTACK, unit);
  else
    give (self,
          state->tool == MUSTER_TOOL_DISENGAGE ? MUSTER_ORDER_KIND_DISENGAGE
                                               : MUSTER_ORDER_KIND_MOVE,
          unit);
}

/* Dragging the active unit keeps to the rules. Dragging any other is the GM's override. */
static void
on_dropped (MusterBattleMap *self, const MusterHex *from)
{
  int unit = muster_field_get_unit_at (self->state.field, *from);
  MusterPiece *piece = muster_field_battle_get_piece (self->state.battle, unit);

  if (piece == NULL || self->state.moment >= 0 || shift_group (self, unit))
    return;

  if (piece == muster_board_state_get_active (&self->state) &&
      self->state.tool != MUSTER_TOOL_PLACE)
    on_activated (self);
  else if (give (self, MUSTER_ORDER_KIND_PLACE, unit) &&
           MUSTER_BATTLE (self->state.battle)->started)
    muster_toast_undoable (GTK_WIDGET (self), _ ("%s was moved out of turn"), piece->name);
}

static gboolean
on_piece_dropped (MusterBattleMap *self, const GValue *value, double x, double y)
{
  gpointer piece = g_value_get_object (value);

  return muster_object_get_list (piece) == self->state.battle->pieces &&
         muster_give_order (self, self->state.battle,
                            (MusterOrder) { MUSTER_ORDER_KIND_PLACE,
                                            (int) muster_object_get_position (piece),
                                            muster_hex_map_get_hex_at (self->map, x, y) },
                            NULL);
}

/* A stroke of the brush is one step. With Shift or Ctrl, a stroke gathers the units that it
 * crosses. */
static gboolean
on_pointer_event (MusterBattleMap *self, GdkEvent *unused, GtkEventController *controller)
{
  GdkEventType type =
      gdk_event_get_event_type (gtk_event_controller_get_current_event (controller));

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    {
      muster_document_seal_step (muster_object_get_document (self->state.battle));
      self->is_pressed = TRUE;
      self->stroke = 0;
      self->is_gathering = (gtk_event_controller_get_current_event_state (controller) &
                            (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
      muster_hex_map_set_painting (self->map,
                                   self->is_gathering || self->state.tool == MUSTER_TOOL_PAINT);
    }
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    {
      self->is_pressed = FALSE;
    }

  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_gather (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  gather (MUSTER_BATTLE_MAP (widget));

  return GDK_EVENT_STOP;
}

/* The side of the selected unit, or else the allies. */
static gboolean
on_gather_side (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MusterBattleMap *self = MUSTER_BATTLE_MAP (widget);
  MusterPiece *selected = muster_object_lookup (self->state.battle, self->selected);

  muster_list_foreach (MusterPiece, piece, self->state.battle->pieces)
    if (muster_piece_is_on_map (piece) &&
        piece->side == (selected != NULL ? selected->side : MUSTER_SIDE_ALLIES))
      set_gathered (self, piece, TRUE);

  muster_view_update (MUSTER_VIEW (self));

  return GDK_EVENT_STOP;
}

static void
on_zoom (GtkWidget *widget, const char *action, GVariant *map_action)
{
  gtk_widget_activate_action (GTK_WIDGET (MUSTER_BATTLE_MAP (widget)->map),
                              g_variant_get_string (map_action, NULL), NULL);
}

/* With nobody to attack, it visits every unit instead. */
static void
on_next_target (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterBattleMap *self = MUSTER_BATTLE_MAP (widget);
  MusterField *field = self->state.field;

  for (int i = 1; i <= field->n_units; i++)
    {
      int unit = (muster_battle_map_get_pointed_unit (self) + i) % field->n_units;

      if (self->state.target != MUSTER_NO_UNIT
              ? muster_board_state_get_chance (&self->state, unit) >= 0
              : field->units[unit].on_map)
        {
          muster_hex_map_move_cursor (self->map, field->units[unit].hex);
          return;
        }
    }
}

static gboolean
on_find_active (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MusterBattleMap *self = MUSTER_BATTLE_MAP (widget);
  MusterPiece *active = muster_board_state_get_active (&self->state);

  if (active != NULL)
    muster_hex_map_move_cursor (self->map, (MusterHex) { active->column, active->row });

  return GDK_EVENT_STOP;
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  muster_battle_map_set_tool (MUSTER_BATTLE_MAP (widget), MUSTER_TOOL_COMMAND);
  muster_battle_map_select (MUSTER_BATTLE_MAP (widget), NULL);

  return GDK_EVENT_STOP;
}

void
muster_battle_map_class_init_input (MusterBattleMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "board.next-target", NULL, on_next_target);
  gtk_widget_class_install_action (widget_class, "board.zoom", "s", on_zoom);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, on_find_active, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_s, 0, on_gather, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_a, GDK_CONTROL_MASK, on_gather_side, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, 0, "board.next-target", NULL);

  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_dropped);
  gtk_widget_class_bind_template_callback (widget_class, on_inspected);
}

void
muster_battle_map_init_input (MusterBattleMap *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (MUSTER_TYPE_PIECE, GDK_ACTION_MOVE);
  GtkEventController *press = gtk_event_controller_legacy_new ();

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_piece_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self->map), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect_swapped (press, "event", G_CALLBACK (on_pointer_event), self);
  gtk_event_controller_set_propagation_phase (press, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), press);
}
