import { expect, test, vi } from 'vitest';
import { packagesMissingFrom, requirePackages, XVFB } from './system-packages.ts';

const LDD = `
	libffmpeg.so => /opt/electron/libffmpeg.so (0x00007f)
	libnss3.so => not found
	libnspr4.so => not found
	libatk-1.0.so.0 => not found
	libgtk-3.so.0 => not found
	libgbm.so.1 => /lib/libgbm.so.1 (0x00007f)
	libasound.so.2 => not found`;

const system = (manager, isRoot, succeeds = true) => ({
  manager,
  isRoot,
  shell: vi.fn(() => succeeds),
  say: vi.fn(),
});

test('each missing library gives its package, once', () => {
  expect(packagesMissingFrom(LDD).map(({ apt }) => apt)).toEqual(['libnss3', 'libgtk-3-0', 'libasound2']);
});

test('with nothing missing, nothing is run', () => {
  const debian = system('apt', true);
  requirePackages([], debian);
  expect(debian.shell).not.toHaveBeenCalled();
});

test.each([
  [
    'apt',
    false,
    /\n {2}sudo apt-get update && sudo apt-get .* libnss3 libgtk-3-0 "libasound2t64 \| libasound2" xvfb\n/,
  ],
  ['dnf', false, 'sudo dnf install -y nss gtk3 alsa-lib xorg-x11-server-Xvfb\n'],
  ['pacman', true, '  pacman -S --needed nss gtk3 alsa-lib xorg-server-xvfb\n'],
])('%s (root: %s) gets one command to paste', (manager, isRoot, command) => {
  const linux = system(manager, isRoot);
  expect(() => requirePackages([...packagesMissingFrom(LDD), XVFB], linux)).toThrow(command);
  expect(linux.shell).not.toHaveBeenCalled();
});

test('root on Debian is told the command, and then it is run', () => {
  const debian = system('apt', true);
  requirePackages([XVFB], debian);
  const [command] = debian.shell.mock.lastCall;
  expect(command).toMatch(/^apt-get update && apt-get .* xvfb$/);
  expect(debian.say).toHaveBeenCalledWith(expect.stringContaining(command));
  expect(debian.say).toHaveBeenCalledBefore(debian.shell);
});

test('a failed installation stops the launch', () => {
  expect(() => requirePackages([XVFB], system('apt', true, false))).toThrow('packages are missing');
});
