/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bestiary/muster-creature-list.h"

#include <glib/gi18n.h>

#include "model/core/muster-record.h"
#include "ui/bestiary/muster-entry-row.h"
#include "ui/creatures/muster-creature-filters.h"
#include "ui/view/muster-view.h"
#include "ui/widgets/muster-paging.h"
#include "ui/widgets/muster-template.h"

/* On one of the campaign's entries: what its statblock was when the entry was made. */
#define RECORD_KEY "muster-record"
#define MAX_HEADING_HEIGHT 40

struct _MusterCreatureList
{
  MusterView parent_instance;

  GtkEditable *search;
  MusterCreatureFilters *filters;
  GtkWidget *nothing;
  GtkListView *list;

  MusterFamily family;
  GListStore *own;
  GtkFilter *of_this_game;
  GtkFilter *of_another_game;
  GListModel *entries;
  MusterBestiaryQuery *query;
  GtkFilter *filter;
  GListModel *matches;
  GtkSliceListModel *shown;
  GtkSingleSelection *selection;
  GPtrArray *spare_rows;
  gboolean is_filled;
};

enum
{
  SIGNAL_SELECTED,
  SIGNAL_ACTIVATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterCreatureList, muster_creature_list, MUSTER_TYPE_VIEW)

static gboolean
matches (gpointer entry, gpointer query)
{
  return muster_bestiary_query_matches (query, entry);
}

static gboolean
is_of_this_game (gpointer entry, gpointer self)
{
  return ((MusterBestiaryEntry *) entry)->family == MUSTER_CREATURE_LIST (self)->family;
}

static gboolean
is_of_another_game (gpointer entry, gpointer self)
{
  return !is_of_this_game (entry, self);
}

/* Returns the filter of the new section, which @sections owns. */
static GtkFilter *
add_section (MusterCreatureList *self, GListStore *sections, GtkCustomFilterFunc belongs)
{
  GtkFilter *filter = GTK_FILTER (gtk_custom_filter_new (belongs, self, NULL));
  g_autoptr (GtkFilterListModel) section = gtk_filter_list_model_new (
      G_LIST_MODEL (g_object_ref (muster_bestiary_get_default ())), filter);

  g_list_store_append (sections, section);

  return filter;
}

static guint
find (gpointer entries, MusterStatblock *statblock)
{
  MusterBestiaryEntry *stored =
      muster_campaign_of (statblock) == NULL
          ? muster_bestiary_lookup (muster_bestiary_get_default (), statblock->key)
          : NULL;

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MusterBestiaryEntry) entry = g_list_model_get_item (entries, i);

      if (entry == stored || entry->statblock == statblock)
        return i;
    }

  return GTK_INVALID_LIST_POSITION;
}

/* An entry is kept for as long as it is true, and with it the selection. */
static MusterBestiaryEntry *
ensure_entry (MusterCreatureList *self, MusterStatblock *statblock)
{
  g_autoptr (MusterBestiaryEntry) known =
      g_list_model_get_item (G_LIST_MODEL (self->own), find (self->own, statblock));
  GVariant *record = muster_object_get_record (statblock);
  MusterBestiaryEntry *entry;

  if (known != NULL && g_object_get_data (G_OBJECT (known), RECORD_KEY) == record)
    return g_steal_pointer (&known);

  entry = muster_bestiary_entry_new (statblock);
  g_object_set_data_full (G_OBJECT (entry), RECORD_KEY, g_variant_ref (record),
                          (GDestroyNotify) g_variant_unref);

  return entry;
}

static void
select_position (MusterCreatureList *self, guint position)
{
  if (position >= g_list_model_get_n_items (self->matches))
    return;

  muster_paging_reach (self->shown, position);
  gtk_list_view_scroll_to (self->list, position, GTK_LIST_SCROLL_SELECT, NULL);
}

static void
scroll_to_selected (gpointer data)
{
  g_autoptr (MusterCreatureList) self = data;

  if (self->selection != NULL)
    select_position (self, gtk_single_selection_get_selected (self->selection));
}

/* A tick comes before its frame is laid out, and an idle after. */
static gboolean
on_revealing_frame (GtkWidget *self, GdkFrameClock *clock, gpointer user_data)
{
  g_idle_add_once (scroll_to_selected, g_object_ref (self));

  return G_SOURCE_REMOVE;
}

static gboolean
scroll_to_top (gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, 0);

  return G_SOURCE_REMOVE;
}

/* A list view puts its first row at the very top, and so that row's heading out of sight. */
static void
on_list_resized (GtkAdjustment *adjustment)
{
  double value = gtk_adjustment_get_value (adjustment);

  if (value > 0 && value < MAX_HEADING_HEIGHT)
    g_idle_add_full (G_PRIORITY_DEFAULT, scroll_to_top, g_object_ref (adjustment), g_object_unref);
}

static void
on_selected (MusterCreatureList *self)
{
  gtk_widget_set_visible (self->nothing, muster_creature_list_get_selected (self) == NULL);
  g_signal_emit (self, signals[SIGNAL_SELECTED], 0);
}

static void
on_query_changed (MusterCreatureList *self)
{
  muster_bestiary_query_set_text (self->query, gtk_editable_get_text (self->search));
  muster_creature_filters_apply (self->filters, self->query);

  /* Only the last selection is worth reading from the disk. */
  g_object_freeze_notify (G_OBJECT (self->selection));
  muster_paging_rewind (self->shown);
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);

  /* With no search the GM is browsing, and the scrollbar should span the whole bestiary. */
  if (*gtk_editable_get_text (self->search) == '\0')
    muster_paging_reach (self->shown, G_MAXINT);

  select_position (self, 0);
  g_object_thaw_notify (G_OBJECT (self->selection));
}

static void
on_activated (MusterCreatureList *self)
{
  if (muster_creature_list_get_selected (self) != NULL)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0);
}

static void
on_search_stopped (MusterCreatureList *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *step)
{
  MusterCreatureList *self = MUSTER_CREATURE_LIST (widget);

  select_position (self, gtk_single_selection_get_selected (self->selection) +
                             g_variant_get_int32 (step));
}

/* A list view sets its rows up anew for each search, so their contents are kept for reuse. */
static void
on_bind_row (MusterCreatureList *self, GtkListItem *item)
{
  g_autoptr (GtkWidget) row = self->spare_rows->len > 0
                                  ? g_ptr_array_steal_index_fast (self->spare_rows, 0)
                                  : g_object_ref_sink (g_object_new (MUSTER_TYPE_ENTRY_ROW, NULL));
  MusterBestiaryEntry *entry = gtk_list_item_get_item (item);

  muster_entry_row_show (MUSTER_ENTRY_ROW (row), entry, self->family);
  gtk_list_item_set_child (item, row);
  gtk_list_item_set_accessible_label (item, entry->name);
}

static void
on_unbind_row (MusterCreatureList *self, GtkListItem *item)
{
  g_ptr_array_add (self->spare_rows, g_object_ref (gtk_list_item_get_child (item)));
  gtk_list_item_set_child (item, NULL);
}

static void
on_bind_header (MusterCreatureList *self, GtkListHeader *header)
{
  MusterBestiaryEntry *first = gtk_list_header_get_item (header);
  const char *title = first->statblock != NULL        ? _ ("In This Campaign")
                      : is_of_this_game (first, self) ? _ ("In the Bestiary")
                                                      : _ ("For Another Game");

  gtk_list_header_set_child (header,
                             g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "label", title, NULL));
}

static void
muster_creature_list_update (MusterView *view)
{
  MusterCreatureList *self = MUSTER_CREATURE_LIST (view);
  MusterCampaign *campaign = muster_view_get_object (view);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);
  MusterFamily family = muster_rules_get_system (muster_rules_of (campaign))->family;
  gboolean is_first = !self->is_filled;

  self->is_filled = TRUE;

  if (family != self->family)
    {
      self->family = family;
      gtk_filter_changed (self->of_this_game, GTK_FILTER_CHANGE_DIFFERENT);
      gtk_filter_changed (self->of_another_game, GTK_FILTER_CHANGE_DIFFERENT);
    }

  muster_creature_filters_offer (self->filters, self->entries, self->family);

  muster_list_foreach (MusterStatblock, statblock, campaign->statblocks)
    g_ptr_array_add (entries, ensure_entry (self, statblock));
  muster_list_store_assign (self->own, entries->pdata, entries->len);

  /* The list would hold on to the library's first creature, with these out of sight above it. */
  if (is_first)
    select_position (self, 0);
}

static gboolean
muster_creature_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_CREATURE_LIST (widget)->search));
}

static void
muster_creature_list_dispose (GObject *object)
{
  MusterCreatureList *self = MUSTER_CREATURE_LIST (object);

  g_clear_object (&self->selection);

  G_OBJECT_CLASS (muster_creature_list_parent_class)->dispose (object);
}

static void
muster_creature_list_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_CREATURE_LIST (object)->spare_rows);

  G_OBJECT_CLASS (muster_creature_list_parent_class)->finalize (object);
}

static void
muster_creature_list_class_init (MusterCreatureListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_creature_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_creature_list_finalize;
  widget_class->grab_focus = muster_creature_list_grab_focus;
  MUSTER_VIEW_CLASS (klass)->update = muster_creature_list_update;

  signals[SIGNAL_SELECTED] = g_signal_new ("selected", MUSTER_TYPE_CREATURE_LIST, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ACTIVATED] = g_signal_new ("activated", MUSTER_TYPE_CREATURE_LIST,
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  /* The arrows work the list from the search entry too. */
  gtk_widget_class_install_action (widget_class, "creatures.step", "i", on_step);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "creatures.step", "i", 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "creatures.step", "i", -1);

  muster_set_template (klass, "muster-creature-list");
  muster_bind_children (klass, MusterCreatureList, search, filters, nothing, list);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_header);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind_row);
}

static void
muster_creature_list_init (MusterCreatureList *self)
{
  GListStore *sections = g_list_store_new (G_TYPE_LIST_MODEL);
  g_autoptr (GListStore) own = g_list_store_new (MUSTER_TYPE_BESTIARY_ENTRY);

  self->spare_rows = g_ptr_array_new_with_free_func (g_object_unref);

  gtk_widget_init_template (GTK_WIDGET (self));

  g_list_store_append (sections, own);
  self->of_this_game = add_section (self, sections, is_of_this_game);
  self->of_another_game = add_section (self, sections, is_of_another_game);

  /* Each of these is owned by the next. */
  self->own = own;
  self->entries = G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (sections)));
  self->query = muster_bestiary_query_new ();
  self->filter = GTK_FILTER (
      gtk_custom_filter_new (matches, self->query, (GDestroyNotify) muster_bestiary_query_free));
  self->matches = G_LIST_MODEL (gtk_filter_list_model_new (self->entries, self->filter));
  self->shown = gtk_slice_list_model_new (self->matches, 0, 0);
  muster_paging_attach (self->shown, gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)));
  muster_paging_reach (self->shown, G_MAXINT);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->shown));

  g_signal_connect_object (self->selection, "notify::selected-item", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), "changed",
                    G_CALLBACK (on_list_resized), NULL);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
}

MusterBestiaryEntry *
muster_creature_list_get_selected (MusterCreatureList *self)
{
  g_return_val_if_fail (MUSTER_IS_CREATURE_LIST (self), NULL);

  return gtk_single_selection_get_selected_item (self->selection);
}

void
muster_creature_list_reveal (MusterCreatureList *self, MusterStatblock *statblock)
{
  g_return_if_fail (MUSTER_IS_CREATURE_LIST (self) && MUSTER_IS_STATBLOCK (statblock));

  if (find (self->matches, statblock) == GTK_INVALID_LIST_POSITION)
    {
      gtk_editable_set_text (self->search, "");
      muster_creature_filters_reset (self->filters);
    }

  select_position (self, find (self->matches, statblock));

  /* A new row has no height yet, so that scrolled only as far as its top edge. */
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_revealing_frame, NULL, NULL);
}

void
muster_creature_list_set_single_click (MusterCreatureList *self, gboolean activates)
{
  g_return_if_fail (MUSTER_IS_CREATURE_LIST (self));

  gtk_list_view_set_single_click_activate (self->list, activates);
}
