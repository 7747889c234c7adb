"""The one program that draws Stack. `game.arcade.stack.scene` says what an instance holds.

Every instance is a box, built from `gl_VertexID`, so there is no mesh to upload. The tower fades by
mixing with the sky, so it stays opaque and needs no order. What blends is drawn after it.
No varying is `flat`, which hangs or crawls on iOS: each has one value at all of a box's corners.
"""

from game.arcade.stack import camera, scene
from game.stack.rules import LOOK

VERTICES = 36

_CONSTANTS = {
    **{kind.name: kind.value for kind in scene.Kind},
    **dict(zip(("TOP", "RIGHT", "LEFT"), LOOK.shades, strict=True)),
    "ACROSS": camera.ACROSS,
    "DOWN": camera.DOWN,
    "UP": camera.UP,
    "PEDESTAL": camera.PEDESTAL,
    "HEIGHT": LOOK.height,
    "GRAVITY": scene.GRAVITY,
    "FALL_S": scene.FALL_MS / 1000,
    "RING_S": scene.RING_MS / 1000,
    "SWELL_S": scene.SWELL_MS / 1000,
}

UNIFORMS = ("focus", "lens", "screen", "motion", "zenith", "horizon")

_HEAD = f"""#version 300 es
precision highp float;
precision highp int;
{"".join(f"const float {name} = {float(value)};" for name, value in _CONSTANTS.items())}
uniform vec4 focus;    // x, z, level, haze
uniform vec4 lens;     // where the focus is on the screen, unit, squash
uniform vec4 screen;   // width and height in CSS pixels, pixel ratio
uniform vec4 motion;   // the slider's offset on x and z, seconds
uniform vec4 zenith;
uniform vec4 horizon;
"""

VERTEX = (
    _HEAD
    + """
layout(location = 0) in vec4 box;
layout(location = 1) in vec4 form;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 own;
out vec4 paint;        // colour, and how much of it shows
out vec4 ring;         // half the size of its hole, and its thickness
out float which;       // its kind
out vec3 spot;         // x and z from the box's centre, and the level

const vec2 QUAD[6] = vec2[](
  vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

vec3 turned(vec3 v, vec3 axis, float angle) {
  return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
}

void main() {
  int face = gl_VertexID / 6;
  vec2 quad = QUAD[gl_VertexID % 6];
  float age = motion.z - form.w;
  float kind = form.z;
  which = kind;
  paint = vec4(colour.rgb, 1);
  ring = vec4(0);
  spot = vec3(0);
  gl_Position = vec4(2, 2, 2, 1);  // Out of sight, unless it is placed below.
  if (kind == SKY && face == 0) gl_Position = vec4(quad, .999, 1);
  if (kind <= SKY || kind == OFFCUT && age >= FALL_S) return;
  if (kind == RING && (face > 0 || age < -.02 || age >= RING_S)) return;
  age = max(age, 0.);

  // Faces 0, 1 and 2 look along +y, +x and +z, and the other three look back.
  float side = face < 3 ? 1. : -1.;
  vec3 corner = vec3(side, quad.x * side, quad.y), normal = vec3(side, 0, 0);
  if (face % 3 == 0) { corner = corner.zxy; normal = normal.zxy; }
  if (face % 3 == 2) { corner = corner.yzx; normal = normal.yzx; }

  vec3 size = vec3(box.z, form.y * HEIGHT / 2., box.w);
  vec3 centre = vec3(box.x - focus.x, (form.x - focus.z) * HEIGHT - size.y, box.y - focus.y);
  float glow = 0.;
  if (kind == SLAB) {
    float left = max(0., 1. - age / SWELL_S);
    size.xz -= own.xy * left * left * (3.6 * left - 2.6);  // It overshoots, and settles.
    glow = own.z * .55 * left * left;
  } else if (kind == SLIDER) {
    centre.xz += motion.xy;
    paint.a = smoothstep(-.03, .12, age);
  } else if (kind == RING) {
    float left = 1. - age / RING_S;
    ring.xyz = vec3(size.xz + own.x * (1. - left * left * left), own.y * (.4 + .6 * left));
    size.xz = ring.xy + ring.z + .01;
    centre.y += .002;
    paint.a = smoothstep(0., .8, left);
  }
  corner *= size;
  if (kind == SLAB && corner.y < 0.) corner.y -= .004;  // An overlap, so that no seam sparkles.
  spot = vec3(corner.xz, form.x + (corner.y - size.y) / HEIGHT);
  if (kind == OFFCUT) {
    vec3 axis = normalize(vec3(own.y, 0, -own.x));
    float angle = own.z * age * age / (age + .2);
    corner = turned(corner, axis, angle);
    normal = turned(normal, axis, angle);
    centre += vec3(own.x, -GRAVITY * age / 2., own.y) * age;
    paint.a = smoothstep(0., .45, 1. - age / FALL_S);
  }
  vec3 light = mix(vec3(LEFT, LEFT, RIGHT), vec3(RIGHT, TOP, LEFT), step(0., normal));
  paint.rgb = mix(paint.rgb * dot(normal * normal, light), vec3(1), glow);

  vec3 p = centre + corner;
  p.y *= lens.w;
  vec2 pixel = lens.xy + lens.z * vec2((p.x - p.z) * ACROSS, (p.x + p.z) * DOWN - p.y * UP);
  float near = ((p.x + p.z) * DOWN + p.y * UP) * lens.z;
  if (kind == SLAB && face == 0) near -= .5;  // Where a top ties with a side, the side wins.
  near /= screen.x + screen.y;
  gl_Position = vec4((pixel / screen.xy * 2. - 1.) * vec2(1, -1), -near / 3., 1);
}
"""
)

FRAGMENT = (
    _HEAD
    + """
in vec4 paint;
in vec4 ring;
in float which;
in vec3 spot;
out vec4 result;

vec3 noise(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell) + 65536);
  uint mixed = bits.x * 0x9E3779B1u ^ bits.y * 0x85EBCA77u;
  mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6Du;
  mixed = (mixed ^ mixed >> 13) * 0x297A2D39u;
  mixed ^= mixed >> 16;
  return vec3(uvec3(mixed >> 22, mixed >> 12, mixed >> 2) & 1023u) / 1023.;
}

// One mote to a cell. They sink more slowly than the tower does, so they seem far away.
float motes(vec2 pixel, float cell, float pace) {
  pixel = (pixel + vec2(0, mod(focus.z, 4096.) * pace)) / cell;
  vec3 luck = noise(floor(pixel));
  float away = length(fract(pixel) - .1 - .8 * luck.xy) * cell;
  return (1. - smoothstep(0., 1., away - luck.z * pace / 7.)) * luck.z;
}

void main() {
  float kind = round(which);
  vec2 pixel = gl_FragCoord.xy / screen.z;
  float height = pixel.y / screen.y;
  vec3 sky = mix(horizon.rgb, zenith.rgb, smoothstep(-.15, 1.05, height));
  // Half a step of noise hides the bands of so gentle a gradient.
  sky += (noise(gl_FragCoord.xy).x - .5) / 255.;
  float feather = 1. / (lens.z * screen.z);

  if (kind == SKY) {
    float specks = motes(pixel, 130., 9.) + .6 * motes(pixel, 83., 4.);
    result = vec4(mix(sky, vec3(1), specks * .6 * smoothstep(.1, .9, height)), 1);
  } else if (kind == RING) {
    vec2 past = abs(spot.xy) - ring.xy;
    float edge = max(past.x, past.y);
    float cover = smoothstep(-feather, feather, min(edge + feather, ring.z - edge));
    if (cover == 0.) discard;
    result = vec4(1, 1, 1, cover * paint.a);
  } else {
    float grounded = smoothstep(-PEDESTAL, 0., spot.z + .5);
    float clear = 1. - focus.w * (1. - smoothstep(-.08, .3, height));
    result = vec4(mix(sky, paint.rgb, grounded * grounded * clear), paint.a);
  }
}
"""
)
