"""Makes the FBX fixtures beside it: blender -b --factory-startup -noaudio -P make-fixtures.py

Both hold a rig of 1.7 m with Mixamo's names, in an A-pose, and one second in which it walks a metre forward while
its left forearm bends forward by 90 degrees. They are saved at the last frame. dancer.fbx has two skinned meshes
that share the bones, a blend shape, a picture beside it (skin.png) and a camera; motion.fbx has only the rig.
"""
import math
import os

import bpy
from mathutils import Matrix, Vector

folder = os.path.dirname(os.path.abspath(__file__))
bpy.data.objects.remove(bpy.data.objects['Cube'])
bpy.data.objects.remove(bpy.data.objects['Light'])
scene = bpy.context.scene
scene.name = 'mixamo.com'
scene.render.fps, scene.frame_start, scene.frame_end = 10, 0, 10

# Blender's Z is up, and a figure faces -Y.
chains = [(None, ['Hips', 'Spine', 'Spine1', 'Neck', 'Head'], [(0, 0, z) for z in (0.95, 1.05, 1.25, 1.44, 1.52, 1.7)])]
for side, x in (('Left', 1), ('Right', -1)):
    arm = [(x * 0.04, 0, 1.4)] + [(x * (0.17 + d), 0, 1.4 - d) for d in (0, 0.2, 0.38, 0.48)]
    leg = [(x * 0.09, y, z) for y, z in ((0, 0.9), (0, 0.5), (0, 0.09), (-0.13, 0.04), (-0.2, 0.04))]
    chains.append(('Spine1', [side + name for name in ('Shoulder', 'Arm', 'ForeArm', 'Hand')], arm))
    chains.append(('Hips', [side + name for name in ('UpLeg', 'Leg', 'Foot', 'ToeBase')], leg))

rig = bpy.data.objects.new('Armature', bpy.data.armatures.new('Armature'))
scene.collection.objects.link(rig)
bpy.context.view_layer.objects.active = rig
bpy.ops.object.mode_set(mode='EDIT')
for parent, names, points in chains:
    for i, name in enumerate(names):
        bone = rig.data.edit_bones.new('mixamorig:' + name)
        bone.head, bone.tail = points[i], points[i + 1]
        bone.parent = rig.data.edit_bones.get(f'mixamorig:{parent}')
        parent = name
bpy.ops.object.mode_set(mode='OBJECT')

picture = bpy.data.images.new('skin', 2, 2)
picture.pixels = [0.9, 0.6, 0.3, 1] * 4
picture.filepath_raw, picture.file_format = os.path.join(folder, 'skin.png'), 'PNG'
picture.save()
material = bpy.data.materials.new('Skin')
material.use_nodes = True
texture = material.node_tree.nodes.new('ShaderNodeTexImage')
texture.image = picture
material.node_tree.links.new(texture.outputs[0], material.node_tree.nodes['Principled BSDF'].inputs[0])


def skin(name, bones):
    """A pyramid on each bone."""
    corners = [
        bone.matrix_local @ Vector(corner)
        for bone in bones
        for corner in ((0.04, 0, 0), (0, 0, 0.04), (-0.04, 0, 0), (0, 0, -0.04), (0, bone.length, 0))
    ]
    faces = [(5 * i + (j + 1) % 4, 5 * i + j, 5 * i + 4) for i in range(len(bones)) for j in range(4)]
    mesh = bpy.data.objects.new(name, bpy.data.meshes.new(name))
    mesh.data.from_pydata(corners, [], faces)
    mesh.data.uv_layers.new()
    mesh.data.materials.append(material)
    for i, bone in enumerate(bones):
        mesh.vertex_groups.new(name=bone.name).add(range(5 * i, 5 * i + 5), 1, 'REPLACE')
    mesh.modifiers.new('Armature', 'ARMATURE').object = rig
    mesh.parent = rig
    scene.collection.objects.link(mesh)
    return mesh


skin('Body', [bone for bone in rig.data.bones if 'Head' not in bone.name])
face = skin('Face', [rig.data.bones['mixamorig:Head']])
face.shape_key_add(name='Basis')
smile = face.shape_key_add(name='Smile')
smile.data[0].co.x += 0.03

hips, forearm = rig.pose.bones['mixamorig:Hips'], rig.pose.bones['mixamorig:LeftForeArm']
hinge = forearm.bone.matrix_local.to_3x3().inverted() @ forearm.bone.matrix_local.col[1].xyz.cross(Vector((0, -1, 0)))
for frame in range(11):
    hips.location = hips.bone.matrix_local.to_3x3().inverted() @ Vector((0, -frame / 10, 0))
    forearm.rotation_quaternion = Matrix.Rotation(math.pi / 20 * frame, 3, hinge).to_quaternion()
    smile.value = frame / 10
    for owner, path in ((hips, 'location'), (forearm, 'rotation_quaternion'), (smile, 'value')):
        owner.keyframe_insert(path, frame=frame)
scene.frame_set(10)

for name, types in (('dancer', {'ARMATURE', 'MESH', 'CAMERA'}), ('motion', {'ARMATURE'})):
    bpy.ops.export_scene.fbx(
        filepath=os.path.join(folder, name + '.fbx'),
        object_types=types,
        path_mode='STRIP',
        add_leaf_bones=False,
        use_mesh_modifiers=False,
        bake_anim_use_all_bones=False,
        bake_anim_use_all_actions=False,
        bake_anim_use_nla_strips=False,
        bake_anim_force_startend_keying=False,
    )
