/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An import has two rounds: all but Foundry's packs and the spreadsheets, then those of them that
 * the GM has chosen. */

#include "config.h"

#include "ui/bestiary/muster-import-dialog.h"

#include <glib/gi18n.h>

#include "io/import/muster-export.h"
#include "io/import/muster-import.h"
#include "io/storage/muster-campaign-file.h"
#include "ui/bestiary/muster-import-summary.h"
#include "ui/bestiary/muster-pack-list.h"
#include "ui/bestiary/muster-pack-sources.h"
#include "ui/bestiary/muster-paste-dialog.h"
#include "ui/bestiary/muster-sheet-preview.h"
#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (MusterImportDialog, muster_import_dialog, MUSTER, IMPORT_DIALOG, AdwDialog)

struct _MusterImportDialog
{
  AdwDialog parent_instance;

  AdwToastOverlay *toasts;
  AdwWindowTitle *title;
  GtkStack *stack;
  GtkWidget *start;
  GtkWidget *remembered;
  GtkListBox *sources;
  GtkWidget *choosing;
  MusterPackList *packs;
  GtkButton *accept_packs;
  GtkWidget *working;
  GtkProgressBar *progress;
  GtkWidget *review;
  MusterSheetPreview *preview;
  GtkWidget *accept_all;
  GtkWidget *accept;
  GtkWidget *report;
  MusterImportSummary *summary;
  GtkWidget *done;

  MusterArmy *army;
  GCancellable *cancellable;
  MusterImportReport *total;
  /* The second round, once anything is chosen for it. */
  MusterImport *next;
  gboolean is_closed;
};

G_DEFINE_FINAL_TYPE (MusterImportDialog, muster_import_dialog, ADW_TYPE_DIALOG)

static void go_on (MusterImportDialog *self);

static void
show_step (MusterImportDialog *self, GtkWidget *step, const char *subtitle)
{
  gtk_stack_set_visible_child (self->stack, step);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
tell (MusterImportDialog *self, const char *text)
{
  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (text));
}

static void
show_start (MusterImportDialog *self)
{
  gtk_widget_set_visible (self->remembered, muster_pack_sources_show (self->sources) > 0);
  show_step (self, self->start, "");
}

static void
show_report (MusterImportDialog *self)
{
  muster_import_summary_show (self->summary, self->total);
  show_step (self, self->report, "");
  gtk_widget_grab_focus (self->done);
}

/* A workbook's sheets are next to each other, and are shown together. */
static guint
count_sheets_shown (MusterImportDialog *self)
{
  GPtrArray *sheets = self->total->sheets;
  guint n = 1;

  while (n < sheets->len && muster_sheet_get_title (sheets->pdata[n]) != NULL &&
         g_str_equal (muster_sheet_get_name (sheets->pdata[n]),
                      muster_sheet_get_name (sheets->pdata[0])))
    n++;

  return n;
}

static void
show_sheet (MusterImportDialog *self)
{
  GPtrArray *sheets = self->total->sheets;
  g_autofree char *name = g_filename_display_basename (muster_sheet_get_name (sheets->pdata[0]));

  muster_sheet_preview_show (self->preview, (MusterSheet **) sheets->pdata,
                             count_sheets_shown (self));
  gtk_widget_set_visible (self->accept_all, sheets->len > 1);
  show_step (self, self->review, name);
  gtk_widget_grab_focus (self->accept);
}

static MusterImport *
ensure_next (MusterImportDialog *self)
{
  if (self->next == NULL)
    self->next = muster_import_new ();

  return self->next;
}

static void
show_packs (MusterImportDialog *self)
{
  gboolean is_only_one = self->total->packs->len == 1;

  muster_pack_list_show (self->packs, self->total->packs);
  if (is_only_one)
    {
      muster_pack_list_add_to (self->packs, ensure_next (self));
      go_on (self);
      return;
    }

  show_step (self, self->choosing, _ ("Choose Packs"));
  if (!gtk_widget_grab_focus (GTK_WIDGET (self->accept_packs)))
    gtk_widget_child_focus (self->choosing, GTK_DIR_TAB_FORWARD);
}

/* Accounts for a round that changed nothing. */
static void
give_up (MusterImportDialog *self, const GError *error)
{
  gboolean has_first_round = self->total->creatures->len + self->total->skipped->len > 0;

  if (has_first_round)
    show_report (self);
  else
    show_start (self);

  muster_show_error (GTK_WIDGET (self), _ ("Could Not Import"), error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tell (self, has_first_round ? _ ("Cancelled. The chosen packs and sheets were not imported.")
                                : _ ("Cancelled. The bestiary is as it was."));
}

static void
fill_army (MusterImportDialog *self, MusterImportReport *report)
{
  guint n = report->formations->len;

  if (self->army == NULL || muster_object_get_document (self->army) == NULL)
    return;

  muster_army_add_imported (self->army, report);

  /* The report counts only creatures. */
  if (n > 0)
    muster_toast (GTK_WIDGET (self), ngettext ("%u formation added", "%u formations added", n), n);
}

static void
on_imported (GObject *import, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterImportDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterImportReport) report =
      muster_import_run_finish (MUSTER_IMPORT (import), result, &error);

  if (self->is_closed)
    return;

  if (report == NULL)
    {
      give_up (self, error);
      return;
    }

  fill_army (self, report);
  muster_import_report_merge (self->total, g_steal_pointer (&report));
  go_on (self);
}

static void
run (MusterImportDialog *self, MusterImport *import)
{
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();

  g_object_bind_property (import, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  show_step (self, self->working, "");
  muster_import_run_async (import, muster_bestiary_get_default (), self->cancellable, on_imported,
                           g_object_ref (self));
}

static void
go_on (MusterImportDialog *self)
{
  if (self->total->packs->len > 0)
    show_packs (self);
  else if (self->total->sheets->len > 0)
    show_sheet (self);
  else if (self->next != NULL)
    {
      g_autoptr (MusterImport) import = g_steal_pointer (&self->next);

      run (self, import);
    }
  else
    show_report (self);
}

static void
begin (MusterImportDialog *self, MusterImport *import)
{
  if (self->is_closed)
    return;

  g_clear_pointer (&self->total, muster_import_report_free);
  self->total = muster_import_report_new ();
  g_clear_object (&self->next);

  muster_import_hold_choices (import);
  run (self, import);
}

static void
on_files_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterImportDialog) self = user_data;
  g_autoptr (MusterImport) import = muster_import_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) files =
      g_async_result_is_tagged (result, gtk_file_dialog_open_multiple)
          ? gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, &error)
          : gtk_file_dialog_select_multiple_folders_finish (GTK_FILE_DIALOG (dialog), result,
                                                            &error);

  if (files == NULL)
    {
      muster_show_error (GTK_WIDGET (self), _ ("Could Not Import"), error);
      return;
    }

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      muster_import_add_file (import, file);
    }

  begin (self, import);
}

static void
on_choose (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (
      GTK_TYPE_FILE_DIALOG, "title", _ ("Import Creatures"), "accept-label", _ ("_Import"), NULL);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (self));

  /* Where Foundry keeps its data unless it is told otherwise. */
  if (g_str_equal (action, "import.foundry"))
    {
      g_autoptr (GFile) usual =
          g_file_new_build_filename (g_get_home_dir (), ".local", "share", "FoundryVTT", NULL);

      gtk_file_dialog_set_initial_folder (dialog, usual);
    }

  if (g_str_equal (action, "import.files"))
    gtk_file_dialog_open_multiple (dialog, window, NULL, on_files_chosen, g_object_ref (self));
  else
    gtk_file_dialog_select_multiple_folders (dialog, window, NULL, on_files_chosen,
                                             g_object_ref (self));
}

static void
on_words_imported (MusterImportDialog *self, MusterImportReport *report)
{
  fill_army (self, report);
  muster_import_summary_show (self->summary, report);
  show_step (self, self->report, "");
  adw_dialog_set_focus (ADW_DIALOG (self), self->done);
}

static void
paste (MusterImportDialog *self, const char *text)
{
  g_autoptr (MusterImport) import = muster_import_new ();
  MusterPasteDialog *dialog;

  if (!muster_import_is_in_words (text))
    {
      muster_import_add_text (import, _ ("Pasted Text"), text);
      begin (self, import);
      return;
    }

  dialog = muster_paste_dialog_new (text);
  g_signal_connect_object (dialog, "imported", G_CALLBACK (on_words_imported), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (self));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MusterImportDialog) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);

  if (!self->is_closed)
    paste (self, valid);
}

static gboolean
is_idle (MusterImportDialog *self)
{
  GtkWidget *step = gtk_stack_get_visible_child (self->stack);

  return step == self->start || step == self->report;
}

static void
on_paste (GtkWidget *self, const char *action, GVariant *parameter)
{
  if (is_idle (MUSTER_IMPORT_DIALOG (self)))
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self), NULL, on_pasted,
                                   g_object_ref (self));
}

static void
on_copy_macro (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autofree char *macro = muster_import_dup_foundry_macro ();

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), macro);
  tell (MUSTER_IMPORT_DIALOG (self), _ ("Macro copied"));
}

static void
on_cancel (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_cancellable_cancel (MUSTER_IMPORT_DIALOG (self)->cancellable);
}

static void
on_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_start (MUSTER_IMPORT_DIALOG (widget));
}

static void
on_source (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) origin = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  g_auto (GStrv) ids =
      g_str_equal (action, "import.source") ? muster_pack_sources_find (origin) : NULL;
  g_autoptr (MusterImport) import = muster_import_new ();

  muster_import_add_packs (import, origin, (const char *const *) ids);
  begin (MUSTER_IMPORT_DIALOG (widget), import);
}

static void
on_forget (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) origin = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  muster_pack_sources_forget (origin);
  show_start (MUSTER_IMPORT_DIALOG (widget));
}

static void
on_packs_decided (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterImportDialog *self = MUSTER_IMPORT_DIALOG (widget);
  MusterImportReport *total = self->total;

  if (g_str_equal (action, "import.accept-packs"))
    muster_pack_list_add_to (self->packs, ensure_next (self));

  if (self->next == NULL &&
      total->creatures->len + total->formations->len + total->skipped->len + total->sheets->len ==
          0)
    show_start (self);
  else
    go_on (self);
}

static void
on_packs_changed (MusterImportDialog *self)
{
  guint n_ticked = muster_pack_list_count_ticked (self->packs);
  g_autofree char *label =
      g_strdup_printf (ngettext ("_Import %u Pack", "_Import %u Packs", n_ticked), n_ticked);

  gtk_button_set_label (self->accept_packs, label);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.accept-packs", n_ticked > 0);
}

static void
on_sheet_decided (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterImportDialog *self = MUSTER_IMPORT_DIALOG (widget);
  gboolean takes_all = g_str_equal (action, "import.accept-all");
  MusterSheet *chosen = g_str_equal (action, "import.accept-sheet")
                            ? muster_sheet_preview_get_sheet (self->preview)
                            : NULL;

  for (guint n = takes_all ? self->total->sheets->len : count_sheets_shown (self); n > 0; n--)
    {
      g_autoptr (MusterSheet) sheet = g_ptr_array_steal_index (self->total->sheets, 0);
      g_autofree char *name = muster_sheet_describe (sheet);
      g_autoptr (GError) error = NULL;

      if (takes_all || sheet == chosen)
        muster_import_add_sheet (ensure_next (self), sheet);
      else
        muster_import_report_skip (self->total, name, "",
                                   muster_sheet_check (sheet, &error) ? _ ("You chose to skip it")
                                                                      : error->message);
    }

  go_on (self);
}

static void
on_sheet_changed (MusterImportDialog *self)
{
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "import.accept-sheet",
      muster_sheet_check (muster_sheet_preview_get_sheet (self->preview), NULL));
}

static void
on_closed (MusterImportDialog *self)
{
  self->is_closed = TRUE;
  g_cancellable_cancel (self->cancellable);
}

static MusterImportDialog *
ensure_dialog (AdwApplicationWindow *window)
{
  gpointer self = adw_application_window_get_visible_dialog (window);

  if (!MUSTER_IS_IMPORT_DIALOG (self) || !is_idle (self))
    {
      self = g_object_new (muster_import_dialog_get_type (), NULL);
      adw_dialog_present (self, GTK_WIDGET (window));
    }

  return self;
}

static gboolean
on_drop (GtkDropTarget *target,
         const GValue *value,
         double x,
         double y,
         AdwApplicationWindow *window)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));
  g_autoptr (MusterImport) import = muster_import_new ();
  gboolean has_creatures = FALSE;

  for (GSList *l = files; l != NULL; l = l->next)
    {
      g_autofree char *uri = g_file_get_uri (l->data);

      if (g_str_has_suffix (uri, MUSTER_CAMPAIGN_SUFFIX))
        g_application_open (g_application_get_default (), (GFile **) &l->data, 1, "");
      else
        {
          muster_import_add_file (import, l->data);
          has_creatures = TRUE;
        }
    }

  if (has_creatures)
    begin (ensure_dialog (window), import);

  /* To report a move as done would have the other program delete the GM's files. */
  return (gdk_drop_get_actions (gtk_drop_target_get_current_drop (target)) & GDK_ACTION_COPY) != 0;
}

static void
muster_import_dialog_dispose (GObject *object)
{
  on_closed (MUSTER_IMPORT_DIALOG (object));

  G_OBJECT_CLASS (muster_import_dialog_parent_class)->dispose (object);
}

static void
muster_import_dialog_finalize (GObject *object)
{
  MusterImportDialog *self = MUSTER_IMPORT_DIALOG (object);

  g_clear_object (&self->army);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->total, muster_import_report_free);
  g_clear_object (&self->next);

  G_OBJECT_CLASS (muster_import_dialog_parent_class)->finalize (object);
}

static void
muster_import_dialog_class_init (MusterImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_import_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_import_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "import.accept-all", NULL, on_sheet_decided);
  gtk_widget_class_install_action (widget_class, "import.accept-sheet", NULL, on_sheet_decided);
  gtk_widget_class_install_action (widget_class, "import.again", NULL, on_again);
  gtk_widget_class_install_action (widget_class, "import.cancel", NULL, on_cancel);
  gtk_widget_class_install_action (widget_class, "import.copy-macro", NULL, on_copy_macro);
  gtk_widget_class_install_action (widget_class, "import.files", NULL, on_choose);
  gtk_widget_class_install_action (widget_class, "import.folder", NULL, on_choose);
  gtk_widget_class_install_action (widget_class, "import.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "import.skip-sheet", NULL, on_sheet_decided);
  gtk_widget_class_install_action (widget_class, "import.foundry", NULL, on_choose);
  gtk_widget_class_install_action (widget_class, "import.accept-packs", NULL, on_packs_decided);
  gtk_widget_class_install_action (widget_class, "import.skip-packs", NULL, on_packs_decided);
  gtk_widget_class_install_action (widget_class, "import.source", "s", on_source);
  gtk_widget_class_install_action (widget_class, "import.choose-packs", "s", on_source);
  gtk_widget_class_install_action (widget_class, "import.forget", "s", on_forget);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "import.paste",
                                       NULL);

  g_type_ensure (MUSTER_TYPE_IMPORT_SUMMARY);
  g_type_ensure (MUSTER_TYPE_PACK_LIST);
  g_type_ensure (MUSTER_TYPE_SHEET_PREVIEW);
  muster_set_template (klass, "muster-import-dialog");
  muster_bind_children (klass, MusterImportDialog, toasts, title, stack, start, remembered, sources,
                        choosing, packs, accept_packs, working, progress, review, preview,
                        accept_all, accept, report, summary, done);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_force_close);
  gtk_widget_class_bind_template_callback (widget_class, on_packs_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_changed);
}

static void
muster_import_dialog_init (MusterImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_dialog_set_help_page (GTK_WIDGET (self), "import");
  show_start (self);
}

void
muster_import_dialog_present (AdwApplicationWindow *window)
{
  g_return_if_fail (ADW_IS_APPLICATION_WINDOW (window));

  ensure_dialog (window);
}

void
muster_import_dialog_present_with_text (AdwApplicationWindow *window, const char *text)
{
  g_return_if_fail (ADW_IS_APPLICATION_WINDOW (window) && text != NULL);

  paste (ensure_dialog (window), text);
}

void
muster_import_dialog_present_for_army (AdwApplicationWindow *window, MusterArmy *army)
{
  g_return_if_fail (ADW_IS_APPLICATION_WINDOW (window) && MUSTER_IS_ARMY (army));

  MusterImportDialog *self = ensure_dialog (window);
  /* Translators: %s is an army */
  g_autofree char *title = g_strdup_printf (_ ("Import Troops into %s"), army->name);

  g_set_object (&self->army, army);
  adw_dialog_set_title (ADW_DIALOG (self), title);
}

void
muster_import_dialog_accept_drops (AdwApplicationWindow *window)
{
  /* Some file managers offer only to move. */
  GtkDropTarget *target =
      gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  g_return_if_fail (ADW_IS_APPLICATION_WINDOW (window));

  /* Before any entry can take a file for its name. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
