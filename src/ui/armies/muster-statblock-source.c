/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/armies/muster-statblock-source.h"

#include <glib/gi18n.h>

#include "model/campaign/muster-campaign.h"
#include "ui/creatures/muster-creature-picker.h"
#include "ui/statblock/muster-quick-troop-dialog.h"
#include "ui/view/muster-view.h"

#define PICKER_WIDTH 420
#define PICKER_HEIGHT 600

typedef struct
{
  GtkWidget *view;
  MusterStatblockFunc on_chosen;
} Request;

static void
request_free (gpointer data, GClosure *closure)
{
  Request *request = data;

  g_clear_weak_pointer (&request->view);
  g_free (request);
}

static void
on_picked (GtkWidget *picker, MusterStatblock *statblock, gpointer troop, Request *request)
{
  muster_view_close_dialog (MUSTER_VIEW (picker));

  if (request->view != NULL)
    request->on_chosen (request->view, statblock);
}

static void
present_picker (gpointer view, MusterStatblockFunc on_chosen)
{
  GtkWidget *picker =
      g_object_new (MUSTER_TYPE_CREATURE_PICKER, "object", muster_view_get_object (view), NULL);
  AdwToolbarView *content = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", picker, NULL);
  Request *request = g_new0 (Request, 1);

  request->on_chosen = on_chosen;
  g_set_weak_pointer (&request->view, view);
  g_signal_connect_data (picker, "chosen", G_CALLBACK (on_picked), request, request_free, 0);

  adw_toolbar_view_add_top_bar (content, adw_header_bar_new ());
  adw_dialog_present (g_object_new (ADW_TYPE_DIALOG, "title", _ ("Choose a Creature"),
                                    "content-width", PICKER_WIDTH, "content-height", PICKER_HEIGHT,
                                    "child", content, NULL),
                      view);
  gtk_widget_grab_focus (picker);
}

void
muster_statblock_source_present (const char *source,
                                 gpointer view,
                                 double level,
                                 MusterStatblockFunc on_chosen)
{
  MusterRules *rules = muster_rules_of (muster_campaign_of (muster_view_get_object (view)));
  MusterFamily family = muster_rules_get_system (rules)->family;

  g_return_if_fail (source != NULL);

  if (g_str_equal (source, "bestiary"))
    present_picker (view, on_chosen);
  else if (g_str_equal (source, "quick"))
    muster_quick_troop_dialog_present (family, level, view, on_chosen);
  else
    muster_statblock_editor_present_new (family, view, on_chosen);
}
