/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/import/muster-import-report.h"

#include <glib/gi18n.h>

#include "io/import/base/muster-phrase.h"

static void
imported_free (MusterImported *imported)
{
  g_object_unref (imported->statblock);
  g_clear_object (&imported->troop);
  g_free (imported->file);
  g_free (imported);
}

static void
remark_free (MusterRemark *remark)
{
  g_free (remark->file);
  g_free (remark->record);
  g_free (remark->reason);
  g_free (remark);
}

static void
add_remark (GPtrArray *remarks, const char *file, const char *record, const char *reason)
{
  MusterRemark remark = { g_strdup (file), g_strdup (record), g_utf8_make_valid (reason, -1) };

  g_ptr_array_add (remarks, g_memdup2 (&remark, sizeof remark));
}

static char *
describe_estimates (MusterEstimate estimated)
{
  static const struct
  {
    MusterEstimate flag;
    const char *name;
  } figures[] = {
    { MUSTER_ESTIMATE_HP, N_ ("HP") },
    { MUSTER_ESTIMATE_AC, N_ ("AC") },
    { MUSTER_ESTIMATE_INITIATIVE, N_ ("Initiative") },
    { MUSTER_ESTIMATE_SAVES, N_ ("Saving Throws") },
  };
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    if ((estimated & figures[i].flag) != 0)
      muster_string_add (names, ", ", _ (figures[i].name));

  /* Translators: %s is a list, such as “HP, AC” */
  return g_strdup_printf (_ ("Typical figures stand in for those that are missing: %s"),
                          names->str);
}

MusterImportReport *
muster_import_report_new (void)
{
  MusterImportReport *self = g_new0 (MusterImportReport, 1);

  self->creatures = g_ptr_array_new_with_free_func ((GDestroyNotify) imported_free);
  self->skipped = g_ptr_array_new_with_free_func ((GDestroyNotify) remark_free);
  self->warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) remark_free);
  self->formations = g_ptr_array_new_with_free_func (g_object_unref);
  self->sheets = g_ptr_array_new_with_free_func (g_object_unref);
  self->packs = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_pack_free);
  self->fixtures = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  self->fixture_files = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
muster_import_report_free (MusterImportReport *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->creatures);
  g_ptr_array_unref (self->skipped);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->formations);
  g_ptr_array_unref (self->sheets);
  g_ptr_array_unref (self->packs);
  g_ptr_array_unref (self->fixtures);
  g_ptr_array_unref (self->fixture_files);
  g_free (self);
}

void
muster_import_report_add (MusterImportReport *self,
                          const char *file,
                          MusterStatblock *statblock,
                          MusterTroop *troop)
{
  MusterImported imported = { statblock, troop, g_strdup (file) };

  g_return_if_fail (self != NULL);

  g_ptr_array_add (self->creatures, g_memdup2 (&imported, sizeof imported));
}

void
muster_import_report_skip (MusterImportReport *self,
                           const char *file,
                           const char *record,
                           const char *reason)
{
  g_return_if_fail (self != NULL);

  add_remark (self->skipped, file, record, reason);
}

void
muster_import_report_list_warnings (MusterImportReport *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->creatures->len; i++)
    {
      MusterImported *creature = self->creatures->pdata[i];
      MusterStatblock *statblock = creature->statblock;
      g_autofree char *estimates =
          statblock->estimated != 0 ? describe_estimates (statblock->estimated) : NULL;

      for (guint j = 0; statblock->warnings[j] != NULL; j++)
        add_remark (self->warnings, creature->file, statblock->name, statblock->warnings[j]);
      if (estimates != NULL)
        add_remark (self->warnings, creature->file, statblock->name, estimates);
    }
}

void
muster_import_report_merge (MusterImportReport *self, MusterImportReport *other)
{
  g_return_if_fail (self != NULL);

  self->n_added += other->n_added;
  self->n_updated += other->n_updated;
  self->n_unchanged += other->n_unchanged;
  g_ptr_array_extend_and_steal (self->creatures, other->creatures);
  g_ptr_array_extend_and_steal (self->skipped, other->skipped);
  g_ptr_array_extend_and_steal (self->warnings, other->warnings);
  g_ptr_array_extend_and_steal (self->formations, other->formations);
  g_ptr_array_extend_and_steal (self->sheets, other->sheets);
  g_ptr_array_extend_and_steal (self->packs, other->packs);
  g_ptr_array_extend_and_steal (self->fixtures, other->fixtures);
  g_ptr_array_extend_and_steal (self->fixture_files, other->fixture_files);
  g_free (other);
}
