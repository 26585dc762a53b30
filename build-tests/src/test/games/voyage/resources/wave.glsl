vec4 transition(vec2 uv) {
  return uv.y < progress ? getToColor(uv) : getFromColor(uv);
}
