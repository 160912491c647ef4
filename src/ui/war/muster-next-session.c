/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/war/muster-next-session.h"

#include <glib/gi18n.h>

#include "model/theatre/muster-agenda.h"
#include "model/war/muster-schedule.h"
#include "ui/view/muster-children.h"
#include "ui/view/muster-notes.h"
#include "ui/view/muster-page.h"
#include "ui/war/muster-loose-end-row.h"
#include "ui/widgets/muster-meter.h"
#include "ui/widgets/muster-widget-utils.h"

#define MOST_LOOSE_ENDS 12

G_DECLARE_FINAL_TYPE (MusterComingRow, muster_coming_row, MUSTER, COMING_ROW, MusterView)

struct _MusterComingRow
{
  MusterView parent_instance;

  GtkImage *icon;
  GtkLabel *name;
  GtkLabel *when;
  GtkLabel *where;
  GtkWidget *odds;
  GtkLabel *chance;
  MusterMeter *meter;
};

struct _MusterNextSession
{
  MusterView parent_instance;

  GtkBox *content;
  AdwHeaderBar *header;
  GtkWidget *ends;
  GtkLabel *ends_note;
  GtkWidget *coming;
  GtkWidget *nothing_coming;
};

G_DEFINE_FINAL_TYPE (MusterComingRow, muster_coming_row, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (MusterNextSession, muster_next_session, MUSTER_TYPE_VIEW)

static char *
describe_when (MusterWarEntry *entry)
{
  if (MUSTER_BATTLE (entry)->started)
    return g_strdup (_ ("Under way"));

  return entry->has_day && *entry->date == '\0' ? muster_calendar_describe_wait (entry, entry->day)
                                                : g_strdup (entry->date);
}

static void
muster_coming_row_update (MusterView *view)
{
  MusterComingRow *self = MUSTER_COMING_ROW (view);
  MusterBattle *battle = muster_view_get_object (view);
  const char *place = muster_battle_get_place_name (battle);
  g_autofree char *when = describe_when (MUSTER_WAR_ENTRY (battle));
  g_autofree char *chance = NULL;
  g_autofree char *label = g_strdup_printf (_ ("Go to %s"), muster_object_get_name (battle));
  MusterProspect prospect;

  muster_view_follow_prospects (view);
  muster_view_set_label (view, label);
  muster_image_set_icon (self->icon, muster_battle_get_icon_name (battle));
  gtk_label_set_text (self->name, muster_object_get_name (battle));
  muster_label_set_or_hide (self->when, when);
  muster_widget_set_class (GTK_WIDGET (self->when), "accent", battle->started);
  muster_label_printf (self->where, "%s%s%s", place, *place != '\0' ? " · " : "",
                       muster_battle_get_kind_label (battle));

  gtk_widget_set_visible (self->odds, muster_battle_get_prospect (battle, &prospect));
  chance = muster_format_chance (prospect.win);
  gtk_label_set_text (self->chance, chance);
  muster_meter_show (self->meter, prospect.win, 1, "allies");
}

static void
muster_coming_row_class_init (MusterComingRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_coming_row_update;

  g_type_ensure (MUSTER_TYPE_METER);
  muster_set_template (klass, "muster-coming-row");
  muster_bind_children (klass, MusterComingRow, icon, name, when, where, odds, chance, meter);
}

static void
muster_coming_row_init (MusterComingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_row_activated (GtkWidget *self, GtkListBoxRow *row)
{
  gpointer object = muster_children_get_object (row);

  if (!MUSTER_IS_BATTLE (object))
    object = muster_object_get_ancestor (object, MUSTER_TYPE_BATTLE);
  if (object != NULL)
    muster_show (self, object);
}

static void
muster_next_session_update (MusterView *view)
{
  MusterNextSession *self = MUSTER_NEXT_SESSION (view);
  MusterWar *war = muster_view_get_object (view);
  g_autoptr (GPtrArray) ends = muster_war_list_loose_ends (war);
  g_autoptr (GPtrArray) coming = muster_war_list_coming (war);
  guint n_shown = MIN (ends->len, MOST_LOOSE_ENDS);
  guint n_more = ends->len - n_shown;

  muster_children_sync (self->ends, MUSTER_TYPE_LOOSE_END_ROW, ends->pdata, n_shown);
  gtk_widget_set_visible (self->ends, n_shown > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->ends_note), n_shown == 0 || n_more > 0);

  if (n_more > 0)
    muster_label_printf (self->ends_note,
                         ngettext ("%u more is waiting", "%u more are waiting", n_more), n_more);
  else
    gtk_label_set_text (self->ends_note, _ ("Nothing is left over"));

  muster_children_sync (self->coming, muster_coming_row_get_type (), coming->pdata, coming->len);
  gtk_widget_set_visible (self->coming, coming->len > 0);
  gtk_widget_set_visible (self->nothing_coming, coming->len == 0);
}

/* Over the page, the window's Close would stand where the GM looks for a way to shut the pane. */
static void
muster_next_session_map (GtkWidget *widget)
{
  AdwOverlaySplitView *split =
      ADW_OVERLAY_SPLIT_VIEW (gtk_widget_get_ancestor (widget, ADW_TYPE_OVERLAY_SPLIT_VIEW));

  adw_header_bar_set_show_end_title_buttons (MUSTER_NEXT_SESSION (widget)->header,
                                             !adw_overlay_split_view_get_collapsed (split));
  GTK_WIDGET_CLASS (muster_next_session_parent_class)->map (widget);
}

static void
muster_next_session_class_init (MusterNextSessionClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = muster_next_session_map;
  MUSTER_VIEW_CLASS (klass)->update = muster_next_session_update;

  muster_set_template (klass, "muster-next-session");
  muster_bind_children (klass, MusterNextSession, header, content, ends, ends_note, coming,
                        nothing_coming);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_row_activated);
}

static void
muster_next_session_init (MusterNextSession *self)
{
  GtkWidget *notes;

  gtk_widget_init_template (GTK_WIDGET (self));

  notes = muster_view_create_notes (MUSTER_VIEW (self), "notes", _ ("Notes for the Next Session"));
  gtk_widget_set_vexpand (notes, TRUE);
  gtk_box_append (self->content, notes);
}

void
muster_next_session_prepend (MusterNextSession *self, GtkWidget *widget)
{
  g_return_if_fail (MUSTER_IS_NEXT_SESSION (self));

  gtk_box_prepend (self->content, widget);
}

void
muster_view_follow_prospects (MusterView *view)
{
  g_return_if_fail (MUSTER_IS_VIEW (view));

  MusterProspects *prospects = muster_prospects_of (muster_view_get_object (view));

  g_signal_handlers_disconnect_by_func (prospects, muster_view_queue_update, view);
  g_signal_connect_object (prospects, "changed", G_CALLBACK (muster_view_queue_update), view,
                           G_CONNECT_SWAPPED);
}
