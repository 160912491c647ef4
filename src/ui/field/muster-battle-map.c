/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-battle-map-private.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-replay.h"
#include "ui/map/muster-shown-scene.h"
#include "ui/widgets/muster-widget-utils.h"

/* Of a burst of log entries, a screen reader hears the last few. */
#define MOST_ANNOUNCED 4

G_DEFINE_FINAL_TYPE (MusterBattleMap, muster_battle_map, MUSTER_TYPE_VIEW)

static void
announce (MusterBattleMap *self, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (self->map), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

static void
announce_log (MusterBattleMap *self)
{
  MusterList *log = MUSTER_BATTLE (self->state.battle)->log;

  for (guint i = MAX (self->n_announced, log->len - MIN (log->len, MOST_ANNOUNCED)); i < log->len;
       i++)
    {
      g_auto (MusterLogLine) line = muster_log_entry_describe (log->items[i], MUSTER_AUDIENCE_GM);

      announce (self, line.title);
    }

  self->n_announced = log->len;
}

static int
choose_target (const MusterBoardState *state, int wanted)
{
  int best = MUSTER_NO_UNIT;

  if (muster_board_state_get_chance (state, wanted) >= 0)
    return wanted;

  for (int i = 0; i < state->field->n_units; i++)
    if (muster_board_state_get_chance (state, i) > muster_board_state_get_chance (state, best))
      best = i;

  return best;
}

static void
show_cursor (MusterBattleMap *self)
{
  MusterScene *scene = muster_hex_map_get_scene (self->map);
  MusterHex hex = muster_hex_map_get_cursor (self->map);
  g_autofree char *description = muster_board_state_describe_hex (&self->state, hex);

  gtk_widget_set_visible (GTK_WIDGET (self->readout), self->state.moment < 0);
  if (self->state.moment >= 0)
    return;

  g_clear_pointer (&scene->path, g_array_unref);
  if (self->state.tool == MUSTER_TOOL_COMMAND)
    scene->path = muster_field_find_path (self->state.field, hex);

  gtk_label_set_text (self->readout, description);
}

static void
on_decoded (MusterBattleMap *self, const char *fault)
{
  if (fault != NULL)
    muster_toast (GTK_WIDGET (self), _ ("The map picture cannot be shown: %s"), fault);

  muster_view_update (MUSTER_VIEW (self));
}

static void
on_pointed (MusterBattleMap *self, gboolean by_key)
{
  int unit = muster_battle_map_get_pointed_unit (self);

  if (unit != self->state.target && muster_board_state_get_chance (&self->state, unit) >= 0)
    {
      self->state.target = unit;
      muster_view_update (MUSTER_VIEW (self));
    }

  show_cursor (self);
  if (by_key)
    announce (self, gtk_label_get_text (self->readout));
}

static void
begin_turn (MusterBattleMap *self, MusterPiece *active)
{
  /* Translators: %s is a unit */
  g_autofree char *news = g_strdup_printf (_ ("It is the turn of %s"), active->name);

  announce (self, news);
  if (self->state.target != MUSTER_NO_UNIT)
    muster_hex_map_reveal (self->map, self->state.field->units[self->state.target].hex);
  muster_hex_map_move_cursor (self->map, self->active_hex);
}

/* The automatic commander, or undo, can take a unit out of view. After a move to the cursor, the
 * map stays still for the next click. */
static void
follow_active (MusterBattleMap *self, gboolean is_new_turn)
{
  MusterPiece *active = muster_board_state_get_active (&self->state);
  MusterHex before = self->active_hex;

  if (active == NULL)
    return;

  self->active_hex = (MusterHex) { active->column, active->row };

  if (is_new_turn)
    begin_turn (self, active);
  else if (!muster_hex_equal (self->active_hex, before) &&
           !muster_hex_equal (self->active_hex, muster_hex_map_get_cursor (self->map)))
    muster_hex_map_reveal (self->map, self->active_hex);
}

static void
update_state (MusterBattleMap *self, gboolean is_new_turn)
{
  MusterBoardState *state = &self->state;
  g_autoptr (GArray) moves = NULL;
  gpointer selected;

  /* When the battle ends, the regrouping must not be left behind a unit's card. */
  if (state->field != NULL && state->field->state.result != MUSTER_BATTLE (state->battle)->result)
    self->selected = 0;

  selected = muster_object_lookup (state->battle, self->selected);

  for (guint i = state->group->len; i-- > 0;)
    if (selected == NULL ||
        muster_object_lookup (state->battle, g_array_index (state->group, MusterId, i)) == NULL)
      g_array_remove_index (state->group, i);

  self->selected = muster_object_get_id (selected);

  g_clear_pointer (&state->field, muster_field_free);
  state->field = muster_field_battle_pack (state->battle);
  state->selected = selected != NULL && !muster_piece_is_vacant (selected)
                        ? (int) muster_object_get_position (selected)
                        : MUSTER_NO_UNIT;
  state->target = choose_target (state, is_new_turn ? MUSTER_NO_UNIT : state->target);
  moves = muster_board_state_list_moves (state);

  if ((state->tool == MUSTER_TOOL_PAINT && state->field->state.phase == MUSTER_FIELD_PHASE_OVER) ||
      (state->tool == MUSTER_TOOL_DISENGAGE && (is_new_turn || moves->len == 0)) ||
      (state->tool == MUSTER_TOOL_PLACE && state->selected == MUSTER_NO_UNIT))
    state->tool = MUSTER_TOOL_COMMAND;
}

static void
show_scene (MusterBattleMap *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_autoptr (MusterProjection) past =
      self->state.moment >= 0
          ? muster_field_battle_replay (self->state.battle, self->state.moment, MUSTER_AUDIENCE_GM)
          : NULL;
  MusterScene *scene = past != NULL ? muster_shown_map_build_scene (past->map, NULL, dark)
                                    : muster_board_state_build_scene (&self->state, dark);

  muster_battle_map_lay_picture (self, scene);
  muster_hex_map_show (self->map, scene);

  for (guint i = 0; past != NULL && i < past->map->action->len; i++)
    muster_hex_map_reveal (self->map, g_array_index (past->map->action, MusterHex, i));
}

static void
muster_battle_map_update (MusterView *view)
{
  MusterBattleMap *self = MUSTER_BATTLE_MAP (view);
  MusterFieldBattle *battle = muster_view_get_object (MUSTER_VIEW (self));
  gboolean is_new_turn = self->active != battle->active;

  self->state.battle = battle;
  self->active = battle->active;
  update_state (self, is_new_turn);
  muster_picture_loader_follow (&self->picture, muster_object_lookup (battle, battle->picture),
                                G_CALLBACK (on_decoded), self);

  show_scene (self);
  muster_hex_map_set_close (self->map,
                            muster_battle_get_state (battle) == MUSTER_BATTLE_STATE_UNDER_WAY);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->map),
                                   self->state.tool >= MUSTER_TOOL_PLACE ? "crosshair" : NULL);
  show_cursor (self);
  announce_log (self);

  follow_active (self, is_new_turn);
}

static gboolean
muster_battle_map_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_BATTLE_MAP (widget)->map));
}

static void
muster_battle_map_unroot (GtkWidget *widget)
{
  MUSTER_BATTLE_MAP (widget)->state.moment = -1;

  GTK_WIDGET_CLASS (muster_battle_map_parent_class)->unroot (widget);
}

static void
muster_battle_map_dispose (GObject *object)
{
  g_clear_object (&MUSTER_BATTLE_MAP (object)->picture);

  G_OBJECT_CLASS (muster_battle_map_parent_class)->dispose (object);

  g_clear_pointer (&MUSTER_BATTLE_MAP (object)->state.field, muster_field_free);
  g_clear_pointer (&MUSTER_BATTLE_MAP (object)->state.group, g_array_unref);
}

static void
muster_battle_map_class_init (MusterBattleMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_battle_map_dispose;
  widget_class->grab_focus = muster_battle_map_grab_focus;
  widget_class->unroot = muster_battle_map_unroot;
  MUSTER_VIEW_CLASS (klass)->update = muster_battle_map_update;

  g_type_ensure (MUSTER_TYPE_HEX_MAP);
  muster_set_template (klass, "muster-battle-map");
  muster_bind_children (klass, MusterBattleMap, map, readout);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  muster_battle_map_class_init_input (klass);
}

static void
muster_battle_map_init (MusterBattleMap *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->n_announced = G_MAXUINT;
  self->state.moment = -1;
  self->state.group = muster_ints_new (NULL, 0);

  muster_battle_map_init_input (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (muster_view_queue_update), self, G_CONNECT_SWAPPED);
}

const MusterBoardState *
muster_battle_map_get_state (MusterBattleMap *self)
{
  g_return_val_if_fail (MUSTER_IS_BATTLE_MAP (self), NULL);

  return &self->state;
}

void
muster_battle_map_select (MusterBattleMap *self, MusterPiece *piece)
{
  g_return_if_fail (MUSTER_IS_BATTLE_MAP (self));

  if (self->selected == muster_object_get_id (piece) && self->state.group->len == 0)
    return;

  g_array_set_size (self->state.group, 0);

  self->selected = muster_object_get_id (piece);
  muster_battle_map_set_tool (self, MUSTER_TOOL_COMMAND);

  /* The map must not slide away from under a pointer that has just clicked on it. */
  if (piece != NULL && muster_piece_is_on_map (piece) &&
      self->state.selected != muster_battle_map_get_pointed_unit (self))
    muster_hex_map_move_cursor (self->map, (MusterHex) { piece->column, piece->row });
}

void
muster_battle_map_set_tool (MusterBattleMap *self, MusterTool tool)
{
  g_return_if_fail (MUSTER_IS_BATTLE_MAP (self));

  self->state.tool = tool;
  muster_view_update (MUSTER_VIEW (self));
}

void
muster_battle_map_paint (MusterBattleMap *self, const MusterBrush *brush)
{
  g_return_if_fail (MUSTER_IS_BATTLE_MAP (self));

  self->brush = *brush;
  muster_battle_map_set_tool (self, MUSTER_TOOL_PAINT);
}

void
muster_battle_map_replay (MusterBattleMap *self, int n_entries)
{
  g_return_if_fail (MUSTER_IS_BATTLE_MAP (self));

  self->state.moment = n_entries;
  self->selected = 0;
  muster_view_queue_update (MUSTER_VIEW (self));
}

void
muster_battle_map_lay_picture (MusterBattleMap *self, MusterScene *scene)
{
  g_return_if_fail (MUSTER_IS_BATTLE_MAP (self));

  MusterFieldBattle *battle = self->state.battle;
  GdkTexture *texture = muster_picture_loader_get_texture (self->picture);

  if (texture != NULL)
    muster_scene_lay_picture (scene, texture, battle->picture_x, battle->picture_y,
                              battle->picture_span);
}
