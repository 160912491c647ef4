/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <locale.h>

#include "cli/muster-cli.h"
#include "rules/muster-locale.h"

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");

  /* Scripts often run in the C locale, where GLib would turn every accent into “?”. */
  if (!g_get_charset (NULL))
    setlocale (LC_CTYPE, "C.UTF-8");

  muster_bind_translations ();

  return muster_cli_run (argv);
}
