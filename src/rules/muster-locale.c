/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/muster-locale.h"

#include <glib/gi18n.h>

void
muster_bind_translations (void)
{
  const char *uninstalled = g_getenv ("MUSTER_LOCALEDIR");

  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
muster_text_lower (const char *text)
{
  GString *lower = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (lower, g_unichar_tolower (g_utf8_get_char (p)));

  return g_string_free_and_steal (lower);
}
