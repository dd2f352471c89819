in vec3 vColor;

uniform float uOpacity;

void main() {
  gl_FragColor = vec4(vColor, 1.0) * uOpacity;
}
