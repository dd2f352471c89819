in vec2 vPosition;
in vec2 vGround;
in vec2 vShade;
in vec2 vGlow;

uniform sampler2D uGround;
uniform sampler2D uShade;
uniform sampler2D uGlow;
// 1 for the DM, who must be able to read everything; 0 for a player.
uniform float uDm;

const vec3 luma = vec3(0.299, 0.587, 0.114);
const vec3 moonlight = vec3(0.86, 0.94, 1.1);

void main() {
  vec3 ground = texture(uGround, vGround).rgb;
  vec3 glow = texture(uGlow, vGlow).rgb;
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

  gl_FragColor = vec4(mix(forPlayer, forDm, uDm), 1.0);
}
