/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/creatures/muster-creature-filters.h"

#include <glib/gi18n.h>

#include "io/bestiary/muster-bestiary.h"
#include "ui/statblock/muster-levels.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterFiltersForm, muster_filters_form, MUSTER, FILTERS_FORM, AdwBin)

struct _MusterFiltersForm
{
  AdwBin parent_instance;

  GtkLabel *level_label;
  GtkDropDown *lowest;
  GtkDropDown *highest;
  GtkDropDown *trait;
  GtkDropDown *source;
  GtkCheckButton *spellcasters;
  GtkWidget *reset_button;

  gboolean is_filling;
};

struct _MusterCreatureFilters
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkWidget *count;

  /* Built when first opened, as its menus cost more than the list that it filters. */
  MusterFiltersForm *form;
  GListModel *entries;
  MusterFamily family;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterFiltersForm, muster_filters_form, ADW_TYPE_BIN)
G_DEFINE_FINAL_TYPE (MusterCreatureFilters, muster_creature_filters, ADW_TYPE_BIN)

/* Returns NULL for the first choice, which is "Any". */
static const char *
get_choice (GtkDropDown *menu)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (menu);

  return item != NULL && gtk_drop_down_get_selected (menu) > 0 ? gtk_string_object_get_string (item)
                                                               : NULL;
}

static double
get_level (GtkDropDown *menu, double any)
{
  const char *choice = get_choice (menu);
  double level;

  return choice != NULL && muster_level_parse (choice, &level, NULL) ? level : any;
}

/* What was chosen stays chosen, even if nothing has it any more. */
static void
set_choices (GtkDropDown *menu, GStrv choices)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) choices);
  g_autofree char *chosen = g_strdup (get_choice (menu));
  guint position = 0;

  while (chosen != NULL && choices[position] != NULL && !g_str_equal (choices[position], chosen))
    position++;
  if (chosen != NULL && choices[position] == NULL)
    gtk_string_list_append (list, chosen);

  gtk_string_list_splice (list, 0, 0, (const char *const[]) { _ ("Any"), NULL });
  gtk_drop_down_set_model (menu, G_LIST_MODEL (list));
  gtk_drop_down_set_selected (menu, chosen != NULL ? position + 1 : 0);
}

static void
fill (MusterFiltersForm *self, GListModel *entries, MusterFamily family)
{
  g_auto (GStrv) levels = muster_family_list_levels (family);
  g_auto (GStrv) traits = muster_bestiary_list_traits (entries);
  g_auto (GStrv) sources = muster_bestiary_list_sources (entries);

  gtk_label_set_text (self->level_label, muster_family_get_level_label (family));

  self->is_filling = TRUE;
  set_choices (self->lowest, levels);
  set_choices (self->highest, levels);
  set_choices (self->trait, traits);
  set_choices (self->source, sources);
  self->is_filling = FALSE;
}

static void
on_changed (MusterFiltersForm *self)
{
  MusterCreatureFilters *filters = MUSTER_CREATURE_FILTERS (
      gtk_widget_get_ancestor (GTK_WIDGET (self), MUSTER_TYPE_CREATURE_FILTERS));
  int n_used = (get_choice (self->lowest) != NULL || get_choice (self->highest) != NULL) +
               (get_choice (self->trait) != NULL) + (get_choice (self->source) != NULL) +
               gtk_check_button_get_active (self->spellcasters);

  if (self->is_filling)
    return;

  muster_label_printf (GTK_LABEL (filters->count), "%d", n_used);
  gtk_widget_set_visible (filters->count, n_used > 0);
  gtk_widget_set_sensitive (self->reset_button, n_used > 0);
  g_signal_emit (filters, changed_signal, 0);
}

static void
reset (MusterFiltersForm *self)
{
  self->is_filling = TRUE;
  gtk_drop_down_set_selected (self->lowest, 0);
  gtk_drop_down_set_selected (self->highest, 0);
  gtk_drop_down_set_selected (self->trait, 0);
  gtk_drop_down_set_selected (self->source, 0);
  gtk_check_button_set_active (self->spellcasters, FALSE);
  self->is_filling = FALSE;

  on_changed (self);
}

static void
muster_filters_form_class_init (MusterFiltersFormClass *klass)
{
  muster_set_template (klass, "muster-filters-form");
  muster_bind_children (klass, MusterFiltersForm, level_label, lowest, highest, trait, source,
                        spellcasters, reset_button);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_changed);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), reset);
}

static void
muster_filters_form_init (MusterFiltersForm *self)
{
  g_autoptr (GtkExpression) text =
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_accessible_printf (GTK_WIDGET (self->lowest), "%s", _ ("Lowest"));
  muster_accessible_printf (GTK_WIDGET (self->highest), "%s", _ ("Highest"));
  gtk_drop_down_set_expression (self->trait, text);
  gtk_drop_down_set_expression (self->source, text);
}

static void
on_opening (GtkMenuButton *button, gpointer user_data)
{
  MusterCreatureFilters *self = user_data;

  if (self->form == NULL)
    {
      self->form = g_object_new (muster_filters_form_get_type (), NULL);
      gtk_menu_button_set_popover (button,
                                   g_object_new (GTK_TYPE_POPOVER, "child", self->form, NULL));
    }

  fill (self->form, self->entries, self->family);
}

static void
muster_creature_filters_dispose (GObject *object)
{
  g_clear_object (&MUSTER_CREATURE_FILTERS (object)->entries);

  G_OBJECT_CLASS (muster_creature_filters_parent_class)->dispose (object);
}

static void
muster_creature_filters_class_init (MusterCreatureFiltersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_creature_filters_dispose;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_CREATURE_FILTERS, G_SIGNAL_RUN_LAST, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 0);

  muster_set_template (klass, "muster-creature-filters");
  muster_bind_children (klass, MusterCreatureFilters, button, count);
}

static void
muster_creature_filters_init (MusterCreatureFilters *self)
{
  self->entries = G_LIST_MODEL (g_object_ref (muster_bestiary_get_default ()));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_opening, self, NULL);
}

void
muster_creature_filters_offer (MusterCreatureFilters *self,
                               GListModel *entries,
                               MusterFamily family)
{
  g_return_if_fail (MUSTER_IS_CREATURE_FILTERS (self));

  g_set_object (&self->entries, entries);
  self->family = family;
}

void
muster_creature_filters_apply (MusterCreatureFilters *self, MusterBestiaryQuery *query)
{
  double lowest, highest;

  g_return_if_fail (MUSTER_IS_CREATURE_FILTERS (self));

  if (self->form == NULL)
    return;

  lowest = get_level (self->form->lowest, MUSTER_MIN_LEVEL);
  highest = get_level (self->form->highest, MUSTER_MAX_LEVEL);
  query->min_level = MIN (lowest, highest);
  query->max_level = MAX (lowest, highest);
  query->spellcasters = gtk_check_button_get_active (self->form->spellcasters);
  g_set_str (&query->trait, get_choice (self->form->trait));
  g_set_str (&query->source, get_choice (self->form->source));
}

void
muster_creature_filters_reset (MusterCreatureFilters *self)
{
  g_return_if_fail (MUSTER_IS_CREATURE_FILTERS (self));

  if (self->form != NULL)
    reset (self->form);
}
