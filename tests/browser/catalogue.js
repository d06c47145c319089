// Reads widgets/i18n/. Importing this gives modules that Node runs directly their words.

import fs from "node:fs";
import yaml from "js-yaml";

const read = (language) =>
  yaml.load(fs.readFileSync(new URL(`../../widgets/i18n/${language}.yaml`, import.meta.url)));

export const english = read("en");
export const german = read("de");

const paired = (en, de) =>
  typeof en === "string"
    ? { en, de }
    : Object.fromEntries(Object.keys(en).map((key) => [key, paired(en[key], de?.[key])]));

/** By names such as "views.array", with `{en, de}` for each text. */
export const groups = Object.fromEntries(
  Object.entries(paired(english, german)).flatMap(([kind, folders]) =>
    Object.entries(folders).map(([folder, texts]) => [`${kind}.${folder}`, texts]),
  ),
);

globalThis.kreideCatalogue = groups;
