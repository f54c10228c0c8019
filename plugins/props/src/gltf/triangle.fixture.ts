/** The corners of a triangle 1 m wide and 2 m high, which faces +Z. */
export const CORNERS = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 2, 0]).buffer);

/** The text of a .gltf whose one mesh is that triangle. */
export function triangle(
  uri = `data:application/octet-stream;base64,${CORNERS.toString('base64')}`,
  more = {},
) {
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 2, 0] },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri, byteLength: 36 }],
    ...more,
  });
}
