/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-window.h"

#include <glib/gi18n.h>

#include "model/world/muster-calendar.h"
#include "ui/bestiary/muster-import-dialog.h"
#include "ui/display/muster-presenter.h"
#include "ui/shell/muster-application.h"
#include "ui/shell/muster-file-actions.h"
#include "ui/shell/muster-focus-guard.h"
#include "ui/shell/muster-leave.h"
#include "ui/shell/muster-recents.h"
#include "ui/shell/muster-recovery.h"
#include "ui/shell/muster-save-banner.h"
#include "ui/shell/muster-shared-widgets.h"
#include "ui/shell/muster-welcome.h"
#include "ui/shell/muster-window-actions.h"
#include "ui/view/muster-undo.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

/* A campaign that opens sooner than this needs no spinner. */
#define SLOW_OPENING_MS 300

struct _MusterWindow
{
  AdwApplicationWindow parent_instance;

  AdwBreakpoint *narrow;
  AdwToastOverlay *toasts;
  AdwBin *body;
  MusterSaveBanner *banner;

  GFile *location;
  MusterCampaignFile *file;
  MusterWorkspace *workspace;
  MusterWorkspace *next_workspace;
  guint slow_timer;
  MusterPresenter *presenter;
  AdwToast *step_toast;
  int today;
};

enum
{
  PROP_SIDEBAR_FOLDED = 1,
};

G_DEFINE_FINAL_TYPE (MusterWindow, muster_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update (MusterWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  MusterCampaign *campaign = muster_window_get_campaign (self);
  MusterUndo *undo = campaign != NULL ? muster_undo_of (campaign) : NULL;

  muster_window_actions_update (self);
  gtk_widget_action_set_enabled (widget, "win.undo", undo && muster_undo_get_name (undo, TRUE));
  gtk_widget_action_set_enabled (widget, "win.redo", undo && muster_undo_get_name (undo, FALSE));
  gtk_window_set_title (GTK_WINDOW (self), campaign != NULL ? campaign->name : _ ("Muster"));

  /* It tells of, or would undo, a step that is no longer the last. */
  if (self->step_toast != NULL)
    adw_toast_dismiss (self->step_toast);
  g_clear_weak_pointer (&self->step_toast);
}

static AdwToast *
add_toast (MusterWindow *self, const char *text)
{
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "title", text, "priority",
                                  ADW_TOAST_PRIORITY_HIGH, NULL);

  adw_toast_overlay_add_toast (self->toasts, toast);

  return toast;
}

/* A battle of a later day moves the calendar, which its page does not show. */
static void
on_campaign_changed (MusterWindow *self, MusterDocument *document)
{
  gpointer subject =
      muster_object_lookup (document, muster_document_get_step_subject (document, FALSE));
  int yesterday = self->today;

  update (self);
  self->today = muster_calendar_get_today (document);

  if (self->today > yesterday && subject != NULL &&
      (MUSTER_IS_BATTLE (subject) || muster_battle_get_outer (subject) != NULL))
    {
      g_autofree char *date = muster_calendar_describe_day (document, self->today);
      /* Translators: %s is a date */
      g_autofree char *text = g_strdup_printf (_ ("Today is now %s"), date);

      g_set_weak_pointer (&self->step_toast, add_toast (self, text));
    }
}

static void
update_narrow (MusterWindow *self)
{
  if (self->workspace != NULL)
    g_object_set (self->workspace, "narrow",
                  adw_application_window_get_current_breakpoint (ADW_APPLICATION_WINDOW (self)) ==
                      self->narrow,
                  NULL);
}

static void
on_sidebar_folded (MusterWindow *self)
{
  g_object_notify (G_OBJECT (self), "sidebar-folded");
}

static void
on_workspace_updated (MusterWindow *self, MusterWorkspace *workspace)
{
  gpointer shown = muster_view_get_object (MUSTER_VIEW (muster_workspace_get_page (workspace)));

  muster_presenter_follow (self->presenter, muster_window_get_campaign (self),
                           muster_object_get_id (shown));
  muster_recents_set_battle (self->file, MUSTER_IS_BATTLE (shown) ? shown : NULL);
}

static void
on_status_changed (MusterWindow *self)
{
  g_set_object (&self->location, muster_campaign_file_get_location (self->file));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.show-file", self->location != NULL);
  muster_recents_note (self->file);
  muster_recents_set_last (self->file);
}

static MusterWorkspace *
create_workspace (void)
{
  return g_object_ref_sink (g_object_new (MUSTER_TYPE_WORKSPACE, NULL));
}

static void
show_campaign (MusterWindow *self)
{
  g_autoptr (MusterWorkspace) workspace =
      self->next_workspace != NULL ? g_steal_pointer (&self->next_workspace) : create_workspace ();
  MusterBattle *battle = muster_recents_get_battle (self->file);

  self->workspace = workspace;
  self->today = muster_calendar_get_today (muster_window_get_campaign (self));
  if (battle != NULL)
    muster_workspace_show_battle (workspace, battle);
  g_signal_connect_object (self->workspace, "notify::sidebar-folded",
                           G_CALLBACK (on_sidebar_folded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "updated", G_CALLBACK (on_workspace_updated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (muster_window_get_campaign (self), "changed",
                           G_CALLBACK (on_campaign_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (muster_undo_of (muster_window_get_campaign (self)), "changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update_narrow (self);
  /* The page hands the keyboard to a button, which takes it only if its action is enabled. */
  update (self);
  muster_view_set_object (MUSTER_VIEW (workspace), muster_window_get_campaign (self));
  adw_bin_set_child (self->body, GTK_WIDGET (self->workspace));
  on_status_changed (self);
}

static void
on_reloaded (MusterWindow *self)
{
  /* A dialog would go on editing a campaign that is no longer saved. */
  muster_window_close_dialogs (self, TRUE);
  show_campaign (self);
}

static void
on_active_changed (MusterWindow *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  /* A file monitor would miss changes to a file from the document portal. Before the first frame,
   * the file has only just been read. */
  if (self->file != NULL && clock != NULL && gdk_frame_clock_get_frame_counter (clock) > 0)
    muster_campaign_file_sync (self->file);
}

static GtkWindow *
find_twin (MusterCampaignFile *file)
{
  g_autoptr (GPtrArray) windows =
      muster_application_list_windows (muster_application_get_default ());

  for (guint i = 0; i < windows->len; i++)
    if (MUSTER_WINDOW (windows->pdata[i])->file != NULL &&
        muster_campaign_file_is_same (MUSTER_WINDOW (windows->pdata[i])->file, file))
      return windows->pdata[i];

  return NULL;
}

/* A new window waits for something to show, rather than draw a blank frame first. */
static void
appear (MusterWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
}

static void
on_opening_slowly (gpointer user_data)
{
  MusterWindow *self = user_data;
  AdwToolbarView *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", adw_spinner_new (), NULL);

  self->slow_timer = 0;
  adw_toolbar_view_add_top_bar (view, adw_header_bar_new ());
  adw_bin_set_child (self->body, GTK_WIDGET (view));
  appear (self);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterWindow) self = user_data;

  if (muster_widget_is_open (GTK_WIDGET (self)))
    muster_window_finish_opening (self, result);
}

static void
on_toast (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterWindow *self = MUSTER_WINDOW (widget);
  gboolean undoable;
  const char *text;
  AdwToast *toast;

  g_variant_get (parameter, "(&sb)", &text, &undoable);
  toast = add_toast (self, text);

  if (undoable)
    {
      g_object_set (toast, "button-label", _ ("_Undo"), "action-name", "win.undo", NULL);
      g_set_weak_pointer (&self->step_toast, toast);
    }
}

static void
on_undo_or_redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterWindow *self = MUSTER_WINDOW (widget);
  MusterUndo *undo = muster_undo_of (muster_window_get_campaign (self));
  gboolean is_undo = g_str_equal (action, "win.undo");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  MusterId subject;

  if (!muster_undo_step (undo, is_undo, &subject, &error))
    {
      if (error != NULL)
        muster_show_error (widget, _ ("Could Not Change the Bestiary"), error);

      return;
    }

  if (muster_workspace_follow_step (self->workspace, subject))
    return;

  if (is_undo)
    /* Translators: %s is the name of a step, such as “Rename Army” */
    text = g_strdup_printf (_ ("Undid “%s”"), muster_undo_get_name (undo, FALSE));
  else
    /* Translators: %s is the name of a step, such as “Rename Army” */
    text = g_strdup_printf (_ ("Redid “%s”"), muster_undo_get_name (undo, TRUE));

  g_set_weak_pointer (&self->step_toast, add_toast (self, text));
}

static gboolean
muster_window_close_request (GtkWindow *window)
{
  muster_leave (MUSTER_WINDOW (window), MUSTER_LEAVE_WINDOW);

  return GDK_EVENT_STOP;
}

static void
muster_window_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  MusterWindow *self = MUSTER_WINDOW (object);

  if (self->workspace != NULL)
    g_object_get_property (G_OBJECT (self->workspace), "sidebar-folded", value);
}

static void
muster_window_dispose (GObject *object)
{
  MusterWindow *self = MUSTER_WINDOW (object);

  if (self->file != NULL)
    g_signal_handlers_disconnect_by_data (self->file, self);

  self->workspace = NULL;
  g_clear_object (&self->next_workspace);
  g_clear_handle_id (&self->slow_timer, g_source_remove);
  g_clear_weak_pointer (&self->step_toast);
  g_clear_object (&self->presenter);
  g_clear_object (&self->file);
  g_clear_object (&self->location);

  G_OBJECT_CLASS (muster_window_parent_class)->dispose (object);
}

static void
muster_window_class_init (MusterWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_window_get_property;
  object_class->dispose = muster_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = muster_window_close_request;

  g_object_class_install_property (
      object_class, PROP_SIDEBAR_FOLDED,
      g_param_spec_boolean ("sidebar-folded", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "win.redo", NULL, on_undo_or_redo);
  gtk_widget_class_install_action (widget_class, "win.toast", "(sb)", on_toast);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, on_undo_or_redo);
  muster_file_actions_install (widget_class);
  muster_window_actions_install (widget_class);

  g_type_ensure (MUSTER_TYPE_SAVE_BANNER);
  muster_ensure_shared_widgets ();
  muster_set_template (klass, "muster-window");
  muster_bind_children (klass, MusterWindow, narrow, toasts, body, banner);
}

static void
muster_window_init (MusterWindow *self)
{
  const GSettingsBindFlags once =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET;
  GSettings *settings = muster_application_get_settings (muster_application_get_default ());

  gtk_widget_init_template (GTK_WIDGET (self));
  self->presenter = muster_presenter_new (GTK_WINDOW (self));

  g_settings_bind (settings, "window-width", self, "default-width", once);
  g_settings_bind (settings, "window-height", self, "default-height", once);
  g_settings_bind (settings, "window-maximized", self, "maximized", once);

  g_signal_connect (self, "notify::current-breakpoint", G_CALLBACK (update_narrow), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  muster_window_guard_focus (GTK_WINDOW (self));
  muster_widget_follow_style (GTK_WINDOW (self));
  muster_import_dialog_accept_drops (ADW_APPLICATION_WINDOW (self));
  update (self);
}

MusterWindow *
muster_window_new (GtkApplication *application, gboolean welcome)
{
  MusterWindow *self;

  g_return_val_if_fail (MUSTER_IS_APPLICATION (application), NULL);

  self = g_object_new (MUSTER_TYPE_WINDOW, "application", application, NULL);
  if (welcome)
    adw_bin_set_child (self->body, g_object_new (MUSTER_TYPE_WELCOME, NULL));

  return self;
}

gboolean
muster_window_shows (MusterWindow *self, GFile *location)
{
  g_return_val_if_fail (MUSTER_IS_WINDOW (self), FALSE);

  if (location == NULL)
    return self->location == NULL && self->file == NULL;

  return self->location != NULL && g_file_equal (location, self->location);
}

void
muster_window_open (MusterWindow *self, GFile *location)
{
  g_return_if_fail (MUSTER_IS_WINDOW (self));
  g_return_if_fail (G_IS_FILE (location));

  muster_window_begin_opening (self, location);
  muster_campaign_file_open_async (location, on_opened, g_object_ref (self));
}

void
muster_window_begin_opening (MusterWindow *self, GFile *location)
{
  g_return_if_fail (muster_window_shows (self, NULL));
  g_return_if_fail (G_IS_FILE (location));

  self->location = g_object_ref (location);
  self->slow_timer = g_timeout_add_once (SLOW_OPENING_MS, on_opening_slowly, self);

  /* This thread would otherwise only wait. Out of sight, GTK styles the sidebar and loads fonts. */
  if (self->next_workspace == NULL)
    self->next_workspace = create_workspace ();
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    adw_bin_set_child (self->body, GTK_WIDGET (self->next_workspace));
  gtk_widget_realize (GTK_WIDGET (self));
}

void
muster_window_finish_opening (MusterWindow *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterCampaignFile) file = NULL;
  GtkWindow *twin;

  g_return_if_fail (MUSTER_IS_WINDOW (self));

  file = muster_campaign_file_open_finish (result, &error);
  g_clear_handle_id (&self->slow_timer, g_source_remove);

  if (file == NULL)
    muster_recovery_offer (self, self->location, error);

  /* Only now is it known whether a link or the portal leads to a campaign that is open. */
  if (file != NULL && (twin = find_twin (file)) != NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      gtk_window_present (twin);
    }
  else
    {
      muster_window_show_file (self, file);
      appear (self);
      if (file != NULL && !muster_campaign_file_has_recovered (file))
        muster_recovery_offer_unsaved (self, self->location);
    }
}

void
muster_window_adopt (MusterWindow *self, MusterCampaign *campaign)
{
  g_autoptr (MusterCampaignFile) file = NULL;

  g_return_if_fail (MUSTER_IS_WINDOW (self));
  g_return_if_fail (MUSTER_IS_CAMPAIGN (campaign));

  file = muster_campaign_file_new (campaign);
  if (!muster_window_shows (self, NULL))
    self = muster_window_new (gtk_window_get_application (GTK_WINDOW (self)), FALSE);

  muster_window_show_file (self, file);
  gtk_window_present (GTK_WINDOW (self));
}

MusterCampaignFile *
muster_window_get_file (MusterWindow *self)
{
  g_return_val_if_fail (MUSTER_IS_WINDOW (self), NULL);

  return self->file;
}

MusterCampaign *
muster_window_get_campaign (MusterWindow *self)
{
  g_return_val_if_fail (MUSTER_IS_WINDOW (self), NULL);

  return self->file != NULL ? muster_campaign_file_get_campaign (self->file) : NULL;
}

MusterWorkspace *
muster_window_get_workspace (MusterWindow *self)
{
  g_return_val_if_fail (MUSTER_IS_WINDOW (self), NULL);

  return self->workspace;
}

void
muster_window_show_file (MusterWindow *self, MusterCampaignFile *file)
{
  g_return_if_fail (MUSTER_IS_WINDOW (self));
  g_return_if_fail (file == NULL || MUSTER_IS_CAMPAIGN_FILE (file));

  if (self->file != NULL)
    g_signal_handlers_disconnect_by_data (self->file, self);

  g_set_object (&self->file, file);
  muster_save_banner_follow (self->banner, file);

  if (file != NULL)
    {
      g_signal_connect_swapped (file, "status-changed", G_CALLBACK (on_status_changed), self);
      g_signal_connect_swapped (file, "reloaded", G_CALLBACK (on_reloaded), self);
      show_campaign (self);
      return;
    }

  self->workspace = NULL;
  muster_presenter_follow (self->presenter, NULL, 0);
  g_clear_object (&self->location);
  g_settings_reset (muster_application_get_settings (muster_application_get_default ()),
                    "last-campaign");
  g_settings_reset (muster_application_get_settings (muster_application_get_default ()),
                    "last-battle");
  adw_bin_set_child (self->body, g_object_new (MUSTER_TYPE_WELCOME, NULL));
  update (self);
}

gboolean
muster_window_close_dialogs (MusterWindow *self, gboolean force)
{
  g_autoptr (GListModel) dialogs = NULL;

  g_return_val_if_fail (MUSTER_IS_WINDOW (self), FALSE);

  dialogs = adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (self));

  for (guint i = g_list_model_get_n_items (dialogs); i > 0; i--)
    {
      g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i - 1);

      if (dialog == NULL)
        continue;

      if (force || adw_dialog_get_can_close (dialog))
        adw_dialog_force_close (dialog);
      else if (!adw_dialog_close (dialog) && g_list_model_get_n_items (dialogs) >= i)
        return FALSE;
    }

  return TRUE;
}

void
muster_window_add_toast (MusterWindow *self, AdwToast *toast)
{
  g_return_if_fail (MUSTER_IS_WINDOW (self));
  g_return_if_fail (ADW_IS_TOAST (toast));

  adw_toast_overlay_add_toast (self->toasts, toast);
}
