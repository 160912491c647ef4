/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/muster-command.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The least chance that two decimals of a percentage can show, and the noise below any real one. */
#define LEAST_SHOWN 1e-4
#define ROUNDING_ERROR 1e-13

static gboolean
read_chance (const char *name, const char *text, double *chance, GError **error)
{
  char *end;

  *chance = g_ascii_strtod (text, &end);

  if (end != text && *end == '%')
    {
      *chance /= 100;
      end++;
    }

  if (end != text && *end == '\0' && *chance >= 0 && *chance <= 1)
    return TRUE;

  return muster_fail (error, MUSTER_ERROR_INVALID,
                      /* Translators: an option, then what was typed. Keep the decimal point. */
                      _ ("%s must be a chance from 0 to 1, such as 0.75, not “%s”"), name, text);
}

gboolean
muster_invocation_parse (MusterInvocation *self, const GOptionEntry *options, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MusterCommand *command = self->command;
  g_autoptr (GOptionContext) context = g_option_context_new (command->synopsis);
  const GOptionEntry json_options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print JSON, for scripts") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry operand_options[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->operands },
    G_OPTION_ENTRY_NULL,
  };
  guint n_operands;

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, operand_options, NULL);
  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (command->has_json)
    g_option_context_add_main_entries (context, json_options, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &self->arguments, error))
    return FALSE;

  /* Scripts get the same answer everywhere, even where it holds a sentence or a size. */
  if (self->json)
    {
      setlocale (LC_MESSAGES, "C");
      setlocale (LC_NUMERIC, "C");
    }

  n_operands = self->operands != NULL ? g_strv_length (self->operands) : 0;

  if (n_operands < command->min_operands)
    /* Translators: %s is what the command takes, such as “SCORE” */
    return muster_fail_usage (error, _ ("Too few arguments: it takes %s"), command->synopsis);
  if (n_operands > command->max_operands)
    /* Translators: %s is what the command takes, such as “SCORE” */
    return muster_fail_usage (error, _ ("Too many arguments: it takes %s"), command->synopsis);

  return TRUE;
}

void
muster_invocation_clear (MusterInvocation *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->arguments, g_strfreev);
  g_clear_pointer (&self->operands, g_strfreev);
}

gboolean
muster_cli_require (const char *option, const char *value, GError **error)
{
  return value != NULL || muster_fail_usage (error, _ ("The option %s is needed"), option);
}

gboolean
muster_cli_read_int (const char *name,
                     const char *text,
                     int min,
                     int max,
                     int *value,
                     GError **error)
{
  gint64 number;

  if (text == NULL)
    return TRUE;

  if (!g_ascii_string_to_signed (text, 10, min, max, &number, NULL))
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        /* Translators: an argument's name, two limits, then what was typed */
                        _ ("%s must be a whole number from %d to %d, not “%s”"), name, min, max,
                        text);

  *value = (int) number;

  return TRUE;
}

gboolean
muster_cli_read_race (MusterInvocation *call,
                      const char *success_help,
                      int max,
                      int *sides,
                      double *success,
                      GError **error)
{
  g_autofree char *text = NULL;
  const GOptionEntry options[] = {
    { "success", 0, 0, G_OPTION_ARG_STRING, &text, success_help, "P" },
    G_OPTION_ENTRY_NULL,
  };

  return muster_invocation_parse (call, options, error) &&
         muster_cli_require ("--success", text, error) &&
         muster_cli_read_int ("ALLIES", call->operands[0], 1, max, &sides[0], error) &&
         muster_cli_read_int ("ENEMY", call->operands[1], 1, max, &sides[1], error) &&
         read_chance ("--success", text, success, error);
}

char *
muster_cli_format_chance (double chance)
{
  double shown = CLAMP (chance, LEAST_SHOWN, 1 - LEAST_SHOWN);
  const char *sign = chance < shown ? "<" : ">";

  if (chance == 0 || chance > 1 - ROUNDING_ERROR)
    shown = chance;

  /* Translators: “<”, “>” or nothing, then a percentage */
  return g_strdup_printf (_ ("%s%.2f%%"), shown == chance ? "" : sign, 100 * shown);
}

void
muster_cli_print_chance (const char *label, double chance)
{
  g_autofree char *percentage = muster_cli_format_chance (chance);

  /* Translators: an outcome, then its chance, as in “Win: 49.09%” */
  g_print (_ ("%s: %s\n"), label, percentage);
}

void
muster_cli_print_json (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, TRUE);

  g_print ("%s\n", text);
}
