/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/aftermath/muster-contingent-card.h"

#include <glib/gi18n.h>

#include "model/war/muster-aftermath.h"
#include "ui/aftermath/muster-loss-figures.h"
#include "ui/view/muster-children.h"
#include "ui/widgets/muster-badge.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterCasualtyRow, muster_casualty_row, MUSTER, CASUALTY_ROW, MusterView)

/* Its object is a #MusterCasualties. The card fills it in, having asked once for all rows. */
struct _MusterCasualtyRow
{
  MusterView parent_instance;

  GtkLabel *name;
  GtkLabel *outlook;
  MusterLossFigures *figures;
};

struct _MusterContingentCard
{
  MusterView parent_instance;

  GtkToggleButton *unfold;
  MusterBadge *badge;
  GtkLabel *name;
  GtkLabel *outlook;
  MusterMeter *meter;
  MusterLossFigures *figures;
  GtkWidget *units;
};

G_DEFINE_FINAL_TYPE (MusterCasualtyRow, muster_casualty_row, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (MusterContingentCard, muster_contingent_card, MUSTER_TYPE_VIEW)

static MusterBattle *
get_battle (MusterView *view)
{
  return muster_object_get_ancestor (muster_view_get_object (view), MUSTER_TYPE_BATTLE);
}

/* The focus may leave a figure after the aftermath has been dealt with, or undone. */
static gboolean
takes_edits (MusterView *view)
{
  return muster_view_is_editable (view) && muster_aftermath_is_pending (get_battle (view));
}

static void
show_outlook (GtkLabel *label, gint64 before, gint64 due, const char *unit)
{
  g_autofree char *from = g_strdup_printf ("%s%'" G_GINT64_FORMAT, unit, before);
  g_autofree char *to = g_strdup_printf ("%'" G_GINT64_FORMAT, before - due);

  if (due > before)
    muster_label_printf (label, _ ("Only %s left"), from);
  else if (due != 0)
    muster_label_printf_markup (label, "<span alpha='60%%'>%s → </span><b>%s</b>", from, to);
  else
    muster_label_printf_markup (label, "<span alpha='60%%'>%s</span>", from);

  muster_widget_set_tone (GTK_WIDGET (label), due > before ? "warning" : NULL);
}

static void
on_unit_edited (MusterView *self, MusterLoss loss, int count)
{
  MusterCasualties *row = muster_view_get_object (self);

  if (takes_edits (self) && row->unit != 0)
    muster_aftermath_edit (get_battle (self), muster_object_lookup (row, row->unit), loss, count);
}

static void
muster_casualty_row_class_init (MusterCasualtyRowClass *klass)
{
  muster_set_template (klass, "muster-casualty-row");
  muster_bind_children (klass, MusterCasualtyRow, name, outlook, figures);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_unit_edited);
}

static void
muster_casualty_row_init (MusterCasualtyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_row (MusterCasualtyRow *self, const MusterAftermathRow *row, gboolean is_pending)
{
  /* Translators: comes before a formation's strength, as in “STR 2 → 1” */
  const char *unit = row->kept->heads_each > 1 ? _ ("STR ") : "";
  gint64 figures[MUSTER_N_LOSSES];

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    figures[loss] = row->figures[loss];

  gtk_label_set_text (self->name, row->kept->name);
  muster_loss_figures_set_in_strength (self->figures, row->kept->heads_each > 1);
  muster_loss_figures_show (self->figures, row->kept->name, figures,
                            is_pending && row->unit != NULL);

  if (row->unit != NULL)
    show_outlook (self->outlook, muster_unit_get_strength (row->unit),
                  muster_aftermath_row_count_due (row), unit);
  else
    gtk_label_set_text (self->outlook, _ ("Deleted"));
}

static void
show_units (MusterContingentCard *self, MusterProposal *rows, gboolean is_pending)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  gboolean is_unfolded = gtk_toggle_button_get_active (self->unfold);
  GtkWidget *child;

  muster_proposal_foreach (row, rows)
    if (is_unfolded)
      g_ptr_array_add (kept, row->kept);

  gtk_button_set_icon_name (GTK_BUTTON (self->unfold),
                            is_unfolded ? "pan-down-symbolic" : "pan-end-symbolic");
  muster_children_sync (self->units, muster_casualty_row_get_type (), kept->pdata, kept->len);
  child = gtk_widget_get_first_child (self->units);

  for (guint i = 0; i < kept->len; i++, child = gtk_widget_get_next_sibling (child))
    show_row (MUSTER_CASUALTY_ROW (child), &g_array_index (rows, MusterAftermathRow, i),
              is_pending);
}

static void
show_strength (MusterContingentCard *self, MusterContingent *contingent, gint64 due)
{
  MusterArmy *army = muster_object_lookup (contingent, contingent->army);
  MusterFaction *faction = muster_object_lookup (contingent, contingent->faction);
  MusterColour colour = faction != NULL ? faction->colour : MUSTER_COLOUR_SLATE;
  MusterHeads heads = army != NULL ? muster_army_count_heads (army) : (MusterHeads) { 0 };
  double whole = (double) MAX (heads.full, 1);
  double lost = (double) CLAMP (due, 0, heads.present) / whole;
  double left = (double) heads.present / whole - lost;
  const MusterSegment segments[] = {
    { left, muster_colour_get_tone (colour) },
    { lost, "lost" },
    { 1 - left - lost, "empty" },
  };

  muster_badge_show (self->badge, (MusterShape) contingent->side, colour,
                     faction != NULL ? faction->emblem : MUSTER_EMBLEM_BANNER);
  muster_meter_show_segments (self->meter, segments, G_N_ELEMENTS (segments));

  if (army != NULL)
    show_outlook (self->outlook, heads.present, due, "");
  else
    gtk_label_set_text (self->outlook, _ ("Deleted"));
}

static void
on_total_edited (MusterView *self, MusterLoss loss, int heads)
{
  if (takes_edits (self))
    muster_aftermath_edit_total (muster_view_get_object (self), loss, heads);
}

static void
muster_contingent_card_update (MusterView *view)
{
  MusterContingentCard *self = MUSTER_CONTINGENT_CARD (view);
  MusterContingent *contingent = muster_view_get_object (view);
  gboolean is_pending = muster_aftermath_is_pending (get_battle (view));
  g_autoptr (GArray) rows = muster_aftermath_list_rows (get_battle (view));
  gint64 totals[MUSTER_N_LOSSES] = { 0 };
  gint64 due = 0;

  for (guint i = rows->len; i-- > 0;)
    if (g_array_index (rows, MusterAftermathRow, i).kept->contingent !=
        muster_object_get_id (contingent))
      g_array_remove_index (rows, i);

  muster_proposal_foreach (row, rows)
    {
      due += muster_casualties_count_heads (row->kept, muster_aftermath_row_count_due (row));
      for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
        totals[loss] += muster_casualties_count_heads (row->kept, row->figures[loss]);
    }

  gtk_label_set_text (self->name, contingent->name);
  muster_accessible_printf (GTK_WIDGET (self->unfold), _ ("Show the Units of %s"),
                            contingent->name);
  muster_loss_figures_show (self->figures, contingent->name, totals, is_pending && rows->len > 0);
  show_strength (self, contingent, due);
  show_units (self, rows, is_pending);
}

static void
muster_contingent_card_class_init (MusterContingentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_VIEW_CLASS (klass)->update = muster_contingent_card_update;

  g_type_ensure (MUSTER_TYPE_LOSS_FIGURES);
  muster_set_template (klass, "muster-contingent-card");
  muster_bind_children (klass, MusterContingentCard, unfold, badge, name, outlook, meter, figures,
                        units);
  gtk_widget_class_bind_template_callback (widget_class, muster_view_update);
  gtk_widget_class_bind_template_callback (widget_class, on_total_edited);
}

static void
muster_contingent_card_init (MusterContingentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
