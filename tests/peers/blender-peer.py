"""Reads our exports and writes a scene of its own, in the folder that it is given. What it saw goes into poses.json."""
import json, math, os, sys
import bpy
from mathutils import Matrix

os.chdir(sys.argv[-1])
TO_GLTF = Matrix.Rotation(-math.pi / 2, 4, "X")


def new_scene(fps, base=1):
    for one in list(bpy.data.objects):
        bpy.data.objects.remove(one)
    render = bpy.context.scene.render
    render.fps, render.fps_base = fps, base


def poses(camera, count):
    seen = []
    for frame in range(count):
        bpy.context.scene.frame_set(frame)
        now = camera.evaluated_get(bpy.context.evaluated_depsgraph_get())
        position, (w, x, y, z), _ = (TO_GLTF @ now.matrix_world).decompose()
        corner = now.data.view_frame(scene=bpy.context.scene)[0]
        seen.append({"position": list(position), "rotation": [x, y, z, w], "lens": 18 * abs(corner.z / corner.x)})
    return seen


def add(name, data=None, parent=None):
    made = bpy.data.objects.new(name, data)
    made.parent = parent
    bpy.context.scene.collection.objects.link(made)
    return made


def key(node, frame, **values):
    for name, value in values.items():
        setattr(node, name, value)
        node.keyframe_insert(name, frame=frame)


found = {}
for name, (fps, base, count) in json.load(open("exports.json")).items():
    new_scene(fps, base)
    bpy.ops.import_scene.gltf(filepath=os.path.abspath(name))
    if base != 1:
        exec(open("recipe.py").read(), {})
    found[name] = poses(bpy.data.objects["Program"], count)

new_scene(25)
arm = add("Arm")
jib = add("Jib", bpy.data.cameras.new("Jib"), arm)
jib.data.lens = 42
key(arm, 0, rotation_euler=(0, 0, -1), scale=(1, 1, 1))
key(arm, 75, rotation_euler=(0, 0, 2.5), scale=(1.5, 1.5, 1.5))
key(jib, 0, location=(0, -6, 0.1), rotation_euler=(1.7, 0, 0))
key(jib, 40, location=(1, -3, 4), rotation_euler=(0.8, 0.4, 0.2))
key(jib, 75, location=(0, 0, 6), rotation_euler=(0, 0, 0.5))
bpy.context.scene.frame_start, bpy.context.scene.frame_end = 0, 75
bpy.ops.export_scene.gltf(filepath=os.path.abspath("jib.glb"), export_cameras=True)
found["jib.glb"] = poses(jib, 76)
json.dump(found, open("poses.json", "w"))
