/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/field/muster-field-log.h"

#include <glib/gi18n.h>

#include "model/muster-enums.h"
#include "rules/field/muster-field.h"
#include "rules/muster-string.h"

/* The file keeps every one of a run of rolls, but nobody reads more than this. */
#define MOST_ROLLS_TOLD 40

typedef struct
{
  MusterEventType type;
  const char *sentence;
  const char *on_success;
  const char *on_destruction;
} FieldEventType;

static const MusterProperty properties[] = {
  MUSTER_ENUM (MusterFieldEntry, kind, muster_field_entry_kind),
  MUSTER_INT (MusterFieldEntry, modifier, -MUSTER_MAX_FIGURE, MUSTER_MAX_FIGURE, 0),
  MUSTER_INT (MusterFieldEntry, dc, -MUSTER_MAX_FIGURE, MUSTER_MAX_FIGURE, 0),
  MUSTER_BOOLEAN (MusterFieldEntry, success),
  MUSTER_INT (MusterFieldEntry, strength_before, -MUSTER_MAX_FIGURE, MUSTER_MAX_FIGURE, 0),
  MUSTER_INT (MusterFieldEntry, strength_after, -MUSTER_MAX_FIGURE, MUSTER_MAX_FIGURE, 0),
  MUSTER_INT (MusterFieldEntry, edges, 0, G_MAXINT, 0),
  MUSTER_BOOLEAN (MusterFieldEntry, in_melee),
  MUSTER_ENUM (MusterFieldEntry, harmed_side, muster_side),
  MUSTER_INT (MusterFieldEntry, from_column, -1, MUSTER_MAP_MAX_SIZE - 1, -1),
  MUSTER_INT (MusterFieldEntry, from_row, -1, MUSTER_MAP_MAX_SIZE - 1, -1),
  MUSTER_INT (MusterFieldEntry, column, -1, MUSTER_MAP_MAX_SIZE - 1, -1),
  MUSTER_INT (MusterFieldEntry, row, -1, MUSTER_MAP_MAX_SIZE - 1, -1),
  MUSTER_TEXT (MusterFieldEntry, text),
  MUSTER_INTS (MusterFieldEntry, modifiers, -MUSTER_MAX_FIGURE, MUSTER_MAX_FIGURE),
  MUSTER_INT (MusterFieldEntry, terrain_before, 0, MUSTER_MAX_TERRAINS - 1, 0),
  MUSTER_TEXTS (MusterFieldEntry, causes),
  MUSTER_INTS (MusterFieldEntry, sways, -MUSTER_MAX_FIGURE, MUSTER_MAX_FIGURE),
};

G_DEFINE_FINAL_TYPE (MusterFieldEntry, muster_field_entry, MUSTER_TYPE_LOG_ENTRY)

static char *
describe_sum (MusterFieldEntry *entry)
{
  g_autofree char *sum = muster_field_entry_describe_sum (entry);

  if (entry->dc == 0)
    return g_steal_pointer (&sum);

  /* Translators: %s is a sum, such as “11 + 2 = 13” */
  return g_strdup_printf (entry->kind == MUSTER_FIELD_ENTRY_ATTACK ? _ ("%s against AC %d")
                                                                   : _ ("%s against DC %d"),
                          sum, entry->dc);
}

static char *
describe_edges (MusterFieldEntry *entry)
{
  g_autoptr (GArray) causes = g_array_new (FALSE, FALSE, sizeof (MusterCause));

  for (guint i = 0; entry->causes[i] != NULL && 2 * i + 1 < entry->sways->len; i++)
    {
      const int *sway = &g_array_index (entry->sways, int, 2 * i);

      g_array_append_vals (causes, &(MusterCause) { entry->causes[i], { sway[0], sway[1] } }, 1);
    }

  return muster_edge_describe (entry->edges, causes);
}

static char *
describe_figures (MusterFieldEntry *entry)
{
  guint n_throws = MUSTER_LOG_ENTRY (entry)->throws->len;
  GString *text = g_string_new (NULL);

  muster_string_take (text, "", describe_edges (entry));
  if (n_throws > 1)
    muster_string_take (text, "\n", muster_log_entry_describe_roll (MUSTER_LOG_ENTRY (entry)));
  if (n_throws > 0)
    muster_string_take (text, "\n", describe_sum (entry));
  else if (entry->dc != 0)
    muster_string_take (text, "\n", g_strdup_printf (_ ("DC %d, set by the GM"), entry->dc));
  if (entry->strength_before != entry->strength_after)
    muster_string_take (
        text, " · ",
        g_strdup_printf (_ ("STR %d → %d"), entry->strength_before, entry->strength_after));

  return g_string_free (text, text->len == 0);
}

static gboolean
tells_of_destruction (MusterFieldEntry *self)
{
  return self->strength_before > 0 && self->strength_after == 0;
}

static void
describe_event (const MusterTelling *telling, MusterLogLine *line)
{
  MusterFieldEntry *entry = telling->entry;
  const FieldEventType *type =
      (const FieldEventType *) muster_log_entry_get_event_type (telling->entry);
  const char *sentence =
      entry->success && type->on_success != NULL ? type->on_success : type->sentence;
  g_autofree char *hex =
      entry->column >= 0 ? muster_hex_to_string ((MusterHex) { entry->column, entry->row }) : NULL;
  const char *what = hex != NULL ? hex : entry->text;

  if (entry->strength_after < entry->strength_before)
    line->result = entry->harmed_side == MUSTER_SIDE_ENEMY ? MUSTER_RESULT_WIN : MUSTER_RESULT_LOSS;
  if (entry->in_melee)
    line->icon_name = "muster-squadron-symbolic";

  if (tells_of_destruction (entry) && type->on_destruction != NULL)
    {
      sentence = type->on_destruction;
      line->icon_name = "muster-skull-symbolic";
    }

  line->title =
      g_strdup_printf (_ (sentence), entry->kind != MUSTER_FIELD_ENTRY_GROUND ? telling->who : what,
                       *telling->whom != '\0' ? telling->whom : what);
  line->detail = describe_figures (entry);
}

static void
describe_rolls (const MusterTelling *telling, MusterLogLine *line)
{
  MusterFieldEntry *entry = telling->entry;
  const GArray *faces = MUSTER_LOG_ENTRY (entry)->faces;
  GString *text = g_string_new (NULL);
  guint n_told = MIN (faces->len, MOST_ROLLS_TOLD);

  for (guint i = 0; i < n_told; i++)
    {
      g_autofree char *name = muster_log_entry_name_subject (telling->entry, i, telling->audience);

      muster_string_take (text, " · ",
                          g_strdup_printf ("%s %d%+d", name, g_array_index (faces, int, i),
                                           i < entry->modifiers->len
                                               ? g_array_index (entry->modifiers, int, i)
                                               : 0));
    }

  if (n_told < faces->len)
    g_string_append (text, " …");

  line->title = g_strdup (entry->kind == MUSTER_FIELD_ENTRY_TIES ? _ ("Ties are broken")
                                                                 : _ ("The units roll initiative"));
  line->detail = g_string_free_and_steal (text);
}

static void
describe_effect (const MusterTelling *telling, MusterLogLine *line)
{
  MusterFieldEntry *entry = telling->entry;
  guint n_units = MUSTER_LOG_ENTRY (entry)->subjects->len;
  g_autofree char *many = g_strdup_printf (ngettext ("%u unit", "%u units", n_units), n_units);

  /* Translators: an effect, such as “Cover”, and a unit or a number of units */
  line->title = g_strdup_printf (entry->kind == MUSTER_FIELD_ENTRY_EFFECT ? _ ("%s for %s")
                                                                          : _ ("%s ends for %s"),
                                 entry->text, n_units > 1 ? many : telling->who);
}

/* Its two sentences are for when the allies are worsted, and for when the enemy is. */
static void
describe_side (const MusterTelling *telling, MusterLogLine *line)
{
  const FieldEventType *type =
      (const FieldEventType *) muster_log_entry_get_event_type (telling->entry);
  gboolean is_good = MUSTER_FIELD_ENTRY (telling->entry)->harmed_side == MUSTER_SIDE_ENEMY;

  line->title = g_strdup (_ (is_good ? type->on_success : type->sentence));
  line->result = is_good ? MUSTER_RESULT_WIN : MUSTER_RESULT_LOSS;
}

static void
describe_pause (const MusterTelling *telling, MusterLogLine *line)
{
  line->title = g_strdup (MUSTER_FIELD_ENTRY (telling->entry)->success ? _ ("The battle pauses")
                                                                       : _ ("The battle resumes"));
}

static gboolean
is_destruction (MusterLogEntry *entry, const MusterAudience *audience)
{
  return tells_of_destruction (MUSTER_FIELD_ENTRY (entry));
}

#define TOLD (MUSTER_EVENT_SEEN | MUSTER_EVENT_TURNING_POINT)

/* A run of rolls may name hidden units, and a roll for Perception would tell that there are some.
 */
static const FieldEventType event_types[] = {
  /* Translators: here and below, a unit, and then another unit or a hex */
  [MUSTER_FIELD_ENTRY_AMBUSH] = { { "muster-spy-symbolic", describe_event, TOLD },
                                  N_ ("The ambush is laid") },
  [MUSTER_FIELD_ENTRY_AIM] = { { "muster-emblem-banner-symbolic", describe_side, TOLD },
                               N_ ("The enemy holds the ground"),
                               N_ ("The allies hold the ground") },
  [MUSTER_FIELD_ENTRY_ATTACK] = { { "muster-target-symbolic", describe_event, TOLD,
                                    is_destruction },
                                  N_ ("%s misses %s"),
                                  N_ ("%s hits %s"),
                                  N_ ("%s destroys %s") },
  [MUSTER_FIELD_ENTRY_BREAK] = { { "muster-fled-symbolic", describe_side, TOLD },
                                 N_ ("The allies reach their breaking point"),
                                 N_ ("The enemy reaches its breaking point") },
  [MUSTER_FIELD_ENTRY_CHARGE] = { { "media-seek-forward-symbolic", describe_event,
                                    MUSTER_EVENT_SEEN },
                                  N_ ("%s charges through to %s") },
  [MUSTER_FIELD_ENTRY_COMMAND] = { { "muster-troop-symbolic", describe_event },
                                   N_ ("%s has no commander"),
                                   N_ ("%s is now commanded by %s") },
  [MUSTER_FIELD_ENTRY_DASH] = { { "media-seek-forward-symbolic", describe_event,
                                  MUSTER_EVENT_SEEN },
                                N_ ("%s dashes") },
  [MUSTER_FIELD_ENTRY_DISENGAGE] = { { "muster-fled-symbolic", describe_event, MUSTER_EVENT_SEEN },
                                     N_ ("%s disengages to %s") },
  [MUSTER_FIELD_ENTRY_EFFECT] = { { "muster-effect-symbolic", describe_effect,
                                    MUSTER_EVENT_SEEN } },
  [MUSTER_FIELD_ENTRY_EFFECT_END] = { { "muster-effect-symbolic", describe_effect,
                                        MUSTER_EVENT_SEEN } },
  [MUSTER_FIELD_ENTRY_FEAR] = { { "muster-emblem-claws-symbolic", describe_event,
                                  MUSTER_EVENT_SEEN },
                                N_ ("%s strikes fear into %s") },
  [MUSTER_FIELD_ENTRY_GROUND] = { { "document-edit-symbolic", describe_event },
                                  N_ ("The GM changes the ground at %s") },
  [MUSTER_FIELD_ENTRY_HIDE] = { { "view-conceal-symbolic", describe_event },
                                N_ ("The GM reveals %s"),
                                N_ ("The GM hides %s") },
  [MUSTER_FIELD_ENTRY_INITIATIVE] = { { "muster-die-symbolic", describe_event, MUSTER_EVENT_SEEN },
                                      N_ ("%s rolls initiative") },
  [MUSTER_FIELD_ENTRY_INITIATIVES] = { { "muster-die-symbolic", describe_rolls } },
  [MUSTER_FIELD_ENTRY_LOST_TURN] = { { "muster-spy-symbolic", describe_event, MUSTER_EVENT_SEEN },
                                     N_ ("%s loses its turn to surprise") },
  [MUSTER_FIELD_ENTRY_MORALE] = { { "muster-armies-symbolic", describe_event, TOLD,
                                    is_destruction },
                                  N_ ("%s wavers"),
                                  N_ ("%s holds"),
                                  N_ ("%s breaks") },
  [MUSTER_FIELD_ENTRY_MORALE_FEAR] = { { "muster-armies-symbolic", describe_event, TOLD,
                                         is_destruction },
                                       N_ ("%s wavers before %s"),
                                       N_ ("%s holds before %s"),
                                       N_ ("%s breaks before %s") },
  [MUSTER_FIELD_ENTRY_MORALE_FRIEND] = { { "muster-armies-symbolic", describe_event, TOLD,
                                           is_destruction },
                                         N_ ("%s wavers as %s falls"),
                                         N_ ("%s holds as %s falls"),
                                         N_ ("%s breaks as %s falls") },
  [MUSTER_FIELD_ENTRY_MORALE_HALF] = { { "muster-armies-symbolic", describe_event, TOLD,
                                         is_destruction },
                                       N_ ("%s wavers at half strength"),
                                       N_ ("%s holds at half strength"),
                                       N_ ("%s breaks at half strength") },
  [MUSTER_FIELD_ENTRY_MOVE] = { { "go-next-symbolic", describe_event, MUSTER_EVENT_SEEN },
                                N_ ("%s moves to %s") },
  [MUSTER_FIELD_ENTRY_PAUSE] = { { "media-playback-pause-symbolic", describe_pause,
                                   MUSTER_EVENT_SEEN } },
  [MUSTER_FIELD_ENTRY_PERCEPTION] = { { "view-reveal-symbolic", describe_event },
                                      N_ ("%s misses the ambush"),
                                      N_ ("%s spots the ambush") },
  [MUSTER_FIELD_ENTRY_PLACE] = { { "document-edit-symbolic", describe_event, MUSTER_EVENT_SEEN },
                                 N_ ("The GM places %s on %s") },
  [MUSTER_FIELD_ENTRY_REGROUP] = { { "muster-war-symbolic", describe_event, TOLD },
                                   N_ ("%s is scattered for good"),
                                   N_ ("%s regroups") },
  [MUSTER_FIELD_ENTRY_REMOVE] = { { "document-edit-symbolic", describe_event, MUSTER_EVENT_SEEN },
                                  N_ ("The GM takes %s off the map") },
  [MUSTER_FIELD_ENTRY_REVEAL] = { { "view-reveal-symbolic", describe_event, TOLD },
                                  N_ ("%s comes into view") },
  [MUSTER_FIELD_ENTRY_STALEMATE] = { { "muster-draw-symbolic", describe_event, TOLD },
                                     N_ ("Neither side can harm the other") },
  [MUSTER_FIELD_ENTRY_STRENGTH] = { { "document-edit-symbolic", describe_event, TOLD,
                                      is_destruction },
                                    N_ ("The GM sets the strength of %s"),
                                    NULL,
                                    N_ ("The GM destroys %s") },
  [MUSTER_FIELD_ENTRY_SURPRISE] = { { "muster-spy-symbolic", describe_event, MUSTER_EVENT_SEEN },
                                    N_ ("%s is surprised") },
  [MUSTER_FIELD_ENTRY_TIE] = { { "muster-die-symbolic", describe_event, MUSTER_EVENT_SEEN },
                               N_ ("%s rolls to break a tie") },
  [MUSTER_FIELD_ENTRY_TIES] = { { "muster-die-symbolic", describe_rolls } },
  [MUSTER_FIELD_ENTRY_WITHDRAW] = { { "muster-fled-symbolic", describe_event, MUSTER_EVENT_SEEN },
                                    N_ ("%s withdraws from the field") },
};

static const MusterEventType *
muster_field_entry_get_event_type (MusterLogEntry *entry)
{
  return &event_types[MUSTER_FIELD_ENTRY (entry)->kind].type;
}

static void
muster_field_entry_class_init (MusterFieldEntryClass *klass)
{
  MUSTER_LOG_ENTRY_CLASS (klass)->get_event_type = muster_field_entry_get_event_type;
  muster_object_class_install (klass, properties, G_N_ELEMENTS (properties));
}

static void
muster_field_entry_init (MusterFieldEntry *self)
{
}

char *
muster_field_entry_describe_sum (MusterFieldEntry *self)
{
  int kept = MUSTER_LOG_ENTRY (self)->kept;

  return g_strdup_printf ("%d %s %d = %d", kept, self->modifier < 0 ? "−" : "+",
                          ABS (self->modifier), kept + self->modifier);
}
