/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/view/muster-reveal-button.h"

#include <glib/gi18n.h>

#include "model/war/muster-audience.h"
#include "ui/widgets/muster-widget-utils.h"

struct _MusterRevealButton
{
  MusterView parent_instance;

  GtkWidget *button;
  AdwButtonContent *content;
  gboolean is_compact;
};

enum
{
  PROP_COMPACT = 1,
};

G_DEFINE_FINAL_TYPE (MusterRevealButton, muster_reveal_button, MUSTER_TYPE_VIEW)

static void
on_reveal (GtkWidget *self, const char *action, GVariant *parameter)
{
  muster_reveal (self, muster_view_get_object (MUSTER_VIEW (self)));
}

static void
on_object_changed (GtkWidget *self)
{
  if (muster_view_get_object (MUSTER_VIEW (self)) == NULL)
    gtk_widget_set_visible (self, FALSE);
}

static void
muster_reveal_button_update (MusterView *view)
{
  MusterRevealButton *self = MUSTER_REVEAL_BUTTON (view);
  MusterObject *object = muster_view_get_object (view);
  MusterSecrecy secrecy = muster_secret_get_secrecy (object);
  gboolean is_bare = self->is_compact && secrecy != MUSTER_SECRECY_NEWS;
  g_autofree char *name = NULL;
  g_autofree char *secret = NULL;
  g_autofree char *tooltip = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), secrecy != MUSTER_SECRECY_NONE);

  if (secrecy == MUSTER_SECRECY_NONE)
    return;

  name = muster_audience_name (MUSTER_AUDIENCE_GM, object);
  secret = muster_secret_describe (object);
  /* Translators: %s is a secret, such as “A planned battle” */
  tooltip = g_strdup_printf (_ ("Reveal to the Players: %s"), secret);

  adw_button_content_set_label (self->content, is_bare ? "" : _ ("Reveal"));
  muster_widget_set_class (self->button, "accent", secrecy == MUSTER_SECRECY_NEWS);
  muster_widget_describe (self->button, tooltip);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->button),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  muster_accessible_printf (self->button, _ ("Reveal %s"), *name != '\0' ? name : secret);
}

static void
muster_reveal_button_set_property (GObject *object,
                                   guint prop_id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  MUSTER_REVEAL_BUTTON (object)->is_compact = g_value_get_boolean (value);
}

static void
muster_reveal_button_class_init (MusterRevealButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = muster_reveal_button_set_property;
  MUSTER_VIEW_CLASS (klass)->update = muster_reveal_button_update;

  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "secret.reveal", NULL, on_reveal);
}

static void
muster_reveal_button_init (MusterRevealButton *self)
{
  self->content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "view-reveal-symbolic", NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "action-name", "secret.reveal", "child",
                               self->content, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  adw_bin_set_child (ADW_BIN (self), self->button);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_connect (self, "notify::object", G_CALLBACK (on_object_changed), NULL);
}

void
muster_reveal (GtkWidget *widget, MusterObject *object)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && MUSTER_IS_OBJECT (object));

  if (muster_secret_get_secrecy (object) == MUSTER_SECRECY_NONE)
    return;

  muster_secret_reveal (object);
  muster_toast_undoable (widget, "%s", _ ("Revealed to the players"));
}
