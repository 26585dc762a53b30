uniform float center; // = 0.5

// WebGL lets a global read a uniform, and OpenGL ES does not.
float reach = progress / 2.0, unused;

float round(float value) { return floor(value + 0.5); }

vec4 transition(vec2 uv) {
  return mix(getFromColor(uv), getToColor(uv), round(step(abs(uv.x - center), reach)));
}
