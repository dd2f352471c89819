in vec2 vPosition;
in vec2 vGround;
in vec2 vShade;
in vec2 vGlow;

uniform sampler2D uGround;
uniform sampler2D uShade;
uniform sampler2D uAir;
uniform sampler2D uGlow;
// 1 for the DM, who must be able to read everything; 0 for a player.
uniform float uDm;

const vec3 luma = vec3(0.299, 0.587, 0.114);
const vec3 moonlight = vec3(0.86, 0.94, 1.1);

float speck(vec2 at) {
  return fract(sin(dot(mod(at, 289.0), vec2(12.9898, 78.233))) * 43758.5453);
}

float noise(vec2 at) {
  vec2 cell = floor(at);
  vec2 part = smoothstep(0.0, 1.0, fract(at));
  float top = mix(speck(cell), speck(cell + vec2(1.0, 0.0)), part.x);
  float bottom = mix(speck(cell + vec2(0.0, 1.0)), speck(cell + 1.0), part.x);
  return mix(top, bottom, part.y);
}

// The air's channels are fog, magical darkness and haze. The DM sees the floor through each.
vec3 throughAir(vec3 below, vec3 air, float light, float inSight) {
  if (air == vec3(0.0)) return below;
  float cloud = 0.55 * noise(vPosition / 130.0) + 0.3 * noise(vPosition / 57.0 + 7.0) +
                0.15 * noise(vPosition / 23.0);
  vec3 thick = smoothstep(0.05, 0.8, air * (0.65 + 0.7 * cloud));
  vec3 pale = vec3(0.74, 0.78, 0.83) * (0.7 + 0.4 * cloud);
  vec3 gloom = mix(vec3(0.02, 0.0, 0.05), vec3(0.2, 0.08, 0.36), cloud * cloud * 1.6);

  vec3 color = mix(below, pale * mix(0.5, 1.0, light), thick.b * inSight * (0.12 + 0.45 * cloud));
  color = mix(color, pale * mix(0.72, 0.9, uDm), thick.r * mix(0.95, 0.62, uDm));
  return mix(color, gloom, thick.g * mix(0.95, 0.72, uDm));
}

void main() {
  vec3 ground = texture(uGround, vGround).rgb;
  vec3 glow = texture(uGlow, vGlow).rgb;
  vec3 air = texture(uAir, vShade).rgb;
  vec4 shade = texture(uShade, vShade);
  float light = shade.r;
  float inSight = smoothstep(0.05, 1.0, shade.g);
  float explored = smoothstep(0.1, 0.9, shade.b);
  float grey = shade.a;

  vec3 drained = vec3(dot(ground, luma));
  vec3 seen = mix(ground, drained * mix(vec3(1.0), moonlight, uDm), grey * (1.0 - 0.45 * uDm));
  seen *= mix(mix(0.34, 0.6, uDm), 1.0, light);

  // A glow shifts the hue towards its own, and only where the ruling says that light falls.
  vec3 falling = glow * smoothstep(0.1, 0.7, light) * (1.0 - grey);
  seen *= 1.0 + 0.62 * falling - 0.38 * max(falling.r, max(falling.g, falling.b));
  seen += 0.04 * falling;

  vec3 remembered = mix(drained * moonlight, ground, 0.15) * 0.26 * explored;
  vec3 forPlayer = mix(remembered, seen, inSight);

  float hatch = smoothstep(0.38, 0.5, abs(fract((vPosition.x + vPosition.y) / 50.0) - 0.5));
  vec3 tint = mix(vec3(0.72, 0.76, 0.9), vec3(0.88, 0.9, 0.92), light);
  vec3 tinted = seen * tint * (1.0 - 0.12 * hatch) + vec3(0.01, 0.012, 0.035);
  vec3 forDm = mix(tinted, seen, explored);

  gl_FragColor = vec4(throughAir(mix(forPlayer, forDm, uDm), air, light, inSight), 1.0);
}
