/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/handouts/muster-printout.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "ui/handouts/muster-pagination.h"

#define FONT "Adwaita Sans, Cantarell, Sans 9.5"
#define POINTS_PER_INCH 72
#define MARGIN 44.0
#define GAP 3.0
#define SECTION_GAP 14.0
#define BOX_HEIGHT 22.0
#define RULE_GREY 0.55

/* The most of a page that a drawing takes, which leaves room for a title. */
#define MAX_DRAWING 0.8

/* Each slug has a drawing, and a row has its table's headings too. */
typedef struct
{
  char *title;
  char *reader;
  GArray *slugs;
  GPtrArray *drawings;
  GPtrArray *headings;
} Sheet;

typedef struct
{
  Sheet *sheet;
  guint number;
  guint first;
  guint end;
  double scale;
} Page;

struct _MusterPrintout
{
  double width;
  double height;
  PangoContext *context;
  GPtrArray *sheets;
  GArray *pages;

  cairo_t *cr;
  double space;
  guint run;
  const MusterColumn *columns;
  cairo_surface_t *headings;
  double headings_height;
};

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  g_free (sheet->title);
  g_free (sheet->reader);
  g_array_unref (sheet->slugs);
  g_ptr_array_unref (sheet->drawings);
  g_ptr_array_unref (sheet->headings);
  g_free (sheet);
}

static Sheet *
get_sheet (MusterPrintout *self)
{
  return self->sheets->pdata[self->sheets->len - 1];
}

static double
get_text_width (MusterPrintout *self)
{
  return self->width - 2 * MARGIN;
}

static PangoLayout *new_layout (MusterPrintout *self, double width, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* @format is markup, and its arguments are plain text. The result fits on half a page. */
static PangoLayout *
new_layout (MusterPrintout *self, double width, const char *format, ...)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autofree char *markup = NULL;
  va_list args;

  va_start (args, format);
  markup = g_markup_vprintf_escaped (format, args);
  va_end (args);

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height (layout, pango_units_from_double (self->height / 2));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  return layout;
}

static double
measure (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);

  return pango_units_to_double (height);
}

static void
show_layout (MusterPrintout *self, PangoLayout *layout, double x, double y)
{
  cairo_move_to (self->cr, x, y);
  pango_cairo_show_layout (self->cr, layout);
}

static void
stroke (MusterPrintout *self, double thickness, double grey)
{
  cairo_save (self->cr);
  cairo_set_line_width (self->cr, thickness);
  cairo_set_source_rgb (self->cr, grey, grey, grey);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
}

static void
draw_rule (MusterPrintout *self, double y, double thickness, double grey)
{
  cairo_move_to (self->cr, 0, y);
  cairo_rel_line_to (self->cr, get_text_width (self), 0);
  stroke (self, thickness, grey);
}

/* Returns what will be drawn from now on. Its origin is at the left margin. */
static cairo_surface_t *
record (MusterPrintout *self, double height)
{
  cairo_surface_t *drawing = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t) { -GAP, -GAP, get_text_width (self) + 2 * GAP, height + 2 * GAP });

  g_clear_pointer (&self->cr, cairo_destroy);
  self->cr = cairo_create (drawing);

  return drawing;
}

static MusterSlug *
begin_slug (MusterPrintout *self, double height, cairo_surface_t *headings)
{
  Sheet *sheet = get_sheet (self);
  MusterSlug slug = { height, self->space, headings != NULL ? self->headings_height : 0,
                      self->run };

  self->space = 0;
  g_array_set_size (self->pages, 0);
  g_array_append_val (sheet->slugs, slug);
  g_ptr_array_add (sheet->drawings, record (self, height));
  g_ptr_array_add (sheet->headings, cairo_surface_reference (headings));

  return &g_array_index (sheet->slugs, MusterSlug, sheet->slugs->len - 1);
}

static void
begin_run (MusterPrintout *self, double space)
{
  self->run++;
  self->space = space;
}

/* Takes @layout. */
static void
add_title (MusterPrintout *self, PangoLayout *layout, double rule)
{
  begin_run (self, SECTION_GAP);
  begin_slug (self, measure (layout) + 2 * GAP, NULL)->is_title = TRUE;
  show_layout (self, layout, 0, 0);
  draw_rule (self, measure (layout) + GAP, rule, 0);
  g_object_unref (layout);
}

static void
break_pages (MusterPrintout *self)
{
  if (self->pages->len > 0)
    return;

  for (guint i = 0; i < self->sheets->len; i++)
    {
      Page page = { self->sheets->pdata[i] };
      g_autoptr (GArray) firsts =
          muster_paginate (page.sheet->slugs, self->height - 2 * MARGIN, &page.scale);

      g_array_append_val (firsts, page.sheet->slugs->len);
      for (page.number = 1; page.number < firsts->len; page.number++)
        {
          page.first = g_array_index (firsts, guint, page.number - 1);
          page.end = g_array_index (firsts, guint, page.number);
          g_array_append_val (self->pages, page);
        }
    }
}

/* Draws @drawing, and moves down past it. */
static void
place (cairo_t *cr, cairo_surface_t *drawing, double height)
{
  cairo_set_source_surface (cr, drawing, 0, 0);
  cairo_paint (cr);
  cairo_translate (cr, 0, height);
}

static void
draw_foot (MusterPrintout *self, const Page *page, cairo_t *cr)
{
  g_autoptr (PangoLayout) foot =
      new_layout (self, get_text_width (self), "<span size='80%%' color='#555'>%s · %u</span>",
                  page->sheet->title, page->number);

  pango_layout_set_height (foot, -1);
  pango_layout_set_alignment (foot, PANGO_ALIGN_RIGHT);
  cairo_move_to (cr, MARGIN, self->height - MARGIN + 2 * GAP);
  pango_cairo_show_layout (cr, foot);
}

static cairo_status_t
write_bytes (void *file, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (file, data, length);

  return CAIRO_STATUS_SUCCESS;
}

MusterPrintout *
muster_printout_new (double width, double height)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  cairo_font_options_t *options = cairo_font_options_create ();
  MusterPrintout *self = g_new0 (MusterPrintout, 1);

  self->width = width;
  self->height = height;
  self->sheets = g_ptr_array_new_with_free_func (sheet_free);
  self->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());

  /* Paper has no pixels to fit letters to. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (self->context, options);
  pango_cairo_context_set_resolution (self->context, POINTS_PER_INCH);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  pango_context_set_font_description (self->context, font);
  cairo_font_options_destroy (options);

  return self;
}

void
muster_printout_free (MusterPrintout *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->cr, cairo_destroy);
  g_clear_pointer (&self->headings, cairo_surface_destroy);
  g_ptr_array_unref (self->sheets);
  g_array_unref (self->pages);
  g_object_unref (self->context);
  g_free (self);
}

void
muster_printout_begin_sheet (MusterPrintout *self, const char *title, const char *subtitle)
{
  Sheet *sheet = g_new (Sheet, 1);

  g_return_if_fail (self != NULL);

  *sheet = (Sheet) {
    .title = g_strdup (title),
    .reader = g_strdup (_ ("Players")),
    .slugs = g_array_new (FALSE, FALSE, sizeof (MusterSlug)),
    .drawings = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy),
    .headings = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy),
  };
  g_ptr_array_add (self->sheets, sheet);

  add_title (self,
             new_layout (self, get_text_width (self),
                         "<span size='220%%' weight='heavy'>%s</span>\n<big>%s</big>", title,
                         subtitle),
             2);
}

void
muster_printout_set_reader (MusterPrintout *self, const char *reader)
{
  g_return_if_fail (self != NULL);

  g_set_str (&get_sheet (self)->reader, reader);
}

void
muster_printout_add_heading (MusterPrintout *self, const char *title, const char *aside)
{
  g_return_if_fail (self != NULL);

  add_title (
      self,
      new_layout (self, get_text_width (self),
                  "<span size='135%%' weight='bold'>%s</span>   <span color='#555'>%s</span>",
                  title, aside),
      0.8);
}

void
muster_printout_add_markup (MusterPrintout *self, const char *markup)
{
  g_return_if_fail (self != NULL);

  g_autoptr (PangoLayout) layout = pango_layout_new (self->context);
  g_autoptr (PangoLayoutIter) lines = NULL;

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_set_width (layout, pango_units_from_double (get_text_width (self)));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  lines = pango_layout_get_iter (layout);
  begin_run (self, GAP);

  do
    {
      int baseline = pango_layout_iter_get_baseline (lines);
      PangoRectangle line;

      pango_layout_iter_get_line_extents (lines, NULL, &line);
      begin_slug (self, pango_units_to_double (line.height), NULL);
      cairo_move_to (self->cr, pango_units_to_double (line.x),
                     pango_units_to_double (baseline - line.y));
      pango_cairo_show_layout_line (self->cr, pango_layout_iter_get_line_readonly (lines));
    }
  while (pango_layout_iter_next_line (lines));
}

void
muster_printout_add_text (MusterPrintout *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_return_if_fail (self != NULL);

  muster_printout_add_markup (self, markup);
}

void
muster_printout_add_drawing (MusterPrintout *self, GskRenderNode *node)
{
  graphene_rect_t bounds;
  double scale;

  g_return_if_fail (self != NULL);

  gsk_render_node_get_bounds (node, &bounds);
  scale = MIN (get_text_width (self) / bounds.size.width,
               (self->height - 2 * MARGIN) * MAX_DRAWING / bounds.size.height);

  begin_run (self, 2 * GAP);
  begin_slug (self, scale * bounds.size.height, NULL);
  cairo_scale (self->cr, scale, scale);
  cairo_translate (self->cr, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw (node, self->cr);
}

void
muster_printout_begin_table (MusterPrintout *self, const MusterColumn *columns)
{
  double height = 0;
  double x = 0;

  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->headings, cairo_surface_destroy);
  self->columns = columns;
  self->headings = record (self, self->height / 2);
  begin_run (self, 2 * GAP);

  for (const MusterColumn *column = columns; column->heading != NULL; column++)
    {
      double width = column->share * get_text_width (self);
      g_autoptr (PangoLayout) heading =
          new_layout (self, width - GAP, "<span size='85%%' weight='bold' color='#555'>%s</span>",
                      _ (column->heading));

      show_layout (self, heading, x + GAP, 0);
      height = MAX (height, measure (heading));
      x += width;
    }

  self->headings_height = height + GAP;
  draw_rule (self, self->headings_height, 0.5, RULE_GREY);
}

void
muster_printout_add_row (MusterPrintout *self, GStrvBuilder *cells)
{
  g_return_if_fail (self != NULL);

  g_autoptr (GPtrArray) layouts = g_ptr_array_new_with_free_func (g_object_unref);
  g_auto (GStrv) texts = g_strv_builder_end (cells);
  const MusterColumn *columns = self->columns;
  double height = 0;
  double x = 0;

  for (guint i = 0; columns[i].heading != NULL; i++)
    {
      g_ptr_array_add (
          layouts,
          new_layout (self, columns[i].share * get_text_width (self) - 2 * GAP, "%s", texts[i]));
      height = MAX (height, measure (layouts->pdata[i]) + 2 * GAP);
      height = MAX (height, columns[i].n_boxes > 0 ? BOX_HEIGHT : 0);
    }

  begin_slug (self, height, self->headings);
  for (guint i = 0; i < layouts->len; i++)
    {
      double width = columns[i].share * get_text_width (self);
      int n_boxes = columns[i].n_boxes;

      show_layout (self, layouts->pdata[i], x + GAP, (height - measure (layouts->pdata[i])) / 2);

      cairo_new_path (self->cr);
      for (int box = 0; box < n_boxes; box++)
        cairo_rectangle (self->cr, x + box * width / n_boxes, 0, width / n_boxes, height);
      stroke (self, 0.5, RULE_GREY);
      x += width;
    }

  draw_rule (self, height, 0.5, RULE_GREY);
}

guint
muster_printout_count_pages (MusterPrintout *self)
{
  g_return_val_if_fail (self != NULL, 0);

  break_pages (self);

  return self->pages->len;
}

void
muster_printout_draw_page (MusterPrintout *self, guint number, cairo_t *cr)
{
  const Page *page;

  break_pages (self);
  g_return_if_fail (number < self->pages->len);

  page = &g_array_index (self->pages, Page, number);
  cairo_save (cr);
  cairo_translate (cr, (self->width - page->scale * get_text_width (self)) / 2, MARGIN);
  cairo_scale (cr, page->scale, page->scale);

  for (guint i = page->first; i < page->end; i++)
    {
      const MusterSlug *slug = &g_array_index (page->sheet->slugs, MusterSlug, i);

      if (i > page->first)
        cairo_translate (cr, 0, slug->space);
      if (slug->heading > 0 && (i == page->first || slug->run != slug[-1].run))
        place (cr, page->sheet->headings->pdata[i], slug->heading);
      place (cr, page->sheet->drawings->pdata[i], slug->height);
    }

  cairo_restore (cr);
  draw_foot (self, page, cr);
}

GStrv
muster_printout_list_readers (MusterPrintout *self)
{
  GPtrArray *readers = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->sheets->len; i++)
    {
      const Sheet *sheet = self->sheets->pdata[i];

      if (!g_ptr_array_find_with_equal_func (readers, sheet->reader, g_str_equal, NULL))
        g_ptr_array_add (readers, g_strdup (sheet->reader));
    }

  return (GStrv) g_ptr_array_free (readers, FALSE);
}

void
muster_printout_drop_reader (MusterPrintout *self, const char *reader)
{
  g_return_if_fail (self != NULL && reader != NULL);

  for (guint i = self->sheets->len; i-- > 0;)
    if (g_str_equal (((Sheet *) self->sheets->pdata[i])->reader, reader))
      g_ptr_array_remove_index (self->sheets, i);
}

GBytes *
muster_printout_to_pdf (MusterPrintout *self, const char *reader)
{
  g_return_val_if_fail (self != NULL, NULL);

  GByteArray *file = g_byte_array_new ();
  cairo_surface_t *pdf =
      cairo_pdf_surface_create_for_stream (write_bytes, file, self->width, self->height);
  cairo_t *cr = cairo_create (pdf);

  for (guint page = 0; page < muster_printout_count_pages (self); page++)
    if (g_str_equal (g_array_index (self->pages, Page, page).sheet->reader, reader))
      {
        muster_printout_draw_page (self, page, cr);
        cairo_show_page (cr);
      }

  cairo_destroy (cr);
  cairo_surface_finish (pdf);
  cairo_surface_destroy (pdf);

  return g_byte_array_free_to_bytes (file);
}
