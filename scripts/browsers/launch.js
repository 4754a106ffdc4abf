// Starts a stock Firefox or WebKit on an address. It needs no driver, and draws with Mesa on a screen of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { browserParts } from './install.js';

const FIREFOX_PREFERENCES = {
  'webgl.force-enabled': true,
  'dom.webgpu.enabled': true,
  'gfx.webgpu.ignore-blocklist': true,
  // The rest keep it off the network, and its own pages out of the way.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'extensions.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'termsofuse.bypassNotification': true,
  'browser.newtabpage.enabled': false,
  'browser.newtab.preload': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.max_script_run_time': 0,
};

/** Each gives the command line, and may put files in the browser's home folder. */
const COMMANDS = {
  firefox(parts, home) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      (pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});\n`,
    );
    writeFileSync(join(home, 'user.js'), lines.join(''));
    return [parts.firefox, '--no-remote', '--profile', home];
  },
  webkit: (parts) => [parts.MiniBrowser, '--geometry=1280x900'],
};

export const BROWSERS = Object.keys(COMMANDS);

const SCREEN = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];

/** Ends a process with all that it started. */
function endGroup({ pid }, signal) {
  try {
    process.kill(-pid, signal);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/** Gives `close`, and `ended`, which resolves with the browser's last output if it ends before that. */
export async function launch(browser, url) {
  const parts = browserParts();
  const home = mkdtempSync(join(tmpdir(), `iskra-${browser}-`));
  const screen = spawn(parts.Xvfb, SCREEN, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await Promise.race([once(screen.stdout, 'data'), once(screen.stdout, 'end')]);
  if (!display) throw new Error('Xvfb did not start');

  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DISPLAY: `:${parseInt(display)}`,
    LIBGL_ALWAYS_SOFTWARE: '1',
    VK_ICD_FILENAMES: parts.lavapipe,
    NO_AT_BRIDGE: '1',
  };
  // Without a session bus, a browser would start one that outlives it.
  const [program, ...args] = [parts['dbus-run-session'], '--', ...COMMANDS[browser](parts, home)];
  const child = spawn(program, [...args, url], { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  let output = '';
  child.stderr.on('data', (text) => (output = (output + text).slice(-2000)));
  const ended = new Promise((resolve) => child.once('exit', () => resolve(output)));

  function close() {
    process.off('exit', close);
    child.removeAllListeners('exit');
    endGroup(child, 'SIGKILL');
    screen.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', close);
  return { close, ended };
}
