// Usage: node embed.mjs SOURCE_DIR OUTPUT.cpp

import { writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const [source, output] = process.argv.slice(2);

function definition(name, entry) {
  const [bundle] = buildSync({
    entryPoints: [`${source}/${entry}`],
    nodePaths: ["node_modules"],
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  // Numbers and not a string, whose length MSVC limits.
  const bytes = new Int8Array(bundle.contents).join(",").replace(/(.{200}.*?,)/g, "$1\n");
  return `static const signed char ${name}_bytes[] = {${bytes}};
const std::string_view ${name}{reinterpret_cast<const char*>(${name}_bytes), sizeof ${name}_bytes};`;
}

const definitions = ["rocket_league", "uoservice", "app", "drive"].flatMap((page) => [
  definition(`${page}_js`, `${page}/main.ts`),
  definition(`${page}_css`, `${page}/style.css`),
]);
writeFileSync(
  output,
  `#include "html/assets.hpp"\nnamespace runback::html::assets {\n${definitions.join("\n")}\n}\n`,
);
