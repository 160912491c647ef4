/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/muster-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <malloc.h>

#include "io/bestiary/muster-bestiary.h"
#include "io/storage/muster-bestiary-backups.h"
#include "ui/preferences/muster-preferences.h"
#include "ui/preferences/muster-shortcuts.h"
#include "ui/shell/muster-focus-guard.h"
#include "ui/shell/muster-leave.h"
#include "ui/shell/muster-recovery.h"
#include "ui/shell/muster-window.h"
#include "ui/widgets/muster-widget-utils.h"

/* The first frame comes before the bestiary's backup. */
#define SETTLE_SECONDS 2

#define HEAP_STEP (64 * 1024 * 1024)

struct _MusterApplication
{
  AdwApplication parent_instance;

  GSettings *settings;

  /* The campaign that the launch will ask for, which a worker reads while GTK starts. */
  GFile *expected;
};

G_DEFINE_FINAL_TYPE (MusterApplication, muster_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *accels[3];
} accelerators[] = {
  { "app.preferences", { "<Control>comma" } },
  { "app.quit", { "<Control>q" } },
  { "app.shortcuts", { "<Control>question" } },
  { "display.blank", { "F12" } },
  { "display.open", { "F5" } },
  { "window.close", { "<Control>w" } },
  { "win.help", { "F1" } },
  { "win.import", { "<Control>i" } },
  { "win.new-battle", { "<Control>n" } },
  { "win.new-campaign", { "<Control><Shift>n" } },
  { "win.open-campaign", { "<Control>o" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.show-armies", { "<Alt>2" } },
  { "win.show-bestiary", { "<Alt>3" } },
  { "win.show-chronicle", { "<Alt>4" } },
  { "win.show-map", { "<Alt>5" } },
  { "win.show-sidebar", { "F9" } },
  { "win.show-war", { "<Alt>1" } },
  { "win.undo", { "<Control>z" } },
};

static MusterWindow *
find_window (MusterApplication *self, GFile *location)
{
  g_autoptr (GPtrArray) windows = muster_application_list_windows (self);

  for (guint i = 0; i < windows->len; i++)
    if (muster_window_shows (windows->pdata[i], location))
      return windows->pdata[i];

  return NULL;
}

static gpointer
get_gm_window (gpointer self)
{
  g_autoptr (GPtrArray) windows = muster_application_list_windows (self);

  return windows->len > 0 ? windows->pdata[0] : NULL;
}

static GFile *
find_last_campaign (MusterApplication *self)
{
  g_autofree char *uri = g_settings_get_string (self->settings, "last-campaign");

  if (*uri == '\0' || !g_settings_get_boolean (self->settings, "reopen-last"))
    return NULL;

  return g_file_new_for_uri (uri);
}

static void
on_expected_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MusterApplication *self = user_data;
  g_autoptr (GFile) location = g_steal_pointer (&self->expected);
  MusterWindow *window = find_window (self, location);

  if (window != NULL && muster_window_get_file (window) == NULL)
    muster_window_finish_opening (window, result);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  AdwDialog *about = g_object_new (
      ADW_TYPE_ABOUT_DIALOG, "application-name", _ ("Muster"), "application-icon", APP_ID,
      "version", PACKAGE_VERSION, "comments",
      _ ("Run a tabletop war, from the first army to the last battle"), "license-type",
      /* Translators: your names, one to a line */
      GTK_LICENSE_GPL_3_0, "translator-credits", _ ("translator-credits"), NULL);

  adw_dialog_present (about, get_gm_window (self));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_preferences_present (MUSTER_APPLICATION (self)->settings, get_gm_window (self));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_shortcuts_present (get_gm_window (self));
}

/* Each window saves as it closes, and stays if it cannot. */
static void
close_windows (GtkApplication *self, MusterLeave how)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (self),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  /* From back to front, as the campaign that is left last is the one to reopen. */
  for (GList *l = g_list_last (windows); l != NULL; l = l->prev)
    if (MUSTER_IS_WINDOW (l->data))
      muster_leave (l->data, how);
    else
      gtk_window_close (l->data);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  close_windows (self, MUSTER_LEAVE_WINDOW);
}

static gboolean
on_terminate (gpointer self)
{
  close_windows (self, MUSTER_LEAVE_UNATTENDED);

  return G_SOURCE_CONTINUE;
}

/* The session may still be called off, so the windows only save. */
static void
on_query_end (MusterApplication *self)
{
  g_autoptr (GPtrArray) windows = muster_application_list_windows (self);

  for (guint i = 0; i < windows->len; i++)
    if (muster_window_get_file (windows->pdata[i]) != NULL)
      muster_campaign_file_sync (muster_window_get_file (windows->pdata[i]));
}

static gboolean
on_guard_bestiary (gpointer self)
{
  if (get_gm_window (self) != NULL)
    muster_recovery_guard_bestiary (get_gm_window (self));

  return G_SOURCE_CONTINUE;
}

static void
on_bestiary_write_failed (gpointer self, const GError *error)
{
  if (get_gm_window (self) != NULL)
    muster_show_error (get_gm_window (self), _ ("Could Not Save the Bestiary"), error);
}

static void
on_started (gpointer self)
{
  on_guard_bestiary (self);
  g_timeout_add_seconds (MUSTER_BACKUP_INTERVAL / G_TIME_SPAN_SECOND, on_guard_bestiary, self);
}

static gboolean
muster_application_local_command_line (GApplication *application, char ***argv, int *status)
{
  const char *first = (*argv)[0] != NULL ? (*argv)[1] : NULL;

  if (first != NULL && *first != '-')
    MUSTER_APPLICATION (application)->expected = g_file_new_for_commandline_arg (first);

  return G_APPLICATION_CLASS (muster_application_parent_class)
      ->local_command_line (application, argv, status);
}

static void
muster_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", on_about },
    { "preferences", on_preferences },
    { "quit", on_quit },
    { "shortcuts", on_shortcuts },
  };
  MusterApplication *self = MUSTER_APPLICATION (application);

  self->settings = g_settings_new (APP_ID);
  if (self->expected == NULL)
    self->expected = find_last_campaign (self);
  if (self->expected != NULL)
    muster_campaign_file_open_async (self->expected, on_expected_read, self);

  G_APPLICATION_CLASS (muster_application_parent_class)->startup (application);

  muster_preferences_apply (self->settings);
  muster_guard_popovers ();

  g_set_application_name (_ ("Muster"));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].accels);

  /* Workers ask it for its path, so it must not be they who make it. */
  g_signal_connect_object (muster_bestiary_get_default (), "write-failed",
                           G_CALLBACK (on_bestiary_write_failed), self, G_CONNECT_SWAPPED);
  muster_bestiary_open_journal (muster_bestiary_get_default ());
  g_timeout_add_seconds_once (SETTLE_SECONDS, on_started, self);

  g_signal_connect (self, "query-end", G_CALLBACK (on_query_end), NULL);
  g_unix_signal_add (SIGHUP, on_terminate, self);
  g_unix_signal_add (SIGINT, on_terminate, self);
  g_unix_signal_add (SIGTERM, on_terminate, self);
}

static void
muster_application_activate (GApplication *application)
{
  MusterApplication *self = MUSTER_APPLICATION (application);
  GtkWindow *window = get_gm_window (self);
  g_autoptr (GFile) last = find_last_campaign (self);

  if (window != NULL)
    gtk_window_present (window);
  else if (last != NULL)
    muster_application_open_location (self, last);
  else
    gtk_window_present (GTK_WINDOW (muster_window_new (GTK_APPLICATION (self), TRUE)));
}

static void
muster_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    muster_application_open_location (MUSTER_APPLICATION (application), files[i]);
}

/* At the end of a session GTK quits with the windows still open. */
static void
muster_application_shutdown (GApplication *application)
{
  close_windows (GTK_APPLICATION (application), MUSTER_LEAVE_UNATTENDED);
  while (get_gm_window (application) != NULL)
    g_main_context_iteration (NULL, TRUE);

  /* What a locked or failing file does not take waits in the journal for the next start. */
  muster_bestiary_flush (muster_bestiary_get_default ());
  muster_bestiary_close_journal (muster_bestiary_get_default ());
  muster_bestiary_back_up (muster_bestiary_get_path (muster_bestiary_get_default ()), NULL);

  G_APPLICATION_CLASS (muster_application_parent_class)->shutdown (application);
}

static void
muster_application_finalize (GObject *object)
{
  g_clear_object (&MUSTER_APPLICATION (object)->settings);
  g_clear_object (&MUSTER_APPLICATION (object)->expected);

  G_OBJECT_CLASS (muster_application_parent_class)->finalize (object);
}

static void
muster_application_class_init (MusterApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_application_finalize;
  application_class->local_command_line = muster_application_local_command_line;
  application_class->startup = muster_application_startup;
  application_class->activate = muster_application_activate;
  application_class->open = muster_application_open;
  application_class->shutdown = muster_application_shutdown;
}

static void
muster_application_init (MusterApplication *self)
{
  /* GTK would change the locale under that worker. */
  (void) setlocale (LC_ALL, "");
  gtk_disable_setlocale ();

#ifdef __GLIBC__
  /* Its heap would grow by a system call for each page, stalling both threads. */
  mallopt (M_TOP_PAD, HEAP_STEP);
#endif

  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[CAMPAIGN…]"));
}

MusterApplication *
muster_application_new (void)
{
  return g_object_new (MUSTER_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, "version",
                       PACKAGE_VERSION, NULL);
}

MusterApplication *
muster_application_get_default (void)
{
  return MUSTER_APPLICATION (g_application_get_default ());
}

GSettings *
muster_application_get_settings (MusterApplication *self)
{
  g_return_val_if_fail (MUSTER_IS_APPLICATION (self), NULL);

  return self->settings;
}

GPtrArray *
muster_application_list_windows (MusterApplication *self)
{
  GPtrArray *windows;

  g_return_val_if_fail (MUSTER_IS_APPLICATION (self), NULL);

  windows = g_ptr_array_new ();
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l != NULL; l = l->next)
    if (MUSTER_IS_WINDOW (l->data))
      g_ptr_array_add (windows, l->data);

  return windows;
}

void
muster_application_open_location (MusterApplication *self, GFile *location)
{
  MusterWindow *window;

  g_return_if_fail (MUSTER_IS_APPLICATION (self));
  g_return_if_fail (G_IS_FILE (location));

  window = find_window (self, location);
  if (window != NULL)
    {
      gtk_window_present (GTK_WINDOW (window));
      return;
    }

  window = find_window (self, NULL);
  if (window != NULL)
    gtk_window_present (GTK_WINDOW (window));
  else
    window = muster_window_new (GTK_APPLICATION (self), FALSE);

  if (self->expected != NULL && g_file_equal (location, self->expected))
    muster_window_begin_opening (window, location);
  else
    muster_window_open (window, location);
}

gboolean
muster_application_has_open (MusterApplication *self, GFile *location)
{
  g_return_val_if_fail (MUSTER_IS_APPLICATION (self), FALSE);
  g_return_val_if_fail (G_IS_FILE (location), FALSE);

  return find_window (self, location) != NULL;
}
