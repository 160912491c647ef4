/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "cli/muster-cli.h"

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");

  /* Scripts often run in the C locale, where GLib would turn every accent into “?”. */
  if (!g_get_charset (NULL))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  return muster_cli_run (argv);
}
