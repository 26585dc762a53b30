uniform float center; // = 0.5

vec4 transition(vec2 uv) {
  return abs(uv.x - center) < progress / 2.0 ? getToColor(uv) : getFromColor(uv);
}
