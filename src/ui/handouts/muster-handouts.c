/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/handouts/muster-handouts.h"

#include <glib/gi18n.h>

#include "ui/widgets/muster-save-as.h"
#include "ui/widgets/muster-widget-utils.h"

typedef struct
{
  MusterBattle *battle;
  MusterAddSheets add_sheets;
  gboolean is_for_gm;
  MusterPrintout *printout;
} PrintJob;

static void
print_job_free (gpointer data)
{
  PrintJob *job = data;

  g_object_unref (job->battle);
  g_clear_pointer (&job->printout, muster_printout_free);
  g_free (job);
}

static char *
name_handouts (MusterBattle *battle)
{
  /* Translators: the name of a file or a print job; %s is a battle */
  return g_strdup_printf (_ ("%s – Handouts"), muster_object_get_name (battle));
}

static MusterPrintout *
lay_out_on_usual_paper (MusterBattle *battle, MusterAddSheets add_sheets)
{
  g_autoptr (GtkPageSetup) usual = gtk_page_setup_new ();
  MusterPrintout *printout =
      muster_printout_new (gtk_page_setup_get_paper_width (usual, GTK_UNIT_POINTS),
                           gtk_page_setup_get_paper_height (usual, GTK_UNIT_POINTS));

  add_sheets (printout, battle);

  return printout;
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, PrintJob *job)
{
  if (muster_object_get_document (job->battle) == NULL)
    {
      gtk_print_operation_cancel (operation);
      return;
    }

  g_clear_pointer (&job->printout, muster_printout_free);
  job->printout = muster_printout_new (gtk_print_context_get_width (context),
                                       gtk_print_context_get_height (context));
  job->add_sheets (job->printout, job->battle);
  muster_handouts_choose (job->printout, job->is_for_gm);

  if (muster_printout_count_pages (job->printout) > 0)
    gtk_print_operation_set_n_pages (operation, (int) muster_printout_count_pages (job->printout));
  else
    gtk_print_operation_cancel (operation);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, PrintJob *job)
{
  muster_printout_draw_page (job->printout, page, gtk_print_context_get_cairo_context (context));
}

void
muster_handouts_choose (MusterPrintout *printout, gboolean is_for_gm)
{
  g_auto (GStrv) readers = muster_printout_list_readers (printout);

  for (GStrv reader = readers; *reader != NULL; reader++)
    if (g_str_equal (*reader, _ ("For the GM Only")) != is_for_gm)
      muster_printout_drop_reader (printout, *reader);
}

void
muster_handouts_print (GtkWidget *parent,
                       MusterBattle *battle,
                       MusterAddSheets add_sheets,
                       gboolean is_for_gm)
{
  g_autoptr (MusterPrintout) trial = NULL;
  g_autoptr (GtkWindow) window = NULL;
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  PrintJob *job;

  g_return_if_fail (GTK_IS_WIDGET (parent) && MUSTER_IS_BATTLE (battle) && add_sheets != NULL);

  trial = lay_out_on_usual_paper (battle, add_sheets);
  muster_handouts_choose (trial, is_for_gm);
  if (muster_printout_count_pages (trial) == 0)
    {
      muster_toast (parent, "%s",
                    is_for_gm ? _ ("This battle has no sheet for the GM")
                              : _ ("This battle has no sheets for the players"));
      return;
    }

  window = g_object_ref (GTK_WINDOW (gtk_widget_get_root (parent)));
  name = name_handouts (battle);
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "unit", GTK_UNIT_POINTS,
                            "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);

  job = g_new (PrintJob, 1);
  *job = (PrintJob) { g_object_ref (battle), add_sheets, is_for_gm };
  g_object_set_data_full (G_OBJECT (operation), "job", job, print_job_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), job);

  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window,
                               &error) == GTK_PRINT_OPERATION_RESULT_ERROR)
    muster_show_error (GTK_WIDGET (window), _ ("Could Not Print"), error);
}

void
muster_handouts_save (GtkWidget *parent, MusterBattle *battle, MusterAddSheets add_sheets)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (MusterPrintout) printout = NULL;
  g_auto (GStrv) readers = NULL;
  g_autofree char *name = NULL;

  g_return_if_fail (GTK_IS_WIDGET (parent) && MUSTER_IS_BATTLE (battle) && add_sheets != NULL);

  printout = lay_out_on_usual_paper (battle, add_sheets);
  readers = muster_printout_list_readers (printout);
  for (GStrv reader = readers; *reader != NULL; reader++)
    g_hash_table_insert (files, g_strdup (*reader), muster_printout_to_pdf (printout, *reader));

  name = name_handouts (battle);
  muster_save_in_folder (parent, name, "pdf", files);
}

void
muster_handouts_begin_gm_sheet (MusterPrintout *printout, MusterBattle *battle)
{
  MusterWarEntry *entry = MUSTER_WAR_ENTRY (battle);

  g_return_if_fail (printout != NULL && MUSTER_IS_BATTLE (battle));

  muster_printout_begin_sheet (printout, _ ("For the GM Only"), entry->name);
  muster_printout_set_reader (printout, _ ("For the GM Only"));

  if (*entry->notes != '\0')
    muster_printout_add_text (printout, entry->notes);
}
