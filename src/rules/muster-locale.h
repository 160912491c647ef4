/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * muster_bind_translations:
 *
 * Points gettext at the installed catalogues, or at those in `MUSTER_LOCALEDIR` if that is set.
 */
void muster_bind_translations (void);

/**
 * muster_text_lower:
 *
 * Lower-cases text that will be stored. g_utf8_strdown() would make “GIANT” “gıant” in Turkey.
 *
 * Returns: (transfer full): the same in every locale
 */
char *muster_text_lower (const char *text);

G_END_DECLS
