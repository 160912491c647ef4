/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/muster-war-score.h"

G_BEGIN_DECLS

/* Small things that every screen does. All text here is plain, never markup. */

void muster_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/**
 * muster_label_printf_markup:
 * @format: Pango markup; the arguments are escaped
 */
void muster_label_printf_markup (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/**
 * muster_label_set_or_hide:
 * @text: (nullable): the text; the label is hidden if there is none
 */
void muster_label_set_or_hide (GtkLabel *label, const char *text);

/**
 * muster_image_set_icon:
 * @icon_name: (nullable): the icon
 *
 * For update(): GTK's own setter would lay out the window again even for the same icon.
 */
void muster_image_set_icon (GtkImage *image, const char *icon_name);

/**
 * muster_show_fault:
 * @label: where @message goes
 * @message: (nullable): what is wrong with the text in @entry, or %NULL if nothing is any longer
 *
 * Marks @entry, and tells a screen reader too.
 */
void muster_show_fault (GtkWidget *entry, GtkLabel *label, const char *message);

/**
 * muster_editable_show:
 *
 * For update(): GTK's own setter would move the cursor, and lay the text out, even for the same
 * text.
 */
void muster_editable_show (GtkEditable *editable, const char *text);

/**
 * muster_editable_get_text_or:
 *
 * Returns: (transfer none): what is typed in @editable, or @fallback if that is blank
 */
const char *muster_editable_get_text_or (GtkEditable *editable, const char *fallback);

/**
 * muster_spin_button_on_enter:
 * @callback: takes @view
 *
 * Unlike the spin button's own `activate`, this does not wait for a second Enter after typing.
 */
void muster_spin_button_on_enter (GtkSpinButton *spin, GCallback callback, gpointer view);

void muster_accessible_printf (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/**
 * muster_widget_set_tooltip:
 * @text: (nullable): the tooltip
 *
 * For update(), where the text repeats what a screen reader is already told. GTK's own setter asks
 * the display where the pointer is, and styles every widget that might be under it.
 */
void muster_widget_set_tooltip (GtkWidget *widget, const char *text);

/**
 * muster_widget_describe:
 * @text: (nullable): what the widget's name does not say
 *
 * Sets the tooltip, and the description for screen readers.
 */
void muster_widget_describe (GtkWidget *widget, const char *text);

/**
 * muster_widget_is_open:
 *
 * Returns: whether @widget is in a window that has not been closed
 */
gboolean muster_widget_is_open (GtkWidget *widget);

void muster_widget_set_class (GtkWidget *widget, const char *css_class, gboolean present);

/**
 * muster_widget_add_classes:
 * @css_classes: with a space between them
 *
 * Returns: (transfer none): @widget
 */
GtkWidget *muster_widget_add_classes (GtkWidget *widget, const char *css_classes);

/**
 * muster_wrap_box_mend:
 *
 * For a justified #AdwWrapBox whose child may want more than a whole line. From right to left,
 * libadwaita would put that child out of sight.
 */
void muster_wrap_box_mend (AdwWrapBox *box);

/**
 * muster_widget_set_tone:
 * @tone: (nullable): a style class that sets a colour, such as "allies", "enemy" or "warning"
 *
 * Replaces the tone that was last set this way.
 */
void muster_widget_set_tone (GtkWidget *widget, const char *tone);

/**
 * muster_widget_follow_style:
 *
 * Keeps the style classes "dark" and "high-contrast" on a window while those styles are on.
 */
void muster_widget_follow_style (GtkWindow *window);

const char *muster_side_get_tone (MusterSide side);
const char *muster_result_get_tone (MusterResult result);

/**
 * muster_format_chance:
 * @chance: from 0 to 1
 *
 * Returns: (transfer full): a whole percentage, which is 0% or 100% only for a certainty
 */
char *muster_format_chance (double chance);

/**
 * muster_format_chances:
 * @chances: (array length=n_chances): all the ways that something can go
 *
 * Returns: (transfer full): the first as by muster_format_chance(), and the rest rounded to make
 * 100
 */
GStrv muster_format_chances (const double *chances, guint n_chances);

/**
 * muster_format_signed:
 *
 * Returns: (transfer full): "+1", "0" or "−1", with a true minus sign
 */
char *muster_format_signed (int number);

/**
 * muster_menu_append_number:
 * @label: plain text, in which an underscore is no mnemonic
 * @action: one that takes @number, as "i"
 */
void muster_menu_append_number (GMenu *menu, const char *label, const char *action, int number);

/**
 * muster_menu_append_object:
 * @action: one that takes the ID of @object, as "i"
 */
void
muster_menu_append_object (GMenu *menu, const char *label, const char *action, gpointer object);

/**
 * muster_dialog_set_help_page:
 * @widget: a dialog, or any widget in it
 * @page: a static string
 *
 * Makes F1 open @page, and not that of the screen behind, while the dialog is in front.
 */
void muster_dialog_set_help_page (GtkWidget *widget, const char *page);

/**
 * muster_dialog_get_help_page:
 * @dialog: (nullable): a dialog
 *
 * Returns: (nullable): its own page
 */
const char *muster_dialog_get_help_page (AdwDialog *dialog);

/**
 * muster_toast:
 * @widget: any widget in the window
 */
void muster_toast (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/**
 * muster_toast_undoable:
 *
 * A toast with an Undo button for the step just taken. It leaves when another is taken.
 */
void muster_toast_undoable (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/**
 * muster_show_error:
 *
 * Tells of a failure, unless it is the GM's own cancelling.
 */
void muster_show_error (GtkWidget *widget, const char *heading, const GError *error);

G_END_DECLS
