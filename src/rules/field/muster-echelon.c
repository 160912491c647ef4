/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rules/field/muster-echelon.h"

#include <glib/gi18n.h>

#define LINE_COMPANIES 4
#define SQUADRON_COMPANIES 2
#define REGIMENT_BATTALIONS 3

typedef struct
{
  const char *name;
  int min_strength;
  int max_strength;
  int min_parts;
  int max_parts;
} Echelon;

static const Echelon echelons[MUSTER_N_ECHELONS] = {
  [MUSTER_ECHELON_PLATOON] = { NC_ ("echelon", "Platoon"), 1, 1, 0, 0 },
  [MUSTER_ECHELON_COMPANY] = { NC_ ("echelon", "Company"), 2, 2, 2, 2 },
  [MUSTER_ECHELON_BATTALION] = { NC_ ("echelon", "Battalion"), 4, 12, 2, 6 },
  [MUSTER_ECHELON_REGIMENT] = { NC_ ("echelon", "Regiment"), 12, 84, 3, 7 },
  [MUSTER_ECHELON_BRIGADE] = { NC_ ("echelon", "Brigade"), 36, 336, 2, 4 },
  [MUSTER_ECHELON_DIVISION] = { NC_ ("echelon", "Division"), 72, 1344, 2, 4 },
  [MUSTER_ECHELON_CORPS] = { NC_ ("echelon", "Corps"), 144, 5376, 2, 4 },
  [MUSTER_ECHELON_ARMY] = { NC_ ("echelon", "Army"), 288, 21504, 2, 4 },
};

static const struct
{
  MusterEchelon echelon;
  MusterArm arm;
  Echelon variant;
} variants[] = {
  { MUSTER_ECHELON_COMPANY, MUSTER_ARM_ARTILLERY, { NC_ ("echelon", "Battery"), 2, 2, 2, 2 } },
  { MUSTER_ECHELON_BATTALION, MUSTER_ARM_CAVALRY, { NC_ ("echelon", "Squadron"), 4, 12, 2, 6 } },
  /* A line battalion may have up to eight companies. */
  { MUSTER_ECHELON_BATTALION, MUSTER_ARM_INFANTRY, { NC_ ("echelon", "Battalion"), 4, 16, 2, 8 } },
};

static const Echelon *
look_up (MusterEchelon echelon, MusterArm arm)
{
  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    if (variants[i].echelon == echelon && variants[i].arm == arm)
      return &variants[i].variant;

  return &echelons[echelon];
}

static char *
describe_usual_strength (const Echelon *usual)
{
  if (usual->min_strength == usual->max_strength)
    return g_strdup_printf (_ ("This echelon usually has STR %d"), usual->min_strength);

  return g_strdup_printf (_ ("This echelon usually has STR %d to %d"), usual->min_strength,
                          usual->max_strength);
}

static char *
describe_usual_parts (const Echelon *usual)
{
  int most = usual->max_parts;

  if (most == 0)
    return g_strdup (_ ("This echelon is not usually divided"));
  if (usual->min_parts == most)
    return g_strdup_printf (
        ngettext ("This echelon usually has %d part", "This echelon usually has %d parts", most),
        most);

  return g_strdup_printf (ngettext ("This echelon usually has %d to %d part",
                                    "This echelon usually has %d to %d parts", most),
                          usual->min_parts, most);
}

static void
clear_part (gpointer part)
{
  g_free (((MusterTemplatePart *) part)->name);
}

/* Takes @name, and returns the new part's index. */
static int
add_part (GArray *parts, int parent, char *name, MusterEchelon echelon, MusterUnitType type)
{
  MusterTemplatePart part = { name, parent, echelon, muster_unit_type_get_stats (type, 0) };

  part.stats.strength = echelons[echelon].min_strength;
  g_array_append_val (parts, part);

  return (int) parts->len - 1;
}

static void
add_companies (GArray *parts, int parent, int first, int count, MusterUnitType type)
{
  for (int i = first; i < first + count; i++)
    /* Translators: %d numbers the companies of a battalion, squadron or regiment */
    add_part (parts, parent, g_strdup_printf (_ ("No. %d Company"), i), MUSTER_ECHELON_COMPANY,
              type);
}

static void
add_flank_companies (GArray *parts, int battalion, char *grenadiers, char *light)
{
  add_part (parts, battalion, grenadiers, MUSTER_ECHELON_COMPANY, MUSTER_UNIT_TYPE_INFANTRY);
  add_part (parts, battalion, light, MUSTER_ECHELON_COMPANY, MUSTER_UNIT_TYPE_LIGHT_INFANTRY);
}

/* Companies are numbered through the regiment, as they take the field without their battalions. */
static void
add_numbered_battalion (GArray *parts, int regiment, int number)
{
  /* Translators: %d numbers the battalions of a regiment */
  char *name = g_strdup_printf (_ ("No. %d Battalion"), number);
  int battalion =
      add_part (parts, regiment, name, MUSTER_ECHELON_BATTALION, MUSTER_UNIT_TYPE_INFANTRY);

  add_companies (parts, battalion, (number - 1) * LINE_COMPANIES + 1, LINE_COMPANIES,
                 MUSTER_UNIT_TYPE_INFANTRY);
  add_flank_companies (parts, battalion,
                       /* Translators: %d is the number of this company's battalion */
                       g_strdup_printf (_ ("Grenadier Company %d"), number),
                       /* Translators: %d is the number of this company's battalion */
                       g_strdup_printf (_ ("Light Company %d"), number));
}

/* Goes backwards, so that a formation's parts are complete before it is. */
static void
complete_stats (GArray *parts, int quality)
{
  MusterTemplatePart *all = &g_array_index (parts, MusterTemplatePart, 0);
  g_autofree MusterUnitStats *members = g_new (MusterUnitStats, parts->len);

  for (int i = (int) parts->len - 1; i >= 0; i--)
    {
      guint n_members = 0;

      for (guint j = i + 1; j < parts->len; j++)
        if (all[j].parent == i)
          members[n_members++] = all[j].stats;

      all[i].stats.quality = quality;
      if (n_members > 0)
        all[i].stats = muster_unit_stats_merge (members, n_members);
    }
}

const char *
muster_echelon_get_name (MusterEchelon echelon, MusterArm arm)
{
  return g_dpgettext2 (NULL, "echelon", look_up (echelon, arm)->name);
}

MusterEchelon
muster_echelon_propose (int strength)
{
  MusterEchelon echelon = MUSTER_ECHELON_PLATOON;

  while (echelon < MUSTER_ECHELON_ARMY && echelons[echelon].max_strength < strength)
    echelon++;

  return echelon;
}

gboolean
muster_echelon_deploys_whole (MusterEchelon echelon, MusterArm arm)
{
  return echelon <= (arm == MUSTER_ARM_CAVALRY ? MUSTER_ECHELON_BATTALION : MUSTER_ECHELON_COMPANY);
}

GStrv
muster_echelon_list_warnings (MusterEchelon echelon, MusterArm arm, int strength, int n_parts)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();
  const Echelon *usual = look_up (echelon, arm);

  if (strength < usual->min_strength || strength > usual->max_strength)
    g_strv_builder_take (warnings, describe_usual_strength (usual));
  if (n_parts > 0 && (n_parts < usual->min_parts || n_parts > usual->max_parts))
    g_strv_builder_take (warnings, describe_usual_parts (usual));

  return g_strv_builder_end (warnings);
}

const char *
muster_template_get_name (MusterTemplate template)
{
  static const char *const names[MUSTER_N_TEMPLATES] = {
    [MUSTER_TEMPLATE_LINE_BATTALION] = NC_ ("echelon", "Line Battalion"),
    [MUSTER_TEMPLATE_CAVALRY_SQUADRON] = NC_ ("echelon", "Cavalry Squadron"),
    [MUSTER_TEMPLATE_BATTERY] = NC_ ("echelon", "Battery"),
    [MUSTER_TEMPLATE_REGIMENT] = NC_ ("echelon", "Regiment"),
  };

  return g_dpgettext2 (NULL, "echelon", names[template]);
}

GArray *
muster_template_build (MusterTemplate template, int quality)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (MusterTemplatePart));
  char *name = g_strdup (muster_template_get_name (template));

  g_array_set_clear_func (parts, clear_part);

  switch (template)
    {
    case MUSTER_TEMPLATE_LINE_BATTALION:
      add_part (parts, -1, name, MUSTER_ECHELON_BATTALION, MUSTER_UNIT_TYPE_INFANTRY);
      add_companies (parts, 0, 1, LINE_COMPANIES, MUSTER_UNIT_TYPE_INFANTRY);
      add_flank_companies (parts, 0, g_strdup (_ ("Grenadier Company")),
                           g_strdup (_ ("Light Company")));
      break;

    case MUSTER_TEMPLATE_CAVALRY_SQUADRON:
      add_part (parts, -1, name, MUSTER_ECHELON_BATTALION, MUSTER_UNIT_TYPE_HEAVY_CAVALRY);
      add_companies (parts, 0, 1, SQUADRON_COMPANIES, MUSTER_UNIT_TYPE_HEAVY_CAVALRY);
      break;

    case MUSTER_TEMPLATE_BATTERY:
      add_part (parts, -1, name, MUSTER_ECHELON_COMPANY, MUSTER_UNIT_TYPE_FOOT_ARTILLERY);
      break;

    case MUSTER_TEMPLATE_REGIMENT:
      add_part (parts, -1, name, MUSTER_ECHELON_REGIMENT, MUSTER_UNIT_TYPE_INFANTRY);
      for (int i = 1; i <= REGIMENT_BATTALIONS; i++)
        add_numbered_battalion (parts, 0, i);
      break;
    }

  complete_stats (parts, quality);

  return parts;
}
