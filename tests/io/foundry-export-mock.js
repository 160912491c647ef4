// SPDX-License-Identifier: GPL-3.0-or-later

// Runs the export macro against the few parts of Foundry that it uses, and prints what it saves.
// Arguments: the macro's text, Foundry's version, and the label to choose.
const [macro, version, wanted] = ARGV;

const actor = (name, uuid) => ({
  uuid,
  toObject: () => ({ name, type: "npc", system: { details: { cr: 1 } } }),
});
const folder = (name, type, contents, below = []) => ({
  name,
  type,
  contents,
  getSubfolders: (recursive) => (recursive ? below : []),
});
const pack = (title, documentName, documents) => ({
  title,
  documentName,
  getDocuments: async () => documents,
});

const rearguard = folder("Rearguard", "Actor", [actor("Carter", "Actor.b")]);
const game = {
  folders: [folder("<Van>", "Item", []), folder("<Van>", "Actor", [actor("Scout", "Actor.a")], [rearguard])],
  packs: [pack("Levies", "Item", []), pack("Levies", "Actor", [actor("Pikes", "Compendium.x.y.Actor.c")])],
};

async function prompt({ content, ok, rejectClose = version === "12" }) {
  const options = [...content.matchAll(/<option value="(\d+)">([^<]*)<\/option>/g)];
  const decode = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const chosen = options.find((option) => decode(option[2]) === wanted);

  if (chosen) return ok.callback({}, { form: { elements: { source: { value: chosen[1] } } } });
  if (rejectClose) throw new Error("The dialog was dismissed");
  return null;
}

const saveDataToFile = (data) => print(data);
const foundry = { applications: { api: { DialogV2: { prompt } } }, utils: {} };
(version === "12" ? globalThis : foundry.utils).saveDataToFile = saveDataToFile;

const AsyncFunction = prompt.constructor;
await new AsyncFunction("game", "foundry", "ui", macro)(game, foundry, { notifications: { info() {} } });
