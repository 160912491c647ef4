/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/muster-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/core/muster-history.h"

#define HELP_KEY "muster-help-page"
#define TONE_KEY "muster-tone"
#define TOOLTIP_KEY "muster-tooltip"

/* Declares `text`, from the variable arguments that follow `format`. */
#define FORMAT_TEXT(vprintf)     \
  g_autofree char *text = NULL;  \
  va_list args;                  \
  va_start (args, format);       \
  text = vprintf (format, args); \
  va_end (args)

static void
show_toast (GtkWidget *widget, const char *text, gboolean undoable)
{
  gtk_widget_activate_action (widget, "win.toast", "(sb)", text, undoable);
}

static void
update_style_classes (gpointer window)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  muster_widget_set_class (window, "dark", adw_style_manager_get_dark (style));
  muster_widget_set_class (window, "high-contrast", adw_style_manager_get_high_contrast (style));
}

static gboolean
on_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (widget), TOOLTIP_KEY));

  return gtk_widget_get_has_tooltip (widget);
}

void
muster_label_printf (GtkLabel *label, const char *format, ...)
{
  FORMAT_TEXT (g_strdup_vprintf);

  g_return_if_fail (GTK_IS_LABEL (label));

  gtk_label_set_text (label, text);
}

void
muster_label_printf_markup (GtkLabel *label, const char *format, ...)
{
  FORMAT_TEXT (g_markup_vprintf_escaped);

  g_return_if_fail (GTK_IS_LABEL (label));

  if (!gtk_label_get_use_markup (label) || !g_str_equal (gtk_label_get_label (label), text))
    gtk_label_set_markup (label, text);
}

void
muster_label_set_or_hide (GtkLabel *label, const char *text)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
muster_image_set_icon (GtkImage *image, const char *icon_name)
{
  g_return_if_fail (GTK_IS_IMAGE (image));

  if (g_strcmp0 (gtk_image_get_icon_name (image), icon_name) != 0)
    gtk_image_set_from_icon_name (image, icon_name);
}

/* A dialog keeps the height that it opened with, and its page would scroll a new line out of sight.
 */
static void
make_room_for (GtkWidget *label)
{
  AdwDialog *dialog = ADW_DIALOG (gtk_widget_get_ancestor (label, ADW_TYPE_DIALOG));

  if (dialog != NULL && gtk_widget_get_ancestor (label, ADW_TYPE_PREFERENCES_PAGE) != NULL)
    adw_dialog_set_content_height (dialog, -1);
}

void
muster_show_fault (GtkWidget *entry, GtkLabel *label, const char *message)
{
  g_return_if_fail (GTK_IS_WIDGET (entry));

  muster_label_set_or_hide (label, message);
  muster_widget_set_class (entry, "error", message != NULL);

  if (message == NULL)
    return;

  make_room_for (GTK_WIDGET (label));
  gtk_accessible_announce (GTK_ACCESSIBLE (entry), message,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
muster_editable_show (GtkEditable *editable, const char *text)
{
  g_return_if_fail (GTK_IS_EDITABLE (editable));

  if (!g_str_equal (gtk_editable_get_text (editable), text))
    gtk_editable_set_text (editable, text);
}

const char *
muster_editable_get_text_or (GtkEditable *editable, const char *fallback)
{
  g_return_val_if_fail (GTK_IS_EDITABLE (editable), NULL);

  const char *text = gtk_editable_get_text (editable);

  return text[strspn (text, " \t")] != '\0' ? text : fallback;
}

void
muster_spin_button_on_enter (GtkSpinButton *spin, GCallback callback, gpointer view)
{
  g_return_if_fail (GTK_IS_SPIN_BUTTON (spin));

  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate", callback,
                           view, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
muster_accessible_printf (GtkWidget *widget, const char *format, ...)
{
  FORMAT_TEXT (g_strdup_vprintf);

  g_return_if_fail (GTK_IS_WIDGET (widget));

  /* A drop-down would go on being named after its choice. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
muster_widget_set_tooltip (GtkWidget *widget, const char *text)
{
  const char *wanted = text != NULL ? text : "";
  const char *last;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  last = g_object_get_data (G_OBJECT (widget), TOOLTIP_KEY);

  if (last == NULL)
    g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  else if (g_str_equal (last, wanted))
    return;

  g_object_set_data_full (G_OBJECT (widget), TOOLTIP_KEY, g_strdup (wanted), g_free);
  gtk_widget_set_has_tooltip (widget, *wanted != '\0');

  if (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT)
    gtk_widget_trigger_tooltip_query (widget);
}

void
muster_widget_describe (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  muster_widget_set_tooltip (widget, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

gboolean
muster_widget_is_open (GtkWidget *widget)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), FALSE);

  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL && gtk_window_get_application (GTK_WINDOW (root)) != NULL;
}

void
muster_widget_set_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

GtkWidget *
muster_widget_add_classes (GtkWidget *widget, const char *css_classes)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  g_auto (GStrv) classes = g_strsplit (css_classes, " ", -1);

  for (GStrv css_class = classes; *css_class != NULL; css_class++)
    gtk_widget_add_css_class (widget, *css_class);

  return widget;
}

void
muster_wrap_box_mend (AdwWrapBox *box)
{
  g_return_if_fail (ADW_IS_WRAP_BOX (box));

  if (gtk_widget_get_direction (GTK_WIDGET (box)) != GTK_TEXT_DIR_RTL)
    return;

  gtk_widget_set_direction (GTK_WIDGET (box), GTK_TEXT_DIR_LTR);

  /* Later versions lose the child this way too, so there a line keeps its left-to-right order. */
  if (adw_get_minor_version () == 7)
    adw_wrap_box_set_pack_direction (box, ADW_PACK_END_TO_START);
}

void
muster_widget_set_tone (GtkWidget *widget, const char *tone)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  const char *last = g_object_get_data (G_OBJECT (widget), TONE_KEY);

  if (g_strcmp0 (last, tone) == 0)
    return;

  if (last != NULL)
    gtk_widget_remove_css_class (widget, last);
  if (tone != NULL)
    gtk_widget_add_css_class (widget, tone);

  g_object_set_data (G_OBJECT (widget), TONE_KEY, (gpointer) g_intern_string (tone));
}

void
muster_widget_follow_style (GtkWindow *window)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (update_style_classes), window, G_CONNECT_SWAPPED);
  update_style_classes (window);
}

const char *
muster_side_get_tone (MusterSide side)
{
  return side == MUSTER_SIDE_ALLIES ? "allies" : "enemy";
}

const char *
muster_result_get_tone (MusterResult result)
{
  static const char *const tones[MUSTER_RESULT_DRAW + 1] = {
    [MUSTER_RESULT_WIN] = "success",
    [MUSTER_RESULT_LOSS] = "error",
  };

  return tones[result];
}

static char *
format_percent (int percent, double chance)
{
  const double certainty = 1e-12;

  if (percent == 0 && chance > certainty)
    return g_strdup (_ ("<1%"));
  if (percent == 100 && chance < 1 - certainty)
    return g_strdup (_ (">99%"));

  /* Translators: a percentage */
  return g_strdup_printf (_ ("%d%%"), percent);
}

char *
muster_format_chance (double chance)
{
  return format_percent ((int) round (100 * chance), chance);
}

GStrv
muster_format_chances (const double *chances, guint n_chances)
{
  g_autofree int *percents = NULL;
  GStrv texts;

  g_return_val_if_fail (n_chances > 1, NULL);

  percents = g_new0 (int, n_chances);
  texts = g_new0 (char *, n_chances + 1);

  /* Other screens show the first alone, and must agree. */
  percents[0] = (int) round (100 * chances[0]);

  /* Each point left goes to whichever of the rest is still owed the most. */
  for (int point = percents[0]; point < 100; point++)
    {
      guint owed = 1;

      for (guint i = 2; i < n_chances; i++)
        if (100 * chances[i] - percents[i] > 100 * chances[owed] - percents[owed])
          owed = i;

      percents[owed]++;
    }

  for (guint i = 0; i < n_chances; i++)
    texts[i] = format_percent (percents[i], chances[i]);

  return texts;
}

char *
muster_format_signed (int number)
{
  const char *sign = number < 0 ? "−" : "+";
  gboolean is_rtl = gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL;

  /* Unless it is isolated, right-to-left text puts the sign after the digits. */
  return g_strdup_printf (is_rtl ? "\u2066%s%u\u2069" : "%s%u", number != 0 ? sign : "",
                          (guint) ABS ((gint64) number));
}

void
muster_menu_append_number (GMenu *menu, const char *label, const char *action, int number)
{
  g_return_if_fail (G_IS_MENU (menu));

  g_autoptr (GString) escaped = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (escaped, "_", "__", 0);
  item = g_menu_item_new (escaped->str, NULL);
  g_menu_item_set_action_and_target (item, action, "i", number);
  g_menu_append_item (menu, item);
}

void
muster_menu_append_object (GMenu *menu, const char *label, const char *action, gpointer object)
{
  muster_menu_append_number (menu, label, action, muster_object_get_id (object));
}

void
muster_dialog_set_help_page (GtkWidget *widget, const char *page)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  GtkWidget *dialog = gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG);

  g_object_set_data (G_OBJECT (dialog), HELP_KEY, (gpointer) page);
}

const char *
muster_dialog_get_help_page (AdwDialog *dialog)
{
  return dialog != NULL ? g_object_get_data (G_OBJECT (dialog), HELP_KEY) : NULL;
}

void
muster_toast (GtkWidget *widget, const char *format, ...)
{
  FORMAT_TEXT (g_strdup_vprintf);

  g_return_if_fail (GTK_IS_WIDGET (widget));

  show_toast (widget, text, FALSE);
}

void
muster_toast_undoable (GtkWidget *widget, const char *format, ...)
{
  FORMAT_TEXT (g_strdup_vprintf);

  g_return_if_fail (GTK_IS_WIDGET (widget));

  show_toast (widget, text, TRUE);
}

void
muster_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  AdwAlertDialog *dialog;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, error->message));
  adw_alert_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_dialog_present (ADW_DIALOG (dialog), widget);
}
