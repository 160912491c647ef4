// Makes a folder of actors for each squad of the battle above.
// Paste all of this into a new macro of the type Script, and run it as the GM.
const packs = game.packs.filter((pack) => pack.documentName === "Actor");
// The copies that this macro makes are marked, so that they are never taken for originals.
const own = game.actors.filter((actor) => !actor.flags?.world?.muster);
const asText = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

// Returns those that it could be, the GM's own before any compendium's.
async function findActors({ uuid, name }) {
  // Version 13 moved this function. A UUID typed into a spreadsheet may be no UUID at all.
  const known = uuid ? await (foundry.utils.fromUuid ?? fromUuid)(uuid).catch(() => null) : null;
  if (known?.documentName === "Actor") return [known];

  const isNamesake = (entry) => entry.name?.toLowerCase() === name.toLowerCase();
  const found = own.filter(isNamesake);
  if (found.length > 0) return found;

  for (const pack of packs) {
    for (const entry of (await pack.getIndex()).filter(isNamesake)) found.push(await pack.getDocument(entry._id));
  }
  return found;
}

// Returns what went wrong, if anything did.
async function addCreature(creature, folder) {
  const [source, rival] = await findActors(creature);
  if (!source) return battle.words.missing;

  const { _id, ...data } = source.pack ? game.actors.fromCompendium(source) : source.toObject();
  const flags = { ...data.flags, world: { ...data.flags?.world, muster: true } };
  // Players who may see the original would otherwise see whom they are about to meet.
  const ownership = { default: 0 };
  const actor = await Actor.implementation.create({ ...data, flags, ownership, folder: folder.id });

  // Elite and weak belong to the Pathfinder system, not to Foundry itself.
  await actor.applyAdjustment?.(creature.adjustment);
  const isUnadjusted = creature.adjustment && !actor.applyAdjustment;
  return [rival && battle.words.ambiguous, isUnadjusted && battle.words.unadjusted].filter(Boolean).join(" ");
}

const top = await Folder.implementation.create({ name: battle.name, type: "Actor" });
let content = "";

for (const squad of battle.squads) {
  const folder = await Folder.implementation.create({ name: squad.name, type: "Actor", folder: top.id });
  const lines = [];

  for (const creature of squad.creatures) {
    const fault = await addCreature(creature, folder);
    lines.push(asText(creature.line) + (fault ? ` <strong>${asText(fault)}</strong>` : ""));
  }
  content += `<p><strong>${asText(squad.name)}</strong><br>${lines.join("<br>")}</p>`;
}

await foundry.applications.api.DialogV2.prompt({
  window: { title: battle.words.title },
  content: `<div style="max-height: 60vh; overflow: auto">${content}</div>`,
  rejectClose: false,
});
