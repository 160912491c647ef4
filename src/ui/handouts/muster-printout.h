/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * MusterPrintout:
 *
 * Sheets of text and tables, broken into pages once they are whole. Lengths are in points. All of
 * it is recorded, and a printer or a PDF replays it as text and lines.
 */
typedef struct _MusterPrintout MusterPrintout;

/**
 * MusterColumn:
 * @heading: untranslated, and marked with N_()
 * @share: its part of the page's width; the shares of a table add up to 1
 * @n_boxes: how many boxes to write in it is divided into, if any; its text goes in the first
 */
typedef struct
{
  const char *heading;
  double share;
  int n_boxes;
} MusterColumn;

MusterPrintout *muster_printout_new (double width, double height);
void muster_printout_free (MusterPrintout *self);

/**
 * muster_printout_begin_sheet:
 *
 * Begins a handout on a page of its own. The foot of each of its pages repeats @title.
 */
void muster_printout_begin_sheet (MusterPrintout *self, const char *title, const char *subtitle);

/**
 * muster_printout_set_reader:
 *
 * Says who the present sheet is for, if not all the players. Each reader gets a file of their own.
 */
void muster_printout_set_reader (MusterPrintout *self, const char *reader);

/**
 * muster_printout_add_heading:
 * @aside: set lighter, after @title
 */
void muster_printout_add_heading (MusterPrintout *self, const char *title, const char *aside);

/**
 * muster_printout_add_markup:
 *
 * Adds a paragraph of Pango markup, which may run over any number of pages.
 */
void muster_printout_add_markup (MusterPrintout *self, const char *markup);
void muster_printout_add_text (MusterPrintout *self, const char *text);

/**
 * muster_printout_add_drawing:
 *
 * Adds @node, scaled to the page's width or to most of its height.
 */
void muster_printout_add_drawing (MusterPrintout *self, GskRenderNode *node);

/**
 * muster_printout_begin_table:
 * @columns: static, and ending with { NULL }
 *
 * The headings come before its first row, and again on each further page.
 */
void muster_printout_begin_table (MusterPrintout *self, const MusterColumn *columns);

/**
 * muster_printout_add_row:
 * @cells: plain text for each column; this empties it
 */
void muster_printout_add_row (MusterPrintout *self, GStrvBuilder *cells);

GStrv muster_printout_list_readers (MusterPrintout *self);

/**
 * muster_printout_drop_reader:
 * @self: a printout that is whole, but whose pages have not been asked for
 *
 * Takes out every sheet that is for @reader.
 */
void muster_printout_drop_reader (MusterPrintout *self, const char *reader);

guint muster_printout_count_pages (MusterPrintout *self);
void muster_printout_draw_page (MusterPrintout *self, guint number, cairo_t *cr);

/**
 * muster_printout_to_pdf:
 *
 * Returns: (transfer full): @reader's pages as a PDF file
 */
GBytes *muster_printout_to_pdf (MusterPrintout *self, const char *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPrintout, muster_printout_free)

G_END_DECLS
