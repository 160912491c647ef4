/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-error.h"

G_DEFINE_QUARK (muster_error, muster_error)
