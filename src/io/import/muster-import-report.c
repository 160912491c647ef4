/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/import/muster-import-report.h"

static void
imported_free (MusterImported *imported)
{
  g_object_unref (imported->statblock);
  g_clear_object (&imported->troop);
  g_free (imported->file);
  g_free (imported);
}

static void
skipped_free (MusterSkipped *skipped)
{
  g_free (skipped->file);
  g_free (skipped->record);
  g_free (skipped->reason);
  g_free (skipped);
}

MusterImportReport *
muster_import_report_new (void)
{
  MusterImportReport *self = g_new0 (MusterImportReport, 1);

  self->creatures = g_ptr_array_new_with_free_func ((GDestroyNotify) imported_free);
  self->skipped = g_ptr_array_new_with_free_func ((GDestroyNotify) skipped_free);
  self->sheets = g_ptr_array_new_with_free_func (g_object_unref);

  return self;
}

void
muster_import_report_free (MusterImportReport *self)
{
  g_ptr_array_unref (self->creatures);
  g_ptr_array_unref (self->skipped);
  g_ptr_array_unref (self->sheets);
  g_free (self);
}

void
muster_import_report_add (MusterImportReport *self,
                          const char *file,
                          MusterStatblock *statblock,
                          MusterTroop *troop)
{
  MusterImported imported = { statblock, troop, g_strdup (file) };

  g_ptr_array_add (self->creatures, g_memdup2 (&imported, sizeof imported));
}

void
muster_import_report_skip (MusterImportReport *self,
                           const char *file,
                           const char *record,
                           const char *reason)
{
  MusterSkipped skipped = { g_strdup (file), g_strdup (record), g_utf8_make_valid (reason, -1) };

  g_ptr_array_add (self->skipped, g_memdup2 (&skipped, sizeof skipped));
}

void
muster_import_report_merge (MusterImportReport *self, MusterImportReport *other)
{
  self->n_added += other->n_added;
  self->n_updated += other->n_updated;
  self->n_unchanged += other->n_unchanged;
  g_ptr_array_extend_and_steal (self->creatures, other->creatures);
  g_ptr_array_extend_and_steal (self->skipped, other->skipped);
  g_ptr_array_extend_and_steal (self->sheets, other->sheets);
  g_free (other);
}
