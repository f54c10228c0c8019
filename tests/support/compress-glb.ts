import draco3d from 'draco3d';
import { MeshoptEncoder } from 'meshoptimizer';
import { packGlb } from '../../plugins/performers/src/files/humanoid.fixture';

/** The JSON of a `humanoidGlb`, its one primitive, and the means to change its data. */
function open(glb: Uint8Array) {
  const bytes = Buffer.from(glb);
  const length = bytes.readUInt32LE(12);
  const json = JSON.parse(bytes.toString('utf8', 20, 20 + length));
  const binary = bytes.subarray(28 + length);
  return {
    json,
    primitive: json.meshes[0].primitives[0],
    /** An accessor's bytes, which are wiped from the file. */
    take(accessor) {
      const { byteOffset, byteLength } = json.bufferViews[accessor.bufferView];
      const taken = new Uint8Array(binary.subarray(byteOffset, byteOffset + byteLength));
      binary.fill(0, byteOffset, byteOffset + byteLength);
      return taken;
    },
    /** Where what is given to `pack` will be. */
    spanOf: ({ length: byteLength }: Uint8Array) => ({ buffer: 0, byteOffset: binary.length, byteLength }),
    pack(extension: string, added: Uint8Array) {
      json.extensionsUsed = [...(json.extensionsUsed ?? []), extension];
      json.extensionsRequired = [extension];
      json.buffers[0].byteLength = binary.length + added.length;
      return packGlb(json, Buffer.concat([binary, added]));
    },
  };
}

/** `spoil` may damage the compressed data. */
export async function withMeshopt(glb: Uint8Array, spoil = (_: Uint8Array) => {}) {
  await MeshoptEncoder.ready;
  const { json, primitive, take, spanOf, pack } = open(glb);
  const accessor = json.accessors[primitive.attributes.POSITION];
  const { count, bufferView } = accessor;
  const packed = MeshoptEncoder.encodeGltfBuffer(take(accessor), count, 12, 'ATTRIBUTES');
  spoil(packed);
  json.bufferViews[bufferView].extensions = {
    EXT_meshopt_compression: { ...spanOf(packed), count, byteStride: 12, mode: 'ATTRIBUTES' },
  };
  return pack('EXT_meshopt_compression', packed);
}

export async function withDraco(glb: Uint8Array, spoil = (_: Uint8Array) => {}) {
  const draco = await draco3d.createEncoderModule({});
  const { json, primitive, take, spanOf, pack } = open(glb);
  const [builder, mesh, out] = [new draco.MeshBuilder(), new draco.Mesh(), new draco.DracoInt8Array()];
  const { count } = json.accessors[primitive.attributes.POSITION];
  builder.AddFacesToMesh(
    mesh,
    count / 3,
    Uint32Array.from({ length: count }, (_, i) => i),
  );
  const attributes = {};
  for (const [name, index] of Object.entries(primitive.attributes)) {
    const accessor = json.accessors[index];
    const { buffer } = take(accessor);
    const shape = [
      mesh,
      name === 'POSITION' ? draco.POSITION : draco.GENERIC,
      count,
      Number(accessor.type.at(-1)),
    ];
    attributes[name] =
      name === 'JOINTS_0'
        ? builder.AddUInt16Attribute(...shape, new Uint16Array(buffer))
        : builder.AddFloatAttribute(...shape, new Float32Array(buffer));
    accessor.bufferView = undefined;
  }
  const length = new draco.Encoder().EncodeMeshToDracoBuffer(mesh, out);
  const packed = Uint8Array.from({ length }, (_, i) => out.GetValue(i));
  spoil(packed);
  const bufferView = json.bufferViews.push(spanOf(packed)) - 1;
  primitive.extensions = { KHR_draco_mesh_compression: { bufferView, attributes } };
  return pack('KHR_draco_mesh_compression', packed);
}
