/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/core/muster-record.h"
#include "model/statblock/muster-understanding.h"
#include "muster-test-import.h"
#include "muster-test.h"

#define PF2E MUSTER_FAMILY_PF2E
#define E5 MUSTER_FAMILY_5E

static MusterStatblock *
beast_new (MusterFamily family)
{
  MusterStatblock *beast = muster_test_statblock_new ("Beast", 5, 75);

  g_object_set (beast, "family", family, "ac", 21, NULL);
  muster_list_add (beast->strikes, "name", "Bite", "bonus", 15, "damage", "2d8+5 piercing", NULL);
  muster_list_add (beast->strikes, "name", "Hooves", "bonus", 13, "damage", "2d6+1 bludgeoning",
                   NULL);
  muster_list_add (beast->strikes, "name", "Quill Shot", "ranged", TRUE, "damage", "1d6 piercing",
                   NULL);

  return beast;
}

static MusterAbility *
add_action (MusterStatblock *statblock, const char *name, const char *text)
{
  return muster_list_add (statblock->abilities, "name", name, "kind", MUSTER_ABILITY_ACTION, "text",
                          text, NULL);
}

static void
assert_reads (gpointer part, const char *expected)
{
  g_autofree char *reading = muster_statblock_explain_part (
      muster_object_get_ancestor (part, MUSTER_TYPE_STATBLOCK), part);

  g_assert_cmpstr (reading, ==, expected);
}

static void
test_strikes (void)
{
  static const char *const cases[][3] = {
    { "2d6 + 9 slashing plus 1d6 fire plus Grab", "", "+0, 2d6+9 slashing plus 1d6 fire" },
    { "1d8 acid, 1d6 persistent acid and 2 acid splash damage", "",
      "+0, 1d8 acid plus 1d6 persistent acid plus 2 splash acid" },
    { "7 (1d8 + 3) slashing, or 1d10+3 in two hands", "", "+0, 1d8+3 slashing" },
    { "2d6+1d4−1 cold", "fragile", "+0, 2d6 cold plus 1d4-1 cold" },
    { "d8", "Agile, deadly 2d10, cold iron", "+0, 1d8, agile, deadly 2d10, cold iron" },
    { "Push 10 feet", "Recharge 5–6", "+0; recharge 5–6" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterStatblock) beast = beast_new (PF2E);

      assert_reads (
          muster_list_add (beast->strikes, "damage", cases[i][0], "traits", cases[i][1], NULL),
          cases[i][2]);
    }
}

static void
test_multiattack (void)
{
  static const char *const cases[][2] = {
    { "The beast makes three attacks: one with its bite and two with its hooves.",
      "Bite, Hooves × 2" },
    { "It makes two hoof attacks and uses Bellow, or it makes 3 Quill Shot attacks.",
      "Hooves × 2\nQuill Shot × 3" },
    { "It makes two melee attacks. It can replace one with a Quill Shot.", "Bite × 2\nHooves × 2" },
    { "It makes two attacks, using Bite or Quill Shot in any combination.",
      "Bite × 2\nQuill Shot × 2" },
    { "It makes two melee attacks, only one of which can be a bite.", "Hooves, Bite" },
    { "It makes one Bite attack and two Tail attacks.", "" },
    { "It makes as many bite attacks as it has heads.", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterStatblock) beast = beast_new (E5);

      add_action (beast, "Bellow", "It is loud.");
      assert_reads (add_action (beast, "Multiattack", cases[i][0]), cases[i][1]);
      g_assert_cmpint (
          g_strv_contains (muster_statblock_get_combatant (beast)->unread, "Multiattack"), ==,
          *cases[i][1] == '\0');
    }
}

static void
test_abilities (void)
{
  static const struct
  {
    MusterFamily family;
    const char *name, *text, *reading;
  } cases[] = {
    { PF2E, "Ash",
      "Ash deals 6d6 fire damage in a 30-foot cone (DC 22 basic Reflex save). It can’t use Ash again for 1d4 rounds.",
      "DC 22 basic Reflex, 6d6 fire, 30-foot cone; again after 1d4 rounds" },
    { PF2E, "Pikes",
      "◆ to ◆◆\nFrequency once per round\nEach foe in a 5-foot emanation is poked (basic Will save, DC 19).\n◆ 1d6 piercing damage\n◆◆ 2d6+4 piercing damage",
      "DC 19 basic Will, 1d6 piercing, 5-foot emanation; 1 use a round\n"
      "DC 19 basic Will, 2d6+4 piercing, 5-foot emanation; 1 use a round" },
    { PF2E, "Din",
      "One foe takes 4d8 sonic damage (DC 20 Fortitude).\nSuccess Half damage.\nFailure Full damage, and 1d6 persistent bleed damage.\nCritical Failure Double damage.",
      "DC 20 basic Fortitude, 4d8 sonic" },
    { PF2E, "Trample", "Medium or smaller, hoof, DC 21 basic Reflex",
      "DC 21 basic Reflex, 2d6+1 bludgeoning, an area" },
    { PF2E, "Constrict", "1d8+2 bludgeoning, DC 21 basic Fortitude",
      "DC 21 basic Fortitude, 1d8+2 bludgeoning; when the GM calls for it" },
    { PF2E, "Shove",
      "It deals 2d6 force damage. The target is pushed unless it makes a DC 20 Will save.", "" },
    { PF2E, "Feed", "The beast regains 2d6 Hit Points.", "" },
    { E5, "Sleet (Recharge 5–6)",
      "Each creature in a 60-foot line makes a DC 14 Constitution saving throw, taking 18 (4d8) cold damage on a failed save, or half as much damage on a successful one.",
      "DC 14 Constitution for half, 4d8 cold, 60-foot line; recharge 5–6" },
    { E5, "Glare (2/Day)",
      "Wisdom Saving Throw: DC 13, one creature within 30 feet.\nFailure: 7 (2d6) Psychic damage.",
      "DC 13 Wisdom negates, 2d6 psychic; 2 uses" },
    { E5, "Roars",
      "Foes fall on a failed DC 13 Wisdom saving throw. Then they make a DC 15 Strength saving throw or take 7 (2d6) thunder damage.",
      "" },
    { E5, "Rush",
      "After a run and a hit, the target takes an extra 7 (2d6) piercing damage. A creature must succeed on a DC 12 Strength saving throw or be knocked prone.",
      "DC 12 Strength (damage regardless), 2d6 piercing; when the GM calls for it" },
    { PF2E, "Sap",
      "After a bite, the target takes 2d4 void damage. It must succeed at a DC 19 Will save or become drained 1.",
      "DC 19 Will (damage regardless), 2d4 void; when the GM calls for it" },
    { E5, "Toss",
      "After a hit, the target takes 7 (2d6) piercing damage. It must succeed on a DC 12 Strength saving throw or be thrown, for damage by the distance.",
      "2d6 piercing; when the GM calls for it" },
    { E5, "Constrict",
      "Strength Saving Throw: DC 12, one creature within 5 feet.\nFailure: 7 (2d6) Bludgeoning damage. Whoever is grappled by it cannot speak.",
      "DC 12 Strength negates, 2d6 bludgeoning" },
    { E5, "Wring",
      "Strength Saving Throw: DC 12, one creature grappled by it.\nFailure: 7 (2d6) Bludgeoning damage.",
      "DC 12 Strength negates, 2d6 bludgeoning; when the GM calls for it" },
    { E5, "Web", "A DC 12 Strength check frees the target, or it takes 3 (1d6) acid damage.", "" },
    { E5, "Touch", "The target magically regains 11 (2d8 + 2) hit points.", "heals 2d8+2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterStatblock) beast = beast_new (cases[i].family);

      assert_reads (add_action (beast, cases[i].name, cases[i].text), cases[i].reading);
      g_assert_cmpint (
          g_strv_contains (muster_statblock_get_combatant (beast)->unread, cases[i].name), ==,
          *cases[i].reading == '\0');
    }
}

static void
test_correction (void)
{
  g_autoptr (MusterStatblock) beast = beast_new (PF2E);
  MusterAbility *ash = add_action (
      beast, "Ash",
      "Once per day, a 10-foot burst within 60 feet takes 6d6 fire damage (DC 22 basic Reflex).");
  const MusterCombatant *before = muster_statblock_get_combatant (beast);
  g_autofree char *figures = muster_ability_suggest_figures (ash);

  g_assert_true (muster_statblock_get_combatant (beast) == before);

  g_object_set (ash, "figures", figures, NULL);
  assert_reads (ash, "DC 22 basic Reflex, 6d6 fire, 10-foot burst; 1 use");
  g_assert_true (muster_statblock_get_combatant (beast)->actions[3].is_ranged);

  g_object_set (ash, "figures", "attack +12, 3d6 cold, 2 targets, at will", NULL);
  assert_reads (ash, "+12, 3d6 cold, 2 targets");
  g_object_set (ash, "figures", "DC 20 Will (damage regardless), 2d6 cold, at will", NULL);
  assert_reads (ash, "DC 20 Will (damage regardless), 2d6 cold");
  for (MusterDegree degree = MUSTER_DEGREE_CRITICAL_FAILURE;
       degree <= MUSTER_DEGREE_CRITICAL_SUCCESS; degree++)
    g_assert_cmpint (muster_share_for_degree (
                         muster_statblock_get_combatant (beast)->actions[3].save_rule, degree),
                     ==, MUSTER_SHARE_FULL);

  g_object_set (ash, "figures", "none, at will", NULL);
  assert_reads (ash, "");
}

static MusterStatblock *
mage_new (void)
{
  MusterStatblock *mage = beast_new (PF2E);

  muster_list_add (mage->spells, "name", "Sting", "kind", MUSTER_ABILITY_ACTION, "actions", 2,
                   "figures", "spell attack, 2d4 acid plus 1 persistent acid; +1d4, +1 per 2 ranks",
                   NULL);
  muster_list_add (
      mage->abilities, "name", "Arcane Spells", "kind", MUSTER_ABILITY_SPELLS, "text",
      "DC 22, attack +14\n4th (2 slots): fireball, fly\n1st: heal (×3)\nCantrips: sting", NULL);

  return mage;
}

static void
test_spells (void)
{
  g_autoptr (MusterStatblock) mage = mage_new ();
  const MusterCombatant *combatant = muster_statblock_get_combatant (mage);

  assert_reads (mage->abilities->items[0],
                "fireball: DC 22 basic Reflex, 8d6 fire, 20-foot burst; 2 slots\n"
                "heal: heals 1d8+8; 3 uses\nsting: +14, 3d4 acid plus 2 persistent acid");
  g_assert_cmpint (combatant->n_pools, ==, 2);
  g_assert_cmpint (combatant->actions[4].pool, ==, combatant->actions[3].pool);
  g_assert_cmpstrv (combatant->unread, ((const char *[]) { "fly", NULL }));
}

static void
test_shield_and_troop (void)
{
  g_autoptr (MusterStatblock) guards = beast_new (PF2E);
  g_autofree char *reading = NULL;

  g_object_set (guards, "gear", "spear, steel shield", "traits", (const char *[]) { "troop", NULL },
                "weaknesses", "area damage 5, axes 3", "skills",
                "Stealth +9 (+12 in fog, or rain), Warfare Lore −1", NULL);
  muster_list_add (guards->abilities, "name", "Shield Block", NULL);
  reading = muster_statblock_explain_defences (guards);

  g_assert_cmpstr (
      reading, ==,
      "weakness to area 5; shield +2 that blocks 5; thresholds 50 and 25; “axes 3” is only text");
  g_assert_cmpint (muster_statblock_get_combatant (guards)->n_skills, ==, 2);
  g_assert_cmpint (
      muster_combatant_find_skill (muster_statblock_get_combatant (guards), "stealth")->modifier,
      ==, 9);
}

static void
test_regeneration (void)
{
  static const struct
  {
    const char *defenses, *name, *text, *reading, *unread;
  } cases[] = {
    { "void healing, fast healing 5", "", "", "regains 5 a turn", "" },
    { "Hardness 3; regeneration 20 (deactivated by cold iron or fire)", "", "",
      "regains 20 a turn unless it has taken fire, cold iron",
      "Hardness 3|Regeneration at 0 hit points" },
    { "regeneration 20 (deactivated by song)", "", "",
      "may regain 20 a turn, which is up to the GM", "regeneration 20 (deactivated by song)" },
    { "fast healing 2", "Fast Healing 2 (In Open Air)", "",
      "may regain 2 a turn, which is up to the GM", "Fast Healing 2 (In Open Air)" },
    { "fast healing 2; fast healing 7", "", "", "regains 2 a turn", "fast healing 7" },
    { "", "Regeneration",
      "The beast regains 10 hit points at the start of its turn. If the beast takes acid or fire damage, this trait doesn’t function at the start of the beast’s next turn. The beast dies only if it starts its turn with 0 hit points and doesn’t regenerate.",
      "regains 10 a turn unless it has taken acid, fire", "Regeneration at 0 hit points" },
    { "", "Knit",
      "It regains 15 Hit Points at the start of each of its turns if it has at least 1 Hit Point.",
      "regains 15 a turn", "" },
    { "", "Regeneration",
      "It regains 20 hit points at the start of its turn if it has at least 1 hit point and isn't in sunlight.",
      "may regain 20 a turn, which is up to the GM", "Regeneration" },
    { "", "Mend", "While in water, the beast regains 4 hit points at the start of its turn.",
      "may regain 4 a turn, which is up to the GM", "Mend" },
    { "", "Balm", "Each ally in the aura regains 5 hit points at the start of its turn.", "",
      "Balm" },
    { "", "Gift", "Allies gain fast healing 3.", "", "Gift" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterStatblock) beast = beast_new (*cases[i].text != '\0' ? E5 : PF2E);
      g_autofree char *reading = NULL;
      g_autofree char *unread = NULL;

      g_object_set (beast, "defenses", cases[i].defenses, NULL);
      if (*cases[i].name != '\0')
        muster_list_add (beast->abilities, "name", cases[i].name, "text", cases[i].text, NULL);

      reading = muster_statblock_explain_defences (beast);
      unread = g_strjoinv ("|", (GStrv) muster_statblock_get_combatant (beast)->unread);
      g_assert_cmpstr (reading, ==, cases[i].reading);
      g_assert_cmpstr (unread, ==, cases[i].unread);
    }
}

static int
take (MusterStatblock *statblock, MusterDamageType type)
{
  return muster_defences_apply (&muster_statblock_get_combatant (statblock)->defences,
                                statblock->family, &(MusterDamageRoll) { { { 9, type } }, 1 }, 0)
      .total;
}

static void
test_void_and_vitality (void)
{
  static const struct
  {
    MusterFamily family;
    const char *trait, *defenses, *ability;
    int by_void, by_vitality;
  } cases[] = {
    { PF2E, "undead", "", "", 0, 9 },
    { PF2E, "humanoid", "rejuvenation, void healing", "", 0, 9 },
    { PF2E, "humanoid", "", "Negative Healing", 0, 9 },
    { PF2E, "humanoid", "", "", 9, 0 },
    { PF2E, NULL, "", "", 9, 9 },
    { E5, "undead", "", "", 9, 9 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MusterStatblock) beast = beast_new (cases[i].family);

      g_object_set (beast, "traits", (const char *[]) { cases[i].trait, NULL }, "defenses",
                    cases[i].defenses, NULL);
      muster_list_add (beast->abilities, "name", cases[i].ability, NULL);

      g_assert_cmpint (take (beast, MUSTER_DAMAGE_VOID), ==, cases[i].by_void);
      g_assert_cmpint (take (beast, MUSTER_DAMAGE_VITALITY), ==, cases[i].by_vitality);
    }
}

static void
test_elite (void)
{
  g_autoptr (MusterStatblock) mage = mage_new ();
  g_autoptr (MusterStatblock) elite = NULL;
  g_autoptr (MusterStatblock) weak = NULL;

  g_object_set (mage, "defenses",
                "(23 with shield raised); Thresholds 50 (3 segments), 25 (8 squares)", NULL);
  add_action (mage, "Hedge",
              "Foes take 2d8+4 piercing damage plus 1d4 fire damage (DC 19 basic Reflex save).");
  add_action (mage, "Pots",
              "Once per day, a burst deals 4d6 fire damage (DC 19 basic Reflex save).");
  elite = muster_statblock_adjust (mage, MUSTER_ADJUSTMENT_ELITE, NULL);
  weak = muster_statblock_adjust (mage, MUSTER_ADJUSTMENT_WEAK, NULL);

  g_assert_cmpstr (elite->defenses, ==,
                   "(25 with shield raised); Thresholds 63 (3 segments), 31 (8 squares)");
  assert_reads (elite->abilities->items[0],
                "fireball: DC 24 basic Reflex, 8d6+4 fire, 20-foot burst; 2 slots\n"
                "heal: heals 1d8+8; 3 uses\nsting: +16, 3d4+2 acid plus 2 persistent acid");
  assert_reads (elite->abilities->items[1], "DC 21 basic Reflex, 2d8+6 piercing plus 1d4 fire");
  assert_reads (elite->abilities->items[2], "DC 21 basic Reflex, 4d6+4 fire; 1 use");
  assert_reads (weak->abilities->items[1], "DC 17 basic Reflex, 2d8+2 piercing plus 1d4 fire");
  assert_reads (weak->abilities->items[2], "DC 17 basic Reflex, 4d6-4 fire; 1 use");
}

static void
test_scaling (void)
{
  g_autoptr (MusterStatblock) mage = mage_new ();
  g_autoptr (GArray) saves = muster_ints_new ((int[]) { 9, 16, 12 }, 3);
  g_autoptr (MusterStatblock) scaled = NULL;

  g_object_set (mage, "saves", saves, "hp", 60, "ac", 23, NULL);
  scaled = muster_statblock_new_scaled (mage, 13);

  /* From level 5 to 13, the typical AC gains 12, hit points go from 75 to 235, and damage doubles.
   */
  g_assert_cmpint (scaled->ac, ==, 35);
  g_assert_cmpint (scaled->hp, ==, 188);
  muster_test_assert_ints (scaled->saves, 21, 27, 23);
  assert_reads (scaled->strikes->items[0], "+27, 4d8+10 piercing");
  g_assert_cmpstr (
      MUSTER_ABILITY (scaled->abilities->items[0])->text, ==,
      "DC 33, attack +26\n4th (2 slots): fireball, fly\n1st: heal (×3)\nCantrips: sting");
}

static void
test_scaling_back (void)
{
  g_autoptr (MusterCampaign) campaign = muster_test_campaign_new ();
  g_autofree char *start = muster_test_save (campaign);
  g_autoptr (MusterStatblock) original = beast_new (E5);
  MusterStatblock *beast = muster_game_adopt_statblock (muster_game_of (campaign), original);

  muster_statblock_scale (beast, 0);
  muster_statblock_scale (beast, 30);
  muster_statblock_scale (beast, 5);
  muster_test_assert_same_values (beast, original);

  /* An edit must outlast the next scaling. */
  muster_statblock_scale (beast, 8);
  {
    MUSTER_TRANSACTION (beast, "Edit");

    g_object_set (beast, "speed", "90 feet", NULL);
  }
  muster_statblock_scale (beast, 2);
  g_assert_cmpstr (beast->speed, ==, "90 feet");
  g_assert_cmpfloat (MUSTER_STATBLOCK (beast->unscaled->items[0])->level, ==, 8);

  muster_test_assert_reversible (campaign, start);
}

static char *
babble (GRand *rand)
{
  static const char *const words[] = {
    "DC 19",
    "basic",
    "Reflex",
    "Dexterity saving throw",
    "2d6+3",
    "7 (1d8 + 3)",
    "0d0",
    "d",
    "9999",
    "fire",
    "damage",
    "plus",
    "or",
    "and",
    "(",
    ")",
    ",",
    ";",
    ". The",
    "\n",
    "◆◆",
    "−",
    "é",
    "軍",
    "makes",
    "two",
    "twelve",
    "only one of which",
    "uses",
    "Bite",
    "hooves",
    "attacks",
    "Failure",
    "Stage 1",
    "heals",
    "attack +9",
    "20-foot cone",
    "3rd (2 slots):",
    "Cantrips:",
    "fireball",
    "except",
    "nonmagical",
    "physical 5",
    "+1d6 per rank",
    "50 (3 segments)",
    "Recharge 5",
    "2/day",
  };
  GString *text = g_string_new (NULL);

  for (int n_words = g_rand_int_range (rand, 0, 14); n_words > 0; n_words--)
    g_string_append_printf (text, "%s%s", words[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))],
                            g_rand_int_range (rand, 0, 5) > 0 ? " " : "");

  return g_string_free_and_steal (text);
}

static void
assert_usable (MusterStatblock *statblock)
{
  const MusterCombatant *combatant = muster_statblock_get_combatant (statblock);

  for (const MusterAction *action = combatant->actions;
       action < combatant->actions + combatant->n_actions; action++)
    {
      g_assert_cmpint (action->pool, <, combatant->n_pools);
      g_assert_cmpuint (action->save, <, muster_family_count_saves (combatant->family));
      for (int i = 0; i < action->damage.n_parts; i++)
        g_assert_true (action->damage.parts[i].n_dice == 0 || action->damage.parts[i].sides > 0);
    }

  muster_list_foreach (MusterObject, ability, statblock->abilities)
    {
      g_autofree char *reading = muster_statblock_explain_part (statblock, ability);

      g_assert_true (g_utf8_validate (reading, -1, NULL));
    }
}

static void
test_any_text (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 600; round++)
    {
      g_autoptr (MusterStatblock) beast = beast_new (round % 2);
      g_autoptr (MusterStatblock) weak = NULL;
      g_autoptr (MusterStatblock) scaled = NULL;
      g_autofree char *one = babble (rand);
      g_autofree char *other = babble (rand);

      g_object_set (beast, "resistances", one, "skills", other, "defenses", other, NULL);
      muster_list_add (beast->strikes, "name", other, "damage", one, "text", other, NULL);
      muster_list_add (beast->spells, "name", "fireball", "figures", other, NULL);
      g_object_set (add_action (beast, "Trample", one), "figures", other, NULL);
      add_action (beast, "Multiattack", one);
      add_action (beast, "Spellcasting", one);
      add_action (beast, other, one);

      weak = muster_statblock_adjust (beast, MUSTER_ADJUSTMENT_WEAK, NULL);
      scaled = muster_statblock_new_scaled (weak, round % 20);
      assert_usable (beast);
      assert_usable (scaled);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/combatant/K2/strikes", test_strikes);
  g_test_add_func ("/combatant/K11/multiattack", test_multiattack);
  g_test_add_func ("/combatant/K9/K13/abilities", test_abilities);
  g_test_add_func ("/combatant/G1/correction", test_correction);
  g_test_add_func ("/combatant/K9/spells", test_spells);
  g_test_add_func ("/combatant/K7/K8/shield-and-troop", test_shield_and_troop);
  g_test_add_func ("/combatant/K3/void-and-vitality", test_void_and_vitality);
  g_test_add_func ("/combatant/K13/K14/regeneration", test_regeneration);
  g_test_add_func ("/combatant/S5/elite", test_elite);
  g_test_add_func ("/combatant/S13/scaling", test_scaling);
  g_test_add_func ("/combatant/S13/there-and-back", test_scaling_back);

  g_test_add_func ("/combatant/any-text", test_any_text);

  return g_test_run ();
}
