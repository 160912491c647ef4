/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bestiary/muster-import-summary.h"

#include <glib/gi18n.h>

#include "ui/widgets/muster-template.h"
#include "ui/widgets/muster-widget-utils.h"

/* A whole sheet's creatures may share one warning, which is then one line. */
#define MAX_NAMES 8

static const char *const outcomes[] = { N_ ("Added"), N_ ("Updated"), N_ ("Unchanged"),
                                        N_ ("Skipped") };

struct _MusterImportSummary
{
  AdwBin parent_instance;

  GtkBox *tallies;
  GtkWidget *all_read;
  GtkStringList *lines;

  GtkWidget *counts[G_N_ELEMENTS (outcomes)];
};

G_DEFINE_FINAL_TYPE (MusterImportSummary, muster_import_summary, ADW_TYPE_BIN)

/* Returns the label for its number. */
static GtkWidget *
add_tally (MusterImportSummary *self, const char *outcome)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *count = gtk_label_new (NULL);
  GtkWidget *caption =
      g_object_new (GTK_TYPE_LABEL, "label", outcome, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  muster_widget_add_classes (count, "title-1 numeric");
  gtk_box_append (GTK_BOX (card), count);
  gtk_box_append (GTK_BOX (card), muster_widget_add_classes (caption, "dimmed minor"));
  gtk_box_append (self->tallies, muster_widget_add_classes (card, "card padded"));

  return count;
}

static void
add_line (GStrvBuilder *lines,
          const char *verdict,
          const char *subject,
          const char *file,
          const char *reason)
{
  g_strv_builder_take (lines, g_markup_printf_escaped (
                                  "%s <b>%s</b>  <span alpha=\"60%%\" size=\"small\">%s</span>\n%s",
                                  verdict, subject, file, reason));
}

static void
add_skipped (GStrvBuilder *lines, const GPtrArray *skipped)
{
  for (guint i = 0; i < skipped->len; i++)
    {
      MusterRemark *remark = skipped->pdata[i];
      g_autofree char *file = g_filename_display_basename (remark->file);
      gboolean is_whole = *remark->record == '\0';

      /* Translators: comes before the name of a file or a creature */
      add_line (lines, _ ("Skipped:"), is_whole ? file : remark->record, is_whole ? "" : file,
                remark->reason);
    }
}

static void
add_warning (GStrvBuilder *lines, const GPtrArray *alike)
{
  MusterRemark *first = alike->pdata[0];
  g_autofree char *file = g_filename_display_basename (first->file);
  g_autoptr (GString) names = g_string_new (first->record);
  gboolean has_one_file = TRUE;

  for (guint i = 1; i < alike->len; i++)
    {
      MusterRemark *remark = alike->pdata[i];

      has_one_file &= g_str_equal (remark->file, first->file);
      if (i < MAX_NAMES)
        g_string_append_printf (names, ", %s", remark->record);
    }

  if (alike->len > MAX_NAMES)
    /* Translators: follows a list of creatures */
    g_string_append_printf (names,
                            ngettext (" and %u more", " and %u more", alike->len - MAX_NAMES),
                            alike->len - MAX_NAMES);

  /* Translators: comes before the names of creatures that may have been imported wrongly */
  add_line (lines, _ ("Check:"), names->str, has_one_file ? file : "", first->reason);
}

static void
add_warnings (GStrvBuilder *lines, const GPtrArray *warnings)
{
  g_autoptr (GHashTable) by_reason = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) groups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < warnings->len; i++)
    {
      MusterRemark *remark = warnings->pdata[i];

      if (!g_hash_table_contains (by_reason, remark->reason))
        {
          g_ptr_array_add (groups, g_ptr_array_new ());
          g_hash_table_insert (by_reason, remark->reason, groups->pdata[groups->len - 1]);
        }
      g_ptr_array_add (g_hash_table_lookup (by_reason, remark->reason), remark);
    }

  for (guint i = 0; i < groups->len; i++)
    add_warning (lines, groups->pdata[i]);
}

static void
on_bind_line (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "xalign", 0.0, NULL);

  gtk_label_set_markup (label, gtk_string_object_get_string (gtk_list_item_get_item (item)));
  g_object_set (item, "child", label, "activatable", FALSE, "accessible-label",
                gtk_label_get_text (label), NULL);
}

static void
muster_import_summary_class_init (MusterImportSummaryClass *klass)
{
  muster_set_template (klass, "muster-import-summary");
  muster_bind_children (klass, MusterImportSummary, tallies, all_read, lines);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_bind_line);
}

static void
muster_import_summary_init (MusterImportSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    self->counts[i] = add_tally (self, _ (outcomes[i]));
}

void
muster_import_summary_show (MusterImportSummary *self, const MusterImportReport *report)
{
  const guint counts[] = { report->n_added, report->n_updated, report->n_unchanged,
                           report->skipped->len };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  g_return_if_fail (MUSTER_IS_IMPORT_SUMMARY (self));

  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    muster_label_printf (GTK_LABEL (self->counts[i]), "%u", counts[i]);

  add_warnings (builder, report->warnings);
  add_skipped (builder, report->skipped);
  lines = g_strv_builder_end (builder);
  gtk_string_list_splice (self->lines, 0, g_list_model_get_n_items (G_LIST_MODEL (self->lines)),
                          (const char *const *) lines);
  gtk_widget_set_visible (self->all_read, *lines == NULL);
}
