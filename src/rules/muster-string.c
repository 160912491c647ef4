/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-string.h"

void
muster_string_add (GString *text, const char *separator, const char *words)
{
  g_return_if_fail (text != NULL && separator != NULL);

  if (words == NULL || *words == '\0')
    return;

  if (text->len > 0)
    g_string_append (text, separator);
  g_string_append (text, words);
}

void
muster_string_take (GString *text, const char *separator, char *words)
{
  muster_string_add (text, separator, words);
  g_free (words);
}
