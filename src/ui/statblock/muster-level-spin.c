/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/statblock/muster-level-spin.h"

#include "ui/widgets/muster-widget-utils.h"

/* The button's own value counts steps up from the lowest level. */
struct _MusterLevelSpin
{
  AdwBin parent_instance;

  GtkSpinButton *button;
  MusterGameSystem *system;
  gboolean is_showing;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterLevelSpin, muster_level_spin, ADW_TYPE_BIN)

static double
get_lowest (MusterLevelSpin *self)
{
  return muster_game_system_step (self->system, MUSTER_MIN_LEVEL, 0);
}

static int
count_steps (MusterLevelSpin *self, double level)
{
  return muster_game_system_count_steps (self->system, get_lowest (self), level);
}

static int
on_input (MusterLevelSpin *self, double *value)
{
  double level;

  if (muster_level_parse (gtk_editable_get_text (GTK_EDITABLE (self->button)), &level, NULL))
    *value = count_steps (self, level);
  else
    *value = gtk_spin_button_get_value (self->button);

  return TRUE;
}

static gboolean
on_output (MusterLevelSpin *self)
{
  g_autofree char *text = muster_level_format (muster_level_spin_get_level (self));

  muster_editable_show (GTK_EDITABLE (self->button), text);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  text, -1);

  return TRUE;
}

static void
on_value_changed (MusterLevelSpin *self)
{
  if (!self->is_showing)
    g_signal_emit (self, changed_signal, 0);
}

static void
muster_level_spin_finalize (GObject *object)
{
  muster_game_system_free (MUSTER_LEVEL_SPIN (object)->system);

  G_OBJECT_CLASS (muster_level_spin_parent_class)->finalize (object);
}

static void
muster_level_spin_class_init (MusterLevelSpinClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_level_spin_finalize;

  changed_signal = g_signal_new ("changed", MUSTER_TYPE_LEVEL_SPIN, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_level_spin_init (MusterLevelSpin *self)
{
  self->system =
      muster_game_system_copy (muster_game_system_for_family (MUSTER_FAMILY_PF2E), NULL, NULL);
  self->button = g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 3, NULL);

  gtk_spin_button_set_increments (self->button, 1, 4);
  g_signal_connect_swapped (self->button, "input", G_CALLBACK (on_input), self);
  g_signal_connect_swapped (self->button, "output", G_CALLBACK (on_output), self);
  g_signal_connect_swapped (self->button, "value-changed", G_CALLBACK (on_value_changed), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

void
muster_level_spin_show (MusterLevelSpin *self,
                        const MusterGameSystem *system,
                        double level,
                        const char *label)
{
  muster_game_system_free (self->system);
  self->system = muster_game_system_copy (system, NULL, NULL);

  self->is_showing = TRUE;
  gtk_spin_button_set_range (self->button, 0, count_steps (self, MUSTER_MAX_LEVEL));
  gtk_spin_button_set_value (self->button, count_steps (self, level));
  self->is_showing = FALSE;

  muster_accessible_printf (GTK_WIDGET (self->button), "%s", label);
}

double
muster_level_spin_get_level (MusterLevelSpin *self)
{
  return muster_game_system_step (self->system, get_lowest (self),
                                  gtk_spin_button_get_value_as_int (self->button));
}
