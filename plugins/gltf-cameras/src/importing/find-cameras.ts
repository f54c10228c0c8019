import { Refusal } from '@sequoia/sdk';
import type { GltfDocument } from '../file/document';
import type { Width } from '../file/key-data';
import { ASPECT } from '../optics';

const MOST_CAMERAS = 1000;
const DEEPEST = 200;
const LONGEST_NAME = 100;

export interface FoundCamera {
  /** No other has it. */
  name: string;
  /** Its node and those that hold it, outermost first. */
  nodes: number[];
  /** Its place in the file's `cameras`. */
  camera: number;
  yfov: number;
  aspect: number;
}

export const lensPointer = ({ camera }: FoundCamera, property: 'yfov' | 'aspectRatio'): string =>
  `/cameras/${camera}/perspective/${property}`;

/** The properties that decide what the cameras see, by their pointers. */
export function propertiesOf(cameras: readonly FoundCamera[]): Map<string, Width> {
  const widths = new Map<string, Width>();
  for (const camera of cameras)
    widths.set(lensPointer(camera, 'yfov'), 1).set(lensPointer(camera, 'aspectRatio'), 1);
  for (const node of new Set(cameras.flatMap(({ nodes }) => nodes)))
    widths
      .set(`/nodes/${node}/translation`, 3)
      .set(`/nodes/${node}/rotation`, 4)
      .set(`/nodes/${node}/scale`, 3);
  return widths;
}

function lineages({ outline }: GltfDocument): (node: number) => number[] {
  const parents = new Map<number, number>();
  const shared = new Set<number>();
  for (const [parent, { children = [] }] of outline.nodes.entries()) {
    for (const child of children) {
      if ((parents.get(child) ?? parent) !== parent) shared.add(child);
      parents.set(child, parent);
    }
  }
  return (node) => {
    const line = new Set<number>();
    for (let at: number | undefined = node; at !== undefined; at = parents.get(at)) {
      if (line.has(at)) throw new Refusal(`nodes.${at} is inside itself`);
      if (shared.has(at)) throw new Refusal(`nodes.${at} has two parents`);
      if (line.add(at).size > DEEPEST) throw new Refusal(`nodes.${node} is more than ${DEEPEST} nodes deep`);
    }
    return [...line].reverse();
  };
}

/** Every node that holds a perspective camera. */
export function findCameras(document: GltfDocument, note: (text: string) => void): FoundCamera[] {
  const holders = document.outline.nodes.flatMap(({ camera }, node) =>
    camera === undefined ? [] : { camera, node },
  );
  if (holders.length === 0)
    throw new Refusal('it has no cameras; in Blender, tick Include > Cameras when you export');
  if (holders.length > MOST_CAMERAS) throw new Refusal(`it has more than ${MOST_CAMERAS} cameras`);
  const lineageOf = lineages(document);
  const found = new Map<string, FoundCamera>();
  const flat: string[] = [];
  for (const [i, { camera, node }] of holders.entries()) {
    const { name: own, type, perspective } = document.item('cameras', camera);
    // Older Blenders put the camera in a child of its object, which turns it to glTF's axes.
    const given =
      document
        .item('nodes', node)
        .name.replace(/_Orientation$/, '')
        .trim() || own.trim();
    const wanted = given.slice(0, LONGEST_NAME).replace(/\s+/g, ' ') || `Camera ${i + 1}`;
    if (type === 'orthographic') {
      flat.push(wanted);
      continue;
    }
    if (!perspective) throw new Refusal(`cameras.${camera} is neither perspective nor orthographic`);
    let name = wanted;
    for (let n = 2; found.has(name); n++) name = `${wanted} (${n})`;
    const { yfov, aspectRatio: aspect = ASPECT } = perspective;
    found.set(name, { name, nodes: lineageOf(node), camera, yfov, aspect });
  }
  if (found.size === 0) throw new Refusal('its cameras are all orthographic, and a shot needs a lens');
  if (flat.length > 0) note(`Orthographic cameras were left out: ${flat.join(', ')}`);
  return [...found.values()];
}
