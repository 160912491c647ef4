/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/display/muster-stage.h"

#include <math.h>

#define WIDTH 1280.f
#define HEIGHT 720.f
#define SHRINK 0.94f

struct _MusterStage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterStage, muster_stage, ADW_TYPE_BIN)

static gboolean
fits (GtkWidget *child, int width, int height)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  if (least > width)
    return FALSE;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);

  return least <= height;
}

static void
muster_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  float across = MAX (width, 1);
  float down = MAX (height, 1);
  float scale = MIN (across / WIDTH, down / HEIGHT);

  if (!gtk_widget_should_layout (child))
    return;

  while (!fits (child, (int) roundf (across / scale), (int) roundf (down / scale)))
    scale *= SHRINK;

  gtk_widget_allocate (child, (int) roundf (across / scale), (int) roundf (down / scale), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
muster_stage_class_init (MusterStageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->size_allocate = muster_stage_size_allocate;
}

static void
muster_stage_init (MusterStage *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
