/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/view/muster-view.h"

typedef struct
{
  MusterObject *object;
  MusterDocument *document;
  gulong handler;
  gboolean is_stale;
  gboolean is_updating;
} MusterViewPrivate;

typedef struct
{
  GtkWidget *widget;
  MusterAfterUpdatesFunc func;
  MusterObject *object;
} Sequel;

enum
{
  PROP_OBJECT = 1,
  N_PROPS
};

enum
{
  SIGNAL_UPDATED,
  SIGNAL_ORPHANED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

/* What waits for the main loop, in every window. */
static GQueue stale_views;
static GQueue sequels;
static guint flush_source;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MusterView, muster_view, ADW_TYPE_BIN)

static void
stop_listening (MusterViewPrivate *priv)
{
  g_clear_signal_handler (&priv->handler,
                          priv->document != NULL ? (gpointer) priv->document : priv->object);
}

static gboolean
is_stale (MusterView *self)
{
  MusterViewPrivate *priv = muster_view_get_instance_private (self);

  return priv->is_stale;
}

/* A parent goes first, since it may drop the view or give it another object. */
static void
refresh (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  g_autoptr (GtkWidget) held = g_object_ref (widget);

  if (parent != NULL)
    refresh (parent);

  if (MUSTER_IS_VIEW (widget) && is_stale (MUSTER_VIEW (widget)))
    muster_view_update (MUSTER_VIEW (widget));
}

static void
run_sequel (Sequel *sequel)
{
  g_autoptr (GtkWidget) widget = sequel->widget;
  g_autoptr (MusterObject) object = sequel->object;

  if (gtk_widget_get_mapped (widget) &&
      (object == NULL || muster_object_get_document (object) != NULL))
    sequel->func (widget, object);

  g_free (sequel);
}

static gboolean
flush (gpointer user_data)
{
  while (stale_views.length + sequels.length > 0)
    {
      g_autoptr (GtkWidget) view = g_queue_pop_head (&stale_views);

      if (view == NULL)
        run_sequel (g_queue_pop_head (&sequels));
      else if (is_stale (MUSTER_VIEW (view)))
        refresh (view);
    }

  flush_source = 0;

  return G_SOURCE_REMOVE;
}

/* Ahead of input as well as of drawing, so that no key or action meets a stale view. A frame clock
 * would not do: it waits for the compositor, and stands still while a window is out of sight. */
static void
schedule_flush (void)
{
  if (flush_source == 0)
    flush_source = g_idle_add_full (G_PRIORITY_HIGH, flush, NULL, NULL);
}

static void
grab_focus (GtkWidget *widget, gpointer object)
{
  gtk_widget_grab_focus (widget);
}

static void
muster_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (muster_view_parent_class)->root (widget);

  muster_view_update (MUSTER_VIEW (widget));
}

static void
muster_view_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, muster_view_get_object (MUSTER_VIEW (object)));
}

static void
muster_view_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  muster_view_set_object (MUSTER_VIEW (object), g_value_get_object (value));
}

static void
muster_view_dispose (GObject *object)
{
  MusterViewPrivate *priv = muster_view_get_instance_private (MUSTER_VIEW (object));

  stop_listening (priv);
  g_clear_object (&priv->object);
  g_clear_object (&priv->document);

  G_OBJECT_CLASS (muster_view_parent_class)->dispose (object);
}

static void
muster_view_class_init (MusterViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = muster_view_get_property;
  object_class->set_property = muster_view_set_property;
  object_class->dispose = muster_view_dispose;
  GTK_WIDGET_CLASS (klass)->root = muster_view_root;

  properties[PROP_OBJECT] =
      g_param_spec_object ("object", NULL, NULL, MUSTER_TYPE_OBJECT,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_UPDATED] = g_signal_new ("updated", MUSTER_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ORPHANED] = g_signal_new ("orphaned", MUSTER_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_view_init (MusterView *self)
{
}

gboolean
muster_view_is_editable (MusterView *self)
{
  MusterViewPrivate *priv = muster_view_get_instance_private (self);

  g_return_val_if_fail (MUSTER_IS_VIEW (self), FALSE);

  return !priv->is_updating && priv->object != NULL &&
         gtk_widget_get_root (GTK_WIDGET (self)) != NULL &&
         muster_object_get_document (priv->object) == priv->document;
}

gpointer
muster_view_get_object (MusterView *self)
{
  MusterViewPrivate *priv = muster_view_get_instance_private (self);

  g_return_val_if_fail (MUSTER_IS_VIEW (self), NULL);

  return priv->object;
}

void
muster_view_set_object (MusterView *self, gpointer object)
{
  MusterViewPrivate *priv = muster_view_get_instance_private (self);
  MusterDocument *document = object != NULL ? muster_object_get_document (object) : NULL;

  g_return_if_fail (MUSTER_IS_VIEW (self));

  if (priv->object == object)
    return;

  stop_listening (priv);
  g_set_object (&priv->object, object);
  g_set_object (&priv->document, document);

  if (object != NULL)
    priv->handler = g_signal_connect_object (
        document != NULL ? (gpointer) document : object, document != NULL ? "changed" : "notify",
        G_CALLBACK (muster_view_queue_update), self, G_CONNECT_SWAPPED);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OBJECT]);
  muster_view_update (self);
}

void
muster_view_queue_update (MusterView *self)
{
  MusterViewPrivate *priv = muster_view_get_instance_private (self);

  g_return_if_fail (MUSTER_IS_VIEW (self));

  if (priv->is_stale || priv->is_updating || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  priv->is_stale = TRUE;
  g_queue_push_tail (&stale_views, g_object_ref (self));
  schedule_flush ();
}

void
muster_view_update (MusterView *self)
{
  MusterViewPrivate *priv = muster_view_get_instance_private (self);
  gpointer current;

  g_return_if_fail (MUSTER_IS_VIEW (self));

  priv->is_stale = FALSE;

  if (priv->is_updating || priv->object == NULL || gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  current = priv->document != NULL
                ? muster_object_lookup (priv->document, muster_object_get_id (priv->object))
                : priv->object;

  if (current == NULL)
    g_signal_emit (self, signals[SIGNAL_ORPHANED], 0);
  else if (current != priv->object)
    muster_view_set_object (self, current);
  else if (muster_view_is_editable (self))
    {
      priv->is_updating = TRUE;
      if (MUSTER_VIEW_GET_CLASS (self)->update != NULL)
        MUSTER_VIEW_GET_CLASS (self)->update (self);
      g_signal_emit (self, signals[SIGNAL_UPDATED], 0);
      priv->is_updating = FALSE;
    }
}

void
muster_after_updates (GtkWidget *widget, MusterAfterUpdatesFunc func, gpointer object)
{
  Sequel *sequel;

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (func != NULL);

  sequel = g_new (Sequel, 1);
  *sequel = (Sequel) { g_object_ref (widget), func, object != NULL ? g_object_ref (object) : NULL };
  g_queue_push_tail (&sequels, sequel);
  schedule_flush ();
}

void
muster_focus_after_updates (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  muster_after_updates (widget, grab_focus, NULL);
}

void
muster_view_set_label (MusterView *self, const char *label)
{
  g_return_if_fail (MUSTER_IS_VIEW (self));

  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  gboolean is_wrapped = GTK_IS_LIST_BOX_ROW (parent) || GTK_IS_FLOW_BOX_CHILD (parent);

  gtk_accessible_update_property (is_wrapped ? GTK_ACCESSIBLE (parent) : GTK_ACCESSIBLE (self),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

GtkWidget *
muster_view_new_part (GType type, GtkWidget *widget)
{
  GtkWidget *self;

  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  self = g_object_new (type, NULL);
  g_object_bind_property (gtk_widget_get_ancestor (widget, MUSTER_TYPE_VIEW), "object", self,
                          "object", G_BINDING_SYNC_CREATE);

  return self;
}

gpointer
muster_view_present (GType type, gpointer object, const char *title, int width, gpointer parent)
{
  MusterView *self = g_object_new (type, "object", object, NULL);
  AdwDialog *dialog =
      g_object_new (ADW_TYPE_DIALOG, "title", title, "content-width", width, "child",
                    g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self, NULL), NULL);

  g_signal_connect (self, "orphaned", G_CALLBACK (muster_view_close_dialog), NULL);
  adw_dialog_present (dialog, parent);

  return self;
}

void
muster_view_close_dialog (MusterView *self)
{
  g_return_if_fail (MUSTER_IS_VIEW (self));

  GtkWidget *dialog = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_DIALOG);

  g_signal_handlers_disconnect_by_func (self, muster_view_close_dialog, NULL);

  if (dialog != NULL && gtk_widget_get_root (dialog) != NULL)
    adw_dialog_force_close (ADW_DIALOG (dialog));
}
