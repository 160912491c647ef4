/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/war/muster-war-entry.h"

static const MusterProperty properties[] = {
  MUSTER_TEXT (MusterWarEntry, name),
  MUSTER_TEXT (MusterWarEntry, date),
  MUSTER_TEXT (MusterWarEntry, notes),
};

G_DEFINE_ABSTRACT_TYPE (MusterWarEntry, muster_war_entry, MUSTER_TYPE_OBJECT)

static void
muster_war_entry_class_init (MusterWarEntryClass *klass)
{
  muster_object_class_install (klass, properties, G_N_ELEMENTS (properties));
}

static void
muster_war_entry_init (MusterWarEntry *self)
{
}
