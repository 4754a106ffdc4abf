// Finds the Chromium that the GPU tests and the benchmark drive, and installs one where it can.
// Run as a script, it does so at once and prints the path.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installPackages, isExecutable, onPath } from './debian.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

/** On Windows and macOS a browser is not on PATH. Edge, which every Windows has, is a Chromium too. */
function usualPlaces() {
  const apps = ['Chromium', 'Google Chrome'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  if (process.platform !== 'win32') return process.platform === 'darwin' ? apps : [];
  const folders = ['LOCALAPPDATA', 'ProgramFiles', 'ProgramFiles(x86)'].flatMap(
    (name) => process.env[name] ?? [],
  );
  return [
    'Chromium/Application/chrome.exe',
    'Google/Chrome/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ].flatMap((file) => folders.map((folder) => join(folder, file)));
}

const QUIET = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** A second `--disable-features` replaces Playwright's own, so those that keep a browser quiet and steady are repeated. */
const NEEDLESS_FEATURES = [
  // Each window would load its address bar as web pages, which costs more than most tests.
  ...['InitialWebUI', 'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'OptimizationHints', 'PreconnectToSearch'],
  ...['NetworkTimeServiceQuerying', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'PaintHolding'],
  ...['DestroyProfileOnBrowserClose', 'SuppressFullscreenFromUnfocusedView'],
  ...['TcpPortRandomizationWin', 'ThirdPartyStoragePartitioning'],
];

/** Flags for WebGL2 and WebGPU on the machine's own GPU. */
export const HARDWARE_FLAGS = ['--enable-unsafe-webgpu', '--enable-features=Vulkan', ...QUIET];

/** Flags for both APIs in software, alike on every machine. With fewer, a canvas loses its device. */
export const CHROMIUM_FLAGS = [
  ...HARDWARE_FLAGS,
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  // ANGLE would build each program's pipeline for a guessed state, then in parts, then whole. Once is enough.
  '--disable-angle-features=warmUpPipelineCacheAtLink,supportsGraphicsPipelineLibrary',
  `--disable-features=${NEEDLESS_FEATURES}`,
];

function installFromDebian() {
  installPackages('Chromium', ['chromium']);
  return onPath(NAMES);
}

/** The executable named by ISKRA_CHROMIUM, else one on PATH or in its usual place, else a newly installed one. Throws if there is none. */
export function chromiumPath() {
  const named = process.env.ISKRA_CHROMIUM;
  if (named && !isExecutable(named)) throw new Error(`ISKRA_CHROMIUM names ${named}, which is no executable`);
  const path = named || onPath(NAMES) || usualPlaces().find(isExecutable) || installFromDebian();
  if (path) return path;
  throw new Error(
    'The GPU tests need Chromium, and none is on PATH. Install it (on Debian: sudo apt-get install chromium), ' +
      'or set ISKRA_CHROMIUM to the executable of Chromium or Chrome.',
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    console.log(chromiumPath());
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
