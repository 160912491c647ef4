/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Views, their children and their bindings, in a window that is never shown unless a case says so.
 */

#include "muster-test.h"
#include "ui/view/muster-binding.h"
#include "ui/view/muster-children.h"
#include "ui/widgets/muster-widget-utils.h"

G_DECLARE_FINAL_TYPE (TestRow, test_row, TEST, ROW, MusterView)
G_DECLARE_FINAL_TYPE (TestList, test_list, TEST, LIST, MusterView)

/* Edits a player's name. */
struct _TestRow
{
  MusterView parent_instance;

  GtkEditable *name;
  guint n_updates;
};

/* Has a row for each of a campaign's players. */
struct _TestList
{
  MusterView parent_instance;
};

typedef struct
{
  MusterCampaign *campaign;
  MusterList *players;
  GtkWidget *window;
  GtkWidget *box;
} Fixture;

G_DEFINE_FINAL_TYPE (TestRow, test_row, MUSTER_TYPE_VIEW)
G_DEFINE_FINAL_TYPE (TestList, test_list, MUSTER_TYPE_VIEW)

static void
test_row_update (MusterView *view)
{
  g_assert_nonnull (muster_object_get_document (muster_view_get_object (view)));
  TEST_ROW (view)->n_updates++;
}

static void
test_row_class_init (TestRowClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = test_row_update;
}

static void
test_row_init (TestRow *self)
{
  self->name = GTK_EDITABLE (gtk_entry_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->name));
  muster_view_bind (MUSTER_VIEW (self), "name", self->name, "Rename");
}

static void
test_list_update (MusterView *view)
{
  MusterList *players = muster_list_of (muster_view_get_object (view), MUSTER_TYPE_PLAYER);

  muster_children_sync (adw_bin_get_child (ADW_BIN (view)), test_row_get_type (), players->items,
                        players->len);
}

static void
test_list_class_init (TestListClass *klass)
{
  MUSTER_VIEW_CLASS (klass)->update = test_list_update;
}

static void
test_list_init (TestList *self)
{
}

static void
settle (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
set_up (Fixture *f, gconstpointer box_type)
{
  f->campaign = muster_test_campaign_new ();
  f->players = muster_list_of (f->campaign, MUSTER_TYPE_PLAYER);

  while (f->players->len < 3)
    muster_game_add_player (MUSTER_GAME (f->campaign), NULL);

  f->box = g_object_new (GPOINTER_TO_TYPE (box_type), NULL);
  f->window = g_object_new (
      GTK_TYPE_WINDOW, "child",
      g_object_new (test_list_get_type (), "child", f->box, "object", f->campaign, NULL), NULL);
}

static void
tear_down (Fixture *f, gconstpointer box_type)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
  settle ();
  g_object_unref (f->campaign);
}

static TestRow *
get_row (Fixture *f, guint position)
{
  GtkWidget *child = gtk_widget_get_first_child (f->box);

  for (guint i = 0; i < position; i++)
    child = gtk_widget_get_next_sibling (child);

  if (child == NULL || TEST_IS_ROW (child))
    return TEST_ROW (child);

  return TEST_ROW (gtk_widget_get_first_child (child));
}

static void
assert_rows_match (Fixture *f)
{
  for (guint i = 0; i < f->players->len; i++)
    g_assert_true (muster_view_get_object (MUSTER_VIEW (get_row (f, i))) == f->players->items[i]);

  g_assert_null (get_row (f, f->players->len));
}

static void
test_updates_once (Fixture *f, gconstpointer data)
{
  TestRow *row = get_row (f, 0);

  row->n_updates = 0;
  muster_test_set (f->players->items[0], "name", "One", NULL);
  muster_test_set (f->players->items[0], "name", "Two", NULL);
  g_assert_cmpuint (row->n_updates, ==, 0);

  settle ();
  g_assert_cmpuint (row->n_updates, ==, 1);
  g_assert_cmpstr (gtk_editable_get_text (row->name), ==, "Two");
}

static gboolean
assert_renamed (gpointer row)
{
  g_assert_cmpstr (gtk_editable_get_text (TEST_ROW (row)->name), ==, "Early");

  return G_SOURCE_REMOVE;
}

static void
test_updates_before_input (Fixture *f, gconstpointer data)
{
  g_idle_add_full (GDK_PRIORITY_EVENTS, assert_renamed, get_row (f, 0), NULL);
  muster_test_set (f->players->items[0], "name", "Early", NULL);
  settle ();
}

static void
test_outlives_its_call (Fixture *f, gconstpointer data)
{
  TestRow *row = NULL;

  g_set_weak_pointer (&row, get_row (f, 1));
  muster_test_delete (f->players->items[1]);
  g_assert_true (gtk_widget_get_root (GTK_WIDGET (row)) == GTK_ROOT (f->window));
  g_assert_false (muster_view_is_editable (MUSTER_VIEW (row)));

  settle ();
  g_assert_null (row);
  assert_rows_match (f);
}

static void
test_parent_goes_first (Fixture *f, gconstpointer data)
{
  g_autoptr (TestRow) row = g_object_ref (get_row (f, 1));

  g_signal_connect_swapped (row, "orphaned", G_CALLBACK (g_test_fail), NULL);
  muster_view_queue_update (MUSTER_VIEW (row));
  muster_test_delete (f->players->items[1]);
  settle ();

  g_assert_null (gtk_widget_get_parent (GTK_WIDGET (row)));
}

static void
test_follows_undo (Fixture *f, gconstpointer data)
{
  MusterView *view = g_object_new (test_row_get_type (), "object", f->players->items[0], NULL);

  gtk_window_set_child (GTK_WINDOW (f->window), GTK_WIDGET (view));
  muster_test_delete (f->players->items[0]);
  settle ();
  muster_document_undo (MUSTER_DOCUMENT (f->campaign));
  settle ();

  g_assert_true (muster_view_get_object (view) == f->players->items[0]);
  g_assert_true (muster_view_is_editable (view));
}

static void
test_rests_outside_a_window (Fixture *f, gconstpointer data)
{
  g_autoptr (TestRow) row =
      g_object_ref_sink (g_object_new (test_row_get_type (), "object", f->players->items[0], NULL));

  muster_test_set (f->players->items[0], "name", "Later", NULL);
  settle ();
  g_assert_cmpuint (row->n_updates, ==, 0);

  gtk_window_set_child (GTK_WINDOW (f->window), GTK_WIDGET (row));
  g_assert_cmpstr (gtk_editable_get_text (row->name), ==, "Later");
}

static void
note_last_row (GtkWidget *box, gpointer player)
{
  g_assert_true (muster_children_get_object (gtk_widget_get_last_child (box)) == player);
  gtk_widget_add_css_class (box, "called");
}

static void
test_after_updates (Fixture *f, gconstpointer data)
{
  gtk_window_present (GTK_WINDOW (f->window));

  while (!gtk_widget_get_mapped (f->box))
    g_main_context_iteration (NULL, TRUE);

  muster_after_updates (f->box, note_last_row, f->players->items[0]);
  muster_test_delete (f->players->items[0]);
  settle ();
  g_assert_false (gtk_widget_has_css_class (f->box, "called"));

  muster_after_updates (f->box, note_last_row,
                        muster_game_add_player (MUSTER_GAME (f->campaign), NULL));
  settle ();
  g_assert_true (gtk_widget_has_css_class (f->box, "called"));
}

static void
test_children_keep_their_views (Fixture *f, gconstpointer data)
{
  g_autoptr (TestRow) first = g_object_ref (get_row (f, 0));
  g_autoptr (TestRow) second = g_object_ref (get_row (f, 1));
  g_autoptr (TestRow) third = g_object_ref (get_row (f, 2));

  {
    MUSTER_TRANSACTION (f->campaign, "Shuffle");

    muster_game_add_player (MUSTER_GAME (f->campaign), NULL);
    muster_object_move (f->players->items[0], f->players, 2);
  }

  settle ();
  assert_rows_match (f);
  g_assert_true (get_row (f, 0) == second && get_row (f, 1) == third && get_row (f, 2) == first);

  muster_document_undo (MUSTER_DOCUMENT (f->campaign));
  settle ();
  assert_rows_match (f);
  g_assert_true (get_row (f, 0) == first && get_row (f, 1) == second && get_row (f, 2) == third);
}

static void
test_one_child (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) box = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gpointer player = f->players->items[0];

  muster_children_sync_one (box, test_row_get_type (), player);
  g_assert_true (gtk_widget_get_visible (box));
  g_assert_true (muster_children_get_object (gtk_widget_get_first_child (box)) == player);

  muster_children_sync_one (box, test_row_get_type (), NULL);
  g_assert_false (gtk_widget_get_visible (box));
  g_assert_null (gtk_widget_get_first_child (box));
}

static void
test_typing_is_one_step (Fixture *f, gconstpointer data)
{
  MusterPlayer *player = f->players->items[0];
  g_autofree char *before = g_strdup (player->name);
  GtkEditable *name = get_row (f, 0)->name;

  gtk_editable_set_text (name, "A");
  gtk_editable_set_text (name, "Ada");
  gtk_editable_set_position (name, 1);
  settle ();
  g_assert_cmpstr (player->name, ==, "Ada");
  g_assert_cmpint (gtk_editable_get_position (name), ==, 1);

  muster_document_undo (MUSTER_DOCUMENT (f->campaign));
  settle ();
  g_assert_cmpstr (gtk_editable_get_text (name), ==, before);

  /* Showing the old name was no edit. */
  g_assert_cmpstr (muster_document_get_redo_name (MUSTER_DOCUMENT (f->campaign)), ==, "Rename");
}

static void
test_chances_add_up (void)
{
  const char *rounded[] = { "85%", "2%", "13%", NULL };
  const char *uncertain[] = { ">99%", "0%", "<1%", NULL };
  const char *as_alone[] = { "83%", "16%", "1%", NULL };
  g_auto (GStrv) first_blood = muster_format_chances ((double[]) { 0.8264, 0.1667, 0.0069 }, 3);
  g_auto (GStrv) over = muster_format_chances ((double[]) { 0.847, 0.017, 0.136 }, 3);
  g_auto (GStrv) slight = muster_format_chances ((double[]) { 0.998, 0, 0.002 }, 3);

  g_assert_cmpstrv (first_blood, as_alone);
  g_assert_cmpstrv (over, rounded);
  g_assert_cmpstrv (slight, uncertain);
}

static void
add (const char *path, GType box_type, void (*test) (Fixture *f, gconstpointer data))
{
  g_test_add (path, Fixture, GTYPE_TO_POINTER (box_type), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  add ("/view/updates-once", GTK_TYPE_BOX, test_updates_once);
  add ("/view/updates-before-input", GTK_TYPE_BOX, test_updates_before_input);
  add ("/view/outlives-its-call", GTK_TYPE_BOX, test_outlives_its_call);
  add ("/view/parent-goes-first", GTK_TYPE_BOX, test_parent_goes_first);
  add ("/view/follows-undo", GTK_TYPE_BOX, test_follows_undo);
  add ("/view/rests-outside-a-window", GTK_TYPE_BOX, test_rests_outside_a_window);
  add ("/view/after-updates", GTK_TYPE_BOX, test_after_updates);
  add ("/children/box", GTK_TYPE_BOX, test_children_keep_their_views);
  add ("/children/list-box", GTK_TYPE_LIST_BOX, test_children_keep_their_views);
  add ("/children/flow-box", GTK_TYPE_FLOW_BOX, test_children_keep_their_views);
  add ("/children/wrap-box", ADW_TYPE_WRAP_BOX, test_children_keep_their_views);
  add ("/children/one", GTK_TYPE_BOX, test_one_child);
  add ("/binding/typing-is-one-step", GTK_TYPE_BOX, test_typing_is_one_step);
  g_test_add_func ("/widgets/chances-add-up", test_chances_add_up);

  return g_test_run ();
}
