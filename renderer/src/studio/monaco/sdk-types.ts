import { studioLink } from '../studio-link';
import { supplyTypes } from './type-checker';

/**
 * TypeScript reads every file that it is given, imported or not. These are most of the bulk, and so wait
 * until some source has a use for them.
 */
const LATE = [
  {
    paths: /^node_modules\/(@types\/(three|webxr|react)|csstype)\//,
    usedBy: /['"](three|react|@sequoia\/sdk\/view)\b|\.[jt]sx$/,
  },
  {
    paths: /^node_modules\/(@types\/node|undici-types)\//,
    usedBy: /['"](node[:'"]|@sequoia\/sdk\/device)/,
  },
];

let loading: Promise<void> | undefined;
let waiting: [path: string, text: string][] = [];

/** Fetches the declarations of the SDK, and of the packages that the app supplies with it. */
export function loadSdkTypes(): Promise<void> {
  loading ??= studioLink.sdkTypes().then(
    (files) => {
      waiting = Object.entries(files);
      supplySdkTypes([]);
    },
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** Makes known what some texts or file names call for. Returns whether any of it is new. */
export function supplySdkTypes(texts: readonly string[]): boolean {
  const unused = LATE.filter(({ usedBy }) => !texts.some((text) => usedBy.test(text)));
  const waits = ([path]: [string, string]): boolean => unused.some(({ paths }) => paths.test(path));
  const due = waiting.filter((file) => !waits(file));
  waiting = waiting.filter(waits);
  supplyTypes(Object.fromEntries(due));
  return due.length > 0;
}
