/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-piece-list.h"

#include <glib/gi18n.h>

#include "model/field/muster-field-command.h"
#include "model/field/muster-field-replay.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-paging.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-unit-symbol.h"
#include "ui/widgets/muster-widget-utils.h"

#define PIP_WIDTH 7
#define WIDEST_METER 35

G_DECLARE_FINAL_TYPE (MusterPieceRow, muster_piece_row, MUSTER, PIECE_ROW, AdwBin)

struct _MusterPieceRow
{
  AdwBin parent_instance;

  GtkLabel *lead;
  MusterUnitSymbol *symbol;
  GtkLabel *name;
  GtkLabel *number;
  GtkImage *mark;
  MusterMeter *strength;
};

struct _MusterPieceList
{
  AdwBin parent_instance;

  GtkListView *list;
  GPtrArray *pieces;
  /* During a replay, the battle as it stood then. */
  MusterField *past;

  /* A blank item for each piece, so that a new order refills the rows and does not make others. */
  GtkStringList *slots;
  GtkSliceListModel *shown;
  /* The list items that have a row, which show() brings up to date. */
  GPtrArray *bound;
  gboolean has_numbers;
  guint active_position;
  MusterId active;
  GArray *selected;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (MusterPieceRow, muster_piece_row, ADW_TYPE_BIN)
G_DEFINE_FINAL_TYPE (MusterPieceList, muster_piece_list, ADW_TYPE_BIN)

static void
muster_piece_row_class_init (MusterPieceRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "piecerow");
  muster_set_template (klass, "muster-piece-row");
  muster_bind_children (klass, MusterPieceRow, lead, symbol, name, number, mark, strength);
}

static void
muster_piece_row_init (MusterPieceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static MusterFieldUnit
get_state (MusterPieceList *self, MusterPiece *piece)
{
  if (self->past != NULL)
    return self->past->units[muster_object_get_position (piece)];

  return (MusterFieldUnit) {
    .stats = muster_piece_get_stats (piece),
    .hex = { piece->column, piece->row },
    .on_map = muster_piece_is_on_map (piece),
    .withdrawn = piece->withdrawn,
    .surprised = piece->surprised,
    .hidden = piece->hidden,
  };
}

static const char *
get_mark (MusterPiece *piece, const MusterFieldUnit *unit)
{
  if (unit->stats.strength == 0)
    return "muster-skull-symbolic";
  if (unit->withdrawn)
    return "muster-fled-symbolic";
  if (!unit->on_map)
    return "muster-planned-symbolic";
  if (unit->surprised)
    return "muster-spy-symbolic";
  if (unit->hidden)
    return "view-conceal-symbolic";

  return muster_piece_get_commander (piece) != NULL ? "muster-troop-symbolic" : NULL;
}

/* What tells two units of one name apart comes last: a number, or an owner in brackets. */
static void
show_name (MusterPieceRow *row, const char *name)
{
  const char *space = strrchr (name, ' ');
  gboolean is_numbered =
      space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 0, G_MAXINT, NULL, NULL);
  g_autofree char *stem = is_numbered ? g_strndup (name, space - name) : g_strdup (name);

  gtk_label_set_text (row->name, stem);
  gtk_label_set_ellipsize (row->name, g_str_has_suffix (name, ")") ? PANGO_ELLIPSIZE_MIDDLE
                                                                   : PANGO_ELLIPSIZE_END);
  gtk_label_set_text (row->number, is_numbered ? space : "");
  gtk_widget_set_visible (GTK_WIDGET (row->number), is_numbered);
}

static void
show_row (MusterPieceList *self, GtkListItem *item)
{
  MusterPieceRow *row = MUSTER_PIECE_ROW (gtk_list_item_get_child (item));
  MusterPiece *piece = self->pieces->pdata[gtk_list_item_get_position (item)];
  g_autofree char *name = muster_piece_dup_label (piece);
  MusterFieldUnit unit = get_state (self, piece);
  g_autofree char *place = muster_field_unit_describe_place (&unit);
  g_autofree char *initiative =
      piece->has_initiative ? g_strdup_printf ("%d", piece->initiative) : NULL;
  g_autofree char *label = NULL;
  int strength = unit.stats.strength;
  int full = muster_piece_get_full_strength (piece);
  const char *mark = get_mark (piece, &unit);

  /* A unit that has yet to roll keeps room for its number, so that the symbols line up. */
  gtk_label_set_text (row->lead, initiative != NULL ? initiative : "");
  gtk_widget_set_visible (GTK_WIDGET (row->lead), self->has_numbers);
  muster_unit_symbol_show (row->symbol, muster_piece_get_symbol (piece));
  show_name (row, name);
  gtk_widget_set_visible (GTK_WIDGET (row->mark), mark != NULL);
  muster_image_set_icon (row->mark, mark);
  muster_meter_show_steps (row->strength, strength, full, muster_side_get_tone (piece->side));
  gtk_widget_set_size_request (GTK_WIDGET (row->strength), MIN (full * PIP_WIDTH, WIDEST_METER),
                               -1);

  muster_widget_set_class (GTK_WIDGET (row), "active",
                           muster_object_get_id (piece) == self->active);
  muster_widget_set_class (GTK_WIDGET (row), "chosen",
                           muster_ints_find (self->selected, muster_object_get_id (piece)) >= 0);
  muster_widget_set_class (GTK_WIDGET (row), "spent",
                           !unit.on_map ||
                               gtk_list_item_get_position (item) < self->active_position);

  /* Translators: a unit, its hex or why it has none, and its strength */
  label = g_strdup_printf (_ ("%s, %s, STR %d of %d"), name, place, strength, full);
  gtk_list_item_set_accessible_label (item, label);
}

static GdkContentProvider *
on_drag_prepare (GtkListItem *item, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (
      GTK_WIDGET (MUSTER_PIECE_ROW (gtk_list_item_get_child (item))->symbol));
  MusterPieceList *self = MUSTER_PIECE_LIST (
      gtk_widget_get_ancestor (gtk_list_item_get_child (item), MUSTER_TYPE_PIECE_LIST));

  gtk_drag_source_set_icon (source, icon, 0, 0);

  return gdk_content_provider_new_typed (MUSTER_TYPE_PIECE,
                                         self->pieces->pdata[gtk_list_item_get_position (item)]);
}

static void
on_right_clicked (GtkListItem *item)
{
  gtk_widget_activate_action (gtk_list_item_get_child (item), "list.activate-item", "u",
                              gtk_list_item_get_position (item));
}

static void
on_setup (MusterPieceList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (muster_piece_row_get_type (), NULL);
  GtkEventController *drag = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_right_clicked), item);
  gtk_widget_add_controller (row, click);
  g_signal_connect_swapped (drag, "prepare", G_CALLBACK (on_drag_prepare), item);
  gtk_widget_add_controller (row, drag);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (MusterPieceList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  show_row (self, item);
}

static void
on_unbind (MusterPieceList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
on_activate (MusterPieceList *self, guint position)
{
  g_signal_emit (self, chosen_signal, 0, self->pieces->pdata[position]);
}

/* Those without initiative go by side, and the destroyed go last. */
static int
get_rank (MusterPieceList *self, MusterPiece *piece)
{
  if (!piece->has_initiative)
    return 1 + (int) piece->side;

  return get_state (self, piece).stats.strength > 0 ? 0 : 1 + MUSTER_N_SIDES;
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer self)
{
  return get_rank (self, (MusterPiece *) a) - get_rank (self, (MusterPiece *) b);
}

static void
resize (GtkStringList *slots, guint n_wanted)
{
  guint n_slots = g_list_model_get_n_items (G_LIST_MODEL (slots));

  if (n_slots > n_wanted)
    gtk_string_list_splice (slots, n_wanted, n_slots - n_wanted, NULL);

  for (; n_slots < n_wanted; n_slots++)
    gtk_string_list_append (slots, "");
}

static void
muster_piece_list_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_PIECE_LIST (object)->past, muster_field_free);
  g_array_unref (MUSTER_PIECE_LIST (object)->selected);
  g_ptr_array_unref (MUSTER_PIECE_LIST (object)->bound);
  g_ptr_array_unref (MUSTER_PIECE_LIST (object)->pieces);

  G_OBJECT_CLASS (muster_piece_list_parent_class)->finalize (object);
}

static void
muster_piece_list_class_init (MusterPieceListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_piece_list_finalize;

  chosen_signal = g_signal_new ("chosen", MUSTER_TYPE_PIECE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, MUSTER_TYPE_PIECE);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "piecelist");
}

static void
muster_piece_list_init (MusterPieceList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);

  self->bound = g_ptr_array_new ();
  self->selected = muster_ints_new (NULL, 0);
  self->pieces = g_ptr_array_new_with_free_func (g_object_unref);
  self->slots = gtk_string_list_new (NULL);
  self->shown = gtk_slice_list_model_new (G_LIST_MODEL (self->slots), 0, 0);
  self->list = GTK_LIST_VIEW (gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->shown))), factory));

  gtk_list_view_set_single_click_activate (self->list, TRUE);
  gtk_list_view_set_tab_behavior (self->list, GTK_LIST_TAB_ITEM);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  muster_accessible_printf (GTK_WIDGET (self->list), "%s", _ ("Units"));
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_activate), self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
  muster_paging_attach (self->shown, gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)));
}

void
muster_piece_list_show (MusterPieceList *self, const MusterBoardState *state)
{
  const int *order = muster_field_get_turn_order (state->field);
  MusterPiece *active = muster_board_state_get_active (state);
  gboolean is_new_turn = self->active != muster_object_get_id (active);
  GPtrArray *pieces = self->pieces;

  g_clear_pointer (&self->past, muster_field_free);
  if (state->moment >= 0)
    self->past = muster_field_battle_pack_past (state->battle, state->moment);

  g_ptr_array_set_size (pieces, 0);

  for (int i = 0; i < state->field->n_units; i++)
    if (!muster_piece_is_vacant (muster_field_battle_get_piece (state->battle, order[i])))
      g_ptr_array_add (pieces,
                       g_object_ref (muster_field_battle_get_piece (state->battle, order[i])));

  g_ptr_array_sort_values_with_data (pieces, compare_ranks, self);
  self->has_numbers = MUSTER_BATTLE (state->battle)->started;
  self->active = muster_object_get_id (active);
  g_array_set_size (self->selected, 0);
  for (guint i = 0; i < pieces->len; i++)
    if (muster_board_state_is_selected (state, pieces->pdata[i]))
      g_array_append_vals (self->selected, &(MusterId) { muster_object_get_id (pieces->pdata[i]) },
                           1);

  if (!g_ptr_array_find (pieces, active, &self->active_position))
    self->active_position = 0;

  resize (self->slots, pieces->len);
  for (guint i = 0; i < self->bound->len; i++)
    show_row (self, self->bound->pdata[i]);

  if (is_new_turn && active != NULL)
    {
      muster_paging_reach (self->shown, self->active_position);
      gtk_list_view_scroll_to (self->list, self->active_position, GTK_LIST_SCROLL_NONE, NULL);
    }
}
