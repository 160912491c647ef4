/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "muster-run-cli.h"

#include <sys/wait.h>

char *
muster_run_cli_in (const char *locale, const char *arguments, int status, char **complaint)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "../src/cli/muster-cli", NULL);
  g_autofree char *program = g_shell_quote (path);
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LC_ALL", locale, TRUE);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *errors = NULL;
  char *output;
  int wait_status;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_spawn_sync (NULL, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &output, &errors,
                &wait_status, &error);
  g_assert_no_error (error);
  g_assert_true (g_utf8_validate (output, -1, NULL));
  g_assert_true (g_utf8_validate (errors, -1, NULL));
  g_test_message ("%s", errors);

  g_assert_true (WIFEXITED (wait_status));
  g_assert_cmpint (WEXITSTATUS (wait_status), ==, status);

  if (complaint != NULL)
    *complaint = g_steal_pointer (&errors);
  else
    g_assert_cmpstr (errors, ==, "");

  return output;
}

char *
muster_run_cli (const char *arguments, int status, char **complaint)
{
  return muster_run_cli_in ("C", arguments, status, complaint);
}

JsonObject *
muster_run_cli_json (const char *arguments)
{
  g_autofree char *line = g_strconcat ("--json ", arguments, NULL);
  g_autofree char *output = muster_run_cli (line, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (output, &error);

  g_assert_no_error (error);

  return json_node_dup_object (root);
}

void
muster_assert_cli_prints (const char *arguments, const char *expected)
{
  g_autofree char *output = muster_run_cli (arguments, 0, NULL);

  g_assert_cmpstr (output, ==, expected);
}

void
muster_assert_cli_refuses (const char *arguments, int status, const char *cause)
{
  g_autofree char *complaint = NULL;
  g_autofree char *output = muster_run_cli (arguments, status, &complaint);

  g_assert_cmpstr (output, ==, "");
  g_assert_nonnull (strstr (complaint, cause));
}

char *
muster_cli_write_campaign (const char *text)
{
  char *path = g_build_filename (g_get_user_data_dir (), "war.muster", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  return path;
}
