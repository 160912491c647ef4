/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/rulings/muster-ruling-list.h"

#include <glib/gi18n.h>

#include "model/muster-enums.h"
#include "ui/rulings/muster-ruling-editor.h"
#include "ui/view/muster-children.h"
#include "ui/widgets/muster-widget-utils.h"

#define WIDEST_TEXT 36

G_DECLARE_FINAL_TYPE (MusterRulingRow, muster_ruling_row, MUSTER, RULING_ROW, MusterView)

struct _MusterRulingRow
{
  MusterView parent_instance;

  GtkCheckButton *trained;
  GtkButton *choose;
  GtkWidget *edit;
};

struct _MusterRulingList
{
  MusterView parent_instance;

  GtkWidget *rows;
  GtkLabel *add_label;

  MusterRulingKind kind;
};

enum
{
  PROP_KIND = 1,
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (MusterRulingRow, muster_ruling_row, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (MusterRulingList, muster_ruling_list, MUSTER_TYPE_VIEW)

static GtkWidget *
new_line (const char *classes)
{
  return muster_widget_add_classes (g_object_new (GTK_TYPE_LABEL, "xalign", 0.f, "ellipsize",
                                                  PANGO_ELLIPSIZE_END, "wrap", TRUE, "wrap-mode",
                                                  PANGO_WRAP_WORD_CHAR, "lines", 2,
                                                  "max-width-chars", WIDEST_TEXT, NULL),
                                    classes);
}

static void
label_button (GtkButton *button, const char *name, const char *summary)
{
  GtkWidget *box = gtk_button_get_child (button);

  if (box == NULL)
    {
      box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      gtk_box_append (GTK_BOX (box), new_line ("body"));
      gtk_box_append (GTK_BOX (box), new_line ("caption dimmed"));
      gtk_button_set_child (button, box);
    }

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), name);
  muster_label_set_or_hide (GTK_LABEL (gtk_widget_get_last_child (box)), summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
}

/* A dialog cannot take the keyboard from a popover. */
static void
edit (GtkWidget *widget, MusterRuling *ruling)
{
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));

  muster_ruling_editor_present (ruling, widget);
}

static MusterView *
get_list (MusterRulingRow *self)
{
  return MUSTER_VIEW (gtk_widget_get_ancestor (GTK_WIDGET (self), MUSTER_TYPE_RULING_LIST));
}

static MusterFormation *
get_formation (MusterView *list)
{
  gpointer object = muster_view_get_object (list);

  return MUSTER_IS_FORMATION (object) ? object : NULL;
}

static void
on_toggled (MusterRulingRow *self)
{
  if (muster_view_is_editable (MUSTER_VIEW (self)))
    muster_formation_teach (get_formation (get_list (self)),
                            muster_view_get_object (MUSTER_VIEW (self)),
                            gtk_check_button_get_active (self->trained));
}

static void
on_chosen (MusterRulingRow *self)
{
  if (get_formation (get_list (self)) != NULL)
    gtk_widget_activate (GTK_WIDGET (self->trained));
  else
    g_signal_emit (get_list (self), chosen_signal, 0, muster_view_get_object (MUSTER_VIEW (self)));
}

static void
on_edit (MusterRulingRow *self)
{
  edit (GTK_WIDGET (self), muster_view_get_object (MUSTER_VIEW (self)));
}

static void
muster_ruling_row_update (MusterView *view)
{
  MusterRulingRow *self = MUSTER_RULING_ROW (view);
  MusterRuling *ruling = muster_view_get_object (view);
  MusterFormation *formation = get_formation (get_list (self));
  g_autoptr (GPtrArray) features =
      formation != NULL ? muster_formation_list_own_features (formation) : NULL;
  g_autofree char *summary = muster_ruling_describe (ruling);

  label_button (self->choose, ruling->name, summary);
  muster_accessible_printf (self->edit, _ ("Edit %s"), ruling->name);
  /* Translators: %s is a feature, such as “Sappers” */
  muster_accessible_printf (GTK_WIDGET (self->trained), _ ("Trained in %s"), ruling->name);
  gtk_widget_set_visible (GTK_WIDGET (self->trained), formation != NULL);
  gtk_check_button_set_active (self->trained,
                               formation != NULL && g_ptr_array_find (features, ruling, NULL));
}

static void
muster_ruling_row_class_init (MusterRulingRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = muster_ruling_row_update;

  muster_set_template (klass, "muster-ruling-row");
  muster_bind_children (klass, MusterRulingRow, trained, choose, edit);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_chosen);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_edit);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_toggled);
}

static void
muster_ruling_row_init (MusterRulingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static MusterRuling *
add_ruling (MusterRulingList *self)
{
  MusterObject *object = muster_view_get_object (MUSTER_VIEW (self));
  MUSTER_TRANSACTION (object, _ ("Add a Ruling"));
  MusterRuling *ruling = muster_ruling_add (object, self->kind);

  if (MUSTER_IS_FORMATION (object))
    muster_formation_teach (MUSTER_FORMATION (object), ruling, TRUE);

  return ruling;
}

/* New terrain goes straight on the brush, but an effect must have its figures before it is given.
 */
static void
on_add (MusterRulingList *self)
{
  MusterRuling *ruling = add_ruling (self);

  if (self->kind == MUSTER_RULING_KIND_TERRAIN)
    g_signal_emit (self, chosen_signal, 0, ruling);

  edit (GTK_WIDGET (self), ruling);
}

static void
muster_ruling_list_update (MusterView *view)
{
  static const char *const offers[] = {
    [MUSTER_RULING_KIND_EFFECT] = N_ ("New Effect…"),
    [MUSTER_RULING_KIND_FEATURE] = N_ ("New Feature…"),
    [MUSTER_RULING_KIND_TERRAIN] = N_ ("New Terrain…"),
  };
  MusterRulingList *self = MUSTER_RULING_LIST (view);
  g_autoptr (GPtrArray) rulings = muster_list_rulings (muster_view_get_object (view), self->kind);

  muster_children_sync (self->rows, muster_ruling_row_get_type (), rulings->pdata, rulings->len);
  gtk_label_set_text (self->add_label, _ (offers[self->kind]));
}

static void
muster_ruling_list_set_property (GObject *object,
                                 guint prop_id,
                                 const GValue *value,
                                 GParamSpec *pspec)
{
  MUSTER_RULING_LIST (object)->kind = g_value_get_enum (value);
}

static void
muster_ruling_list_class_init (MusterRulingListClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = muster_ruling_list_set_property;
  MUSTER_VIEW_CLASS (klass)->update = muster_ruling_list_update;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_KIND,
                                   g_param_spec_enum ("kind", NULL, NULL, MUSTER_TYPE_RULING_KIND,
                                                      MUSTER_RULING_KIND_EFFECT,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  chosen_signal = g_signal_new ("chosen", MUSTER_TYPE_RULING_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, MUSTER_TYPE_RULING);

  muster_set_template (klass, "muster-ruling-list");
  muster_bind_children (klass, MusterRulingList, rows, add_label);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (klass), on_add);
}

static void
muster_ruling_list_init (MusterRulingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_ruling_button_new (const char *name, const char *summary)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);

  g_return_val_if_fail (name != NULL, NULL);

  label_button (GTK_BUTTON (button), name, summary);

  return button;
}
