/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-test-import.h"

typedef struct
{
  const char *path;
  const char *start;
  const char *repeated;
  guint times;
  const char *end;
  const char *reason;
} Excess;

static const Excess excesses[] = {
  { "/import/limits/values", "{\"a\":[", "0,", MUSTER_IMPORT_MAX_VALUES, "0]}", "6000000 values" },
  { "/import/limits/values-on-lines", "{}\n{\"a\":[", "0,", MUSTER_IMPORT_MAX_VALUES, "0]}",
    "6000000 values" },
  { "/import/limits/nesting", "", "[", 100000, "", "at 1:1024" },
  { "/import/limits/list", "[", "0,", MUSTER_IMPORT_MAX_RECORDS, "0]", "50000 records" },
  { "/import/limits/lines", "", "{}\n", MUSTER_IMPORT_MAX_RECORDS + 1, "", "50000 records" },
  { "/import/limits/backup", "{\"Creatures\":[", "{},", MUSTER_IMPORT_MAX_RECORDS, "{}]}",
    "50000 records" },
  { "/import/limits/columns", "Name,Level", ",x", MUSTER_SHEET_MAX_COLUMNS, "\nA,1\n",
    "200 columns" },
};

static void
test_excess (gconstpointer data)
{
  const Excess *excess = data;
  g_autoptr (GString) text = g_string_new (excess->start);
  g_autoptr (MusterImportReport) report = NULL;

  for (guint i = 0; i < excess->times; i++)
    g_string_append (text, excess->repeated);

  report = muster_test_import_text (NULL, g_string_append (text, excess->end)->str);
  muster_test_assert_skipped (report, 0, "", excess->reason);
  g_assert_cmpuint (report->creatures->len + report->skipped->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (excesses); i++)
    g_test_add_data_func (excesses[i].path, &excesses[i], test_excess);

  return g_test_run ();
}
