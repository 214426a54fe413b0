// electron-builder's configuration. `npm run package` adds the runtime that the launcher found.
import type { Configuration } from 'electron-builder';
import { rmSync } from 'node:fs';
import { join } from 'node:path';

// A function, because electron-builder rewrites the object that it is given.
export default (): Configuration => ({
  appId: 'org.shrinkbox.app',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { output: 'release', buildResources: 'assets' },
  icon: 'assets/icon.svg',
  publish: null,
  // A deb must name a home page, and the project has none, so it names the installed folder.
  extraMetadata: { homepage: 'file:///opt/Shrinkbox', desktopName: 'shrinkbox.desktop' },

  // Every library is already bundled into these folders.
  files: ['out/{main,preload,renderer}/**', '!node_modules/**'],
  npmRebuild: false,
  extraResources: [{ from: 'out/LICENCES.txt', to: 'LICENCES.txt' }],
  // Beside the app, where a school can delete the masters. `npm run package` writes the folder.
  extraFiles: [{ from: 'release/assignments', to: 'assignments' }],
  electronLanguages: ['en-GB', 'en-US', 'en_GB', 'en'],
  afterPack({ appOutDir, packager }) {
    // Electron's demonstration app comes along with a runtime that was already unpacked.
    rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  },

  fileAssociations: [
    {
      ext: 'shrinkbox',
      name: 'Shrinkbox experiment',
      description: 'Shrinkbox experiment',
      mimeType: 'application/x-shrinkbox',
      role: 'Editor',
    },
  ],

  // The executable runs this app and nothing else, so allowing it on a locked-down machine allows no more than that.
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // Changing fuses breaks the signature, and Apple silicon runs nothing unsigned.
    resetAdHocDarwinSignature: true,
  },

  win: { target: ['zip', 'nsis'] },
  nsis: {
    perMachine: true,
    oneClick: false,
    allowToChangeInstallationDirectory: true,
    artifactName: '${name}-${version}-setup.${ext}',
    // These two serve only self-updating apps.
    differentialPackage: false,
    packElevateHelper: false,
  },
  mac: { target: ['dmg'], category: 'public.app-category.education' },
  dmg: { writeUpdateInfo: false },
  linux: {
    target: ['tar.gz', 'deb', 'AppImage'],
    category: 'Education;Science;Math',
    syncDesktopName: true,
    maintainer: 'The Shrinkbox authors',
  },
});
