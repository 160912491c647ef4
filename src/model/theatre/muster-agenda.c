/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/theatre/muster-agenda.h"

#include "model/core/muster-record.h"
#include "model/game/muster-game.h"
#include "model/theatre/muster-route.h"
#include "model/war/muster-aftermath.h"
#include "model/war/muster-audience.h"

#define PROSPECTS_KEY "muster-prospects"
#define MOST_COMING 12
#define EVEN_CHANCE 0.5

typedef struct
{
  /* A record is replaced whenever its object changes, so these say whether the answer is stale. */
  GPtrArray *records;
  MusterForesight foresight;
  gboolean is_known;
  MusterProspect prospect;
} Answer;

struct _MusterProspects
{
  GObject parent_instance;

  GHashTable *answers;
  gboolean is_working;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterProspects, muster_prospects, G_TYPE_OBJECT)

static void
answer_free (gpointer data)
{
  Answer *answer = data;

  g_ptr_array_unref (answer->records);
  g_free (answer);
}

/* Adds all that is saved of a campaign or a war, except what cannot bear on a battle's odds. */
static void
add_records (GPtrArray *records, gpointer owner)
{
  static const char *const irrelevant[] = {
    "calendar", "current_war", "dice_rolled", "entries", "last_id", "name",
    "notes",    "pictures",    "theatre",     "wars",    NULL,
  };
  MusterRecordEntry entries[MUSTER_MAX_ENTRIES];
  guint n_entries = muster_object_list_entries (owner, entries);

  for (guint i = 0; i < n_entries; i++)
    {
      g_autoptr (GVariant) value = entries[i].value;

      if (g_strv_contains (irrelevant, g_variant_get_string (entries[i].key, NULL)))
        continue;

      g_ptr_array_add (records, g_variant_ref (entries[i].key));

      if (value != NULL)
        g_ptr_array_add (records, g_steal_pointer (&value));
      else
        muster_list_foreach (MusterObject, object, entries[i].list)
          g_ptr_array_add (records, g_variant_ref (muster_object_get_record (object)));
    }
}

static GPtrArray *
list_records (MusterBattle *battle)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  g_ptr_array_add (records, g_variant_ref (muster_object_get_record (battle)));
  add_records (records, muster_war_of (battle));
  add_records (records, muster_game_of (battle));

  return records;
}

/* A plain value is made anew each time, and a record only when it may have changed. */
static gboolean
is_same (GVariant *a, GVariant *b)
{
  return a == b || (!g_variant_is_of_type (a, G_VARIANT_TYPE_VARDICT) && g_variant_equal (a, b));
}

static gboolean
is_current (const Answer *answer, GPtrArray *records)
{
  if (answer == NULL || answer->records->len != records->len)
    return FALSE;

  for (guint i = 0; i < records->len; i++)
    if (!is_same (answer->records->pdata[i], records->pdata[i]))
      return FALSE;

  return TRUE;
}

static void
answer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Answer *answer = data;

  g_task_return_boolean (task, answer->foresight.work (answer->foresight.state, &answer->prospect));
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  MusterProspects *self = MUSTER_PROSPECTS (source);
  Answer *answer = data;

  answer->foresight.free_state (answer->foresight.state);
  answer->is_known = g_task_propagate_boolean (G_TASK (result), NULL);
  self->is_working = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
ask (MusterProspects *self, MusterBattle *battle, GPtrArray *records)
{
  Answer *answer = g_new (Answer, 1);
  g_autoptr (GTask) task = NULL;

  *answer = (Answer) { g_ptr_array_ref (records) };
  answer->foresight = MUSTER_BATTLE_GET_CLASS (battle)->foresee (battle);

  g_hash_table_insert (self->answers, GINT_TO_POINTER (muster_object_get_id (battle)), answer);

  if (answer->foresight.state == NULL)
    return;

  self->is_working = TRUE;
  task = g_task_new (self, NULL, on_answered, answer);
  g_task_set_task_data (task, answer, NULL);
  g_task_run_in_thread (task, answer_in_thread);
}

static void
muster_prospects_finalize (GObject *object)
{
  g_hash_table_unref (MUSTER_PROSPECTS (object)->answers);

  G_OBJECT_CLASS (muster_prospects_parent_class)->finalize (object);
}

static void
muster_prospects_class_init (MusterProspectsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_prospects_finalize;
  changed_signal = g_signal_new ("changed", MUSTER_TYPE_PROSPECTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
muster_prospects_init (MusterProspects *self)
{
  self->answers = g_hash_table_new_full (NULL, NULL, NULL, answer_free);
}

GPtrArray *
muster_war_list_loose_ends (MusterWar *self)
{
  g_autoptr (GPtrArray) battles = muster_list_battles (self, MUSTER_TYPE_BATTLE);
  g_autoptr (GPtrArray) secrets = muster_list_secrets (MUSTER_OBJECT (self));
  GPtrArray *ends = g_ptr_array_new ();

  for (guint i = battles->len; i-- > 0;)
    if (muster_battle_awaits_roll (battles->pdata[i]) ||
        muster_aftermath_awaits (battles->pdata[i]))
      g_ptr_array_add (ends, battles->pdata[i]);

  muster_secrets_gather (&(MusterSecretSearch) { secrets },
                         muster_list_of (self, MUSTER_TYPE_THEATRE));
  for (guint i = 0; i < secrets->len; i++)
    if (muster_secret_get_secrecy (secrets->pdata[i]) == MUSTER_SECRECY_NEWS &&
        !g_ptr_array_find (ends, secrets->pdata[i], NULL))
      g_ptr_array_add (ends, secrets->pdata[i]);

  g_ptr_array_extend_and_steal (ends, muster_war_list_meetings (self));

  return ends;
}

GPtrArray *
muster_war_list_coming (MusterWar *self)
{
  GPtrArray *battles = muster_war_list_open (self);

  g_ptr_array_set_size (battles, (int) MIN (battles->len, MOST_COMING));

  return battles;
}

MusterProspects *
muster_prospects_of (gpointer object)
{
  GObject *document = muster_object_get_document (object);

  if (g_object_get_data (document, PROSPECTS_KEY) == NULL)
    g_object_set_data_full (document, PROSPECTS_KEY, g_object_new (MUSTER_TYPE_PROSPECTS, NULL),
                            g_object_unref);

  return g_object_get_data (document, PROSPECTS_KEY);
}

gboolean
muster_battle_get_prospect (MusterBattle *battle, MusterProspect *prospect)
{
  MusterProspects *self = muster_prospects_of (battle);
  g_autoptr (GPtrArray) records = list_records (battle);
  Answer *answer =
      g_hash_table_lookup (self->answers, GINT_TO_POINTER (muster_object_get_id (battle)));

  *prospect = (MusterProspect) { EVEN_CHANCE, EVEN_CHANCE, battle->worth };

  if (!is_current (answer, records))
    {
      /* Whoever asks in vain now will ask again at `changed`. */
      if (!self->is_working)
        ask (self, battle, records);

      return FALSE;
    }

  if (answer->is_known)
    *prospect = (MusterProspect) { answer->prospect.win, answer->prospect.loss, battle->worth };

  return answer->is_known;
}

double
muster_war_get_chance (MusterWar *self)
{
  g_autoptr (GPtrArray) coming = muster_war_list_coming (self);
  MusterWarScore score = muster_war_get_score (self);
  MusterProspect prospects[MOST_COMING];

  for (guint i = 0; i < coming->len; i++)
    muster_battle_get_prospect (coming->pdata[i], &prospects[i]);

  return muster_war_score_chance_after (&score, prospects, coming->len);
}
