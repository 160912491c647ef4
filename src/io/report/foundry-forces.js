// Makes a folder of actors for each squad of the battle above.
// Paste all of this into a new macro of the type Script, and run it as the GM.
const packs = game.packs.filter((pack) => pack.documentName === "Actor");
const asText = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

async function findActor({ uuid, name }) {
  // Version 13 moved this function. A UUID typed into a spreadsheet may be no UUID at all.
  const known = uuid ? await (foundry.utils.fromUuid ?? fromUuid)(uuid).catch(() => null) : null;
  if (known?.documentName === "Actor") return known;

  const isNamesake = (entry) => entry.name?.toLowerCase() === name.toLowerCase();
  for (const pack of packs) {
    const entry = (await pack.getIndex()).find(isNamesake);
    if (entry) return pack.getDocument(entry._id);
  }
  return game.actors.find(isNamesake);
}

// Returns what went wrong, if anything did.
async function addCreature(creature, folder) {
  const source = await findActor(creature);
  if (!source) return battle.words.missing;

  const { _id, ...data } = source.pack ? game.actors.fromCompendium(source) : source.toObject();
  const actor = await Actor.implementation.create({ ...data, folder: folder.id });

  // Elite and weak belong to the Pathfinder system, not to Foundry itself.
  await actor.applyAdjustment?.(creature.adjustment);
  return creature.adjustment && !actor.applyAdjustment ? battle.words.unadjusted : null;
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
