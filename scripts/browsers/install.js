// Finds Firefox, WebKit and what they need to draw in software, and installs Debian's packages where it can.
// Run as a script, it does so at once.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installPackages, onPath } from '../debian.js';

const PACKAGES = [
  ...['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11', 'libpci3', 'mesa-vulkan-drivers'],
  ...['libgl1-mesa-dri', 'libegl1', 'libgl1', 'libgles2', 'libglx-mesa0', 'libegl-mesa0'],
];

const entriesOf = (folder) =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

const find = () => ({
  firefox: onPath(['firefox-esr', 'firefox']),
  MiniBrowser: entriesOf('/usr/lib')
    .map((folder) => join(folder, 'webkit2gtk-4.1/MiniBrowser'))
    .find(existsSync),
  Xvfb: onPath(['Xvfb']),
  'dbus-run-session': onPath(['dbus-run-session']),
  lavapipe: entriesOf('/usr/share/vulkan/icd.d').find((path) => path.includes('lvp_icd')),
});

const missingOf = (paths) => Object.keys(paths).filter((name) => !paths[name]);

/** The path of each part, by its name. Throws if one is missing and cannot be installed. */
export function browserParts() {
  if (missingOf(find()).length > 0) installPackages('Firefox and WebKit', PACKAGES);
  const paths = find();
  const missing = missingOf(paths);
  if (missing.length === 0) return paths;
  throw new Error(
    `The tests in Firefox and WebKit need Linux with ${missing.join(', ')}. On Debian:\n` +
      `sudo apt-get install ${PACKAGES.join(' ')}`,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    browserParts();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
