/** Installs Firefox, WebKit and a screen and a sound server for them, unless they are there. */
import { findOnPath } from './browser.js';
import { aptInstall, canUseApt } from './debian.js';
import { shell } from './shell.js';

const PROGRAMS = ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'xauth', 'pulseaudio'];
const PACKAGES = 'firefox-esr webkit2gtk-driver xvfb xauth pulseaudio libgl1-mesa-dri libegl1 libgles2';

const missing = PROGRAMS.filter((name) => !findOnPath(name));
if (missing.length > 0 && !(canUseApt && shell(aptInstall(PACKAGES)))) {
  console.error(`This needs Linux with ${missing.join(', ')} on the PATH. On Debian: apt-get install ${PACKAGES}`);
  process.exitCode = 1;
}
