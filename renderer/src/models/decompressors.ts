import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import type { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/**
 * Gives a loader the decoders that a file uses, from the app's own files. Returns the function that ends
 * Draco's worker, which holds as much memory as the largest mesh took.
 */
export async function addDecompressors(loader: GLTFLoader, used: readonly string[]): Promise<() => void> {
  // Meshopt is hardly slower than the copying that a worker would need.
  if (used.some((name) => name.endsWith('_meshopt_compression')))
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  if (!used.includes('KHR_draco_mesh_compression')) return () => {};
  const draco = new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(1);
  loader.setDRACOLoader(draco);
  return () => draco.dispose();
}
