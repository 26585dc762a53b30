// The old picture burns away from the middle, along a ragged, glowing edge.
uniform vec3 flame; // = vec3(1.0, 0.55, 0.15)
uniform float edge; // = 0.08

float grain(vec2 cell) {
  return fract(sin(dot(cell, vec2(41.3, 289.1))) * 4375.85);
}

vec4 transition(vec2 uv) {
  // Cells the size of the art's pixels keep the fire in the game's style.
  vec2 cell = floor(uv * vec2(320.0, 180.0));
  vec2 offset = (cell / vec2(320.0, 180.0) - 0.5) * vec2(ratio, 1.0);
  float tongues = 0.5 + 0.25 * sin(cell.x * 0.11 + 2.0 * sin(cell.y * 0.07)) + 0.25 * sin(cell.y * 0.17);
  float fuel = 0.8 * length(offset) / length(vec2(ratio, 1.0) * 0.5) + 0.15 * tongues + 0.05 * grain(cell);

  float burnt = (progress * (1.0 + edge) - fuel) / edge;
  if (burnt <= 0.0) {
    return getFromColor(uv);
  }
  if (burnt >= 1.0) {
    return getToColor(uv);
  }
  return vec4(mix(vec3(1.0, 0.95, 0.7), flame, min(1.0, 3.0 * burnt)) * (1.0 - burnt * burnt), 1.0);
}
