/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/field/muster-piece-card.h"

#include <glib/gi18n.h>

#include "model/campaign/muster-campaign.h"
#include "model/field/muster-field-command.h"
#include "model/field/muster-field-effects.h"
#include "model/field/muster-field-plan.h"
#include "rules/muster-string.h"
#include "ui/field/muster-commander-form.h"
#include "ui/field/muster-effect-row.h"
#include "ui/field/muster-effects-form.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-page.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-figure-row.h"
#include "ui/widgets/muster-stepper.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-unit-symbol.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterPieceCard
{
  MusterView parent_instance;

  MusterUnitSymbol *symbol;
  GtkLabel *name;
  GtkLabel *kind;
  GtkMenuButton *give;
  MusterFigureRow *figures;
  GtkLabel *standing;
  GtkWidget *effects;
  GtkLabel *notes;
  GtkLabel *command;

  GtkWidget *controls;
  MusterView *commander;
  GtkWidget *health_row;
  MusterStepper *health;
  GtkSwitch *hidden;
  GtkWidget *reserve;
  GtkWidget *morale;
  GtkWidget *withdraw;

  const MusterBoardState *state;
};

G_DEFINE_FINAL_TYPE (MusterPieceCard, muster_piece_card, MUSTER_TYPE_VIEW)

static MusterFieldBattle *
get_battle (gpointer self)
{
  return muster_object_get_ancestor (muster_view_get_object (self), MUSTER_TYPE_FIELD_BATTLE);
}

static void
give (gpointer self, MusterOrderKind kind, int amount)
{
  int unit = (int) muster_object_get_position (muster_view_get_object (self));

  muster_give_order (self, get_battle (self), (MusterOrder) { kind, unit, .amount = amount }, NULL);
}

static void
show_kind (MusterPieceCard *self, const MusterUnitStats *stats)
{
  g_autoptr (GString) kind = g_string_new (muster_unit_type_get_name (stats->type));
  g_autoptr (GString) meanings = g_string_new (NULL);

  for (MusterFeature feature = 1; feature < 1 << MUSTER_N_FEATURES; feature <<= 1)
    if (stats->features & feature)
      {
        g_string_append_printf (kind, " · %s", muster_feature_get_name (feature));
        g_string_append_printf (meanings, "%s: %s\n", muster_feature_get_name (feature),
                                muster_feature_get_description (feature));
      }

  gtk_label_set_text (self->kind, kind->str);
  muster_widget_describe (GTK_WIDGET (self->kind), g_strchomp (meanings->str));
}

static void
show_standing (MusterPieceCard *self, MusterPiece *piece)
{
  const MusterField *field = self->state->field;
  int unit = (int) muster_object_get_position (piece);
  MusterUnitFigures figures = muster_piece_get_figures (piece, field);
  MusterTerrain terrain =
      field->units[unit].on_map ? field->terrain[piece->row][piece->column] : MUSTER_TERRAIN_OPEN;
  g_autoptr (GString) facts = g_string_new (NULL);
  g_autofree char *effect =
      field->units[unit].on_map
          ? muster_field_effect_describe (
                &muster_field_get_ground (field, field->units[unit].hex)->effect)
          : g_strdup ("");
  g_autofree char *ground = muster_excerpt (
      muster_field_battle_name_terrain (self->state->battle, terrain), MUSTER_LONGEST_SHOWN_NAME);

  if (terrain == MUSTER_TERRAIN_HILL && figures.range > 1)
    muster_string_take (facts, " · ", g_strdup (_ ("On a hill: range doubled")));
  if (*effect != '\0')
    /* Translators: a kind of terrain, and what it does for a unit that stands there */
    muster_string_take (facts, " · ", g_strdup_printf (C_ ("terrain", "%s: %s"), ground, effect));
  if (muster_field_is_barraged (field, unit))
    muster_string_take (facts, " · ",
                        g_strdup (_ ("Under a Barrage: disadvantage on its attacks")));
  if (self->state->group->len > 0)
    muster_string_take (
        facts, " · ",
        g_strdup_printf (
            ngettext ("Selected with %u other", "Selected with %u others", self->state->group->len),
            self->state->group->len));

  muster_figure_row_show (self->figures, &figures);
  muster_label_set_or_hide (self->standing, facts->str);
}

static void
show_controls (MusterPieceCard *self, MusterPiece *piece)
{
  MusterBattle *battle = MUSTER_BATTLE (get_battle (self));
  gboolean is_on_map = muster_piece_is_on_map (piece);

  muster_view_set_object (self->commander, gtk_widget_get_visible (self->controls) ? piece : NULL);
  muster_stepper_set_value (self->health, piece->strength);
  gtk_switch_set_active (self->hidden, piece->hidden);

  gtk_widget_set_sensitive (self->controls, battle->result == MUSTER_RESULT_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->give), battle->result == MUSTER_RESULT_NONE);
  gtk_widget_set_visible (self->health_row, battle->started);
  gtk_widget_set_visible (self->reserve, is_on_map);
  gtk_widget_set_visible (self->morale, battle->started && is_on_map);
  gtk_widget_set_visible (self->withdraw, !battle->started);
}

static void
on_effects_wanted (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (
        button, g_object_new (GTK_TYPE_POPOVER, "halign", GTK_ALIGN_END, "child",
                              muster_effects_form_new (MUSTER_PIECE_CARD (self)->state), NULL));
}

static void
on_hidden_changed (MusterPieceCard *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_piece_set_hidden (muster_view_get_object (MUSTER_VIEW (self)),
                             gtk_switch_get_active (self->hidden));
}

static void
on_strength_changed (MusterPieceCard *self)
{
  MusterPiece *piece = muster_view_get_object (MUSTER_VIEW (self));

  if (muster_view_is_editable (MUSTER_VIEW (self)))
    give (self, MUSTER_ORDER_KIND_DAMAGE,
          piece->strength - muster_stepper_get_value (self->health));
}

static void
on_order (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* From the map, the keyboard goes on to any roll that follows. */
  gtk_widget_grab_focus (gtk_widget_get_ancestor (widget, MUSTER_TYPE_PAGE));
  give (widget,
        g_str_equal (action, "piece.remove") ? MUSTER_ORDER_KIND_REMOVE
                                             : MUSTER_ORDER_KIND_CALL_MORALE,
        0);
}

static void
on_withdraw (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_field_battle_withdraw (get_battle (widget), muster_view_get_object (MUSTER_VIEW (widget)));
}

static void
muster_piece_card_update (MusterView *view)
{
  MusterPieceCard *self = MUSTER_PIECE_CARD (view);
  MusterPiece *piece = muster_view_get_object (MUSTER_VIEW (self));
  MusterCharacter *commander = muster_piece_get_commander (piece);
  g_autoptr (GPtrArray) rulings = muster_piece_list_rulings (piece);
  g_autofree char *name = muster_piece_dup_label (piece);
  g_autofree char *notes =
      muster_excerpt (muster_piece_get_notes (piece), MUSTER_LONGEST_SHOWN_NOTES);
  g_autofree char *who =
      muster_excerpt (muster_object_get_name (commander), MUSTER_LONGEST_SHOWN_NAME);
  MusterUnitStats stats = muster_piece_get_stats (piece);
  g_autofree char *charisma = muster_format_signed (muster_piece_get_charisma (piece));

  muster_unit_symbol_show (self->symbol, muster_piece_get_symbol (piece));
  gtk_label_set_text (self->name, name);
  show_kind (self, &stats);
  muster_children_sync (self->effects, MUSTER_TYPE_EFFECT_ROW, rulings->pdata, rulings->len);
  gtk_widget_set_visible (self->effects, rulings->len > 0);
  muster_label_set_or_hide (self->notes, notes);

  gtk_widget_set_visible (GTK_WIDGET (self->command),
                          commander != NULL && !gtk_widget_get_visible (self->controls));
  /* Translators: a character, and a modifier such as “+2” */
  muster_label_printf_markup (self->command, _ ("%s commands: <b>%s</b> to rolls"), who, charisma);
  show_controls (self, piece);
}

static void
muster_piece_card_class_init (MusterPieceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_piece_card_update;

  gtk_widget_class_install_action (widget_class, "piece.check-morale", NULL, on_order);
  gtk_widget_class_install_action (widget_class, "piece.remove", NULL, on_order);
  gtk_widget_class_install_action (widget_class, "piece.withdraw", NULL, on_withdraw);

  g_type_ensure (MUSTER_TYPE_COMMANDER_FORM);
  g_type_ensure (MUSTER_TYPE_FIGURE_ROW);
  muster_set_template (klass, "muster-piece-card");
  muster_bind_children (klass, MusterPieceCard, symbol, name, kind, give, figures, standing,
                        effects, notes, command, controls, commander, health_row, health, hidden,
                        reserve, morale, withdraw);
  gtk_widget_class_bind_template_callback (widget_class, on_hidden_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_strength_changed);
}

static void
muster_piece_card_init (MusterPieceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  muster_stepper_set_subject (self->health, _ ("Strength"));
  gtk_menu_button_set_create_popup_func (self->give, on_effects_wanted, self, NULL);
}

void
muster_piece_card_show (MusterPieceCard *self, const MusterBoardState *state, MusterPiece *piece)
{
  gboolean is_editing = state->selected != MUSTER_NO_UNIT;
  gboolean changes_mode = gtk_widget_get_visible (self->controls) != is_editing;

  self->state = state;
  gtk_widget_set_visible (GTK_WIDGET (self), piece != NULL);
  gtk_widget_set_visible (self->controls, is_editing);
  muster_view_set_object (MUSTER_VIEW (self), piece);

  if (changes_mode)
    muster_view_update (MUSTER_VIEW (self));
  if (piece != NULL)
    show_standing (self, piece);
}

void
muster_piece_card_offer_effects (MusterPieceCard *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->give)))
    gtk_menu_button_popup (self->give);
}
