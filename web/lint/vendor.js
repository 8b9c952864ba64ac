/** Fails unless the console's copies of a package's files equal those of the version that is pinned. */

import { readdirSync, readFileSync } from "node:fs";

const VENDOR = "public/console/vendor";
const SOURCES = {
  "chart.umd.min.js": "node_modules/chart.js/dist/chart.umd.min.js",
  "LICENSE.md": "node_modules/chart.js/LICENSE.md",
};

for (const name of new Set([...Object.keys(SOURCES), ...readdirSync(VENDOR)])) {
  const [copy, source] = [`${VENDOR}/${name}`, SOURCES[name]];
  if (source && readFileSync(copy).equals(readFileSync(source))) continue;
  console.error(
    source ? `${copy} differs from its package. Run: cp ${source} ${copy}` : `${copy} comes from no package.`,
  );
  process.exitCode = 1;
}
