/** How a plugin is type-checked: in a scaffold's tsconfig.json, and by `sequoia plugin check`. */
export const COMPILER_OPTIONS = {
  target: 'ES2022',
  module: 'preserve',
  moduleResolution: 'bundler',
  lib: ['ES2023', 'DOM', 'DOM.Iterable'],
  types: ['node'],
  jsx: 'react-jsx',
  strict: true,
  resolveJsonModule: true,
  allowImportingTsExtensions: true,
  // A view entry imports its style sheets.
  noUncheckedSideEffectImports: false,
  skipLibCheck: true,
  noEmit: true,
} as const;
