// Where it is, how far across the ribbon (-1 to 1), and how bright.
layout(location = 0) in vec4 vertex;
out vec2 glow;

void main() {
  glow = vertex.zw;
  gl_Position = vec4(vertex.xy * camera.xy + camera.zw, 0, 1);
}
