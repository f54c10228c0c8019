# `npm run dist` packages for the system it runs on: npm installs only that system's esbuild.
appId: org.sequoia-director.app
artifactName: sequoia-director-${version}-${os}-${arch}.${ext}
icon: electron/shell/icon.png
directories:
  output: release
npmRebuild: false
beforePack: scripts/before-pack.mjs
publish: null

files:
  - dist/**
  # Only the command line type-checks. The studio has the SDK as dist/sdk-types.json and dist/sdk.tgz.
  - "!dist/{cli.cjs,commands.*}"
  - "!dist/sdk{,/**}"
  - "!dist/{.built-from,third-party-notices.txt}"
  - "!**/node_modules/{typescript,@typescript}{,/**}"
  # A second copy of the program in @esbuild.
  - "!**/node_modules/esbuild/bin{,/**}"

# The host compiles plugins with a program that can't be run from the archive or read from it.
asarUnpack:
  - node_modules/@esbuild/**
extraResources:
  - from: plugins
    to: plugins
    filter:
      - "*/package.json"
      - "*/src/**/*.{ts,tsx,css,json}"
      - "!**/*.{test,fixture}.{ts,tsx}"
  - from: LICENSE
    to: LICENSE.txt
  - from: dist/third-party-notices.txt
    to: third-party-notices.txt

# A show has the app's icon on Windows and macOS, and the desktop's own for documents on Linux.
fileAssociations:
  - ext: sequoia
    name: Sequoia show
    description: Sequoia Director show
    mimeType: application/x-sequoia-show
    role: Editor
    rank: Owner

linux:
  target: AppImage
  executableName: sequoia-director
  category: AudioVideo;Video
  syncDesktopName: true
mac:
  target: dmg
  # Ad hoc: Apple silicon calls an app with no signature at all damaged.
  identity: "-"
  category: public.app-category.video
  entitlements: electron/shell/entitlements.plist
  entitlementsInherit: electron/shell/entitlements.plist
  extendInfo:
    NSMicrophoneUsageDescription: Sequoia Director listens for timecode on an audio input.
    NSCameraUsageDescription: Sequoia Director shows capture devices as cameras.
    NSLocalNetworkUsageDescription: Sequoia Director drives switchers and lights on your network.
win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file associations only in an install for all users.
  perMachine: true
