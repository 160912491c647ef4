/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/preferences/muster-preferences.h"

static gboolean
get_color_scheme (GValue *scheme, GVariant *always_dark, gpointer user_data)
{
  g_value_set_enum (scheme, g_variant_get_boolean (always_dark) ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                : ADW_COLOR_SCHEME_DEFAULT);

  return TRUE;
}

void
muster_preferences_apply (GSettings *settings)
{
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_settings_bind_with_mapping (settings, "always-dark", adw_style_manager_get_default (),
                                "color-scheme", G_SETTINGS_BIND_GET, get_color_scheme, NULL, NULL,
                                NULL);
}

void
muster_preferences_present (GSettings *settings, GtkWidget *parent)
{
  g_return_if_fail (G_IS_SETTINGS (settings));
  g_return_if_fail (GTK_IS_WIDGET (parent) || parent == NULL);

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/muster-preferences.ui");

  g_settings_bind (settings, "always-dark", gtk_builder_get_object (builder, "always_dark"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "reopen-last", gtk_builder_get_object (builder, "reopen_last"),
                   "active", G_SETTINGS_BIND_DEFAULT);

  adw_dialog_present (ADW_DIALOG (gtk_builder_get_object (builder, "dialog")), parent);
}
