# `npm run dist` packages for the system it runs on: npm installs only that system's esbuild.
appId: org.sequoia-director.app
artifactName: sequoia-director-${version}-${os}-${arch}.${ext}
icon: electron/shell/icon.png
directories:
  output: release
npmRebuild: false
publish: null

files:
  - dist/**
  # Only the command line type-checks. The studio has the SDK as dist/sdk-types.json and dist/sdk.tgz.
  - "!dist/cli.cjs"
  - "!dist/sdk{,/**}"
  - "!**/node_modules/{typescript,@typescript}{,/**}"
  - LICENSE

# The host compiles plugins as it starts, with a program that can't be run from the archive or read from
# it. A package that a built-in plugin bundles has to be added here too, under node_modules.
asarUnpack:
  - node_modules/@esbuild/**
extraResources:
  - from: plugins
    to: plugins
    filter:
      - "**/*"
      - "!**/*.{test,fixture}.{ts,tsx}"
      - "!**/*.{fbx,py}"
  # The app supplies three itself, but not these addons of it.
  - from: node_modules/three
    to: node_modules/three
    filter:
      - package.json
      - LICENSE
      - examples/jsm/controls/OrbitControls.js
      - examples/jsm/curves/{NURBSCurve,NURBSUtils}.js
      - examples/jsm/libs/{fflate,meshopt_decoder}.module.js
      - examples/jsm/loaders/FBXLoader.js
  - from: node_modules/@pixiv/three-vrm
    to: node_modules/@pixiv/three-vrm
    filter:
      - package.json
      - LICENSE
      - lib/three-vrm.module.js
  - from: node_modules/midi-file
    to: node_modules/midi-file
    filter:
      - package.json
      - LICENSE.md
      - index.js
      - lib/*.js
  - from: node_modules/sacn
    to: node_modules/sacn
    filter:
      - package.json
      - license
      - dist/*.js
  - from: node_modules/osc-min
    to: node_modules/osc-min
    filter:
      - package.json
      - COPYING
      - dist/*.js
  - from: node_modules/mediabunny
    to: node_modules/mediabunny
    filter:
      - package.json
      - LICENSE
      - dist/modules/{src,shared}/*.js
      - dist/modules/src/*/*.js
  # The readers of spreadsheets.
  - from: node_modules
    to: node_modules
    filter:
      - "{papaparse,read-excel-file,fflate}/{package.json,LICENSE}"
      - papaparse/papaparse.min.js
      - fflate/esm/browser.js
      - read-excel-file/universal/index.js
      - read-excel-file/modules/{export,parseSheetData,saxen,utility,xlsx,xml,zip}/*.js
      - read-excel-file/modules/{parseSheetData/types,parseSheetData/types/additional,xlsx/file}/*.js
  # obs-websocket-js, and what it imports.
  - from: node_modules
    to: node_modules
    filter:
      - "{obs-websocket-js,crypto-js,debug,ms,supports-color,has-flag,eventemitter3,isomorphic-ws,ws}/{package.json,LICENSE,license,license.md}"
      - obs-websocket-js/dist/{json,chunk-*}.js
      - crypto-js/{core,sha256,enc-base64}.js
      - debug/src/*.js
      - "{ms,supports-color,has-flag}/index.js"
      - eventemitter3/index.{js,mjs}
      - isomorphic-ws/node.js
      - ws/{index.js,lib/*.js}

fileAssociations:
  - ext: sequoia
    name: Sequoia show
    description: Sequoia Director show
    mimeType: application/x-sequoia-show
    role: Editor

linux:
  target: AppImage
  executableName: sequoia-director
  category: AudioVideo
mac:
  target: dmg
  category: public.app-category.video
  entitlements: electron/shell/entitlements.plist
  entitlementsInherit: electron/shell/entitlements.plist
  extendInfo:
    NSMicrophoneUsageDescription: Sequoia Director listens for timecode on an audio input.
    NSCameraUsageDescription: Sequoia Director shows capture devices as cameras.
win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file associations only in an install for all users.
  perMachine: true
