import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Advice } from './advice.ts';
import { CONDA_FOLDER } from './conda-runtime.ts';
import { findRuntime, OWN_FOLDER } from './runtime.ts';

const DOWNLOADED = [OWN_FOLDER, join(OWN_FOLDER, '../path.txt')];

const machineWith = (files, changes = {}) => ({
  platform: 'linux',
  override: undefined,
  exists: (file) => files.includes(file),
  download: vi.fn(() => 'no route'),
  fetchConda: vi.fn(),
  say: vi.fn(),
  ...changes,
});

test.each([
  ['linux', 'electron'],
  ['win32', 'electron.exe'],
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
])("the user's runtime comes first on %s", (platform, name) => {
  const executable = resolve('mine', name);
  const machine = machineWith([executable, ...DOWNLOADED, CONDA_FOLDER], { platform, override: 'mine' });
  expect(findRuntime(machine).executable).toBe(executable);
});

test('a wrong override is reported, not replaced by another runtime', () => {
  expect(() => findRuntime(machineWith(DOWNLOADED, { override: 'typo' }))).toThrow(
    /DIST_PATH is set, but .*typo/,
  );
});

test("Electron's own download comes before conda-forge's, without a word", () => {
  const machine = machineWith([...DOWNLOADED, CONDA_FOLDER]);
  expect(findRuntime(machine).folder).toBe(OWN_FOLDER);
  expect(machine.download).not.toHaveBeenCalled();
  expect(machine.say).not.toHaveBeenCalled();
});

test.each([[[]], [[OWN_FOLDER]]])('it is downloaded when missing or half unpacked', (files) => {
  const machine = machineWith(files, { download: vi.fn(() => undefined) });
  expect(findRuntime(machine).folder).toBe(OWN_FOLDER);
  expect(machine.download).toHaveBeenCalledOnce();
  expect(machine.fetchConda).not.toHaveBeenCalled();
});

test('a failed download falls back on conda-forge, and says why', () => {
  const machine = machineWith([]);
  expect(findRuntime(machine).folder).toBe(CONDA_FOLDER);
  expect(machine.fetchConda).toHaveBeenCalledOnce();
  expect(machine.say).toHaveBeenCalledWith(expect.stringContaining('no route'));
});

test('a cached fallback is announced, and nothing is fetched again', () => {
  const machine = machineWith([CONDA_FOLDER]);
  expect(findRuntime(machine).folder).toBe(CONDA_FOLDER);
  expect(machine.download).not.toHaveBeenCalled();
  expect(machine.fetchConda).not.toHaveBeenCalled();
  expect(machine.say).toHaveBeenCalledWith(expect.stringContaining('from conda-forge'));
});

test('with no source, it gives the cause and what to do', () => {
  const find = () => findRuntime(machineWith([], { fetchConda: undefined }));
  expect(find).toThrow(Advice);
  expect(find).toThrow(/no route.*ELECTRON_OVERRIDE_DIST_PATH/s);
});
