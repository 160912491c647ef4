/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"

G_BEGIN_DECLS

/* Who refers to each ID of a document, so that deleting something need not search all of it. */
typedef GHashTable MusterReferrers;

MusterReferrers *muster_referrers_new (void);

/* Each takes the references that @object holds under @property at the time. */
void
muster_referrers_add (MusterReferrers *self, MusterObject *object, const MusterProperty *property);
void muster_referrers_remove (MusterReferrers *self,
                              MusterObject *object,
                              const MusterProperty *property);

/* Returns new references to the objects outside @whole that refer into it, oldest first. */
GPtrArray *muster_referrers_list (MusterReferrers *self, MusterObject *whole);

G_END_DECLS
