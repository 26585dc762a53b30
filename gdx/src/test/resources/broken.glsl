float mixed = progress;
vec4 transition(vec2 uv) {
  return getToColour(uv) * mixed;
}
