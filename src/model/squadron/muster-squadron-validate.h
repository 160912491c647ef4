/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/muster-object.h"

G_BEGIN_DECLS

/* What play keeps true of a squadron battle and its parts, and so a file must have true. */

gboolean muster_squadron_validate (MusterObject *object, GError **error);
gboolean muster_squad_validate (MusterObject *object, GError **error);
gboolean muster_group_validate (MusterObject *object, GError **error);
gboolean muster_turn_validate (MusterObject *object, GError **error);

G_END_DECLS
