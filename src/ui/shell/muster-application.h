/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_APPLICATION (muster_application_get_type ())

G_DECLARE_FINAL_TYPE (MusterApplication, muster_application, MUSTER, APPLICATION, AdwApplication)

MusterApplication *muster_application_new (void);

/**
 * muster_application_get_default:
 *
 * Returns: (transfer none): the running application
 */
MusterApplication *muster_application_get_default (void);
GSettings *muster_application_get_settings (MusterApplication *self);

/**
 * muster_application_list_windows:
 *
 * Returns: (transfer container) (element-type MusterWindow): the GM's windows, last used first
 */
GPtrArray *muster_application_list_windows (MusterApplication *self);

/**
 * muster_application_open_location:
 *
 * Shows a campaign, in the window that has it open or else in a free or new one.
 */
void muster_application_open_location (MusterApplication *self, GFile *location);
gboolean muster_application_has_open (MusterApplication *self, GFile *location);

G_END_DECLS
