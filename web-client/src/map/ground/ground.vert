in vec2 aPosition;
in vec2 aShade;
in vec2 aGlow;

out vec2 vPosition;
out vec2 vGround;
out vec2 vShade;
out vec2 vGlow;

uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
// The corner and the size of one copy of the floor's texture.
uniform vec4 uGroundBox;

void main() {
  vec3 clip = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
  gl_Position = vec4(clip.xy, 0.0, 1.0);
  vPosition = aPosition;
  vGround = (aPosition - uGroundBox.xy) / uGroundBox.zw;
  vShade = aShade;
  vGlow = aGlow;
}
