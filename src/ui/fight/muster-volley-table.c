/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/fight/muster-volley-table.h"

#include <glib/gi18n.h>

#include "ui/fight/muster-blow-editor.h"
#include "ui/fight/muster-condition-marks.h"
#include "ui/fight/muster-fight-widgets.h"
#include "ui/fight/muster-volley-plan.h"
#include "ui/widgets/muster-widget-utils.h"

/* Many rows stand in two columns, where there is room for each row's rolls on one line. */
#define MOST_IN_A_COLUMN 4
#define BARE_ROW_WIDTH 226
#define CELL_WIDTH 62
#define NAME_CHARS 12
#define WIDE_NAME_CHARS 22
#define NUMBER_CHARS 3

G_DECLARE_FINAL_TYPE (MusterVolleyRow, muster_volley_row, MUSTER, VOLLEY_ROW, AdwBin)

/* A target's blows, or the headings above them. */
struct _MusterVolleyRow
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkLabel *against;
  GtkImage *cause;
  GtkWidget *cells;
  GtkLabel *amount;
  GtkLabel *before;
  GtkWidget *fallen;
  GtkLabel *after;
};

struct _MusterVolleyTable
{
  MusterView parent_instance;

  GtkWidget *columns[2];
  GtkWidget *popover;

  /* The button of each blow. */
  GPtrArray *cells;
  guint edited;
  gboolean goes_on;
};

G_DEFINE_FINAL_TYPE (MusterVolleyRow, muster_volley_row, ADW_TYPE_BIN)
G_DEFINE_FINAL_TYPE (MusterVolleyTable, muster_volley_table, MUSTER_TYPE_VIEW)

static void
muster_volley_row_class_init (MusterVolleyRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "volleyrow");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  muster_set_template (klass, "muster-volley-row");
  muster_bind_children (klass, MusterVolleyRow, name, against, cause, cells, amount, before, fallen,
                        after);
}

static void
muster_volley_row_init (MusterVolleyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_row (GtkWidget *column)
{
  return g_object_new (muster_volley_row_get_type (), NULL);
}

static GtkWidget *
create_heading (GtkWidget *cells)
{
  return muster_widget_add_classes (gtk_label_new (NULL), "cell");
}

static GtkWidget *
create_cell (GtkWidget *cells)
{
  return muster_widget_add_classes (g_object_new (GTK_TYPE_BUTTON, "action-target",
                                                  g_variant_new_uint32 (0), "action-name",
                                                  "table.edit", NULL),
                                    "cell");
}

static const MusterBlow *
blow_at (GPtrArray *blows, guint index)
{
  return blows->pdata[index];
}

/* Each target's blows, in the order that the targets were picked. */
static GPtrArray *
sort_blows (MusterVolley *volley)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < volley->targets->len; i++)
    {
      g_autoptr (GPtrArray) blows = g_ptr_array_new ();

      for (guint j = 0; j < volley->blows->len; j++)
        if (g_array_index (volley->blows, MusterBlow, j).target ==
            g_array_index (volley->targets, MusterId, i))
          g_ptr_array_add (blows, &g_array_index (volley->blows, MusterBlow, j));

      if (blows->len > 0)
        g_ptr_array_add (rows, g_steal_pointer (&blows));
    }

  return rows;
}

/* Whether the blow at @index is the same attack in every row, which one heading can then name. */
static gboolean
is_column (GPtrArray *rows, guint index)
{
  const MusterBlow *first = blow_at (rows->pdata[0], index);

  for (guint i = 0; i < rows->len; i++)
    {
      GPtrArray *blows = rows->pdata[i];

      if (blows->len != ((GPtrArray *) rows->pdata[0])->len ||
          blow_at (blows, index)->step != (int) index ||
          blow_at (blows, index)->modifier != first->modifier)
        return FALSE;
    }

  return first->effect == MUSTER_EFFECT_ATTACK && first->action != MUSTER_CALLED_ACTION;
}

static void
show_headings (MusterVolleyRow *row, GPtrArray *rows)
{
  GPtrArray *blows = rows->pdata[0];
  const MusterBlow *first = blow_at (blows, 0);
  GtkWidget *heading = NULL;

  gtk_widget_add_css_class (GTK_WIDGET (row), "headings");
  gtk_label_set_text (row->name, _ ("Target"));
  gtk_label_set_text (row->against, first->effect == MUSTER_EFFECT_ATTACK ? _ ("AC")
                                    : first->effect == MUSTER_EFFECT_SAVE
                                        ? C_ ("saving throw", "Save")
                                        : "");
  /* Translators: short for “Damage” */
  gtk_label_set_text (row->amount, first->effect == MUSTER_EFFECT_HEALING ? "+" : _ ("Dmg"));
  gtk_label_set_text (row->after, _ ("HP"));

  for (guint i = 0; i < blows->len && is_column (rows, i); i++)
    {
      g_autofree char *modifier = muster_format_signed (blow_at (blows, i)->modifier);

      heading = muster_widget_ensure_child (row->cells, heading, create_heading);
      gtk_label_set_text (GTK_LABEL (heading), modifier);
    }

  if (heading == NULL)
    {
      heading = muster_widget_ensure_child (row->cells, NULL, create_heading);
      muster_label_printf (GTK_LABEL (heading),
                           first->effect == MUSTER_EFFECT_SAVE ? _ ("DC %d") : _ ("Rolls"),
                           first->against);
    }

  muster_widget_remove_after (row->cells, heading);
}

/* The colour is that of the attacker's luck, so a failed save looks like a hit. */
static const char *
get_tone (const MusterBlow *blow)
{
  static const char *const tones[MUSTER_N_DEGREES] = { "miss", "miss", "hit", "critical" };

  if (blow->effect == MUSTER_EFFECT_SAVE)
    return tones[MUSTER_DEGREE_CRITICAL_SUCCESS - blow->degree];

  return blow->effect == MUSTER_EFFECT_ATTACK ? tones[blow->degree] : "hit";
}

static void
show_cell (GtkWidget *cell, const MusterBlow *blow, guint position, gpointer battle)
{
  const char *outcome = muster_blow_get_outcome_label (blow);
  gboolean is_defended = (blow->taken.applied | blow->taken.doubtful) != 0 || blow->blocked > 0;
  g_autofree char *working = muster_blow_describe_working (blow, battle);
  g_autofree char *label = g_strdup_printf (
      "%d%s%s%s%s", *outcome != '\0' ? blow->total : blow->rolled, *outcome != '\0' ? " " : "",
      outcome, is_defended ? "*" : "", blow->is_typed ? "✎" : "");

  gtk_button_set_label (GTK_BUTTON (cell), label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (cell), "u", position);
  muster_widget_set_tone (cell, get_tone (blow));
  muster_widget_set_tooltip (cell, working);
  muster_accessible_printf (cell, "%s; %s", label, g_strdelimit (working, "\n", ';'));
}

/* Every number counts as the same length, so that all of a kind are shortened alike. */
static glong
count_chars (const char *name)
{
  const char *space = strrchr (name, ' ');

  return space != NULL && g_ascii_isdigit (space[1])
             ? g_utf8_strlen (name, space - name) + NUMBER_CHARS
             : g_utf8_strlen (name, -1);
}

static void
show_name (MusterVolleyRow *row, const char *whole, int most_chars)
{
  g_auto (GStrv) names = muster_list_short_names (whole);
  GStrv name = names;

  while (name[1] != NULL && count_chars (*name) > most_chars)
    name++;

  gtk_label_set_text (row->name, *name);
}

static void
show_defence (MusterVolleyRow *row, const MusterBlow *blow, MusterMember *target)
{
  g_autofree char *modifier = muster_format_signed (blow->modifier);
  const char *cause = NULL;

  if (blow->effect == MUSTER_EFFECT_ATTACK)
    muster_label_printf (row->against, "%d", blow->against);
  else
    gtk_label_set_text (row->against, blow->effect == MUSTER_EFFECT_SAVE ? modifier : "");

  muster_list_foreach (MusterCondition, condition, target->conditions)
    if (cause == NULL)
      cause = muster_condition_kind_get_icon_name (condition->kind);

  muster_image_set_icon (row->cause, cause);
  gtk_widget_set_visible (GTK_WIDGET (row->cause), cause != NULL);
  muster_widget_set_class (GTK_WIDGET (row->against), "changed", target->conditions->len > 0);
}

static void
show_row (MusterVolleyTable *self, MusterVolleyRow *row, GPtrArray *blows, MusterVolley *volley)
{
  gpointer battle = muster_view_get_object (MUSTER_VIEW (self));
  const MusterBlow *first = blow_at (blows, 0);
  const MusterBlow *last = blow_at (blows, blows->len - 1);
  MusterMember *target = muster_object_lookup (battle, first->target);
  gboolean falls = FALSE;
  GtkWidget *cell = NULL;
  int amount = 0;

  for (guint i = 0; i < blows->len; i++)
    {
      guint position = blow_at (blows, i) - &g_array_index (volley->blows, MusterBlow, 0);

      cell = self->cells->pdata[position] =
          muster_widget_ensure_child (row->cells, cell, create_cell);
      show_cell (cell, blow_at (blows, i), position, battle);
      amount += blow_at (blows, i)->amount;
      falls |= blow_at (blows, i)->falls;
    }

  muster_widget_remove_after (row->cells, cell);
  show_name (row, target->name,
             gtk_widget_get_visible (self->columns[1]) ? NAME_CHARS : WIDE_NAME_CHARS);
  show_defence (row, first, target);
  muster_label_printf (row->amount, amount > 0 ? "%d" : "–", amount);
  muster_label_printf (row->before, amount > 0 ? "%d → " : "%d", first->hp_before);
  muster_label_printf (row->after, "%d", last->hp_after);
  gtk_widget_set_visible (GTK_WIDGET (row->after), amount > 0);
  gtk_widget_set_visible (row->fallen, falls);
  muster_widget_set_class (GTK_WIDGET (row), "falls", falls);
  muster_accessible_printf (GTK_WIDGET (row),
                            falls ? _ ("%s: %d HP to %d, and falls") : _ ("%s: %d HP to %d"),
                            target->name, first->hp_before, last->hp_after);
}

static guint
count_columns (MusterVolleyTable *self, GPtrArray *rows)
{
  /* This widget has no width yet when it first shows. */
  GtkWidget *paned = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_PANED);
  int room = gtk_widget_get_width (paned) / 2 - BARE_ROW_WIDTH;

  /* The outcome of a save takes the room of two rolls. */
  for (guint i = 0; i < rows->len; i++)
    {
      GPtrArray *blows = rows->pdata[i];
      int n_cells = (int) blows->len * (blow_at (blows, 0)->effect == MUSTER_EFFECT_SAVE ? 2 : 1);

      if (n_cells * CELL_WIDTH > room)
        return 1;
    }

  return rows->len > MOST_IN_A_COLUMN ? 2 : 1;
}

static void
on_closed (MusterVolleyTable *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "volley.focus-apply", NULL);
}

static void
edit (MusterVolleyTable *self, guint position, const char *typed)
{
  graphene_rect_t bounds;

  if (self->popover == NULL)
    {
      self->popover = g_object_new (GTK_TYPE_POPOVER, "position", GTK_POS_TOP, NULL);
      g_signal_connect_swapped (self->popover, "closed", G_CALLBACK (on_closed), self);
      gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
      gtk_popover_set_child (GTK_POPOVER (self->popover),
                             g_object_new (MUSTER_TYPE_BLOW_EDITOR, NULL));
    }

  if (gtk_widget_compute_bounds (self->cells->pdata[position], GTK_WIDGET (self), &bounds))
    gtk_popover_set_pointing_to (GTK_POPOVER (self->popover),
                                 &(GdkRectangle) { (int) bounds.origin.x, (int) bounds.origin.y,
                                                   (int) bounds.size.width,
                                                   (int) bounds.size.height });

  self->edited = position;
  gtk_popover_popup (GTK_POPOVER (self->popover));
  muster_view_set_object (MUSTER_VIEW (gtk_popover_get_child (GTK_POPOVER (self->popover))),
                          muster_view_get_object (MUSTER_VIEW (self)));
  muster_blow_editor_begin (
      MUSTER_BLOW_EDITOR (gtk_popover_get_child (GTK_POPOVER (self->popover))), position, typed);
  gtk_popover_present (GTK_POPOVER (self->popover));
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *position)
{
  MUSTER_VOLLEY_TABLE (widget)->goes_on = FALSE;
  edit (MUSTER_VOLLEY_TABLE (widget), g_variant_get_uint32 (position), NULL);
}

static void
go_on (GtkWidget *widget, gpointer object)
{
  MusterVolleyTable *self = MUSTER_VOLLEY_TABLE (widget);

  if (self->goes_on && self->edited + 1 < self->cells->len)
    edit (self, self->edited + 1, NULL);
  else
    gtk_popover_popdown (GTK_POPOVER (self->popover));
}

static void
on_go_on (GtkWidget *self, const char *action, GVariant *parameter)
{
  muster_after_updates (self, go_on, NULL);
}

static void
muster_volley_table_update (MusterView *view)
{
  MusterVolleyTable *self = MUSTER_VOLLEY_TABLE (view);
  MusterVolley *volley = muster_volley_plan_of (self)->volley;
  g_autoptr (GPtrArray) rows = volley != NULL ? sort_blows (volley) : NULL;
  guint n_columns;
  guint next = 0;

  g_ptr_array_set_size (self->cells, volley != NULL ? (int) volley->blows->len : 0);
  gtk_widget_set_visible (GTK_WIDGET (self), self->cells->len > 0);

  if (rows == NULL || rows->len == 0)
    return;

  n_columns = count_columns (self, rows);
  gtk_widget_set_visible (self->columns[1], n_columns > 1);
  muster_widget_set_class (GTK_WIDGET (self), "one-column", n_columns == 1);

  for (guint i = 0; i < n_columns; i++)
    {
      GtkWidget *row = muster_widget_ensure_child (self->columns[i], NULL, create_row);

      show_headings (MUSTER_VOLLEY_ROW (row), rows);

      for (; next < (rows->len * (i + 1) + n_columns - 1) / n_columns; next++)
        {
          row = muster_widget_ensure_child (self->columns[i], row, create_row);
          show_row (self, MUSTER_VOLLEY_ROW (row), rows->pdata[next], volley);
        }

      muster_widget_remove_after (self->columns[i], row);
    }
}

static void
muster_volley_table_dispose (GObject *object)
{
  MusterVolleyTable *self = MUSTER_VOLLEY_TABLE (object);

  g_clear_pointer (&self->popover, gtk_widget_unparent);
  g_clear_pointer (&self->cells, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_volley_table_parent_class)->dispose (object);
}

static void
muster_volley_table_class_init (MusterVolleyTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = muster_volley_table_dispose;
  MUSTER_VIEW_CLASS (klass)->update = muster_volley_table_update;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "table.edit", "u", on_edit);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "table.go-on", NULL, on_go_on);
}

static void
muster_volley_table_init (MusterVolleyTable *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 8, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (self->columns); i++)
    gtk_box_append (GTK_BOX (box), self->columns[i] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->cells = g_ptr_array_new ();
  adw_bin_set_child (ADW_BIN (self), box);
}

void
muster_volley_table_type_dice (MusterVolleyTable *self, const char *typed)
{
  g_return_if_fail (MUSTER_IS_VOLLEY_TABLE (self));

  self->goes_on = TRUE;

  if (self->cells->len > 0)
    edit (self, 0, typed);
}
